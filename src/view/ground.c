#include "view/ground.h"

#include "view/light.h"

#define DEPTH_SAMPLES 3

static bool is_land(const struct view *view)
{
    return view->snapshot->wall.landscape == LANDSCAPE_LAND;
}

/* The screen row of the ground in a column. It takes the lowest ground at any depth, so that no
 * animal looks buried. */
static float surface_at(const struct view *view, int column)
{
    vec3s point = view_point(view, (struct spot){column, 0}, vector_zero());
    point.y = INFINITY;
    for (int sample = 0; sample < DEPTH_SAMPLES; sample++) {
        float z = view->snapshot->size.z * (float)sample / (DEPTH_SAMPLES - 1);
        point.y = smaller(point.y, seabed_height(&view->snapshot->scenery.seabed, point.x, z));
    }
    return view_project(view, point).y;
}

int ground_row(const struct view *view, int column)
{
    if (view->snapshot->scenery.seabed.mean_height == 0) {
        return view_spot(view, vector_zero()).row + 1;
    }
    return spot_at(vector(0, surface_at(view, column), 0)).row;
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
    float surface = surface_at(view, column);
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

/* A top view leaves the ground out, so that the animals stand out. */
void ground_draw(const struct view *view)
{
    bool shows = view->snapshot->scenery.seabed.mean_height > 0 && view->aspect == ASPECT_SIDE;
    for (int column = 0; shows && column < view->pane.width; column++) {
        draw_column(view, column);
    }
}
