#include "class/pooled.h"

#include "base/memory.h"
#include "base/number.h"
#include "experiment/statistics.h"

#define MOST_BINS 12

static const struct step *step_of(struct pooled pooled)
{
    return &pooled_lesson(pooled)->steps[pooled.step];
}

/* The names of its one or two columns. The second is empty unless there is a pair. */
static const char *column_name(struct pooled pooled, bool is_second)
{
    if (pooled.is_of_answers) {
        return is_second ? "" : "answer";
    }
    return is_second ? step_of(pooled)->paired : step_of(pooled)->record;
}

static bool is_pair(struct pooled pooled)
{
    return *column_name(pooled, true) != '\0';
}

/* NULL unless the student has all that the step asks for. */
static const struct mark *mark_of(struct pooled pooled, int member)
{
    const struct marks *marks = &pooled.collection->members[member].lessons[pooled.lesson].marks;
    if (pooled.step >= marks->count) {
        return NULL;
    }
    const struct mark *mark = &marks->items[pooled.step];
    bool is_recorded = mark->recorded != NULL && (mark->paired != NULL || !is_pair(pooled));
    return (pooled.is_of_answers ? mark->answer == ANSWER_NUMBER : is_recorded) ? mark : NULL;
}

static char *value_of(struct pooled pooled, const struct mark *mark, bool is_second)
{
    if (pooled.is_of_answers) {
        return string_copy(number_exact(mark->number).text);
    }
    return string_copy(is_second ? mark->paired : mark->recorded);
}

static struct lines column_of(struct pooled pooled, bool is_second)
{
    struct lines values = {0};
    for (int i = 0; i < pooled.collection->member_count; i++) {
        const struct mark *mark = mark_of(pooled, i);
        if (mark != NULL) {
            lines_add(&values, value_of(pooled, mark, is_second));
        }
    }
    return values;
}

int pooled_count(struct pooled pooled)
{
    int count = 0;
    for (int i = 0; i < pooled.collection->member_count; i++) {
        count += mark_of(pooled, i) != NULL;
    }
    return count;
}

/* One recorded column, ready to plot. Words count from 0, in the order that they first come. */
struct column {
    double *values;
    int count;
    struct lines words; /* empty if all are numbers */
    struct range range;
};

static struct column read_column(struct pooled pooled, bool is_second)
{
    struct lines texts = column_of(pooled, is_second);
    struct column column = {NEW(double, texts.count), texts.count, .range = EMPTY_RANGE};
    bool are_numbers = true;
    for (int i = 0; i < texts.count; i++) {
        are_numbers &= number_read(texts.items[i], &column.values[i], &(struct problem){0}) &&
                       fabs(column.values[i]) < 1e15;
    }
    for (int i = 0; i < texts.count; i++) {
        if (!are_numbers) {
            lines_add_once(&column.words, string_copy(texts.items[i]));
            column.values[i] = lines_find(&column.words, texts.items[i]);
        }
        column.range = range_with(column.range, column.values[i]);
    }
    lines_free(&texts);
    return column;
}

static void column_free(struct column *column)
{
    free(column->values);
    lines_free(&column->words);
}

static void use_words_along_x(struct chart *chart, const struct column *column)
{
    chart->x_words = lines_copy(&column->words);
    chart->x = (struct range){-0.5, column->words.count - 0.5};
}

/* Where the class's values are assigned, the axis spans them all from the start, and keeps still.
 */
static struct range scatter_axis(const struct step *step, struct range range)
{
    if (words_match(step->assignment.key, step->record)) {
        range = range_with(range_with(range, step->assignment.from), step->assignment.to);
    }
    return range_rounded(range);
}

/* Words along y each get a row of their own, and the key names them. */
static void make_scatter(struct chart *chart, const struct step *step, const struct column *x,
                         const struct column *y)
{
    bool has_words = y->words.count > 0;
    for (int word = 0; word < larger_int(y->words.count, 1); word++) {
        struct chart_series dots = {CHART_DOTS, .glyph = chart_glyphs[word % CHART_LOOKS],
                                    .ink = chart_ink(word)};
        dots.name = has_words ? string_print("%s (%d)", y->words.items[word], word + 1)
                              : string_copy("one student");
        for (int i = 0; i < x->count; i++) {
            if (!has_words || y->values[i] == word) {
                chart_add_point(&dots,
                                (struct chart_point){x->values[i], .y = y->values[i] + has_words});
            }
        }
        chart_add(chart, dots);
    }
    chart->x = scatter_axis(step, x->range);
    chart->y = has_words ? (struct range){0, y->words.count + 1} : range_rounded(y->range);
    chart->y_name = string_copy(step->paired);
    if (x->words.count > 0) {
        use_words_along_x(chart, x);
    }
    lines_add(&chart->notes, string_print("%d student%s", x->count, x->count > 1 ? "s" : ""));
}

