/* The commands that change only what is shown. */
#include "base/number.h"
#include "ui/commands.h"

/* 1 for "next", -1 for "previous", and otherwise 0. */
static int direction_of(const char *word)
{
    return words_match(word, "next") - words_match(word, "previous");
}

static const struct snapshot *fresh_snapshot(struct sandbox *sandbox)
{
    sandbox_animate(sandbox);
    return &sandbox->stages[sandbox->side].snapshot;
}

bool do_species(struct sandbox *sandbox, const char *rest)
{
    const struct setup *setup = &sandbox_run(sandbox)->world->setup;
    int places = setup->species_count + 1;
    int species = (sandbox->tuner.species + 1 + direction_of(rest) + places) % places - 1;
    if (direction_of(rest) == 0) {
        const char *names[SPECIES_LIMIT + 2] = {"all"};
        setup_species_names(setup, names + 1);
        species = words_find(names, rest) - 1;
        struct problem problem;
        problem_set_not_listed(&problem, "species", rest, names);
        if (species < EVERY_SPECIES) {
            return sandbox_warn(sandbox, "%s", problem.text);
        }
    }
    sandbox->tuner.species = species;
    sandbox->tuner.page = 0;
    tuner_refresh(sandbox);
    if (sandbox->panel == PANEL_INSPECTOR && species != EVERY_SPECIES) {
        do_inspect(sandbox, "next");
    }
    sandbox_tell(sandbox, "Tuning %s",
                 species != EVERY_SPECIES ? setup->species[species].look.name : "all species");
    return true;
}

static bool toggle_panel(struct sandbox *sandbox, enum panel panel)
{
    sandbox->panel = sandbox->panel == panel ? PANEL_NONE : panel;
    return true;
}

static bool refuse_hidden(struct sandbox *sandbox)
{
    return sandbox_warn(sandbox, "That would give the rules away, so it is closed in this step.");
}

bool do_settings(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    return sandbox_hides_rules(sandbox) ? refuse_hidden(sandbox)
                                        : toggle_panel(sandbox, PANEL_SETTINGS);
}

bool do_catalog(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    return toggle_panel(sandbox, PANEL_SPECIES);
}

/* The next of the tuner's species in id order, going round at the end. 0 if there is none. */
static uint32_t neighbor_by_id(const struct sandbox *sandbox, const struct snapshot *snapshot,
                               int direction)
{
    uint32_t best = 0;
    uint32_t shortest = UINT32_MAX;
    for (const struct animal_view *animal = snapshot->animals;
         animal < snapshot->animals + snapshot->animal_count; animal++) {
        uint32_t way =
            (direction >= 0 ? animal->id - sandbox->inspected : sandbox->inspected - animal->id) -
            1;
        if (way <= shortest && (sandbox->tuner.species == EVERY_SPECIES ||
                                animal->species == sandbox->tuner.species)) {
            shortest = way;
            best = animal->id;
        }
    }
    return best;
}

/* One of the most common species, which has a school round it to look at. */
static uint32_t typical_animal(const struct snapshot *snapshot)
{
    const struct animal_view *typical = snapshot->animals;
    for (int i = 0; i < snapshot->animal_count; i++) {
        if (snapshot->populations[snapshot->animals[i].species] >
            snapshot->populations[typical->species]) {
            typical = &snapshot->animals[i];
        }
    }
    return snapshot->animal_count > 0 ? typical->id : 0;
}

bool do_inspect(struct sandbox *sandbox, const char *rest)
{
    if (sandbox_hides_rules(sandbox)) {
        return refuse_hidden(sandbox);
    }
    if (*rest == '\0' && sandbox->panel == PANEL_INSPECTOR) {
        return toggle_panel(sandbox, PANEL_INSPECTOR);
    }
    const struct snapshot *snapshot = fresh_snapshot(sandbox);
    int64_t id = sandbox->inspected;
    struct problem problem;
    if (*rest == '\0' && id == 0 && sandbox->tuner.species == EVERY_SPECIES &&
        sandbox->sitting.study == NULL) {
        id = typical_animal(snapshot);
    } else if (direction_of(rest) != 0 ||
               (*rest == '\0' && snapshot_find(snapshot, sandbox->inspected) == NULL)) {
        id = neighbor_by_id(sandbox, snapshot, direction_of(rest));
    } else if (*rest != '\0' && !number_read_whole(rest, 1, UINT32_MAX, &id, &problem)) {
        return sandbox_warn(sandbox, "%s", problem.text);
    }
    if (snapshot_find(snapshot, (uint32_t)id) == NULL) {
        return sandbox_warn(sandbox, "There is no such animal to inspect.");
    }
    sandbox->inspected = (uint32_t)id;
    sandbox->panel = PANEL_INSPECTOR;
    return true;
}

