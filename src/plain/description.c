#include "plain/description.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "plain/animal_words.h"
#include "plain/group_words.h"
#include "plain/scenery_words.h"
#include "plain/sentence.h"
#include "sandbox/hosted_world.h"
#include "sim/season.h"
#include "ui/status.h"
#include "view/light.h"

#define FEW_SPECIES 4
#define LARGEST_CROWDS 2 /* with more crowds than this, each gets only a brief account */

static void forget_world(struct described_world *described)
{
    survey_free(&described->survey);
    rows_free(&described->metrics);
}

void description_forget(struct description_memory *memory)
{
    for (int side = 0; side < SIDES; side++) {
        forget_world(&memory->sides[side]);
    }
    lines_free(&memory->scenery);
    *memory = (struct description_memory){0};
}

/* Of what can be seen: the tick, and where each animal is. */
static uint64_t hash_of(const struct ui *ui, int side)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[side];
    uint64_t hash = (uint64_t)snapshot->tick;
    for (int i = 0; i < snapshot->animal_count; i++) {
        uint32_t bits[AXES];
        memcpy(bits, snapshot->animals[i].position.raw, sizeof bits);
        for (int axis = 0; axis < AXES; axis++) {
            hash = hash_mix(hash, bits[axis]);
        }
    }
    return hash;
}

bool description_is_outdated(const struct description_memory *memory, const struct ui *ui,
                             bool any_change)
{
    if (memory->side_count != ui->side_count) {
        return true;
    }
    if (ui->side_count == 0 || ui->sandbox->kind == SANDBOX_HOSTED) {
        return false;
    }
    int side = ui->sandbox->side;
    int64_t tick = ui->sandbox->snapshots[side].tick;
    bool may_have_restarted = tick == 0;
    return tick != memory->sides[side].tick ||
           ((any_change || may_have_restarted) && hash_of(ui, side) != memory->sides[side].hash);
}

/* Fills in the survey, which the caller frees after end_observing. */
static struct observation begin_observing(const struct ui *ui, int side, struct survey *survey)
{
    const struct sandbox *sandbox = ui->sandbox;
    bool is_hosted = sandbox->kind == SANDBOX_HOSTED;
    struct world *world =
        is_hosted ? hosted_world_with_animals(sandbox) : sandbox_run_on(sandbox, side)->world;
    *survey = survey_take(world);
    return (struct observation){&sandbox->snapshots[side], world, survey,
                                .hides_rules = sandbox_hides_rules(sandbox),
                                .knows_speeds = !is_hosted};
}

static void end_observing(const struct ui *ui, struct observation *observation)
{
    if (ui->sandbox->kind == SANDBOX_HOSTED) {
        world_free(observation->world);
    }
}

static void say_species(struct lines *lines, const struct observation *observation, int species,
                        bool is_brief, uint32_t driven)
{
    const struct snapshot *snapshot = observation->snapshot;
    const struct group *all = &observation->now->species[species].all;
    struct text text = {0};
    if (all->count >= SMALLEST_GROUP) {
        if (snapshot->populations[species] < snapshot->animal_count) {
            text_print(&text, "%s:", look_label(snapshot->looks[species]));
        }
        describe_species(&text, observation, species, is_brief);
    } else {
        for (int i = 0; i < all->count; i++) {
            if (all->ids[i] != driven) {
                describe_animal(&text, observation, snapshot_find(snapshot, all->ids[i]));
            }
        }
        if (all->count == 0) {
            text_print(&text, "No %s is here.", look_label(snapshot->looks[species]));
        }
        describe_head_count(&text, observation, species);
    }
    say_text(lines, &text);
}

static bool was_here(const struct observation *observation, int species)
{
    const struct species_survey *before = observation_before(observation, species);
    return before != NULL && before->all.count > 0;
}

/* Of those that are alone of their kind, as a shark is, the longest. -1 if there is none. */
static int longest_loner(const struct observation *observation)
{
    const struct snapshot *snapshot = observation->snapshot;
    int longest = -1;
    for (int species = 0; species < snapshot->species_count; species++) {
        if (observation->now->species[species].all.count == 1 &&
            (longest < 0 || snapshot->looks[species]->length > snapshot->looks[longest]->length)) {
            longest = species;
        }
    }
    return longest;
}

