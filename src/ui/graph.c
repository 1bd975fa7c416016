#include "ui/graph.h"

#include <string.h>

#include "base/memory.h"
#include "run/rewind.h"

#define SPAN_SECONDS 60
#define SHORTEST_SPAN 200 /* ticks */
#define LONGEST_SPAN 12000

/* The most animals times ticks to replay for a graph's past, so that there is no visible delay. */
#define REVIEW_WORK 200000

void graph_free(struct graph *graph)
{
    for (int i = 0; i < SIDES * CURVE_LIMIT; i++) {
        series_free(&graph->curves[i / CURVE_LIMIT][i % CURVE_LIMIT]);
    }
    free(graph->subject);
    *graph = (struct graph){0};
}

void graph_forget(struct graph *graph)
{
    for (int i = 0; i < SIDES * CURVE_LIMIT; i++) {
        graph->curves[i / CURVE_LIMIT][i % CURVE_LIMIT].count = 0;
    }
}

static bool add_curve(struct graph *graph, const struct setup *setup, const char *name,
                      struct problem *problem)
{
    struct metric_ref ref;
    if (!metric_ref_find(setup, name, &ref, problem)) {
        return false;
    }
    if (graph->curve_count == CURVE_LIMIT) {
        return FAIL(problem, "that is too many curves; keep to %d", CURVE_LIMIT);
    }
    int span =
        clamp_int((int)(setup->wall.ticks_per_second * SPAN_SECONDS), SHORTEST_SPAN, LONGEST_SPAN);
    for (int side = 0; side < SIDES; side++) {
        graph->curves[side][graph->curve_count] = series_make(ref, span);
    }
    graph->curve_count++;
    return true;
}

static void add_populations(struct graph *graph, const struct setup *setup)
{
    for (int species = 0; species < smaller_int(setup->species_count, CURVE_LIMIT); species++) {
        char *name = string_print("%s.population", setup->species[species].look.name);
        add_curve(graph, setup, name, &(struct problem){0});
        free(name);
    }
}

static bool read_subject(struct graph *graph, const struct setup *setup, char *subject,
                         struct problem *problem)
{
    char *rest = NULL;
    for (char *word = strtok_r(subject, " ,", &rest); word != NULL;
         word = strtok_r(NULL, " ,", &rest)) {
        if (words_match(word, "populations")) {
            add_populations(graph, setup);
        } else if (words_match(word, "histogram")) {
            graph->is_histogram = true;
        } else if (!add_curve(graph, setup, word, problem)) {
            return false;
        }
    }
    if (graph->is_histogram &&
        (graph->curve_count != 1 || !string_equal(graph->curves[0][0].ref.metric->name, "trait"))) {
        return FAIL(problem, "a histogram needs one trait; write it as histogram trait.max_speed");
    }
    return graph->curve_count > 0 || FAIL(problem, "name a metric, such as speed");
}

bool graph_choose(struct graph *graph, const struct setup *setup, const char *subject,
                  struct problem *problem)
{
    struct graph fresh = {.open = graph->open,
                          .shown = graph->shown,
                          .subject = string_copy(subject),
                          .place = graph->place};
    char *words = string_copy(subject);
    bool good = read_subject(&fresh, setup, words, problem);
    free(words);
    graph_free(good ? graph : &fresh);
    *graph = good ? fresh : *graph;
    return good;
}

static void add_subject(struct lines *subjects, char *subject)
{
    for (int i = 0; i < subjects->count; i++) {
        if (string_equal(subjects->items[i], subject)) {
            free(subject);
            return;
        }
    }
    APPEND(subjects->items, subjects->count, subject);
}

static void add_trait_subjects(struct lines *subjects, const struct setup *setup)
{
    const char *traits[TRAIT_LIMIT + 1];
    setup_trait_names(setup, traits);
    for (const struct species *species = setup->species;
         species < setup->species + setup->species_count; species++) {
        for (int trait = 0; traits[trait] != NULL; trait++) {
            if (in_set(species->traits, trait)) {
                add_subject(subjects,
                            string_print("%s.trait.%s", species->look.name, traits[trait]));
                add_subject(subjects, string_print("histogram %s.trait.%s", species->look.name,
                                                   traits[trait]));
            }
        }
    }
}

/* What the preset watches comes first. Its populations share one graph. */
static struct lines list_subjects(const struct run *run)
{
    struct lines subjects = {0};
    const struct setup *setup = &run->world->setup;
    char *watched = string_print("%s, polarization, population", run->scene.watch);
    char *rest = NULL;
    for (char *name = strtok_r(watched, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        struct metric_ref ref;
        if (metric_ref_find(setup, name, &ref, &(struct problem){0}) && ref.metric->words == NULL) {
            add_subject(&subjects,
                        string_copy(string_ends_with(name, "population") ? "populations" : name));
        }
    }
    free(watched);
    add_trait_subjects(&subjects, setup);
    for (const struct metric *metric = metrics; metric < metrics + metric_count; metric++) {
        if (metric->words == NULL &&
            words_find((const char *const[]){"trait", "tick", "time", NULL}, metric->name) < 0) {
            add_subject(&subjects, string_copy(metric->name));
        }
    }
    return subjects;
}

void graph_cycle(struct graph *graph, const struct sandbox *sandbox, int step)
{
    struct lines subjects = list_subjects(sandbox_run(sandbox));
    graph->place = (graph->place + step + subjects.count) % larger_int(subjects.count, 1);
    for (int i = 0; i < subjects.count; i++) {
        if (i == graph->place) {
            graph_choose(graph, sandbox_setup(sandbox), subjects.items[i], &(struct problem){0});
        }
        free(subjects.items[i]);
    }
    free(subjects.items);
}

bool graph_goes_on(const struct graph *graph, const struct sandbox *sandbox, const char *subject)
{
    const struct series *first = &graph->curves[SIDE_MAIN][0];
    int64_t tick = sandbox_run(sandbox)->world->tick;
    return graph->open && graph->curve_count > 0 && string_equal(graph->subject, subject) &&
           sandbox->twin == NULL && tick > 0 && first->last_tick == tick;
}

struct recording {
    struct series *curves;
    int count;
};

static void record(struct world *world, void *context)
{
    const struct recording *recording = context;
    for (int i = 0; i < recording->count; i++) {
        series_record(&recording->curves[i], world);
    }
}

void graph_record(struct graph *graph, const struct sandbox *sandbox)
{
    for (int side = 0; graph->shown && graph->curve_count > 0 && side < SIDES &&
                       sandbox_run_on(sandbox, side) != NULL;
         side++) {
        const struct run *run = sandbox_run_on(sandbox, side);
        struct recording recording = {graph->curves[side], graph->curve_count};
        const struct series *first = recording.curves;
        int64_t tick = run->world->tick;
        if (first->count == 0 || first->last_tick < tick - 1 ||
            first->last_tick - first->count >= tick) {
            run_review(run, first->room, REVIEW_WORK, record, &recording);
        }
        if (first->count == 0 || first->last_tick != tick) {
            record(run->world, &recording);
        }
    }
}
