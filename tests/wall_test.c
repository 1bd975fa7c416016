/* The wall: tiles, views, fitting, scrolling and overlays. */
#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"
#include "support/check.h"
#include "support/pictures.h"
#include "support/worlds.h"

/* In a pane of 42 by 13 a unit is one column, and two units are one row. */
#define TANK "[world]\nsize = 40 12 8\n[wall]\ntiles = 2x1\n[species fish]\n"
#define WIDTH 42
#define HEIGHT 13

TEST(an_animal_is_in_the_right_cell_of_both_views)
{
    struct viewer viewer = viewer_open(TANK "agent = 3.5 11 1  1 0 0\nagent = 25.5 3 7  -1 0 0\n"
                                            "agent = 10.5 7 5  0 1 0\nagent = 40 0 0  1 0 0",
                                       "");
    assert_string_equal(viewer_draw(&viewer, WIDTH, HEIGHT),
                        "+- A1 top -------- 2 +- B1 top ------- 2 +\n"
                        "|                    :    <              |\n"
                        "|          >         :                   |\n"
                        "|                    :                   |\n"
                        "|   >                :                  >|\n"
                        "+- A1 side ----------+- B1 side ---------+\n"
                        "|   >                :                   |\n"
                        "|                    :                   |\n"
                        "|          ^         :                   |\n"
                        "|                    :                   |\n"
                        "|                    :    <              |\n"
                        "|                    :                  >|\n"
                        "+----------------------------------------+\n");
    viewer_close(&viewer);
}

TEST(a_top_view_holds_only_its_own_row_of_tiles)
{
    struct viewer viewer = viewer_open(TANK "agent = 2.5 1 1  1 0 0\nagent = 30.5 11 3  -1 0 0",
                                       "world.size=40 16 4; wall.tiles=2x2");
    viewer.camera.views = VIEWS_BOTH;
    assert_string_equal(viewer_draw(&viewer, WIDTH, 16),
                        "+- A1 top -------- 0 +- B1 top ------- 1 +\n"
                        "|                    :         <         |\n"
                        "|                    :                   |\n"
                        "+- A2 top -------- 1 +- B2 top ------- 0 +\n"
                        "|                    :                   |\n"
                        "|  >                 :                   |\n"
                        "+- A1 side ----------+- B1 side ---------+\n"
                        "|                    :                   |\n"
                        "|                    :                   |\n"
                        "|                    :         <         |\n"
                        "|                    :                   |\n"
                        "|. A2  . . . . . . . : B2  . . . . . . . |\n"
                        "|                    :                   |\n"
                        "|                    :                   |\n"
                        "|  >                 :                   |\n"
                        "+----------------------------------------+\n");
    viewer_close(&viewer);
}

static int heads_in_borders(const char *picture)
{
    int total = 0;
    for (const char *label = strstr(picture, " top "); label != NULL;
         label = strstr(label + 1, " top ")) {
        total += (int)strtol(label + strcspn(label, "0123456789"), NULL, 10);
    }
    return total;
}

TEST(tile_counts_add_up_to_the_population)
{
    static const char *const walls[] = {"wall.tiles=1x1", "wall.tiles=3x1", "wall.tiles=4x3",
                                        "wall.tiles=3x2; world.edges=open; wall.follow=off"};
    for (int i = 0; i < COUNT_OF(walls); i++) {
        struct viewer viewer = viewer_open("boids", walls[i]);
        viewer_watch(&viewer, 150);
        viewer.camera = (struct camera){.zoom = 1, .views = VIEWS_BOTH};
        assert_int_equal(heads_in_borders(viewer_draw(&viewer, 160, 70)), 100);
        assert_int_equal(viewer_count(&viewer, " top "), tiles_count(viewer.snapshot.wall.tiles));
        viewer_close(&viewer);
    }
}

TEST(an_animal_changes_tile_exactly_at_the_seam)
{
    struct run *run = start("[world]\nsize = 90 20 10\n[wall]\ntiles = 3x2\n", "");
    struct snapshot snapshot = {0};
    snapshot_take(&snapshot, run->world);
    static const struct {
        float x;
        float y;
        const char *tile;
    } places[] = {{0, 20, "A1"},         {29.99F, 10.01F, "A1"}, {30.01F, 10.01F, "B1"},
                  {59.99F, 9.99F, "B2"}, {60.01F, 9.99F, "C2"},  {90, 0, "C2"}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        int tile = snapshot_tile_of(&snapshot, vector(places[i].x, places[i].y, 5));
        assert_string_equal(tile_name(snapshot.wall.tiles, tile).text, places[i].tile);
    }
    snapshot_free(&snapshot);
    run_free(run);
}

