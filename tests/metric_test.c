/* The metrics' definitions, on animals placed by hand. */
#include "base/memory.h"
#include "base/trig.h"
#include "run/rewind.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

#define TANK "[world]\nsize = 40 40 40\n[species fish]\n"
#define RING                                                   \
    TANK "agent = 25 20 20  0 2 0\nagent = 20 25 20  -2 0 0\n" \
         "agent = 15 20 20  0 -2 0\nagent = 20 15 20  2 0 0\n"
#define ROW TANK "agent = 1 9 9  1 0 0\nagent = 2 9 9  2 0 0\nagent = 5 9 9  6 0 0\n"

static double placed(const char *preset, const char *changes, const char *metric)
{
    struct run *run = start(preset, changes);
    double value = measure(run, metric);
    run_free(run);
    return value;
}

static const char *state_of(const char *preset)
{
    write_file("hand.ini", preset);
    return csv_cell(output_of("shoal dump hand.ini --ticks 0 --metrics state"), 0, "state");
}

TEST(polarization_is_the_length_of_the_mean_heading_whatever_the_speeds)
{
    assert_near(placed(ROW, "", "polarization"), 1, 1e-6);
    assert_near(placed(RING, "", "polarization"), 0, 1e-6);
    assert_near(placed(TANK "agent = 1 1 1  9 0 0\nagent = 5 5 5  0 0 1\n", "", "polarization"),
                sqrt(0.5), 1e-6);
}

TEST(rotation_is_one_for_a_ring_and_half_if_one_of_four_goes_against_it)
{
    assert_near(placed(RING, "", "rotation"), 1, 1e-6);
    assert_near(placed(ROW, "", "rotation"), 0, 1e-6);
    assert_near(placed(TANK "agent = 25 20 20  0 -2 0\nagent = 20 25 20  -2 0 0\n"
                            "agent = 15 20 20  0 -2 0\nagent = 20 15 20  2 0 0\n",
                       "", "rotation"),
                0.5, 1e-6);
}

TEST(speed_and_spacing_are_means)
{
    assert_near(placed(ROW, "", "speed"), 3, 1e-6);
    /* The nearest are 1, 1 and 3 away. */
    assert_near(placed(ROW, "", "spacing"), 5.0 / 3, 1e-6);
    assert_near(placed(ROW, "", "spacing_cv"), sqrt(8.0 / 9) / (5.0 / 3), 1e-6);
}

TEST(groups_are_linked_through_their_members)
{
    assert_int_equal(placed(ROW, "world.group_distance=0.5", "groups"), 3);
    assert_int_equal(placed(ROW, "world.group_distance=2", "groups"), 2);
    assert_int_equal(placed(ROW, "world.group_distance=3.5", "groups"), 1);
}

TEST(spacing_and_groups_reach_across_a_wrapped_edge)
{
    const char *pair = TANK "agent = 1 9 9  1 0 0\nagent = 39 9 9  1 0 0\n";
    assert_near(placed(pair, "", "spacing"), 38, 1e-5);
    assert_near(placed(pair, "world.edges=wrap", "spacing"), 2, 1e-5);
    assert_int_equal(placed(pair, "", "groups"), 2);
    assert_int_equal(placed(pair, "world.edges=wrap", "groups"), 1);
}

TEST(state_names_the_corners_of_polarization_and_rotation)
{
    assert_string_equal(state_of(ROW), "school");
    assert_string_equal(state_of(RING), "mill");
    assert_string_equal(state_of(TANK "agent = 1 9 9  1 0 0\nagent = 5 9 9  -1 0 0\n"), "swarm");
    assert_string_equal(state_of(ROW "agent = 7 9 9  -1 0 0\n"), "mixed");
}

TEST(a_species_is_measured_by_itself)
{
    const char *two = ROW "[species eel]\nagent = 30 9 9  0 7 0\n";
    assert_int_equal(placed(two, "", "population"), 4);
    assert_int_equal(placed(two, "", "eel.population"), 1);
    assert_near(placed(two, "", "eel.speed"), 7, 1e-6);
    assert_near(placed(two, "", "fish.speed"), 3, 1e-6);
    assert_near(placed(two, "", "all.speed"), 4, 1e-6);
}

TEST(brute_force_checks_every_pair_whatever_the_machine)
{
    const char *command = "shoal dump boids --set world.index=brute --ticks 0 --metrics checks";
    const char *csv = output_of("%s", command);
    assert_between(csv_value(csv, 0, "checks"), 100 * 99, 100 * 100);
    assert_string_equal(csv, output_of("%s --simd off --threads 2", command));
}

