/* The graph under the wall: metrics over time, or a histogram of a trait. A metric is measured only
 * while it is on screen; its recent past is filled in by replaying. */
#pragma once

#include "draw/canvas.h"
#include "run/series.h"

#define CURVE_LIMIT 8

struct sandbox;

struct graph {
    bool open;  /* the user has asked for it */
    bool shown; /* it is on screen, perhaps only because there is room */
    bool is_histogram;
    int subject;                          /* where `m` has got to */
    struct series curves[2][CURVE_LIMIT]; /* for the world, and for its twin */
    int curve_count;
};

void graph_free(struct graph *graph);

/* `subject` is metrics with commas between, `populations`, or `histogram` and a trait. */
bool graph_choose(struct sandbox *sandbox, const char *subject, struct problem *problem);

/* Moves through the subjects that suit this world. A step of 0 chooses the present one. */
void graph_cycle(struct sandbox *sandbox, int step);

/* Call it after each tick and each command. */
void graph_record(struct sandbox *sandbox);

/* Drops what was measured, for when a run has been swapped for another with the same ticks. */
void graph_forget(struct graph *graph);

/* In graph_draw.c. */
void graph_draw(struct pane pane, struct sandbox *sandbox);
