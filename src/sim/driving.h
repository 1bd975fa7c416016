/* An animal that someone steers with the keys. Its course holds until it is given another. */
#pragma once

#include "sim/world.h"

/* A course is one of eight ways in the side view or in the top view. Each eight start from the
 * right, and go round against the clock. */
enum {
    COURSE_OFF,
    COURSE_WAYS = 8,
    COURSE_FROM_SIDE = 1,
    COURSE_FROM_TOP = COURSE_FROM_SIDE + COURSE_WAYS,
    COURSE_COUNT = COURSE_FROM_TOP + COURSE_WAYS
};

/* The list ends with NULL. */
extern const char *const course_names[];

/* The course in that view, COURSE_FROM_SIDE or COURSE_FROM_TOP, that is nearest to a heading. */
int course_nearest(int view, vec3s heading);

/* The course after an arrow key, which is given as a straight course. An arrow at right angles to a
 * straight course gives the slant between the two, so that four keys reach all eight ways. */
int course_after_arrow(int course, int arrow);

static inline int driving_course(const struct herd *herd, int slot)
{
    return (int)herd_whole(herd, COLUMN_COURSE, slot);
}

/* Puts the driver's steering in place of the rules', for each driven animal in these lanes. */
void driving_steer(const struct world *world, struct block *block, struct span lanes);
