#include "sim/metric/spatial.h"

#include "base/memory.h"
#include "sim/metric/pairs.h"
#include "sim/own/surroundings.h"
#include "sim/sense/dispatch.h"
#include "sim/sense/neighbors.h"
#include "sim/sense/sense.h"

/* To find an animal, the index tests about this many others for each one that is nearer. */
#define SEARCH_WASTE 16

static uint64_t species_of(const struct sample *sample)
{
    return sample->species == ALL_SPECIES ? UINT64_MAX : set_of(sample->species);
}

struct moments {
    double mean;
    double mean_square;
};

static struct moments gaps(const struct sample *sample)
{
    if (sample->count < 2) {
        return (struct moments){NAN, NAN};
    }
    struct moments moments = {0};
    float *squared_gaps = find_squared_gaps(sample);
    for (int i = 0; i < sample->count; i++) {
        double squared = squared_gaps[sample->slots[i]];
        moments.mean += sqrt(squared) / sample->count;
        moments.mean_square += squared / sample->count;
    }
    free(squared_gaps);
    return moments;
}

double measure_spacing(const struct sample *sample)
{
    return gaps(sample).mean;
}

double measure_spacing_cv(const struct sample *sample)
{
    struct moments moments = gaps(sample);
    double variance = fmax(moments.mean_square - moments.mean * moments.mean, 0);
    return moments.mean > 0 ? sqrt(variance) / moments.mean : NAN;
}

double measure_groups(const struct sample *sample)
{
    int *links = NEW(int, sample->world->herd.count);
    int groups = find_groups(sample, links);
    free(links);
    return groups;
}

static const struct sight *sight_at(const struct world *world, int slot)
{
    return &world->plans[herd_species(&world->herd, slot)].sight;
}

/* Formulas share sensing's search, so they add checks only where they look farther. */
static int checks_for_formulas(const struct world *world, int slot)
{
    float reach = sight_at(world, slot)->own_reach;
    struct span *spans = world->workers->spans;
    return reach > 0 ? spans_length(spans, index_near(&world->index, world_position(world, slot),
                                                      reach, spans)) -
                           1
                     : 0;
}

double measure_checks(const struct sample *sample)
{
    struct world *world = sample->world;
    sense_prepare(world);
    double checks = 0;
    for (int i = 0; i < sample->count; i++) {
        int slot = sample->slots[i];
        const struct sight *sight = sight_at(world, slot);
        int sensed = sense_one(world, world->workers, sight, slot, 0, NULL);
        checks += larger_int(sensed, checks_for_formulas(world, slot));
    }
    return checks;
}

static float most_in_a_sum(const struct senses *senses, int lane)
{
    float zones =
        senses->sums[SENSE_ALIGN][SUM_HEADS][lane] + senses->sums[SENSE_ATTRACT][SUM_HEADS][lane];
    return larger(zones, larger(senses->sums[SENSE_FLOW][SUM_HEADS][lane],
                                senses->sums[SENSE_CENTER][SUM_HEADS][lane]));
}

static float most_in_a_formula(const struct world *world, int slot)
{
    int species = herd_species(&world->herd, slot);
    const struct plan *plan = &world->plans[species];
    int most = 0;
    for (int step = 0; plan->sight.own_kin_reach > 0 && step < plan->step_count; step++) {
        struct viewpoint viewpoint =
            viewpoint_at(world, world->workers, slot, plan->steps[step].rule);
        int count =
            viewpoint.own != NULL && viewpoint.own->has_sums ? viewpoint_neighbors(&viewpoint) : 0;
        int kin = 0;
        for (int i = 0; i < count; i++) {
            kin += herd_species(&world->herd, world->workers->slots[i]) == species;
        }
        most = larger_int(most, kin);
    }
    return (float)most;
}

/* The counts are whole numbers, so adding them in slot order gives the same sum as in id order. */
double measure_in_view(const struct sample *sample)
{
    struct world *world = sample->world;
    sense_prepare(world);
    double total = 0;
    for (int first = 0; first < world->herd.count; first += BLOCK_SIZE) {
        struct span slots = {first, smaller_int(first + BLOCK_SIZE, world->herd.count)};
        sense_block(world, world->workers, slots);
        for (int slot = slots.first; slot < slots.end; slot++) {
            if (in_set(species_of(sample), herd_species(&world->herd, slot))) {
                total += larger(most_in_a_sum(&world->workers->block.senses, slot - first),
                                most_in_a_formula(world, slot));
            }
        }
    }
    return sample->count > 0 ? total / sample->count : NAN;
}

struct hunters {
    int *slots;
    int count;
};

static struct hunters hunters_of(const struct sample *sample)
{
    const struct world *world = sample->world;
    uint64_t feared = 0;
    for (int species = 0; species < world->setup.species_count; species++) {
        feared |= in_set(species_of(sample), species) ? world->plans[species].sight.predators : 0;
    }
    struct hunters hunters = {NEW(int, world->herd.count + 1), 0};
    for (int slot = 0; slot < world->herd.count; slot++) {
        hunters.slots[hunters.count] = slot;
        hunters.count += in_set(feared, herd_species(&world->herd, slot));
    }
    return hunters;
}

/* Where hunters are few, testing each of them is quicker than a search with the index, which would
 * go through most of the herd before it met one. */
static float squared_to_predator(const struct world *world, int slot, struct hunters hunters)
{
    uint64_t predators = sight_at(world, slot)->predators;
    if (predators == 0) {
        return INFINITY;
    }
    if ((int64_t)hunters.count * hunters.count > (int64_t)world->herd.count * SEARCH_WASTE) {
        struct nearest nearest;
        neighbors_nearest(world, world->workers, slot, 1, predators, &nearest);
        return nearest.count > 0 ? nearest.squared[0] : INFINITY;
    }
    float least = INFINITY;
    for (int i = 0; i < hunters.count; i++) {
        int other = hunters.slots[i];
        if (other != slot && in_set(predators, herd_species(&world->herd, other))) {
            least =
                smaller(least, world_squared_distance(world, world_position(world, slot), other));
        }
    }
    return least;
}

double measure_predator_distance(const struct sample *sample)
{
    struct hunters hunters = hunters_of(sample);
    double total = 0;
    int fearful = 0;
    for (int i = 0; i < sample->count; i++) {
        float squared = squared_to_predator(sample->world, sample->slots[i], hunters);
        if (squared < INFINITY) {
            total += sqrt((double)squared);
            fearful++;
        }
    }
    free(hunters.slots);
    return fearful > 0 ? total / fearful : NAN;
}
