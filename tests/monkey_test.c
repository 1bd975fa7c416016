/* Thousands of random keys, pastes, resizes and moments of time, in every mode. The sanitizers see
 * most of what can go wrong. MONKEY_SEED picks another monkey. A new screen needs a key or a line
 * here that reaches it. */
#include <stdlib.h>

#include "base/key.h"
#include "base/memory.h"
#include "sandbox/mirror.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/class.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"
#include "ui/commands.h"
#include "ui/draw.h"
#include "ui/input.h"
#include "ui/keys.h"
#include "ui/update.h"
#include "work/grade.h"

#define EVENTS 3000

static const char pond[] = "[world]\nsize = 40 20 10\nseabed = 2\nfield_cell = 4\nfood_sites = 9\n"
                           "[wall]\ntiles = 2x2\n"
                           "[species minnow]\ncount = 12\nmax_speed = 4\ncohesion = on\nflee = on\n"
                           "forage = on\nmate = on\nburn = 0.01\ntraits = max_speed\n"
                           "[species pike]\ncount = 2\nmax_speed = 6\ntier = large\nchase = on\n";

static const char lesson[] =
    "[lesson]\npreset = pond.ini\n"
    "[step]\nask = Which?\nchoice = a\nchoice = b\nanswer = 2\nshow = inspector\nhint = b\n"
    "[step]\nask = How many?\nanswer = 3\n"
    "[step two]\nsay = More.\ncontrols = count, cohesion, drop, remove, rule own, world.size\nshow "
    "= twin\n"
    "goal = mean(population, 3) > 14\nrecord = speed\n"
    "[step]\nsay = Look.\nwait = 5\nshow = graph speed\nwrite = Well?\nwhy = So.\n"
    "[step]\npreset = classic\nset = count = 9\nhide = rules\ncontrols = max_speed\nwrite = And?\n"
    "[step]\nsay = Test.\nexperiment = max_speed, count\nticks = 5\nrepeats = 2\nassign = drag 0 "
    "1\nrecord = drag, state\n"
    "[step]\npreset = pond.ini\nsay = Design.\nentrant = minnow\ncontrols = max_speed, flee, rule "
    "own, drive\n"
    "range.max_speed = 1 9\nbudget = max_speed <= 8\nscore = speed\nlasts = 5\nseeds = 2\n";

static const char arena[] =
    "[arena]\nentrant = minnow\n"
    "controls = max_speed, flee.weight, cohesion, rule own, drive\nrange.max_speed = 1 9\n"
    "budget = max_speed + flee.weight <= 8\nscore = population\nlasts = 8\nseeds = 2\n";

static const char hunt[] = "[arena]\ndrive = pike\ncontrols = "
                           "cohesion, flee\nscore = catches\nlasts = 8\n";

static const char *const words[] = {"",
                                    "",
                                    "next",
                                    "previous",
                                    "1",
                                    "3",
                                    "40",
                                    "-1",
                                    "5s",
                                    "all",
                                    "pike",
                                    "food",
                                    "hunter",
                                    "swap",
                                    "B1",
                                    "index",
                                    "field",
                                    "speed",
                                    "populations",
                                    "histogram trait.max_speed",
                                    "pond.ini",
                                    "ours.ini",
                                    "boids",
                                    "leader",
                                    "mine",
                                    "mine.shoal",
                                    "count=0",
                                    "count=20",
                                    "world.seed=4",
                                    "world.size=30 30 0",
                                    "wall.tiles=3x1",
                                    "sprite=<><",
                                    "pike.wander=on",
                                    "pike 1 1 1",
                                    "own=up",
                                    "own=let.a = id | memory.b = a | force = steer(up)",
                                    "own",
                                    "own.weight=2",
                                    "wall.paint=own.b",
                                    "alarm",
                                    "cohesion",
                                    "é池",
                                    "group",
                                    "off",
                                    "out",
                                    "left",
                                    "top",
                                    "energy",
                                    "trait.max_speed",
                                    "mate.urge",
                                    "speed against population",
                                    "wall.paint=depth",
                                    "wall.close_up=3",
                                    "world.edges=wrap",
                                    "world.edges=open",
                                    "run",
                                    "watch",
                                    "watch 2",
                                    "length 3",
                                    "curves cohesion",
                                    "values 1 to 3",
                                    "measure spacing",
                                    "mine.svg",
                                    "on",
                                    "open minnow.ini",
                                    "max_speed=7",
                                    "waiting"};

