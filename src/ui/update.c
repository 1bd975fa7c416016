#include "ui/update.h"

#include <stdlib.h>

#include "lesson/goal_progress.h"
#include "ui/board.h"
#include "ui/layout.h"
#include "ui/lesson_panel.h"

void ui_observe(struct ui *ui)
{
    struct sandbox *sandbox = ui->sandbox;
    /* A lesson that is being replayed passes through worlds that the screen knows nothing of. */
    ui->side_count = sandbox->job.kind == JOB_REPLAY ? 0 : sandbox_take_snapshots(sandbox);
    for (int side = 0; side < ui->side_count; side++) {
        animation_advance(ui->animations[side], &sandbox->snapshots[side],
                          ui->panel == PANEL_INSPECTOR ? ui->inspected : 0);
    }
    if (ui->side_count > 0) {
        graph_record(&ui->graph, sandbox);
    }
}

void ui_forget_measures(struct ui *ui)
{
    for (struct measures *measures = ui->measures; measures < ui->measures + SIDES; measures++) {
        rows_free(&measures->metrics);
        inspection_free(&measures->inspection);
        free(measures->boxes);
        *measures = (struct measures){0};
    }
    rows_free(&ui->goal);
}

static void measure_side(struct measures *measures, const struct ui *ui, struct run *run)
{
    measures->metrics = readout_metrics(run);
    if (ui->overlay == OVERLAY_INDEX) {
        measures->checks = metric_read(run->world, "checks");
        world_index(run->world);
        measures->boxes = index_boxes(&run->world->index, &measures->box_count);
    }
    if (ui->panel == PANEL_INSPECTOR) {
        measures->inspection = inspection_make(run->world, ui->inspected);
    }
}

static void measure(struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    for (int side = 0; side < SIDES && sandbox_run_on(ui->sandbox, side) != NULL; side++) {
        measure_side(&ui->measures[side], ui, sandbox_run_on(ui->sandbox, side));
    }
    if (attempt != NULL) {
        ui->goal_progress = attempt_progress(attempt);
    }
    if (attempt != NULL && attempt_phase(attempt) == PHASE_GOAL) {
        ui->goal = readout_goal(attempt);
    }
}

/* The camera follows the inspected animal from tile to tile, and a guest's the tile that it is
 * sent.
 */
static void aim_camera(struct ui *ui)
{
    struct camera *camera = &ui->camera;
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    const struct animal_view *animal =
        ui->panel == PANEL_INSPECTOR ? snapshot_find(snapshot, ui->inspected) : NULL;
    if (animal != NULL) {
        camera->tile = snapshot_tile_of(snapshot, animal->position);
    }
    if (ui->sandbox->kind == SANDBOX_HOSTED && ui->client->shown_tile != TILE_EMPTIEST) {
        camera->zoomed = ui->client->shown_tile != TILE_ALL;
        camera->tile = camera->zoomed ? ui->client->shown_tile : camera->tile;
    }
    camera->tile = smaller_int(camera->tile, tiles_count(snapshot->wall.tiles) - 1);
}

static void update_graph(struct ui *ui, bool is_shown)
{
    ui->graph.shown = is_shown;
    if (is_shown && ui->graph.curve_count == 0) {
        graph_cycle(&ui->graph, ui->sandbox, 0);
    }
    graph_record(&ui->graph, ui->sandbox);
}

void ui_update(struct ui *ui, struct pane screen)
{
    ui_observe(ui);
    ui_forget_measures(ui);
    if (ui->side_count > 0) {
        aim_camera(ui);
        measure(ui);
    }
    struct screen_layout layout = layout_screen(ui, screen);
    if (layout.shows_world) {
        update_graph(ui, layout.shows_graph);
    }
    if (layout.shows_world && ui->sandbox->kind == SANDBOX_LESSON) {
        ui->lesson.scroll = lesson_panel_scroll(layout.lesson, ui);
        ui->prompt.box_width = lesson_panel_text_width(layout.lesson);
    }
    if (ui->board.open) {
        ui->board.scroll = board_scroll(layout.middle, ui);
    }
    ui->menu.cursor = menu_fitted_cursor(layout.middle, &ui->menu);
}
