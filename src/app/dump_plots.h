/* dump --plot and --svg: the metrics over the whole run, as the screen's graphs show them. */
#pragma once

#include "app/options.h"
#include "experiment/readings.h"
#include "run/graph.h"

/* Start it as {0}, which plots nothing. Like quantities share a graph. */
struct dump_plots {
    struct graph **graphs;
    int count;
};

struct dump_plots dump_plots_make(const struct readings *readings, const struct setup *setup);
void dump_plots_free(struct dump_plots *plots);

/* Call it at every tick. */
void dump_plots_record(struct dump_plots *plots, const struct run *run);

/* Returns `status`, unless the writing fails. */
enum status dump_plots_write(struct dump_plots *plots, const struct run *run,
                             const struct options *options, enum status status);
