#include "ui/layout.h"

#include "ui/bench_page.h"
#include "ui/docks.h"
#include "ui/driving.h"
#include "ui/editor_panel.h"
#include "ui/guest_status.h"
#include "ui/inner_window.h"
#include "ui/standings_panel.h"
#include "ui/tank_layout.h"
#include "ui/tuner_draw.h"
#include "ui/watch_panel.h"

#define FEWEST_ROWS_TO_TUNE 7
#define ROOMY_ROWS 26         /* with fewer, the switches keep to one row while a panel is open */
#define LOW_ROWS 20           /* and with fewer than these they always do */
#define LEGEND_ENTRY_WIDTH 15 /* about */

static void place_tuner(struct screen_layout *layout, struct pane *pane, const struct ui *ui)
{
    if (pane->height >= FEWEST_ROWS_TO_TUNE && driving_has_line(ui)) {
        layout->driving_line = pane_cut_bottom(pane, 1);
    }
    if (pane->height < FEWEST_ROWS_TO_TUNE || sandbox_actor(ui->sandbox) == ACTOR_GUEST ||
        standings_panel_is_large(ui) || ui->sandbox->seat->shows_trial) {
        return;
    }
    bool is_tight =
        pane->height < (docks_asked_panels(ui) != 0 || ui->side_count > 1 ? ROOMY_ROWS : LOW_ROWS);
    int rows = tuner_switch_rows(ui, pane->width);
    bool has_line = ui->tuner.targets.count > 0 && !driving_has_line(ui);
    int shared = has_line ? tuner_columns_to_share(ui, pane->width) : 0;
    layout->tuner_line = pane_cut_bottom(pane, has_line);
    if (shared > 0) {
        layout->switches = pane_cut_left(&layout->tuner_line, shared);
    } else {
        layout->switches = pane_cut_bottom(pane, is_tight ? smaller_int(rows, 1) : rows);
    }
}

static bool needs_legend_row(const struct ui *ui, int width)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[SIDE_MAIN];
    return ui->panel != PANEL_INSPECTOR && ui_standings(ui) == NULL &&
           snapshot->species_count * LEGEND_ENTRY_WIDTH > width;
}

static void place_walls(struct screen_layout *layout, struct pane pane, const struct ui *ui)
{
    struct tank_layout tank = tank_layout(ui, pane);
    for (int side = 0; side < SIDES; side++) {
        layout->walls[side] = tank.walls[side];
    }
}

static void place_world(struct screen_layout *layout, struct pane pane, const struct ui *ui,
                        int fewest_cells)
{
    if (ui->editor.is_open) {
        layout->editor = pane_cut_bottom(&pane, editor_panel_rows(ui, pane));
    } else {
        place_tuner(layout, &pane, ui);
    }
    layout->overlay_line = pane_cut_bottom(&pane, ui->overlay != OVERLAY_NONE);
    pane = docks_place(layout, pane, ui, fewest_cells);
    struct pane lower = pane_part(pane, 0, 0, pane.width, pane.height - 1);
    if (needs_legend_row(ui, pane.width) && layout->panels[PANEL_SPECIES].height == 0 &&
        tank_layout(ui, lower).cells >= fewest_cells) {
        layout->legend = pane_cut_bottom(&pane, 1);
    }
    place_walls(layout, pane, ui);
}

/* A conclusion is written with the plot in view. */
static void place_conclusion(struct screen_layout *layout, struct pane pane, const struct ui *ui)
{
    struct panel_rows rows = panel_kinds[PANEL_LESSON].rows(ui, pane.width);
    int height = larger_int(smaller_int(rows.wanted, pane.height / 3), rows.least);
    layout->panels[PANEL_LESSON] = pane_cut_bottom(&pane, smaller_int(height, pane.height));
    layout->bench = pane;
}

struct screen_layout layout_screen(const struct ui *ui, struct pane screen)
{
    struct screen_layout layout = {.shows_world = ui->side_count > 0 && !ui->board.open &&
                                                  ui->bench.page == BENCH_CLOSED &&
                                                  inner_window_shown(ui) == NULL};
    int fewest_cells = (int)ceil(TANK_SHARE * screen.width * screen.height);
    bool is_full = layout.shows_world && ui->is_full && ui->menu.title == NULL;
    bool needs_keys = ui->prompt.kind != PROMPT_CLOSED || ui->sandbox->job.kind != JOB_NONE;
    bool is_watching = inner_window_is_watching(ui);
    layout.join_line = pane_cut_bottom(&screen, ui->server != NULL && !is_full && !is_watching);
    layout.over = screen;
    layout.top =
        pane_cut_top(&screen, !is_full && !is_watching && !ui->sandbox->seat->sends_entry &&
                                  !(ui->sandbox->seat->is_mirror && ui->side_count == 0));
    /* An inner window has its own line of keys, and the outer prompt lies over that. */
    bool has_keys =
        needs_keys || ui->comments.is_open || (!is_full && inner_window_shown(ui) == NULL);
    layout.keys = inner_window_shown(ui) != NULL
                      ? pane_part(screen, 0, screen.height - 1, screen.width, has_keys)
                      : pane_cut_bottom(&screen, has_keys);
    if (ui->client != NULL) {
        layout.banners =
            pane_cut_top(&screen, guest_draw_banners(pane_unseen(screen.width), ui->client));
    } else if (is_watching) {
        layout.banners = pane_cut_top(&screen, watch_panel_draw(pane_unseen(screen.width), ui));
    }
    layout.middle = screen;
    if (is_full) {
        place_walls(&layout, screen, ui);
    } else if (layout.shows_world && bench_replaces_tank(ui)) {
        place_conclusion(&layout, screen, ui);
    } else if (layout.shows_world) {
        place_world(&layout, screen, ui, fewest_cells);
    } else if (inner_window_shown(ui) != NULL) {
        layout.inner = screen;
    } else if (ui->bench.page != BENCH_CLOSED && !ui->board.open) {
        layout.bench = screen;
    }
    return layout;
}
