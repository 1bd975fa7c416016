/* The octree behind INDEX_OCTREE. */
#pragma once

#include "sim/index/index.h"

void octree_build(struct index *index, const struct points *points);
int octree_find(const struct index *index, struct box box, float reach, struct span *spans);
