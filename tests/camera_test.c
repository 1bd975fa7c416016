/* The camera, the pointer and the viewer's own looks, by the keys that a student presses. */
#include "base/key.h"
#include "base/memory.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"
#include "ui/input.h"

static const char two_fish[] = "[world]\nsize = 78 40 0\n[species fish]\nmax_speed = 9\n"
                               "agent = 10.5 21 0  4 0 0\nagent = 60.5 31 0  0 0 0\n"
                               "[species pike]\ntier = large\nchase = on\nmax_force = 0\n";

static struct window *window;

static const char *open_world(const char *preset, const char *changes)
{
    window_close(window);
    window = window_make("ada", WITHOUT_HOME);
    sandbox_open_run(window->sandbox, start(preset, changes));
    window->sandbox->paused = true;
    return window_press(window, "");
}

static const char *press(const char *keys)
{
    return window_press(window, keys);
}

static const struct wall_layout *wall(void)
{
    return &window->ui->measures[SIDE_MAIN].wall;
}

static const struct snapshot *snapshot(void)
{
    return &window->sandbox->snapshots[SIDE_MAIN];
}

/* The cell of the screen that shows a point, in the last view. */
static struct spot cell_of(vec3s point)
{
    struct view view = wall_layout_view(wall(), &wall()->places[wall()->count - 1],
                                        window->ui->layout.walls[SIDE_MAIN], snapshot());
    struct spot spot = view_spot(&view, point);
    return (struct spot){view.pane.left + spot.column, view.pane.top + spot.row};
}

static void run_and_watch(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        press(".");
    }
}

TEST(zoom_1_shows_the_whole_tank_and_each_step_doubles_the_scale)
{
    open_world("big-reef", "");
    assert_below(wall()->shown.x, 100);
    press(":zoom 1\n");
    assert_near(wall()->shown.x, 600, 0.01);
    assert_near(wall()->shown.y, 28, 0.01);
    float whole = wall()->scale;
    assert_contains(press(":zoom 2.5\n"), "zoom 2.5");
    assert_near(wall()->scale, 2.5 * whole, 1e-4);
    open_world("boids", "");
    float home = wall()->scale;
    press("zz");
    assert_near(wall()->scale, 4 * home, 0.1);
    press("ZZ");
    assert_near(wall()->scale, home, 1e-4);
}

TEST(both_views_have_one_center_and_one_scale)
{
    open_world("boids", "");
    press(":views both\n:zoom 4\n");
    assert_int_equal(wall()->count, 2);
    const struct view_place *top = &wall()->places[0];
    const struct view_place *side = &wall()->places[1];
    assert_near(top->box.low.x, side->box.low.x, 0);
    assert_near(top->box.high.x, side->box.high.x, 0);
    assert_near((top->box.high.z - top->box.low.z) / top->height,
                (side->box.high.y - side->box.low.y) / side->height, 1e-4);
}

TEST(zooming_in_ends_with_a_sardine_as_a_whole_sprite)
{
    assert_contains(open_world("reef", ""), " > sardine");
    const char *close = press(":step 60\nzz");
    assert_contains(close, "><> > sardine");
    assert_true(strstr(close, "<><") < strstr(close, "sardine") && strstr(close, "<><") != NULL);
}

TEST(bad_words_are_refused_with_their_cause)
{
    open_world("boids", "");
    assert_contains(press(":zoom 0\n"), "from 1 to 1000");
    assert_contains(press(":zoom nan\n"), "is not a zoom");
    assert_contains(press(":follow 999\n"), "no such animal");
    assert_contains(press(":follow shark\n"), "write group, off");
    assert_contains(press(":pan sideways\n"), "left, right");
    assert_contains(press(":paint sped\n"), "did you mean 'speed'");
    assert_contains(press(":set wall.paint=trait.size\n"), "no paint called");
    assert_contains(press("H"), "Press z to zoom in");
    assert_near(window->ui->camera.zoom, 0, 0);
}

