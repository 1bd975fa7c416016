#include "ui/status.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "ui/run_commands.h"
#include "view/portrait.h"

#define JOB_BAR_WIDTH 22

/* Draws it only if all of it fits, and returns the column for the next. */
static int add_item(struct pane pane, int x, struct ink ink, char *item)
{
    bool fits = x + unicode_string_width(item) <= pane.width;
    x = fits ? pane_text(pane, x, 0, ink, item) + 2 : x;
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

void status_draw_top(struct pane pane, const struct ui *ui)
{
    const struct run *run = sandbox_run(ui->sandbox);
    const struct world *world = run->world;
    bool is_roomy = pane.width >= 100;
    char *tick = string_print("tick %" PRId64, world->tick);
    struct pane before_tick = pane_part(pane, 0, 0, pane.width - (int)strlen(tick) - 2, 1);
    int x = pane.width > (int)strlen(tick);
    x = is_roomy ? add_item(before_tick, x, INK_KEY, string_copy("shoal")) : x;
    x = add_item(before_tick, x, INK_BOLD, string_copy(run->scene.name));
    if (is_roomy || ui->sandbox->kind != SANDBOX_LESSON) {
        x = add_item(before_tick, x, INK_FAINT,
                     string_print("seed %" PRId64, world->setup.world.seed));
    }
    x = pane_text(pane, x, 0, INK_PLAIN, tick) + 2;
    free(tick);
    char *speed = string_print("%s%gx", is_roomy ? "running " : "", ldexp(1, ui->sandbox->speed));
    x = add_item(pane, x, ui->sandbox->paused ? INK_CHOSEN : INK_PLAIN,
                 string_copy(ui->sandbox->paused ? "paused" : speed));
    free(speed);
    if (is_roomy || strstr(run->scene.watch, "population") == NULL) {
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

static int pair_width(const char *const *pair)
{
    return (int)(strlen(pair[0]) + strlen(pair[1])) + 3;
}

/* Pairs of a key and what it does, ending with NULL. The last pair is shown whatever else fits, and
 * a pair with no words is left out. */
static void draw_key_list(struct pane pane, const char *const *pairs)
{
    const char *const *last = pairs;
    while (last[2] != NULL) {
        last += 2;
    }
    int x = 1;
    for (const char *const *pair = pairs; pair <= last; pair += 2) {
        bool fits = pair == last || x + pair_width(pair) + pair_width(last) - 2 <= pane.width;
        if (fits && pair[1][0] != '\0') {
            x = pane_print(pane, pane_text(pane, x, 0, INK_KEY, pair[0]), 0, INK_PLAIN, " %s  ",
                           pair[1]);
        }
    }
}

/* clang-format off */
static void draw_board_keys(struct pane pane, const struct ui *ui)
{
    const char *pause = ui->sandbox->paused ? "run" : "pause all";
    const char *enter = ui->board.shows_only_question ? "students" : "all answers";
    const char *const for_world[] = {
        "enter", "give controls", "t", "take back", "m", "message", "space", pause,
        "up/down", "choose", "esc", "close", NULL};
    const char *const for_lessons[] = {
        "space", pause, "m", "message", "left/right", "question", "enter", enter,
        "up/down", "scroll", "q", "quit", NULL};
    draw_key_list(pane, ui->server->collection != NULL ? for_lessons : for_world);
}

static void draw_guest_keys(struct pane pane, const struct ui *ui)
{
    const char *zoom = ui->camera.zoomed ? "whole wall" : "one tile";
    const char *const watching[] = {
        "arrows", "move", "z", zoom, "v", "views", "c", "who is who", "q", "quit", "?", "help",
        NULL};
    const char *const tuning[] = {
        "1-9", "rules", "arrows", "tune", "tab", "species", "[ ]", "move", "e", "settings",
        "z", zoom, "?", "help", NULL};
    draw_key_list(pane, sandbox_actor(ui->sandbox) == ACTOR_GUEST ? watching : tuning);
}

static void draw_tank_keys(struct pane pane, const struct ui *ui)
{
    const char *pause = ui->sandbox->paused ? "run" : "pause";
    const char *hunter = hunter_of(sandbox_run(ui->sandbox)->world, 0) >= 0 ? "hunter" : "";
    const char *const in_lesson[] = {
        "space", pause, "h", "hint", "a", "again", "b", "back", "k", "skip", "s", "hand in",
        "q", "quit", "?", "help", NULL};
    const char *const inspecting[] = {
        "space", pause, ".", "step", "n", "next", "x", "remove", "d", hunter, "f", "food",
        "z", "zoom", "esc", "close", "?", "help", NULL};
    const char *const usual[] = {
        "space", pause, "1-9", "rules", "arrows", "tune", "p", "presets", "l", "lessons",
        "q", "quit", "i", "inspect", "tab", "species", "g", "graph", "t", "twin",
        "c", "who is who", "e", "settings", "?", "help", NULL};
    if (ui->sandbox->kind == SANDBOX_LESSON) {
        draw_key_list(pane, in_lesson);
    } else {
        draw_key_list(pane, ui->panel == PANEL_INSPECTOR ? inspecting : usual);
    }
}
/* clang-format on */

static void draw_job(struct pane pane, const struct job *job)
{
    static const char *const doings[] = {
        [JOB_STEP] = "Stepping", [JOB_REWIND] = "Rewinding", [JOB_REPLAY] = "Replaying"};
    double share = 1 - (double)job->left / (double)job->total;
    int x = pane_text(pane, 1, 0, INK_BOLD, doings[job->kind]) + 1;
    status_draw_bar(pane_part(pane, x, 0, JOB_BAR_WIDTH, 1), share, INK_GOOD);
    x = pane_print(pane, x + JOB_BAR_WIDTH, 0, INK_PLAIN, " %2.0f%%  ", floor(100 * share));
    pane_text(pane, pane_text(pane, x, 0, INK_KEY, "esc"), 0, INK_PLAIN, " stops");
}

void status_draw_keys(struct pane pane, const struct ui *ui)
{
    static const char *const reading[] = {"up/down", "scroll", "esc", "close", NULL};
    static const char *const choosing[] = {"up/down", "choose", "enter", "open",
                                           "esc",     "close",  NULL};
    static const char *const idle[] = {"l", "lessons", "p", "presets", "q", "quit", NULL};
    if (ui->sandbox->job.kind != JOB_NONE) {
        draw_job(pane, &ui->sandbox->job);
    } else if (ui->prompt.kind != PROMPT_CLOSED) {
        prompt_draw(pane, &ui->prompt);
    } else if (ui->menu.title != NULL) {
        draw_key_list(pane, ui->menu.only_read ? reading : choosing);
    } else if (ui->board.open) {
        draw_board_keys(pane, ui);
    } else if (ui->sandbox->kind == SANDBOX_EMPTY) {
        draw_key_list(pane, idle);
    } else if (ui->sandbox->kind == SANDBOX_HOSTED) {
        draw_guest_keys(pane, ui);
    } else {
        draw_tank_keys(pane, ui);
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
