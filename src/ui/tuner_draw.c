#include "ui/tuner_draw.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/unicode.h"
#include "draw/plot.h"
#include "play/limits.h"
#include "ui/tuner_step.h"

#define SLIDER_WIDTH (SLIDER_COLUMNS - 3)
#define MOST_SWITCH_ROWS 3
#define LIST_WIDTH 34 /* of one column of the list */
#define LISTED_SETTINGS 16
#define LONGEST_NAME 32
#define SHORTEST_NAME 3
#define NEW_RULE " write a rule"
#define TUNER_COLUMNS 58 /* for a setting with its slider and its value */

/* How much of each switch is shown. */
struct switch_style {
    int gap;
    bool has_weight;
    int name_length;
};

/* Returns where the last one ends. */
static struct spot lay_out_switches(struct pane pane, const struct switch_labels *labels,
                                    struct switch_style style)
{
    struct spot at = {1, 0};
    for (const struct switch_label *label = labels->items; label < labels->items + labels->count;
         label++) {
        const char *weight = style.has_weight ? label->weight : "";
        int name = smaller_int(unicode_string_width(label->name), style.name_length);
        int width = 1 + name + (int)(strlen(label->box) + strlen(weight));
        at = at.column > 1 && at.column + width > pane.width ? (struct spot){1, at.row + 1} : at;
        if (at.row < pane.height) {
            pane_put(pane, at.column, at.row, (char)('0' + label->key), INK_KEY);
            struct ink ink = label->is_on ? INK_PLAIN : INK_FAINT;
            int x = pane_text(pane, at.column + 1, at.row, ink, label->box);
            pane_text(pane_part(pane, x, at.row, name, 1), 0, 0, ink, label->name);
            pane_text(pane, x + name, at.row, ink, weight);
        }
        at.column += width + style.gap;
    }
    return at;
}

static struct spot end_of_switches(const struct ui *ui, int width, struct switch_style style)
{
    return lay_out_switches(pane_unseen(width), &ui->switches, style);
}

int tuner_switch_rows(const struct ui *ui, int width)
{
    struct spot end = end_of_switches(ui, width, (struct switch_style){1, true, LONGEST_NAME});
    return end.column > 1 ? smaller_int(end.row + 1, MOST_SWITCH_ROWS) : 0;
}

int tuner_columns_to_share(const struct ui *ui, int width)
{
    if (ui->sandbox->kind != SANDBOX_LESSON || ui->tuner.targets.count == 0) {
        return 0;
    }
    struct spot end = end_of_switches(ui, width, (struct switch_style){1, false, LONGEST_NAME});
    return end.column > 1 && end.row == 0 && end.column + TUNER_COLUMNS <= width ? end.column : 0;
}

/* Where room is short, first the gaps go, then the weights, and then the ends of the names. */
void tuner_draw_switches(struct pane pane, const struct ui *ui)
{
    struct switch_style style = {2, true, LONGEST_NAME};
    for (;;) {
        struct spot end = lay_out_switches(pane_unseen(pane.width), &ui->switches, style);
        bool fits = end.row < pane.height && end.column - style.gap <= pane.width;
        if (fits || style.name_length == SHORTEST_NAME) {
            break;
        }
        style.name_length -= !style.has_weight;
        style.has_weight &= style.gap > 1;
        style.gap = 1;
    }
    struct spot end = lay_out_switches(pane, &ui->switches, style);
    if (ui_is_allowed(ui, ACTION_SET) && end.column + (int)strlen("R" NEW_RULE) <= pane.width) {
        pane_text(pane, pane_text(pane, end.column, end.row, INK_KEY, "R"), end.row, INK_FAINT,
                  NEW_RULE);
    }
}

int tuner_draw_slider(struct pane pane, int x, const struct ui *ui, const struct target *target)
{
    const struct setting *row = target->row;
    double value = 0;
    if ((row->type != SETTING_NUMBER && row->type != SETTING_WHOLE) ||
        target_place(sandbox_setup(ui->sandbox), target) == NULL) {
        return x;
    }
    setting_as_number(row, target_place(sandbox_setup(ui->sandbox), target), &value);
    double low = 0;
    double high = 0;
    if (!control_range(sandbox_challenge(ui->sandbox), sandbox_setup(ui->sandbox), target, &low,
                       &high)) {
        /* A setting's own range is far wider than is useful, so the slider spans a comfortable
         * part, or all of a range that is not much more. */
        low = 0;
        high = 2 * SLIDER_WIDTH * tuner_step(ui->sandbox, target);
        high = row->high < 2 * high ? row->high : high;
    }
    int width = clamp_int(pane.width - x - 2, NARROWEST_SLIDER - 2, SLIDER_WIDTH);
    int knob = (int)lround(fmin(fmax((value - low) / (high - low), 0), 1) * (width - 1));
    x = pane_text(pane, x, 0, INK_FAINT, "[");
    x = pane_print(pane, x, 0, INK_KEY, "%.*s|", knob, "==========");
    return pane_print(pane, x, 0, INK_FAINT, "%.*s] ", width - 1 - knob, "----------");
}

