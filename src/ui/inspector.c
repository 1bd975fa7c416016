#include "ui/inspector.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/number.h"
#include "ui/status.h"
#include "view/portrait.h"

enum { TOP_COLUMN = 12, SIDE_COLUMN = 15, BAR_COLUMN = 18, NUMBER_WIDTH = 5, NOTE_ROWS = 3 };

static void draw_arrow(struct pane row, int column, float right, float up, float length,
                       struct ink ink)
{
    bool shows = sqrtf(right * right + up * up) > length / 5 && length > 0;
    pane_put(row, column, 0, (char)(shows ? heading_glyph(right, up) : '.'),
             shows ? ink : INK_FAINT);
}

static void draw_force(struct pane row, const char *name, vec3s force, float longest, bool flat,
                       struct ink ink)
{
    float length = vector_length(force);
    pane_text(pane_part(row, 0, 0, TOP_COLUMN - 1, 1), 0, 0, length > 0 ? ink : INK_FAINT, name);
    if (!flat) {
        draw_arrow(row, TOP_COLUMN, force.x, force.z, length, INK_BOLD);
    }
    draw_arrow(row, SIDE_COLUMN, force.x, force.y, length, INK_BOLD);
    int room = row.width - BAR_COLUMN - NUMBER_WIDTH;
    pane_fill(pane_part(row, BAR_COLUMN, 0, (int)ceilf(length / longest * (float)room - 0.01F), 1),
              '#', ink);
    pane_print(row, row.width - NUMBER_WIDTH, 0, length > 0 ? INK_PLAIN : INK_FAINT, "%*.*f",
               NUMBER_WIDTH, length < 10 ? 2 : 0, (double)length);
}

/* Where rows are short, the rules that say nothing make way. */
static void draw_forces(struct pane *pane, const struct inspection *inspection, bool flat)
{
    static const enum hue hues[] = {HUE_ORANGE, HUE_CYAN,   HUE_GREEN,
                                    HUE_PINK,   HUE_YELLOW, HUE_PURPLE};
    const struct explanation *explanation = &inspection->explanation;
    vec3s cut_off = vector_subtract(explanation->steering, explanation->applied);
    float longest =
        larger(larger(vector_length(explanation->steering), vector_length(explanation->applied)),
               larger(vector_length(cut_off), TINY));
    for (int i = 0; i < inspection->pull_count; i++) {
        longest = larger(longest, vector_length(inspection->pulls[i].force));
    }
    pane_text(pane_cut_top(pane, 1), 0, 0, INK_FAINT,
              flat ? "rule          way   pull" : "rule      top side  pull");
    int spare = pane->height - 3 - inspection->pull_count;
    for (int i = 0; i < inspection->pull_count; i++) {
        const struct pull *pull = &inspection->pulls[i];
        if (!vector_is_zero(pull->force) || spare++ >= 0) {
            draw_force(pane_cut_top(pane, 1), pull->label, pull->force, longest, flat,
                       INK(hues[pull->rule % COUNT_OF(hues)], EMPHASIS_NONE));
        }
    }
    draw_force(pane_cut_top(pane, 1), "= sum", explanation->steering, longest, flat, INK_BOLD);
    draw_force(pane_cut_top(pane, 1), "- limits", cut_off, longest, flat, INK_PLAIN);
    draw_force(pane_cut_top(pane, 1), "= applied", explanation->applied, longest, flat, INK_BOLD);
    if (inspection->silencer != NULL) {
        pane_print(pane_cut_top(pane, 1), 0, 0, INK_WARNING, "%s silences the others",
                   inspection->silencer);
    }
}

static void draw_life(struct pane *pane, const struct inspection *inspection)
{
    if (!isnan(inspection->energy)) {
        struct pane row = pane_cut_top(pane, 1);
        pane_print(row, 0, 0, INK_PLAIN, "energy %.2f", inspection->energy);
        status_draw_bar(pane_part(row, TOP_COLUMN, 0, row.width - TOP_COLUMN, 1),
                        inspection->energy, INK_GOOD);
    }
    for (int i = 0; i < inspection->life.count; i++) {
        const struct row *row = &inspection->life.items[i];
        pane_print(pane_cut_top(pane, 1), 0, 0, INK_PLAIN, "%s %s", row->label, row->value);
    }
    struct text traits = {0};
    for (int i = 0; i < inspection->traits.count; i++) {
        text_join(&traits, "  ", inspection->traits.items[i].label);
        text_print(&traits, "*%s", inspection->traits.items[i].value);
    }
    pane_cut_top(pane, pane_prose(*pane, 0, 0, INK_PLAIN, text_string(&traits)));
    text_free(&traits);
}

void inspector_draw(struct pane pane, const struct ui *ui)
{
    const struct inspection *inspection = &ui->measures[ui->sandbox->side].inspection;
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    const struct animal_view *animal = snapshot_find(snapshot, inspection->id);
    if (animal == NULL) {
        pane_prose(
            pane_frame(pane, "inspector"), 0, 0, INK_PLAIN,
            "This animal is no longer alive. Press n for another, or - to rewind and see why.");
        return;
    }
    char *title = string_print(
        "#%" PRIu32 " %s in %s, %s", animal->id, snapshot->looks[animal->species]->name,
        tile_name(snapshot->wall.tiles, snapshot_tile_of(snapshot, animal->position)).text,
        animal->activity == ACTIVITY_COCOON ? "chrysalis" : activity_names[animal->activity]);
    pane = pane_frame(pane, title);
    free(title);
    bool is_roomy = pane.height > inspection->pull_count + 8;
    pane_print(pane_cut_top(&pane, 1 + is_roomy), 0, 0, INK_PLAIN, "speed %s, sees %d",
               number_brief(vector_length(animal->velocity)).text, inspection->seen_count);
    draw_forces(&pane, inspection, setup_is_flat(sandbox_setup(ui->sandbox)));
    pane_cut_top(&pane, is_roomy);
    draw_life(&pane, inspection);
    if (pane.height >= NOTE_ROWS) {
        pane_prose(pane, 0, pane.height - NOTE_ROWS, INK_FAINT,
                   "Pulls add as arrows: opposite ones cancel. Limits: what its body and the glass "
                   "change.");
    }
}
