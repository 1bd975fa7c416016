#include "ui/watch_panel.h"

#include <stdlib.h>

#include "class/class_list.h"
#include "sandbox/mirror.h"
#include "ui/inner_window.h"

#define MOST_CHANGE_ROWS 3

/* A mirror is always a few ticks behind. More than this is a past that it is still going through.
 */
#define USUAL_LAG 200

void watch_panel_measure(struct ui *ui)
{
    struct inner_window *window = ui->inner;
    const struct sandbox *mirror = window->ui->sandbox;
    if (mirror->kind != SANDBOX_LESSON || window->changes_revision == mirror->settings_revision) {
        return;
    }
    struct lines changes = mirror_changes(mirror);
    free(window->changes);
    window->changes = changes.count > 0 ? lines_join(&changes, ", ") : string_copy("nothing");
    window->changes_revision = mirror->settings_revision;
    lines_free(&changes);
}

static void draw_title(struct pane pane, const struct ui *ui, const struct class_list *list)
{
    const struct watch *watch = &ui->server->watch;
    const struct listed_student *student =
        &list->items[larger_int(class_list_find(list, ui->board.chosen), 0)];
    struct ink ink = INK(HUE_CYAN, EMPHASIS_REVERSE);
    char *name = server_name_of(ui->server, student->user, student->name);
    int other_hands = class_list_count(list, STUDENT_ASKING) - (student->state == STUDENT_ASKING);
    pane_fill(pane, ' ', ink);
    int x =
        pane_print(pane, 1, 0, ink, "Watching %s", ui->server->hides_names ? "a student" : name);
    x = pane_text(pane, x, 0, ink, watch->is_live ? "" : ", who is away: as they left it");
    x = pane_text(pane, x, 0, ink, student->state == STUDENT_ASKING ? ", whose hand is up" : "");
    x = pane_text(pane, x, 0, ink,
                  mirror_moves_left(watch->mirror) > USUAL_LAG ? "   catching up..." : "");
    x = pane_text(pane, x, 0, ink, ui->sandbox->paused ? "   all paused" : "");
    if (other_hands > 0) {
        pane_print(pane, x + 3, 0, ink, "%d other hand%s up: n", other_hands,
                   other_hands == 1 ? "" : "s");
    }
    free(name);
}

int watch_panel_draw(struct pane pane, const struct ui *ui)
{
    const struct watch *watch = &ui->server->watch;
    if (pane.height > 0) {
        struct class_list list = class_list_make(ui->server);
        draw_title(pane_cut_top(&pane, 1), ui, &list);
        free(list.items);
    }
    if (watch->mirror->kind != SANDBOX_LESSON) {
        return 1 + pane_prose(pane, 1, 1, INK_PLAIN, watch->why_empty);
    }
    int x = pane_text(pane, 1, 0, INK_FAINT, "They changed: ");
    return 1 + smaller_int(pane_prose(pane, x, 0, INK_KEY, ui->inner->changes), MOST_CHANGE_ROWS);
}
