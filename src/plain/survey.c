#include "plain/survey.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sandbox/readout.h"
#include "sim/metric/metric_ref.h"
#include "sim/metric/middle.h"
#include "sim/metric/pairs.h"
#include "sim/snapshot.h"

/* Each animal's search for neighbors would take too long in a larger world. */
static bool can_search(const struct world *world)
{
    return world->herd.count <= MOST_MEASURED;
}

static struct group measure_group(struct sample sample)
{
    const struct world *world = sample.world;
    struct group group = {.count = sample.count};
    if (sample.count == 0) {
        return group;
    }
    group.ids = NEW(uint32_t, sample.count);
    group.middle = middle_of(&sample);
    group.state = (enum state)metric_read_sample(sample, "state");
    group.speed = metric_read_sample(sample, "speed");
    group.spread = metric_read_sample(sample, "spread");
    group.spacing = can_search(world) ? metric_read_sample(sample, "spacing") : NAN;
    float share = 1 / (float)sample.count;
    for (int i = 0; i < sample.count; i++) {
        int slot = sample.slots[i];
        vec3s heading = herd_vector(&world->herd, COLUMN_HEADING, slot);
        vec3s spoke = vector_unit(world_offset(world, group.middle, world_position(world, slot)));
        group.ids[i] = herd_id(&world->herd, slot);
        group.heading = vector_add_scaled(group.heading, heading, share);
        group.axle = vector_add_scaled(group.axle, vector_cross(spoke, heading), share);
    }
    return group;
}

static struct group measure_linked(struct sample all, const int *links, int root)
{
    int *slots = NEW(int, all.count);
    struct sample sample = {all.world, all.species, .slots = slots};
    for (int i = 0; i < all.count; i++) {
        if (links[all.slots[i]] == root) {
            slots[sample.count++] = all.slots[i];
        }
    }
    struct group group = measure_group(sample);
    free(slots);
    return group;
}

/* Among groups of one size, the one with the lowest id comes first, whatever the index. */
static int root_of_largest(struct sample all, const int *links, const int *sizes)
{
    int largest = links[all.slots[0]];
    for (int i = 1; i < all.count; i++) {
        int root = links[all.slots[i]];
        largest = sizes[root] > sizes[largest] ? root : largest;
    }
    return largest;
}

/* Where most animals are in none of them, the scatter is what a viewer sees. */
static void unname_minority(struct species_survey *survey)
{
    int grouped = 0;
    for (int i = 0; i < survey->named_count; i++) {
        grouped += survey->named[i].count;
    }
    while (2 * grouped < survey->all.count && survey->named_count > 0) {
        free(survey->named[--survey->named_count].ids);
    }
}

static void name_groups(struct species_survey *survey, struct sample all)
{
    int *links = NEW(int, all.world->herd.count);
    int *sizes = NEW(int, all.world->herd.count);
    survey->group_count = find_groups(&all, links);
    for (int i = 0; i < all.count; i++) {
        sizes[links[all.slots[i]]]++;
    }
    int root = root_of_largest(all, links, sizes);
    survey->largest = sizes[root];
    while (survey->named_count < MOST_NAMED_GROUPS && sizes[root] >= SMALLEST_GROUP &&
           sizes[root] >= NOTABLE_SHARE * all.count) {
        survey->named[survey->named_count++] = measure_linked(all, links, root);
        sizes[root] = 0;
        root = root_of_largest(all, links, sizes);
    }
    free(sizes);
    free(links);
    unname_minority(survey);
}

static struct species_survey survey_species(struct world *world, int species)
{
    int count = 0;
    int *slots = metric_slots_of(world, species, &count);
    struct sample all = {world, species, .slots = slots, .count = count};
    struct species_survey survey = {.all = measure_group(all)};
    if (all.count > 0 && can_search(world)) {
        name_groups(&survey, all);
    }
    free(slots);
    return survey;
}

struct survey survey_take(struct world *world)
{
    int count = world->setup.species_count;
    struct survey survey = {NEW(struct species_survey, count + 1), count};
    for (int species = 0; species < count; species++) {
        survey.species[species] = survey_species(world, species);
    }
    return survey;
}

void survey_free(struct survey *survey)
{
    for (int species = 0; species < survey->species_count; species++) {
        free(survey->species[species].all.ids);
        for (int i = 0; i < survey->species[species].named_count; i++) {
            free(survey->species[species].named[i].ids);
        }
    }
    free(survey->species);
    *survey = (struct survey){0};
}

static int count_shared(const struct group *a, const struct group *b)
{
    int shared = 0;
    for (int i = 0; i < a->count; i++) {
        shared += bsearch(&a->ids[i], b->ids, (size_t)b->count, sizeof *b->ids,
                          snapshot_compare_ids) != NULL;
    }
    return shared;
}

const struct group *survey_find_earlier(const struct species_survey *earlier,
                                        const struct group *group)
{
    for (int i = 0; i < earlier->named_count; i++) {
        if (2 * count_shared(group, &earlier->named[i]) > group->count) {
            return &earlier->named[i];
        }
    }
    return NULL;
}
