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

/* An animal's recent path, and the chain of points that its trailing fin hangs on. */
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
    uint8_t octants[ASPECTS];
    bool leftward; /* its sprite faces left; kept while it swims towards the viewer */
    bool fleeing;
    float startle;       /* seconds left of looking startled */
    struct trail *trail; /* NULL unless it bends, has a fin or is trailed */
};

/* The animal's pose. For a new animal, or with a NULL animation, the pose comes from its heading
 * alone. */
struct pose animation_pose(const struct animation *animation, const struct animal_view *animal);

/* From 0 up to 1: how far the tail or the wings are through one beat. */
float animation_beat(const struct snapshot *snapshot, const struct animal_view *animal);

/* The animal's position and then its past ones, with no jump where the edges wrap. Returns how
 * many. */
int animation_path(const struct snapshot *snapshot, const struct animal_view *animal,
                   const struct pose *pose, vec3s points[PATH_POINTS + 1]);
