/* The grid: space is cut into cells as wide as the usual search, and the points are sorted by
 * cell. Cells that follow each other along x then follow each other in memory, so a search is
 * nine spans, one for each row around the point. Along x the cells are cut finer, which trims the
 * ends of each span at no cost.
 *
 * A huge, sparse world would need more cells than there is memory. There the grid
 * covers only the part that the points are in, and if that is still too much it is
 * folded: a small table repeats through space. Distant points then share a cell,
 * which costs a few needless candidates and never a missed one. */
#include "sim/index/grid.h"

#include <string.h>

#include "base/memory.h"
#include "base/wide.h"
#include "sim/index/index.h"

#define CUTS_ALONG_X 4
#define CELLS_PER_POINT 2
#define SPARE_CELLS 2048
#define LONGEST_AXIS 1048576.0

static double total_cells(const struct grid *grid)
{
    return (double)grid->cells[0] * grid->cells[1] * grid->cells[2];
}

static bool fits_in_memory(const struct grid *grid, int point_count)
{
    return total_cells(grid) <= (double)point_count * CELLS_PER_POINT + SPARE_CELLS;
}

static void fold_to_fit(struct grid *grid, int point_count)
{
    while (!fits_in_memory(grid, point_count)) {
        int longest = grid->cells[1] >= grid->cells[2] ? 1 : 2;
        if (grid->cells[0] >= grid->cells[longest] * CUTS_ALONG_X) {
            longest = 0;
        }
        grid->cells[longest] /= 2;
        grid->folded[longest] = true;
    }
}

/* Covers the box with cells, and says how many each axis would want if there were no limit. The
 * cells keep their places when the box moves. */
static void cover(struct index *index, struct box box, double wanted[AXES])
{
    struct grid *grid = &index->grid;
    double side = index_padded(index, index->reach) * 1.0001;
    for (int axis = 0; axis < AXES; axis++) {
        grid->origin[axis] = fmin(floor(box.low.raw[axis] / side) * side, box.low.raw[axis]);
        grid->cells_per_unit[axis] = (axis == 0 ? CUTS_ALONG_X : 1) / side;
        double cells = (box.high.raw[axis] - grid->origin[axis]) * grid->cells_per_unit[axis];
        wanted[axis] = fmax(floor(cells) + !index->wraps, 1);
        grid->cells[axis] = (int)fmin(wanted[axis], LONGEST_AXIS);
        grid->folded[axis] = wanted[axis] > LONGEST_AXIS;
    }
}

static void lay_out(struct index *index, const struct points *points)
{
    struct grid *grid = &index->grid;
    vec3s tank = points->tank;
    double wanted[AXES];
    cover(index, (struct box){vector_zero(), tank}, wanted);
    if (points->edges == EDGES_OPEN || (!index->wraps && !fits_in_memory(grid, points->count))) {
        cover(index, points_bounds(points), wanted);
    }
    fold_to_fit(grid, points->count);
    for (int axis = 0; axis < AXES && index->wraps; axis++) {
        /* A folded table must repeat a whole number of times across the tank, so that it lines up
         * where the edges wrap. */
        double cells = floor(wanted[axis] / grid->cells[axis]) * grid->cells[axis];
        grid->cells_per_unit[axis] = tank.raw[axis] > 0 ? cells / tank.raw[axis] : 0;
    }
}

struct sorting {
    struct index *index;
    const struct points *points;
};

static void add_axis_to_keys(const struct sorting *job, int axis, struct span span)
{
    const struct grid *grid = &job->index->grid;
    const float *at = job->points->at[axis];
    int *keys = job->index->keys;
    int cells = grid->cells[axis];
    double origin = grid->origin[axis];
    double scale = grid->cells_per_unit[axis];
    if (grid->folded[axis]) {
        for (int i = span.first; i < span.end; i++) {
            keys[i] = keys[i] * cells + (int)((int64_t)((at[i] - origin) * scale) % cells);
        }
        return;
    }
    for (int i = span.first; i < span.end; i++) {
        keys[i] = keys[i] * cells + smaller_int((int)((at[i] - origin) * scale), cells - 1);
    }
}

WIDE_LOOPS static void find_keys(void *context, int part, int parts)
{
    const struct sorting *job = context;
    int count = job->points->count;
    struct span span = {pool_share(count, part, parts), pool_share(count, part + 1, parts)};
    memset(job->index->keys + span.first, 0, (size_t)(span.end - span.first) * sizeof(int));
    for (int axis = AXES - 1; axis >= 0; axis--) {
        add_axis_to_keys(job, axis, span);
    }
}

/* A counting sort. Each thread reads every key, and places those in its own share of the cells. */
static void sort_by_key(void *context, int part, int parts)
{
    const struct index *index = ((const struct sorting *)context)->index;
    const int *keys = index->keys;
    int *starts = index->grid.starts;
    int *ranks = index->ranks;
    int *order = index->order;
    int count = index->count;
    int low = pool_share((int)total_cells(&index->grid), part, parts);
    int high = pool_share((int)total_cells(&index->grid), part + 1, parts);
    int before = 0;
    memset(starts + low, 0, (size_t)(high - low) * sizeof *starts);
    for (int i = 0; i < count; i++) {
        if (keys[i] < low) {
            before++;
        } else if (keys[i] < high) {
            ranks[i] = starts[keys[i]]++;
        }
    }
    for (int cell = low; cell < high; cell++) {
        int here = starts[cell];
        starts[cell] = before;
        before += here;
    }
    for (int i = 0; i < count; i++) {
        if (keys[i] >= low && keys[i] < high) {
            order[starts[keys[i]] + ranks[i]] = i;
        }
    }
}

