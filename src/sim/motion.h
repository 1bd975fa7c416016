/* The ways of moving. Each turns the summed steering into a new velocity and heading. */
#pragma once

#include "sim/world.h"

/* Moves the animals in these lanes, all of one species, by one tick. */
void motion_apply(const struct world *world, struct block *block, struct span lanes);

/* The same compass direction, with no climb or dive. */
static inline vec3s motion_level(vec3s direction)
{
    direction.y = 0;
    return vector_is_zero(direction) ? vector(1, 0, 0) : vector_unit(direction);
}

/* One animal while its way of moving works out its new velocity and heading. */
struct mover {
    const struct world *world;
    const struct species *kind;
    uint32_t id;
    enum activity activity;
    vec3s velocity;
    vec3s heading;
    vec3s steering;
    float top_speed;
    float dt;
    bool flat;
    bool is_driven; /* so it goes at its top speed */
};

/* The unit vector `from`, turned towards the unit vector `to` by `radians` at most. */
vec3s motion_turn(vec3s from, vec3s to, float radians, bool flat);

/* `direction`, tilted at random as the species' `noise` says. */
vec3s motion_add_noise(const struct mover *mover, vec3s direction);
