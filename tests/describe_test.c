/* What `describe` says, held to worlds whose look is known. */
#include <stdlib.h>

#include "base/memory.h"
#include "plain/curve_words.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/talk.h"

#define POND "[world]\nsize = 90 60 0\n[wall]\ntiles = 3x1\n"

/* Twelve in a block of four by three, two apart, all with this velocity. */
static void add_block(struct text *preset, int left, int bottom, const char *velocity)
{
    for (int i = 0; i < 12; i++) {
        text_print(preset, "agent = %d %d 0  %s\n", left + 2 * (i % 4), bottom + 2 * (i / 4),
                   velocity);
    }
}

static const char *scene_of(struct text *preset)
{
    write_file("scene.ini", text_string(preset));
    text_free(preset);
    return "../scene.ini";
}

static const char *school_and_shark(const char *shark)
{
    struct text preset = {0};
    text_add(&preset, POND "[species sardine]\n");
    add_block(&preset, 42, 28, "-1 0 0");
    text_print(&preset, "[species shark]\nagent = %s\n", shark);
    return scene_of(&preset);
}

TEST(a_school_has_its_size_its_tile_and_its_heading_and_the_shark_its_bearing)
{
    const char *said = plain(school_and_shark("54 30 0  -1 0 0"), "");
    assert_contains(
        said,
        "sardine: One school of 12 in B1, 6.9 across, heading left. Neighbors are about 2 apart.");
    assert_contains(said,
                    "The shark is in B1, heading left. It is 6 behind the sardine school of 12.");
    assert_contains(plain(school_and_shark("22 30 0  0 1 0"), ""),
                    "The shark is in A1, heading up. It is 20 ahead of");
    assert_contains(plain(school_and_shark("44 52 0  1 -1 0"), ""),
                    "in B1, high up, heading right and down. It is 20 above");
    assert_contains(plain(school_and_shark("45 30 0  0 0 0"), ""),
                    "at rest. It is in the thick of");
}

TEST(a_part_can_be_asked_for_by_species_tile_or_number)
{
    const char *scene = school_and_shark("10 30 0  1 0 0");
    assert_string_equal(plain_answer(scene, "", "describe b1"), "Tile B1 holds 12 sardine.\n");
    assert_string_equal(plain_answer(scene, "", "describe C1"), "Tile C1 holds no animal.\n");
    assert_contains(plain_answer(scene, "", "describe 13"), "The shark is in A1, heading right.");
    assert_lacks(plain_answer(scene, "", "describe sardine"), "shark");
    assert_contains(plain_answer(scene, "", "describe tank"), "flat, 90 units wide and 60 high");
    assert_contains(plain_answer(scene, "", "describe 14"), "No living animal has the number 14");
    assert_contains(plain_answer(scene, "", "describe whale"), "Nothing here is called 'whale'");
}

/* `across` is the axis that goes up the page for whoever sees it turn: 1 from the front, and 2 from
 * above. */
static const char *ring(int across, int way)
{
    struct text preset = {0};
    text_add(&preset, "[world]\nsize = 40 40 40\n[wall]\ntiles = 1x1\n[species fish]\n");
    for (int i = 0; i < 24; i++) {
        double angle = i * 2.0 * PI / 24;
        double place[AXES] = {20 + 8 * cos(angle), 20, 20};
        double velocity[AXES] = {-way * sin(angle), 0, 0};
        place[across] += 8 * sin(angle);
        velocity[across] = way * cos(angle);
        text_print(&preset, "agent = %f %f %f  %f %f %f\n", place[0], place[1], place[2],
                   velocity[0], velocity[1], velocity[2]);
    }
    return scene_of(&preset);
}

TEST(a_ring_turns_the_way_that_a_viewer_would_see)
{
    assert_contains(
        plain(ring(1, 1), ""),
        "One ring of 24 in the middle, 20 across, circling counterclockwise, seen from the front.");
    assert_contains(plain(ring(1, -1), ""), "circling clockwise, seen from the front.");
    assert_contains(plain(ring(2, 1), ""), "circling counterclockwise, seen from above.");
}