void grid_build(struct index *index, const struct points *points, struct pool *pool)
{
    struct grid *grid = &index->grid;
    lay_out(index, points);
    int cells = (int)total_cells(grid);
    if (cells >= grid->room) {
        grid->room = cells + cells / 2 + 1;
        RESIZE(grid->starts, grid->room);
    }
    struct sorting job = {index, points};
    pool_run(pool, find_keys, &job);
    pool_run(pool, sort_by_key, &job);
    grid->starts[cells] = points->count;
}

float grid_crowding(const struct index *index)
{
    const int *starts = index->grid.starts;
    int cells = (int)total_cells(&index->grid);
    int64_t pairs = 0;
    for (int cell = 0; cell < cells; cell++) {
        int64_t here = starts[cell + 1] - starts[cell];
        pairs += here * (here - 1);
    }
    return (float)(pairs * CUTS_ALONG_X) / (float)larger_int(index->count, 1);
}

static int64_t within(int64_t cell, int64_t cells)
{
    cell = cell > 0 ? cell : 0;
    return cell < cells ? cell : cells;
}

/* The cells from `low` to `high` along one axis, brought into the table. The span's end may lie
 * past the table's, which means that it goes on from the beginning. */
static struct span cells_between(const struct index *index, int axis, int64_t low, int64_t high)
{
    int64_t cells = index->grid.cells[axis];
    if (!index->wraps && !index->grid.folded[axis]) {
        return (struct span){(int)within(low, cells), (int)within(high + 1, cells)};
    }
    if (low >= 0 && high < cells) {
        return (struct span){(int)low, (int)high + 1};
    }
    if (high - low + 1 >= cells) {
        return (struct span){0, (int)cells};
    }
    int first = (int)((low % cells + cells) % cells);
    return (struct span){first, first + (int)(high - low) + 1};
}

/* Adds a span for each row, which covers these columns of it. */
static int collect_columns(const struct grid *grid, const struct span ranges[AXES],
                           struct span columns, struct span *spans, int count)
{
    ptrdiff_t length = grid->cells[0];
    int rows = grid->cells[1];
    int layers = grid->cells[2];
    for (int z = ranges[2].first; z < ranges[2].end; z++) {
        const int *layer = grid->starts + (z < layers ? z : z - layers) * length * rows;
        for (int y = ranges[1].first; y < ranges[1].end; y++) {
            const int *starts = layer + (y < rows ? y : y - rows) * length;
            count = spans_add(spans, count, starts[columns.first], starts[columns.end]);
        }
    }
    return count;
}

static int collect(const struct grid *grid, const struct span ranges[AXES], struct span *spans)
{
    int columns = grid->cells[0];
    struct span inside = {ranges[0].first, smaller_int(ranges[0].end, columns)};
    struct span wrapped = {0, ranges[0].end - columns};
    int count = collect_columns(grid, ranges, inside, spans, 0);
    return wrapped.end > 0 ? collect_columns(grid, ranges, wrapped, spans, count) : count;
}

WIDE_LOOPS int grid_near(const struct index *index, vec3s point, float reach, struct span *spans)
{
    const struct grid *grid = &index->grid;
    double padded = index_padded(index, reach);
    struct span ranges[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        double at = point.raw[axis] - grid->origin[axis];
        double low = floor((at - padded) * grid->cells_per_unit[axis]);
        double high = floor((at + padded) * grid->cells_per_unit[axis]);
        ranges[axis] = cells_between(index, axis, (int64_t)low, (int64_t)high);
    }
    return collect(grid, ranges, spans);
}

WIDE_LOOPS int grid_around(const struct index *index, struct span group, float reach,
                           struct span *spans)
{
    const struct grid *grid = &index->grid;
    double padded = index_padded(index, reach);
    int first_key = index->keys[index->order[group.first]];
    int last_key = index->keys[index->order[group.end - 1]];
    int row = first_key / grid->cells[0];
    int cell[AXES] = {first_key % grid->cells[0], row % grid->cells[1], row / grid->cells[1]};
    struct span ranges[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        int64_t steps = (int64_t)(padded * grid->cells_per_unit[axis]) + 1;
        int last = cell[axis] + (axis == 0 ? last_key - first_key : 0);
        ranges[axis] = cells_between(index, axis, cell[axis] - steps, last + steps);
    }
    return collect(grid, ranges, spans);
}

int grid_row_count(const struct index *index)
{
    return index->grid.cells[1] * index->grid.cells[2];
}

/* A group never extends past the end of its row of cells. */
int grid_group_end(const struct index *index, int first)
{
    int key = index->keys[index->order[first]];
    int columns = index->grid.cells[0];
    return index->grid.starts[key - key % columns + columns];
}

/* The occupied cells, without the finer cuts along x. */
struct box *grid_boxes(const struct index *index, int *count)
{
    const struct grid *grid = &index->grid;
    struct box *boxes = NEW(struct box, index->count);
    *count = 0;
    for (int place = 0; place < index->count; place++) {
        int key = index->keys[index->order[place]];
        struct box box;
        for (int axis = 0; axis < AXES; axis++) {
            int cuts = axis == 0 ? CUTS_ALONG_X : 1;
            int cell = key % grid->cells[axis] / cuts;
            double side = grid->cells_per_unit[axis] > 0 ? cuts / grid->cells_per_unit[axis] : 0;
            box.low.raw[axis] = (float)(grid->origin[axis] + cell * side);
            box.high.raw[axis] = (float)(grid->origin[axis] + (cell + 1) * side);
            key /= grid->cells[axis];
        }
        if (*count == 0 || !glms_vec3_eqv(boxes[*count - 1].low, box.low)) {
            boxes[(*count)++] = box;
        }
    }
    return boxes;
}
