/* Finds candidate neighbors in one of three ways: brute force, an octree and a grid.
 *
 * Each puts the points in an order of its own, and answers a search with spans of that order. An
 * answer holds everyone within reach, once, and usually some who are not: the caller measures.
 * The three differ only in how many needless candidates they offer. */
#pragma once

#include "base/pool.h"
#include "sim/block.h"
#include "sim/setup.h"

struct points {
    const float *at[AXES];
    int count;
    vec3s tank;
    enum edges edges;
    float reach; /* the usual search radius; 0 to fit it to `expected_neighbors` */
    int expected_neighbors;
};

struct grid {
    double origin[AXES];
    double cells_per_unit[AXES];
    int cells[AXES];
    bool folded[AXES];
    int *starts; /* where each cell begins in the order */
    int room;
};

struct octree_node {
    struct box octant;
    struct box bounds; /* of the points inside */
    struct span span;
    int after; /* the next node that is not below this one */
};

struct index {
    enum index_kind kind;
    int count;
    vec3s tank;
    bool wraps;
    float reach;
    int *order; /* the point that comes at each place */
    int *keys;  /* the grid: each point's cell. The octree: the leaf at each place. */
    int *ranks; /* the grid: how many earlier points share each one's cell */
    int room;
    struct grid grid;
    struct octree_node *nodes;
    int node_count;
    int node_room;
};

/* Start the index as {0}. Its memory is kept from one build to the next. */
void index_build(struct index *index, enum index_kind kind, const struct points *points,
                 struct pool *pool);
void index_free(struct index *index);

/* These two fill `spans`, which has room for one span a point, and return how many they filled. */
int index_near(const struct index *index, vec3s point, float reach, struct span *spans);
int index_around(const struct index *index, struct span group, float reach, struct span *spans);

/* The run of points from `first` on that lie close enough together to be searched for as one
 * group. */
struct span index_group(const struct index *index, int first, int end);

/* The boxes that the index cuts the world into, for drawing. The caller frees them. */
struct box *index_boxes(const struct index *index, int *count);

int spans_length(const struct span *spans, int count);

struct box points_bounds(const struct points *points);

/* A little more than `reach`, so that rounding cannot hide a neighbor. */
float index_padded(const struct index *index, float reach);

static inline int spans_add(struct span *spans, int count, int first, int end)
{
    spans[count] = (struct span){first, end};
    return count + (end > first);
}
