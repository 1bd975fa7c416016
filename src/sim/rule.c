/* What sim/rule.h lets a rule look at. What it lets a rule do is in rule_actions.c. */
#include "sim/rule.h"

#include "sim/sense/neighbors.h"
#include "sim/sense/sense.h"

#define RAY_STEPS 64

int rule_setting_count(const struct rule *rule)
{
    int count = 0;
    while (count < RULE_SETTING_LIMIT && rule->settings[count].name != NULL) {
        count++;
    }
    return count;
}

int rule_find_setting(const struct rule *rule, const char *name)
{
    int row = rule_setting_count(rule) - 1;
    while (row >= 0 && !words_match(rule->settings[row].name, name)) {
        row--;
    }
    return row;
}

int rule_memory_count(const struct rule *rule)
{
    int count = 0;
    while (count < RULE_MEMORY_LIMIT && rule->memory[count] != NULL) {
        count++;
    }
    return count;
}

static const struct sight *sight_of(const struct animal *me)
{
    return &me->turn->world->plans[me->turn->species].sight;
}

static struct neighbor neighbor_in(const struct animal *me, int slot)
{
    const struct world *world = me->turn->world;
    vec3s offset = world_offset(world, me->position, world_position(world, slot));
    return (struct neighbor){.id = herd_id(&world->herd, slot),
                             .same_kind = herd_species(&world->herd, slot) == me->turn->species,
                             .offset = offset,
                             .distance = vector_length(offset),
                             .velocity = herd_vector(&world->herd, COLUMN_VELOCITY, slot),
                             .heading = herd_vector(&world->herd, COLUMN_HEADING, slot),
                             .slot = slot};
}

bool sighted(const struct animal *me, enum sense sense, struct neighbor *other)
{
    int slot = me->senses->sightings[sense - SENSE_PREDATOR][me->lane] - 1;
    if (slot >= 0) {
        *other = neighbor_in(me, slot);
    }
    return slot >= 0;
}

bool in_view(const struct animal *me, vec3s offset)
{
    return sight_covers(sight_of(me)->view, me->heading, offset);
}

/* Filters worker->slots down to living animals, and with `own_kind_in_view` to those of the same
 * species that are in view. */
static struct neighbors filter_neighbors(const struct animal *me, int count, bool own_kind_in_view)
{
    const struct world *world = me->turn->world;
    int *slots = me->turn->worker->slots;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int slot = slots[i];
        bool keep = herd_activity(&world->herd, slot) != ACTIVITY_DEAD;
        if (keep && own_kind_in_view) {
            keep = herd_species(&world->herd, slot) == me->turn->species &&
                   in_view(me, world_offset(world, me->position, world_position(world, slot)));
        }
        slots[kept] = slot;
        kept += keep;
    }
    herd_sort_by_id(&world->herd, slots, kept, me->turn->worker->spare);
    return (struct neighbors){slots, kept};
}

static struct neighbors search_radius(const struct animal *me, float radius, bool own_kind_in_view)
{
    float reach = radius > 0 ? smaller(radius, 4 * FARTHEST) : 0;
    return filter_neighbors(me,
                            neighbors_in_radius(me->turn->world, me->turn->worker, me->slot, reach),
                            own_kind_in_view);
}

struct neighbors neighbors_within(const struct animal *me, float radius)
{
    return search_radius(me, radius, false);
}

struct neighbors neighbors_of_own_kind(const struct animal *me, float radius)
{
    return search_radius(me, radius, true);
}

struct neighbors neighbors_heeded(const struct animal *me, float radius)
{
    const struct turn *turn = me->turn;
    if (sight_of(me)->mode == NEIGHBORS_RADIUS) {
        return neighbors_of_own_kind(me, radius);
    }
    struct nearest chosen;
    neighbors_chosen(turn->world, turn->worker, me->slot, &chosen);
    for (int i = 0; i < chosen.count; i++) {
        turn->worker->slots[i] = chosen.slots[i];
    }
    return filter_neighbors(me, chosen.count, true);
}

struct neighbor neighbor_at(const struct animal *me, struct neighbors list, int place)
{
    return neighbor_in(me, list.slots[place]);
}

bool is_prey(const struct animal *me, const struct neighbor *other)
{
    const struct world *world = me->turn->world;
    return in_set(sight_of(me)->prey, herd_species(&world->herd, other->slot)) &&
           !sense_is_hidden(world, other->slot);
}

