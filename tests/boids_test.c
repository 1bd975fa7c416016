/* Reynolds' rules, wander and walls: their formulas, and what each does to a school. */
#include "base/memory.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

/* Sensing rounds each neighbor's part to fixed point. */
#define ROUNDING 0.003
#define SEEDS 4

#define TANK "[world]\nsize = 40 40 40\ndt = 0.1\n"
#define FISH "[species fish]\nmax_speed = 5\n"

/* From the first, the second lies at (1, 0, 0) and the third at (0, 2, 0). */
#define TRIO "agent = 20 20 20  1 0 0\nagent = 21 20 20  0 3 0\nagent = 20 22 20  0 0 4\n"

static const char *forces_of(const char *preset)
{
    write_file("hand.ini", preset);
    return output_of("shoal dump hand.ini --ticks 0 --format forces");
}

static void assert_force(const char *csv, int row, const char *rule, double x, double y, double z)
{
    assert_string_equal(csv_cell(csv, row, "rule"), rule);
    assert_near(csv_value(csv, row, "fx"), x, ROUNDING);
    assert_near(csv_value(csv, row, "fy"), y, ROUNDING);
    assert_near(csv_value(csv, row, "fz"), z, ROUNDING);
}

static void assert_vector(vec3s vector, double x, double y, double z)
{
    assert_near(vector.x, x, 1e-3);
    assert_near(vector.y, y, 1e-3);
    assert_near(vector.z, z, 1e-3);
}

TEST(the_three_rules_give_their_formulas)
{
    const char *csv =
        forces_of(TANK FISH "separation.radius = 3\nalignment = on\ncohesion.weight = 2\n" TRIO);
    assert_int_equal(csv_rows(csv), 9);
    /* Away is (-1, 0, 0) / 1 + (0, -2, 0) / 4, and steer is 5 * unit(away) - (1, 0, 0). */
    assert_force(csv, 0, "separation", -10 / sqrt(5) - 1, -5 / sqrt(5), 0);
    /* The mean velocity is (0, 3, 4) / 2. */
    assert_force(csv, 1, "alignment", -1, 3, 4);
    /* The middle lies at (1, 2, 0) / 2. */
    assert_force(csv, 2, "cohesion", 2 * (5 / sqrt(5) - 1), 2 * 10 / sqrt(5), 0);
}

TEST(max_force_caps_each_rule_before_its_weight)
{
    const char *csv = forces_of(TANK FISH "max_force = 0.5\nalignment.weight = 3\n" TRIO);
    double scale = 3 * 0.5 / sqrt(26);
    assert_force(csv, 0, "alignment", -1 * scale, 3 * scale, 4 * scale);
}

TEST(each_rule_has_its_own_radius)
{
    const char *csv = forces_of(
        TANK FISH "separation.radius = 0.9\nalignment.radius = 1.5\ncohesion.radius = 2.5\n" TRIO);
    assert_force(csv, 0, "separation", 0, 0, 0);
    assert_force(csv, 1, "alignment", -1, 5, 0);
    assert_force(csv, 2, "cohesion", 5 / sqrt(5) - 1, 10 / sqrt(5), 0);
}

TEST(nobody_is_seen_outside_the_view_angle)
{
    const char *csv = forces_of(TANK FISH "view_angle = 170\nalignment = on\n" TRIO);
    assert_force(csv, 0, "alignment", -1, 5, 0);
    csv = forces_of(TANK FISH "view_angle = 190\nalignment = on\n" TRIO);
    assert_force(csv, 0, "alignment", -1, 3, 4);
}

TEST(only_separation_heeds_another_species)
{
    const char *csv = forces_of(TANK FISH "separation = on\nalignment = on\ncohesion = on\n"
                                          "agent = 20 20 20  1 0 0\n"
                                          "[species eel]\nagent = 20 21 20  0 0 1\n");
    assert_force(csv, 0, "separation", -1, -5, 0);
    assert_force(csv, 1, "alignment", 0, 0, 0);
    assert_force(csv, 2, "cohesion", 0, 0, 0);
}

