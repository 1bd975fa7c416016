/* shoal report: hand-ins as one page to print, with each student on sheets of their own. */
#include <unistd.h>

#include "app/commands.h"
#include "app/hand_ins.h"
#include "app/output.h"
#include "base/file.h"
#include "report/html.h"
#include "report/lab_report.h"

static enum status check_output(const struct options *options)
{
    const char *path = option_text(options, FLAG_OUTPUT, NULL);
    if (path == NULL && isatty(STDOUT_FILENO)) {
        return complain(STATUS_BAD_INPUT, "a report is for a browser; add -o report.html");
    }
    for (int i = 0; path != NULL && i < options->flags[FLAG_LESSON].count; i++) {
        if (file_same(path, options->flags[FLAG_LESSON].items[i])) {
            return complain(STATUS_BAD_INPUT, "-o: %s is the lesson; choose another name", path);
        }
    }
    return output_check(options, FLAG_OUTPUT);
}

/* A hand-in that cannot be reported on does not keep the others from it. */
static enum status write_reports(const struct hand_ins *hand_ins, const struct options *options)
{
    struct text articles = {0};
    const char *title = NULL;
    bool has_all = hand_ins->all_readable;
    for (const struct grade *grade = hand_ins->grades; grade < hand_ins->grades + hand_ins->count;
         grade++) {
        if (!grade_counts(grade, hand_ins->grades, hand_ins->count)) {
            continue;
        }
        const struct lesson *lesson = hand_ins_lesson_for(hand_ins, &grade->work);
        if (lesson != NULL) {
            lab_report_add(&articles, &grade->work, lesson, grade->assessments, grade);
            title = title != NULL ? title : lesson->title;
        } else {
            complain(STATUS_BAD_INPUT,
                     "%s: the lesson '%s' is unknown; give its file with --lesson", grade->path,
                     grade->work.lesson);
            has_all = false;
        }
    }
    enum status status = STATUS_BAD_INPUT;
    if (title != NULL) {
        struct text page = html_page(title, &articles);
        status = output_write(option_text(options, FLAG_OUTPUT, NULL), &page, STATUS_DONE);
        text_free(&page);
    }
    text_free(&articles);
    return status == STATUS_DONE && !has_all ? STATUS_BAD_INPUT : status;
}

enum status command_report(const struct options *options)
{
    struct hand_ins hand_ins;
    enum status status = hand_ins_gather(&hand_ins, options);
    status = status == STATUS_DONE ? check_output(options) : status;
    if (status == STATUS_DONE) {
        hand_ins_grade_all(&hand_ins);
        status = write_reports(&hand_ins, options);
    }
    hand_ins_free(&hand_ins);
    return status;
}
