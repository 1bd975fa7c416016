/* world_offset, from several animals at once. Define LANES before including this. */
#pragma once

#include "sim/sense/lanes.h"
#include "sim/world.h"

/* herd_vector, for the slots from `first` on. */
LANE_FUNCTION struct vectors herd_vectors(const struct herd *herd, int column, int first)
{
    return (struct vectors){lanes_load(herd_numbers(herd, column) + first),
                            lanes_load(herd_numbers(herd, column + 1) + first),
                            lanes_load(herd_numbers(herd, column + 2) + first)};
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

/* The squared length of offsets_to, in fewer steps. */
LANE_FUNCTION floats squared_distances_to(const struct world *world, struct vectors from, vec3s to,
                                          bool wraps)
{
    struct vectors offset = offsets_to(world, from, to, false);
    if (wraps) {
        offset.x = short_length(offset.x, world->setup.world.size.x);
        offset.y = short_length(offset.y, world->setup.world.size.y);
        offset.z = short_length(offset.z, world->setup.world.size.z);
    }
    return vectors_dot(offset, offset);
}
