#include "lesson/extremes.h"

#include <stdlib.h>

#include "base/number.h"
#include "lesson/locks.h"
#include "play/controls.h"
#include "play/limits.h"

#define HALVINGS 40
#define DIGITS_SHOWN 4

static char *command_for(const struct setup *setup, const struct target *control, double value)
{
    char *name = target_name(setup, control);
    char *command = control->row->type == SETTING_WHOLE ? string_print("set %s=%.0f", name, value)
                                                        : string_print("set %s=%.7g", name, value);
    free(name);
    return command;
}

/* One setting can also bound another, as min_speed does max_speed. */
static bool is_allowed(const struct attempt *attempt, const struct target *control, double value)
{
    struct setup after;
    struct action action;
    struct problem problem;
    setup_copy(&after, &attempt->run->world->setup);
    char *command = command_for(&after, control, value);
    bool allowed = attempt_may_change(attempt, command, &action, &problem) &&
                   change_make(&after, &action.target, action.text, &problem);
    free(command);
    setup_free(&after);
    return allowed;
}

static double farthest(const struct attempt *attempt, const struct target *control, double from,
                       double end)
{
    if (is_allowed(attempt, control, end)) {
        return end;
    }
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (from + end) / 2;
        if (is_allowed(attempt, control, middle)) {
            from = middle;
        } else {
            end = middle;
        }
    }
    /* The search ends a hair past a budget's round number, within its allowance for rounding. */
    double rounded = strtod(number_significant(from, DIGITS_SHOWN).text, NULL);
    return is_allowed(attempt, control, rounded) ? rounded : from;
}

static void add_extremes(struct lines *commands, const struct attempt *attempt,
                         const struct target *control)
{
    const struct setup *setup = &attempt->run->world->setup;
    double now = 0;
    double ends[2];
    setting_as_number(control->row, target_place(setup, control), &now);
    bool has_range =
        control_range(&attempt_step(attempt)->challenge, setup, control, &ends[0], &ends[1]);
    /* The arrow keys stop a weight at 0. */
    if (!has_range && control->scope == SCOPE_WEIGHT && now >= 0) {
        ends[0] = 0;
    }
    for (int i = 0; i < 2; i++) {
        double value = farthest(attempt, control, fmin(fmax(now, ends[0]), ends[1]), ends[i]);
        if ((float)value != (float)now) {
            lines_add_once(commands, command_for(setup, control, value));
        }
    }
}

struct lines attempt_extremes(const struct attempt *attempt)
{
    const struct setup *setup = &attempt->run->world->setup;
    struct targets controls = controls_list(&attempt_step(attempt)->challenge, setup);
    struct lines commands = {0};
    for (const struct target *control = controls.items; control < controls.items + controls.count;
         control++) {
        bool is_number =
            control->row->type == SETTING_NUMBER || control->row->type == SETTING_WHOLE;
        if (is_number && target_place(setup, control) != NULL) {
            add_extremes(&commands, attempt, control);
        }
    }
    free(controls.items);
    return commands;
}