float neighbor_memory(const struct animal *me, const struct neighbor *other, int which)
{
    return herd_number(&me->turn->world->herd, memory_column(me->turn->rule, which), other->slot);
}

struct vitals vitals_of(const struct animal *me, int slot)
{
    const struct herd *herd = &me->turn->world->herd;
    return (struct vitals){.energy = herd_number(herd, COLUMN_ENERGY, slot),
                           .age = herd_number(herd, COLUMN_AGE, slot),
                           .speed = herd_number(herd, trait_column(TRAIT_MAX_SPEED), slot),
                           .sight = herd_number(herd, trait_column(TRAIT_SIGHT), slot),
                           .dormant = activity_is_dormant(herd_activity(herd, slot))};
}

bool is_hungry(const struct animal *me, float below)
{
    bool never_full = me->turn->world->setup.species[me->turn->species].burn == 0;
    return never_full || vitals_of(me, me->slot).energy < below;
}

struct surface rock_near(const struct animal *me, vec3s point)
{
    const struct terrain *terrain = me->turn->world->terrain;
    return terrain != NULL ? field_at(&terrain->field, point)
                           : (struct surface){NO_ROCK, vector_zero()};
}

static struct surface ray_to_glass(const struct animal *me, vec3s direction)
{
    struct surface hit = {NO_ROCK, vector_zero()};
    for (int axis = 0; axis < AXES && has_glass(me); axis++) {
        float speed = direction.raw[axis];
        float gap =
            speed > 0 ? me->tank.raw[axis] - me->position.raw[axis] : me->position.raw[axis];
        if (gap < hit.distance * fabsf(speed)) {
            hit = (struct surface){gap / fabsf(speed), vector_zero()};
            hit.normal.raw[axis] = speed > 0 ? -1 : 1;
        }
    }
    return hit;
}

/* The ray advances by the distance to the nearest rock, which can never carry it through one. */
bool ray_hits(const struct animal *me, vec3s direction, float range, struct surface *hit)
{
    const struct terrain *terrain = me->turn->world->terrain;
    *hit = ray_to_glass(me, direction);
    float gone = 0;
    for (int step = 0; terrain != NULL && step < RAY_STEPS && gone < smaller(range, hit->distance);
         step++) {
        struct surface rock =
            terrain_surface(terrain, vector_add_scaled(me->position, direction, gone));
        if (rock.distance < range / RAY_STEPS && vector_dot(rock.normal, direction) < 0) {
            *hit = (struct surface){gone, vector_unit(rock.normal)};
            break;
        }
        gone += larger(rock.distance, range / RAY_STEPS);
    }
    return hit->distance <= range;
}

bool food_in_sight(const struct animal *me, float radius, vec3s *offset)
{
    const struct world *world = me->turn->world;
    int morsel = food_nearest(world, me->turn->worker, me->slot, radius, sight_of(me)->view);
    if (morsel >= 0) {
        *offset = world_offset(world, me->position, food_position(&world->food, morsel));
    }
    return morsel >= 0;
}

float distance_to_food_in_reach(const struct animal *me, float reach)
{
    const struct world *world = me->turn->world;
    int morsel = food_nearest(world, me->turn->worker, me->slot, reach, ALL_ROUND);
    if (morsel < 0) {
        return INFINITY;
    }
    return vector_length(world_offset(world, me->position, food_position(&world->food, morsel)));
}

bool flower_offset(const struct animal *me, int flower, vec3s *offset)
{
    const struct world *world = me->turn->world;
    if (world->terrain == NULL || flower < 0 || flower >= world->terrain->flower_count) {
        return false;
    }
    *offset = world_offset(world, me->position, world->terrain->flowers[flower].blossom);
    return true;
}

int flower_nearest(const struct animal *me, float radius)
{
    int nearest = -1;
    vec3s offset;
    for (int flower = 0; flower_offset(me, flower, &offset); flower++) {
        if (vector_length(offset) < radius) {
            radius = vector_length(offset);
            nearest = flower;
        }
    }
    return nearest;
}

bool every_so_often(const struct animal *me, float seconds, const char *purpose)
{
    struct dice dice = dice_for(me, purpose);
    return dice_fraction(&dice) * seconds < me->dt;
}
