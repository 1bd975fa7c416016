#include "view/light.h"

/* Shares of one day. */
#define DUSK_BEGINS 0.65
#define NIGHT_BEGINS 0.72
#define DAWN_BEGINS 0.93

#define FAR 0.25F
#define CAUSTIC_WIDTH 0.3F
#define CLOCK_PERIOD 86400 /* s: a float counts this far exactly */

enum light light_now(const struct snapshot *snapshot)
{
    float day = snapshot->wall.day_length;
    double days = day > 0 ? snapshot->time / day : 0;
    double share = days - floor(days);
    if (share < NIGHT_BEGINS) {
        return share < DUSK_BEGINS ? LIGHT_DAY : LIGHT_DUSK;
    }
    return share < DAWN_BEGINS ? LIGHT_NIGHT : LIGHT_DAWN;
}

const char *time_of_day(const struct snapshot *snapshot)
{
    static const char *const names[] = {"day", "dusk", "night", "dawn"};
    return snapshot->wall.day_length > 0 ? names[light_now(snapshot)] : NULL;
}

float light_clock(const struct snapshot *snapshot, float lag)
{
    double seconds = (double)snapshot->tick / snapshot->wall.ticks_per_second;
    return (float)floor(fmod(seconds, CLOCK_PERIOD) + lag);
}

enum emphasis light_on_animal(const struct view *view, const struct animal_view *animal)
{
    enum light light = light_now(view->snapshot);
    if (light != LIGHT_DAY && view->snapshot->looks[animal->species]->glow) {
        return EMPHASIS_BOLD;
    }
    bool is_near = view_nearness(view, animal->position) > FAR;
    return light == LIGHT_DAY && is_near ? EMPHASIS_BOLD : EMPHASIS_NONE;
}

struct ink light_on_scenery(const struct view *view, int hue)
{
    return INK(light_now(view->snapshot) == LIGHT_NIGHT ? HUE_BLUE : hue, EMPHASIS_DIM);
}

int light_foliage(const struct snapshot *snapshot, int hue)
{
    static const enum hue hues[] = {HUE_LIME, HUE_GREEN, HUE_BROWN, HUE_GRAY};
    return snapshot->season >= 0 && hue == HUE_GREEN ? (int)hues[snapshot->season] : hue;
}

/* Two sine waves cross, and a caustic is drawn where they cancel. */
bool light_is_focused(const struct view *view, struct spot spot)
{
    if (!view->snapshot->wall.caustics || light_now(view->snapshot) != LIGHT_DAY) {
        return false;
    }
    float time = light_clock(view->snapshot, view_noise(view, spot, 0));
    float x = (float)(spot.column - view->glass.first.column);
    float y = (float)spot.row * CELL_SHAPE;
    float waves =
        sinf(0.23F * x + 0.17F * y + 0.3F * time) + sinf(0.1F * x - 0.3F * y - 0.2F * time);
    return fabsf(waves) < CAUSTIC_WIDTH;
}
