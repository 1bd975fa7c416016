/* shoal show: print a built-in preset or lesson, or any lesson as a worksheet. */
#include "app/commands.h"
#include "app/output.h"
#include "report/worksheet.h"
#include "scene/file_source.h"
#include <unistd.h>

static enum status show_file(const struct options *options)
{
    const struct builtin *const lists[] = {builtin_presets, builtin_lessons};
    struct guess guess = {.typed = options->operands.items[0]};
    for (int i = 0; i < 2; i++) {
        const struct builtin *found = builtin_find(lists[i], guess.typed);
        if (found != NULL) {
            struct text text = {0};
            text_add(&text, found->text);
            enum status status =
                output_write(option_text(options, FLAG_OUTPUT, NULL), &text, STATUS_DONE);
            text_free(&text);
            return status;
        }
        for (const struct builtin *builtin = lists[i]; builtin->name != NULL; builtin++) {
            guess_offer(&guess, builtin->name);
        }
    }
    struct problem problem;
    problem_set_unknown(
        &problem, name_is_file(guess.typed) ? "built-in preset or lesson" : "preset or lesson",
        &guess,
        name_is_file(guess.typed) ? "a lesson file is shown with --format html"
                                  : "see shoal list presets, or shoal list lessons");
    return complain(STATUS_BAD_INPUT, "%s", problem.text);
}

static enum status show_worksheet(const struct options *options)
{
    const char *path = option_text(options, FLAG_OUTPUT, NULL);
    struct lesson lesson;
    struct report report = {0};
    enum status status =
        lesson_load(&lesson, &(struct file_source){0}, options->operands.items[0], &report)
            ? output_check(options, FLAG_OUTPUT)
            : complain_of(&report);
    if (status == STATUS_DONE && path == NULL && isatty(STDOUT_FILENO)) {
        status = complain(STATUS_BAD_INPUT, "a worksheet is for a browser; add -o worksheet.html");
    }
    if (status == STATUS_DONE) {
        struct text page = worksheet_page(&lesson, option_given(options, FLAG_ANSWERS));
        status = output_write(path, &page, STATUS_DONE);
        text_free(&page);
    }
    lesson_free(&lesson);
    return status;
}

enum status command_show(const struct options *options)
{
    static const char *const formats[] = {"ini", "html", NULL};
    const char *format = option_text(options, FLAG_FORMAT, "ini");
    if (words_find(formats, format) < 0) {
        struct problem problem;
        problem_set_not_listed(&problem, "format", format, formats);
        return complain(STATUS_BAD_INPUT, "--format: %s", problem.text);
    }
    if (words_match(format, "html")) {
        return show_worksheet(options);
    }
    return option_given(options, FLAG_ANSWERS)
               ? complain(STATUS_BAD_INPUT, "--answers is for a worksheet; add --format html")
               : show_file(options);
}
