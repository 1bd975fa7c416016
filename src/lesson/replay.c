#include "lesson/replay.h"

#include "lesson/locks.h"
#include "run/limits.h"

static void replay_tick(struct replay *replay, struct attempt *attempt, const struct move *move)
{
    double effort_left = (double)(move->number - replay->ticks_done) * attempt_tick_effort(attempt);
    /* Animals may die and make later ticks cheaper, so only a stretch far over the limit is refused
     * without running it. */
    replay->is_cut_short = effort_left > 2 * attempt->effort_limit;
    if (replay->is_cut_short) {
        return;
    }
    attempt_tick(attempt);
    if (++replay->ticks_done == move->number) {
        replay->ticks_done = 0;
        replay->next++;
    }
}

static bool is_affordable(const struct attempt *attempt, const struct action *action)
{
    const struct world *world = attempt->run->world;
    struct problem problem;
    return limits_permit(&replay_limits, &world->setup, world->populations, action, &problem) ||
           problem.kind != PROBLEM_OVER_LIMIT;
}

static void replay_move(struct replay *replay, struct attempt *attempt, const struct move *move)
{
    struct action action;
    struct problem problem;
    bool is_allowed = move_to_action(move, &attempt->run->world->setup, &action, &problem) &&
                      attempt_permits(attempt, &action, &problem);
    replay->is_cut_short = is_allowed && !is_affordable(attempt, &action);
    replay->next++;
    if (replay->is_cut_short || (is_allowed && attempt_apply(attempt, &action, &problem))) {
        return;
    }
    /* A hint that has since been taken out of the lesson is no sign of forgery. */
    replay->refusals += move->kind != MOVE_HINT;
    if (move->kind == MOVE_NEXT) {
        attempt_apply(attempt, &(struct action){.kind = ACTION_SKIP}, &problem);
    }
}

bool replay_advance(struct replay *replay, struct attempt *attempt)
{
    if (replay->is_cut_short || replay->next == replay->journal.count) {
        return false;
    }
    const struct move *move = &replay->journal.moves[replay->next];
    bool is_costly = move_is_costly(move);
    if (is_costly && replay->share_limit > 0 &&
        attempt_share_used(attempt) >= replay->share_limit) {
        replay->ticks_done = 0;
        replay->next++;
    } else if (is_costly && attempt->record.is_full) {
        replay->is_cut_short = true;
    } else if (move->kind == MOVE_RUN) {
        replay_tick(replay, attempt, move);
    } else {
        replay_move(replay, attempt, move);
    }
    return true;
}

int64_t replay_left(const struct replay *replay)
{
    int64_t left = -replay->ticks_done;
    for (int i = replay->next; i < replay->journal.count; i++) {
        const struct move *move = &replay->journal.moves[i];
        left += move->kind == MOVE_RUN ? move->number : 1;
    }
    return left;
}

void replay_extend(struct replay *replay, struct journal journal)
{
    int last = replay->journal.count - 1;
    if (last >= 0 && replay->next > last &&
        journal.moves[last].number > replay->journal.moves[last].number) {
        replay->next = last;
        replay->ticks_done = replay->journal.moves[last].number;
    }
    journal_free(&replay->journal);
    replay->journal = journal;
}