TEST(the_three_patterns_of_zones_are_told_apart_as_the_metric_tells_them)
{
    static const char *const cases[][3] = {{"1", "swarm", "One swarm of"},
                                           {"2", "mill", "One ring of"},
                                           {"6", "school", "One school of"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *scene = kept(string_print("zones --set zones.align_radius=%s", cases[i][0]));
        output_of("shoal dump %s --ticks 600 --expect 'state = %s'", scene, cases[i][1]);
        assert_contains(plain_answer(scene, "", "step 600"), cases[i][2]);
    }
}

TEST(a_school_across_the_edge_of_a_wrapped_pond_is_one_school)
{
    struct text preset = {0};
    text_add(&preset,
             "[world]\nsize = 90 60 0\nedges = wrap\n[wall]\ntiles = 1x1\n[species fish]\n");
    add_block(&preset, 83, 4, "0 1 0");
    add_block(&preset, 1, 4, "0 1 0");
    add_block(&preset, 9, 4, "0 1 0");
    assert_contains(plain(scene_of(&preset), ""),
                    "One school of 36 at the lower left, 18 across, heading up.");
}

TEST(it_says_what_has_changed_since_last_time)
{
    struct text preset = {0};
    text_add(&preset, POND "[species fish]\nmax_speed = 2\n");
    add_block(&preset, 42, 28, "1 0 0");
    const char *scene = scene_of(&preset);
    const char *pull = "rule pull = 0.2 * mean(offset)\npull.radius=20\n";
    assert_contains(plain_answer(scene, "", "describe"), "Nothing has moved since last time.");
    assert_contains(plain_answer(scene, pull, "step 40"), "and tightening.");
    assert_contains(
        plain_answer(scene, "rule push = -0.1 * mean(offset)\npush.radius=20\n", "step 50"),
        "and spreading out.");
    assert_contains(plain_answer(scene, "step 1\nremove 1\nremove 2\n", "describe"),
                    "Their number has gone from 12 to 10.");
    assert_contains(plain_answer(scene, "rule turn = 9 * (2 * up - velocity)\n", "step 60"),
                    "It has turned from heading right.");
    assert_lacks(plain_answer(scene, kept(string_print("%sstep 40\n", pull)), "restart"),
                 "spreading out");
    const char *gathered = plain_answer("boids", "", "run 400");
    assert_contains(gathered, "Before, they were in 65 groups.");
    assert_contains(gathered, "up from 0.08");
}

/* The fish of these two lessons are alike at the start, and differ only in what is hidden. */
static const char *hidden_case(const char *sets, const char *script)
{
    write_file("case.ini",
               kept(string_print(
                   "[lesson]\npreset = boids\n[set]\ncount = 20\n[step]\nhide = rules\n%ssay = "
                   "Which?\ncontrols = cohesion.weight, alignment\nwait = 5\n",
                   sets)));
    return plain("lesson ../case.ini", script);
}

TEST(no_line_tells_two_hidden_cases_apart_before_the_fish_do)
{
    const char *script = "describe\ndescribe 1\nrepeat\nsettings\nsettings all\nset "
                         "cohesion\ninspect\ne\n1\n2\ndown\nup\ncatalog\noverlay index\nrule\nsave "
                         "x\nexport x\nhelp keys\nexperiment\nright\n";
    const char *one = hidden_case("set = cohesion.weight = 0\nset = alignment = off\n", script);
    assert_string_equal(one,
                        hidden_case("set = cohesion.weight = 3\nset = separation = off\n", script));
    assert_contains(one, "cohesion.weight is hidden");
}

TEST(an_activity_that_only_a_hidden_rule_sets_is_not_told)
{
    const char *lesson = "[lesson]\npreset = reef\n[step]\nsay = Look.\nwait = 100\n%s";
    write_file("open.ini", kept(string_print(lesson, "")));
    write_file("hidden.ini", kept(string_print(lesson, "hide = rules\n")));
    assert_contains(plain("lesson ../open.ini --seed 1", "run\n"), "are fleeing");
    assert_lacks(plain("lesson ../hidden.ini --seed 1", "run\n"), "fleeing");
}

TEST(the_inspector_gives_each_pull_and_their_sum)
{
    const char *said = plain("lesson why-turn", "");
    assert_contains(said, "separation pulls with 2, left.\nalignment pulls with 1, up.\ncohesion "
                          "pulls with 1, right.\nThe sum is 1.4, left and up.");
}

static const char *shape_of(double (*curve)(double))
{
    struct chart_point points[101];
    for (int i = 0; i <= 100; i++) {
        points[i] = (struct chart_point){10 * i, .y = curve(10 * i)};
    }
    struct text text = {0};
    describe_curve(&text, points, COUNT_OF(points), "tick", (struct range){0, 100});
    return kept(text_take(&text));
}

static double step_up(double x)
{
    return x < 400 ? 10 : 90;
}

static double boom_and_bust(double x)
{
    return x <= 300 ? 20 + x / 5 : fmax(80 - (x - 300) * 0.5, 0);
}

static double waves(double x)
{
    return 50 + 30 * sin(x * 2 * PI / 200);
}

static double wobble(double x)
{
    return 50 + sin(x);
}

static double dies_out(double x)
{
    return x <= 500 ? x / 10 : NAN;
}

TEST(a_curve_is_told_by_its_shape_and_its_key_values)
{
    assert_string_equal(
        shape_of(step_up),
        "starts at 10, stays about level until tick 390, rises to 90 at tick 400 and stays there");
    assert_contains(
        shape_of(boom_and_bust),
        "starts at 20, rises to 80 at tick 300, falls to 0 at tick 460 and stays there");
    assert_contains(shape_of(waves), "goes up and down, with 5 peaks about 200 apart");
    assert_contains(shape_of(wobble), "stays level, between 49 and 51");
    assert_string_equal(shape_of(dies_out),
                        "starts at 0, rises to 50 at tick 500 and has no value after tick 500");
}

static double number_after(const char *text, const char *lead)
{
    assert_contains(text, lead);
    return strtod(strstr(text, lead) + strlen(lead), NULL);
}

TEST(a_graph_has_the_peak_that_a_dump_has_and_shows_the_lag)
{
    const char *scene = "food-chain --set world.refuge=0 --set chase.rival_radius=0";
    const char *rows = output_of(
        "shoal dump %s --ticks 1500 --every 4 --format metrics --metrics hunter.population", scene);
    double peak = 0;
    for (int row = 0; row < csv_rows(rows); row++) {
        peak = fmax(peak, csv_value(rows, row, "hunter.population"));
    }
    const char *said = plain_answer(scene, "step 1500\n", "graph populations");
    assert_near(number_after(said, "hunter starts at 20, rises to "), peak, 0.03 * peak);
    assert_contains(
        plain_answer(scene, "step 1500\n", "graph hunter.population against grazer.population"),
        "grazer peaks first, and hunter follows");
    assert_contains(plain_answer("meadow", "step 300\n", "graph season"),
                    "season is spring from tick 0, summer from tick 130 and autumn from tick 260.");
}

TEST(a_histogram_gives_the_start_and_the_present)
{
    const char *said = plain_answer("ecosystem", "step 1500\n", "graph histogram trait.max_speed");
    const char *rows = output_of("shoal dump ecosystem --ticks 1500 --every 1500 --format metrics "
                                 "--metrics trait.max_speed");
    assert_near(number_after(said, "At the start, the mean is "),
                csv_value(rows, 0, "trait.max_speed"), 0.006);
    assert_near(number_after(said, "Now, the mean is "), csv_value(rows, 1, "trait.max_speed"),
                0.006);
}

TEST(every_preset_is_described_in_a_few_sentences)
{
    char *names = (char *)output_of("shoal list presets | cut -d' ' -f1 | tr '\\n' ' '");
    while (*names != '\0') {
        const char *name = string_next_word(&names);
        const char *said = plain_answer(name, "", "step 20");
        assert_contains(said, "Tick 20");
        assert_below(strlen(said), 1100);
        plain(name, "settings all\ncatalog\ninspect\nhelp all\nhelp keys\n");
    }
    assert_contains(plain("aquarium --set count=20001", ""), "too many to pick out groups");
    assert_true(is_picture("the fish ><> swims", 18));
    assert_true(is_picture("| ^ | a", 7));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_school_has_its_size_its_tile_and_its_heading_and_the_shark_its_bearing),
        cmocka_unit_test(a_part_can_be_asked_for_by_species_tile_or_number),
        cmocka_unit_test(a_ring_turns_the_way_that_a_viewer_would_see),
        cmocka_unit_test(the_three_patterns_of_zones_are_told_apart_as_the_metric_tells_them),
        cmocka_unit_test(a_school_across_the_edge_of_a_wrapped_pond_is_one_school),
        cmocka_unit_test(it_says_what_has_changed_since_last_time),
        cmocka_unit_test(no_line_tells_two_hidden_cases_apart_before_the_fish_do),
        cmocka_unit_test(an_activity_that_only_a_hidden_rule_sets_is_not_told),
        cmocka_unit_test(the_inspector_gives_each_pull_and_their_sum),
        cmocka_unit_test(a_curve_is_told_by_its_shape_and_its_key_values),
        cmocka_unit_test(a_graph_has_the_peak_that_a_dump_has_and_shows_the_lag),
        cmocka_unit_test(a_histogram_gives_the_start_and_the_present),
        cmocka_unit_test(every_preset_is_described_in_a_few_sentences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
