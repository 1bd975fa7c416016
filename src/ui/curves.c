#include "ui/curves.h"

#include "base/number.h"
#include "draw/plot.h"
#include "lesson/goal_progress.h"

#define SHORTEST_SPAN 250 /* ticks */
#define SCALE_WIDTH 6
#define FEWEST_COUNTED 4

static const struct metric_ref *metric_of(const struct curve *curve)
{
    return &curve->graph->curves[curve->place];
}

static bool are_alike(const struct curve *a, const struct curve *b)
{
    const struct metric *first = metric_of(a)->metric;
    const struct metric *second = metric_of(b)->metric;
    return first == second ||
           (first->quantity == second->quantity && first->quantity != QUANTITY_OWN);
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

/* Only the newest gets a line up through the plot; many would bury the curve. */
static void draw_marks(const struct plot *plot, const struct graph *graph)
{
    for (int i = 0; i < graph->mark_count; i++) {
        int column = plot_column(plot, (double)graph->marks[i]);
        pane_fill(pane_part(plot->area, column, 0, i == 0, plot->area.height), ':', INK_DIM);
        pane_put(plot->axis, column, 0, '^', INK_WARNING);
    }
}

/* The line's glyph says where in its row the level lies, as a curve's does. */
static void draw_goal(const struct plot *plot, const struct curve *curve,
                      const struct expression *goal)
{
    for (int i = 0; goal != NULL && i < goal->count; i++) {
        double level = goal_level(&goal->comparisons[i], curve);
        for (int column = 0; !isnan(level) && column < plot->area.width; column += 2) {
            plot_point(plot, column, level, INK(HUE_GREEN, EMPHASIS_NONE));
        }
        if (!isnan(level)) {
            pane_text(plot->area, plot->area.width - 5, plot_row(plot, level), INK_GOOD, " goal");
        }
    }
}

static void draw_value(const struct plot *plot, const struct curve *curve, int column, double value)
{
    if (curve->glyph != 0) {
        pane_put(plot->area, column, plot_row(plot, value), curve->glyph, curve->ink);
    } else {
        plot_point(plot, column, value, curve->ink);
    }
}

/* Each column shows the mean of the samples that fall in it. Missing values leave a gap. */
static void draw_curve(const struct plot *plot, const struct curve *curve)
{
    const struct graph *graph = curve->graph;
    double before = NAN;
    for (int sample = 0; sample < graph->sample_count;) {
        int column = plot_column(plot, (double)graph_tick_of(graph, sample));
        double total = 0;
        int present = 0;
        for (; sample < graph->sample_count &&
               plot_column(plot, (double)graph_tick_of(graph, sample)) == column;
             sample++) {
            double value = graph->samples[sample].values[curve->place];
            total += isnan(value) ? 0 : value;
            present += !isnan(value);
        }
        double mean = present > 0 ? total / present : NAN;
        if (!isnan(mean) && !isnan(before)) {
            plot_join(plot, column, before, mean, (char)(curve->glyph != 0 ? curve->glyph : '|'),
                      curve->ink);
        }
        if (!isnan(mean)) {
            draw_value(plot, curve, column, mean);
        }
        before = mean;
    }
}

void curves_draw_over_time(struct pane pane, const struct curve *curves, int count,
                           const struct expression *goal)
{
    int on_right = right_axis(curves, count);
    struct pane scale = pane_cut_right(&pane, on_right > 0 ? SCALE_WIDTH : 0);
    struct plot plot =
        plot_begin(pane, time_axis(curves[0].graph), range_of_axis(curves, count, 0, goal), "tick");
    struct range right = range_of_axis(curves, count, on_right, goal);
    pane_print(scale, 0, 0, curves[on_right].ink, "+%s", number_brief(right.high).text);
    pane_print(scale, 0, plot.area.height - 1, curves[on_right].ink, "+%s",
               number_brief(right.low).text);
    for (int i = 0; i < count; i++) {
        plot.y = range_of_axis(curves, count, axis_of(curves, i), goal);
        draw_marks(&plot, curves[i].graph);
        draw_goal(&plot, &curves[i], goal);
    }
    for (int i = count - 1; i >= 0; i--) {
        plot.y = range_of_axis(curves, count, axis_of(curves, i), goal);
        draw_curve(&plot, &curves[i]);
    }
}

static void draw_pair(const struct plot *plot, const struct graph_sample *sample, char glyph,
                      struct ink ink)
{
    if (isnan(sample->values[0]) || isnan(sample->values[1])) {
        return;
    }
    int column = plot_column(plot, sample->values[1]);
    if (glyph != 0) {
        pane_put(plot->area, column, plot_row(plot, sample->values[0]), glyph, ink);
    } else {
        plot_point(plot, column, sample->values[0], ink);
    }
}

/* The latest quarter of the run is bright, so that it shows which way round the curve goes. */
void curves_draw_against(struct pane pane, const struct curve *curves, int count,
                         const char *x_label)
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
    struct plot plot = plot_begin(pane, ranges[1], ranges[0], x_label);
    for (const struct curve *curve = curves; curve < curves + count; curve++) {
        const struct graph *graph = curve->graph;
        for (int i = 0; i < graph->sample_count; i++) {
            bool is_recent = 4 * i >= 3 * graph->sample_count;
            draw_pair(&plot, &graph->samples[i], curve->glyph,
                      is_recent ? curve->ink : INK(curve->ink.hue, EMPHASIS_DIM));
        }
        draw_pair(&plot, &graph->now, NOW_GLYPH, INK(curve->ink.hue, EMPHASIS_REVERSE));
    }
}
