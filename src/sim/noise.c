#include "sim/noise.h"

#include "base/wide.h"
#include "sim/turning.h"

/* How far each lane's direction tilts, and to which side. */
struct tilts {
    float radians[LANE_ROOM];
    float side[LANE_ROOM]; /* an angle round the direction */
};

/* Each stage is a loop of its own, since the processor overlaps short loops better. */
static void tilt(const struct block *block, struct span lanes, const struct tilts *tilts,
                 block_vectors directions)
{
    bool flat = block_is_flat(block);
    block_vectors sides;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        lane_store(sides, lane, direction_beside(LANE_VECTOR(directions, lane), flat));
    }
    for (int lane = lanes.first; !flat && lane < lanes.end; lane++) {
        vec3s side = LANE_VECTOR(sides, lane);
        vec3s other_side = vector_cross(LANE_VECTOR(directions, lane), side);
        lane_store(sides, lane, direction_rotated(side, other_side, tilts->side[lane]));
    }
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        lane_store(directions, lane,
                   direction_rotated(LANE_VECTOR(directions, lane), LANE_VECTOR(sides, lane),
                                     tilts->radians[lane]));
    }
}

WIDE_LOOPS void noise_add(const struct block *block, struct span lanes, block_vectors directions)
{
    const struct species *kind = block_species(block);
    if (kind->noise == 0) {
        return;
    }
    struct tilts tilts;
    float noise = kind->noise;
    bool is_normal = kind->noise_shape == NOISE_NORMAL;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        struct dice dice = world_dice(block->turn.world, block->id[lane], "noise");
        float share = is_normal ? dice_normal(&dice) : dice_between(&dice, -0.5F, 0.5F);
        tilts.radians[lane] = noise * share;
        tilts.side[lane] = dice_between(&dice, 0, 2 * PI);
    }
    tilt(block, lanes, &tilts, directions);
}

/* The size of a random walk grows with the square root of time. */
WIDE_LOOPS void noise_wobble(const struct block *block, struct span lanes, block_vectors directions)
{
    struct tilts tilts;
    float usual_wobble = block_species(block)->wobble;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        struct dice dice = world_dice(block->turn.world, block->id[lane], "flutter");
        float wobble = block->activity[lane] == ACTIVITY_LANDING ? 0 : usual_wobble;
        tilts.radians[lane] = wobble * sqrtf(block->turn.dt) * dice_normal(&dice);
        tilts.side[lane] = dice_between(&dice, 0, 2 * PI);
    }
    tilt(block, lanes, &tilts, directions);
}
