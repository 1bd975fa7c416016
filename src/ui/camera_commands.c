#include "ui/camera_commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "ui/game_commands.h"
#include "ui/pointer.h"
#include "ui/view_commands.h"

#define ZOOM_STEP 2
#define CLOSEST_STEP 16 /* times the zoom that fills the screen */
#define SAME_ZOOM 1.02F
#define PAN_STEP 0.25F /* of what is in sight */

static const struct wall_layout *shown_wall(const struct ui *ui)
{
    return &ui->measures[ui->sandbox->side].wall;
}

/* A guest is sent one tile, or the whole wall. It asks for another, and the camera follows. */
static bool watches_one_tile(const struct ui *ui)
{
    return ui->sandbox->kind == SANDBOX_HOSTED && ui->client->guest.tile != TILE_ALL;
}

static void watch_whole_wall(struct ui *ui)
{
    if (watches_one_tile(ui)) {
        guest_watch(&ui->client->guest, TILE_ALL);
    }
}

void camera_follow_animal(struct ui *ui, uint32_t id)
{
    ui->camera.following = FOLLOWING_ANIMAL;
    ui->camera.followed = id;
    ui->camera.keeps_inside = id == ui->driving.id;
    watch_whole_wall(ui);
}

void camera_restore(struct ui *ui, struct camera before)
{
    before.views = ui->camera.views;
    ui->camera = before;
    if (before.only_tile && ui->sandbox->kind == SANDBOX_HOSTED) {
        guest_watch(&ui->client->guest, before.tile);
    }
}

void camera_go_home(struct ui *ui)
{
    struct camera *camera = &ui->camera;
    *camera = (struct camera){
        .views = camera->views, .tile = camera->tile, .only_tile = camera->only_tile};
    if (ui->panel == PANEL_INSPECTOR) {
        camera_follow_animal(ui, ui->inspected);
    }
}

static void stay_at(struct ui *ui, vec3s point)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    struct box bounds = camera_bounds(&ui->camera, snapshot);
    if (!snapshot->wraps) {
        point = glms_vec3_minv(glms_vec3_maxv(point, bounds.low), bounds.high);
    }
    camera_look_at(&ui->camera, snapshot, point);
    ui->camera.following = FOLLOWING_NOTHING;
}

static void follow_group(struct ui *ui)
{
    ui->camera.following = FOLLOWING_GROUP;
    int species = ui->tuner.species != EVERY_SPECIES ? ui->tuner.species : game_own_species(ui);
    ui->camera.species = species >= 0 ? set_of(species) : 0;
    ui->camera.has_group = false;
}

void camera_seek_species(struct ui *ui)
{
    const struct wall_layout *wall = shown_wall(ui);
    bool is_cropped =
        wall->count > 0 && 2 * wall->shown.x < ui->sandbox->snapshots[SIDE_MAIN].size.x;
    bool is_free = ui->camera.following != FOLLOWING_ANIMAL && !watches_one_tile(ui);
    if (ui->camera.following == FOLLOWING_GROUP ||
        (is_cropped && is_free && ui->tuner.species != EVERY_SPECIES)) {
        follow_group(ui);
    }
}

/* A hunter that is alone of its kind is what a viewer wants to see from close by. -1 for none. */
static int lone_hunter(const struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    for (int species = 0; species < setup->species_count; species++) {
        if (species_hunts(setup, species) && sandbox_populations(ui->sandbox)[species] == 1) {
            return species;
        }
    }
    return -1;
}

static void follow_most_striking(struct ui *ui)
{
    int hunter = lone_hunter(ui);
    follow_group(ui);
    if (ui->camera.species == 0 && hunter >= 0 && !watches_one_tile(ui)) {
        ui->camera.species = set_of(hunter);
        ui_tell(ui, "The camera follows the %s. Tab picks another species.",
                look_label(&sandbox_setup(ui->sandbox)->species[hunter].look));
    }
}

/* With no pointer to go by it closes in on animals, since the middle may be empty water. */
static void zoom_to(struct ui *ui, float zoom)
{
    vec3s aim;
    if (pointer_place(ui, &aim)) {
        stay_at(ui, aim);
        pointer_center(ui);
    } else if (ui->camera.following == FOLLOWING_AS_SET && zoom > 1) {
        follow_most_striking(ui);
    }
    ui->camera.zoom = clamp(zoom, 1, MOST_ZOOM);
}

/* Going either way, it stops at the zoom that fills the screen. */
static bool zoom_a_step(struct ui *ui, bool goes_in)
{
    float home = larger(shown_wall(ui)->home_zoom, 1);
    float now = ui->camera.zoom > 0 ? ui->camera.zoom : home;
    float next = goes_in ? now * ZOOM_STEP : now / ZOOM_STEP;
    bool passes_home = goes_in ? now * SAME_ZOOM < home && next * SAME_ZOOM >= home
                               : now > home * SAME_ZOOM && next <= home * SAME_ZOOM;
    if (passes_home) {
        ui->camera.zoom = 0;
        ui->camera.following =
            ui->camera.following == FOLLOWING_GROUP ? FOLLOWING_AS_SET : ui->camera.following;
    } else if (!goes_in && watches_one_tile(ui) && ui->camera.zoom == 0) {
        watch_whole_wall(ui);
    } else if (goes_in ? next > CLOSEST_STEP * home * SAME_ZOOM : now <= SAME_ZOOM) {
        ui_tell(ui, goes_in ? "This is as close as z goes." : "This is the whole tank.");
    } else {
        zoom_to(ui, next);
    }
    return true;
}

