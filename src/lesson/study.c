#include "lesson/study.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "run/command.h"

/* Short enough to read out and to type. */
#define SEEDS 1000000

#define MOST_ANIMALS 2000

/* A recorded number has three digits, and from here up all its whole ones. */
#define LONG_NUMBER 100

/* Enough to make rewinding quick, and little enough for thirty seats on one server. */
#define REWIND_BYTES ((size_t)8 << 20)

const char *const act_names[] = {"run",  "do",   "answer", "hint",   "write", "next",
                                 "skip", "back", "retry",  "reseed", "again", NULL};

int64_t seed_of_user(const char *user)
{
    return (int64_t)(hash_mix(0, hash_text(user)) % SEEDS);
}

static void record_tick(struct study *study)
{
    expression_record(&study->goal, study->run->world);
    expression_record(&study->record, study->run->world);
    expression_record(&study->claim, study->run->world);
}

static void judge_afresh(struct study *study)
{
    struct world *world = study->run->world;
    expression_forget(&study->goal);
    expression_forget(&study->record);
    expression_forget(&study->claim);
    record_tick(study);
    RESIZE(study->goal_starts, study->goal.count);
    for (int i = 0; i < study->goal.count; i++) {
        term_value(&study->goal.comparisons[i].sides[0], world, &study->goal_starts[i]);
    }
    study->start_tick = world->tick < study->start_tick ? world->tick : study->start_tick;
}

static void parse_if_any(struct expression *expression, const struct study *study, const char *text)
{
    expression_free(expression);
    if (*text != '\0') {
        expression_parse(expression, &study->run->world->setup, text, &(struct problem){0});
    }
}

static void return_to_start(struct study *study)
{
    run_free(study->run);
    study->run = run_fork(study->starts[study->step]);
    study->run->rewind_bytes = REWIND_BYTES;
    study->start_tick = study->run->world->tick;
    study->watched_ticks = 0;
    study->went_otherwise = false;
    parse_if_any(&study->claim, study, study_step(study)->claim);
    parse_if_any(&study->goal, study, study_step(study)->goal);
    char *record = record_as_expression(study_step(study)->record);
    parse_if_any(&study->record, study, record);
    free(record);
    judge_afresh(study);
}

static void order_setting(struct run *run, char *order)
{
    run_order(run, order, &(struct problem){0});
    free(order);
}

static void begin_scene(struct study *study, const struct scene *scene)
{
    struct scene seeded;
    scene_copy(&seeded, scene);
    seeded.setup.world.seed = study->seed;
    run_free(study->run);
    study->run = run_begin(&seeded, study->run_options);
    scene_free(&seeded);
}

static void enter(struct study *study, int number)
{
    const struct step *step = &study->lesson->steps[number];
    bool is_new = step->scene != NULL || number == 0;
    if (is_new) {
        begin_scene(study, step->scene != NULL ? step->scene : &study->lesson->scene);
    }
    for (int i = 0; i < step->sets.count; i++) {
        order_setting(study->run, string_print("set %s", step->sets.items[i]));
    }
    if (step->restart || (is_new && step->sets.count > 0)) {
        run_restart(study->run);
    }
    /* Undo belongs to the student's own changes in this step. */
    for (int i = 0; i < study->run->log_count; i++) {
        free(study->run->log[i].inverse);
        study->run->log[i].inverse = NULL;
    }
    study->step = number;
    run_free(study->starts[number]);
    study->starts[number] = run_fork(study->run);
    return_to_start(study);
}

struct study *study_begin(const struct lesson *lesson, struct student student,
                          struct run_options run_options)
{
    struct study *study = NEW(struct study, 1);
    *study = (struct study){.lesson = lesson,
                            .user = string_copy(student.user),
                            .name = string_copy(student.name),
                            .seed = student.seed,
                            .run_options = run_options,
                            .marks = NEW(struct mark, lesson->step_count),
                            .starts = NEW(struct run *, lesson->step_count)};
    enter(study, 0);
    return study;
}

void study_jump(struct study *study, int step)
{
    while (study->step < smaller_int(step, study->lesson->step_count - 1)) {
        enter(study, study->step + 1);
    }
}

void study_free(struct study *study)
{
    if (study == NULL) {
        return;
    }
    for (int i = 0; i < study->lesson->step_count; i++) {
        free(study->marks[i].sentence);
        free(study->marks[i].recorded);
        run_free(study->starts[i]);
    }
    for (int i = 0; i < study->act_count; i++) {
        free(study->journal[i].text);
    }
    expression_free(&study->goal);
    expression_free(&study->record);
    expression_free(&study->claim);
    run_free(study->run);
    free(study->goal_starts);
    free(study->journal);
    free(study->starts);
    free(study->marks);
    free(study->user);
    free(study->name);
    free(study);
}

static void take_record(struct study *study)
{
    struct mark *mark = &study->marks[study->step];
    if (study->record.count == 0 || mark->recorded != NULL) {
        return;
    }
    const struct term *term = &study->record.comparisons[0].sides[0];
    const char *const *words = term->kind == TERM_METRIC ? term->series.ref.metric->words : NULL;
    double value = 0;
    term_value(term, study->run->world, &value);
    mark->recorded = words != NULL
                         ? string_copy(words[(int)value])
                         : string_print(fabs(value) < LONG_NUMBER ? "%.3g" : "%.0f", value);
}

