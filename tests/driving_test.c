/* Driving an animal, and the game that is made of it. */
#include "base/memory.h"
#include "sim/driving.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/screen.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"

#define POND                        \
    "[world]\nsize = 400 400 400\n" \
    "[species fish]\nagent = 200 200 200  3 0 0\nmax_speed = 5\nmax_force = 2\n"

#define SHORT_HUNT "[preset]\nextends = hunt\n[arena]\nlasts = 80\n"

static struct window *window;

static void drive(struct run *run, const char *line)
{
    assert_true(apply_line(run, line, &(struct problem){0}));
}

static const char *press(const char *keys)
{
    return window_press(window, keys);
}

static void open_window(const char *preset, enum seat_kind kind)
{
    window_close(window);
    window = window_make("ada", kind);
    press(kept(string_print(":open %s\n", preset)));
}

static void open_short_hunt(const char *home)
{
    move_home(home);
    write_file(kept(string_print("%s/short.ini", home)), SHORT_HUNT);
    open_window("short.ini", WITH_HOME);
}

static int tidy_up(void **state)
{
    window_close(window);
    window = NULL;
    return come_home(state);
}

static uint64_t shown_hash(void)
{
    return world_hash(sandbox_run(window->sandbox)->world);
}

TEST(a_course_holds_and_keeps_to_the_limits_of_the_body)
{
    struct run *run = start(POND, "");
    drive(run, "drive 1 left");
    for (int tick = 0; tick < 200; tick++) {
        vec3s before = vector_of(run, 1, COLUMN_VELOCITY);
        advance(run, 1);
        vec3s after = vector_of(run, 1, COLUMN_VELOCITY);
        assert_at_most(vector_length(after), 5.001);
        assert_at_most(vector_distance(before, after), 2 * run->world->setup.world.dt + 0.001);
    }
    assert_below(vector_of(run, 1, COLUMN_VELOCITY).x, -4.9);
    run_free(run);
}

TEST(a_fish_turns_round_no_faster_than_its_turn_rate)
{
    struct run *run = start(POND, "motion=fish; turn_rate=90; max_force=50");
    drive(run, "drive 1 left");
    advance(run, 19);
    assert_above(vector_of(run, 1, COLUMN_HEADING).x, 0);
    advance(run, 60);
    assert_below(vector_of(run, 1, COLUMN_HEADING).x, -0.9);
    run_free(run);
}

TEST(four_arrows_reach_eight_ways)
{
    int right = COURSE_FROM_SIDE;
    int up = right + 2;
    int slant = course_after_arrow(right, up);
    assert_string_equal(course_names[slant], "right-up");
    assert_string_equal(course_names[course_after_arrow(slant, up)], "up");
    assert_string_equal(course_names[course_after_arrow(right, right + 4)], "left");
    assert_string_equal(course_names[course_after_arrow(right, right + 6)], "right-down");
}

TEST(a_driven_hunter_finds_the_depth_of_its_prey_and_the_prey_flees)
{
    struct run *run = start(POND "tier = shark\nchase = on\nchase.catch = off\n"
                                 "[species prey]\nagent = 225 200 210  0 0 0\nmax_speed = 0.2\n"
                                 "flee = on\n",
                            "");
    drive(run, "drive 1 right");
    advance(run, 100);
    assert_above(vector_of(run, 1, COLUMN_POSITION).z, 204);
    assert_near(vector_of(run, 1, COLUMN_POSITION).y, 200, 0.01);
    assert_near(measure(run, "fleeing"), 1, 0);
    run_free(run);
}

TEST(a_save_carries_on_with_the_course)
{
    struct run *run = start("hunt", "");
    drive(run, "drive 1 right-up");
    advance(run, 30);
    struct run *copy = reopened(run);
    struct run *let_go = reopened(run);
    drive(let_go, "drive 1 off");
    advance(run, 50);
    advance(copy, 50);
    advance(let_go, 50);
    assert_true(world_hash(copy->world) == world_hash(run->world));
    assert_true(world_hash(let_go->world) != world_hash(run->world));
    run_free(let_go);
    run_free(copy);
    run_free(run);
}

TEST(a_rewind_holds_the_steering)
{
    open_window("boids", WITHOUT_HOME);
    assert_contains(press(":drive 3\n^U:step 40\n^L:step 40\n"), "fish #3");
    uint64_t at_80 = shown_hash();
    press(":step 5\n^D:step 95\n:rewind 100\n");
    assert_int_equal(sandbox_run(window->sandbox)->world->tick, 80);
    assert_true(shown_hash() == at_80);
    assert_contains(press("D"), "its own rules again");
    assert_contains(press(":drive 9999\n"), "9999");
}

TEST(the_hunt_waits_for_an_arrow_and_keeps_a_best_for_each_set_of_rules)
{
    open_short_hunt("hunter");
    assert_true(window->sandbox->paused);
    press("^R");
    assert_false(window->sandbox->paused);
    assert_lacks(press(" ^R"), "paused");
    assert_contains(press(":step 80\n"), "Can you beat that?");
    assert_contains(press("4r^R:step 80\n"), "flee off");
    open_window("short.ini", WITH_HOME);
    assert_contains(press("x"), "Best: ");
    assert_contains(press("^R:step 80\n"), "Your best is");
    assert_lacks(press("r2"), "Best: ");
}

TEST(a_hunt_that_was_helped_is_no_best)
{
    open_short_hunt("helped");
    assert_contains(press(":set shark.max_speed=90\n"), "locked");
    assert_contains(press(":drive 5\n"), "only a shark");
    assert_contains(press("r^R:step 20\n4:step 60\n"), "the world was changed");
    assert_contains(press("r^R:step 40\n:rewind 20\n:step 60\n"), "went back in time");
    assert_contains(press("r^R:step 1\nD:step 79\n"), "you let go");
    assert_int_equal(window->sandbox->game.record.bests.count, 0);
}

TEST(a_kiosk_has_a_best_and_writes_no_file)
{
    move_home("kiosk");
    open_window("hunt", IN_KIOSK);
    assert_contains(press("^R:step 1200\n"), "Fish caught: ");
    assert_contains(press("r"), "Best: ");
    window_close(window);
    window = NULL;
    assert_string_equal(output_of("find kiosk -type f"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_course_holds_and_keeps_to_the_limits_of_the_body),
        cmocka_unit_test(a_fish_turns_round_no_faster_than_its_turn_rate),
        cmocka_unit_test(four_arrows_reach_eight_ways),
        cmocka_unit_test(a_driven_hunter_finds_the_depth_of_its_prey_and_the_prey_flees),
        cmocka_unit_test(a_save_carries_on_with_the_course),
        cmocka_unit_test_teardown(a_rewind_holds_the_steering, tidy_up),
        cmocka_unit_test_teardown(
            the_hunt_waits_for_an_arrow_and_keeps_a_best_for_each_set_of_rules, tidy_up),
        cmocka_unit_test_teardown(a_hunt_that_was_helped_is_no_best, tidy_up),
        cmocka_unit_test_teardown(a_kiosk_has_a_best_and_writes_no_file, tidy_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
