#include "support/desk.h"

#include "base/file.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/class.h"
#include "support/shell.h"
#include "support/window.h"
#include "ui/input.h"
#include "ui/marker_draw.h"
#include "work/hand_in.h"
#include "work/marks_file.h"

const char desk_lesson[] =
    "[lesson]\ntitle = Slow down\n"
    "[species fish]\ncount = 5\nmotion = glide\nmax_speed = 4\n"
    "[step guess]\nask = How fast do they swim?\nanswer = 3.5\ntolerance = 0.5\n"
    "why = Nearly as fast as they can.\n"
    "[step slow]\nsay = Slow them down.\ncontrols = max_speed, count\n"
    "goal = mean(speed, 5) < 2\nhint = Try 1.\nsolution = max_speed = 1\nwithin = 20\n"
    "[step]\nwrite = What did you do?\nwrite_points = 3\nwhy = I lowered the limit.\n";

void desk_write_lesson(const char *edit)
{
    write_file("ours.ini", desk_lesson);
    output_of("sed -i '%s' ours.ini", edit);
}

void desk_teach(const char *edit)
{
    desk_write_lesson(edit);
    class_teach("ours.ini");
}

const char *watched_screen(const char *keys)
{
    teacher_press(keys);
    while (ui_is_moving(teacher)) {
        ui_pass_time(teacher, 0.05);
        test_clock_advance(0.05);
    }
    return teacher_press("");
}

void assert_same_world(const struct ui *student)
{
    watched_screen("");
    assert_int_equal(world_hash(sandbox_run(teacher->server->watch.mirror)->world),
                     world_hash(sandbox_run(student->sandbox)->world));
}

void desk_hand_in(const char *user, const char *sentence)
{
    struct window *window = window_open(scratch_path("ours.ini"), user, IN_KIOSK);
    window_press(window, kept(string_print(NUMBER_KEYS GOAL_KEYS "%s\n\n", sentence)));
    output_of("mkdir -p work");
    window_write_work(window, kept(string_print("work/ours-%s.handin", user)));
    window_close(window);
}

static void gather(struct written *written, const char *folder, const struct lesson *lesson)
{
    struct lines paths = file_list_folder(folder, HAND_IN_ENDING);
    for (int i = 0; i < paths.count; i++) {
        struct work work;
        assert_true(hand_in_load(&work, paths.items[i], &(struct report){0}));
        written_add(written, &work, lesson);
        work_free(&work);
    }
    lines_free(&paths);
}

const char *desk_mark(const char *folder, const char *keys)
{
    struct lesson lesson;
    struct written written = {0};
    struct assessments assessments = {0};
    assert_true(lesson_load(&lesson, &(struct file_source){0}, scratch_path("ours.ini"),
                            &(struct report){0}));
    assert_true(marks_file_load(&assessments, scratch_path(folder), &(struct problem){0}));
    gather(&written, scratch_path(folder), &lesson);
    written_list_questions(&written, &assessments);
    assert_above(written.count, 0);
    struct marker marker = marker_make(scratch_path(folder), &test_clock, &written, assessments);
    while (*keys != '\0') {
        marker_press(&marker, next_key(&keys));
    }
    struct canvas canvas = {0};
    struct text screen = {0};
    for (int width = 0; width < 80; width += 13) {
        marker_draw(&marker, canvas_begin(&canvas, width, width / 4));
    }
    marker_draw(&marker, canvas_begin(&canvas, 80, 24));
    canvas_write(&canvas, &screen);
    canvas_free(&canvas);
    marker_free(&marker);
    written_free(&written);
    lesson_free(&lesson);
    return kept(text_take(&screen));
}
