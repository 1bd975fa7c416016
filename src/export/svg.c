#include "export/svg.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "base/vector.h"
#include "export/markup.h"

/* All in pixels. */
#define PAGE_WIDTH 720
#define PAGE_MARGIN 12
#define PLOT_LEFT 76
#define PLOT_WIDTH 590
#define PLOT_HEIGHT 300
#define LINE_HEIGHT 20
#define LETTER_WIDTH 7.5 /* on the wide side, since the reader's font is unknown */
#define KEY_SAMPLE_WIDTH 28
#define ASIDE 9
#define DOT_RADIUS 3
#define MEAN_RADIUS 5

#define X_STEPS 12
#define Y_STEPS 7
#define LETTERS_IN_A_LINE ((int)((PAGE_WIDTH - 2 * PAGE_MARGIN) / LETTER_WIDTH))

struct drawing {
    struct text *svg;
    const struct chart *chart;
    int y;   /* how far down the page it has come */
    int top; /* of the plot */
};

struct pixel {
    double x;
    double y;
};

static void add_label(struct text *svg, struct pixel at, const char *attributes, const char *text)
{
    text_print(svg, "<text x=\"%.1f\" y=\"%.1f\"%s>", at.x, at.y, attributes);
    markup_add_text(svg, text);
    text_add(svg, "</text>\n");
}

static void add_segment(struct text *svg, struct pixel from, struct pixel to, int color,
                        const char *attributes)
{
    text_print(svg, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"#%06x\"%s/>\n", from.x, from.y, to.x,
               to.y, color, attributes);
}

/* SVG does not break lines, so the grid of cells does it. */
static void add_prose(struct drawing *drawing, const char *attributes, const char *prose)
{
    struct canvas canvas = {0};
    int rows = pane_prose(pane_unseen(LETTERS_IN_A_LINE), 0, 0, INK_PLAIN, prose);
    pane_prose(canvas_begin(&canvas, LETTERS_IN_A_LINE, rows), 0, 0, INK_PLAIN, prose);
    for (int row = 0; row < rows; row++) {
        struct text line = {0};
        canvas_write_row(&canvas, row, &line);
        drawing->y += LINE_HEIGHT;
        add_label(drawing->svg, (struct pixel){PAGE_MARGIN, drawing->y}, attributes,
                  text_string(&line));
        text_free(&line);
    }
    canvas_free(&canvas);
}

static double pixel_x(const struct drawing *drawing, double x)
{
    return PLOT_LEFT + range_share(drawing->chart->x, x) * PLOT_WIDTH;
}

static double pixel_y(const struct drawing *drawing, struct range scale, double y)
{
    return drawing->top + (1 - range_share(scale, y)) * PLOT_HEIGHT;
}

static struct pixel pixel_of(const struct drawing *drawing, const struct chart_series *series,
                             double x, double y)
{
    return (struct pixel){pixel_x(drawing, x) + (series->stands_aside ? ASIDE : 0),
                          pixel_y(drawing, chart_scale_of(drawing->chart, series), y)};
}

/* What the screen sets off by its place or by reverse video is set off here by being black. */
static int color_of(const struct chart_series *series)
{
    bool is_black = series->style == CHART_MOMENTS || series->ink.emphasis == EMPHASIS_REVERSE;
    return is_black ? 0 : markup_color(series->ink);
}

/* Glyphs become shapes and dashes, so that series differ on a gray printout too. */
static int look_of(const struct chart_series *series)
{
    const char *found = series->glyph != 0 ? strchr(chart_glyphs, series->glyph) : NULL;
    return found != NULL ? (int)(found - chart_glyphs) + (series->style == CHART_LINE) : 0;
}

static void add_marker(struct text *svg, struct pixel at, const struct chart_series *series)
{
    static const char *const shapes[] = {"m-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0",
                                         "m-.9-.9h1.8v1.8h-1.8", "m0-1.2l1.15 2h-2.3",
                                         "m0-1.25l1.25 1.25l-1.25 1.25l-1.25-1.25"};
    int look = look_of(series);
    bool is_hollow = look / COUNT_OF(shapes) % 2 == 1;
    bool is_faint = series->stands_aside;
    text_print(svg,
               "<path transform=\"translate(%.1f %.1f) scale(%d)\" d=\"M0 0%sz\" fill=\"#%06x\" "
               "stroke=\"#%06x\" stroke-width=\".3\"%s/>\n",
               at.x, at.y, is_faint ? DOT_RADIUS : MEAN_RADIUS - (series->style != CHART_MEANS),
               shapes[look % COUNT_OF(shapes)], is_hollow ? 0xFFFFFF : color_of(series),
               color_of(series), is_faint ? " opacity=\".45\"" : "");
}

