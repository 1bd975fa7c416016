#include "ui/sandbox.h"
#include "base/memory.h"
struct sandbox {
    struct run *run;
    struct snapshot snapshot;
    struct animation *animation;
};
struct sandbox *sandbox_borrowing(struct run *run)
{
    struct sandbox *s = NEW(struct sandbox, 1);
    s->run = run;
    s->animation = animation_make();
    return s;
}
void sandbox_free(struct sandbox *s)
{
    if (s != NULL) {
        snapshot_free(&s->snapshot);
        animation_free(s->animation);
        free(s);
    }
}
void sandbox_animate(struct sandbox *s)
{
    snapshot_take(&s->snapshot, s->run->world);
    animation_advance(s->animation, &s->snapshot, 0);
}
void sandbox_draw(struct sandbox *s, struct pane pane)
{
    sandbox_animate(s);
    pane_cut_top(&pane, 1);
    pane_cut_bottom(&pane, 3);
    wall_draw(pane, &s->snapshot, s->animation, &(struct camera){0}, &(struct overlay){0});
}
