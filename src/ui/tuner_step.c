#include "ui/tuner_step.h"

#include "sim/paint.h"

/* Stepping down from `none` sets a value to this many steps. */
#define STEPS_BELOW_NONE 20

static double number_in(const struct setup *setup, const struct target *target)
{
    double number = 0;
    if (target_place(setup, target) != NULL) {
        setting_as_number(target->row, target_place(setup, target), &number);
    }
    return number;
}

/* The next of 1, 2, 5, 10, 20 and so on, downwards. */
static double round_down(double value)
{
    double power = pow(10, floor(log10(value) + 1e-9));
    double digit = value / power + 1e-9;
    return power * (digit >= 5 ? 5 : (digit >= 2 ? 2 : 1));
}

double tuner_step(const struct sandbox *sandbox, const struct target *target)
{
    const struct setting *row = target_row(sandbox_setup(sandbox), target);
    double first = fabs(number_in(&sandbox_scene(sandbox)->setup, target));
    double step = row->step > 0 ? row->step : 1;
    /* An angle or a share has one scale in any world. */
    bool is_bounded = row->high <= 1 || (row->unit != NULL && string_equal(row->unit, "degrees"));
    bool has_scale = !is_bounded && first > 0 && first < NO_LIMIT && row->type != SETTING_SEED &&
                     target->scope != SCOPE_WEIGHT;
    if (has_scale && (step > first || step < first / 15)) {
        step = round_down(first / 4);
    }
    return row->type == SETTING_NUMBER ? step : fmax(step, 1);
}

static char *stepped_number(const struct sandbox *sandbox, const struct target *target, int presses)
{
    const struct setting *row = target->row;
    double value = number_in(sandbox_setup(sandbox), target);
    double step = tuner_step(sandbox, target);
    if (row->can_be_none && value >= NO_LIMIT) {
        return presses > 0 ? string_copy("none") : string_print("%g", step * STEPS_BELOW_NONE);
    }
    value += step * presses;
    value = fabs(value) < step * 1e-6 ? 0 : value;
    /* A weight below 0 turns its rule round. That is there to be typed, not to be stumbled on. */
    value =
        fmax(value, target->scope == SCOPE_WEIGHT && value - step * presses >= 0 ? 0 : row->low);
    value = row->type == SETTING_SEED ? value : fmin(value, row->high);
    return string_print("%.*g", row->type == SETTING_NUMBER ? 6 : 16, value);
}

static char *stepped_choice(const struct setup *setup, const struct target *target, int presses)
{
    int count = 1;
    while (target->row->choices[count] != NULL) {
        count++;
    }
    int choice = ((int)number_in(setup, target) + presses % count + count) % count;
    return string_copy(target->row->choices[choice]);
}

char *tuner_stepped_value(const struct sandbox *sandbox, const struct target *target, int presses)
{
    const struct setup *setup = sandbox_setup(sandbox);
    switch (target->row->type) {
    case SETTING_NUMBER:
    case SETTING_WHOLE:
    case SETTING_SEED:
        return stepped_number(sandbox, target, presses);
    case SETTING_CHOICE:
        return stepped_choice(setup, target, presses);
    case SETTING_WORD: {
        char next[WORD_ROOM];
        paint_step(setup, setup->wall.paint, presses, next);
        return string_copy(next);
    }
    case SETTING_SWITCH:
        return string_copy(number_in(setup, target) != 0 ? "off" : "on");
    case SETTING_TILES:
        return string_print("%dx%d", clamp_int(setup->wall.tiles.columns + presses, 1, TILE_LIMIT),
                            setup->wall.tiles.rows);
    default:
        return NULL;
    }
}
