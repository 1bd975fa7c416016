/* The octree: a box that holds too many points is cut into eight, again and again. A search goes
 * down only into the boxes that it touches.
 *
 * The nodes lie in one list, each followed by all that are below it. So a search needs no stack:
 * it steps to the next node to go down, and jumps to `after` to pass a box by. */
#include "sim/index/octree.h"

#include "base/memory.h"
#include "sim/index/index.h"

#define LEAF_SIZE 16

/* Points at the same position can never be separated, so the depth needs a limit. */
#define DEEPEST 40

struct building {
    struct index *index;
    const struct points *points;
};

static vec3s point_at(const struct building *job, int place)
{
    int point = job->index->order[place];
    const float *const *at = job->points->at;
    return vector(at[0][point], at[1][point], at[2][point]);
}

/* Puts the points below `middle` first, and returns where the rest begin. */
static int partition(const struct building *job, struct span span, int axis, float middle)
{
    int *order = job->index->order;
    int boundary = span.first;
    for (int place = span.first; place < span.end; place++) {
        int point = order[place];
        order[place] = order[boundary];
        order[boundary] = point;
        boundary += job->points->at[axis][point] < middle;
    }
    return boundary;
}

static void add_node(const struct building *job, struct box octant, struct span span, int depth);

/* Halves the box along x, each half along y, and each quarter along z. */
static void cut(const struct building *job, struct box box, struct span span, int axis, int depth)
{
    if (span.first == span.end) {
        return;
    }
    if (axis == AXES) {
        add_node(job, box, span, depth + 1);
        return;
    }
    float middle = (box.low.raw[axis] + box.high.raw[axis]) / 2;
    int boundary = partition(job, span, axis, middle);
    struct box lower = box;
    struct box upper = box;
    lower.high.raw[axis] = middle;
    upper.low.raw[axis] = middle;
    cut(job, lower, (struct span){span.first, boundary}, axis + 1, depth);
    cut(job, upper, (struct span){boundary, span.end}, axis + 1, depth);
}

static struct box joined(struct box a, struct box b)
{
    return (struct box){glms_vec3_minv(a.low, b.low), glms_vec3_maxv(a.high, b.high)};
}

static void add_node(const struct building *job, struct box octant, struct span span, int depth)
{
    struct index *index = job->index;
    if (index->node_count == index->node_room) {
        index->node_room = 2 * index->node_room + 1;
        RESIZE(index->nodes, index->node_room);
    }
    int node = index->node_count++;
    struct box bounds = {point_at(job, span.first), point_at(job, span.first)};
    if (span.end - span.first > LEAF_SIZE && depth < DEEPEST) {
        cut(job, octant, span, 0, depth);
        for (int child = node + 1; child < index->node_count; child = index->nodes[child].after) {
            bounds = joined(bounds, index->nodes[child].bounds);
        }
    } else {
        for (int place = span.first; place < span.end; place++) {
            bounds = joined(bounds, (struct box){point_at(job, place), point_at(job, place)});
            index->keys[place] = node;
        }
    }
    index->nodes[node] = (struct octree_node){octant, bounds, span, index->node_count};
}

void octree_build(struct index *index, const struct points *points)
{
    index->node_count = 0;
    if (points->count > 0) {
        struct box tank = {vector_zero(), points->tank};
        struct box root = points->edges == EDGES_OPEN ? points_bounds(points) : tank;
        add_node(&(struct building){index, points}, root, (struct span){0, points->count}, 0);
    }
}

static bool within_reach(const struct index *index, const struct box *a, const struct box *b,
                         float reach)
{
    for (int axis = 0; axis < AXES; axis++) {
        float ahead = a->low.raw[axis] - b->high.raw[axis];
        float behind = b->low.raw[axis] - a->high.raw[axis];
        float gap = larger(ahead, behind);
        if (index->wraps) {
            gap = smaller(gap, smaller(ahead, behind) + index->tank.raw[axis]);
        }
        if (gap > reach) {
            return false;
        }
    }
    return true;
}

int octree_find(const struct index *index, struct box box, float reach, struct span *spans)
{
    float padded = index_padded(index, reach);
    int count = 0;
    for (int at = 0; at < index->node_count;) {
        const struct octree_node *node = &index->nodes[at];
        bool near = within_reach(index, &node->bounds, &box, padded);
        bool is_leaf = node->after == at + 1;
        if (near && is_leaf && count > 0 && spans[count - 1].end == node->span.first) {
            spans[count - 1].end = node->span.end;
        } else if (near && is_leaf) {
            spans[count++] = node->span;
        }
        at = near ? at + 1 : node->after;
    }
    return count;
}
