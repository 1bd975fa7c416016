#include "sim/index/index.h"

#include "base/memory.h"
#include "sim/index/grid.h"
#include "sim/index/octree.h"

#define SHORTEST_REACH 1e-6F
#define MOST_REBUILDS 3
#define FEW_POINTS 128
#define FEW_IN_A_ROW 16

struct box points_bounds(const struct points *points)
{
    struct box box = {vector_zero(), vector_zero()};
    if (points->count > 0) {
        box.low = box.high = LANE_VECTOR(points->at, 0);
    }
    for (int i = 1; i < points->count; i++) {
        for (int axis = 0; axis < AXES; axis++) {
            box.low.raw[axis] = smaller(box.low.raw[axis], points->at[axis][i]);
            box.high.raw[axis] = larger(box.high.raw[axis], points->at[axis][i]);
        }
    }
    return box;
}

float index_padded(const struct index *index, float reach)
{
    float seam = index->wraps ? glms_vec3_max(index->tank) * 5e-7F : 0;
    return larger(reach, SHORTEST_REACH) * 1.001F + seam;
}

/* The volume of a ball, or the area of a disc in a flat world. */
static double ball_size(const struct points *points, double radius)
{
    return PI * radius * radius * (points->tank.z > 0 ? radius * 4 / 3 : 1);
}

/* The radius is found by stepping, because the C library's cube root differs between machines. */
static float radius_of_ball(const struct points *points, double size)
{
    float radius = SHORTEST_REACH;
    while (ball_size(points, 2 * radius) < size) {
        radius *= 2;
    }
    while (ball_size(points, radius) < size) {
        radius *= 1.02F;
    }
    return radius;
}

static float reach_for_even_spread(const struct points *points)
{
    struct box bounds = points_bounds(points);
    vec3s sides = vector_subtract(bounds.high, bounds.low);
    double thinnest = glms_vec3_max(sides) / 100;
    double size = 1;
    for (int axis = 0; axis < (points->tank.z > 0 ? AXES : 2); axis++) {
        size *= fmax(sides.raw[axis], thinnest);
    }
    return radius_of_ball(points, size * points->expected_neighbors / larger_int(points->count, 1));
}

/* A flock fills only a part of its bounding box, so the first guess at a reach can be far too long.
 * The grid is rebuilt with a shorter one while its cells are too crowded. */
static void build_grid_to_fit(struct index *index, const struct points *points, struct pool *pool)
{
    index->reach = reach_for_even_spread(points);
    grid_build(index, points, pool);
    for (int attempt = 0; attempt < MOST_REBUILDS; attempt++) {
        double excess = grid_crowding(index) * ball_size(points, 1) / points->expected_neighbors;
        if (excess < 1.6) {
            return;
        }
        index->reach = radius_of_ball(points, ball_size(points, index->reach) / excess);
        grid_build(index, points, pool);
    }
}

void index_build(struct index *index, enum index_kind kind, const struct points *points,
                 struct pool *pool)
{
    if (points->count >= index->room) {
        index->room = points->count + points->count / 4 + 1;
        RESIZE(index->order, index->room);
        RESIZE(index->keys, index->room);
        RESIZE(index->ranks, index->room);
    }
    index->kind = kind;
    index->count = points->count;
    index->tank = points->tank;
    index->wraps = points->edges == EDGES_WRAP;
    index->reach = points->reach;
    if (points->reach == 0) {
        build_grid_to_fit(index, points, pool);
    } else if (kind == INDEX_GRID) {
        grid_build(index, points, pool);
    }
    for (int i = 0; kind != INDEX_GRID && i < points->count; i++) {
        index->order[i] = i;
    }
    if (kind == INDEX_OCTREE) {
        octree_build(index, points);
    }
}

void index_free(struct index *index)
{
    free(index->order);
    free(index->keys);
    free(index->ranks);
    free(index->grid.starts);
    free(index->nodes);
    *index = (struct index){0};
}

/* Brute force: everyone is a candidate. */
static int everyone(const struct index *index, struct span *spans)
{
    return spans_add(spans, 0, 0, index->count);
}

int index_near(const struct index *index, vec3s point, float reach, struct span *spans)
{
    switch (index->kind) {
    case INDEX_GRID:
        return grid_near(index, point, reach, spans);
    case INDEX_OCTREE:
        return octree_find(index, (struct box){point, point}, reach, spans);
    default:
        return everyone(index, spans);
    }
}

/* If few points leave the grid's rows nearly empty, its groups would waste most of their lanes.
 * Brute force is faster then. */
static enum index_kind kind_for_groups(const struct index *index)
{
    bool is_sparse = index->kind == INDEX_GRID && index->count <= FEW_POINTS &&
                     index->count < FEW_IN_A_ROW * grid_row_count(index);
    return is_sparse ? INDEX_BRUTE : index->kind;
}

int index_around(const struct index *index, struct span group, float reach, struct span *spans)
{
    switch (kind_for_groups(index)) {
    case INDEX_GRID:
        return grid_around(index, group, reach, spans);
    case INDEX_OCTREE:
        return octree_find(index, index->nodes[index->keys[group.first]].bounds, reach, spans);
    default:
        return everyone(index, spans);
    }
}

struct span index_group(const struct index *index, int first, int end)
{
    if (kind_for_groups(index) == INDEX_GRID) {
        end = smaller_int(end, grid_group_end(index, first));
    } else if (index->kind == INDEX_OCTREE) {
        end = smaller_int(end, index->nodes[index->keys[first]].span.end);
    }
    return (struct span){first, end};
}

struct box *index_boxes(const struct index *index, int *count)
{
    if (index->kind == INDEX_GRID) {
        return grid_boxes(index, count);
    }
    *count = index->kind == INDEX_OCTREE ? index->node_count : 0;
    struct box *boxes = NEW(struct box, *count);
    for (int i = 0; i < *count; i++) {
        boxes[i] = index->nodes[i].octant;
    }
    return boxes;
}

int spans_length(const struct span *spans, int count)
{
    int length = 0;
    for (int i = 0; i < count; i++) {
        length += spans[i].end - spans[i].first;
    }
    return length;
}