TEST(a_body_passes_over_a_seam_and_into_a_tile_that_is_alone)
{
    struct viewer viewer = viewer_open(TANK "sprite = 12345\nagent = 19.5 5 3  1 0 0", "");
    viewer_draw(&viewer, WIDTH, HEIGHT);
    assert_int_equal(viewer_count(&viewer, "12345"), 2);
    viewer.camera = (struct camera){.tile = 1, .only_tile = true};
    assert_lacks(viewer_draw(&viewer, 22, HEIGHT), "A1");
    assert_int_equal(viewer_count(&viewer, "|45 "), 2);
    viewer_close(&viewer);
}

TEST(the_views_stand_whichever_way_draws_larger)
{
    struct viewer viewer = viewer_open(TANK, "world.size=20 20 20; wall.tiles=1x1");
    viewer_draw(&viewer, 80, 20);
    assert_int_equal(viewer_find(&viewer, "top").row, viewer_find(&viewer, "side").row);
    viewer_draw(&viewer, 40, 40);
    assert_int_equal(viewer_find(&viewer, "top").column, viewer_find(&viewer, "side").column);
    viewer.camera.views = VIEWS_TOP;
    assert_lacks(viewer_draw(&viewer, 80, 20), "side");
    viewer.camera.views = VIEWS_SIDE;
    assert_lacks(viewer_draw(&viewer, 80, 20), "top");
    viewer_close(&viewer);
}

TEST(a_flat_world_has_only_its_side_view)
{
    struct viewer viewer = viewer_open(TANK "count = 7", "world.size=40 12 0; wall.tiles=1x1");
    viewer.camera.views = VIEWS_TOP;
    assert_lacks(viewer_draw(&viewer, 80, 20), "top");
    assert_int_equal(viewer_find(&viewer, "A1 side").row, viewer_find(&viewer, " 7 +").row);
    viewer_close(&viewer);
}

TEST(a_ball_looks_round_in_any_pane)
{
    static const struct spot panes[] = {{80, 20}, {47, 20}, {200, 46}, {60, 60}, {200, 20}};
    struct viewer viewer =
        viewer_open("[world]\nsize = 60 30 0\n[rock ball]\nshape = ball 30 15 0 12", "");
    viewer.camera.zoom = 1;
    for (int i = 0; i < COUNT_OF(panes); i++) {
        viewer_draw(&viewer, panes[i].column, panes[i].row);
        struct spot top = viewer_find(&viewer, "#");
        struct spot middle = {panes[i].column / 2, panes[i].row / 2};
        int left = middle.column;
        while (viewer_cell(&viewer, left - 1, middle.row).glyph != ' ') {
            left--;
        }
        assert_between((middle.column - left) / (2.0 * (middle.row - top.row)), 0.75, 1.3);
    }
    viewer_close(&viewer);
}

TEST(a_wall_that_does_not_fit_scrolls_and_has_a_map)
{
    struct viewer viewer = viewer_open(TANK, "world.size=600 28 13; wall.tiles=20x1");
    camera_look_at(&viewer.camera, &viewer.snapshot, vector_zero());
    assert_contains(viewer_draw(&viewer, 80, 20), "[##........]");
    assert_int_equal(viewer_count(&viewer, "A1 "), 2);
    viewer.camera = (struct camera){.tile = 10, .marked = true};
    assert_contains(viewer_draw(&viewer, 80, 20), "[....##....]");
    assert_int_equal(viewer_count(&viewer, "A1 "), 0);
    assert_int_equal(viewer_ink(&viewer, "K1").emphasis, EMPHASIS_REVERSE);
    assert_int_equal(viewer_ink(&viewer, "J1").emphasis, EMPHASIS_NONE);
    viewer_close(&viewer);

    viewer = viewer_open(TANK, "world.size=4000 1200 8; wall.tiles=100x100");
    viewer.camera.zoom = 50;
    camera_look_at(&viewer.camera, &viewer.snapshot, vector(4000, 0, 0));
    assert_contains(viewer_draw(&viewer, 80, 20), "CV100");
    assert_int_equal(viewer_count(&viewer, ".#]"), 1);
    assert_int_equal(viewer_cell(&viewer, 79, 1).glyph, '.');
    assert_int_equal(viewer_cell(&viewer, 79, 18).glyph, '|');
    viewer_close(&viewer);
}

