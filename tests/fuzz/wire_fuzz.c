/* Any bytes from a peer, at either end of a class: they are taken or the peer is dropped, and
 * nothing in them reaches the screen as a control code.
 *
 * The first byte picks the end, and whether the peer begins properly. In the rest a ~ separates
 * messages, each of which is its kind and its body, so that lengths do not hide the readers. */
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/key.h"
#include "base/unicode.h"
#include "fuzz/fuzz.h"
#include "run/starting_point.h"
#include "scene/scene_read.h"
#include "ui/draw.h"
#include "ui/inner_window.h"
#include "ui/input.h"
#include "ui/update.h"

enum { AT_HOST = 1, WITH_LESSONS = 2, GREETS = 4, UNFRAMED = 8, IN_ARENA = 16 };

static const char preset[] = "[world]\nsize = 60 20 10\n[wall]\ntiles = 3x2\n"
                             "[species fish]\ncount = 5\ncohesion.weight = 1\n"
                             "[species eel]\ncount = 1\nbody = bending\nlength = 6\n";

static const char arena[] =
    "[arena]\nentrant = fish\ncontrols = max_speed, rule own\nscore = speed\n";

static struct text text_of(const char *string)
{
    return fuzz_text((const uint8_t *)string, strlen(string));
}

static bool is_large_scene(const struct text *text)
{
    struct scene scene;
    struct report report = {0};
    bool large = scene_read_text(&scene, "fuzz", text, &report) && !fuzz_is_small(&scene);
    scene_free(&scene);
    report_free(&report);
    return large;
}

/* Kinds whose last field is a text take it from after the first |, and so keep a true length. */
static void queue_part(struct link *link, const uint8_t *part, size_t length)
{
    const uint8_t *bar = memchr(part + 1, '|', length - 1);
    size_t head_length = bar != NULL ? (size_t)(bar - part) : length;
    struct text head = fuzz_text(part + 1, head_length - 1);
    struct text tail = bar != NULL ? fuzz_text(bar + 1, length - head_length - 1) : text_of("");
    if (bar == NULL && *part != MESSAGE_SCENE) {
        link_queue(link, *part, &head);
    } else if (*part != MESSAGE_SCENE || !is_large_scene(&tail)) {
        link_queue_line(link, *part, text_string(&head), &tail);
    }
    text_free(&head);
    text_free(&tail);
}

static void send_input(struct link *link, int mode, const uint8_t *bytes, size_t length)
{
    if ((mode & UNFRAMED) != 0) {
        text_add_bytes(&link->out, bytes, length);
    }
    for (size_t at = 0; (mode & UNFRAMED) == 0 && at < length; at++) {
        const uint8_t *end = memchr(bytes + at, '~', length - at);
        size_t part = end != NULL ? (size_t)(end - bytes) - at : length - at;
        if (part > 0) {
            queue_part(link, bytes + at, part);
        }
        at += part;
    }
    link_flush(link);
}

static void check_screen(struct ui *ui, int width, int height)
{
    struct canvas canvas = {0};
    struct pane screen = canvas_begin(&canvas, width, height);
    ui_update(ui, screen);
    ui_draw(ui);
    for (int i = 0; i < width * height; i++) {
        REQUIRE(canvas.cells[i].glyph == 0 || !unicode_is_control(canvas.cells[i].glyph));
    }
    canvas_free(&canvas);
}

/* Each reading is a tenth of a second on, so the host is never resting. */
static double hurried_seconds(void)
{
    static double now;
    return now += 0.1;
}

static int64_t no_date(void)
{
    return 0;
}

static const struct clock hurried_clock = {hurried_seconds, no_date};

static char *admit(void *context, uid_t account, struct problem *problem)
{
    (void)context;
    (void)account;
    (void)problem;
    return string_copy("ada");
}

static void open_world(struct sandbox *sandbox, int mode)
{
    struct starting_point source;
    struct report report = {0};
    char *text = string_print("%s%s", preset, (mode & IN_ARENA) != 0 ? arena : "");
    file_source_add(sandbox->seat->files, "fuzz.ini", text, strlen(text));
    free(text);
    REQUIRE(starting_point_open(&source, sandbox->seat->files, "fuzz.ini", &report));
    sandbox_open_run(sandbox, starting_point_begin(&source, sandbox->seat->run_options));
    starting_point_free(&source);
}

