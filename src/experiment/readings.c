#include "experiment/readings.h"

#include <string.h>

#include "base/memory.h"

#define DEFAULT_METRICS "population,polarization,rotation,speed,spacing,groups"

static void add_metrics(struct readings *readings, const char *list, const struct setup *setup,
                        struct report *report)
{
    char *names = words_bare(list);
    char *rest = NULL;
    char *name = strtok_r(names, " ,", &rest);
    if (name == NULL) {
        report_add(report, "--metrics", 0, "the list is empty; name some, such as speed,spacing");
    }
    for (; name != NULL; name = strtok_r(NULL, " ,", &rest)) {
        struct metric_ref ref;
        struct problem problem;
        if (metric_ref_find(setup, name, &ref, &problem)) {
            APPEND(readings->metrics, readings->metric_count, series_make(ref, readings->average));
        } else {
            report_add(report, "--metrics", 0, "%s", problem.text);
        }
    }
    free(names);
}

static void read_condition(struct expression *expression, const char *flag, const char *typed,
                           const struct setup *setup, struct report *report)
{
    struct problem problem;
    if (strpbrk(typed + strcspn(typed, ";"), "<>=") != NULL) {
        report_add(report, flag, 0,
                   "what follows a ; would not be judged; join comparisons with `and`");
    } else if (!expression_read(expression, setup, typed, &problem)) {
        report_add(report, flag, 0, "%s", problem.text);
    }
}

bool readings_begin(struct readings *readings, const struct readings_request *request,
                    const struct setup *setup, struct report *report)
{
    int problems = report->count;
    *readings = (struct readings){.average = request->average, .typed = request->expectations};
    for (int i = 0; i < request->metrics.count; i++) {
        add_metrics(readings, request->metrics.items[i], setup, report);
    }
    if (request->metrics.count == 0) {
        add_metrics(readings, DEFAULT_METRICS, setup, report);
    }
    if (readings->average > request->ticks + 1) {
        report_add(report, "--average", 0, "%d ticks is longer than the run; raise --ticks",
                   readings->average);
    }
    readings->expectations = NEW(struct expression, readings->typed.count);
    for (int i = 0; i < readings->typed.count; i++) {
        read_condition(&readings->expectations[i], "--expect", readings->typed.items[i], setup,
                       report);
    }
    if (request->until != NULL) {
        read_condition(&readings->until, "--until", request->until, setup, report);
    }
    return report->count == problems;
}

void readings_free(struct readings *readings)
{
    for (int i = 0; i < readings->metric_count; i++) {
        series_free(&readings->metrics[i]);
    }
    for (int i = 0; i < readings->typed.count; i++) {
        expression_free(&readings->expectations[i]);
    }
    expression_free(&readings->until);
    free(readings->metrics);
    free(readings->expectations);
}

void readings_record(struct readings *readings, struct world *world, int64_t next_printed,
                     int64_t last)
{
    if (expression_whole(&readings->until) != NULL) {
        expression_record(&readings->until, world);
        bool ends = readings_end_run(readings, world);
        last = world->tick;
        next_printed = ends || readings->average > 1 ? world->tick : next_printed;
    }
    for (int i = 0; next_printed - world->tick < readings->average && i < readings->metric_count;
         i++) {
        series_record(&readings->metrics[i], world);
    }
    for (int i = 0; i < readings->typed.count; i++) {
        if (last - world->tick < expression_memory(&readings->expectations[i])) {
            expression_record(&readings->expectations[i], world);
        }
    }
}

bool readings_end_run(const struct readings *readings, struct world *world)
{
    return expression_whole(&readings->until) != NULL && expression_holds(&readings->until, world);
}

void readings_add_names(const struct readings *readings, const struct setup *setup,
                        struct lines *row)
{
    for (int i = 0; i < readings->metric_count; i++) {
        struct text name = {0};
        metric_ref_write_name(&readings->metrics[i].ref, setup, &name);
        lines_add(row, text_take(&name));
    }
}

void readings_add_value(const struct readings *readings, int metric, double value,
                        struct lines *row)
{
    const char *const *words = readings->metrics[metric].ref.metric->words;
    lines_add(row, words != NULL && !isnan(value) ? string_copy(words[(int)value])
                                                  : table_number(value));
}

double readings_value(const struct readings *readings, int metric)
{
    const struct series *series = &readings->metrics[metric];
    return series->ref.metric->words != NULL ? series_commonest_word(series) : series_mean(series);
}

bool readings_judge(const struct readings *readings, struct world *world, bool quiet,
                    const char *context, struct report *report)
{
    bool all_hold = true;
    for (int i = 0; i < readings->typed.count; i++) {
        bool holds = expression_holds(&readings->expectations[i], world);
        struct text seen = {0};
        expression_describe(&readings->expectations[i], world, &seen);
        if (!holds || !quiet) {
            report_add(report, context, 0, "'%s' %s: %s", readings->typed.items[i],
                       holds ? "holds" : "does not hold", text_string(&seen));
        }
        text_free(&seen);
        all_hold &= holds;
    }
    return all_hold;
}
