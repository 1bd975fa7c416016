#include "ui/commands.h"

#include <string.h>

#include "base/memory.h"
#include "ui/bench_commands.h"
#include "ui/camera_commands.h"
#include "ui/chart_commands.h"
#include "ui/class_commands.h"
#include "ui/driving.h"
#include "ui/editor_commands.h"
#include "ui/file_commands.h"
#include "ui/game_commands.h"
#include "ui/lesson_commands.h"
#include "ui/look_commands.h"
#include "ui/pointer.h"
#include "ui/run_commands.h"
#include "ui/student_commands.h"
#include "ui/view_commands.h"

#define FOR_A_KEY(name, kind, run) \
    {                              \
        name, kind, run, "", NULL  \
    }

const struct command command_rows[] = {
    {"set", ACTION_SET, do_set, "KEY=VALUE", "change a setting; without a value, show it"},
    {"rule", ACTION_SET, do_rule, "NAME [=FORCE]",
     "write a rule of your own, or open it in the editor"},
    {"seed", ACTION_RESTART, do_seed, "N", "restart with this seed"},
    {"undo", ACTION_UNDO, do_undo, "", "undo the last change"},
    {"restart", ACTION_RESTART, NULL, "", "restart, with the values as tuned"},
    {"pause", ACTION_PAUSE, do_pause, "[on|off]", "pause, or run on"},
    {"step", ACTION_STEP, do_step, "[TICKS]", "run this many ticks, and pause"},
    {"rewind", ACTION_REWIND, do_rewind, "TICKS|5s", "go back by ticks, or by seconds on screen"},
    {"speed", ACTION_SPEED, do_speed, "TIMES", "run at 0.125 to 64 times the usual speed"},
    {"species", ACTION_LOOK, do_species, "NAME|all", "tune this species"},
    {"inspect", ACTION_INSPECT, do_inspect, "[ID]", "inspect an animal"},
    {"remove", ACTION_REMOVE, do_remove, "[ID]", "remove an animal"},
    {"drop", ACTION_DROP, do_drop, "WHAT [X Y Z]", "drop food, or one of a species"},
    {"drive", ACTION_DRIVE, do_drive, "[ID|off]",
     "take over an animal, and steer it with the arrows"},
    {"round", ACTION_ROUND, NULL, "", "in a game: score your design over several seeds"},
    {"best", ACTION_BEST_DESIGN, NULL, "", "in a game: go back to your best design"},
    {"name", ACTION_SET, do_name, "TEXT", "in an arena: name your species"},
    {"sprite", ACTION_SET, do_sprite, "PICTURE", "in an arena: draw your species"},
    {"entry", ACTION_WRITE_ENTRY, do_entry, "[open] FILE",
     "in an arena: write your design as a file, or read one"},
    {"graph", ACTION_MEASURE, do_graph, "[METRIC,...]",
     "or populations, A against B, histogram trait.NAME"},
    {"chart", ACTION_WRITE_CHART, do_chart, "[NAME]",
     "write the plot on screen as NAME.csv and NAME.svg"},
    {"experiment", ACTION_EXPERIMENT, do_experiment, "[WHAT]",
     "the bench; KEY=VALUES, measure METRIC, run"},
    {"twin", ACTION_TWIN, do_twin, "[swap]", "open or close a twin"},
    {"overlay", ACTION_OVERLAY, do_overlay, "[WHAT]", "index, field or none"},
    {"tile", ACTION_LOOK, do_tile, "B1", "go to a tile"},
    {"zoom", ACTION_LOOK, do_zoom, "TIMES|in|out", "zoom 1 shows the whole tank"},
    {"follow", ACTION_LOOK, do_follow, "ID|group|off", "keep an animal or a group in the middle"},
    {"pan", ACTION_LOOK, do_pan, "WAY", "left, right, up, down, front or back"},
    {"views", ACTION_LOOK, do_views, "[WHICH]", "both, side, top or auto"},
    {"enlarge", ACTION_MEASURE, do_enlarge, "[on|off]", "the graph in the tank's place"},
    {"full", ACTION_LOOK, do_full, "[on|off]", "the tank alone, on the whole screen"},
    {"paint", ACTION_LOOK, do_paint, "[WHAT]", "what color shows on this screen, as wall.paint"},
    {"wakes", ACTION_LOOK, do_wakes, "[on|off]", "wakes on this screen"},
    {"point", ACTION_LOOK, do_point, "[WAY|on|off]", "show the pointer, or move it"},
    {"open", ACTION_OPEN, do_open, "NAME|FILE", "open a preset or a save"},
    {"return", ACTION_RETURN, do_return, "", "return to the last run that you tuned and left"},
    {"save", ACTION_SAVE, do_save, "FILE", "save the whole run"},
    {"export", ACTION_EXPORT, do_export, "FILE", "write the present settings as a preset"},
    {"lesson", ACTION_LESSON, do_lesson, "NAME|FILE", "open a lesson"},
    {"say", ACTION_LEAD_CLASS, do_say, "[TEXT]",
     "as a host: send the class a line, or take it down"},
    {"tell", ACTION_LEAD_CLASS, do_tell, "[TEXT]", "as a host: send the chosen student a line"},
    {"watch", ACTION_LEAD_CLASS, do_watch, "[off]",
     "as a host: see the chosen student's lesson live"},
    {"projector", ACTION_LEAD_CLASS, do_projector, "[on|off]",
     "as a host: hide the students' names"},
    {"reload", ACTION_LEAD_CLASS, do_reload, "",
     "as a host: take up the lessons as they are edited"},
    {"drivers", ACTION_LEAD_CLASS, do_drivers, "[SPECIES|off]",
     "as a host: every student drives an animal"},
    {"hand", ACTION_ASK_TEACHER, do_hand, "[on|off]", "in a class: raise your hand, or lower it"},
    {"quit", ACTION_QUIT, do_quit, "", "quit"},
    FOR_A_KEY("q", ACTION_QUIT, do_quit),
    FOR_A_KEY("load", ACTION_OPEN, do_open),
    FOR_A_KEY("presets", ACTION_OPEN, do_open),
    FOR_A_KEY("lessons", ACTION_LESSON, do_lesson),
    FOR_A_KEY("switch", ACTION_SET, do_switch),
    FOR_A_KEY("choose", ACTION_SET, do_choose),
    FOR_A_KEY("nudge", ACTION_SET, do_nudge),
    FOR_A_KEY("type", ACTION_SET, do_type),
    FOR_A_KEY("run-rule", ACTION_SET, do_run_rule),
    FOR_A_KEY("example", ACTION_SET, do_example),
    FOR_A_KEY("word", ACTION_SET, do_word),
    FOR_A_KEY("line", ACTION_SET, do_line),
    FOR_A_KEY("settings", ACTION_READ_SETTINGS, do_settings),
    FOR_A_KEY("catalog", ACTION_LOOK, do_catalog),
    FOR_A_KEY("meet", ACTION_LOOK, do_meet),
    FOR_A_KEY("move", ACTION_LOOK, do_move),
    FOR_A_KEY("pick", ACTION_INSPECT, do_pick),
    FOR_A_KEY("close", ACTION_HELP, do_close),
    FOR_A_KEY("redraw", ACTION_HELP, do_redraw),
    FOR_A_KEY("help", ACTION_HELP, do_help),
    FOR_A_KEY("prompt", ACTION_HELP, do_prompt),
    FOR_A_KEY("next", ACTION_NEXT, do_next),
    FOR_A_KEY("answer", ACTION_ANSWER, do_answer),
    /* What is written may be a hypothesis or an answer, so these ask only whether a draft is
       allowed. */
    FOR_A_KEY("write", ACTION_DRAFT, do_write),
    FOR_A_KEY("sentence", ACTION_DRAFT, do_write),
    FOR_A_KEY("hypothesis", ACTION_HYPOTHESIS, do_hypothesis),
    FOR_A_KEY("conclude", ACTION_WRITE, do_conclude),
    FOR_A_KEY("field", ACTION_EXPERIMENT, do_field),
    FOR_A_KEY("adjust", ACTION_EXPERIMENT, do_adjust),
    FOR_A_KEY("dot", ACTION_EXPERIMENT, do_dot),
    FOR_A_KEY("hint", ACTION_HINT, NULL),
    FOR_A_KEY("retry", ACTION_RETRY, do_retry),
    FOR_A_KEY("reseed", ACTION_RESEED, NULL),
    FOR_A_KEY("back", ACTION_BACK, NULL),
    FOR_A_KEY("skip", ACTION_SKIP, NULL),
    FOR_A_KEY("handin", ACTION_HAND_IN, NULL),
    FOR_A_KEY("scroll", ACTION_LOOK, do_scroll),
    FOR_A_KEY("steer", ACTION_DRIVE, do_steer),
    FOR_A_KEY("send", ACTION_SEND_ENTRY, NULL),
    FOR_A_KEY("design", ACTION_LOOK, do_design),
    FOR_A_KEY("table", ACTION_LOOK, do_table),
    FOR_A_KEY("start", ACTION_LEAD_CLASS, do_start),
    FOR_A_KEY("row", ACTION_LEAD_CLASS, do_row),
    FOR_A_KEY("rename", ACTION_LEAD_CLASS, do_rename),
    FOR_A_KEY("dismiss", ACTION_LEAD_CLASS, do_dismiss),
    FOR_A_KEY("class", ACTION_LEAD_CLASS, do_class),
    FOR_A_KEY("student", ACTION_LEAD_CLASS, do_student),
    FOR_A_KEY("lower", ACTION_LEAD_CLASS, do_lower),
    FOR_A_KEY("comments", ACTION_ASK_TEACHER, do_comments),
    FOR_A_KEY("question", ACTION_LEAD_CLASS, do_question),
    FOR_A_KEY("controls", ACTION_LEAD_CLASS, do_controls),
};

