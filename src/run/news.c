#include "run/news.h"

#include <inttypes.h>

bool news_gather(struct news *news, const struct world *world)
{
    struct text told = {0};
    for (int i = 0; i < world->event_count; i++) {
        const struct event *event = &world->events[i];
        if (event->kind == EVENT_EXTINCTION) {
            text_join(&told, "; ", look_label(&world->setup.species[event->species].look));
            text_print(&told, " died out at tick %" PRId64 " (the last one: %s)", event->tick,
                       event->detail);
        } else if (event->kind == EVENT_CAP && !news->cap_told) {
            text_join(&told, "; ", "births are refused");
            text_print(&told, " from tick %" PRId64 ": world.max_population is %d", event->tick,
                       world->setup.world.max_population);
            news->cap_told = true;
        }
    }
    bool is_new = told.length > 0;
    snprintf(news->text, sizeof news->text, "%s", text_string(&told));
    text_free(&told);
    return is_new;
}
