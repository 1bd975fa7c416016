/* Eating, hunting, breeding and dying. The long runs are in slow/ecosystem_test.c. */
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

/* Two adults at rest side by side, who breed as soon as the urge is full: after 20 ticks. */
#define COUPLE                                                      \
    "[species a]\nagent = 10 10 10 0 0 0\nagent = 11 10 10 0 0 0\n" \
    "max_speed = 0\nmate.adult_age = 0\nmate.urge_time = 0.99\n"    \
    "mate.chance = 1\n"

/* A hunter at rest in a crowd of prey, all within its reach. */
#define AMBUSH                                                                \
    "[species hunter]\nagent = 10 10 10 0 0 0\ntier = large\nmax_speed = 0\n" \
    "chase.reach = 5\nchase.pause = 0\n"                                      \
    "[species prey]\ncount = 300\nstart = ball 10 10 10 3\nstart_speed = 0\n"

static double after(const char *preset, const char *changes, int ticks, const char *metric)
{
    struct run *run = start(preset, changes);
    advance(run, ticks);
    double value = measure(run, metric);
    run_free(run);
    return value;
}

static float number_of(struct run *run, uint32_t id, int column)
{
    world_by_id(run->world);
    return herd_number(&run->world->herd, column, world_slot_of(run->world, id));
}

TEST(without_forage_they_starve)
{
    struct run *run = start("ecosystem", "forage=off");
    advance(run, 700);
    assert_int_equal(measure(run, "population"), 0);
    assert_above(measure(run, "starved"), 60);
    assert_int_equal(measure(run, "food"), run->world->food.count);
    run_free(run);
    assert_above(after("ecosystem", "", 700, "population"), 60);
}

TEST(without_mate_nobody_is_born)
{
    assert_int_equal(after("food-chain", "mate=off", 600, "births"), 0);
    assert_above(after("food-chain", "", 600, "hunter.births"), 10);
}

TEST(hunters_must_eat_to_breed)
{
    struct run *run = start("food-chain", "chase.catch=off");
    advance(run, 400);
    double births = measure(run, "hunter.births");
    advance(run, 600);
    assert_int_equal(measure(run, "hunter.births"), births);
    assert_int_equal(measure(run, "hunter.population"), 0);
    run_free(run);
}

TEST(births_less_deaths_is_the_change_in_population_at_every_tick)
{
    const char *presets[] = {"food-chain", "everything", "meadow"};
    for (int i = 0; i < 3; i++) {
        struct run *run = start(presets[i], "");
        double first = measure(run, "population");
        for (int tick = 0; tick < 1200; tick++) {
            if (tick == 600) {
                change(run, "count=9");
            }
            run_step(run);
            assert_int_equal(measure(run, "births") + first,
                             measure(run, "deaths") + measure(run, "population"));
        }
        assert_at_least(measure(run, "births"), 1);
        assert_at_least(measure(run, "deaths"), 1);
        run_free(run);
    }
}

TEST(the_cap_refuses_births_and_never_culls)
{
    struct run *run = start("ecosystem", "burn=0; lifespan=0; world.max_population=80");
    for (int tick = 0; tick < 400; tick++) {
        run_step(run);
        assert_at_most(measure(run, "population"), 80);
    }
    change(run, "world.max_population=10");
    advance(run, 100);
    assert_int_equal(measure(run, "population"), 80);
    assert_int_equal(measure(run, "deaths"), 0);
    assert_at_least(measure(run, "refused"), 1);
    run_free(run);
}

TEST(the_cap_is_announced_once)
{
    write_file("full.ini", "[world]\nmax_population = 2\n" COUPLE);
    struct outcome outcome = shell("shoal dump full.ini --format events");
    assert_contains(outcome.out, "\n20,1,cap,,a,,\"births refused\"\n");
    assert_string_equal(outcome.err,
                        "shoal: births are refused from tick 20: world.max_population is 2\n");
}

TEST(an_extinction_is_reported_with_its_tick_and_cause)
{
    write_file("famine.ini", "[world]\ndt = 0.5\n[species a]\ncount = 2\nburn = 0.25\n");
    struct outcome outcome = shell("shoal dump famine.ini --format events");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "tick,time,event,id,species,other,detail\n"
                                     "8,4,death,1,a,,starved\n"
                                     "8,4,death,2,a,,starved\n"
                                     "8,4,extinction,,a,,starved\n");
    assert_contains(outcome.err, "a died out at tick 8 (the last one: starved)");
}

