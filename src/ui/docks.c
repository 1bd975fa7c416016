#include "ui/docks.h"

#include "base/memory.h"
#include "ui/game_panel.h"
#include "ui/standings_panel.h"
#include "ui/tank_layout.h"

#define NARROWEST_PANEL 28
#define FEWEST_SPARE_COLUMNS 22 /* the tank gives up the rest of a panel's width */
#define USUAL_COLUMN 36
#define WIDEST_COLUMN 60
#define NARROW_GRAPH 50
#define NARROWEST_TANK 26
#define LOWEST_TANK 4 /* rows, with its borders */
#define LOWEST_UNASKED 6
#define ROWS_FOR_SETTINGS 26 /* in a lower column they would be clutter, unless asked for */

/* What each of these takes off a docking's score. A tank that fits perfectly and fills the screen
 * scores 1. */
#define MISSING_ROW_COST 0.012F /* times the panel's weight */
#define BLANK_SCREEN_COST 0.3F
#define NARROW_GRAPH_COST 0.15F
#define SMALL_TANK_COST 2.0F

struct docking {
    const struct ui *ui;
    int fewest_cells;
    unsigned band; /* sets of panels */
    unsigned column;
    struct pane tank;
    struct pane panels[PANEL_KINDS];
    struct pane dividers[PANEL_KINDS];
    float score;
};

unsigned docks_asked_panels(const struct ui *ui)
{
    unsigned asked = (unsigned)(ui->sandbox->kind == SANDBOX_LESSON) << PANEL_LESSON;
    if (standings_panel_is_large(ui)) {
        return 1U << PANEL_STANDINGS;
    }
    /* These two give way to whatever the user has opened. */
    if (ui->panel == PANEL_NONE && !ui->graph.open && !ui->editor.is_open) {
        asked |= (unsigned)game_panel_is_due(ui) << PANEL_GAME;
        asked |= (unsigned)(ui_standings(ui) != NULL) << PANEL_STANDINGS;
    }
    asked |= (unsigned)ui->graph.open << PANEL_GRAPH;
    return ui->panel != PANEL_NONE ? asked | 1U << ui->panel : asked;
}

static bool leaves_enough(const struct docking *docking, int columns, int rows)
{
    struct pane tank =
        pane_part(docking->tank, 0, 0, docking->tank.width - columns, docking->tank.height - rows);
    return tank_layout(docking->ui, tank).cells >= docking->fewest_cells;
}

/* Gives each panel of the band its columns, and returns the rows that the tallest needs. */
static struct panel_rows share_band(struct docking *docking, struct pane band)
{
    struct panel_rows rows = {0};
    int weights = 0;
    for (int panel = 0; panel < PANEL_KINDS; panel++) {
        weights += in_set(docking->band, panel) ? panel_kinds[panel].weight : 0;
    }
    int left = band.left;
    for (int panel = 0; panel < PANEL_KINDS && weights > 0; panel++) {
        if (in_set(docking->band, panel)) {
            docking->dividers[panel] = pane_cut_left(&band, band.left > left);
            docking->panels[panel] =
                pane_cut_left(&band, band.width * panel_kinds[panel].weight / weights);
            weights -= panel_kinds[panel].weight;
            struct panel_rows own =
                panel_kinds[panel].rows(docking->ui, docking->panels[panel].width);
            rows = (struct panel_rows){larger_int(rows.least, own.least),
                                       .wanted = larger_int(rows.wanted, own.wanted)};
        }
    }
    return rows;
}

static void place_band(struct docking *docking)
{
    struct panel_rows needed = share_band(docking, docking->tank);
    int rows = needed.wanted;
    while (rows > needed.least &&
           !leaves_enough(docking, docking->column != 0 ? NARROWEST_PANEL : 0, rows)) {
        rows--;
    }
    rows = docking->tank.height - rows < LOWEST_TANK && rows > 0 ? docking->tank.height : rows;
    share_band(docking, pane_cut_bottom(&docking->tank, rows));
}

/* Raises each panel's height towards its aim, as far as the spare rows go. Returns those left. */
static int share_rows(int heights[PANEL_KINDS], const int aims[PANEL_KINDS], int spare)
{
    for (int panel = 0; panel < PANEL_KINDS; panel++) {
        int more = clamp_int(aims[panel] - heights[panel], 0, spare);
        heights[panel] += more;
        spare -= more;
    }
    return spare;
}

