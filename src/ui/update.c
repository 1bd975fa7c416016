#include "ui/update.h"

#include <stdlib.h>

#include "lesson/goal_progress.h"
#include "lesson/score_line.h"
#include "sandbox/game.h"
#include "sandbox/goal_words.h"
#include "sim/paint.h"
#include "ui/board.h"
#include "ui/camera_commands.h"
#include "ui/comments_page.h"
#include "ui/editor_commands.h"
#include "ui/game_panel.h"
#include "ui/graph_subjects.h"
#include "ui/inner_window.h"
#include "ui/lesson_panel.h"
#include "ui/pointer.h"
#include "ui/tank_layout.h"
#include "ui/watch_panel.h"

/* The inspector's camera shows the animal's range with this margin, but at most this much of the
 * tank's height on each side of it. */
#define RANGE_MARGIN 1.15F
#define WIDEST_CLOSE_UP 0.35F

void ui_observe(struct ui *ui)
{
    struct sandbox *sandbox = ui->sandbox;
    /* A lesson that is being replayed passes through worlds that the screen knows nothing of. */
    ui->side_count = sandbox->job.kind == JOB_REPLAY ? 0 : sandbox_take_snapshots(sandbox);
    for (int side = 0; side < ui->side_count; side++) {
        animation_advance(ui->animations[side], &sandbox->snapshots[side],
                          ui->panel == PANEL_INSPECTOR ? ui->inspected : 0);
    }
}

void ui_forget_measures(struct ui *ui)
{
    for (struct measures *measures = ui->measures; measures < ui->measures + SIDES; measures++) {
        rows_free(&measures->metrics);
        free(measures->boxes);
        *measures = (struct measures){.camera = measures->camera};
    }
    free(ui->goal);
    ui->goal = NULL;
}

static void measure_side(struct measures *measures, const struct ui *ui, struct run *run)
{
    measures->metrics = readout_metrics(run);
    if (ui->overlay == OVERLAY_INDEX) {
        measures->checks = metric_read(run->world, "checks");
        world_index(run->world);
        measures->boxes = index_boxes(&run->world->index, &measures->box_count);
    }
}

static bool is_inspecting(const struct ui *ui)
{
    return ui->panel == PANEL_INSPECTOR || editor_shows_values(ui);
}

static void measure_game(struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    ui->game.best = score_line_mean(challenge->score[0] != '\0' ? game_best(ui->sandbox) : NULL);
    game_panel_measure(ui);
}

static void measure(struct ui *ui)
{
    if (ui->panel != PANEL_INSPECTOR && editor_shows_values(ui)) {
        editor_choose_animal(ui, 0);
    }
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    for (int side = 0; side < SIDES && sandbox_run_on(ui->sandbox, side) != NULL; side++) {
        measure_side(&ui->measures[side], ui, sandbox_run_on(ui->sandbox, side));
    }
    for (int side = 0; side < ui->side_count && is_inspecting(ui); side++) {
        ui->measures[side].inspection = sandbox_inspect(ui->sandbox, side, ui->inspected);
    }
    measure_game(ui);
    if (attempt != NULL) {
        ui->goal_progress = attempt_progress(attempt);
    }
    if (attempt != NULL && attempt_phase(attempt) == PHASE_GOAL) {
        ui->goal = goal_in_words(attempt);
    }
}

/* A guest's camera keeps to the tile that it is sent. */
static void choose_framing(struct ui *ui)
{
    struct camera *camera = &ui->camera;
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    const struct inspection *inspection = ui->measures[ui->sandbox->side].inspection;
    if (ui->panel == PANEL_INSPECTOR && (inspection->id != 0 || camera->close_up == 0)) {
        float range = inspection->range > 0 ? inspection->range * RANGE_MARGIN : INFINITY;
        camera->close_up = smaller(range, snapshot->size.y * WIDEST_CLOSE_UP);
    }
    if (ui->driving.id != 0 && camera->following == FOLLOWING_AS_SET) {
        camera_follow_animal(ui, ui->driving.id);
        camera->close_up = snapshot->wall.close_up > 0 ? snapshot->wall.close_up
                                                       : snapshot->size.y * WIDEST_CLOSE_UP;
    }
    int entrant = challenge_entrant(sandbox_challenge(ui->sandbox), sandbox_setup(ui->sandbox));
    if (entrant >= 0 && camera->following == FOLLOWING_AS_SET) {
        camera->species = set_of(entrant);
    }
    if (ui->sandbox->kind == SANDBOX_HOSTED && ui->client->shown_tile != TILE_EMPTIEST) {
        camera->only_tile = ui->client->shown_tile != TILE_ALL;
        camera->tile = camera->only_tile ? ui->client->shown_tile : camera->tile;
    }
    camera->tile = smaller_int(camera->tile, tiles_count(snapshot->wall.tiles) - 1);
}

