#include "sandbox/lesson_session.h"

#include "base/memory.h"
#include "sandbox/bench.h"
#include "sandbox/pacing.h"
#include "work/resume.h"

/* Catching up may use this share of an attempt, and leaves the rest to the student. */
#define SHARE_FOR_CATCHING_UP 0.5

static void learn_marks(struct lesson_session *session)
{
    attempt_know(session->attempt, work_marks(&session->kept->work, &session->lesson.outline));
}

static void keep_progress(struct sandbox *sandbox)
{
    struct lesson_session *session = sandbox->session;
    struct problem problem;
    bool is_kept = kept_work_save(session->kept, sandbox->seat, &session->lesson,
                                  &session->attempt->record, &problem);
    learn_marks(session);
    /* In a class the teacher has the copy that counts, so a home that fails is no fault. */
    if (!is_kept && sandbox->seat->course == NULL) {
        sandbox_say(sandbox, SANDBOX_WARNING, "Your progress is not kept: %s", problem.text);
    }
}

static bool is_in_course(const char *const *course, const char *file)
{
    while (*course != NULL && !string_equal(*course, file)) {
        course++;
    }
    return *course != NULL;
}

bool session_hand_in(struct sandbox *sandbox, struct problem *problem)
{
    struct lesson_session *session = sandbox->session;
    const struct seat *seat = sandbox->seat;
    keep_progress(sandbox);
    if (seat->course != NULL && is_in_course(seat->course, session->lesson.file)) {
        sandbox_announce(sandbox, SANDBOX_HANDED_IN);
        return true;
    }
    problem_set(problem, seat->course != NULL
                             ? "this lesson is not part of the class; press l for those that are"
                             : "this seat cannot write files");
    free(session->hand_in_path);
    session->hand_in_path = seat->has_home && seat->course == NULL
                                ? kept_work_hand_in(session->kept, &session->lesson, problem)
                                : NULL;
    if (session->hand_in_path == NULL) {
        problem_prefix(problem, "Nothing was handed in");
        return false;
    }
    learn_marks(session);
    sandbox_say(sandbox, SANDBOX_INSTRUCTION, "Your hand-in: %s", session->hand_in_path);
    return true;
}

/* A prediction about a change has to come before the change takes effect. */
static bool awaits_prediction(const struct attempt *attempt)
{
    const struct step *step = attempt_step(attempt);
    return attempt_phase(attempt) == PHASE_ANSWER && step->wait > 0 &&
           (step->sets.count > 0 || step->restart);
}

static void run_if_step_asks(struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox->session->attempt;
    bool is_held = sandbox->seat->starts_paused || awaits_prediction(attempt) ||
                   attempt_is_lost(attempt) || attempt->record.finished;
    if (attempt_step(attempt)->start == START_RUNNING && !is_held) {
        sandbox->paused = false;
    }
}

static void set_pace(struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox->session->attempt;
    const struct step *step = attempt_step(attempt);
    if (step->scene != NULL || step->restart || awaits_prediction(attempt) ||
        step->start == START_PAUSED) {
        sandbox->paused = true;
        sandbox->speed = 0;
    }
    run_if_step_asks(sandbox);
}

/* The attempt has a new run. */
static void begin_step(struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox->session->attempt;
    const struct step *step = attempt_step(attempt);
    bool has_twin = step_show(step, SHOW_TWIN) != NULL && !attempt->record.finished;
    run_free(sandbox->twin);
    sandbox->twin = has_twin ? run_fork(attempt->run) : NULL;
    sandbox->news = (struct news){0};
    bench_recall(sandbox);
    set_pace(sandbox);
    sandbox_announce(sandbox, SANDBOX_STEP);
}

static void keep_or_hand_in(struct sandbox *sandbox, bool hands_in)
{
    struct problem problem;
    if (!hands_in) {
        keep_progress(sandbox);
    } else if (!session_hand_in(sandbox, &problem)) {
        sandbox_say(sandbox, SANDBOX_WARNING, "%s", problem.text);
    }
}

static void set_replay(struct lesson_session *session, struct journal moves, bool is_resuming)
{
    journal_free(&session->replay.journal);
    session->replay =
        (struct replay){moves, .share_limit = is_resuming ? 0 : SHARE_FOR_CATCHING_UP};
    session->is_resuming = is_resuming;
    session->was_finished = session->attempt->record.finished;
}

/* The moves that go through the steps from the present one up to `end`. */
static struct journal moves_up_to(const struct lesson_session *session, int end)
{
    struct journal moves = {0};
    for (int step = session->attempt->record.step; step < end; step++) {
        resume_add_step(&moves, &session->kept->work, &session->lesson, step);
        journal_add(&moves, (struct move){.kind = MOVE_NEXT});
    }
    return moves;
}

