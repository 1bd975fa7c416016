#include "app/readings_io.h"

#include "app/scene_flags.h"
#include "export/csv.h"

static struct typed_list list_from_flag(const struct options *options, enum flag flag)
{
    return (struct typed_list){options->flags[flag].items, options->flags[flag].count};
}

struct readings_request readings_request_from_flags(const struct options *options)
{
    return (struct readings_request){.metrics = list_from_flag(options, FLAG_METRICS),
                                     .expectations = list_from_flag(options, FLAG_EXPECT),
                                     .average = (int)option_number(options, FLAG_AVERAGE, 1),
                                     .ticks = option_number(options, FLAG_TICKS, DEFAULT_TICKS)};
}

enum status readings_from_flags(struct readings *readings, const struct options *options,
                                const struct setup *setup)
{
    struct readings_request request = readings_request_from_flags(options);
    struct report report = {0};
    return readings_begin(readings, &request, setup, &report) ? STATUS_DONE : complain_of(&report);
}

void readings_write_names(const struct readings *readings, const struct setup *setup, FILE *stream)
{
    for (int i = 0; i < readings->metric_count; i++) {
        struct text name = {0};
        metric_ref_write_name(&readings->metrics[i].ref, setup, &name);
        fputc(',', stream);
        csv_text(stream, text_string(&name));
        text_free(&name);
    }
}

void readings_write_value(const struct readings *readings, int metric, double value, FILE *stream)
{
    const char *const *words = readings->metrics[metric].ref.metric->words;
    if (words != NULL && !isnan(value)) {
        fprintf(stream, ",%s", words[(int)value]);
    } else {
        csv_number(stream, value);
    }
}
