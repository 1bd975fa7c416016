/* The sandbox without a terminal: keys go in, and the screen is read as text. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/key.h"
#include "base/memory.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"
#include "ui/commands.h"
#include "ui/input.h"
#include "ui/keys.h"

static const char two_kinds[] =
    "[species minnow]\ncount = 20\nmax_speed = 4\nmax_force = 4\ncohesion.weight = 1\n"
    "[species pike]\ncount = 2\nmax_speed = 6\nmax_force = 4\ncohesion.weight = 2\n"
    "tier = large\nchase.catch = off\n";

static struct window *window;
static struct sandbox *sandbox;
static struct ui *ui;

static void open_sandbox(const char *preset)
{
    window_close(window);
    window = window_make("tester", WITHOUT_HOME);
    sandbox = window->sandbox;
    ui = window->ui;
    sandbox_open_run(sandbox, start(preset, ""));
    sandbox->paused = true;
}

static const char *screen_at(int width, int height)
{
    return screen_text(ui, width, height);
}

static const char *press(const char *keys)
{
    return window_press(window, keys);
}

static const char *value_of(const char *name)
{
    struct target target;
    const struct setup *setup = &sandbox_run(sandbox)->world->setup;
    assert_true(target_find(setup, name, &target, &(struct problem){0}));
    return kept(target_value(setup, &target));
}

static uint64_t hash_of(int side)
{
    return world_hash(sandbox_run_on(sandbox, side)->world);
}

TEST(a_key_changes_the_run_as_the_timeline_would)
{
    open_sandbox("boids");
    press(":step 10\n2:step 10\n");
    assert_contains(output_of("shoal dump boids --at 10:alignment=off --ticks 20 --format hash"),
                    kept(string_print("%016llx", (unsigned long long)hash_of(SIDE_MAIN))));
}

TEST(arrows_keep_species_apart_and_one_undo_takes_it_back)
{
    open_sandbox(two_kinds);
    assert_contains(press("^R"), "cohesion ~1.25");
    assert_string_equal(value_of("pike.cohesion.weight"), "2.25");
    press("u");
    assert_string_equal(value_of("minnow.cohesion.weight"), "1");
    assert_string_equal(value_of("pike.cohesion.weight"), "2");
    assert_contains(press("u"), "no change to undo");
}

TEST(tab_narrows_the_keys_to_one_species)
{
    open_sandbox(two_kinds);
    press("\t\t1^L");
    assert_string_equal(value_of("pike.cohesion"), "off");
    assert_string_equal(value_of("pike.cohesion.weight"), "1.75");
    assert_string_equal(value_of("minnow.cohesion"), "on");
    assert_contains(press("\t"), "1[/]cohesion");
}

TEST(every_setting_is_reached_by_the_arrow_keys)
{
    open_sandbox("reef");
    press("\t");
    const struct setup *setup = &sandbox_run(sandbox)->world->setup;
    struct targets wanted = targets_of_setup(setup);
    for (const struct target *target = wanted.items; target < wanted.items + wanted.count;
         target++) {
        bool reached = target->scope >= SCOPE_SPECIES && target->owner != 0;
        for (int i = 0; !reached && i < ui->tuner.targets.count; i++) {
            ui_press(ui, PRESS_DOWN);
            reached = target_covers(tuner_chosen(&ui->tuner), target);
        }
        assert_true(reached);
    }
    free(wanted.items);
}

TEST(an_arrow_step_suits_the_scale_of_the_preset)
{
    open_sandbox("classic");
    press(":set max_force\n^R");
    assert_between(strtod(value_of("max_force"), NULL), 0.031, 0.045);
}

TEST(a_bad_value_changes_nothing)
{
    open_sandbox("boids");
    assert_contains(press(":set max_speed=fast\n"), "not a number");
    assert_contains(press(":set cohesoin=off\n"), "did you mean 'cohesion'");
    assert_contains(press(":set count=1,000\n"), "thousands");
    assert_contains(press(":rewnid 3\n"), "did you mean 'rewind'");
    assert_contains(press(":open nowhere.ini\n"), "cannot open");
    assert_int_equal(sandbox_run(sandbox)->log.count, 0);
    press(":Max_Speed = 1,5\n");
    assert_string_equal(value_of("max_speed"), "1.5");
}

TEST(tab_completes_commands_settings_and_values)
{
    open_sandbox("boids");
    assert_contains(press(":se\t"), "set  seed");
    assert_contains(press("t world.ed\tw\t"), ":set world.edges=wrap");
    press("\n");
    assert_string_equal(value_of("world.edges"), "wrap");
    assert_contains(press(":^U"), ":set world.edges=wrap");
}

TEST(restart_keeps_tuned_values_and_a_seed_restarts)
{
    open_sandbox("boids");
    assert_contains(press("3...r"), "tick 0 ");
    assert_contains(press("..:seed 9\n"), "seed 9  tick 0 ");
    assert_string_equal(value_of("cohesion"), "off");
}

TEST(undo_takes_back_a_new_size)
{
    open_sandbox("boids");
    const char *size = value_of("world.size");
    press("2:set world.size=5 5 5\nu");
    assert_string_equal(value_of("world.size"), size);
    assert_string_equal(value_of("alignment"), "off");
    assert_contains(press("u"), "no change to undo");
}

TEST(a_tuned_run_that_was_left_comes_back_and_still_rewinds)
{
    open_sandbox("boids");
    press(":step 30\n2:step 30\n");
    uint64_t left = hash_of(SIDE_MAIN);
    press(":open vicsek\n:open reef\n:lesson cohesion\n");
    assert_contains(press("p"), "boids, as you tuned it");
    ui_press(ui, PRESS_ESCAPE);
    press(":return\n");
    assert_true(hash_of(SIDE_MAIN) == left);
    press(":rewind 45\n:step 45\n");
    assert_contains(output_of("shoal dump boids --ticks 60 --format hash"),
                    kept(string_print("%016" PRIx64, hash_of(SIDE_MAIN))));
    assert_contains(press(":return\n"), "You have not left a run");
}

TEST(two_tuned_runs_take_turns_and_the_changed_twin_is_the_one_kept)
{
    open_sandbox("boids");
    press("tT2:open classic\n3:return\n");
    assert_string_equal(value_of("alignment"), "off");
    assert_string_equal(value_of("cohesion"), "on");
    press(":return\n");
    assert_string_equal(sandbox_run(sandbox)->scene.name, "classic");
    assert_string_equal(value_of("cohesion"), "off");
}

TEST(the_legend_has_the_glyphs_that_a_small_tank_shows)
{
    open_sandbox("[species big]\ncount = 1\n"
                 "[species tiny]\ncount = 30\nsprite = >o>\nglyphs = }{AV\nlength = 0.1\n");
    const char *tank = press("");
    assert_null(strstr(tank, ">o>"));
    assert_contains(tank, " > big  } tiny ");
    assert_contains(tank, "{");
    assert_contains(press("c"), "}           tiny");
    assert_contains(press("\t\t"), "here }  in a crowd }");
    assert_contains(press(":zoom 60\n"), "here >o>");
}

TEST(a_rule_keeps_its_number_for_every_species)
{
    open_sandbox("reef");
    assert_contains(press("\033"), "8[x]flee");
    assert_contains(press("\t"), "8[x]flee");
    assert_lacks(screen_at(80, 24), "]home");
}

TEST(check_notes_what_looks_unintended)
{
    write_file("odd.ini",
               "[species pike]\nchase = on\n[species eel]\nmax_speed = 1\nmin_speed = 2\n"
               "[species cod]\nstart = ball 500 1 1 1\n");
    struct outcome outcome = shell("shoal check odd.ini");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "pike has nothing to hunt");
    assert_contains(outcome.err, "eel has a min_speed above");
    assert_contains(outcome.err, "cod starts outside");
    assert_contains(outcome.err, "starts empty");
    assert_string_equal(shell("shoal check $(shoal list presets | cut -d' ' -f1)").err, "");
}

TEST(more_than_nine_rules_are_paged)
{
    open_sandbox("everything");
    assert_contains(press("\033"), "0 more");
    assert_contains(press("0"), "]mate");
    press("1");
    assert_string_equal(value_of("avoid"), "off");
}

TEST(twins_part_only_when_one_is_changed)
{
    open_sandbox("boids");
    press(":step 30\nt:step 30\n");
    assert_int_equal(hash_of(SIDE_MAIN), hash_of(SIDE_TWIN));
    assert_contains(press("2:step 5\n"), " yours ");
    assert_int_not_equal(hash_of(SIDE_MAIN), hash_of(SIDE_TWIN));
    press(":rewind 10\n");
    assert_int_equal(hash_of(SIDE_MAIN), hash_of(SIDE_TWIN));
    press("T3t");
    assert_string_equal(value_of("cohesion"), "off");
}

TEST(the_inspector_shows_the_rules_and_acts_on_its_animal)
{
    open_sandbox(two_kinds);
    assert_contains(press("x"), "Pick an animal first");
    assert_contains(press("in"), "#2 minnow");
    assert_contains(screen_at(80, 24), "body allows");
    assert_contains(press("x"), "#3 minnow");
    press("df");
    assert_int_equal(measure(sandbox_run(sandbox), "minnow.population"), 19);
    assert_int_equal(measure(sandbox_run(sandbox), "pike.population"), 3);
    assert_above(measure(sandbox_run(sandbox), "food"), 1);
}

TEST(a_graph_shows_the_past_and_marks_a_change)
{
    open_sandbox("boids");
    assert_contains(press(":step 40\n2:step 20\n:graph speed\n"), "---^---");
    assert_int_equal(ui->measures[SIDE_MAIN].graph->sample_count, 61);
    assert_near(
        ui->measures[SIDE_MAIN].graph->samples[10].values[0],
        (float)csv_value(output_of("shoal dump boids --ticks 10 --metrics speed"), 0, "speed"),
        1e-9);
    open_sandbox("ecosystem");
    assert_contains(press(":graph histogram trait.marker\n"), "####");
}

TEST(saving_asks_before_it_replaces_a_file)
{
    open_sandbox("boids");
    assert_int_equal(chdir(scratch_path("")), 0);
    write_file("boids-2.shoal", "precious");
    assert_contains(press("..s\n"), "Replace it?");
    press("n");
    assert_string_equal(output_of("cat boids-2.shoal"), "precious");
    press("s\ny");
    uint64_t saved = hash_of(SIDE_MAIN);
    press("...3:export tuned\n:open boids-2.shoal\n");
    assert_int_equal(hash_of(SIDE_MAIN), saved);
    output_of("shoal dump tuned.ini --ticks 0 --expect 'cohesion = off'");
    window->files.closed = true;
    assert_contains(press(":save other\n"), "cannot be written");
    assert_contains(press(":open tuned.ini\n"), "cannot be opened");
}

TEST(the_preset_menu_opens_a_preset)
{
    open_sandbox("boids");
    assert_contains(press("p"), "> boids");
    assert_contains(press("^D\n"), " classic  seed");
}

static void fill_a_folder(void)
{
    assert_int_equal(chdir(scratch_path("")), 0);
    output_of("rm -rf own && mkdir own && cp \"$SOURCE\"/lessons/02-leader.ini own/homework.ini");
    write_file("own/my pond.INI", two_kinds);
    write_file("own/desktop.ini", "[icons]\nsize = 3\n");
    output_of("mkfifo own/pipe.ini");
    assert_int_equal(chdir(scratch_path("own")), 0);
    output_of("touch -d 2020-02-03T04:05 'own/my pond.INI'");
}

TEST(the_menus_list_the_files_in_the_folder)
{
    open_sandbox("boids");
    fill_a_folder();
    press("...:save monday.run\n");
    uint64_t saved = hash_of(SIDE_MAIN);
    const char *menu = press("..p    ");
    assert_contains(menu, "  your save   monday.run");
    assert_contains(menu, "> your file   my pond.INI");
    assert_contains(menu, "2020-02-03 at 04:05");
    assert_lacks(menu, "desktop");
    assert_lacks(menu, "homework");
    assert_lacks(menu, "pipe.ini");
    press("\n");
    assert_int_equal(sandbox_run(sandbox)->world->herd.count, 22);
    press("p    ^U\n");
    assert_int_equal(hash_of(SIDE_MAIN), saved);
    assert_contains(press("l    "), "> [ ] 25");
    assert_contains(press(""), "(homework.ini)");
    press("\n");
    assert_string_equal(sandbox_attempt(sandbox)->lesson->file, "homework.ini");
}

TEST(tab_completes_file_names_unless_the_shelf_is_closed)
{
    static const char *const cases[][2] = {{":lesson hom\t", "lesson homework.ini"},
                                           {":open my p\t", "open my pond.INI"},
                                           {":open ./my\t", "open ./my pond.INI"},
                                           {":open ca\t", "open caf"},
                                           {":open ree\t", "open reef"},
                                           {":open ree\t2\t", "open Reef2.ini"}};
    fill_a_folder();
    write_file("own/café.ini", two_kinds);
    write_file("own/cafè.ini", two_kinds);
    write_file("own/Reef2.ini", two_kinds);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_sandbox("boids");
        press(cases[i][0]);
        assert_string_equal(text_string(&ui->prompt.line), cases[i][1]);
    }
    open_sandbox("boids");
    window->files.closed = true;
    assert_lacks(press("p    "), "my pond");
    assert_lacks(press(":open my\t"), "my pond");
}

TEST(help_and_commands_come_from_the_key_table)
{
    open_sandbox("boids");
    press("?");
    assert_lacks(screen_at(80, 130), "as a host");
    sandbox->is_hosting = true;
    press("??");
    const char *help = screen_at(80, 130);
    for (const struct key_row *row = key_rows; row < key_rows + key_row_count; row++) {
        assert_true(row->command[0] == '\0' ||
                    command_find(row->command, &(struct problem){0}) != NULL);
        if (row->help != NULL && (row->places & AT_TANK) != 0) {
            assert_contains(help, row->help);
        }
    }
}

TEST(no_keys_at_any_size_hide_the_tick_or_break_anything)
{
    static const char *const presets[] = {"reef", "classic", "ecosystem", "[world]\n"};
    static const int sizes[][2] = {{0, 0}, {1, 1}, {12, 3}, {40, 10}, {80, 24}, {200, 50}};
    struct dice dice = dice_make(1, 0, 0, "keys");
    for (int preset = 0; preset < COUNT_OF(presets); preset++) {
        open_sandbox(presets[preset]);
        window->files.closed = true;
        for (int i = 0; i < 400; i++) {
            ui_press(ui, key_rows[dice_pick(&dice, key_row_count)].key);
            const int *size = sizes[dice_pick(&dice, COUNT_OF(sizes))];
            const char *screen = screen_at(size[0], size[1]);
            if (ui->bench.page != BENCH_CLOSED) {
                /* The bench shows no world, and so no tick. */
                continue;
            }
            assert_true(size[0] < 12 || strstr(screen, "tick ") < strchr(screen, '\n'));
            assert_true(size[0] < 12 || strstr(screen, "tick ") != NULL);
        }
    }
}

