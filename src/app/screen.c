#include "app/screen.h"

#include <stdlib.h>

#include "app/plain_loop.h"
#include "app/scene_flags.h"
#include "app/user.h"
#include "base/clock.h"
#include "sandbox/bench.h"
#include "sandbox/designs.h"
#include "term/signals.h"
#include "term/terminal.h"
#include "ui/commands.h"
#include "ui/draw.h"
#include "ui/input.h"
#include "ui/name_card.h"
#include "ui/update.h"

#define DEFAULT_FPS 20
#define MEGABYTE ((size_t)1 << 20)

/* After a longer stall, such as Ctrl-Z, the world goes on from where it was. */
#define LONGEST_CATCH_UP 0.5

/* A host's frames do not come like clockwork, so the next may be drawn this share of one early. */
#define FRAME_SLACK 0.4

struct loop {
    struct ui *ui;
    struct canvas canvas;
    double frame_seconds;
    double next_frame;
    bool is_headless;
    bool is_stale; /* the terminal shows an older picture */
    bool has_news; /* from the sockets, which can bring it faster than --fps allows */
    double news_at;
};

static struct pane whole_terminal(struct canvas *canvas)
{
    int width = 0;
    int height = 0;
    terminal_size(&width, &height);
    return canvas_begin(canvas, width, height);
}

static void draw(struct loop *loop)
{
    struct pane screen = whole_terminal(&loop->canvas);
    ui_update(loop->ui, screen);
    ui_draw(loop->ui);
    terminal_show(&loop->canvas);
    loop->is_stale = false;
    loop->has_news = false;
    double early = clock_seconds() - FRAME_SLACK * loop->frame_seconds;
    loop->news_at = fmax(fmin(loop->news_at, clock_seconds()), early) + loop->frame_seconds;
}

static void take_keys(struct loop *loop)
{
    while (!loop->is_headless && !loop->ui->wants_quit) {
        int key = terminal_key();
        if (key == PRESS_NONE) {
            return;
        }
        loop->is_stale = true;
        ui_press(loop->ui, key);
    }
}

/* Time passes in whole frames, so that each frame gets the same number of ticks. */
static void pass_time(struct loop *loop, bool was_moving)
{
    double late = clock_seconds() - loop->next_frame;
    if (!was_moving || late > LONGEST_CATCH_UP) {
        loop->next_frame += late;
        late = 0;
    }
    if (late >= 0 && ui_is_moving(loop->ui)) {
        double seconds = (floor(late / loop->frame_seconds) + 1) * loop->frame_seconds;
        loop->next_frame += seconds;
        loop->is_stale |= ui_pass_time(loop->ui, seconds);
    }
}

static void serve_and_draw(struct loop *loop)
{
    loop->has_news |= ui_serve(loop->ui);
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
    struct waiting waiting = ui_waiting(loop->ui);
    double until = fmin(waiting.until, is_moving ? loop->next_frame : INFINITY);
    if (loop->is_stale || loop->has_news) {
        until = fmin(until, loop->is_stale ? clock_seconds() + loop->frame_seconds : loop->news_at);
    }
    return terminal_wait(isfinite(until) ? fmax(until - clock_seconds(), 0) : -1, waiting.sockets,
                         waiting.count);
}

/* With no screen and no keys, a signal asks for it, and the answer goes to stderr. */
static void reload_if_asked(struct ui *ui)
{
    if (signals_take_reload()) {
        command_run(ui, (struct running_command){"reload", .is_confirmed = true});
        complain(STATUS_DONE, "%s", ui->message.text);
    }
}

static bool turn(struct loop *loop)
{
    serve_and_draw(loop);
    bool is_moving = ui_is_moving(loop->ui);
    if (loop->ui->wants_quit || !wait_for_anything(loop, is_moving)) {
        return false;
    }
    take_keys(loop);
    reload_if_asked(loop->ui);
    /* Trials take most of each frame, so a key's answer is drawn before they go on. */
    if (bench_has_work(loop->ui->sandbox)) {
        serve_and_draw(loop);
    }
    pass_time(loop, is_moving);
    return !loop->ui->wants_quit;
}

