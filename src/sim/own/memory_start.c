#include "sim/own/memory_start.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/own/plain_evaluator.h"
#include "sim/sense/dispatch.h"

/* Starts one memory in the animals of these species, from an id on. */
static void start_memory(struct world *world, int rule, const struct own_memory *memory,
                         uint64_t species, uint32_t first_id)
{
    if (memory->start.count == 0 || species == 0) {
        return;
    }
    sense_prepare(world);
    struct herd *herd = &world->herd;
    for (int slot = 0; slot < herd->count; slot++) {
        if (herd_id(herd, slot) < first_id || !in_set(species, herd_species(herd, slot))) {
            continue;
        }
        struct plain_evaluator plain;
        plain_begin(&plain, viewpoint_at(world, world->workers, slot, rule));
        struct value value = plain_value(&plain, &memory->start);
        for (int axis = 0; axis < type_width(memory->type); axis++) {
            herd_numbers(herd, memory_column(rule, memory->first + axis))[slot] =
                (float)value.parts[axis] + 0.0F;
        }
    }
}

void memory_start_newcomers(struct world *world, uint32_t first_id)
{
    for (int rule = 0; first_id < world->next_id && rule < world->setup.rule_count; rule++) {
        const struct own_rule *own = setup_own_rule(&world->setup, rule);
        for (int i = 0; own != NULL && i < own->memory_count; i++) {
            start_memory(world, rule, &own->memories[i], setup_species_with(&world->setup, rule),
                         first_id);
        }
    }
}

static const char *start_text(const struct own_memory *memory)
{
    return memory->start.count > 0 ? memory->start.text : "";
}

/* The same memory in the rule as it was, or NULL. */
static const struct own_memory *find_old(const struct setup *before, int rule,
                                         const struct own_memory *memory)
{
    const struct own_rule *old = rule < before->rule_count ? setup_own_rule(before, rule) : NULL;
    for (int i = 0; old != NULL && i < old->memory_count; i++) {
        const struct own_memory *known = &old->memories[i];
        if (words_match(known->name, memory->name) && known->type == memory->type &&
            string_equal(start_text(known), start_text(memory))) {
            return known;
        }
    }
    return NULL;
}

/* An edit can give a memory another column, so its values are moved there. New memories are 0. */
static void move_columns(struct world *world, const struct setup *before, int rule)
{
    const struct own_rule *own = setup_own_rule(&world->setup, rule);
    struct herd *herd = &world->herd;
    size_t bytes = (size_t)herd->count * sizeof(float);
    for (int which = 0; which < RULE_MEMORY_LIMIT; which++) {
        if (herd->now[memory_column(rule, which)] != NULL) {
            herd_flip(herd, memory_column(rule, which));
            memset(herd->now[memory_column(rule, which)], 0, bytes);
        }
    }
    for (int i = 0; setup_species_with(before, rule) != 0 && i < own->memory_count; i++) {
        const struct own_memory *old = find_old(before, rule, &own->memories[i]);
        for (int axis = 0; old != NULL && axis < type_width(old->type); axis++) {
            memcpy(herd->now[memory_column(rule, own->memories[i].first + axis)],
                   herd->next[memory_column(rule, old->first + axis)], bytes);
        }
    }
}

void memory_follow_change(struct world *world, const struct setup *before)
{
    for (int rule = 0; rule < world->setup.rule_count; rule++) {
        const struct own_rule *own = setup_own_rule(&world->setup, rule);
        if (own == NULL) {
            continue;
        }
        move_columns(world, before, rule);
        for (int i = 0; i < own->memory_count; i++) {
            uint64_t had_it = find_old(before, rule, &own->memories[i]) != NULL
                                  ? setup_species_with(before, rule)
                                  : 0;
            start_memory(world, rule, &own->memories[i],
                         setup_species_with(&world->setup, rule) & ~had_it, 0);
        }
    }
}
