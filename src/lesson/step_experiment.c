#include "lesson/step_experiment.h"

#include <string.h>

#include "experiment/experiment.h"
#include "experiment/values.h"

#define USUAL_HYPOTHESIS "Before you test it: what do you think will happen, and why?"
#define USUAL_CONCLUSION "What do your trials show? Was your hypothesis right?"

bool step_read_experiment(struct step *step, const struct setup *setup, char *list,
                          struct problem *problem)
{
    char *rest = NULL;
    for (char *name = strtok_r(list, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        struct design design = {0};
        if (!design_vary(&design, ALONG_AXIS, setup, name, problem)) {
            return false;
        }
        lines_add_once(&step->experiment, string_copy(design.varied[ALONG_AXIS].key));
    }
    return step_is_experiment(step) || FAIL(problem, "name a setting, such as noise");
}

bool step_read_values(struct step *step, const struct setup *setup, const char *typed,
                      struct problem *problem)
{
    struct varied_setting *varied = &step->design.varied[ALONG_AXIS];
    snprintf(varied->key, sizeof varied->key, "%s",
             step_is_experiment(step) ? step->experiment.items[0] : "");
    return values_read(typed, experiment_needs_whole(setup, varied), varied->values, problem);
}

const char *step_complete_experiment(struct step *step)
{
    const struct design *design = &step->design;
    bool has_parts = step->hypothesis[0] != '\0' || design->varied[ALONG_AXIS].values[0] != '\0' ||
                     design->measure[0] != '\0' || design->repeats > 0 || design->ticks > 0;
    if (!step_is_experiment(step)) {
        return has_parts ? "hypothesis, values, measure, repeats and ticks are for an experiment; "
                           "add `experiment = SETTING`"
                         : NULL;
    }
    if (step->hypothesis[0] == '\0') {
        string_replace(&step->hypothesis, USUAL_HYPOTHESIS);
    }
    if (step->write[0] == '\0') {
        string_replace(&step->write, USUAL_CONCLUSION);
    }
    return step->hides_rules
               ? "an experiment shows its world's settings; take `hide` or `experiment` out"
               : NULL;
}
