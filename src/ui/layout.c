#include "ui/layout.h"

#include "ui/guest_status.h"
#include "ui/tuner_draw.h"

#define PANEL_WIDTH 34
#define LESSON_WIDTH 35
#define WIDE_LESSON_WIDTH 46
#define NARROWEST_WALL 40
#define ROOMY_SCREEN 100
#define WIDE_SCREEN 160
#define TALL_SIDE 30
#define CARD_ROWS 20
#define GRAPH_ROWS 7
#define TALLEST_GRAPH 16

static struct wall_fit fit(const struct ui *ui, int width, int height)
{
    return wall_fit(larger_int(width, 0), larger_int(height, 0), &ui->sandbox->snapshots[SIDE_MAIN],
                    &ui->camera);
}

static void place_walls(struct screen_layout *layout, struct pane pane, const struct ui *ui)
{
    if (ui->sandbox->twin == NULL) {
        layout->walls[SIDE_MAIN] = pane;
        return;
    }
    bool side_by_side = fit(ui, pane.width / 2, pane.height - 1).scale >=
                        fit(ui, pane.width, pane.height / 2 - 1).scale;
    int width = pane.width / SIDES;
    int height = pane.height / SIDES;
    for (int side = 0; side < SIDES; side++) {
        struct pane half = side_by_side ? pane_cut_left(&pane, width) : pane_cut_top(&pane, height);
        layout->headings[side] = pane_cut_top(&half, 1);
        layout->walls[side] = half;
    }
}

static int upper_panel_rows(const struct ui *ui, int height)
{
    int species = ui->sandbox->snapshots[SIDE_MAIN].species_count;
    if (ui->panel != PANEL_INSPECTOR && ui->tuner.species == EVERY_SPECIES && species > 1) {
        return smaller_int(species + 3, height * 2 / 3);
    }
    return ui->panel == PANEL_NONE && species == 1 ? 0 : CARD_ROWS;
}

/* With room to spare, the settings stand under the species or the inspector. */
static void place_side(struct screen_layout *layout, struct pane pane, const struct ui *ui)
{
    layout->panels[1] = ui->panel != PANEL_NONE ? ui->panel : PANEL_SETTINGS;
    if (pane.height >= TALL_SIDE && ui->panel != PANEL_SETTINGS &&
        ui->sandbox->kind == SANDBOX_OWN) {
        layout->panels[0] = ui->panel != PANEL_NONE ? ui->panel : PANEL_SPECIES;
        layout->panel_panes[0] = pane_cut_top(&pane, upper_panel_rows(ui, pane.height));
        layout->panels[1] = PANEL_SETTINGS;
    }
    layout->panel_panes[1] = pane;
}

static void place_panel(struct screen_layout *layout, struct pane *pane, const struct ui *ui)
{
    bool has_room = pane->width >= WIDE_SCREEN ||
                    fit(ui, pane->width, pane->height).width <= pane->width - PANEL_WIDTH;
    bool fills_room = has_room && pane->width >= ROOMY_SCREEN && ui->sandbox->kind == SANDBOX_OWN &&
                      ui->sandbox->twin == NULL;
    if (ui->panel == PANEL_NONE && !fills_room) {
        return;
    }
    if (pane->width - PANEL_WIDTH >= NARROWEST_WALL) {
        place_side(layout, pane_cut_right(pane, PANEL_WIDTH), ui);
    } else {
        layout->panels[0] = ui->panel;
        layout->panel_panes[0] = pane_cut_bottom(pane, pane->height * 11 / 20);
    }
}

static void place_graph(struct screen_layout *layout, struct pane *pane, const struct ui *ui)
{
    bool has_twin = ui->sandbox->twin != NULL;
    int spare = pane->height - (has_twin ? fit(ui, pane->width / 2, pane->height).height + 1
                                         : fit(ui, pane->width, pane->height).height);
    bool fills_room = spare >= GRAPH_ROWS - has_twin && ui->sandbox->kind == SANDBOX_OWN;
    layout->shows_graph = ui->graph.open || fills_room;
    if (layout->shows_graph) {
        int wanted = ui->graph.open ? smaller_int(pane->height / 2, TALLEST_GRAPH) : 0;
        int rows = larger_int(smaller_int(spare, TALLEST_GRAPH), larger_int(GRAPH_ROWS, wanted));
        layout->graph = pane_cut_bottom(pane, smaller_int(rows, pane->height * 3 / 5));
    }
}

static void place_world(struct screen_layout *layout, struct pane pane, const struct ui *ui)
{
    if (pane.height >= GRAPH_ROWS && sandbox_actor(ui->sandbox) != ACTOR_GUEST) {
        layout->tuner_line = pane_cut_bottom(&pane, ui->tuner.targets.count > 0);
        layout->switches = pane_cut_bottom(&pane, tuner_switch_rows(ui, pane.width));
    }
    if (ui->sandbox->kind == SANDBOX_LESSON) {
        layout->lesson =
            pane_cut_right(&pane, pane.width >= 120 ? WIDE_LESSON_WIDTH : LESSON_WIDTH);
    }
    place_panel(layout, &pane, ui);
    place_graph(layout, &pane, ui);
    layout->overlay_line = pane_cut_bottom(&pane, ui->overlay != OVERLAY_NONE);
    place_walls(layout, pane, ui);
}

struct screen_layout layout_screen(const struct ui *ui, struct pane screen)
{
    struct screen_layout layout = {.shows_world = ui->side_count > 0 && !ui->board.open};
    layout.join_line = pane_cut_bottom(&screen, ui->server != NULL);
    layout.over = screen;
    layout.top = pane_cut_top(&screen, 1);
    layout.keys = pane_cut_bottom(&screen, 1);
    if (ui->client != NULL) {
        struct pane unseen = pane_part(screen, 0, 0, screen.width, 0);
        layout.banners = pane_cut_top(&screen, guest_draw_banners(unseen, ui->client));
    }
    layout.middle = screen;
    if (layout.shows_world) {
        place_world(&layout, screen, ui);
    }
    return layout;
}
