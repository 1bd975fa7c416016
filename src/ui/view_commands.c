#include "ui/view_commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "ui/camera_commands.h"
#include "ui/graph_subjects.h"
#include "ui/menu_lists.h"

int direction_of(const char *word)
{
    return words_match(word, "next") - words_match(word, "previous");
}

bool do_species(struct ui *ui, const char *rest)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    int places = setup->species_count + 1;
    int species = (ui->tuner.species + 1 + direction_of(rest) + places) % places - 1;
    if (direction_of(rest) == 0) {
        const char *names[SPECIES_LIMIT + 2] = {"all"};
        setup_species_names(setup, names + 1);
        species = words_find(names, rest) - 1;
        struct problem problem;
        problem_set_not_listed(&problem, "species", rest, names);
        if (species < EVERY_SPECIES) {
            return ui_refuse(ui, &problem);
        }
    }
    ui->tuner.species = species;
    ui->tuner.page = 0;
    tuner_refresh(&ui->tuner, ui->sandbox);
    camera_seek_species(ui);
    if (ui->panel == PANEL_INSPECTOR && species != EVERY_SPECIES) {
        do_inspect(ui, "next");
    }
    ui_tell(ui, "Tuning %s",
            species != EVERY_SPECIES ? look_label(&setup->species[species].look) : "all species");
    return true;
}

static bool toggle_panel(struct ui *ui, enum panel panel)
{
    ui_open_panel(ui, ui->panel == panel && !ui->is_full ? PANEL_NONE : panel);
    return true;
}

bool do_meet(struct ui *ui, const char *rest)
{
    ui_open_panel(ui, PANEL_SPECIES);
    if (!do_species(ui, rest)) {
        return false;
    }
    ui->message.text[0] = '\0';
    return true;
}

bool do_settings(struct ui *ui, const char *rest)
{
    (void)rest;
    if (ui->sandbox->kind == SANDBOX_LESSON && ui->tuner.targets.count == 0 &&
        ui->panel != PANEL_SETTINGS) {
        return ui_warn(ui, "There is no setting to change here.");
    }
    return toggle_panel(ui, PANEL_SETTINGS);
}

bool do_catalog(struct ui *ui, const char *rest)
{
    (void)rest;
    return toggle_panel(ui, PANEL_SPECIES);
}

