#include "lesson/goal_progress.h"
#include "formula/value.h"

/* The bar is full only when the goal is met. */
#define ALMOST 0.95

/* 1 if the left side has to be high, -1 if low, and 0 if neither. */
static int wanted_way(enum word relation)
{
    return (relation == WORD_MORE || relation == WORD_AT_LEAST) -
           (relation == WORD_LESS || relation == WORD_AT_MOST);
}

struct comparison comparison_measured_first(const struct comparison *comparison)
{
    static const enum word mirrored[] = {
        [WORD_AT_MOST] = WORD_AT_LEAST, [WORD_AT_LEAST] = WORD_AT_MOST,
        [WORD_UNEQUAL] = WORD_UNEQUAL,  [WORD_LESS] = WORD_MORE,
        [WORD_MORE] = WORD_LESS,        [WORD_EQUAL] = WORD_EQUAL};
    if (comparison->sides[0]->kind >= TERM_SETTING) {
        return *comparison;
    }
    return (struct comparison){comparison->whole,
                               {comparison->sides[1], comparison->sides[0]},
                               mirrored[comparison->relation],
                               comparison->words};
}

bool comparison_must_last(const struct comparison *comparison, struct world *world)
{
    double wanted = 0;
    term_value(comparison->sides[1], world, &wanted);
    const struct term *term = comparison->sides[0];
    int way = wanted_way(comparison->relation);
    if (term->kind == TERM_CHANGE) {
        return way <= 0 && term->series.ref.metric->quantity == QUANTITY_COUNT &&
               comparison_is_true(comparison->relation, 0, wanted);
    }
    return (term->kind == TERM_MIN && way > 0) || (term->kind == TERM_MAX && way < 0);
}

static int ticks_lasted(const struct comparison *comparison, double wanted)
{
    const struct series *window = &comparison->sides[0]->series;
    int ticks = 0;
    for (; ticks < window->count; ticks++) {
        double value = series_before(window, ticks);
        value =
            comparison->sides[0]->kind == TERM_CHANGE ? series_before(window, 0) - value : value;
        if (!comparison_is_true(comparison->relation, value, wanted)) {
            break;
        }
    }
    return ticks;
}

int comparison_ticks_to_hold(const struct comparison *comparison, struct world *world)
{
    const struct series *window = &comparison->sides[0]->series;
    double now = 0;
    double wanted = 0;
    term_value(comparison->sides[0], world, &now);
    term_value(comparison->sides[1], world, &wanted);
    if (comparison_must_last(comparison, world)) {
        int lasted = ticks_lasted(comparison, wanted);
        return lasted > 0 ? window->room - lasted : 0;
    }
    return comparison_is_true(comparison->relation, now, wanted) ? window->room - window->count : 0;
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
        return ticks > 0 ? ALMOST * (1 - (double)ticks / turned.sides[0]->series.room) : 0;
    }
    double now = 0;
    double wanted = 0;
    term_value(comparison->sides[0], world, &now);
    term_value(comparison->sides[1], world, &wanted);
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
