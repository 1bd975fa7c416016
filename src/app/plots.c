#include "app/plots.h"

#include "app/output.h"
#include "app/scene_flags.h"
#include "base/memory.h"
#include "draw/chart_cells.h"
#include "export/svg.h"

bool plots_are_wanted(const struct options *options)
{
    return option_given(options, FLAG_PLOT) || option_given(options, FLAG_SVG);
}

enum status plots_check(const struct options *options, const struct readings *readings, int pages)
{
    int numbers = 0;
    for (int i = 0; i < readings->metric_count; i++) {
        numbers += readings->metrics[i].ref.metric->words == NULL;
    }
    if (option_given(options, FLAG_SVG) && numbers == 0) {
        return complain(STATUS_BAD_INPUT,
                        "--svg: words cannot be plotted; add a metric that is a number");
    }
    if (option_given(options, FLAG_SVG) && (int64_t)numbers * pages > SVG_CHART_LIMIT) {
        return complain(STATUS_BAD_INPUT,
                        "--svg: that is over %d plots; name fewer metrics, or vary fewer values",
                        SVG_CHART_LIMIT);
    }
    enum status status = output_check_apart(options, FLAG_SVG, FLAG_OUTPUT);
    return status == STATUS_DONE ? output_check(options, FLAG_SVG) : status;
}

struct plots plots_begin(const struct options *options)
{
    struct plots plots = {.options = options};
    size_from_flags(options, &plots.width, &plots.height);
    return plots;
}

void plots_add(struct plots *plots, struct chart chart)
{
    if (option_given(plots->options, FLAG_PLOT)) {
        struct text text = {0};
        chart_write_text(&chart, plots->width, larger_int(plots->height - 2, 1), &text);
        fprintf(stderr, "\n%s", text_string(&text));
        text_free(&text);
    }
    if (option_given(plots->options, FLAG_SVG)) {
        APPEND(plots->charts, plots->count, chart);
    } else {
        chart_free(&chart);
    }
}

enum status plots_end(struct plots *plots, enum status status)
{
    if (plots->count == 0) {
        return status;
    }
    struct text svg = {0};
    svg_write(plots->charts, plots->count, &svg);
    status = output_write(option_text(plots->options, FLAG_SVG, NULL), &svg, status);
    text_free(&svg);
    for (int i = 0; i < plots->count; i++) {
        chart_free(&plots->charts[i]);
    }
    free(plots->charts);
    return status;
}
