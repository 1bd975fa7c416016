/* Terminals that are old, odd, slow or stuck. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "draw/hue.h"
#include "support/check.h"
#include "support/terminal.h"

#define STATUS_REQUEST "\033[5n"
#define STATUS_ANSWER "\033[0n"
#define PATIENCE_MILLISECONDS 40000
#define RETRY_MICROSECONDS 10000
#define SENTINEL "<end>"

/* A bare pseudo-terminal, for seeing the bytes themselves and for answering as we please. */
struct line {
    int end;
    pid_t child;
};

static struct line line_open(int width, int height, const char *command)
{
    const char *folder = scratch_path("");
    struct line line = {.end = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)};
    assert_int_equal(unlockpt(line.end), 0);
    ioctl(line.end, TIOCSWINSZ, &(struct winsize){.ws_row = height, .ws_col = width});
    const char *script = kept(
        string_print("cd %s && exec env %s <>%s >&0 2>&0", folder, command, ptsname(line.end)));
    line.child = fork();
    if (line.child == 0) {
        setsid();
        execl("/bin/sh", "sh", "-c", script, NULL);
        _exit(127);
    }
    return line;
}

static void line_type(struct line line, const char *keys)
{
    assert_int_equal(write(line.end, keys, strlen(keys)), strlen(keys));
}

static bool read_more(struct line line, struct text *text, int milliseconds)
{
    char bytes[BUFSIZ];
    bool has_more = poll(&(struct pollfd){line.end, POLLIN, 0}, 1, milliseconds) > 0;
    ssize_t got = has_more ? read(line.end, bytes, sizeof bytes) : 0;
    for (ssize_t i = 0; i < got; i++) {
        /* Old terminals are sent zeros as padding. */
        text_add_bytes(text, bytes + i, bytes[i] != '\0');
    }
    return got > 0;
}

static const char *line_expect(struct line line, const char *wanted)
{
    struct text text = {0};
    while (strstr(text_string(&text), wanted) == NULL) {
        assert_true(read_more(line, &text, PATIENCE_MILLISECONDS));
    }
    return kept(text_take(&text));
}

static const char *line_before(struct line line, const char *wanted)
{
    const char *bytes = line_expect(line, wanted);
    return kept(string_copy_part(bytes, strstr(bytes, wanted) - bytes));
}

static bool waits_with_no_timeout(pid_t process)
{
    struct text call = {0};
    const char *path = kept(string_print("/proc/%d/syscall", process));
    assert_true(file_read(path, BUFSIZ, &call, &(struct problem){0}));
    char *rest = (char *)kept(text_take(&call));
    long number = strtol(string_next_word(&rest), NULL, 10);
    string_next_word(&rest); /* the descriptors */
    string_next_word(&rest); /* their count */
    const char *timeout = string_next_word(&rest);
    return number == SYS_ppoll && string_equal(timeout, "0x0");
}

/* All that the program will send unless more is typed. Once it has read its input and waits with no
 * timeout, a sentinel written to its end of the line comes after all of its output. */
static const char *line_rest(struct line line)
{
    int program_end = open(ptsname(line.end), O_RDWR | O_NOCTTY | O_CLOEXEC);
    double until = clock_seconds() + PATIENCE_MILLISECONDS / 1000.0;
    while (poll(&(struct pollfd){program_end, POLLIN, 0}, 1, 0) > 0 ||
           !waits_with_no_timeout(line.child)) {
        assert_below(clock_seconds(), until);
        usleep(RETRY_MICROSECONDS);
    }
    assert_int_equal(write(program_end, SENTINEL, strlen(SENTINEL)), strlen(SENTINEL));
    close(program_end);
    return line_before(line, SENTINEL);
}

static void line_close(struct line line)
{
    close(line.end);
    assert_int_equal(waitpid(line.child, NULL, 0), line.child);
}

static int requests_in(const char *bytes)
{
    int count = 0;
    for (; (bytes = strstr(bytes, STATUS_REQUEST)) != NULL; bytes++) {
        count++;
    }
    return count;
}

/* One request comes before the first frame, and one after it. */
static const char *line_first_frame(struct line line)
{
    struct text text = {0};
    while (requests_in(text_string(&text)) < 2) {
        assert_true(read_more(line, &text, PATIENCE_MILLISECONDS));
    }
    return kept(text_take(&text));
}

static const char *first_frame(const char *variables, const char *arguments)
{
    struct line line =
        line_open(80, 24, kept(string_print("%s shoal %s --paused", variables, arguments)));
    const char *frame = line_first_frame(line);
    line_close(line);
    assert_contains(frame, "tick 0");
    return frame;
}

TEST(colors_suit_the_terminal)
{
    assert_contains(first_frame("TERM=xterm-256color", "reef"), "\033[38;5;");
    assert_contains(first_frame("TERM=no-such-terminal", "reef"), "\033[38;5;");
    const char *eight = first_frame("TERM=xterm", "reef");
    assert_contains(eight, "\033[36m");
    assert_lacks(eight, "38;5;");
    const char *plain[] = {first_frame("TERM=vt100", "reef"),
                           first_frame("TERM=xterm NO_COLOR=1", "reef"),
                           first_frame("TERM=xterm", "reef --no-color")};
    for (int i = 0; i < COUNT_OF(plain); i++) {
        assert_lacks(plain[i], "\033[36m");
    }
}

