#include "support/course.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"
#include "ui/sitting.h"

const char small_lesson[] = "[lesson]\ntitle = Slow down\n"
                            "[species fish]\ncount = 5\nmotion = glide\nmax_speed = 4\n"
                            "[step]\nask = Which is slower?\nchoice = A hare\nchoice = A snail\n"
                            "answer = 2\nwhy = It carries its house.\n"
                            "[step]\nsay = Slow them down.\ncontrols = max_speed, count\n"
                            "goal = mean(speed, 5) < 2\nhint = Try 1.\nrecord = speed\n"
                            "solution = max_speed = 1\nwithin = 20\n"
                            "[step]\nwrite = What did you do?\n";

struct pupil *pupil_sit(const char *lesson, const char *user, const struct desk *desk)
{
    struct pupil *pupil = NEW(struct pupil, 1);
    pupil->seat =
        (struct seat){&pupil->files, .student = {user, user, seed_of_user(user)}, .desk = desk};
    pupil->sandbox = sandbox_make(&pupil->seat, start("boids", ""));
    struct report report = {0};
    if (!sitting_open(pupil->sandbox, lesson, &report)) {
        fail_msg("%s", text_string(&report.lines));
    }
    report_free(&report);
    return pupil;
}

void pupil_leave(struct pupil *pupil)
{
    sandbox_free(pupil->sandbox);
    file_source_free(&pupil->files);
    free(pupil);
}

const char *pupil_press(struct pupil *pupil, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        sandbox_press(pupil->sandbox, *keys);
    }
    struct canvas canvas = {0};
    struct text text = {0};
    sandbox_draw(pupil->sandbox, canvas_begin(&canvas, 80, 24));
    canvas_write(&canvas, &text);
    canvas_free(&canvas);
    return kept(text_take(&text));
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
