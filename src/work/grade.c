#include "work/grade.h"

#include "base/memory.h"
#include "base/number.h"
#include "lesson/replay.h"
#include "lesson/score_line.h"
#include "work/evidence.h"
#include "work/resume.h"

/* More than a student is allowed, so that they always meet the limit first. */
#define GRADER_EFFORT_LIMIT (2 * ATTEMPT_EFFORT_LIMIT)

/* For all the attempts in one file. */
#define FILE_EFFORT_LIMIT (5 * GRADER_EFFORT_LIMIT)

/* Version 1.0.0 called a lesson finished even with steps skipped, and its hand-ins stay so. */
#define MODEL_THAT_ALLOWED_SKIPS 1

void grade_flag(struct grade *grade, char *reason)
{
    if (grade->verdict != VERDICT_FLAGGED) {
        text_cut(&grade->reasons, 0);
    }
    grade->verdict = VERDICT_FLAGGED;
    text_join(&grade->reasons, " and ", reason);
    free(reason);
}

/* Replaces the claimed marks with the replayed ones, and flags each false claim. This is only for a
 * journal of this very lesson and model. */
static void correct_marks(struct grade *grade, struct attempt_record *record,
                          struct attempt_record *replayed)
{
    for (int i = 0; i < record->outline.count; i++) {
        struct mark claimed = record->marks[i];
        if (claimed.reached && !replayed->marks[i].reached) {
            grade_flag(grade, string_print("step %d claims a goal that its journal does not reach",
                                           i + 1));
        } else if (claimed.trials != NULL && replayed->marks[i].trials == NULL) {
            grade_flag(grade,
                       string_print("step %d claims trials that its journal does not give", i + 1));
        } else if (score_line_mean(claimed.best) > score_line_mean(replayed->marks[i].best) ||
                   (claimed.best != NULL && replayed->marks[i].best == NULL)) {
            grade_flag(grade, string_print("step %d claims a score that its journal does not give",
                                           i + 1));
        } else if (!mark_same_answer(&claimed, &replayed->marks[i])) {
            grade_flag(grade,
                       string_print("step %d claims an answer that is not in its journal", i + 1));
        }
        record->marks[i] = replayed->marks[i];
        record->marks[i].answered_at = claimed.answered_at;
        replayed->marks[i] = claimed;
    }
}

/* One attempt alone, for the functions that take a whole work. */
static struct work only(struct attempt_record *record)
{
    return (struct work){.attempts = record, .count = 1};
}

static void replay_to_end(struct replay *replay, struct attempt *attempt, struct evidence *evidence)
{
    attempt->effort_limit =
        fmin(GRADER_EFFORT_LIMIT, fmax(FILE_EFFORT_LIMIT - evidence->effort, 1));
    while (replay_advance(replay, attempt)) {
        /* Each call is one tick or one move. */
    }
    evidence_add(evidence, attempt);
    evidence->is_too_long |= replay->is_cut_short;
}

static void replay_whole(struct grade *grade, struct attempt_record *record,
                         struct evidence *evidence)
{
    struct attempt *attempt = attempt_begin(evidence->lesson, record->seed, record->student_number,
                                            (struct run_options){0});
    struct replay replay = {.journal = record->journal};
    replay_to_end(&replay, attempt, evidence);
    if (!replay.is_cut_short && attempt_record_replays_exactly(record, evidence->lesson)) {
        correct_marks(grade, record, &attempt->record);
        if (replay.refusals > 0) {
            grade_flag(grade, string_copy("its journal has a move that the lesson does not allow"));
        }
    }
    attempt_free(attempt);
}

/* Where steps have moved, each one's moves are done in its new place. */
static void replay_by_step(struct attempt_record *record, struct evidence *evidence)
{
    const struct lesson *lesson = evidence->lesson;
    struct work alone = only(record);
    struct attempt *attempt =
        attempt_begin(lesson, record->seed, record->student_number, (struct run_options){0});
    struct replay replay = {0};
    attempt_know(attempt, work_marks(&alone, &lesson->outline));
    for (int step = 0; step < lesson->step_count; step++) {
        resume_add_step(&replay.journal, &alone, lesson, step);
        journal_add(&replay.journal, (struct move){.kind = MOVE_NEXT});
    }
    replay_to_end(&replay, attempt, evidence);
    journal_free(&replay.journal);
    attempt_free(attempt);
}

