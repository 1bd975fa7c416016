/* Zones, springs and fixed neighbors, and a first look at each published model. The tables of
 * docs/models.md are in slow/models_test.c. */
#include "rules/list.h"
#include "sim/rule.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

#define ROOT_HALF 0.70710678

/* The force on the first of these animals. With its velocity added, that is its wish. */
static vec3s force_on_first(const char *species)
{
    write_file("few.ini", kept(string_print("[species a]\n%s", species)));
    const char *csv = output_of("shoal dump few.ini --ticks 0 --format forces");
    return vector((float)csv_value(csv, 0, "fx"), (float)csv_value(csv, 0, "fy"),
                  (float)csv_value(csv, 0, "fz"));
}

static void assert_wish(const char *others, vec3s wanted)
{
    vec3s force = force_on_first(kept(string_print(
        "max_speed = 1\nview_angle = 270\nzones = on\nagent = 20 10 10 1 0 0\n%s", others)));
    assert_below(vector_distance(vector_add(force, vector(1, 0, 0)), wanted), 1e-4);
}

TEST(repulsion_comes_first_even_from_behind)
{
    assert_wish("agent = 20 10.5 10 1 0 0\nagent = 20 10 15 1 0 0\n", vector(0, -1, 0));
    assert_wish("agent = 19.5 10 10 1 0 0\nagent = 20 10 15 1 0 0\n", vector(1, 0, 0));
}

TEST(alignment_counts_its_own_heading)
{
    assert_wish("agent = 20 11.5 10 0 0 1\n", vector(ROOT_HALF, 0, ROOT_HALF));
}

TEST(alignment_and_attraction_weigh_the_same_however_many_there_are)
{
    assert_wish("agent = 20 11.5 10 1 0 0\nagent = 20 10 15 0 1 0\nagent = 20 10 17 0 1 0\n"
                "agent = 20 10 19 0 1 0\n",
                vector(ROOT_HALF, 0, ROOT_HALF));
}

TEST(nobody_attracts_from_the_blind_angle_or_from_too_far)
{
    assert_wish("agent = 15 11 10 0 1 0\nagent = 20 25 10 0 1 0\n", vector(1, 0, 0));
}

TEST(a_glider_keeps_its_speed_and_its_turn_rate)
{
    struct run *run = start("zones", "");
    double sharpest = 0;
    for (int tick = 0; tick < 100; tick++) {
        vec3s before = vector_of(run, 1, COLUMN_HEADING);
        run_step(run);
        sharpest = fmax(sharpest, acosf(vector_dot(before, vector_of(run, 1, COLUMN_HEADING))));
        assert_near(vector_length(vector_of(run, 1, COLUMN_VELOCITY)), 3, 1e-4);
    }
    assert_near(sharpest, 4 * PI / 180, 1e-4);
    run_free(run);
}

TEST(the_state_is_named_swarm_mill_or_school)
{
    const char *csv = output_of("shoal sweep zones --vary zones.align_radius=1,2,5 --ticks 400 "
                                "--metrics state --jobs 1");
    assert_string_equal(csv_cell(csv, 0, "state"), "swarm");
    assert_string_equal(csv_cell(csv, 1, "state"), "mill");
    assert_string_equal(csv_cell(csv, 2, "state"), "school");
    assert_int_equal(shell("shoal dump zones --set count=0 --expect 'state = swarm'").status, 1);
}

TEST(noise_breaks_order)
{
    struct run *run = start("vicsek", "");
    advance(run, 300);
    assert_above(mean_over(run, "polarization", 100), 0.9);
    change(run, "noise=5");
    advance(run, 100);
    assert_below(mean_over(run, "polarization", 100), 0.25);
    run_free(run);
}

TEST(springs_pull_the_far_push_the_near_and_damp)
{
    vec3s force = force_on_first("spring.distance = 1\nspring.damping = 0.2\n"
                                 "agent = 20 10 10 0 0 0\nagent = 22 10 10 0 0 3\n"
                                 "agent = 20 10.5 10 0 0 0\n");
    assert_below(vector_distance(force, vector(0.5F, -0.25F, 0.3F)), 1e-5);
}

TEST(minnows_gather_dart_and_swim_off_head_first)
{
    struct run *run = start("minnows", "");
    double spread = measure(run, "spread");
    assert_at_most(measure(run, "speed"), 0);
    advance(run, 300);
    assert_below(measure(run, "spread"), spread / 2);
    advance(run, 600);
    assert_above(measure(run, "agitation"), 0.04);
    assert_above(measure(run, "travel"), 2);
    for (uint32_t id = 1; id <= 160; id++) {
        vec3s course = vector_unit(vector_of(run, id, COLUMN_VELOCITY));
        assert_above(vector_dot(course, vector_of(run, id, COLUMN_HEADING)), 0.999);
    }
    run_free(run);
}

TEST(minnows_settle_when_switched_to_nearest_while_running)
{
    struct run *run = start("minnows", "");
    advance(run, 300);
    assert_above(measure(run, "spacing_cv"), 0.35);
    change(run, "neighbors=nearest");
    advance(run, 600);
    assert_below(measure(run, "spacing_cv"), 0.15);
    run_free(run);
}

