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
        struct problem problem;
        const char *typed = readings->typed.items[i];
        if (strpbrk(typed + strcspn(typed, ";"), "<>=") != NULL) {
            report_add(report, "--expect", 0,
                       "what follows a ; would not be judged; join comparisons with `and`");
        } else if (!expression_read(&readings->expectations[i], setup, typed, &problem)) {
            report_add(report, "--expect", 0, "%s", problem.text);
        }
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
    free(readings->metrics);
    free(readings->expectations);
}

void readings_record(struct readings *readings, struct world *world, int64_t next_printed,
                     int64_t last)
{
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

static double most_frequent(const struct series *series)
{
    double best = NAN;
    int best_count = 0;
    for (int word = 0; series->ref.metric->words[word] != NULL; word++) {
        int count = 0;
        for (int ticks = 0; ticks < series->count; ticks++) {
            count += series_before(series, ticks) == word;
        }
        best = count > best_count ? (double)word : best;
        best_count = larger_int(count, best_count);
    }
    return best;
}

double readings_value(const struct readings *readings, int metric)
{
    const struct series *series = &readings->metrics[metric];
    return series->ref.metric->words != NULL ? most_frequent(series) : series_mean(series);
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
