/* Frames go out through ncurses, which sends only the cells that changed.
 *
 * A slow link does not show in poll: frames just queue up, and keys seem to lag by seconds. So
 * after each frame we ask the terminal for its status, and hold back while two answers are owing.
 */
#include "term/terminal.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/system.h"
#include "base/vector.h"
#include "term/keyboard.h"
#include "term/signals.h"
#include "term/spool.h"

#define STATUS_REQUEST "\033[5n"
#define MOST_OWING 2
#define PATIENCE_SECONDS 6.0 /* for a receipt */
#define DRAIN_SECONDS 1.2
#define LAST_FRAME_SECONDS 0.6
#define RETRY_SECONDS 0.05
#define DIRECT_COLORS 0x1000000 /* a terminal with this many takes 0xRRGGBB as a color's number */
#define NCV_REVERSE 4           /* in terminfo's ncv, which lists what cannot go with color */

/* Thirty seats have to share one school's link. A larger screen gets more, by its cells. */
#define BYTES_A_SECOND 27000.0
#define USUAL_CELLS (80.0 * 24)
#define SAVED_UP_SECONDS 0.1 /* the most that a quiet screen earns */
#define CREDIT_SECONDS 0.5   /* the frame that answers a key may come this much early */

#define MOUSE_OFF "\033[?1000l\033[?1006l"

/* Pastes come between markers, and the number pad types its digits. */
#define OWN_MODES_ON "\033[?2004h\033>"
#define OWN_MODES_OFF "\033[?2004l"

static struct {
    SCREEN *screen;
    bool colored;
    bool has_muted_colors;
    bool reverse_lacks_color;
    bool has_byte_limit;
    bool owes_answer; /* a key has come since the last frame */
    double paid_at;   /* when the frames so far will have used up no more than their share */
    bool gone;
    bool resumed;
    bool answers; /* it has sent a receipt */
    int owing;
    double asked_at;
    sigset_t waiting_mask;
    struct canvas shown; /* what ncurses has been given */
} terminal;

static const char *capability(const char *name)
{
    const char *string = tigetstr(name);
    return string != NULL && (intptr_t)string != -1 ? string : "";
}

/* SSH forwards locales that the server lacks. Only LC_CTYPE is set, so numbers keep their point. */
static void choose_locale(void)
{
    const char *name = setlocale(LC_CTYPE, "");
    if (name == NULL || string_equal(name, "C") || string_equal(name, "POSIX")) {
        setlocale(LC_CTYPE, system_utf8_locale);
    }
}

static bool open_screen(struct problem *problem)
{
    static const char *const stand_ins[] = {"xterm-256color", "xterm", "vt100"};
    const char *name = getenv("TERM");
    FILE *output = spool_open();
    terminal.screen = name != NULL && *name != '\0' ? newterm(name, output, stdin) : NULL;
    for (int i = 0; terminal.screen == NULL && i < COUNT_OF(stand_ins); i++) {
        terminal.screen = newterm(stand_ins[i], output, stdin);
    }
#ifdef BUILT_IN_TERMINFO
    /* A static binary carries one description, for a machine that has none. */
    if (terminal.screen == NULL) {
        setenv("TERMINFO", BUILT_IN_TERMINFO, 1);
        terminal.screen = newterm(stand_ins[0], output, stdin);
    }
#endif
    if (terminal.screen == NULL) {
        spool_close();
        return FAIL(problem, "no description of this terminal is installed; install ncurses-base, "
                             "or use shoal dump");
    }
    if (*capability("cup") == '\0') {
        terminal_close();
        return FAIL(problem, "the terminal '%s' cannot move its cursor; use another, or shoal dump",
                    name);
    }
    return true;
}

/* -1 is the terminal's own color. */
static int color_number(enum hue hue, struct tone tone)
{
    int number = COLORS >= 256 ? hue_number(hue, tone) : hue_tints[hue].of_8;
    return number >= 0 && COLORS >= DIRECT_COLORS ? color_rgb(number) : number;
}

static void choose_colors(struct terminal_options options)
{
    const char *variable = getenv("NO_COLOR");
    terminal.colored = !options.no_color && (variable == NULL || *variable == '\0') && has_colors();
    if (!terminal.colored) {
        return;
    }
    start_color();
    bool has_default = use_default_colors() == OK;
    terminal.has_muted_colors = COLORS >= 256;
    for (int pair = 0; pair < (terminal.has_muted_colors ? 2 : 1) * HUE_COUNT; pair++) {
        struct tone tone = {pair >= HUE_COUNT, options.on_white};
        int color = color_number((enum hue)(pair % HUE_COUNT), tone);
        init_extended_pair(pair + 1, color < 0 && !has_default ? COLOR_WHITE : color,
                           has_default ? -1 : COLOR_BLACK);
    }
    int not_with_color = tigetnum("ncv");
    terminal.reverse_lacks_color = not_with_color > 0 && (not_with_color & NCV_REVERSE) != 0;
}

