#include "ui/tuner_step.h"

#include "base/memory.h"
#include "base/number.h"
#include "play/limits.h"
#include "sim/paint.h"

/* Stepping down from `none` sets a value to this many steps. */
#define STEPS_BELOW_NONE 20
#define STEPS_IN_A_RANGE 20 /* at most */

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
    double low = 0;
    double high = 0;
    if (control_range(sandbox_challenge(sandbox), sandbox_setup(sandbox), target, &low, &high) &&
        high > low) {
        step = number_round_step(high - low, STEPS_IN_A_RANGE);
        return row->type == SETTING_NUMBER ? step : fmax(step, 1);
    }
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
    double low = 0;
    double high = 0;
    bool has_range =
        control_range(sandbox_challenge(sandbox), sandbox_setup(sandbox), target, &low, &high);
    if (row->can_be_none && value >= NO_LIMIT && !has_range) {
        return presses > 0 ? string_copy("none") : string_print("%g", step * STEPS_BELOW_NONE);
    }
    value += step * presses;
    value = fabs(value) < step * 1e-6 ? 0 : value;
    /* A weight below 0 turns its rule round. That is there to be typed, not to be stumbled on. */
    bool stops_at_zero = target->scope == SCOPE_WEIGHT && value - step * presses >= 0 && !has_range;
    value = fmax(value, stops_at_zero ? 0 : low);
    value = row->type == SETTING_SEED ? value : fmin(value, high);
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

/* Something to start from, for a student who would not think of typing one. */
static char *stepped_sprite(const struct setup *setup, const struct target *target, int presses)
{
    static const char *const gallery[] = {"\"><>\"",     "\"><(o>\"", "\"}-o>\"", "\">=>\"",
                                          "\"><(((*>\"", "\"~~o>\"",  "\">-=o\"", "\"=[::]>\"",
                                          "\">{#}o\"",   "\"-->\"",   "\")-{>\"", "\"><))>\""};
    const char *now = *(char *const *)target_place(setup, target);
    int place = presses > 0 ? -1 : 0;
    for (int i = 0; i < COUNT_OF(gallery); i++) {
        place = string_equal(gallery[i], now) ? i : place;
    }
    return string_copy(
        gallery[(place + presses % COUNT_OF(gallery) + 2 * COUNT_OF(gallery)) % COUNT_OF(gallery)]);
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
    case SETTING_SPRITE:
        return is_entry_look(sandbox_challenge(sandbox), setup, target)
                   ? stepped_sprite(setup, target, presses)
                   : NULL;
    case SETTING_TILES:
        return string_print("%dx%d", clamp_int(setup->wall.tiles.columns + presses, 1, TILE_LIMIT),
                            setup->wall.tiles.rows);
    default:
        return NULL;
    }
}
