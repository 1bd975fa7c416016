#include "ui/menu.h"

#include "base/key.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "base/vector.h"

#define MENU_WIDTH 80
#define PAGE_ROWS 10
#define ABOUT_ROWS 2
#define FRAME_ROWS 2

void menu_close(struct menu *menu)
{
    for (int i = 0; i < menu->count; i++) {
        free(menu->items[i].label);
        free(menu->items[i].text);
        free(menu->items[i].sentence);
        free(menu->items[i].about);
        free(menu->items[i].command);
    }
    free(menu->items);
    *menu = (struct menu){0};
}

void menu_open(struct menu *menu, const char *title)
{
    menu_close(menu);
    *menu = (struct menu){.title = title};
}

void menu_add(struct menu *menu, const char *label, const char *text, const char *about,
              const char *command)
{
    struct menu_item item = {string_copy(label), string_copy(text), NULL, string_copy(about),
                             string_copy(command)};
    APPEND(menu->items, menu->count, item);
}

static int rows_moved(const struct menu *menu, int key)
{
    switch (key) {
    case PRESS_UP:
    case PRESS_WHEEL_UP:
        return -1;
    case PRESS_DOWN:
    case PRESS_WHEEL_DOWN:
        return 1;
    case PRESS_PAGE_UP:
    case PRESS_LEFT:
        return -PAGE_ROWS;
    case PRESS_PAGE_DOWN:
    case PRESS_RIGHT:
    case ' ':
        return PAGE_ROWS;
    case PRESS_HOME:
        return -menu->count;
    case PRESS_END:
        return menu->count;
    default:
        return 0;
    }
}

static bool is_heading(const struct menu *menu, int place)
{
    return menu->items[place].command[0] == '\0';
}

bool menu_move(struct menu *menu, int key)
{
    int rows = rows_moved(menu, key);
    int last = larger_int(menu->count - 1, 0);
    menu->cursor = clamp_int(menu->cursor + rows, 0, last);
    if (menu->cursor > 0 && menu->cursor < last && is_heading(menu, menu->cursor)) {
        menu->cursor += rows > 0 ? 1 : -1;
    }
    return rows != 0;
}

/* Of the items under the same heading as this one. */
static int widest_label(const struct menu *menu, int place)
{
    while (place > 0 && !is_heading(menu, place - 1)) {
        place--;
    }
    int widest = 0;
    for (; place < menu->count && !is_heading(menu, place); place++) {
        widest = larger_int(widest, unicode_string_width(menu->items[place].label));
    }
    return widest;
}

static void draw_item(struct pane row, const struct menu *menu, int place)
{
    const struct menu_item *item = &menu->items[place];
    bool chosen = place == menu->cursor;
    if (is_heading(menu, place)) {
        pane_heading(row, item->label);
        return;
    }
    pane_fill(row, ' ', chosen ? INK_CHOSEN : INK_PLAIN);
    int x = pane_text(row, 0, 0, chosen ? INK_CHOSEN : INK_PLAIN, chosen ? "> " : "  ");
    pane_text(row, x, 0, chosen ? INK_CHOSEN : INK_KEY, item->label);
    pane_text(row, x + widest_label(menu, place) + 2, 0, chosen ? INK_CHOSEN : INK_PLAIN,
              item->text);
}

void menu_draw(struct pane pane, const struct menu *menu)
{
    int width = smaller_int(pane.width, MENU_WIDTH);
    int height = smaller_int(pane.height, menu->count + FRAME_ROWS + ABOUT_ROWS);
    struct pane box =
        pane_part(pane, (pane.width - width) / 2, (pane.height - height) / 2, width, height);
    struct pane list = pane_frame(box, menu->title);
    if (menu->count > 0) {
        struct pane about = pane_cut_bottom(&list, list.height > 2 * ABOUT_ROWS ? ABOUT_ROWS : 0);
        const char *text = menu->items[menu->cursor].about;
        pane_prose(about, 0, unicode_string_width(text) <= about.width, INK_BOLD, text);
    }
    int last_first = larger_int(menu->count - list.height, 0);
    int first = clamp_int(menu->cursor - list.height / 2, 0, last_first);
    for (int i = first; i < smaller_int(first + list.height, menu->count); i++) {
        draw_item(pane_row(list, i - first), menu, i);
    }
    if (first < last_first) {
        pane_text(box, box.width - 20, box.height - 1, INK_KEY, " down for more ");
    }
}
