/* Every move of one attempt, in order. A change to the run is kept as it is spelled, because it
 * means something only in the world of its step. */
#pragma once

#include "run/action.h"

enum move_kind {
    MOVE_RUN,
    MOVE_DO,
    MOVE_ALSO, /* a change that the same key made as the one before */
    MOVE_ANSWER,
    MOVE_HINT,
    MOVE_NUMBER,
    MOVE_WRITE,
    MOVE_DRAFT,
    MOVE_HYPOTHESIS,
    MOVE_TRIALS,
    MOVE_SCORE,
    MOVE_NEXT,
    MOVE_SKIP,
    MOVE_BACK,
    MOVE_RETRY,
    MOVE_RESEED,
    MOVE_AGAIN
};

/* Their keys in a hand-in. Ends with NULL. */
extern const char *const move_names[];

struct move {
    enum move_kind kind;
    int64_t number; /* ticks for MOVE_RUN, the choice for MOVE_ANSWER, and otherwise 0 */
    char *text;     /* a change, a number, a sentence, trials or a score, and otherwise NULL */
};

/* Start it as {0}. */
struct journal {
    struct move *moves;
    int count;
    size_t bytes; /* about what it takes in a file */
};

/* The caller frees the move's text. */
struct move move_of_action(const struct action *action, const struct setup *setup);

/* For any move but MOVE_RUN. The action borrows the move's text. */
bool move_to_action(const struct move *move, const struct setup *setup, struct action *action,
                    struct problem *problem);

bool move_has_text(enum move_kind kind);

static inline bool move_is_answer(const struct move *move)
{
    return move->kind == MOVE_ANSWER || move->kind == MOVE_NUMBER;
}

/* Whether it runs or changes the world, and so takes time to do again. */
bool move_is_costly(const struct move *move);

/* Whether it leaves the step. */
bool move_changes_step(const struct move *move);

/* The step that it leads to, where `step_count` stands for the end of the lesson. */
int move_step_after(const struct move *move, int step, int step_count);

/* Copies the move. Ticks that follow ticks are added to them. */
void journal_add(struct journal *journal, struct move move);
struct journal journal_copy(const struct journal *journal);
void journal_free(struct journal *journal);

/* Whether `whole` is `start`, or what `start` became by going on. */
bool journal_starts_with(const struct journal *whole, const struct journal *start);