static void try_host(const int ends[2], int mode, const uint8_t *bytes, size_t length)
{
    bool has_lessons = (mode & WITH_LESSONS) != 0;
    struct file_source files = {.closed = true};
    struct seat seat = {&files, &hurried_clock, .only_hosts = has_lessons};
    /* Nothing can be below a device, so no file is found there and none can be written. */
    struct collection collection = {"/dev/null/hand-ins", .clock = &hurried_clock};
    struct sandbox *sandbox = sandbox_make(&seat);
    if (has_lessons) {
        REQUIRE(collection_add_lesson(&collection, "alignment", &(struct report){0}));
    } else {
        open_world(sandbox, mode);
    }
    struct server *server =
        server_make(sandbox, has_lessons ? &collection : NULL, (struct listener){-1, -1, NULL},
                    "teacher", (struct admission){NULL, admit});
    server->entries_folder = "/dev/null/entries";
    struct ui *ui = ui_make(sandbox, server, NULL);
    struct guest guest = guest_make((struct invitation){.name = "Ada"}, &hurried_clock);
    host_take(&server->host, ends[0]);
    if ((mode & GREETS) != 0) {
        guest_take(&guest, ends[1]);
        ui_serve(ui);
        server->host.connections[0]->has_controls = !has_lessons;
        ui_press(ui, has_lessons ? 'w' : PRESS_REDRAW);
        ui_serve(ui);
    } else {
        guest.link = link_make(ends[1], HOST_MESSAGE_LIMIT);
    }
    send_input(&guest.link, mode, bytes, length);
    ui_serve(ui);
    ui_pass_time(ui, 0);
    check_screen(ui, 80, 24);
    inner_window_close(ui);
    ui->board.open = true;
    for (int question = 0; question < 3; question++) {
        ui->board.question = question * (int)length;
        check_screen(ui, 80, 24);
    }
    guest_free(&guest);
    ui_free(ui);
    server_free(server);
    sandbox_free(sandbox);
    collection_free(&collection);
    file_source_free(&files);
}

static void greet_guest(struct link *link, int mode)
{
    struct text user = text_of("ada");
    struct text scene = text_of(preset);
    link_queue_line(link, MESSAGE_WELCOME, "teacher", &user);
    if ((mode & WITH_LESSONS) == 0) {
        link_queue_line(link, MESSAGE_SCENE, "fuzz", &scene);
    }
    text_free(&user);
    text_free(&scene);
}

/* Opening a lesson builds its worlds and re-runs its journal, which have fuzzers of their own. */
static void hear_but_no_course(void *client, struct message *message)
{
    if (message->kind != MESSAGE_COURSE) {
        client_hear(client, message);
    }
}

static void try_guest(const int ends[2], int mode, const uint8_t *bytes, size_t length)
{
    struct client *client = client_make((struct invitation){.name = "Ada", .is_kiosk = true},
                                        (struct seat){.clock = &hurried_clock});
    struct ui *ui = ui_make(client->sandbox, NULL, client);
    struct link link = link_make(ends[0], GUEST_MESSAGE_LIMIT);
    guest_take(&client->guest, ends[1]);
    if ((mode & GREETS) != 0) {
        greet_guest(&link, mode);
    }
    send_input(&link, mode, bytes, length);
    guest_listen(&client->guest, hear_but_no_course, client);
    for (const char *key = "]c\t2zB"; client->sandbox->kind == SANDBOX_HOSTED && *key != '\0';
         key++) {
        ui_press(ui, *key);
        check_screen(ui, 60, 16);
    }
    ui_free(ui);
    client_free(client);
    link_close(&link, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    int ends[2];
    if (length == 0) {
        return 0;
    }
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    ((*bytes & AT_HOST) != 0 ? try_host : try_guest)(ends, *bytes, bytes + 1, length - 1);
    return 0;
}
