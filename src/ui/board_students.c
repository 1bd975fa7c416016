#include "ui/board_students.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "lesson/score_line.h"
#include "ui/status.h"

#define USUAL_NAME_WIDTH 16
#define FRAME_ROWS 2
#define FRAME_COLUMNS 2
#define FEWEST_ROWS 3
#define ROWS_BEFORE_COLUMNS 8
#define COUNT_BAR_WIDTH 22
#define PLACE_ROOM 40

/* One line of the list. */
struct board_entry {
    const char *first; /* the account, since anyone can give any name; in a kiosk, the name */
    const char *second;
    char place[PLACE_ROOM];
    char detail[PLACE_ROOM];
    const char *remark;
    struct ink ink;
};

static void describe_tile(struct board_entry *entry, const struct server *server,
                          const struct connection *connection)
{
    struct tiles tiles = sandbox_run_on(server->sandbox, SIDE_MAIN)->world->setup.wall.tiles;
    bool has_entered = server->arena != NULL &&
                       entries_of_owner(&server->arena->entries, connection->user) != NULL;
    snprintf(entry->place, sizeof entry->place, "%s",
             connection->tile >= 0 ? tile_name(tiles, connection->tile).text : "all");
    snprintf(entry->detail, sizeof entry->detail, "%s", has_entered ? "entered" : "");
}

static void describe_work(struct board_entry *entry, const struct collection *collection,
                          const struct listed_student *student)
{
    const struct member *member = student->member;
    const struct collected *work = &member->lessons[member->lesson];
    if (work->marks.count == 0) {
        snprintf(entry->place, sizeof entry->place, "-");
        return;
    }
    int length = collection->lesson_count > 1
                     ? snprintf(entry->place, sizeof entry->place, "L%d ", member->lesson + 1)
                     : 0;
    snprintf(entry->place + length, sizeof entry->place - (size_t)length, "%d/%d", work->step + 1,
             work->marks.count);
    const char *best = work->marks.items[work->step].best;
    int skipped =
        work->marks.count - marks_done(&work->marks, &collection->lessons[member->lesson]);
    if (work->is_done && skipped > 0) {
        snprintf(entry->detail, sizeof entry->detail, "earlier");
    } else if (work->finished && skipped > 0) {
        snprintf(entry->detail, sizeof entry->detail, "skip %d", skipped);
    } else if (work->finished) {
        snprintf(entry->detail, sizeof entry->detail, "%d pts", work->work.score);
    } else if (best != NULL) {
        snprintf(entry->detail, sizeof entry->detail, "best %.*g", SCORE_DIGITS,
                 score_line_mean(best));
    } else if (student->connection != NULL) {
        snprintf(entry->detail, sizeof entry->detail, "%.0f min",
                 floor((collection->clock->seconds() - member->moved_at) / 60));
    }
}

/* An account that most of the class shares says nothing about any one of them. */
static bool is_usual_kiosk(const struct class_list *list, const char *account)
{
    int sharing = 0;
    for (int i = 0; i < list->count; i++) {
        sharing += list->items[i].user != NULL && string_ends_with(list->items[i].user, account);
    }
    return 2 * sharing > list->count - class_list_count(list, STUDENT_ABSENT);
}

static struct board_entry entry_of(const struct server *server, const struct class_list *list,
                                   const struct listed_student *student)
{
    const struct {
        const char *words;
        struct ink ink;
    } remarks[STUDENT_STATES] = {
        [STUDENT_WORKING] = {student->is_unlisted ? "unlisted" : "", INK_WARNING},
        [STUDENT_ASKING] = {"HAND", INK(HUE_YELLOW, EMPHASIS_REVERSE)},
        [STUDENT_STUCK] = {"stuck", INK_WARNING},
        [STUDENT_DONE] = {"done", INK_GOOD},
        [STUDENT_AWAY] = {"away", INK_FAINT},
        [STUDENT_ABSENT] = {"absent", INK_FAINT},
        [STUDENT_IN_CONTROL] = {"controls", INK_GOOD},
        [STUDENT_DRIVING] = {"drives", INK_GOOD},
    };
    struct board_entry entry = {student->name, "", .remark = remarks[student->state].words,
                                .ink = remarks[student->state].ink};
    if (student->user == NULL) {
        return entry;
    }
    const char *account = strrchr(student->user, '@');
    if (account != NULL && *student->name != '\0') {
        entry.second = is_usual_kiosk(list, account) ? "" : account;
    } else {
        entry.first = student->user;
        entry.second = words_match(student->user, student->name) ? "" : student->name;
    }
    if (student->member != NULL) {
        describe_work(&entry, server->collection, student);
    } else {
        describe_tile(&entry, server, student->connection);
    }
    return entry;
}

