#include "ui/class_commands.h"

#include "ui/board.h"
#include "ui/inner_window.h"
#include "ui/standings_panel.h"
#include "ui/view_commands.h"
#include <stdlib.h>

/* With lessons there is no world to go back to, so the board stays. */
bool do_class(struct ui *ui, const char *rest)
{
    (void)rest;
    ui->board.open = !ui->board.open || ui->server->collection != NULL;
    return true;
}

bool do_say(struct ui *ui, const char *rest)
{
    numbered_line_set(&ui->server->host.note, rest);
    ui_tell(ui, *rest != '\0' ? "Sent. To take it down, send an empty line."
                              : "Your message is taken down.");
    return true;
}

bool do_question(struct ui *ui, const char *rest)
{
    struct board *board = &ui->board;
    if (direction_of(rest) == 0) {
        board->shows_only_question = *rest == '\0' && !board->shows_only_question;
    }
    board->question += direction_of(rest);
    board->scroll = 0;
    return true;
}

static bool take_up(struct ui *ui, struct reload *reload)
{
    char *cost = ui->command.is_confirmed ? NULL : reload_cost(reload, ui->server->collection);
    if (cost != NULL) {
        char *question = string_print("%sReload anyway?", cost);
        ui_ask(ui, question);
        free(question);
        free(cost);
        return false;
    }
    inner_window_close(ui);
    char *setback = reload_setback(reload, ui->server->collection);
    server_reload(ui->server, reload);
    ui_tell(ui, "Reloaded. Students get it as soon as they are not typing.%s", setback);
    free(setback);
    return true;
}

bool do_reload(struct ui *ui, const char *rest)
{
    (void)rest;
    if (ui->server->collection == NULL) {
        return ui_warn(ui, "That is for a class with lessons. :open reads a preset again.");
    }
    struct reload reload;
    struct problem problem;
    bool good = reload_read(&reload, ui->server->collection, &problem)
                    ? take_up(ui, &reload)
                    : ui_warn(ui, "Nothing was reloaded: %s", problem.text);
    reload_free(&reload);
    return good;
}

static bool needs_arena(struct ui *ui)
{
    return ui_standings(ui) != NULL ||
           ui_warn(ui, "That is for a class in an arena. Start one with: shoal host arena");
}

bool do_table(struct ui *ui, const char *rest)
{
    ui->is_full = false;
    return needs_arena(ui) && command_read_switch(ui, rest, &ui->table.is_large);
}

bool do_start(struct ui *ui, const char *rest)
{
    (void)rest;
    if (!needs_arena(ui)) {
        return false;
    }
    const struct standings *standings = ui_standings(ui);
    if (standings->count == 0) {
        return ui_warn(ui, "There are no entries yet. Each student presses Enter to design one, "
                           "and s to send it.");
    }
    if (standings->phase == ROUND_RUNNING && !ui->command.is_confirmed) {
        return ui_ask(ui, "This round is not over, and would not count. Start the next?");
    }
    arena_start_round(ui->server->arena);
    ui->table.is_large = false;
    return true;
}

/* NULL, with a warning, if there is none. */
static const char *chosen_entry(struct ui *ui)
{
    if (!needs_arena(ui)) {
        return NULL;
    }
    if (ui_standings(ui)->count == 0 || !ui->table.is_large) {
        ui_warn(ui, ui->table.is_large ? "There are no entries yet."
                                       : "Press B, and choose an entry first.");
        return NULL;
    }
    const char *name = ui_standings(ui)->rows[standings_panel_cursor(ui)].name;
    /* The rows move while a round runs, and the choice must not. */
    snprintf(ui->table.chosen, sizeof ui->table.chosen, "%s", name);
    return ui->table.chosen;
}

bool do_row(struct ui *ui, const char *rest)
{
    if (chosen_entry(ui) == NULL) {
        return false;
    }
    const struct standings *standings = ui_standings(ui);
    int row = clamp_int(standings_panel_cursor(ui) + direction_of(rest), 0, standings->count - 1);
    snprintf(ui->table.chosen, sizeof ui->table.chosen, "%s", standings->rows[row].name);
    return true;
}

bool do_rename(struct ui *ui, const char *rest)
{
    const char *name = chosen_entry(ui);
    struct problem problem;
    if (name == NULL) {
        return false;
    }
    if (*rest == '\0') {
        prompt_open(&ui->prompt, PROMPT_COMMAND, "rename ");
        ui_tell(ui, "Type a new name for %s. Its student cannot change it back.", name);
        return true;
    }
    if (!arena_rename(ui->server->arena, name, rest, &problem)) {
        return ui_refuse(ui, &problem);
    }
    snprintf(ui->table.chosen, sizeof ui->table.chosen, "%s", rest);
    return true;
}

bool do_dismiss(struct ui *ui, const char *rest)
{
    const char *name = *rest != '\0' ? rest : chosen_entry(ui);
    struct problem problem;
    if (name == NULL || !needs_arena(ui)) {
        return false;
    }
    if (*rest == '\0') {
        char *question = string_print("Take %s out of the arena?", name);
        char *command = string_print("dismiss %s", name);
        prompt_ask(&ui->prompt, question, command);
        free(command);
        free(question);
        return true;
    }
    return arena_remove(ui->server->arena, name, &problem) || ui_refuse(ui, &problem);
}

bool do_drivers(struct ui *ui, const char *rest)
{
    struct drivers *drivers = &ui->server->drivers;
    if (ui->sandbox->kind != SANDBOX_OWN) {
        return ui_warn(ui, "The class can drive only in a preset. Press p to open one.");
    }
    const char *names[SPECIES_LIMIT + 3] = {"off", "on"};
    setup_species_names(sandbox_setup(ui->sandbox), names + 2);
    int choice = *rest != '\0' ? words_find(names, rest) : !drivers->is_on;
    if (choice < 0) {
        struct problem problem;
        problem_set_not_listed(&problem, "species", rest, names);
        return ui_refuse(ui, &problem);
    }
    drivers_choose(drivers, &ui->server->host, choice > 0, choice > 1 ? names[choice] : "");
    ui_tell(ui, drivers->is_on ? "Each student drives an animal now. :drivers SPECIES chooses "
                                 "which, and :drivers off ends it."
                               : "The animals follow their own rules again.");
    return true;
}