static uint32_t bond_of(struct run *run, uint32_t id, int place)
{
    world_by_id(run->world);
    return herd_whole(&run->world->herd, COLUMN_BOND + place, world_slot_of(run->world, id));
}

/* Animal 1 is tied to 2, which swims far away, and to the newest, which is taken out. */
TEST(a_fixed_neighbor_is_kept_for_life_and_then_replaced_by_the_nearest)
{
    struct run *run =
        start("[species a]\nneighbors = fixed\nneighbor_count = 2\nspring.weight = 0\n"
              "agent = 10 10 10 0 0 0\nagent = 11 10 10 9 0 0\n"
              "agent = 10 18 10 0 0 0\nagent = 10 10 15 0 0 0\n"
              "count = 1\nstart = ball 8 10 10 0.1\nstart_speed = 0\n",
              "");
    advance(run, 100);
    assert_int_equal(bond_of(run, 1, 0), 2);
    assert_int_equal(bond_of(run, 1, 1), 5);
    change(run, "count=0");
    advance(run, 1);
    assert_int_equal(bond_of(run, 1, 0), 2);
    assert_int_equal(bond_of(run, 1, 1), 4);
    run_free(run);
}

TEST(a_school_that_dies_off_never_holds_a_dead_neighbor)
{
    struct run *run = start("minnows", "count=40; lifespan=20");
    for (int living = 40; living > 0; living = run->world->herd.count) {
        const int *by_id = world_by_id(run->world);
        for (int i = 0; i < living * 10; i++) {
            uint32_t id = herd_whole(&run->world->herd, COLUMN_BOND + i % 10, by_id[i / 10]);
            assert_int_equal(world_slot_of(run->world, id) >= 0, i % 10 < living - 1);
        }
        run_step(run);
    }
    assert_int_equal(measure(run, "aged"), 40);
    run_free(run);
}

TEST(the_falcon_passes_through_one_flock_within_five_seconds)
{
    struct run *run = start("starlings", "");
    advance(run, 10);
    assert_int_equal(measure(run, "starling.groups"), 1);
    assert_above(mean_over(run, "fleeing", 90), 0.5);
    assert_int_equal(measure(run, "deaths"), 0);
    run_free(run);
}

TEST(everything_has_every_motion_and_every_kind_of_neighbor)
{
    struct run *run = start("everything", "");
    const struct setup *setup = &run->world->setup;
    uint64_t motions = 0;
    uint64_t modes = 0;
    for (int species = 0; species < setup->species_count; species++) {
        assert_at_least(run->world->populations[species], 1);
        motions |= set_of(setup->species[species].motion);
        modes |= set_of(setup->species[species].neighbors);
    }
    assert_int_equal(motions, set_of(MOTION_FLUTTER + 1) - 1);
    assert_int_equal(modes, set_of(NEIGHBORS_FIXED + 1) - 1);
    run_free(run);
}

TEST(every_rule_steers_somebody_in_everything)
{
    const char *steering = output_of("shoal dump everything --ticks 600 --every 10 --format forces "
                                     "| awk -F, '$4 != 0 { print \"<\" $3 \">\" }' | sort -u");
    for (int rule = 0; rule_list[rule] != NULL; rule++) {
        /* `divide` only gives birth, and has tests of its own. */
        if (!string_equal(rule_list[rule]->name, "divide")) {
            assert_contains(steering, kept(string_print("<%s>", rule_list[rule]->name)));
        }
    }
}

TEST(everything_eats_lands_breeds_and_sleeps_in_one_run)
{
    output_of("shoal dump everything --ticks 1100 --format hash --expect 'catches > 0 and "
              "landings > 0 and grazer.births > 0 and dormant > 0 and buried = 0'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repulsion_comes_first_even_from_behind),
        cmocka_unit_test(alignment_counts_its_own_heading),
        cmocka_unit_test(alignment_and_attraction_weigh_the_same_however_many_there_are),
        cmocka_unit_test(nobody_attracts_from_the_blind_angle_or_from_too_far),
        cmocka_unit_test(a_glider_keeps_its_speed_and_its_turn_rate),
        cmocka_unit_test(the_state_is_named_swarm_mill_or_school),
        cmocka_unit_test(noise_breaks_order),
        cmocka_unit_test(springs_pull_the_far_push_the_near_and_damp),
        cmocka_unit_test(minnows_gather_dart_and_swim_off_head_first),
        cmocka_unit_test(minnows_settle_when_switched_to_nearest_while_running),
        cmocka_unit_test(a_fixed_neighbor_is_kept_for_life_and_then_replaced_by_the_nearest),
        cmocka_unit_test(a_school_that_dies_off_never_holds_a_dead_neighbor),
        cmocka_unit_test(the_falcon_passes_through_one_flock_within_five_seconds),
        cmocka_unit_test(everything_has_every_motion_and_every_kind_of_neighbor),
        cmocka_unit_test(every_rule_steers_somebody_in_everything),
        cmocka_unit_test(everything_eats_lands_breeds_and_sleeps_in_one_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
