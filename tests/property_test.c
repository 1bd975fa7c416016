/* Any values inside the stated ranges, in any mix, changed at any time. Each case draws a scene
 * from the settings tables, and runs it on each index and through a save. For more: CASES=5000
 * FIRST_CASE=1000 make test-property */
#include "base/memory.h"
#include "run/rewind.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"
#include "sim/hash.h"
#include "sim/terrain/field.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"

#define USUAL_CASES 150
#define TICKS 24

/* Only what sets the size of the job is held below its range. */
#define MOST_OF_A_KIND 24
#define MOST_CELLS 1500

enum { INDEXES = 3, REOPENED = INDEXES, RUNS };

static const char *const index_names[INDEXES] = {"grid", "octree", "brute"};
static struct text story; /* of the case in hand, to print if it fails */

/* The ends of a range are where faults live, and its small values are where use does. */
static double draw_number(struct dice *dice, double low, double high)
{
    switch (dice_pick(dice, 8)) {
    case 0:
        return low;
    case 1:
        return high;
    case 2:
        return low + (high - low) * dice_fraction(dice);
    case 3:
        return low + (high - low) * pow(10, -12 * dice_fraction(dice));
    case 4:
        return fmax(low, dice_chance(dice, 0.2F) ? 1e-38 : 1e-6);
    default:
        return fmax(low, fmin(high, pow(10, dice_between(dice, -1, 1.3F))));
    }
}

static void draw_shape(struct dice *dice, struct text *value)
{
    static const char *const kinds[] = {"ball", "pillar", "arch", "box"};
    static const int counts[] = {4, 5, 5, 6};
    int kind = dice_pick(dice, COUNT_OF(kinds));
    text_add(value, kinds[kind]);
    for (int i = 0; i < counts[kind]; i++) {
        text_print(value, " %g", draw_number(dice, i < AXES ? -1e6 : 0, 1e6));
    }
}

static void draw_set(struct dice *dice, const struct setup *setup, const struct setting *row,
                     struct text *value)
{
    const char *names[SPECIES_LIMIT + 1];
    (row->type == SETTING_TRAITS ? setup_trait_names : setup_species_names)(setup, names);
    uint64_t set = hash_mix(dice->state, (uint64_t)dice_pick(dice, 2)) | 1;
    setting_write(row, &set, names, value);
}

static void draw_value(struct dice *dice, const struct setup *setup, const struct setting *row,
                       struct text *value)
{
    static const char *const sprites[] = {"none", "\"><>\" \"-<>\"", "\" /\\\" / \"><_;#o>\""};
    static const char *const prose[] = {"\"\"", "\"\"\"it's\"\"\"", "a; b = #\u9B5A"};
    int choices = 0;
    while (row->choices != NULL && row->choices[choices] != NULL) {
        choices++;
    }
    if (row->type == SETTING_NUMBER) {
        text_print(value, "%.9g", draw_number(dice, row->low, row->high));
    } else if (row->type == SETTING_WHOLE || row->type == SETTING_SEED) {
        double high = row->type == SETTING_SEED ? 9e15 : row->high;
        bool sets_size = row->type == SETTING_WHOLE && high > NEIGHBOR_LIMIT;
        text_print(value, "%.0f", draw_number(dice, row->low, sets_size ? MOST_OF_A_KIND : high));
    } else if (choices > 0) {
        text_add(value, row->choices[dice_pick(dice, choices)]);
    } else if (row->type == SETTING_SWITCH) {
        text_add(value, dice_chance(dice, 0.8F) ? "on" : "off");
    } else if (row->type == SETTING_SIZE || row->type == SETTING_TILES) {
        for (int axis = 0; row->type == SETTING_TILES && axis < 2; axis++) {
            text_print(value, "%.0f ", draw_number(dice, 1, row->high));
        }
        for (int axis = 0; row->type == SETTING_SIZE && axis < AXES; axis++) {
            bool flat = axis == 2 && dice_chance(dice, 0.25F);
            text_print(value, "%g ", flat ? 0 : draw_number(dice, 0.01, row->high));
        }
    } else if (row->type == SETTING_SHAPE) {
        draw_shape(dice, value);
    } else if (setting_owns_text(row)) {
        text_add(value, (row->type == SETTING_PROSE ? prose : sprites)[dice_pick(dice, 3)]);
    } else {
        draw_set(dice, setup, row, value);
    }
}

