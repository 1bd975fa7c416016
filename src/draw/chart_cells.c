#include "draw/chart_cells.h"

#include "base/number.h"
#include "base/unicode.h"
#include "base/vector.h"

#define SCALE_WIDTH 6
#define COLUMNS_FOR_A_TICK 5

static void put_value(const struct plot *plot, int column, double y, char glyph, struct ink ink)
{
    if (glyph != 0) {
        pane_put(plot->area, column, plot_row(plot, y), glyph, ink);
    } else {
        plot_point(plot, column, y, ink);
    }
}

/* Only the newest gets a line up through the plot; many would bury the curve. */
static void draw_moments(const struct plot *plot, const struct chart_series *series)
{
    for (int i = 0; i < series->count; i++) {
        int column = plot_column(plot, series->points[i].x);
        pane_fill(pane_part(plot->area, column, 0, i == 0, plot->area.height), ':', INK_DIM);
        pane_put(plot->axis, column, 0, series->glyph, series->ink);
    }
}

static void draw_goal(const struct plot *plot, const struct chart_series *series)
{
    for (int i = 0; i < series->count; i++) {
        double level = series->points[i].y;
        for (int column = 0; column < plot->area.width; column += 2) {
            plot_point(plot, column, level, series->ink);
        }
        pane_text(plot->area, plot->area.width - 5, plot_row(plot, level), INK_GOOD, " goal");
    }
}

static void draw_bars(const struct plot *plot, const struct chart_series *series)
{
    for (int bar = 0; bar < series->count; bar++) {
        const struct chart_point *point = &series->points[bar];
        int left = bar * plot->area.width / series->count;
        int width = (bar + 1) * plot->area.width / series->count - left;
        int rows = (int)ceil(fmin(point->y / plot->y.high, 1) * plot->area.height - 1e-9);
        pane_fill(pane_part(plot->area, left, plot->area.height - rows, width, rows), series->glyph,
                  chart_ink_of(series, point));
    }
}

/* Each column shows the mean of the points that fall in it. */
static void draw_line(const struct plot *plot, const struct chart_series *series)
{
    const struct chart_point *end = series->points + series->count;
    double before = NAN;
    for (const struct chart_point *point = series->points; point < end;) {
        int column = plot_column(plot, point->x);
        double total = 0;
        int present = 0;
        for (; point < end && plot_column(plot, point->x) == column; point++) {
            total += isnan(point->y) ? 0 : point->y;
            present += !isnan(point->y);
        }
        double mean = present > 0 ? total / present : NAN;
        if (!isnan(mean) && !isnan(before)) {
            plot_join(plot, column, before, mean, (char)(series->glyph != 0 ? series->glyph : '|'),
                      series->ink);
        }
        if (!isnan(mean)) {
            put_value(plot, column, mean, series->glyph, series->ink);
        }
        before = mean;
    }
}

static void draw_dots(const struct plot *plot, const struct chart_series *series)
{
    for (int i = 0; i < series->count; i++) {
        const struct chart_point *point = &series->points[i];
        if (!isnan(point->x) && !isnan(point->y)) {
            put_value(plot, plot_column(plot, point->x) + series->stands_aside, point->y,
                      series->glyph, chart_ink_of(series, point));
        }
    }
}

/* A faint line between neighboring means, in the cells that nothing else has. */
static void join_means(const struct plot *plot, const struct chart_point *from,
                       const struct chart_point *to, struct ink ink)
{
    int first = plot_column(plot, from->x);
    int last = plot_column(plot, to->x);
    for (int column = first + 2; column < last && !isnan(from->y + to->y); column++) {
        plot_point(plot, column, from->y + (to->y - from->y) * (column - first) / (last - first),
                   INK(ink.hue, EMPHASIS_DIM));
    }
}

static void draw_intervals(const struct plot *plot, const struct chart_series *series)
{
    for (int i = 0; i < series->count; i++) {
        const struct chart_point *point = &series->points[i];
        if (!isnan(point->margin)) {
            int top = plot_row(plot, point->y + point->margin);
            int rows = plot_row(plot, point->y - point->margin) - top + 1;
            pane_fill(pane_part(plot->area, plot_column(plot, point->x), top, 1, rows), '|',
                      series->ink);
        }
    }
}

/* How many of the earlier curves have a mean in the same cell. */
static int means_before(const struct plot *plot, const struct chart *chart, int place,
                        const struct chart_point *point)
{
    int count = 0;
    for (const struct chart_series *series = chart->series; series < chart->series + place;
         series++) {
        for (int i = 0; series->style == CHART_MEANS && i < series->count; i++) {
            const struct chart_point *other = &series->points[i];
            count += other->x == point->x && !isnan(other->y) &&
                     plot_row(plot, other->y) == plot_row(plot, point->y);
        }
    }
    return count;
}

/* They lie on top of all else, and one that would hide another stands to its left. */
static void draw_means(const struct plot *plot, const struct chart *chart, int place)
{
    const struct chart_series *series = &chart->series[place];
    for (int i = 0; series->style == CHART_MEANS && i < series->count; i++) {
        const struct chart_point *point = &series->points[i];
        if (!isnan(point->y)) {
            int column = plot_column(plot, point->x) - means_before(plot, chart, place, point);
            put_value(plot, larger_int(column, 0), point->y, series->glyph, series->ink);
        }
    }
}

