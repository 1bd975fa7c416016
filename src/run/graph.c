#include "run/graph.h"

#include <string.h>

#include "base/memory.h"
#include "run/rewind.h"

static bool add_curve(struct graph *graph, const struct setup *setup, const char *name,
                      struct problem *problem)
{
    if (graph->curve_count == CURVE_LIMIT) {
        return FAIL(problem, "that is too many curves; keep to %d", CURVE_LIMIT);
    }
    bool found = metric_ref_find(setup, name, &graph->curves[graph->curve_count], problem);
    graph->curve_count += found;
    return found;
}

static void add_populations(struct graph *graph, const struct setup *setup)
{
    for (int species = 0; species < setup->species_count; species++) {
        char *name = string_print("%s.population", setup->species[species].look.name);
        graph->species_left_out += !add_curve(graph, setup, name, &(struct problem){0});
        free(name);
    }
}

static bool check_curves(const struct graph *graph, int before_against, struct problem *problem)
{
    if (graph->kind == GRAPH_HISTOGRAM &&
        (graph->curve_count != 1 || graph->curves[0].metric->quantity != QUANTITY_TRAIT)) {
        return FAIL(problem, "a histogram needs one trait; write it as histogram trait.max_speed");
    }
    if (graph->kind == GRAPH_AGAINST && (before_against != 1 || graph->curve_count != 2)) {
        return FAIL(problem,
                    "against needs one metric on each side; write it as speed against spacing");
    }
    return graph->curve_count > 0 || FAIL(problem, "name a metric, such as speed");
}

static bool read_subject(struct graph *graph, const struct setup *setup, char *subject,
                         struct problem *problem)
{
    char *rest = NULL;
    int before_against = 0;
    for (char *word = strtok_r(subject, " ,", &rest); word != NULL;
         word = strtok_r(NULL, " ,", &rest)) {
        if (words_match(word, "populations")) {
            add_populations(graph, setup);
        } else if (words_match(word, "histogram")) {
            graph->kind = GRAPH_HISTOGRAM;
        } else if (words_match(word, "against")) {
            graph->kind = GRAPH_AGAINST;
            before_against = graph->curve_count;
        } else if (!add_curve(graph, setup, word, problem)) {
            return false;
        }
    }
    return check_curves(graph, before_against, problem);
}

struct graph *graph_make(const struct setup *setup, const char *subject, struct problem *problem)
{
    struct graph *graph = NEW(struct graph, 1);
    graph->subject = string_copy(subject);
    graph->stride = 1;
    char *words = string_copy(subject);
    bool good = read_subject(graph, setup, words, problem);
    free(words);
    if (!good) {
        graph_free(graph);
    }
    return good ? graph : NULL;
}

static void end_review(struct graph *graph)
{
    if (graph->review.world != NULL) {
        world_free(graph->review.world);
    }
    graph->review.world = NULL;
}

void graph_free(struct graph *graph)
{
    if (graph != NULL) {
        end_review(graph);
        free(graph->subject);
    }
    free(graph);
}

bool graph_can_be_made(const struct setup *setup, const char *subject, struct problem *problem)
{
    struct graph *graph = graph_make(setup, subject, problem);
    bool is_made = graph != NULL;
    graph_free(graph);
    return is_made;
}

static struct graph_sample measure(const struct graph *graph, struct world *world)
{
    struct graph_sample sample = {0};
    for (int i = 0; i < graph->curve_count; i++) {
        sample.values[i] = (float)metric_ref_read(&graph->curves[i], world);
    }
    return sample;
}

static void count_traits(struct histogram *histogram, const struct metric_ref *trait,
                         const struct herd *herd)
{
    *histogram = (struct histogram){0};
    for (int slot = 0; slot < herd->count; slot++) {
        float bin =
            herd_number(herd, trait_column(trait->detail), slot) / (float)HISTOGRAM_BIN_WIDTH;
        histogram->counts[(int)clamp(bin, 0, HISTOGRAM_BINS - 1)] +=
            trait->species == ALL_SPECIES || herd_species(herd, slot) == trait->species;
    }
}

static void sample_if_due(struct graph *graph, struct world *world)
{
    if (world->tick != graph_tick_of(graph, graph->sample_count)) {
        return;
    }
    if (graph->sample_count == 0 && graph->kind == GRAPH_HISTOGRAM) {
        count_traits(&graph->at_start, &graph->curves[0], &world->herd);
    }
    graph->samples[graph->sample_count++] = measure(graph, world);
    if (graph->sample_count == GRAPH_SAMPLES) {
        for (int from = 0; from < GRAPH_SAMPLES; from += 2) {
            graph->samples[from / 2] = graph->samples[from];
        }
        graph->sample_count /= 2;
        graph->stride *= 2;
        graph->edition++;
    }
}

/* At its first tick a run may just have been restarted, and so be another run. */
static void drop_future(struct graph *graph, const struct run *run)
{
    int64_t tick = run->world->tick;
    bool starts_afresh = tick == run->first_tick || graph->first_tick != run->first_tick;
    if (starts_afresh || tick < graph->tick) {
        int64_t kept = starts_afresh ? 0 : (tick - graph->first_tick) / graph->stride + 1;
        graph->sample_count = kept < graph->sample_count ? (int)kept : graph->sample_count;
        /* After a deep rewind, the few samples that are left are better measured again. */
        if (graph->stride > 1 && graph->sample_count < GRAPH_SAMPLES / 8) {
            graph->sample_count = 0;
            graph->stride = 1;
        }
        graph->first_tick = run->first_tick;
        graph->edition++;
        end_review(graph);
    }
    graph->tick = tick;
}

void graph_record(struct graph *graph, const struct run *run)
{
    drop_future(graph, run);
    if (graph->review.world == NULL) {
        sample_if_due(graph, run->world);
    }
}

/* Both lists are in the order of their ticks, so they are merged from their ends. */
static void list_marks(struct graph *graph, const struct run *run)
{
    int logged = run->log.count;
    int timed = run->timeline_done;
    graph->mark_count = 0;
    while (logged + timed > 0 && graph->mark_count < GRAPH_MARKS) {
        int64_t in_log = logged > 0 ? run->log.entries[logged - 1].tick : -1;
        int64_t in_timeline = timed > 0 ? run->scene.timeline[timed - 1].tick : -1;
        int64_t tick = in_log > in_timeline ? in_log : in_timeline;
        logged -= in_log == tick;
        timed -= in_timeline == tick;
        bool is_apart =
            graph->mark_count == 0 || graph->marks[graph->mark_count - 1] - tick > graph->stride;
        if (is_apart && tick > graph->first_tick) {
            graph->marks[graph->mark_count++] = tick;
        }
    }
}

void graph_measure_now(struct graph *graph, const struct run *run)
{
    graph->now = measure(graph, run->world);
    if (graph->kind == GRAPH_HISTOGRAM) {
        count_traits(&graph->at_present, &graph->curves[0], &run->world->herd);
    }
    list_marks(graph, run);
}

bool graph_lacks_past(const struct graph *graph, int64_t tick)
{
    return graph_tick_of(graph, graph->sample_count) <= tick;
}

void graph_fill_past(struct graph *graph, const struct run *run)
{
    int64_t now = run->world->tick;
    if (graph->review.world == NULL && graph_lacks_past(graph, now)) {
        graph->review = run_review_from(run, graph_tick_of(graph, graph->sample_count));
    }
    if (graph_lacks_past(graph, now)) {
        sample_if_due(graph, graph->review.world);
        run_review_step(run, &graph->review);
    }
    if (!graph_lacks_past(graph, now)) {
        end_review(graph);
    }
}
