/* What a preset means: names, `extends`, `like`, and the order in which changes apply. */
#include "base/memory.h"
#include "scene/scene_write.h"
#include "sim/species_settings.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/worlds.h"

#define POND                                                                            \
    "[species carp]\ncount = 5\nmax_speed = 3\ncohesion.weight = 2\nperch.weight = 4\n" \
    "[species perch]\ncount = 3\nmax_speed = 7\nalignment = on\n"

static void assert_setting(const struct setup *setup, const char *name, const char *value)
{
    struct target target;
    assert_true(target_find(setup, name, &target, &(struct problem){0}));
    assert_string_equal(kept(target_value(setup, &target)), value);
}

static void assert_holds(const char *flags, const char *expression)
{
    output_of("shoal dump %s --format hash --expect '%s'", flags, expression);
}

static const char *hash_of(const char *flags)
{
    return output_of("shoal dump --format hash %s", flags);
}

TEST(a_key_that_is_left_out_is_neutral)
{
    struct run *run = start("[species fish]\ncohesion = on\n", "");
    static const char *const neutral[][2] = {
        {"count", "0"},        {"noise", "0"},           {"drag", "0"},
        {"min_speed", "0"},    {"max_speed", "none"},    {"max_force", "none"},
        {"view_angle", "360"}, {"cohesion.weight", "1"}, {"fish.alignment", "off"}};
    for (int i = 0; i < COUNT_OF(neutral); i++) {
        assert_setting(&run->world->setup, neutral[i][0], neutral[i][1]);
    }
    run_free(run);
}

TEST(a_name_reaches_one_species_or_every_species_that_has_it)
{
    struct run *run = start(POND, "carp.max_speed=4; drag=0.5; cohesion.weight=3; cohesion=off");
    const struct setup *setup = &run->world->setup;
    assert_setting(setup, "carp.max_speed", "4");
    assert_setting(setup, "perch.max_speed", "7");
    assert_setting(setup, "perch.drag", "0.5");
    assert_setting(setup, "carp.cohesion.weight", "3");
    change(run, "cohesion=on");
    assert_setting(setup, "carp.cohesion", "on");
    assert_setting(setup, "perch.cohesion", "off");
    change(run, "perch.cohesion=on");
    assert_setting(setup, "perch.cohesion", "on");
    assert_setting(setup, "perch.cohesion.weight", "1");
    run_free(run);
}

TEST(a_change_that_reaches_nobody_suggests_giving_the_rule)
{
    write_file("pond.ini", POND);
    assert_refused(shell("shoal dump pond.ini --set flee=on"), "--set: ", "carp.flee = on");
    assert_refused(shell("shoal dump pond.ini --set perch.cohesion.weight=2"),
                   "--set: ", "perch.cohesion = on");
}

TEST(a_species_wins_over_a_rule_of_its_name_and_all_means_the_rule)
{
    write_file("pond.ini", POND);
    assert_holds("pond.ini --at 1:all.perch.weight=9 --set perch.count=4",
                 "carp.perch.weight = 9 and perch.population = 4");
    assert_refused(shell("shoal dump pond.ini --set perch.weight=9"),
                   "--set: ", "all.perch.weight");
}

TEST(metrics_settings_and_rules_never_share_a_name)
{
    struct scene scene;
    scene_begin(&scene, "empty");
    for (int i = 0; i < metric_count; i++) {
        assert_false(
            target_find(&scene.setup, metrics[i].name, &(struct target){0}, &(struct problem){0}));
    }
    for (int i = 0; i < species_table.count; i++) {
        assert_int_equal(setup_find_rule(&scene.setup, species_table.rows[i].name), -1);
    }
    scene_free(&scene);
}

TEST(no_preset_shares_a_name_with_a_lesson_or_a_command)
{
    static const char *const commands[] = {"lesson", "dump", "sweep", "check", "grade", "host",
                                           "join",   "list", "show",  "help",  NULL};
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        assert_null(builtin_find(builtin_lessons, preset->name));
        assert_int_equal(words_find(commands, preset->name), -1);
    }
}