TEST(panning_stops_at_the_glass_and_the_map_follows)
{
    open_world("boids", "");
    assert_contains(press(":zoom 5\n"), "zoom 5 [");
    for (int i = 0; i < 25; i++) {
        press("H");
    }
    assert_contains(press(""), "[##........]");
    assert_near(wall()->places[0].box.low.x, 0, 1e-4);
    press("L");
    assert_near(wall()->places[0].box.low.x, wall()->shown.x / 4, 0.3);
}

TEST(a_followed_animal_keeps_its_cell_until_the_camera_is_told_to_stay)
{
    open_world(two_fish, "");
    press(":zoom 4\n:follow 1\n");
    struct spot first = cell_of(snapshot()->animals[0].position);
    run_and_watch(60);
    assert_near(snapshot()->animals[0].position.x, 22.5, 0.01);
    assert_int_equal(cell_of(snapshot()->animals[0].position).column, first.column);
    press(":follow off\n");
    run_and_watch(20);
    assert_near(cell_of(snapshot()->animals[0].position).column, first.column + 4 * wall()->scale,
                1.5);
}

TEST(the_camera_finds_the_larger_group_and_not_the_water_between_two)
{
    open_world(
        "[world]\nsize = 78 40 0\n[species fish]\ncount = 20\nstart = ball 65 10 0 3\n"
        "start_speed = 0\nagent = 5 30 0  0 0 0\nagent = 6 30 0  0 0 0\nagent = 7 30 0  0 0 0",
        "");
    press("zz");
    assert_below(vector_distance(wall()->center, vector(65, 10, 0)), 2);
}

TEST(a_flock_stays_whole_and_in_the_middle_as_it_crosses_a_wrapped_edge)
{
    open_world("[world]\nsize = 78 40 0\nedges = wrap\n[species fish]\ncount = 15\nmax_speed = 8\n"
               "start = ball 70 20 0 4\nstart_order = 1\nstart_speed = 1",
               "");
    press(":follow group\n");
    for (int tick = 0; tick < 60; tick++) {
        press(".");
        for (int i = 0; i < snapshot()->animal_count; i++) {
            assert_between(cell_of(snapshot()->animals[i].position).column, 32, 50);
        }
    }
    assert_below(snapshot()->animals[0].position.x, 30);
}

TEST(full_gives_the_tank_every_row_and_esc_brings_the_rest_back)
{
    open_world("reef", "");
    const char *full = press(":full\n.");
    assert_lacks(full, "separation");
    assert_contains(full, "tick 1 paused");
    assert_int_equal(window->ui->layout.walls[SIDE_MAIN].height, 24);
    assert_contains(press("\033"), "separation");
}

TEST(the_pointer_picks_an_animal_and_aims_food_and_hunters)
{
    open_world(two_fish, "");
    assert_contains(press("A\n"), "No animal is near");
    struct spot fish = cell_of(vector(60.5F, 31, 0));
    struct pane pane = window->ui->layout.walls[SIDE_MAIN];
    while (pane.left + window->ui->pointer.spot.column < fish.column - 1) {
        press("^R");
    }
    while (pane.top + window->ui->pointer.spot.row > fish.row) {
        press("^U");
    }
    assert_int_equal(sandbox_run(window->sandbox)->log.count, 0);
    press("fd");
    assert_below(vector_distance(snapshot()->food[0], vector(60.5F, 31, 0)), 4);
    assert_below(vector_distance(snapshot()->animals[2].position, vector(60.5F, 31, 0)), 2.5);
    press(":remove 3\n");
    assert_contains(press("\n"), "#2 fish");
}

TEST(a_click_inspects_an_animal_and_elsewhere_leaves_the_arrows_alone)
{
    open_world(two_fish, "");
    ui_press(window->ui, press_click(40, 15));
    assert_contains(press("^R"), "[ ]");
    assert_int_equal(sandbox_run(window->sandbox)->log.count, 1);
    struct spot fish = cell_of(vector(10.5F, 21, 0));
    ui_press(window->ui, press_click(fish.column, fish.row));
    assert_contains(press(""), "#1 fish");
}