TEST(a_tick_is_an_euler_step_from_the_old_state)
{
    struct run *run = start(TANK FISH "alignment = on\ndrag = 0.5\n" TRIO, "");
    advance(run, 1);
    /* a = (-1, 3, 4) - 0.5 * (1, 0, 0) */
    assert_vector(vector_of(run, 1, COLUMN_VELOCITY), 0.85, 0.3, 0.4);
    assert_vector(vector_of(run, 1, COLUMN_POSITION), 20.085, 20.03, 20.04);
    /* The third aligns with (1, 3, 0), as the other two were before they moved. */
    assert_vector(vector_of(run, 3, COLUMN_VELOCITY), 0.5 / sqrt(10), 1.5 / sqrt(10), 3.4);
    run_free(run);
}

TEST(speed_is_kept_between_its_limits)
{
    struct run *run =
        start(TANK FISH "min_speed = 2\nagent = 9 9 9  0 30 40\nagent = 9 9 9  -1 0 0\n", "");
    advance(run, 1);
    assert_vector(vector_of(run, 1, COLUMN_VELOCITY), 0, 3, 4);
    assert_vector(vector_of(run, 2, COLUMN_VELOCITY), -2, 0, 0);
    run_free(run);
}

TEST(a_bounce_negates_only_the_part_that_meets_the_glass)
{
    struct run *run = start(TANK FISH "agent = 39.9 20 20  3 4 0\n", "");
    advance(run, 1);
    assert_vector(vector_of(run, 1, COLUMN_VELOCITY), -3, 4, 0);
    assert_vector(vector_of(run, 1, COLUMN_POSITION), 39.8, 20.4, 20);
    run_free(run);
}

static double settled(const char *changes, const char *metric)
{
    double total = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        struct run *run = start("boids", kept(string_print("world.seed=%d;%s", seed, changes)));
        advance(run, 300);
        total += mean_over(run, metric, 100);
        run_free(run);
    }
    return total / SEEDS;
}

TEST(separation_keeps_a_spacing)
{
    assert_above(settled("", "spacing"), 2 * settled("separation=off", "spacing"));
}

TEST(alignment_brings_order)
{
    assert_above(settled("world.edges=wrap", "polarization"), 0.7);
    assert_below(settled("world.edges=wrap; alignment=off", "polarization"), 0.3);
}

TEST(cohesion_gathers_groups)
{
    assert_below(settled("alignment=off; world.group_distance=4", "groups"),
                 settled("alignment=off; world.group_distance=4; cohesion=off", "groups") / 2);
}

TEST(wander_breaks_order)
{
    assert_below(settled("world.edges=wrap; wander.weight=4", "polarization"),
                 settled("world.edges=wrap; wander=off", "polarization") / 2);
}

static int visits_to_the_glass(const char *changes)
{
    struct run *run = start("boids", changes);
    int visits = 0;
    advance(run, 50);
    for (int tick = 0; tick < 300; tick++) {
        advance(run, 1);
        for (int slot = 0; slot < run->world->herd.count; slot++) {
            vec3s at = world_position(run->world, slot);
            vec3s beyond = vector_subtract(run->world->setup.world.size, at);
            visits += fminf(glms_vec3_min(at), glms_vec3_min(beyond)) < 0.5F;
        }
    }
    run_free(run);
    return visits;
}

TEST(walls_keep_animals_off_the_glass)
{
    assert_below(visits_to_the_glass(""), visits_to_the_glass("walls=off") / 5.0);
}

/* A direction drawn evenly has a mean of 0 along each axis and each diagonal, and a mean square of
 * 1/3. Over 400 schools their sds are 0.029 and 0.015, and the bounds are four times those. */