static bool is_worth_adding(const struct ui *ui, enum panel panel, struct pane column)
{
    enum sandbox_kind kind = ui->sandbox->kind;
    /* A game's own panel has its controls, and an arena's table has its species. */
    if ((panel != PANEL_GRAPH && sandbox_locks(ui->sandbox).challenge != NULL) ||
        ui_standings(ui) != NULL) {
        return false;
    }
    if (panel == PANEL_SPECIES) {
        return ui->sandbox->snapshots[SIDE_MAIN].species_count > 1;
    }
    int rows = ui->graph.open ? 3 * ROWS_FOR_SETTINGS / 2 : ROWS_FOR_SETTINGS;
    return panel == PANEL_GRAPH || (kind == SANDBOX_OWN && column.height >= rows);
}

/* Fills a column's spare rows with panels that nobody asked for. */
static void add_unasked(const struct docking *docking, struct pane column, int heights[PANEL_KINDS],
                        int spare)
{
    static const enum panel panels[] = {PANEL_SPECIES, PANEL_GRAPH, PANEL_SETTINGS};
    for (const enum panel *panel = panels; panel < panels + COUNT_OF(panels); panel++) {
        if (spare >= LOWEST_UNASKED && !in_set(docking->column | docking->band, (int)*panel) &&
            is_worth_adding(docking->ui, *panel, column)) {
            heights[*panel] =
                smaller_int(panel_kinds[*panel].rows(docking->ui, column.width).most, spare);
            spare -= heights[*panel];
        }
    }
    /* A graph can use any height. */
    heights[PANEL_GRAPH] += heights[PANEL_GRAPH] > 0 ? spare : 0;
}

static void share_column(struct docking *docking, struct pane column)
{
    int least[PANEL_KINDS] = {0};
    int wanted[PANEL_KINDS] = {0};
    int most[PANEL_KINDS] = {0};
    int heights[PANEL_KINDS] = {0};
    for (int panel = 0; panel < PANEL_KINDS; panel++) {
        if (in_set(docking->column, panel)) {
            struct panel_rows rows = panel_kinds[panel].rows(docking->ui, column.width);
            least[panel] = rows.least;
            wanted[panel] = rows.wanted;
            most[panel] = rows.most;
        }
    }
    int spare = share_rows(heights, least, column.height);
    spare = share_rows(heights, wanted, spare);
    bool has_graph = in_set(docking->column | docking->band, PANEL_GRAPH);
    int kept = spare >= LOWEST_UNASKED && !has_graph ? LOWEST_UNASKED : 0;
    add_unasked(docking, column, heights, kept + share_rows(heights, most, spare - kept));
    for (int panel = 0; panel < PANEL_KINDS; panel++) {
        docking->panels[panel] =
            heights[panel] > 0 ? pane_cut_top(&column, heights[panel]) : docking->panels[panel];
    }
}

static int columns_to_spare(const struct docking *docking)
{
    const struct ui *ui = docking->ui;
    const struct snapshot *snapshot = &ui->sandbox->snapshots[SIDE_MAIN];
    if (ui->side_count > 1 || snapshot->follows || camera_close_up(&ui->camera, snapshot) > 0) {
        return 0;
    }
    return docking->tank.width -
           wall_layout_whole(docking->tank.width, docking->tank.height, snapshot, &ui->camera)
               .column;
}

static void place_column(struct docking *docking)
{
    int spare = columns_to_spare(docking);
    int width = docking->column != 0 ? clamp_int(spare, USUAL_COLUMN, WIDEST_COLUMN)
                                     : larger_int(spare, NARROWEST_PANEL);
    while (width > NARROWEST_PANEL && !leaves_enough(docking, width, 0)) {
        width--;
    }
    share_column(docking, pane_cut_right(&docking->tank, width));
}

