#include "sim/own/surroundings.h"

#include "sim/sense/neighbors.h"
#include "sim/sense/sense.h"

struct viewpoint viewpoint_at(const struct world *world, struct worker *worker, int slot, int rule)
{
    const struct species *kind = &world->setup.species[herd_species(&world->herd, slot)];
    return (struct viewpoint){world, worker, slot, setup_own_rule(&world->setup, rule),
                              kind->rules[rule].settings};
}

static const struct sight *sight_of(const struct viewpoint *viewpoint)
{
    return &viewpoint->world->plans[herd_species(&viewpoint->world->herd, viewpoint->slot)].sight;
}

static float radius_of(const struct viewpoint *viewpoint)
{
    return viewpoint->settings[OWN_RADIUS].number;
}

static vec3s offset_to(const struct viewpoint *viewpoint, vec3s point)
{
    return world_offset(viewpoint->world, world_position(viewpoint->world, viewpoint->slot), point);
}

/* Keeps those of worker->slots that are of these species and in view. */
static int keep_in_view(const struct viewpoint *viewpoint, int count, uint64_t species)
{
    const struct world *world = viewpoint->world;
    vec3s heading = herd_vector(&world->herd, COLUMN_HEADING, viewpoint->slot);
    int *slots = viewpoint->worker->slots;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int other = slots[i];
        slots[kept] = other;
        kept += in_set(species, herd_species(&world->herd, other)) &&
                sight_covers(sight_of(viewpoint)->view, heading,
                             offset_to(viewpoint, world_position(world, other)));
    }
    return kept;
}

static int find_within_radius(const struct viewpoint *viewpoint)
{
    return neighbors_in_radius(viewpoint->world, viewpoint->worker, viewpoint->slot,
                               radius_of(viewpoint));
}

int viewpoint_neighbors(const struct viewpoint *viewpoint)
{
    uint64_t species =
        own_rule_sees(viewpoint->own, herd_species(&viewpoint->world->herd, viewpoint->slot));
    if (viewpoint->own->sees != 0 || sight_of(viewpoint)->mode == NEIGHBORS_RADIUS ||
        radius_of(viewpoint) == 0) {
        return keep_in_view(viewpoint, find_within_radius(viewpoint), species);
    }
    struct nearest chosen;
    neighbors_chosen(viewpoint->world, viewpoint->worker, viewpoint->slot, &chosen);
    for (int i = 0; i < chosen.count; i++) {
        viewpoint->worker->slots[i] = chosen.slots[i];
    }
    return keep_in_view(viewpoint, chosen.count, species);
}

/* -1 if it sees none. */
static int nearest_animal(const struct viewpoint *viewpoint, enum subject subject)
{
    const struct world *world = viewpoint->world;
    uint64_t species =
        subject == SUBJECT_PREY ? sight_of(viewpoint)->prey : sight_of(viewpoint)->predators;
    int count = keep_in_view(viewpoint, find_within_radius(viewpoint), species);
    struct nearest nearest = {.count = 0};
    for (int i = 0; i < count; i++) {
        int other = viewpoint->worker->slots[i];
        if (subject != SUBJECT_PREY || !sense_is_hidden(world, other)) {
            nearest_offer(
                world, other,
                world_squared_distance(world, world_position(world, viewpoint->slot), other), 1,
                &nearest);
        }
    }
    return nearest.count > 0 ? nearest.slots[0] : -1;
}

static struct seen_thing nothing_seen(const struct viewpoint *viewpoint)
{
    return (struct seen_thing){.distance = radius_of(viewpoint)};
}

static struct seen_thing thing_at(const struct viewpoint *viewpoint, vec3s point)
{
    vec3s offset = offset_to(viewpoint, point);
    return (struct seen_thing){true, vector_length(offset), offset,
                               .direction = vector_unit(offset)};
}

struct seen_thing viewpoint_see(const struct viewpoint *viewpoint, int other)
{
    if (other < 0) {
        return nothing_seen(viewpoint);
    }
    struct seen_thing thing = thing_at(viewpoint, world_position(viewpoint->world, other));
    thing.velocity = herd_vector(&viewpoint->world->herd, COLUMN_VELOCITY, other);
    thing.heading = herd_vector(&viewpoint->world->herd, COLUMN_HEADING, other);
    return thing;
}

static struct seen_thing nearest_rock(const struct viewpoint *viewpoint)
{
    const struct world *world = viewpoint->world;
    if (world->terrain == NULL) {
        return nothing_seen(viewpoint);
    }
    struct surface rock = terrain_surface(world->terrain, world_position(world, viewpoint->slot));
    if (rock.distance >= radius_of(viewpoint)) {
        return nothing_seen(viewpoint);
    }
    float distance = larger(rock.distance, 0);
    vec3s direction = vector_scale(vector_unit(rock.normal), -1);
    return (struct seen_thing){true, distance, vector_scale(direction, distance),
                               .direction = direction};
}

struct seen_thing viewpoint_find_nearest(const struct viewpoint *viewpoint, enum subject subject)
{
    const struct world *world = viewpoint->world;
    if (subject == SUBJECT_ROCK) {
        return nearest_rock(viewpoint);
    }
    if (subject != SUBJECT_FOOD) {
        return viewpoint_see(viewpoint, nearest_animal(viewpoint, subject));
    }
    int morsel = food_nearest(world, viewpoint->worker, viewpoint->slot, radius_of(viewpoint),
                              sight_of(viewpoint)->view);
    return morsel >= 0 ? thing_at(viewpoint, food_position(&world->food, morsel))
                       : nothing_seen(viewpoint);
}

struct value thing_word(const struct seen_thing *thing, enum word word)
{
    switch (word) {
    case WORD_SEEN:
        return value_of_number(thing->seen);
    case WORD_DISTANCE:
        return value_of_number(thing->distance);
    case WORD_OFFSET:
        return value_of_vector(thing->offset);
    case WORD_DIRECTION:
        return value_of_vector(thing->direction);
    case WORD_VELOCITY:
        return value_of_vector(thing->velocity);
    default:
        return value_of_vector(thing->heading);
    }
}

struct value viewpoint_draw(const struct viewpoint *viewpoint, const struct node *node, int other)
{
    const struct world *world = viewpoint->world;
    struct dice dice =
        world_dice(world, herd_id(&world->herd, viewpoint->slot), viewpoint->own->dice_purpose);
    uint64_t others_id = other >= 0 ? herd_id(&world->herd, other) : 0;
    dice.state = hash_mix(dice.state, others_id << 32 | (uint64_t)node->detail);
    return node->phrase.word == WORD_RANDOM
               ? value_of_number(dice_fraction(&dice))
               : value_of_vector(dice_direction(&dice, setup_is_flat(&world->setup)));
}
