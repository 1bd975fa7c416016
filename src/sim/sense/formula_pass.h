/* Working out own rules for several animals at once. This is a part of vector_pass.h, and shares
 * its shortlist. Read own/plain_evaluator.c first: this gives the same bits. */
#pragma once

#include "sim/own/rulebook.h"
#include "sim/sense/formula_words.h"
#include "sim/sense/nearest.h"

static void evaluate_in_lanes(struct lane_evaluator *lanes, int place, struct lane_values *values);

static void operate_lane_by_lane(const struct lane_evaluator *lanes,
                                 const struct lane_operation *work)
{
    struct evaluator plain = {lanes->formula, setup_is_flat(&lanes->group->world->setup), true,
                              NULL};
    for (ptrdiff_t i = 0; i < work->count; i++) {
        put_vectors(&work->result, i, vectors_of(vector_zero()));
        for (int lane = 0; lane < LANES; lane++) {
            if (!lanes_that_count(lanes, work->result.step, i)[lane]) {
                continue;
            }
            struct value operands[OPERAND_LIMIT] = {0};
            for (int k = 0; k < work->node->operand_count; k++) {
                operands[k] = value_in_lane(&work->operands[k], i, lane);
            }
            put_in_lane(&work->result, i, lane, operate(&plain, work->node, operands));
        }
    }
}

/* `steer` of sim/rule.h. */
static void steer_in_lanes(const struct lane_evaluator *lanes, const struct lane_operation *work)
{
    const struct world *world = lanes->group->world;
    float max_force =
        world->setup.species[herd_species(&world->herd, lanes->viewpoint.slot)].max_force;
    floats max_speed = lanes_of(animal_max_speed(world, lanes->viewpoint.slot));
    for (int lane = 0; world->herd.now[trait_column(TRAIT_MAX_SPEED)] != NULL && lane < LANES;
         lane++) {
        max_speed[lane] = lanes->mine[lane] ? animal_max_speed(world, lanes->group->slot[lane]) : 0;
    }
    struct vectors velocity = group_column(lanes->group, COLUMN_VELOCITY);
    for (ptrdiff_t i = 0; i < work->count; i++) {
        struct vectors wish = vectors_at(&work->operands[0], i);
        struct vectors desired = vectors_scale(vectors_unit(wish), max_speed);
        struct vectors change = {desired.x - velocity.x, desired.y - velocity.y,
                                 desired.z - velocity.z};
        put_vectors(&work->result, i,
                    vectors_scale(vectors_clip(change, lanes_of(max_force)),
                                  lanes_truth(vectors_dot(wish, wish) > TINY)));
    }
}

static void find_terms(struct lane_evaluator *lanes, const struct node *sum, struct terms *terms)
{
    terms->neighbors = &lanes->selection;
    terms->counts = lanes->selection.counts;
    terms->values = (struct lane_values){0};
    if (sum->filter != NO_NODE) {
        struct lane_values passes;
        evaluate_in_lanes(lanes, sum->filter, &passes);
        mask *counts = (mask *)new_values(lanes, TYPE_TRUTH, 1).parts[0];
        for (int i = 0; i < lanes->selection.count; i++) {
            counts[i] = terms->counts[i] & (part_at(&passes, 0, i) > 0);
        }
        terms->counts = counts;
    }
    if (sum->operand_count > 0) {
        evaluate_in_lanes(lanes, sum->operands[0], &terms->values);
    }
}

/* With more neighbors than the shortlist holds, each look at them is a search of its own. */
static void look_in_batches(struct lane_evaluator *lanes, const struct node *node,
                            struct lane_sum *sum, bool adds)
{
    floats *unused = lanes->unused;
    shortlist_begin(lanes->list, lanes->group, lanes->outlook.limit);
    while (shortlist_next(lanes->list, lanes->group)) {
        select_neighbors(&lanes->selection, lanes->list, lanes->group, lanes->outlook);
        struct terms terms;
        find_terms(lanes, node, &terms);
        if (adds) {
            add_lane_terms(sum, &terms);
        } else {
            survey_terms(sum, &terms, &lanes->group->world->herd);
        }
        lanes->unused = unused;
    }
}

