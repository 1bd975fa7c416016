/* How animals and scenery look, and how they move on screen. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/pictures.h"
#include "support/shell.h"
#include "support/worlds.h"
#include "view/light.h"
#include "view/portrait.h"

/* In a pane of 62 by 23 a unit is one column, and two units are one row. */
#define TANK "[world]\nsize = 60 20 20\n[species fish]\n"
#define WIDTH 62
#define HEIGHT 23
#define HUNTER "[species shark]\ntier = shark\nmax_speed = 1\nmax_force = 0\nchase.catch = off\n"

static const char *draw(struct viewer *viewer)
{
    return viewer_draw(viewer, WIDTH, HEIGHT);
}

TEST(a_heading_that_trembles_keeps_its_glyph)
{
    static const vec3s boundaries[] = {{{0, 0, 1}}, {{0.707F, 0.707F, 0}}, {{-0.707F, 0, -0.707F}}};
    for (int i = 0; i < COUNT_OF(boundaries); i++) {
        struct viewer viewer = viewer_open(TANK "agent = 30 10 10  0 0 0", "");
        char *first = NULL;
        for (int tick = 1; tick < 100; tick++) {
            float tremble = tick % 2 == 0 ? 0.05F : -0.05F;
            viewer.snapshot.tick = tick;
            viewer.snapshot.animals[0].heading =
                vector_add(boundaries[i], vector(tremble, -tremble, -tremble));
            animation_advance(viewer.animation, &viewer.snapshot, 0);
            first = first != NULL ? first : string_copy(draw(&viewer));
            assert_string_equal(draw(&viewer), first);
        }
        free(first);
        viewer_close(&viewer);
    }
}

TEST(species_without_sprites_differ_in_shape_and_nearer_is_brighter)
{
    struct viewer viewer = viewer_open(TANK "agent = 10 19 1  1 0 0\nagent = 20 1 19  -1 0 0\n"
                                            "[species second]\nagent = 30 10 10  1 0 0\n"
                                            "[species third]\nagent = 40 10 10  1 0 0",
                                       "");
    for (int views = VIEWS_SIDE; views <= VIEWS_TOP; views++) {
        viewer.camera = (struct camera){.zoom = 1, .views = (enum views)views};
        draw(&viewer);
        assert_int_equal(viewer_ink(&viewer, ">").emphasis, EMPHASIS_BOLD);
        assert_int_equal(viewer_ink(&viewer, "<").emphasis, EMPHASIS_NONE);
        assert_int_not_equal(viewer_ink(&viewer, "}").hue, viewer_ink(&viewer, ")").hue);
    }
    viewer_close(&viewer);
}

