#include "ui/pointer.h"

#include "ui/camera_commands.h"
#include "ui/view_commands.h"

#define PICKING_REACH 8.0F /* columns */
#define CLICKING_REACH 1.5F
#define PUSHING_STEP 0.15F /* of what is in sight */

static const struct wall_layout *wall_of(const struct ui *ui)
{
    return &ui->measures[ui->sandbox->side].wall;
}

/* NULL while it is hidden. */
static const struct view_place *place_of(const struct ui *ui)
{
    return ui->pointer.state != POINTER_HIDDEN ? wall_layout_place_at(wall_of(ui), ui->pointer.spot)
                                               : NULL;
}

static struct view view_of(const struct ui *ui, const struct view_place *place, struct spot *spot)
{
    *spot = (struct spot){ui->pointer.spot.column - place->corner.column,
                          ui->pointer.spot.row - place->corner.row};
    return wall_layout_view(wall_of(ui), place, ui->layout.walls[ui->sandbox->side],
                            &ui->sandbox->snapshots[ui->sandbox->side]);
}

static const struct animal_view *animal_within(struct ui *ui, float reach)
{
    /* A key since the last frame may have replaced the world. */
    ui_fresh_snapshot(ui);
    const struct view_place *place = place_of(ui);
    if (place == NULL) {
        return NULL;
    }
    struct spot aim;
    struct view view = view_of(ui, place, &aim);
    const struct animal_view *nearest = NULL;
    for (int i = 0; i < view.snapshot->animal_count; i++) {
        const struct animal_view *animal = &view.snapshot->animals[i];
        struct spot spot = view_spot_inside(&view, animal->position);
        float distance =
            hypotf((float)(spot.column - aim.column), (float)(spot.row - aim.row) * CELL_SHAPE);
        distance -= view.snapshot->looks[animal->species]->length * view.columns_per_unit / 2;
        if (distance < reach && view_holds(&view, animal->position)) {
            nearest = animal;
            reach = distance;
        }
    }
    return nearest;
}

const struct animal_view *pointer_animal(struct ui *ui)
{
    return animal_within(ui, PICKING_REACH);
}

/* One view cannot say how far off the place is, so that is taken from an animal near it. */
bool pointer_place(struct ui *ui, vec3s *place)
{
    if (place_of(ui) == NULL) {
        return false;
    }
    const struct animal_view *animal = pointer_animal(ui);
    struct spot spot;
    struct view view = view_of(ui, place_of(ui), &spot);
    *place = view_point(&view, spot, animal != NULL ? animal->position : wall_of(ui)->center);
    return true;
}

void pointer_center(struct ui *ui)
{
    const struct wall_layout *wall = wall_of(ui);
    const struct view_place *place = place_of(ui);
    place = place != NULL ? place : &wall->places[larger_int(wall->count - 1, 0)];
    ui->pointer.spot = (struct spot){place->corner.column + place->width / 2,
                                     place->corner.row + place->height / 2};
}

void pointer_keep_in_tank(struct ui *ui)
{
    if (ui->pointer.state != POINTER_HIDDEN && place_of(ui) == NULL) {
        pointer_center(ui);
    }
}

/* It steps over the border between two views, and at the edge of the wall it pushes the camera. */
static void move_pointer(struct ui *ui, int right, int down)
{
    const struct view_place *place = place_of(ui);
    int stride = right != 0 ? (int)CELL_SHAPE : 1;
    const int distances[] = {stride, stride + 1, 1};
    for (int i = 0; i < 3; i++) {
        struct spot spot = {ui->pointer.spot.column + right * distances[i],
                            ui->pointer.spot.row + down * distances[i]};
        if (wall_layout_place_at(wall_of(ui), spot) != NULL) {
            ui->pointer.spot = spot;
            return;
        }
    }
    if (place != NULL) {
        vec3s way = vector((float)right * PUSHING_STEP, 0, 0);
        way.raw[aspect_up_axis(place->aspect)] = (float)-down * PUSHING_STEP;
        camera_pan(ui, way);
    }
}

bool do_point(struct ui *ui, const char *rest)
{
    static const char *const ways[] = {"left", "right", "up", "down", NULL};
    int way = words_find(ways, rest);
    bool is_on = way >= 0 || ui->pointer.state == POINTER_ON_ARROWS;
    if (way < 0 && !command_read_switch(ui, rest, &is_on)) {
        return false;
    }
    if (place_of(ui) == NULL) {
        pointer_center(ui);
    }
    ui->pointer.state = is_on ? POINTER_ON_ARROWS : POINTER_HIDDEN;
    if (way >= 0) {
        move_pointer(ui, (way == 1) - (way == 0), (way == 3) - (way == 2));
    }
    return true;
}

bool do_pick(struct ui *ui, const char *rest)
{
    (void)rest;
    const struct animal_view *animal = pointer_animal(ui);
    if (animal == NULL) {
        return ui_warn(ui, "No animal is near the pointer. Move it with the arrows, or press Esc.");
    }
    inspect_animal(ui, animal->id);
    return true;
}

void pointer_click(struct ui *ui, int x, int y)
{
    struct pane wall = ui->layout.walls[ui->sandbox->side];
    struct spot spot = {x - wall.left, y - wall.top};
    if (!ui->layout.shows_world || wall_layout_place_at(wall_of(ui), spot) == NULL) {
        return;
    }
    ui->pointer.spot = spot;
    ui->pointer.state = ui->pointer.state == POINTER_HIDDEN ? POINTER_PLACED : ui->pointer.state;
    const struct animal_view *animal = animal_within(ui, CLICKING_REACH);
    if (animal != NULL && ui_may(ui, ACTION_INSPECT)) {
        inspect_animal(ui, animal->id);
    }
}

/* Brackets, so that what it points at stays in sight. */
void pointer_draw(struct pane wall, const struct pointer *pointer)
{
    pane_put(wall, pointer->spot.column - 1, pointer->spot.row, '[', INK_CHOSEN);
    pane_put(wall, pointer->spot.column + 1, pointer->spot.row, ']', INK_CHOSEN);
}
