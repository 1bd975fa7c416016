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
        free(menu->items[i].about);
        free(menu->items[i].command);
    }
    free(menu->items);
    *menu = (struct menu){0};
}

void menu_open(struct menu *menu, const char *title, bool only_read)
{
    menu_close(menu);
    *menu = (struct menu){.title = title, .only_read = only_read};
}

void menu_add(struct menu *menu, const char *label, const char *text, const char *about,
              const char *command)
{
    struct menu_item item = {string_copy(label), string_copy(text), string_copy(about),
                             string_copy(command)};
    APPEND(menu->items, menu->count, item);
}

static int rows_moved(const struct menu *menu, int key)
{
    switch (key) {
    case PRESS_UP:
        return -1;
    case PRESS_DOWN:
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

void menu_move(struct menu *menu, int key)
{
    menu->cursor =
        clamp_int(menu->cursor + rows_moved(menu, key), 0, larger_int(menu->count - 1, 0));
}

int menu_fitted_cursor(struct pane pane, const struct menu *menu)
{
    int last_first = larger_int(menu->count - larger_int(pane.height - FRAME_ROWS, 0), 0);
    return menu->only_read ? smaller_int(menu->cursor, last_first) : menu->cursor;
}

static void draw_item(struct pane row, const struct menu *menu, int item, int indent)
{
    bool chosen = !menu->only_read && item == menu->cursor;
    pane_fill(row, ' ', chosen ? INK_CHOSEN : INK_PLAIN);
    int x = menu->only_read
                ? 0
                : pane_text(row, 0, 0, chosen ? INK_CHOSEN : INK_PLAIN, chosen ? "> " : "  ");
    pane_text(row, x, 0,
              chosen ? INK_CHOSEN : (menu->items[item].text[0] != '\0' ? INK_KEY : INK_BOLD),
              menu->items[item].label);
    pane_text(row, x + indent, 0, chosen ? INK_CHOSEN : INK_PLAIN, menu->items[item].text);
}

void menu_draw(struct pane pane, const struct menu *menu)
{
    int width = smaller_int(pane.width, MENU_WIDTH);
    int height =
        smaller_int(pane.height, menu->count + FRAME_ROWS + (menu->only_read ? 0 : ABOUT_ROWS));
    struct pane box =
        pane_part(pane, (pane.width - width) / 2, (pane.height - height) / 2, width, height);
    struct pane list = pane_frame(box, menu->title);
    if (!menu->only_read && menu->count > 0) {
        struct pane about = pane_cut_bottom(&list, list.height > 2 * ABOUT_ROWS ? ABOUT_ROWS : 0);
        const char *text = menu->items[menu->cursor].about;
        pane_prose(about, 0, unicode_string_width(text) <= about.width, INK_BOLD, text);
    }
    int last_first = larger_int(menu->count - list.height, 0);
    int first =
        menu->only_read ? menu->cursor : clamp_int(menu->cursor - list.height / 2, 0, last_first);
    int indent = 0;
    for (int i = 0; i < menu->count; i++) {
        indent = larger_int(indent, menu->items[i].text[0] != '\0'
                                        ? unicode_string_width(menu->items[i].label) + 2
                                        : 0);
    }
    for (int i = first; i < smaller_int(first + list.height, menu->count); i++) {
        draw_item(pane_row(list, i - first), menu, i, indent);
    }
    if (first < last_first) {
        pane_text(box, box.width - 20, box.height - 1, INK_KEY, " down for more ");
    }
}