bool do_graph(struct sandbox *sandbox, const char *rest)
{
    struct graph *graph = &sandbox->graph;
    struct problem problem;
    if (direction_of(rest) != 0) {
        graph_cycle(sandbox, graph->shown ? direction_of(rest) : 0);
    } else if (*rest != '\0' && !graph_choose(sandbox, rest, &problem)) {
        return sandbox_warn(sandbox, "%s", problem.text);
    }
    graph->open = *rest != '\0' || !graph->open;
    if (direction_of(rest) != 0 && graph->curve_count > 0) {
        sandbox_tell(sandbox, "%s: %s", graph->curves[0][0].ref.metric->name,
                     graph->curves[0][0].ref.metric->help);
    }
    return true;
}

bool do_overlay(struct sandbox *sandbox, const char *rest)
{
    static const char *const names[] = {"none", "index", "field", NULL};
    bool has_rock = sandbox_run(sandbox)->world->terrain != NULL;
    int overlay = *rest != '\0' ? words_find(names, rest)
                                : ((int)sandbox->overlay + 1) % (OVERLAY_KINDS - !has_rock);
    struct problem problem = {.text = "This world has no rock, and so no field."};
    if (overlay < 0) {
        problem_set_not_listed(&problem, "overlay", rest, names);
    }
    if (overlay < 0 || (overlay == OVERLAY_FIELD && !has_rock)) {
        return sandbox_warn(sandbox, "%s", problem.text);
    }
    /* The size of the grid's cells would tell which radii are in use. */
    if (overlay == OVERLAY_INDEX && sandbox_hides_rules(sandbox)) {
        return refuse_hidden(sandbox);
    }
    sandbox->overlay = (enum overlay_kind)overlay;
    return true;
}

bool do_tile(struct sandbox *sandbox, const char *rest)
{
    struct tiles tiles = sandbox_run(sandbox)->world->setup.wall.tiles;
    int count = tiles_count(tiles);
    int tile = direction_of(rest) != 0 ? (sandbox->camera.tile + direction_of(rest) + count) % count
                                       : tile_find(tiles, rest);
    if (tile < 0) {
        return sandbox_warn(sandbox, "there is no tile '%.20s'; use one from A1 to %s", rest,
                            tile_name(tiles, count - 1).text);
    }
    sandbox->camera.tile = tile;
    sandbox->camera.marked = true;
    sandbox_tell(sandbox, "Tile %s. Press z to zoom %s.", tile_name(tiles, tile).text,
                 sandbox->camera.zoomed ? "out" : "in");
    return true;
}

bool do_zoom(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    if (tiles_count(sandbox_run(sandbox)->world->setup.wall.tiles) == 1) {
        return sandbox_warn(
            sandbox,
            "The wall is one tile. Press v for a larger view, or type :set wall.tiles=3x2");
    }
    sandbox->camera.zoomed = !sandbox->camera.zoomed;
    return true;
}

bool do_views(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    if (setup_is_flat(&sandbox_run(sandbox)->world->setup)) {
        return sandbox_warn(sandbox, "This world is flat, so it has only one view.");
    }
    sandbox->camera.views = (enum views)((sandbox->camera.views + 1) % VIEWS_COUNT);
    return true;
}

/* One thing at a time. The twin is left to `t`, since closing it loses a world. */
bool do_close(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    if (sandbox->panel != PANEL_NONE) {
        sandbox->panel = PANEL_NONE;
    } else if (sandbox->graph.open) {
        sandbox->graph.open = false;
    } else if (sandbox->overlay != OVERLAY_NONE) {
        sandbox->overlay = OVERLAY_NONE;
    } else {
        sandbox->camera.zoomed = false;
        sandbox->camera.marked = false;
    }
    return true;
}
