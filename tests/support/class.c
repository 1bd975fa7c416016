#include "support/class.h"

#include "base/key.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

#define ROUNDS_TO_SETTLE 6

struct classroom *teacher;
const char *next_account;

static struct roster roster;
static struct visit *students[CONNECTION_LIMIT];
static int student_count;

static char *admit(void *context, uid_t account, struct problem *problem)
{
    (void)context;
    (void)account;
    (void)problem;
    return string_copy(next_account);
}

static void open_class(struct run *run, struct roster *lessons)
{
    static struct file_source files;
    static const struct seat seat = {.files = &files};
    struct listener listener;
    assert_true(listener_open(&listener, scratch_path(CLASS_SOCKET), &(struct problem){0}));
    teacher = classroom_make(sandbox_make(&seat, run), lessons, listener, "teacher",
                             (struct admission){NULL, admit});
    class_settle();
}

void class_share(const char *preset, const char *changes)
{
    class_end();
    open_class(start(preset, changes), NULL);
}

void class_teach(const char *lesson)
{
    struct report report = {0};
    class_end();
    roster = (struct roster){.folder = scratch_path("hand-ins")};
    assert_true(roster_add_lesson(&roster, scratch_path(lesson), &report));
    open_class(start("boids", ""), &roster);
}

void class_end(void)
{
    if (teacher == NULL) {
        return;
    }
    struct sandbox *sandbox = teacher->sandbox;
    if (teacher->roster != NULL) {
        roster_free(&roster);
    }
    classroom_free(teacher);
    sandbox_free(sandbox);
    teacher = NULL;
    class_settle();
}

int class_dismiss(void **state)
{
    (void)state;
    while (student_count > 0) {
        visit_free(students[--student_count]);
    }
    class_end();
    return shell("rm -rf hand-ins .local").status;
}

struct visit *class_join(const char *account, const char *kiosk_name)
{
    struct invitation invitation = {scratch_path(CLASS_SOCKET), "teacher", NO_ACCOUNT,
                                    kiosk_name != NULL ? kiosk_name : "", kiosk_name != NULL};
    next_account = account;
    students[student_count++] = visit_make(invitation, (struct seat){0});
    class_settle();
    return students[student_count - 1];
}

void class_leave(struct visit *visit)
{
    for (int i = 0; i < student_count; i++) {
        if (students[i] == visit) {
            students[i] = students[--student_count];
        }
    }
    visit_free(visit);
    class_settle();
}

/* Every wait that only spares the server is cut short. */
void class_settle(void)
{
    for (int round = 0; round < ROUNDS_TO_SETTLE; round++) {
        for (int i = 0; i < student_count; i++) {
            struct visit *visit = students[i];
            visit->guest.connects_at = visit->guest.is_refused ? INFINITY : 0;
            visit->satchel.sends_at = isfinite(visit->satchel.sends_at) ? 0 : INFINITY;
            visit_serve(visit);
        }
        if (teacher != NULL) {
            teacher->host.rests_until = 0;
            roster.writes_at = 0;
            classroom_serve(teacher);
        }
    }
}

static int next_key(const char **keys)
{
    char letter = *(*keys)++;
    return letter == '^' ? PRESS_UP + (int)strcspn("UDLR", (char[]){*(*keys)++, '\0'}) : letter;
}

static const char *text_of(struct canvas *canvas)
{
    struct text text = {0};
    canvas_write(canvas, &text);
    canvas_free(canvas);
    return kept(text_take(&text));
}

const char *teacher_press(const char *keys)
{
    struct canvas canvas = {0};
    while (*keys != '\0') {
        classroom_press(teacher, next_key(&keys));
    }
    class_settle();
    classroom_draw(teacher, canvas_begin(&canvas, 80, 24));
    return text_of(&canvas);
}

const char *student_press(struct visit *visit, const char *keys)
{
    struct canvas canvas = {0};
    while (*keys != '\0') {
        visit_press(visit, next_key(&keys));
    }
    class_settle();
    visit_draw(visit, canvas_begin(&canvas, 80, 24));
    return text_of(&canvas);
}