TEST(schools_favor_no_direction)
{
    enum { SCHOOLS = 400 };
    static const float ways[][AXES] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}, {1, -1, 0}};
    double means[COUNT_OF(ways)] = {0};
    double squares[COUNT_OF(ways)] = {0};
    for (int seed = 1; seed <= SCHOOLS; seed++) {
        struct run *run = start(
            "boids", kept(string_print(
                         "world.seed=%d; count=12; world.size=9 9 9; world.edges=wrap", seed)));
        advance(run, 80);
        vec3s heading = vector_of(run, 1, COLUMN_HEADING);
        for (int i = 0; i < COUNT_OF(ways); i++) {
            double along =
                vector_dot(heading, vector_unit(vector(ways[i][0], ways[i][1], ways[i][2])));
            means[i] += along / SCHOOLS;
            squares[i] += along * along / SCHOOLS;
        }
        run_free(run);
    }
    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_near(means[i], 0, 0.116);
        assert_near(squares[i], 1.0 / 3, 0.06);
    }
}

static void assert_all_stay_inside(const char *changes)
{
    struct run *run = start("boids", changes);
    for (int tick = 0; tick < 20; tick++) {
        advance(run, 1);
        for (int i = 0; i < run->world->herd.count * AXES; i++) {
            assert_between(world_position(run->world, i / AXES).raw[i % AXES], 0,
                           run->world->setup.world.size.raw[i % AXES]);
        }
    }
    run_free(run);
}

TEST(nobody_leaves_the_tank_at_any_speed)
{
    static const char *const motions[] = {"point", "glide", "fish", "hover", "flutter"};
    static const char *const tanks[] = {"world.edges=bounce", "world.edges=wrap",
                                        "world.size=0.01 7 0; world.dt=10"};
    for (int i = 0; i < COUNT_OF(motions) * COUNT_OF(tanks); i++) {
        for (int speed = 1; speed <= 1000000; speed *= 10) {
            assert_all_stay_inside(kept(string_print(
                "count=20; motion=%s; %s; max_speed=%d; min_speed=%d; start_speed=1",
                motions[i % COUNT_OF(motions)], tanks[i / COUNT_OF(motions)], speed, speed)));
        }
    }
}

TEST(no_animals_and_one_animal_work_in_every_format_and_metric)
{
    struct text names = {0};
    for (int i = 0; i < metric_count; i++) {
        text_join(&names, ",",
                  string_equal(metrics[i].name, "trait") ? "trait.sight" : metrics[i].name);
    }
    const char *list = kept(text_take(&names));
    for (int count = 0; count <= 1; count++) {
        const char *csv = output_of("shoal dump boids --set count=%d --metrics %s", count, list);
        assert_int_equal(csv_value(csv, 0, "population"), count);
        assert_int_equal(csv_value(csv, 0, "groups"), count);
        if (count == 0) {
            assert_string_equal(csv_cell(csv, 0, "polarization"), "");
        } else {
            assert_near(csv_value(csv, 0, "polarization"), 1, 1e-6);
        }
        assert_lacks(csv, "nan");
        assert_lacks(csv, "inf");
        assert_lacks(output_of("for format in frames agents forces events hash xyz pov cast; do "
                               "shoal dump boids --set count=%d --format $format || exit; done",
                               count),
                     "nan");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_rules_give_their_formulas),
        cmocka_unit_test(max_force_caps_each_rule_before_its_weight),
        cmocka_unit_test(each_rule_has_its_own_radius),
        cmocka_unit_test(nobody_is_seen_outside_the_view_angle),
        cmocka_unit_test(only_separation_heeds_another_species),
        cmocka_unit_test(a_tick_is_an_euler_step_from_the_old_state),
        cmocka_unit_test(speed_is_kept_between_its_limits),
        cmocka_unit_test(a_bounce_negates_only_the_part_that_meets_the_glass),
        cmocka_unit_test(separation_keeps_a_spacing),
        cmocka_unit_test(alignment_brings_order),
        cmocka_unit_test(cohesion_gathers_groups),
        cmocka_unit_test(wander_breaks_order),
        cmocka_unit_test(walls_keep_animals_off_the_glass),
        cmocka_unit_test(schools_favor_no_direction),
        cmocka_unit_test(nobody_leaves_the_tank_at_any_speed),
        cmocka_unit_test(no_animals_and_one_animal_work_in_every_format_and_metric),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
