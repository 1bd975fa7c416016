#include "lesson/journal.h"

#include <string.h>

#include "base/memory.h"

#define BYTES_IN_A_LINE 12 /* apart from its text */

const char *const move_names[] = {"run",   "do",    "also",       "answer", "hint",  "number",
                                  "write", "draft", "hypothesis", "trials", "score", "next",
                                  "skip",  "back",  "retry",      "reseed", "again", NULL};

/* The moves from MOVE_ANSWER on are in the same order as their actions. */
_Static_assert(MOVE_AGAIN - MOVE_ANSWER == ACTION_AGAIN - ACTION_ANSWER, "each move is an action");

static enum action_kind action_of(enum move_kind kind)
{
    return (enum action_kind)(ACTION_ANSWER + ((int)kind - MOVE_ANSWER));
}

bool move_has_text(enum move_kind kind)
{
    return kind == MOVE_DO || kind == MOVE_ALSO || (kind >= MOVE_NUMBER && kind <= MOVE_SCORE);
}

bool move_is_costly(const struct move *move)
{
    return move->kind == MOVE_RUN || move->kind == MOVE_DO || move->kind == MOVE_ALSO ||
           action_goes_back(action_of(move->kind));
}

struct move move_of_action(const struct action *action, const struct setup *setup)
{
    if (action_changes_run(action->kind)) {
        return (struct move){action->joins ? MOVE_ALSO : MOVE_DO,
                             .text = action_spell(setup, action)};
    }
    enum move_kind kind = (enum move_kind)(MOVE_ANSWER + ((int)action->kind - ACTION_ANSWER));
    return (struct move){kind, kind == MOVE_ANSWER ? action->number : 0,
                         move_has_text(kind) ? string_copy(action->text) : NULL};
}

bool move_to_action(const struct move *move, const struct setup *setup, struct action *action,
                    struct problem *problem)
{
    if (move->kind == MOVE_DO || move->kind == MOVE_ALSO) {
        bool good = action_read(setup, move->text, action, problem);
        action->joins = move->kind == MOVE_ALSO;
        return good;
    }
    *action = (struct action){action_of(move->kind), move->number, .text = move->text};
    return true;
}

bool move_changes_step(const struct move *move)
{
    return move->kind == MOVE_NEXT || move->kind == MOVE_SKIP || move->kind == MOVE_BACK ||
           move->kind == MOVE_AGAIN;
}

int move_step_after(const struct move *move, int step, int step_count)
{
    if (move->kind == MOVE_NEXT || move->kind == MOVE_SKIP) {
        return smaller_int(step + 1, step_count);
    }
    if (move->kind == MOVE_BACK) {
        return larger_int(step - 1, 0);
    }
    return move->kind == MOVE_AGAIN ? 0 : step;
}

void journal_add(struct journal *journal, struct move move)
{
    if (move.kind == MOVE_RUN && journal->count > 0 &&
        journal->moves[journal->count - 1].kind == MOVE_RUN) {
        journal->moves[journal->count - 1].number += move.number;
        return;
    }
    journal->bytes += BYTES_IN_A_LINE + (move.text != NULL ? strlen(move.text) : 0);
    move.text = move.text != NULL ? string_copy(move.text) : NULL;
    APPEND(journal->moves, journal->count, move);
}

struct journal journal_copy(const struct journal *journal)
{
    struct journal copy = {0};
    for (int i = 0; i < journal->count; i++) {
        journal_add(&copy, journal->moves[i]);
    }
    return copy;
}

void journal_free(struct journal *journal)
{
    for (int i = 0; i < journal->count; i++) {
        free(journal->moves[i].text);
    }
    free(journal->moves);
    *journal = (struct journal){0};
}

bool journal_starts_with(const struct journal *whole, const struct journal *start)
{
    bool agrees = start->count <= whole->count;
    for (int i = 0; agrees && i < start->count; i++) {
        const struct move *a = &start->moves[i];
        const struct move *b = &whole->moves[i];
        bool may_run_on = a->kind == MOVE_RUN && i == start->count - 1;
        agrees = a->kind == b->kind &&
                 (may_run_on ? a->number <= b->number : a->number == b->number) &&
                 (a->text == NULL || string_equal(a->text, b->text));
    }
    return agrees;
}
