/* The measures that search with the index. */
#include "base/memory.h"
#include "sim/metric.h"
#include "sim/neighbors.h"
#include "sim/sense.h"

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
    struct moments moments = {0};
    for (int i = 0; sample->count > 1 && i < sample->count; i++) {
        struct nearest nearest;
        neighbors_nearest(sample->world, sample->world->workers, sample->slots[i], 1,
                          species_of(sample), &nearest);
        moments.mean += sqrt((double)nearest.squared[0]) / sample->count;
        moments.mean_square += (double)nearest.squared[0] / sample->count;
    }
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
    return moments.mean > 0 ? sqrt(variance) / moments.mean : 0;
}

/* Each animal points to another of its group, and the group's root to itself. */
static int root_of(int *links, int slot)
{
    while (links[slot] != slot) {
        links[slot] = links[links[slot]];
        slot = links[slot];
    }
    return slot;
}

double measure_groups(const struct sample *sample)
{
    struct world *world = sample->world;
    int *links = NEW(int, world->herd.count);
    for (int slot = 0; slot < world->herd.count; slot++) {
        links[slot] = slot;
    }
    int groups = sample->count;
    for (int i = 0; i < sample->count && groups > 1; i++) {
        int slot = sample->slots[i];
        int count =
            neighbors_in_radius(world, world->workers, slot, world->setup.world.group_distance);
        for (int k = 0; k < count; k++) {
            int other = world->workers->slots[k];
            if (in_set(species_of(sample), herd_species(&world->herd, other)) &&
                root_of(links, other) != root_of(links, slot)) {
                links[root_of(links, other)] = root_of(links, slot);
                groups--;
            }
        }
    }
    free(links);
    return groups;
}

static const struct sight *sight_at(const struct world *world, int slot)
{
    return &world->plans[herd_species(&world->herd, slot)].sight;
}

double measure_checks(const struct sample *sample)
{
    struct world *world = sample->world;
    sense_prepare(world);
    double checks = 0;
    for (int i = 0; i < sample->count; i++) {
        int slot = sample->slots[i];
        checks += sense_one(world, world->workers, sight_at(world, slot), slot, 0, NULL);
    }
    return checks;
}

double measure_in_view(const struct sample *sample)
{
    struct world *world = sample->world;
    sense_prepare(world);
    const struct senses *senses = &world->workers->block.senses;
    double total = 0;
    for (int i = 0; i < sample->count; i++) {
        int slot = sample->slots[i];
        sense_one(world, world->workers, sight_at(world, slot), slot, 0, NULL);
        float most =
            senses->sums[SENSE_ALIGN][SUM_HEADS][0] + senses->sums[SENSE_ATTRACT][SUM_HEADS][0];
        most = larger(most, larger(senses->sums[SENSE_FLOW][SUM_HEADS][0],
                                   senses->sums[SENSE_CENTER][SUM_HEADS][0]));
        total += most;
    }
    return sample->count > 0 ? total / sample->count : 0;
}

double measure_predator_distance(const struct sample *sample)
{
    struct world *world = sample->world;
    uint64_t alive = 0;
    for (int species = 0; species < world->setup.species_count; species++) {
        alive |= world->populations[species] > 0 ? set_of(species) : 0;
    }
    double total = 0;
    int fearful = 0;
    for (int i = 0; i < sample->count; i++) {
        uint64_t predators = sight_at(world, sample->slots[i])->predators & alive;
        struct nearest nearest = {.count = 0};
        if (predators != 0) {
            neighbors_nearest(world, world->workers, sample->slots[i], 1, predators, &nearest);
        }
        total += nearest.count > 0 ? sqrt((double)nearest.squared[0]) : 0;
        fearful += nearest.count;
    }
    return fearful > 0 ? total / fearful : 0;
}
