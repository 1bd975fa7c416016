#include "lesson/grade.h"

#include <stdlib.h>

#define ROUND_TICKS 5

static void flag(struct grade *grade, char *reason)
{
    bool has_flag = string_starts_with(grade->status, "flagged");
    char *status = has_flag ? string_print("%s and %s", grade->status, reason)
                            : string_print("flagged: %s", reason);
    free(grade->status);
    free(reason);
    grade->status = status;
}

static void take_marks(struct grade *grade, struct study *study)
{
    struct hand_in *hand_in = &grade->hand_in;
    const struct lesson *lesson = study->lesson;
    hand_in->score = 0;
    hand_in->out_of = 0;
    for (int i = 0; i < lesson->step_count; i++) {
        hand_in->score += mark_score(&lesson->steps[i], &study->marks[i]);
        hand_in->out_of += lesson->steps[i].points;
        if (i >= hand_in->mark_count) {
            continue;
        }
        struct mark claimed = hand_in->marks[i];
        if (claimed.reached && !study->marks[i].reached) {
            flag(grade,
                 string_print("step %d claims a goal that its journal does not reach", i + 1));
        } else if (claimed.answer != study->marks[i].answer) {
            flag(grade, string_print("step %d claims an answer that is not in its journal", i + 1));
        }
        hand_in->marks[i] = study->marks[i];
        study->marks[i] = claimed;
    }
}

static const char *reason_not_rerun(const struct hand_in *hand_in, const struct lesson *lesson)
{
    if (lesson == NULL) {
        return "the lesson is unknown (give it with --lesson)";
    }
    if (hand_in->model != MODEL_VERSION) {
        return "made by another version of the model";
    }
    if (!hand_in_fits(hand_in, lesson)) {
        return "made with another version of the lesson";
    }
    return hand_in_is_too_long(hand_in) ? "the journal is too long"
                                        : "begun with another version of the lesson or the model";
}

/* A watch can stop the world by itself, and does so at the same tick for everybody. The waits of an
 * earlier version of the lesson are unknown, so round numbers do not count either. */
static int count_own_pauses(const struct hand_in *hand_in, const struct lesson *lesson)
{
    int pauses = 0;
    for (int i = 0; i < hand_in->act_count; i++) {
        bool is_own =
            hand_in->journal[i].kind == ACT_RUN && hand_in->journal[i].number % ROUND_TICKS != 0;
        for (int step = 0; lesson != NULL && step < lesson->step_count; step++) {
            is_own &= hand_in->journal[i].number != lesson->steps[step].wait;
        }
        pauses += is_own;
    }
    return pauses;
}

void grade_mark(struct grade *grade, const struct lesson *lesson)
{
    struct hand_in *hand_in = &grade->hand_in;
    grade->own_pauses = count_own_pauses(hand_in, lesson);
    if (lesson == NULL || !hand_in_can_rerun(hand_in, lesson)) {
        grade->status = string_print("not re-run: %s", reason_not_rerun(hand_in, lesson));
        return;
    }
    bool faithful = true;
    int claimed_score = hand_in->score;
    struct study *study = hand_in_rerun(hand_in, lesson, (struct run_options){0}, &faithful);
    bool all_passed = study->marks[lesson->step_count - 1].passed;
    grade->status = string_copy(all_passed ? "ok" : "unfinished");
    take_marks(grade, study);
    if (!faithful) {
        flag(grade, string_copy("its journal has a move that the lesson does not allow"));
    }
    if (claimed_score > hand_in->score && !string_starts_with(grade->status, "flagged")) {
        flag(grade, string_print("it claims a score of %d", claimed_score));
    }
    study_free(study);
}

/* Two students can make the same choices, but hardly at the very same ticks. A journal in which
 * they chose no ticks proves nothing, and gives 0. */
static uint64_t journal_print(const struct grade *grade)
{
    const struct hand_in *hand_in = &grade->hand_in;
    uint64_t print = hash_text(hand_in->lesson);
    for (int i = 0; i < hand_in->act_count; i++) {
        const struct act *act = &hand_in->journal[i];
        print = hash_mix(hash_mix(print, act->kind), (uint64_t)act->number);
    }
    return grade->own_pauses >= 2 || (grade->own_pauses == 1 && hand_in->score > 0) ? print : 0;
}

static bool has_own_seed(const struct hand_in *hand_in)
{
    return hand_in->seed == seed_of_user(hand_in->user);
}

static bool is_same_student(const struct hand_in *a, const struct hand_in *b)
{
    return string_equal(a->user, b->user) && string_equal(a->name, b->name);
}

void grades_find_copies(struct grade *grades, int count)
{
    for (struct grade *grade = grades; grade < grades + count; grade++) {
        uint64_t print = grade->readable ? journal_print(grade) : 0;
        for (const struct grade *other = grades; print != 0 && other < grades + count; other++) {
            if (!other->readable || is_same_student(&other->hand_in, &grade->hand_in) ||
                other->hand_in.act_count != grade->hand_in.act_count ||
                journal_print(other) != print) {
                continue;
            }
            /* The seed comes from the user name, so it tells the original from the copy. */
            if (!has_own_seed(&grade->hand_in) || has_own_seed(&other->hand_in)) {
                flag(grade, string_print("a copy of %s", other->path));
                break;
            }
        }
    }
}

int grade_hints(const struct grade *grade)
{
    int hints = 0;
    for (int i = 0; i < grade->hand_in.mark_count; i++) {
        hints += grade->hand_in.marks[i].hints;
    }
    return hints;
}

void grade_free(struct grade *grade)
{
    hand_in_free(&grade->hand_in);
    free(grade->path);
    free(grade->status);
}