/* Where there are many species, the eye goes to the largest crowds and the largest animal. */
static uint64_t species_to_tell(const struct observation *observation)
{
    int counts[SPECIES_LIMIT] = {0};
    int present = 0;
    int loner = longest_loner(observation);
    uint64_t told = loner >= 0 ? set_of(loner) : 0;
    for (int species = 0; species < observation->now->species_count; species++) {
        counts[species] = observation->now->species[species].all.count;
        present += counts[species] > 0;
        told |= counts[species] == 0 && was_here(observation, species) ? set_of(species) : 0;
    }
    for (int rank = 0; rank < (present <= FEW_SPECIES ? present : LARGEST_CROWDS); rank++) {
        int largest = place_of_greatest(counts, SPECIES_LIMIT);
        told |= set_of(largest);
        counts[largest] = 0;
    }
    return told;
}

static void say_animals(struct lines *lines, const struct observation *observation, uint32_t driven)
{
    uint64_t told = species_to_tell(observation);
    int crowds = 0;
    for (int species = 0; species < observation->now->species_count; species++) {
        crowds += observation->now->species[species].all.count >= SMALLEST_GROUP;
    }
    int other_kinds = 0;
    int others = 0;
    for (int species = 0; species < observation->now->species_count; species++) {
        int count = observation->now->species[species].all.count;
        if (in_set(told, species)) {
            say_species(lines, observation, species, crowds > LARGEST_CROWDS, driven);
        } else if (count > 0) {
            other_kinds++;
            others += count;
        }
    }
    if (others > 0) {
        say(lines,
            "The other %d species have %d animals in all. catalog names them, and describe NAME "
            "tells of one.",
            other_kinds, others);
    }
    if (told == 0) {
        say(lines, "There is no animal.");
    }
}

static void write_metric(struct text *text, const struct row *row, const struct row *before)
{
    double now = 0;
    double earlier = 0;
    bool is_number = number_read(row->value, &now, &(struct problem){0});
    if (row->label[0] == '\0') {
        text_add(text, row->value);
    } else {
        text_print(text, "%s %s", row->label, is_number ? row->value : "has no value");
    }
    if (is_number && before != NULL && number_read(before->value, &earlier, &(struct problem){0}) &&
        now != earlier) {
        text_print(text, ", %s from %s", now > earlier ? "up" : "down", before->value);
    }
}

/* Lessons speak of "the top line", so the first readings say that they are what is meant. */
static void say_metrics(struct lines *lines, const struct rows *now, const struct rows *before)
{
    const char *lead =
        before->count > 0 ? "Readings: " : "Readings, which a screen has on its top line: ";
    struct text text = {0};
    for (int i = 0; i < now->count; i++) {
        bool is_same =
            i < before->count && string_equal(before->items[i].label, now->items[i].label);
        text_add(&text, i == 0 ? lead : "; ");
        write_metric(&text, &now->items[i], is_same ? &before->items[i] : NULL);
    }
    text_add(&text, now->count > 0 ? "." : "");
    say_text(lines, &text);
}

static void say_moment(struct lines *lines, const struct snapshot *snapshot, bool is_unchanged)
{
    struct text text = {0};
    text_print(&text, "Tick %" PRId64, snapshot->tick);
    if (snapshot->season >= 0) {
        text_print(&text, ", in %s", season_names[snapshot->season]);
    }
    if (time_of_day(snapshot) != NULL) {
        text_print(&text, ", %s", time_of_day(snapshot));
    }
    text_add(&text, is_unchanged ? ". Nothing has moved since last time." : ".");
    say_text(lines, &text);
}

static void say_world(struct lines *lines, struct described_world *last, const struct ui *ui,
                      int side)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[side];
    struct described_world described = {.tick = snapshot->tick, .hash = hash_of(ui, side)};
    /* After a restart, the last description is of no earlier time in this run. */
    if (snapshot->tick == 0 && described.hash != last->hash) {
        forget_world(last);
    }
    struct observation observation = begin_observing(ui, side, &described.survey);
    observation.before = last->survey.species != NULL ? &last->survey : NULL;
    const struct animal_view *driven =
        side == ui->sandbox->side ? snapshot_find(snapshot, ui->driving.id) : NULL;
    if (driven != NULL) {
        struct text text = {0};
        describe_driven_animal(&text, &observation, driven);
        say_text(lines, &text);
    }
    say_animals(lines, &observation, driven != NULL ? driven->id : 0);
    end_observing(ui, &observation);
    if (snapshot->food_count > 0) {
        say(lines, "Food: %d morsel%s.", snapshot->food_count, plural_ending(snapshot->food_count));
    }
    describe_paint(lines, snapshot);
    const struct rows *readings = &ui->measures[side].metrics;
    for (int i = 0; i < readings->count; i++) {
        rows_add(&described.metrics, readings->items[i].label, "%s", readings->items[i].value);
    }

    say_metrics(lines, &described.metrics, &last->metrics);
    forget_world(last);
    *last = described;
}

