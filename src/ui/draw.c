#include "ui/draw.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ui/bench_page.h"
#include "ui/board.h"
#include "ui/comments_page.h"
#include "ui/driving.h"
#include "ui/editor_panel.h"
#include "ui/guest_status.h"
#include "ui/inner_window.h"
#include "ui/inspector.h"
#include "ui/key_line.h"
#include "ui/pointer.h"
#include "ui/status.h"
#include "ui/tuner_draw.h"
#include "ui/watch_panel.h"
#include "view/legend.h"

#define MESSAGE_ROWS 3

/* A message takes the place of the keys, and a long one lies over the rows above them too. */
static void draw_message(struct pane screen, const struct ui *ui)
{
    bool asks = ui->prompt.kind == PROMPT_QUESTION;
    const char *text = asks ? text_string(&ui->prompt.question) : ui->message.text;
    if (*text == '\0') {
        return;
    }
    bool leaves_keys = ui->prompt.kind != PROMPT_CLOSED || ui->sandbox->job.kind != JOB_NONE ||
                       ui->message.is_instruction || inner_window_shown(ui) != NULL;
    pane_cut_bottom(&screen, leaves_keys);
    int rows = pane_prose(pane_unseen(screen.width), 1, 0, INK_PLAIN, text);
    struct pane pane =
        pane_cut_bottom(&screen, smaller_int(smaller_int(rows, MESSAGE_ROWS), screen.height - 1));
    pane_fill(pane, ' ', INK_PLAIN);
    pane_prose(pane, 1, 0, asks || ui->message.is_warning ? INK_WARNING : INK_BOLD, text);
}

static struct picture picture_of(const struct ui *ui, int side)
{
    const struct measures *measures = &ui->measures[side];
    struct picture picture = {&ui->sandbox->snapshots[side],
                              ui->animations[side],
                              &measures->camera,
                              .overlay = {.field = ui->overlay == OVERLAY_FIELD,
                                          .boxes = measures->boxes,
                                          .box_count = measures->box_count},
                              .wakes = ui_has_wakes(ui),
                              .has_color = ui->has_color};
    picture.dimmed_species = ui->tuner.species != EVERY_SPECIES ? ~set_of(ui->tuner.species) : 0;
    if (measures->inspection != NULL && ui->panel == PANEL_INSPECTOR) {
        inspector_add_overlay(&picture.overlay, measures->inspection, picture.snapshot);
    } else if (measures->inspection != NULL) {
        picture.overlay.marked = measures->inspection->id;
    } else {
        picture.overlay.marked = side == ui->sandbox->side ? ui->driving.id : 0;
    }
    return picture;
}

/* The top border of a wall, between its corners, made blank for a caption. */
static struct pane caption_of(const struct ui *ui, int side)
{
    const struct wall_layout *wall = &ui->measures[side].wall;
    struct spot corner = wall->places[0].corner;
    struct pane border = pane_part(ui->layout.walls[side], corner.column, corner.row - 1,
                                   wall->places[0].width, wall->count > 0);
    pane_fill(border, '-', INK_FAINT);
    return border;
}

static void draw_twin_caption(const struct ui *ui, int side)
{
    struct pane pane = caption_of(ui, side);
    int x = pane_print(pane, 0, 0, side == ui->sandbox->side ? INK_CHOSEN : INK_BOLD, " %s ",
                       status_twin_name(ui, side));
    status_draw_metrics(pane, x + 1, &ui->measures[side].metrics);
}

static void draw_full_caption(struct pane screen, const struct ui *ui)
{
    char *caption =
        string_print("%s tick %" PRId64 "%s ", screen.width >= 60 ? " esc back " : "",
                     ui->sandbox->snapshots[SIDE_MAIN].tick, ui->sandbox->paused ? " paused" : "");
    int width = (int)strlen(caption);
    pane_text(screen, larger_int(screen.width - 1 - width, 0), 0, INK_PLAIN, caption);
    free(caption);
}

