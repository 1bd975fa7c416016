#include "view/wall.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "view/animals.h"
#include "view/ground.h"
#include "view/plants.h"
#include "view/solids.h"
#include "view/wall_layout.h"
#include "view/water.h"

#define WIDEST_MAP 26

struct wall {
    struct pane pane;
    struct wall_layout layout;
    const struct snapshot *snapshot;
    const struct animation *animation;
    const struct camera *camera;
    const struct overlay *overlay;
};

/* Columns and rows count the tiles shown. */
static int tile_at(const struct wall *wall, int column, int row)
{
    return (wall->layout.first_row + row) * wall->snapshot->wall.tiles.columns +
           wall->layout.first_column + column;
}

static void copy_cells(struct pane to, struct pane from)
{
    for (int y = 0; y < from.height; y++) {
        const struct cell *cells =
            &from.canvas->cells[(from.top + y) * from.canvas->width + from.left];
        for (int x = 0; x < from.width; x++) {
            pane_put(to, x, y, (char)cells[x].glyph, cells[x].ink);
        }
    }
}

/* Draws some rows of tiles as one picture, and then copies each tile's part into its frame. */
static void draw_rows(const struct wall *wall, enum aspect aspect, int first_row, int rows)
{
    int columns = wall->layout.shown.columns;
    int width = wall->layout.view_width;
    int height = wall->layout.view_heights[aspect];
    struct canvas canvas = {0};
    struct view view =
        view_make(canvas_begin(&canvas, columns * width, rows * height), aspect, wall->snapshot,
                  tile_at(wall, 0, first_row), tile_at(wall, columns - 1, first_row + rows - 1));
    view.animation = wall->animation;
    water_draw(&view);
    ground_draw(&view);
    solids_draw(&view);
    plants_draw(&view);
    overlay_draw_under(&view, wall->overlay);
    animals_draw(&view, wall->overlay);
    overlay_draw_over(&view, wall->overlay);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            struct pane frame =
                wall_layout_frame(&wall->layout, wall->pane, aspect, column, first_row + row);
            copy_cells(pane_part(frame, 1, 1, width, height),
                       pane_part(view.pane, column * width, row * height, width, height));
        }
    }
    canvas_free(&canvas);
}

static void draw_edges(struct pane frame)
{
    for (int x = 1; x < frame.width - 1; x++) {
        pane_put(frame, x, 0, '-', INK_FAINT);
        pane_put(frame, x, frame.height - 1, '-', INK_FAINT);
    }
    for (int y = 1; y < frame.height - 1; y++) {
        pane_put(frame, 0, y, '|', INK_FAINT);
        pane_put(frame, frame.width - 1, y, '|', INK_FAINT);
    }
}

static void draw_corners(struct pane frame)
{
    for (int corner = 0; corner < 4; corner++) {
        pane_put(frame, corner % 2 * (frame.width - 1), corner / 2 * (frame.height - 1), '+',
                 INK_FAINT);
    }
}