static const char *draw_change(struct dice *dice, const struct setup *setup,
                               const struct target *target)
{
    struct text change = {0};
    text_print(&change, "%s=", kept(target_name(setup, target)));
    draw_value(dice, setup, target->row, &change);
    return kept(text_take(&change));
}

static float finest_cell(const struct setup *setup)
{
    float cell = 0.01F;
    while (field_cells_needed(setup->world.size, cell) > MOST_CELLS) {
        cell *= 2;
    }
    return cell;
}

/* Left to chance, animals would hardly ever breed, catch or land within a few ticks. */
static const char lively[] =
    "[world]\nsize = 9 7 6\ndt = 0.3\nseabed = 1\nflowers = 6\nscenery_size = 2\nfood_sites = 20\n"
    "[species ant]\ncount = 20\nmax_speed = 2\nburn = 0.02\ntraits = max_speed sight flee\n"
    "forage = on\nflee = on\nmate.adult_age = 0\nmate.urge_time = 1\n"
    "[species perch]\ncount = 10\nmax_speed = 3\nperch.interval = 1\nperch.reach = 1\n"
    "[species cod]\ncount = 3\nmax_speed = 4\ntier = large\nchase = on\n";

static void begin_scene(struct dice *dice, struct scene *scene, bool is_lively)
{
    static const char *const names[] = {"ant", "perch", "cod"};
    if (is_lively) {
        struct text text = {0};
        text_add(&text, lively);
        assert_true(scene_read_text(scene, "lively", &text, &(struct report){0}));
        text_free(&text);
        return;
    }
    scene_begin(scene, "plain");
    for (int i = dice_pick(dice, COUNT_OF(names)); i >= 0; i--) {
        int species = setup_add_species(&scene->setup, names[i]);
        scene->setup.species[species].count = 1 + dice_pick(dice, MOST_OF_A_KIND);
    }
}

static void draw_scene(struct dice *dice, struct scene *scene)
{
    struct setup *setup = &scene->setup;
    bool is_lively = dice_chance(dice, 0.5F);
    begin_scene(dice, scene, is_lively);
    if (dice_chance(dice, 0.3F)) {
        setup_add_rock(setup, "stone");
    }
    setup->world.max_population = 4 * MOST_OF_A_KIND;
    struct targets targets = targets_named(setup);
    float share = dice_between(dice, 0.03F, is_lively ? 0.25F : 0.6F);
    for (const struct target *target = targets.items; target < targets.items + targets.count;
         target++) {
        bool is_wanted =
            target->owner != EVERY_SPECIES &&
            (target->scope <= SCOPE_SWITCH || target_reaches(setup, target, target->owner));
        if (is_wanted && (target->scope == SCOPE_ROCK || dice_chance(dice, share))) {
            struct problem problem;
            const char *change = draw_change(dice, setup, target);
            if (!target_set(setup, target, strchr(change, '=') + 1, &problem)) {
                fail_msg("%s is inside its range, but: %s", change, problem.text);
            }
        }
    }
    setup->world.terrain.field_cell = fmaxf(setup->world.terrain.field_cell, finest_cell(setup));
    free(targets.items);
}

static const char *draw_order(struct dice *dice, const struct world *world)
{
    const struct setup *setup = &world->setup;
    if (dice_chance(dice, 0.1F)) {
        return kept(string_print("remove %d", 1 + dice_pick(dice, (int)world->next_id)));
    }
    if (dice_chance(dice, 0.1F)) {
        const char *what = dice_chance(dice, 0.5F) ? "food" : "ant";
        return kept(string_print("drop %s 1 %g 2", what, draw_number(dice, -1e12, 1e12)));
    }
    struct targets targets = targets_named(setup);
    struct target target;
    do {
        target = targets.items[dice_pick(dice, targets.count)];
    } while (target.row->start_only || string_equal(target.row->name, "index") ||
             string_equal(target.row->name, "field_cell"));
    free(targets.items);
    return kept(string_print("set %s", draw_change(dice, setup, &target)));
}

static void assert_sound_animal(const struct world *world, int slot)
{
    const struct herd *herd = &world->herd;
    const struct world_settings *settings = &world->setup.world;
    for (int i = 0; i < herd->open_count; i++) {
        char name[WORD_ROOM];
        if (!column_is_whole(herd->open[i]) && !isfinite(herd_number(herd, herd->open[i], slot))) {
            column_name(&world->setup, herd->open[i], name);
            fail_msg("the %s of animal %u is not finite", name, herd_id(herd, slot));
        }
    }
    for (int axis = 0; axis < AXES; axis++) {
        if (settings->edges != EDGES_OPEN || settings->size.raw[axis] == 0) {
            assert_between(world_position(world, slot).raw[axis], 0, settings->size.raw[axis]);
        }
    }
    assert_near(vector_length(herd_vector(herd, COLUMN_HEADING, slot)), 1, 0.01);
    assert_between(herd_id(herd, slot), 1, world->next_id - 1);
    assert_int_not_equal(herd_activity(herd, slot), ACTIVITY_DEAD);
}

