#include "app/sweep_partial.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "app/output.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "experiment/sweep_table.h"
#include "export/csv.h"
#include "lesson/fingerprint.h"
#include "run/save.h"

#define ADDED_COLUMNS 2
#define LEAVE_IT "give the same flags as before, or leave out --resume to start afresh"

static uint64_t mix_lines(uint64_t hash, const struct lines *lines)
{
    for (int i = 0; i < lines->count; i++) {
        hash = hash_mix(hash, hash_text(lines->items[i]));
    }
    return hash;
}

static uint64_t fingerprint_sweep(const struct sweep *sweep, const char *shard)
{
    const struct readings_request *request = &sweep->request;
    struct text text = {0};
    text_print(&text, "%d %d %d %" PRId64 " %s until %s", MODEL_VERSION, sweep->seeds,
               request->average, request->ticks, shard,
               request->until != NULL ? request->until : "");
    for (int i = 0; i < request->expectations.count; i++) {
        text_print(&text, " expect %s", request->expectations.items[i]);
    }
    if (sweep->source.saved != NULL) {
        save_write(sweep->source.saved, &text);
    }
    struct lines header = sweep_header(sweep);
    uint64_t hash = mix_lines(hash_text(text_string(&text)), &header);
    for (int i = 0; i < sweep->variation_count; i++) {
        hash = mix_lines(hash, &sweep->variations[i].values);
    }
    lines_free(&header);
    text_free(&text);
    return fingerprint_scene(hash, &sweep->source.scene);
}

/* The letter in front keeps a spreadsheet from taking the hash for a number. */
static struct lines checked_row(const struct partial *partial, const struct sweep *sweep, int run,
                                bool held)
{
    struct lines row = sweep_row(sweep, run);
    lines_add(&row, string_copy(held ? "yes" : "no"));
    lines_add(&row, string_print("x%016" PRIx64, mix_lines(partial->fingerprint, &row)));
    return row;
}

bool partial_add(struct partial *partial, const struct sweep *sweep, int run, bool held)
{
    if (partial->stream == NULL) {
        return true;
    }
    struct lines row = checked_row(partial, sweep, run, held);
    csv_row(partial->stream, &row);
    lines_free(&row);
    return fflush(partial->stream) == 0;
}

static double read_value(const struct sweep *sweep, int metric, const char *cell)
{
    const char *const *words = sweep->readings.metrics[metric].ref.metric->words;
    if (words != NULL) {
        return words_find(words, cell) >= 0 ? (double)words_find(words, cell) : NAN;
    }
    return *cell != '\0' ? strtod(cell, NULL) : NAN;
}

static void forget_result(struct sweep_result *result)
{
    free(result->values);
    *result = (struct sweep_result){0};
}

/* No cell of a sweep can hold a comma, since --vary splits its values at each one. */
static struct lines cells_of(char *line)
{
    struct lines cells = {0};
    while (line != NULL) {
        lines_add(&cells, string_copy(string_trim(strsep(&line, ","))));
    }
    return cells;
}

/* The row is made again from what was read, and has to come to the same check. */
static bool take_row(const struct partial *partial, struct sweep *sweep, const struct lines *cells)
{
    int first_value = 2 + sweep->variation_count;
    int end = first_value + sweep->readings.metric_count;
    int64_t number = 0;
    if (cells->count != end + (sweep->request.until != NULL) + ADDED_COLUMNS ||
        !number_read_whole(cells->items[0], 1, sweep->run_count, &number, &(struct problem){0})) {
        return false;
    }
    struct sweep_result *result = &sweep->results[number - 1];
    forget_result(result);
    result->values = NEW(double, sweep->readings.metric_count);
    for (int i = first_value; i < end; i++) {
        result->values[i - first_value] = read_value(sweep, i - first_value, cells->items[i]);
    }
    result->stopped = sweep->request.until != NULL && string_equal(cells->items[end], "yes");
    bool held = string_equal(cells->items[cells->count - 2], "yes");
    struct lines again = checked_row(partial, sweep, (int)number - 1, held);
    bool fits = string_equal(again.items[again.count - 1], cells->items[cells->count - 1]);
    lines_free(&again);
    if (!held) {
        forget_result(result);
    }
    return fits;
}

/* Returns the number of the first line that does not fit, or 0. A last line with no end was cut off
 * by the interruption, and is taken away. */