static const int other_keys[] = {PRESS_ENTER,
                                 PRESS_ENTER,
                                 PRESS_ESCAPE,
                                 PRESS_ESCAPE,
                                 PRESS_BACKSPACE,
                                 PRESS_DELETE,
                                 PRESS_HOME,
                                 PRESS_END,
                                 PRESS_ERASE_LINE,
                                 'y',
                                 '2',
                                 0xE9,
                                 0x444,
                                 0x6C60};

static const int sizes[][2] = {{0, 0}, {1, 1}, {12, 3}, {40, 12}, {80, 24}, {80, 24}, {170, 45}};

static struct dice monkey(const char *mode)
{
    const char *seed = getenv("MONKEY_SEED");
    move_home(mode);
    write_file("pond.ini", pond);
    write_file("ours.ini", lesson);
    write_file("design.ini", kept(string_print("%s%s", pond, arena)));
    write_file("chase.ini", kept(string_print("%s%s", pond, hunt)));
    output_of("cp pond.ini ours.ini design.ini chase.ini %s", mode);
    /* Long work is then cut into slices, and keys come in between. */
    test_clock_slow_down(0.02);
    return dice_make(seed != NULL ? strtol(seed, NULL, 10) : 1, 0, 0, mode);
}

static int tidy_up(void **state)
{
    test_clock_slow_down(0);
    come_home(state);
    return class_dismiss(state);
}

/* Drawing twice gives the same cells, and leaves the screen's and the sandbox's state alone. */
static void draw(struct ui *ui, const int size[2])
{
    struct canvas canvas = {0};
    ui_update(ui, canvas_begin(&canvas, size[0], size[1]));
    /* The board shows minutes, so the two drawings have to be of one moment. */
    double seconds_a_reading = test_clock_slow_down(0);
    unsigned char before[sizeof *ui + sizeof *ui->sandbox];
    memcpy(before, ui, sizeof *ui);
    memcpy(before + sizeof *ui, ui->sandbox, sizeof *ui->sandbox);
    ui_draw(ui);
    struct cell *first = COPY_OF(canvas.cells, size[0] * size[1]);
    canvas_begin(&canvas, size[0], size[1]);
    ui_draw(ui);
    for (int i = 0; i < size[0] * size[1]; i++) {
        assert_true(cell_equal(&first[i], &canvas.cells[i]));
    }
    assert_memory_equal(before, ui, sizeof *ui);
    assert_memory_equal(before + sizeof *ui, ui->sandbox, sizeof *ui->sandbox);
    test_clock_slow_down(seconds_a_reading);
    free(first);
    canvas_free(&canvas);
}

static void type_command(struct ui *ui, struct dice *dice)
{
    const char *name = command_rows[dice_pick(dice, command_row_count)].name;
    press_keys(ui, kept(string_print(":%s %s\n", name, words[dice_pick(dice, COUNT_OF(words))])));
}

static void act(struct ui *ui, struct dice *dice)
{
    int roll = dice_pick(dice, 100);
    if (roll < 50) {
        ui_press(ui, key_rows[dice_pick(dice, key_row_count)].key);
    } else if (roll < 68) {
        ui_press(ui, other_keys[dice_pick(dice, COUNT_OF(other_keys))]);
    } else if (roll < 78) {
        type_command(ui, dice);
    } else if (roll < 80) {
        paste_text(ui, "the quiet fish");
    } else if (roll < 82) {
        ui_press(ui, press_click(dice_pick(dice, 90), dice_pick(dice, 30)));
    } else if (roll < 88) {
        ui_pass_time(ui, 0.05);
    } else {
        draw(ui, sizes[dice_pick(dice, COUNT_OF(sizes))]);
    }
}