static void sum_in_lanes(struct lane_evaluator *lanes, const struct node *node,
                         struct lane_values *result)
{
    *result = new_values(lanes, node->type, 0);
    struct lane_sum sum;
    lane_sum_begin(&sum, node);
    bool adds = sum.word == WORD_SUM || sum.word == WORD_MEAN;
    floats *unused = lanes->unused;
    if (lanes->is_selected) {
        struct terms terms;
        find_terms(lanes, node, &terms);
        survey_terms(&sum, &terms, &lanes->group->world->herd);
        if (adds) {
            add_lane_terms(&sum, &terms);
        }
    } else {
        look_in_batches(lanes, node, &sum, false);
        if (adds) {
            look_in_batches(lanes, node, &sum, true);
        }
    }
    lanes->unused = unused;
    lane_sum_finish(&sum, result);
}

LANE_FUNCTION void apply_in_lanes(struct lane_evaluator *lanes, const struct node *node,
                                  struct lane_values *values)
{
    struct lane_operation work;
    work.node = node;
    ptrdiff_t step = 0;
    for (int i = 0; i < node->operand_count; i++) {
        evaluate_in_lanes(lanes, node->operands[i], &work.operands[i]);
        step |= work.operands[i].step > 0;
    }
    if (node->phrase.word == WORD_AXIS) {
        floats *part = work.operands[0].parts[node->detail];
        *values = (struct lane_values){{part, part, part}, work.operands[0].step};
        return;
    }
    work.result = new_values(lanes, node->type, step);
    work.count = length_of_values(lanes, step);
    if (node->phrase.word == WORD_STEER) {
        steer_in_lanes(lanes, &work);
    } else if (node_is_slow(lanes->formula, node)) {
        operate_lane_by_lane(lanes, &work);
    } else {
        operate_in_lanes(&work);
    }
    *values = work.result;
}

/* The values are written in their place, since copying them back up the tree showed in the
 * profile. */
static void evaluate_in_lanes(struct lane_evaluator *lanes, int place, struct lane_values *values)
{
    const struct node *node = &lanes->formula->nodes[place];
    if (word_is_sum(node->phrase.word)) {
        sum_in_lanes(lanes, node, values);
    } else if (node->operand_count == 0) {
        *values = word_in_lanes(lanes, node);
    } else {
        apply_in_lanes(lanes, node, values);
    }
}

/* The values last until the next call. */
LANE_FUNCTION struct lane_values formula_in_lanes(struct lane_evaluator *lanes,
                                                  const struct formula *formula)
{
    struct lane_values values;
    lanes->formula = formula;
    lanes->unused = lanes->group->worker->answer_space.scratch;
    evaluate_in_lanes(lanes, formula->count - 1, &values);
    return values;
}

LANE_FUNCTION void answer_in_lanes(struct lane_evaluator *lanes, const struct formula *formula,
                                   struct answers *answers, int part)
{
    if (formula->count == 0) {
        return;
    }
    struct lane_values values = formula_in_lanes(lanes, formula);
    int place = lanes->group->first_lane;
    for (int axis = 0; axis < type_width(formula_root(formula)->type); axis++) {
        float *stored = &answers->parts[part + axis][place];
        lanes_store(stored, lanes_choose(lanes->mine, values.parts[axis][0], lanes_load(stored)));
    }
}

