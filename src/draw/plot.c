#include "draw/plot.h"

#include <string.h>

#include "base/number.h"
#include "base/vector.h"

#define LABEL_WIDTH 5
#define ROOMY_ROWS 12

struct range range_with(struct range range, double value)
{
    return (struct range){fmin(range.low, value), fmax(range.high, value)};
}

struct range range_rounded(struct range range)
{
    if (!(range.high >= range.low)) {
        return (struct range){0, 1};
    }
    range.low = range.low >= 0 && range.low < range.high / 2 ? 0 : range.low;
    double span = fmax(range.high - range.low, fmax(fabs(range.high) / 10, 0.05));
    double step = pow(10, floor(log10(span)));
    step /= span < 3 * step ? 2 : 1;
    range = (struct range){floor(range.low / step) * step, ceil(range.high / step) * step};
    range.high = fmax(range.high, range.low + ceil(span / step - 1e-9) * step);
    return range;
}

static void label_y(struct pane strip, int row, double value)
{
    struct numeral label = number_brief(value);
    pane_text(strip, larger_int(strip.width - 1 - (int)strlen(label.text), 0), row, INK_FAINT,
              label.text);
    pane_put(strip, strip.width - 1, row, '+', INK_FAINT);
}

struct plot plot_begin(struct pane pane, struct range x, struct range y, const char *x_label)
{
    int digits = (int)fmax((double)strlen(number_brief(y.high).text),
                           (double)strlen(number_brief(y.low).text));
    struct pane whole = pane;
    struct pane numbers = pane_cut_bottom(&pane, 1);
    /* In a low pane the numbers are written on the axis itself, to save a row. */
    struct pane axis = pane.height >= ROOMY_ROWS ? pane_cut_bottom(&pane, 1) : numbers;
    struct pane strip = pane_cut_left(&pane, larger_int(digits + 1, LABEL_WIDTH));
    pane_fill(pane_part(strip, strip.width - 1, 0, 1, strip.height), '|', INK_FAINT);
    double middle = (y.low + y.high) / 2;
    bool splits_a_count = y.high - y.low > 2 && middle != floor(middle);
    if (strip.height >= (strip.height % 2 == 1 ? 5 : 10) && !splits_a_count) {
        label_y(strip, strip.height / 2, middle);
    }
    label_y(strip, strip.height - 1, y.low);
    label_y(strip, 0, y.high);
    pane_put(axis, strip.width - 1, 0, '+', INK_FAINT);
    pane_cut_left(&axis, strip.width);
    pane_cut_left(&numbers, strip.width);
    pane_fill(axis, '-', INK_FAINT);
    struct numeral last = number_brief(x.high);
    if (axis.top == numbers.top && (int)strlen(x_label) < strip.width) {
        pane_text(whole, 0, whole.height - 1, INK_FAINT, x_label);
    } else {
        pane_text(numbers, (numbers.width - (int)strlen(x_label)) / 2, 0, INK_FAINT, x_label);
    }
    pane_text(numbers, 0, 0, INK_FAINT, number_brief(x.low).text);
    pane_text(numbers, numbers.width - (int)strlen(last.text), 0, INK_FAINT, last.text);
    return (struct plot){pane, axis, x, y};
}

double range_share(struct range range, double value)
{
    return range.high > range.low ? fmin(fmax((value - range.low) / (range.high - range.low), 0), 1)
                                  : 0.5;
}

int plot_column(const struct plot *plot, double x)
{
    return (int)lround(range_share(plot->x, x) * (plot->area.width - 1));
}

static double rows_down(const struct plot *plot, double y)
{
    return (1 - range_share(plot->y, y)) * (plot->area.height - 1) + 0.5;
}

int plot_row(const struct plot *plot, double y)
{
    return (int)rows_down(plot, y);
}

void plot_point(const struct plot *plot, int column, double y, struct ink ink)
{
    static const char from_the_top[] = "'-.";
    double down = fmax(rows_down(plot, y), 0);
    pane_put(plot->area, column, (int)down, from_the_top[(int)((down - floor(down)) * 3)], ink);
}

void plot_join(const struct plot *plot, int column, double from, double to, char glyph,
               struct ink ink)
{
    int low = smaller_int(plot_row(plot, from), plot_row(plot, to));
    int high = larger_int(plot_row(plot, from), plot_row(plot, to));
    pane_fill(pane_part(plot->area, column, low + 1, 1, high - low - 1), glyph, ink);
}
