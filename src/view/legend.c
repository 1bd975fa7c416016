#include "view/legend.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/set.h"
#include "view/borders.h"
#include "view/figure.h"
#include "view/palette.h"
#include "view/plants.h"
#include "view/portrait.h"

#define WIDEST_ENTRY 100
#define FEW_SPECIES 8 /* of more, only those that are in sight are named */
#define CROWD 10      /* of a species: so many are often drawn as single glyphs */

/* Each entry is drawn aside first, since its width decides where it goes. */
struct legend {
    const struct picture *picture;
    const struct wall_layout *layout;
    struct canvas aside;
    struct pane border;
    struct pane more;
    int row; /* of `more`; -1 while the border has room */
    int x;
};

static struct pane begin_entry(struct legend *legend)
{
    return canvas_begin(&legend->aside, WIDEST_ENTRY, 1);
}

static void end_entry(struct legend *legend, int width)
{
    width = smaller_int(width, WIDEST_ENTRY);
    if (legend->x + width + 2 > (legend->row < 0 ? legend->border : legend->more).width) {
        legend->row++;
        legend->x = 0;
    }
    struct pane row = legend->row < 0 ? legend->border : pane_row(legend->more, legend->row);
    pane_fill(pane_part(row, legend->x, 0, width + 2, 1), ' ', INK_PLAIN);
    pane_copy(pane_part(row, legend->x + 1, 0, width, 1), &legend->aside);
    legend->x += width + 2;
}

static void add_glyph(struct legend *legend, char glyph, struct ink ink, const char *meaning)
{
    struct pane pane = begin_entry(legend);
    pane_put(pane, 0, 0, glyph, ink);
    end_entry(legend, pane_text(pane, 2, 0, INK_PLAIN, meaning));
}

static int put_swatch(const struct legend *legend, struct pane pane, int x, struct swatch swatch,
                      char usual)
{
    bool needs_glyph = !legend->picture->has_color && swatch.glyph != 0;
    pane_put(pane, x, 0, (char)(needs_glyph ? swatch.glyph : usual),
             INK(swatch.hue, EMPHASIS_BOLD));
    return x + 1;
}

static void add_headings(struct legend *legend)
{
    struct pane pane = begin_entry(legend);
    int x = pane_text(pane, 0, 0, INK_PLAIN, "color: heading");
    for (int octant = 0; octant < OCTANTS; octant++) {
        x = put_swatch(legend, pane, x + 1, palette_of_octant(octant), ">/^\\</v\\"[octant]);
    }
    end_entry(legend, x);
}

static void add_shades(struct legend *legend)
{
    const struct paint_key *key = &legend->picture->snapshot->paint;
    struct pane pane = begin_entry(legend);
    const char *name = key->kind == PAINT_TRAIT ? strchr(key->name, '.') : NULL;
    const char *times = key->kind == PAINT_TRAIT ? "x" : "";
    bool has_ends = key->kind != PAINT_GROUP;
    int x = pane_print(pane, 0, 0, INK_PLAIN, "%s%s ", legend->picture->has_color ? "color: " : "",
                       name != NULL ? name + 1 : key->name);
    x = has_ends ? pane_print(pane, x, 0, INK_PLAIN, "%s%s ", times, number_brief(key->low).text)
                 : x;
    for (int shade = 1; shade <= (has_ends ? QUANTITY_SHADES : GROUP_SHADES); shade++) {
        x = put_swatch(legend, pane, x, palette_of_shade(key->kind, shade), '#');
    }
    end_entry(legend, has_ends ? pane_print(pane, x, 0, INK_PLAIN, " %s%s", times,
                                            number_brief(key->high).text)
                               : x);
}

/* A set, with a bit for each activity that some animal has. */
static unsigned activities_of(const struct snapshot *snapshot)
{
    unsigned found = 0;
    for (int i = 0; i < snapshot->animal_count; i++) {
        enum activity activity = snapshot->animals[i].activity;
        found |= 1U << (activity == ACTIVITY_BITING ? ACTIVITY_HUNTING : activity);
    }
    return found;
}