static void find_nearest_in_lanes(struct lane_evaluator *lanes, enum subject subject, floats limit)
{
    bool is_animal = subject == SUBJECT_PREDATOR || subject == SUBJECT_PREY;
    ints found = {0};
    if (is_animal && lanes_any(limit > 0)) {
        struct group group = *lanes->group;
        group.limit[SENSE_PREDATOR] = group.limit[SENSE_PREY] = limit;
        found = subject == SUBJECT_PREY ? find_prey(&group) : find_predators(&group);
    }
    for (int lane = 0; lane < LANES; lane++) {
        struct viewpoint viewpoint = viewpoint_in_lane(lanes, lane);
        if (lanes->mine[lane]) {
            lanes->nearest_things[subject][lane] =
                is_animal ? viewpoint_see(&viewpoint, found[lane] - 1)
                          : viewpoint_find_nearest(&viewpoint, subject);
        }
    }
}

/* Rules often look alike, and then one selection serves several. */
static void look_around(struct lane_evaluator *lanes)
{
    const struct group *group = lanes->group;
    const struct own_rule *own = lanes->viewpoint.own;
    float radius = lanes->viewpoint.settings[OWN_RADIUS].number;
    floats limit = lanes_keep(lanes->mine, lanes_of(radius * radius));
    for (enum subject subject = SUBJECT_PREDATOR; subject < SUBJECT_COUNT; subject++) {
        if (own_rule_looks_for(own, subject)) {
            find_nearest_in_lanes(lanes, subject, limit);
        }
    }
    if (own->sees == 0 && radius > 0) {
        limit = lanes_choose(lanes->mine & (group->nearest_wanted > 0), group->kin_limit, limit);
    }
    struct outlook outlook = {
        limit, own_rule_sees(own, herd_species(&group->world->herd, lanes->viewpoint.slot))};
    bool is_same = lanes->is_selected && outlook.species == lanes->outlook.species &&
                   !lanes_any(limit != lanes->outlook.limit);
    if (own->has_sums && !is_same) {
        lanes->outlook = outlook;
        shortlist_cover(lanes->list, group, limit);
        lanes->is_selected = shortlist_holds_all(lanes->list, limit);
        select_neighbors(&lanes->selection, lanes->list, group, outlook);
    }
}

static void answer_rule(struct lane_evaluator *lanes, struct answers *answers)
{
    const struct own_rule *own = lanes->viewpoint.own;
    look_around(lanes);
    for (int i = 0; i < own->let_count; i++) {
        struct lane_values values = formula_in_lanes(lanes, &own->lets[i].formula);
        for (int axis = 0; axis < AXES; axis++) {
            lanes->lets[i][axis] = values.parts[axis][0];
        }
    }
    answer_in_lanes(lanes, &own->when, answers, ANSWER_WHEN);
    answer_in_lanes(lanes, &own->claims, answers, ANSWER_CLAIMS);
    answer_in_lanes(lanes, &own->force, answers, ANSWER_FORCE);
    for (int i = 0; i < own->memory_count; i++) {
        answer_in_lanes(lanes, &own->memories[i].next, answers,
                        ANSWER_MEMORY + own->memories[i].first);
    }
}

/* The lanes that need the plain loop are left to the plain evaluator. */
static void answer_own_rules(const struct group *group, struct shortlist *list)
{
    const struct world *world = group->world;
    struct answer_space *space = &group->worker->answer_space;
    struct lane_evaluator lanes;
    lanes.group = group;
    lanes.list = list;
    lanes.is_selected = false;
    lanes_store(&space->is_left_out[group->first_lane], (floats)group->needs_plain_loop);
    mask waiting = (group->slot < group->slots.end) & ~group->needs_plain_loop;
    for (int lane = 0; lanes_any(waiting); lane++) {
        if (!waiting[lane]) {
            continue;
        }
        const struct plan *plan = &world->plans[group->species[lane]];
        lanes.mine = waiting & (group->species == group->species[lane]);
        waiting &= ~lanes.mine;
        for (int step = 0; step < plan->step_count; step++) {
            int own = plan->steps[step].rule - world->setup.rulebook->first_own;
            if (own >= 0) {
                lanes.viewpoint =
                    viewpoint_at(world, group->worker, group->slot[lane], plan->steps[step].rule);
                answer_rule(&lanes, &space->rules[own]);
            }
        }
    }
}