TEST(undo_takes_back_one_typed_change_at_a_time)
{
    open_sandbox("food-chain");
    const char *before = value_of("hunter.max_speed");
    press(":set grazer.max_speed=1\n:set hunter.max_speed=9\n:undo\n");
    assert_string_equal(value_of("hunter.max_speed"), before);
    assert_string_equal(value_of("grazer.max_speed"), "1");
}

TEST(a_name_that_is_not_listed_gets_advice_that_works_here)
{
    open_sandbox("boids");
    assert_contains(press(":set zzzzzz=1\n"), "Tab at the prompt");
    assert_contains(press(":open zzzzzz\n"), "Tab at the prompt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_changes_the_run_as_the_timeline_would),
        cmocka_unit_test(arrows_keep_species_apart_and_one_undo_takes_it_back),
        cmocka_unit_test(tab_narrows_the_keys_to_one_species),
        cmocka_unit_test(every_setting_is_reached_by_the_arrow_keys),
        cmocka_unit_test(an_arrow_step_suits_the_scale_of_the_preset),
        cmocka_unit_test(a_bad_value_changes_nothing),
        cmocka_unit_test(tab_completes_commands_settings_and_values),
        cmocka_unit_test(restart_keeps_tuned_values_and_a_seed_restarts),
        cmocka_unit_test(undo_takes_back_a_new_size),
        cmocka_unit_test(a_tuned_run_that_was_left_comes_back_and_still_rewinds),
        cmocka_unit_test(two_tuned_runs_take_turns_and_the_changed_twin_is_the_one_kept),
        cmocka_unit_test(the_legend_has_the_glyphs_that_a_small_tank_shows),
        cmocka_unit_test(a_rule_keeps_its_number_for_every_species),
        cmocka_unit_test(check_notes_what_looks_unintended),
        cmocka_unit_test(more_than_nine_rules_are_paged),
        cmocka_unit_test(twins_part_only_when_one_is_changed),
        cmocka_unit_test(the_inspector_shows_the_rules_and_acts_on_its_animal),
        cmocka_unit_test(a_graph_shows_the_past_and_marks_a_change),
        cmocka_unit_test(saving_asks_before_it_replaces_a_file),
        cmocka_unit_test(the_preset_menu_opens_a_preset),
        cmocka_unit_test(the_menus_list_the_files_in_the_folder),
        cmocka_unit_test(tab_completes_file_names_unless_the_shelf_is_closed),
        cmocka_unit_test(help_and_commands_come_from_the_key_table),
        cmocka_unit_test(no_keys_at_any_size_hide_the_tick_or_break_anything),
        cmocka_unit_test(undo_takes_back_one_typed_change_at_a_time),
        cmocka_unit_test(a_name_that_is_not_listed_gets_advice_that_works_here),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    window_close(window);
    return failures;
}
