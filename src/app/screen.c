#include "app/screen.h"

#include <stdlib.h>

#include "app/scene_flags.h"
#include "app/user.h"
#include "base/clock.h"
#include "term/terminal.h"
#include "ui/name_card.h"
#include "ui/sitting.h"

#define DEFAULT_FPS 20
#define MEGABYTE ((size_t)1 << 20)

/* After a longer stall, such as Ctrl-Z, the world goes on from where it was. */
#define LONGEST_CATCH_UP 0.5

/* A host's frames do not come like clockwork, so the next may be drawn this share of one early. */
#define FRAME_SLACK 0.4

struct loop {
    const struct screen *screen;
    struct canvas canvas;
    double frame_seconds;
    double next_frame;
    bool is_headless;
    bool is_stale; /* the terminal shows an older picture */
    bool has_news; /* from the sockets, which can bring it faster than --fps allows */
    double news_at;
};

static void draw(struct loop *loop)
{
    int width = 0;
    int height = 0;
    terminal_size(&width, &height);
    loop->screen->draw(loop->screen->context, canvas_begin(&loop->canvas, width, height));
    terminal_show(&loop->canvas);
    loop->is_stale = false;
    loop->has_news = false;
    double early = clock_seconds() - FRAME_SLACK * loop->frame_seconds;
    loop->news_at = fmax(fmin(loop->news_at, clock_seconds()), early) + loop->frame_seconds;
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

static void serve_and_draw(struct loop *loop)
{
    const struct screen *screen = loop->screen;
    loop->has_news |= screen->serve != NULL && screen->serve(screen->context);
    loop->is_stale |= loop->has_news && clock_seconds() >= loop->news_at;
    if (loop->is_headless) {
        loop->is_stale = false;
        loop->has_news = false;
    } else if (loop->is_stale && terminal_ready()) {
        draw(loop);
    }
}

static bool wait_for_anything(const struct loop *loop, bool is_moving)
{
    const struct screen *screen = loop->screen;
    struct waiting waiting = screen->waiting != NULL ? screen->waiting(screen->context)
                                                     : (struct waiting){.until = INFINITY};
    double until = fmin(waiting.until, is_moving ? loop->next_frame : INFINITY);
    if (loop->is_stale || loop->has_news) {
        until = fmin(until, loop->is_stale ? clock_seconds() + loop->frame_seconds : loop->news_at);
    }
    return terminal_wait(isfinite(until) ? fmax(until - clock_seconds(), 0) : -1, waiting.sockets,
                         waiting.count);
}

static bool turn(struct loop *loop)
{
    serve_and_draw(loop);
    bool is_moving = loop->screen->is_moving(loop->screen->context);
    if (!wait_for_anything(loop, is_moving) || (!loop->is_headless && !take_keys(loop))) {
        return false;
    }
    pass_time(loop, is_moving);
    return true;
}

enum status screen_run(const struct screen *screen, const struct options *options)
{
    struct problem problem;
    struct terminal_options wanted = {option_given(options, FLAG_NO_COLOR),
                                      option_given(options, FLAG_KIOSK) || screen->never_suspends};
    struct loop loop = {.screen = screen,
                        .frame_seconds =
                            1.0 / (double)option_number(options, FLAG_FPS, DEFAULT_FPS),
                        .next_frame = clock_seconds(),
                        .is_headless = option_given(options, FLAG_HEADLESS),
                        .is_stale = true};
    if (loop.is_headless) {
        terminal_do_without();
    } else if (!terminal_open(wanted, &problem)) {
        return complain(STATUS_BAD_INPUT, "%s", problem.text);
    }
    for (bool goes_on = true; goes_on;) {
        goes_on = turn(&loop);
    }
    terminal_close();
    canvas_free(&loop.canvas);
    return STATUS_DONE;
}

static bool press_on_card(void *card, int key)
{
    return name_card_press(card, key);
}

static bool stands_still(void *card)
{
    (void)card;
    return false;
}

static void draw_card(void *card, struct pane pane)
{
    name_card_draw(card, pane);
}

enum status screen_ask_name(const struct options *options, char **name)
{
    struct name_card card = {0};
    struct screen screen = {&card, press_on_card, stands_still, .draw = draw_card};
    enum status status = screen_run(&screen, options);
    *name = card.is_signed ? string_copy(string_trim(card.name.bytes)) : NULL;
    text_free(&card.name);
    terminal_pass_on_signal();
    return status;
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
    return (struct screen){sandbox, press, is_running, run_ticks, .draw = draw_sandbox};
}

struct seat seat_from_flags(const struct options *options, struct file_source *files)
{
    bool is_kiosk = option_given(options, FLAG_KIOSK);
    const char *name = option_text(options, FLAG_NAME, user_name());
    /* In a kiosk everyone has the one account, so only their names tell them apart. */
    const char *user = is_kiosk ? name : user_name();
    int64_t megabytes = option_number(options, FLAG_REWIND_MEMORY, DEFAULT_REWIND_BYTES / MEGABYTE);
    return (struct seat){
        .files = files,
        .run_options = run_options_from_flags(options, 1),
        .rewind_bytes = (size_t)megabytes * MEGABYTE,
        .student = {user, name, option_number(options, FLAG_SEED, seed_of_user(user))},
        .desk = is_kiosk ? NULL : &home_desk};
}