static const char *dashes_of(const struct chart_series *series)
{
    static const char *const dashes[] = {" stroke-width=\"1.8\"",
                                         " stroke-width=\"1.8\" stroke-dasharray=\"7 3\"",
                                         " stroke-width=\"1.8\" stroke-dasharray=\"2 3\"",
                                         " stroke-width=\"1.8\" stroke-dasharray=\"9 3 2 3\""};
    bool is_guide = series->style == CHART_MOMENTS || series->style == CHART_GOAL;
    return is_guide ? " stroke-dasharray=\"4 4\"" : dashes[look_of(series) % COUNT_OF(dashes)];
}

static void add_line(const struct drawing *drawing, const struct chart_series *series)
{
    bool is_joined = false;
    text_add(drawing->svg, "<path d=\"M0 0");
    for (int i = 0; i < series->count; i++) {
        const struct chart_point *point = &series->points[i];
        bool is_present = !isnan(point->x) && !isnan(point->y);
        struct pixel at = pixel_of(drawing, series, point->x, point->y);
        if (is_present) {
            text_print(drawing->svg, "%c%.1f %.1f", is_joined ? 'L' : 'M', at.x, at.y);
        }
        is_joined = is_present;
    }
    text_print(drawing->svg, "\" fill=\"none\" stroke=\"#%06x\"%s/>\n", color_of(series),
               dashes_of(series));
}

/* An interval that leaves the plot has no cap at that end. */
static void add_interval(const struct drawing *drawing, const struct chart_series *series,
                         const struct chart_point *point)
{
    int color = color_of(series);
    for (int way = -1; way <= 1; way += 2) {
        double y = point->y + way * point->margin;
        struct pixel end = pixel_of(drawing, series, point->x, y);
        add_segment(drawing->svg, pixel_of(drawing, series, point->x, point->y), end, color, "");
        if (y >= drawing->chart->y.low && y <= drawing->chart->y.high) {
            add_segment(drawing->svg, (struct pixel){end.x - MEAN_RADIUS, end.y},
                        (struct pixel){end.x + MEAN_RADIUS, end.y}, color, "");
        }
    }
}

static void add_bar(struct text *svg, struct pixel corner, struct pixel size, struct ink ink)
{
    text_print(svg,
               "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"#%06x\" "
               "opacity=\".6\"/>\n",
               corner.x, corner.y, size.x, size.y, markup_color(ink));
}

static void add_point(const struct drawing *drawing, const struct chart_series *series, int place)
{
    const struct chart_point *point = &series->points[place];
    struct pixel at = pixel_of(drawing, series, point->x, point->y);
    double bottom = drawing->top + PLOT_HEIGHT;
    double width = (double)PLOT_WIDTH / series->count;
    int color = color_of(series);
    if (series->style == CHART_MOMENTS) {
        add_segment(drawing->svg, (struct pixel){at.x, drawing->top}, (struct pixel){at.x, bottom},
                    color, dashes_of(series));
    } else if (series->style == CHART_GOAL) {
        add_segment(drawing->svg, (struct pixel){PLOT_LEFT, at.y},
                    (struct pixel){PLOT_LEFT + PLOT_WIDTH, at.y}, color, dashes_of(series));
    } else if (series->style == CHART_BARS) {
        add_bar(drawing->svg, (struct pixel){PLOT_LEFT + place * width + 1, at.y},
                (struct pixel){width - 2, bottom - at.y}, chart_ink_of(series, point));
    } else if (series->style >= CHART_DOTS && !isnan(point->x) && !isnan(point->y)) {
        if (series->style == CHART_MEANS && !isnan(point->margin)) {
            add_interval(drawing, series, point);
        }
        add_marker(drawing->svg, at, series);
    }
}

static void add_series(const struct drawing *drawing, const struct chart_series *series)
{
    bool joins_means = series->style == CHART_MEANS && drawing->chart->x_words.count == 0;
    if (series->style == CHART_LINE || series->style == CHART_PATH || joins_means) {
        add_line(drawing, series);
    }
    for (int i = 0; i < series->count; i++) {
        add_point(drawing, series, i);
    }
}

static void add_key_sample(struct text *svg, struct pixel at, const struct chart_series *series)
{
    if (series->style >= CHART_DOTS) {
        add_marker(svg, at, series);
    } else if (series->style == CHART_BARS) {
        add_bar(svg, (struct pixel){at.x - 8, at.y - 6}, (struct pixel){16, 12}, series->ink);
    } else {
        add_segment(svg, (struct pixel){at.x - 11, at.y}, (struct pixel){at.x + 11, at.y},
                    color_of(series), dashes_of(series));
    }
}

