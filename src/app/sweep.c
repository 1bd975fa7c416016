/* shoal sweep: many runs, one CSV row each, in the same order however many go at a time. */
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#include "app/commands.h"
#include "app/output.h"
#include "app/readings_io.h"
#include "app/scene_flags.h"
#include "app/sweep_plot.h"
#include "base/memory.h"
#include "base/number.h"
#include "experiment/sweep.h"
#include "export/csv.h"

#define BAR_WIDTH 30

/* With --shard, this process does run `first` and every `step`th run after it. */
struct shard {
    int first;
    int step;
};

/* What the jobs share. The lock guards all that changes. */
struct progress {
    struct sweep *sweep;
    const struct options *options;
    struct shard shard;
    FILE *stream;
    pthread_mutex_t lock;
    int next_to_run;
    int next_to_print;
    int done;
    struct report *failures; /* for each run */
    bool all_hold;
    int write_error; /* each thread has an errno of its own */
};

static void print_header(const struct sweep *sweep, FILE *stream)
{
    fputs("run,seed", stream);
    for (int i = 0; i < sweep->variation_count; i++) {
        fputc(',', stream);
        csv_text(stream, sweep->variations[i].key);
    }
    readings_write_names(&sweep->readings, &sweep->source.scene.setup, stream);
    fputc('\n', stream);
}

static void print_row(const struct sweep *sweep, int run, FILE *stream)
{
    fprintf(stream, "%d,%" PRId64, run + 1, sweep_seed(sweep, run));
    for (int i = 0; i < sweep->variation_count; i++) {
        fputc(',', stream);
        csv_text(stream, sweep_value(sweep, run, i));
    }
    for (int i = 0; i < sweep->readings.metric_count; i++) {
        readings_write_value(&sweep->readings, i, sweep->results[run][i], stream);
    }
    fputc('\n', stream);
    fflush(stream);
}

static void show_bar(const struct progress *progress, bool shown)
{
    const struct sweep *sweep = progress->sweep;
    int total = (sweep->run_count - progress->shard.first + progress->shard.step - 1) /
                progress->shard.step;
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    fputs("\r\033[K", stderr);
    if (shown && progress->done < total) {
        int filled = progress->done * BAR_WIDTH / total;
        fprintf(stderr, "[%.*s%*s] %d of %d runs", filled, "##############################",
                BAR_WIDTH - filled, "", progress->done, total);
    }
}

static void print_finished(struct progress *progress)
{
    struct sweep *sweep = progress->sweep;
    show_bar(progress, false);
    for (int *run = &progress->next_to_print;
         *run < sweep->run_count && sweep->results[*run] != NULL; *run += progress->shard.step) {
        print_row(sweep, *run, progress->stream);
        progress->write_error = ferror(progress->stream) ? errno : 0;
        progress->all_hold &= progress->failures[*run].count == 0;
        complain_of(&progress->failures[*run]);
    }
    show_bar(progress, true);
}

static void work(void *context, int part, int parts)
{
    (void)part;
    (void)parts;
    struct progress *progress = context;
    struct sweep *sweep = progress->sweep;
    struct run_options run_options = run_options_from_flags(progress->options, 1);
    pthread_mutex_lock(&progress->lock);
    while (progress->next_to_run < sweep->run_count && !ferror(progress->stream)) {
        int run = progress->next_to_run;
        progress->next_to_run += progress->shard.step;
        pthread_mutex_unlock(&progress->lock);
        double *values = sweep_measure(sweep, run, run_options, &progress->failures[run]);
        pthread_mutex_lock(&progress->lock);
        sweep->results[run] = values;
        progress->done++;
        print_finished(progress);
    }
    pthread_mutex_unlock(&progress->lock);
    pool_free(run_options.pool);
}

static enum status run_all(struct sweep *sweep, struct shard shard, const struct options *options)
{
    struct output output;
    enum status status = output_open(&output, option_text(options, FLAG_OUTPUT, NULL));
    if (status != STATUS_DONE) {
        return status;
    }
    struct progress progress = {.sweep = sweep,
                                .options = options,
                                .shard = shard,
                                .stream = output.stream,
                                .lock = PTHREAD_MUTEX_INITIALIZER,
                                .next_to_run = shard.first,
                                .next_to_print = shard.first,
                                .failures = NEW(struct report, sweep->run_count),
                                .all_hold = true};
    print_header(sweep, output.stream);
    show_bar(&progress, true);
    struct pool *pool = pool_make(
        (int)option_number(options, FLAG_JOBS, smaller_int(pool_processors(), POOL_LIMIT)));
    pool_run(pool, work, &progress);
    pool_free(pool);
    for (int run = progress.next_to_print; run < progress.next_to_run; run += shard.step) {
        report_free(&progress.failures[run]);
    }
    free(progress.failures);
    show_bar(&progress, false);
    errno = progress.write_error;
    return output_close(&output, progress.all_hold ? STATUS_DONE : STATUS_UNMET);
}

static enum status shard_from_flags(struct shard *shard, const struct options *options)
{
    const char *typed = option_text(options, FLAG_SHARD, "1/1");
    char *copy = string_copy(typed);
    char *rest = copy;
    const char *first = strsep(&rest, "/");
    int64_t part = 0;
    int64_t parts = 0;
    struct problem problem;
    bool good = rest != NULL && number_read_whole(rest, 1, SWEEP_RUN_LIMIT, &parts, &problem) &&
                number_read_whole(first, 1, parts, &part, &problem);
    free(copy);
    if (!good) {
        return complain(STATUS_BAD_INPUT,
                        "--shard: '%s' is not a part; write I/N with I from 1 to N, such as 2/8",
                        typed);
    }
    *shard = (struct shard){(int)part - 1, (int)parts};
    return STATUS_DONE;
}

static enum status plan_from_flags(struct sweep *sweep, const struct options *options)
{
    struct typed_list variations = {options->flags[FLAG_VARY].items,
                                    options->flags[FLAG_VARY].count};
    struct problem problem;
    if (!sweep_plan(sweep, variations, (int)option_number(options, FLAG_SEEDS, 1), &problem)) {
        const char *flag = sweep->variation_count > 0 || sweep->seeds == 1 ? "--vary" : "--seeds";
        return complain(STATUS_BAD_INPUT, "%s: %s", flag, problem.text);
    }
    if (option_given(options, FLAG_PLOT) && sweep->variation_count == 0) {
        return complain(STATUS_BAD_INPUT, "--plot has nothing to plot against; add a --vary");
    }
    return STATUS_DONE;
}

enum status command_sweep(const struct options *options)
{
    struct sweep sweep = {.request = readings_request_from_flags(options)};
    struct shard shard = {0, 1};
    int width = 0;
    int height = 0;
    enum status status = scene_from_flags(&sweep.source, &(struct file_source){0}, options);
    status = status != STATUS_DONE ? status : size_from_flags(options, &width, &height);
    status = status != STATUS_DONE ? status
                                   : readings_from_flags(&sweep.readings, options,
                                                         starting_point_names(&sweep.source));
    status = status != STATUS_DONE ? status : shard_from_flags(&shard, options);
    status = status != STATUS_DONE ? status : plan_from_flags(&sweep, options);
    status = status != STATUS_DONE ? status : output_check(options, FLAG_OUTPUT);
    status = status != STATUS_DONE ? status : run_all(&sweep, shard, options);
    if (status <= STATUS_UNMET && option_given(options, FLAG_PLOT)) {
        sweep_plot(&sweep, width, height, stderr);
    }
    sweep_free(&sweep);
    return status;
}
