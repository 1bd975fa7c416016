#include "lesson/attempt.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "lesson/prose.h"
#include "lesson/recording.h"
#include "lesson/response.h"

/* Short enough to read out and to type. */
#define SEEDS 1000000

/* Enough to make rewinding quick, and little enough for thirty seats on one server. */
#define REWIND_BYTES ((size_t)8 << 20)

/* A tick has a cost even with few animals, and going back has to replay some ticks. */
#define FEWEST_ANIMALS_COUNTED 10
#define TICKS_FOR_GOING_BACK 20

int64_t seed_of_user(const char *user)
{
    return (int64_t)(hash_mix(0, hash_text(user)) % SEEDS);
}

int student_number_of_user(const char *user)
{
    return (int)(hash_mix(1, hash_text(user)) % STUDENT_NUMBERS) + 1;
}

const struct step *attempt_step(const struct attempt *attempt)
{
    return &attempt->lesson->steps[attempt->record.step];
}

const char *attempt_draft(const struct attempt *attempt)
{
    const char *draft = attempt->drafts[attempt->record.step];
    return draft != NULL ? draft : "";
}

struct mark attempt_mark(const struct attempt *attempt, int step)
{
    struct mark mark = attempt->all.count > 0 ? attempt->all.items[step] : (struct mark){0};
    mark_add(&mark, &attempt->record.marks[step]);
    return mark;
}

int attempt_first_undone(const struct attempt *attempt)
{
    for (int step = 0; step < attempt->lesson->step_count; step++) {
        struct mark mark = attempt_mark(attempt, step);
        if (!mark_is_done(&mark, &attempt->lesson->steps[step])) {
            return step;
        }
    }
    return -1;
}

enum phase attempt_own_phase(const struct attempt *attempt)
{
    return attempt->record.finished ? PHASE_DONE
                                    : mark_phase(attempt_own_mark(attempt), attempt_step(attempt));
}

enum phase attempt_phase(const struct attempt *attempt)
{
    struct mark mark = attempt_mark(attempt, attempt->record.step);
    enum phase overall = mark_phase(&mark, attempt_step(attempt));
    enum phase own = attempt_own_phase(attempt);
    return overall > PHASE_GOAL && overall > own ? overall : own;
}

struct step_expressions {
    struct expression *items[6];
};

static struct step_expressions expressions_of(struct attempt *attempt)
{
    return (struct step_expressions){{&attempt->goal, &attempt->recordings[0],
                                      &attempt->recordings[1], &attempt->claim, &attempt->lost,
                                      &attempt->until}};
}

static void record_tick(struct attempt *attempt)
{
    struct step_expressions expressions = expressions_of(attempt);
    for (int i = 0; i < COUNT_OF(expressions.items); i++) {
        expression_record(expressions.items[i], attempt->run->world);
    }
}

static void forget_loss(struct attempt *attempt)
{
    free(attempt->lost_words);
    attempt->lost_words = NULL;
}

static void judge_afresh(struct attempt *attempt)
{
    struct world *world = attempt->run->world;
    struct step_expressions expressions = expressions_of(attempt);
    for (int i = 0; i < COUNT_OF(expressions.items); i++) {
        expression_forget(expressions.items[i]);
    }
    forget_loss(attempt);
    record_tick(attempt);
    RESIZE(attempt->goal_starts, attempt->goal.count);
    for (int i = 0; i < attempt->goal.count; i++) {
        term_value(attempt->goal.comparisons[i].sides[0], world, &attempt->goal_starts[i]);
    }
    attempt->start_tick = world->tick < attempt->start_tick ? world->tick : attempt->start_tick;
}

/* The student may have taken a setting that the goal names out of their rule. The goal then cannot
 * be reached until they put it back. */
static void read_if_any(struct expression *expression, struct attempt *attempt, const char *text)
{
    const struct setup *setup = &attempt->run->world->setup;
    struct problem problem;
    expression_free(expression);
    if (*text != '\0' && !expression_read(expression, setup, text, &problem)) {
        expression_free(expression);
        expression_read(expression, setup, "false", &problem);
        attempt->lacks_names = true;
    }
}