char *tuner_shown_value(const struct setup *setup, const struct target *target)
{
    if (target_is_label(target) && target->owner != EVERY_SPECIES) {
        return string_copy(look_label(&setup->species[target->owner].look));
    }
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

void tuner_draw_line(struct pane pane, const struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    const struct target *target = tuner_chosen(&ui->tuner);
    if (target == NULL) {
        return;
    }
    char *name = tuner_label(ui->sandbox, target);
    bool is_secret = sandbox_hides_value(ui->sandbox, target);
    char *value = is_secret ? string_copy("?") : tuner_shown_value(setup, target);
    int x = pane_print(
        pane, pane_text(pane, 1, 0, INK_KEY, pane.width >= TUNER_COLUMNS ? "arrows > " : "> "), 0,
        INK_BOLD, "%s  ", name);
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    /* A challenge with its own words for a control has said enough, maybe in another language. */
    bool has_own_words = challenge_about(challenge, setup, target) != NULL;
    if (target->scope >= SCOPE_SPECIES && setup->species_count > 1 &&
        challenge->entrant[0] == '\0' && !has_own_words) {
        const struct look *look =
            target->owner != EVERY_SPECIES ? &setup->species[target->owner].look : NULL;
        x = pane_print(pane, x, 0, look != NULL ? INK(look->color, EMPHASIS_BOLD) : INK_PLAIN,
                       "%s  ", look != NULL ? look_label(look) : "all");
    }
    x = pane_text(pane, is_secret ? x : tuner_draw_slider(pane, x, ui, target), 0, INK_BOLD, value);
    const char *help = tuner_help(ui->sandbox, target);
    if (target->row->unit != NULL && target->scope != SCOPE_WEIGHT && !has_own_words &&
        x + (int)(strlen(help) + strlen(target->row->unit)) + 3 <= pane.width) {
        x = pane_print(pane, x, 0, INK_PLAIN, " %s", target->row->unit);
    }
    if (ui->sandbox->kind == SANDBOX_LESSON && ui->tuner.targets.count > 1) {
        x = pane_print(pane, x, 0, INK_KEY, "  up/down: %d of %d", ui->tuner.cursor + 1,
                       ui->tuner.targets.count);
    }
    if (ui->sandbox->kind != SANDBOX_LESSON || x + (int)strlen(help) + 2 <= pane.width) {
        /* As prose in one row, it is cut between words. */
        pane_prose(pane_part(pane, x + 2, 0, pane.width - x - 2, 1), 0, 0, INK_FAINT, help);
    }
    free(value);
    free(name);
}

static int list_columns(int width)
{
    return larger_int(width / LIST_WIDTH, 1);
}

struct panel_rows tuner_list_rows(const struct ui *ui, int width)
{
    int columns = list_columns(width - 1);
    int all = larger_int(1 + (ui->tuner.targets.count + columns - 1) / columns, 4);
    return (struct panel_rows){4, smaller_int(all, larger_int(LISTED_SETTINGS / columns, 6)), all};
}

/* Dots lead the eye from the name to its value. */
static void draw_list_row(struct pane row, const struct sandbox *sandbox,
                          const struct target *target, bool is_chosen)
{
    struct ink ink = is_chosen ? INK_CHOSEN : INK_PLAIN;
    char *name = tuner_label(sandbox, target);
    char *value = tuner_shown_value(sandbox_setup(sandbox), target);
    pane_fill(row, is_chosen ? ' ' : '.', is_chosen ? ink : INK_DIM);
    int x = pane_print(row, 0, 0, ink, "%s ", name);
    pane_print(row, larger_int(row.width - unicode_string_width(value), x) - 1, 0, ink, " %s",
               value);
    free(value);
    free(name);
}

void tuner_draw_list(struct pane pane, const struct ui *ui)
{
    const struct tuner *tuner = &ui->tuner;
    const struct setup *setup = sandbox_setup(ui->sandbox);
    char *title =
        string_print("settings of %s", tuner->species != EVERY_SPECIES
                                           ? look_label(&setup->species[tuner->species].look)
                                           : "all species");
    pane = pane_heading(pane_part(pane, 1, 0, pane.width - 1, pane.height), title);
    free(title);
    int columns = list_columns(pane.width);
    int room = pane.height * columns;
    int first = clamp_int(tuner->cursor - room / 2, 0, larger_int(tuner->targets.count - room, 0));
    int width = (pane.width + 1) / columns;
    for (int i = 0; i < smaller_int(room, tuner->targets.count - first); i++) {
        draw_list_row(pane_part(pane, i / pane.height * width, i % pane.height, width - 2, 1),
                      ui->sandbox, &tuner->targets.items[first + i], first + i == tuner->cursor);
    }
}
