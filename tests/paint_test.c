/* Wakes, paint, and how animals stand out from the scenery and from each other. */
#include "base/memory.h"
#include "sim/paint.h"
#include "support/check.h"
#include "support/pictures.h"
#include "support/shell.h"
#include "support/worlds.h"

/* In a pane of 62 by 12 a unit is one column, and two units are one row. */
#define POND "[world]\nsize = 60 20 0\n[species fish]\nmax_speed = 10\n"

static const char *draw(struct viewer *viewer)
{
    return viewer_draw(viewer, 62, 12);
}

/* The cell of a place in the pond, and those round it. */
static struct cell cell_near(const struct viewer *viewer, int x, int y, int right, int up)
{
    return viewer_cell(viewer, 1 + x + right, 10 - y / 2 - up);
}

TEST(a_wake_and_a_color_tell_eight_headings_apart)
{
    static const int ways[OCTANTS][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                         {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    uint64_t hues = 0;
    for (int i = 0; i < OCTANTS; i++) {
        struct viewer viewer = viewer_open(
            kept(string_print(POND "agent = 30.5 11 0  %d %d 0", ways[i][0], ways[i][1])), "");
        draw(&viewer);
        assert_int_equal(cell_near(&viewer, 30, 11, -ways[i][0], -ways[i][1]).glyph, ' ');
        viewer.wakes = true;
        viewer_paint(&viewer, "heading");
        draw(&viewer);
        struct cell wake = cell_near(&viewer, 30, 11, -ways[i][0], -ways[i][1]);
        assert_int_equal(wake.glyph, "-/|\\-/|\\"[i]);
        assert_int_equal(wake.ink.emphasis, EMPHASIS_DIM);
        assert_false(in_set(hues, wake.ink.hue));
        hues |= set_of(cell_near(&viewer, 30, 11, 0, 0).ink.hue);
        viewer_close(&viewer);
    }
}

TEST(a_wake_hides_no_animal_and_a_slab_becomes_fish)
{
    struct viewer viewer =
        viewer_open(POND "agent = 9.5 5 0  1 0 0\nagent = 8.5 5 0  0 1 0\n"
                         "agent = 30.5 11 0  -1 0 0\nagent = 31.5 11 0  -1 0 0\nagent = 32.5 11 0  "
                         "-1 0 0\nagent = 33.5 11 0  -1 0 0",
                    "");
    assert_contains(draw(&viewer), " <<<< ");
    viewer.wakes = true;
    assert_contains(draw(&viewer), " <-<-");
    assert_contains(draw(&viewer), " ^> ");
    viewer_close(&viewer);
}

TEST(a_quantity_runs_from_blue_to_red_and_without_color_from_light_to_heavy)
{
    struct viewer viewer = viewer_open(
        POND "agent = 10.5 11 0  1 0 0\nagent = 20.5 11 0  5 0 0\nagent = 30.5 11 0  10 0 0", "");
    static const int hues[] = {HUE_BLUE, HUE_GREEN, HUE_RED};
    viewer_paint(&viewer, "speed");
    draw(&viewer);
    for (int i = 0; i < COUNT_OF(hues); i++) {
        assert_int_equal(cell_near(&viewer, 10 + 10 * i, 11, 0, 0).ink.hue, hues[i]);
    }
    viewer.lacks_color = true;
    assert_contains(draw(&viewer), " :         O         # ");
    viewer_close(&viewer);
}

static double mean_shade(struct viewer *viewer, const char *paint)
{
    viewer_paint(viewer, paint);
    double total = 0;
    for (int i = 0; i < viewer->snapshot.animal_count; i++) {
        total += viewer->snapshot.animals[i].shade;
    }
    return total / viewer->snapshot.animal_count;
}

TEST(selection_turns_the_tank_red)
{
    struct viewer viewer = viewer_open("ecosystem", "");
    assert_between(mean_shade(&viewer, "trait.max_speed"), 2.5, 3.5);
    advance(viewer.run, 5000);
    viewer_watch(&viewer, 1);
    assert_above(mean_shade(&viewer, "trait.max_speed"), 4.2);
    viewer_close(&viewer);
}

TEST(a_species_that_a_paint_does_not_apply_to_keeps_its_color)
{
    struct viewer viewer = viewer_open(POND "burn = 0.1\nagent = 10.5 11 0  1 0 0\n[species "
                                            "other]\ncolor = pink\nagent = 20.5 11 0  1 0 0",
                                       "");
    viewer_paint(&viewer, "energy");
    draw(&viewer);
    assert_int_not_equal(cell_near(&viewer, 10, 11, 0, 0).ink.hue, viewer.snapshot.looks[0]->color);
    assert_int_equal(cell_near(&viewer, 20, 11, 0, 0).ink.hue, HUE_PINK);
    viewer_close(&viewer);
}

TEST(each_group_has_one_shade_and_a_loner_has_none)
{
    struct viewer viewer =
        viewer_open(POND "agent = 5 5 0  0 0 0\nagent = 30 5 0  0 0 0\nagent = 8 5 0  0 0 0\n"
                         "agent = 33 5 0  0 0 0\nagent = 11 5 0  0 0 0\nagent = 55 15 0  0 0 0",
                    "");
    viewer_paint(&viewer, "group");
    const struct animal_view *animals = viewer.snapshot.animals;
    assert_true(animals[0].shade == animals[2].shade && animals[0].shade == animals[4].shade);
    assert_true(animals[1].shade == animals[3].shade && animals[1].shade != animals[0].shade);
    assert_true(animals[0].shade > 0 && animals[1].shade > 0 && animals[5].shade == 0);
    viewer_close(&viewer);
}

TEST(a_rules_memory_can_be_painted)
{
    struct viewer viewer = viewer_open("ecosystem", "wall.paint=mate.urge");
    viewer_watch(&viewer, 200);
    viewer_paint(&viewer, "mate.urge");
    struct paint paint;
    struct world *world = viewer.run->world;
    assert_true(paint_find(&world->setup, "mate.urge", &paint, &(struct problem){0}));
    const struct paint_key *key = &viewer.snapshot.paint;
    uint64_t shades = 0;
    for (int i = 0; i < viewer.snapshot.animal_count; i++) {
        double share = (herd_number(&world->herd, paint.column, world_by_id(world)[i]) - key->low) /
                       (key->high - key->low);
        assert_between(share * QUANTITY_SHADES, viewer.snapshot.animals[i].shade - 1.001,
                       viewer.snapshot.animals[i].shade + 0.001);
        shades |= set_of(viewer.snapshot.animals[i].shade);
    }
    assert_above(__builtin_popcountll(shades), 1);
    viewer_close(&viewer);
}

TEST(a_bad_paint_in_a_file_is_reported_at_its_line)
{
    write_file("paint.ini", "[species fish]\ncount = 1\n[wall]\npaint = haeding\n");
    struct outcome outcome = shell("shoal check paint.ini");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "paint.ini:4");
    assert_contains(outcome.err, "did you mean 'heading'");
}

TEST(all_scenery_is_dim_and_no_animal_is)
{
    static const char *const presets[] = {"reef", "meadow", "food-chain"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        struct viewer viewer = viewer_open(presets[i], "");
        viewer_watch(&viewer, 50);
        viewer_draw(&viewer, 120, 30);
        struct cell *with_animals = COPY_OF(viewer.canvas.cells, 120 * 30);
        viewer.snapshot.animal_count = 0;
        viewer_draw(&viewer, 120, 30);
        int scenery = 0;
        for (int at = 0; at < 120 * 30; at++) {
            struct cell bare = viewer.canvas.cells[at];
            if (wall_layout_place_at(&viewer.layout, (struct spot){at % 120, at / 120}) != NULL) {
                assert_true(bare.glyph == ' ' || bare.ink.emphasis == EMPHASIS_DIM);
                assert_true(cell_equal(&bare, &with_animals[at]) ||
                            with_animals[at].ink.emphasis != EMPHASIS_DIM);
                scenery += bare.glyph != ' ';
            }
        }
        assert_above(scenery, 50);
        free(with_animals);
        viewer_close(&viewer);
    }
}

/* As the Web Content Accessibility Guidelines define it: from 1 for none to 21. */
static double contrast(int number, bool with_white)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double luminance = 0;
    for (int part = 0; part < 3; part++) {
        double level = (color_rgb(number) >> (8 * part) & 0xFF) / 255.0;
        luminance +=
            weights[part] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return with_white ? 1.05 / (luminance + 0.05) : (luminance + 0.05) / 0.05;
}

TEST(no_color_vanishes_on_black_or_on_white)
{
    for (enum hue hue = HUE_RED; hue < HUE_COUNT; hue++) {
        int dim = hue_number(hue, (struct tone){.is_dim = true});
        assert_int_equal(color_rgb(hue_tints[hue].of_256), hue_tints[hue].rgb);
        assert_above(fmin(contrast(dim, true), contrast(dim, false)), 3);
        assert_above(contrast(hue_number(hue, (struct tone){.on_white = true}), true), 3);
        assert_between(contrast(hue_number(hue, (struct tone){true, true}), true), 1.8, 3.1);
    }
}

TEST(perched_animals_that_share_a_flower_can_each_be_counted)
{
    struct viewer viewer =
        viewer_open(POND "body = winged\nsprite = }i{\nagent = 30 5 0  0 0 0\n"
                         "agent = 30 5 0  0 0 0\nagent = 30 5 0  0 0 0\nagent = 30 5 0  0 0 0",
                    "");
    for (int i = 1; i < 4; i++) {
        viewer.snapshot.animals[i].activity = ACTIVITY_PERCHED;
    }
    draw(&viewer);
    assert_int_equal(viewer_count(&viewer, "}i{"), 3);
    assert_int_equal(viewer_ink(&viewer, "}i{").emphasis, EMPHASIS_REVERSE);
    viewer_close(&viewer);
}

TEST(large_sprites_do_not_overlap)
{
    struct viewer viewer = viewer_open(
        POND
        "sprite = ><>\nlength = 9\nlarge_sprite = \"JJJJJJJJ\" / \"KKKKKKKKK\" / \"LLLLLLLL\"\n"
        "agent = 30 11 0  1 0 0\nagent = 37 15 0  1 0 0",
        "");
    draw(&viewer);
    assert_int_equal(
        viewer_count(&viewer, "J") + viewer_count(&viewer, "K") + viewer_count(&viewer, "L"), 25);
    assert_int_equal(viewer_count(&viewer, "><>"), 1);
    viewer_close(&viewer);
}

TEST(a_tall_body_bends_from_the_side)
{
    struct viewer viewer = viewer_open(
        POND "body = bending\nsprite = \"    ^\" / \"J==========K\"\nagent = 5 2 0  8 3 0", "");
    viewer_watch(&viewer, 60);
    assert_contains(draw(&viewer), "J=/");
    assert_int_equal(viewer_find(&viewer, "J").row, viewer_find(&viewer, "K").row + 1);
    viewer_close(&viewer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wake_and_a_color_tell_eight_headings_apart),
        cmocka_unit_test(a_wake_hides_no_animal_and_a_slab_becomes_fish),
        cmocka_unit_test(a_quantity_runs_from_blue_to_red_and_without_color_from_light_to_heavy),
        cmocka_unit_test(selection_turns_the_tank_red),
        cmocka_unit_test(a_species_that_a_paint_does_not_apply_to_keeps_its_color),
        cmocka_unit_test(each_group_has_one_shade_and_a_loner_has_none),
        cmocka_unit_test(a_rules_memory_can_be_painted),
        cmocka_unit_test(a_bad_paint_in_a_file_is_reported_at_its_line),
        cmocka_unit_test(all_scenery_is_dim_and_no_animal_is),
        cmocka_unit_test(no_color_vanishes_on_black_or_on_white),
        cmocka_unit_test(perched_animals_that_share_a_flower_can_each_be_counted),
        cmocka_unit_test(large_sprites_do_not_overlap),
        cmocka_unit_test(a_tall_body_bends_from_the_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