void study_tick(struct study *study)
{
    if (study->act_count == 0 || study->journal[study->act_count - 1].kind != ACT_RUN) {
        APPEND(study->journal, study->act_count, (struct act){.kind = ACT_RUN});
    }
    study->journal[study->act_count - 1].number++;
    run_step(study->run);
    enum phase phase = study_phase(study);
    struct mark *mark = &study->marks[study->step];
    if (study->finished ||
        (phase > PHASE_GOAL && (mark->recorded != NULL || study->record.count == 0))) {
        return;
    }
    record_tick(study);
    mark->watched |= phase == PHASE_WATCH && ++study->watched_ticks >= study_step(study)->wait;
    mark->reached |= phase == PHASE_GOAL && expression_holds(&study->goal, study->run->world);
    if (phase <= PHASE_GOAL && study_phase(study) > PHASE_GOAL) {
        take_record(study);
        /* A goal can be reached in many ways, and its claim speaks only of the solution's. */
        study->went_otherwise =
            phase == PHASE_WATCH && expression_is_refuted(&study->claim, study->run->world);
    }
}

/* Somebody always types a million. The server is shared, and the journal has to be re-run. */
static bool is_too_many(const struct target *target, const char *value)
{
    double count = 0;
    return string_equal(target->row->name, "count") &&
           number_read(value, &count, &(struct problem){0}) && count > MOST_ANIMALS;
}

static bool permits(const struct study *study, const char *command, struct problem *problem)
{
    const char *change = order_change(command);
    struct target target;
    const char *value = NULL;
    bool is_deed = string_starts_with(command, "remove") || string_starts_with(command, "drop");
    if (string_equal(command, "undo") && study_step(study)->hides_rules) {
        return FAIL(problem, "undo would give a value away; press a to try the step again");
    }
    if (change == NULL && !is_deed) {
        return true;
    }
    if (study_phase(study) == PHASE_ANSWER) {
        return FAIL(problem, "answer the question first; then the controls unlock");
    }
    /* Even the wording of an error could give a hidden switch away. */
    if (change != NULL &&
        !change_split(&study->run->world->setup, change, &target, &value, problem) &&
        !study_step(study)->hides_rules) {
        return false;
    }
    bool unlocked = is_deed ? study_allows(study, *command == 'd' ? "drop" : "remove")
                            : value != NULL && study_unlocks(study, &target);
    if (unlocked && !is_deed && is_too_many(&target, value)) {
        return FAIL(problem, "that is too many for a lesson; keep to %d", MOST_ANIMALS);
    }
    return unlocked ||
           FAIL(problem, "that is locked in this step; use the controls that are shown");
}

static bool do_command(struct study *study, const char *command, struct problem *problem)
{
    int64_t tick = study->run->world->tick;
    if (!permits(study, command, problem) ||
        !run_command(study->run, command, study->start_tick, problem)) {
        return false;
    }
    if (study->run->world->tick < tick) {
        judge_afresh(study);
    }
    return true;
}

static bool go_on(struct study *study, bool skips, struct problem *problem)
{
    if (!skips && study_phase(study) != PHASE_DONE) {
        return FAIL(problem, "this step is not done yet; press h for a hint, or k to skip it");
    }
    if (!skips) {
        take_record(study);
    }
    study->marks[study->step].passed = true;
    if (study->step + 1 < study->lesson->step_count) {
        enter(study, study->step + 1);
    } else {
        study->finished = true;
    }
    return true;
}

static bool go_back(struct study *study, struct problem *problem)
{
    if (study->step == 0 && !study->finished) {
        return FAIL(problem, "this is the first step");
    }
    study->step -= !study->finished;
    study->finished = false;
    return_to_start(study);
    return true;
}

static void try_new_seed(struct study *study)
{
    return_to_start(study);
    uint64_t seed = hash_mix((uint64_t)study->seed, (uint64_t)++study->reseeds) % SEEDS;
    order_setting(study->run, string_print("set world.seed=%" PRIu64, seed));
    judge_afresh(study);
}

static bool mark_step(struct study *study, struct act act, struct problem *problem)
{
    const struct step *step = study_step(study);
    struct mark *mark = &study->marks[study->step];
    if (act.kind == ACT_HINT && mark->hints < step->hints.count) {
        mark->hints++;
    } else if (act.kind == ACT_HINT) {
        return FAIL(problem, "there is no %shint for this step", mark->hints > 0 ? "further " : "");
    } else if (act.kind == ACT_ANSWER && study_phase(study) == PHASE_ANSWER && act.number >= 1 &&
               act.number <= step->choices.count) {
        mark->answer = (int)act.number;
    } else if (act.kind == ACT_WRITE && step->write[0] != '\0' && act.text[0] != '\0' &&
               strlen(act.text) <= SENTENCE_LIMIT) {
        string_replace(&mark->sentence, act.text);
    } else {
        return FAIL(problem, "this step does not ask for that");
    }
    return true;
}

static bool perform(struct study *study, struct act act, struct problem *problem)
{
    switch (act.kind) {
    case ACT_DO:
        return do_command(study, act.text, problem);
    case ACT_NEXT:
    case ACT_SKIP:
        return go_on(study, act.kind == ACT_SKIP, problem);
    case ACT_BACK:
        return go_back(study, problem);
    case ACT_RETRY:
        return_to_start(study);
        return true;
    case ACT_RESEED:
        try_new_seed(study);
        return true;
    case ACT_AGAIN:
        study->finished = false;
        enter(study, 0);
        return true;
    default:
        return mark_step(study, act, problem);
    }
}

bool study_act(struct study *study, struct act act, struct problem *problem)
{
    if (act.kind == ACT_RUN) {
        for (int64_t tick = 0; tick < act.number; tick++) {
            study_tick(study);
        }
        return true;
    }
    if (!perform(study, act, problem)) {
        return false;
    }
    act.text = act.text != NULL ? string_copy(act.text) : NULL;
    APPEND(study->journal, study->act_count, act);
    return true;
}