/* Whole numbers get bars that are centered on them, while each can have its own. */
static double choose_bins(struct chart *chart, const struct column *column)
{
    struct range range = column->range;
    bool are_whole = true;
    for (int i = 0; i < column->count; i++) {
        are_whole &= column->values[i] == floor(column->values[i]);
    }
    if (column->words.count > 0) {
        use_words_along_x(chart, column);
        return 1;
    }
    if (are_whole && range.high - range.low < MOST_BINS) {
        chart->x = (struct range){range.low - 2.5, range.high + 2.5};
        return 1;
    }
    double span = range.high > range.low ? range.high - range.low : fabs(range.high) / 4;
    double width = number_round_step(fmax(span, 1e-12), smaller_int(column->count + 2, MOST_BINS));
    /* A lone value gets empty bins beside it, or its bar would fill the plot. */
    int margin = range.high > range.low ? 0 : 2;
    chart->x = (struct range){(floor(range.low / width + 1e-9) - margin) * width,
                              (floor(range.high / width + 1e-9) + 1 + margin) * width};
    return width;
}

static void make_histogram(struct chart *chart, const struct column *column)
{
    double width = choose_bins(chart, column);
    int bins = larger_int((int)lround((chart->x.high - chart->x.low) / width), 1);
    struct chart_series bars = {CHART_BARS, .glyph = '#', .ink = INK_KEY};
    double most = 0;
    for (int bin = 0; bin < bins; bin++) {
        chart_add_point(&bars, (struct chart_point){.x = chart->x.low + (bin + 0.5) * width});
    }
    for (int i = 0; i < column->count; i++) {
        int bin = clamp_int((int)((column->values[i] - chart->x.low) / width + 1e-9), 0, bins - 1);
        most = fmax(most, ++bars.points[bin].y);
    }
    chart_add(chart, bars);
    chart->y = (struct range){0, 2 * ceil(fmax(most, 4) / 2)};
    chart->y_name = string_copy("students");
    if (column->words.count == 0) {
        lines_add(&chart->notes,
                  string_print("%d student%s: mean %s, from %s to %s", column->count,
                               column->count == 1 ? "" : "s",
                               number_brief(summary_of(column->values, column->count).mean).text,
                               number_brief(column->range.low).text,
                               number_brief(column->range.high).text));
    }
}

struct chart pooled_chart(struct pooled pooled)
{
    const struct step *step = step_of(pooled);
    struct chart chart = {
        string_print("%s (step %d)", pooled_lesson(pooled)->title, pooled.step + 1),
        .x_name = string_copy(column_name(pooled, false))};
    struct column first = read_column(pooled, false);
    if (is_pair(pooled)) {
        struct column second = read_column(pooled, true);
        make_scatter(&chart, step, &first, &second);
        column_free(&second);
    } else {
        make_histogram(&chart, &first);
    }
    column_free(&first);
    return chart;
}

static struct lines start_row(const char *user, const char *name)
{
    struct lines row = {0};
    lines_add(&row, string_copy(user));
    lines_add(&row, string_copy(name));
    return row;
}

struct table pooled_table(struct pooled pooled)
{
    struct table table = {0};
    struct lines header = start_row("user", "name");
    for (int column = 0; column <= is_pair(pooled); column++) {
        lines_add(&header, string_copy(column_name(pooled, column > 0)));
    }
    table_add(&table, header);
    for (int i = 0; i < pooled.collection->member_count; i++) {
        const struct member *member = &pooled.collection->members[i];
        const struct mark *mark = mark_of(pooled, i);
        if (mark == NULL) {
            continue;
        }
        struct lines row = start_row(member->user, member->name);
        for (int column = 0; column <= is_pair(pooled); column++) {
            lines_add(&row, value_of(pooled, mark, column > 0));
        }
        table_add(&table, row);
    }
    return table;
}