TEST(with_nobody_to_measure_counts_are_zero_and_all_else_is_missing)
{
    static const char *const counts[] = {"groups",  "checks", "fleeing", "perched",
                                         "dormant", "buried", NULL};
    struct run *runs[] = {start(TANK "count = 0\n", ""),
                          start(TANK "count = 0\n[species eel]\ncount = 5\n", "")};
    for (const struct metric *metric = metrics; metric < metrics + metric_count; metric++) {
        const char *name = string_equal(metric->name, "trait") ? "trait.sight" : metric->name;
        double values[] = {measure(runs[0], name),
                           measure(runs[1], kept(string_print("fish.%s", name)))};
        bool is_count = metric->counts_only || words_find(counts, name) >= 0;
        for (int i = 0; i < COUNT_OF(values); i++) {
            if (is_count ? values[i] != 0 : !isnan(values[i])) {
                fail_msg("%s is %g", name, values[i]);
            }
        }
    }
    run_free(runs[0]);
    run_free(runs[1]);
}

TEST(a_distance_to_nobody_is_missing)
{
    const char *one = TANK "agent = 1 9 9  1 0 0\n";
    assert_true(isnan(placed(one, "", "spacing")));
    assert_true(isnan(placed(one, "", "spacing_cv")));
    assert_true(isnan(placed(ROW, "", "predator_distance")));
    assert_near(placed(one, "", "spread"), 0, 0);
    const char *at_one_point = TANK "agent = 1 9 9  1 0 0\nagent = 1 9 9  1 0 0\n";
    assert_near(placed(at_one_point, "", "spacing"), 0, 0);
    assert_true(isnan(placed(at_one_point, "", "spacing_cv")));
}

/* The fish always swims at 7, and is gone from tick 5. */
TEST(a_missing_value_is_an_empty_cell_and_is_left_out_of_an_average)
{
    write_file("gone.ini", TANK "count = 1\nmotion = glide\nmax_speed = 7\n[at 4]\ncount = 0\n");
    const char *command = "shoal dump gone.ini --ticks 10 --metrics speed,state,population";
    assert_contains(output_of("%s", command), "\n10,0.5,,,0\n");
    assert_contains(output_of("%s --average 6", command), "\n10,0.5,,,0\n");
    const char *csv = output_of("%s --average 10", command);
    assert_near(csv_value(csv, 0, "speed"), 7, 1e-5);
    assert_string_equal(csv_cell(csv, 0, "state"), "school");
    assert_near(csv_value(csv, 0, "population"), 0.4, 1e-9);
}

/* 24 fish that circle at a radius of 6 in a wrapped cube of side 60, with a hunter beside them.
 * The ring is tilted, so that it reaches along every axis. */
static const char *ring_around(double x, double y, double z)
{
    struct text text = {0};
    text_add(&text, "[world]\nsize = 60 60 60\nedges = wrap\n[species fish]\ncohesion = on\n");
    for (int i = 0; i < 24; i++) {
        double across = cos(i * HALF_TURN / 12);
        double along = sin(i * HALF_TURN / 12);
        text_print(&text, "agent = %f %f %f  %f %f %f\n", fmod(x + 60 + 6 * across, 60),
                   fmod(y + 60 + 3.6 * along, 60), fmod(z + 60 + 4.8 * along, 60), -along,
                   0.6 * across, 0.8 * across);
    }
    text_print(&text, "[species shark]\ntier = shark\nchase = on\nagent = %f %f %f  1 0 0\n",
               fmod(x + 9, 60), y, z);
    return kept(text_take(&text));
}

TEST(a_ring_across_the_corner_of_a_wrapped_tank_is_a_mill)
{
    const char *ring = ring_around(0, 1, 59);
    assert_near(placed(ring, "", "fish.spread"), 6, 1e-4);
    assert_between(placed(ring, "", "fish.rotation"), 0.9999, 1);
    assert_near(placed(ring, "", "fish.height"), 1, 1e-4);
    assert_near(placed(ring_around(0, 58, 0), "", "fish.height"), 58, 1e-4);
    assert_string_equal(state_of(ring), "mill");
}

/* `height` is a place, and `checks` depends on the cells of the index that the animals are in. */
TEST(no_other_metric_depends_on_where_the_wrapped_edges_cut_the_group)
{
    static const char *const left_out[] = {"height", "checks", NULL};
    struct run *whole = start(ring_around(30, 30, 30), "");
    for (int x = 0; x < 60; x += 7) {
        struct run *cut = start(ring_around(x, (58 + x) % 60, (2 * x) % 60), "");
        for (const struct metric *metric = metrics; metric < metrics + metric_count; metric++) {
            double gap =
                metric_read(cut->world, metric->name) - metric_read(whole->world, metric->name);
            if (words_find(left_out, metric->name) < 0 && !(fabs(gap) < 1e-4)) {
                fail_msg("%s is off by %g at x = %d", metric->name, gap, x);
            }
        }
        run_free(cut);
    }
    run_free(whole);
}

/* Their plain mean is at x = 20, which is 7 from the nearest of them. */
TEST(the_middle_of_a_scattered_group_is_where_its_spread_is_least)
{
    const char *three = TANK "agent = 2 9 9  1 0 0\nagent = 27 9 9  1 0 0\nagent = 31 9 9  1 0 0\n";
    double middle = (27 + 31 + 42) / 3.0;
    assert_near(placed(three, "world.edges=wrap", "spread"),
                sqrt((27 * 27 + 31 * 31 + 42 * 42) / 3.0 - middle * middle), 1e-4);
}