TEST(the_sprite_follows_the_length_in_cells)
{
    static const char *const cases[][2] = {{"length=1", " > "},
                                           {"length=3", " >*> "},
                                           {"length=4.5", " ><==*> "},
                                           {"length=0", " ><==*> "},
                                           {"length=12", " ><=====*> "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct viewer viewer = viewer_open(
            TANK "sprite = ><==*>\nlarge_sprite = ><=====*>\nagent = 30 10 10  1 0 0", cases[i][0]);
        draw(&viewer);
        assert_int_equal(viewer_count(&viewer, cases[i][1]), 2);
        viewer_close(&viewer);
    }
}

TEST(a_sprite_is_mirrored_marked_and_has_its_own_top_view)
{
    struct viewer viewer = viewer_open(TANK "sprite = \" /\" / \"><=(>\"\ntop_sprite = -=:>\n"
                                            "color = red\nmarks = \"=\"\nmark_color = blue\n"
                                            "agent = 30 10 10  -1 0 0",
                                       "");
    draw(&viewer);
    struct spot side = viewer_find(&viewer, "<)=><");
    assert_int_equal(viewer_cell(&viewer, side.column + 3, side.row - 1).glyph, '\\');
    assert_below(viewer_find(&viewer, "<:=-").row, viewer_find(&viewer, "side").row);
    assert_int_equal(viewer_ink(&viewer, ")").hue, HUE_RED);
    assert_int_equal(viewer_ink(&viewer, "=").hue, HUE_BLUE);
    viewer_close(&viewer);
}

TEST(a_crowd_gets_glyphs_and_never_half_a_sprite)
{
    struct viewer viewer = viewer_open("boids", "sprite=JKL; length=0; wall.tiles=1x1");
    int whole = 0;
    int glyphs = 0;
    for (int frame = 0; frame < 60; frame++) {
        viewer_watch(&viewer, 5);
        viewer_draw(&viewer, 80, 20);
        int sprites = viewer_count(&viewer, "JKL") + viewer_count(&viewer, "LKJ");
        assert_int_equal(viewer_count(&viewer, "J"), sprites);
        assert_int_equal(viewer_count(&viewer, "K"), sprites);
        assert_int_equal(viewer_count(&viewer, "L"), sprites);
        whole += sprites;
        glyphs += viewer_count(&viewer, ">") + viewer_count(&viewer, "<");
    }
    assert_above(whole, 300);
    assert_above(glyphs, 300);
    viewer_close(&viewer);
}

/* How often the side view's sprite changes its frame in ten seconds. */
static int count_strokes(const char *preset)
{
    struct viewer viewer = viewer_open(preset, "sprite=\"J>\" \"K>\"; max_speed=2");
    viewer.camera = (struct camera){.zoom = 1, .views = VIEWS_SIDE};
    int strokes = 0;
    for (int tick = 0, before = 0; tick < 200; tick++) {
        viewer_watch(&viewer, 1);
        int now = strstr(draw(&viewer), "J>") != NULL;
        strokes += tick > 0 && now != before;
        before = now;
    }
    viewer_close(&viewer);
    return strokes;
}

TEST(tails_beat_with_speed_and_wings_whatever_the_speed)
{
    int idle = count_strokes(TANK "agent = 5 10 10  0.1 0 0");
    int cruise = count_strokes(TANK "agent = 5 10 10  1 0 0");
    assert_between(cruise, 32, 48);
    assert_near(idle, cruise / 2.0, 2);
    assert_near(count_strokes(TANK "agent = 5 10 10  2 0 0"), cruise * 2, 3);
    assert_int_equal(count_strokes(TANK "body = winged\nagent = 5 10 10  0.1 0 0"), cruise);
}

TEST(no_two_beat_in_step)
{
    struct viewer viewer = viewer_open(TANK "count = 2", "");
    float gaps[2];
    for (int i = 0; i < 2; i++) {
        float gap = animation_beat(&viewer.snapshot, &viewer.snapshot.animals[0]) -
                    animation_beat(&viewer.snapshot, &viewer.snapshot.animals[1]);
        gaps[i] = gap - floorf(gap);
        viewer_watch(&viewer, 20);
    }
    assert_between(gaps[0], 0.01, 0.99);
    assert_above(fabsf(gaps[0] - gaps[1]), 0.01);
    viewer_close(&viewer);
}

TEST(prey_is_startled_for_a_moment_and_the_hunter_bites)
{
    struct viewer viewer =
        viewer_open(TANK "sprite = ><==>\nagent = 31 5 19  1 0 0\nmax_force = 0\nflee = on\n" HUNTER
                         "chase.reach = 20\nsprite = JKL\nagent = 28 11 19  1 0 0",
                    "");
    viewer.camera = (struct camera){.zoom = 1, .views = VIEWS_SIDE};
    assert_lacks(draw(&viewer), "!");
    assert_int_equal(viewer_ink(&viewer, "==").emphasis, EMPHASIS_NONE);
    viewer_watch(&viewer, 2);
    assert_contains(draw(&viewer), "!");
    assert_int_equal(viewer_ink(&viewer, "==").emphasis, EMPHASIS_BOLD);
    assert_int_equal(viewer_count(&viewer, "JK<"), 1);
    viewer_watch(&viewer, 20);
    assert_lacks(draw(&viewer), "!");
    assert_int_equal(viewer_count(&viewer, "JKL"), 1);
    viewer_close(&viewer);
}

/* The head is at its place, and the tail J is near somewhere that it has been. */
TEST(a_sharks_tail_lies_on_its_path)
{
    enum { TICKS = 1500 };
    static vec3s path[TICKS];
    struct viewer viewer =
        viewer_open("reef", "wall.tiles=1x1; world.size=60 20 20; shark.top_sprite=J==========K");
    int turned = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        viewer_watch(&viewer, 1);
        const struct animal_view *shark = &viewer.snapshot.animals[0];
        path[tick] = vector(1 + shark->position.x, 1 + (20 - shark->position.z) / 2, 0);
        if (tick < 100 || tick % 5 != 0 || strchr(draw(&viewer), 'J') == NULL) {
            continue;
        }
        struct spot spot = viewer_find(&viewer, "J");
        vec3s tail = vector((float)spot.column + 0.5F, (float)spot.row + 0.5F, 0);
        float nearest = INFINITY;
        for (int earlier = larger_int(tick - ANIMATION_MEMORY, 0); earlier < tick; earlier++) {
            nearest = smaller(nearest, vector_distance(tail, path[earlier]));
        }
        assert_below(nearest, 1.5);
        vec3s stiff = vector(-11 * shark->heading.x, 5.5F * shark->heading.z, 0);
        turned += vector_distance(tail, vector_add(path[tick], stiff)) > 4;
    }
    assert_above(turned, 20);
    viewer_close(&viewer);
}

