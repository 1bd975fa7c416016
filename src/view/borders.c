#include "view/borders.h"

#include <string.h>

#include "base/memory.h"
#include "view/map.h"

/* Smaller tiles get no seams and no names, which would bury the animals. */
#define NARROWEST_TILE 8
#define LOWEST_TILE 3

static int tile_width(const struct view *view)
{
    return (view->glass.last.column - view->glass.first.column + 1) /
           view->snapshot->wall.tiles.columns;
}

static int tile_height(const struct view *view)
{
    return (view->glass.last.row - view->glass.first.row + 1) / view->snapshot->wall.tiles.rows;
}

/* The tile at a cell of the view. In a top view it is one of the first row that the view holds. */
static int tile_at(const struct view *view, struct spot spot)
{
    const struct snapshot *snapshot = view->snapshot;
    int tile = snapshot_tile_of(snapshot, view_point(view, spot, view->box.low));
    int columns = snapshot->wall.tiles.columns;
    return view->aspect == ASPECT_TOP ? view->first_tile_row * columns + tile % columns : tile;
}

static bool is_seam_row(const struct view *view, int row)
{
    return view->snapshot->wall.tiles.rows > 1 && tile_height(view) >= LOWEST_TILE && row > 0 &&
           tile_at(view, (struct spot){0, row}) != tile_at(view, (struct spot){0, row - 1});
}

/* The column after the last one of the tile that has this column. Ever shorter strides lead up to
 * it. */
static int end_of_tile(const struct view *view, int column)
{
    if (view->snapshot->wall.tiles.columns == 1 || tile_width(view) < NARROWEST_TILE) {
        return larger_int(view->pane.width, column + 1);
    }
    int tile = tile_at(view, (struct spot){column, 0});
    for (int stride = NARROWEST_TILE / 2; stride > 0; stride /= 2) {
        while (column + stride < view->pane.width &&
               tile_at(view, (struct spot){column + stride, 0}) == tile) {
            column += stride;
        }
    }
    return column + 1;
}

static void draw_seam_row(const struct view *view, int row)
{
    for (int column = 0; column < view->pane.width; column += 2) {
        view_put(view, (struct spot){column, row}, '.', INK_DIM);
    }
    for (int column = 0; column < view->pane.width && tile_width(view) >= NARROWEST_TILE;
         column = end_of_tile(view, column)) {
        int tile = tile_at(view, (struct spot){column, row});
        pane_print(view->pane, column + 1, row, INK_DIM, " %s ",
                   tile_name(view->snapshot->wall.tiles, tile).text);
    }
}

void seams_draw(const struct view *view)
{
    for (int row = 0; row < view->pane.height; row++) {
        if (is_seam_row(view, row)) {
            draw_seam_row(view, row);
        }
    }
    for (int column = end_of_tile(view, 0); column < view->pane.width;
         column = end_of_tile(view, column)) {
        pane_fill(pane_part(view->pane, column, 0, 1, view->pane.height), ':', INK_DIM);
    }
}

void glass_draw(const struct view *view)
{
    struct rectangle inside = view->limits;
    bool is_all_inside = inside.first.column <= 0 && inside.last.column >= view->pane.width - 1 &&
                         inside.first.row <= 0 && inside.last.row >= view->pane.height - 1;
    for (struct spot spot = {0, 0}; !is_all_inside && spot.row < view->pane.height; spot.row++) {
        int rows_out = larger_int(inside.first.row - spot.row, spot.row - inside.last.row);
        for (spot.column = 0; spot.column < view->pane.width; spot.column++) {
            int columns_out =
                larger_int(inside.first.column - spot.column, spot.column - inside.last.column);
            if (larger_int(rows_out, columns_out) > 1) {
                view_put(view, spot, ' ', INK_PLAIN);
            } else if (larger_int(rows_out, columns_out) == 1) {
                view_put(view, spot, GLASS_GLYPH, INK_DIM);
            }
        }
    }
}

static struct pane frame_of(struct pane wall, const struct view_place *place)
{
    return pane_part(wall, place->corner.column - 1, place->corner.row - 1, place->width + 2,
                     place->height + 2);
}

static void draw_edges(struct pane frame)
{
    pane_fill(pane_part(frame, 1, 0, frame.width - 2, 1), '-', INK_FAINT);
    pane_fill(pane_part(frame, 1, frame.height - 1, frame.width - 2, 1), '-', INK_FAINT);
    pane_fill(pane_part(frame, 0, 1, 1, frame.height - 2), '|', INK_FAINT);
    pane_fill(pane_part(frame, frame.width - 1, 1, 1, frame.height - 2), '|', INK_FAINT);
}

