#include "ui/tuner_draw.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/unicode.h"
#include "draw/plot.h"
#include "sim/rule.h"
#include "ui/tuner_step.h"

#define SLIDER_WIDTH 10
#define MOST_SWITCH_ROWS 3

static char *switch_label(const struct setup *setup, const struct target *target)
{
    struct target weight = {SCOPE_WEIGHT, &weight_row, target->owner, target->rule};
    const char *box =
        target_is_mixed(setup, target) ? "[/]" : (tuner_is_on(setup, target) ? "[x]" : "[ ]");
    double value = *(const float *)target_place(setup, &weight);
    return string_print("%s%s %s%.3g", box, setup->rules[target->rule]->name,
                        target_is_mixed(setup, &weight) ? "~" : "", value);
}

/* Moves to the next row if something this wide would not fit. */
static void make_way(struct pane pane, int *x, int *y, int width)
{
    if (*x > 1 && *x + width > pane.width) {
        *x = 1;
        (*y)++;
    }
}

/* Draws with `gap` spaces between the switches, and returns the rows used. */
static int lay_out_switches(struct pane pane, const struct ui *ui, int gap)
{
    struct target switches[RULE_LIMIT];
    int count =
        sandbox_hides_rules(ui->sandbox) ? 0 : tuner_switches(&ui->tuner, ui->sandbox, switches);
    int first =
        count > ui->tuner.page * SWITCHES_ON_A_PAGE ? ui->tuner.page * SWITCHES_ON_A_PAGE : 0;
    int x = 1;
    int y = 0;
    for (int i = first; i < smaller_int(count, first + SWITCHES_ON_A_PAGE); i++) {
        int owner = switches[i].owner;
        bool lacks = owner != EVERY_SPECIES &&
                     !target_reaches(sandbox_setup(ui->sandbox), &switches[i], owner);
        if (lacks || !tuner_is_unlocked(&ui->tuner, ui->sandbox, &switches[i])) {
            continue;
        }
        char *label = switch_label(sandbox_setup(ui->sandbox), &switches[i]);
        make_way(pane, &x, &y, 1 + (int)strlen(label));
        x = pane_print(pane, x, y, INK_KEY, "%d", i - first + 1);
        x = pane_text(pane, x, y,
                      tuner_is_on(sandbox_setup(ui->sandbox), &switches[i]) ? INK_PLAIN : INK_FAINT,
                      label) +
            gap;
        free(label);
    }
    if (count > SWITCHES_ON_A_PAGE && (x > 1 || ui->sandbox->kind != SANDBOX_LESSON)) {
        make_way(pane, &x, &y, (int)strlen("0 more"));
        pane_text(pane, pane_text(pane, x, y, INK_KEY, "0"), y, INK_PLAIN, " more");
    }
    return x > 1 ? y + 1 : 0;
}

static int rows_with_gap(const struct ui *ui, int width, int gap)
{
    return lay_out_switches((struct pane){.width = width}, ui, gap);
}

int tuner_switch_rows(const struct ui *ui, int width)
{
    return smaller_int(rows_with_gap(ui, width, 1), MOST_SWITCH_ROWS);
}

void tuner_draw_switches(struct pane pane, const struct ui *ui)
{
    lay_out_switches(pane, ui, rows_with_gap(ui, pane.width, 2) <= pane.height ? 2 : 1);
}

static int draw_slider(struct pane pane, int x, const struct ui *ui, const struct target *target)
{
    const struct setting *row = target->row;
    double value = 0;
    if ((row->type != SETTING_NUMBER && row->type != SETTING_WHOLE) ||
        target_place(sandbox_setup(ui->sandbox), target) == NULL) {
        return x;
    }
    setting_as_number(row, target_place(sandbox_setup(ui->sandbox), target), &value);
    /* Most ranges are far wider than is useful, so the slider spans a comfortable part. */
    double span = fmin(row->high, 2 * SLIDER_WIDTH * tuner_step(ui->sandbox, target));
    int knob = (int)lround(fmin(fmax(value / span, 0), 1) * (SLIDER_WIDTH - 1));
    x = pane_text(pane, x, 0, INK_FAINT, "[");
    x = pane_print(pane, x, 0, INK_KEY, "%.*s|", knob, "==========");
    return pane_print(pane, x, 0, INK_FAINT, "%.*s] ", SLIDER_WIDTH - 1 - knob, "----------");
}

