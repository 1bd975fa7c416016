#include "ui/classroom.h"

#include "base/clock.h"
#include "base/key.h"
#include "base/memory.h"
#include "ui/commands.h"

/* The board counts the minutes that each student has spent on a step. */
#define BOARD_SECONDS 15.0

/* A student with the controls cannot bring the server to its knees. */
#define MOST_ANIMALS_FROM_A_GUEST 5000

static char *admit(void *context, uid_t account, struct problem *problem)
{
    const struct admission *admission = &((struct classroom *)context)->admission;
    return admission->admit(admission->context, account, problem);
}

static void welcome(void *context, struct connection *connection)
{
    struct roster *roster = ((struct classroom *)context)->roster;
    if (roster == NULL) {
        return;
    }
    const struct pupil *pupil =
        roster_enroll(roster, connection->account, connection->user, connection->name);
    for (int i = 0; i < roster->files.cached_count; i++) {
        const struct cached_file *file = &roster->files.cached[i];
        link_queue_line(&connection->link, MESSAGE_FILE, file->name, &file->bytes);
    }
    for (int i = 0; i < roster->lesson_count; i++) {
        const struct work *work = pupil != NULL ? &pupil->works[i] : &(struct work){0};
        const char *file = roster->lessons[i].file;
        link_queue_line(&connection->link, MESSAGE_LESSON, file, &work->text);
        for (int other = 0; other < work->others.count; other++) {
            link_queue_line(&connection->link, MESSAGE_LESSON, file,
                            &work->others.copies[other].text);
        }
    }
    link_queue(&connection->link, MESSAGE_COURSE, NULL);
}

static int64_t head_count(const struct setup *setup)
{
    int64_t count = 0;
    for (int species = 0; species < setup->species_count; species++) {
        count += setup->species[species].count;
    }
    return count;
}

static bool guest_may_change(const struct setup *setup, const char *change, struct problem *problem)
{
    struct setup changed;
    struct target target;
    setup_copy(&changed, setup);
    bool good = change_apply(&changed, change, &target, problem);
    int64_t count = head_count(&changed);
    setup_free(&changed);
    if (good && target.row->start_only) {
        return FAIL(problem, "%s would restart the world; ask your teacher", target.row->name);
    }
    if (good && count > MOST_ANIMALS_FROM_A_GUEST && count > head_count(setup)) {
        return FAIL(problem, "that is over %d animals; ask your teacher",
                    MOST_ANIMALS_FROM_A_GUEST);
    }
    return good;
}

static bool change(void *context, struct connection *connection, const char *change,
                   struct problem *problem)
{
    struct classroom *classroom = context;
    struct sandbox *sandbox = classroom->sandbox;
    if (!guest_may_change(&sandbox->stages[STAGE_MAIN].run->world->setup, change, problem)) {
        return false;
    }
    /* The class sees the first twin, whichever one the teacher is changing. */
    int side = sandbox->side;
    sandbox->side = STAGE_MAIN;
    bool done = command_change_run(sandbox, "set %s", change);
    sandbox->side = side;
    tuner_refresh(sandbox);
    if (!done) {
        return FAIL(problem, "%s", sandbox->message);
    }
    sandbox_tell(sandbox, "%s has set %s", connection->user, change);
    classroom->world_has_moved = true;
    classroom->settings_may_differ = true;
    return true;
}

static bool progress(void *context, struct connection *connection, const char *lesson,
                     const struct text *hand_in, struct problem *problem)
{
    struct roster *roster = ((struct classroom *)context)->roster;
    struct pupil *pupil = roster != NULL ? roster_find(roster, connection->user) : NULL;
    return pupil != NULL ? roster_take(roster, pupil, lesson, hand_in, problem)
                         : FAIL(problem, "your work is not being collected; tell your teacher");
}

struct classroom *classroom_make(struct sandbox *sandbox, struct roster *roster,
                                 struct listener listener, const char *account_name,
                                 struct admission admission)
{
    struct classroom *classroom = NEW(struct classroom, 1);
    *classroom = (struct classroom){
        .sandbox = sandbox,
        .roster = roster,
        .host = {listener, account_name, .calls = {classroom, admit, welcome, change, progress}},
        .admission = admission,
        .join_line = "",
        .board.open = roster != NULL,
        .world_has_moved = true,
        .settings_may_differ = true};
    sandbox->classroom = classroom;
    sandbox->message[0] = '\0';
    return classroom;
}

void classroom_free(struct classroom *classroom)
{
    classroom->sandbox->classroom = NULL;
    host_close(&classroom->host);
    snapshot_free(&classroom->snapshot);
    free(classroom);
}

static bool is_hosting(struct sandbox *sandbox)
{
    return sandbox->classroom != NULL ||
           sandbox_warn(sandbox, "That is for a class. Start one with: shoal host");
}

bool do_class(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    if (!is_hosting(sandbox)) {
        return false;
    }
    sandbox->classroom->board.open = true;
    return true;
}

bool do_say(struct sandbox *sandbox, const char *rest)
{
    if (!is_hosting(sandbox)) {
        return false;
    }
    numbered_line_set(&sandbox->classroom->host.note, rest);
    sandbox_tell(sandbox, *rest != '\0' ? "Sent. To take it down, send an empty line."
                                        : "Your message is taken down.");
    return true;
}

