/* The lines above and below the wall. */
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "ui/panels.h"
#include "view/portrait.h"

#define DEFAULT_WATCH "state, polarization"

/* Measuring more than this many on every frame would slow the world down. */
#define MOST_MEASURED 20000

/* Draws it only if all of it fits, and returns the column for the next. */
static int add_item(struct pane pane, int x, struct ink ink, char *item)
{
    bool fits = x + unicode_string_width(item) <= pane.width;
    x = fits ? pane_text(pane, x, 0, ink, item) + 2 : x;
    free(item);
    return x;
}

static char *metric_item(struct world *world, const char *name)
{
    struct metric_ref ref;
    if (!metric_ref_find(&world->setup, name, &ref, &(struct problem){0}) ||
        (world->herd.count > MOST_MEASURED && !ref.metric->counts_only)) {
        return string_copy("");
    }
    double value = metric_ref_read(&ref, world);
    if (isnan(value)) {
        return string_copy("");
    }
    if (ref.metric->words != NULL) {
        return string_copy(ref.metric->words[(int)value]);
    }
    /* The names are shortened, so that more fit on the line. */
    const char *last = strrchr(name, '.') != NULL ? strrchr(name, '.') + 1 : name;
    bool is_head_count = ref.species != ALL_SPECIES && string_equal(ref.metric->name, "population");
    const char *label = is_head_count ? world->setup.species[ref.species].look.name : last;
    bool is_whole = value == floor(value) && !string_equal(label, "polarization");
    return string_print("%s %.*f", string_equal(label, "polarization") ? "order" : label,
                        is_whole || value >= 100 ? 0 : (value >= 10 ? 1 : 2), value);
}

void status_draw_metrics(struct pane pane, int x, struct run *run)
{
    char *names = string_copy(run->scene.watch[0] != '\0' ? run->scene.watch : DEFAULT_WATCH);
    char *rest = NULL;
    for (char *name = strtok_r(names, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        x = add_item(pane, x, INK(HUE_GREEN, EMPHASIS_NONE), metric_item(run->world, name));
    }
    free(names);
}

void status_draw_top(struct pane pane, const struct sandbox *sandbox)
{
    struct run *run = sandbox_run(sandbox);
    const struct world *world = run->world;
    bool is_roomy = pane.width >= 100;
    char *tick = string_print("tick %" PRId64, world->tick);
    struct pane before_tick = pane_part(pane, 0, 0, pane.width - (int)strlen(tick) - 2, 1);
    int x = pane.width > (int)strlen(tick);
    x = is_roomy ? add_item(before_tick, x, INK_KEY, string_copy("shoal")) : x;
    x = add_item(before_tick, x, INK_BOLD, string_copy(run->scene.name));
    if (is_roomy || sandbox->sitting.study == NULL) {
        x = add_item(before_tick, x, INK_FAINT,
                     string_print("seed %" PRId64, world->setup.world.seed));
    }
    x = pane_text(pane, x, 0, INK_PLAIN, tick) + 2;
    free(tick);
    char *speed = string_print("%s%gx", is_roomy ? "running " : "", ldexp(1, sandbox->speed));
    x = add_item(pane, x, sandbox->paused ? INK_CHOSEN : INK_PLAIN,
                 string_copy(sandbox->paused ? "paused" : speed));
    free(speed);
    if (is_roomy || strstr(run->scene.watch, "population") == NULL) {
        x = add_item(
            pane, x, INK_PLAIN,
            string_print("%d animal%s", world->herd.count, world->herd.count == 1 ? "" : "s"));
    }
    const char *time = time_of_day(&sandbox->stages[sandbox->side].snapshot);
    x = time != NULL ? add_item(pane, x, INK(HUE_YELLOW, EMPHASIS_NONE), string_copy(time)) : x;
    if (sandbox->stages[STAGE_TWIN].run == NULL) {
        status_draw_metrics(pane, x, run);
    }
}

void status_draw_overlay(struct pane pane, const struct sandbox *sandbox)
{
    static const char *const indexes[] = {"grid", "octree", "brute force"};
    struct world *world = sandbox_run(sandbox)->world;
    if (sandbox->overlay == OVERLAY_FIELD) {
        pane_text(pane, 1, 0, INK_KEY, "Rock field: each arrow leads away from rock");
        return;
    }
    double everyone = (double)world->herd.count * larger_int(world->herd.count - 1, 0);
    int x = pane_print(pane, 1, 0, INK_KEY, "%s: %.0f checks", indexes[world->setup.world.index],
                       metric_read(world, "checks"));
    x = pane.width >= 60 ? pane_text(pane, x, 0, INK_KEY, " a tick") : x;
    if (world->setup.world.index != INDEX_BRUTE) {
        pane_print(pane, x, 0, INK_PLAIN, "; brute force: %.0f", everyone);
    }
}

static int pair_width(const char *const *pair)
{
    return (int)(strlen(pair[0]) + strlen(pair[1])) + 3;
}

void status_draw_key_list(struct pane pane, const char *const *pairs)
{
    const char *const *last = pairs;
    while (last[2] != NULL) {
        last += 2;
    }
    int x = 1;
    for (const char *const *pair = pairs; pair <= last; pair += 2) {
        if (pair == last || x + pair_width(pair) + pair_width(last) - 2 <= pane.width) {
            x = pane_print(pane, pane_text(pane, x, 0, INK_KEY, pair[0]), 0, INK_PLAIN, " %s  ",
                           pair[1]);
        }
    }
}

void status_draw_keys(struct pane pane, const struct sandbox *sandbox)
{
    const char *pause = sandbox->paused ? "run" : "pause";
    /* clang-format off */
    const char *const reading[] = {"up/down", "scroll", "esc", "close", NULL};
    const char *const choosing[] = {"up/down", "choose", "enter", "open", "esc", "close", NULL};
    const char *const in_lesson[] = {
        "space", pause, "h", "hint", "a", "again", "b", "back", "k", "skip", "s", "hand in",
        "q", "quit", "?", "help", NULL};
    const char *const inspecting[] = {
        "space", pause, ".", "step", "n", "next", "x", "remove", "d", "hunter", "f", "food",
        "z", "zoom", "esc", "close", "?", "help", NULL};
    const char *const usual[] = {
        "space", pause, "1-9", "rules", "arrows", "tune", "p", "presets", "l", "lessons",
        "q", "quit", "i", "inspect", "tab", "species", "g", "graph", "t", "twin",
        "c", "who is who", "e", "settings", "?", "help", NULL};
    /* clang-format on */
    if (sandbox->prompt.kind != PROMPT_CLOSED) {
        prompt_draw(pane, &sandbox->prompt);
    } else if (sandbox->menu.title != NULL) {
        status_draw_key_list(pane, sandbox->menu.only_read ? reading : choosing);
    } else if (sandbox->sitting.study != NULL) {
        status_draw_key_list(pane, in_lesson);
    } else {
        status_draw_key_list(pane, sandbox->panel == PANEL_INSPECTOR ? inspecting : usual);
    }
}

void status_draw_bar(struct pane pane, double share, struct ink ink)
{
    int inside = pane.width - 2;
    pane_fill(pane, '-', INK_FAINT);
    pane_fill(pane_part(pane, 1, 0, (int)(fmin(fmax(share, 0), 1) * inside), 1), '#', ink);
    pane_put(pane, 0, 0, '[', INK_FAINT);
    pane_put(pane, pane.width - 1, 0, ']', INK_FAINT);
}
