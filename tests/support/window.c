#include "support/window.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "sandbox/lesson_session.h"
#include "support/check.h"
#include "support/shell.h"
#include "work/hand_in.h"

const char small_lesson[] = "[lesson]\ntitle = Slow down\n"
                            "[species fish]\ncount = 5\nmotion = glide\nmax_speed = 4\n"
                            "[step]\nask = Which is slower?\nchoice = A hare\nchoice = A snail\n"
                            "answer = 2\nwhy = It carries its house.\n"
                            "[step]\nsay = Slow them down.\ncontrols = max_speed, count\n"
                            "goal = mean(speed, 5) < 2\nhint = Try 1.\nrecord = speed\n"
                            "solution = max_speed = 1\nwithin = 20\n"
                            "[step]\nwrite = What did you do?\n";

struct window *window_make(const char *user, enum seat_kind kind)
{
    struct window *window = NEW(struct window, 1);
    window->seat =
        (struct seat){&window->files,
                      &test_clock,
                      .rewind_bytes = DEFAULT_REWIND_BYTES,
                      .student = {user, user, seed_of_user(user), student_number_of_user(user)},
                      .has_home = kind == WITH_HOME,
                      .is_limited = kind == IN_KIOSK};
    window->sandbox = sandbox_make(&window->seat);
    window->ui = ui_make(window->sandbox, NULL, NULL);
    return window;
}

struct window *window_open(const char *lesson, const char *user, enum seat_kind kind)
{
    struct window *window = window_make(user, kind);
    struct report report = {0};
    if (!session_open(window->sandbox, lesson, &report)) {
        fail_msg("%s", text_string(&report.lines));
    }
    window->files.closed = kind == IN_KIOSK;
    report_free(&report);
    return window;
}

struct window *window_open_text(const char *lesson, enum seat_kind kind)
{
    write_file("ours.ini", lesson);
    return window_open(scratch_path("ours.ini"), "ada", kind);
}

void window_close(struct window *window)
{
    if (window != NULL) {
        ui_free(window->ui);
        sandbox_free(window->sandbox);
        file_source_free(&window->files);
    }
    free(window);
}

const char *window_press(struct window *window, const char *keys)
{
    press_keys(window->ui, keys);
    return screen_text(window->ui, 80, 24);
}

void window_write_work(struct window *window, const char *file)
{
    struct lesson_session *session = window->sandbox->session;
    struct text text = {0};
    assert_true(kept_work_save(session->kept, &window->seat, &session->lesson,
                               &session->attempt->record, &(struct problem){0}));
    hand_in_write(&session->kept->work, &text);
    write_file(file, kept(text_take(&text)));
}

void move_home(const char *name)
{
    output_of("mkdir -p %s", name);
    setenv("HOME", scratch_path(name), 1);
    assert_int_equal(chdir(scratch_path(name)), 0);
}

int come_home(void **state)
{
    (void)state;
    return setenv("HOME", scratch_path(""), 1) | chdir(scratch_path(""));
}