static bool claims_more(struct attempt_record *record, const struct evidence *evidence)
{
    struct work alone = only(record);
    struct marks claimed = work_marks(&alone, &evidence->lesson->outline);
    bool more = evidence_lacks(evidence, &claimed);
    marks_free(&claimed);
    return more;
}

/* An answer needs no world to be checked, only its place in the journal. */
static struct mark answer_in_journal(const struct attempt_record *record, int place)
{
    struct mark mark = {0};
    int step = 0;
    for (int i = 0; i < record->journal.count; i++) {
        const struct move *move = &record->journal.moves[i];
        if (move->kind == MOVE_NUMBER && step == place) {
            mark.answer =
                number_read(move->text, &mark.number, &(struct problem){0}) ? ANSWER_NUMBER : 0;
        } else if (move->kind == MOVE_ANSWER && step == place) {
            mark.answer = move->number <= CHOICE_LIMIT ? (int)move->number : 0;
        }
        if (mark.answer > 0) {
            break;
        }
        step = move_step_after(move, step, record->outline.count);
    }
    return mark;
}

static bool is_in_a_journal(const struct work *work, const struct lesson *lesson, int step,
                            const struct mark *mark)
{
    bool found = false;
    for (int i = 0; !found && i < work->count; i++) {
        const struct attempt_record *record = &work->attempts[i];
        int places[STEP_LIMIT];
        outline_match(&record->outline, &lesson->outline, places);
        if (places[step] >= 0) {
            struct mark given = answer_in_journal(record, places[step]);
            given.answer = step_key_answer(&record->outline.steps[places[step]],
                                           &lesson->outline.steps[step], given.answer);
            found = mark_same_answer(&given, mark);
        }
    }
    return found;
}

static int confirmed_points(const struct work *work, const struct evidence *evidence)
{
    struct marks marks = work_marks(work, &evidence->lesson->outline);
    for (int step = 0; step < marks.count; step++) {
        struct mark *mark = &marks.items[step];
        mark->reached = evidence->reached[step];
        if (!evidence->has_true_trials[step]) {
            free(mark->trials);
            mark->trials = NULL;
        }
        if (!evidence->has_true_best[step]) {
            free(mark->best);
            mark->best = NULL;
        }
        mark->answer = is_in_a_journal(work, evidence->lesson, step, mark) ? mark->answer : 0;
    }
    int points = marks_score(&marks, evidence->lesson);
    marks_free(&marks);
    return points;
}

static const char *reason_unconfirmed(const struct work *work, const struct evidence *evidence)
{
    const struct attempt_record *first = &work->attempts[0];
    if (evidence->is_too_long) {
        return "the journal is too long";
    }
    if (!outline_fits(&first->outline, &evidence->lesson->outline)) {
        return "made with another version of the lesson";
    }
    if (evidence->has_outdated_trials && first->model == MODEL_VERSION) {
        return "its trials were run in another version of the lesson";
    }
    if (evidence->has_outdated_best && first->model == MODEL_VERSION) {
        return "its best round was run in another version of the lesson";
    }
    return first->model != MODEL_VERSION ? "made by another version of the model"
                                         : "begun with another version of the lesson or the model";
}

/* Only the steps that ask the same as they did can be judged by the teacher's copy. */
static bool has_skipped_step(const struct work *work, const struct lesson *lesson)
{
    const struct outline *own = &work->attempts[0].outline;
    struct marks marks = work_marks(work, &lesson->outline);
    int places[STEP_LIMIT];
    outline_match(own, &lesson->outline, places);
    bool has_skipped = false;
    for (int step = 0; step < marks.count; step++) {
        has_skipped |=
            places[step] >= 0 &&
            step_key_same_task(&own->steps[places[step]], &lesson->outline.steps[step]) &&
            mark_phase(&marks.items[step], &lesson->steps[step]) != PHASE_DONE;
    }
    marks_free(&marks);
    return has_skipped;
}

static bool is_finished(const struct grade *grade, const struct lesson *lesson)
{
    return grade->marks.items[grade->marks.count - 1].passed &&
           (grade->work.attempts[0].model == MODEL_THAT_ALLOWED_SKIPS ||
            !has_skipped_step(&grade->work, lesson));
}

