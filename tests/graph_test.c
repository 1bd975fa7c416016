/* Graphs are honest, a goal is told in words, and guests get the same instruments. */
#include "base/memory.h"
#include "sandbox/pacing.h"
#include "support/check.h"
#include "support/class.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"
#include "ui/input.h"

static struct window *window;

static const char *press(const char *keys)
{
    press_keys(window->ui, keys);
    screen_text(window->ui, 120, 30);
    while (sandbox_is_moving(window->sandbox)) {
        ui_pass_time(window->ui, 0.05);
    }
    return screen_text(window->ui, 120, 30);
}

static void open_world(const char *preset, const char *changes)
{
    window_close(window);
    window = window_make("ada", WITHOUT_HOME);
    sandbox_open_run(window->sandbox, start(preset, changes));
    window->sandbox->paused = true;
}

static const char *open_step(const char *step)
{
    window_close(window);
    write_file("goal.ini", kept(string_print(
                               "[lesson]\n[world]\nsize = 60 20 0\n[species fish]\ncount = 5\n"
                               "motion = glide\nmax_speed = 4\ncohesion = off\n[step]\nsay = Go.\n"
                               "controls = max_speed, cohesion, count\n%s",
                               step)));
    window = window_open(scratch_path("goal.ini"), "ada", WITHOUT_HOME);
    return press("");
}

static const struct graph *graph_of(const struct ui *ui)
{
    return ui->measures[SIDE_MAIN].graph;
}

static void assert_same_samples(const struct graph *a, const struct graph *b)
{
    assert_int_equal(a->stride, b->stride);
    assert_int_equal(a->sample_count, b->sample_count);
    for (int i = 0; i < a->sample_count; i++) {
        assert_memory_equal(a->samples[i].values, b->samples[i].values,
                            a->curve_count * sizeof(float));
    }
}

TEST(the_boom_is_still_there_after_the_bust_however_late_the_graph_is_opened)
{
    open_world("food-chain", "world.refuge=0; chase.rival_radius=0");
    press(":graph populations\n");
    press(":step 500\n:set world.food_sites=300\n:step 2500\n");
    struct graph early = *graph_of(window->ui);
    open_world("food-chain", "world.refuge=0; chase.rival_radius=0");
    press(":step 500\n:set world.food_sites=300\n:step 2500\n:graph populations\n");
    const char *screen = screen_text(window->ui, 80, 24);
    assert_same_samples(graph_of(window->ui), &early);
    assert_near(early.samples[0].values[0], 120, 0);
    assert_near(early.now.values[0], 0, 0);
    assert_contains(screen, "tick+0-");
    assert_contains(screen, "-4000");
    assert_contains(screen, "^ change");
}

TEST(a_rewind_and_a_restart_take_the_graph_back)
{
    open_world("boids", "");
    press(":graph polarization\n");
    press(":step 700\n:rewind 400\n2:step 400\n");
    struct graph rewound = *graph_of(window->ui);
    open_world("boids", "");
    press(":graph polarization\n");
    press(":step 90\nr:step 300\n2:step 400\n");
    assert_same_samples(graph_of(window->ui), &rewound);
}

TEST(a_saved_run_is_graphed_from_where_it_was_saved)
{
    output_of("shoal dump boids --ticks 100 --save later.shoal");
    open_world("boids", "");
    assert_contains(press(kept(string_print(":open %s\n:pause on\n:step 20\n:graph speed\n",
                                            scratch_path("later.shoal")))),
                    "tick+100-");
    assert_int_equal(graph_of(window->ui)->sample_count, 21);
}

TEST(like_quantities_share_an_axis_and_counts_have_whole_labels)
{
    open_world("meadow", "count=6");
    const char *screen = press(":step 480\n:graph population, dormant\n");
    assert_lacks(screen, "(right)");
    assert_contains(screen, " 25+");
    assert_lacks(screen, ".5+");
    assert_below(strstr(screen, "****") - screen, strstr(screen, "oo") - screen);
    assert_contains(press(":graph population, polarization\n"), "(right)");
}

TEST(a_share_runs_from_0_to_1_whatever_its_values)
{
    open_world("boids", "alignment=off");
    const char *screen = press(":step 50\n:graph polarization\n");
    assert_below(graph_of(window->ui)->now.values[0], 0.3);
    assert_contains(screen, "  1+");
    assert_contains(screen, "  0+");
}

TEST(one_metric_is_drawn_against_another)
{
    open_world("food-chain", "");
    press(":step 400\n:graph hunter.population against grazer.population\n");
    const char *screen = screen_text(window->ui, 80, 24);
    assert_contains(screen, "@ now");
    assert_contains(screen, "- grazer -");
    assert_contains(press(":graph speed against\n"), "one metric on each side");
    assert_contains(press(":graph speed, spacing against groups\n"), "one metric on each side");
    assert_int_equal(graph_of(window->ui)->kind, GRAPH_AGAINST);
}

