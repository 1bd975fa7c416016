/* The uniform grid behind INDEX_GRID. */
#pragma once

#include "sim/index/index.h"

void grid_build(struct index *index, const struct points *points, struct pool *pool);
int grid_near(const struct index *index, vec3s point, float reach, struct span *spans);
int grid_around(const struct index *index, struct span group, float reach, struct span *spans);
int grid_row_count(const struct index *index);
int grid_group_end(const struct index *index, int first);
struct box *grid_boxes(const struct index *index, int *count);

/* The mean number of other points that share a point's cell, scaled to a cube as wide as the
 * reach. */
float grid_crowding(const struct index *index);
