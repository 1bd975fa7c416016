#include "ui/guest_status.h"

#include <inttypes.h>
#include <stdlib.h>

#include "ui/inner_window.h"
#include "ui/standings_panel.h"
#include "view/light.h"

#define MOST_BANNER_ROWS 3

/* Takes ownership of `words`, and returns the row after the banner. */
static int draw_banner(struct pane pane, int y, struct ink ink, char *words)
{
    int rows = pane_prose(pane_unseen(pane.width), 1, 0, ink, words);
    rows = smaller_int(rows, MOST_BANNER_ROWS);
    struct pane banner = pane_part(pane, 0, y, pane.width, rows);
    pane_fill(banner, ' ', ink);
    pane_prose(banner, 1, 0, ink, words);
    free(words);
    return y + rows;
}

static char *why_not_in(const struct client *client)
{
    if (client->guest.is_refused) {
        return string_print("Not in the class: %s", client->guest.trouble.text);
    }
    return string_print("The host has gone. %s",
                        client->sandbox->kind == SANDBOX_HOSTED
                            ? "You rejoin by yourself when it is back."
                            : "Carry on: your work is sent when it is back.");
}

static char *watch_and_hand(const struct client *client)
{
    struct text words = {0};
    if (client->guest.notice.watch_number > 0) {
        text_print(&words, "%s is watching your lesson.", client->guest.host_name);
    }
    if (client_has_hand_up(client)) {
        text_join(&words, " ", "Your hand is up. ! lowers it.");
    }
    return text_take(&words);
}

int guest_list_banners(const struct client *client, struct banner banners[MOST_BANNERS])
{
    const struct guest *guest = &client->guest;
    int count = 0;
    if (!guest->is_in) {
        banners[count++] = (struct banner){INK_WARNING, why_not_in(client)};
    }
    if (client->sandbox->is_held) {
        banners[count++] =
            (struct banner){INK_CHOSEN, string_print("%s has paused the class.", guest->host_name)};
    }
    if (client_note(client) != NULL) {
        banners[count++] =
            (struct banner){INK(HUE_CYAN, EMPHASIS_REVERSE),
                            string_print("%s: %s", guest->host_name, client_note(client))};
    }
    if (client_own_note(client) != NULL) {
        banners[count++] = (struct banner){
            INK(HUE_GREEN, EMPHASIS_REVERSE),
            string_print("%s, to you: %s", guest->host_name, client_own_note(client))};
    }
    if (guest->notice.watch_number > 0 || client_has_hand_up(client)) {
        banners[count++] =
            (struct banner){INK(HUE_YELLOW, EMPHASIS_REVERSE), watch_and_hand(client)};
    }
    return count;
}

int guest_draw_banners(struct pane pane, const struct client *client)
{
    struct banner banners[MOST_BANNERS];
    int count = guest_list_banners(client, banners);
    int y = 0;
    for (int i = 0; i < count; i++) {
        y = draw_banner(pane, y, banners[i].ink, banners[i].words);
    }
    return y;
}

void guest_draw_top(struct pane pane, const struct ui *ui)
{
    const struct client *client = ui->client;
    const struct snapshot *snapshot = &ui->sandbox->snapshots[SIDE_MAIN];
    const char *time = time_of_day(snapshot);
    int x = pane_text(pane, 1, 0, INK_BOLD, sandbox_scene(ui->sandbox)->name) + 2;
    if (inner_window_shown(ui) != NULL && ui_standings(ui) != NULL) {
        x = pane_text(pane, x, 0, INK_CHOSEN, " your practice tank ") + 2;
        char *round = standings_panel_title(ui);
        pane_print(pane, x, 0, INK_PLAIN, "In class: %s", round);
        free(round);
        return;
    }
    x = pane_print(pane, x, 0, INK_PLAIN, "tick %" PRId64 "  ", snapshot->tick);
    x = client->guest.notice.paused ? pane_text(pane, x, 0, INK_CHOSEN, "paused") + 2 : x;
    if (ui->camera.only_tile) {
        x = pane_print(pane, x, 0, INK_GOOD, "tile %s",
                       tile_name(snapshot->wall.tiles, ui->camera.tile).text);
        x = pane_print(pane, x, 0, INK_PLAIN, " of %d  ", tiles_count(snapshot->wall.tiles));
    } else {
        x = pane_text(pane, x, 0, INK_GOOD, "whole wall") + 2;
    }
    x = time != NULL ? pane_text(pane, x, 0, INK(HUE_YELLOW, EMPHASIS_NONE), time) + 2 : x;
    pane_print(pane, x, 0, INK_FAINT, "%s with %s", client->seat.student.name,
               client->guest.host_name);
}

const char *guest_why_unmeasured(const struct ui *ui)
{
    int animals = 0;
    for (int species = 0; species < sandbox_setup(ui->sandbox)->species_count; species++) {
        animals += sandbox_populations(ui->sandbox)[species];
    }
    return animals > MOST_MEASURED ? "The host does not measure this in so large a world."
                                   : "Waiting for the host to measure this.";
}
