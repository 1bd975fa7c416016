#include "support/class.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"
#include "ui/input.h"

/* Longer than any rest between sends, writes or tries to connect. */
#define QUIET_SECONDS 2.5

/* A guest without a host and a host without a disk try again for ever. */
#define LONGEST_SETTLING 6.0

struct ui *teacher;
const char *next_account;

static struct test_host {
    struct ui *ui;
    struct file_source files;
    struct seat seat;
    struct collection collection;
} hosts[2];

static int present_host;
static struct ui *students[CONNECTION_LIMIT];
static int student_count;

static char *admit(void *context, uid_t account, struct problem *problem)
{
    (void)context;
    (void)account;
    (void)problem;
    return string_copy(next_account);
}

static const char *socket_path(void)
{
    return scratch_path(present_host == 0 ? CLASS_SOCKET : "other.sock");
}

/* With no run, it hosts the collection's lessons. */
static void open_class(struct run *run)
{
    struct test_host *host = &hosts[present_host];
    struct listener listener;
    assert_true(listener_open(&listener, socket_path(), &(struct problem){0}));
    host->seat = (struct seat){&host->files, &test_clock, .student = {"teacher", "teacher", 1, 1},
                               .only_hosts = run == NULL};
    struct sandbox *sandbox = sandbox_make(&host->seat);
    if (run != NULL) {
        sandbox_open_run(sandbox, run);
    }
    struct server *server = server_make(sandbox, run == NULL ? &host->collection : NULL, listener,
                                        "teacher", (struct admission){NULL, admit});
    host->ui = ui_make(sandbox, server, NULL);
    teacher = host->ui;
    class_settle();
}

void class_share(const char *preset, const char *changes)
{
    class_end();
    open_class(start(preset, changes));
}

void class_teach(const char *lesson)
{
    struct report report = {0};
    struct collection *collection = &hosts[present_host].collection;
    class_end();
    *collection = (struct collection){scratch_path("hand-ins"), .clock = &test_clock};
    assert_true(collection_add_lesson(
        collection, name_is_file(lesson) ? scratch_path(lesson) : lesson, &report));
    collection_read_folder(collection);
    open_class(NULL);
}

void class_swap_hosts(void)
{
    present_host = 1 - present_host;
    teacher = hosts[present_host].ui;
}

void class_teach_beside(const char *lesson)
{
    class_swap_hosts();
    class_teach(lesson);
}

void class_end(void)
{
    if (teacher == NULL) {
        return;
    }
    struct sandbox *sandbox = teacher->sandbox;
    struct server *server = teacher->server;
    ui_free(teacher);
    server_free(server);
    sandbox_free(sandbox);
    collection_free(&hosts[present_host].collection);
    hosts[present_host] = (struct test_host){0};
    teacher = NULL;
    class_settle();
}

static void free_student(struct ui *student)
{
    struct client *client = student->client;
    ui_free(student);
    client_free(client);
}

int class_dismiss(void **state)
{
    (void)state;
    while (student_count > 0) {
        free_student(students[--student_count]);
    }
    for (present_host = COUNT_OF(hosts) - 1; present_host >= 0; present_host--) {
        teacher = hosts[present_host].ui;
        class_end();
    }
    present_host = 0;
    return shell("rm -rf hand-ins .local").status;
}

struct ui *class_join(const char *account, const char *kiosk_name)
{
    struct invitation invitation = {socket_path(), "teacher", NO_ACCOUNT,
                                    kiosk_name != NULL ? kiosk_name : "", kiosk_name != NULL};
    struct client *client = client_make(invitation, (struct seat){.clock = &test_clock});
    next_account = account;
    students[student_count++] = ui_make(client->sandbox, NULL, client);
    class_settle();
    return students[student_count - 1];
}

void class_leave(struct ui *student)
{
    for (int i = 0; i < student_count; i++) {
        if (students[i] == student) {
            students[i] = students[--student_count];
        }
    }
    free_student(student);
    class_settle();
}

/* Calls `visit` for every student and every host, and returns the least of its answers. */
static double for_everyone(double (*visit)(struct ui *))
{
    double least = INFINITY;
    for (int i = 0; i < student_count + COUNT_OF(hosts); i++) {
        struct ui *ui = i < student_count ? students[i] : hosts[i - student_count].ui;
        least = ui != NULL ? fmin(least, visit(ui)) : least;
    }
    return least;
}

static double serve(struct ui *ui)
{
    ui_serve(ui);
    return 0;
}

/* As the main loop would find it: none if a socket is ready. */
static double seconds_to_sleep(struct ui *ui)
{
    struct waiting waiting = ui_waiting(ui);
    bool is_ready = poll(waiting.sockets, waiting.count, 0) > 0;
    return is_ready ? 0 : fmax(waiting.until - test_clock.seconds(), 0);
}

void class_serve_once(void)
{
    for_everyone(serve);
}

void class_settle(void)
{
    for (double waited = 0; waited < LONGEST_SETTLING;) {
        class_serve_once();
        double seconds = for_everyone(seconds_to_sleep);
        if (seconds > QUIET_SECONDS) {
            return;
        }
        /* The sum may round to just before the time that was waited for. */
        test_clock_advance(seconds + 1e-4);
        waited += seconds + 1e-4;
    }
}

const char *teacher_press(const char *keys)
{
    return student_press(teacher, keys);
}

const char *student_press(struct ui *student, const char *keys)
{
    press_keys(student, keys);
    class_settle();
    return screen_text(student, 80, 24);
}