static int take_rows(const struct partial *partial, struct sweep *sweep)
{
    char *line = NULL;
    size_t room = 0;
    off_t whole = 0;
    int misfit = 0;
    rewind(partial->stream);
    for (int number = 1; misfit == 0; number++) {
        ssize_t length = getline(&line, &room, partial->stream);
        if (length <= 0 || line[length - 1] != '\n') {
            break;
        }
        whole += length;
        struct lines cells = cells_of(line);
        bool fits = number == 1 ? string_equal(cells.items[cells.count - 1], "check")
                                : take_row(partial, sweep, &cells);
        misfit = fits ? 0 : number;
        lines_free(&cells);
    }
    free(line);
    if (misfit == 0) {
        (void)!ftruncate(fileno(partial->stream), whole);
    }
    return misfit;
}

static enum status resume(struct partial *partial, struct sweep *sweep)
{
    int misfit = take_rows(partial, sweep);
    if (misfit > 0) {
        return complain(STATUS_BAD_INPUT,
                        "%s:%d: this row is from a different sweep, or was edited; " LEAVE_IT,
                        partial->path, misfit);
    }
    int done = 0;
    for (int run = 0; run < sweep->run_count; run++) {
        done += sweep->results[run].values != NULL;
    }
    return done > 0
               ? complain(STATUS_DONE, "going on after the %d finished run%s in %s", done,
                          done > 1 ? "s" : "", partial->path)
               : complain(STATUS_DONE, "%s has no finished run, so the sweep starts from the first",
                          partial->path);
}

static enum status open_and_lock(struct partial *partial)
{
    partial->stream = fopen(partial->path, "a+e");
    if (partial->stream == NULL) {
        return complain(STATUS_SYSTEM,
                        "%s: cannot write it: %s; choose another place, or make room",
                        partial->path, strerror(errno));
    }
    if (flock(fileno(partial->stream), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return complain(STATUS_SYSTEM, "%s: another sweep is writing it; wait, or give another -o",
                        partial->path);
    }
    return STATUS_DONE;
}

static bool is_empty(FILE *stream)
{
    return fseek(stream, 0, SEEK_END) == 0 && ftell(stream) == 0;
}

/* Forgetting --resume must not cost the hours that the file may hold. */
static enum status start_afresh(struct partial *partial)
{
    char *aside = NULL;
    for (int number = 1; aside == NULL || file_exists(aside); number++) {
        free(aside);
        aside = string_print("%s.%d", partial->path, number);
    }
    enum status status =
        rename(partial->path, aside) == 0
            ? complain(STATUS_DONE, "starting afresh, without --resume; the earlier %s is now %s",
                       partial->path, aside)
            : complain(STATUS_SYSTEM, "%s: cannot move it away: %s", partial->path,
                       strerror(errno));
    free(aside);
    fclose(partial->stream);
    partial->stream = NULL;
    return status == STATUS_DONE ? open_and_lock(partial) : status;
}

static void write_header(const struct partial *partial, const struct sweep *sweep)
{
    struct lines header = sweep_header(sweep);
    lines_add(&header, string_copy("held"));
    lines_add(&header, string_copy("check"));
    csv_row(partial->stream, &header);
    fflush(partial->stream);
    lines_free(&header);
}

enum status partial_open(struct partial *partial, struct sweep *sweep, const char *output,
                         const char *shard, bool resumes)
{
    partial->path = string_print("%s.partial", output);
    partial->fingerprint = fingerprint_sweep(sweep, shard);
    enum status status = open_and_lock(partial);
    if (status == STATUS_DONE && resumes) {
        status = resume(partial, sweep);
    } else if (status == STATUS_DONE && !is_empty(partial->stream)) {
        status = start_afresh(partial);
    }
    if (status != STATUS_DONE) {
        return status;
    }
    if (is_empty(partial->stream)) {
        write_header(partial, sweep);
    }
    char *shown = unicode_printable(partial->path);
    partial->parting_words =
        string_print("\nshoal: the finished runs are kept in %s; to go on, add --resume\n", shown);
    output_say_if_interrupted(partial->parting_words);
    free(shown);
    return STATUS_DONE;
}

void partial_close(struct partial *partial, bool is_output_whole)
{
    if (partial->parting_words != NULL) {
        output_say_if_interrupted(NULL);
        if (is_output_whole) {
            unlink(partial->path);
        } else {
            fputs(partial->parting_words + 1, stderr);
        }
    }
    if (partial->stream != NULL) {
        fclose(partial->stream);
    }
    free(partial->parting_words);
    free(partial->path);
}
