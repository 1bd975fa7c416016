#include "ui/inspector.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/number.h"
#include "ui/guest_status.h"

enum { WAY_COLUMN = 13, NUMBER_WIDTH = 5, LIST_WIDTH = 26, OTHER_LINES = 4 };

#define SLANT_SHARE 0.38F /* the sine of half the angle between two of eight headings */

/* The lines run down the pane, and go on in its next column. */
struct lines_of_pane {
    struct pane pane;
    int columns;
    int count;
};

/* A species' rules take the colors in turn, so no two of its first twelve share one. */
static struct ink ink_of_pull(int place)
{
    static const enum hue hues[] = {HUE_ORANGE,  HUE_CYAN,   HUE_GREEN, HUE_PINK,
                                    HUE_PURPLE,  HUE_YELLOW, HUE_RED,   HUE_BLUE,
                                    HUE_MAGENTA, HUE_TEAL,   HUE_BROWN, HUE_LIME};
    return INK(hues[place % COUNT_OF(hues)], EMPHASIS_BOLD);
}

void inspector_add_overlay(struct overlay *overlay, const struct inspection *inspection,
                           const struct snapshot *snapshot)
{
    const struct animal_view *animal = snapshot_find(snapshot, inspection->id);
    int turning = animal != NULL ? inspection_turning_pull(inspection, animal->heading) : -1;
    overlay->inspected = inspection->id;
    overlay->range = inspection->range;
    overlay->seen = inspection->seen;
    overlay->seen_count = inspection->seen_count;
    overlay->arrows[overlay->arrow_count++] =
        (struct pull_arrow){"sum", inspection->sum, INK_BOLD, false};
    for (int i = 0; i < inspection->pull_count; i++) {
        const struct pull *pull = &inspection->pulls[i];
        overlay->arrows[overlay->arrow_count++] =
            (struct pull_arrow){pull->rule, pull->force, ink_of_pull(i), i == turning};
    }
}

static int columns_in(int width)
{
    return larger_int((width - 1) / LIST_WIDTH, 1);
}

/* It counts the world's rules and not the animal's, so that the next animal does not move the tank.
 */
struct panel_rows inspector_rows(const struct ui *ui, int width)
{
    struct target switches[RULE_LIMIT];
    int lines = smaller_int(tuner_switches(&ui->tuner, ui->sandbox, switches), 8) + OTHER_LINES;
    int rows = 1 + (lines + columns_in(width) - 1) / columns_in(width);
    return (struct panel_rows){smaller_int(rows, 5), rows, rows + 10};
}

static int room_of(const struct lines_of_pane *lines)
{
    return lines->pane.height * lines->columns - lines->count;
}

static struct pane next_line(struct lines_of_pane *lines)
{
    int width = lines->pane.width / lines->columns;
    int rows = larger_int(lines->pane.height, 1);
    struct pane line = pane_part(
        lines->pane, lines->count / rows * width, lines->count % rows,
        room_of(lines) > 0 ? width - (lines->count / rows + 1 < lines->columns ? 2 : 0) : 0, 1);
    lines->count++;
    return line;
}

/* Two glyphs for a slant, such as ^< for up and to the left. */
static void draw_way(struct pane row, vec3s force, struct ink ink)
{
    float least = vector_length(force) * SLANT_SHARE;
    if (fabsf(force.y) > least) {
        pane_put(row, WAY_COLUMN - 1, 0, heading_glyph(0, force.y), ink);
    }
    if (fabsf(force.x) > least) {
        pane_put(row, WAY_COLUMN, 0, heading_glyph(force.x, 0), ink);
    }
}

/* All lines have the same, so that the longest pull shows two or three digits. */
static int decimals_for(float longest)
{
    return longest > TINY ? (longest < 100) + (longest < 1) + (longest < 0.1F) : 1;
}

/* Only in a flat world can glyphs say which way it goes. */
static void draw_force(struct pane row, const char *name, vec3s force, float longest, bool is_flat,
                       struct ink ink)
{
    float length = vector_length(force);
    ink = length > 0 ? ink : INK_FAINT;
    pane_text(pane_part(row, 0, 0, WAY_COLUMN - 1, 1), 0, 0, ink, name);
    if (is_flat && length > 0) {
        draw_way(row, force, ink);
    }
    int start = WAY_COLUMN + (is_flat ? 2 : 0);
    int room = row.width - start - NUMBER_WIDTH;
    pane_fill(pane_part(row, start, 0, (int)ceilf(length / longest * (float)room - 0.01F), 1), '#',
              ink);
    pane_print(row, row.width - NUMBER_WIDTH, 0, length > 0 ? INK_PLAIN : INK_FAINT, "%*.*f",
               NUMBER_WIDTH, decimals_for(longest), (double)length);
}

