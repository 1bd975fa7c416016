#include "class/instrument_messages.h"

#include <string.h>

#include "base/memory.h"
#include "sandbox/instruments.h"
#include "sim/own/own_rule.h"

#define MOST_FACTS (100 + OWN_LIMIT * (LET_LIMIT + RULE_MEMORY_LIMIT))
#define STRONGEST_PULL 1e12F

/* Any bits will do, since a metric may be missing. An infinite value counts as missing too. */
static void put_value(struct text *body, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    wire_put_fixed(body, bits, sizeof bits);
}

static float take_value(struct message *message)
{
    float value = 0;
    uint32_t bits = (uint32_t)wire_take_fixed(message, sizeof bits);
    memcpy(&value, &bits, sizeof value);
    return isfinite(value) ? value : NAN;
}

static float take_bounded(struct message *message)
{
    float value = take_value(message);
    return isnan(value) ? 0 : clamp(value, -STRONGEST_PULL, STRONGEST_PULL);
}

static void put_vector(struct text *body, vec3s value)
{
    for (int axis = 0; axis < AXES; axis++) {
        put_value(body, value.raw[axis]);
    }
}

static vec3s take_vector(struct message *message)
{
    vec3s value;
    for (int axis = 0; axis < AXES; axis++) {
        value.raw[axis] = take_bounded(message);
    }
    return value;
}

void inspection_write(const struct inspection *inspection, struct text *body)
{
    wire_put_number(body, inspection->id);
    put_value(body, inspection->speed);
    put_value(body, inspection->range);
    put_vector(body, inspection->sum);
    put_vector(body, inspection->applied);
    wire_put_number(body, (uint64_t)inspection->pull_count);
    for (int i = 0; i < inspection->pull_count; i++) {
        wire_put_line(body, inspection->pulls[i].rule);
        put_vector(body, inspection->pulls[i].force);
    }
    wire_put_number(body, (uint64_t)inspection->facts.count);
    for (int i = 0; i < inspection->facts.count; i++) {
        wire_put_line(body, inspection->facts.items[i].label);
        wire_put_line(body, inspection->facts.items[i].value);
    }
    for (int i = 0; i < inspection->seen_count; i++) {
        wire_put_number(body, inspection->seen[i]);
    }
}

void inspection_read(struct inspection *inspection, struct message *message)
{
    inspection_free(inspection);
    inspection->id = (uint32_t)wire_take_number(message, UINT32_MAX);
    inspection->speed = take_bounded(message);
    inspection->range = take_bounded(message);
    inspection->sum = take_vector(message);
    inspection->applied = take_vector(message);
    inspection->pull_count = (int)wire_take_number(message, RULE_LIMIT);
    for (struct pull *pull = inspection->pulls; pull < inspection->pulls + inspection->pull_count;
         pull++) {
        wire_take_line_into(message, pull->rule, sizeof pull->rule);
        pull->force = take_vector(message);
    }
    for (uint64_t left = wire_take_number(message, MOST_FACTS); left > 0; left--) {
        char *label = wire_take_line(message, LINE_LIMIT);
        char *value = wire_take_line(message, LINE_LIMIT);
        rows_add(&inspection->facts, label, "%s", value);
        free(value);
        free(label);
    }
    while (message->left > 0 && !message->bad && inspection->seen_count < ANIMAL_LIMIT) {
        APPEND(inspection->seen, inspection->seen_count,
               (uint32_t)wire_take_number(message, UINT32_MAX));
    }
}

static void put_sample(struct text *body, const struct graph *graph,
                       const struct graph_sample *sample)
{
    for (int i = 0; i < graph->curve_count; i++) {
        put_value(body, sample->values[i]);
    }
}

static void take_sample(struct message *message, const struct graph *graph,
                        struct graph_sample *sample)
{
    for (int i = 0; i < graph->curve_count; i++) {
        sample->values[i] = take_value(message);
    }
}

void graph_write(const struct graph *graph, int first, struct text *body)
{
    wire_put_line(body, graph->subject);
    wire_put_number(body, (uint64_t)graph->first_tick);
    wire_put_number(body, (uint64_t)graph->stride);
    wire_put_number(body, (uint64_t)graph->tick);
    put_sample(body, graph, &graph->now);
    wire_put_number(body, (uint64_t)graph->mark_count);
    for (int i = 0; i < graph->mark_count; i++) {
        wire_put_number(body, (uint64_t)graph->marks[i]);
    }
    for (int bin = 0; graph->kind == GRAPH_HISTOGRAM && bin < HISTOGRAM_BINS; bin++) {
        wire_put_number(body, (uint64_t)graph->at_start.counts[bin]);
        wire_put_number(body, (uint64_t)graph->at_present.counts[bin]);
    }
    wire_put_number(body, (uint64_t)first);
    wire_put_number(body, (uint64_t)graph->sample_count);
    for (int i = first; i < graph->sample_count; i++) {
        put_sample(body, graph, &graph->samples[i]);
    }
}

static void take_graph(struct graph *graph, struct message *message)
{
    graph->first_tick = (int64_t)wire_take_number(message, 2 * TICK_LIMIT);
    graph->stride = (int64_t)wire_take_number(message, TICK_LIMIT);
    graph->tick = (int64_t)wire_take_number(message, 2 * TICK_LIMIT);
    take_sample(message, graph, &graph->now);
    graph->mark_count = (int)wire_take_number(message, GRAPH_MARKS);
    for (int i = 0; i < graph->mark_count; i++) {
        graph->marks[i] = (int64_t)wire_take_number(message, 2 * TICK_LIMIT);
    }
    for (int bin = 0; graph->kind == GRAPH_HISTOGRAM && bin < HISTOGRAM_BINS; bin++) {
        graph->at_start.counts[bin] = (int)wire_take_number(message, ANIMAL_LIMIT);
        graph->at_present.counts[bin] = (int)wire_take_number(message, ANIMAL_LIMIT);
    }
    int first = (int)wire_take_number(message, GRAPH_SAMPLES);
    int end = (int)wire_take_number(message, GRAPH_SAMPLES);
    for (int i = first; i < end; i++) {
        take_sample(message, graph, &graph->samples[i]);
    }
    /* Samples that follow a gap were meant for a graph that the guest has since dropped. */
    graph->sample_count = first <= graph->sample_count ? end : 0;
}

void graph_read(struct sandbox *sandbox, struct message *message)
{
    char *subject = wire_take_line(message, REQUEST_ROOM);
    const struct kept_graph *kept = sandbox_graph(sandbox, SIDE_MAIN, subject);
    message->bad |= kept == NULL;
    if (kept != NULL) {
        take_graph(kept->graph, message);
    }
    free(subject);
}
