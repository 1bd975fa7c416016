#include "report/tank_picture.h"

#include "export/markup.h"
#include "report/html.h"
#include "sim/paint.h"
#include "view/legend.h"
#include "view/wall.h"

#define COLUMNS 96
#define ROWS 24

/* A tank that is not wide keeps its shape, where the screen would crop it to fill its room. */
static void draw_tank(struct canvas *canvas, const struct snapshot *snapshot)
{
    struct camera camera = {0};
    bool shows_all = !snapshot->follows && snapshot->wall.close_up == 0;
    struct spot size = shows_all ? wall_layout_whole(COLUMNS, ROWS, snapshot, &camera)
                                 : (struct spot){COLUMNS, ROWS};
    struct pane pane = canvas_begin(canvas, size.column, size.row + 1);
    struct pane legend = pane_cut_bottom(&pane, 1);
    camera_follow(&camera, snapshot,
                  wall_layout_choose(pane.width, pane.height, snapshot, &camera).shown);
    struct wall_layout layout = wall_layout_choose(pane.width, pane.height, snapshot, &camera);
    struct picture picture = {snapshot, NULL, &camera, .wakes = snapshot->wall.wakes,
                              .has_color = true};
    struct pane border = wall_draw(pane, &layout, &picture);
    if (layout.count > 0) {
        legend_draw(border, legend, &layout, &picture);
    }
}

static bool has_same_ink(const struct cell *a, const struct cell *b)
{
    return a->ink.hue == b->ink.hue && a->ink.emphasis == b->ink.emphasis;
}

static void add_row(struct text *page, const struct cell *cell, const struct cell *end)
{
    while (cell < end) {
        const struct cell *first = cell;
        struct text letters = {0};
        for (; cell < end && (has_same_ink(cell, first) || cell->glyph == ' '); cell++) {
            cell_write(cell, &letters);
        }
        text_print(page, "<span style=\"color:#%06x%s\">", markup_color(first->ink),
                   first->ink.emphasis == EMPHASIS_BOLD ? ";font-weight:bold" : "");
        markup_add_text(page, text_string(&letters));
        text_add(page, "</span>");
        text_free(&letters);
    }
    text_add(page, "\n");
}

void tank_picture_add(struct text *page, struct world *world, const char *caption)
{
    struct snapshot snapshot = {0};
    struct canvas canvas = {0};
    snapshot_take(&snapshot, world);
    paint_snapshot(&snapshot, world, world->setup.wall.paint);
    draw_tank(&canvas, &snapshot);
    text_add(page, "<figure class=\"tank\">\n<pre role=\"img\" aria-label=\"The tank\">");
    for (int row = 0; row < canvas.height; row++) {
        const struct cell *cells = &canvas.cells[(ptrdiff_t)row * canvas.width];
        add_row(page, cells, cells + canvas.width);
    }
    text_add(page, "</pre>\n");
    html_add(page, "figcaption", "", caption);
    text_add(page, "</figure>\n");
    canvas_free(&canvas);
    snapshot_free(&snapshot);
}
