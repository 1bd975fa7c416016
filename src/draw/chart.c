#include "draw/chart.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/vector.h"

#define X_MARGIN 0.04 /* as a share of the axis */

const char chart_glyphs[CHART_LOOKS + 1] = "ox+#%=&$";

struct ink chart_ink(int place)
{
    static const enum hue hues[CHART_LOOKS] = {HUE_CYAN,   HUE_ORANGE, HUE_GREEN, HUE_PINK,
                                               HUE_YELLOW, HUE_PURPLE, HUE_RED,   HUE_BLUE};
    return INK(hues[place % CHART_LOOKS], EMPHASIS_BOLD);
}

void chart_add(struct chart *chart, struct chart_series series)
{
    APPEND(chart->series, chart->series_count, series);
}

void chart_add_point(struct chart_series *series, struct chart_point point)
{
    APPEND(series->points, series->count, point);
}

void chart_free(struct chart *chart)
{
    for (int i = 0; i < chart->series_count; i++) {
        free(chart->series[i].name);
        free(chart->series[i].points);
    }
    free(chart->series);
    free(chart->title);
    free(chart->x_name);
    free(chart->y_name);
    lines_free(&chart->x_words);
    lines_free(&chart->notes);
    *chart = (struct chart){0};
}

struct range chart_scale_of(const struct chart *chart, const struct chart_series *series)
{
    return series->scale.high > series->scale.low ? series->scale : chart->y;
}

struct ink chart_ink_of(const struct chart_series *series, const struct chart_point *point)
{
    bool has_own = point->ink.hue != HUE_PLAIN || point->ink.emphasis != EMPHASIS_NONE;
    return has_own ? point->ink : series->ink;
}

int chart_number_ticks(struct range range, int steps, struct chart_tick *ticks)
{
    if (!(range.high > range.low)) {
        return 0;
    }
    double step =
        number_round_step(range.high - range.low, clamp_int(steps, 1, MOST_TICKS_ON_AN_AXIS - 1));
    double first = ceil(range.low / step - 1e-9);
    int count = 0;
    for (; count < MOST_TICKS_ON_AN_AXIS && first + count <= range.high / step + 1e-9; count++) {
        ticks[count].at = (first + count) * step;
        snprintf(ticks[count].text, WORD_ROOM, "%s", number_tidy(ticks[count].at).text);
    }
    return count;
}

int chart_x_ticks(const struct chart *chart, int steps, struct chart_tick *ticks)
{
    if (chart->x_words.count == 0) {
        return chart_number_ticks(chart->x, steps, ticks);
    }
    int count = smaller_int(chart->x_words.count, MOST_TICKS_ON_AN_AXIS);
    for (int i = 0; i < count; i++) {
        int place = i * chart->x_words.count / count;
        ticks[i].at = place;
        snprintf(ticks[i].text, WORD_ROOM, "%s", chart->x_words.items[place]);
    }
    return count;
}

double *chart_place_values(struct chart *chart, const struct lines *values)
{
    double *places = NEW(double, values->count);
    struct range range = EMPTY_RANGE;
    bool are_numbers = true;
    for (int i = 0; i < values->count; i++) {
        are_numbers &= number_read(values->items[i], &places[i], &(struct problem){0});
        range = range_with(range, places[i]);
    }
    /* One or two numbers are groups to compare, and no scale to read along. */
    if (are_numbers && values->count > 2 && range.high > range.low) {
        double margin = (range.high - range.low) * X_MARGIN;
        chart->x = (struct range){range.low - margin, range.high + margin};
        return places;
    }
    for (int i = 0; i < values->count; i++) {
        lines_add_once(&chart->x_words, string_copy(values->items[i]));
        places[i] = lines_find(&chart->x_words, values->items[i]);
    }
    chart->x = (struct range){-0.5, chart->x_words.count - 0.5};
    return places;
}
