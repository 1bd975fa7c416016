/* shoal dump: run with no terminal, and print. */
#include <inttypes.h>
#include <string.h>

#include "app/commands.h"
#include "app/dump_formats.h"
#include "app/output.h"
#include "app/plots.h"
#include "app/readings_flags.h"
#include "app/scene_flags.h"
#include "run/news.h"
#include "run/save.h"
#include "ui/update.h"

/* The first tick from now on that gets printed. */
static int64_t next_printed(const struct dump *dump)
{
    int64_t tick = dump->run->world->tick;
    if (dump->every == 0) {
        return dump->last_tick;
    }
    return tick == dump->first_tick ? tick : (tick + dump->every - 1) / dump->every * dump->every;
}

/* The name for one file of a series, from a pattern with one %d or %04d. NULL if it has none. */
static char *series_name(const char *pattern, int number)
{
    const char *percent = pattern != NULL ? strchr(pattern, '%') : NULL;
    size_t digits = percent != NULL ? strspn(percent + 1, "0123456789") : 0;
    if (percent == NULL || digits > 2 || percent[1 + digits] != 'd') {
        return NULL;
    }
    int width = (int)strtol(percent + 1, NULL, 10);
    return string_print("%.*s%0*d%s", (int)(percent - pattern), pattern, width, number,
                        percent + 2 + digits);
}

static void begin_file(struct dump *dump)
{
    if (dump->format->header != NULL) {
        fprintf(dump->stream, "%s\n", dump->format->header);
    }
    if (dump->format->begin != NULL) {
        dump->format->begin(dump);
    }
}

static enum status print_tick(struct dump *dump, const char *pattern)
{
    if (pattern == NULL) {
        dump->format->print(dump);
        dump->printed++;
        return STATUS_DONE;
    }
    char *path = series_name(pattern, dump->printed);
    struct output output;
    enum status status = output_open(&output, path);
    free(path);
    if (status == STATUS_DONE) {
        dump->stream = output.stream;
        status = output_close(&output, print_tick(dump, NULL));
        dump->stream = stdout;
    }
    return status;
}

static enum status run_ticks(struct dump *dump, const char *pattern)
{
    struct news news = {0};
    bool prints_metrics = string_equal(dump->format->name, "metrics");
    bool may_end_early = expression_whole(&dump->readings.until) != NULL;
    for (enum status status = STATUS_DONE;; run_step(dump->run)) {
        struct world *world = dump->run->world;
        int64_t next = next_printed(dump);
        readings_record(&dump->readings, world, prints_metrics ? next : INT64_MAX, dump->last_tick);
        dump_plots_record(&dump->plots, dump->run);
        if (readings_end_run(&dump->readings, world)) {
            dump->last_tick = world->tick;
            next = world->tick;
        }
        if (dump->ui != NULL) {
            sandbox_announce(dump->ui->sandbox, SANDBOX_TICKED);
        }
        if (dump->ui != NULL && (may_end_early || next - world->tick < ANIMATION_MEMORY)) {
            ui_observe(dump->ui);
        }
        if (news_gather(&news, world)) {
            complain(STATUS_DONE, "%s", news.text);
        }
        if (next == world->tick || dump->format->every_tick) {
            status = print_tick(dump, pattern);
        }
        if (status != STATUS_DONE || world->tick == dump->last_tick || ferror(dump->stream)) {
            return status;
        }
    }
}

static enum status conclude(struct dump *dump, const struct options *options)
{
    struct problem problem;
    if (option_given(options, FLAG_SAVE) &&
        !save_to_file(dump->run, option_text(options, FLAG_SAVE, ""), &problem)) {
        return complain(STATUS_SYSTEM, "%s", problem.text);
    }
    struct report report = {0};
    char *context = string_print("tick %" PRId64, dump->last_tick);
    bool holds = readings_judge(&dump->readings, dump->run->world, false, context, &report);
    free(context);
    complain_of(&report);
    return dump_plots_write(&dump->plots, dump->run, options, holds ? STATUS_DONE : STATUS_UNMET);
}

