#include "app/sweep_runner.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

#include "app/output.h"
#include "app/scene_flags.h"
#include "base/memory.h"
#include "experiment/sweep_table.h"
#include "experiment/trial.h"
#include "export/csv.h"

#define BAR_WIDTH 30

/* What the jobs share. The lock guards all that changes. */
struct progress {
    struct sweep *sweep;
    const struct options *options;
    struct shard shard;
    struct partial *partial;
    FILE *stream;
    pthread_mutex_t lock;
    int next_to_run;
    int next_to_print;
    int done;
    struct report *failures; /* for each run */
    bool all_hold;
    int write_error; /* each thread has an errno of its own */
};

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

static void print_row(struct progress *progress, int run)
{
    struct lines row = sweep_row(progress->sweep, run);
    csv_row(progress->stream, &row);
    lines_free(&row);
    if (fflush(progress->stream) != 0) {
        progress->write_error = errno;
    }
}

static void print_finished(struct progress *progress)
{
    struct sweep *sweep = progress->sweep;
    show_bar(progress, false);
    for (int *run = &progress->next_to_print;
         *run < sweep->run_count && sweep->results[*run].values != NULL;
         *run += progress->shard.step) {
        if (progress->stream != NULL) {
            print_row(progress, *run);
        }
        progress->all_hold &= progress->failures[*run].count == 0;
        complain_of(&progress->failures[*run]);
    }
    show_bar(progress, true);
}

/* The lock is held before and after, but not meanwhile. */
static void do_run(struct progress *progress, int run, struct run_options run_options)
{
    pthread_mutex_unlock(&progress->lock);
    struct sweep_result result =
        trial_run(progress->sweep, run, run_options, &progress->failures[run]);
    pthread_mutex_lock(&progress->lock);
    progress->sweep->results[run] = result;
    if (!partial_add(progress->partial, progress->sweep, run, progress->failures[run].count == 0)) {
        progress->write_error = errno;
    }
}

static void work(void *context, int part, int parts)
{
    (void)part;
    (void)parts;
    struct progress *progress = context;
    struct run_options run_options = run_options_from_flags(progress->options, 1);
    pthread_mutex_lock(&progress->lock);
    while (progress->next_to_run < progress->sweep->run_count && progress->write_error == 0) {
        int run = progress->next_to_run;
        progress->next_to_run += progress->shard.step;
        if (progress->sweep->results[run].values == NULL) {
            do_run(progress, run, run_options);
        }
        progress->done++;
        print_finished(progress);
    }
    pthread_mutex_unlock(&progress->lock);
    pool_free(run_options.pool);
}

enum status sweep_run_all(struct sweep *sweep, struct shard shard, const struct options *options,
                          struct partial *partial, FILE *stream)
{
    struct progress progress = {.sweep = sweep,
                                .options = options,
                                .shard = shard,
                                .partial = partial,
                                .stream = stream,
                                .lock = PTHREAD_MUTEX_INITIALIZER,
                                .next_to_run = shard.first,
                                .next_to_print = shard.first,
                                .failures = NEW(struct report, sweep->run_count),
                                .all_hold = true};
    show_bar(&progress, true);
    struct pool *pool = pool_make(option_jobs(options));
    pool_run(pool, work, &progress);
    pool_free(pool);
    for (int run = progress.next_to_print; run < progress.next_to_run; run += shard.step) {
        report_free(&progress.failures[run]);
    }
    free(progress.failures);
    show_bar(&progress, false);
    if (progress.write_error != 0) {
        return output_complain(progress.write_error);
    }
    return progress.all_hold ? STATUS_DONE : STATUS_UNMET;
}
