#include "ui/status.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "view/light.h"

/* About the columns of the tick with the speed, and of the number of animals. */
#define CLOCK_COLUMNS 19
#define COUNT_COLUMNS 12
#define NARROW_COLUMNS 50 /* with fewer, the metrics need the room of the number of animals */

/* Draws it only if all of it fits, and returns the column for the next. */
static int add_item(struct pane pane, int x, struct ink ink, char *item)
{
    bool fits = x + unicode_string_width(item) <= pane.width;
    if (fits) {
        x = pane_text(pane, pane_text(pane, x, 0, ink, item), 0, INK_PLAIN, " ") + 1;
        pane_put(pane, x - unicode_string_width(item) - 3, 0, ' ', INK_PLAIN);
    }
    free(item);
    return x;
}

void status_draw_metrics(struct pane pane, int x, const struct rows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        const struct row *row = &rows->items[i];
        x = add_item(
            pane, x, INK(HUE_GREEN, EMPHASIS_NONE),
            string_print("%s%s%s", row->label, row->label[0] != '\0' ? " " : "", row->value));
    }
}

static int metrics_width(const struct ui *ui)
{
    const struct rows *rows = &ui->measures[SIDE_MAIN].metrics;
    int width = 0;
    for (int i = 0; ui->side_count == 1 && i < rows->count; i++) {
        width += unicode_string_width(rows->items[i].label) +
                 larger_int((int)strlen(rows->items[i].value), 2) + 3;
    }
    return width;
}

/* The step, and as many words of the lesson's title as fit. */
static char *lesson_title(const struct ui *ui, int room)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    char *title = string_print("%d/%d %s", attempt->record.step + 1, attempt->lesson->step_count,
                               attempt->lesson->title);
    while (unicode_string_width(title) + 2 > room && strrchr(title, ' ') != NULL) {
        *strrchr(title, ' ') = '\0';
    }
    title[strlen(title) - string_ends_with(title, ",")] = '\0';
    return title;
}

void status_draw_top(struct pane pane, const struct ui *ui)
{
    const struct run *run = sandbox_run(ui->sandbox);
    const struct world *world = run->world;
    bool is_roomy = pane.width >= 100;
    char *tick = string_print("tick %" PRId64, world->tick);
    struct pane before_tick = pane_part(pane, 0, 0, pane.width - (int)strlen(tick) - 2, 1);
    int x = pane.width > (int)strlen(tick);
    x = is_roomy ? add_item(before_tick, x, INK_KEY, string_copy("shoal")) : x;
    int room = pane.width - x - CLOCK_COLUMNS - metrics_width(ui);
    bool is_lesson = ui->sandbox->kind == SANDBOX_LESSON;
    char *title = is_lesson ? lesson_title(ui, room) : string_copy(run->scene.name);
    /* A lesson's title comes before the number of animals, which the tank's corner has too. */
    bool has_room_for_count = !is_lesson || unicode_string_width(title) + 2 + COUNT_COLUMNS <= room;
    x = add_item(before_tick, x, INK_BOLD, title);
    if (pane.width >= 140 || ui->sandbox->kind != SANDBOX_LESSON) {
        x = add_item(before_tick, x, INK_FAINT,
                     string_print("seed %" PRId64, world->setup.world.seed));
    }
    x = pane_text(pane, x, 0, INK_PLAIN, tick) + 2;
    free(tick);
    char *speed = string_print("%s%gx", is_roomy ? "running " : "", ldexp(1, ui->sandbox->speed));
    x = add_item(pane, x, ui->sandbox->paused ? INK_CHOSEN : INK_PLAIN,
                 string_copy(ui->sandbox->paused ? "paused" : speed));
    free(speed);
    if (has_room_for_count &&
        (is_roomy || (pane.width >= NARROW_COLUMNS && !strstr(run->scene.watch, "population")))) {
        x = add_item(
            pane, x, INK_PLAIN,
            string_print("%d animal%s", world->herd.count, world->herd.count == 1 ? "" : "s"));
    }
    const char *time = time_of_day(&ui->sandbox->snapshots[ui->sandbox->side]);
    x = time != NULL ? add_item(pane, x, INK(HUE_YELLOW, EMPHASIS_NONE), string_copy(time)) : x;
    if (ui->sandbox->twin == NULL) {
        status_draw_metrics(pane, x, &ui->measures[SIDE_MAIN].metrics);
    }
}

void status_draw_overlay(struct pane pane, const struct ui *ui)
{
    static const char *const indexes[] = {"grid", "octree", "brute force"};
    const struct world *world = sandbox_run(ui->sandbox)->world;
    if (ui->overlay == OVERLAY_FIELD) {
        pane_text(pane, 1, 0, INK_KEY, "Rock field: each arrow leads away from rock");
        return;
    }
    double everyone = (double)world->herd.count * larger_int(world->herd.count - 1, 0);
    int x = pane_print(pane, 1, 0, INK_KEY, "%s: %.0f checks", indexes[world->setup.world.index],
                       ui->measures[ui->sandbox->side].checks);
    x = pane.width >= 60 ? pane_text(pane, x, 0, INK_KEY, " a tick") : x;
    if (world->setup.world.index != INDEX_BRUTE) {
        pane_print(pane, x, 0, INK_PLAIN, "; brute force: %.0f", everyone);
    }
}

const char *status_twin_name(const struct ui *ui, int side)
{
    if (side == ui->sandbox->side) {
        return "yours";
    }
    return ui->has_swapped_twin ? "the other" : "unchanged";
}

void status_draw_bar(struct pane pane, double share, struct ink ink)
{
    int inside = pane.width - 2;
    pane_fill(pane, '-', INK_FAINT);
    pane_fill(pane_part(pane, 1, 0, (int)(fmin(fmax(share, 0), 1) * inside), 1), '#', ink);
    pane_put(pane, 0, 0, '[', INK_FAINT);
    pane_put(pane, pane.width - 1, 0, ']', INK_FAINT);
}
