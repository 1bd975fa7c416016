#include "lesson/step_solution.h"

#include <stdlib.h>
#include <string.h>

#include "base/set.h"
#include "scene/change.h"

/* Writing a rule also switches it on, as it does on the screen. */
static void add_switches(struct step *step, struct setup *setup, const char *rule)
{
    uint64_t wanted = challenge_species_for_rule(&step->challenge, setup, rule);
    for (int species = 0; species < setup->species_count; species++) {
        char *change =
            in_set(wanted, species) ? change_to_switch(setup, rule, species, true) : NULL;
        if (change != NULL) {
            change_apply(setup, change, &(struct target){0}, &(struct problem){0});
            lines_add(&step->solutions, string_print("set %s", change));
        }
        free(change);
    }
}

/* A student's rule will have names of their own choosing. So the solution's text is only tried, and
 * later lines cannot count on its settings or its memory. */
static bool read_change(struct step *step, struct setup *setup, const char *change,
                        struct problem *problem)
{
    struct target target;
    const char *value = NULL;
    if (!change_split(setup, change, &target, &value, problem)) {
        return false;
    }
    if (target.scope != SCOPE_DEFINITION) {
        challenge_narrow(&step->challenge, setup, &target);
        return change_make(setup, &target, value, problem);
    }
    struct setup trial;
    setup_copy(&trial, setup);
    bool good = change_make(&trial, &target, value, problem);
    setup_free(&trial);
    if (good && target_rule(setup, &target) >= 0) {
        add_switches(step, setup, target.own_rule);
    }
    return good;
}

bool step_read_solution(struct step *step, struct setup *setup, const char *bare,
                        struct problem *problem)
{
    const char *typed = bare + (*bare == ':');
    bool is_bare_change = strchr(typed, '=') != NULL && !string_starts_with(typed, "set ");
    char *command = string_print("%s%s", is_bare_change ? "set " : "", typed);
    lines_add(&step->solutions, command);
    return !string_starts_with(command, "set ") ||
           read_change(step, setup, command + strlen("set "), problem);
}
