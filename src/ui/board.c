#include "ui/board.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "ui/board_questions.h"
#include "ui/board_students.h"

#define QUESTION_ROWS 7 /* at least */
#define FEWEST_STUDENT_ROWS 3

void board_draw_course_line(struct pane pane, const struct server *server)
{
    const struct collection *collection = server->collection;
    int x = pane_text(pane, 1, 0, INK_CHOSEN, server->sandbox->paused ? "all paused" : "");
    x += server->sandbox->paused ? 2 : 0;
    if (collection->trouble.text[0] != '\0') {
        pane_print(pane, x, 0, INK_WARNING, "Not collected: %s",
                   server->hides_names ? "press P to see why" : collection->trouble.text);
        return;
    }
    if (server->edited_file != NULL) {
        const char *slash = strrchr(server->edited_file, '/');
        pane_print(pane, x, 0, INK_WARNING, "%s was edited. Press r to reload it.",
                   slash != NULL ? slash + 1 : server->edited_file);
        return;
    }
    for (int i = 0; i < collection->lesson_count; i++) {
        x = collection->lesson_count > 1 ? pane_print(pane, x, 0, INK_FAINT, "L%d ", i + 1) : x;
        x = pane_text(pane, x, 0, INK_BOLD, collection->lessons[i].name) + 2;
    }
    pane_print(pane, x, 0, INK_FAINT, "hand-ins go to %s", collection->folder);
}

/* Takes the right-hand end of the line. It names the student who has waited longest. */
static void draw_hands(struct pane *line, const struct ui *ui, struct connection **present,
                       int count)
{
    const struct connection *first = NULL;
    int hands = 0;
    for (int i = 0; i < count; i++) {
        if (connection_has_hand_up(present[i])) {
            first = first == NULL || present[i]->asked_at < first->asked_at ? present[i] : first;
            hands++;
        }
    }
    if (first == NULL) {
        return;
    }
    struct text words = {0};
    text_print(&words, " %d hand%s up", hands, hands == 1 ? "" : "s");
    if (!ui->server->hides_names) {
        text_print(&words, ": %s", user_in_short(first->user, first->name));
    }
    text_add(&words, ui->board.open && !ui->server->hides_names ? " (n) " : " ");
    pane_text(pane_cut_right(line, unicode_string_width(text_string(&words))), 0, 0,
              INK(HUE_YELLOW, EMPHASIS_REVERSE), text_string(&words));
    text_free(&words);
}

void board_draw_join_line(struct pane pane, const struct ui *ui)
{
    const struct server *server = ui->server;
    int count = 0;
    struct connection **present = host_present(&server->host, &count);
    draw_hands(&pane, ui, present, count);
    bool is_roomy = unicode_string_width(server->join_line) < pane.width / 2;
    int x = pane_text(pane, 1, 0, INK_PLAIN, is_roomy ? "Students type: " : "Type: ");
    x = pane_text(pane, x, 0, INK_GOOD, server->join_line);
    char *here = string_print("%d here", count);
    bool is_whole = x + 3 + (int)strlen(here) <= pane.width;
    x = pane_text(pane, x + 3, 0, INK_PLAIN, is_whole ? here : "") + 3;
    free(here);
    if (!ui->board.open) {
        x = pane_text(pane, pane_text(pane, x, 0, INK_KEY, "C"), 0, INK_PLAIN, " class") + 3;
    }
    for (int i = 0; i < count; i++) {
        if (present[i]->has_controls) {
            char *who = server_name_of(server, present[i]->user, present[i]->name);
            pane_print(pane, x, 0, INK_WARNING, "%s has the controls", who);
            free(who);
        }
    }
    free(present);
}

static int question_rows(struct pane pane, const struct ui *ui)
{
    return ui->server->collection != NULL ? board_draw_question(pane_unseen(pane.width), ui) : 0;
}

int board_scroll(struct pane pane, const struct ui *ui)
{
    return clamp_int(ui->board.scroll, 0, larger_int(question_rows(pane, ui) - pane.height, 0));
}

/* The question gets the rows that the students leave, or all of them. */
void board_draw(struct pane pane, const struct ui *ui)
{
    int rows = question_rows(pane, ui);
    if (rows > 0 && ui->board.shows_only_question) {
        board_draw_question(pane, ui);
        return;
    }
    struct class_list list = class_list_make(ui->server);
    if (rows > 0) {
        int left = pane.height - board_students_rows(pane.width, ui, &list);
        int room = smaller_int(larger_int(left, QUESTION_ROWS), pane.height - FEWEST_STUDENT_ROWS);
        board_draw_question(pane_cut_bottom(&pane, clamp_int(rows, 0, larger_int(room, 0))), ui);
    }
    board_draw_students(pane, ui, &list);
    free(list.items);
}
