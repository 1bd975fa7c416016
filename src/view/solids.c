#include "view/solids.h"

#include <string.h>

#include "base/memory.h"
#include "view/coral.h"
#include "view/ground.h"
#include "view/light.h"
#include "view/plants.h"

#define SHORTEST_STEM 3 /* rows: with less, a coral is set down on the ground instead */

static const char textures[] = {
    [MATERIAL_ROCK] = '#', [MATERIAL_STAGHORN] = 'Y', [MATERIAL_FAN] = '%', [MATERIAL_BRAIN] = '@',
    [MATERIAL_TUBE] = 'o', [MATERIAL_KELP] = '*',     [MATERIAL_BUSH] = '&'};

static vec3s middle_of(const struct solid *solid)
{
    struct box bounds = shape_bounds(&solid->shape);
    return vector_between(bounds.low, bounds.high, 0.5F);
}

static struct ink ink_of(const struct view *view, const struct solid *solid)
{
    int hue = solid->material == MATERIAL_BUSH ? light_foliage(view->snapshot, solid->color)
                                               : solid->color;
    return light_on_scenery(view, hue);
}

/* A solid that is drawn by its true shape. */
struct outline {
    const struct view *view;
    const struct solid *solid;
    vec3s middle;
};

static bool covers(const struct outline *outline, int column, int row)
{
    const struct view *view = outline->view;
    const struct shape *shape = &outline->solid->shape;
    vec3s point = view_point(view, (struct spot){column, row}, outline->middle);
    if (shape->kind == SHAPE_ARCH && view->aspect == ASPECT_TOP) {
        float across = point.x - shape->at.x;
        point.y = shape->at.y + sqrtf(larger(shape->radius * shape->radius - across * across, 0));
    }
    /* The tolerance keeps a thin solid from falling between the cells and vanishing. */
    return shape_surface(shape, point).distance <= 0.3F / view->columns_per_unit;
}

/* From the side, a corner is cut off and a top is rounded. */
static char glyph_of(const struct outline *outline, struct spot spot)
{
    const struct solid *solid = outline->solid;
    char fill = textures[solid->material];
    if (outline->view->aspect == ASPECT_TOP || solid->shape.kind == SHAPE_BOX) {
        return fill;
    }
    bool is_rock = solid->material == MATERIAL_ROCK;
    if (is_rock && covers(outline, spot.column, spot.row - 1)) {
        return fill;
    }
    bool left = covers(outline, spot.column - 1, spot.row);
    bool right = covers(outline, spot.column + 1, spot.row);
    return (char)(left == right ? fill : (is_rock ? "/\\" : "()")[left]);
}

static void draw_shape(const struct view *view, const struct solid *solid)
{
    struct rectangle rectangle = view_rectangle(view, shape_bounds(&solid->shape));
    struct outline outline = {view, solid, middle_of(solid)};
    struct ink ink = ink_of(view, solid);
    bool grounded = view->aspect == ASPECT_SIDE;
    for (struct spot spot = rectangle.first; spot.column <= rectangle.last.column; spot.column++) {
        int last = grounded ? smaller_int(rectangle.last.row, ground_row(view, spot.column))
                            : rectangle.last.row;
        for (spot.row = rectangle.first.row; spot.row <= last; spot.row++) {
            /* From above a rock is only every other cell, so that the animals over it stand out. */
            int parity = spot.column - view->glass.first.column + spot.row - view->glass.first.row;
            if ((grounded || parity % 2 == 0) && covers(&outline, spot.column, spot.row)) {
                view_put(view, spot, glyph_of(&outline, spot), ink);
            }
        }
    }
}

/* The row that a plant stands in: just above the ground, unless it was planted well clear of it. */
static int foot_row(const struct view *view, const struct solid *solid, int column)
{
    const struct shape *shape = &solid->shape;
    float ground = seabed_height(&view->snapshot->scenery.seabed, shape->at.x, shape->at.z);
    if (shape_bounds(shape).low.y <= ground) {
        return ground_row(view, column) - 1;
    }
    return view_spot(view, shape->kind == SHAPE_BALL ? shape_bounds(shape).low : shape->at).row;
}

/* The last row of the picture is its stem, and repeats down to the foot. The spaces between its
 * branches hide what is behind. */
static void draw_coral(const struct view *view, const struct solid *solid, struct spot foot,
                       int top)
{
    struct box bounds = shape_bounds(&solid->shape);
    float tall = (bounds.high.y - larger(bounds.low.y, solid->shape.at.y)) * view->rows_per_unit;
    int rows = (int)smaller(tall + 1, (float)(foot.row - top + 1));
    const struct coral_picture *picture = coral_picture((enum material)solid->material, rows);
    if (foot.row - top + 1 < picture->height + SHORTEST_STEM) {
        top = foot.row - picture->height + 1;
    }
    int width = (int)strlen(picture->rows[0]);
    struct ink ink = ink_of(view, solid);
    for (int row = larger_int(top, 0); row <= smaller_int(foot.row, view->pane.height); row++) {
        const char *glyphs = picture->rows[smaller_int(row - top, picture->height - 1)];
        for (int i = (int)strspn(glyphs, " "); glyphs[i + (int)strspn(&glyphs[i], " ")] != '\0';
             i++) {
            view_put(view, (struct spot){foot.column - width / 2 + i, row},
                     (char)(glyphs[i] == '`' ? '\\' : glyphs[i]), ink);
        }
    }
}

/* From above, the patches that plants cover would run together, so each plant is one glyph. */
static void draw_solid(const struct view *view, const struct solid *solid)
{
    if (view->aspect == ASPECT_TOP && solid->material != MATERIAL_ROCK) {
        view_put(view, view_spot(view, middle_of(solid)), textures[solid->material],
                 ink_of(view, solid));
        return;
    }
    bool branches = coral_picture((enum material)solid->material, 1) != NULL;
    if (view->aspect == ASPECT_TOP || !(branches || solid->material == MATERIAL_KELP)) {
        draw_shape(view, solid);
        return;
    }
    struct spot foot = view_spot(view, middle_of(solid));
    foot.row = foot_row(view, solid, foot.column);
    int top = smaller_int(view_spot(view, shape_bounds(&solid->shape).high).row, foot.row);
    if (branches) {
        draw_coral(view, solid, foot, top);
    } else {
        stalk_draw(view, foot, top, view_noise(view, foot, 6), ink_of(view, solid));
    }
}

static int compare_depths(const void *first, const void *second)
{
    vec3s a = middle_of(first);
    vec3s b = middle_of(second);
    return a.z != b.z ? (a.z < b.z) - (a.z > b.z) : (a.x > b.x) - (a.x < b.x);
}

void solids_draw(const struct view *view)
{
    const struct scenery *scenery = &view->snapshot->scenery;
    struct solid *near = NEW(struct solid, scenery->solid_count);
    int count = 0;
    float margin = CORAL_ROWS / view->columns_per_unit;
    for (int i = 0; i < scenery->solid_count; i++) {
        struct box bounds = shape_bounds(&scenery->solids[i].shape);
        vec3s middle = vector_between(bounds.low, bounds.high, 0.5F);
        float shift = view_unwrap(view, middle).x - middle.x;
        if (view_meets(view, bounds) && bounds.high.x + shift > view->box.low.x - margin &&
            bounds.low.x + shift < view->box.high.x + margin) {
            near[count++] = scenery->solids[i];
        }
    }
    qsort(near, (size_t)count, sizeof *near, compare_depths);
    for (int i = 0; i < count; i++) {
        draw_solid(view, &near[i]);
    }
    free(near);
}
