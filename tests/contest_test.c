/* Who gets the prey or the food that several animals can reach. */
#include "base/memory.h"
#include "sim/rule.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

enum { SEEDS = 200 };

/* Nobody moves, so every distance stays as it was placed. */
#define POND "[world]\nsize = 20 20 0\n"
#define HUNTER "tier = large\nmax_speed = 0\nchase.chance = 1\n"
#define GRAZER "max_speed = 0\nburn = 1\nforage.appetite = 1\n"
#define ONE_MORSEL "food_sites = 1\nfood_place = box 10 10 0 10 10 0\n"
#define PREY "[species prey]\nagent = 10 10 0 0 0 0\n"

static const char *placed(const char *name, const char *settings, double x)
{
    return kept(string_print("[species %s]\n%sagent = %g 10 0 0 0 0\n", name, settings, x));
}

/* `first` and `second` are of one kind, and differ only in their place along x. */
static const char *pair(const char *start, const char *kind, double first, double second)
{
    return kept(string_print("%s%s%s", start, placed("first", kind, first),
                             placed("second", kind, second)));
}

/* In how many seeds the one metric is above the other after a tick. */
static int seeds_above(const char *preset, const char *higher, const char *lower)
{
    int count = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        struct run *run = start(preset, kept(string_print("world.seed=%d", seed)));
        advance(run, 1);
        count += measure(run, higher) > measure(run, lower);
        run_free(run);
    }
    return count;
}

/* The slack is three standard deviations of that many tosses of a coin. */
static void assert_even(const char *preset, const char *one, const char *other)
{
    int wins = seeds_above(preset, one, other);
    assert_near(wins, SEEDS / 2.0, 1.5 * sqrt(SEEDS));
    assert_int_equal(seeds_above(preset, other, one), SEEDS - wins);
}

TEST(the_nearer_hunter_gets_the_prey_whichever_is_listed_first)
{
    assert_int_equal(
        seeds_above(pair(POND PREY, HUNTER, 9, 10.3), "second.catches", "first.catches"), SEEDS);
    assert_int_equal(
        seeds_above(pair(POND PREY, HUNTER, 9.7, 11), "first.catches", "second.catches"), SEEDS);
}

TEST(the_nearer_grazer_gets_the_food_whichever_is_listed_first)
{
    assert_int_equal(
        seeds_above(pair(POND ONE_MORSEL, GRAZER, 9.1, 10.3), "second.energy", "first.energy"),
        SEEDS);
    assert_int_equal(
        seeds_above(pair(POND ONE_MORSEL, GRAZER, 9.7, 10.9), "first.energy", "second.energy"),
        SEEDS);
}

TEST(nearness_is_measured_across_a_wrapped_edge)
{
    const char *start = POND "edges = wrap\n[species prey]\nagent = 0.1 10 0 0 0 0\n";
    assert_int_equal(seeds_above(pair(start, HUNTER, 1, 19.9), "second.catches", "first.catches"),
                     SEEDS);
}

TEST(dice_break_ties)
{
    assert_even(pair(POND PREY, HUNTER, 9, 11), "first.catches", "second.catches");
    assert_even(pair(POND ONE_MORSEL, GRAZER, 9.5, 10.5), "first.energy", "second.energy");
    const char *between = kept(string_print(POND "%s", placed("hunter", HUNTER, 10)));
    assert_even(pair(between, "", 9, 11), "first.eaten", "second.eaten");
}

TEST(of_two_that_hunt_each_other_one_is_left)
{
    assert_even(pair(POND, HUNTER "chase.prey = first, second\n", 9, 10), "first.population",
                "second.population");
}

/* `second` loses the prey at 10 to `first`, and is farther than `third` from the prey at 11.5. */
TEST(a_second_choice_is_contested_too)
{
    const char *two = pair(POND PREY "agent = 11.5 10 0 0 0 0\n", HUNTER, 9.9, 10.2);
    const char *three = kept(string_print("%s%s", two, placed("third", HUNTER, 12.2)));
    assert_int_equal(seeds_above(two, "second.catches", "prey.population"), SEEDS);
    assert_int_equal(seeds_above(three, "third.catches", "second.catches"), SEEDS);
}

TEST(the_farther_hunter_strikes_if_the_nearer_misses)
{
    struct run *run = start(pair(POND PREY, HUNTER, 9, 10.3), "second.chase.chance=0");
    advance(run, 1);
    assert_int_equal(measure(run, "first.catches"), 1);
    run_free(run);
}

TEST(two_equal_species_of_hunter_catch_equally)
{
    write_file("equal.ini", "[world]\nsize = 60 60 0\nedges = wrap\n"
                            "[species prey]\ncount = 10\nrestock = 1\nmotion = glide\n"
                            "max_speed = 2\nwander = on\n"
                            "[species first]\ncount = 10\ntier = large\nmotion = glide\n"
                            "max_speed = 6\nchase.radius = 20\nchase.rival_radius = 0\n"
                            "[species second]\nlike = first\n");
    const char *csv = output_of("shoal sweep equal.ini --seeds 60 --ticks 1000 "
                                "--metrics first.catches,second.catches");
    assert_near(csv_mean(csv, "first.catches") / csv_mean(csv, "second.catches"), 1, 0.03);
}

static uint32_t turns[8];
static int turn_count;

static void note_turn(struct animal *me)
{
    turns[turn_count++] = me->id;
}

static float x_unless_beyond_five(const struct animal *me)
{
    return me->position.x <= 5 ? me->position.x : NAN;
}

/* A rule of one's own takes the place of `forage`, and has both kinds of hook. */
TEST(live_keeps_its_id_order_and_take_follows_by_distance)
{
    struct run *run = start(POND "[species a]\nforage = on\nagent = 5 1 0 0 0 0\n"
                                 "agent = 1 1 0 0 0 0\nagent = 9 1 0 0 0 0\nagent = 3 1 0 0 0 0\n",
                            "");
    const struct rule **rules = run->world->setup.rules;
    struct rule own = {0};
    for (int i = 0; i < run->world->setup.rule_count; i++) {
        if (string_equal(rules[i]->name, "forage")) {
            own = *rules[i];
            rules[i] = &own;
        }
    }
    own.live = note_turn;
    own.distance_to_take = x_unless_beyond_five;
    own.take = note_turn;
    advance(run, 1);
    assert_memory_equal(turns, ((uint32_t[]){1, 2, 3, 4, 2, 4, 1, 0}), sizeof turns);
    run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearer_hunter_gets_the_prey_whichever_is_listed_first),
        cmocka_unit_test(the_nearer_grazer_gets_the_food_whichever_is_listed_first),
        cmocka_unit_test(nearness_is_measured_across_a_wrapped_edge),
        cmocka_unit_test(dice_break_ties),
        cmocka_unit_test(of_two_that_hunt_each_other_one_is_left),
        cmocka_unit_test(a_second_choice_is_contested_too),
        cmocka_unit_test(the_farther_hunter_strikes_if_the_nearer_misses),
        cmocka_unit_test(two_equal_species_of_hunter_catch_equally),
        cmocka_unit_test(live_keeps_its_id_order_and_take_follows_by_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
