/* The teacher's screen: the line for students to type, and who is where. */
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "ui/classroom.h"
#include "ui/panels.h"

#define ENTRY_WIDTH 38
#define NARROW_ENTRY_WIDTH 25 /* for a class that would not fit otherwise */
#define NAME_WIDTH 16
#define NARROW_NAME_WIDTH 11
#define FRAME_COLUMNS 4
#define STUCK_SECONDS 180
#define QUESTION_ROWS 7 /* at least */

/* One line of the board. */
struct listing {
    const char *user;
    const char *name;
    char place[ENTRY_WIDTH];
    char detail[ENTRY_WIDTH]; /* left out of a narrow entry */
    const char *remark;
    struct ink ink;
};

static struct listing list_connection(const struct classroom *classroom,
                                      const struct connection *connection)
{
    struct listing listing = {connection->user, connection->name, .ink = INK_GOOD};
    struct tiles tiles = classroom->sandbox->stages[STAGE_MAIN].run->world->setup.wall.tiles;
    snprintf(listing.place, sizeof listing.place, "%s",
             connection->tile >= 0 ? tile_name(tiles, connection->tile).text : "all");
    listing.remark = connection->has_controls ? "controls" : "";
    return listing;
}

static bool is_present(const struct host *host, const char *user)
{
    for (int i = 0; i < host->connection_count; i++) {
        if (host->connections[i]->user != NULL && string_equal(host->connections[i]->user, user)) {
            return true;
        }
    }
    return false;
}

/* Long on one step, or out of hints with its goal still to reach. */
static bool is_stuck(const struct pupil *pupil, const struct lesson *lesson)
{
    const struct hand_in *work = &pupil->works[pupil->lesson].hand_in;
    const struct step *step = &lesson->steps[smaller_int(work->step, lesson->step_count - 1)];
    const struct mark *mark = &work->marks[work->step];
    bool needs_more = step->goal[0] != '\0' && !mark->reached && step->hints.count > 0 &&
                      mark->hints >= step->hints.count;
    return needs_more || clock_seconds() - pupil->moved_at > STUCK_SECONDS;
}

static struct listing list_pupil(const struct classroom *classroom, const struct pupil *pupil)
{
    const struct roster *roster = classroom->roster;
    const struct hand_in *work = &pupil->works[pupil->lesson].hand_in;
    struct listing listing = {pupil->user, pupil->name, "-", .remark = ""};
    if (work->mark_count > 0) {
        char *lesson = roster->lesson_count > 1 ? string_print("L%d ", pupil->lesson + 1) : NULL;
        snprintf(listing.place, sizeof listing.place, "%s%d/%d", lesson != NULL ? lesson : "",
                 work->step + 1, work->mark_count);
        free(lesson);
    }
    if (work->finished) {
        snprintf(listing.detail, sizeof listing.detail, "%d pts", work->score);
        listing.remark = "done";
        listing.ink = INK_GOOD;
    } else if (work->mark_count > 0) {
        snprintf(listing.detail, sizeof listing.detail, "%.0f min",
                 floor((clock_seconds() - pupil->moved_at) / 60));
        listing.remark = is_stuck(pupil, &roster->lessons[pupil->lesson]) ? "stuck" : "";
        listing.ink = INK_WARNING;
    }
    if (!work->finished && !is_present(&classroom->host, pupil->user)) {
        listing.remark = "away";
        listing.ink = INK_FAINT;
    }
    return listing;
}

/* The caller frees the list. */
static struct listing *list_class(const struct classroom *classroom, int *count)
{
    const struct roster *roster = classroom->roster;
    struct connection **present = host_present(&classroom->host, count);
    *count = roster != NULL ? roster->pupil_count : *count;
    struct listing *listings = NEW(struct listing, *count);
    for (int i = 0; i < *count; i++) {
        listings[i] = roster != NULL ? list_pupil(classroom, &roster->pupils[i])
                                     : list_connection(classroom, present[i]);
    }
    free(present);
    return listings;
}

/* The user comes first, since anyone can give any name. */
static void draw_listing(struct pane pane, const struct listing *listing, bool is_chosen)
{
    bool is_wide = pane.width >= ENTRY_WIDTH;
    struct pane who = pane_cut_left(&pane, is_wide ? NAME_WIDTH : NARROW_NAME_WIDTH);
    int x = pane_text(who, 0, 0, is_chosen ? INK_CHOSEN : INK_BOLD, listing->user);
    if (strchr(listing->user, '@') == NULL && !words_match(listing->user, listing->name)) {
        pane_text(who, x + 1, 0, INK_PLAIN, listing->name);
    }
    x = pane_text(pane, 1, 0, INK_PLAIN, listing->place);
    pane_text(pane, x + 2, 0, INK_FAINT, is_wide ? listing->detail : "");
    pane_text(pane, pane.width - 1 - (int)strlen(listing->remark), 0, listing->ink,
              listing->remark);
}

static int columns_of(struct pane pane, int entry_width)
{
    return larger_int((pane.width - FRAME_COLUMNS) / entry_width, 1);
}

