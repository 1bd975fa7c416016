#include "app/screen.h"

#include <stdlib.h>

#include "app/scene_flags.h"
#include "app/user.h"
#include "base/clock.h"
#include "term/terminal.h"
#include "ui/sitting.h"

#define DEFAULT_FPS 20
#define MEGABYTE ((size_t)1 << 20)

/* After a longer stall, such as Ctrl-Z, the world goes on from where it was. */
#define LONGEST_CATCH_UP 0.5

struct loop {
    const struct screen *screen;
    struct canvas canvas;
    double frame_seconds;
    double next_frame;
    bool is_stale; /* the terminal shows an older picture */
};

static void draw(struct loop *loop)
{
    int width = 0;
    int height = 0;
    terminal_size(&width, &height);
    loop->screen->draw(loop->screen->context, canvas_begin(&loop->canvas, width, height));
    terminal_show(&loop->canvas);
    loop->is_stale = false;
}

static bool take_keys(struct loop *loop)
{
    for (int key = terminal_key(); key != PRESS_NONE; key = terminal_key()) {
        loop->is_stale = true;
        if (!loop->screen->press(loop->screen->context, key)) {
            return false;
        }
    }
    return true;
}

/* Time passes in whole frames, so that each frame gets the same number of ticks. */
static void pass_time(struct loop *loop, bool was_moving)
{
    double late = clock_seconds() - loop->next_frame;
    if (!was_moving || late > LONGEST_CATCH_UP) {
        loop->next_frame += late;
        late = 0;
    }
    if (late >= 0 && loop->screen->is_moving(loop->screen->context)) {
        double seconds = (floor(late / loop->frame_seconds) + 1) * loop->frame_seconds;
        loop->next_frame += seconds;
        loop->is_stale |= loop->screen->pass_time(loop->screen->context, seconds);
    }
}

static bool turn(struct loop *loop)
{
    if (loop->is_stale && terminal_ready()) {
        draw(loop);
    }
    bool is_moving = loop->screen->is_moving(loop->screen->context);
    double wait = is_moving ? fmax(loop->next_frame - clock_seconds(), 0)
                            : (loop->is_stale ? loop->frame_seconds : -1);
    if (!terminal_wait(wait, NULL, 0) || !take_keys(loop)) {
        return false;
    }
    pass_time(loop, is_moving);
    return true;
}

enum status screen_run(const struct screen *screen, const struct options *options)
{
    struct problem problem;
    struct terminal_options wanted = {option_given(options, FLAG_NO_COLOR),
                                      option_given(options, FLAG_KIOSK)};
    if (!terminal_open(wanted, &problem)) {
        return complain(STATUS_BAD_INPUT, "%s", problem.text);
    }
    struct loop loop = {.screen = screen,
                        .frame_seconds =
                            1.0 / (double)option_number(options, FLAG_FPS, DEFAULT_FPS),
                        .next_frame = clock_seconds(),
                        .is_stale = true};
    for (bool goes_on = true; goes_on;) {
        goes_on = turn(&loop);
    }
    terminal_close();
    canvas_free(&loop.canvas);
    return STATUS_DONE;
}

static bool press(void *sandbox, int key)
{
    sandbox_press(sandbox, key);
    return !((struct sandbox *)sandbox)->wants_quit;
}

static bool is_running(void *sandbox)
{
    return !((struct sandbox *)sandbox)->paused;
}

static bool run_ticks(void *sandbox, double seconds)
{
    return sandbox_pass_time(sandbox, seconds);
}

static void draw_sandbox(void *sandbox, struct pane pane)
{
    sandbox_draw(sandbox, pane);
}

struct screen screen_of_sandbox(struct sandbox *sandbox)
{
    return (struct screen){sandbox, press, is_running, run_ticks, draw_sandbox};
}

struct seat seat_from_flags(const struct options *options, struct shelf *shelf)
{
    bool is_kiosk = option_given(options, FLAG_KIOSK);
    const char *name = option_text(options, FLAG_NAME, user_name());
    /* In a kiosk everyone has the one account, so only their names tell them apart. */
    const char *user = is_kiosk ? name : user_name();
    int64_t megabytes = option_number(options, FLAG_REWIND_MEMORY, DEFAULT_REWIND_BYTES / MEGABYTE);
    return (struct seat){
        .shelf = shelf,
        .machine = machine_from_flags(options, 1),
        .rewind_bytes = (size_t)megabytes * MEGABYTE,
        .student = {user, name, option_number(options, FLAG_SEED, seed_of_user(user))},
        .desk = is_kiosk ? NULL : &home_desk};
}
