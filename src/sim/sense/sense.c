#include "sim/sense/sense.h"

#include "sim/sense/neighbors.h"

/* One animal, and what it has gathered so far. */
struct eye {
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

static void add(struct eye *eye, enum sense sense, vec3s fixed)
{
    for (int axis = 0; axis < AXES; axis++) {
        eye->sums[sense][axis] += (int32_t)fixed.raw[axis];
    }
    eye->sums[sense][SUM_HEADS]++;
}

/* Two animals at one point have no way from one to the other, so their ids supply one. */
static vec3s way_by_ids(const struct eye *eye, int other)
{
    const struct world *world = eye->world;
    struct dice mine =
        dice_make(world->setup.world.seed, 0, herd_id(&world->herd, eye->slot), "part");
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

static void add_kin(struct eye *eye, int other, vec3s offset, float squared)
{
    const struct herd *herd = &eye->world->herd;
    vec3s velocity = herd_vector(herd, COLUMN_VELOCITY, other);
    if (squared < eye->limit[SENSE_FLOW]) {
        add(eye, SENSE_FLOW, vector_scale(velocity, eye->scale[SENSE_FLOW]));
    }
    if (squared < eye->limit[SENSE_CENTER]) {
        add(eye, SENSE_CENTER, vector_scale(offset, eye->scale[SENSE_CENTER]));
    }
    if (squared < eye->limit[SENSE_PACE] && herd_activity(herd, other) < ACTIVITY_LANDING) {
        add(eye, SENSE_PACE, vector(vector_length(velocity) * eye->scale[SENSE_PACE], 0, 0));
    }
    if (squared < eye->limit[SENSE_ALIGN]) {
        add(eye, SENSE_ALIGN, vector_scale(herd_vector(herd, COLUMN_HEADING, other), FIXED_ONE));
    } else if (squared < eye->limit[SENSE_ATTRACT]) {
        add(eye, SENSE_ATTRACT, fixed_unit(offset, squared));
    }
}

static void add_to_sums(struct eye *eye, int other, vec3s offset, float squared)
{
    const struct sight *sight = eye->sight;
    if (squared < eye->limit[SENSE_REPEL]) {
        add(eye, SENSE_REPEL,
            squared < TINY ? way_by_ids(eye, other) : fixed_unit(offset, squared));
    }
    if (!sight_covers(sight->view, eye->heading, offset)) {
        return;
    }
    if (squared < eye->limit[SENSE_CROWD]) {
        vec3s towards =
            vector_scale(offset, sight->crowd_scale / larger(squared, sight->crowd_floor));
        towards = squared < sight->crowd_touching ? way_by_ids(eye, other) : towards;
        add(eye, SENSE_CROWD, vector_scale(towards, -1));
    }
    if (herd_species(&eye->world->herd, other) == eye->species) {
        add_kin(eye, other, offset, squared);
    }
}

/* The limit shrinks to the nearest so far. */
static void keep_nearest(struct eye *eye, enum sense sense, int other, float squared)
{
    const struct herd *herd = &eye->world->herd;
    int *best = &eye->sightings[sense - SENSE_PREDATOR];
    bool wins_tie = *best > 0 && squared == eye->limit[sense] &&
                    herd_id(herd, other) < herd_id(herd, *best - 1);
    if (squared < eye->limit[sense] || wins_tie) {
        eye->limit[sense] = squared;
        *best = other + 1;
    }
}

static void look_at(struct eye *eye, int other)
{
    const struct sight *sight = eye->sight;
    vec3s offset = world_offset(eye->world, eye->position, world_position(eye->world, other));
    float squared = vector_dot(offset, offset);
    int species = herd_species(&eye->world->herd, other);
    if (species != eye->species || sight->mode == NEIGHBORS_RADIUS) {
        add_to_sums(eye, other, offset, squared);
    }
    if (!in_set(sight->predators | sight->prey, species) ||
        !sight_covers(sight->view, eye->heading, offset)) {
        return;
    }
    if (in_set(sight->predators, species)) {
        keep_nearest(eye, SENSE_PREDATOR, other, squared);
    }
    if (in_set(sight->prey, species) && !sense_is_hidden(eye->world, other)) {
        keep_nearest(eye, SENSE_PREY, other, squared);
    }
}

static int look_within(struct eye *eye, struct worker *worker, float reach)
{
    int count = index_near(&eye->world->index, eye->position, reach, worker->spans);
    for (int i = 0; i < count; i++) {
        for (int other = worker->spans[i].first; other < worker->spans[i].end; other++) {
            if (other != eye->slot) {
                look_at(eye, other);
            }
        }
    }
    return spans_length(worker->spans, count) - 1;
}

static int look_at_chosen(struct eye *eye, struct worker *worker)
{
    struct nearest chosen;
    neighbors_chosen(eye->world, worker, eye->slot, &chosen);
    float limit = sense_limit_above(chosen.count > 0 ? chosen.squared[chosen.count - 1] : 0);
    for (int sense = 0; sense < SUM_COUNT; sense++) {
        if (sense_ignores_radius(sense) && eye->limit[sense] > 0) {
            eye->limit[sense] = limit;
        }
    }
    eye->scale[SENSE_CENTER] = sense_center_scale(limit);
    for (int i = 0; i < chosen.count; i++) {
        vec3s there = world_position(eye->world, chosen.slots[i]);
        add_to_sums(eye, chosen.slots[i], world_offset(eye->world, eye->position, there),
                    chosen.squared[i]);
    }
    return chosen.checks;
}

static struct eye open_eye(const struct world *world, const struct sight *sight, int slot)
{
    struct eye eye = {.world = world,
                      .sight = sight,
                      .slot = slot,
                      .species = herd_species(&world->herd, slot),
                      .position = world_position(world, slot),
                      .heading = herd_vector(&world->herd, COLUMN_HEADING, slot)};
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        float radius = sense_radius(world, sight, sense, slot);
        eye.limit[sense] = radius * radius;
    }
    eye.scale[SENSE_CROWD] = sight->crowd_scale;
    eye.scale[SENSE_FLOW] = world->velocity_scale[eye.species];
    eye.scale[SENSE_CENTER] = sense_center_scale(eye.limit[SENSE_CENTER]);
    eye.scale[SENSE_PACE] = world->velocity_scale[eye.species];
    for (int sense = SENSE_REPEL; sense <= SENSE_ATTRACT; sense++) {
        eye.scale[sense] = FIXED_ONE;
    }
    return eye;
}

/* How far it has to search by radius. Chosen neighbors are found apart from this. */
static float search_reach(const struct eye *eye)
{
    const struct sight *sight = eye->sight;
    float reach = larger(sense_radius(eye->world, sight, SENSE_PREDATOR, eye->slot),
                         sense_radius(eye->world, sight, SENSE_PREY, eye->slot));
    if (sight->mode == NEIGHBORS_RADIUS) {
        return larger(reach, sight_reach(sight, SENSE_CROWD, SENSE_ATTRACT));
    }
    if (eye->world->populations[eye->species] < eye->world->herd.count) {
        return larger(reach, larger(sight->radius[SENSE_CROWD], sight->radius[SENSE_REPEL]));
    }
    return reach;
}

static void store(const struct eye *eye, int sense, struct senses *senses, int lane)
{
    if (sense >= SUM_COUNT) {
        senses->sightings[sense - SUM_COUNT][lane] = eye->sightings[sense - SUM_COUNT];
        return;
    }
    for (int axis = 0; axis < AXES; axis++) {
        senses->sums[sense][axis][lane] = (float)eye->sums[sense][axis] / eye->scale[sense];
    }
    senses->sums[sense][SUM_HEADS][lane] = (float)eye->sums[sense][SUM_HEADS];
}

int sense_one(const struct world *world, struct worker *worker, const struct sight *sight, int slot,
              int lane, const char *const wants[SENSE_COUNT])
{
    struct eye eye = open_eye(world, sight, slot);
    float reach = search_reach(&eye);
    int checks = reach > 0 ? look_within(&eye, worker, reach) : 0;
    if (sight->mode != NEIGHBORS_RADIUS && sight_reach(sight, SENSE_CROWD, SENSE_ATTRACT) > 0) {
        checks += look_at_chosen(&eye, worker);
    }
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        if (wants == NULL || wants[sense] != NULL) {
            store(&eye, sense, &worker->block.senses, lane);
        }
    }
    return checks;
}