static void assert_sound(const struct world *world)
{
    int populations[SPECIES_LIMIT] = {0};
    for (int slot = 0; slot < world->herd.count; slot++) {
        assert_sound_animal(world, slot);
        populations[herd_species(&world->herd, slot)]++;
    }
    assert_memory_equal(populations, world->populations, sizeof populations);
}

/* Only the first run is watched, so a watcher that changed anything would part it from the rest. */
static void watch(struct run *run, struct dice *dice)
{
    for (int i = 0; i < metric_count; i++) {
        double value = metric_read(run->world, metrics[i].name);
        bool may_be_missing = (run->world->herd.count == 0 && !metrics[i].counts_only) ||
                              metrics[i].missing_when != NULL;
        if (isinf(value) || (isnan(value) && !may_be_missing)) {
            fail_msg("%s is not finite", metrics[i].name);
        }
    }
    struct window *window = window_make("tester", WITHOUT_HOME);
    window->seat.rewind_bytes = run->rewind_bytes;
    sandbox_open_run(window->sandbox, run);
    int width = 1 + dice_pick(dice, 130);
    screen_text(window->ui, width, 1 + dice_pick(dice, 40));
    sandbox_take_run(window->sandbox);
    window_close(window);
}

static void step_all(struct run **runs, const char *order)
{
    for (int i = 0; i < RUNS && runs[i] != NULL; i++) {
        apply_line(runs[i], order, &(struct problem){0});
        run_step(runs[i]);
        assert_sound(runs[i]->world);
        if (world_hash(runs[i]->world) != world_hash(runs[0]->world)) {
            fail_msg("%s differs from the grid", i < INDEXES ? index_names[i] : "the opened save");
        }
    }
}

static void try_case(int number, int64_t tallies[TALLY_COUNT])
{
    struct dice dice = dice_make(number, 0, 0, "property");
    struct scene scene;
    struct run *runs[RUNS] = {NULL};
    draw_scene(&dice, &scene);
    text_print(&story, "; case %d\n", number);
    scene_write(&scene, false, &story);
    for (int i = 0; i < INDEXES; i++) {
        scene.setup.world.index = i;
        runs[i] = run_begin(&scene, (struct run_options){.plain = i == number % INDEXES});
    }
    int save_tick = dice_pick(&dice, TICKS);
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick == save_tick) {
            text_print(&story, "; saved and opened at %d\n", tick);
            watch(runs[0], &dice);
            runs[REOPENED] = reopened(runs[0]);
        }
        const char *order = draw_order(&dice, runs[0]->world);
        text_print(&story, "; at %d: %s\n", tick, order);
        step_all(runs, order);
    }
    for (int i = 0; i < scene.setup.species_count * TALLY_COUNT; i++) {
        tallies[i % TALLY_COUNT] += runs[0]->world->tallies[i / TALLY_COUNT][i % TALLY_COUNT];
    }
    for (int i = 0; i < RUNS; i++) {
        run_free(runs[i]);
    }
    scene_free(&scene);
    text_free(&story);
}

static int number_from(const char *variable, int usual)
{
    const char *typed = getenv(variable);
    return typed != NULL ? (int)strtol(typed, NULL, 10) : usual;
}

TEST(any_settings_run_soundly_and_alike_on_every_index_and_through_a_save)
{
    int first = number_from("FIRST_CASE", 1);
    int64_t tallies[TALLY_COUNT] = {0};
    for (int number = first; number < first + number_from("CASES", USUAL_CASES); number++) {
        try_case(number, tallies);
    }
    for (int tally = 0; getenv("CASES") == NULL && tally < TALLY_COUNT; tally++) {
        if (tallies[tally] == 0) {
            fail_msg("the cases are too tame: none has any %s", tally_names[tally]);
        }
    }
}

static int tell_story(void **state)
{
    (void)state;
    fputs(text_string(&story), stderr);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_teardown(
        any_settings_run_soundly_and_alike_on_every_index_and_through_a_save, tell_story)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