static enum status write_all(struct dump *dump, const struct options *options)
{
    const char *path = option_text(options, FLAG_OUTPUT, NULL);
    bool is_pov = string_equal(dump->format->name, "pov");
    char *first_name = is_pov ? series_name(path, 0) : NULL;
    const char *pattern = first_name != NULL ? path : NULL;
    free(first_name);
    if (is_pov && pattern == NULL && dump->every > 0) {
        return complain(STATUS_BAD_INPUT,
                        "a POV-Ray file holds one frame; name a series, as in -o 'f%%04d.pov'");
    }
    struct output output;
    enum status status = output_open(&output, pattern == NULL ? path : NULL);
    if (status != STATUS_DONE) {
        return status;
    }
    dump->stream = output.stream;
    begin_file(dump);
    status = output_close(&output, run_ticks(dump, pattern));
    return status == STATUS_DONE ? conclude(dump, options) : status;
}

/* The frames are those of the interactive screen, so a sandbox holds the run meanwhile. */
static enum status write_screens(struct dump *dump, const struct options *options)
{
    struct seat seat = {&(struct file_source){.closed = true}, .clock = &system_clock};
    struct sandbox *sandbox = sandbox_make(&seat);
    sandbox_open_run(sandbox, dump->run);
    dump->ui = ui_make(sandbox, NULL, NULL);
    dump->ui->has_color = string_equal(dump->format->name, "cast");
    /* If there is room for a graph, this starts it, so that its past need not be replayed. */
    ui_update(dump->ui, (struct pane){.width = dump->width, .height = dump->height});
    enum status status = write_all(dump, options);
    ui_free(dump->ui);
    dump->run = sandbox_take_run(sandbox);
    sandbox_free(sandbox);
    return status;
}

static enum status dump_run(struct dump *dump, const struct options *options)
{
    dump->first_tick = dump->run->world->tick;
    dump->last_tick = dump->first_tick + option_number(options, FLAG_TICKS, DEFAULT_TICKS);
    dump->every = option_number(options, FLAG_EVERY, 0);
    enum status status = readings_from_flags(&dump->readings, options, &dump->run->world->setup);
    if (status == STATUS_DONE && plots_are_wanted(options)) {
        status = plots_check(options, &dump->readings, 1);
        dump->plots = dump_plots_make(&dump->readings, &dump->run->world->setup);
    }
    if (status == STATUS_DONE) {
        status =
            dump->format->shows_screen ? write_screens(dump, options) : write_all(dump, options);
    }
    dump_plots_free(&dump->plots);
    snapshot_free(&dump->snapshot);
    readings_free(&dump->readings);
    return status;
}

static enum status choose_format(struct dump *dump, const struct options *options)
{
    struct problem problem;
    bool measures = option_given(options, FLAG_METRICS) || option_given(options, FLAG_AVERAGE);
    dump->format =
        format_find(option_text(options, FLAG_FORMAT, measures ? "metrics" : "frames"), &problem);
    if (dump->format == NULL) {
        return complain(STATUS_BAD_INPUT, "--format: %s", problem.text);
    }
    if (measures && !string_equal(dump->format->name, "metrics") && !plots_are_wanted(options)) {
        complain(STATUS_DONE, "--format %s prints no metrics; for those, use --format metrics",
                 dump->format->name);
    }
    return size_from_flags(options, &dump->width, &dump->height);
}

/* Refuses output that would overwrite an input or another output. The exception is --save, which
 * may replace the save being continued. */
static enum status check_files(const struct options *options, const struct starting_point *source)
{
    const char *save = option_text(options, FLAG_SAVE, NULL);
    if (output_check_apart(options, FLAG_SAVE, FLAG_OUTPUT) != STATUS_DONE ||
        output_check_apart(options, FLAG_SVG, FLAG_SAVE) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    bool carries_on =
        save != NULL && source->saved != NULL && file_same(save, options->operands.items[0]);
    enum status status = carries_on ? STATUS_DONE : output_check(options, FLAG_SAVE);
    return status == STATUS_DONE ? output_check(options, FLAG_OUTPUT) : status;
}

enum status command_dump(const struct options *options)
{
    struct dump dump = {0};
    struct starting_point source = {0};
    enum status status = choose_format(&dump, options);
    if (status == STATUS_DONE) {
        status = scene_from_flags(&source, &(struct file_source){0}, options);
    }
    if (status == STATUS_DONE) {
        status = check_files(options, &source);
    }
    if (status == STATUS_DONE) {
        struct run_options run_options = run_options_from_flags(options, pool_processors());
        dump.run = starting_point_begin(&source, run_options);
        status = dump_run(&dump, options);
        run_free(dump.run);
        pool_free(run_options.pool);
    }
    starting_point_free(&source);
    return status;
}