static enum status open_terminal(const struct options *options, bool never_suspends)
{
    struct problem problem;
    struct terminal_options wanted = {
        option_given(options, FLAG_NO_COLOR), option_given(options, FLAG_KIOSK) || never_suspends,
        option_given(options, FLAG_FPS), option_given(options, FLAG_LIGHT)};
    if (option_given(options, FLAG_HEADLESS)) {
        terminal_do_without();
    } else if (!terminal_open(wanted, &problem)) {
        return complain(STATUS_BAD_INPUT, "%s%s", problem.text,
                        option_is_offered(options, FLAG_PLAIN)
                            ? ". With --plain it takes typed commands and answers in sentences."
                            : "");
    }
    return STATUS_DONE;
}

enum status screen_run(struct ui *ui, const struct options *options)
{
    if (option_given(options, FLAG_PLAIN)) {
        return plain_loop_run(ui, options);
    }
    struct loop loop = {.ui = ui,
                        .frame_seconds =
                            1.0 / (double)option_number(options, FLAG_FPS, DEFAULT_FPS),
                        .next_frame = clock_seconds(),
                        .is_headless = option_given(options, FLAG_HEADLESS),
                        .is_stale = true};
    /* A host cannot be suspended, since the class depends on it. */
    enum status status = open_terminal(options, ui->server != NULL);
    ui->has_color = terminal_has_color();
    for (bool goes_on = status == STATUS_DONE; goes_on;) {
        goes_on = turn(&loop);
    }
    terminal_close();
    canvas_free(&loop.canvas);
    return status;
}

static void show_page(struct page_calls calls, struct canvas *canvas)
{
    bool is_stale = true;
    do {
        for (int key = terminal_key(); key != PRESS_NONE; key = terminal_key()) {
            is_stale = true;
            if (!calls.press(calls.context, key)) {
                return;
            }
        }
        if (is_stale && terminal_ready()) {
            calls.draw(calls.context, whole_terminal(canvas));
            terminal_show(canvas);
            is_stale = false;
        }
    } while (terminal_wait(is_stale ? 1.0 / DEFAULT_FPS : -1, NULL, 0));
}

enum status screen_run_page(const struct options *options, struct page_calls calls)
{
    struct canvas canvas = {0};
    enum status status = open_terminal(options, false);
    if (status == STATUS_DONE) {
        show_page(calls, &canvas);
    }
    terminal_close();
    canvas_free(&canvas);
    return status;
}

static bool press_on_card(void *card, int key)
{
    return name_card_press(card, key);
}

static void draw_card(void *card, struct pane screen)
{
    name_card_draw(card, screen);
}

enum status screen_ask_name(const struct options *options, char **name)
{
    if (option_given(options, FLAG_PLAIN)) {
        return plain_loop_ask_name(options, name);
    }
    struct name_card card = {0};
    enum status status =
        screen_run_page(options, (struct page_calls){&card, press_on_card, draw_card});
    *name = card.is_signed ? string_copy(string_trim(card.name.bytes)) : NULL;
    text_free(&card.name);
    terminal_pass_on_signal();
    return status;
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
        .clock = &system_clock,
        .run_options = run_options_from_flags(options, 1),
        .rewind_bytes = (size_t)megabytes * MEGABYTE,
        .student = {user, name, option_number(options, FLAG_SEED, seed_of_user(user)),
                    student_number_of_user(user)},
        .has_home = !is_kiosk,
        .is_limited = is_kiosk,
        .is_unattended = option_given(options, FLAG_HEADLESS),
        .starts_paused = option_given(options, FLAG_PAUSED) || option_given(options, FLAG_PLAIN)};
}

enum status open_scene_from_flags(struct sandbox *sandbox, const struct options *options)
{
    struct starting_point source;
    enum status status = scene_from_flags(&source, sandbox->seat->files, options);
    if (status == STATUS_DONE) {
        struct run *run = starting_point_begin(&source, sandbox->seat->run_options);
        if (source.saved != NULL) {
            run_catch_up(run);
        }
        sandbox_open_run(sandbox, run);
        sandbox->paused =
            option_given(options, FLAG_PAUSED) || challenge_is_driven(&run->scene.challenge);
        bool has_own_settings = source.saved != NULL || option_given(options, FLAG_SET) ||
                                option_given(options, FLAG_RULE);
        if (!has_own_settings && !sandbox->is_hosting) {
            designs_recall(sandbox);
        }
    }
    starting_point_free(&source);
    return status;
}
