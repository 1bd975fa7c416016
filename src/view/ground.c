#include "view/ground.h"

#include "base/memory.h"
#include "view/light.h"

#define DEPTH_SAMPLES 3

static bool is_land(const struct view *view)
{
    return view->snapshot->wall.landscape == LANDSCAPE_LAND;
}

/* The screen rows of the ground in the columns from `first` on. It takes the lowest ground at any
 * depth, so that no animal looks buried. */
static void find_surfaces(const struct view *view, int first, int count, float *surfaces)
{
    float *xs = NEW(float, count);
    for (int i = 0; i < count; i++) {
        xs[i] = view_point(view, (struct spot){first + i, 0}, vector_zero()).x;
        surfaces[i] = INFINITY;
    }
    for (int sample = 0; sample < DEPTH_SAMPLES; sample++) {
        float z = view->snapshot->size.z * (float)sample / (DEPTH_SAMPLES - 1);
        seabed_lower_to(&view->snapshot->scenery.seabed, xs, z, surfaces, count);
    }
    for (int i = 0; i < count; i++) {
        surfaces[i] = view_project(view, vector(xs[i], surfaces[i], 0)).y;
    }
    free(xs);
}

/* A top view leaves the ground out, so that the animals stand out. */
float *ground_measure(const struct view *view)
{
    if (view->snapshot->scenery.seabed.mean_height == 0 || view->aspect != ASPECT_SIDE) {
        return NULL;
    }
    float *surfaces = NEW(float, view->pane.width);
    find_surfaces(view, 0, view->pane.width, surfaces);
    return surfaces;
}

int ground_row(const struct view *view, int column)
{
    if (view->ground == NULL) {
        return view_spot(view, vector_zero()).row + 1;
    }
    float surface = 0;
    if (column >= 0 && column < view->pane.width) {
        surface = view->ground[column];
    } else {
        find_surfaces(view, column, 1, &surface);
    }
    return spot_at(vector(0, surface, 0)).row;
}

static struct ink cover_ink(const struct view *view, struct spot spot)
{
    if (!is_land(view)) {
        return light_on_scenery(view, light_is_focused(view, spot) ? HUE_ORANGE : HUE_SAND);
    }
    bool snowy = view->snapshot->season == WINTER;
    return light_on_scenery(view, snowy ? HUE_PLAIN : light_foliage(view->snapshot, HUE_GREEN));
}

static char pick(const char *glyphs, int count, float share)
{
    return glyphs[clamp_int((int)(share * (float)count), 0, count - 1)];
}

static void draw_column(const struct view *view, int column)
{
    float surface = view->ground[column];
    struct spot spot = {column, spot_at(vector(0, surface, 0)).row};
    bool grassy = is_land(view) && view->snapshot->season != WINTER;
    char glyph = (char)(grassy ? pick("\"\",w;\"", 6, view_noise(view, spot, 1))
                               : pick("~-._", 4, surface - (float)spot.row));
    view_put(view, spot, glyph, cover_ink(view, spot));
    struct ink soil = light_on_scenery(view, is_land(view) ? HUE_BROWN : HUE_SAND);
    for (spot.row = larger_int(spot.row + 1, 0); spot.row < view->pane.height; spot.row++) {
        view_put(view, spot, pick(". .. ", 5, view_noise(view, spot, 1)), soil);
    }
}

void ground_draw(const struct view *view)
{
    for (int column = 0; view->ground != NULL && column < view->pane.width; column++) {
        draw_column(view, column);
    }
}
