/* shoal tournament: entries from files, in one tank, on many seeds. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/commands.h"
#include "app/output.h"
#include "app/scene_flags.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "experiment/statistics.h"
#include "export/csv.h"
#include "play/heat.h"
#include "play/lineup.h"

#define DEFAULT_SEEDS 20
#define MOST_SCORES 10000000 /* entries times seeds */

struct result {
    char *path;
    struct arena_entry entry;
    char *refusal; /* NULL for an entry that runs */
    struct summary summary;
};

struct tournament {
    const struct scene *arena;
    struct result *results;
    int result_count;
    struct arena_entry *entries; /* those that run, borrowed from the results */
    int entry_count;
    int seeds;
    double *scores; /* each entry's seeds in a row */
    atomic_int next_seed;
};

static void add_file(struct tournament *tournament, const char *path)
{
    struct result result = {.path = string_copy(path)};
    struct problem problem;
    if (!entry_load(&result.entry, tournament->arena, path, &problem)) {
        result.refusal = string_copy(problem.text);
    }
    APPEND(tournament->results, tournament->result_count, result);
}

static void add_path(struct tournament *tournament, const char *path)
{
    struct stat facts = {0};
    if (stat(path, &facts) != 0 || !S_ISDIR(facts.st_mode)) {
        add_file(tournament, path);
        return;
    }
    struct lines files = file_list_folder(path, ENTRY_ENDING);
    for (int i = 0; i < files.count; i++) {
        add_file(tournament, files.items[i]);
    }
    lines_free(&files);
}

/* Both are refused, since neither the order of the files nor their names may decide. */
static void refuse_namesakes(struct tournament *tournament)
{
    const struct result *end = tournament->results + tournament->result_count;
    bool *has_namesake = NEW(bool, tournament->result_count);
    for (const struct result *result = tournament->results; result < end; result++) {
        for (const struct result *other = tournament->results;
             result->refusal == NULL && other < end; other++) {
            has_namesake[result - tournament->results] |=
                other != result && other->refusal == NULL &&
                unicode_same_name(result->entry.name, other->entry.name);
        }
    }
    for (int i = 0; i < tournament->result_count; i++) {
        if (has_namesake[i]) {
            tournament->results[i].refusal =
                string_copy("another entry has the same name; rename one");
        }
    }
    free(has_namesake);
}

static void run_heats(void *context, int part, int parts)
{
    (void)part;
    (void)parts;
    struct tournament *tournament = context;
    for (int seed = atomic_fetch_add(&tournament->next_seed, 1); seed < tournament->seeds;
         seed = atomic_fetch_add(&tournament->next_seed, 1)) {
        struct heat heat =
            heat_begin(tournament->arena, tournament->entries, tournament->entry_count,
                       tournament->arena->setup.world.seed + seed, (struct run_options){0});
        while (heat_advance(&heat)) {
            /* Each call is one tick. */
        }
        for (int i = 0; i < tournament->entry_count; i++) {
            tournament->scores[(size_t)i * (size_t)tournament->seeds + (size_t)seed] =
                heat_score(&heat, i);
        }
        heat_free(&heat);
    }
}

static void run_entries(struct tournament *tournament, const struct options *options)
{
    tournament->scores = NEW(double, (size_t)tournament->entry_count *(size_t)tournament->seeds);
    struct pool *pool = pool_make(option_jobs(options));
    if (tournament->entry_count > 0) {
        pool_run(pool, run_heats, tournament);
    }
    pool_free(pool);
    const double *scores = tournament->scores;
    for (int i = 0; i < tournament->result_count; i++) {
        if (tournament->results[i].refusal == NULL) {
            tournament->results[i].summary = summary_of(scores, tournament->seeds);
            scores += tournament->seeds;
        }
    }
}

/* Below 0 if `a` ranks higher. A missing score, as of a species that died out, counts as the worst,
 * so an entry with more scores comes first. */
static int compare_ranks(const struct result *a, const struct result *b)
{
    if ((a->refusal == NULL) != (b->refusal == NULL)) {
        return a->refusal == NULL ? -1 : 1;
    }
    if (a->summary.count != b->summary.count) {
        return b->summary.count - a->summary.count;
    }
    return (a->summary.mean < b->summary.mean) - (a->summary.mean > b->summary.mean);
}

static int compare_rows(const void *first, const void *second)
{
    const struct result *a = first;
    const struct result *b = second;
    int order = compare_ranks(a, b);
    order = order != 0 ? order : strcmp(a->entry.name, b->entry.name);
    return order != 0 ? order : strcmp(a->path, b->path);
}