/* Whatever was pressed, the work is honest, and replay confirms every point of it. */
static void assert_work_grades(const struct sandbox *sandbox, const char *file)
{
    struct lesson read;
    struct grade grade = {.work = work_make("ours", "ada", "ada")};
    assert_true(lesson_load(&read, &(struct file_source){0}, file, &(struct report){0}));
    work_merge(&grade.work, &work_keeper_find(&sandbox->keeper, file)->work);
    work_sum_up(&grade.work, &read, 0);
    grade_mark(&grade, &read);
    assert_string_equal(text_string(&grade.reasons), "");
    assert_int_equal(grade.verified, grade.score);
    assert_true(work_is_begun(&grade.work));
    grade_free(&grade);
    lesson_free(&read);
}

/* The monkey wanders off through the menus, so it is led back now and then. */
static void play_alone(struct window *window, struct dice *dice, const char *home_command)
{
    for (int event = 0; event < EVENTS; event++) {
        if (event % 150 == 0) {
            press_keys(window->ui, kept(string_print("\033\033\033:%s\n", home_command)));
        }
        act(window->ui, dice);
    }
}

TEST(in_the_sandbox)
{
    struct dice dice = monkey("sandbox");
    struct window *window = window_make("ada", WITH_HOME);
    play_alone(window, &dice, "open pond.ini");
    assert_above(window->sandbox->world_revision, 100);
    window_close(window);
}

TEST(in_games)
{
    struct dice dice = monkey("games");
    struct window *window = window_make("ada", WITH_HOME);
    play_alone(window, &dice, "open design.ini");
    play_alone(window, &dice, "open chase.ini");
    window_close(window);
    window = window_make("ada", WITH_HOME);
    assert_lacks(window_press(window, ":open design.ini\n"), "does not fit");
    assert_above(window->sandbox->game.record.design.count, 0);
    window_close(window);
}

TEST(in_a_lesson_in_two_windows)
{
    struct dice dice = monkey("lesson");
    struct window *other = window_open("ours.ini", "ada", WITH_HOME);
    struct window *window = window_open("ours.ini", "ada", WITH_HOME);
    play_alone(window, &dice, "lesson ours.ini");
    for (int event = 0; event < EVENTS / 10; event++) {
        act(dice_chance(&dice, 0.5F) ? other->ui : window->ui, &dice);
    }
    assert_work_grades(window->sandbox, "ours.ini");
    assert_work_grades(other->sandbox, "ours.ini");
    window_close(other);
    window_close(window);
}

TEST(in_a_kiosk)
{
    struct dice dice = monkey("kiosk");
    struct window *window = window_make("ada", IN_KIOSK);
    window->files.closed = true;
    file_source_add(&window->files, "pond.ini", pond, strlen(pond));
    file_source_add(&window->files, "ours.ini", lesson, strlen(lesson));
    play_alone(window, &dice, "lesson ours.ini");
    assert_work_grades(window->sandbox, "ours.ini");
    window_close(window);
    assert_string_equal(output_of("ls -A kiosk"), "chase.ini\ndesign.ini\nours.ini\npond.ini\n");
}

static void play_in_class(struct ui *const *players, int count, struct dice *dice)
{
    for (int event = 0; event < EVENTS; event++) {
        act(players[dice_pick(dice, count)], dice);
        class_serve_once();
    }
}

TEST(as_a_guest_without_the_controls)
{
    struct dice dice = monkey("watcher");
    class_share(pond, "");
    struct ui *guest = class_join("ada", NULL);
    uint64_t revision = teacher->sandbox->world_revision;
    play_in_class(&guest, 1, &dice);
    assert_int_equal(teacher->sandbox->world_revision, revision);
    assert_int_equal(guest->sandbox->kind, SANDBOX_HOSTED);
    assert_true(guest->client->guest.is_in);
}

TEST(as_a_guest_with_the_controls)
{
    struct dice dice = monkey("controls");
    class_share(pond, "");
    struct ui *guest = class_join("ada", NULL);
    teacher_press("C\n");
    play_in_class(&guest, 1, &dice);
    const struct log *log = &sandbox_run(teacher->sandbox)->log;
    assert_above(log->count, 10);
    for (int i = 0; i < log->count; i++) {
        assert_int_equal(log->entries[i].action.kind, ACTION_SET);
        assert_false(action_restarts(&log->entries[i].action));
    }
}