TEST(the_events_are_the_same_story_as_the_counters)
{
    output_of("shoal dump food-chain --ticks 800 --at 50:chase.pause=1 --format events -o e.csv");
    const char *counts = output_of("shoal dump food-chain --ticks 800 --at 50:chase.pause=1 "
                                   "--format metrics --metrics births,eaten,starved,aged");
    const char *lines = output_of("echo births,eaten,starved,aged; for end in '[0-9],born' "
                                  "'[0-9],eaten' ,,starved ,,aged; do grep -c \"$end$\" e.csv; "
                                  "done | paste -sd,");
    const char *columns[] = {"births", "eaten", "starved", "aged"};
    for (int i = 0; i < 4; i++) {
        assert_at_least(csv_value(counts, 0, columns[i]), 1);
        assert_string_equal(csv_cell(lines, 0, columns[i]), csv_cell(counts, 0, columns[i]));
    }
    assert_contains(output_of("cat e.csv"), "\n50,2.5,setting,,,,chase.pause=1\n");
}

TEST(a_child_takes_energy_from_both_parents_and_resets_their_urge)
{
    struct run *run = start(COUPLE, "");
    advance(run, 19);
    assert_int_equal(measure(run, "births"), 0);
    advance(run, 1);
    assert_near(number_of(run, 1, COLUMN_ENERGY), 0.75, 1e-6);
    assert_near(number_of(run, 2, COLUMN_ENERGY), 0.75, 1e-6);
    assert_near(number_of(run, 3, COLUMN_ENERGY), 0.5, 1e-6);
    assert_near(measure(run, "generation"), 1.0 / 3, 1e-6);
    advance(run, 18);
    assert_int_equal(measure(run, "births"), 1);

    /* The second child leaves them below their reserve. */
    advance(run, 200);
    assert_int_equal(measure(run, "births"), 2);
    run_free(run);
}

TEST(a_failed_try_sets_the_urge_back)
{
    struct run *run = start(COUPLE, "mate.chance=0; mate.setback=0.25");
    int urge = memory_column(setup_find_rule(&run->world->setup, "mate"), 0);
    advance(run, 20);
    assert_near(number_of(run, 2, urge), 0.25, 1e-6);
    assert_int_equal(measure(run, "births"), 0);
    run_free(run);
}

/* Animal 1 has a plain mate close on its left, and a fast one farther off on its right. */
static float suitor_goes(const char *changes)
{
    struct run *run = start("[species a]\nagent = 50 10 10 0 0 0\nagent = 45 10 10 0 0 0\n"
                            "agent = 60 10 10 0 0 0\nmax_speed = 1\ntraits = max_speed\n"
                            "mate.adult_age = 0\nmate.interval = 0\n",
                            changes);
    world_by_id(run->world);
    int fast = world_slot_of(run->world, 3);
    herd_numbers(&run->world->herd, trait_column(TRAIT_MAX_SPEED))[fast] = 1.5F;
    advance(run, 20);
    float velocity = vector_of(run, 1, COLUMN_VELOCITY).x;
    run_free(run);
    return velocity;
}

TEST(a_choosy_suitor_passes_the_nearest_for_the_fastest)
{
    assert_above(suitor_goes("mate.choosiness=1"), 0.1);
    assert_below(suitor_goes("mate.choosiness=0"), -0.1);
}

/* The most that any child's marker differs from that of the parent it is more like. */
static float widest_mutation(const char *changes, int *like_father)
{
    struct run *run = start("ecosystem", changes);
    advance(run, 200);
    const struct herd *herd = &run->world->herd;
    const int marker = trait_column(TRAIT_MARKER);
    float widest = 0;
    world_by_id(run->world);
    for (int slot = 0; slot < herd->count; slot++) {
        if (herd_whole(herd, COLUMN_MOTHER, slot) != 0) {
            float own = herd_number(herd, marker, slot);
            float mothers = number_of(run, herd_whole(herd, COLUMN_MOTHER, slot), marker);
            float fathers = number_of(run, herd_whole(herd, COLUMN_FATHER, slot), marker);
            widest = larger(widest, smaller(fabsf(own - mothers), fabsf(own - fathers)));
            *like_father += own == fathers;
        }
    }
    run_free(run);
    return widest;
}

