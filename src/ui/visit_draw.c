/* A guest's screen. */
#include <inttypes.h>

#include "base/memory.h"
#include "ui/panels.h"
#include "ui/visit.h"
#include "view/portrait.h"

#define MOST_BANNER_ROWS 3
#define FEWEST_ROWS_FOR_TUNER 8

/* Takes over `words`. */
static void draw_banner(struct pane *pane, struct ink ink, char *words)
{
    int rows = pane_prose(pane_part(*pane, 0, 0, pane->width, 0), 1, 0, ink, words);
    struct pane banner = pane_cut_top(pane, smaller_int(rows, MOST_BANNER_ROWS));
    pane_fill(banner, ' ', ink);
    pane_prose(banner, 1, 0, ink, words);
    free(words);
}

static void draw_banners(struct pane *pane, const struct visit *visit)
{
    const struct guest *guest = &visit->guest;
    const char *note = guest->notice.note.line;
    if (!guest->is_in && guest->is_refused) {
        draw_banner(pane, INK_WARNING, string_print("Not in the class: %s", guest->trouble.text));
    } else if (!guest->is_in) {
        draw_banner(pane, INK_WARNING,
                    string_print("The host has gone. %s",
                                 visit->shares_world
                                     ? "You rejoin by yourself when it is back."
                                     : "Carry on: your work is sent when it is back."));
    }
    if (guest->notice.paused && !visit->shares_world) {
        draw_banner(pane, INK_CHOSEN, string_print("%s has paused the class.", guest->host_name));
    }
    if (note != NULL && *note != '\0' && !visit->note_is_read) {
        draw_banner(pane, INK(HUE_CYAN, EMPHASIS_REVERSE),
                    string_print("%s: %s", guest->host_name, note));
    }
}

static void draw_top(struct pane pane, const struct visit *visit)
{
    const struct stage *stage = &visit->sandbox->stages[STAGE_MAIN];
    const struct snapshot *snapshot = &stage->snapshot;
    const char *time = time_of_day(snapshot);
    int x = pane_text(pane, 1, 0, INK_BOLD, stage->run->scene.name) + 2;
    x = pane_print(pane, x, 0, INK_PLAIN, "tick %" PRId64 "  ", snapshot->tick);
    x = visit->guest.notice.paused ? pane_text(pane, x, 0, INK_CHOSEN, "paused") + 2 : x;
    if (visit->sandbox->camera.zoomed) {
        x = pane_print(pane, x, 0, INK_GOOD, "tile %s",
                       tile_name(snapshot->wall.tiles, visit->sandbox->camera.tile).text);
        x = pane_print(pane, x, 0, INK_PLAIN, " of %d  ", tiles_count(snapshot->wall.tiles));
    } else {
        x = pane_text(pane, x, 0, INK_GOOD, "whole wall") + 2;
    }
    x = time != NULL ? pane_text(pane, x, 0, INK(HUE_YELLOW, EMPHASIS_NONE), time) + 2 : x;
    pane_print(pane, x, 0, INK_FAINT, "%s with %s", visit->seat.student.name,
               visit->guest.host_name);
}

static void draw_keys(struct pane pane, const struct visit *visit)
{
    const struct sandbox *sandbox = visit->sandbox;
    const char *zoom = sandbox->camera.zoomed ? "whole wall" : "one tile";
    const char *const watching[] = {"arrows",     "move", "z",    zoom, "v",    "views", "c",
                                    "who is who", "q",    "quit", "?",  "help", NULL};
    const char *const tuning[] = {"1-9",     "rules", "arrows", "tune", "tab",
                                  "species", "[ ]",   "move",   "e",    "settings",
                                  "z",       zoom,    "?",      "help", NULL};
    if (sandbox->prompt.kind != PROMPT_CLOSED || sandbox->menu.title != NULL) {
        status_draw_keys(pane, sandbox);
    } else {
        status_draw_key_list(pane, visit->guest.notice.has_controls ? tuning : watching);
    }
}

static void draw_world(struct visit *visit, struct pane screen)
{
    struct sandbox *sandbox = visit->sandbox;
    struct stage *stage = &sandbox->stages[STAGE_MAIN];
    struct pane pane = screen;
    draw_top(pane_cut_top(&pane, 1), visit);
    draw_banners(&pane, visit);
    draw_keys(pane_cut_bottom(&pane, 1), visit);
    if (visit->guest.notice.has_controls && pane.height >= FEWEST_ROWS_FOR_TUNER) {
        tuner_draw_line(pane_cut_bottom(&pane, sandbox->tuner.targets.count > 0), sandbox);
        tuner_draw_switches(pane_cut_bottom(&pane, tuner_switch_rows(sandbox, pane.width)),
                            sandbox);
    }
    if (sandbox->panel == PANEL_SETTINGS) {
        tuner_draw_list(pane_cut_right(&pane, PANEL_WIDTH), sandbox);
    } else if (sandbox->panel == PANEL_SPECIES) {
        catalog_draw(pane_cut_right(&pane, PANEL_WIDTH), sandbox);
    }
    animation_advance(stage->animation, &stage->snapshot, 0);
    wall_draw(pane, &stage->snapshot, stage->animation, &sandbox->camera, &(struct overlay){0});
    sandbox_draw_over(sandbox, screen);
}

void visit_draw(struct visit *visit, struct pane screen)
{
    if (visit->shares_world) {
        draw_world(visit, screen);
    } else {
        draw_banners(&screen, visit);
        sandbox_draw(visit->sandbox, screen);
    }
}