static void read_recording(struct expression *recording, struct attempt *attempt, const char *text)
{
    expression_free(recording);
    if (!expression_read_value(recording, &attempt->run->world->setup, text,
                               &(struct problem){0})) {
        expression_free(recording);
        attempt->lacks_names |= *text != '\0';
    }
}

static void read_expressions(struct attempt *attempt)
{
    const struct step *step = attempt_step(attempt);
    attempt->lacks_names = false;
    read_if_any(&attempt->claim, attempt, step->claim);
    read_if_any(&attempt->goal, attempt, step->goal);
    read_if_any(&attempt->lost, attempt, step->lost);
    read_if_any(&attempt->until, attempt, step->until);
    read_recording(&attempt->recordings[0], attempt, step->record);
    read_recording(&attempt->recordings[1], attempt, step->paired);
    judge_afresh(attempt);
}

static void return_to_start(struct attempt *attempt)
{
    run_free(attempt->run);
    attempt->run = run_fork(attempt->starts[attempt->record.step]);
    attempt->run->rewind_bytes = REWIND_BYTES;
    attempt->start_tick = attempt->run->world->tick;
    attempt->watched_ticks = 0;
    attempt->went_otherwise = false;
    read_expressions(attempt);
}

static void begin_scene(struct attempt *attempt, const struct scene *scene)
{
    struct scene seeded;
    scene_copy(&seeded, scene);
    seeded.setup.world.seed = attempt->record.seed;
    run_free(attempt->run);
    attempt->run = run_begin(&seeded, attempt->run_options);
    scene_free(&seeded);
}

/* A question is answered once. An answer from another attempt becomes a move in this one. */
static void take_known_answer(struct attempt *attempt)
{
    struct mark known = attempt_mark(attempt, attempt->record.step);
    if (attempt_own_phase(attempt) != PHASE_ANSWER || known.answer == 0) {
        return;
    }
    mark_add(attempt_own_mark(attempt),
             &(struct mark){known.answer, known.number, .answered_at = known.answered_at});
    struct numeral numeral = number_exact(known.number);
    journal_add(&attempt->record.journal, known.answer == ANSWER_NUMBER
                                              ? (struct move){MOVE_NUMBER, .text = numeral.text}
                                              : (struct move){MOVE_ANSWER, .number = known.answer});
}

static void prepare_challenge(struct run *run, const struct challenge *challenge)
{
    struct lines changes = challenge_preparations(challenge, &run->world->setup);
    for (int i = 0; i < changes.count; i++) {
        run_set(run, changes.items[i], &(struct problem){0});
    }
    lines_free(&changes);
}

static void enter(struct attempt *attempt, int number)
{
    const struct step *step = &attempt->lesson->steps[number];
    bool is_new = step->scene != NULL || number == 0;
    if (is_new) {
        begin_scene(attempt, step->scene != NULL ? step->scene : &attempt->lesson->scene);
    }
    for (int i = 0; i < step->sets.count; i++) {
        run_set(attempt->run, step->sets.items[i], &(struct problem){0});
    }
    bool assigns = step->assignment.key[0] != '\0';
    if (assigns) {
        char *change = assignment_change(&step->assignment, attempt->record.student_number);
        run_set(attempt->run, change, &(struct problem){0});
        free(change);
    }
    prepare_challenge(attempt->run, &step->challenge);
    if (step->restart || (is_new && (step->sets.count > 0 || assigns))) {
        run_restart(attempt->run);
    }
    /* Undo belongs to the student's own changes in this step. */
    log_forbid_undo(&attempt->run->log);
    attempt->record.step = number;
    run_free(attempt->starts[number]);
    attempt->starts[number] = run_fork(attempt->run);
    return_to_start(attempt);
}

