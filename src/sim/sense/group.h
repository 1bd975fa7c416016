/* A few animals that lie close together and sense as one group, each in a lane. This is a part of
 * vector_pass.h. */
#pragma once

#include "sim/sense/lane_offsets.h"
#include "sim/sense/sense.h"

/* sense.c's `struct observer`, for each lane. An empty lane has limits of 0. */
struct group {
    const struct world *world;
    struct worker *worker;
    struct span slots;
    int first_lane; /* its place in the worker's block */
    ints slot;
    ints species;
    struct vectors position;
    struct vectors heading;
    floats limit[SENSE_COUNT];
    floats view;
    floats velocity_scale;
    floats center_scale;
    floats crowd_scale;
    floats crowd_floor;
    floats crowd_touching;
    ints nearest_wanted;    /* 0 in lanes whose neighbors go by radius */
    floats kin_limit;       /* the squared distance that bounds the nearest of its kind */
    mask needs_plain_loop;  /* lanes that sense_one must redo */
    unsigned senses;        /* a bit for each that any lane wants */
    unsigned summed;        /* and for each whose sums are stored */
    floats own_limit;       /* as far as the sums of any own rule go by radius */
    floats own_close_limit; /* and of those that look only close by */
    bool has_own_rules;
};

LANE_FUNCTION struct vectors group_column(const struct group *group, int column)
{
    return columns_from(columns_of(&group->world->herd, column), group->slots.first);
}

LANE_FUNCTION void set_where(mask where, floats *lanes, float value)
{
    *lanes = lanes_choose(where, lanes_of(value), *lanes);
}

LANE_FUNCTION void group_add_species(struct group *group, int species, mask mine)
{
    const struct world *world = group->world;
    const struct sight *sight = &world->plans[species].sight;
    group->has_own_rules |= sight->has_own_rules;
    if (sight->mode == NEIGHBORS_FIXED) {
        group->needs_plain_loop |= mine;
        return;
    }
    const float *traits = herd_numbers(&world->herd, trait_column(TRAIT_SIGHT));
    floats stretch = traits != NULL ? lanes_load(traits + group->slots.first) : lanes_of(1);
    for (unsigned left = sight->senses; left != 0; left &= left - 1) {
        int sense = __builtin_ctz(left);
        floats radius = sight->radius[sense] * (sense >= SUM_COUNT ? stretch : lanes_of(1));
        group->limit[sense] = lanes_choose(mine, radius * radius, group->limit[sense]);
    }
    set_where(mine, &group->view, sight->view);
    set_where(mine, &group->own_limit, sight->own_reach * sight->own_reach);
    set_where(mine, &group->own_close_limit, sight->own_close_reach * sight->own_close_reach);
    set_where(mine, &group->velocity_scale, world->velocity_scale[species]);
    set_where(mine, &group->crowd_scale, sight->crowd_scale);
    set_where(mine, &group->crowd_floor, sight->crowd_floor);
    set_where(mine, &group->crowd_touching, sight->crowd_touching);
    if (sight->mode == NEIGHBORS_NEAREST && sight_neighbor_reach(sight) > 0) {
        int wanted = smaller_int(sight->neighbor_count, world->populations[species] - 1);
        group->nearest_wanted |= mine & wanted;
    }
    group->senses |= sight->senses;
}

static void group_open(struct group *group, struct span slots)
{
    const struct herd *herd = &group->world->herd;
    group->slots = slots;
    group->slot = slots.first + lanes_numbered();
    group->species = (ints)lanes_load(herd_wholes(herd, COLUMN_SPECIES) + slots.first);
    group->position = group_column(group, COLUMN_POSITION);
    group->heading = group_column(group, COLUMN_HEADING);
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        group->limit[sense] = lanes_of(0);
    }
    group->view = lanes_of(ALL_ROUND);
    group->velocity_scale = group->crowd_scale = group->crowd_floor = lanes_of(1);
    group->crowd_touching = group->own_limit = group->own_close_limit = lanes_of(0);
    group->has_own_rules = false;
    group->kin_limit = lanes_of(INFINITY);
    group->nearest_wanted = group->needs_plain_loop = (ints){0};
    group->senses = group->summed = 0;
    for (mask waiting = group->slot < slots.end; lanes_any(waiting);) {
        int species = herd_species(herd, slots.first + __builtin_ctz(lanes_bits(waiting)));
        mask mine = waiting & (group->species == species);
        group_add_species(group, species, mine);
        waiting &= ~mine;
    }
}

/* Whether any lane looks for this sense at all. */
LANE_FUNCTION bool group_wants(const struct group *group, enum sense sense)
{
    return (group->senses >> sense & 1) != 0 && lanes_any(group->limit[sense] > 0);
}

/* sight_covers, for each lane. */
LANE_FUNCTION mask group_sees(const struct group *group, struct vectors offset, floats squared)
{
    floats ahead = vectors_dot(offset, group->heading);
    return ahead * lanes_absolute(ahead) >= group->view * squared;
}

LANE_FUNCTION mask group_is_kin(const struct group *group, int other)
{
    return group->species == herd_species(&group->world->herd, other);
}

/* Whether a search of this reach could cross an edge that wraps. Most cannot, and skip the wrapping
 * arithmetic. */
static bool group_nears_seam(const struct group *group, float reach)
{
    const struct index *index = &group->world->index;
    if (!index->wraps) {
        return false;
    }
    float margin = index_padded(index, reach);
    const struct vectors *at = &group->position;
    mask near = (at->x < margin) | (at->x > index->tank.x - margin) | (at->y < margin) |
                (at->y > index->tank.y - margin);
    if (index->tank.z > 0) {
        near |= (at->z < margin) | (at->z > index->tank.z - margin);
    }
    return lanes_any(near);
}
