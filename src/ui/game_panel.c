#include "ui/game_panel.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "base/unicode.h"
#include "draw/sprite.h"
#include "lesson/score_line.h"
#include "play/controls.h"
#include "play/limits.h"
#include "sandbox/designs.h"
#include "sim/own/rulebook.h"
#include "ui/tuner_draw.h"

#define COLUMN_WIDTH 34 /* of one column of controls */
#define VALUE_COLUMNS 5
#define SHORTEST_LABEL 9 /* with less room, a control does without its slider */
#define FEWEST_CONTROL_ROWS 2

bool game_panel_is_due(const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    if (ui->sandbox->kind == SANDBOX_HOSTED || ui->sandbox->seat->shows_trial) {
        return false;
    }
    if (challenge_is_driven(challenge)) {
        return ui->sandbox->game.has_ended && ui->sandbox->game.record.bests.count > 0;
    }
    bool is_at_work =
        attempt == NULL || (!attempt->record.finished && attempt_phase(attempt) != PHASE_ANSWER);
    return is_at_work && (challenge->score[0] != '\0' || challenge->budget[0] != '\0');
}

void game_panel_measure(struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    if (ui->game.settings_revision == ui->sandbox->settings_revision) {
        return;
    }
    ui->game.settings_revision = ui->sandbox->settings_revision;
    if (challenge->budget[0] != '\0') {
        ui->game.spending = budget_spending(challenge, sandbox_setup(ui->sandbox));
    }
    if (ui->sandbox->seat->sends_entry) {
        struct text entry = {0};
        designs_spell_entry(ui->sandbox, &entry, &(struct problem){0});
        ui->game.entry_hash = hash_text(text_string(&entry));
        text_free(&entry);
    }
}

bool game_panel_is_sent(const struct ui *ui)
{
    return ui->game.entry_hash == hash_text(text_string(&ui->game.class_arena->entry));
}

static void draw_look(struct pane row, const struct look *look, const struct target *target)
{
    struct sprite sprite = {0};
    char *shown = NULL;
    if (target->row->type == SETTING_SPRITE) {
        sprite_read(look->sprite, &sprite, &(struct problem){0});
        shown = string_copy_part(sprite.cells[0][sprite.rows / 2], (size_t)sprite.columns);
    } else {
        shown = string_copy(target->row->type == SETTING_CHOICE ? hue_names[look->color]
                                                                : look_label(look));
    }
    struct pane place =
        pane_cut_right(&row, smaller_int(unicode_string_width(shown), row.width - SHORTEST_LABEL));
    pane_text(place, 0, 0, INK(look->color, EMPHASIS_BOLD), shown);
    free(shown);
}

static void draw_control(struct pane row, const struct ui *ui, int place, int label_columns)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    const struct target *target = &ui->tuner.targets.items[place];
    bool is_chosen = place == ui->tuner.cursor;
    struct ink ink = is_chosen ? INK_CHOSEN : INK_PLAIN;
    char *label = tuner_label(ui->sandbox, target);
    pane_text(pane_cut_left(&row, 1), 0, 0, INK_KEY, is_chosen ? ">" : "");
    pane_text(row, 0, 0, ink, label);
    free(label);
    if (is_entry_look(sandbox_challenge(ui->sandbox), setup, target)) {
        draw_look(row, &setup->species[target->owner].look, target);
        return;
    }
    char *value = tuner_shown_value(setup, target);
    struct pane numbers =
        pane_cut_right(&row, larger_int(unicode_string_width(value) + 1, VALUE_COLUMNS));
    pane_fill(numbers, ' ', INK_PLAIN);
    pane_text(numbers, numbers.width - unicode_string_width(value), 0, INK_BOLD, value);
    free(value);
    if (row.width - label_columns >= NARROWEST_SLIDER) {
        tuner_draw_slider(row, larger_int(row.width - SLIDER_COLUMNS + 1, label_columns), ui,
                          target);
    }
}

static int widest_label(const struct ui *ui)
{
    int widest = 0;
    for (int i = 0; i < ui->tuner.targets.count; i++) {
        char *label = tuner_label(ui->sandbox, &ui->tuner.targets.items[i]);
        widest = larger_int(widest, unicode_string_width(label));
        free(label);
    }
    return widest;
}

static int columns_in(int width)
{
    return larger_int(width / COLUMN_WIDTH, 1);
}

static void draw_controls(struct pane pane, const struct ui *ui)
{
    const struct tuner *tuner = &ui->tuner;
    int columns = columns_in(pane.width);
    int width = (pane.width + 1) / columns;
    int room = pane.height * columns;
    int first = clamp_int(tuner->cursor - room / 2, 0, larger_int(tuner->targets.count - room, 0));
    int label_columns = widest_label(ui) + 1;
    for (int i = 0; i < smaller_int(room, tuner->targets.count - first); i++) {
        draw_control(pane_part(pane, i / pane.height * width, i % pane.height, width - 1, 1), ui,
                     first + i, label_columns);
    }
}

char *game_panel_budget(const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    struct spending spending = ui->game.spending;
    const char *word =
        spending.is_over ? "Over the budget" : challenge_word(challenge, "budget", "Left to spend");
    return string_print("%s: %s of %s", word, number_significant(fabs(spending.left), 3).text,
                        number_significant(spending.allowed, 3).text);
}

static int draw_budget(struct pane pane, int y, const struct ui *ui)
{
    char *budget = game_panel_budget(ui);
    pane_text(pane, 1, y, ui->game.spending.is_over ? INK_WARNING : INK_BOLD, budget);
    free(budget);
    return y + 1;
}

