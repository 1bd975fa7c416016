#include "ui/comments_page.h"

#include <stdlib.h>

#include "base/key.h"
#include "class/client.h"
#include "ui/commands.h"

#define FRAME_ROWS 2
#define FRAME_COLUMNS 4
#define PAGE_ROWS 10

/* Later in a class it must not take the keys from someone who is typing. */
void comments_page_follow(struct ui *ui)
{
    const struct client *client = ui->client;
    if (ui->comments.revision == client->marks_revision || !client->has_begun) {
        return;
    }
    ui->comments.revision = client->marks_revision;
    if (client->assessments.count > 0 && client->had_marks_on_joining) {
        ui->comments.is_open = true;
    } else if (client->assessments.count > 0) {
        ui_tell(ui, "Your teacher has marked your writing. Press C to read it.");
    }
}

void comments_page_press(struct ui *ui, int key)
{
    int rows = (key == PRESS_DOWN) - (key == PRESS_UP) +
               PAGE_ROWS * ((key == PRESS_PAGE_DOWN) - (key == PRESS_PAGE_UP));
    ui->comments.scroll = larger_int(ui->comments.scroll + rows, 0);
    if (key == PRESS_ENTER || key == PRESS_ESCAPE || key == 'C' || key == 'q') {
        ui->comments.is_open = false;
    }
    if (key == 'q') {
        command_run(ui, (struct running_command){.line = "quit"});
    }
}

static struct lines row_of(const struct assessment *assessment)
{
    struct lines row = {0};
    lines_add(&row, string_print("%s, step %d: %s", assessment->lesson, assessment->step.place + 1,
                                 assessment->question));
    lines_add(&row, string_print("You wrote: %s", assessment->answer));
    lines_add(&row, assessment_in_words(assessment));
    return row;
}

struct table comments_table(const struct assessments *all)
{
    struct table table = {0};
    struct lines lessons = {0};
    for (int i = all->count - 1; i >= 0; i--) {
        lines_add_once(&lessons, string_copy(all->items[i].lesson));
    }
    for (int lesson = 0; lesson < lessons.count; lesson++) {
        for (int i = 0; i < all->count; i++) {
            if (string_equal(all->items[i].lesson, lessons.items[lesson])) {
                table_add(&table, row_of(&all->items[i]));
            }
        }
    }
    lines_free(&lessons);
    return table;
}

/* Returns the row after the last. */
static int write_page(struct pane pane, int y, const struct assessments *all)
{
    struct table table = comments_table(all);
    for (int i = 0; i < table.count; i++) {
        char **cells = table.rows[i].items;
        y = pane_prose(pane, 0, y, INK_BOLD, cells[COMMENT_QUESTION]);
        y = pane_prose(pane, 2, y, INK_PLAIN, cells[COMMENT_ANSWER]);
        y = pane_prose(pane, 2, y, INK_GOOD, cells[COMMENT_MARK]) + 1;
    }
    table_free(&table);
    return y - 1;
}

int comments_page_most_scroll(struct pane pane, const struct ui *ui)
{
    int rows = write_page(pane_unseen(pane.width - FRAME_COLUMNS), 0, &ui->client->assessments);
    return larger_int(rows - (pane.height - FRAME_ROWS), 0);
}

void comments_page_draw(struct pane pane, const struct ui *ui)
{
    bool has_more = ui->comments.scroll < comments_page_most_scroll(pane, ui);
    write_page(pane_frame(pane, "Your teacher has marked your writing"), -ui->comments.scroll,
               &ui->client->assessments);
    pane_text(pane, 2, pane.height - 1, INK_CHOSEN, has_more ? " more below " : "");
}
