#include "ui/species_panel.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/unicode.h"
#include "sim/rule.h"
#include "view/portrait.h"

#define GLYPH_COLUMN 9
#define NAME_COLUMN 14

static void draw_looks(struct pane pane, const struct snapshot *snapshot, int species)
{
    int width = portrait_small(pane, 0, 0, snapshot, species);
    if (width > 1 && width < GLYPH_COLUMN) {
        portrait_glyphs(pane, GLYPH_COLUMN, 0, snapshot, species);
    }
}

static void draw_legend(struct pane pane, const struct snapshot *snapshot)
{
    int shown = snapshot->species_count < pane.height ? snapshot->species_count : pane.height - 1;
    for (int species = 0; species < shown; species++) {
        struct pane row = pane_row(pane, species);
        draw_looks(pane_part(row, 0, 0, NAME_COLUMN - 1, 1), snapshot, species);
        pane_text(row, NAME_COLUMN, 0, INK_PLAIN, snapshot->looks[species]->name);
        pane_print(row, row.width - 4, 0, INK_PLAIN, "%4d", snapshot->populations[species]);
    }
    int x = pane_text(pane, 0, pane.height - 1, INK_KEY, "tab");
    pane_print(pane, x, pane.height - 1, INK_FAINT,
               shown < snapshot->species_count ? " for each of the %d" : " to meet each one",
               snapshot->species_count);
}

static void write_names(struct text *text, const char *lead, const struct setup *setup,
                        uint64_t set)
{
    const char *names[SPECIES_LIMIT + 1] = {NULL};
    int count = 0;
    for (int species = 0; species < setup->species_count; species++) {
        names[count] = in_set(set, species) ? setup->species[species].look.name : NULL;
        count += names[count] != NULL;
    }
    if (count > 0) {
        char *list = words_list(names);
        text_print(text, " %s %s.", lead, list);
        free(list);
    }
}

static void write_facts(struct text *text, const struct ui *ui, int species)
{
    static const char *const motions[] = {"Can turn any way at once", "Glides", "Swims", "Hovers",
                                          "Flutters"};
    const struct setup *setup = sandbox_setup(ui->sandbox);
    const struct species *kind = &setup->species[species];
    struct plan plan;
    plan_make(setup, species, &plan);
    const struct sight *sight = &plan.sight;
    text_print(text, "%d here. %s", sandbox_populations(ui->sandbox)[species],
               motions[kind->motion]);
    if (kind->max_speed < NO_LIMIT) {
        text_print(text, ", at up to %s units a second", number_brief(kind->max_speed).text);
    }
    text_add(text, kind->look.glow ? ". Glows at night." : ".");
    if (!sandbox_hides_rules(ui->sandbox)) {
        write_names(text, "Hunts", setup, sight->radius[SENSE_PREY] > 0 ? sight->prey : 0);
        write_names(text, "Flees from", setup,
                    sight->radius[SENSE_PREDATOR] > 0 ? sight->predators : 0);
    }
}

void species_panel_draw(struct pane pane, const struct ui *ui)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    int species = snapshot->species_count == 1 ? 0 : ui->tuner.species;
    if (species == EVERY_SPECIES) {
        draw_legend(pane_frame(pane, "who is who"), snapshot);
        return;
    }
    const struct look *look = snapshot->looks[species];
    pane = pane_frame(pane, look->title[0] != '\0' ? look->title : look->name);
    int y = portrait_large(pane, 1, pane.height > 12, snapshot, species) + 1;
    y = look->about[0] != '\0' ? pane_prose(pane, 0, y, INK_PLAIN, look->about) + 1 : y;
    struct text facts = {0};
    write_facts(&facts, ui, species);
    pane_prose(pane, 0, y, INK_FAINT, text_string(&facts));
    text_free(&facts);
}