/* Goes on past the steps that were passed in other attempts, and into the one that was left. */
static void plan_catching_up(struct lesson_session *session)
{
    const struct attempt *attempt = session->attempt;
    const struct attempt_record *record = &attempt->record;
    bool is_new = record->journal.count == 0;
    int end = record->step;
    learn_marks(session);
    while (end < session->lesson.step_count && attempt_mark(attempt, end).passed &&
           !record->marks[end].passed) {
        end++;
    }
    struct journal moves = moves_up_to(session, end);
    if (end < session->lesson.step_count && (is_new || end > record->step)) {
        resume_add_step(&moves, &session->kept->work, &session->lesson, end);
    }
    set_replay(session, moves, false);
}

int64_t session_advance_replay(struct sandbox *sandbox)
{
    struct lesson_session *session = sandbox->session;
    if (replay_advance(&session->replay, session->attempt)) {
        return sandbox->job.left > 1 ? sandbox->job.left - 1 : 1;
    }
    if (!session->is_resuming) {
        return 0;
    }
    plan_catching_up(session);
    return replay_left(&session->replay) + 1;
}

void session_end_replay(struct sandbox *sandbox)
{
    struct lesson_session *session = sandbox->session;
    bool has_just_finished = session->attempt->record.finished && !session->was_finished;
    set_replay(session, (struct journal){0}, false);
    learn_marks(session);
    begin_step(sandbox);
    keep_or_hand_in(sandbox, has_just_finished);
    if (session->greeting != NULL) {
        sandbox_say(sandbox, SANDBOX_NOTE, "%s", session->greeting);
    }
    free(session->greeting);
    session->greeting = NULL;
}

static void start_replay(struct sandbox *sandbox)
{
    /* The twin does not follow a replay. It is made anew when the step begins. */
    run_free(sandbox->twin);
    sandbox->twin = NULL;
    bench_clear(&sandbox->bench);
    sandbox_start_job(sandbox,
                      (struct job){JOB_REPLAY, .left = replay_left(&sandbox->session->replay) + 1});
}

static char *greeting_for(const struct lesson_session *session, const struct report *unread,
                          bool is_update)
{
    const struct work *work = &session->kept->work;
    struct problem problem;
    report_first(unread, &problem);
    if (unread->count > 0) {
        return string_print("Some progress cannot be read, so it is left alone: %s", problem.text);
    }
    if (!work_is_begun(work)) {
        return NULL;
    }
    bool has_changed = false;
    for (int i = 1; work->attempts[0].journal.count == 0 && i < work->count; i++) {
        has_changed |= !outline_fits(&work->attempts[i].outline, &work->attempts[0].outline);
    }
    if (has_changed && work_finished_earlier(work, &session->lesson)) {
        return string_copy(
            "You finished an earlier version of this lesson, and that still counts.");
    }
    if (has_changed) {
        return string_copy(
            "This lesson has changed. Your work in its unchanged steps still counts.");
    }
    return string_copy(is_update ? "This lesson has changed. Your work is kept."
                                 : "Welcome back. This is where you left off.");
}

static void resume(struct lesson_session *session, const struct seat *seat)
{
    const struct work *work = &session->kept->work;
    const struct attempt_record *left = resume_attempt(work, &session->lesson);
    int number =
        left != NULL && left->student_number > 0 ? left->student_number : work_student_number(work);
    session->attempt = attempt_begin(&session->lesson, work->attempts[0].seed,
                                     number > 0 ? number : seat->student.number, seat->run_options);
    set_replay(session, left != NULL ? journal_copy(&left->journal) : (struct journal){0}, true);
    for (int i = 0; left != NULL && i < session->lesson.step_count; i++) {
        session->attempt->record.marks[i].answered_at = left->marks[i].answered_at;
    }
}

bool session_open(struct sandbox *sandbox, const char *name, struct report *report)
{
    const struct seat *seat = sandbox->seat;
    struct lesson_session *session = NEW(struct lesson_session, 1);
    if (!lesson_load(&session->lesson, seat->files, name, report)) {
        lesson_free(&session->lesson);
        free(session);
        return false;
    }
    const struct attempt *open = sandbox_attempt(sandbox);
    bool is_update = open != NULL && string_equal(open->lesson->file, session->lesson.file) &&
                     open->lesson->edition != session->lesson.edition;
    sandbox_close(sandbox);
    struct report unread = {0};
    session->kept = work_keeper_load(&sandbox->keeper, seat, &session->lesson, &unread);
    work_sum_up(&session->kept->work, &session->lesson, seat->student.seed);
    session->greeting = greeting_for(session, &unread, is_update);
    report_free(&unread);
    resume(session, seat);
    sandbox->kind = SANDBOX_LESSON;
    sandbox->session = session;
    sandbox->paused = true;
    sandbox_announce(sandbox, SANDBOX_OPENED);
    start_replay(sandbox);
    return true;
}