static void pass_controls(struct classroom *classroom, bool gives)
{
    int count = 0;
    struct connection **present = host_present(&classroom->host, &count);
    for (int i = 0; i < count; i++) {
        present[i]->has_controls =
            gives && i == classroom->board.cursor && !present[i]->has_controls;
    }
    free(present);
}

static void press_on_board(struct classroom *classroom, int key)
{
    struct board *board = &classroom->board;
    bool shares_world = classroom->roster == NULL;
    classroom->sandbox->message[0] = '\0';
    if (key == PRESS_UP || key == PRESS_DOWN) {
        *(board->shows_only_question ? &board->scroll : &board->cursor) += key == PRESS_UP ? -1 : 1;
    } else if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        board->question += key == PRESS_LEFT ? -1 : 1;
        board->scroll = 0;
    } else if (!shares_world && (key == PRESS_ENTER || key == PRESS_ESCAPE)) {
        board->shows_only_question = key == PRESS_ENTER && !board->shows_only_question;
        board->scroll = 0;
    } else if (key == ' ') {
        command_run(classroom->sandbox, "pause");
    } else if (key == 'm') {
        prompt_open(&classroom->sandbox->prompt, PROMPT_COMMAND, "say ");
    } else if (shares_world && (key == PRESS_ENTER || key == 't')) {
        pass_controls(classroom, key == PRESS_ENTER);
    } else if (shares_world && (key == PRESS_ESCAPE || key == 'C')) {
        board->open = false;
    }
}

void classroom_press(struct classroom *classroom, int key)
{
    struct sandbox *sandbox = classroom->sandbox;
    bool is_typing = sandbox->prompt.kind != PROMPT_CLOSED || sandbox->menu.title != NULL;
    if (key == PRESS_REDRAW) {
        return;
    }
    if (!is_typing && key == 'q' && classroom->host.connection_count > 0) {
        prompt_open(&sandbox->prompt, PROMPT_CONFIRM, "quit");
        sandbox_warn(sandbox, "End the class for everyone?");
    } else if (!is_typing && key != 'q' && classroom->board.open) {
        press_on_board(classroom, key);
    } else {
        sandbox_press(sandbox, key);
        classroom->world_has_moved = true;
        classroom->settings_may_differ = true;
    }
}

bool classroom_is_moving(const struct classroom *classroom)
{
    return classroom->roster == NULL && !classroom->sandbox->paused;
}

bool classroom_pass_time(struct classroom *classroom, double seconds)
{
    const struct stage *stage = &classroom->sandbox->stages[STAGE_MAIN];
    int timeline_done = stage->run->timeline_done;
    bool moved = sandbox_pass_time(classroom->sandbox, seconds);
    classroom->world_has_moved |= moved;
    classroom->settings_may_differ |= stage->run->timeline_done != timeline_done;
    return moved;
}

struct waiting classroom_waiting(struct classroom *classroom)
{
    struct waiting waiting = host_waiting(&classroom->host);
    if (classroom->roster != NULL) {
        waiting.until = fmin(waiting.until, roster_next_write(classroom->roster));
        waiting.until = fmin(waiting.until, classroom->board_drawn_at + BOARD_SECONDS);
    }
    return waiting;
}

static void share_world(struct classroom *classroom)
{
    struct run *run = classroom->sandbox->stages[STAGE_MAIN].run;
    if (classroom->settings_may_differ) {
        struct text preset = {0};
        run_write_settings(run, &preset);
        host_set_scene(&classroom->host, run->scene.name, &preset);
        text_free(&preset);
    }
    if (classroom->world_has_moved) {
        snapshot_take(&classroom->snapshot, run->world);
        classroom->host.frame_number++;
    }
    classroom->settings_may_differ = false;
    classroom->world_has_moved = false;
    host_send(&classroom->host, &classroom->snapshot);
}

static bool collect_work(struct classroom *classroom)
{
    double now = clock_seconds();
    bool is_due = now >= roster_next_write(classroom->roster);
    host_send(&classroom->host, NULL);
    if (is_due) {
        roster_write_next(classroom->roster);
    }
    if (now >= classroom->board_drawn_at + BOARD_SECONDS) {
        classroom->board_drawn_at = now;
        return true;
    }
    return is_due;
}

/* Nobody is stuck for having been paused. */
static void stop_clocks_in_a_pause(struct classroom *classroom)
{
    double now = clock_seconds();
    struct roster *roster = classroom->roster;
    for (int i = 0; roster != NULL && classroom->host.paused && i < roster->pupil_count; i++) {
        roster->pupils[i].moved_at += now - classroom->served_at;
    }
    classroom->served_at = now;
}

bool classroom_serve(struct classroom *classroom)
{
    stop_clocks_in_a_pause(classroom);
    bool has_news = host_listen(&classroom->host);
    classroom->host.paused = classroom->sandbox->paused;
    if (classroom->roster != NULL) {
        has_news |= collect_work(classroom);
    } else if (classroom->host.connection_count > 0) {
        share_world(classroom);
    }
    return has_news;
}
