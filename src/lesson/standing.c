/* Where a student stands in a study. Nothing here changes it. */
#include "lesson/study.h"

/* The bar is full only when the goal is met. */
#define ALMOST 0.95

const struct step *study_step(const struct study *study)
{
    return &study->lesson->steps[study->step];
}

enum phase study_phase(const struct study *study)
{
    const struct step *step = study_step(study);
    const struct mark *mark = &study->marks[study->step];
    if (study->finished) {
        return PHASE_DONE;
    }
    if (step->choices.count > 0 && mark->answer == 0) {
        return PHASE_ANSWER;
    }
    if (step->wait > 0 && !mark->watched) {
        return PHASE_WATCH;
    }
    if (step->goal[0] != '\0' && !mark->reached) {
        return PHASE_GOAL;
    }
    return step->write[0] != '\0' && mark->sentence == NULL ? PHASE_WRITE : PHASE_DONE;
}

bool study_unlocks(const struct study *study, const struct target *target)
{
    const struct lines *controls = &study_step(study)->controls;
    for (int i = 0; i < controls->count; i++) {
        struct target control;
        if (target_find(&study->run->world->setup, controls->items[i], &control,
                        &(struct problem){0}) &&
            target_covers(&control, target)) {
            return true;
        }
    }
    return false;
}

bool study_allows(const struct study *study, const char *verb)
{
    const struct lines *controls = &study_step(study)->controls;
    for (int i = 0; i < controls->count; i++) {
        if (string_equal(controls->items[i], verb)) {
            return true;
        }
    }
    return false;
}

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

static double comparison_progress(const struct study *study, int place)
{
    const struct comparison *comparison = &study->goal.comparisons[place];
    struct world *world = study->run->world;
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
    double whole_way = wanted - study->goal_starts[place];
    return whole_way * wanted_way(comparison->relation) > 0
               ? fmin(fmax((now - study->goal_starts[place]) / whole_way, 0), ALMOST)
               : 0;
}

double study_progress(const struct study *study)
{
    enum phase phase = study_phase(study);
    if (phase == PHASE_WATCH) {
        return (double)study->watched_ticks / study_step(study)->wait;
    }
    double total = 0;
    for (int i = 0; phase == PHASE_GOAL && i < study->goal.count; i++) {
        total += comparison_progress(study, i) / study->goal.count;
    }
    return phase > PHASE_GOAL ? 1 : total;
}

/* In a step with both, the question is a prediction and the goal earns the points. */
int mark_score(const struct step *step, const struct mark *mark)
{
    bool earned =
        step->goal[0] != '\0' ? mark->reached : step->answer > 0 && mark->answer == step->answer;
    return earned ? step->points : 0;
}