static void add_key(struct drawing *drawing)
{
    double x = PAGE_WIDTH;
    for (int i = 0; i < drawing->chart->series_count; i++) {
        const struct chart_series *series = &drawing->chart->series[i];
        if (series->name == NULL) {
            continue;
        }
        double width = KEY_SAMPLE_WIDTH + (unicode_string_width(series->name) + 1) * LETTER_WIDTH;
        if (x + width > PAGE_WIDTH - PAGE_MARGIN) {
            x = PLOT_LEFT;
            drawing->y += LINE_HEIGHT;
        }
        add_key_sample(drawing->svg, (struct pixel){x + 12, drawing->y - 4}, series);
        add_label(drawing->svg, (struct pixel){x + KEY_SAMPLE_WIDTH, drawing->y}, "", series->name);
        x += width;
    }
}

static void add_y_axes(const struct drawing *drawing)
{
    const struct chart *chart = drawing->chart;
    struct chart_tick ticks[MOST_TICKS_ON_AN_AXIS];
    int count = chart_number_ticks(chart->y, Y_STEPS, ticks);
    for (int i = 0; i < count; i++) {
        double y = pixel_y(drawing, chart->y, ticks[i].at);
        add_segment(drawing->svg, (struct pixel){PLOT_LEFT, y},
                    (struct pixel){PLOT_LEFT + PLOT_WIDTH, y}, 0xE0E0E0, "");
        add_label(drawing->svg, (struct pixel){PLOT_LEFT - 7, y + 4}, " text-anchor=\"end\"",
                  ticks[i].text);
    }
    count = chart_number_ticks(chart->right, Y_STEPS, ticks);
    for (int i = 0; i < count; i++) {
        double y = pixel_y(drawing, chart->right, ticks[i].at);
        add_label(drawing->svg, (struct pixel){PLOT_LEFT + PLOT_WIDTH + 7, y + 4}, "",
                  ticks[i].text);
    }
    if (chart->y_name != NULL) {
        add_label(drawing->svg, (struct pixel){-(drawing->top + PLOT_HEIGHT / 2.0), 22},
                  " transform=\"rotate(-90)\" text-anchor=\"middle\"", chart->y_name);
    }
}

static void add_x_axis(struct drawing *drawing)
{
    struct chart_tick ticks[MOST_TICKS_ON_AN_AXIS];
    int count = chart_x_ticks(drawing->chart, X_STEPS, ticks);
    double bottom = drawing->top + PLOT_HEIGHT;
    double free_from = 0;
    for (int i = 0; i < count; i++) {
        double x = pixel_x(drawing, ticks[i].at);
        double reach = (unicode_string_width(ticks[i].text) + 1) * LETTER_WIDTH / 2;
        if (x - reach >= free_from) {
            add_segment(drawing->svg, (struct pixel){x, bottom}, (struct pixel){x, bottom + 5}, 0,
                        "");
            add_label(drawing->svg, (struct pixel){x, bottom + LINE_HEIGHT},
                      " text-anchor=\"middle\"", ticks[i].text);
            free_from = x + reach;
        }
    }
    drawing->y = drawing->top + PLOT_HEIGHT + 2 * LINE_HEIGHT;
    if (drawing->chart->x_name != NULL) {
        add_label(drawing->svg, (struct pixel){PLOT_LEFT + PLOT_WIDTH / 2.0, drawing->y},
                  " text-anchor=\"middle\"", drawing->chart->x_name);
    }
}

static void add_chart(struct drawing *drawing)
{
    const struct chart *chart = drawing->chart;
    if (chart->title != NULL) {
        add_prose(drawing, " font-weight=\"bold\"", chart->title);
    }
    add_key(drawing);
    drawing->top = drawing->y + LINE_HEIGHT;
    add_y_axes(drawing);
    add_x_axis(drawing);
    text_print(drawing->svg, "<path d=\"M%d %dv%dh%d\" fill=\"none\" stroke=\"#000\"/>\n",
               PLOT_LEFT, drawing->top, PLOT_HEIGHT, PLOT_WIDTH);
    for (int i = 0; i < chart->series_count; i++) {
        add_series(drawing, &chart->series[i]);
    }
    for (int i = 0; i < chart->notes.count; i++) {
        add_prose(drawing, "", chart->notes.items[i]);
    }
    drawing->y += LINE_HEIGHT;
}

void svg_write(const struct chart *charts, int count, struct text *svg)
{
    struct text body = {0};
    struct drawing drawing = {.svg = &body};
    for (int i = 0; i < count; i++) {
        drawing.chart = &charts[i];
        add_chart(&drawing);
    }
    text_print(svg,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 "
               "%d %d\" role=\"img\" font-family=\"sans-serif\" font-size=\"13\">\n<title>",
               PAGE_WIDTH, drawing.y, PAGE_WIDTH, drawing.y);
    markup_add_text(svg, count > 0 && charts[0].title != NULL ? charts[0].title : "A plot");
    text_add(svg, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    text_add(svg, text_string(&body));
    text_add(svg, "</svg>\n");
    text_free(&body);
}