TEST(as_the_host_of_a_world)
{
    struct dice dice = monkey("host");
    class_share(pond, "");
    struct ui *players[] = {teacher, teacher, class_join("ada", NULL), class_join("lab", "Bo")};
    teacher_press("C\n\033");
    play_in_class(players, COUNT_OF(players), &dice);
    assert_int_equal(teacher->server->host.connection_count, 2);
}

TEST(in_a_class_arena)
{
    struct dice dice = monkey("arena");
    class_share(kept(string_print("%s%s", pond, arena)), "");
    struct ui *players[] = {class_join("ada", NULL), class_join("lab", "Bo"), teacher};
    play_in_class(players, 2, &dice);
    assert_int_equal(teacher->server->arena->entries.count, 2);
    assert_lacks(output_of("shoal tournament design.ini arena/*-entries --seeds 1"), "refused");
    teacher_press(":drivers on\n");
    play_in_class(players, COUNT_OF(players), &dice);
    assert_int_equal(teacher->server->host.connection_count, 2);
}

TEST(in_a_class_with_lessons)
{
    struct dice dice = monkey("class");
    class_teach("ours.ini");
    struct ui *bo = class_join("lab", "Bo");
    struct ui *players[] = {teacher, bo, bo, class_join("ada", NULL)};
    play_in_class(players, COUNT_OF(players), &dice);
    class_settle();
    assert_work_grades(bo->sandbox, scratch_path("ours.ini"));
    assert_true(client_has_delivered(bo->client, scratch_path("ours.ini")));
    const char *marks = output_of("shoal grade hand-ins --lesson ours.ini");
    assert_lacks(marks, "flagged");
    assert_lacks(marks, "not re-run");
}

/* False if there is nothing to compare. */
static bool mirror_agrees(struct ui *student)
{
    class_settle();
    struct sandbox *mirror = teacher->server->watch.mirror;
    if (mirror == NULL || mirror->kind != SANDBOX_LESSON ||
        student->sandbox->job.kind != JOB_NONE) {
        return false;
    }
    while (mirror_moves_left(mirror) > 0) {
        ui_pass_time(teacher, 0.05);
    }
    assert_int_equal(world_hash(sandbox_run(mirror)->world),
                     world_hash(sandbox_run_on(student->sandbox, SIDE_MAIN)->world));
    return true;
}

/* The teacher's keys mostly reach the window that shows the student. */
TEST(while_a_teacher_watches)
{
    struct dice dice = monkey("watching");
    class_teach("ours.ini");
    struct ui *bo = class_join("lab", "Bo");
    struct ui *players[] = {teacher, teacher, bo};
    int compared = 0;
    for (int event = 0; event < EVENTS; event++) {
        if (event % 50 == 40) {
            press_keys(teacher, "\033\033\033:pause off\n:projector off\nw");
        }
        act(players[dice_pick(&dice, COUNT_OF(players))], &dice);
        class_serve_once();
        compared += event % 50 == 49 && mirror_agrees(bo);
    }
    assert_above(compared, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(in_the_sandbox, tidy_up),
        cmocka_unit_test_teardown(in_games, tidy_up),
        cmocka_unit_test_teardown(in_a_lesson_in_two_windows, tidy_up),
        cmocka_unit_test_teardown(in_a_kiosk, tidy_up),
        cmocka_unit_test_teardown(as_a_guest_without_the_controls, tidy_up),
        cmocka_unit_test_teardown(as_a_guest_with_the_controls, tidy_up),
        cmocka_unit_test_teardown(as_the_host_of_a_world, tidy_up),
        cmocka_unit_test_teardown(in_a_class_arena, tidy_up),
        cmocka_unit_test_teardown(in_a_class_with_lessons, tidy_up),
        cmocka_unit_test_teardown(while_a_teacher_watches, tidy_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
