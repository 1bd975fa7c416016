#include "sandbox/inspection.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/number.h"
#include "sim/driving.h"
#include "sim/explain.h"
#include "sim/own/animal_words.h"
#include "sim/own/plain_evaluator.h"
#include "sim/rule.h"

/* Of the strongest pull: a sum with less than this across the animal's way hardly turns it. */
#define SLIGHT_TURN 0.1F

static void add_pulls(struct inspection *inspection, const struct world *world,
                      const struct explanation *explanation)
{
    const struct plan *plan = &world->plans[explanation->species];
    for (int step = 0; step < plan->step_count; step++) {
        int rule = plan->steps[step].rule;
        struct pull *pull = &inspection->pulls[inspection->pull_count++];
        snprintf(pull->rule, sizeof pull->rule, "%s", world->setup.rules[rule]->name);
        pull->force = explanation->parts[rule];
    }
    if (explanation->claimed_by >= 0) {
        rows_add(&inspection->facts, world->setup.rules[explanation->claimed_by]->name,
                 "silences the others");
    }
}

static void add_life(struct rows *facts, const struct herd *herd, const struct species *species,
                     int slot)
{
    if (species->burn > 0) {
        rows_add(facts, "energy", "%.2f", (double)herd_number(herd, COLUMN_ENERGY, slot));
    }
    if (species->burn > 0 || species->lifespan > 0) {
        rows_add(facts, "age", "%.0f s, generation %" PRIu32,
                 (double)herd_number(herd, COLUMN_AGE, slot),
                 herd_whole(herd, COLUMN_GENERATION, slot));
    }
    if (herd_whole(herd, COLUMN_MOTHER, slot) != 0 &&
        herd_whole(herd, COLUMN_MOTHER, slot) == herd_whole(herd, COLUMN_FATHER, slot)) {
        rows_add(facts, "parent", "#%" PRIu32, herd_whole(herd, COLUMN_MOTHER, slot));
    } else if (herd_whole(herd, COLUMN_MOTHER, slot) != 0) {
        rows_add(facts, "parents", "#%" PRIu32 " and #%" PRIu32,
                 herd_whole(herd, COLUMN_MOTHER, slot), herd_whole(herd, COLUMN_FATHER, slot));
    }
}

static void add_traits(struct rows *facts, const struct world *world, const struct species *species,
                       int slot)
{
    const char *names[TRAIT_LIMIT + 1];
    setup_trait_names(&world->setup, names);
    for (int trait = 0; names[trait] != NULL; trait++) {
        if (in_set(species->traits, trait)) {
            rows_add(facts, names[trait], "x%.2f",
                     (double)herd_number(&world->herd, trait_column(trait), slot));
        }
    }
}

static void add_value(struct rows *facts, const struct own_rule *own, const char *name,
                      enum type type, struct value value)
{
    char *label = string_print("%s.%s", own->rule.name, name);
    const double *parts = value.parts;
    if (type == TYPE_VECTOR) {
        rows_add(facts, label, "(%s, %s, %s)", number_brief(parts[0] + 0).text,
                 number_brief(parts[1] + 0).text, number_brief(parts[2] + 0).text);
    } else {
        rows_add(facts, label, "%s",
                 type == TYPE_NUMBER ? number_brief(parts[0] + 0).text
                                     : (value_holds(value) ? "true" : "false"));
    }
    free(label);
}

/* The memory that it has now, and the lets as its next tick will find them. */
static void add_own_values(struct rows *facts, const struct world *world, int slot, int rule)
{
    const struct own_rule *own = setup_own_rule(&world->setup, rule);
    for (const struct own_memory *memory = own->memories;
         memory < own->memories + own->memory_count; memory++) {
        struct node word = {
            {.word = WORD_MEMORY}, memory->type, .detail = memory_column(rule, memory->first)};
        add_value(facts, own, memory->name, memory->type, animal_word(world, slot, &word));
    }
    struct plain_evaluator plain;
    plain_begin(&plain, viewpoint_at(world, world->workers, slot, rule));
    for (int i = 0; i < own->let_count; i++) {
        add_value(facts, own, own->lets[i].name, formula_root(&own->lets[i].formula)->type,
                  plain.lets[i]);
    }
}

struct inspection inspection_make(struct world *world, uint32_t id)
{
    struct explanation explanation;
    explain_prepare(world);
    if (!explain_animal(world, id, &explanation)) {
        return (struct inspection){0};
    }
    const struct species *species = &world->setup.species[explanation.species];
    vec3s velocity = herd_vector(&world->herd, COLUMN_VELOCITY, explanation.slot);
    struct inspection inspection = {id, vector_length(velocity), explanation.range,
                                    .sum = explanation.steering, .applied = explanation.applied};
    add_pulls(&inspection, world, &explanation);
    for (int rule = 0; rule < world->setup.rule_count; rule++) {
        if (species->rules[rule].present && species->rules[rule].on &&
            setup_own_rule(&world->setup, rule) != NULL) {
            add_own_values(&inspection.facts, world, explanation.slot, rule);
        }
    }
    if (driving_course(&world->herd, explanation.slot) != COURSE_OFF) {
        rows_add(&inspection.facts, "driven", "%s, in place of its rules",
                 course_names[driving_course(&world->herd, explanation.slot)]);
    }
    add_life(&inspection.facts, &world->herd, species, explanation.slot);
    add_traits(&inspection.facts, world, species, explanation.slot);
    inspection.seen = explain_seen(world, &explanation, &inspection.seen_count);
    return inspection;
}

void inspection_free(struct inspection *inspection)
{
    free(inspection->seen);
    rows_free(&inspection->facts);
    *inspection = (struct inspection){0};
}

/* Only the part of the sum that lies across its heading turns it. */
int inspection_turning_pull(const struct inspection *inspection, vec3s heading)
{
    vec3s turn = vector_across(inspection->sum, heading);
    int turning = -1;
    float most = 0;
    float strongest = 0;
    for (int i = 0; i < inspection->pull_count; i++) {
        float share = vector_dot(inspection->pulls[i].force, vector_unit(turn));
        turning = share > most ? i : turning;
        most = larger(most, share);
        strongest = larger(strongest, vector_length(inspection->pulls[i].force));
    }
    return inspection->speed > 0 && vector_length(turn) > SLIGHT_TURN * strongest ? turning : -1;
}

struct strength inspection_strength(struct world *world, int rule)
{
    enum { SAMPLES = 30 };
    uint64_t species = setup_species_with(&world->setup, rule);
    struct strength strength = {0};
    explain_prepare(world);
    for (int slot = 0, sampled = 0; slot < world->herd.count && sampled < SAMPLES; slot++) {
        struct explanation explanation;
        if (!in_set(species, herd_species(&world->herd, slot)) ||
            !explain_animal(world, herd_id(&world->herd, slot), &explanation)) {
            continue;
        }
        sampled++;
        for (int i = 0; i < world->setup.rule_count; i++) {
            float *strongest = i == rule ? &strength.own : &strength.others;
            *strongest = larger(*strongest, vector_length(explanation.parts[i]));
        }
    }
    return strength;
}