TEST(what_show_prints_and_what_scene_write_writes_run_as_the_preset_does)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        struct run *run = start(preset->name, "");
        struct text text = {0};
        scene_write(&run->scene, false, &text);
        write_file("written.ini", kept(text_take(&text)));
        output_of("shoal show %s >shown.ini", preset->name);
        const char *hash = hash_of(kept(string_print("%s --ticks 5", preset->name)));
        assert_string_equal(hash_of("shown.ini --ticks 5"), hash);
        assert_string_equal(hash_of("written.ini --ticks 5"), hash);
        run_free(run);
    }
}

TEST(extends_finds_a_file_beside_this_one_and_sections_amend_it)
{
    output_of("mkdir -p class");
    write_file("class/base.ini", "[preset]\nextends = boids\n[at 2]\ndrag = 1\n");
    write_file("class/mine.ini", "[preset]\nextends = base.ini\n[species fish]\ncount = 7\n");
    assert_string_equal(hash_of("class/mine.ini"), hash_of("boids --set count=7 --at 2:drag=1"));
}

TEST(like_begins_from_another_species)
{
    write_file("pond.ini", POND "[species pike]\nchase.prey = perch\n");
    write_file("like.ini",
               "[species perch]\nmax_speed = 2\nlike = pond.ini.carp\n"
               "[species twin]\nlike = perch\n[species hunter]\nlike = pond.ini.pike\n");
    assert_holds("like.ini", "perch.max_speed = 2 and perch.cohesion.weight = 2 and "
                             "twin.max_speed = 2 and twin.population = 5");
    assert_contains(output_of("shoal dump like.ini --save like.save >/dev/null; cat like.save"),
                    "chase.prey = perch\n");
}

TEST(extends_then_sections_then_set_then_flags_and_the_last_wins)
{
    write_file("order.ini", "[set]\nfish.drag = 3\nnoise = 3\n[preset]\nextends = boids\n"
                            "[species fish]\ndrag = 2\nnoise = 2\nmax_speed = 2\n");
    assert_holds("order.ini --ticks 0 --set noise=4 --set fish.noise=5 --set count=9",
                 "max_speed = 2 and drag = 3 and noise = 5 and population = 9 and births = 0");
}

TEST(a_change_at_a_tick_applies_after_that_state_is_printed)
{
    assert_string_equal(hash_of("boids --ticks 10 --at 10:count=3"), hash_of("boids --ticks 10"));
    assert_string_not_equal(hash_of("boids --ticks 11 --at 10:cohesion=off"),
                            hash_of("boids --ticks 11"));
    const char *csv = output_of("shoal dump boids --ticks 2 --every 1 --metrics population "
                                "--at 0:count=110 --at 1:count=20");
    assert_string_equal(csv, "tick,time,population\n0,0,100\n1,0.05,110\n2,0.1,20\n");
}

TEST(within_a_tick_the_timeline_comes_first_then_flags_then_keys)
{
    const char *preset = POND "[at 5]\ndrag = 1\n[at 2]\ndrag = 9\n";
    write_file("timed.ini", preset);
    assert_holds("timed.ini --ticks 6", "drag = 1");
    assert_holds("timed.ini --ticks 6 --at 5:drag=2", "drag = 2");
    struct run *run = start(preset, "");
    advance(run, 5);
    change(run, "drag=3");
    advance(run, 1);
    assert_setting(&run->world->setup, "drag", "3");
    run_free(run);
}

TEST(flags_for_the_timeline_may_come_in_any_order)
{
    assert_holds("boids --at 20:flee.weight=5 --at 10:fish.flee=on", "fish.flee.weight = 5");
    assert_refused(shell("shoal dump boids --at 20:fish.flee=on --at 10:flee.weight=5"),
                   "--at: at tick 10: ", "no species has the rule flee");
}

TEST(a_flag_that_would_spoil_the_timeline_is_refused)
{
    write_file("grows.ini", POND "[at 5]\nworld.rocks = 1\n");
    assert_refused(shell("shoal dump grows.ini --set world.size=900x900x900"),
                   "--set: at tick 5: ", "field_cell");
}