static void draw_corners(struct pane frame)
{
    for (int corner = 0; corner < 4; corner++) {
        pane_put(frame, corner % 2 * (frame.width - 1), corner / 2 * (frame.height - 1), '+',
                 INK_FAINT);
    }
}

/* As much of "- A1 top ---- 18 " as there is room for. A count below 0 is left out. */
static void draw_label(struct pane edge, const char *name, enum aspect aspect, int count,
                       struct ink ink)
{
    char number[16] = "";
    if (count >= 0) {
        snprintf(number, sizeof number, " %d ", count);
    }
    int spare = edge.width - (int)strlen(name);
    if (spare >= (int)strlen("-  side ")) {
        int end = pane_print(edge, 1, 0, ink, " %s%s%s ", name, *name != '\0' ? " " : "",
                             aspect == ASPECT_TOP ? "top" : "side");
        int start = edge.width - (int)strlen(number);
        pane_text(edge, start, 0, INK_PLAIN, start >= end ? number : "");
    } else if (spare > 0) {
        pane_text(edge, 1, 0, ink, name);
    }
}

/* A view that holds several rows of tiles counts the animals of them all. */
static int count_under_label(const struct view *view, const int *populations, int tile)
{
    int columns = view->snapshot->wall.tiles.columns;
    int count = 0;
    for (int row = view->first_tile_row; row <= view->last_tile_row; row++) {
        count += populations[row * columns + tile % columns];
    }
    return count;
}

/* Without `populations` the counts are left out. */
static void draw_labels(struct pane frame, const struct view *view, const struct camera *camera,
                        const int *populations)
{
    struct pane edge = pane_part(frame, 1, 0, frame.width - 2, 1);
    struct tiles tiles = view->snapshot->wall.tiles;
    if (tile_width(view) < NARROWEST_TILE && tiles.columns > 1) {
        draw_label(edge, "", view->aspect, -1, INK_PLAIN);
        return;
    }
    for (int column = 0, end = 0; column < edge.width; column = end) {
        end = end_of_tile(view, column);
        int tile = tile_at(view, (struct spot){column, 0});
        int first = column > 0 ? column + 1 : 0;
        pane_put(edge, first - 1, 0, '+', INK_FAINT);
        draw_label(pane_part(edge, first, 0, end - first, 1), tile_name(tiles, tile).text,
                   view->aspect,
                   populations != NULL ? count_under_label(view, populations, tile) : -1,
                   camera->marked && camera->tile == tile ? INK_CHOSEN : INK_PLAIN);
    }
}

static int *count_per_tile(const struct snapshot *snapshot)
{
    int *populations = NEW(int, tiles_count(snapshot->wall.tiles));
    for (int i = 0; i < snapshot->animal_count; i++) {
        populations[snapshot_tile_of(snapshot, snapshot->animals[i].position)]++;
    }
    return populations;
}

/* Views share their borders, so every edge is drawn before any corner or label. */
struct pane borders_draw(struct pane wall, const struct wall_layout *layout,
                         const struct picture *picture)
{
    if (layout->count == 0) {
        return pane_unseen(0);
    }
    int *populations = count_per_tile(picture->snapshot);
    for (int i = 0; i < layout->count; i++) {
        draw_edges(frame_of(wall, &layout->places[i]));
    }
    struct pane frame = wall;
    for (int i = 0; i < layout->count; i++) {
        const struct view_place *place = &layout->places[i];
        struct view view = wall_layout_view(layout, place, wall, picture->snapshot);
        bool counts = place->aspect == ASPECT_TOP || layout->count == 1;
        frame = frame_of(wall, place);
        draw_corners(frame);
        draw_labels(frame, &view, picture->camera, counts ? populations : NULL);
        map_draw_upright(pane_part(frame, frame.width - 1, 1, 1, place->height), &view);
    }
    free(populations);
    struct pane first = frame_of(wall, &layout->places[0]);
    int left = first.top + first.height >= frame.top + frame.height ? first.left : frame.left;
    struct pane bottom =
        pane_part(wall, left - wall.left + 1, frame.top - wall.top + frame.height - 1,
                  frame.left + frame.width - left - 2, 1);
    return map_draw_level(bottom, layout, picture);
}
