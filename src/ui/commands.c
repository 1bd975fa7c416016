#include "ui/commands.h"

#include <string.h>

#include "base/memory.h"
#include "run/command.h"
#include "ui/visit.h"

static bool do_presets(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    menu_open_presets(sandbox);
    return true;
}

static bool do_lessons(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    menu_open_lessons(sandbox);
    return true;
}

static bool do_help(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    menu_open_help(sandbox);
    return true;
}

static bool do_prompt(struct sandbox *sandbox, const char *rest)
{
    prompt_open(&sandbox->prompt, PROMPT_COMMAND, rest);
    return true;
}

static bool do_quit(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    sandbox->wants_quit = true;
    return true;
}

#define FOR_A_KEY(name, act) \
    {                        \
        name, act, "", NULL  \
    }

const struct command command_rows[] = {
    {"set", do_set, "KEY=VALUE", "change a setting; without a value, show it"},
    {"seed", do_seed, "N", "restart with this seed"},
    {"undo", do_undo, "", "undo the last change"},
    {"restart", do_restart, "", "restart, with the values as tuned"},
    {"pause", do_pause, "[on|off]", "pause, or run on"},
    {"step", do_step, "[TICKS]", "run this many ticks, and pause"},
    {"rewind", do_rewind, "TICKS|5s", "go back by ticks, or by seconds on screen"},
    {"speed", do_speed, "TIMES", "run at 0.125 to 64 times the usual speed"},
    {"species", do_species, "NAME|all", "tune this species"},
    {"inspect", do_inspect, "[ID]", "inspect an animal"},
    {"remove", do_remove, "[ID]", "remove an animal"},
    {"drop", do_drop, "WHAT [X Y Z]", "drop food, or one of a species"},
    {"graph", do_graph, "[METRIC,...]", "or populations, or histogram trait.NAME"},
    {"twin", do_twin, "[swap]", "open or close a twin"},
    {"overlay", do_overlay, "[WHAT]", "index, field or none"},
    {"tile", do_tile, "B1", "choose a tile"},
    {"open", do_open, "NAME|FILE", "open a preset or a save"},
    {"return", do_return, "", "return to the last run that you tuned and left"},
    {"save", do_save, "FILE", "save the whole run"},
    {"export", do_export, "FILE", "write the present settings as a preset"},
    {"lesson", do_lesson, "NAME|FILE", "open a lesson"},
    {"say", do_say, "[TEXT]", "as a host: send the class a line, or take it down"},
    {"quit", do_quit, "", "quit"},
    FOR_A_KEY("q", do_quit),
    FOR_A_KEY("load", do_open),
    FOR_A_KEY("class", do_class),
    FOR_A_KEY("switch", do_switch),
    FOR_A_KEY("choose", do_choose),
    FOR_A_KEY("nudge", do_nudge),
    FOR_A_KEY("type", do_type),
    FOR_A_KEY("settings", do_settings),
    FOR_A_KEY("catalog", do_catalog),
    FOR_A_KEY("zoom", do_zoom),
    FOR_A_KEY("views", do_views),
    FOR_A_KEY("close", do_close),
    FOR_A_KEY("presets", do_presets),
    FOR_A_KEY("lessons", do_lessons),
    FOR_A_KEY("help", do_help),
    FOR_A_KEY("prompt", do_prompt),
    FOR_A_KEY("overwrite", do_overwrite),
    FOR_A_KEY("next", do_next),
    FOR_A_KEY("hint", do_hint),
    FOR_A_KEY("retry", do_retry),
    FOR_A_KEY("reseed", do_reseed),
    FOR_A_KEY("back", do_back),
    FOR_A_KEY("skip", do_skip),
    FOR_A_KEY("sentence", do_sentence),
    FOR_A_KEY("handin", do_hand_in),
    FOR_A_KEY("scroll", do_scroll),
};

const int command_row_count = COUNT_OF(command_rows);

static const struct command *find(const char *name, struct problem *problem)
{
    struct guess guess = {.typed = name};
    for (const struct command *command = command_rows; command < command_rows + command_row_count;
         command++) {
        if (words_match(command->name, name)) {
            return command;
        }
        if (command->help != NULL) {
            guess_offer(&guess, command->name);
        }
    }
    problem_set_unknown(problem, "command", &guess, "press ? for the list");
    return NULL;
}

bool command_exists(const char *line, struct problem *problem)
{
    char *name = string_copy_part(line, strcspn(line, " "));
    bool exists = find(name, problem) != NULL;
    free(name);
    return exists;
}

bool command_run(struct sandbox *sandbox, const char *line)
{
    char *copy = string_copy(line);
    char *rest = string_trim(copy + strspn(copy, ": "));
    const char *name = string_next_word(&rest);
    struct problem problem;
    const struct command *command = find(name, &problem);
    bool done = true;
    if (command != NULL) {
        done = command->act(sandbox, rest);
    } else if (strchr(name, '=') != NULL || *rest == '=') {
        /* People leave out the `set`. */
        done = do_set(sandbox, line + strspn(line, ": "));
    } else if (*name != '\0') {
        done = sandbox_warn(sandbox, "%s", problem.text);
    }
    free(copy);
    return done;
}

/* A twin goes back in time with the world, or the two could not be compared. */
static void keep_twins_together(struct sandbox *sandbox)
{
    struct run *other = sandbox->stages[STAGES - 1 - sandbox->side].run;
    int64_t tick = sandbox_run(sandbox)->world->tick;
    if (other == NULL || other->world->tick == tick) {
        return;
    }
    if (tick == 0) {
        run_restart(other);
    } else {
        run_rewind(other, tick);
    }
}

static bool pass_on(struct sandbox *sandbox, char *command, struct problem *problem)
{
    struct study *study = sandbox->sitting.study;
    if (sandbox->visit != NULL) {
        return visit_change(sandbox->visit, command, problem);
    }
    return study != NULL ? study_act(study, (struct act){.kind = ACT_DO, .text = command}, problem)
                         : run_command(sandbox_run(sandbox), command, 0, problem);
}

bool command_change_run(struct sandbox *sandbox, const char *format, ...)
{
    struct text command = {0};
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&command, format, arguments);
    va_end(arguments);
    struct problem problem;
    char *inverse = order_inverse(&sandbox_run(sandbox)->world->setup, text_string(&command));
    bool done = pass_on(sandbox, command.bytes, &problem);
    text_free(&command);
    if (done && inverse != NULL && sandbox_run(sandbox)->log_count == 0) {
        string_replace(&sandbox->before_restart, inverse);
    }
    free(inverse);
    if (!done) {
        return sandbox_warn(sandbox, "%s", problem.text);
    }
    sandbox->is_tuned |= sandbox->sitting.study == NULL && sandbox->visit == NULL &&
                         (sandbox_run(sandbox)->log_count > 0 || sandbox->before_restart != NULL);
    keep_twins_together(sandbox);
    tuner_refresh(sandbox);
    if (sandbox_run(sandbox)->world->tick == 0) {
        graph_forget(&sandbox->graph);
    }
    return true;
}
