#include "ui/board.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "lesson/score_line.h"
#include "ui/board_questions.h"

#define ENTRY_WIDTH 38
#define NARROW_ENTRY_WIDTH 25 /* for a class that would not fit otherwise */
#define NAME_WIDTH 16
#define NARROW_NAME_WIDTH 11
#define FRAME_COLUMNS 4
#define STUCK_SECONDS 180
#define QUESTION_ROWS 7 /* at least */

/* One line of the board. */
struct board_entry {
    const char *user;
    const char *name;
    char place[ENTRY_WIDTH];
    char detail[ENTRY_WIDTH]; /* left out of a narrow entry */
    const char *remark;
    struct ink ink;
};

static struct board_entry list_connection(const struct server *server,
                                          const struct connection *connection)
{
    struct board_entry entry = {connection->user, connection->name, .ink = INK_GOOD};
    struct tiles tiles = sandbox_run_on(server->sandbox, SIDE_MAIN)->world->setup.wall.tiles;
    snprintf(entry.place, sizeof entry.place, "%s",
             connection->tile >= 0 ? tile_name(tiles, connection->tile).text : "all");
    const struct held_entry *held =
        server->arena != NULL ? entries_of_owner(&server->arena->entries, connection->user) : NULL;
    snprintf(entry.detail, sizeof entry.detail, "%s", held != NULL ? "entered" : "");
    const char *driving = connection->driven != 0 ? "drives" : "";
    entry.remark = connection->has_controls ? "controls" : driving;
    return entry;
}

static bool is_present(const struct host *host, const char *user)
{
    for (int i = 0; i < host->connection_count; i++) {
        if (host->connections[i]->user != NULL && is_same_user(host->connections[i]->user, user)) {
            return true;
        }
    }
    return false;
}

/* Long on one step, or out of hints with its goal still to reach. */
static bool is_stuck(const struct collected *work, const struct lesson *lesson, double seconds)
{
    const struct step *step = &lesson->steps[work->step];
    const struct mark *mark = &work->marks.items[work->step];
    bool needs_more = step->goal[0] != '\0' && !mark->reached && step->hints.count > 0 &&
                      mark->hints >= step->hints.count;
    return needs_more || seconds > STUCK_SECONDS;
}

static struct board_entry list_member(const struct server *server, const struct member *member)
{
    const struct collection *collection = server->collection;
    const struct collected *work = &member->lessons[member->lesson];
    double seconds = collection->clock->seconds() - member->moved_at;
    struct board_entry entry = {member->user, member->name, "-", .remark = ""};
    if (work->marks.count > 0) {
        char *lesson =
            collection->lesson_count > 1 ? string_print("L%d ", member->lesson + 1) : NULL;
        snprintf(entry.place, sizeof entry.place, "%s%d/%d", lesson != NULL ? lesson : "",
                 work->step + 1, work->marks.count);
        free(lesson);
    }
    if (work->finished) {
        snprintf(entry.detail, sizeof entry.detail, "%d pts", work->work.score);
        entry.remark = "done";
        entry.ink = INK_GOOD;
    } else if (work->marks.count > 0) {
        const char *best = work->marks.items[work->step].best;
        if (best != NULL) {
            snprintf(entry.detail, sizeof entry.detail, "best %.3g", score_line_mean(best));
        } else {
            snprintf(entry.detail, sizeof entry.detail, "%.0f min", floor(seconds / 60));
        }
        entry.remark = best == NULL && is_stuck(work, &collection->lessons[member->lesson], seconds)
                           ? "stuck"
                           : "";
        entry.ink = INK_WARNING;
    }
    if (!work->finished && !is_present(&server->host, member->user)) {
        entry.remark = "away";
        entry.ink = INK_FAINT;
    }
    return entry;
}

/* The caller frees the list. */
static struct board_entry *list_class(const struct server *server, int *count)
{
    const struct collection *collection = server->collection;
    struct connection **present = host_present(&server->host, count);
    *count = collection != NULL ? collection->member_count : *count;
    struct board_entry *entries = NEW(struct board_entry, *count);
    for (int i = 0; i < *count; i++) {
        entries[i] = collection != NULL ? list_member(server, &collection->members[i])
                                        : list_connection(server, present[i]);
    }
    free(present);
    return entries;
}

/* The user comes first, since anyone can give any name. */
static void draw_entry(struct pane pane, const struct board_entry *entry, bool is_chosen)
{
    bool is_wide = pane.width >= ENTRY_WIDTH;
    struct pane who = pane_cut_left(&pane, is_wide ? NAME_WIDTH : NARROW_NAME_WIDTH);
    int x = pane_text(who, 0, 0, is_chosen ? INK_CHOSEN : INK_BOLD, entry->user);
    if (strchr(entry->user, '@') == NULL && !words_match(entry->user, entry->name)) {
        pane_text(who, x + 1, 0, INK_PLAIN, entry->name);
    }
    x = pane_text(pane, 1, 0, INK_PLAIN, entry->place);
    pane_text(pane, x + 2, 0, INK_FAINT, is_wide ? entry->detail : "");
    pane_text(pane, pane.width - 1 - (int)strlen(entry->remark), 0, entry->ink, entry->remark);
}