struct attempt *attempt_begin(const struct lesson *lesson, int64_t seed, int student_number,
                              struct run_options run_options)
{
    struct attempt *attempt = NEW(struct attempt, 1);
    *attempt = (struct attempt){.lesson = lesson,
                                .record = attempt_record_make(&lesson->outline, seed),
                                .run_options = run_options,
                                .effort_limit = ATTEMPT_EFFORT_LIMIT,
                                .starts = NEW(struct run *, lesson->step_count),
                                .drafts = NEW(char *, lesson->step_count),
                                .best_scenes = NEW(struct scene, lesson->step_count)};
    attempt->record.student_number = lesson_assigns(lesson) ? student_number : 0;
    enter(attempt, 0);
    return attempt;
}

void attempt_free(struct attempt *attempt)
{
    if (attempt == NULL) {
        return;
    }
    for (int i = 0; i < attempt->lesson->step_count; i++) {
        run_free(attempt->starts[i]);
        free(attempt->drafts[i]);
        scene_free(&attempt->best_scenes[i]);
    }
    attempt_record_free(&attempt->record);
    marks_free(&attempt->all);
    struct step_expressions expressions = expressions_of(attempt);
    for (int i = 0; i < COUNT_OF(expressions.items); i++) {
        expression_free(expressions.items[i]);
    }
    run_free(attempt->run);
    free(attempt->lost_words);
    free(attempt->goal_starts);
    free(attempt->starts);
    free(attempt->drafts);
    free(attempt->best_scenes);
    free(attempt);
}

void attempt_know(struct attempt *attempt, struct marks all)
{
    marks_free(&attempt->all);
    attempt->all = all;
    take_known_answer(attempt);
}

double attempt_tick_effort(const struct attempt *attempt)
{
    return larger_int(attempt->run->world->herd.count, FEWEST_ANIMALS_COUNTED);
}

double attempt_share_used(const struct attempt *attempt)
{
    double bytes = (double)attempt->record.journal.bytes / ATTEMPT_BYTE_LIMIT;
    return fmax(attempt->effort, bytes * ATTEMPT_EFFORT_LIMIT) / attempt->effort_limit;
}

static void journal_move(struct attempt *attempt, struct move move, int ticks)
{
    journal_add(&attempt->record.journal, move);
    attempt->effort += ticks * attempt_tick_effort(attempt);
    attempt->record.is_full = attempt_share_used(attempt) >= 1;
}

/* An expression with no parts holds, and here the step's lack of one must not. */
static bool is_given_and_holds(const struct expression *expression, struct world *world)
{
    return expression->count > 0 && expression_holds(expression, world);
}

static bool count_watched_tick(struct attempt *attempt)
{
    attempt->watched_ticks++;
    return attempt->watched_ticks >= attempt_step(attempt)->wait ||
           is_given_and_holds(&attempt->until, attempt->run->world);
}

/* The words keep the values of the tick at which the run was lost. */
static void judge_loss(struct attempt *attempt)
{
    struct world *world = attempt->run->world;
    if (attempt_phase(attempt) != PHASE_GOAL || !is_given_and_holds(&attempt->lost, world)) {
        forget_loss(attempt);
    } else if (!attempt_is_lost(attempt)) {
        attempt->lost_words = prose_with_values(attempt_step(attempt)->lost_text, world);
    }
}

void attempt_tick(struct attempt *attempt)
{
    journal_move(attempt, (struct move){MOVE_RUN, .number = 1}, 1);
    run_step(attempt->run);
    enum phase phase = attempt_own_phase(attempt);
    struct mark *mark = attempt_own_mark(attempt);
    if (attempt->record.finished ||
        (phase > PHASE_GOAL &&
         (mark->recorded != NULL || expression_whole(attempt->recordings) == NULL))) {
        return;
    }
    record_tick(attempt);
    mark->watched |= phase == PHASE_WATCH && count_watched_tick(attempt);
    mark->reached |= phase == PHASE_GOAL && expression_holds(&attempt->goal, attempt->run->world);
    judge_loss(attempt);
    if (phase <= PHASE_GOAL && attempt_own_phase(attempt) > PHASE_GOAL) {
        recording_take(attempt);
        /* A goal can be reached in many ways, and its claim speaks only of the solution's. */
        attempt->went_otherwise =
            phase == PHASE_WATCH && expression_is_refuted(&attempt->claim, attempt->run->world);
    }
}