TEST(a_histogram_shows_where_it_started)
{
    open_world("ecosystem", "");
    const char *screen = press(":step 5000\n:graph histogram trait.max_speed\n");
    double start = csv_value(output_of("shoal dump ecosystem --ticks 0 --metrics trait.max_speed"),
                             0, "trait.max_speed");
    assert_contains(screen, kept(string_print(": start %.2f", start)));
    const char *axis = strstr(screen, "  0+");
    assert_below(strstr(axis, "::") - axis, strstr(axis, "##") - axis);
}

TEST(each_twin_has_its_curve)
{
    open_world("boids", "");
    const char *screen = press(":step 50\nt2:step 100\n:graph polarization\n");
    assert_contains(screen, "* yours order");
    assert_contains(screen, "o unchanged");
    assert_memory_equal(graph_of(window->ui)->samples,
                        window->ui->measures[SIDE_TWIN].graph->samples,
                        50 * sizeof(struct graph_sample));
    assert_below(graph_of(window->ui)->now.values[0],
                 window->ui->measures[SIDE_TWIN].graph->now.values[0]);
}

TEST(a_goal_is_a_line_on_the_graph_and_its_past_holds_the_steps_settings)
{
    assert_contains(open_step("show = graph speed\ngoal = speed < 1\n[step]\nsay = b\nset = "
                              "max_speed = 7\nshow = graph speed\nwait = 9\n"),
                    " goal");
    press(":step 10\n:set max_speed=0.5\n.\n:step 5\n");
    assert_near(graph_of(window->ui)->samples[5].values[0], 4, 1e-3);
    assert_near(graph_of(window->ui)->samples[11].values[0], 0.5, 1e-3);
    assert_near(graph_of(window->ui)->samples[14].values[0], 7, 1e-3);
}

TEST(a_goal_is_told_in_words)
{
    static const char *const cases[][2] = {
        {"change(catches, 400) <= 0", "No catches for 20 more seconds."},
        {"change(catches, 100) < 4", "At most 3 catches in 5 seconds."},
        {"mean(speed, 100) < 2", "Speed averages 4 over 5 s. Bring it below 2."},
        {"mean(speed, 100) > 2", "Speed averages 4. Hold it above 2 for 5 more seconds."},
        {"min(speed, 40) >= 3", "Speed is 4. Hold it at 3 or more for 2 more seconds."},
        {"9 < population", "Population is 5. Bring it above 9."},
        {"fish.population >= 8", "Fish count is 5. Bring it to 8 or more."},
        {"population > 1 and cohesion = on", "Switch cohesion on."},
        {"max_speed <= 2.5", "Set max_speed to 2.5 or less."},
        {"tick >= 300", "Keep going until tick 300."},
        {"season = winter", "Bring it to winter."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_step(kept(string_print("goal = %s\n", cases[i][0])));
        assert_contains(window->ui->goal, cases[i][1]);
    }
}

TEST(the_bar_is_empty_until_the_student_has_done_something)
{
    open_step("goal = population > 1 and max_speed <= 2 and mean(speed, 40) < 3\n");
    press(":step 60\n");
    assert_near(window->ui->goal_progress, 0, 1e-3);
    press(":set max_speed=3.5\n:step 45\n");
    assert_near(window->ui->goal_progress, 0.25, 0.01);
}

TEST(a_guest_gets_the_whole_graph_and_follows_a_rewind)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press(":step 600\n:graph speed, spacing\n");
    assert_contains(student_press(ada, ":graph speed, spacing\n"), "spacing");
    assert_above(graph_of(ada)->sample_count, 256);
    assert_same_samples(graph_of(ada), graph_of(teacher));
    teacher_press(":rewind 200\n1:step 50\n");
    student_press(ada, "");
    assert_same_samples(graph_of(ada), graph_of(teacher));
    assert_int_equal(graph_of(ada)->marks[0], 400);
    teacher_press(":open ecosystem\n:pause on\n");
    assert_contains(student_press(ada, ":graph histogram trait.marker\n"), "###");
}

TEST(a_guest_inspects_an_animal_and_goes_back_to_its_tile)
{
    class_share("reef", "");
    class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    teacher_press(":step 100\n");
    student_press(bo, "");
    assert_contains(student_press(bo, "i"), "body allows");
    teacher_press(kept(string_print(":inspect %u\n.", bo->inspected)));
    student_press(bo, "");
    const struct inspection *got = bo->measures[SIDE_MAIN].inspection;
    const struct inspection *sent = teacher->measures[SIDE_MAIN].inspection;
    assert_memory_equal(&got->sum, &sent->sum, sizeof got->sum);
    assert_int_equal(got->pull_count, sent->pull_count);
    assert_int_equal(got->seen_count, sent->seen_count);
    assert_contains(student_press(bo, "x"), "Your teacher has the controls");
    assert_contains(student_press(bo, "\033"), "tile B1 of 2");
}

