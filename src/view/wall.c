#include "view/wall.h"

#include "view/portrait.h"

struct animation *animation_make(void)
{
    return NULL;
}
void animation_free(struct animation *animation)
{
    (void)animation;
}
void animation_advance(struct animation *animation, const struct snapshot *snapshot,
                       uint32_t trailed)
{
    (void)animation;
    (void)snapshot;
    (void)trailed;
}
int portrait_small(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    return pane_text(pane, x, y, INK(snapshot->looks[species]->color, 0), ">");
}
int portrait_large(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    portrait_small(pane, x, y, snapshot, species);
    return y + 1;
}
const char *time_of_day(const struct snapshot *snapshot)
{
    (void)snapshot;
    return NULL;
}
char heading_glyph(float right, float up)
{
    return (char)(fabsf(right) > fabsf(up) ? (right > 0 ? '>' : '<') : (up > 0 ? '^' : 'v'));
}
struct wall_fit wall_fit(int width, int height, const struct snapshot *snapshot,
                         const struct camera *camera)
{
    (void)camera;
    return (struct wall_fit){width, height, (float)width / snapshot->size.x};
}
void wall_draw(struct pane pane, const struct snapshot *snapshot, const struct animation *animation,
               const struct camera *camera, const struct overlay *overlay)
{
    (void)animation;
    (void)camera;
    (void)overlay;
    pane = pane_frame(pane, "side");
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct glimpse *a = &snapshot->animals[i];
        vec3s at = vector_subtract(a->position, snapshot->origin);
        pane_put(pane, (int)(at.x / snapshot->size.x * (float)pane.width),
                 (int)((1 - at.y / snapshot->size.y) * (float)pane.height),
                 heading_glyph(a->heading.x, a->heading.y),
                 INK(snapshot->looks[a->species]->color, 0));
    }
}
