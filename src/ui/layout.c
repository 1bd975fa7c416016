/* What goes where on the screen. The wall gets what the lines and the panels leave, and panels that
 * nobody asked for appear only in room that the wall cannot use. */
#include "base/memory.h"
#include "ui/panels.h"
#include "ui/sitting.h"

#define LESSON_WIDTH 35
#define WIDE_LESSON_WIDTH 46
#define NARROWEST_WALL 40
#define WIDE_SCREEN 160
#define GRAPH_ROWS 7
#define TALLEST_GRAPH 16
#define MESSAGE_ROWS 3

/* A message takes the place of the keys, and a long one lies over the rows above them too. */
static void draw_message(struct pane screen, const struct sandbox *sandbox)
{
    pane_cut_bottom(&screen, sandbox->prompt.kind != PROMPT_CLOSED);
    int rows =
        pane_prose(pane_part(screen, 0, 0, screen.width, 0), 1, 0, INK_PLAIN, sandbox->message);
    struct pane pane =
        pane_cut_bottom(&screen, smaller_int(smaller_int(rows, MESSAGE_ROWS), screen.height - 1));
    pane_fill(pane, ' ', INK_PLAIN);
    pane_prose(pane, 1, 0, sandbox->message_is_warning ? INK_WARNING : INK_BOLD, sandbox->message);
}

static void draw_wall(struct pane pane, struct sandbox *sandbox, const struct stage *stage)
{
    struct world *world = stage->run->world;
    struct overlay overlay = {.field = sandbox->overlay == OVERLAY_FIELD};
    struct box *boxes = NULL;
    if (sandbox->overlay == OVERLAY_INDEX) {
        world_index(world);
        boxes = index_boxes(&world->index, &overlay.box_count);
        overlay.boxes = boxes;
    }
    if (sandbox->panel == PANEL_INSPECTOR) {
        inspector_mark(&overlay, world, sandbox->inspected);
    }
    wall_draw(pane, &stage->snapshot, stage->animation, &sandbox->camera, &overlay);
    free((void *)overlay.seen);
    free(boxes);
}

static struct wall_fit fit(const struct sandbox *sandbox, int width, int height)
{
    return wall_fit(larger_int(width, 0), larger_int(height, 0),
                    &sandbox->stages[STAGE_MAIN].snapshot, &sandbox->camera);
}

static void draw_twins(struct pane pane, struct sandbox *sandbox)
{
    bool side_by_side = fit(sandbox, pane.width / 2, pane.height - 1).scale >=
                        fit(sandbox, pane.width, pane.height / 2 - 1).scale;
    int width = pane.width / STAGES;
    int height = pane.height / STAGES;
    for (int side = 0; side < STAGES; side++) {
        struct pane half = side_by_side ? pane_cut_left(&pane, width) : pane_cut_top(&pane, height);
        struct pane heading = pane_cut_top(&half, 1);
        bool is_changed = side == sandbox->side;
        int x = pane_print(heading, 1, 0, is_changed ? INK_CHOSEN : INK_BOLD, " %c%s ", 'A' + side,
                           is_changed ? " yours" : "");
        status_draw_metrics(heading, x + 1, sandbox->stages[side].run);
        draw_wall(half, sandbox, &sandbox->stages[side]);
    }
}

static void draw_panel(struct pane pane, const struct sandbox *sandbox, enum panel panel)
{
    if (panel == PANEL_INSPECTOR) {
        inspector_draw(pane, sandbox);
    } else if (panel == PANEL_SETTINGS) {
        tuner_draw_list(pane, sandbox);
    } else {
        catalog_draw(pane, sandbox);
    }
}

/* With room to spare, the settings and the species stand one above the other. */
static void draw_side(struct pane pane, const struct sandbox *sandbox)
{
    bool is_tall =
        pane.height >= 30 && sandbox->panel != PANEL_SETTINGS && sandbox->sitting.study == NULL;
    enum panel panel = sandbox->panel != PANEL_NONE ? sandbox->panel : PANEL_SETTINGS;
    if (is_tall) {
        int species = sandbox->stages[STAGE_MAIN].snapshot.species_count;
        bool lists = sandbox->panel != PANEL_INSPECTOR && sandbox->tuner.species == EVERY_SPECIES &&
                     species > 1;
        int rows = lists ? smaller_int(species + 3, pane.height * 2 / 3)
                         : (sandbox->panel == PANEL_NONE && species == 1 ? 0 : 20);
        draw_panel(pane_cut_top(&pane, rows), sandbox,
                   panel == PANEL_SETTINGS ? PANEL_SPECIES : panel);
        panel = PANEL_SETTINGS;
    }
    draw_panel(pane, sandbox, panel);
}

