#include "view/water.h"

#include "base/random.h"
#include "view/light.h"

#define BUBBLE_COLUMNS 0.05F /* the share of columns that bubbles rise in */
#define BUBBLE_GAP 2         /* as a multiple of the view's height */
#define FALLING_COLUMNS 0.3F
#define SPECKS_ACROSS 7 /* the shorter side of the wall has about this many */
#define MOST_SPECKS 200 /* along one side of a view */

static void draw_ripples(const struct view *view)
{
    for (struct spot spot = {0, view->glass.first.row}; spot.column < view->pane.width;
         spot.column++) {
        float time = light_clock(view->snapshot, view_noise(view, spot, 0));
        float x = (float)(spot.column - view->glass.first.column);
        float height = sinf(0.45F * x - 0.5F * time) + 0.5F * sinf(0.17F * x + 0.3F * time);
        view_put(view, spot, height > -0.4F ? '~' : '-', light_on_scenery(view, HUE_BLUE));
    }
}

/* A share of the columns each have one particle, which moves a row a second. Returns how many rows
 * it has moved, or -1 for a column with none. */
static int particle_progress(const struct view *view, int column, float share, int period)
{
    struct spot spot = {column, view->glass.first.row};
    if (view_noise(view, spot, 3) >= share) {
        return -1;
    }
    float time = light_clock(view->snapshot, view_noise(view, spot, 4));
    return (int)(time + view_noise(view, spot, 5) * (float)period) % period;
}

static void draw_bubbles(const struct view *view)
{
    int height = larger_int(view->glass.last.row - view->glass.first.row + 1, 1);
    for (int column = 0; column < view->pane.width; column++) {
        int risen = particle_progress(view, column, BUBBLE_COLUMNS, BUBBLE_GAP * height);
        if (risen >= 0 && risen < height - 1) {
            view_put(view, (struct spot){column, view->glass.last.row - risen},
                     risen < height / 2 ? '.' : 'o', light_on_scenery(view, HUE_BLUE));
        }
    }
}

static void draw_falling(const struct view *view, float share, char glyph, int hue)
{
    int height = larger_int(view->glass.last.row - view->glass.first.row + 1, 1);
    for (int column = 0; column < view->pane.width; column++) {
        int fallen = particle_progress(view, column, share, height);
        if (fallen >= 0) {
            view_put(view, (struct spot){column, view->glass.first.row + fallen}, glyph,
                     light_on_scenery(view, hue));
        }
    }
}

/* One speck somewhere in each square of a grid that is fixed in the world. */
static void draw_specks(const struct view *view)
{
    int axis = aspect_up_axis(view->aspect);
    vec3s size = view->snapshot->size;
    float gap = larger(smaller(size.x, size.raw[axis]) / SPECKS_ACROSS, 8 / view->columns_per_unit);
    int64_t first_x = (int64_t)floorf(view->box.low.x / gap);
    int64_t first_up = (int64_t)floorf(view->box.low.raw[axis] / gap);
    int across = (int)smaller((view->box.high.x - view->box.low.x) / gap + 2, MOST_SPECKS);
    int up =
        (int)smaller((view->box.high.raw[axis] - view->box.low.raw[axis]) / gap + 2, MOST_SPECKS);
    for (int i = 0; i < across * up; i++) {
        int64_t x = first_x + i % across;
        int64_t y = first_up + i / across;
        struct dice dice = dice_make(x, y, (uint32_t)axis, "speck");
        vec3s point = vector(((float)x + dice_fraction(&dice)) * gap, 0, 0);
        point.raw[axis] = ((float)y + dice_fraction(&dice)) * gap;
        view_put(view, spot_at(view_project(view, point)), '.', INK_DIM);
    }
}

void water_draw(const struct view *view)
{
    const struct snapshot *snapshot = view->snapshot;
    if (snapshot->follows) {
        draw_specks(view);
    }
    if (view->aspect == ASPECT_TOP) {
        return;
    }
    if (snapshot->wall.landscape == LANDSCAPE_WATER && snapshot->wall.caustics) {
        draw_ripples(view);
        draw_bubbles(view);
    } else if (snapshot->wall.landscape == LANDSCAPE_LAND && snapshot->season == WINTER) {
        draw_falling(view, FALLING_COLUMNS, '.', HUE_PLAIN);
    } else if (snapshot->wall.landscape == LANDSCAPE_LAND && snapshot->season == AUTUMN) {
        draw_falling(view, FALLING_COLUMNS / 3, ',', HUE_BROWN);
    }
}