/* The widths of the parts of one column's entries. A part that is left out has none. */
struct widths {
    int name;
    int place;
    int detail;
    int remark;
};

/* How the entries are set out. A class that would not fit otherwise goes without the details. */
struct listing {
    struct board_entry *entries;
    int count;
    int rows;
    bool is_wide;
};

static int spaced_width(const char *text)
{
    return *text != '\0' ? unicode_string_width(text) + 1 : 0;
}

static struct widths widths_from(const struct listing *listing, int first)
{
    struct widths column = {listing->is_wide ? USUAL_NAME_WIDTH + 1 : 0,
                            .remark = spaced_width("stuck")};
    for (int i = first; i < smaller_int(first + listing->rows, listing->count); i++) {
        const struct board_entry *entry = &listing->entries[i];
        column.name =
            larger_int(column.name, spaced_width(entry->first) + spaced_width(entry->second));
        column.place = larger_int(column.place, spaced_width(entry->place) + listing->is_wide);
        column.detail =
            listing->is_wide ? larger_int(column.detail, spaced_width(entry->detail) + 1) : 0;
        column.remark = larger_int(column.remark, spaced_width(entry->remark));
    }
    return column;
}

static int column_width(struct widths column)
{
    return column.name + column.place + column.detail + column.remark;
}

/* The entry after the last that fits, when the first column starts with `first`. */
static int end_of_page(const struct listing *listing, int first, int width)
{
    int end = first;
    for (int x = 0; end < listing->count; end += listing->rows) {
        x += column_width(widths_from(listing, end));
        if (x > width + 1 && end > first) {
            break;
        }
    }
    return smaller_int(end, listing->count);
}

static bool fits_with_details(struct listing listing, int width)
{
    listing.is_wide = true;
    return end_of_page(&listing, 0, width) == listing.count &&
           column_width(widths_from(&listing, 0)) <= width + 1;
}

static struct listing listing_of(const struct ui *ui, const struct class_list *list)
{
    struct listing listing = {NEW(struct board_entry, list->count), .count = list->count};
    for (int i = 0; i < list->count; i++) {
        listing.entries[i] = entry_of(ui->server, list, &list->items[i]);
    }
    return listing;
}

/* On a screen too narrow for one entry, the name gives way to the rest. */
static void draw_entry(struct pane pane, struct widths column, const struct board_entry *entry,
                       bool is_chosen)
{
    struct pane who = pane_cut_left(
        &pane, clamp_int(pane.width + 1 - (column_width(column) - column.name), 0, column.name));
    struct ink ink = entry->place[0] != '\0' ? INK_BOLD : INK_FAINT;
    int x = pane_text(who, 0, 0, is_chosen ? INK_CHOSEN : ink, entry->first);
    pane_text(who, x + 1, 0, entry->second[0] == '@' ? INK_FAINT : INK_PLAIN, entry->second);
    pane_text(pane, 0, 0, INK_PLAIN, entry->place);
    pane_text(pane, column.place, 0, INK_FAINT, column.detail > 0 ? entry->detail : "");
    pane_text(pane, column.place + column.detail, 0, entry->ink, entry->remark);
}

static char *list_title(const struct class_list *list, int first, int end)
{
    struct text title = {0};
    int absent = class_list_count(list, STUDENT_ABSENT);
    text_add(&title, "students");
    if (end - first < list->count) {
        text_print(&title, " %d to %d of %d", first + 1, end, list->count);
    }
    if (absent > 0) {
        text_print(&title, ", %d absent", absent);
    }
    return text_take(&title);
}

