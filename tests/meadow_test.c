/* The meadow: flutter, pace, home, reflect, perch and the seasons. */
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

#define YEAR 520 /* ticks */

static float gap_to_a_flower(const struct world *world, vec3s position)
{
    float gap = INFINITY;
    for (int i = 0; i < world->terrain->flower_count; i++) {
        gap = smaller(gap, vector_distance(position, world->terrain->flowers[i].blossom));
    }
    return gap;
}

/* How far outside the world's box the farthest animal is. */
static float farthest_stray(const struct world *world)
{
    float farthest = 0;
    for (int slot = 0; slot < world->herd.count; slot++) {
        vec3s at = world_position(world, slot);
        for (int axis = 0; axis < AXES; axis++) {
            float beyond = at.raw[axis] - world->setup.world.size.raw[axis];
            farthest = larger(farthest, larger(beyond, -at.raw[axis]));
        }
    }
    return farthest;
}

TEST(butterflies_sit_still_on_flowers_and_nowhere_else)
{
    struct run *run = start("meadow", "perch.reach=0.5");
    int sittings = 0;
    for (int tick = 0; tick < 2 * YEAR; tick++) {
        run_step(run);
        const struct world *world = run->world;
        for (int slot = 0; slot < world->herd.count; slot++) {
            if (herd_activity(&world->herd, slot) == ACTIVITY_PERCHED) {
                assert_below(gap_to_a_flower(world, world_position(world, slot)), 0.5);
                sittings++;
            }
        }
    }
    assert_above(measure(run, "landings"), 80);
    assert_above(sittings, 2000);
    run_free(run);
}

TEST(every_sip_lasts_its_time_and_then_ends)
{
    enum { IDS = 64, SHORTEST = 20, LONGEST = 62 };
    struct run *run = start("meadow", "world.year_length=0; perch.sip=2");
    int sat[IDS] = {0};
    int take_offs = 0;
    for (int tick = 0; tick < 800; tick++) {
        run_step(run);
        const struct herd *herd = &run->world->herd;
        for (int slot = 0; slot < herd->count; slot++) {
            int *ticks = &sat[herd_id(herd, slot) % IDS];
            if (herd_activity(herd, slot) == ACTIVITY_PERCHED) {
                ++*ticks;
                assert_at_most(*ticks, LONGEST);
            } else if (*ticks > 0) {
                assert_at_least(*ticks, SHORTEST);
                take_offs++;
                *ticks = 0;
            }
        }
    }
    assert_above(take_offs, 80);
    run_free(run);
}

TEST(nobody_lands_without_flowers_or_without_the_rule)
{
    const char *changes[] = {"world.flowers=0", "perch=off"};
    for (int i = 0; i < 2; i++) {
        struct run *run = start("meadow", changes[i]);
        advance(run, 300);
        assert_int_equal(measure(run, "landings"), 0);
        run_free(run);
    }
}

TEST(home_keeps_everyone_near_and_fetches_strays_back)
{
    struct run *run = start("meadow", "");
    for (int tick = 0; tick < 4 * YEAR; tick++) {
        run_step(run);
        assert_below(farthest_stray(run->world), 2);
    }
    change(run, "world.year_length=0; home=off; perch=off");
    advance(run, 600);
    assert_above(farthest_stray(run->world), 15);
    change(run, "home=on");
    advance(run, 600);
    assert_below(farthest_stray(run->world), 2);
    run_free(run);
}

TEST(home_holds_an_animal_within_range_of_where_it_began)
{
    struct run *run = start("[species a]\nagent = 48 16 16 4 0 0\nmax_speed = 4\nmax_force = 20\n"
                            "wander.weight = 1\nhome.weight = 5\nhome.range = 6\n",
                            "");
    float farthest = 0;
    for (int tick = 0; tick < 1000; tick++) {
        run_step(run);
        vec3s position = vector_of(run, 1, COLUMN_POSITION);
        farthest = larger(farthest, vector_distance(position, vector(48, 16, 16)));
    }
    assert_between(farthest, 6, 7);
    run_free(run);
}

static void assert_season(struct run *run, int tick, int season, int living, int dormant)
{
    advance(run, tick - (int)run->world->tick);
    assert_int_equal(measure(run, "season"), season);
    assert_int_equal(measure(run, "population"), living);
    assert_int_equal(measure(run, "dormant"), dormant);
}

