/* From a hand-in back to a study. */
#include "base/memory.h"
#include "lesson/hand_in.h"

/* A rewind or a restart takes the time of many ticks, so every move counts for some. */
#define TICKS_FOR_A_MOVE 100

bool hand_in_can_rerun(const struct hand_in *hand_in, const struct lesson *lesson)
{
    double ticks = 0;
    for (int i = 0; i < hand_in->act_count; i++) {
        ticks += hand_in->journal[i].kind == ACT_RUN ? (double)hand_in->journal[i].number
                                                     : TICKS_FOR_A_MOVE;
    }
    return hand_in->model == MODEL_VERSION && hand_in->fingerprint == lesson->fingerprint &&
           ticks <= JOURNAL_TICK_LIMIT;
}

static struct study *begin(const struct hand_in *hand_in, const struct lesson *lesson,
                           struct machine machine)
{
    return study_begin(lesson, (struct student){hand_in->user, hand_in->name, hand_in->seed},
                       machine);
}

struct study *hand_in_rerun(const struct hand_in *hand_in, const struct lesson *lesson,
                            struct machine machine, bool *faithful)
{
    struct study *study = begin(hand_in, lesson, machine);
    *faithful = true;
    for (int i = 0; i < hand_in->act_count; i++) {
        /* A hint that has since been taken out of the lesson is no sign of forgery. */
        *faithful &= study_act(study, hand_in->journal[i], &(struct problem){""}) ||
                     hand_in->journal[i].kind == ACT_HINT;
    }
    return study;
}

static char *copy_if_any(const char *text)
{
    return text != NULL ? string_copy(text) : NULL;
}

struct study *hand_in_resume(const struct hand_in *hand_in, const struct lesson *lesson,
                             struct machine machine)
{
    if (hand_in_can_rerun(hand_in, lesson)) {
        return hand_in_rerun(hand_in, lesson, machine, &(bool){true});
    }
    struct study *study = begin(hand_in, lesson, machine);
    study_jump(study, hand_in->step);
    study->model = hand_in->model;
    study->fingerprint = hand_in->fingerprint;
    study->finished = hand_in->finished;
    for (int i = 0; i < smaller_int(hand_in->mark_count, lesson->step_count); i++) {
        struct mark *mark = &study->marks[i];
        *mark = hand_in->marks[i];
        mark->answer = mark->answer <= lesson->steps[i].choices.count ? mark->answer : 0;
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
