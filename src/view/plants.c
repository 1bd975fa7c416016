#include "view/plants.h"

#include "view/ground.h"
#include "view/light.h"

#define WEED_SPACING 4 /* columns */
#define FLOWER_ROWS 5  /* a stem this tall has room for petals beside its blossom */

static void draw_weed_bed(const struct view *view)
{
    int top = view_spot(view, vector(0, view->snapshot->scenery.refuge, 0)).row + 1;
    struct ink ink = light_on_scenery(view, HUE_GREEN);
    for (int column = 0; column < view->pane.width; column++) {
        if ((column - view->glass.first.column) % WEED_SPACING == 1) {
            float lag = view_noise(view, (struct spot){column, top}, 6);
            int foot = smaller_int(ground_row(view, column), view->pane.height);
            stalk_draw(view, (struct spot){column, foot - 1}, top, lag, ink);
        }
    }
}

void stalk_draw(const struct view *view, struct spot foot, int top, float lag, struct ink ink)
{
    int sway = (int)light_clock(view->snapshot, lag);
    for (int row = smaller_int(foot.row, view->pane.height - 1); row >= larger_int(top, 0); row--) {
        bool leans = (foot.row - row + sway) % 2 == 0;
        view_put(view, (struct spot){foot.column, row}, leans ? '(' : ')', ink);
    }
}

/* A flower is in bloom in spring and summer, goes to seed in autumn, and is a bare stem in winter.
 */
static void draw_flower(const struct view *view, const struct flower *flower)
{
    int season = view->snapshot->season;
    struct spot spot = view_spot(view, flower->blossom);
    struct ink petals = light_on_scenery(view, season >= AUTUMN ? HUE_BROWN : flower->color);
    struct ink green = light_on_scenery(view, light_foliage(view->snapshot, HUE_GREEN));
    int foot = view->aspect == ASPECT_SIDE ? ground_row(view, spot.column) : spot.row;
    for (int row = larger_int(spot.row + 1, 0); row < smaller_int(foot, view->pane.height); row++) {
        view_put(view, (struct spot){spot.column, row}, '|', green);
    }
    if (foot - spot.row >= FLOWER_ROWS && season < AUTUMN) {
        view_put(view, (struct spot){spot.column - 1, foot - 2}, '\\', green);
        view_put(view, (struct spot){spot.column + 1, foot - 2}, '/', green);
        view_put(view, (struct spot){spot.column - 1, spot.row}, '(', petals);
        view_put(view, (struct spot){spot.column + 1, spot.row}, ')', petals);
    }
    view_put(view, spot, season == WINTER ? ',' : '*', petals);
}

void plants_draw(const struct view *view)
{
    const struct snapshot *snapshot = view->snapshot;
    if (snapshot->scenery.refuge > 0 && view->aspect == ASPECT_SIDE) {
        draw_weed_bed(view);
    }
    for (int i = 0; i < snapshot->scenery.flower_count; i++) {
        if (view_holds(view, snapshot->scenery.flowers[i].blossom)) {
            draw_flower(view, &snapshot->scenery.flowers[i]);
        }
    }
    for (int i = 0; i < snapshot->food_count; i++) {
        if (view_holds(view, snapshot->food[i])) {
            view_put(view, view_spot(view, snapshot->food[i]), FOOD_GLYPH, INK_FOOD);
        }
    }
}