/* The pane lies in the middle of a canvas that is filled with a glyph that no wall draws. */
static void check_pane(struct viewer *viewer, int width, int height)
{
    struct pane all = canvas_begin(&viewer->canvas, width + 2, height + 2);
    pane_fill(all, '$', INK_PLAIN);
    viewer_draw_in(viewer, pane_part(all, 1, 1, width, height));
    for (int i = 0; i < all.width * all.height; i++) {
        uint32_t glyph = viewer->canvas.cells[i].glyph;
        bool is_inside = pane_holds((struct pane){.width = width, .height = height},
                                    i % all.width - 1, i / all.width - 1);
        assert_true(glyph >= ' ' && glyph <= '~' && glyph != '?');
        assert_true(is_inside || glyph == '$');
    }
    for (const struct view_place *place = viewer->layout.places;
         place < viewer->layout.places + viewer->layout.count; place++) {
        assert_in_range(place->corner.column + place->width, 2, width - 1);
        assert_in_range(place->corner.row + place->height, 2, height - 1);
    }
}

TEST(any_pane_and_any_world_is_safe)
{
    static const int sizes[] = {0, 1, 2, 3, 4, 5, 7, 12, 33, 80};
    static const char *const worlds[] = {"",
                                         "wall.tiles=7x5",
                                         "wall.tiles=100x1",
                                         "world.edges=open; wall.follow=on",
                                         "world.size=1000 1 0; world.edges=wrap",
                                         "world.size=0.5 300 0.01"};
    for (int world = 0; world < COUNT_OF(worlds); world++) {
        struct viewer viewer = viewer_open("reef", worlds[world]);
        viewer.overlay = (struct overlay){
            .inspected = 1, .range = 1e6F, .arrows = {{"pull", {{1, 1, 1}}}}, .arrow_count = 1};
        viewer_watch(&viewer, 10);
        for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(sizes); i++) {
            viewer.camera = (struct camera){.zoom = (float)(i % 3 * i),
                                            .views = (enum views)(i % 4),
                                            .following = (enum following)(i / 4 % 4),
                                            .tile = i - 5,
                                            .marked = true,
                                            .only_tile = i % 7 == 0};
            check_pane(&viewer, sizes[i % COUNT_OF(sizes)], sizes[i / COUNT_OF(sizes)]);
        }
        viewer_close(&viewer);
    }
}

TEST(the_first_presets_fill_a_small_screen)
{
    static const char *const presets[] = {"reef", "big-reef", "boids", "aquarium"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        struct viewer viewer = viewer_open(presets[i], "");
        viewer_draw(&viewer, 80, 19);
        assert_int_equal(viewer_cell(&viewer, 0, 0).glyph, '+');
        assert_int_equal(viewer_cell(&viewer, 79, 18).glyph, '+');
        viewer_close(&viewer);
    }
}

TEST(specks_slide_past_a_wall_that_follows)
{
    struct viewer viewer = viewer_open(TANK "agent = 10 6 4  20 0 0", "world.edges=open");
    viewer_draw(&viewer, WIDTH, HEIGHT);
    struct cell *before = COPY_OF(viewer.canvas.cells, WIDTH * HEIGHT);
    struct spot fish = viewer_find(&viewer, ">");
    viewer_watch(&viewer, 1);
    viewer_draw(&viewer, WIDTH, HEIGHT);
    assert_int_equal(viewer_find(&viewer, ">").column, fish.column);
    int specks = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (before[i].glyph == '.' && i % WIDTH > 1 && i % WIDTH < WIDTH / 2) {
            assert_int_equal(viewer.canvas.cells[i - 1].glyph, '.');
            specks++;
        }
    }
    assert_above(specks, 2);
    free(before);
    viewer_close(&viewer);
}

