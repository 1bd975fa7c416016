#include "app/readings_flags.h"

#include "app/scene_flags.h"

static struct typed_list list_from_flag(const struct options *options, enum flag flag)
{
    return (struct typed_list){options->flags[flag].items, options->flags[flag].count};
}

struct readings_request readings_request_from_flags(const struct options *options)
{
    return (struct readings_request){.metrics = list_from_flag(options, FLAG_METRICS),
                                     .expectations = list_from_flag(options, FLAG_EXPECT),
                                     .until = option_text(options, FLAG_UNTIL, NULL),
                                     .average = (int)option_number(options, FLAG_AVERAGE, 1),
                                     .ticks = option_number(options, FLAG_TICKS, DEFAULT_TICKS)};
}

enum status readings_from_flags(struct readings *readings, const struct options *options,
                                const struct setup *setup)
{
    struct readings_request request = readings_request_from_flags(options);
    struct report report = {0};
    if (options->flags[FLAG_UNTIL].count > 1) {
        report_add(&report, "--until", 0,
                   "it is given twice; join the two with `or`, or with `and`");
    }
    readings_begin(readings, &request, setup, &report);
    return report.count == 0 ? STATUS_DONE : complain_of(&report);
}