/* Twins share the camera, except that each follows its own group. */
static void aim_camera(struct ui *ui, int side)
{
    struct measures *measures = &ui->measures[side];
    const struct snapshot *snapshot = &ui->sandbox->snapshots[side];
    struct pane pane = ui->layout.walls[side];
    struct camera camera = tank_camera(ui, pane);
    vec3s shown = wall_layout_choose(pane.width, pane.height, snapshot, &camera).shown;
    if (side != ui->sandbox->side && camera_follows_group(&camera, snapshot, shown)) {
        camera.offset = measures->camera.offset;
        camera.has_group =
            measures->camera.has_group && measures->camera.following == camera.following;
        camera.tick = measures->camera.tick;
    }
    camera_follow(&camera, snapshot, shown);
    measures->camera = camera;
    measures->wall = wall_layout_choose(pane.width, pane.height, snapshot, &camera);
    if (side == ui->sandbox->side) {
        camera.views = ui->camera.views;
        ui->camera = camera;
    }
}

static bool shows_graph(const struct ui *ui)
{
    return ui->layout.shows_world && ui->layout.panels[PANEL_GRAPH].height > 0;
}

static void update_graph(struct ui *ui)
{
    if (ui->graph.subject == NULL) {
        graph_cycle(&ui->graph, ui->sandbox, 0);
    }
    for (int side = 0; side < ui->side_count; side++) {
        const struct kept_graph *kept = sandbox_graph(ui->sandbox, side, ui->graph.subject);
        ui->measures[side].graph = kept != NULL ? kept->graph : NULL;
        /* A new graph need not be empty for its first frame. */
        if (kept != NULL && kept->graph->sample_count == 0) {
            sandbox_fill_graphs(ui->sandbox);
        }
    }
}

void ui_measure_graph(struct ui *ui)
{
    ui_observe(ui);
    for (int side = 0; side < SIDES; side++) {
        ui->measures[side].graph = NULL;
    }
    if (ui->side_count > 0 && (ui->graph.open || shows_graph(ui))) {
        update_graph(ui);
    }
}

void ui_request_instruments(struct ui *ui)
{
    if (ui->client == NULL) {
        return;
    }
    struct request request = {.hand = ui->client->guest.request.hand};
    struct paint paint;
    if (ui->sandbox->kind == SANDBOX_HOSTED) {
        bool has_shades =
            paint_find(sandbox_setup(ui->sandbox), ui_paint(ui), &paint, &(struct problem){0}) &&
            paint_has_shades(paint.kind);
        bool has_graph = (ui->graph.open || shows_graph(ui)) && ui->graph.subject != NULL;
        request.inspected = is_inspecting(ui) ? ui->inspected : 0;
        snprintf(request.paint, sizeof request.paint, "%s", has_shades ? ui_paint(ui) : "");
        snprintf(request.graph, sizeof request.graph, "%s", has_graph ? ui->graph.subject : "");
    }
    guest_request(&ui->client->guest, &request);
}

static void update_world(struct ui *ui)
{
    struct pane lesson = ui->layout.panels[PANEL_LESSON];
    for (int side = 0; side < ui->side_count; side++) {
        aim_camera(ui, side);
    }
    pointer_keep_in_tank(ui);
    if (shows_graph(ui)) {
        update_graph(ui);
    }
    if (lesson.height > 0) {
        lesson_panel_scroll(lesson, ui, &ui->lesson);
        ui->prompt.box_width = lesson_panel_text_width(lesson.width);
    }
}

void ui_measure(struct ui *ui)
{
    ui_observe(ui);
    ui_forget_measures(ui);
    if (ui->side_count > 0) {
        sandbox_paint(ui->sandbox, ui_paint(ui));
        measure(ui);
    }
}

void ui_update(struct ui *ui, struct pane screen)
{
    ui_measure(ui);
    if (ui->side_count > 0) {
        choose_framing(ui);
        ui->switches = switch_labels_list(&ui->tuner, ui->sandbox);
    }
    if (inner_window_is_watching(ui)) {
        watch_panel_measure(ui);
    }
    ui->layout = layout_screen(ui, screen);
    if (ui->layout.shows_world) {
        update_world(ui);
    }
    if (inner_window_shown(ui) != NULL) {
        ui_update(inner_window_shown(ui), ui->layout.inner);
    }
    if (ui->comments.is_open) {
        ui->comments.scroll =
            smaller_int(ui->comments.scroll, comments_page_most_scroll(ui->layout.middle, ui));
    }
    if (ui->board.open) {
        ui->board.scroll = board_scroll(ui->layout.middle, ui);
    }
    ui_request_instruments(ui);
}