/* As much of "- A1 top ---- 18 " as there is room for. A count below 0 is left out. */
static void draw_label(const struct wall *wall, struct pane frame, int tile, enum aspect aspect,
                       int count)
{
    struct pane edge = pane_part(frame, 1, 0, frame.width - 2, 1);
    struct tile_name name = tile_name(wall->snapshot->wall.tiles, tile);
    const char *word = aspect == ASPECT_TOP ? "top" : "side";
    struct ink ink = wall->camera->marked && wall->camera->tile == tile ? INK_CHOSEN : INK_PLAIN;
    char number[16] = "";
    if (count >= 0) {
        snprintf(number, sizeof number, "%d", count);
    }
    int digits = (int)strlen(number);
    int spare = edge.width - (int)strlen(name.text) - digits;
    if (spare >= (int)strlen(count >= 0 ? "-  side   " : "-  side ") + 1) {
        pane_print(edge, 1, 0, ink, " %s %s ", name.text, word);
        pane_print(edge, edge.width - digits - 2, 0, INK_PLAIN, count >= 0 ? " %s " : "%s", number);
    } else {
        pane_text(edge, 0, 0, ink, name.text);
        pane_text(edge, edge.width - digits, 0, INK_PLAIN, spare > 0 ? number : "");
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

/* Neighbours share their borders, so every edge is drawn before any corner or label. */
static void draw_borders(const struct wall *wall)
{
    const struct wall_layout *layout = &wall->layout;
    int *populations = count_per_tile(wall->snapshot);
    int frames = tiles_count(layout->shown) * ASPECTS;
    for (int step = 0; step < 2 * frames; step++) {
        enum aspect aspect = (enum aspect)(step % ASPECTS);
        int column = step % frames / ASPECTS % layout->shown.columns;
        int row = step % frames / ASPECTS / layout->shown.columns;
        if (layout->view_heights[aspect] == 0) {
            continue;
        }
        struct pane frame = wall_layout_frame(layout, wall->pane, aspect, column, row);
        int tile = tile_at(wall, column, row);
        bool counts = aspect == ASPECT_TOP || layout->view_heights[ASPECT_TOP] == 0;
        if (step < frames) {
            draw_edges(frame);
        } else {
            draw_corners(frame);
            draw_label(wall, frame, tile, aspect, counts ? populations[tile] : -1);
        }
    }
    free(populations);
}

/* Whether one of a map's `marks` along an axis stands for any of `count` tiles from `first`. */
static bool mark_covers(int mark, int marks, int tiles, int first, int count)
{
    return mark >= first * marks / tiles && mark <= (first + count - 1) * marks / tiles;
}

static void draw_map(const struct wall *wall)
{
    const struct wall_layout *layout = &wall->layout;
    struct tiles tiles = wall->snapshot->wall.tiles;
    int columns = smaller_int(tiles.columns, smaller_int(WIDEST_MAP, layout->width - 4));
    int left = (layout->width - columns) / 2;
    for (int row = 0; row < layout->map_rows && columns > 0; row++) {
        int y = layout->height - layout->map_rows + row;
        pane_put(wall->pane, left - 1, y, '[', INK_PLAIN);
        pane_put(wall->pane, left + columns, y, ']', INK_PLAIN);
        for (int column = 0; column < columns; column++) {
            bool shown = mark_covers(row, layout->map_rows, tiles.rows, layout->first_row,
                                     layout->shown.rows) &&
                         mark_covers(column, columns, tiles.columns, layout->first_column,
                                     layout->shown.columns);
            pane_put(wall->pane, left + column, y, shown ? '#' : '.', shown ? INK_KEY : INK_PLAIN);
        }
    }
}

void wall_draw(struct pane pane, const struct snapshot *snapshot, const struct animation *animation,
               const struct camera *camera, const struct overlay *overlay)
{
    struct wall_layout layout = wall_layout_choose(pane.width, pane.height, snapshot, camera);
    if (layout.shown.columns == 0) {
        return;
    }
    pane = pane_part(pane, (pane.width - layout.width) / 2, (pane.height - layout.height) / 2,
                     layout.width, layout.height);
    struct wall wall = {pane, layout, snapshot, animation, camera, overlay};
    for (int row = 0; row < layout.shown.rows && layout.view_heights[ASPECT_TOP] > 0; row++) {
        draw_rows(&wall, ASPECT_TOP, row, 1);
    }
    if (layout.view_heights[ASPECT_SIDE] > 0) {
        draw_rows(&wall, ASPECT_SIDE, 0, layout.shown.rows);
    }
    draw_borders(&wall);
    draw_map(&wall);
}

struct wall_fit wall_fit(int width, int height, const struct snapshot *snapshot,
                         const struct camera *camera)
{
    struct wall_layout layout = wall_layout_choose(width, height, snapshot, camera);
    return (struct wall_fit){layout.width, layout.height, layout.scale};
}
