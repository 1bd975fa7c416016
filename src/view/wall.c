#include "view/wall.h"

#include <stdlib.h>

#include "view/animals.h"
#include "view/borders.h"
#include "view/ground.h"
#include "view/plants.h"
#include "view/solids.h"
#include "view/water.h"

static void draw_view(struct view *view, const struct picture *picture)
{
    float *ground = ground_measure(view);
    view->ground = ground;
    view->animation = picture->animation;
    seams_draw(view);
    water_draw(view);
    ground_draw(view);
    solids_draw(view);
    plants_draw(view);
    glass_draw(view);
    overlay_draw_under(view, &picture->overlay);
    animals_draw(view, picture);
    overlay_draw_over(view, &picture->overlay);
    view->ground = NULL;
    free(ground);
}

struct pane wall_draw(struct pane pane, const struct wall_layout *layout,
                      const struct picture *picture)
{
    for (int i = 0; i < layout->count; i++) {
        struct view view = wall_layout_view(layout, &layout->places[i], pane, picture->snapshot);
        draw_view(&view, picture);
    }
    return borders_draw(pane, layout, picture);
}