static int columns_of(struct pane pane, int entry_width)
{
    return larger_int((pane.width - FRAME_COLUMNS) / entry_width, 1);
}

int board_cursor(const struct server *server, int wanted)
{
    int count = 0;
    free(list_class(server, &count));
    return clamp_int(wanted, 0, larger_int(count - 1, 0));
}

static void draw_class(struct pane pane, const struct server *server, const struct board *board)
{
    int count = 0;
    struct board_entry *entries = list_class(server, &count);
    int rows = larger_int(pane.height - 2, 1);
    int width = count <= rows * columns_of(pane, ENTRY_WIDTH) ? ENTRY_WIDTH : NARROW_ENTRY_WIDTH;
    int columns = columns_of(pane, width);
    int cursor = clamp_int(board->cursor, 0, larger_int(count - 1, 0));
    int first = cursor - cursor % (columns * rows);
    int last = smaller_int(first + columns * rows, count);
    char *title = last - first < count
                      ? string_print("students %d to %d of %d", first + 1, last, count)
                      : string_copy("students");
    pane = pane_frame(pane, title);
    for (int i = first; i < last; i++) {
        draw_entry(pane_part(pane, (i - first) / rows * width, (i - first) % rows, width, 1),
                   &entries[i], i == cursor);
    }
    if (count == 0) {
        pane_prose(pane, 1, 1, INK_PLAIN, "Nobody has joined yet.");
    }
    free(title);
    free(entries);
}

void board_draw_course_line(struct pane pane, const struct server *server)
{
    const struct collection *collection = server->collection;
    int x = pane_text(pane, 1, 0, INK_CHOSEN, server->sandbox->paused ? "all paused" : "");
    x += server->sandbox->paused ? 2 : 0;
    if (collection->trouble.text[0] != '\0') {
        pane_print(pane, x, 0, INK_WARNING, "Not collected: %s", collection->trouble.text);
        return;
    }
    for (int i = 0; i < collection->lesson_count; i++) {
        x = collection->lesson_count > 1 ? pane_print(pane, x, 0, INK_FAINT, "L%d ", i + 1) : x;
        x = pane_text(pane, x, 0, INK_BOLD, collection->lessons[i].name) + 2;
    }
    pane_print(pane, x, 0, INK_FAINT, "hand-ins go to %s", collection->folder);
}

void board_draw_join_line(struct pane pane, const struct ui *ui)
{
    const struct server *server = ui->server;
    int count = 0;
    struct connection **present = host_present(&server->host, &count);
    bool is_roomy = unicode_string_width(server->join_line) < pane.width / 2;
    int x = pane_text(pane, 1, 0, INK_PLAIN, is_roomy ? "Students type: " : "Type: ");
    x = pane_text(pane, x, 0, INK_GOOD, server->join_line);
    x = pane_print(pane, x + 3, 0, INK_PLAIN, "%d here", count) + 3;
    if (!ui->board.open) {
        x = pane_text(pane, pane_text(pane, x, 0, INK_KEY, "C"), 0, INK_PLAIN, " class") + 3;
    }
    for (int i = 0; i < count; i++) {
        if (present[i]->has_controls) {
            pane_print(pane, x, 0, INK_WARNING, "%s has the controls", present[i]->user);
        }
    }
    free(present);
}

static int question_rows(struct pane pane, const struct ui *ui)
{
    const struct collection *collection = ui->server->collection;
    struct pane unseen = pane_unseen(pane.width);
    return collection != NULL ? board_draw_question(unseen, collection, &ui->board) : 0;
}

int board_scroll(struct pane pane, const struct ui *ui)
{
    return clamp_int(ui->board.scroll, 0, larger_int(question_rows(pane, ui) - pane.height, 0));
}

/* The question gets the rows that the students leave, or all of them. */
void board_draw(struct pane pane, const struct ui *ui)
{
    const struct collection *collection = ui->server->collection;
    int rows = question_rows(pane, ui);
    if (rows > 0 && ui->board.shows_only_question) {
        board_draw_question(pane, collection, &ui->board);
        return;
    }
    if (rows > 0) {
        int columns = columns_of(pane, NARROW_ENTRY_WIDTH);
        int class_rows = larger_int((collection->member_count + columns - 1) / columns, 3) + 2;
        int room =
            smaller_int(larger_int(pane.height - class_rows, QUESTION_ROWS), pane.height - 3);
        board_draw_question(pane_cut_bottom(&pane, clamp_int(rows, 0, larger_int(room, 0))),
                            collection, &ui->board);
    }
    draw_class(pane, ui->server, &ui->board);
}