TEST(a_fin_trails_behind_a_climb)
{
    struct viewer viewer = viewer_open(TANK "sprite = ><>\nfin = JKLMN\nagent = 9 1 9  6 4 0", "");
    viewer.camera = (struct camera){.zoom = 1, .views = VIEWS_SIDE};
    viewer_watch(&viewer, 60);
    draw(&viewer);
    struct spot body = viewer_find(&viewer, "><>");
    assert_int_equal(viewer_find(&viewer, "N").column, body.column - 1);
    assert_int_equal(viewer_find(&viewer, "J").column, body.column - 5);
    assert_in_range(viewer_find(&viewer, "J").row, body.row + 1, body.row + 3);
    viewer_close(&viewer);
}

TEST(a_picture_forgets_the_far_past_and_a_future_that_was_taken_back)
{
    struct viewer always = viewer_open("reef", "");
    struct viewer lately = viewer_open("reef", "");
    struct viewer ahead = viewer_open("reef", "");
    viewer_watch(&always, 500);
    viewer_watch(&ahead, 600);
    animation_advance(lately.animation, &ahead.snapshot, 0);
    advance(lately.run, 500 - ANIMATION_MEMORY);
    viewer_watch(&lately, ANIMATION_MEMORY);
    assert_string_equal(viewer_draw(&lately, 200, 46), viewer_draw(&always, 200, 46));
    viewer_close(&always);
    viewer_close(&lately);
    viewer_close(&ahead);
}

TEST(resting_butterflies_have_their_own_glyphs)
{
    static const char *const glyphs[] = {"0", "z"};
    struct viewer viewer = viewer_open(TANK "body = winged\nsprite = }{\ncount = 1", "");
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        viewer.snapshot.animals[0].activity = (enum activity)(ACTIVITY_COCOON + i);
        assert_lacks(draw(&viewer), "{");
        assert_int_equal(viewer_count(&viewer, glyphs[i]), 2);
    }
    viewer.snapshot.animals[0].activity = ACTIVITY_PERCHED;
    draw(&viewer);
    assert_int_equal(viewer_ink(&viewer, "}{").emphasis, EMPHASIS_REVERSE);
    viewer_close(&viewer);
}

TEST(at_night_only_those_that_glow_are_bright)
{
    struct viewer viewer = viewer_open(TANK "agent = 9 19 1  0 0 0\nsprite = J\n[species lamp]\n"
                                            "glow = on\nsprite = K\nagent = 30 1 19  0 0 0",
                                       "wall.day_length=10");
    draw(&viewer);
    assert_string_equal(time_of_day(&viewer.snapshot), "day");
    assert_int_equal(viewer_ink(&viewer, "J").emphasis, EMPHASIS_BOLD);
    assert_int_equal(viewer_ink(&viewer, "K").emphasis, EMPHASIS_NONE);
    viewer_watch(&viewer, 160);
    draw(&viewer);
    assert_string_equal(time_of_day(&viewer.snapshot), "night");
    assert_int_equal(viewer_ink(&viewer, "J").emphasis, EMPHASIS_NONE);
    assert_int_equal(viewer_ink(&viewer, "K").emphasis, EMPHASIS_BOLD);
    viewer.snapshot.wall.day_length = 0;
    assert_null(time_of_day(&viewer.snapshot));
    viewer_close(&viewer);
}

static int cells_changed(struct viewer *viewer, int ticks)
{
    draw(viewer);
    struct cell *before = COPY_OF(viewer->canvas.cells, WIDTH * HEIGHT);
    viewer_watch(viewer, ticks);
    draw(viewer);
    int changed = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        changed += !cell_equal(&before[i], &viewer->canvas.cells[i]);
    }
    free(before);
    return changed;
}

TEST(caustics_move_but_only_a_few_cells_in_a_frame)
{
    struct viewer viewer = viewer_open(TANK, "world.seabed=3");
    assert_int_equal(cells_changed(&viewer, 100), 0);
    change(viewer.run, "wall.caustics=on");
    viewer_watch(&viewer, 1);
    assert_above(cells_changed(&viewer, 100), 40);
    for (int frame = 0; frame < 40; frame++) {
        assert_below(cells_changed(&viewer, 1), 10);
    }
    viewer_close(&viewer);
}

