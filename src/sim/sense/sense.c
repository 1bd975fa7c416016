#include "sim/sense/sense.h"

#include "sim/sense/neighbors.h"

/* One animal, and what it has gathered so far. */
struct observer {
    const struct world *world;
    const struct sight *sight;
    int slot;
    int species;
    vec3s position;
    vec3s heading;
    float limit[SENSE_COUNT]; /* squared radii */
    float scale[SUM_COUNT];
    int64_t sums[SUM_COUNT][SUM_PARTS];
    int sightings[SIGHTING_COUNT];
};

static void add(struct observer *observer, enum sense sense, vec3s fixed)
{
    for (int axis = 0; axis < AXES; axis++) {
        observer->sums[sense][axis] += (int32_t)fixed.raw[axis];
    }
    observer->sums[sense][SUM_HEADS]++;
}

/* There is no direction between two animals at the same point, so one is made from their ids. */
static vec3s direction_from_ids(const struct observer *observer, int other)
{
    const struct world *world = observer->world;
    struct dice mine =
        dice_make(world->setup.world.seed, 0, herd_id(&world->herd, observer->slot), "part");
    struct dice theirs =
        dice_make(world->setup.world.seed, 0, herd_id(&world->herd, other), "part");
    bool flat = setup_is_flat(&world->setup);
    vec3s way = vector_subtract(dice_direction(&theirs, flat), dice_direction(&mine, flat));
    return vector_scale(way, FIXED_ONE / 2);
}

static vec3s fixed_unit(vec3s offset, float squared)
{
    return vector_scale(offset, FIXED_ONE / sqrtf(larger(squared, TINY)));
}

static void add_kin(struct observer *observer, int other, vec3s offset, float squared)
{
    const struct herd *herd = &observer->world->herd;
    vec3s velocity = herd_vector(herd, COLUMN_VELOCITY, other);
    if (squared < observer->limit[SENSE_FLOW]) {
        add(observer, SENSE_FLOW, vector_scale(velocity, observer->scale[SENSE_FLOW]));
    }
    if (squared < observer->limit[SENSE_CENTER]) {
        add(observer, SENSE_CENTER, vector_scale(offset, observer->scale[SENSE_CENTER]));
    }
    if (squared < observer->limit[SENSE_PACE] && herd_activity(herd, other) < ACTIVITY_LANDING) {
        add(observer, SENSE_PACE,
            vector(vector_length(velocity) * observer->scale[SENSE_PACE], 0, 0));
    }
    if (squared < observer->limit[SENSE_ALIGN]) {
        add(observer, SENSE_ALIGN,
            vector_scale(herd_vector(herd, COLUMN_HEADING, other), FIXED_ONE));
    } else if (squared < observer->limit[SENSE_ATTRACT]) {
        add(observer, SENSE_ATTRACT, fixed_unit(offset, squared));
    }
}

static void add_to_sums(struct observer *observer, int other, vec3s offset, float squared)
{
    const struct sight *sight = observer->sight;
    if (squared < observer->limit[SENSE_REPEL]) {
        add(observer, SENSE_REPEL,
            squared < TINY ? direction_from_ids(observer, other) : fixed_unit(offset, squared));
    }
    if (!sight_covers(sight->view, observer->heading, offset)) {
        return;
    }
    if (squared < observer->limit[SENSE_CROWD]) {
        vec3s towards =
            vector_scale(offset, sight->crowd_scale / larger(squared, sight->crowd_floor));
        towards = squared < sight->crowd_touching ? direction_from_ids(observer, other) : towards;
        add(observer, SENSE_CROWD, vector_scale(towards, -1));
    }
    if (herd_species(&observer->world->herd, other) == observer->species) {
        add_kin(observer, other, offset, squared);
    }
}

/* Keeps `other` if it is the nearest so far, and shrinks the limit to its distance. */
static void keep_nearest(struct observer *observer, enum sense sense, int other, float squared)
{
    const struct herd *herd = &observer->world->herd;
    int *best = &observer->sightings[sense - SENSE_PREDATOR];
    bool wins_tie = *best > 0 && squared == observer->limit[sense] &&
                    herd_id(herd, other) < herd_id(herd, *best - 1);
    if (squared < observer->limit[sense] || wins_tie) {
        observer->limit[sense] = squared;
        *best = other + 1;
    }
}

