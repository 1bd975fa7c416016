/* The camera: what a viewer has chosen to look at. wall_layout.h turns it into a center and a
 * scale, which are the same in both views. */
#pragma once

#include "sim/snapshot.h"

#define MOST_ZOOM 1000

enum following {
    FOLLOWING_AS_SET, /* as wall.follow and wall.close_up say */
    FOLLOWING_NOTHING,
    FOLLOWING_GROUP,
    FOLLOWING_ANIMAL,
};

/* Start it as {0}. */
struct camera {
    float zoom;     /* 1 shows the whole tank; 0 leaves it to the screen, which fills its room */
    float close_up; /* while zoom is 0: the radius of a ball to fill the views with, or 0 */
    vec3s offset;   /* of its center from the middle of the tank */
    enum views views;

    enum following following;
    uint32_t followed; /* an id */
    bool keeps_inside; /* it stops at the glass, though the animal then leaves the middle */
    uint64_t species;  /* a set: those that a group is made of; empty for the commonest */
    bool has_group;    /* it has found one, and from now on only drifts after it */
    int64_t tick;      /* when it last moved */

    int tile;       /* the chosen one */
    bool marked;    /* show which tile that is */
    bool only_tile; /* that tile stands for the whole tank */
};

/* The tank, or the one tile that the camera keeps to. */
struct box camera_bounds(const struct camera *camera, const struct snapshot *snapshot);
float camera_close_up(const struct camera *camera, const struct snapshot *snapshot);

vec3s camera_center(const struct camera *camera, const struct snapshot *snapshot);
void camera_look_at(struct camera *camera, const struct snapshot *snapshot, vec3s point);

/* Whether it keeps a group in the middle. `shown` is how much of the tank is in sight. */
bool camera_follows_group(const struct camera *camera, const struct snapshot *snapshot,
                          vec3s shown);

/* Moves it after whatever it follows. Call it before each drawing. */
void camera_follow(struct camera *camera, const struct snapshot *snapshot, vec3s shown);
