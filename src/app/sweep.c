/* shoal sweep: many runs, one CSV row each, in the same order however many go at a time. */
#include "app/sweep.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <unistd.h>

#include "app/commands.h"
#include "app/output.h"
#include "app/scene_flags.h"
#include "base/memory.h"
#include "export/csv.h"

#define BAR_WIDTH 30

/* What the jobs share. The lock guards all that changes. */
struct progress {
    struct sweep *sweep;
    FILE *stream;
    pthread_mutex_t lock;
    int next_to_run;
    int next_to_print;
    int done;
    struct report *failures; /* for each run */
    bool all_hold;
    int write_error; /* each thread has an errno of its own */
};

static double *measure_run(const struct sweep *sweep, int number, struct run_options run_options,
                           struct report *failures)
{
    struct source source;
    sweep_prepare(sweep, number, &source, &(struct problem){0});
    struct run *run = source_start(&source, run_options);
    struct readings readings;
    readings_begin(&readings, sweep->options, &run->world->setup);
    int64_t last = run->world->tick + option_number(sweep->options, FLAG_TICKS, DEFAULT_TICKS);
    readings_record(&readings, run->world, last, last);
    while (run->world->tick < last) {
        run_step(run);
        readings_record(&readings, run->world, last, last);
    }
    double *values = NEW(double, readings.metric_count);
    for (int i = 0; i < readings.metric_count; i++) {
        values[i] = readings_value(&readings, i);
    }
    char *context = string_print("run %d", number + 1);
    readings_judge(&readings, run->world, true, context, failures);
    free(context);
    readings_free(&readings);
    run_free(run);
    source_free(&source);
    return values;
}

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
    int total = (sweep->run_count - sweep->shard + sweep->shards - 1) / sweep->shards;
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
         *run < sweep->run_count && sweep->results[*run] != NULL; *run += sweep->shards) {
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
    struct run_options run_options = run_options_from_flags(sweep->options, 1);
    pthread_mutex_lock(&progress->lock);
    while (progress->next_to_run < sweep->run_count && !ferror(progress->stream)) {
        int run = progress->next_to_run;
        progress->next_to_run += sweep->shards;
        pthread_mutex_unlock(&progress->lock);
        double *values = measure_run(sweep, run, run_options, &progress->failures[run]);
        pthread_mutex_lock(&progress->lock);
        sweep->results[run] = values;
        progress->done++;
        print_finished(progress);
    }
    pthread_mutex_unlock(&progress->lock);
    pool_free(run_options.pool);
}

static enum status run_all(struct sweep *sweep)
{
    struct output output;
    enum status status = output_open(&output, option_text(sweep->options, FLAG_OUTPUT, NULL));
    if (status != STATUS_DONE) {
        return status;
    }
    sweep->results = NEW(double *, sweep->run_count);
    struct progress progress = {.sweep = sweep,
                                .stream = output.stream,
                                .lock = PTHREAD_MUTEX_INITIALIZER,
                                .next_to_run = sweep->shard,
                                .next_to_print = sweep->shard,
                                .failures = NEW(struct report, sweep->run_count),
                                .all_hold = true};
    print_header(sweep, output.stream);
    show_bar(&progress, true);
    struct pool *pool = pool_make(
        (int)option_number(sweep->options, FLAG_JOBS, smaller_int(pool_processors(), POOL_LIMIT)));
    pool_run(pool, work, &progress);
    pool_free(pool);
    for (int run = progress.next_to_print; run < progress.next_to_run; run += sweep->shards) {
        report_free(&progress.failures[run]);
    }
    free(progress.failures);
    show_bar(&progress, false);
    errno = progress.write_error;
    return output_close(&output, progress.all_hold ? STATUS_DONE : STATUS_UNMET);
}

static void sweep_free(struct sweep *sweep)
{
    for (int i = 0; i < sweep->variation_count; i++) {
        for (int k = 0; k < sweep->variations[i].count; k++) {
            free(sweep->variations[i].values[k]);
        }
        free(sweep->variations[i].values);
        free(sweep->variations[i].key);
    }
    for (int run = 0; sweep->results != NULL && run < sweep->run_count; run++) {
        free(sweep->results[run]);
    }
    free(sweep->results);
    free(sweep->variations);
    readings_free(&sweep->readings);
    source_free(&sweep->source);
}

enum status command_sweep(const struct options *options)
{
    struct sweep sweep = {.options = options};
    int width = 0;
    int height = 0;
    enum status status = scene_from_flags(&sweep.source, &(struct file_source){0}, options);
    status = status != STATUS_DONE ? status : size_from_flags(options, &width, &height);
    status = status != STATUS_DONE
                 ? status
                 : readings_begin(&sweep.readings, options, &sweep.source.scene.setup);
    status = status != STATUS_DONE ? status : sweep_plan(&sweep);
    if (status == STATUS_DONE && option_given(options, FLAG_PLOT) && sweep.variation_count == 0) {
        status = complain(STATUS_BAD_INPUT, "--plot has nothing to plot against; add a --vary");
    }
    status = status != STATUS_DONE ? status : output_check(options, FLAG_OUTPUT);
    status = status != STATUS_DONE ? status : run_all(&sweep);
    if (status <= STATUS_UNMET && option_given(options, FLAG_PLOT)) {
        sweep_plot(&sweep, width, height, stderr);
    }
    sweep_free(&sweep);
    return status;
}
