#include "scene/change.h"

#include <stdlib.h>
#include <string.h>

bool change_split(const struct setup *setup, const char *change, struct target *target,
                  const char **value, struct problem *problem)
{
    size_t length = strcspn(change, "=:");
    if (change[length] == '\0') {
        return FAIL(problem, "'%.60s' has no value; write KEY=VALUE, such as cohesion=off", change);
    }
    char *typed = string_copy_part(change, length);
    char *key = words_bare(typed);
    bool found = target_find(setup, key, target, problem);
    free(key);
    free(typed);
    *value = change + length + 1 + strspn(change + length + 1, " \t");
    return found;
}

bool change_apply(struct setup *setup, const char *change, struct target *target,
                  struct problem *problem)
{
    const char *value = NULL;
    if (!change_split(setup, change, target, &value, problem)) {
        return false;
    }
    /* A trial on a copy, so that a change which is refused leaves no trace. */
    struct setup trial;
    setup_copy(&trial, setup);
    bool good = target_set(&trial, target, value, problem) && setup_check(&trial, problem);
    setup_free(&trial);
    if (!good) {
        char *name = target_name(setup, target);
        problem_prefix(problem, name);
        free(name);
    }
    return good && target_set(setup, target, value, problem);
}

char *change_spell(const struct setup *setup, const struct target *target)
{
    char *name = target_name(setup, target);
    char *value = target_value(setup, target);
    char *change = string_print("%s=%s", name, value);
    free(name);
    free(value);
    return change;
}