static void draw_class(struct pane pane, struct classroom *classroom)
{
    struct board *board = &classroom->board;
    int count = 0;
    struct listing *listings = list_class(classroom, &count);
    int rows = larger_int(pane.height - 2, 1);
    int width = count <= rows * columns_of(pane, ENTRY_WIDTH) ? ENTRY_WIDTH : NARROW_ENTRY_WIDTH;
    int columns = columns_of(pane, width);
    board->cursor = clamp_int(board->cursor, 0, larger_int(count - 1, 0));
    int first = board->cursor - board->cursor % (columns * rows);
    int last = smaller_int(first + columns * rows, count);
    char *title = last - first < count
                      ? string_print("students %d to %d of %d", first + 1, last, count)
                      : string_copy("students");
    pane = pane_frame(pane, title);
    for (int i = first; i < last; i++) {
        draw_listing(pane_part(pane, (i - first) / rows * width, (i - first) % rows, width, 1),
                     &listings[i], i == board->cursor);
    }
    if (count == 0) {
        pane_prose(pane, 1, 1, INK_PLAIN, "Nobody has joined yet.");
    }
    free(title);
    free(listings);
}

static void draw_course_line(struct pane pane, const struct classroom *classroom)
{
    const struct roster *roster = classroom->roster;
    int x = pane_text(pane, 1, 0, INK_CHOSEN, classroom->sandbox->paused ? "all paused" : "");
    x += classroom->sandbox->paused ? 2 : 0;
    if (roster->trouble.text[0] != '\0') {
        pane_print(pane, x, 0, INK_WARNING, "Not collected: %s", roster->trouble.text);
        return;
    }
    for (int i = 0; i < roster->lesson_count; i++) {
        x = roster->lesson_count > 1 ? pane_print(pane, x, 0, INK_FAINT, "L%d ", i + 1) : x;
        x = pane_text(pane, x, 0, INK_BOLD, roster->lessons[i].name) + 2;
    }
    pane_print(pane, x, 0, INK_FAINT, "hand-ins go to %s", roster->folder);
}

static void draw_join_line(struct pane pane, const struct classroom *classroom)
{
    int count = 0;
    struct connection **present = host_present(&classroom->host, &count);
    bool is_roomy = unicode_string_width(classroom->join_line) < pane.width / 2;
    int x = pane_text(pane, 1, 0, INK_PLAIN, is_roomy ? "Students type: " : "Type: ");
    x = pane_text(pane, x, 0, INK_GOOD, classroom->join_line);
    x = pane_print(pane, x + 3, 0, INK_PLAIN, "%d here", count) + 3;
    if (!classroom->board.open) {
        x = pane_text(pane, pane_text(pane, x, 0, INK_KEY, "C"), 0, INK_PLAIN, " class") + 3;
    }
    for (int i = 0; i < count; i++) {
        if (present[i]->has_controls) {
            pane_print(pane, x, 0, INK_WARNING, "%s has the controls", present[i]->user);
        }
    }
    free(present);
}

static void draw_keys(struct pane pane, const struct classroom *classroom)
{
    const struct sandbox *sandbox = classroom->sandbox;
    const char *pause = sandbox->paused ? "run" : "pause all";
    const char *const for_world[] = {"enter",   "give controls", "t",   "take back", "m",
                                     "message", "space",         pause, "up/down",   "choose",
                                     "esc",     "close",         NULL};
    const char *enter = classroom->board.shows_only_question ? "students" : "all answers";
    const char *const for_lessons[] = {"space",    pause,   "m",   "message", "left/right",
                                       "question", "enter", enter, "up/down", "scroll",
                                       "q",        "quit",  NULL};
    if (sandbox->prompt.kind != PROMPT_CLOSED) {
        prompt_draw(pane, &sandbox->prompt);
    } else {
        status_draw_key_list(pane, classroom->roster != NULL ? for_lessons : for_world);
    }
}

/* The question gets the rows that the students leave, or all of them. */
static void draw_course(struct pane pane, struct classroom *classroom)
{
    struct board *board = &classroom->board;
    const struct roster *roster = classroom->roster;
    int rows = board_draw_question(pane_part(pane, 0, 0, pane.width, 0), roster, board);
    board->scroll = clamp_int(board->scroll, 0, larger_int(rows - pane.height, 0));
    if (board->shows_only_question && rows > 0) {
        board_draw_question(pane, roster, board);
        return;
    }
    int columns = columns_of(pane, NARROW_ENTRY_WIDTH);
    int class_rows = larger_int((roster->pupil_count + columns - 1) / columns, 3) + 2;
    int room = smaller_int(larger_int(pane.height - class_rows, QUESTION_ROWS), pane.height - 3);
    board_draw_question(pane_cut_bottom(&pane, clamp_int(rows, 0, larger_int(room, 0))), roster,
                        board);
    draw_class(pane, classroom);
}

void classroom_draw(struct classroom *classroom, struct pane screen)
{
    struct sandbox *sandbox = classroom->sandbox;
    struct pane pane = screen;
    if (!classroom->board.open) {
        draw_join_line(pane_cut_bottom(&pane, 1), classroom);
        sandbox_draw(sandbox, pane);
        return;
    }
    struct pane top = pane_cut_top(&pane, 1);
    draw_join_line(pane_cut_bottom(&pane, 1), classroom);
    struct pane over_join_line = pane;
    draw_keys(pane_cut_bottom(&pane, 1), classroom);
    if (classroom->roster != NULL) {
        draw_course_line(top, classroom);
        draw_course(pane, classroom);
    } else {
        sandbox_animate(sandbox);
        status_draw_top(top, sandbox);
        draw_class(pane, classroom);
    }
    sandbox_draw_over(sandbox, over_join_line);
}