static void judge(struct grade *grade, const struct evidence *evidence)
{
    const struct outline *outline = &grade->work.attempts[0].outline;
    const struct lesson *lesson = evidence->lesson;
    if (outline_fits(outline, &lesson->outline)) {
        grade->marks = work_marks(&grade->work, &lesson->outline);
        grade->score = marks_score(&grade->marks, lesson);
        grade->out_of = lesson_points(lesson);
    } else {
        grade->marks = work_marks(&grade->work, outline);
    }
    int confirmed = smaller_int(confirmed_points(&grade->work, evidence), grade->score);
    bool is_confirmed = confirmed == grade->score && grade->out_of == lesson_points(lesson) &&
                        !outline_has_moved(outline, &lesson->outline) &&
                        !evidence->has_outdated_trials && !evidence->has_outdated_best;
    grade->verified = is_confirmed || !evidence->is_too_long ? confirmed : NOT_VERIFIED;
    if (grade->verdict == VERDICT_FLAGGED) {
        return;
    }
    if (grade->work.score > grade->score) {
        grade_flag(grade, string_print("it claims a score of %d", grade->work.score));
    } else if (!is_confirmed) {
        grade->verdict = VERDICT_NOT_RERUN;
        text_add(&grade->reasons, reason_unconfirmed(&grade->work, evidence));
    } else if (!is_finished(grade, lesson)) {
        grade->verdict = VERDICT_UNFINISHED;
    }
}

/* Two different quizzes can share a fingerprint, so the name or the words have to agree too. */
static const char *lesson_name(const struct work *work, const struct lesson *lesson)
{
    bool is_it = lesson != NULL && (lesson_has_name(lesson, work->lesson) ||
                                    outline_equal(&work->attempts[0].outline, &lesson->outline));
    return is_it ? lesson->name : work->lesson;
}

static void check_by_replay(struct grade *grade, const struct lesson *lesson)
{
    struct work *work = &grade->work;
    grade->lesson = lesson_name(work, lesson);
    grade->score = work->score;
    grade->out_of = work->out_of;
    grade->verified = NOT_VERIFIED;
    if (lesson == NULL) {
        grade->marks = work_marks(work, &work->attempts[0].outline);
        grade->verdict = VERDICT_NOT_RERUN;
        text_add(&grade->reasons, "the lesson is unknown (give it with --lesson)");
        return;
    }
    struct evidence evidence = {.lesson = lesson};
    for (int i = 0; i < work->count && evidence.effort < FILE_EFFORT_LIMIT; i++) {
        struct attempt_record *record = &work->attempts[i];
        bool has_moved = outline_has_moved(&record->outline, &lesson->outline);
        bool is_needed = i == 0 || claims_more(record, &evidence);
        if (is_needed && has_moved) {
            replay_by_step(record, &evidence);
        } else if (is_needed) {
            replay_whole(grade, record, &evidence);
        }
    }
    evidence_rerun(&evidence, grade);
    judge(grade, &evidence);
    evidence_free(&evidence);
}

static void add_written_points(struct grade *grade, const struct lesson *lesson)
{
    struct marks marks = work_marks(&grade->work, &lesson->outline);
    for (int step = 0; step < marks.count; step++) {
        int most = lesson->steps[step].write_points;
        const struct assessment *assessment =
            assessments_find(grade->assessments, &grade->work, lesson, &lesson->outline, step);
        enum assessment_state state =
            assessment_state(assessment, marks.items[step].sentence, most);
        grade->score += assessment_points(assessment, most);
        grade->out_of += most;
        grade->unmarked += state == ASSESSMENT_DUE;
        grade->outdated += state == ASSESSMENT_OUTDATED;
        grade->uncounted += most == 0 && assessment != NULL && assessment->points > 0;
    }
    marks_free(&marks);
}

/* What the score would lose if it were out of the fewer points that the lesson now has. */
static double excess_points(const struct grade *grade, const struct lesson *lesson)
{
    int removed = grade->out_of - lesson_points(lesson);
    return removed > 0 ? (double)grade->score * removed / grade->out_of : 0;
}

