#include "sim/own/plain_evaluator.h"

#include <string.h>

#include "sim/own/animal_words.h"
#include "sim/sense/neighbors.h"

static struct value value_for(struct plain_evaluator *plain, int node, int other)
{
    plain->other = other;
    struct value value = evaluate(&plain->evaluator, &plain->evaluator.formula->nodes[node]);
    plain->other = -1;
    return value;
}

/* Lists the neighbors that pass the sum's `where` in worker->spare, and returns how many. */
static int filter_neighbors(struct plain_evaluator *plain, const struct node *sum)
{
    const struct worker *worker = plain->viewpoint.worker;
    int count = 0;
    for (int i = 0; i < plain->neighbor_count; i++) {
        worker->spare[count] = worker->slots[i];
        count +=
            sum->filter == NO_NODE || value_holds(value_for(plain, sum->filter, worker->slots[i]));
    }
    return count;
}

static vec3s term_at(struct plain_evaluator *plain, const struct node *sum, int place)
{
    return value_as_vector(
        value_for(plain, sum->operands[0], plain->viewpoint.worker->spare[place]));
}

static float sum_scale(float largest)
{
    uint32_t bits = 0;
    memcpy(&bits, &largest, sizeof bits);
    bits = SUM_SCALE_BITS - (bits & EXPONENT_BITS);
    float scale = 0;
    memcpy(&scale, &bits, sizeof scale);
    return scale;
}

static struct value add_terms(struct plain_evaluator *plain, const struct node *sum, int count)
{
    vec3s largest = vector(TINY, TINY, TINY);
    for (int i = 0; i < count; i++) {
        vec3s term = term_at(plain, sum, i);
        for (int axis = 0; axis < AXES; axis++) {
            largest.raw[axis] = larger(largest.raw[axis], fabsf(term.raw[axis]));
        }
    }
    struct value total = {{0}};
    for (int i = 0; i < count; i++) {
        vec3s term = term_at(plain, sum, i);
        for (int axis = 0; axis < AXES; axis++) {
            total.parts[axis] += (int32_t)(term.raw[axis] * sum_scale(largest.raw[axis]));
        }
    }
    double shares = sum->phrase.word == WORD_MEAN ? count : 1;
    for (int axis = 0; axis < AXES; axis++) {
        total.parts[axis] =
            finite_or_zero((float)(total.parts[axis] / (shares * sum_scale(largest.raw[axis]))));
    }
    return total;
}

static struct value extreme_term(struct plain_evaluator *plain, const struct node *sum, int count)
{
    vec3s extreme = term_at(plain, sum, 0);
    for (int i = 1; i < count; i++) {
        vec3s term = term_at(plain, sum, i);
        for (int axis = 0; axis < AXES; axis++) {
            float *part = &extreme.raw[axis];
            *part = sum->phrase.word == WORD_MIN ? smaller(*part, term.raw[axis])
                                                 : larger(*part, term.raw[axis]);
        }
    }
    return value_of_vector(extreme);
}

static struct value nearest_term(struct plain_evaluator *plain, const struct node *sum, int count)
{
    const struct world *world = plain->viewpoint.world;
    vec3s position = world_position(world, plain->viewpoint.slot);
    struct nearest nearest = {.count = 0};
    for (int i = 0; i < count; i++) {
        int other = plain->viewpoint.worker->spare[i];
        nearest_offer(world, other, world_squared_distance(world, position, other), 1, &nearest);
    }
    return value_for(plain, sum->operands[0], nearest.slots[0]);
}

static struct value sum_over_neighbors(struct plain_evaluator *plain, const struct node *sum)
{
    enum word word = sum->phrase.word;
    int count = filter_neighbors(plain, sum);
    if (word == WORD_COUNT || count == 0) {
        return value_of_number(count);
    }
    if (word == WORD_NEAREST) {
        return nearest_term(plain, sum, count);
    }
    return word == WORD_MIN || word == WORD_MAX ? extreme_term(plain, sum, count)
                                                : add_terms(plain, sum, count);
}

static struct value steer_towards(struct plain_evaluator *plain, const struct node *node)
{
    const struct world *world = plain->viewpoint.world;
    int slot = plain->viewpoint.slot;
    struct animal me = {.velocity = herd_vector(&world->herd, COLUMN_VELOCITY, slot),
                        .max_speed = animal_max_speed(world, slot),
                        .max_force =
                            world->setup.species[herd_species(&world->herd, slot)].max_force};
    struct value wish =
        evaluate(&plain->evaluator, node_operand(plain->evaluator.formula, node, 0));
    return value_of_vector(steer(&me, value_as_vector(wish)));
}

static struct value neighbor_word(const struct plain_evaluator *plain, const struct node *node)
{
    const struct herd *herd = &plain->viewpoint.world->herd;
    if (node->phrase.word == WORD_KIN) {
        return value_of_number(herd_species(herd, plain->other) ==
                               herd_species(herd, plain->viewpoint.slot));
    }
    if (node->phrase.subject == SUBJECT_OTHER) {
        return animal_word(plain->viewpoint.world, plain->other, node);
    }
    struct seen_thing neighbor = viewpoint_see(&plain->viewpoint, plain->other);
    return thing_word(&neighbor, node->phrase.word);
}

static bool read_value(struct evaluator *evaluator, const struct node *node, struct value *value)
{
    struct plain_evaluator *plain = (struct plain_evaluator *)evaluator;
    enum word word = node->phrase.word;
    if (phrase_is_of_neighbor(node->phrase)) {
        *value = neighbor_word(plain, node);
    } else if (node->phrase.subject != SUBJECT_SELF) {
        *value = thing_word(&plain->nearest_things[node->phrase.subject], word);
    } else if (word_is_of_animal_or_world(word)) {
        *value = animal_word(plain->viewpoint.world, plain->viewpoint.slot, node);
    } else if (word == WORD_SETTING) {
        *value = value_of_number(plain->viewpoint.settings[node->detail].number);
    } else if (word == WORD_LET) {
        *value = plain->lets[node->detail];
    } else if (word_is_sum(word)) {
        *value = sum_over_neighbors(plain, node);
    } else if (word_is_random(word)) {
        *value = viewpoint_draw(&plain->viewpoint, node, plain->other);
    } else if (word == WORD_STEER) {
        *value = steer_towards(plain, node);
    } else {
        return false;
    }
    return true;
}

struct value plain_value(struct plain_evaluator *plain, const struct formula *formula)
{
    plain->evaluator.formula = formula;
    return evaluate(&plain->evaluator, formula_root(formula));
}

void plain_begin(struct plain_evaluator *plain, struct viewpoint viewpoint)
{
    const struct own_rule *own = viewpoint.own;
    plain->evaluator =
        (struct evaluator){NULL, setup_is_flat(&viewpoint.world->setup), true, read_value};
    plain->viewpoint = viewpoint;
    plain->other = -1;
    for (enum subject subject = SUBJECT_PREDATOR; subject < SUBJECT_COUNT; subject++) {
        if (own_rule_looks_for(own, subject)) {
            plain->nearest_things[subject] = viewpoint_find_nearest(&viewpoint, subject);
        }
    }
    plain->neighbor_count = own->has_sums ? viewpoint_neighbors(&viewpoint) : 0;
    for (int i = 0; i < own->let_count; i++) {
        plain->lets[i] = plain_value(plain, &own->lets[i].formula);
    }
}