TEST(each_kind_keeps_its_calendar_and_a_second_year_follows_the_first)
{
    struct run *run = start("meadow", "");
    for (int year = 0; year < 2; year++) {
        double landings = measure(run, "landings");
        assert_season(run, year * YEAR + YEAR * 3 / 8, 1, 48, 0);
        assert_above(measure(run, "landings"), landings + 10);
        assert_season(run, year * YEAR + YEAR * 5 / 8, 2, 48, 12);
        assert_int_equal(measure(run, "white.dormant"), 12);
        assert_season(run, year * YEAR + YEAR * 11 / 12, 3, 36, 36);
        assert_int_equal(measure(run, "blue.frozen"), 12 * (year + 1));
        assert_below(measure(run, "height"), 4);
    }
    run_free(run);
}

TEST(a_kind_that_dies_each_winter_is_not_called_extinct)
{
    struct outcome outcome = shell("shoal dump meadow --ticks %d --format events", 2 * YEAR);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, ",blue,,frozen\n");
    assert_contains(outcome.out, ",blue,,emerged\n");
    assert_contains(outcome.out, ",landing,");
    assert_lacks(outcome.out, "extinction");
    assert_string_equal(outcome.err, "");
}

TEST(pace_evens_out_speeds_and_turns_nobody)
{
    struct run *run = start("[world]\nedges = open\n[species a]\nagent = 0 0 0 1 0 0\n"
                            "agent = 0 1 0 0 0 5\npace.radius = 1000\n",
                            "");
    advance(run, 100);
    assert_below(vector_distance(vector_of(run, 1, COLUMN_VELOCITY), vector(3, 0, 0)), 0.01);
    assert_below(vector_distance(vector_of(run, 2, COLUMN_VELOCITY), vector(0, 0, 3)), 0.01);
    run_free(run);
}

TEST(reflect_steers_for_the_mirrored_course)
{
    write_file("mirror.ini", "[species a]\nagent = 94 16 16 3 4 0\nmax_speed = 5\n"
                             "reflect.interval = 0\n");
    const char *forces = output_of("shoal dump mirror.ini --ticks 0 --format forces");
    assert_near(csv_value(forces, 0, "fx"), -6, 1e-4);
    assert_near(csv_value(forces, 0, "fy"), 0, 1e-4);
}

static double contacts_with(const char *changes)
{
    struct run *run = start("meadow", "world.year_length=0; world.bushes=12; perch=off");
    change(run, changes);
    advance(run, 1000);
    double contacts = measure(run, "contacts");
    assert_int_equal(measure(run, "buried"), 0);
    run_free(run);
    return contacts;
}

TEST(looking_more_often_means_fewer_bumps)
{
    double seldom = contacts_with("reflect.interval=5");
    assert_above(seldom, 20);
    assert_below(contacts_with("reflect.interval=0.1"), seldom / 3);
}

TEST(a_flutter_is_crooked_and_keeps_its_speed)
{
    const char *lone =
        "[world]\nedges = open\n[species a]\nagent = 0 0 0 4 0 0\nmotion = flutter\n";
    struct run *crooked = start(lone, "");
    struct run *straight = start(lone, "wobble=0");
    advance(crooked, 400);
    advance(straight, 400);
    assert_near(measure(crooked, "speed"), 4, 0.01);
    assert_near(vector_length(vector_of(straight, 1, COLUMN_POSITION)), 80, 0.1);
    assert_below(vector_length(vector_of(crooked, 1, COLUMN_POSITION)), 60);
    run_free(crooked);
    run_free(straight);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(butterflies_sit_still_on_flowers_and_nowhere_else),
        cmocka_unit_test(every_sip_lasts_its_time_and_then_ends),
        cmocka_unit_test(nobody_lands_without_flowers_or_without_the_rule),
        cmocka_unit_test(home_keeps_everyone_near_and_fetches_strays_back),
        cmocka_unit_test(home_holds_an_animal_within_range_of_where_it_began),
        cmocka_unit_test(each_kind_keeps_its_calendar_and_a_second_year_follows_the_first),
        cmocka_unit_test(a_kind_that_dies_each_winter_is_not_called_extinct),
        cmocka_unit_test(pace_evens_out_speeds_and_turns_nobody),
        cmocka_unit_test(reflect_steers_for_the_mirrored_course),
        cmocka_unit_test(looking_more_often_means_fewer_bumps),
        cmocka_unit_test(a_flutter_is_crooked_and_keeps_its_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
