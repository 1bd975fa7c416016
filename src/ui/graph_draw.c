#include "ui/graph_draw.h"

#include "base/memory.h"
#include "base/number.h"
#include "draw/plot.h"

#define BAR_WIDTH 2
#define SCALE_WIDTH 5

/* Several curves differ by glyph as well as by colour. */
static const char glyphs[] = "*ox+#@%=";
static const enum hue hues[] = {HUE_CYAN,   HUE_ORANGE, HUE_GREEN, HUE_PINK,
                                HUE_YELLOW, HUE_PURPLE, HUE_RED,   HUE_BLUE};

struct curve {
    const struct series *series;
    int side;
    char glyph; /* 0 for a curve that is alone */
    struct ink ink;
};

static int list_curves(const struct graph *graph, const struct sandbox *sandbox,
                       struct curve curves[SIDES * CURVE_LIMIT])
{
    int sides = sandbox->twin != NULL ? 2 : 1;
    int count = sides * graph->curve_count;
    for (int i = 0; i < count; i++) {
        const struct series *series = &graph->curves[i % sides][i / sides];
        int species = series->ref.species;
        bool has_own_color =
            sides == 1 && species != ALL_SPECIES && series->ref.metric->counts_only;
        int hue = has_own_color ? sandbox_setup(sandbox)->species[species].look.color
                                : (int)hues[i % COUNT_OF(hues)];
        curves[i] =
            (struct curve){series, i % sides, (char)(count > 1 ? glyphs[i % COUNT_OF(hues)] : 0),
                           INK(hue, EMPHASIS_BOLD)};
    }
    return count;
}

static void draw_key(struct pane edge, const struct sandbox *sandbox, const struct curve *curves,
                     int count)
{
    int x = 2;
    for (const struct curve *curve = curves; curve < curves + count; curve++) {
        struct text name = {0};
        const struct metric_ref *ref = &curve->series->ref;
        metric_ref_write_name(ref, sandbox_setup(sandbox), &name);
        if (count > 1 && string_ends_with(text_string(&name), ".population")) {
            text_cut(&name, name.length - (sizeof ".population" - 1));
        }
        if (string_equal(ref->metric->name, "polarization")) {
            text_cut(&name, name.length - (sizeof "polarization" - 1));
            text_add(&name, count > 1 ? "order" : "order (polarization)");
        }
        const char *side = sandbox->twin == NULL ? "" : (curve->side == SIDE_MAIN ? "A " : "B ");
        x = count > 1 ? pane_print(edge, x, 0, curve->ink, " %c", curve->glyph) : x;
        x = pane_print(edge, x, 0, curve->ink, " %s%s ", side, text_string(&name));
        double last = series_before(curve->series, 0);
        x = pane_print(edge, x, 0, INK_PLAIN, "%s ", isnan(last) ? "-" : number_brief(last).text);
        text_free(&name);
    }
    if (x + 18 < edge.width) {
        pane_text(edge, pane_text(edge, edge.width - 17, 0, INK_KEY, " m"), 0, INK_FAINT,
                  " next metric ");
    }
}

/* Only the newest gets a line up through the plot; many would bury the curve. */
static void mark_change(const struct plot *plot, int64_t tick, bool is_newest)
{
    if ((double)tick >= plot->x.low && (double)tick <= plot->x.high) {
        int column = plot_column(plot, (double)tick);
        pane_fill(pane_part(plot->area, column, 0, is_newest, plot->area.height), ':', INK_FAINT);
        pane_put(plot->axis, column, 0, '^', INK_WARNING);
    }
}

static void mark_changes(const struct plot *plot, const struct run *run)
{
    for (int i = 0; i < run->log.count; i++) {
        mark_change(plot, run->log.entries[i].tick, i == run->log.count - 1);
    }
    for (int i = 0; i < run->timeline_done; i++) {
        mark_change(plot, run->scene.timeline[i].tick, i == run->timeline_done - 1);
    }
}

/* Each column shows the mean of the ticks that fall in it. Missing values leave a gap. */
static void draw_curve(const struct plot *plot, const struct curve *curve)
{
    const struct series *series = curve->series;
    double total = 0;
    int ticks = 0;
    for (int back = 0; back < series->count; back++) {
        int column = plot_column(plot, (double)(series->last_tick - back));
        double value = series_before(series, back);
        total += isnan(value) ? 0 : value;
        ticks += !isnan(value);
        bool column_goes_on = back + 1 < series->count &&
                              plot_column(plot, (double)(series->last_tick - back - 1)) == column;
        if (column_goes_on || ticks == 0) {
            continue;
        }
        if (curve->glyph != 0) {
            pane_put(plot->area, column, plot_row(plot, total / ticks), curve->glyph, curve->ink);
        } else {
            plot_point(plot, column, total / ticks, curve->ink);
        }
        total = 0;
        ticks = 0;
    }
}