static void look_at(struct observer *observer, int other)
{
    const struct sight *sight = observer->sight;
    vec3s offset =
        world_offset(observer->world, observer->position, world_position(observer->world, other));
    float squared = vector_dot(offset, offset);
    int species = herd_species(&observer->world->herd, other);
    if (species != observer->species || sight->mode == NEIGHBORS_RADIUS) {
        add_to_sums(observer, other, offset, squared);
    }
    if (!in_set(sight->predators | sight->prey, species) ||
        !sight_covers(sight->view, observer->heading, offset)) {
        return;
    }
    if (in_set(sight->predators, species)) {
        keep_nearest(observer, SENSE_PREDATOR, other, squared);
    }
    if (in_set(sight->prey, species) && !sense_is_hidden(observer->world, other)) {
        keep_nearest(observer, SENSE_PREY, other, squared);
    }
}

static int look_within(struct observer *observer, struct worker *worker, float reach)
{
    int count = index_near(&observer->world->index, observer->position, reach, worker->spans);
    for (int i = 0; i < count; i++) {
        for (int other = worker->spans[i].first; other < worker->spans[i].end; other++) {
            if (other != observer->slot) {
                look_at(observer, other);
            }
        }
    }
    return spans_length(worker->spans, count) - 1;
}

static int look_at_chosen(struct observer *observer, struct worker *worker)
{
    struct nearest chosen;
    neighbors_chosen(observer->world, worker, observer->slot, &chosen);
    float limit = sense_limit_above(chosen.count > 0 ? chosen.squared[chosen.count - 1] : 0);
    for (int sense = 0; sense < SUM_COUNT; sense++) {
        if (sense_ignores_radius(sense) && observer->limit[sense] > 0) {
            observer->limit[sense] = limit;
        }
    }
    observer->scale[SENSE_CENTER] = sense_center_scale(limit);
    for (int i = 0; i < chosen.count; i++) {
        vec3s there = world_position(observer->world, chosen.slots[i]);
        add_to_sums(observer, chosen.slots[i],
                    world_offset(observer->world, observer->position, there), chosen.squared[i]);
    }
    return chosen.checks;
}

static struct observer observer_begin(const struct world *world, const struct sight *sight,
                                      int slot)
{
    struct observer observer = {.world = world,
                                .sight = sight,
                                .slot = slot,
                                .species = herd_species(&world->herd, slot),
                                .position = world_position(world, slot),
                                .heading = herd_vector(&world->herd, COLUMN_HEADING, slot)};
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        float radius = sense_radius(world, sight, sense, slot);
        observer.limit[sense] = radius * radius;
    }
    observer.scale[SENSE_CROWD] = sight->crowd_scale;
    observer.scale[SENSE_FLOW] = world->velocity_scale[observer.species];
    observer.scale[SENSE_CENTER] = sense_center_scale(observer.limit[SENSE_CENTER]);
    observer.scale[SENSE_PACE] = world->velocity_scale[observer.species];
    for (int sense = SENSE_REPEL; sense <= SENSE_ATTRACT; sense++) {
        observer.scale[sense] = FIXED_ONE;
    }
    return observer;
}

/* The radius of the search. Nearest and fixed neighbors are found separately. */
static float search_reach(const struct observer *observer)
{
    const struct sight *sight = observer->sight;
    float reach = larger(sense_radius(observer->world, sight, SENSE_PREDATOR, observer->slot),
                         sense_radius(observer->world, sight, SENSE_PREY, observer->slot));
    if (sight->mode == NEIGHBORS_RADIUS) {
        return larger(reach, sight_reach(sight, SENSE_CROWD, SENSE_ATTRACT));
    }
    if (observer->world->populations[observer->species] < observer->world->herd.count) {
        return larger(reach, larger(sight->radius[SENSE_CROWD], sight->radius[SENSE_REPEL]));
    }
    return reach;
}

static void store(const struct observer *observer, int sense, struct senses *senses, int lane)
{
    if (sense >= SUM_COUNT) {
        senses->sightings[sense - SUM_COUNT][lane] = observer->sightings[sense - SUM_COUNT];
        return;
    }
    for (int axis = 0; axis < AXES; axis++) {
        senses->sums[sense][axis][lane] =
            (float)observer->sums[sense][axis] / observer->scale[sense];
    }
    senses->sums[sense][SUM_HEADS][lane] = (float)observer->sums[sense][SUM_HEADS];
    senses->ever_summed |= 1U << sense;
}

int sense_one(const struct world *world, struct worker *worker, const struct sight *sight, int slot,
              int lane, const char *const wants[SENSE_COUNT])
{
    struct observer observer = observer_begin(world, sight, slot);
    float reach = search_reach(&observer);
    int checks = reach > 0 ? look_within(&observer, worker, reach) : 0;
    if (sight->mode != NEIGHBORS_RADIUS && sight_reach(sight, SENSE_CROWD, SENSE_ATTRACT) > 0) {
        checks += look_at_chosen(&observer, worker);
    }
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        if (wants == NULL || wants[sense] != NULL) {
            store(&observer, sense, &worker->block.senses, lane);
        }
    }
    return checks;
}
