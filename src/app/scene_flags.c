#include "app/scene_flags.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

#define LARGEST_FRAME 2000

/* What follows a ; is a comment, but on a command line it may be meant as a second change. */
static bool is_one_change(const struct setup *setup, const char *change, struct problem *problem)
{
    struct target target;
    const char *value = NULL;
    const char *comment = strchr(change, ';');
    bool is_two = comment != NULL && change_split(setup, change, &target, &value, problem) &&
                  !setting_owns_text(target.row) &&
                  change_split(setup, comment + 1, &target, &value, problem);
    return !is_two || FAIL(problem, "'%.60s' is two changes; give each a flag of its own", change);
}

static void set_by_flag(struct starting_point *source, enum flag flag, char *change,
                        struct report *report)
{
    struct problem problem;
    if (!is_one_change(starting_point_names(source), change, &problem) ||
        !starting_point_set(source, change, &problem)) {
        report_add_at(report, flag_rows[flag].name, 0, &problem);
    }
    free(change);
}

/* One change can push a later one on the timeline over a limit, so the whole timeline is tried. */
static void check_timeline(struct starting_point *source, const struct options *options,
                           enum flag flag, struct report *report)
{
    struct problem problem;
    while (option_given(options, flag) && !report_is_full(report) &&
           !starting_point_check(source, &problem)) {
        report_add(report, flag_rows[flag].name, 0, "%s", problem.text);
    }
}

static bool set_at(struct starting_point *source, const char *typed, struct problem *problem)
{
    size_t length = strcspn(typed, ":");
    if (typed[length] == '\0' || length > strcspn(typed, "=")) {
        return FAIL(problem, "'%.60s' has no tick; write TICK:KEY=VALUE, such as 100:cohesion=off",
                    typed);
    }
    char *when = string_copy_part(typed, length);
    int64_t tick = 0;
    bool good = number_read_whole(when, 0, TICK_LIMIT, &tick, problem);
    free(when);
    return good && is_one_change(starting_point_names(source), typed + length + 1, problem) &&
           starting_point_set_at(source, tick, typed + length + 1, problem);
}

enum status scene_from_flags(struct starting_point *source, struct file_source *files,
                             const struct options *options)
{
    struct report report = {0};
    if (!starting_point_open(
            source, files, options->operands.count > 0 ? options->operands.items[0] : DEFAULT_SCENE,
            &report)) {
        return complain_of(&report);
    }
    for (int i = 0; i < options->flags[FLAG_RULE].count; i++) {
        struct problem problem;
        if (!starting_point_write_rule(source, options->flags[FLAG_RULE].items[i], &problem)) {
            report_add_at(&report, "--rule", 0, &problem);
        }
    }
    if (report.count > 0) {
        return complain_of(&report);
    }
    for (int i = 0; i < options->flags[FLAG_SET].count; i++) {
        set_by_flag(source, FLAG_SET, string_copy(options->flags[FLAG_SET].items[i]), &report);
    }
    if (option_given(options, FLAG_SEED)) {
        set_by_flag(source, FLAG_SEED,
                    string_print("world.seed=%" PRId64, options->numbers[FLAG_SEED]), &report);
    }
    if (option_given(options, FLAG_TILES)) {
        set_by_flag(source, FLAG_TILES,
                    string_print("wall.tiles=%s", option_text(options, FLAG_TILES, "")), &report);
    }
    check_timeline(source, options, FLAG_SET, &report);
    for (int i = 0; i < options->flags[FLAG_AT].count; i++) {
        struct problem problem;
        if (!set_at(source, options->flags[FLAG_AT].items[i], &problem)) {
            report_add(&report, "--at", 0, "%s", problem.text);
        }
    }
    check_timeline(source, options, FLAG_AT, &report);
    return report.count == 0 ? STATUS_DONE : complain_of(&report);
}

struct run_options run_options_from_flags(const struct options *options, int usual_threads)
{
    int threads = (int)option_number(options, FLAG_THREADS, smaller_int(usual_threads, POOL_LIMIT));
    return (struct run_options){.pool = threads > 1 ? pool_make(threads) : NULL,
                                .plain = option_number(options, FLAG_SIMD, 0) == 1};
}

enum status size_from_flags(const struct options *options, int *width, int *height)
{
    const char *typed = option_text(options, FLAG_SIZE, "80x24");
    double sides[2];
    bool good = number_read_list(typed, 2, sides, &(struct problem){0});
    for (int i = 0; good && i < 2; i++) {
        good = sides[i] >= 1 && sides[i] <= LARGEST_FRAME && sides[i] == floor(sides[i]);
    }
    if (!good) {
        return complain(
            STATUS_BAD_INPUT,
            "--size: '%s' is not a size; write COLSxROWS, such as 80x24, each from 1 to %d", typed,
            LARGEST_FRAME);
    }
    *width = (int)sides[0];
    *height = (int)sides[1];
    return STATUS_DONE;
}