void grade_mark(struct grade *grade, const struct lesson *lesson)
{
    check_by_replay(grade, lesson);
    const struct outline *own = &grade->work.attempts[0].outline;
    for (int step = 0; step < own->count; step++) {
        const struct assessment *assessment =
            assessments_find(grade->assessments, &grade->work, lesson, own, step);
        grade->assessed[step] = assessment;
        /* Without the lesson, the teacher's marks alone say what an answer is out of. */
        if (lesson == NULL && assessment != NULL) {
            grade->score += assessment_points(assessment, assessment->out_of);
            grade->out_of += assessment->out_of;
        }
    }
    if (lesson != NULL) {
        grade->worth = -excess_points(grade, lesson);
        add_written_points(grade, lesson);
    }
    grade->worth += grade->score;
}

static bool has_same_times(const struct attempt_record *a, const struct attempt_record *b)
{
    bool same = a->outline.count == b->outline.count;
    bool has_times = false;
    for (int i = 0; same && i < a->outline.count; i++) {
        same = a->marks[i].answered_at == b->marks[i].answered_at;
        has_times |= a->marks[i].answered_at != 0;
    }
    return same && has_times;
}

/* A seed comes from its student's user name, which tells the original from the copy. A class that
 * was given one seed can honestly make the same moves, but not in the same milliseconds. */
static bool is_copy(const struct attempt_record *record, const struct attempt_record *other,
                    const char *user, const char *other_user)
{
    bool is_others_seed = record->seed == seed_of_user(other_user);
    return record->journal.count > 0 && record->seed == other->seed &&
           journal_starts_with(&record->journal, &other->journal) &&
           journal_starts_with(&other->journal, &record->journal) &&
           (record->seed != seed_of_user(user) || is_others_seed) &&
           (is_others_seed || has_same_times(record, other));
}

static bool has_copied(const struct grade *grade, const struct grade *other)
{
    const struct work *work = &grade->work;
    const struct work *others = &other->work;
    if (grade->verdict == VERDICT_UNREADABLE || other->verdict == VERDICT_UNREADABLE ||
        is_same_user(work->user, others->user) || !string_equal(grade->lesson, other->lesson)) {
        return false;
    }
    bool found = false;
    for (int i = 0; i < work->count; i++) {
        for (int j = 0; j < others->count; j++) {
            found |= is_copy(&work->attempts[i], &others->attempts[j], work->user, others->user);
        }
    }
    return found;
}

void grades_find_copies(struct grade *grades, int count)
{
    for (struct grade *grade = grades; grade < grades + count; grade++) {
        for (const struct grade *other = grades; other < grades + count; other++) {
            if (has_copied(grade, other)) {
                grade_flag(grade, string_print("a copy of %s", other->path));
                break;
            }
        }
    }
}

const struct grade *grades_best(const struct grade *grades, int count, const char *user,
                                const char *lesson)
{
    const struct grade *best = NULL;
    for (const struct grade *grade = grades; grade < grades + count; grade++) {
        bool is_theirs = grade->verdict != VERDICT_UNREADABLE &&
                         string_equal(grade->lesson, lesson) &&
                         is_same_user(grade->work.user, user);
        if (is_theirs && (best == NULL || grade->worth > best->worth ||
                          (grade->worth == best->worth && grade->verdict < best->verdict))) {
            best = grade;
        }
    }
    return best;
}

bool grade_counts(const struct grade *grade, const struct grade *grades, int count)
{
    return grade->verdict != VERDICT_UNREADABLE &&
           grades_best(grades, count, grade->work.user, grade->lesson) == grade;
}

char *grade_status(const struct grade *grade)
{
    static const char *const words[] = {"ok", "unfinished", "not re-run", "flagged", "unreadable"};
    struct text status = {0};
    text_print(&status, "%s%s%s", words[grade->verdict], grade->reasons.length > 0 ? ": " : "",
               text_string(&grade->reasons));
    if (grade->unmarked > 0) {
        text_print(&status, ", %d to mark", grade->unmarked);
    }
    if (grade->outdated > 0) {
        text_print(&status, ", %d to mark again", grade->outdated);
    }
    return text_take(&status);
}

int grade_hints(const struct grade *grade)
{
    int hints = 0;
    for (int i = 0; i < grade->marks.count; i++) {
        hints += grade->marks.items[i].hints;
    }
    return hints;
}

void grade_free(struct grade *grade)
{
    work_free(&grade->work);
    marks_free(&grade->marks);
    text_free(&grade->reasons);
    free(grade->path);
}