static void draw_walls(const struct ui *ui)
{
    bool is_stacked = ui->layout.walls[SIDE_TWIN].top > ui->layout.walls[SIDE_MAIN].top;
    int side_with_legend = is_stacked ? SIDE_TWIN : SIDE_MAIN;
    for (int side = 0; side < ui->side_count; side++) {
        struct picture picture = picture_of(ui, side);
        const struct wall_layout *wall = &ui->measures[side].wall;
        struct pane border = wall_draw(ui->layout.walls[side], wall, &picture);
        if (side == side_with_legend && wall->count > 0) {
            legend_draw(border, ui->layout.legend, wall, &picture);
        }
        if (ui->side_count > 1) {
            draw_twin_caption(ui, side);
        }
    }
    if (ui->pointer.state != POINTER_HIDDEN) {
        pointer_draw(ui->layout.walls[ui->sandbox->side], &ui->pointer);
    }
}

static void draw_world(const struct screen_layout *layout, const struct ui *ui)
{
    if (layout->editor.height > 0) {
        editor_panel_draw(layout->editor, ui);
    }
    if (layout->tuner_line.height > 0) {
        tuner_draw_line(layout->tuner_line, ui);
    }
    if (layout->driving_line.height > 0) {
        driving_draw_line(layout->driving_line, ui);
    }
    if (layout->switches.height > 0) {
        tuner_draw_switches(layout->switches, ui);
    }
    for (int panel = 0; panel < PANEL_KINDS; panel++) {
        pane_fill(layout->dividers[panel], '|', INK_FAINT);
        if (layout->panels[panel].height > 0) {
            panel_kinds[panel].draw(layout->panels[panel], ui);
        }
    }
    if (layout->overlay_line.height > 0) {
        status_draw_overlay(layout->overlay_line, ui);
    }
    if (layout->bench.height > 0) {
        bench_page_draw(layout->bench, ui);
    }
    draw_walls(ui);
    if (ui->is_full && layout->top.height == 0) {
        draw_full_caption(layout->middle, ui);
    }
}

static void draw_top(struct pane pane, const struct ui *ui)
{
    if (ui->server != NULL && ui->server->collection != NULL) {
        board_draw_course_line(pane, ui->server);
    } else if (ui->bench.page != BENCH_CLOSED) {
        bench_page_draw_top(pane, ui);
    } else if (ui->side_count == 0) {
        pane_text(pane, 1, 0, INK_KEY, "><>  shoal");
    } else if (ui->sandbox->kind == SANDBOX_HOSTED) {
        guest_draw_top(pane, ui);
    } else {
        status_draw_top(pane, ui);
    }
}

static void draw_middle(const struct ui *ui)
{
    const struct screen_layout *layout = &ui->layout;
    if (ui->comments.is_open) {
        comments_page_draw(layout->middle, ui);
    } else if (layout->shows_world) {
        draw_world(layout, ui);
    } else if (inner_window_shown(ui) != NULL) {
        ui_draw(inner_window_shown(ui));
    } else if (ui->board.open) {
        board_draw(layout->middle, ui);
    } else if (ui->bench.page != BENCH_CLOSED) {
        bench_page_draw(layout->bench, ui);
    } else if (!ui->sandbox->seat->is_mirror) {
        pane_prose(layout->middle, 1, 1, INK_PLAIN,
                   ui->sandbox->job.kind == JOB_REPLAY
                       ? "Your moves are being played again, to bring you back to where you were."
                       : "Nothing is open. Press l for a lesson, or p for a preset.");
    }
}

void ui_draw(const struct ui *ui)
{
    const struct screen_layout *layout = &ui->layout;
    draw_top(layout->top, ui);
    if (ui->client != NULL) {
        guest_draw_banners(layout->banners, ui->client);
    }
    if (inner_window_is_watching(ui)) {
        watch_panel_draw(layout->banners, ui);
    } else if (ui->server != NULL) {
        board_draw_join_line(layout->join_line, ui);
    }
    draw_middle(ui);
    pane_fill(layout->keys, ' ', INK_PLAIN);
    key_line_draw(layout->keys, ui);
    if (ui->comments.is_open) {
        return;
    }
    if (ui->menu.title != NULL) {
        menu_draw(layout->middle, &ui->menu);
    } else {
        draw_message(layout->over, ui);
    }
}