/* No background is painted, and no color is near to black or to white. */
TEST(light_and_dark_themes_both_read)
{
    const char *frame = first_frame("TERM=xterm-256color", "reef");
    assert_lacks(frame, "\033[40m");
    assert_lacks(frame, "\033[48;");
    for (int hue = HUE_PLAIN + 1; hue < HUE_COUNT; hue++) {
        uint32_t rgb = hue_tints[hue].rgb;
        assert_between(0.299 * (rgb >> 16) + 0.587 * (rgb >> 8 & 255) + 0.114 * (rgb & 255), 70,
                       185);
        assert_true(hue_tints[hue].of_8 != 0 && hue_tints[hue].of_8 != 7);
    }
}

TEST(odd_terminals_show_the_same_picture)
{
    static const char *const variables[] = {"TERM=vt100", "TERM=xterm-kitty-2099", "TERM=linux",
                                            "LC_ALL=xx_YY.UTF-8", "LANG=C LC_ALL=C"};
    write_file("pond.ini", "[preset]\nextends = reef\nabout = Zoë's 池\n");
    const char *usual =
        terminal_expect(terminal_start(80, 24, "shoal pond.ini --paused"), "Zoë's 池");
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *command = kept(string_print("%s shoal pond.ini --paused", variables[i]));
        terminal_expect(terminal_start(80, 24, command), usual);
    }
}

/* PuTTY calls itself xterm, and sends sequences that xterm's description lacks. */
TEST(puttys_keys_work_or_do_nothing)
{
    struct line line = line_open(80, 24, "TERM=xterm shoal boids --paused");
    line_expect(line, "tick 0");
    line_type(line, ":set separation.weight=1.5\r:export before.ini\r");
    line_type(line, "\033[11~\033[12~\033[2~\033[1~\033[4~\033[1;5C\033OP\033[[A");
    line_type(line, "\033[C\033OC\033[D:export keys.inx\177i\033OM");
    eventually("test -s keys.ini");
    line_close(line);
    assert_string_equal(output_of("diff before.ini keys.ini | grep '^>'"),
                        "> separation.weight = 1.75\n");
}

TEST(a_slow_link_gets_few_frames_and_keys_still_act)
{
    struct line line = line_open(80, 24, "TERM=xterm shoal boids --paused --fps 20");
    line_first_frame(line);
    line_type(line, STATUS_ANSWER STATUS_ANSWER);
    for (int step = 1; step <= 8; step++) {
        line_type(line, kept(string_print(".:save slow%d\r", step)));
        eventually(kept(string_print("test -s slow%d.shoal", step)));
    }
    /* The help comes after every frame of those steps, and each frame ends with one request. */
    line_type(line, "?" STATUS_ANSWER STATUS_ANSWER STATUS_ANSWER STATUS_ANSWER);
    assert_between(requests_in(line_before(line, "Keys")), 2, 4);
    line_close(line);
}

TEST(a_paused_seat_sends_nothing)
{
    struct line line = line_open(80, 24, "TERM=xterm shoal reef --paused");
    line_first_frame(line);
    line_type(line, STATUS_ANSWER STATUS_ANSWER);
    assert_string_equal(line_rest(line), "");
    line_close(line);
}

/* The teacher's terminal is never read, and its very first frame is more than it can hold. */
TEST(a_stalled_teachers_terminal_does_not_stall_the_class)
{
    struct line teacher =
        line_open(900, 300, "TERM=xterm-256color shoal host reef --socket s --paused");
    eventually("test -S s");
    struct terminal student = terminal_start(80, 24, "shoal join --socket s");
    terminal_expect(student, "tick 0 ");
    for (int step = 1; step <= 5; step++) {
        line_type(teacher, "\f:step 10\r");
        terminal_expect(student, kept(string_print("tick %d0 ", step)));
    }
    kill(teacher.child, SIGTERM);
    terminal_expect(student, "The host has gone");
    line_close(teacher);
}

/* Compiles a terminal that differs from xterm-256color, and returns the variables that choose it.
 */
static const char *described(const char *differences)
{
    write_file(
        "odd.src",
        kept(string_print("odd|a terminal under test,\n\t%s, use=xterm-256color,\n", differences)));
    output_of("tic -x -o terminfo odd.src");
    return "TERMINFO=terminfo TERM=odd";
}

/* ncv#22 is what putty-256color has. */
TEST(a_chosen_row_is_reversed_where_reverse_cannot_have_color)
{
    const char *variables[] = {"TERM=xterm-256color", described("ncv#22")};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        struct line line =
            line_open(80, 24, kept(string_print("%s shoal reef --paused", variables[i])));
        assert_contains(line_first_frame(line), "\033[38;5;");
        line_type(line, "e");
        line_expect(line, "\033[0;7m");
        line_close(line);
    }
}

/* As in xterm-direct, a color's number is its red, green and blue. */
TEST(a_direct_color_terminal_gets_each_hue_as_rgb)
{
    const char *frame =
        first_frame(described("RGB, colors#0x1000000, ccc@, initc@, setaf=\\E[38;2;%p1%{65536}%/%d;"
                              "%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"),
                    "reef");
    assert_contains(frame, "\033[38;2;0;175;0m");
    assert_contains(frame, "\033[38;2;128;128;128m");
    assert_lacks(frame, "\033[38;2;0;0;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colors_suit_the_terminal),
        cmocka_unit_test(light_and_dark_themes_both_read),
        cmocka_unit_test(odd_terminals_show_the_same_picture),
        cmocka_unit_test(puttys_keys_work_or_do_nothing),
        cmocka_unit_test(a_slow_link_gets_few_frames_and_keys_still_act),
        cmocka_unit_test(a_paused_seat_sends_nothing),
        cmocka_unit_test(a_stalled_teachers_terminal_does_not_stall_the_class),
        cmocka_unit_test(a_chosen_row_is_reversed_where_reverse_cannot_have_color),
        cmocka_unit_test(a_direct_color_terminal_gets_each_hue_as_rgb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