TEST(a_guest_draws_the_same_tile_from_less)
{
    struct viewer viewer = viewer_open("reef", "");
    viewer.camera = (struct camera){.tile = 1, .only_tile = true};
    viewer_watch(&viewer, 100);
    char *whole = string_copy(viewer_draw(&viewer, 80, 20));
    struct snapshot *snapshot = &viewer.snapshot;
    int kept = 0;
    for (int i = 0; i < snapshot->animal_count; i++) {
        snapshot->animals[i].velocity = vector_zero();
        snapshot->animals[kept] = snapshot->animals[i];
        kept += snapshot->animals[i].position.x > snapshot->size.x / 4;
    }
    assert_below(kept, snapshot->animal_count);
    snapshot->animal_count = kept;
    snapshot->scenery.terrain = NULL;
    assert_string_equal(viewer_draw(&viewer, 80, 20), whole);
    free(whole);
    viewer_close(&viewer);
}

TEST(the_inspected_animal_shows_what_it_sees_and_wants)
{
    struct viewer viewer = viewer_open(
        TANK "agent = 2.5 7 5  4 0 0\nagent = 4.5 3 1  1 0 0\nagent = 30.5 3 1  1 0 0", "");
    viewer.overlay = (struct overlay){.inspected = 1, .seen = (uint32_t[]){2}, .seen_count = 1};
    viewer_watch(&viewer, 40);
    viewer.overlay.arrows[0] =
        (struct pull_arrow){"pull", vector(3, 0, 0), INK(HUE_RED, EMPHASIS_BOLD), false};
    viewer.overlay.arrow_count = 1;
    viewer_draw(&viewer, WIDTH, HEIGHT);
    assert_int_equal(viewer_count(&viewer, "~~~~~~~@>--> pull"), 1);
    assert_int_equal(viewer_ink(&viewer, "--> pull").hue, HUE_RED);
    assert_int_equal(viewer_cell(&viewer, 7, 4).ink.emphasis, EMPHASIS_NONE);
    assert_int_equal(viewer_cell(&viewer, 33, 4).ink.emphasis, EMPHASIS_DIM);
    viewer.overlay = (struct overlay){.inspected = 1, .range = 3.2F};
    viewer_draw(&viewer, WIDTH, HEIGHT);
    assert_int_equal(viewer_count(&viewer, ".~~@> ."), 2);
    viewer_close(&viewer);
}

TEST(field_arrows_point_away_from_rock)
{
    struct viewer viewer = viewer_open(TANK "[rock post]\nshape = box 8 0 0 12 6 8", "");
    assert_lacks(viewer_draw(&viewer, WIDTH, HEIGHT), "<");
    viewer.overlay.field = true;
    assert_contains(viewer_draw(&viewer, WIDTH, HEIGHT), "< ####>");
    assert_int_equal(viewer_cell(&viewer, 11, 8).glyph, '^');
    viewer_close(&viewer);
}

TEST(index_boxes_are_outlined)
{
    struct viewer viewer = viewer_open(TANK, "");
    struct box box = {vector(4, 4, 2), vector(9.5F, 11, 7)};
    viewer.overlay = (struct overlay){.boxes = &box, .box_count = 1};
    viewer_draw(&viewer, WIDTH, HEIGHT);
    assert_int_equal(viewer_count(&viewer, "|    :..... "), 2);
    viewer_close(&viewer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animal_is_in_the_right_cell_of_both_views),
        cmocka_unit_test(a_top_view_holds_only_its_own_row_of_tiles),
        cmocka_unit_test(tile_counts_add_up_to_the_population),
        cmocka_unit_test(an_animal_changes_tile_exactly_at_the_seam),
        cmocka_unit_test(a_body_passes_over_a_seam_and_into_a_tile_that_is_alone),
        cmocka_unit_test(the_views_stand_whichever_way_draws_larger),
        cmocka_unit_test(a_flat_world_has_only_its_side_view),
        cmocka_unit_test(a_ball_looks_round_in_any_pane),
        cmocka_unit_test(a_wall_that_does_not_fit_scrolls_and_has_a_map),
        cmocka_unit_test(any_pane_and_any_world_is_safe),
        cmocka_unit_test(the_first_presets_fill_a_small_screen),
        cmocka_unit_test(specks_slide_past_a_wall_that_follows),
        cmocka_unit_test(a_guest_draws_the_same_tile_from_less),
        cmocka_unit_test(the_inspected_animal_shows_what_it_sees_and_wants),
        cmocka_unit_test(field_arrows_point_away_from_rock),
        cmocka_unit_test(index_boxes_are_outlined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
