/* A few animals that lie close together and sense as one group, each in a lane, and the shortlist
 * of those around them. This is the first part of sense_lanes.h. */
#pragma once

#include "sim/lanes.h"
#include "sim/sense.h"

/* sense.c's `struct eye`, for each lane. A lane with nobody in it has limits of 0. */
struct group {
    const struct world *world;
    struct worker *worker;
    struct span slots;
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
    ints nearest_wanted; /* 0 for those that go by radius */
    floats kin_limit;    /* beyond it their own kind are not among the nearest */
    mask unusual;        /* left to the plain loop */
    unsigned senses;     /* a bit for each that any lane wants */
};

LANE_FUNCTION struct vectors group_column(const struct group *group, int column)
{
    const struct herd *herd = &group->world->herd;
    return (struct vectors){lanes_load(herd_numbers(herd, column) + group->slots.first),
                            lanes_load(herd_numbers(herd, column + 1) + group->slots.first),
                            lanes_load(herd_numbers(herd, column + 2) + group->slots.first)};
}

LANE_FUNCTION void set_where(mask where, floats *lanes, float value)
{
    *lanes = lanes_choose(where, lanes_of(value), *lanes);
}

static void group_add_species(struct group *group, int species)
{
    const struct world *world = group->world;
    const struct sight *sight = &world->plans[species].sight;
    mask mine = (group->species == species) & (group->slot < group->slots.end);
    if (sight->mode == NEIGHBORS_FIXED) {
        group->unusual |= mine;
        return;
    }
    const float *traits = herd_numbers(&world->herd, COLUMN_TRAIT + TRAIT_SIGHT);
    floats stretch = traits != NULL ? lanes_load(traits + group->slots.first) : lanes_of(1);
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        floats radius = sight->radius[sense] * (sense >= SUM_COUNT ? stretch : lanes_of(1));
        group->limit[sense] = lanes_choose(mine, radius * radius, group->limit[sense]);
    }
    set_where(mine, &group->view, sight->view);
    set_where(mine, &group->velocity_scale, world->velocity_scale[species]);
    set_where(mine, &group->crowd_scale, sight->crowd_scale);
    set_where(mine, &group->crowd_floor, sight->crowd_floor);
    set_where(mine, &group->crowd_touching, sight->crowd_touching);
    if (sight->mode == NEIGHBORS_NEAREST && sight_reach(sight, SENSE_CROWD, SENSE_ATTRACT) > 0) {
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
    group->crowd_touching = lanes_of(0);
    group->kin_limit = lanes_of(INFINITY);
    group->nearest_wanted = group->unusual = (ints){0};
    group->senses = 0;
    uint64_t added = 0;
    for (int slot = slots.first; slot < slots.end; slot++) {
        if (!in_set(added, herd_species(herd, slot))) {
            group_add_species(group, herd_species(herd, slot));
            added |= set_of(herd_species(herd, slot));
        }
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

/* Whether a search of this reach could cross a seam. Most cannot, and are spared the wrapping. */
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

LANE_FUNCTION floats short_way(floats offset, float half_way, float side)
{
    return offset - lanes_keep(offset > half_way, lanes_of(side)) +
           lanes_keep(offset < -half_way, lanes_of(side));
}

/* world_offset, from each lane to one point. */
LANE_FUNCTION struct vectors offsets_to(const struct world *world, struct vectors from, vec3s to,
                                        bool wraps)
{
    struct vectors offset = {to.x - from.x, to.y - from.y, to.z - from.z};
    if (wraps) {
        offset.x = short_way(offset.x, world->half_way.x, world->setup.world.size.x);
        offset.y = short_way(offset.y, world->half_way.y, world->setup.world.size.y);
        offset.z = short_way(offset.z, world->half_way.z, world->setup.world.size.z);
    }
    return offset;
}

/* ---- The shortlist ---- */

/* The index offers many candidates that are too far from every lane. They are measured once and
 * dropped, so that each sense has only a short loop over the rest. A crowd too big for the list
 * comes in several batches. */
struct shortlist {
    struct entry {
        struct vectors offset;
        floats squared; /* struck out in the lanes for which it does not count */
    } entries[SPILL_AFTER];
    int others[SPILL_AFTER];
    int count;
    int batches; /* so far */

    floats limit;
    bool wraps;
    struct span *spans; /* the candidates that are still to be measured */
    struct span *spans_end;
};

static void shortlist_begin(struct shortlist *list, const struct group *group, floats limit)
{
    float reach = sqrtf(lanes_largest(limit));
    list->batches = 0;
    list->limit = limit;
    list->wraps = group_nears_seam(group, reach);
    list->spans = list->spans_end = group->worker->spans;
    if (reach > 0) {
        list->spans_end += index_around(&group->world->index, group->slots, reach, list->spans);
    }
}

/* The busiest loop of the program. It writes down every candidate, and the next overwrites one
 * that is of no use: a branch here would be guessed wrong every few turns. */
LANE_FUNCTION void measure(struct shortlist *list, const struct group *group, struct span others,
                           bool wraps)
{
    const struct world *world = group->world;
    const float *x = herd_numbers(&world->herd, COLUMN_POSITION);
    const float *y = herd_numbers(&world->herd, COLUMN_POSITION + 1);
    const float *z = herd_numbers(&world->herd, COLUMN_POSITION + 2);
    struct vectors position = group->position;
    floats limit = list->limit;
    ptrdiff_t count = list->count;
    for (int other = others.first; other < others.end; other++) {
        struct vectors offset =
            offsets_to(world, position, vector(x[other], y[other], z[other]), wraps);
        floats squared = vectors_dot(offset, offset);
        list->entries[count].offset = offset;
        list->entries[count].squared = squared;
        list->others[count] = other;
        count += lanes_any(squared < limit);
    }
    list->count = (int)count;
}

/* Fills the list with the next batch. When there is none it returns false, and keeps the last. */
static bool shortlist_next(struct shortlist *list, const struct group *group)
{
    if (list->spans == list->spans_end) {
        return false;
    }
    list->batches++;
    list->count = 0;
    while (list->spans < list->spans_end && list->count < SPILL_AFTER / 2) {
        struct span part = *list->spans;
        part.end = smaller_int(part.end, part.first + SPILL_AFTER / 2);
        if (list->wraps) {
            measure(list, group, part, true);
        } else {
            measure(list, group, part, false);
        }
        list->spans->first = part.end;
        list->spans += part.end == list->spans->end;
    }
    ints slot = group->slot;
    for (int i = 0, count = list->count; i < count; i++) {
        floats *squared = &list->entries[i].squared;
        *squared = lanes_strike_out(slot == list->others[i], *squared);
    }
    return true;
}

/* Whether the last search, which is over, left everyone within this limit in the list. */
LANE_FUNCTION bool shortlist_holds_all(const struct shortlist *list, floats limit)
{
    return list->batches == 1 && !lanes_any(limit > list->limit);
}
