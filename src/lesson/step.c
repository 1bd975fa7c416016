#include "lesson/step.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "lesson/prose.h"
#include "lesson/question.h"
#include "lesson/step_experiment.h"
#include "lesson/step_fault.h"
#include "lesson/step_solution.h"
#include "scene/challenge_read.h"
#include "scene/expression.h"
#include "scene/scene_read.h"

#define DEFAULT_WITHIN 2000
#define MOST_TICKS 1000000

static const char *const show_names[] = {"graph", "inspector", "twin", "field",
                                         "index", "species",   NULL};

/* In the order that they are read: each may depend on those before it. */
static const char *const keys[] = {
    "preset",   "set",        "restart",    "paused",    "hide",         "arena",
    "assign",   "experiment", "values",     "measure",   "repeats",      "ticks",
    "show",     "goal",       "lost",       "until",     "record",       "claim",
    "solution", "wait",       "within",     "points",    "write_points", "choice",
    "hint",     "answer",     "tolerance",  "say",       "ask",          "try",
    "why",      "write",      "hypothesis", "goal_text", "lost_text",    CHALLENGE_KEYS,
    NULL};
enum key {
    PRESET,
    SET,
    RESTART,
    PAUSED,
    HIDE,
    ARENA,
    ASSIGN,
    EXPERIMENT,
    VALUES,
    MEASURE,
    REPEATS,
    TICKS,
    SHOW,
    GOAL,
    LOST,
    UNTIL,
    RECORD,
    CLAIM,
    SOLUTION,
    WAIT,
    WITHIN,
    POINTS,
    WRITE_POINTS,
    CHOICE_KEY,
    HINT,
    ANSWER,
    TOLERANCE,
    SAY,
    ASK,
    TRY,
    WHY,
    WRITE,
    HYPOTHESIS,
    GOAL_TEXT,
    LOST_TEXT,
    KEY_COUNT
};

static const char *const repeatable[] = {"set", "show", "solution", "choice", "hint",       "say",
                                         "ask", "try",  "why",      "write",  "hypothesis", NULL};

struct step_reading {
    struct step *step;
    struct scene *world;
    struct setup *setup; /* the world's */
    struct file_source *files;
    const struct document *document;
    struct report *report;
    struct problem problem;
};

static bool read_whole(struct step_reading *reading, const char *bare, int low, int high,
                       int *place)
{
    int64_t number = 0;
    bool good = number_read_whole(bare, low, high, &number, &reading->problem);
    *place = good ? (int)number : *place;
    return good;
}

static bool read_preset(struct step_reading *reading, const char *bare)
{
    char *name = file_name_from(reading->document, bare);
    struct report report = {0};
    struct scene scene;
    bool good = scene_load(&scene, reading->files, name, &report);
    report_first(&report, &reading->problem);
    if (good && reading->step->scene == NULL) {
        reading->step->scene = COPY_OF(&scene, 1);
        scene_free(reading->world);
        scene_copy(reading->world, &scene);
    } else {
        scene_free(&scene);
    }
    report_free(&report);
    free(name);
    return good;
}

static bool read_set(struct step_reading *reading, const char *typed)
{
    struct target target;
    if (!change_apply(reading->setup, typed, &target, &reading->problem)) {
        return false;
    }
    reading->step->restart |= target.row->start_only;
    lines_add(&reading->step->sets, change_spell(reading->setup, &target));
    return true;
}

static bool read_switch(struct step_reading *reading, const char *bare, bool *is_on)
{
    static const struct setting row = SWITCH("", "off", "");
    return setting_read(&row, bare, NULL, is_on, &reading->problem);
}

/* The step starts from its preset's [arena], and its own keys amend that. */
static bool take_arena(struct step_reading *reading)
{
    if (!reading->world->challenge.is_set) {
        return FAIL(&reading->problem, "this step's preset has no [arena]; try preset = arena");
    }
    challenge_free(&reading->step->challenge);
    reading->step->challenge = challenge_copy(&reading->world->challenge);
    return true;
}