static void choose_modes(void)
{
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    leaveok(stdscr, TRUE);
    /* Otherwise Ctrl-S would freeze the program, and macOS would keep Ctrl-O for itself. */
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_lflag &= ~(tcflag_t)IEXTEN;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
    /* Until its first endwin, ncurses writes a frame in hundreds of pieces. */
    endwin();
    refresh();
}

static void ask_for_receipt(void)
{
    spool_add(STATUS_REQUEST);
    terminal.owing++;
    terminal.asked_at = clock_seconds();
}

bool terminal_open(struct terminal_options options, struct problem *problem)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return FAIL(problem,
                    "this needs a terminal; over SSH add -t, and in a script use shoal dump");
    }
    /* With these exported, ncurses ignores every resize. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    choose_locale();
    signals_remember_modes();
    if (!open_screen(problem)) {
        return false;
    }
    char *farewell = string_print(OWN_MODES_OFF MOUSE_OFF "\033[0m%s%s%s", capability("cnorm"),
                                  capability("rmkx"), capability("rmcup"));
    signals_catch(farewell, options.no_suspend);
    free(farewell);
    atexit(terminal_close);
    /* A resize is let in only while we wait, so that it cannot slip by just before. */
    sigset_t resize;
    sigemptyset(&resize);
    sigaddset(&resize, SIGWINCH);
    sigprocmask(SIG_BLOCK, &resize, &terminal.waiting_mask);
    sigdelset(&terminal.waiting_mask, SIGWINCH);
    choose_colors(options);
    terminal.has_byte_limit = !options.no_byte_limit;
    choose_modes();
    keyboard_begin();
    refresh();
    spool_add(OWN_MODES_ON);
    /* Frames are not held back until the terminal is known to answer. Asked after the large first
     * frame, it would answer only when seconds of later ones had queued up. */
    ask_for_receipt();
    return true;
}

void terminal_do_without(void)
{
    signals_catch_endings();
    sigprocmask(SIG_BLOCK, NULL, &terminal.waiting_mask);
}

/* A receipt that came after we had left would be typed into the shell. */
static void collect_receipts(void)
{
    spool_drain(LAST_FRAME_SECONDS);
    double until = (terminal.answers ? clock_seconds() : terminal.asked_at) + DRAIN_SECONDS;
    while (terminal.owing > 0 && !terminal.gone && clock_seconds() < until) {
        struct pollfd input = {STDIN_FILENO, POLLIN, 0};
        if (terminal_key() == PRESS_NONE && terminal.owing > 0) {
            poll(&input, 1, (int)(RETRY_SECONDS * 1000));
        }
        terminal.gone = (input.revents & (POLLHUP | POLLERR)) != 0;
    }
    terminal.owing = 0;
}

static void hand_back(void)
{
    spool_add(OWN_MODES_OFF);
    collect_receipts();
    endwin();
}

void terminal_close(void)
{
    if (terminal.screen == NULL) {
        return;
    }
    hand_back();
    delscreen(terminal.screen);
    spool_close();
    canvas_free(&terminal.shown);
    terminal.screen = NULL;
    signals_release();
}

void terminal_pass_on_signal(void)
{
    /* The terminal can go before the signal that says so arrives. */
    int ending = signals_ending() == 0 && terminal.gone ? SIGHUP : signals_ending();
    if (ending != 0) {
        signal(ending, SIG_DFL);
        raise(ending);
    }
}

void terminal_size(int *width, int *height)
{
    getmaxyx(stdscr, *height, *width);
}

bool terminal_has_color(void)
{
    return terminal.colored;
}

bool terminal_ready(void)
{
    /* A receipt can get lost, as when Ctrl-Z empties the input. */
    if (terminal.answers && clock_seconds() - terminal.asked_at > PATIENCE_SECONDS) {
        terminal.owing = smaller_int(terminal.owing, MOST_OWING - 1);
    }
    return spool_flush() && (!terminal.answers || terminal.owing < MOST_OWING) &&
           clock_seconds() >= terminal.paid_at - (terminal.owes_answer ? CREDIT_SECONDS : 0);
}