TEST(the_inspector_comes_close_and_gives_the_camera_back)
{
    open_world("boids", "");
    float home = wall()->scale;
    press("i");
    assert_above(wall()->scale, 1.5 * home);
    run_and_watch(5);
    assert_below(vector_distance(wall()->center, snapshot()->animals[0].position), 1.5);
    press("i");
    assert_near(wall()->scale, home, 0);
}

TEST(the_inspector_names_the_pull_that_turns_and_not_the_strongest)
{
    open_world("[world]\nsize = 40 20 0\n[species fish]\nmax_speed = 4\nmax_force = 1\n"
               "agent = 20 10 0  1 0 0\nagent = 20 13 0  3 0 0\n"
               "alignment.weight = 5\nalignment.radius = 6\ncohesion.radius = 6",
               "");
    const char *screen = press("i");
    assert_contains(screen, "Turned by cohesion");
    assert_contains(screen, "cohesion turns it");
    assert_contains(screen, "> alignment");
    assert_lacks(screen, "limits");
}

TEST(a_viewers_paint_changes_no_setting_and_gives_way_to_a_new_one)
{
    open_world("boids", "");
    assert_contains(press("P\033"), "color: heading");
    assert_int_equal(sandbox_run(window->sandbox)->log.count, 0);
    assert_contains(press(":set wall.paint=speed\n\033"), "color: speed 0 ##### 9");
    window_close(window);
    window = window_open("shark", "ada", WITHOUT_HOME);
    assert_contains(press(":paint activity\n\033"), "> moving");
}

TEST(a_presets_instruction_stays_until_a_key_is_pressed)
{
    open_world("boids", "");
    window->sandbox->paused = false;
    for (int second = 0; second < 20; second++) {
        ui_pass_time(window->ui, 1);
    }
    assert_contains(press(""), "Nobody leads.");
    assert_contains(press(""), "? more");
    assert_lacks(press(" "), "Nobody leads.");
}

TEST(the_menu_runs_a_line_or_a_key_and_a_hasty_enter_does_nothing)
{
    open_world("boids", "");
    assert_lacks(press("?\n"), "Keys");
    assert_true(window->sandbox->paused);
    assert_contains(press("?^D\n"), "zoom 2");
    assert_contains(press("?i"), "#1 fish");
}

TEST(the_line_of_keys_offers_only_what_works)
{
    open_world("boids", "");
    assert_lacks(press("i"), "d hunter");
    open_world("reef", "");
    assert_contains(press("i"), "d hunter");
    window_close(window);
    window = window_open("why-turn", "ada", WITHOUT_HOME);
    assert_lacks(press(""), "x remove");
    assert_lacks(press(""), "h hint");
    assert_lacks(press(""), "b back");
    window_close(window);
    window =
        window_open_text(FIRST_STEP "say = a\nshow = inspector\ncontrols = remove\n", WITHOUT_HOME);
    assert_contains(press(""), "x remove");
}

TEST(watching_never_changes_a_run)
{
    static const char *const looks[] = {"z",
                                        "i",
                                        ":paint group\n",
                                        "g",
                                        "n",
                                        "m",
                                        "P",
                                        "A^R",
                                        "\033",
                                        "F",
                                        "V",
                                        "v",
                                        "W",
                                        ":graph speed against groups\n",
                                        "o",
                                        "c"};
    static const char *const presets[] = {"everything", "classic", "food-chain"};
    for (int preset = 0; preset < COUNT_OF(presets); preset++) {
        open_world(presets[preset], "");
        for (int i = 0; i < COUNT_OF(looks); i++) {
            press(looks[i]);
            press(":step 5\n");
        }
        struct run *unwatched = start(presets[preset], "");
        advance(unwatched, 5 * COUNT_OF(looks));
        assert_true(world_hash(sandbox_run(window->sandbox)->world) ==
                    world_hash(unwatched->world));
        assert_false(window->sandbox->is_tuned);
        run_free(unwatched);
    }
}

