/* Day and night, the seasons, and sunlight through ripples: the inks that they make. */
#pragma once

#include "view/view.h"

enum light { LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT, LIGHT_DAWN };
enum { SPRING, SUMMER, AUTUMN, WINTER };

enum light light_now(const struct snapshot *snapshot);

/* "day", "dusk", "night" or "dawn"; NULL in a world without nights. */
const char *time_of_day(const struct snapshot *snapshot);

/* The time in whole seconds. Scenery moves by this clock, one cell after another as `lag` runs from
 * 0 to 1, so that few cells change in any one frame. */
float light_clock(const struct snapshot *snapshot, float lag);

/* Nearer animals are brighter. After the day ends, only glowing species are bright. */
enum emphasis light_on_animal(const struct view *view, const struct animal_view *animal);

/* All scenery is dim, so that any animal stands out against it. */
struct ink light_on_scenery(const struct view *view, int hue);

/* The colour of leaves and grass at this time of year. */
int light_foliage(const struct snapshot *snapshot, int hue);

/* Whether a caustic, a bright line of focused sunlight, lies on this cell. */
bool light_is_focused(const struct view *view, struct spot spot);
