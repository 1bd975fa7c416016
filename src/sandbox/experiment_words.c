#include "sandbox/experiment_words.h"

#include <inttypes.h>

#include "base/number.h"
#include "experiment/sweep_chart.h"
#include "sandbox/readout.h"

char *measure_title(const struct setup *setup, const char *measure)
{
    struct metric_ref ref;
    return metric_ref_find(setup, measure, &ref, &(struct problem){0}) ? metric_title(setup, &ref)
                                                                       : string_copy(measure);
}

struct chart experiment_chart(const struct experiment *experiment)
{
    char *title = measure_title(&experiment->sweep.source.scene.setup, experiment->measure);
    struct chart chart = sweep_chart(&experiment->sweep, 0, title, 0);
    free(title);
    return chart;
}

char *experiment_describe_trial(const struct experiment *experiment, int run)
{
    const struct sweep *sweep = &experiment->sweep;
    char *values = sweep_describe(sweep, run, sweep->variation_count);
    char *title = measure_title(&sweep->source.scene.setup, experiment->measure);
    double value = sweep->results[run].values[0];
    char *words = string_print("%s, seed %" PRId64 ": %s %s", values, sweep_seed(sweep, run), title,
                               isnan(value) ? "has no value" : number_significant(value, 3).text);
    free(title);
    free(values);
    return words;
}