/* How many of the pulls are stronger than this one. */
static int rank_of(const struct inspection *inspection, int place)
{
    float own = vector_length(inspection->pulls[place].force);
    int rank = 0;
    for (int i = 0; i < inspection->pull_count; i++) {
        float other = vector_length(inspection->pulls[i].force);
        rank += other > own || (other == own && i < place);
    }
    return rank;
}

/* Where lines are short, the weakest pulls make way. */
static void draw_forces(struct lines_of_pane *lines, const struct inspection *inspection,
                        bool is_flat)
{
    float longest =
        larger(larger(vector_length(inspection->sum), vector_length(inspection->applied)), TINY);
    for (int i = 0; i < inspection->pull_count; i++) {
        longest = larger(longest, vector_length(inspection->pulls[i].force));
    }
    int room = room_of(lines) - 1;
    for (int i = 0; i < inspection->pull_count; i++) {
        const struct pull *pull = &inspection->pulls[i];
        if (rank_of(inspection, i) < room) {
            draw_force(next_line(lines), pull->rule, pull->force, longest, is_flat, ink_of_pull(i));
        }
    }
    draw_force(next_line(lines), "sum", inspection->sum, longest, is_flat, INK_BOLD);
    draw_force(next_line(lines), "body allows", inspection->applied, longest, is_flat, INK_PLAIN);
}

/* The second line says why the longest bar need not be the one that turns it. */
static void draw_verdict(struct lines_of_pane *lines, const struct inspection *inspection,
                         vec3s heading)
{
    int turning = inspection_turning_pull(inspection, heading);
    struct pane row = next_line(lines);
    if (turning >= 0) {
        pane_text(row, pane_text(row, 0, 0, INK_PLAIN, "Turned by "), 0, ink_of_pull(turning),
                  inspection->pulls[turning].rule);
    } else {
        pane_text(row, 0, 0, INK_PLAIN,
                  inspection->speed > 0 ? "It is hardly turning." : "It is at rest.");
    }
    if (room_of(lines) >= inspection->pull_count + OTHER_LINES) {
        pane_text(next_line(lines), 0, 0, INK_FAINT, turning >= 0 ? "(by its sideways part)" : "");
    }
}

static void draw_facts(struct lines_of_pane *lines, const struct inspection *inspection)
{
    pane_print(next_line(lines), 0, 0, INK_PLAIN, "speed %s, sees %d",
               number_brief(inspection->speed).text, inspection->seen_count);
    for (int i = 0; i < inspection->facts.count; i++) {
        const struct row *fact = &inspection->facts.items[i];
        pane_print(next_line(lines), 0, 0, INK_PLAIN, "%s %s", fact->label, fact->value);
    }
    if (lines->columns == 1 && room_of(lines) >= 4) {
        pane_prose(lines->pane, 0, lines->count + 1, INK_FAINT,
                   "The sum joins the arrows end to end, so opposite pulls cancel.");
    }
}

const char *inspector_why_missing(const struct ui *ui, const struct animal_view *animal)
{
    if (ui->sandbox->kind != SANDBOX_HOSTED) {
        return "This animal is no longer alive. Press n for another, or - to rewind and see why.";
    }
    return animal == NULL ? "This animal is no longer alive. Press n for another."
                          : guest_why_unmeasured(ui);
}

void inspector_draw(struct pane pane, const struct ui *ui)
{
    const struct inspection *inspection = ui->measures[ui->sandbox->side].inspection;
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    const struct animal_view *animal = snapshot_find(snapshot, ui->inspected);
    pane_cut_left(&pane, 1);
    if (animal == NULL || inspection->id == 0) {
        pane_prose(pane_heading(pane, "inspector"), 0, 0, INK_PLAIN,
                   inspector_why_missing(ui, animal));
        return;
    }
    bool is_busy = animal->activity != ACTIVITY_MOVING;
    char *title = string_print("#%" PRIu32 " %s%s%s", animal->id,
                               look_label(snapshot->looks[animal->species]), is_busy ? ", " : "",
                               is_busy ? activity_label(animal->activity) : "");
    struct lines_of_pane lines = {pane_heading(pane, title), .columns = columns_in(pane.width + 1)};
    free(title);
    draw_verdict(&lines, inspection, animal->heading);
    draw_forces(&lines, inspection, setup_is_flat(sandbox_setup(ui->sandbox)));
    draw_facts(&lines, inspection);
}