static void draw_list(struct pane pane, const struct ui *ui, const struct class_list *list)
{
    struct listing listing = listing_of(ui, list);
    int width = pane.width - 2 * FRAME_COLUMNS;
    int cursor = ui->board.chosen != 0 ? class_list_find(list, ui->board.chosen) : 0;
    listing.rows = larger_int(pane.height - FRAME_ROWS, 1);
    listing.is_wide = fits_with_details(listing, width);
    int first = 0;
    while (cursor < list->count && end_of_page(&listing, first, width) <= cursor) {
        first = end_of_page(&listing, first, width);
    }
    int end = end_of_page(&listing, first, width);
    char *title = list_title(list, first, end);
    pane = pane_frame(pane, title);
    for (int top = first; top < end; top += listing.rows) {
        struct widths column = widths_from(&listing, top);
        struct pane strip = pane_cut_left(&pane, smaller_int(column_width(column), pane.width));
        for (int i = top; i < smaller_int(top + listing.rows, end); i++) {
            draw_entry(pane_row(strip, i - top), column, &listing.entries[i], i == cursor);
        }
    }
    if (list->count == 0) {
        pane_prose(pane, 1, 1, INK_PLAIN, "Nobody has joined yet.");
    }
    free(title);
    free(listing.entries);
}

/* Takes ownership of the label, and returns the next row. A count of 0 gets none. */
static int draw_count(struct pane pane, int y, char *label, int count, int all)
{
    if (count > 0) {
        status_draw_bar(pane_part(pane, 0, y, COUNT_BAR_WIDTH, 1), (double)count / all, INK_GOOD);
        pane_text(pane, pane_print(pane, COUNT_BAR_WIDTH, y, INK_BOLD, "%3d  ", count), y,
                  INK_PLAIN, label);
    }
    free(label);
    return y + (count > 0);
}

/* How many are at that step, where the one after the last stands for having finished. */
static int count_at(const struct class_list *list, int lesson, int step)
{
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        const struct member *member = list->items[i].member;
        if (member != NULL && member->lesson == lesson && member->lessons[lesson].marks.count > 0) {
            const struct collected *work = &member->lessons[lesson];
            count += (work->is_done ? work->marks.count : work->step) == step;
        }
    }
    return count;
}

/* What a projector shows in place of the list. Returns the rows that it takes. */
static int draw_counts(struct pane pane, const struct collection *collection,
                       const struct class_list *list)
{
    int all = list->count - class_list_count(list, STUDENT_ABSENT);
    int y = collection == NULL ? draw_count(pane, 0, string_copy("here"), all, list->count) : 0;
    for (int lesson = 0; collection != NULL && lesson < collection->lesson_count; lesson++) {
        const struct lesson *own = &collection->lessons[lesson];
        for (int step = 0; step < own->step_count; step++) {
            y = draw_count(pane, y, string_print("in step %d of %s", step + 1, own->name),
                           count_at(list, lesson, step), all);
        }
        y = draw_count(pane, y, string_print("finished %s", own->name),
                       count_at(list, lesson, own->step_count), all);
    }
    return y;
}

void board_draw_students(struct pane pane, const struct ui *ui, const struct class_list *list)
{
    if (ui->server->hides_names) {
        draw_counts(pane_frame(pane, "the class"), ui->server->collection, list);
    } else {
        draw_list(pane, ui, list);
    }
}

int board_students_rows(int width, const struct ui *ui, const struct class_list *list)
{
    if (ui->server->hides_names) {
        return larger_int(draw_counts(pane_unseen(width), ui->server->collection, list),
                          FEWEST_ROWS) +
               FRAME_ROWS;
    }
    struct listing listing = listing_of(ui, list);
    listing.rows = clamp_int(list->count, FEWEST_ROWS, ROWS_BEFORE_COLUMNS);
    while (end_of_page(&listing, 0, width - 2 * FRAME_COLUMNS) < list->count) {
        listing.rows++;
    }
    free(listing.entries);
    return listing.rows + FRAME_ROWS;
}
