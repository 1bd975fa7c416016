/* Doing a hand-in's journal again. */
#include "lesson/hand_in.h"

/* A rewind or a restart takes the time of many ticks, so every move counts for some. */
#define TICKS_FOR_A_MOVE 100

bool hand_in_is_too_long(const struct hand_in *hand_in)
{
    double ticks = 0;
    for (int i = 0; i < hand_in->act_count; i++) {
        ticks += hand_in->journal[i].kind == ACT_RUN ? (double)hand_in->journal[i].number
                                                     : TICKS_FOR_A_MOVE;
    }
    return ticks > JOURNAL_TICK_LIMIT;
}

bool hand_in_can_rerun(const struct hand_in *hand_in, const struct lesson *lesson)
{
    return hand_in->model == MODEL_VERSION && hand_in_fits(hand_in, lesson) &&
           !hand_in->is_carried && !hand_in_is_too_long(hand_in);
}

struct study *hand_in_begin(const struct hand_in *hand_in, const struct lesson *lesson,
                            struct run_options run_options)
{
    return study_begin(lesson, (struct student){hand_in->user, hand_in->name, hand_in->seed},
                       run_options);
}

struct study *hand_in_rerun(const struct hand_in *hand_in, const struct lesson *lesson,
                            struct run_options run_options, bool *faithful)
{
    struct study *study = hand_in_begin(hand_in, lesson, run_options);
    *faithful = true;
    for (int i = 0; i < hand_in->act_count; i++) {
        /* A hint that has since been taken out of the lesson is no sign of forgery. */
        *faithful &= study_act(study, hand_in->journal[i], &(struct problem){0}) ||
                     hand_in->journal[i].kind == ACT_HINT;
    }
    return study;
}
