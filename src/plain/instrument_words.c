#include "plain/instrument_words.h"

#include <inttypes.h>

#include "plain/places.h"
#include "plain/sentence.h"
#include "ui/inspector.h"
#include "ui/species_panel.h"

#define SLIGHT_SHARE 0.02F

static void write_force(struct text *text, vec3s force)
{
    if (vector_is_zero(force)) {
        text_add(text, "nothing");
    } else {
        text_print(text, "%s, %s", number_rough(vector_length(force)).text,
                   direction_in_words(force).text);
    }
}

static void say_pulls(struct lines *lines, const struct inspection *inspection)
{
    struct lines idle = {0};
    struct text text = {0};
    for (int i = 0; i < inspection->pull_count; i++) {
        const struct pull *pull = &inspection->pulls[i];
        if (vector_is_zero(pull->force)) {
            say(&idle, "%s", pull->rule);
            continue;
        }
        text_print(&text, "%s pulls with ", pull->rule);
        write_force(&text, pull->force);
        text_add(&text, ".");
        say_text(lines, &text);
    }
    if (idle.count > 0) {
        text_add(&text, "There is no pull from ");
        sentence_add_list(&text, &idle);
        text_add(&text, ".");
    }
    say_text(lines, &text);
}

static void say_sum(struct lines *lines, const struct inspection *inspection, vec3s heading)
{
    struct text text = {0};
    int turning = inspection_turning_pull(inspection, heading);
    text_add(&text, "The sum is ");
    write_force(&text, inspection->sum);
    if (vector_distance(inspection->sum, inspection->applied) >
        SLIGHT_SHARE * vector_length(inspection->sum)) {
        text_add(&text, ". Its body allows ");
        write_force(&text, inspection->applied);
    }
    text_add(&text, ".");
    if (turning >= 0) {
        sentence_add(&text, "It is turned by %s.", inspection->pulls[turning].rule);
    } else if (inspection->speed > 0) {
        sentence_add(&text, "It is hardly turning.");
    }
    say_text(lines, &text);
}

static void say_facts(struct lines *lines, const struct rows *facts)
{
    struct text text = {0};
    for (int i = 0; i < facts->count; i++) {
        text_print(&text, "%s%s %s", i == 0 ? "About it: " : "; ", facts->items[i].label,
                   facts->items[i].value);
    }
    text_add(&text, facts->count > 0 ? "." : "");
    say_text(lines, &text);
}

void describe_inspector(struct lines *lines, const struct ui *ui)
{
    const struct inspection *inspection = ui->measures[ui->sandbox->side].inspection;
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    const struct animal_view *animal = snapshot_find(snapshot, ui->inspected);
    if (animal == NULL || inspection->id == 0) {
        say(lines, "%s", inspector_why_missing(ui, animal));
        return;
    }
    struct text text = {0};
    text_print(&text, "The %s marked @ is number %" PRIu32 ", %s, ",
               look_label(snapshot->looks[animal->species]), animal->id,
               place_in_words(snapshot, animal->position).text);
    if (inspection->speed > 0) {
        text_print(&text, "heading %s at speed %s", direction_in_words(animal->heading).text,
                   number_rough(inspection->speed).text);
    } else {
        text_add(&text, "at rest");
    }
    text_print(&text, ". It sees %d other%s.", inspection->seen_count,
               plural_ending(inspection->seen_count));
    say_text(lines, &text);
    say_pulls(lines, inspection);
    say_sum(lines, inspection, animal->heading);
    say_facts(lines, &inspection->facts);
}

void describe_overlay(struct lines *lines, const struct ui *ui)
{
    static const char *const cuts[] = {
        [INDEX_GRID] = "The grid cuts the tank into equal boxes.",
        [INDEX_OCTREE] =
            "The octree cuts the tank into boxes, which are smaller where it is crowded.",
        [INDEX_BRUTE] = "Brute force uses no boxes."};
    const struct world *world = sandbox_run(ui->sandbox)->world;
    if (ui->overlay == OVERLAY_FIELD) {
        say(lines,
            "A map of arrows lies over the tank. Each arrow leads away from the nearest rock.");
        return;
    }
    double everyone = (double)world->herd.count * larger_int(world->herd.count - 1, 0);
    say(lines, "%s It makes %.0f checks a tick, of the %.0f possible.",
        cuts[world->setup.world.index], ui->measures[ui->sandbox->side].checks, everyone);
}

void describe_catalog(struct lines *lines, const struct ui *ui)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    int chosen = snapshot->species_count == 1 ? 0 : ui->tuner.species;
    struct text text = {0};
    if (chosen != EVERY_SPECIES) {
        const struct look *look = snapshot->looks[chosen];
        text_print(&text, "%s: ", look->title[0] != '\0' ? look->title : look_label(look));
        species_write_facts(&text, ui, chosen);
        say_text(lines, &text);
        say_prose(lines, look->about);
        return;
    }
    struct lines kinds = {0};
    for (int species = 0; species < snapshot->species_count; species++) {
        say(&kinds, "%d %s", snapshot->populations[species], snapshot->looks[species]->name);
    }
    text_add(&text, kinds.count > 0 ? "The species are " : "There are no species");
    sentence_add_list(&text, &kinds);
    text_add(&text, ". Type meet and a name for more.");
    say_text(lines, &text);
}
