/* shoal mark: a teacher gives points and comments to written answers. */
#include <stdlib.h>

#include "app/commands.h"
#include "app/hand_ins.h"
#include "app/screen.h"
#include "base/file.h"
#include "term/terminal.h"
#include "ui/marker_draw.h"
#include "work/marks_file.h"

static bool press(void *marker, int key)
{
    return marker_press(marker, key);
}

static void draw(void *context, struct pane screen)
{
    struct marker *marker = context;
    marker->scroll = smaller_int(marker->scroll, marker_most_scroll(marker, screen));
    marker_draw(marker, screen);
}

/* New marks here would hide those of a folder inside. */
static enum status check_folder(const struct hand_ins *hand_ins, const char *folder)
{
    const struct marked_folder *marked = hand_ins->marked;
    if (marked != NULL && !string_equal(marked->folder, folder)) {
        return complain(STATUS_BAD_INPUT,
                        "%s has a " MARKS_FILE
                        " of its own; mark that folder, or delete the file if a student sent it",
                        marked->folder);
    }
    char *path = marks_file_path(folder);
    struct problem problem;
    bool can_write = file_can_write(path, &problem);
    free(path);
    return can_write ? STATUS_DONE : complain(STATUS_SYSTEM, "%s", problem.text);
}

/* False if some hand-in is of a lesson that is not known. */
static bool gather_writing(struct written *written, const struct hand_ins *hand_ins)
{
    struct lines unknown = {0};
    for (const struct grade *grade = hand_ins->grades; grade < hand_ins->grades + hand_ins->count;
         grade++) {
        if (grade->verdict == VERDICT_UNREADABLE) {
            continue;
        }
        const struct lesson *lesson = hand_ins_lesson_for(hand_ins, &grade->work);
        if (lesson != NULL) {
            written_add(written, &grade->work, lesson);
        } else {
            lines_add_once(&unknown, string_copy(grade->work.lesson));
        }
    }
    for (int i = 0; i < unknown.count; i++) {
        complain(STATUS_BAD_INPUT, "the lesson '%s' is unknown; give its file with --lesson",
                 unknown.items[i]);
    }
    bool knows_all = unknown.count == 0;
    lines_free(&unknown);
    return knows_all;
}

static enum status mark_on_screen(const struct options *options, const struct written *written,
                                  struct assessments assessments, bool has_all)
{
    struct marker marker =
        marker_make(options->operands.items[0], &system_clock, written, assessments);
    if (!has_all) {
        snprintf(marker.message, sizeof marker.message,
                 "Some hand-ins are left out. The reason is shown when you quit.");
    }
    enum status status = screen_run_page(options, (struct page_calls){&marker, press, draw});
    if (status == STATUS_DONE) {
        printf("Still to mark: %d.\n", marker_waiting(&marker, -1));
    }
    marker_free(&marker);
    return status;
}

static enum status mark_folder(const struct options *options, const struct hand_ins *hand_ins)
{
    struct assessments assessments = {0};
    struct written written = {0};
    /* Gathering the hand-ins has said what is wrong with the file. */
    if (!marks_file_load(&assessments, options->operands.items[0], &(struct problem){0})) {
        return STATUS_BAD_INPUT;
    }
    bool has_all = gather_writing(&written, hand_ins) && hand_ins->all_readable;
    enum status status = STATUS_DONE;
    written_list_questions(&written, &assessments);
    if (written.count > 0) {
        status = mark_on_screen(options, &written, assessments, has_all);
    } else {
        assessments_free(&assessments);
        fputs(has_all ? "Nobody has written an answer, so there is nothing to mark.\n" : "",
              stdout);
    }
    written_free(&written);
    return status == STATUS_DONE && !has_all ? STATUS_BAD_INPUT : status;
}

enum status command_mark(const struct options *options)
{
    const char *folder = options->operands.items[0];
    if (!file_is_folder(folder)) {
        return complain(STATUS_BAD_INPUT, "%s is not a folder; name the one that has the hand-ins",
                        folder);
    }
    file_keep_private(folder);
    struct hand_ins hand_ins;
    enum status status = hand_ins_gather(&hand_ins, options);
    status = status == STATUS_DONE ? check_folder(&hand_ins, folder) : status;
    status = status == STATUS_DONE ? mark_folder(options, &hand_ins) : status;
    hand_ins_free(&hand_ins);
    terminal_pass_on_signal();
    return status;
}