/* Minus infinity for a docking that cannot be used. */
static float score_of(const struct docking *docking, struct pane whole)
{
    struct tank_layout tank = tank_layout(docking->ui, docking->tank);
    float screen = larger((float)(whole.width * whole.height), 1);
    float blank = screen - (float)(docking->tank.width * docking->tank.height);
    float score = tank.fit * sqrtf((float)tank.cells / screen);
    bool is_usable = docking->column == 0 || docking->tank.width >= NARROWEST_TANK;
    for (int panel = 0; panel < PANEL_KINDS; panel++) {
        struct pane pane = docking->panels[panel];
        if (!in_set(docking->band | docking->column, panel)) {
            blank -= (float)(pane.width * pane.height);
            continue;
        }
        struct panel_rows rows = panel_kinds[panel].rows(docking->ui, pane.width);
        is_usable &= pane.width >= smaller_int(NARROWEST_PANEL, whole.width) &&
                     pane.height >= smaller_int(rows.least, whole.height);
        score -= MISSING_ROW_COST *
                 (float)(panel_kinds[panel].weight * larger_int(rows.wanted - pane.height, 0));
        blank -= (float)(pane.width * smaller_int(rows.most, pane.height));
    }
    bool has_narrow_graph = docking->ui->graph.open &&
                            !in_set(docking->band | docking->column, PANEL_LESSON) &&
                            docking->panels[PANEL_GRAPH].width < NARROW_GRAPH;
    score -= has_narrow_graph ? NARROW_GRAPH_COST : 0;
    score -= BLANK_SCREEN_COST * blank / screen;
    score -= tank.cells < docking->fewest_cells ? SMALL_TANK_COST : 0;
    return is_usable ? score : -INFINITY;
}

static struct docking docking_of(struct docking docking, unsigned band, unsigned column)
{
    struct pane whole = docking.tank;
    docking.band = band;
    docking.column = column;
    place_band(&docking);
    if (column != 0) {
        place_column(&docking);
    }
    docking.score = score_of(&docking, whole);
    return docking;
}

/* On a screen too small for them all, the lesson keeps its place and one more takes the tank's. */
static struct docking dock_without_tank(struct docking docking, unsigned asked)
{
    docking.band = asked & 1U << PANEL_LESSON;
    place_band(&docking);
    for (int panel = PANEL_LESSON + 1; panel < PANEL_KINDS; panel++) {
        docking.panels[panel] = in_set(asked, panel)
                                    ? pane_cut_top(&docking.tank, docking.tank.height)
                                    : docking.panels[panel];
    }
    return docking;
}

/* Room that the tank could fill only by being cropped goes to panels that nobody asked for. */
static struct docking dock_in_spare_room(struct docking docking)
{
    const struct ui *ui = docking.ui;
    if (columns_to_spare(&docking) >= FEWEST_SPARE_COLUMNS &&
        leaves_enough(&docking, NARROWEST_PANEL, 0) && docking.tank.height >= LOWEST_UNASKED) {
        place_column(&docking);
        return docking;
    }
    const struct snapshot *snapshot = &ui->sandbox->snapshots[SIDE_MAIN];
    int rows =
        docking.tank.height -
        wall_layout_whole(docking.tank.width, docking.tank.height, snapshot, &ui->camera).row;
    bool is_long =
        rows > docking.tank.height / 2 || snapshot->follows || snapshot->wall.close_up > 0;
    if (ui->side_count == 1 && rows >= LOWEST_UNASKED && !is_long &&
        leaves_enough(&docking, 0, rows)) {
        docking.panels[PANEL_GRAPH] = pane_cut_bottom(&docking.tank, rows);
    }
    return docking;
}

struct pane docks_place(struct screen_layout *layout, struct pane pane, const struct ui *ui,
                        int fewest_cells)
{
    unsigned asked = docks_asked_panels(ui);
    /* A tank that cannot fill even the whole pane is owed no more than it can use. */
    fewest_cells = smaller_int(fewest_cells, tank_layout(ui, pane).cells);
    struct docking empty = {ui, fewest_cells, .tank = pane, .score = -INFINITY};
    struct docking best = asked == 0 ? dock_in_spare_room(empty) : empty;
    for (unsigned column = 0; asked != 0 && column <= asked; column++) {
        if ((column & ~asked) == 0) {
            struct docking docking = docking_of(empty, asked & ~column, column);
            best = docking.score > best.score ? docking : best;
        }
    }
    if (ui->graph.is_large || standings_panel_is_large(ui) || (asked != 0 && isinf(best.score))) {
        best = dock_without_tank(empty, asked);
    }
    for (int panel = 0; panel < PANEL_KINDS; panel++) {
        layout->panels[panel] = best.panels[panel];
        layout->dividers[panel] = best.dividers[panel];
    }
    return best.tank;
}