static void print_row(FILE *stream, const struct result *result, int rank)
{
    bool runs = result->refusal == NULL;
    char *mean = table_number(runs ? result->summary.mean : NAN);
    char *deviation = table_number(runs ? result->summary.deviation : NAN);
    char *status = runs ? string_copy("ok") : string_print("refused: %s", result->refusal);
    if (runs) {
        fprintf(stream, "%d", rank);
    }
    fputc(',', stream);
    csv_text(stream, result->entry.name);
    fprintf(stream, ",%s,%s,%d,", mean, deviation, result->summary.count);
    csv_text(stream, status);
    fputc('\n', stream);
    free(status);
    free(deviation);
    free(mean);
}

static enum status print_table(struct tournament *tournament, const struct options *options)
{
    struct output output;
    enum status status = output_open(&output, option_text(options, FLAG_OUTPUT, NULL));
    if (status != STATUS_DONE) {
        return status;
    }
    const struct result *results = tournament->results;
    qsort(tournament->results, (size_t)tournament->result_count, sizeof *results, compare_rows);
    fputs("rank,entry,mean,sd,n,status\n", output.stream);
    for (int i = 0, rank = 1; i < tournament->result_count; i++) {
        rank = i > 0 && compare_ranks(&results[i - 1], &results[i]) != 0 ? i + 1 : rank;
        print_row(output.stream, &results[i], rank);
    }
    return output_close(&output, tournament->entry_count < tournament->result_count
                                     ? STATUS_BAD_INPUT
                                     : STATUS_DONE);
}

static enum status gather(struct tournament *tournament, const struct options *options)
{
    for (int i = 1; i < options->operands.count; i++) {
        add_path(tournament, options->operands.items[i]);
    }
    refuse_namesakes(tournament);
    for (const struct result *result = tournament->results;
         result < tournament->results + tournament->result_count; result++) {
        if (file_same(option_text(options, FLAG_OUTPUT, "-"), result->path)) {
            return complain(STATUS_BAD_INPUT, "-o: %s is an entry; choose another name",
                            result->path);
        }
        if (result->refusal != NULL) {
            complain(STATUS_BAD_INPUT, "%s: %s", result->path, result->refusal);
        } else {
            APPEND(tournament->entries, tournament->entry_count, result->entry);
        }
    }
    if (tournament->result_count == 0) {
        return complain(STATUS_BAD_INPUT,
                        "there are no entries there; their names end with " ENTRY_ENDING);
    }
    if (tournament->entry_count > lineup_room(tournament->arena)) {
        return complain(STATUS_BAD_INPUT,
                        "there are %d entries, and this arena has room for %d; run them in groups",
                        tournament->entry_count, lineup_room(tournament->arena));
    }
    return (double)tournament->entry_count * tournament->seeds <= MOST_SCORES
               ? STATUS_DONE
               : complain(STATUS_BAD_INPUT, "--seeds: that is over %d scores; use fewer",
                          MOST_SCORES);
}

static enum status hold(const struct scene *arena, const struct options *options)
{
    struct tournament tournament = {arena, NEW(struct result, 0),
                                    .seeds =
                                        (int)option_number(options, FLAG_SEEDS, DEFAULT_SEEDS)};
    enum status status = gather(&tournament, options);
    if (status == STATUS_DONE) {
        run_entries(&tournament, options);
        status = print_table(&tournament, options);
    }
    for (struct result *result = tournament.results;
         result < tournament.results + tournament.result_count; result++) {
        entry_free(&result->entry);
        free(result->refusal);
        free(result->path);
    }
    free(tournament.results);
    free(tournament.entries);
    free(tournament.scores);
    return status;
}

enum status command_tournament(const struct options *options)
{
    struct starting_point source;
    enum status status = scene_from_flags(&source, &(struct file_source){0}, options);
    if (status == STATUS_DONE &&
        (source.saved != NULL || source.scene.challenge.entrant[0] == '\0')) {
        status = complain(STATUS_BAD_INPUT,
                          "%s is not a preset with an `entrant` in its [arena]; for one to start "
                          "from, run shoal show arena",
                          options->operands.items[0]);
    }
    status = status == STATUS_DONE ? output_check(options, FLAG_OUTPUT) : status;
    status = status == STATUS_DONE ? hold(&source.scene, options) : status;
    starting_point_free(&source);
    return status;
}