bool session_open_named(struct sandbox *sandbox, const char *name, struct problem *problem)
{
    struct report report = {0};
    bool opened = session_open(sandbox, name, &report);
    report_first(&report, problem);
    report_free(&report);
    return opened;
}

void session_close(struct sandbox *sandbox)
{
    struct lesson_session *session = sandbox->session;
    if (session == NULL) {
        return;
    }
    if (!sandbox->seat->is_mirror) {
        sandbox_announce(sandbox, SANDBOX_LEAVING);
        keep_progress(sandbox);
    }
    attempt_free(session->attempt);
    journal_free(&session->replay.journal);
    lesson_free(&session->lesson);
    free(session->greeting);
    free(session->hand_in_path);
    free(session);
}

/* A full attempt stays as it is, and a new one takes over at the start of this step. */
static void begin_new_attempt(struct sandbox *sandbox, int step)
{
    struct lesson_session *session = sandbox->session;
    int64_t seed = session->attempt->record.seed;
    int number = session->attempt->record.student_number;
    keep_progress(sandbox);
    attempt_free(session->attempt);
    session->attempt = attempt_begin(&session->lesson, seed, number, sandbox->seat->run_options);
    learn_marks(session);
    set_replay(session, moves_up_to(session, step), false);
    start_replay(sandbox);
}

static void warn_of_earlier_answer(struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox->session->attempt;
    struct mark first = attempt_mark(attempt, attempt->record.step);
    if (!mark_same_answer(&first, attempt_own_mark(attempt))) {
        sandbox_say(sandbox, SANDBOX_WARNING,
                    "You answered this in another window before, and that answer counts.");
    }
}

static bool make_move(struct sandbox *sandbox, const struct action *action, struct problem *problem)
{
    struct attempt *attempt = sandbox->session->attempt;
    bool was_done = attempt_is_done(attempt);
    if (!attempt_apply(attempt, action, problem)) {
        return false;
    }
    if (action_starts_step(action->kind)) {
        begin_step(sandbox);
    } else {
        sandbox_announce(sandbox, SANDBOX_PHASE);
    }
    bool is_answer = action->kind == ACTION_ANSWER || action->kind == ACTION_NUMBER;
    if (is_answer) {
        attempt_own_mark(attempt)->answered_at = sandbox->seat->clock->date();
        run_if_step_asks(sandbox);
    }
    /* A student who comes back for a skipped step may not go to the end again. */
    bool has_just_done_all = attempt_is_done(attempt) && !was_done;
    keep_or_hand_in(sandbox, attempt->record.finished || has_just_done_all);
    if (is_answer) {
        warn_of_earlier_answer(sandbox);
    }
    /* Keeping the work may have brought trials from another window. */
    if (sandbox->bench.experiment == NULL) {
        bench_recall(sandbox);
    }
    return true;
}

bool session_move(struct sandbox *sandbox, const struct action *action, struct problem *problem)
{
    struct lesson_session *session = sandbox->session;
    const struct attempt *attempt = session->attempt;
    bool starts_again = action->kind == ACTION_RETRY || action->kind == ACTION_AGAIN;
    if (starts_again && attempt->record.is_full) {
        begin_new_attempt(sandbox, action->kind == ACTION_RETRY ? attempt->record.step : 0);
        return true;
    }
    /* The step was done in another attempt. The next one has to start where that one ended. */
    if (action->kind == ACTION_NEXT && attempt_phase(attempt) == PHASE_DONE &&
        attempt_own_phase(attempt) != PHASE_DONE) {
        set_replay(session, moves_up_to(session, attempt->record.step + 1), false);
        start_replay(sandbox);
        return true;
    }
    return make_move(sandbox, action, problem);
}

bool session_tick(struct sandbox *sandbox)
{
    struct attempt *attempt = sandbox->session->attempt;
    if (attempt->record.is_full) {
        return false;
    }
    enum phase before = attempt_own_phase(attempt);
    bool was_lost = attempt_is_lost(attempt);
    attempt_tick(attempt);
    enum phase after = attempt_own_phase(attempt);
    if (attempt_is_lost(attempt) && !was_lost) {
        sandbox->paused = true;
        sandbox->job.left = 0;
        sandbox_announce(sandbox, SANDBOX_PHASE);
    }
    if (after != before) {
        sandbox_announce(sandbox, before == PHASE_WATCH && after > PHASE_GOAL ? SANDBOX_WATCHED
                                                                              : SANDBOX_PHASE);
        keep_or_hand_in(sandbox, attempt_is_done(attempt));
    }
    return true;
}