/* Where species differ, the lowest and the highest of their numbers. */
static char *shown_value(const struct setup *setup, const struct target *target)
{
    if (!target_is_mixed(setup, target)) {
        return target_value(setup, target);
    }
    if (target->row->type > SETTING_WHOLE) {
        return string_copy("(mixed)");
    }
    struct range range = EMPTY_RANGE;
    for (struct target one = *target; ++one.owner < setup->species_count;) {
        double value = 0;
        if (target_reaches(setup, target, one.owner) &&
            setting_as_number(one.row, target_place(setup, &one), &value)) {
            range = range_with(range, value);
        }
    }
    bool ends_at_none = target->row->can_be_none && range.high >= NO_LIMIT;
    return string_print("%g~%s", range.low, ends_at_none ? "none" : number_exact(range.high).text);
}

static char *shown_name(const struct setup *setup, const struct target *target)
{
    return target->scope >= SCOPE_SPECIES ? target_short_name(setup, target)
                                          : target_name(setup, target);
}

void tuner_draw_line(struct pane pane, const struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    const struct target *target = tuner_chosen(&ui->tuner);
    if (target == NULL) {
        return;
    }
    char *name = shown_name(setup, target);
    bool is_secret = sandbox_hides_rules(ui->sandbox) && target->scope >= SCOPE_SWITCH;
    char *value = is_secret ? string_copy("?") : shown_value(setup, target);
    int x = pane_print(pane, pane_text(pane, 1, 0, INK_KEY, "> "), 0, INK_BOLD, "%s  ", name);
    if (target->scope >= SCOPE_SPECIES && setup->species_count > 1) {
        const struct look *look =
            target->owner != EVERY_SPECIES ? &setup->species[target->owner].look : NULL;
        x = pane_print(pane, x, 0, look != NULL ? INK(look->color, EMPHASIS_BOLD) : INK_PLAIN,
                       "%s  ", look != NULL ? look->name : "all");
    }
    x = pane_text(pane, is_secret ? x : draw_slider(pane, x, ui, target), 0, INK_BOLD, value);
    const char *help = target_help(setup, target);
    if (target->row->unit != NULL && target->scope != SCOPE_WEIGHT &&
        x + (int)(strlen(help) + strlen(target->row->unit)) + 3 <= pane.width) {
        x = pane_print(pane, x, 0, INK_PLAIN, " %s", target->row->unit);
    }
    if (ui->sandbox->kind == SANDBOX_LESSON && ui->tuner.targets.count > 1) {
        x = pane_print(pane, x, 0, INK_KEY, "  up/down: %d of %d", ui->tuner.cursor + 1,
                       ui->tuner.targets.count);
    }
    if (ui->sandbox->kind != SANDBOX_LESSON || x + (int)strlen(help) + 2 <= pane.width) {
        pane_print(pane, x, 0, INK_FAINT, "  %s", help);
    }
    free(value);
    free(name);
}

void tuner_draw_list(struct pane pane, const struct ui *ui)
{
    const struct tuner *tuner = &ui->tuner;
    const struct setup *setup = sandbox_setup(ui->sandbox);
    char *title = string_print("settings of %s", tuner->species != EVERY_SPECIES
                                                     ? setup->species[tuner->species].look.name
                                                     : "all species");
    pane = pane_frame(pane, title);
    free(title);
    int first = clamp_int(tuner->cursor - pane.height / 2, 0,
                          larger_int(tuner->targets.count - pane.height, 0));
    for (int i = first; i < smaller_int(first + pane.height, tuner->targets.count); i++) {
        struct pane row = pane_row(pane, i - first);
        struct ink ink = i == tuner->cursor ? INK_CHOSEN : INK_PLAIN;
        char *name = shown_name(setup, &tuner->targets.items[i]);
        char *value = shown_value(setup, &tuner->targets.items[i]);
        pane_fill(row, ' ', ink);
        int x = pane_text(row, 0, 0, ink, name);
        pane_text(row, larger_int(row.width - unicode_string_width(value), x + 1), 0, ink, value);
        free(value);
        free(name);
    }
}
