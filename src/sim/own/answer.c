#include "sim/own/answer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/own/plain_evaluator.h"
#include "sim/own/rulebook.h"

#define VECTOR_BYTES (WIDEST_LANES * sizeof(float))

void answer_space_prepare(struct answer_space *space, const struct setup *setup)
{
    const struct rulebook *rulebook = setup->rulebook;
    int nodes = 0;
    space->slots = (struct span){0, 0};
    for (int i = 0; rulebook != NULL && i < rulebook->own_rule_count; i++) {
        nodes = larger_int(nodes, rulebook->own_rules[i].node_count + 1);
    }
    if (nodes > 0 && rulebook->own_rule_count > space->rule_count) {
        space->rule_count = rulebook->own_rule_count;
        free(space->rules);
        space->rules = NEW(struct answers, space->rule_count);
    }
    /* Enough for a vector at each node, for each of the most neighbors that come at once. Only the
     * part that is used takes real memory. */
    size_t bytes =
        (size_t)smaller_int(nodes, FORMULA_LIMIT + 1) * AXES * SPILL_AFTER * VECTOR_BYTES;
    if (bytes > space->scratch_bytes) {
        free(space->scratch);
        space->scratch = memory_checked(aligned_alloc(VECTOR_BYTES, bytes));
        space->scratch_bytes = bytes;
    }
}

void answer_space_free(struct answer_space *space)
{
    free(space->rules);
    free(space->scratch);
}

static void answer_formula(struct plain_evaluator *plain, const struct formula *formula,
                           struct answers *answers, int part, int place)
{
    if (formula->count == 0) {
        return;
    }
    struct value value = plain_value(plain, formula);
    for (int axis = 0; axis < type_width(formula_root(formula)->type); axis++) {
        answers->parts[part + axis][place] = (float)value.parts[axis];
    }
}

static void answer_plainly(struct viewpoint viewpoint, struct answers *answers, int place)
{
    const struct own_rule *own = viewpoint.own;
    struct plain_evaluator plain;
    plain_begin(&plain, viewpoint);
    answer_formula(&plain, &own->when, answers, ANSWER_WHEN, place);
    answer_formula(&plain, &own->claims, answers, ANSWER_CLAIMS, place);
    answer_formula(&plain, &own->force, answers, ANSWER_FORCE, place);
    for (int i = 0; i < own->memory_count; i++) {
        answer_formula(&plain, &own->memories[i].next, answers,
                       ANSWER_MEMORY + own->memories[i].first, place);
    }
}

/* Adding 0 turns -0 into 0. The two evaluators may differ in that, and nothing else can show it. */
static void keep_memory(const struct own_rule *own, const struct answers *answers, int place,
                        float *numbers)
{
    for (int i = 0; i < own->memory_count; i++) {
        const struct own_memory *memory = &own->memories[i];
        for (int axis = 0; memory->next.count > 0 && axis < type_width(memory->type); axis++) {
            numbers[memory->first + axis] =
                answers->parts[ANSWER_MEMORY + memory->first + axis][place] + 0.0F;
        }
    }
}

void own_rule_steer(struct block *block, struct span lanes)
{
    const struct turn *turn = &block->turn;
    const struct own_rule *own = setup_own_rule(&turn->world->setup, turn->rule);
    const struct answer_space *space = &turn->worker->answer_space;
    struct answers *answers = &space->rules[turn->rule - turn->world->setup.rulebook->first_own];
    struct span sensed = space->slots;
    bool has_when = own->when.count > 0;
    bool has_force = own->force.count > 0;
    bool has_claims = own->claims.count > 0;
    bool has_memory = own->memory_count > 0;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        int slot = block->slot[lane];
        bool was_sensed = slot >= sensed.first && slot < sensed.end;
        int place = was_sensed ? slot - sensed.first : BLOCK_SIZE;
        if (!was_sensed || space->is_left_out[place]) {
            answer_plainly(viewpoint_at(turn->world, turn->worker, slot, turn->rule), answers,
                           place);
        }
        bool holds = !has_when || answers->parts[ANSWER_WHEN][place] > 0;
        bool pushes = holds && has_force;
        lane_store(block->force, lane,
                   pushes ? LANE_VECTOR(answers->parts + ANSWER_FORCE, place) : vector_zero());
        block->claims[lane] = holds && has_claims && answers->parts[ANSWER_CLAIMS][place] > 0;
        block->asked_activity[lane] = holds ? (int32_t)own->activity : ACTIVITY_MOVING;
        if (has_memory) {
            keep_memory(own, answers, place, block->memory[lane]);
        }
    }
}
