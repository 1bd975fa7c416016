/* Going on from a hand-in, even if the lesson or the model has changed since it was made. */
#include "base/memory.h"
#include "lesson/hand_in.h"

static char *copy_if_any(const char *text)
{
    return text != NULL ? string_copy(text) : NULL;
}

static bool is_in_place(const struct hand_in *hand_in, const struct lesson *lesson, int step)
{
    return step < hand_in->mark_count &&
           (hand_in->fingerprint == lesson->fingerprint ||
            hand_in->marks[step].identity == lesson->steps[step].identity);
}

/* For each step the mark that was earned in it, wherever the step stood then. A new or changed step
 * gets an empty one. The caller frees the list, whose texts are the hand-in's. */
static struct mark *match_marks(const struct hand_in *hand_in, const struct lesson *lesson)
{
    struct mark *marks = NEW(struct mark, lesson->step_count);
    bool is_taken[STEP_LIMIT] = {false};
    for (int step = 0; step < lesson->step_count; step++) {
        is_taken[step] = is_in_place(hand_in, lesson, step);
    }
    for (int step = 0; step < lesson->step_count; step++) {
        int found = is_in_place(hand_in, lesson, step) ? step : -1;
        for (int old = 0; found < 0 && old < hand_in->mark_count; old++) {
            if (!is_taken[old] && hand_in->marks[old].identity == lesson->steps[step].identity) {
                is_taken[old] = true;
                found = old;
            }
        }
        marks[step] = found >= 0 ? hand_in->marks[found] : marks[step];
    }
    return marks;
}

static bool texts_agree(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : string_equal(a, b);
}

static bool marks_agree(const struct mark *a, const struct mark *b)
{
    return a->answer == b->answer && a->watched == b->watched && a->reached == b->reached &&
           a->passed == b->passed && texts_agree(a->sentence, b->sentence) &&
           texts_agree(a->recorded, b->recorded);
}

/* Does the journal up to the first changed step. NULL unless that earns exactly these marks. */
static struct study *earn_again(const struct hand_in *hand_in, const struct lesson *lesson,
                                struct machine machine, const struct mark *marks)
{
    struct study *study = hand_in_begin(hand_in, lesson, machine);
    for (int i = 0; i < hand_in->act_count && is_in_place(hand_in, lesson, study->step); i++) {
        /* A move that is refused stays out of the new journal, which is therefore true. */
        study_act(study, hand_in->journal[i], &(struct problem){""});
    }
    for (int step = 0; step < lesson->step_count; step++) {
        if (!marks_agree(&study->marks[step], &marks[step])) {
            study_free(study);
            return NULL;
        }
    }
    return study;
}

static struct study *carry_over(const struct hand_in *hand_in, const struct lesson *lesson,
                                struct machine machine, const struct mark *marks)
{
    struct study *study = hand_in_begin(hand_in, lesson, machine);
    int first_to_do = 0;
    while (first_to_do < lesson->step_count && marks[first_to_do].passed) {
        first_to_do++;
    }
    study_jump(study, first_to_do);
    study->finished = first_to_do == lesson->step_count;
    study->is_carried = true;
    for (int step = 0; step < lesson->step_count; step++) {
        struct mark *mark = &study->marks[step];
        *mark = marks[step];
        mark->answer = mark->answer <= lesson->steps[step].choices.count ? mark->answer : 0;
        mark->sentence = copy_if_any(mark->sentence);
        mark->recorded = copy_if_any(mark->recorded);
    }
    for (int i = 0; i < hand_in->act_count; i++) {
        struct act act = hand_in->journal[i];
        act.text = copy_if_any(act.text);
        APPEND(study->journal, study->act_count, act);
    }
    return study;
}

struct study *hand_in_resume(const struct hand_in *hand_in, const struct lesson *lesson,
                             struct machine machine)
{
    if (hand_in_can_rerun(hand_in, lesson)) {
        return hand_in_rerun(hand_in, lesson, machine, &(bool){true});
    }
    struct mark *marks = match_marks(hand_in, lesson);
    struct study *study =
        hand_in_is_too_long(hand_in) ? NULL : earn_again(hand_in, lesson, machine, marks);
    study = study != NULL ? study : carry_over(hand_in, lesson, machine, marks);
    free(marks);
    return study;
}
