#include "ui/graph_panel.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "draw/chart_cells.h"
#include "ui/curves.h"
#include "ui/graph_chart.h"
#include "ui/guest_status.h"
#include "ui/histogram.h"
#include "ui/status.h"

#define KEY_WIDTH 19 /* at least, where it stands beside the plot */
#define LOW_ROWS 8   /* a wide panel with fewer has its key beside the plot */
#define WIDE_COLUMNS 60

/* The entries of the key run along its rows, and on to the next when one is full. */
struct key {
    struct pane pane;
    struct spot at;
    int widest; /* of its entries */
};

struct panel_rows graph_panel_rows(const struct ui *ui, int width)
{
    (void)ui;
    return (struct panel_rows){5, clamp_int(width / 12, 8, 12), clamp_int(width / 3, 12, 18)};
}

/* Takes ownership of the words. */
static void add_entry(struct key *key, struct ink ink, char *words)
{
    if (key->at.column > 0 && key->at.column + unicode_string_width(words) > key->pane.width) {
        key->at = (struct spot){0, key->at.row + 1};
    }
    key->widest = larger_int(key->widest, unicode_string_width(words));
    key->at.column = pane_text(key->pane, key->at.column, key->at.row, ink, words) + 2;
    free(words);
}

static struct numeral value_of(const struct metric_ref *ref, float value)
{
    struct numeral numeral = isnan(value) ? (struct numeral){"-"} : number_brief(value);
    if (ref->metric->quantity == QUANTITY_TRAIT && !isnan(value)) {
        snprintf(numeral.text, sizeof numeral.text, "%.2f", (double)value);
    }
    const char *const *words = ref->metric->words;
    for (int i = 0; words != NULL && words[i] != NULL; i++) {
        if (value == (float)i) {
            snprintf(numeral.text, sizeof numeral.text, "%d = %s", i, words[i]);
        }
    }
    return numeral;
}

static void add_curves(struct key *key, const struct ui *ui, const struct curve *curves, int count)
{
    bool has_marks = false;
    for (int i = 0; i < count; i++) {
        const struct graph *graph = curves[i].graph;
        const struct metric_ref *ref = &graph->curves[curves[i].place];
        char *name = metric_title(sandbox_setup(ui->sandbox), ref);
        struct text entry = {0};
        text_add_bytes(&entry, &curves[i].glyph, curves[i].glyph != 0);
        if (ui->side_count > 1) {
            text_join(&entry, " ", status_twin_name(ui, i % SIDES));
        }
        if (ui->side_count == 1 || graph->curve_count > 1 || i == 0) {
            text_join(&entry, " ", name);
        }
        text_print(&entry, " %s", value_of(ref, graph->now.values[curves[i].place]).text);
        curve_write_scale(&entry, curves, count, i, graph_goal(ui));
        add_entry(key, curves[i].ink, text_take(&entry));
        has_marks |= graph->mark_count > 0 && graph->kind == GRAPH_OVER_TIME;
        free(name);
    }
    if (has_marks) {
        add_entry(key, INK_FAINT, string_copy("^ change"));
    }
}

static void add_histogram(struct key *key, const struct ui *ui)
{
    const struct graph *graph = ui->measures[ui->sandbox->side].graph;
    const struct metric_ref *ref = &graph->curves[0];
    float start = graph->sample_count > 0 ? graph->samples[0].values[0] : NAN;
    add_entry(key, INK_BOLD, metric_title(sandbox_setup(ui->sandbox), ref));
    add_entry(key, INK_FAINT, string_print("%c start %s", START_GLYPH, value_of(ref, start).text));
    add_entry(key, INK_PLAIN,
              string_print("%c now %s", BAR_GLYPH, value_of(ref, graph->now.values[0]).text));
}

static struct key draw_key(struct pane pane, const struct ui *ui, const struct curve *curves,
                           int count)
{
    struct key key = {.pane = pane};
    const struct graph *graph = ui->measures[SIDE_MAIN].graph;
    if (graph->species_left_out > 0) {
        add_entry(&key, INK_WARNING, string_print("%d species left out", graph->species_left_out));
    }
    if (graph->kind == GRAPH_HISTOGRAM) {
        add_histogram(&key, ui);
    } else {
        add_curves(&key, ui, curves, count);
    }
    if (graph->kind == GRAPH_AGAINST) {
        add_entry(&key, INK_FAINT, string_print("%c now", NOW_GLYPH));
    }
    return key;
}

/* The narrowest that shows all of the key beside the plot, up to half of the pane. */
static int key_width(struct pane pane, const struct ui *ui, const struct curve *curves, int count)
{
    int width = KEY_WIDTH;
    for (; width < pane.width / 2; width++) {
        struct key key = draw_key(pane_unseen(width), ui, curves, count);
        if (key.at.row < pane.height && key.widest <= width) {
            break;
        }
    }
    return width;
}

static void draw_plot(struct pane pane, const struct ui *ui)
{
    struct chart chart = graph_chart(ui, histogram_bars_in(pane.width));
    if (ui->measures[SIDE_MAIN].graph->kind == GRAPH_HISTOGRAM) {
        histogram_draw(pane, &chart);
    } else {
        chart_draw_plot(pane, &chart);
    }
    chart_free(&chart);
}

void graph_panel_draw(struct pane pane, const struct ui *ui)
{
    pane = pane_part(pane, 1, 0, pane.width - 2, pane.height);
    for (int side = 0; side < ui->side_count; side++) {
        if (ui->measures[side].graph == NULL) {
            pane_prose(pane_heading(pane, "graph"), 0, 0, INK_PLAIN,
                       "A world here lacks what was graphed. Press m for another graph.");
            return;
        }
    }
    if (ui->sandbox->kind == SANDBOX_HOSTED && ui->measures[SIDE_MAIN].graph->sample_count == 0) {
        pane_prose(pane_heading(pane, "graph"), 0, 0, INK_PLAIN, guest_why_unmeasured(ui));
        return;
    }
    struct curve curves[SIDES * CURVE_LIMIT] = {0};
    int count = graph_list_curves(ui, curves);
    if (pane.height < LOW_ROWS && pane.width >= WIDE_COLUMNS) {
        struct pane beside = pane_cut_right(&pane, 1 + key_width(pane, ui, curves, count));
        pane_cut_left(&beside, 1);
        draw_key(beside, ui, curves, count);
    } else {
        int rows = smaller_int(draw_key(pane_unseen(pane.width), ui, curves, count).at.row + 1,
                               larger_int(pane.height / 3, 1));
        draw_key(pane_cut_top(&pane, rows), ui, curves, count);
    }
    draw_plot(pane, ui);
}