static void place_panel(struct pane *pane, const struct sandbox *sandbox)
{
    bool has_room = pane->width >= WIDE_SCREEN ||
                    fit(sandbox, pane->width, pane->height).width <= pane->width - PANEL_WIDTH;
    bool fills_room = has_room && pane->width >= 100 && sandbox->sitting.study == NULL &&
                      sandbox->stages[STAGE_TWIN].run == NULL;
    if (sandbox->panel == PANEL_NONE && !fills_room) {
        return;
    }
    if (pane->width - PANEL_WIDTH >= NARROWEST_WALL) {
        draw_side(pane_cut_right(pane, PANEL_WIDTH), sandbox);
    } else {
        draw_panel(pane_cut_bottom(pane, pane->height * 11 / 20), sandbox, sandbox->panel);
    }
}

static void place_graph(struct pane *pane, struct sandbox *sandbox)
{
    bool has_twin = sandbox->stages[STAGE_TWIN].run != NULL;
    int spare = pane->height - (has_twin ? fit(sandbox, pane->width / 2, pane->height).height + 1
                                         : fit(sandbox, pane->width, pane->height).height);
    bool fills_room = spare >= GRAPH_ROWS - has_twin && sandbox->sitting.study == NULL;
    sandbox->graph.shown = sandbox->graph.open || fills_room;
    if (sandbox->graph.shown) {
        int rows = larger_int(
            smaller_int(spare, TALLEST_GRAPH),
            larger_int(GRAPH_ROWS,
                       sandbox->graph.open ? smaller_int(pane->height / 2, TALLEST_GRAPH) : 0));
        graph_draw(pane_cut_bottom(pane, smaller_int(rows, pane->height * 3 / 5)), sandbox);
    }
}

/* The camera follows the inspected animal from tile to tile. */
static void aim_camera(struct sandbox *sandbox)
{
    const struct snapshot *snapshot = &sandbox->stages[sandbox->side].snapshot;
    const struct animal_view *animal =
        sandbox->panel == PANEL_INSPECTOR ? snapshot_find(snapshot, sandbox->inspected) : NULL;
    int tile = animal != NULL ? snapshot_tile_of(snapshot, animal->position) : sandbox->camera.tile;
    sandbox->camera.tile = smaller_int(tile, tiles_count(snapshot->wall.tiles) - 1);
}

static void draw_middle(struct pane pane, struct sandbox *sandbox)
{
    if (sandbox->sitting.study != NULL) {
        sitting_draw(pane_cut_right(&pane, pane.width >= 120 ? WIDE_LESSON_WIDTH : LESSON_WIDTH),
                     sandbox);
    }
    aim_camera(sandbox);
    place_panel(&pane, sandbox);
    place_graph(&pane, sandbox);
    if (sandbox->overlay != OVERLAY_NONE) {
        status_draw_overlay(pane_cut_bottom(&pane, 1), sandbox);
    }
    if (sandbox->stages[STAGE_TWIN].run != NULL) {
        draw_twins(pane, sandbox);
    } else {
        draw_wall(pane, sandbox, &sandbox->stages[STAGE_MAIN]);
    }
}

void sandbox_draw(struct sandbox *sandbox, struct pane screen)
{
    sandbox_animate(sandbox);
    struct pane pane = screen;
    status_draw_top(pane_cut_top(&pane, 1), sandbox);
    status_draw_keys(pane_cut_bottom(&pane, 1), sandbox);
    if (pane.height >= GRAPH_ROWS) {
        tuner_draw_line(pane_cut_bottom(&pane, sandbox->tuner.targets.count > 0), sandbox);
        tuner_draw_switches(pane_cut_bottom(&pane, tuner_switch_rows(sandbox, pane.width)),
                            sandbox);
    }
    draw_middle(pane, sandbox);
    sandbox_draw_over(sandbox, screen);
}

void sandbox_draw_over(struct sandbox *sandbox, struct pane screen)
{
    if (sandbox->menu.title != NULL) {
        menu_draw(pane_part(screen, 0, 1, screen.width, screen.height - 2), &sandbox->menu);
    } else if (sandbox->message[0] != '\0') {
        draw_message(screen, sandbox);
    }
}