TEST(z_closes_in_on_a_lone_hunter_and_otherwise_on_the_commonest_species)
{
    open_world("reef", "");
    assert_contains(press("z"), "follows the shark");
    assert_contains(press("z"), ")))");
    open_world("food-chain", "");
    press("z");
    assert_int_equal(window->ui->camera.species, 0);
}

TEST(the_pointer_survives_keys_that_replace_the_world_between_two_frames)
{
    open_world("boids", "");
    press(":step 20\nA");
    assert_contains(press("rz"), "zoom 2");
    assert_contains(press(":step 5\n,f"), "at the pointer");
}

TEST(a_set_paint_replaces_the_viewers_even_if_the_setting_does_not_change)
{
    open_world("reef", "");
    assert_contains(press("P"), "heading");
    press(":set wall.paint=species\n");
    assert_int_equal(snapshot()->paint.kind, PAINT_SPECIES);
}

TEST(twins_are_painted_on_one_scale)
{
    open_world("boids", "");
    press("t:paint speed\n:set max_speed=20\n:step 5\n");
    assert_near(snapshot()->paint.high, 20, 0);
    assert_near(window->sandbox->snapshots[SIDE_TWIN].paint.high, 20, 0);
}

TEST(the_arrows_go_through_the_species_while_they_are_open)
{
    open_world("reef", "");
    press("c");
    ui_press(window->ui, PRESS_UP);
    assert_contains(press(""), "Grey reef shark");
    assert_int_equal(window->ui->tuner.cursor, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zoom_1_shows_the_whole_tank_and_each_step_doubles_the_scale),
        cmocka_unit_test(both_views_have_one_center_and_one_scale),
        cmocka_unit_test(zooming_in_ends_with_a_sardine_as_a_whole_sprite),
        cmocka_unit_test(bad_words_are_refused_with_their_cause),
        cmocka_unit_test(panning_stops_at_the_glass_and_the_map_follows),
        cmocka_unit_test(a_followed_animal_keeps_its_cell_until_the_camera_is_told_to_stay),
        cmocka_unit_test(the_camera_finds_the_larger_group_and_not_the_water_between_two),
        cmocka_unit_test(a_flock_stays_whole_and_in_the_middle_as_it_crosses_a_wrapped_edge),
        cmocka_unit_test(full_gives_the_tank_every_row_and_esc_brings_the_rest_back),
        cmocka_unit_test(the_pointer_picks_an_animal_and_aims_food_and_hunters),
        cmocka_unit_test(a_click_inspects_an_animal_and_elsewhere_leaves_the_arrows_alone),
        cmocka_unit_test(the_inspector_comes_close_and_gives_the_camera_back),
        cmocka_unit_test(the_inspector_names_the_pull_that_turns_and_not_the_strongest),
        cmocka_unit_test(a_viewers_paint_changes_no_setting_and_gives_way_to_a_new_one),
        cmocka_unit_test(a_presets_instruction_stays_until_a_key_is_pressed),
        cmocka_unit_test(the_menu_runs_a_line_or_a_key_and_a_hasty_enter_does_nothing),
        cmocka_unit_test(the_line_of_keys_offers_only_what_works),
        cmocka_unit_test(watching_never_changes_a_run),
        cmocka_unit_test(z_closes_in_on_a_lone_hunter_and_otherwise_on_the_commonest_species),
        cmocka_unit_test(the_pointer_survives_keys_that_replace_the_world_between_two_frames),
        cmocka_unit_test(a_set_paint_replaces_the_viewers_even_if_the_setting_does_not_change),
        cmocka_unit_test(twins_are_painted_on_one_scale),
        cmocka_unit_test(the_arrows_go_through_the_species_while_they_are_open),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    window_close(window);
    return failures;
}
