/* What a viewer remembers about each animal from frame to frame: its tail beat, its path, its fins.
 * It is kept by id, and is never saved or hashed. */
#pragma once

#include "sim/snapshot.h"
#include "view/aspect.h"

/* A picture depends on no more of the past than this many ticks. */
#define ANIMATION_MEMORY 200

struct animation;

struct animation *animation_make(void);
void animation_free(struct animation *animation);

/* Call it before each drawing. Ticks may be skipped, repeated or taken back. The animal with the id
 * `trailed` gets a long trail; 0 for none. */
void animation_advance(struct animation *animation, const struct snapshot *snapshot,
                       uint32_t trailed);

/* ---- For drawing ---- */

#define PATH_STRIDE 4 /* ticks from one point of a path to the next */
#define PATH_POINTS (ANIMATION_MEMORY / PATH_STRIDE - 1)
#define FIN_LINKS 8

/* What an animal leaves behind it. */
struct trail {
    struct {
        vec3s position;
        int64_t tick;
    } path[PATH_POINTS]; /* the newest first */
    int path_count;
    vec3s fin[FIN_LINKS];
};

struct pose {
    uint32_t id;
    uint8_t bearings[ASPECTS];
    bool leftward; /* the way its sprite faces, even while it swims straight at the glass */
    bool fleeing;
    float startle;       /* the seconds that are left of it */
    struct trail *trail; /* NULL unless it bends, has a fin or is trailed */
};

/* For an animal that it has not met, or with no animation, the pose that its heading gives. */
struct pose animation_pose(const struct animation *animation, const struct animal_view *animal);

/* From 0 up to 1: how far the tail or the wings are through one beat. */
float animation_beat(const struct snapshot *snapshot, const struct animal_view *animal);

/* Where it is and then where it has been, unbroken by edges that wrap. Returns how many. */
int animation_path(const struct snapshot *snapshot, const struct animal_view *animal,
                   const struct pose *pose, vec3s points[PATH_POINTS + 1]);