static struct range widened(struct range range, const struct series *series)
{
    for (int back = 0; back < series->count; back++) {
        range = range_with(range, series_before(series, back));
    }
    return range;
}

/* The axis grows in leaps, so that the curve is seen to move along it. */
static struct range time_range(const struct series *series)
{
    double span = series->room / 4.0;
    while (span < series->count) {
        span *= 2;
    }
    double first = (double)(series->last_tick - series->count + 1);
    return (struct range){first, first + span};
}

/* On one scale with its prey, a hunter's curve would lie flat along the bottom. */
static bool need_two_scales(const struct curve *curves, int count)
{
    if (count != 2 || curves[0].side != curves[1].side) {
        return false;
    }
    double first = widened(EMPTY_RANGE, curves[0].series).high;
    double second = widened(EMPTY_RANGE, curves[1].series).high;
    return fmax(first, second) > 2 * fmin(first, second);
}

static void draw_right_scale(struct pane strip, const struct plot *plot, struct ink ink)
{
    pane_print(strip, 0, 0, ink, "+%.4g", plot->y.high);
    pane_print(strip, 0, plot->area.height - 1, ink, "+%.4g", plot->y.low);
}

static void draw_over_time(struct pane pane, const struct sandbox *sandbox,
                           const struct curve *curves, int count)
{
    bool two_scales = need_two_scales(curves, count);
    struct pane right = pane_cut_right(&pane, two_scales ? SCALE_WIDTH : 0);
    struct range y = EMPTY_RANGE;
    for (int i = 0; i < count - two_scales; i++) {
        y = widened(y, curves[i].series);
    }
    struct plot plot = plot_begin(pane, time_range(curves[0].series), range_rounded(y), "tick");
    for (int side = 0; side < SIDES && sandbox_run_on(sandbox, side) != NULL; side++) {
        mark_changes(&plot, sandbox_run_on(sandbox, side));
    }
    for (int i = count - 1; i >= 0; i--) {
        struct plot scaled = plot;
        if (two_scales && i == 1) {
            scaled.y = range_rounded(widened(EMPTY_RANGE, curves[i].series));
            draw_right_scale(right, &scaled, curves[i].ink);
        }
        draw_curve(&scaled, &curves[i]);
    }
}

static bool is_counted(const struct herd *herd, const struct metric_ref *ref, int slot)
{
    return ref->species == ALL_SPECIES || herd_species(herd, slot) == ref->species;
}

/* It is centred on 1, the species' own value, so that a shift shows as one. */
static void draw_histogram(struct pane pane, const struct herd *herd, const struct curve *curve)
{
    const struct metric_ref *ref = &curve->series->ref;
    double reach = 0.1;
    for (int slot = 0; slot < herd->count; slot++) {
        double off = fabs(herd_number(herd, trait_column(ref->detail), slot) - 1.0);
        reach = is_counted(herd, ref, slot) ? fmax(reach, ceil(off * 10) / 10) : reach;
    }
    int bins = larger_int((pane.width - 5) / BAR_WIDTH, 1);
    int *counts = NEW(int, bins);
    int most = 1;
    for (int slot = 0; slot < herd->count; slot++) {
        double share =
            (herd_number(herd, trait_column(ref->detail), slot) - 1 + reach) / (2 * reach);
        int bin = clamp_int((int)(share * bins), 0, bins - 1);
        counts[bin] += is_counted(herd, ref, slot);
        most = larger_int(most, counts[bin]);
    }
    struct plot plot = plot_begin(pane, (struct range){1 - reach, 1 + reach},
                                  range_rounded((struct range){0, most}), " 1 ");
    for (int bin = 0; bin < bins; bin++) {
        int top = counts[bin] > 0 ? plot_row(&plot, counts[bin]) : plot.area.height;
        pane_fill(pane_part(plot.area, bin * BAR_WIDTH, top, BAR_WIDTH, plot.area.height - top),
                  '#', curve->ink);
    }
    free(counts);
}

void graph_draw(struct pane pane, const struct graph *graph, const struct sandbox *sandbox)
{
    struct curve curves[SIDES * CURVE_LIMIT];
    int count = list_curves(graph, sandbox, curves);
    struct pane edge = pane_cut_top(&pane, 1);
    pane_fill(edge, '-', INK_FAINT);
    pane_cut_right(&pane, 1);
    draw_key(edge, sandbox, curves, count);
    if (count > 0 && graph->is_histogram) {
        draw_histogram(pane, &sandbox_run(sandbox)->world->herd, &curves[sandbox->side]);
    } else if (count > 0) {
        draw_over_time(pane, sandbox, curves, count);
    }
}
