#include "ui/histogram.h"

#include "draw/chart_cells.h"
#include "view/palette.h"

#define NARROWEST_BAR 2 /* columns */

/* Each of these numbers of bars holds a whole number of bins on every axis. */
#define FEWEST_BARS 10
#define MOST_BARS 25

#define AXIS_COLUMNS 5

/* The axis is centered on 1, the species' own value, so that a shift shows as one. */
static struct range axis_of(const struct graph *graph)
{
    double reach = 0.5;
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        double off = fabs((bin + 0.5) * HISTOGRAM_BIN_WIDTH - 1);
        bool is_used = graph->at_start.counts[bin] > 0 || graph->at_present.counts[bin] > 0;
        reach = is_used && off > reach ? (off > 1 ? 3 : 1) : reach;
    }
    return (struct range){fmax(1 - reach, 0), 1 + reach};
}

/* In percent, so that a population which has grown can be compared with its start. */
static void share_out(double *bars, int count, struct range axis, const struct histogram *histogram)
{
    double total = 0;
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        total += histogram->counts[bin];
    }
    for (int bin = 0; bin < HISTOGRAM_BINS && total > 0; bin++) {
        double share = ((bin + 0.5) * HISTOGRAM_BIN_WIDTH - axis.low) / (axis.high - axis.low);
        bars[clamp_int((int)(share * count), 0, count - 1)] += 100 * histogram->counts[bin] / total;
    }
}

static struct ink ink_of_bar(const struct paint_key *paint, double value)
{
    if (paint == NULL) {
        return INK_KEY;
    }
    int shade =
        1 +
        (int)fmax((value - paint->low) / (paint->high - paint->low) * (double)QUANTITY_SHADES, 0);
    return INK(palette_of_shade(PAINT_TRAIT, shade).hue, EMPHASIS_BOLD);
}

int histogram_bars_in(int columns)
{
    return columns - AXIS_COLUMNS >= MOST_BARS * NARROWEST_BAR ? MOST_BARS : FEWEST_BARS;
}

struct chart histogram_chart(const struct graph *graph, const struct paint_key *paint, int count)
{
    struct range axis = axis_of(graph);
    double start[MOST_BARS] = {0};
    double now[MOST_BARS] = {0};
    share_out(start, count, axis, &graph->at_start);
    share_out(now, count, axis, &graph->at_present);
    struct chart_series behind = {CHART_BARS, string_copy("start"), START_GLYPH, .ink = INK_FAINT};
    struct chart_series in_front = {CHART_BARS, string_copy("now"), BAR_GLYPH, .ink = INK_KEY};
    double top = count == MOST_BARS ? 30 : 60;
    for (int bar = 0; bar < count; bar++) {
        double middle = axis.low + (bar + 0.5) * (axis.high - axis.low) / count;
        top = fmax(start[bar], now[bar]) > top ? fmin(2 * top, 100) : top;
        top = fmax(start[bar], now[bar]) > top ? 100 : top;
        chart_add_point(&behind, (struct chart_point){middle, .y = start[bar]});
        chart_add_point(&in_front,
                        (struct chart_point){middle, now[bar], .ink = ink_of_bar(paint, middle)});
    }
    struct chart chart = {.y_name = string_copy("% of the animals"), .x = axis, .y = {0, top}};
    chart_add(&chart, behind);
    chart_add(&chart, in_front);
    return chart;
}

void histogram_draw(struct pane pane, const struct chart *chart)
{
    struct plot plot = chart_draw_plot(pane, chart);
    pane_put(plot.area, 0, 0, '%', INK_FAINT);
    pane_text(pane, plot.area.left - pane.left + plot_column(&plot, 1), pane.height - 1, INK_PLAIN,
              "1");
}
