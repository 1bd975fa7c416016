#include "view/map.h"

#include <stdlib.h>
#include <string.h>

#define MARKS 10
#define NEARLY_ALL 0.9F

/* The part of one side of the tank that is in sight, in shares of that side. */
struct stretch {
    float middle;
    float length;
    bool wraps;
};

static struct stretch stretch_of(const struct snapshot *snapshot, vec3s center, vec3s shown,
                                 int axis)
{
    float side = snapshot->size.raw[axis];
    return (struct stretch){(center.raw[axis] - snapshot->origin.raw[axis]) / side,
                            shown.raw[axis] / side, snapshot->wraps};
}

/* At least one mark is always in sight. */
static bool is_in_sight(struct stretch stretch, int mark, int marks)
{
    float apart = ((float)mark + 0.5F) / (float)marks -
                  (stretch.wraps ? stretch.middle : clamp(stretch.middle, 0, 1));
    apart = stretch.wraps ? remainderf(apart, 1) : apart;
    return fabsf(apart) <= larger(stretch.length, 1.001F / (float)marks) / 2;
}

void map_draw_upright(struct pane border, const struct view *view)
{
    struct stretch stretch =
        stretch_of(view->snapshot, vector_between(view->box.low, view->box.high, 0.5F),
                   vector_subtract(view->box.high, view->box.low), aspect_up_axis(view->aspect));
    for (int row = 0; stretch.length < NEARLY_ALL && row < border.height; row++) {
        bool shown = is_in_sight(stretch, border.height - 1 - row, border.height);
        pane_put(border, 0, row, shown ? '|' : '.', shown ? INK_PLAIN : INK_FAINT);
    }
}

/* The caller frees it. */
static char *level_map(const struct wall_layout *layout, const struct picture *picture)
{
    struct stretch stretch = stretch_of(picture->snapshot, layout->center, layout->shown, 0);
    struct text text = {0};
    if (picture->camera->zoom > 0) {
        text_print(&text, " zoom %.*f", layout->zoom < 10 && layout->zoom != floorf(layout->zoom),
                   (double)layout->zoom);
    }
    if (stretch.length < NEARLY_ALL) {
        text_add(&text, " [");
        for (int mark = 0; mark < MARKS; mark++) {
            text_add_letter(&text, is_in_sight(stretch, mark, MARKS) ? '#' : '.');
        }
        text_add(&text, "]");
    }
    text_add(&text, text.length > 0 ? " " : "");
    return text_take(&text);
}

struct pane map_draw_level(struct pane border, const struct wall_layout *layout,
                           const struct picture *picture)
{
    char *map = level_map(layout, picture);
    pane_text(pane_cut_right(&border, (int)strlen(map)), 0, 0, INK_PLAIN, map);
    free(map);
    return border;
}
