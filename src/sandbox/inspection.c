#include "sandbox/inspection.h"

#include <inttypes.h>
#include <stdlib.h>

#include "sim/rule.h"

static void add_pulls(struct inspection *inspection, const struct world *world)
{
    const struct explanation *explanation = &inspection->explanation;
    const struct plan *plan = &world->plans[explanation->species];
    for (int step = 0; step < plan->step_count; step++) {
        int rule = plan->steps[step].rule;
        inspection->pulls[inspection->pull_count++] =
            (struct pull){world->setup.rules[rule]->name, rule, explanation->parts[rule]};
    }
    if (explanation->claimed_by >= 0) {
        inspection->silencer = world->setup.rules[explanation->claimed_by]->name;
    }
}

static void add_life(struct inspection *inspection, const struct herd *herd,
                     const struct species *species)
{
    int slot = inspection->explanation.slot;
    inspection->energy = species->burn > 0 ? herd_number(herd, COLUMN_ENERGY, slot) : NAN;
    if (species->burn > 0 || species->lifespan > 0) {
        rows_add(&inspection->life, "age", "%.0f s, generation %" PRIu32,
                 (double)herd_number(herd, COLUMN_AGE, slot),
                 herd_whole(herd, COLUMN_GENERATION, slot));
    }
    if (herd_whole(herd, COLUMN_MOTHER, slot) != 0) {
        rows_add(&inspection->life, "parents", "#%" PRIu32 " and #%" PRIu32,
                 herd_whole(herd, COLUMN_MOTHER, slot), herd_whole(herd, COLUMN_FATHER, slot));
    }
}

static void add_traits(struct inspection *inspection, const struct world *world,
                       const struct species *species)
{
    const char *names[TRAIT_LIMIT + 1];
    setup_trait_names(&world->setup, names);
    for (int trait = 0; names[trait] != NULL; trait++) {
        if (in_set(species->traits, trait)) {
            float value =
                herd_number(&world->herd, trait_column(trait), inspection->explanation.slot);
            rows_add(&inspection->traits, names[trait], "%.2f", (double)value);
        }
    }
}

struct inspection inspection_make(struct world *world, uint32_t id)
{
    struct inspection inspection = {0};
    explain_prepare(world);
    if (!explain_animal(world, id, &inspection.explanation)) {
        return (struct inspection){0};
    }
    const struct species *species = &world->setup.species[inspection.explanation.species];
    inspection.id = id;
    add_pulls(&inspection, world);
    add_life(&inspection, &world->herd, species);
    add_traits(&inspection, world, species);
    inspection.seen = explain_seen(world, &inspection.explanation, &inspection.seen_count);
    return inspection;
}

void inspection_free(struct inspection *inspection)
{
    free(inspection->seen);
    rows_free(&inspection->life);
    rows_free(&inspection->traits);
    *inspection = (struct inspection){0};
}