TEST(a_trait_comes_from_either_parent_and_mutates)
{
    const char *exact = "burn=0; mutation=0";
    int like_father = 0;
    assert_at_most(widest_mutation(exact, &like_father), 0);
    assert_between(like_father / after("ecosystem", exact, 200, "births"), 0.25, 0.75);
    assert_between(widest_mutation("burn=0; mutation=0.02", &like_father), 0.02, 0.1);
}

TEST(speed_and_sight_cost_energy)
{
    struct run *run = start("[species a]\ncount = 1\nburn = 0.1\ntrait_cost = 0.33\n"
                            "traits = max_speed, sight\nvariation = 0.3\n",
                            "");
    double speed = measure(run, "trait.max_speed");
    double sight = measure(run, "trait.sight");
    advance(run, 20);
    assert_near(1 - measure(run, "energy"), 0.1 * (0.34 + 0.33 * (speed * speed + sight * sight)),
                1e-5);
    run_free(run);
}

TEST(however_costly_the_traits_nobody_lives_for_free)
{
    struct run *run = start("ecosystem", "trait_cost=10; forage=off; mate=off; lifespan=0");
    advance(run, 1700);
    assert_int_equal(measure(run, "starved"), 60);
    run_free(run);
}

TEST(the_old_die_within_a_quarter_of_their_lifespan)
{
    const char *elder = "[species a]\nagent = 1 1 1 0 0 0\nlifespan = 10\n";
    assert_int_equal(after(elder, "", 149, "aged"), 0);
    assert_int_equal(after(elder, "", 251, "aged"), 1);
}

TEST(eaten_food_grows_back)
{
    struct run *run = start("ecosystem", "");
    advance(run, 400);
    assert_below(measure(run, "food"), run->world->food.count / 2.0);
    change(run, "forage=off");
    advance(run, 242);
    assert_int_equal(measure(run, "food"), run->world->food.count);
    run_free(run);
}

TEST(a_strike_works_by_chance_and_rivals_spoil_it)
{
    assert_near(after(AMBUSH, "", 300, "catches"), 0.6 * 300, 25);

    /* Three hunters strike three times as often, each with a third of the chance. */
    const char *three = "hunter.count=2; hunter.start=ball 10 10 10 1";
    assert_near(after(AMBUSH, three, 300, "catches"), 0.6 * 300, 35);
}

TEST(a_hunter_pauses_after_every_strike)
{
    assert_int_equal(after(AMBUSH, "chase.chance=1; chase.pause=0.99", 100, "catches"), 5);
}

TEST(nobody_is_caught_in_the_refuge_or_with_catch_off)
{
    assert_int_equal(after(AMBUSH, "world.refuge=14", 100, "catches"), 0);
    assert_int_equal(after(AMBUSH, "chase.catch=off", 100, "catches"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_forage_they_starve),
        cmocka_unit_test(without_mate_nobody_is_born),
        cmocka_unit_test(hunters_must_eat_to_breed),
        cmocka_unit_test(births_less_deaths_is_the_change_in_population_at_every_tick),
        cmocka_unit_test(the_cap_refuses_births_and_never_culls),
        cmocka_unit_test(the_cap_is_announced_once),
        cmocka_unit_test(an_extinction_is_reported_with_its_tick_and_cause),
        cmocka_unit_test(the_events_are_the_same_story_as_the_counters),
        cmocka_unit_test(a_child_takes_energy_from_both_parents_and_resets_their_urge),
        cmocka_unit_test(a_failed_try_sets_the_urge_back),
        cmocka_unit_test(a_choosy_suitor_passes_the_nearest_for_the_fastest),
        cmocka_unit_test(a_trait_comes_from_either_parent_and_mutates),
        cmocka_unit_test(speed_and_sight_cost_energy),
        cmocka_unit_test(however_costly_the_traits_nobody_lives_for_free),
        cmocka_unit_test(the_old_die_within_a_quarter_of_their_lifespan),
        cmocka_unit_test(eaten_food_grows_back),
        cmocka_unit_test(a_strike_works_by_chance_and_rivals_spoil_it),
        cmocka_unit_test(a_hunter_pauses_after_every_strike),
        cmocka_unit_test(nobody_is_caught_in_the_refuge_or_with_catch_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
