#include "sim/own/surroundings.h"

#include "sim/sense/neighbors.h"
#include "sim/sense/sense.h"

struct onlooker onlooker_at(const struct world *world, struct worker *worker, int slot, int rule)
{
    const struct species *kind = &world->setup.species[herd_species(&world->herd, slot)];
    return (struct onlooker){world, worker, slot, setup_own_rule(&world->setup, rule),
                             kind->rules[rule].settings};
}

static const struct sight *sight_of(const struct onlooker *onlooker)
{
    return &onlooker->world->plans[herd_species(&onlooker->world->herd, onlooker->slot)].sight;
}

static float radius_of(const struct onlooker *onlooker)
{
    return onlooker->settings[OWN_RADIUS].number;
}

static vec3s offset_to(const struct onlooker *onlooker, vec3s point)
{
    return world_offset(onlooker->world, world_position(onlooker->world, onlooker->slot), point);
}

/* Keeps those of worker->slots that are of these species and in view. */
static int keep_in_view(const struct onlooker *onlooker, int count, uint64_t species)
{
    const struct world *world = onlooker->world;
    vec3s heading = herd_vector(&world->herd, COLUMN_HEADING, onlooker->slot);
    int *slots = onlooker->worker->slots;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int other = slots[i];
        slots[kept] = other;
        kept += in_set(species, herd_species(&world->herd, other)) &&
                sight_covers(sight_of(onlooker)->view, heading,
                             offset_to(onlooker, world_position(world, other)));
    }
    return kept;
}

static int find_within_radius(const struct onlooker *onlooker)
{
    return neighbors_in_radius(onlooker->world, onlooker->worker, onlooker->slot,
                               radius_of(onlooker));
}

int onlooker_neighbors(const struct onlooker *onlooker)
{
    uint64_t species =
        own_rule_sees(onlooker->own, herd_species(&onlooker->world->herd, onlooker->slot));
    if (onlooker->own->sees != 0 || sight_of(onlooker)->mode == NEIGHBORS_RADIUS ||
        radius_of(onlooker) == 0) {
        return keep_in_view(onlooker, find_within_radius(onlooker), species);
    }
    struct nearest chosen;
    neighbors_chosen(onlooker->world, onlooker->worker, onlooker->slot, &chosen);
    for (int i = 0; i < chosen.count; i++) {
        onlooker->worker->slots[i] = chosen.slots[i];
    }
    return keep_in_view(onlooker, chosen.count, species);
}

/* -1 if it sees none. */
static int nearest_animal(const struct onlooker *onlooker, enum subject subject)
{
    const struct world *world = onlooker->world;
    uint64_t species =
        subject == SUBJECT_PREY ? sight_of(onlooker)->prey : sight_of(onlooker)->predators;
    int count = keep_in_view(onlooker, find_within_radius(onlooker), species);
    struct nearest nearest = {.count = 0};
    for (int i = 0; i < count; i++) {
        int other = onlooker->worker->slots[i];
        if (subject != SUBJECT_PREY || !sense_is_hidden(world, other)) {
            nearest_offer(
                world, other,
                world_squared_distance(world, world_position(world, onlooker->slot), other), 1,
                &nearest);
        }
    }
    return nearest.count > 0 ? nearest.slots[0] : -1;
}

static struct glimpse nothing_seen(const struct onlooker *onlooker)
{
    return (struct glimpse){.distance = radius_of(onlooker)};
}

static struct glimpse glimpse_at(const struct onlooker *onlooker, vec3s point)
{
    vec3s offset = offset_to(onlooker, point);
    return (struct glimpse){true, vector_length(offset), offset, .direction = vector_unit(offset)};
}

struct glimpse onlooker_glimpse_of(const struct onlooker *onlooker, int other)
{
    if (other < 0) {
        return nothing_seen(onlooker);
    }
    struct glimpse glimpse = glimpse_at(onlooker, world_position(onlooker->world, other));
    glimpse.velocity = herd_vector(&onlooker->world->herd, COLUMN_VELOCITY, other);
    glimpse.heading = herd_vector(&onlooker->world->herd, COLUMN_HEADING, other);
    return glimpse;
}

static struct glimpse glimpse_of_rock(const struct onlooker *onlooker)
{
    const struct world *world = onlooker->world;
    if (world->terrain == NULL) {
        return nothing_seen(onlooker);
    }
    struct surface rock = terrain_surface(world->terrain, world_position(world, onlooker->slot));
    if (rock.distance >= radius_of(onlooker)) {
        return nothing_seen(onlooker);
    }
    float distance = larger(rock.distance, 0);
    vec3s direction = vector_scale(vector_unit(rock.normal), -1);
    return (struct glimpse){true, distance, vector_scale(direction, distance),
                            .direction = direction};
}

struct glimpse onlooker_glimpse(const struct onlooker *onlooker, enum subject subject)
{
    const struct world *world = onlooker->world;
    if (subject == SUBJECT_ROCK) {
        return glimpse_of_rock(onlooker);
    }
    if (subject != SUBJECT_FOOD) {
        return onlooker_glimpse_of(onlooker, nearest_animal(onlooker, subject));
    }
    int morsel = food_nearest(world, onlooker->worker, onlooker->slot, radius_of(onlooker),
                              sight_of(onlooker)->view);
    return morsel >= 0 ? glimpse_at(onlooker, food_position(&world->food, morsel))
                       : nothing_seen(onlooker);
}

struct value glimpse_word(const struct glimpse *glimpse, enum word word)
{
    switch (word) {
    case WORD_SEEN:
        return value_of_number(glimpse->seen);
    case WORD_DISTANCE:
        return value_of_number(glimpse->distance);
    case WORD_OFFSET:
        return value_of_vector(glimpse->offset);
    case WORD_DIRECTION:
        return value_of_vector(glimpse->direction);
    case WORD_VELOCITY:
        return value_of_vector(glimpse->velocity);
    default:
        return value_of_vector(glimpse->heading);
    }
}

struct value onlooker_draw(const struct onlooker *onlooker, const struct node *node, int other)
{
    const struct world *world = onlooker->world;
    struct dice dice =
        world_dice(world, herd_id(&world->herd, onlooker->slot), onlooker->own->rule.name);
    uint64_t others_id = other >= 0 ? herd_id(&world->herd, other) : 0;
    dice.state = hash_mix(dice.state, others_id << 32 | (uint64_t)node->detail);
    return node->phrase.word == WORD_RANDOM
               ? value_of_number(dice_fraction(&dice))
               : value_of_vector(dice_direction(&dice, setup_is_flat(&world->setup)));
}