/* Where a terminal cannot show reverse video in color, as PuTTY's description says, ncurses drops
 * the reverse from any pair but 0. Reverse marks what is chosen, so we drop the color instead. */
static short pair_of(struct ink ink)
{
    bool loses_color = ink.emphasis == EMPHASIS_REVERSE && terminal.reverse_lacks_color;
    return (short)(terminal.colored && !loses_color ? ink.hue + 1 : 0);
}

static void put_cell(int x, int y, const struct cell *cell)
{
    static const attr_t emphases[] = {A_NORMAL, A_BOLD, A_DIM, A_REVERSE};
    bool is_blank = cell->glyph == ' ' && cell->ink.emphasis != EMPHASIS_REVERSE;
    struct ink ink = is_blank ? INK_PLAIN : cell->ink;
    short pair = pair_of(ink);
    if (ink.emphasis == EMPHASIS_DIM && terminal.has_muted_colors) {
        pair += HUE_COUNT;
        ink.emphasis = EMPHASIS_NONE;
    }
    if (cell->glyph < 0x80 && cell->mark == 0) {
        mvaddch(y, x, cell->glyph | emphases[ink.emphasis] | (chtype)COLOR_PAIR(pair));
        return;
    }
    cchar_t wide;
    setcchar(&wide, (wchar_t[]){(wchar_t)cell->glyph, (wchar_t)cell->mark, 0},
             emphases[ink.emphasis], pair, NULL);
    mvadd_wch(y, x, &wide);
}

static void count_bytes(size_t bytes, int cells)
{
    double rate = BYTES_A_SECOND * fmax(cells / USUAL_CELLS, 1);
    if (terminal.has_byte_limit) {
        terminal.paid_at =
            fmax(terminal.paid_at, clock_seconds() - SAVED_UP_SECONDS) + (double)bytes / rate;
    }
}

void terminal_show(const struct canvas *canvas)
{
    struct canvas *shown = &terminal.shown;
    bool is_fresh = shown->width != canvas->width || shown->height != canvas->height;
    if (is_fresh) {
        canvas_begin(shown, canvas->width, canvas->height);
    }
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const struct cell *cell = &canvas->cells[i];
        if (cell->glyph != 0 && (is_fresh || !cell_equal(cell, &shown->cells[i]))) {
            put_cell(i % canvas->width, i / canvas->width, cell);
        }
        shown->cells[i] = *cell;
    }
    terminal.owes_answer = false;
    wnoutrefresh(stdscr);
    count_bytes(spool_catch(doupdate), canvas->width * canvas->height);
    if (terminal.answers || terminal.owing < MOST_OWING) {
        ask_for_receipt();
    }
    spool_flush();
}

int terminal_key(void)
{
    int press = terminal.resumed ? PRESS_REDRAW : keyboard_read();
    terminal.resumed = false;
    for (; press == PRESS_RECEIPT; press = keyboard_read()) {
        terminal.owing = larger_int(terminal.owing - 1, 0);
        terminal.answers = true;
    }
    terminal.owes_answer |= press != PRESS_NONE;
    if (press == PRESS_REDRAW || press == PRESS_RESIZE) {
        clearok(curscr, TRUE);
        canvas_free(&terminal.shown);
        return PRESS_REDRAW;
    }
    return press;
}

static void suspend(void)
{
    hand_back();
    signals_suspend();
    refresh();
    spool_add(OWN_MODES_ON);
    terminal.resumed = true;
}

bool terminal_wait(double seconds, struct pollfd *others, int other_count)
{
    struct pollfd *watched = NEW(struct pollfd, other_count + 3);
    for (int i = 0; i < other_count; i++) {
        watched[i] = others[i];
    }
    watched[other_count] = (struct pollfd){terminal.screen != NULL ? STDIN_FILENO : -1, POLLIN, 0};
    watched[other_count + 1] = (struct pollfd){signals_descriptor(), POLLIN, 0};
    watched[other_count + 2] = (struct pollfd){spool_flush() ? -1 : STDOUT_FILENO, POLLOUT, 0};
    system_wait(watched, other_count + 3, seconds, &terminal.waiting_mask);
    for (int i = 0; i < other_count; i++) {
        others[i].revents = watched[i].revents;
    }
    terminal.gone |= (watched[other_count].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    if (watched[other_count + 1].revents != 0 && signals_take_suspend()) {
        suspend();
    }
    free(watched);
    bool goes_on = !terminal.gone && signals_ending() == 0;
    if (!goes_on) {
        signals_allow_time();
    }
    return goes_on;
}