const int command_row_count = COUNT_OF(command_rows);

const struct command *command_find(const char *line, struct problem *problem)
{
    char *name = string_copy_part(line, strcspn(line, " \t"));
    struct guess guess = {.typed = name};
    const struct command *found = NULL;
    for (const struct command *command = command_rows;
         found == NULL && command < command_rows + command_row_count; command++) {
        found = words_match(command->name, name) ? command : NULL;
        if (command->help != NULL) {
            guess_offer(&guess, command->name);
        }
    }
    problem_set_unknown(problem, "command", &guess, "press ? for the list");
    free(name);
    return found;
}

static bool run_row(struct ui *ui, const struct command *command, const char *rest)
{
    if (command->run == NULL) {
        return ui_apply(ui, (struct action){.kind = command->kind});
    }
    return ui_may(ui, command->kind) && command->run(ui, rest);
}

const char *command_rest(const char *line)
{
    size_t name_length = strcspn(line, " \t");
    return line + name_length + strspn(line + name_length, " \t");
}

bool command_is_offered(const struct ui *ui, const char *line)
{
    struct problem problem;
    const struct command *command = command_find(line, &problem);
    return command == NULL ||
           sandbox_offers(ui->sandbox, sandbox_actor(ui->sandbox), command->kind, &problem);
}

static bool run_line(struct ui *ui, const char *line)
{
    struct problem problem;
    const struct command *command = command_find(line, &problem);
    const char *rest = command_rest(line);
    if (command != NULL) {
        return run_row(ui, command, rest);
    }
    /* People leave out the `set`. */
    if (strcspn(line, "=") < strcspn(line, " \t") || *rest == '=') {
        return run_row(ui, command_find("set", &problem), line);
    }
    return *line == '\0' || ui_refuse(ui, &problem);
}

bool command_run(struct ui *ui, struct running_command command)
{
    char *copy = string_copy(command.line);
    ui->command = command;
    bool done = run_line(ui, string_trim(copy + strspn(copy, ": ")));
    ui->command = (struct running_command){0};
    free(copy);
    return done;
}

bool command_read_switch(struct ui *ui, const char *typed, bool *value)
{
    static const struct setting row = SWITCH("switch", "off", "");
    struct problem problem;
    if (*typed == '\0') {
        *value = !*value;
        return true;
    }
    return setting_read(&row, typed, NULL, value, &problem) || ui_refuse(ui, &problem);
}
