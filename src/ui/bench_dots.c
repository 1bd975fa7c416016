#include "ui/bench_dots.h"

#include "experiment/sweep_chart.h"

/* A trial that has no value can be watched too, to see why. It counts as the lowest. */
static double height_of(const struct sweep *sweep, int run)
{
    const double *values = sweep->results[run].values;
    return fmax(values != NULL ? values[0] : NAN, -1e300);
}

/* Dots at one height take turns by their numbers, so that each can be reached. */
static bool is_above(const struct sweep *sweep, int a, int b)
{
    return height_of(sweep, a) != height_of(sweep, b) ? height_of(sweep, a) > height_of(sweep, b)
                                                      : a > b;
}

static int next_in_column(const struct sweep *sweep, const double *places, int dot, int up)
{
    int best = dot;
    for (int run = 0; run < sweep->run_count; run++) {
        bool is_that_way = sweep->results[run].values != NULL && run != dot &&
                           places[run] == places[dot] && is_above(sweep, run, dot) == (up > 0);
        if (is_that_way && (best == dot || is_above(sweep, best, run) == (up > 0))) {
            best = run;
        }
    }
    return best;
}

static int next_across(const struct sweep *sweep, const double *places, int dot, int across)
{
    int best = dot;
    double least_way = INFINITY;
    double least_climb = INFINITY;
    for (int run = 0; run < sweep->run_count; run++) {
        double way = (places[run] - places[dot]) * across;
        if (sweep->results[run].values == NULL || way <= 0) {
            continue;
        }
        double climb = fabs(height_of(sweep, run) - height_of(sweep, dot));
        if (way < least_way || (way == least_way && climb < least_climb)) {
            best = run;
            least_way = way;
            least_climb = climb;
        }
    }
    return best;
}

int dot_next(const struct experiment *experiment, int dot, int across, int up)
{
    const struct sweep *sweep = &experiment->sweep;
    if (dot == NO_DOT) {
        return experiment->done > 0 ? 0 : NO_DOT;
    }
    double *places = sweep_chart_places(sweep);
    dot = across != 0 ? next_across(sweep, places, dot, across)
                      : next_in_column(sweep, places, dot, up);
    free(places);
    return dot;
}

static struct spot spot_of(const struct sweep *sweep, const struct plot *plot, const double *places,
                           int run)
{
    return (struct spot){plot_column(plot, places[run]) + 1, plot_row(plot, height_of(sweep, run))};
}

struct spot dot_spot(const struct experiment *experiment, const struct plot *plot, int dot)
{
    double *places = sweep_chart_places(&experiment->sweep);
    struct spot spot = spot_of(&experiment->sweep, plot, places, dot);
    free(places);
    return spot;
}

int dot_nearest(const struct experiment *experiment, const struct plot *plot, struct spot spot)
{
    const struct sweep *sweep = &experiment->sweep;
    double *places = sweep_chart_places(sweep);
    int best = NO_DOT;
    double least = INFINITY;
    for (int place = 0; place < experiment->done; place++) {
        int run = experiment_run_at(experiment, place);
        struct spot at = spot_of(sweep, plot, places, run);
        double distance = hypot(plot->area.left + at.column - spot.column,
                                CELL_SHAPE * (double)(plot->area.top + at.row - spot.row));
        best = distance < least ? run : best;
        least = fmin(least, distance);
    }
    free(places);
    return best;
}