#define PAIR                                                       \
    "[world]\nsize = 60 60 0\nedges = wrap\ndt = 1\n[species a]\n" \
    "max_speed = none\nagent = 10 30 0  1 0 0\nagent = 12 30 0  1 0 0\n"

static double travel_after(const char *preset, const char *changes, int ticks, const char *metric)
{
    struct run *run = start(preset, changes);
    advance(run, ticks);
    double value = measure(run, metric);
    run_free(run);
    return value;
}

TEST(travel_starts_at_zero_and_goes_on_across_wrapped_edges)
{
    assert_near(placed("boids", "count=1", "travel"), 0, 0);
    for (int ticks = 0; ticks <= 150; ticks += 15) {
        assert_near(travel_after(PAIR, "", ticks, "travel"), ticks, 0);
    }
    const char *fast = PAIR "[species b]\nmax_speed = none\nagent = 5 5 0  -75 100 0\n";
    assert_near(travel_after(fast, "", 10, "b.travel"), 1250, 1e-3);
}

TEST(travel_is_how_far_the_middle_is_from_its_start_and_not_the_length_of_its_path)
{
    assert_near(travel_after(PAIR, "world.edges=bounce", 98, "travel"), 0, 1e-4);
    const char *opposed = PAIR "[species b]\nagent = 5 5 0  -1 0 0\n";
    assert_near(travel_after(opposed, "", 90, "b.travel"), 90, 1e-4);
    assert_near(travel_after(opposed, "", 90, "travel"), 30, 1e-4);

    struct run *run = start("reef", "shark.chase=off");
    vec3s first = vector_of(run, 1, COLUMN_POSITION);
    advance(run, 400);
    assert_near(measure(run, "shark.travel"),
                vector_distance(first, vector_of(run, 1, COLUMN_POSITION)), 1e-3);
    run_free(run);
}

TEST(arrivals_and_departures_are_no_travel)
{
    struct run *run = start(PAIR, "");
    advance(run, 20);
    assert_true(apply_line(run, "remove 2", &(struct problem){0}));
    advance(run, 5);
    assert_near(measure(run, "travel"), 25, 0);
    change(run, "count=30");
    assert_near(measure(run, "travel"), 25, 0);
    run_free(run);
}

TEST(travel_is_kept_by_a_save_and_a_rewind)
{
    struct run *run = start(PAIR, "");
    run->rewind_bytes = 1 << 24;
    advance(run, 100);
    run_rewind(run, 70);
    struct run *opened = reopened(run);
    advance(opened, 5);
    assert_near(measure(opened, "travel"), 75, 0);
    assert_near(measure(opened, "a.travel"), 75, 0);
    run_free(opened);
    run_free(run);
}

TEST(travel_is_the_same_to_the_bit_on_any_threads_and_index)
{
    const char *command = "shoal dump classic --set count=2000 --ticks 50 --metrics travel";
    assert_string_equal(output_of("%s --threads 1 --set world.index=octree", command),
                        output_of("%s --threads 3", command));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(polarization_is_the_length_of_the_mean_heading_whatever_the_speeds),
        cmocka_unit_test(rotation_is_one_for_a_ring_and_half_if_one_of_four_goes_against_it),
        cmocka_unit_test(speed_and_spacing_are_means),
        cmocka_unit_test(groups_are_linked_through_their_members),
        cmocka_unit_test(spacing_and_groups_reach_across_a_wrapped_edge),
        cmocka_unit_test(state_names_the_corners_of_polarization_and_rotation),
        cmocka_unit_test(a_species_is_measured_by_itself),
        cmocka_unit_test(brute_force_checks_every_pair_whatever_the_machine),
        cmocka_unit_test(with_nobody_to_measure_counts_are_zero_and_all_else_is_missing),
        cmocka_unit_test(a_distance_to_nobody_is_missing),
        cmocka_unit_test(a_missing_value_is_an_empty_cell_and_is_left_out_of_an_average),
        cmocka_unit_test(a_ring_across_the_corner_of_a_wrapped_tank_is_a_mill),
        cmocka_unit_test(no_other_metric_depends_on_where_the_wrapped_edges_cut_the_group),
        cmocka_unit_test(the_middle_of_a_scattered_group_is_where_its_spread_is_least),
        cmocka_unit_test(travel_starts_at_zero_and_goes_on_across_wrapped_edges),
        cmocka_unit_test(
            travel_is_how_far_the_middle_is_from_its_start_and_not_the_length_of_its_path),
        cmocka_unit_test(arrivals_and_departures_are_no_travel),
        cmocka_unit_test(travel_is_kept_by_a_save_and_a_rewind),
        cmocka_unit_test(travel_is_the_same_to_the_bit_on_any_threads_and_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
