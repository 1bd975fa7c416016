#include "view/wall_layout.h"

#define MOST_STRETCH 1.15F /* the most distortion at which a ball looks round */
#define SMALLEST_WIDTH 8   /* of a view that is worth drawing */
#define SMALLEST_HEIGHT 4
#define MOST_MAP_ROWS 3
#define SLIVER 0.3F /* of the pane: a long wall that fills less is better scrolled */
#define FEW_TILES 8 /* a wall of so few tiles is never a sliver */
#define FULL 0.93F  /* of the pane */
#define NEARLY 0.85F

struct request {
    int width;
    int height;
    float tile_width;            /* in units */
    float tile_heights[ASPECTS]; /* 0 for a view that is left out */
};

static bool has_both_views(const struct wall_layout *layout)
{
    return layout->view_heights[ASPECT_TOP] > 0 && layout->view_heights[ASPECT_SIDE] > 0;
}

static int tallest_view(const struct wall_layout *layout)
{
    return larger_int(layout->view_heights[ASPECT_TOP], layout->view_heights[ASPECT_SIDE]);
}

/* From one tile's top border to the next one's. */
static int row_pitch(const struct wall_layout *layout)
{
    if (layout->beside || !has_both_views(layout)) {
        return tallest_view(layout) + 1;
    }
    return layout->view_heights[ASPECT_TOP] + layout->view_heights[ASPECT_SIDE] + 2;
}

static void share_rows(struct wall_layout *layout, const float heights[ASPECTS],
                       float rows_per_unit, int room)
{
    for (int aspect = 0; aspect < ASPECTS; aspect++) {
        int rows = clamp_int((int)lroundf(heights[aspect] * rows_per_unit), 1, room);
        layout->view_heights[aspect] = heights[aspect] > 0 ? rows : 0;
    }
    int *top = &layout->view_heights[ASPECT_TOP];
    int *side = &layout->view_heights[ASPECT_SIDE];
    if (!layout->beside && *top + *side > room) {
        *(*top > *side ? top : side) -= 1;
    }
}

static struct wall_layout arrange(const struct request *request, struct tiles shown, bool beside)
{
    float top = request->tile_heights[ASPECT_TOP];
    float side = request->tile_heights[ASPECT_SIDE];
    int stacked = !beside && top > 0 && side > 0 ? 2 : 1;
    int across = shown.columns * (beside ? 2 : 1);
    int columns = (request->width - 1) / across - 1;
    int rows = (request->height - 1) / shown.rows - stacked;
    if (columns < 1 || rows < stacked) {
        return (struct wall_layout){0};
    }
    float columns_per_unit = (float)columns / request->tile_width;
    float rows_per_unit = (float)rows / (beside ? larger(top, side) : top + side);
    columns_per_unit = smaller(columns_per_unit, rows_per_unit * CELL_SHAPE * MOST_STRETCH);
    rows_per_unit = smaller(rows_per_unit, columns_per_unit / CELL_SHAPE * MOST_STRETCH);

    struct wall_layout layout = {.shown = shown, .beside = beside};
    layout.view_width = clamp_int((int)lroundf(request->tile_width * columns_per_unit), 1, columns);
    share_rows(&layout, request->tile_heights, rows_per_unit, rows);
    layout.scale = (float)layout.view_width / request->tile_width;
    layout.width = across * (layout.view_width + 1) + 1;
    layout.height = shown.rows * row_pitch(&layout) + 1;
    return layout;
}

static int view_area(const struct wall_layout *layout)
{
    return layout->view_width *
           (layout->view_heights[ASPECT_TOP] + layout->view_heights[ASPECT_SIDE]);
}

static struct wall_layout arrange_best(const struct request *request, struct tiles shown)
{
    struct wall_layout stacked = arrange(request, shown, false);
    if (request->tile_heights[ASPECT_TOP] == 0 || request->tile_heights[ASPECT_SIDE] == 0) {
        return stacked;
    }
    struct wall_layout beside = arrange(request, shown, true);
    return view_area(&beside) > view_area(&stacked) ? beside : stacked;
}