void attempt_round_scene(const struct attempt *attempt, struct scene *scene)
{
    run_tuned_scene(attempt->run, scene);
    challenge_free(&scene->challenge);
    scene->challenge = challenge_copy(&attempt_step(attempt)->challenge);
}

int64_t attempt_ticks_into_step(const struct attempt *attempt)
{
    return attempt->run->world->tick - attempt->start_tick;
}

static bool change_run(struct attempt *attempt, struct action action, struct problem *problem)
{
    int64_t tick = attempt->run->world->tick;
    if (action.kind == ACTION_REWIND && action.number > attempt_ticks_into_step(attempt)) {
        action.number = attempt_ticks_into_step(attempt);
    }
    if (!run_apply(attempt->run, &action, problem)) {
        return false;
    }
    if (attempt->lacks_names) {
        read_expressions(attempt);
    } else if (attempt->run->world->tick < tick) {
        judge_afresh(attempt);
    }
    return true;
}

static bool go_on(struct attempt *attempt, bool skips, struct problem *problem)
{
    if (!skips && attempt_own_phase(attempt) != PHASE_DONE) {
        return FAIL(problem, "this step is not done yet; press %sk to skip it",
                    attempt_step(attempt)->hints.count > 0 ? "h for a hint, or " : "");
    }
    if (!skips) {
        recording_take(attempt);
    }
    attempt_own_mark(attempt)->passed = true;
    if (attempt->record.step + 1 < attempt->lesson->step_count) {
        enter(attempt, attempt->record.step + 1);
    } else {
        attempt->record.finished = true;
    }
    return true;
}

static bool go_back(struct attempt *attempt, struct problem *problem)
{
    struct attempt_record *record = &attempt->record;
    if (record->step == 0 && !record->finished) {
        return FAIL(problem, "this is the first step");
    }
    record->step -= !record->finished;
    record->finished = false;
    return_to_start(attempt);
    return true;
}

static void try_new_seed(struct attempt *attempt)
{
    return_to_start(attempt);
    uint64_t seed = hash_mix((uint64_t)attempt->record.seed, (uint64_t)++attempt->reseeds) % SEEDS;
    char *change = string_print("world.seed=%" PRIu64, seed);
    run_set(attempt->run, change, &(struct problem){0});
    log_forbid_undo(&attempt->run->log);
    free(change);
    judge_afresh(attempt);
}

static bool perform(struct attempt *attempt, const struct action *action, struct problem *problem)
{
    switch (action->kind) {
    case ACTION_NEXT:
    case ACTION_SKIP:
        return go_on(attempt, action->kind == ACTION_SKIP, problem);
    case ACTION_BACK:
        return go_back(attempt, problem);
    case ACTION_RETRY:
        return_to_start(attempt);
        return true;
    case ACTION_RESEED:
        try_new_seed(attempt);
        return true;
    case ACTION_AGAIN:
        attempt->record.finished = false;
        enter(attempt, 0);
        return true;
    default:
        return action_changes_run(action->kind) ? change_run(attempt, *action, problem)
                                                : response_take(attempt, action, problem);
    }
}

bool attempt_apply(struct attempt *attempt, const struct action *action, struct problem *problem)
{
    if (!perform(attempt, action, problem)) {
        return false;
    }
    struct move move = move_of_action(action, &attempt->run->world->setup);
    journal_move(attempt, move, action_goes_back(action->kind) ? TICKS_FOR_GOING_BACK : 1);
    free(move.text);
    take_known_answer(attempt);
    return true;
}
