#include "lesson/goal_progress.h"

/* The bar is full only when the goal is met. */
#define ALMOST 0.95

/* 1 if the left side has to be high, -1 if low, and 0 if neither. */
static int wanted_way(enum relation relation)
{
    return (relation == RELATION_MORE || relation == RELATION_AT_LEAST) -
           (relation == RELATION_LESS || relation == RELATION_AT_MOST);
}

bool comparison_is_on_course(const struct comparison *comparison, struct world *world)
{
    double now = 0;
    double wanted = 0;
    bool is_full = term_value(&comparison->sides[0], world, &now);
    term_value(&comparison->sides[1], world, &wanted);
    int way = wanted_way(comparison->relation);
    return !is_full && way != 0 && (now - wanted) * way >= 0;
}

static double comparison_progress(const struct attempt *attempt, int place)
{
    const struct comparison *comparison = &attempt->goal.comparisons[place];
    struct world *world = attempt->run->world;
    if (comparison_holds(comparison, world)) {
        return 1;
    }
    if (comparison_is_on_course(comparison, world)) {
        const struct series *window = &comparison->sides[0].series;
        return ALMOST * window->count / window->room;
    }
    double now = 0;
    double wanted = 0;
    term_value(&comparison->sides[0], world, &now);
    term_value(&comparison->sides[1], world, &wanted);
    double whole_way = wanted - attempt->goal_starts[place];
    return whole_way * wanted_way(comparison->relation) > 0
               ? fmin(fmax((now - attempt->goal_starts[place]) / whole_way, 0), ALMOST)
               : 0;
}

double attempt_progress(const struct attempt *attempt)
{
    enum phase phase = attempt_phase(attempt);
    if (phase == PHASE_WATCH) {
        return (double)attempt->watched_ticks / attempt_step(attempt)->wait;
    }
    double total = 0;
    for (int i = 0; phase == PHASE_GOAL && i < attempt->goal.count; i++) {
        total += comparison_progress(attempt, i) / attempt->goal.count;
    }
    return phase > PHASE_GOAL ? 1 : total;
}