static void add_activities(struct legend *legend)
{
    const struct snapshot *snapshot = legend->picture->snapshot;
    unsigned found = activities_of(snapshot);
    bool is_painted = snapshot->paint.kind == PAINT_ACTIVITY;
    for (enum activity activity = ACTIVITY_MOVING; activity < ACTIVITY_DEAD; activity++) {
        struct swatch swatch = palette_of_activity(activity);
        char glyph = figure_resting_glyph(activity);
        if (!in_set(found, (int)activity) || (glyph == 0 && !is_painted)) {
            continue;
        }
        if (glyph == 0) {
            glyph = (char)(legend->picture->has_color || swatch.glyph == 0 ? '>' : swatch.glyph);
        }
        bool is_perched = activity == ACTIVITY_PERCHED;
        add_glyph(
            legend, (char)(is_perched ? ' ' : glyph),
            INK(is_painted ? swatch.hue : HUE_PLAIN, is_perched ? EMPHASIS_REVERSE : EMPHASIS_BOLD),
            activity_label(activity));
    }
}

/* The species that have an animal in sight, as a set. */
static uint64_t species_in_sight(const struct snapshot *snapshot, const struct wall_layout *layout)
{
    uint64_t found = 0;
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct animal_view *animal = &snapshot->animals[i];
        float apart =
            snapshot_unwrap(snapshot, animal->position, layout->center).x - layout->center.x;
        if (snapshot->species_count <= FEW_SPECIES || fabsf(apart) < layout->shown.x / 2) {
            found |= set_of(animal->species);
        }
    }
    return found;
}

static void add_species(struct legend *legend, int species)
{
    const struct snapshot *snapshot = legend->picture->snapshot;
    struct pane pane = begin_entry(legend);
    int x = portrait_as_drawn(pane, 0, 0, snapshot, species, legend->layout->scale);
    if (x > 1 && snapshot->populations[species] >= CROWD) {
        portrait_glyph(pane, x + 1, 0, snapshot, species);
        x += 2;
    }
    end_entry(legend, pane_text(pane, x + 1, 0, INK_PLAIN, look_label(snapshot->looks[species])));
}

/* The species with the largest picture comes first, since that is the one that people ask about. */
static void add_all_species(struct legend *legend)
{
    const struct snapshot *snapshot = legend->picture->snapshot;
    uint64_t named = snapshot->species_count > 1 ? species_in_sight(snapshot, legend->layout) : 0;
    int largest = 0;
    int widest = 0;
    for (int species = 0; species < snapshot->species_count; species++) {
        int width = in_set(named, species) ? portrait_as_drawn(pane_unseen(0), 0, 0, snapshot,
                                                               species, legend->layout->scale)
                                           : 0;
        largest = width > widest ? species : largest;
        widest = larger_int(widest, width);
    }
    for (int turn = 0; turn < snapshot->species_count; turn++) {
        int species = turn == 0 ? largest : turn - (turn <= largest);
        if (in_set(named, species)) {
            add_species(legend, species);
        }
    }
}

static void add_inspection(struct legend *legend)
{
    add_glyph(legend, INSPECTED_GLYPH, INK_CHOSEN, "this one");
    add_glyph(legend, '>', INK_PLAIN, "seen");
    add_glyph(legend, RANGE_GLYPH, INK_PLAIN, "range");
    add_glyph(legend, PATH_GLYPH, INK_DIM, "path");
    if (!legend->picture->snapshot->wraps && !legend->picture->snapshot->follows) {
        add_glyph(legend, GLASS_GLYPH, INK_DIM, "glass");
    }
}

static void add_paint(struct legend *legend)
{
    enum paint_kind kind = legend->picture->snapshot->paint.kind;
    if (kind == PAINT_HEADING && legend->picture->has_color) {
        add_headings(legend);
    } else if (paint_has_shades(kind)) {
        add_shades(legend);
    }
}

void legend_draw(struct pane border, struct pane more, const struct wall_layout *layout,
                 const struct picture *picture)
{
    struct legend legend = {picture, layout, .border = border, .more = more, .row = -1};
    if (picture->overlay.inspected != 0) {
        add_inspection(&legend);
    } else {
        add_paint(&legend);
        add_activities(&legend);
        add_all_species(&legend);
    }
    if (picture->snapshot->food_count > 0) {
        add_glyph(&legend, FOOD_GLYPH, INK_FOOD, "food");
    }
    canvas_free(&legend.aside);
}