/* Whether the views are large enough, or at least nearly as large as they would be with one tile
 * alone. */
static bool is_readable(const struct wall_layout *layout, const struct wall_layout *alone)
{
    return (layout->view_width >= SMALLEST_WIDTH && tallest_view(layout) >= SMALLEST_HEIGHT) ||
           layout->scale >= alone->scale * NEARLY;
}

static float coverage(const struct wall_layout *layout, const struct request *request)
{
    return (float)layout->width / (float)request->width * (float)layout->height /
           (float)request->height;
}

/* The most tiles that nearly fill the pane, or else those that fill it best. */
static struct wall_layout arrange_part(struct request request, struct tiles wall)
{
    int map_rows = clamp_int(smaller_int(wall.rows, request.height / 6), 1, MOST_MAP_ROWS);
    request.height -= map_rows - 1;
    struct wall_layout alone = arrange_best(&request, (struct tiles){1, 1});
    struct wall_layout best = alone;
    for (int rows = 1; rows <= smaller_int(wall.rows, request.height / 2); rows++) {
        for (int columns = 1; columns <= smaller_int(wall.columns, request.width / 2); columns++) {
            struct wall_layout layout = arrange_best(&request, (struct tiles){columns, rows});
            bool more = tiles_count(layout.shown) > tiles_count(best.shown);
            float wanted = smaller(coverage(&best, &request), more ? FULL : 1);
            if (is_readable(&layout, &alone) && coverage(&layout, &request) > wanted) {
                best = layout;
            }
        }
    }
    best.map_rows = tiles_count(best.shown) < tiles_count(wall) ? map_rows : 0;
    best.height += larger_int(best.map_rows - 1, 0);
    return best;
}

static struct wall_layout arrange_wall(const struct request *request, struct tiles wall,
                                       bool zoomed)
{
    struct wall_layout alone = arrange_best(request, (struct tiles){1, 1});
    if (zoomed || alone.shown.columns == 0) {
        return alone;
    }
    struct wall_layout whole = arrange_best(request, wall);
    bool sliver = tiles_count(wall) > FEW_TILES && coverage(&whole, request) < SLIVER;
    return is_readable(&whole, &alone) && !sliver ? whole : arrange_part(*request, wall);
}

struct wall_layout wall_layout_choose(int width, int height, const struct snapshot *snapshot,
                                      const struct camera *camera)
{
    struct tiles wall = snapshot->wall.tiles;
    struct request request = {width, height, .tile_width = snapshot->size.x / (float)wall.columns};
    bool has_top = snapshot->size.z > 0 && camera->views != VIEWS_SIDE;
    bool has_side = !has_top || camera->views != VIEWS_TOP;
    request.tile_heights[ASPECT_TOP] = has_top ? snapshot->size.z : 0;
    request.tile_heights[ASPECT_SIDE] = has_side ? snapshot->size.y / (float)wall.rows : 0;

    struct wall_layout layout = arrange_wall(&request, wall, camera->zoomed);
    int chosen = clamp_int(camera->tile, 0, tiles_count(wall) - 1);
    layout.first_column = clamp_int(chosen % wall.columns - (layout.shown.columns - 1) / 2, 0,
                                    wall.columns - layout.shown.columns);
    layout.first_row = clamp_int(chosen / wall.columns - (layout.shown.rows - 1) / 2, 0,
                                 wall.rows - layout.shown.rows);
    return layout;
}

struct pane wall_layout_frame(const struct wall_layout *layout, struct pane wall,
                              enum aspect aspect, int column, int row)
{
    int top = row * row_pitch(layout);
    if (aspect == ASPECT_SIDE && layout->beside) {
        column += layout->shown.columns;
    } else if (aspect == ASPECT_SIDE && has_both_views(layout)) {
        top += layout->view_heights[ASPECT_TOP] + 1;
    }
    return pane_part(wall, column * (layout->view_width + 1), top, layout->view_width + 2,
                     layout->view_heights[aspect] + 2);
}
