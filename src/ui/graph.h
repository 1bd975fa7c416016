/* The graph under the wall: metrics over time, or a histogram of a trait. A metric is measured only
 * while it is on screen; its recent past is filled in by replaying. */
#pragma once

#include "run/series.h"
#include "sandbox/sandbox.h"

#define CURVE_LIMIT 8

/* Start it as {0}. */
struct graph {
    bool open;  /* the user has asked for it */
    bool shown; /* it is on screen, perhaps only because there is room */
    bool is_histogram;
    char *subject; /* as it was chosen; NULL until then */
    int place;     /* where `m` has got to among the subjects */
    struct series curves[SIDES][CURVE_LIMIT];
    int curve_count;
};

void graph_free(struct graph *graph);

/* `subject` is metrics with commas between, `populations`, or `histogram` and a trait. */
bool graph_choose(struct graph *graph, const struct setup *setup, const char *subject,
                  struct problem *problem);

/* Moves through the subjects that suit this world. A step of 0 chooses the present one. */
void graph_cycle(struct graph *graph, const struct sandbox *sandbox, int step);

/* Call it after each tick and each command. */
void graph_record(struct graph *graph, const struct sandbox *sandbox);

/* Whether it shows that subject, up to the tick at which the world now stands. */
bool graph_goes_on(const struct graph *graph, const struct sandbox *sandbox, const char *subject);

/* Drops what was measured, for when a run has been swapped for another with the same ticks. */
void graph_forget(struct graph *graph);
