#include "ui/curves.h"

#include "base/number.h"
#include "draw/plot.h"
#include "lesson/goal_progress.h"

#define SHORTEST_SPAN 250 /* ticks */
#define FEWEST_COUNTED 4

bool metrics_share_axis(const struct metric *first, const struct metric *second)
{
    return first == second ||
           (first->quantity == second->quantity && first->quantity != QUANTITY_OWN);
}

struct curve curve_make(const struct graph *graph, int place, int number, int count)
{
    const char *glyph = number % CHART_LOOKS > 0 ? &chart_glyphs[number % CHART_LOOKS - 1] : "*";
    return (struct curve){graph, place, (char)(count > 1 ? *glyph : 0), .ink = chart_ink(number)};
}

static const struct metric_ref *metric_of(const struct curve *curve)
{
    return &curve->graph->curves[curve->place];
}

static bool are_alike(const struct curve *a, const struct curve *b)
{
    return metrics_share_axis(metric_of(a)->metric, metric_of(b)->metric);
}

/* An axis goes by the place of the first curve that uses it. */
static int axis_of(const struct curve *curves, int place)
{
    int axis = 0;
    while (!are_alike(&curves[axis], &curves[place])) {
        axis++;
    }
    return axis;
}

/* The second axis, or 0 if there is only the one on the left. */
static int right_axis(const struct curve *curves, int count)
{
    for (int place = 1; place < count; place++) {
        if (axis_of(curves, place) > 0) {
            return place;
        }
    }
    return 0;
}

/* The present value is left out, so that only what stays in the graph can move the axis. */
static struct range widened(struct range range, const struct graph *graph, int place)
{
    for (int i = 0; i < graph->sample_count; i++) {
        range = range_with(range, graph->samples[i].values[place]);
    }
    return graph->sample_count > 0 ? range : range_with(range, graph->now.values[place]);
}

static struct range axis_for(struct range range, enum quantity quantity)
{
    switch (quantity) {
    case QUANTITY_SHARE:
        return (struct range){0, 1};
    case QUANTITY_COUNT:
        return range_rounded(range_with(range_with(range, 0), FEWEST_COUNTED));
    case QUANTITY_TRAIT:
        return range_rounded(range_with(range_with(range, 0.8), 1.2));
    default:
        return range_rounded(range_with(range, 0));
    }
}

/* NAN unless the comparison is of this curve with a number. */
static double goal_level(const struct comparison *comparison, const struct curve *curve)
{
    struct comparison turned = comparison_measured_first(comparison);
    const struct term *term = turned.sides[0];
    bool is_level = term->kind >= TERM_METRIC && term->kind != TERM_CHANGE &&
                    turned.sides[1]->kind == TERM_NUMBER;
    /* "More than none" would only hide the axis. */
    return is_level && metric_ref_equal(&term->series.ref, metric_of(curve)) &&
                   turned.sides[1]->number != 0
               ? turned.sides[1]->number
               : NAN;
}

static struct range range_of_axis(const struct curve *curves, int count, int axis,
                                  const struct expression *goal)
{
    struct range range = EMPTY_RANGE;
    for (int i = 0; i < count; i++) {
        if (axis_of(curves, i) != axis) {
            continue;
        }
        range = widened(range, curves[i].graph, curves[i].place);
        for (int k = 0; goal != NULL && k < goal->count; k++) {
            range = range_with(range, goal_level(&goal->comparisons[k], &curves[i]));
        }
    }
    return axis_for(range.high >= range.low ? range : (struct range){0, 1},
                    metric_of(&curves[axis])->metric->quantity);
}

void curve_write_scale(struct text *text, const struct curve *curves, int count, int place,
                       const struct expression *goal)
{
    int axis = axis_of(curves, place);
    if (axis > 0 && axis == right_axis(curves, count)) {
        text_add(text, " (right)");
    } else if (axis > 0) {
        struct range range = range_of_axis(curves, count, axis, goal);
        text_print(text, " (%s to %s)", number_brief(range.low).text,
                   number_brief(range.high).text);
    }
}

/* It holds the whole run, and doubles when it is full, so that the curve moves along it. */
static struct range time_axis(const struct graph *graph)
{
    double span = SHORTEST_SPAN;
    while (span < (double)(graph->tick - graph->first_tick)) {
        span *= 2;
    }
    return (struct range){(double)graph->first_tick, (double)graph->first_tick + span};
}

static struct chart_series series_of(const struct curve *curves, int count, int place,
                                     const struct expression *goal)
{
    const struct curve *curve = &curves[place];
    struct text name = {0};
    text_add(&name, curve->name);
    curve_write_scale(&name, curves, count, place, goal);
    return (struct chart_series){CHART_LINE, text_take(&name), curve->glyph, curve->ink,
                                 .scale =
                                     range_of_axis(curves, count, axis_of(curves, place), goal)};
}