static void draw_series(struct plot plot, const struct chart *chart, enum chart_style style)
{
    static void (*const draw[CHART_STYLES])(const struct plot *, const struct chart_series *) = {
        draw_moments, draw_goal, draw_bars, draw_line, draw_dots, draw_dots, draw_intervals};
    for (int i = 0; i < chart->series_count; i++) {
        /* The first line is the one that matters most, so it lies on top. */
        const struct chart_series *series =
            &chart->series[style == CHART_LINE ? chart->series_count - 1 - i : i];
        plot.y = chart_scale_of(chart, series);
        if (series->style == style) {
            draw[style](&plot, series);
        }
    }
}

static struct plot draw_plot(struct pane pane, const struct chart *chart, const char *x_label)
{
    bool has_right = chart->right.high > chart->right.low;
    struct pane scale = pane_cut_right(&pane, has_right ? SCALE_WIDTH : 0);
    struct plot plot = plot_begin(pane, chart->x, chart->y, x_label);
    pane_print(scale, 0, 0, chart->right_ink, "+%s", number_brief(chart->right.high).text);
    pane_print(scale, 0, plot.area.height - 1, chart->right_ink, "+%s",
               number_brief(chart->right.low).text);
    for (int i = 0; i < chart->series_count && chart->x_words.count == 0; i++) {
        const struct chart_series *series = &chart->series[i];
        for (int k = 1; series->style == CHART_MEANS && k < series->count; k++) {
            join_means(&plot, &series->points[k - 1], &series->points[k], series->ink);
        }
    }
    for (int style = 0; style < CHART_STYLES; style++) {
        draw_series(plot, chart, (enum chart_style)style);
    }
    for (int i = 0; i < chart->series_count; i++) {
        draw_means(&plot, chart, i);
    }
    return plot;
}

struct plot chart_draw_plot(struct pane pane, const struct chart *chart)
{
    return draw_plot(pane, chart, chart->x_name != NULL ? chart->x_name : "");
}

/* Returns the rows that it takes. */
static int draw_key(struct pane pane, const struct chart *chart)
{
    int x = chart->y_name != NULL ? pane_text(pane, 0, 0, INK_BOLD, chart->y_name) + 3 : 0;
    int y = 0;
    for (int i = 0; i < chart->series_count; i++) {
        const struct chart_series *series = &chart->series[i];
        if (series->name == NULL) {
            continue;
        }
        if (x > 0 && x + 2 + unicode_string_width(series->name) > pane.width) {
            x = 0;
            y++;
        }
        x = pane_print(pane, x, y, series->ink, "%c %s", series->glyph != 0 ? series->glyph : '-',
                       series->name) +
            2;
    }
    return y + 1;
}

/* In place of the two numbers at the ends. A label that would touch the last is left out. */
static void label_x_axis(struct pane row, const struct plot *plot, const struct chart *chart)
{
    struct chart_tick ticks[MOST_TICKS_ON_AN_AXIS];
    int count = chart_x_ticks(chart, plot->area.width / COLUMNS_FOR_A_TICK, ticks);
    int free_from = 0;
    pane_fill(row, ' ', INK_PLAIN);
    pane_fill(plot->axis, '-', INK_FAINT);
    for (int i = 0; i < count; i++) {
        int column = plot_column(plot, ticks[i].at);
        int width = unicode_string_width(ticks[i].text);
        int x = smaller_int(plot->area.left - row.left + column - width / 2, row.width - width);
        if (x >= free_from) {
            pane_put(plot->axis, column, 0, '+', INK_FAINT);
            free_from = pane_text(row, x, 0, INK_PLAIN, ticks[i].text) + 2;
        }
    }
}

struct plot chart_draw(struct pane pane, const struct chart *chart)
{
    int key_rows = smaller_int(draw_key(pane_unseen(pane.width), chart), pane.height / 3);
    draw_key(pane_cut_top(&pane, key_rows), chart);
    struct pane name = pane_cut_bottom(&pane, chart->x_name != NULL);
    struct plot plot = draw_plot(pane, chart, "");
    label_x_axis(pane_row(pane, pane.height - 1), &plot, chart);
    if (chart->x_name != NULL) {
        pane_text(name, larger_int((name.width - unicode_string_width(chart->x_name)) / 2, 0), 0,
                  INK_BOLD, chart->x_name);
    }
    return plot;
}

void chart_write_text(const struct chart *chart, int width, int height, struct text *text)
{
    struct canvas canvas = {0};
    struct pane pane = canvas_begin(&canvas, width, height);
    if (chart->title != NULL) {
        pane_text(pane_cut_top(&pane, 1), 0, 0, INK_PLAIN, chart->title);
    }
    chart_draw(pane, chart);
    canvas_write(&canvas, text);
    canvas_free(&canvas);
    for (int i = 0; i < chart->notes.count; i++) {
        unicode_add_printable(text, chart->notes.items[i]);
        text_add(text, "\n");
    }
}