/* The next of the tuner's species in id order, going round at the end. 0 if there is none. */
static uint32_t neighbor_by_id(const struct ui *ui, const struct snapshot *snapshot, int direction)
{
    uint32_t best = 0;
    uint32_t shortest = UINT32_MAX;
    for (const struct animal_view *animal = snapshot->animals;
         animal < snapshot->animals + snapshot->animal_count; animal++) {
        uint32_t way =
            (direction >= 0 ? animal->id - ui->inspected : ui->inspected - animal->id) - 1;
        if (way <= shortest &&
            (ui->tuner.species == EVERY_SPECIES || animal->species == ui->tuner.species)) {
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

void inspect_animal(struct ui *ui, uint32_t id)
{
    bool was_open = ui->panel == PANEL_INSPECTOR;
    ui->inspected = id;
    ui_open_panel(ui, PANEL_INSPECTOR);
    camera_follow_animal(ui, id);
    ui->camera.zoom = was_open ? ui->camera.zoom : 0;
    ui->pointer.state = POINTER_HIDDEN;
}

bool do_inspect(struct ui *ui, const char *rest)
{
    if (*rest == '\0' && ui->panel == PANEL_INSPECTOR) {
        return toggle_panel(ui, PANEL_INSPECTOR);
    }
    const struct snapshot *snapshot = ui_fresh_snapshot(ui);
    int64_t id = ui->inspected;
    struct problem problem;
    if (*rest == '\0' && id == 0 && ui->tuner.species == EVERY_SPECIES &&
        ui->sandbox->kind != SANDBOX_LESSON) {
        id = typical_animal(snapshot);
    } else if (direction_of(rest) != 0 ||
               (*rest == '\0' && snapshot_find(snapshot, ui->inspected) == NULL)) {
        id = neighbor_by_id(ui, snapshot, direction_of(rest));
    } else if (*rest != '\0' && !number_read_whole(rest, 1, UINT32_MAX, &id, &problem)) {
        return ui_refuse(ui, &problem);
    }
    if (snapshot_find(snapshot, (uint32_t)id) == NULL) {
        return ui_warn(ui, "There is no such animal to inspect.");
    }
    inspect_animal(ui, (uint32_t)id);
    return true;
}

static bool choose_graph(struct ui *ui, const char *subject)
{
    struct problem problem;
    if (strlen(subject) >= REQUEST_ROOM) {
        return ui_warn(ui, "That is too long for a graph. Keep to %d letters.", REQUEST_ROOM - 1);
    }
    /* The screen itself calls it that. */
    if (words_match(subject, "order") &&
        !graph_can_be_made(sandbox_setup(ui->sandbox), subject, &problem)) {
        subject = "polarization";
    }
    if (!graph_can_be_made(sandbox_setup(ui->sandbox), subject, &problem)) {
        return ui_refuse(ui, &problem);
    }
    string_replace(&ui->graph.subject, subject);
    return true;
}

static void tell_metric(struct ui *ui)
{
    const struct kept_graph *kept =
        sandbox_graph(ui->sandbox, ui->sandbox->side, ui->graph.subject);
    if (kept != NULL) {
        const struct metric_ref *ref = &kept->graph->curves[0];
        const struct setup *setup = sandbox_setup(ui->sandbox);
        ui_tell(ui, "%s: %s", metric_ref_name(ref, setup), metric_ref_help(ref, setup));
    }
}

bool do_graph(struct ui *ui, const char *rest)
{
    struct graph_view *graph = &ui->graph;
    bool is_shown = graph->open || ui->layout.panels[PANEL_GRAPH].height > 0;
    if (direction_of(rest) != 0) {
        graph_cycle(graph, ui->sandbox, is_shown ? direction_of(rest) : 0);
        tell_metric(ui);
    } else if (*rest != '\0' && !choose_graph(ui, rest)) {
        return false;
    } else if (graph->subject == NULL) {
        graph_cycle(graph, ui->sandbox, 0);
    }
    graph->open = *rest != '\0' || !graph->open || ui->is_full;
    graph->is_large &= graph->open;
    ui->is_full = false;
    return true;
}

bool do_enlarge(struct ui *ui, const char *rest)
{
    if (!command_read_switch(ui, rest, &ui->graph.is_large)) {
        return false;
    }
    if (ui->graph.is_large) {
        ui_open_panel(ui, PANEL_NONE);
        ui->pointer.state = POINTER_HIDDEN;
        ui->graph.open = true;
        ui->is_full = false;
    }
    return true;
}

bool do_overlay(struct ui *ui, const char *rest)
{
    static const char *const names[] = {"none", "index", "field", NULL};
    bool has_rock = sandbox_run(ui->sandbox)->world->terrain != NULL;
    int overlay = *rest != '\0' ? words_find(names, rest)
                                : ((int)ui->overlay + 1) % (OVERLAY_KINDS - !has_rock);
    if (overlay < 0) {
        struct problem problem;
        problem_set_not_listed(&problem, "overlay", rest, names);
        return ui_refuse(ui, &problem);
    }
    if (overlay == OVERLAY_FIELD && !has_rock) {
        return ui_warn(ui, "This world has no rock, and so no field.");
    }
    /* The size of the grid's cells would tell which radii are in use. */
    if (overlay == OVERLAY_INDEX && !ui_may(ui, ACTION_INSPECT)) {
        return false;
    }
    ui->overlay = (enum overlay_kind)overlay;
    return true;
}

/* One thing at a time. The twin is left to `t`, since closing it loses a world. */
bool do_close(struct ui *ui, const char *rest)
{
    (void)rest;
    if (ui->client != NULL && client_put_note_away(ui->client)) {
        return true;
    }
    if (ui->pointer.state != POINTER_HIDDEN) {
        ui->pointer.state = POINTER_HIDDEN;
    } else if (ui->is_full) {
        ui->is_full = false;
    } else if (ui->table.is_large) {
        ui->table.is_large = false;
    } else if (ui->panel != PANEL_NONE) {
        ui_open_panel(ui, PANEL_NONE);
    } else if (ui->graph.is_large) {
        ui->graph.is_large = false;
    } else if (ui->graph.open) {
        ui->graph.open = false;
    } else if (ui->overlay != OVERLAY_NONE) {
        ui->overlay = OVERLAY_NONE;
    } else {
        camera_go_home(ui);
    }
    return true;
}

/* The screen is drawn again after every command, so there is nothing left to do. */
bool do_redraw(struct ui *ui, const char *rest)
{
    (void)ui;
    (void)rest;
    return true;
}

bool do_help(struct ui *ui, const char *rest)
{
    (void)rest;
    menu_open_help(ui);
    return true;
}

bool do_prompt(struct ui *ui, const char *rest)
{
    char *start = string_print("%s%s", rest, *rest != '\0' ? " " : "");
    prompt_open(&ui->prompt, PROMPT_COMMAND, start);
    free(start);
    return true;
}

void view_show(struct ui *ui, const struct show *show)
{
    bool is_last_graph = show == step_show(attempt_step(sandbox_attempt(ui->sandbox)), SHOW_GRAPH);
    if (is_last_graph) {
        do_graph(ui, show->subject);
    } else if (show->kind == SHOW_INSPECTOR && !sandbox_hides_rules(ui->sandbox)) {
        do_inspect(ui, "");
    } else if (show->kind == SHOW_FIELD || show->kind == SHOW_INDEX) {
        do_overlay(ui, show->kind == SHOW_FIELD ? "field" : "index");
    } else if (show->kind == SHOW_SPECIES) {
        do_catalog(ui, "");
    }
}
