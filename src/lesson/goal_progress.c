#include "lesson/goal_progress.h"

/* The bar is full only when the goal is met. */
#define ALMOST 0.95

/* 1 if the left side has to be high, -1 if low, and 0 if neither. */
static int wanted_way(enum relation relation)
{
    return (relation == RELATION_MORE || relation == RELATION_AT_LEAST) -
           (relation == RELATION_LESS || relation == RELATION_AT_MOST);
}

struct comparison comparison_measured_first(const struct comparison *comparison)
{
    static const enum relation mirrored[] = {
        [RELATION_AT_MOST] = RELATION_AT_LEAST, [RELATION_AT_LEAST] = RELATION_AT_MOST,
        [RELATION_UNEQUAL] = RELATION_UNEQUAL,  [RELATION_LESS] = RELATION_MORE,
        [RELATION_MORE] = RELATION_LESS,        [RELATION_EQUAL] = RELATION_EQUAL};
    if (comparison->sides[0].kind >= TERM_SETTING) {
        return *comparison;
    }
    return (struct comparison){{comparison->sides[1], comparison->sides[0]},
                               mirrored[comparison->relation],
                               comparison->words};
}

bool comparison_must_last(const struct comparison *comparison, struct world *world)
{
    double wanted = 0;
    term_value(&comparison->sides[1], world, &wanted);
    const struct term *term = &comparison->sides[0];
    int way = wanted_way(comparison->relation);
    if (term->kind == TERM_CHANGE) {
        return way <= 0 && term->series.ref.metric->quantity == QUANTITY_COUNT &&
               relation_holds(comparison->relation, 0, wanted);
    }
    return (term->kind == TERM_MIN && way > 0) || (term->kind == TERM_MAX && way < 0);
}

static int ticks_lasted(const struct comparison *comparison, double wanted)
{
    const struct series *window = &comparison->sides[0].series;
    int ticks = 0;
    for (; ticks < window->count; ticks++) {
        double value = series_before(window, ticks);
        value = comparison->sides[0].kind == TERM_CHANGE ? series_before(window, 0) - value : value;
        if (!relation_holds(comparison->relation, value, wanted)) {
            break;
        }
    }
    return ticks;
}

int comparison_ticks_to_hold(const struct comparison *comparison, struct world *world)
{
    const struct series *window = &comparison->sides[0].series;
    double now = 0;
    double wanted = 0;
    term_value(&comparison->sides[0], world, &now);
    term_value(&comparison->sides[1], world, &wanted);
    if (comparison_must_last(comparison, world)) {
        int lasted = ticks_lasted(comparison, wanted);
        return lasted > 0 ? window->room - lasted : 0;
    }
    return relation_holds(comparison->relation, now, wanted) ? window->room - window->count : 0;
}

static double comparison_progress(const struct attempt *attempt, int place)
{
    const struct comparison *comparison = &attempt->goal.comparisons[place];
    struct world *world = attempt->run->world;
    if (comparison_holds(comparison, world)) {
        return 1;
    }
    struct comparison turned = comparison_measured_first(comparison);
    int ticks = comparison_ticks_to_hold(&turned, world);
    if (ticks > 0 || comparison_must_last(&turned, world)) {
        return ticks > 0 ? ALMOST * (1 - (double)ticks / turned.sides[0].series.room) : 0;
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
    double least = phase >= PHASE_GOAL;
    for (int i = 0; phase == PHASE_GOAL && i < attempt->goal.count; i++) {
        least = fmin(least, comparison_progress(attempt, i));
    }
    return least;
}