static bool read_show(struct step_reading *reading, char *bare)
{
    const char *kind = string_next_word(&bare);
    int show = words_find(show_names, kind);
    if (show < 0) {
        problem_set_not_listed(&reading->problem, "view", kind, show_names);
        return false;
    }
    struct show added = {(enum show_kind)show, string_copy(bare)};
    APPEND(reading->step->shows, reading->step->show_count, added);
    char *rest = NULL;
    for (char *name = strtok_r(bare, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        if (show != SHOW_GRAPH) {
            return FAIL(&reading->problem,
                        "'%.40s' is one word too many; use a line of `show` for each view", name);
        }
        bool is_word =
            words_find((const char *const[]){"populations", "histogram", "against", NULL}, name) >=
            0;
        if (!is_word &&
            !metric_ref_find(reading->setup, name, &(struct metric_ref){0}, &reading->problem)) {
            return false;
        }
    }
    return true;
}

static bool read_expression(struct step_reading *reading, const char *text, char **place)
{
    struct expression expression;
    bool good = expression_read(&expression, reading->setup, text, &reading->problem);
    expression_free(&expression);
    string_replace(place, text);
    return good;
}

static bool read_recorded_value(struct step_reading *reading, const char *text, char **place)
{
    struct expression expression;
    bool good = expression_read_value(&expression, reading->setup, text, &reading->problem);
    expression_free(&expression);
    string_replace(place, text);
    return good;
}

/* The first comma that is in no brackets, or NULL. One between digits is a decimal sign, which the
 * formula's reader explains. */
static char *separating_comma(char *text)
{
    int depth = 0;
    for (char *letter = text; *letter != '\0'; letter++) {
        depth += (*letter == '(') - (*letter == ')');
        if (*letter == ',' && depth == 0 && !isdigit((unsigned char)letter[1])) {
            return letter;
        }
    }
    return NULL;
}

static bool read_record(struct step_reading *reading, char *bare)
{
    char *comma = separating_comma(bare);
    if (comma == NULL) {
        return read_recorded_value(reading, bare, &reading->step->record);
    }
    if (separating_comma(comma + 1) != NULL) {
        return FAIL(&reading->problem,
                    "a step records one value or a pair; use another step for more");
    }
    *comma = '\0';
    return read_recorded_value(reading, string_trim(bare), &reading->step->record) &&
           read_recorded_value(reading, string_trim(comma + 1), &reading->step->paired);
}

static bool read_experiment_key(struct step_reading *reading, enum key key, char *bare)
{
    struct step *step = reading->step;
    switch (key) {
    case ASSIGN:
        return assignment_read(&step->assignment, reading->setup, bare, &reading->problem);
    case EXPERIMENT:
        return step_read_experiment(step, reading->setup, bare, &reading->problem);
    case VALUES:
        return step_read_values(step, reading->setup, bare, &reading->problem);
    case MEASURE:
        return design_measure(&step->design, reading->setup, bare, &reading->problem);
    case REPEATS:
        return read_whole(reading, bare, 1, MOST_REPEATS, &step->design.repeats);
    default:
        return read_whole(reading, bare, 1, LONGEST_TRIAL, &step->design.ticks);
    }
}

static bool read_bare(struct step_reading *reading, enum key key, char *bare)
{
    struct step *step = reading->step;
    bool is_on = false;
    switch (key) {
    case PRESET:
        return read_preset(reading, bare);
    case RESTART:
        if (!read_switch(reading, bare, &is_on)) {
            return false;
        }
        step->restart |= is_on;
        return true;
    case PAUSED:
        if (!read_switch(reading, bare, &is_on)) {
            return false;
        }
        step->start = is_on ? START_PAUSED : START_RUNNING;
        return true;
    case HIDE:
        step->hides_rules = words_match(bare, "rules");
        return step->hides_rules ||
               FAIL(&reading->problem, "'%.40s' cannot be hidden; write hide = rules", bare);
    case ARENA:
        return read_switch(reading, bare, &is_on) && (!is_on || take_arena(reading));
    case SHOW:
        return read_show(reading, bare);
    case GOAL:
        return read_expression(reading, bare, &step->goal);
    case LOST:
        return read_expression(reading, bare, &step->lost);
    case UNTIL:
        return read_expression(reading, bare, &step->until);
    case CLAIM:
        return read_expression(reading, bare, &step->claim);
    case RECORD:
        return read_record(reading, bare);
    case SOLUTION:
        return step_read_solution(step, reading->setup, bare, &reading->problem);
    case WAIT:
        return read_whole(reading, bare, 1, MOST_TICKS, &step->wait);
    case WITHIN:
        return read_whole(reading, bare, 1, MOST_TICKS, &step->within);
    case POINTS:
        return read_whole(reading, bare, 0, MOST_POINTS, &step->points);
    case WRITE_POINTS:
        return read_whole(reading, bare, 0, MOST_POINTS, &step->write_points);
    case ANSWER:
        return question_read_answer(step, bare, &reading->problem);
    default:
        return question_read_tolerance(step, bare, &reading->problem);
    }
}

static bool read_prose(struct step_reading *reading, enum key key, const char *typed)
{
    struct step *step = reading->step;
    char **places[] = {&step->say,   &step->ask,        &step->task,      &step->why,
                       &step->write, &step->hypothesis, &step->goal_text, &step->lost_text};
    return prose_add(places[key - SAY], typed, &reading->problem) &&
           (key < GOAL_TEXT ||
            prose_check_values(*places[key - SAY], reading->setup, &reading->problem));
}

static bool read_entry(struct step_reading *reading, enum key key, const char *typed)
{
    struct step *step = reading->step;
    if (key >= SAY) {
        return read_prose(reading, key, typed);
    }
    if (*typed == '\0') {
        return FAIL(&reading->problem, "the value is missing; write one, or take the line out");
    }
    if (key == CHOICE_KEY || key == HINT) {
        lines_add(key == HINT ? &step->hints : &step->choices, words_prose(typed));
        return true;
    }
    if (key == SET) {
        char *change = words_prose(typed);
        bool is_set = read_set(reading, change);
        free(change);
        return is_set;
    }
    char *bare = words_bare(typed);
    bool good =
        (key >= ASSIGN && key <= TICKS ? read_experiment_key : read_bare)(reading, key, bare);
    free(bare);
    return good;
}

static void read_entries(struct step_reading *reading, const struct section *section)
{
    const struct document *document = reading->document;
    struct report *report = reading->report;
    int *found = NEW(int, section->entry_count);
    for (int i = 0; i < section->entry_count && !report_is_full(report); i++) {
        const struct entry *entry = &section->entries[i];
        found[i] = challenge_has_key(entry->key) ? -1 : entry_place(document, entry, keys, report);
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        for (int i = 0; i < section->entry_count && !report_is_full(report); i++) {
            if (found[i] == key && !read_entry(reading, (enum key)key, section->entries[i].value)) {
                entry_report(document, &section->entries[i], &reading->problem, report);
            }
        }
        if (key == ARENA) {
            challenge_read(&reading->step->challenge, reading->setup, document, section, report);
        }
    }
    free(found);
}

void step_read(struct step *step, struct scene *world, struct file_source *files,
               const struct document *document, const struct section *section,
               struct report *report)
{
    *step = (struct step){.line = section->line,
                          .say = string_copy(""),
                          .ask = string_copy(""),
                          .task = string_copy(""),
                          .why = string_copy(""),
                          .write = string_copy(""),
                          .goal = string_copy(""),
                          .goal_text = string_copy(""),
                          .lost = string_copy(""),
                          .lost_text = string_copy(""),
                          .until = string_copy(""),
                          .record = string_copy(""),
                          .paired = string_copy(""),
                          .hypothesis = string_copy(""),
                          .claim = string_copy(""),
                          .challenge = challenge_make(),
                          .points = -1,
                          .within = DEFAULT_WITHIN};
    struct step_reading reading = {
        step, world, &world->setup, files, document, report, .problem = {.kind = PROBLEM_OTHER}};
    int problems = report->count;
    section_check_repeats(document, section, repeatable, report);
    read_entries(&reading, section);
    bool can_earn = step->ask[0] != '\0' || step->goal[0] != '\0' || step_is_experiment(step) ||
                    step_has_rounds(step);
    step->points = step->points >= 0 ? step->points : can_earn;
    const char *fault = step_complete_experiment(step);
    fault = fault != NULL ? fault : step_fault(step);
    if (report->count == problems && fault != NULL) {
        report_add(report, document->file, section->line, "%s", fault);
    }
}

void step_free(struct step *step)
{
    struct lines *lists[] = {&step->choices, &step->sets, &step->hints, &step->solutions,
                             &step->experiment};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        lines_free(lists[i]);
    }
    char *texts[] = {step->say,       step->ask,    step->task,      step->why,    step->write,
                     step->goal,      step->record, step->claim,     step->paired, step->hypothesis,
                     step->goal_text, step->lost,   step->lost_text, step->until};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        free(texts[i]);
    }
    for (int i = 0; i < step->show_count; i++) {
        free(step->shows[i].subject);
    }
    free(step->shows);
    challenge_free(&step->challenge);
    if (step->scene != NULL) {
        scene_free(step->scene);
    }
    free(step->scene);
}

const struct show *step_show(const struct step *step, enum show_kind kind)
{
    const struct show *last = NULL;
    for (int i = 0; i < step->show_count; i++) {
        last = step->shows[i].kind == kind ? &step->shows[i] : last;
    }
    return last;
}
