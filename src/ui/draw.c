#include "ui/draw.h"

#include "ui/board.h"
#include "ui/graph_draw.h"
#include "ui/guest_status.h"
#include "ui/inspector.h"
#include "ui/layout.h"
#include "ui/lesson_panel.h"
#include "ui/species_panel.h"
#include "ui/status.h"
#include "ui/tuner_draw.h"

#define MESSAGE_ROWS 3

/* A message takes the place of the keys, and a long one lies over the rows above them too. */
static void draw_message(struct pane screen, const struct ui *ui)
{
    bool asks = ui->prompt.kind == PROMPT_QUESTION;
    const char *text = asks ? text_string(&ui->prompt.question) : ui->message.text;
    if (*text == '\0') {
        return;
    }
    pane_cut_bottom(&screen, ui->prompt.kind != PROMPT_CLOSED || ui->sandbox->job.kind != JOB_NONE);
    int rows = pane_prose(pane_part(screen, 0, 0, screen.width, 0), 1, 0, INK_PLAIN, text);
    struct pane pane =
        pane_cut_bottom(&screen, smaller_int(smaller_int(rows, MESSAGE_ROWS), screen.height - 1));
    pane_fill(pane, ' ', INK_PLAIN);
    pane_prose(pane, 1, 0, asks || ui->message.is_warning ? INK_WARNING : INK_BOLD, text);
}

static void draw_wall(struct pane pane, const struct ui *ui, int side)
{
    const struct measures *measures = &ui->measures[side];
    const struct inspection *inspection = &measures->inspection;
    struct overlay overlay = {.field = ui->overlay == OVERLAY_FIELD,
                              .boxes = measures->boxes,
                              .box_count = measures->box_count,
                              .inspected = inspection->id,
                              .range = inspection->explanation.range,
                              .seen = inspection->seen,
                              .seen_count = inspection->seen_count,
                              .steering = inspection->explanation.steering};
    wall_draw(pane, &ui->sandbox->snapshots[side], ui->animations[side], &ui->camera, &overlay);
}

static void draw_twin_heading(struct pane pane, const struct ui *ui, int side)
{
    bool is_changed = side == ui->sandbox->side;
    int x = pane_print(pane, 1, 0, is_changed ? INK_CHOSEN : INK_BOLD, " %c%s ", 'A' + side,
                       is_changed ? " yours" : "");
    status_draw_metrics(pane, x + 1, &ui->measures[side].metrics);
}

static void draw_panel(struct pane pane, const struct ui *ui, enum panel panel)
{
    if (panel == PANEL_INSPECTOR) {
        inspector_draw(pane, ui);
    } else if (panel == PANEL_SETTINGS) {
        tuner_draw_list(pane, ui);
    } else if (panel == PANEL_SPECIES) {
        species_panel_draw(pane, ui);
    }
}

static void draw_world(const struct screen_layout *layout, const struct ui *ui)
{
    if (layout->tuner_line.height > 0) {
        tuner_draw_line(layout->tuner_line, ui);
    }
    if (layout->switches.height > 0) {
        tuner_draw_switches(layout->switches, ui);
    }
    if (ui->sandbox->kind == SANDBOX_LESSON) {
        lesson_panel_draw(layout->lesson, ui);
    }
    for (int i = 0; i < PANEL_PLACES; i++) {
        draw_panel(layout->panel_panes[i], ui, layout->panels[i]);
    }
    if (layout->shows_graph) {
        graph_draw(layout->graph, &ui->graph, ui->sandbox);
    }
    if (ui->overlay != OVERLAY_NONE) {
        status_draw_overlay(layout->overlay_line, ui);
    }
    for (int side = 0; side < ui->side_count; side++) {
        draw_twin_heading(layout->headings[side], ui, side);
        draw_wall(layout->walls[side], ui, side);
    }
}

static void draw_top(struct pane pane, const struct ui *ui)
{
    if (ui->server != NULL && ui->server->collection != NULL) {
        board_draw_course_line(pane, ui->server);
    } else if (ui->side_count == 0) {
        pane_text(pane, 1, 0, INK_KEY, "><>  shoal");
    } else if (ui->sandbox->kind == SANDBOX_HOSTED) {
        guest_draw_top(pane, ui);
    } else {
        status_draw_top(pane, ui);
    }
}

void ui_draw(const struct ui *ui, struct pane screen)
{
    struct screen_layout layout = layout_screen(ui, screen);
    draw_top(layout.top, ui);
    status_draw_keys(layout.keys, ui);
    if (ui->client != NULL) {
        guest_draw_banners(layout.banners, ui->client);
    }
    if (ui->server != NULL) {
        board_draw_join_line(layout.join_line, ui);
    }
    if (layout.shows_world) {
        draw_world(&layout, ui);
    } else if (ui->board.open) {
        board_draw(layout.middle, ui);
    } else {
        pane_prose(layout.middle, 1, 1, INK_PLAIN,
                   ui->sandbox->job.kind == JOB_REPLAY
                       ? "Your moves are being played again, to bring you back to where you were."
                       : "Nothing is open. Press l for a lesson, or p for a preset.");
    }
    if (ui->menu.title != NULL) {
        menu_draw(layout.middle, &ui->menu);
    } else {
        draw_message(layout.over, ui);
    }
}
