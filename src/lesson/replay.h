/* Doing a journal's moves in an attempt, a little at a time. */
#pragma once

#include "lesson/attempt.h"

/* Start it as {.journal = ...}. It does not free the journal. */
struct replay {
    struct journal journal;
    int next;           /* the move that is under way */
    int64_t ticks_done; /* of that move */

    /* Once this share of the attempt is used, ticks and changes are left out; 0 for no such share.
     */
    double share_limit;

    int refusals;      /* moves that the lesson does not allow */
    bool is_cut_short; /* it was too long, or asked for too costly a world */
};

/* One tick, or one other move. False if there was none left to do. A `next` from a step that is not
 * done counts as a refusal and skips the step, so that later moves still fall in their own steps.
 */
bool replay_advance(struct replay *replay, struct attempt *attempt);

/* The ticks and other moves that are still to do. */
int64_t replay_left(const struct replay *replay);

/* Frees the journal, and takes ownership of one that is what it has become by going on. */
void replay_extend(struct replay *replay, struct journal journal);
