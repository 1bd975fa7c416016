#include "ui/species_panel.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/unicode.h"
#include "sim/rule.h"
#include "view/portrait.h"

#define NAME_COLUMN 12
#define LIST_WIDTH 27 /* of one column of the list */
#define MOST_WANTED_ROWS 18

/* Each is shown as the tank draws it now. */
static void draw_list(struct pane pane, const struct snapshot *snapshot, float scale)
{
    int columns = larger_int(pane.width / LIST_WIDTH, 1);
    int rows = larger_int(pane.height, 1);
    int shown =
        snapshot->species_count <= rows * columns ? snapshot->species_count : rows * columns - 1;
    int width = pane.width / columns;
    if (shown < snapshot->species_count) {
        pane_print(pane, shown / rows * width, shown % rows, INK_FAINT, "tab for each of the %d",
                   snapshot->species_count);
    }
    for (int species = 0; species < shown; species++) {
        struct pane row = pane_part(pane, species / rows * width, species % rows, width - 1, 1);
        portrait_as_drawn(pane_part(row, 0, 0, NAME_COLUMN - 1, 1), 0, 0, snapshot, species, scale);
        row.width = smaller_int(row.width, LIST_WIDTH + 3);
        pane_text(row, NAME_COLUMN, 0, INK_PLAIN, look_label(snapshot->looks[species]));
        pane_print(row, row.width - 4, 0, INK_PLAIN, "%4d", snapshot->populations[species]);
    }
}

static void write_names(struct text *text, const char *lead, const struct setup *setup,
                        uint64_t set)
{
    const char *names[SPECIES_LIMIT + 1] = {NULL};
    int count = 0;
    for (int species = 0; species < setup->species_count; species++) {
        names[count] = in_set(set, species) ? look_label(&setup->species[species].look) : NULL;
        count += names[count] != NULL;
    }
    if (count > 0) {
        char *list = words_list(names);
        text_print(text, " %s %s.", lead, list);
        free(list);
    }
}

void species_write_facts(struct text *text, const struct ui *ui, int species)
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

static int chosen_species(const struct ui *ui)
{
    return ui->sandbox->snapshots[SIDE_MAIN].species_count == 1 ? 0 : ui->tuner.species;
}

static void draw_small_looks(struct pane pane, const struct snapshot *snapshot, int species,
                             float scale)
{
    int x = pane_text(pane, 0, 0, INK_FAINT, "here ");
    x = portrait_as_drawn(pane, x, 0, snapshot, species, scale);
    portrait_glyph(pane, pane_text(pane, x + 2, 0, INK_FAINT, "in a crowd "), 0, snapshot, species);
}

/* 0 if it has no picture but its glyph. */
static int large_rows(const struct snapshot *snapshot, int species)
{
    const struct look *look = snapshot->looks[species];
    bool has_none = string_equal(look->large_sprite, "none") && string_equal(look->sprite, "none");
    return has_none ? 0 : portrait_large(pane_unseen(0), 0, 0, snapshot, species);
}

/* Returns the rows that it takes. A picture that would be cut off is left out. */
static int draw_card(struct pane pane, const struct ui *ui, int species, float scale)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    bool is_wide = pane.width >= 2 * LIST_WIDTH;
    int picture = large_rows(snapshot, species);
    picture = pane.height == 0 || picture <= pane.height ? picture : 0;
    if (picture > 0) {
        portrait_large(is_wide ? pane_cut_left(&pane, LIST_WIDTH + 3) : pane, 1, 0, snapshot,
                       species);
    }
    int y = is_wide ? 0 : picture;
    draw_small_looks(pane_part(pane, 0, y, pane.width, 1), snapshot, species, scale);
    struct text facts = {0};
    species_write_facts(&facts, ui, species);
    y = pane_prose(pane, 0, y + 1, INK_PLAIN, snapshot->looks[species]->about);
    y = pane_prose(pane, 0, y, INK_FAINT, text_string(&facts));
    text_free(&facts);
    return larger_int(y, picture);
}

struct panel_rows species_panel_rows(const struct ui *ui, int width)
{
    int columns = larger_int((width - 1) / LIST_WIDTH, 1);
    int species = chosen_species(ui);
    int rows =
        1 + (species != EVERY_SPECIES
                 ? draw_card(pane_unseen(width - 1), ui, species, 0)
                 : (ui->sandbox->snapshots[SIDE_MAIN].species_count + columns - 1) / columns);
    return (struct panel_rows){smaller_int(rows, 4), smaller_int(rows, MOST_WANTED_ROWS), rows + 1};
}

void species_panel_draw(struct pane pane, const struct ui *ui)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    float scale = ui->measures[ui->sandbox->side].wall.scale;
    int species = chosen_species(ui);
    pane_cut_left(&pane, 1);
    if (species == EVERY_SPECIES) {
        draw_list(pane_heading(pane, "who is who"), snapshot, scale);
        return;
    }
    const struct look *look = snapshot->looks[species];
    draw_card(pane_heading(pane, look->title[0] != '\0' ? look->title : look_label(look)), ui,
              species, scale);
}
