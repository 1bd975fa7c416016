#include "experiment/design.h"

#include <string.h>

#include "base/number.h"
#include "experiment/values.h"
#include "sim/metric/metric_ref.h"

#define USUAL_MEASURE "polarization"
#define USUAL_REPEATS 5
#define USUAL_TICKS 500

struct design design_begin(const struct scene *scene)
{
    struct design design = {.repeats = USUAL_REPEATS, .ticks = USUAL_TICKS};
    char *names = string_print("%s, " USUAL_MEASURE, scene->watch);
    char *rest = NULL;
    const char *name = strtok_r(names, " ,", &rest);
    while (name != NULL && !design_measure(&design, &scene->setup, name, &(struct problem){0})) {
        name = strtok_r(NULL, " ,", &rest);
    }
    free(names);
    return design;
}

bool design_can_vary(const struct target *target)
{
    enum setting_type type = target->row->type;
    return target->scope != SCOPE_WALL && !target_is_only_for_show(target) &&
           (type == SETTING_NUMBER || type == SETTING_WHOLE || type == SETTING_SWITCH ||
            type == SETTING_CHOICE);
}

bool design_vary(struct design *design, int place, const struct setup *setup, const char *key,
                 struct problem *problem)
{
    struct target target;
    if (!target_find(setup, key, &target, problem)) {
        return false;
    }
    if (!design_can_vary(&target)) {
        return FAIL(problem,
                    "%.60s cannot be varied; choose a number, a switch or a choice that "
                    "the animals are moved by",
                    key);
    }
    struct varied_setting *varied = &design->varied[place];
    char *name = target_name(setup, &target);
    snprintf(varied->key, sizeof varied->key, "%s", name);
    values_suggest(setup, &target, place == FOR_CURVES, varied->values);
    free(name);
    return true;
}

bool design_measure(struct design *design, const struct setup *setup, const char *name,
                    struct problem *problem)
{
    struct metric_ref ref;
    bool is_order = words_match(name, "order") && !metric_ref_exists(setup, name);
    if (!metric_ref_find(setup, is_order ? "polarization" : name, &ref, problem)) {
        return false;
    }
    if (ref.metric->words != NULL) {
        return FAIL(problem, "%.60s is a word, and has no mean; choose a number to measure", name);
    }
    struct text spelled = {0};
    metric_ref_write_name(&ref, setup, &spelled);
    snprintf(design->measure, sizeof design->measure, "%s", text_string(&spelled));
    text_free(&spelled);
    /* A total so far says most at the end. Anything else wobbles, and is steadier as a mean. */
    design->averages = !ref.metric->counts_only && !string_equal(ref.metric->name, "travel");
    return true;
}

int design_average(const struct design *design)
{
    return design->averages ? larger_int(design->ticks / 2, 1) : 1;
}