TEST(seed_and_size_hold_only_from_the_start)
{
    write_file("late.ini", POND "[at 5]\nworld.seed = 2\n");
    assert_refused(shell("shoal dump late.ini"), "late.ini:11: ", "only from the start");
    assert_refused(shell("shoal dump boids --at 5:world.size=9x9x9"),
                   "--at: ", "only from the start");
    assert_string_equal(hash_of("boids --seed 8"), hash_of("boids --set world.seed=8"));
    assert_string_not_equal(hash_of("boids --seed 8"), hash_of("boids"));
}

TEST(agents_get_the_first_ids_and_no_id_comes_back)
{
    write_file("ids.ini", POND "agent = 1 2 3  0 0 0\n");
    const char *csv = output_of("shoal dump ids.ini --ticks 0 --format agents");
    assert_contains(csv, "activity\n0,0,1,perch,1,2,3,0,0,0,A1,moving\n0,0,2,carp,");
    csv = output_of("shoal dump ids.ini --format agents --at 1:carp.count=0 --at 2:carp.count=1");
    assert_int_equal(csv_rows(csv), 5);
    assert_int_equal(csv_value(csv, -1, "id"), 10);
}

TEST(start_says_where_animals_appear)
{
    struct run *run = start("[species a]\ncount = 50\nstart = ball 80 16 16 5\n"
                            "[species b]\ncount = 50\nstart = box 1 2 3 4 5 6\n",
                            "");
    for (uint32_t id = 1; id <= 50; id++) {
        assert_below(vector_distance(vector_of(run, id, COLUMN_POSITION), vector(80, 16, 16)),
                     5.001);
        for (int axis = 0; axis < AXES; axis++) {
            assert_between(vector_of(run, 50 + id, COLUMN_POSITION).raw[axis], 1 + axis, 4 + axis);
        }
    }
    run_free(run);
}

/* `cocoon` and `kelp` stay as names in files, but no sentence puts them in a meadow or on a reef.
 */
TEST(the_words_on_screen_are_true_to_nature_and_to_the_settings)
{
    const char *prose = output_of("cd \"$SOURCE\" && shoal list metrics && "
                                  "grep -hE '^(title|about|say|try|ask|choice|hint|why) =' "
                                  "presets/*.ini lessons/*.ini");
    assert_lacks(prose, "cocoon");
    assert_lacks(prose, "kelp");
    assert_contains(output_of("shoal list settings | grep world.kelp"), "seaweed");
    const char *reef = output_of("shoal show reef");
    assert_contains(reef, "chase.chance = 0.6");
    assert_contains(reef, "Many of its strikes miss");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_is_left_out_is_neutral),
        cmocka_unit_test(a_name_reaches_one_species_or_every_species_that_has_it),
        cmocka_unit_test(a_change_that_reaches_nobody_suggests_giving_the_rule),
        cmocka_unit_test(a_species_wins_over_a_rule_of_its_name_and_all_means_the_rule),
        cmocka_unit_test(metrics_settings_and_rules_never_share_a_name),
        cmocka_unit_test(no_preset_shares_a_name_with_a_lesson_or_a_command),
        cmocka_unit_test(what_show_prints_and_what_scene_write_writes_run_as_the_preset_does),
        cmocka_unit_test(extends_finds_a_file_beside_this_one_and_sections_amend_it),
        cmocka_unit_test(like_begins_from_another_species),
        cmocka_unit_test(extends_then_sections_then_set_then_flags_and_the_last_wins),
        cmocka_unit_test(a_change_at_a_tick_applies_after_that_state_is_printed),
        cmocka_unit_test(within_a_tick_the_timeline_comes_first_then_flags_then_keys),
        cmocka_unit_test(flags_for_the_timeline_may_come_in_any_order),
        cmocka_unit_test(a_flag_that_would_spoil_the_timeline_is_refused),
        cmocka_unit_test(seed_and_size_hold_only_from_the_start),
        cmocka_unit_test(agents_get_the_first_ids_and_no_id_comes_back),
        cmocka_unit_test(start_says_where_animals_appear),
        cmocka_unit_test(the_words_on_screen_are_true_to_nature_and_to_the_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
