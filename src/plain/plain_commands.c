#include "plain/plain_commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "ui/commands.h"

#define AS_ON_SCREEN(name, run) \
    {                           \
        name, run, "", NULL     \
    }

const struct plain_command plain_command_rows[] = {
    {"describe", plain_describe, "[WHAT]",
     "the tank and what has changed; or a species, a tile, an animal's number, or tank"},
    {"run", plain_run, "[TICKS]", "let time pass, to the end of a watch or until a goal is met"},
    {"repeat", plain_repeat, "", "say the step, and all that is open, again"},
    {"settings", plain_settings, "[WORD]", "list what you can change"},
    {"close", plain_close, "", "put away the rule, the experiment, the inspector or the graph"},
    {"graph", plain_graph, "[METRIC]",
     "hear a graph, as in graph speed, graph populations, or graph speed against spacing"},
    {"experiment", plain_experiment, "[WHAT]",
     "hear the plan of an experiment. experiment cohesion=off,on says what to vary, "
     "experiment measure groups what to measure, and experiment run starts it"},
    {"rule", plain_rule, "[NAME]",
     "write a rule, a line at a time. For a rule of one line, type it as in rule rise = up"},
    {"answer", NULL, "N", "in a lesson: give your answer"},
    {"write", NULL, "TEXT", "in a lesson: give your written answer"},
    {"hint", NULL, "", "in a lesson: a hint"},
    {"next", plain_next, "", "in a lesson: go on"},
    {"back", NULL, "", "in a lesson: back one step"},
    {"skip", NULL, "", "in a lesson: skip the step"},
    {"retry", NULL, "", "in a lesson: try the step again from its start"},
    {"reseed", NULL, "", "in a lesson: try the step in a new world"},
    {"handin", NULL, "", "in a lesson: hand in what you have so far"},
    {"lessons", NULL, "", "list the lessons"},
    {"presets", NULL, "", "list the presets, and your saves"},
    {"catalog", NULL, "", "list the species"},
    {"meet", NULL, "NAME", "tell of one species"},
    {"examples", plain_examples, "", "list rules to start from"},
    {"example", plain_example, "NAME", "while you write a rule: start from this one"},
    {"words", plain_words, "[WORD]", "list the words of formulas, or explain one"},
    {"steer", plain_steer, "WAY", "while you drive: left, right, up or down"},
    {"design", NULL, "", "in a class's arena: work on your entry"},
    {"send", NULL, "", "in a class's arena: send your entry"},
    {"table", plain_table, "", "in a class's arena: the scores"},
    {"comments", plain_in_outer_window, "", "in a class: your teacher's comments"},
    {"help", plain_help, "[COMMAND|all|keys]", "this help"},
    AS_ON_SCREEN("inspect", plain_inspect),
    AS_ON_SCREEN("run-rule", plain_run_rule),
    AS_ON_SCREEN("choose", plain_arrow),
    AS_ON_SCREEN("nudge", plain_arrow),
    AS_ON_SCREEN("paint", plain_paint),
    AS_ON_SCREEN("twin", plain_twin),
    AS_ON_SCREEN("tile", plain_tile),
    AS_ON_SCREEN("hand", plain_in_outer_window),
    AS_ON_SCREEN("quit", plain_quit),
    AS_ON_SCREEN("q", plain_quit),
    AS_ON_SCREEN("pause", plain_refuse_pace),
    AS_ON_SCREEN("speed", plain_refuse_pace),
    AS_ON_SCREEN("zoom", plain_refuse_camera),
    AS_ON_SCREEN("follow", plain_refuse_camera),
    AS_ON_SCREEN("pan", plain_refuse_camera),
    AS_ON_SCREEN("move", plain_refuse_camera),
    AS_ON_SCREEN("views", plain_refuse_camera),
    AS_ON_SCREEN("enlarge", plain_refuse_camera),
    AS_ON_SCREEN("full", plain_refuse_camera),
    AS_ON_SCREEN("wakes", plain_refuse_camera),
    AS_ON_SCREEN("point", plain_refuse_camera),
    AS_ON_SCREEN("pick", plain_refuse_camera),
    AS_ON_SCREEN("dot", plain_refuse_camera),
    AS_ON_SCREEN("scroll", plain_refuse_camera),
};

const int plain_command_count = COUNT_OF(plain_command_rows);

const struct plain_command *plain_command_find(const char *line)
{
    char *name = string_copy_part(line, strcspn(line, " \t"));
    const struct plain_command *found = NULL;
    for (int i = 0; i < plain_command_count; i++) {
        found = words_match(plain_command_rows[i].name, name) ? &plain_command_rows[i] : found;
    }
    free(name);
    return found;
}

bool plain_command_is_for_screens(const char *name)
{
    const struct plain_command *row = plain_command_find(name);
    return row != NULL && (row->run == plain_refuse_camera || row->run == plain_refuse_pace);
}

/* Those that only serve a key do not say what they take. */
static bool takes_nothing(const char *line)
{
    const struct plain_command *row = plain_command_find(line);
    const struct command *command = command_find(line, &(struct problem){0});
    if (row != NULL && row->help != NULL) {
        return *row->arguments == '\0';
    }
    return command != NULL && command->help != NULL && *command->arguments == '\0';
}

static bool refuse_unknown(struct conversation *conversation, const char *line)
{
    char *name = string_copy_part(line, strcspn(line, " \t"));
    struct guess guess = {.typed = name};
    for (int i = 0; i < plain_command_count; i++) {
        guess_offer(&guess, plain_command_rows[i].name);
    }
    for (int i = 0; i < command_row_count; i++) {
        if (command_rows[i].help != NULL) {
            guess_offer(&guess, command_rows[i].name);
        }
    }
    struct problem problem;
    problem_set_unknown(&problem, "command", &guess, "type help for the list");
    free(name);
    return ui_refuse(window_in_front(conversation->ui), &problem);
}

bool plain_command_run(struct conversation *conversation, struct running_command command)
{
    const struct plain_command *row = plain_command_find(command.line);
    struct call call = {conversation, window_in_front(conversation->ui), command,
                        command_rest(command.line)};
    if (*call.rest != '\0' && takes_nothing(command.line)) {
        return ui_warn(call.window, "The command %.*s takes nothing after it.",
                       (int)strcspn(command.line, " \t"), command.line);
    }
    if (row != NULL && row->run != NULL) {
        return row->run(&call);
    }
    if (command_find(command.line, &(struct problem){0}) == NULL &&
        strchr(command.line, '=') == NULL) {
        return refuse_unknown(conversation, command.line);
    }
    bool is_done = command_run(call.window, command);
    /* A refusal may point to "the controls that are shown". */
    if (!is_done && strchr(command.line, '=') != NULL &&
        sandbox_locks(call.window->sandbox).challenge != NULL) {
        narration_repeat(&conversation->narration, TOPIC_CONTROLS);
    }
    return is_done;
}
