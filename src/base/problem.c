#include "base/problem.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "base/vector.h"

/* With more problems than this, the file is probably of another kind, and more lines would not
 * help. */
#define REPORT_LIMIT 40

/* An excerpt fits in 80 columns, and shows at least a little after the mistake. */
#define EXCERPT_BYTES 74
#define EXCERPT_AFTER 10

void problem_set(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct text text = {0};
    text_print_list(&text, format, arguments);
    va_end(arguments);
    *problem = (struct problem){.kind = PROBLEM_OTHER};
    snprintf(problem->text, sizeof problem->text, "%s", text_string(&text));
    text_free(&text);
}

void problem_prefix(struct problem *problem, const char *context)
{
    char *text = string_print("%.100s: %s", context, problem->text);
    snprintf(problem->text, sizeof problem->text, "%s", text);
    free(text);
}

static const char *start_of_character(const char *byte)
{
    while ((*byte & 0xC0) == 0x80) {
        byte--;
    }
    return byte;
}

static int width_between(const char *first, const char *end)
{
    int width = 0;
    while (first < end) {
        width += unicode_width(unicode_next(&first));
    }
    return width;
}

void problem_show_place(struct problem *problem, const char *line)
{
    int length = (int)strlen(line);
    int start = smaller_int(problem->place.start, length);
    int skipped = start > EXCERPT_BYTES - EXCERPT_AFTER ? start - EXCERPT_BYTES / 2 : 0;
    const char *first = start_of_character(line + skipped);
    const char *end = start_of_character(line + smaller_int(skipped + EXCERPT_BYTES, length));
    const char *marked_end = line + smaller_int(start + problem->place.length, (int)(end - line));
    struct text excerpt = {0};
    char *part = string_copy_part(first, (size_t)(end - first));
    char *printable = unicode_printable(part);
    text_print(&excerpt, "    %s\n    %*s^", printable, width_between(first, line + start), "");
    free(printable);
    free(part);
    for (int i = 1; i < width_between(line + start, marked_end); i++) {
        text_add_letter(&excerpt, '^');
    }
    snprintf(problem->excerpt, sizeof problem->excerpt, "%s", text_string(&excerpt));
    text_free(&excerpt);
}

void problem_set_unknown(struct problem *problem, const char *kind, const struct guess *guess,
                         const char *advice)
{
    problem_set(problem, "there is no %s called '%.60s'", kind, guess->typed);
    if (guess->best[0] != '\0') {
        problem_set(problem, "%s; did you mean '%s'?", problem->text, guess->best);
    } else {
        problem_set(problem, "%s; %s", problem->text, advice);
    }
    problem->kind = PROBLEM_UNKNOWN_NAME;
    snprintf(problem->suggestion, sizeof problem->suggestion, "%s", guess->best);
}

void problem_set_unlisted(struct problem *problem, const char *kind, const struct guess *guess,
                          const char *list)
{
    char *advice = string_print("see shoal list %s", list);
    problem_set_unknown(problem, kind, guess, advice);
    problem->kind = guess->best[0] == '\0' ? PROBLEM_UNLISTED_NAME : PROBLEM_UNKNOWN_NAME;
    free(advice);
}

void problem_advise(struct problem *problem, const char *advice)
{
    const char *end = strrchr(problem->text, ';');
    size_t length = end != NULL ? (size_t)(end - problem->text) : strlen(problem->text);
    problem_set(problem, "%.*s; %s", (int)length, problem->text, advice);
}

void problem_set_not_listed(struct problem *problem, const char *kind, const char *typed,
                            const char *const *list)
{
    struct guess guess = {.typed = typed};
    guess_offer_all(&guess, list);
    char *names = words_list(list);
    char *advice = list[0] != NULL ? string_print("use %s", names) : string_copy("there is none");
    problem_set_unknown(problem, kind, &guess, advice);
    free(advice);
    free(names);
}

/* Keeps the report in line order. A file is read in several passes, but a person corrects it from
 * the top down. */
static void insert_in_order(struct report *report, const char *file, int line, const char *message,
                            const char *excerpt)
{
    const char *lines = text_string(&report->lines);
    const char *place = lines;
    char *start = string_print("%s:", file != NULL ? file : "");
    while (*place != '\0' && !(line > 0 && string_starts_with(place, start) &&
                               strtol(place + strlen(start), NULL, 10) > line)) {
        place += strcspn(place, "\n") + 1;
    }
    struct text joined = {0};
    text_add_bytes(&joined, lines, (size_t)(place - lines));
    unicode_add_printable(&joined, message);
    text_print(&joined, "%s%s\n%s", *excerpt != '\0' ? "\n" : "", excerpt, place);
    text_free(&report->lines);
    report->lines = joined;
    free(start);
}

bool report_is_full(const struct report *report)
{
    return report->count > REPORT_LIMIT;
}

static void add_message(struct report *report, const char *file, int line, const char *text,
                        const char *excerpt)
{
    report->count++;
    if (report_is_full(report)) {
        return;
    }
    struct text message = {0};
    if (file != NULL && line > 0) {
        text_print(&message, "%s:%d: ", file, line);
    } else if (file != NULL) {
        text_print(&message, "%s: ", file);
    }
    text_add(&message, text);
    insert_in_order(report, file, line, text_string(&message), excerpt);
    text_free(&message);
}

void report_add(struct report *report, const char *file, int line, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&text, format, arguments);
    va_end(arguments);
    add_message(report, file, line, text_string(&text), "");
    text_free(&text);
}

void report_add_at(struct report *report, const char *file, int line, const struct problem *problem)
{
    add_message(report, file, line, problem->text, problem->excerpt);
}

void report_add_problem(struct report *report, const struct problem *problem)
{
    report_add_at(report, NULL, 0, problem);
    report->whole = *problem;
}

void report_print(const struct report *report, FILE *stream)
{
    for (const char *line = text_string(&report->lines); *line != '\0';) {
        size_t length = strcspn(line, "\n");
        bool is_excerpt = string_starts_with(line, "    ");
        fprintf(stream, "%s%.*s\n", is_excerpt ? "" : "shoal: ", (int)length, line);
        line += length + 1;
    }
    if (report_is_full(report)) {
        fprintf(stream, "shoal: there is more; mend these %d first\n", REPORT_LIMIT);
    }
}

void report_first(const struct report *report, struct problem *problem)
{
    const char *lines = text_string(&report->lines);
    problem_set(problem, "%.*s", (int)strcspn(lines, "\n"), lines);
    if (report->count == 1 && report->whole.kind != PROBLEM_OTHER) {
        *problem = report->whole;
    }
}

void report_free(struct report *report)
{
    text_free(&report->lines);
    *report = (struct report){0};
}