static void add_changes(struct chart *chart, const struct graph *graph, bool is_named)
{
    struct chart_series changes = {CHART_MOMENTS, .glyph = '^', .ink = INK_WARNING};
    for (int i = 0; i < graph->mark_count; i++) {
        chart_add_point(&changes, (struct chart_point){.x = (double)graph->marks[i]});
    }
    changes.name = is_named && changes.count > 0 ? string_copy("a change") : NULL;
    chart_add(chart, changes);
}

static void add_goal(struct chart *chart, const struct curve *curve, struct range scale,
                     const struct expression *goal)
{
    struct chart_series levels = {CHART_GOAL, .ink = INK(HUE_GREEN, EMPHASIS_NONE), .scale = scale};
    for (int i = 0; goal != NULL && i < goal->count; i++) {
        double level = goal_level(&goal->comparisons[i], curve);
        if (!isnan(level)) {
            chart_add_point(&levels, (struct chart_point){.y = level});
        }
    }
    levels.name = levels.count > 0 ? string_copy("goal") : NULL;
    chart_add(chart, levels);
}

struct chart curves_over_time(const struct curve *curves, int count, const struct expression *goal)
{
    int on_right = right_axis(curves, count);
    struct chart chart = {.x_name = string_copy("tick"),
                          .x = time_axis(curves[0].graph),
                          .y = range_of_axis(curves, count, 0, goal),
                          .right_ink = curves[on_right].ink};
    chart.right = on_right > 0 ? range_of_axis(curves, count, on_right, goal) : chart.right;
    for (int i = 0; i < count; i++) {
        const struct graph *graph = curves[i].graph;
        struct chart_series line = series_of(curves, count, i, goal);
        for (int sample = 0; sample < graph->sample_count; sample++) {
            chart_add_point(
                &line, (struct chart_point){(double)graph_tick_of(graph, sample),
                                            .y = graph->samples[sample].values[curves[i].place]});
        }
        chart_add(&chart, line);
    }
    for (int i = 0; i < count; i++) {
        add_goal(&chart, &curves[i], chart.series[i].scale, goal);
        add_changes(&chart, curves[i].graph, i == 0);
    }
    return chart;
}

void curves_end_at_present(struct chart *chart, const struct curve *curves, int count)
{
    chart->x.high = fmax((double)curves[0].graph->tick, chart->x.low + 1);
    for (int i = 0; i < count; i++) {
        const struct graph *graph = curves[i].graph;
        if (graph_tick_of(graph, graph->sample_count - 1) < graph->tick) {
            chart_add_point(
                &chart->series[i],
                (struct chart_point){(double)graph->tick, .y = graph->now.values[curves[i].place]});
        }
    }
}

static struct chart_point pair_of(const struct graph_sample *sample, struct ink ink)
{
    return (struct chart_point){sample->values[1], sample->values[0], .ink = ink};
}

/* The latest quarter of the run is bright, so that it shows which way round the curve goes. */
static void add_path(struct chart *chart, const struct curve *curve, bool has_name)
{
    const struct graph *graph = curve->graph;
    struct chart_series path = {CHART_PATH, has_name ? string_copy(curve->name) : NULL,
                                curve->glyph, .ink = curve->ink};
    struct chart_series now = {CHART_DOTS, string_copy("now"), NOW_GLYPH,
                               .ink = INK(curve->ink.hue, EMPHASIS_REVERSE)};
    for (int i = 0; i < graph->sample_count; i++) {
        bool is_recent = 4 * i >= 3 * graph->sample_count;
        chart_add_point(&path, pair_of(&graph->samples[i],
                                       is_recent ? curve->ink : INK(curve->ink.hue, EMPHASIS_DIM)));
    }
    chart_add_point(&now, pair_of(&graph->now, now.ink));
    chart_add(chart, path);
    chart_add(chart, now);
}

struct chart curves_against(const struct curve *curves, int count)
{
    struct range ranges[2] = {EMPTY_RANGE, EMPTY_RANGE};
    for (int place = 0; place < 2; place++) {
        for (int i = 0; i < count; i++) {
            ranges[place] = widened(ranges[place], curves[i].graph, place);
        }
        ranges[place] =
            axis_for(ranges[place].high >= ranges[place].low ? ranges[place] : (struct range){0, 1},
                     curves[0].graph->curves[place].metric->quantity);
    }
    struct chart chart = {.x = ranges[1], .y = ranges[0]};
    for (int i = 0; i < count; i++) {
        add_path(&chart, &curves[i], count > 1);
    }
    return chart;
}
