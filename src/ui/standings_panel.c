#include "ui/standings_panel.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/unicode.h"
#include "view/portrait.h"

#define COLUMN_WIDTH 26
#define WIDE_COLUMN 38 /* with room for the mean */
#define WIDEST_COLUMN 60
#define RANK_COLUMNS 3
#define SPRITE_COLUMNS_SHOWN 7
#define SCORE_COLUMNS 5
#define MOST_WANTED_ROWS 16

bool standings_panel_is_large(const struct ui *ui)
{
    return ui->table.is_large && ui_standings(ui) != NULL;
}

char *standings_panel_title(const struct ui *ui)
{
    const struct standings *standings = ui_standings(ui);
    const struct snapshot *snapshot = &ui->sandbox->snapshots[SIDE_MAIN];
    if (standings->phase != ROUND_RUNNING) {
        return string_print("round %d %s", standings->round,
                            standings->phase == ROUND_OVER ? "is over" : "is waiting");
    }
    double seconds = (double)(standings->lasts - snapshot->tick) / snapshot->wall.ticks_per_second;
    return string_print("round %d: %.0f s left", standings->round, fmax(ceil(seconds), 0));
}

int standings_panel_cursor(const struct ui *ui)
{
    const struct standings *standings = ui_standings(ui);
    int cursor = standings->count - 1;
    while (cursor > 0 && !string_equal(standings->rows[cursor].name, ui->table.chosen)) {
        cursor--;
    }
    return cursor;
}

/* The teacher's choice in the large table, or a guest's own entry; or NULL. */
static const struct standing *marked_row(const struct ui *ui)
{
    const struct standings *standings = ui_standings(ui);
    if (ui->client != NULL) {
        return ui->client->is_projector ? NULL : standings_find(standings, ui->client->guest.user);
    }
    return ui->table.is_large && standings->count > 0 ? &standings->rows[standings_panel_cursor(ui)]
                                                      : NULL;
}

static void draw_number(struct pane *row, double number, struct ink ink, const char *missing)
{
    pane_print(pane_cut_right(row, SCORE_COLUMNS), 0, 0, ink, "%*s", SCORE_COLUMNS,
               isnan(number) ? missing : number_significant(number, 3).text);
}

/* Only a connection knows how a name in a kiosk was typed. */
static const char *owner_of(const struct server *server, const struct standing *row)
{
    for (int i = 0; i < server->host.connection_count; i++) {
        const struct connection *connection = server->host.connections[i];
        if (connection_is_of(connection, row->owner)) {
            return user_in_short(connection->user, connection->name);
        }
    }
    return row->owner;
}

static void draw_row(struct pane pane, const struct ui *ui, const struct standing *row)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[SIDE_MAIN];
    bool is_swimming = row->species >= 0 && row->species < snapshot->species_count;
    bool is_marked = row == marked_row(ui);
    if (pane.width >= WIDE_COLUMN - 1) {
        draw_number(&pane, row->mean, INK_FAINT, "");
    }
    draw_number(&pane, row->score, INK_BOLD, is_swimming ? "-" : "next");
    struct pane rank = pane_cut_left(&pane, RANK_COLUMNS);
    if (row->rank > 0 && ui_standings(ui)->phase != ROUND_WAITING) {
        pane_print(rank, 0, 0, row->rank == 1 ? INK_GOOD : INK_PLAIN, "%2d", row->rank);
    }
    pane_text(rank, RANK_COLUMNS - 1, 0, INK_KEY, is_marked ? "*" : "");
    struct pane sprite = pane_cut_left(&pane, SPRITE_COLUMNS_SHOWN);
    if (is_swimming) {
        portrait_as_drawn(pane_part(sprite, 0, 0, sprite.width - 1, 1), 0, 0, snapshot,
                          row->species, 1);
    }
    int x = pane_text(pane, 0, 0, is_marked ? INK_CHOSEN : INK_PLAIN, row->name);
    if (ui->server != NULL && ui->table.is_large && !ui->server->hides_names) {
        const char *owner = owner_of(ui->server, row);
        pane_text(pane, x + 1, 0, INK_FAINT, unicode_same_name(row->name, owner) ? "" : owner);
    }
}

/* A guest who has no entry is told how to make one. */
static const char *invitation(const struct ui *ui)
{
    if (ui->client != NULL && !ui->client->is_projector) {
        return marked_row(ui) == NULL ? "Press Enter to design yours." : "";
    }
    return ui_standings(ui)->count == 0 ? "No entries yet." : "";
}

struct panel_rows standings_panel_rows(const struct ui *ui, int width)
{
    int columns = larger_int((width - 1) / COLUMN_WIDTH, 1);
    int all = 2 + (ui_standings(ui)->count + columns - 1) / columns;
    /* The rows are counted as for a small class, so that the screen keeps still while one arrives.
     */
    return (struct panel_rows){
        3, larger_int(smaller_int(all, MOST_WANTED_ROWS), MOST_WANTED_ROWS / columns / 2),
        larger_int(all, MOST_WANTED_ROWS)};
}

/* Beside the tank the leaders stay in sight, and a marked row that would not takes the last place.
 * The large table turns pages instead. */
static void draw_rows(struct pane pane, const struct ui *ui)
{
    const struct standings *standings = ui_standings(ui);
    int rows = larger_int(pane.height, 1);
    int columns = clamp_int((standings->count + rows - 1) / rows, 1,
                            larger_int((pane.width + 1) / COLUMN_WIDTH, 1));
    int width = smaller_int((pane.width + 1) / columns, WIDEST_COLUMN);
    int room = rows * columns;
    int marked = marked_row(ui) != NULL ? (int)(marked_row(ui) - standings->rows) : 0;
    int first = ui->table.is_large && ui->server != NULL ? marked - marked % room : 0;
    for (int i = 0; i < smaller_int(room, standings->count - first); i++) {
        int place = i == room - 1 && marked >= first + room ? marked : first + i;
        draw_row(pane_part(pane, i / rows * width, i % rows, width - 1 - (columns > 1), 1), ui,
                 &standings->rows[place]);
    }
}

void standings_panel_draw(struct pane pane, const struct ui *ui)
{
    char *title = standings_panel_title(ui);
    char *heading = string_print(
        "%s%s", title, ui->table.is_large ? "; each score, and the mean of all rounds" : "");
    pane_cut_left(&pane, 1);
    pane = pane_heading(pane, heading);
    if (*invitation(ui) != '\0') {
        pane_text(pane_cut_top(&pane, 1), 0, 0, INK_KEY, invitation(ui));
    }
    draw_rows(pane, ui);
    free(heading);
    free(title);
}
