/* One animal, and why it turns. */
#include <inttypes.h>

#include "base/memory.h"
#include "base/number.h"
#include "sim/explain.h"
#include "sim/rule.h"
#include "ui/panels.h"
#include "view/portrait.h"

enum { TOP_COLUMN = 12, SIDE_COLUMN = 15, BAR_COLUMN = 18, NUMBER_WIDTH = 5, NOTE_ROWS = 3 };

void inspector_mark(struct overlay *overlay, struct world *world, uint32_t id)
{
    struct explanation explanation;
    explain_prepare(world);
    if (explain_animal(world, id, &explanation)) {
        overlay->inspected = id;
        overlay->range = explanation.range;
        overlay->steering = explanation.steering;
        overlay->seen = explain_seen(world, &explanation, &overlay->seen_count);
    }
}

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
static void draw_forces(struct pane *pane, const struct world *world,
                        const struct explanation *explanation)
{
    static const enum hue hues[] = {HUE_ORANGE, HUE_CYAN,   HUE_GREEN,
                                    HUE_PINK,   HUE_YELLOW, HUE_PURPLE};
    const struct plan *plan = &world->plans[explanation->species];
    bool flat = setup_is_flat(&world->setup);
    vec3s cut_off = vector_subtract(explanation->steering, explanation->applied);
    float longest =
        larger(larger(vector_length(explanation->steering), vector_length(explanation->applied)),
               larger(vector_length(cut_off), TINY));
    for (int rule = 0; rule < RULE_LIMIT; rule++) {
        longest = larger(longest, vector_length(explanation->parts[rule]));
    }
    pane_text(pane_cut_top(pane, 1), 0, 0, INK_FAINT,
              flat ? "rule          way   pull" : "rule      top side  pull");
    int spare = pane->height - 3 - plan->step_count;
    for (int step = 0; step < plan->step_count; step++) {
        int rule = plan->steps[step].rule;
        if (vector_is_zero(explanation->parts[rule]) && spare++ < 0) {
            continue;
        }
        draw_force(pane_cut_top(pane, 1), world->setup.rules[rule]->name, explanation->parts[rule],
                   longest, flat, INK(hues[rule % COUNT_OF(hues)], EMPHASIS_NONE));
    }
    draw_force(pane_cut_top(pane, 1), "= sum", explanation->steering, longest, flat, INK_BOLD);
    draw_force(pane_cut_top(pane, 1), "- limits", cut_off, longest, flat, INK_PLAIN);
    draw_force(pane_cut_top(pane, 1), "= applied", explanation->applied, longest, flat, INK_BOLD);
    if (explanation->claimed_by >= 0) {
        pane_print(pane_cut_top(pane, 1), 0, 0, INK_WARNING, "%s silences the others",
                   world->setup.rules[explanation->claimed_by]->name);
    }
}

static void draw_life(struct pane *pane, const struct world *world, int slot)
{
    const struct herd *herd = &world->herd;
    const struct species *species = &world->setup.species[herd_species(herd, slot)];
    if (species->burn > 0) {
        struct pane row = pane_cut_top(pane, 1);
        pane_print(row, 0, 0, INK_PLAIN, "energy %.2f",
                   (double)herd_number(herd, COLUMN_ENERGY, slot));
        status_draw_bar(pane_part(row, TOP_COLUMN, 0, row.width - TOP_COLUMN, 1),
                        herd_number(herd, COLUMN_ENERGY, slot), INK_GOOD);
    }
    if (species->burn > 0 || species->lifespan > 0) {
        pane_print(pane_cut_top(pane, 1), 0, 0, INK_PLAIN, "age %.0f s, generation %" PRIu32,
                   (double)herd_number(herd, COLUMN_AGE, slot),
                   herd_whole(herd, COLUMN_GENERATION, slot));
    }
    if (herd_whole(herd, COLUMN_MOTHER, slot) != 0) {
        pane_print(pane_cut_top(pane, 1), 0, 0, INK_PLAIN, "parents #%" PRIu32 " and #%" PRIu32,
                   herd_whole(herd, COLUMN_MOTHER, slot), herd_whole(herd, COLUMN_FATHER, slot));
    }
    const char *names[TRAIT_LIMIT + 1];
    setup_trait_names(&world->setup, names);
    struct text traits = {0};
    for (int trait = 0; names[trait] != NULL; trait++) {
        if (in_set(species->traits, trait)) {
            text_join(&traits, "  ", names[trait]);
            text_print(&traits, "*%.2f", (double)herd_number(herd, COLUMN_TRAIT + trait, slot));
        }
    }
    pane_cut_top(pane, pane_prose(*pane, 0, 0, INK_PLAIN, text_string(&traits)));
    text_free(&traits);
}

void inspector_draw(struct pane pane, const struct sandbox *sandbox)
{
    struct world *world = sandbox_run(sandbox)->world;
    const struct snapshot *snapshot = &sandbox->stages[sandbox->side].snapshot;
    const struct animal_view *animal = snapshot_find(snapshot, sandbox->inspected);
    struct explanation explanation;
    explain_prepare(world);
    if (animal == NULL || !explain_animal(world, animal->id, &explanation)) {
        pane_prose(
            pane_frame(pane, "inspector"), 0, 0, INK_PLAIN,
            "This animal is no longer alive. Press n for another, or - to rewind and see why.");
        return;
    }
    char *title = string_print(
        "#%" PRIu32 " %s in %s, %s", animal->id, snapshot->looks[animal->species]->name,
        tile_name(snapshot->wall.tiles, snapshot_tile_of(snapshot, animal->position)).text,
        activity_names[animal->activity]);
    pane = pane_frame(pane, title);
    free(title);
    int seen = 0;
    free(explain_seen(world, &explanation, &seen));
    bool is_roomy = pane.height > world->plans[animal->species].step_count + 8;
    pane_print(pane_cut_top(&pane, 1 + is_roomy), 0, 0, INK_PLAIN, "speed %s, sees %d",
               number_brief(vector_length(animal->velocity)).text, seen);
    draw_forces(&pane, world, &explanation);
    pane_cut_top(&pane, is_roomy);
    draw_life(&pane, world, explanation.slot);
    if (pane.height >= NOTE_ROWS) {
        pane_prose(pane, 0, pane.height - NOTE_ROWS, INK_FAINT,
                   "Pulls add as arrows: opposite ones cancel. Limits: what its body and the glass "
                   "change.");
    }
}
