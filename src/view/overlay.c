#include "view/overlay.h"

#include "view/arrows.h"

#define FIELD_SPACING 2  /* columns between arrows */
#define FIELD_REACH 3.0F /* units: arrows are drawn this close to rock */
#define FIELD_SAMPLES 12 /* along each line of sight */
#define SMALLEST_BOX 3   /* columns: smaller ones would fill the view */
#define RING_GAP 3       /* columns from dot to dot */
#define MOST_RING_DOTS 720

#define INK_FIELD INK(HUE_YELLOW, EMPHASIS_NONE)
#define INK_BOX INK_DIM

/* Draws the field's direction where this cell's line of sight comes nearest to rock. Rock that
 * faces the viewer is skipped, as its arrow would have no length. */
static void draw_field_arrow(const struct view *view, struct spot spot)
{
    float reach = larger(FIELD_REACH, 2 / view->rows_per_unit);
    struct surface nearest = {reach, vector_zero()};
    for (int sample = 0; sample < FIELD_SAMPLES; sample++) {
        float share = ((float)sample + 0.5F) / FIELD_SAMPLES;
        vec3s point = view_point(view, spot, vector_between(view->box.low, view->box.high, share));
        struct surface surface;
        if (snapshot_field(view->snapshot, point, &surface) &&
            surface.distance < nearest.distance &&
            hypotf(surface.normal.x, aspect_up(view->aspect, surface.normal)) > 0.6F) {
            nearest = surface;
        }
    }
    float right = nearest.normal.x;
    float up = aspect_up(view->aspect, nearest.normal);
    if (nearest.distance > 0 && nearest.distance < reach) {
        view_put(view, spot, direction_glyph(right, up), INK_FIELD);
    }
}

static void draw_field(const struct view *view)
{
    for (int row = 0; row < view->pane.height; row++) {
        for (int column = 0; column < view->pane.width; column += FIELD_SPACING) {
            draw_field_arrow(view, (struct spot){column, row});
        }
    }
}

/* Boxes share their edges, so each draws only its left and its lower one. */
static void draw_box(const struct view *view, struct box box)
{
    if (!view_meets(view, box) ||
        (box.high.x - box.low.x) * view->columns_per_unit < SMALLEST_BOX) {
        return;
    }
    struct spot corner = view_spot(view, box.low);
    struct rectangle rectangle = view_rectangle(view, box);
    for (int column = rectangle.first.column; column <= rectangle.last.column; column++) {
        if (corner.row < view->glass.last.row) {
            view_put(view, (struct spot){column, corner.row}, '.', INK_BOX);
        }
    }
    for (int row = rectangle.first.row + (rectangle.first.row > 0); row <= rectangle.last.row;
         row++) {
        if (corner.column > view->glass.first.column) {
            view_put(view, (struct spot){corner.column, row}, ':', INK_BOX);
        }
    }
}

static void draw_trail(const struct view *view, const struct animal_view *animal)
{
    struct pose pose = animation_pose(view->animation, animal);
    vec3s path[PATH_POINTS + 1];
    int count = animation_path(view->snapshot, animal, &pose, path);
    for (int i = 1; i < count; i++) {
        if (view_holds(view, path[i])) {
            view_put(view, view_spot(view, path[i]), PATH_GLYPH, INK_DIM);
        }
    }
}

static void draw_ring(const struct view *view, vec3s center, float radius)
{
    int dots =
        (int)clamp(2 * PI * radius * view->columns_per_unit / RING_GAP, 8, MOST_RING_DOTS) / 4 * 4;
    for (int step = 0; step < dots; step++) {
        float angle = 2 * PI * (float)step / (float)dots;
        vec3s point = center;
        point.x += radius * cosf(angle);
        point.raw[aspect_up_axis(view->aspect)] += radius * sinf(angle);
        view_put(view, spot_at(view_project(view, point)), RANGE_GLYPH, INK_PLAIN);
    }
}

static const struct animal_view *inspected(const struct view *view, const struct overlay *overlay)
{
    return overlay->inspected != 0 ? snapshot_find(view->snapshot, overlay->inspected) : NULL;
}

void overlay_draw_under(const struct view *view, const struct overlay *overlay)
{
    if (overlay->field) {
        draw_field(view);
    }
    for (int i = 0; i < overlay->box_count; i++) {
        draw_box(view, overlay->boxes[i]);
    }
    const struct animal_view *animal = inspected(view, overlay);
    if (animal == NULL) {
        return;
    }
    draw_trail(view, animal);
    if (overlay->range > 0 && view_holds(view, animal->position)) {
        draw_ring(view, view_unwrap(view, animal->position), overlay->range);
    }
}

/* An @, and beside it the way that the animal is heading. */
static void draw_marker(const struct view *view, struct spot spot, const struct animal_view *animal)
{
    static const struct spot ahead[BEARINGS] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    float right = animal->heading.x;
    float up = aspect_up(view->aspect, animal->heading);
    struct spot step = ahead[bearing_of(right, up)];
    view_put(view, spot, INSPECTED_GLYPH, INK_CHOSEN);
    if (animal->effort > 0 || !vector_is_zero(animal->velocity)) {
        view_put(view, (struct spot){spot.column + step.column, spot.row + step.row},
                 heading_glyph(right, up), INK_CHOSEN);
    }
}

void overlay_draw_over(const struct view *view, const struct overlay *overlay)
{
    const struct animal_view *animal = overlay->marked != 0
                                           ? snapshot_find(view->snapshot, overlay->marked)
                                           : inspected(view, overlay);
    if (animal != NULL && view_holds(view, animal->position)) {
        struct spot spot = view_spot_inside(view, animal->position);
        arrows_draw(view, spot, overlay);
        draw_marker(view, spot, animal);
    }
}
