/* The data of a graph: metrics over the whole run, or the histogram of a trait.
 *
 * It keeps evenly spaced samples. When they fill their room, every second one goes, so a run of any
 * length fits and measuring gets ever rarer. The part of the run that came before the graph is
 * filled in by replaying it. */
#pragma once

#include "run/run.h"
#include "sim/metric/metric_ref.h"

#define CURVE_LIMIT 8
#define GRAPH_SAMPLES 512
#define GRAPH_MARKS 32

/* A histogram counts traits from 0 to 4. The last bin takes all above that too. */
#define HISTOGRAM_BINS 200
#define HISTOGRAM_BIN_WIDTH 0.02

enum graph_kind { GRAPH_OVER_TIME, GRAPH_HISTOGRAM, GRAPH_AGAINST };

/* A missing value is NAN. */
struct graph_sample {
    float values[CURVE_LIMIT];
};

struct histogram {
    int counts[HISTOGRAM_BINS];
};

struct graph {
    char *subject;
    enum graph_kind kind;
    struct metric_ref curves[CURVE_LIMIT]; /* in `A against B`, A is the first */
    int curve_count;
    int species_left_out; /* of `populations`, for lack of curves */

    struct graph_sample samples[GRAPH_SAMPLES]; /* the first is from `first_tick` */
    int sample_count;
    int64_t first_tick;
    int64_t stride;   /* ticks from one sample to the next */
    uint32_t edition; /* rises when samples are taken away, and not when they are added */
    struct histogram at_start;

    /* As of graph_measure_now. */
    int64_t tick;
    struct graph_sample now;
    struct histogram at_present;
    int64_t marks[GRAPH_MARKS]; /* the ticks of the latest changes, the newest first */
    int mark_count;

    struct keyframe review; /* its world is NULL unless the past is being replayed */
};

/* `subject` is metrics with commas between, `populations`, `A against B`, or `histogram` and a
 * trait. NULL if it is none of these. */
struct graph *graph_make(const struct setup *setup, const char *subject, struct problem *problem);
void graph_free(struct graph *graph);
bool graph_can_be_made(const struct setup *setup, const char *subject, struct problem *problem);

/* Call it after each tick, and after anything that may have taken the run back. */
void graph_record(struct graph *graph, const struct run *run);
void graph_measure_now(struct graph *graph, const struct run *run);

static inline int64_t graph_tick_of(const struct graph *graph, int sample)
{
    return graph->first_tick + sample * graph->stride;
}

bool graph_lacks_past(const struct graph *graph, int64_t tick);

/* Replays one more tick of the past. */
void graph_fill_past(struct graph *graph, const struct run *run);