TEST(each_kind_of_scenery_has_its_own_shape)
{
    static const char *const kinds[][2] = {
        {"rock", "###"}, {"staghorn", "\\_\\|/_/"}, {"fan", "%%%"}, {"brain", "@@@"},
        {"tube", "(_)"}, {"kelp", " ) "},           {"bush", "&&&"}};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        char *preset = string_print(TANK "[rock it]\nshape = pillar 30 0 10 4 9\nmaterial = %s",
                                    kinds[kind][0]);
        struct viewer viewer = viewer_open(preset, "");
        draw(&viewer);
        for (int other = 0; other < COUNT_OF(kinds); other++) {
            assert_int_equal(viewer_count(&viewer, kinds[other][1]) > 0, other == kind);
        }
        free(preset);
        viewer_close(&viewer);
    }
}

TEST(the_seasons_show_in_the_meadow)
{
    struct viewer viewer =
        viewer_open(TANK, "wall.landscape=land; world.seabed=2; world.flowers=4; world.bushes=1; "
                          "world.year_length=4");
    uint64_t hues = 0;
    for (int season = 0; season < SEASONS; season++) {
        viewer_watch(&viewer, season == 0 ? 10 : 20);
        draw(&viewer);
        assert_false(in_set(hues, viewer_ink(&viewer, "&").hue));
        hues |= set_of(viewer_ink(&viewer, "&").hue);
        assert_int_equal(viewer_count(&viewer, "*") > 0, season < SEASONS - 1);
        assert_int_equal(viewer_count(&viewer, "\"") > 0, season < SEASONS - 1);
    }
    viewer_close(&viewer);
}

TEST(food_and_the_weed_bed_are_drawn)
{
    struct viewer viewer = viewer_open(TANK, "world.food_sites=1; world.refuge=6");
    draw(&viewer);
    assert_int_equal(viewer_count(&viewer, "."), 2);
    assert_int_equal(smaller_int(viewer_find(&viewer, "(").row, viewer_find(&viewer, ")").row),
                     HEIGHT - 1 - 3);
    viewer_close(&viewer);
}

TEST(portraits_show_the_smallest_and_the_largest_picture)
{
    struct viewer viewer = viewer_open(
        TANK "sprite = \" |\" / \"><>\"\nlarge_sprite = \" /\" / \"><=>\"\nfin = ~\n[species bare]",
        "");
    struct pane pane = canvas_begin(&viewer.canvas, 20, 3);
    assert_int_equal(portrait_as_drawn(pane, 1, 0, &viewer.snapshot, 0, 1), 4);
    assert_int_equal(portrait_as_drawn(pane, 5, 0, &viewer.snapshot, 1, 1), 6);
    assert_int_equal(portrait_large(pane, 0, 1, &viewer.snapshot, 0), 3);
    canvas_write(&viewer.canvas, &viewer.text);
    assert_string_equal(text_string(&viewer.text), " ><> }\n  /\n~><=>\n");
    viewer_close(&viewer);
}

TEST(the_manuals_example_is_drawn_by_the_real_program)
{
    output_of(
        "sed -n '/^```ini/,/^```$/p' \"$SOURCE/docs/sprites.md\" | grep -v '```' >puffer.ini");
    assert_contains(output_of("shoal dump puffer.ini --ticks 200 --every 10"), "(*)");
    assert_contains(output_of("shoal dump puffer.ini --ticks 200 --every 10 --size 200x50"),
                    "(**o>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heading_that_trembles_keeps_its_glyph),
        cmocka_unit_test(species_without_sprites_differ_in_shape_and_nearer_is_brighter),
        cmocka_unit_test(the_sprite_follows_the_length_in_cells),
        cmocka_unit_test(a_sprite_is_mirrored_marked_and_has_its_own_top_view),
        cmocka_unit_test(a_crowd_gets_glyphs_and_never_half_a_sprite),
        cmocka_unit_test(tails_beat_with_speed_and_wings_whatever_the_speed),
        cmocka_unit_test(no_two_beat_in_step),
        cmocka_unit_test(prey_is_startled_for_a_moment_and_the_hunter_bites),
        cmocka_unit_test(a_sharks_tail_lies_on_its_path),
        cmocka_unit_test(a_fin_trails_behind_a_climb),
        cmocka_unit_test(a_picture_forgets_the_far_past_and_a_future_that_was_taken_back),
        cmocka_unit_test(resting_butterflies_have_their_own_glyphs),
        cmocka_unit_test(at_night_only_those_that_glow_are_bright),
        cmocka_unit_test(caustics_move_but_only_a_few_cells_in_a_frame),
        cmocka_unit_test(each_kind_of_scenery_has_its_own_shape),
        cmocka_unit_test(the_seasons_show_in_the_meadow),
        cmocka_unit_test(food_and_the_weed_bed_are_drawn),
        cmocka_unit_test(portraits_show_the_smallest_and_the_largest_picture),
        cmocka_unit_test(the_manuals_example_is_drawn_by_the_real_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
