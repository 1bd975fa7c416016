#include "ui/student_commands.h"

#include <stdlib.h>

#include "class/class_list.h"
#include "class/client.h"
#include "ui/inner_window.h"
#include "ui/view_commands.h"

static bool is_watching(const struct ui *ui)
{
    return ui->server->watch.user != NULL;
}

/* False, with a warning, unless the screen shows who is chosen and they have joined. Until a key
 * has chosen anyone, it is the first. */
static bool find_chosen(struct ui *ui, struct listed_student *student)
{
    if (!is_watching(ui) &&
        (!ui->board.open || ui->server->hides_names || ui->board.shows_only_question)) {
        return ui_warn(ui, "First choose a student in the board's list.%s",
                       ui->server->hides_names ? " P shows it." : "");
    }
    struct class_list list = class_list_make(ui->server);
    bool is_empty = list.count == 0;
    int place = ui->board.chosen != 0 ? class_list_find(&list, ui->board.chosen) : 0;
    *student = !is_empty && place >= 0 ? list.items[place] : (struct listed_student){0};
    ui->board.chosen = student->id != 0 ? student->id : ui->board.chosen;
    free(list.items);
    if (student->id == 0) {
        return ui_warn(ui, is_empty ? "Nobody has joined yet."
                                    : "That student has gone. Choose again.");
    }
    return student->user != NULL || ui_warn(ui, "%s has not joined.", student->name);
}

bool do_watch(struct ui *ui, const char *rest)
{
    struct listed_student student = {0};
    if (words_match(rest, "off")) {
        inner_window_close(ui);
        return true;
    }
    if (ui->server->collection == NULL) {
        return ui_warn(
            ui, "The class shares your world. Students have their own in: shoal host --lesson");
    }
    if (!find_chosen(ui, &student)) {
        return false;
    }
    inner_window_watch_student(ui, student.user);
    return true;
}

/* Whoever has had their hand up longest, and after those whoever is stuck. The turn goes on from
 * the chosen one. -1 if nobody needs help. */
static int next_to_help(const struct class_list *list, int chosen)
{
    int next = -1;
    for (int turn = 1; turn <= list->count; turn++) {
        int place = (chosen + turn) % list->count;
        const struct listed_student *student = &list->items[place];
        bool is_first_hand = student->state == STUDENT_ASKING &&
                             (next < 0 || list->items[next].state != STUDENT_ASKING ||
                              student->asked_at < list->items[next].asked_at);
        next = is_first_hand || (next < 0 && student->state == STUDENT_STUCK) ? place : next;
    }
    return next;
}

bool do_student(struct ui *ui, const char *rest)
{
    struct board *board = &ui->board;
    bool seeks_help = words_match(rest, "waiting");
    if (board->shows_only_question && !seeks_help) {
        board->scroll = larger_int(board->scroll + direction_of(rest), 0);
        return true;
    }
    struct class_list list = class_list_make(ui->server);
    int count = list.count - (is_watching(ui) ? class_list_count(&list, STUDENT_ABSENT) : 0);
    int chosen = larger_int(class_list_find(&list, board->chosen), 0);
    int place = seeks_help ? next_to_help(&list, chosen)
                           : smaller_int(larger_int(chosen + direction_of(rest), 0), count - 1);
    board->chosen = place >= 0 ? list.items[place].id : board->chosen;
    board->shows_only_question = false;
    free(list.items);
    if (place < 0) {
        return !seeks_help || ui_warn(ui, "No hand is up, and nobody is stuck.");
    }
    return !is_watching(ui) || place == chosen || do_watch(ui, "");
}

bool do_controls(struct ui *ui, const char *rest)
{
    struct listed_student student = {0};
    if (words_match(rest, "give") && ui->server->collection == NULL && !find_chosen(ui, &student)) {
        return false;
    }
    server_give_controls(ui->server, student.connection);
    return true;
}

static bool needs_connection(struct ui *ui, const struct listed_student *student)
{
    char *name = server_name_of(ui->server, student->user, student->name);
    bool is_here = student->connection != NULL || ui_warn(ui, "%s is not connected now.", name);
    free(name);
    return is_here;
}

bool do_tell(struct ui *ui, const char *rest)
{
    struct listed_student student = {0};
    if (!find_chosen(ui, &student) || !needs_connection(ui, &student)) {
        return false;
    }
    char *name = server_name_of(ui->server, student.user, student.name);
    if (*rest == '\0' && !ui->command.is_typed) {
        prompt_open(&ui->prompt, PROMPT_COMMAND, "tell ");
        ui_tell(ui, "%s alone will get this line.", name);
    } else {
        server_tell(ui->server, student.user, rest);
        ui_tell(ui, *rest != '\0' ? "%s has your line." : "%s no longer has a line from you.",
                name);
    }
    free(name);
    return true;
}

bool do_lower(struct ui *ui, const char *rest)
{
    (void)rest;
    struct listed_student student = {0};
    if (!find_chosen(ui, &student)) {
        return false;
    }
    server_lower_hand(ui->server, student.user);
    return student.state == STUDENT_ASKING || ui_warn(ui, "Their hand is not up.");
}

bool do_projector(struct ui *ui, const char *rest)
{
    return command_read_switch(ui, rest, &ui->server->hides_names);
}

bool do_hand(struct ui *ui, const char *rest)
{
    bool is_up = client_has_hand_up(ui->client);
    if (!command_read_switch(ui, rest, &is_up)) {
        return false;
    }
    if (is_up && !ui->client->guest.is_in) {
        return ui_warn(ui, "The host has gone, so your teacher would not see it.");
    }
    client_set_hand(ui->client, is_up);
    return true;
}

bool do_comments(struct ui *ui, const char *rest)
{
    (void)rest;
    ui->comments.is_open = ui->client->assessments.count > 0;
    ui->comments.scroll = 0;
    return ui->comments.is_open ||
           ui_warn(ui, "Your teacher has not marked any of your writing yet.");
}