TEST(each_guest_has_its_own_paint)
{
    class_share("ecosystem", "");
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    student_press(bo, ":paint energy\n");
    teacher_press(":step 50\n");
    assert_contains(student_press(ada, ""), "color: max_speed");
    assert_contains(student_press(bo, ""), "color: energy");
    const struct snapshot *shown = &ada->sandbox->snapshots[SIDE_MAIN];
    teacher_press("");
    for (int i = 0; i < shown->animal_count; i++) {
        assert_int_equal(shown->animals[i].shade,
                         teacher->sandbox->snapshots[SIDE_MAIN].animals[i].shade);
    }
    assert_contains(student_press(bo, ":paint heading\n"), "color: heading");
}

TEST(a_guests_inspector_gives_no_hidden_rule_away)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press(":lesson missing-rule\nk");
    student_press(ada, "");
    assert_lacks(student_press(ada, "i"), "alignment");
    assert_int_equal(ada->measures[SIDE_MAIN].inspection->pull_count, 0);
}

TEST(a_third_quantity_has_a_scale_of_its_own)
{
    open_world("boids", "");
    const char *screen = press(":step 200\n:graph speed, population, polarization\nG");
    assert_contains(screen, "(right)");
    assert_contains(screen, "(0 to 1)");
    /* On the axis of the head count, an order below 1 would lie in the lowest row. */
    assert_non_null(strstr(strstr(screen, "xx"), "   |"));
}

TEST(the_key_names_every_curve_and_says_what_is_left_out)
{
    open_world("big-reef", "");
    press(":graph populations\n");
    const char *screen = screen_text(window->ui, 80, 24);
    assert_contains(screen, "22 species left out");
    screen = press("G");
    for (int species = 0; species < CURVE_LIMIT; species++) {
        assert_contains(screen, sandbox_setup(window->sandbox)->species[species].look.name);
    }
    open_world("zones", "");
    assert_contains(press(":graph state\n"), " = swarm");
}

TEST(a_large_graph_takes_the_tanks_place_until_esc)
{
    open_world("food-chain", "");
    assert_lacks(press(":step 300\nG"), "A1 side");
    assert_above(window->ui->layout.panels[PANEL_GRAPH].height, 20);
    press("zAH\033");
    assert_contains(press("\033"), "A1 side");
    assert_true(window->ui->graph.open);
    assert_contains(press("Gi"), "body allows");
}

TEST(check_finds_a_graph_that_cannot_open_though_the_lesson_opens)
{
    assert_contains(open_step("show = graph histogram speed\nwait = 5\n"), "Go.");
    assert_contains(output_of("shoal check goal.ini 2>&1 || echo $?"), "needs one trait");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boom_is_still_there_after_the_bust_however_late_the_graph_is_opened),
        cmocka_unit_test(a_rewind_and_a_restart_take_the_graph_back),
        cmocka_unit_test(a_saved_run_is_graphed_from_where_it_was_saved),
        cmocka_unit_test(like_quantities_share_an_axis_and_counts_have_whole_labels),
        cmocka_unit_test(a_share_runs_from_0_to_1_whatever_its_values),
        cmocka_unit_test(one_metric_is_drawn_against_another),
        cmocka_unit_test(a_histogram_shows_where_it_started),
        cmocka_unit_test(each_twin_has_its_curve),
        cmocka_unit_test(a_goal_is_a_line_on_the_graph_and_its_past_holds_the_steps_settings),
        cmocka_unit_test(a_goal_is_told_in_words),
        cmocka_unit_test(the_bar_is_empty_until_the_student_has_done_something),
        cmocka_unit_test_teardown(a_guest_gets_the_whole_graph_and_follows_a_rewind, class_dismiss),
        cmocka_unit_test_teardown(a_guest_inspects_an_animal_and_goes_back_to_its_tile,
                                  class_dismiss),
        cmocka_unit_test_teardown(each_guest_has_its_own_paint, class_dismiss),
        cmocka_unit_test_teardown(a_guests_inspector_gives_no_hidden_rule_away, class_dismiss),
        cmocka_unit_test(a_third_quantity_has_a_scale_of_its_own),
        cmocka_unit_test(the_key_names_every_curve_and_says_what_is_left_out),
        cmocka_unit_test(a_large_graph_takes_the_tanks_place_until_esc),
        cmocka_unit_test(check_finds_a_graph_that_cannot_open_though_the_lesson_opens),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    window_close(window);
    return failures;
}
