#include "support/pictures.h"

#include "sim/paint.h"
#include "support/check.h"
#include "support/worlds.h"

static void look(struct viewer *viewer)
{
    snapshot_take(&viewer->snapshot, viewer->run->world);
    animation_advance(viewer->animation, &viewer->snapshot, viewer->overlay.inspected);
}

struct viewer viewer_open(const char *preset, const char *changes)
{
    struct viewer viewer = {.run = start(preset, changes), .animation = animation_make()};
    look(&viewer);
    return viewer;
}

void viewer_close(struct viewer *viewer)
{
    run_free(viewer->run);
    snapshot_free(&viewer->snapshot);
    animation_free(viewer->animation);
    canvas_free(&viewer->canvas);
    text_free(&viewer->text);
}

void viewer_watch(struct viewer *viewer, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        run_step(viewer->run);
        look(viewer);
    }
}

void viewer_paint(struct viewer *viewer, const char *paint)
{
    paint_snapshot(&viewer->snapshot, viewer->run->world, paint);
}

void viewer_draw_in(struct viewer *viewer, struct pane pane)
{
    struct picture picture = {&viewer->snapshot,      viewer->animation,
                              &viewer->camera,        viewer->overlay,
                              .wakes = viewer->wakes, .has_color = !viewer->lacks_color};
    viewer->layout =
        wall_layout_choose(pane.width, pane.height, &viewer->snapshot, &viewer->camera);
    wall_draw(pane, &viewer->layout, &picture);
}

const char *viewer_draw(struct viewer *viewer, int width, int height)
{
    viewer_draw_in(viewer, canvas_begin(&viewer->canvas, width, height));
    text_free(&viewer->text);
    canvas_write(&viewer->canvas, &viewer->text);
    return text_string(&viewer->text);
}

struct cell viewer_cell(const struct viewer *viewer, int column, int row)
{
    assert_in_range(column, 0, viewer->canvas.width - 1);
    assert_in_range(row, 0, viewer->canvas.height - 1);
    return viewer->canvas.cells[row * viewer->canvas.width + column];
}

int viewer_count(const struct viewer *viewer, const char *part)
{
    int count = 0;
    for (const char *found = strstr(text_string(&viewer->text), part); found != NULL;
         found = strstr(found + strlen(part), part)) {
        count++;
    }
    return count;
}

struct spot viewer_find(const struct viewer *viewer, const char *part)
{
    const char *text = text_string(&viewer->text);
    assert_contains(text, part);
    struct spot spot = {0, 0};
    for (const char *end = strstr(text, part); text < end; text++) {
        spot = *text == '\n' ? (struct spot){0, spot.row + 1}
                             : (struct spot){spot.column + 1, spot.row};
    }
    return spot;
}

struct ink viewer_ink(const struct viewer *viewer, const char *part)
{
    struct spot spot = viewer_find(viewer, part);
    return viewer_cell(viewer, spot.column, spot.row).ink;
}