static void say_twin(struct lines *lines, struct description_memory *memory, const struct ui *ui)
{
    int side = SIDE_TWIN - ui->sandbox->side;
    struct lines twin = {0};
    say_world(&twin, &memory->sides[side], ui, side);
    bool is_same = memory->sides[SIDE_MAIN].hash == memory->sides[SIDE_TWIN].hash;
    say(lines, "That was your world. In its twin (%s)%s", status_twin_name(ui, side),
        is_same ? ", every animal is in just the same place." : ":");
    bool has_metrics = memory->sides[side].metrics.count > 0;
    for (int i = is_same ? twin.count - has_metrics : 0; i < twin.count; i++) {
        say(lines, "%s", twin.items[i]);
    }
    lines_free(&twin);
}

static void say_scenery_if_new(struct lines *lines, struct description_memory *memory,
                               const struct ui *ui)
{
    struct lines scenery = {0};
    describe_scenery(&scenery, &ui->sandbox->snapshots[ui->sandbox->side],
                     sandbox_setup(ui->sandbox));
    say_new(lines, &memory->scenery, scenery);
}

void describe_tank(struct lines *lines, struct description_memory *memory, const struct ui *ui)
{
    int side = ui->sandbox->side;
    if (ui->side_count > 0) {
        const struct snapshot *snapshot = &ui->sandbox->snapshots[side];
        say_scenery_if_new(lines, memory, ui);
        say_moment(lines, snapshot,
                   memory->side_count == ui->side_count &&
                       memory->sides[side].hash == hash_of(ui, side));
        if (ui->sandbox->kind == SANDBOX_HOSTED && ui->client->shown_tile >= 0) {
            say(lines, "You are shown only tile %s and its edges.",
                tile_name(snapshot->wall.tiles, ui->client->shown_tile).text);
        }
        say_world(lines, &memory->sides[side], ui, side);
    }
    if (ui->side_count > 1) {
        say_twin(lines, memory, ui);
    }
    memory->side_count = ui->side_count;
}

static int species_called(const struct snapshot *snapshot, const char *name)
{
    for (int species = 0; species < snapshot->species_count; species++) {
        const struct look *look = snapshot->looks[species];
        if (words_match(look->name, name) || words_match(look_label(look), name)) {
            return species;
        }
    }
    return -1;
}

/* One animal, or else the whole species. */
static void say_chosen(struct lines *lines, const struct ui *ui, const struct animal_view *animal,
                       int species)
{
    struct survey survey;
    struct observation observation = begin_observing(ui, ui->sandbox->side, &survey);
    struct text text = {0};
    if (animal != NULL) {
        describe_animal(&text, &observation, animal);
    } else {
        say_species(lines, &observation, species, false, 0);
    }
    say_text(lines, &text);
    end_observing(ui, &observation);
    survey_free(&survey);
}

bool describe_part(struct lines *lines, const struct ui *ui, const char *name,
                   struct problem *problem)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    int64_t id = 0;
    if (species_called(snapshot, name) >= 0) {
        say_chosen(lines, ui, NULL, species_called(snapshot, name));
    } else if (number_read_whole(name, 1, UINT32_MAX, &id, problem)) {
        const struct animal_view *animal = snapshot_find(snapshot, (uint32_t)id);
        if (animal == NULL) {
            return FAIL(problem, "No living animal has the number %" PRId64 ".", id);
        }
        say_chosen(lines, ui, animal, animal->species);
    } else if (tile_find(snapshot->wall.tiles, name) >= 0) {
        describe_tile(lines, snapshot, tile_find(snapshot->wall.tiles, name));
    } else if (words_match(name, "tank")) {
        describe_scenery(lines, snapshot, sandbox_setup(ui->sandbox));
    } else {
        return FAIL(problem,
                    "Nothing here is called '%.60s'. After describe, put a species, an animal's "
                    "number, a tile such as A1, or tank.",
                    name);
    }
    return true;
}