bool do_zoom(struct ui *ui, const char *rest)
{
    if (*rest == '\0' || words_match(rest, "in") || words_match(rest, "out")) {
        return zoom_a_step(ui, !words_match(rest, "out"));
    }
    double times = 0;
    char *typed = string_copy_part(rest, strlen(rest) - string_ends_with(rest, "x"));
    bool is_number = number_read(typed, &times, &(struct problem){0});
    free(typed);
    if (!is_number || times < 1 || times > MOST_ZOOM) {
        return ui_warn(ui, "'%.40s' is not a zoom; use in, out, or a number from 1 to %d", rest,
                       MOST_ZOOM);
    }
    if (times == 1) {
        watch_whole_wall(ui);
        ui->camera.following = FOLLOWING_AS_SET;
    }
    zoom_to(ui, (float)times);
    return true;
}

bool camera_pan(struct ui *ui, vec3s way)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    const struct wall_layout *wall = shown_wall(ui);
    struct box bounds = camera_bounds(&ui->camera, snapshot);
    vec3s step = glms_vec3_mul(way, wall->shown);
    vec3s sides = glms_vec3_mul(way, vector_subtract(bounds.high, bounds.low));
    bool has_more = snapshot->wraps || vector_length(step) * SAME_ZOOM < vector_length(sides);
    if (has_more && wall->count > 0) {
        stay_at(ui, vector_add(wall->center, step));
    }
    return has_more;
}

bool do_pan(struct ui *ui, const char *rest)
{
    static const char *const names[] = {"left", "right", "down", "up", "front", "back", NULL};
    int way = words_find(names, rest);
    struct problem problem;
    if (way < 0) {
        problem_set_not_listed(&problem, "way", rest, names);
        return ui_refuse(ui, &problem);
    }
    const struct wall_layout *wall = shown_wall(ui);
    bool is_top_alone = wall->count == 1 && wall->places[0].aspect == ASPECT_TOP;
    vec3s step = vector_zero();
    step.raw[way / 2 == 1 && is_top_alone ? 2 : way / 2] = way % 2 == 1 ? PAN_STEP : -PAN_STEP;
    return camera_pan(ui, step) ||
           ui_warn(ui, "All of the tank is in sight that way. Press z to zoom in.");
}

/* A guest's arrows go from tile to tile, until it zooms in. */
bool do_move(struct ui *ui, const char *rest)
{
    bool pans = ui->camera.zoom > 1 || ui->panel == PANEL_INSPECTOR;
    return pans ? do_pan(ui, rest) : do_tile(ui, rest);
}

bool do_follow(struct ui *ui, const char *rest)
{
    const struct snapshot *snapshot = ui_fresh_snapshot(ui);
    bool is_following = ui->camera.following >= FOLLOWING_GROUP;
    int64_t id = 0;
    if (words_match(rest, "off") || (*rest == '\0' && is_following)) {
        stay_at(ui, shown_wall(ui)->count > 0 ? shown_wall(ui)->center
                                              : camera_center(&ui->camera, snapshot));
        ui_tell(ui, "The camera stays where it is.");
    } else if (*rest == '\0' || words_match(rest, "group")) {
        follow_group(ui);
        watch_whole_wall(ui);
        ui_tell(ui, "The camera follows a group.");
    } else if (!number_read_whole(rest + (*rest == '#'), 1, UINT32_MAX, &id,
                                  &(struct problem){0})) {
        return ui_warn(ui, "'%.40s' cannot be followed; write group, off, or an animal's number",
                       rest);
    } else if (snapshot_find(snapshot, (uint32_t)id) == NULL && !watches_one_tile(ui)) {
        return ui_warn(ui, "There is no such animal to follow.");
    } else {
        camera_follow_animal(ui, (uint32_t)id);
        ui_tell(ui, "The camera follows number %s.%s", rest,
                ui->camera.zoom > 1 ? "" : " Press z to zoom in.");
    }
    return true;
}

static int tile_named(const struct ui *ui, const char *name, int from)
{
    struct tiles tiles = sandbox_setup(ui->sandbox)->wall.tiles;
    int columns = direction_of(name) + words_match(name, "right") - words_match(name, "left");
    int stride = columns + (words_match(name, "down") - words_match(name, "up")) * tiles.columns;
    return stride != 0 ? (from + stride + tiles_count(tiles)) % tiles_count(tiles)
                       : tile_find(tiles, name);
}

bool do_tile(struct ui *ui, const char *rest)
{
    const struct snapshot *snapshot = ui_fresh_snapshot(ui);
    struct tiles tiles = snapshot->wall.tiles;
    bool is_scrolled = shown_wall(ui)->count > 0 && shown_wall(ui)->shown.x * 2 < snapshot->size.x;
    int from = is_scrolled && !ui->camera.marked
                   ? snapshot_tile_of(snapshot, shown_wall(ui)->center)
                   : ui->camera.tile;
    int tile =
        tile_named(ui, rest, watches_one_tile(ui) ? larger_int(ui->client->guest.tile, 0) : from);
    if (tile < 0) {
        return ui_warn(ui, "there is no tile '%.20s'; use one from A1 to %s", rest,
                       tile_name(tiles, tiles_count(tiles) - 1).text);
    }
    if (ui->sandbox->kind == SANDBOX_HOSTED) {
        ui_open_panel(ui, ui->panel == PANEL_INSPECTOR ? PANEL_NONE : ui->panel);
        camera_go_home(ui);
        guest_watch(&ui->client->guest, tile);
        return true;
    }
    struct box box = snapshot_tile_box(snapshot, tile);
    stay_at(ui, vector_between(box.low, box.high, 0.5F));
    ui->camera.tile = tile;
    ui->camera.marked = true;
    ui_tell(ui, "Tile %s. Press z to zoom in, and Z to zoom out.", tile_name(tiles, tile).text);
    return true;
}