static int draw_formula(struct pane pane, int y, const struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    int x = pane_text(pane, 1, y, INK_KEY, "R");
    if (*setup_rule_text(setup, ENTRY_RULE) == '\0') {
        pane_text(pane, x + 1, y, INK_PLAIN, "adds your own formula");
    } else {
        pane_print(pane, x + 1, y, INK_PLAIN, "formula: costs %d of %d",
                   formula_cost(setup, ENTRY_RULE), sandbox_challenge(ui->sandbox)->formula_cost);
    }
    return y + 1;
}

/* As many of the last rounds as fit, what else the last one measured, and the best. */
static int draw_scores(struct pane pane, int y, const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    const struct lines *scores = &ui->sandbox->game.scores;
    int x = pane_print(pane, 1, y, INK_PLAIN, "%s:", challenge_word(challenge, "score", "Score"));
    int first =
        larger_int(scores->count - larger_int((pane.width - x) / (VALUE_COLUMNS + 1), 1), 0);
    for (int i = first; i < scores->count; i++) {
        x = pane_text(pane, x, y, INK_FAINT, i > first ? "," : "");
        x = pane_text(pane, x + 1, y, i == scores->count - 1 ? INK_GOOD : INK_FAINT,
                      number_significant(score_line_mean(scores->items[i]), SCORE_DIGITS).text);
    }
    if (scores->count == 0) {
        pane_text(pane, x + 1, y, INK_KEY, "press r");
    }
    if (ui->sandbox->game.readings.length > 0) {
        y = pane_prose(pane, 2, y + 1, INK_PLAIN, text_string(&ui->sandbox->game.readings)) - 1;
    }
    x = isnan(ui->game.best) ? pane_text(pane, 1, y + 1, INK_FAINT, "No best yet")
                             : pane_print(pane, 1, y + 1, INK_BOLD, "Best: %s",
                                          number_significant(ui->game.best, SCORE_DIGITS).text);
    if (!isnan(challenge->pass)) {
        pane_print(pane, x + 2, y + 1, ui->game.best >= challenge->pass ? INK_GOOD : INK_PLAIN,
                   "To pass: %s", number_tidy(challenge->pass).text);
    }
    return y + 2;
}

/* What stands under the controls. Returns its rows. */
static int draw_totals(struct pane pane, const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    bool has_formula =
        challenge->entrant[0] != '\0' && challenge_written_rule(challenge, 0) != NULL;
    int y = has_formula ? draw_formula(pane, 0, ui) : 0;
    y = challenge->budget[0] != '\0' ? draw_budget(pane, y, ui) : y;
    y = challenge->score[0] != '\0' ? draw_scores(pane, y, ui) : y;
    if (ui->game.class_arena != NULL) {
        bool is_sent = game_panel_is_sent(ui);
        const char *sent = ui->game.class_arena->awaits_receipt ? "On its way to the class"
                                                                : "The class has this design";
        pane_text(pane, 1, y++, is_sent ? INK_GOOD : INK_WARNING,
                  is_sent ? sent : "Not sent yet: press s");
    }
    return y;
}

char *game_panel_design_of(const struct ui *ui, const char *score_line)
{
    struct lines design = score_line_design(score_line);
    char *words =
        controls_in_words(sandbox_challenge(ui->sandbox), sandbox_setup(ui->sandbox), &design);
    lines_free(&design);
    if (*words == '\0') {
        free(words);
        return string_copy("every rule on");
    }
    return words;
}

/* Returns the rows that it takes. */
static int draw_bests(struct pane pane, const struct ui *ui)
{
    const struct lines *bests = &ui->sandbox->game.record.bests;
    int y = 0;
    for (int i = 0; i < bests->count; i++) {
        char *words = game_panel_design_of(ui, bests->items[i]);
        pane_print(pane, 0, y, INK_GOOD, "%4s",
                   number_significant(score_line_mean(bests->items[i]), SCORE_DIGITS).text);
        y = pane_prose(pane, VALUE_COLUMNS + 1, y, INK_PLAIN, words);
        free(words);
    }
    return y;
}

struct panel_rows game_panel_rows(const struct ui *ui, int width)
{
    if (challenge_is_driven(sandbox_challenge(ui->sandbox))) {
        int rows = 1 + draw_bests(pane_unseen(width - 1), ui);
        return (struct panel_rows){2, rows, rows};
    }
    int columns = columns_in(width - 1);
    int controls = (ui->tuner.targets.count + columns - 1) / columns;
    int others = 1 + draw_totals(pane_unseen(width), ui);
    return (struct panel_rows){others + smaller_int(controls, FEWEST_CONTROL_ROWS),
                               others + controls, others + controls + 1};
}

static struct pane draw_heading(struct pane pane, const struct ui *ui, int controls_shown)
{
    const struct tuner *tuner = &ui->tuner;
    char *title =
        controls_shown < tuner->targets.count
            ? string_print("your design, %d of %d", tuner->cursor + 1, tuner->targets.count)
            : string_copy("your design");
    pane = pane_heading(pane, title);
    free(title);
    return pane;
}

void game_panel_draw(struct pane pane, const struct ui *ui)
{
    pane_cut_left(&pane, 1);
    if (challenge_is_driven(sandbox_challenge(ui->sandbox))) {
        draw_bests(pane_heading(pane, "your best scores"), ui);
        return;
    }
    int totals = draw_totals(pane_unseen(pane.width), ui);
    int columns = columns_in(pane.width);
    int rows = (ui->tuner.targets.count + columns - 1) / columns;
    /* The heading gives up its row if that lets every control show. */
    if (rows + totals != pane.height) {
        rows = clamp_int(rows, 0, larger_int(pane.height - 1 - totals, 0));
        pane = draw_heading(pane, ui, rows * columns);
    }
    draw_controls(pane_cut_top(&pane, rows), ui);
    pane_cut_top(&pane, pane.height > totals);
    draw_totals(pane, ui);
}
