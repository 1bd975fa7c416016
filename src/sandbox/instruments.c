#include "sandbox/instruments.h"

#include "sim/paint.h"

/* A graph that nobody has asked for during this much running time is dropped. */
#define UNUSED_SECONDS 20

/* Of one frame, for all graphs together, so that a guest's graph cannot slow the class's world. */
#define REPLAY_SECONDS 0.025

void sandbox_paint(struct sandbox *sandbox, const char *name)
{
    for (int side = 0; side < SIDES && sandbox_run_on(sandbox, side) != NULL; side++) {
        paint_snapshot(&sandbox->snapshots[side], sandbox_run_on(sandbox, side)->world, name);
    }
    /* Twins have one key between them. */
    for (int side = 0; side < SIDES && sandbox_run_on(sandbox, SIDE_TWIN) != NULL; side++) {
        paint_widen(&sandbox->snapshots[side], sandbox_run_on(sandbox, side)->world,
                    &sandbox->snapshots[SIDES - 1 - side].paint);
    }
    /* Shades come with the host's frames. The other paints need nothing from it. */
    struct paint paint;
    if (sandbox->kind == SANDBOX_HOSTED &&
        paint_find(sandbox_setup(sandbox), name, &paint, &(struct problem){0}) &&
        !paint_has_shades(paint.kind)) {
        sandbox->snapshots[SIDE_MAIN].paint = (struct paint_key){.kind = paint.kind};
    }
}

const struct inspection *sandbox_inspect(struct sandbox *sandbox, int side, uint32_t id)
{
    struct inspection *inspection = &sandbox->instruments.inspections[side];
    if (sandbox->kind != SANDBOX_HOSTED) {
        inspection_free(inspection);
        *inspection = inspection_make(sandbox_run_on(sandbox, side)->world, id);
    } else if (inspection->id != id) {
        inspection_free(inspection);
    }
    return inspection;
}

static void drop_graph(struct kept_graph *kept)
{
    graph_free(kept->graph);
    *kept = (struct kept_graph){0};
}

/* The place that has this graph, or else the one that was asked for longest ago. */
static struct kept_graph *place_for(struct instruments *instruments, int side, const char *subject)
{
    struct kept_graph *oldest = instruments->graphs;
    for (struct kept_graph *kept = oldest; kept < instruments->graphs + KEPT_GRAPHS; kept++) {
        if (kept->graph != NULL && kept->side == side &&
            string_equal(kept->graph->subject, subject)) {
            return kept;
        }
        oldest = kept->asked < oldest->asked ? kept : oldest;
    }
    drop_graph(oldest);
    return oldest;
}

const struct kept_graph *sandbox_graph(struct sandbox *sandbox, int side, const char *subject)
{
    struct instruments *instruments = &sandbox->instruments;
    const struct run *run = sandbox_run_on(sandbox, side);
    struct kept_graph *kept = place_for(instruments, side, subject);
    bool is_new = kept->graph == NULL;
    if (is_new) {
        kept->graph = graph_make(run != NULL ? &run->world->setup : sandbox_setup(sandbox), subject,
                                 &(struct problem){0});
    }
    if (kept->graph == NULL) {
        return NULL;
    }
    kept->side = side;
    kept->asked = ++instruments->askings;
    kept->serial = is_new ? kept->asked : kept->serial;
    kept->unused_seconds = 0;
    if (run != NULL && !kept->is_measured) {
        graph_record(kept->graph, run);
        graph_measure_now(kept->graph, run);
        kept->is_measured = true;
    }
    return kept;
}

/* -1 if none does. Of several it is the one that was asked for last. */
static int graph_that_lacks_past(const struct sandbox *sandbox)
{
    const struct kept_graph *graphs = sandbox->instruments.graphs;
    int chosen = -1;
    for (int i = 0; i < KEPT_GRAPHS && sandbox->kind != SANDBOX_HOSTED; i++) {
        if (graphs[i].graph != NULL && graph_lacks_past(graphs[i].graph, graphs[i].graph->tick) &&
            (chosen < 0 || graphs[i].asked > graphs[chosen].asked)) {
            chosen = i;
        }
    }
    return chosen;
}

bool sandbox_graphs_lack_past(const struct sandbox *sandbox)
{
    return sandbox->job.kind == JOB_NONE && graph_that_lacks_past(sandbox) >= 0;
}

void sandbox_fill_graphs(struct sandbox *sandbox)
{
    double until = sandbox->seat->clock->seconds() + REPLAY_SECONDS;
    while (sandbox_graphs_lack_past(sandbox) && sandbox->seat->clock->seconds() < until) {
        struct kept_graph *kept = &sandbox->instruments.graphs[graph_that_lacks_past(sandbox)];
        graph_fill_past(kept->graph, sandbox_run_on(sandbox, kept->side));
    }
}

void instruments_follow(struct sandbox *sandbox, enum sandbox_event event)
{
    bool has_other_runs = event == SANDBOX_OPENED || event == SANDBOX_STEP || event == SANDBOX_TWIN;
    for (int i = 0; i < KEPT_GRAPHS; i++) {
        struct kept_graph *kept = &sandbox->instruments.graphs[i];
        const struct run *run = kept->graph != NULL ? sandbox_run_on(sandbox, kept->side) : NULL;
        /* A rewind can take away a rule whose trait is graphed. */
        bool is_gone =
            !has_other_runs && run != NULL && event != SANDBOX_TICKED && event != SANDBOX_STEERED &&
            !graph_can_be_made(&run->world->setup, kept->graph->subject, &(struct problem){0});
        if (has_other_runs || is_gone) {
            drop_graph(kept);
        } else if (run != NULL) {
            graph_record(kept->graph, run);
            kept->is_measured = false;
        }
    }
}

void instruments_age(struct instruments *instruments, double seconds)
{
    for (struct kept_graph *kept = instruments->graphs; kept < instruments->graphs + KEPT_GRAPHS;
         kept++) {
        if (kept->unused_seconds > UNUSED_SECONDS) {
            drop_graph(kept);
        }
        kept->unused_seconds += kept->graph != NULL ? seconds : 0;
    }
}

void instruments_free(struct instruments *instruments)
{
    for (int i = 0; i < KEPT_GRAPHS; i++) {
        drop_graph(&instruments->graphs[i]);
    }
    for (int side = 0; side < SIDES; side++) {
        inspection_free(&instruments->inspections[side]);
    }
}
