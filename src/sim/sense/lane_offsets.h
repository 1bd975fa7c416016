/* world_offset, from several animals at once. Define LANES before including this. */
#pragma once

#include "sim/sense/lanes.h"
#include "sim/world.h"

/* A copy of three columns' pointers, so that the compiler knows that a loop does not change them.
 */
struct columns {
    const float *x;
    const float *y;
    const float *z;
};

LANE_FUNCTION struct columns columns_of(const struct herd *herd, int column)
{
    return (struct columns){herd_numbers(herd, column), herd_numbers(herd, column + 1),
                            herd_numbers(herd, column + 2)};
}

LANE_FUNCTION vec3s columns_at(struct columns columns, ptrdiff_t slot)
{
    return vector(columns.x[slot], columns.y[slot], columns.z[slot]);
}

/* A lane for each slot from `first` on. */
LANE_FUNCTION struct vectors columns_from(struct columns columns, ptrdiff_t first)
{
    return (struct vectors){lanes_load(columns.x + first), lanes_load(columns.y + first),
                            lanes_load(columns.z + first)};
}

LANE_FUNCTION floats short_way(floats offset, float half_way, float side)
{
    return offset - lanes_keep(offset > half_way, lanes_of(side)) +
           lanes_keep(offset < -half_way, lanes_of(side));
}

/* From each lane to one point. */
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

LANE_FUNCTION floats short_length(floats offset, float side)
{
    return lanes_smaller(lanes_absolute(offset), side - lanes_absolute(offset));
}

/* The offsets with any signs, which takes fewer steps and is enough for a distance. */
LANE_FUNCTION struct vectors gaps_between(const struct world *world, struct vectors a,
                                          struct vectors b, bool wraps)
{
    struct vectors gaps = {a.x - b.x, a.y - b.y, a.z - b.z};
    if (wraps) {
        gaps.x = short_length(gaps.x, world->setup.world.size.x);
        gaps.y = short_length(gaps.y, world->setup.world.size.y);
        gaps.z = short_length(gaps.z, world->setup.world.size.z);
    }
    return gaps;
}
