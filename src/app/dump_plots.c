#include "app/dump_plots.h"

#include <inttypes.h>

#include "app/plots.h"
#include "base/memory.h"
#include "ui/curves.h"

/* A graph that has room for this metric beside its like, or NULL. */
static struct graph *graph_for(const struct dump_plots *plots, const struct metric *metric)
{
    for (int i = 0; i < plots->count; i++) {
        struct graph *graph = plots->graphs[i];
        if (graph->curve_count < CURVE_LIMIT &&
            metrics_share_axis(graph->curves[0].metric, metric)) {
            return graph;
        }
    }
    return NULL;
}

struct dump_plots dump_plots_make(const struct readings *readings, const struct setup *setup)
{
    struct dump_plots plots = {NEW(struct graph *, readings->metric_count), 0};
    struct lines names = {0};
    readings_add_names(readings, setup, &names);
    for (int i = 0; i < readings->metric_count; i++) {
        const struct metric_ref *ref = &readings->metrics[i].ref;
        struct graph *graph = graph_for(&plots, ref->metric);
        if (graph != NULL) {
            graph->curves[graph->curve_count++] = *ref;
        } else if (ref->metric->words == NULL) {
            plots.graphs[plots.count] = graph_make(setup, names.items[i], &(struct problem){0});
            plots.count += plots.graphs[plots.count] != NULL;
        }
    }
    lines_free(&names);
    return plots;
}

void dump_plots_free(struct dump_plots *plots)
{
    for (int i = 0; i < plots->count; i++) {
        graph_free(plots->graphs[i]);
    }
    free(plots->graphs);
}

void dump_plots_record(struct dump_plots *plots, const struct run *run)
{
    for (int i = 0; i < plots->count; i++) {
        graph_record(plots->graphs[i], run);
    }
}

static struct chart chart_of(const struct graph *graph, const struct run *run)
{
    const struct setup *setup = &run->world->setup;
    struct curve curves[CURVE_LIMIT] = {0};
    for (int i = 0; i < graph->curve_count; i++) {
        struct text name = {0};
        metric_ref_write_name(&graph->curves[i], setup, &name);
        curves[i] = curve_make(graph, i, i, graph->curve_count);
        snprintf(curves[i].name, sizeof curves[i].name, "%s", text_string(&name));
        text_free(&name);
    }
    struct chart chart = curves_over_time(curves, graph->curve_count, NULL);
    curves_end_at_present(&chart, curves, graph->curve_count);
    chart.title = string_print("%s, seed %" PRId64, run->scene.name, setup->world.seed);
    return chart;
}

enum status dump_plots_write(struct dump_plots *plots, const struct run *run,
                             const struct options *options, enum status status)
{
    struct plots written = plots_begin(options);
    for (int i = 0; i < plots->count; i++) {
        graph_measure_now(plots->graphs[i], run);
        plots_add(&written, chart_of(plots->graphs[i], run));
    }
    return plots_end(&written, status);
}
