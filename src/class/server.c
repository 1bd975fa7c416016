#include "class/server.h"

#include "base/memory.h"
#include "class/arena_messages.h"
#include "class/guest_instruments.h"
#include "class/kiosk_reports.h"
#include "net/host_send.h"
#include "sandbox/apply.h"
#include "work/hand_in.h"
#include "work/marks_file.h"

/* The board counts the minutes that each student has spent on a step. */
#define BOARD_SECONDS 15.0

/* How often to look whether a lesson has been edited. */
#define FILES_SECONDS 3.0

/* How often to look whether a report is done, so that the next can start. */
#define REPORT_SECONDS 0.2

static double now(const struct server *server)
{
    return server->host.clock->seconds();
}

static char *admit(void *context, uid_t account, struct problem *problem)
{
    const struct admission *admission = &((struct server *)context)->admission;
    return admission->admit(admission->context, account, problem);
}

static void recognize(void *context, char **user)
{
    const struct collection *collection = ((struct server *)context)->collection;
    const struct member *member =
        collection != NULL ? collection_find_alike(collection, *user) : NULL;
    if (member != NULL) {
        string_replace(user, member->user);
    }
}

static void send_marks(struct server *server, struct connection *connection)
{
    struct assessments all = {0};
    struct text own = {0};
    struct text body = {0};
    struct problem problem;
    if (!marks_file_load(&all, server->collection->folder, &problem)) {
        sandbox_say(server->sandbox, SANDBOX_WARNING, "Students cannot read your comments: %s",
                    problem.text);
    }
    marks_file_write(&all, connection->user, &own);
    wire_put_text(&body, &own);
    link_queue(&connection->link, MESSAGE_MARKS, &body);
    text_free(&body);
    text_free(&own);
    assessments_free(&all);
}

static void send_course(void *context, struct connection *connection)
{
    struct server *server = context;
    struct collection *collection = server->collection;
    if (collection == NULL) {
        return;
    }
    const struct member *member =
        collection_enroll(collection, connection->account, connection->user, connection->name);
    for (int i = 0; i < collection->files.cached_count; i++) {
        const struct cached_file *file = &collection->files.cached[i];
        link_queue_line(&connection->link, MESSAGE_FILE, file->name, &file->bytes);
    }
    for (int i = 0; i < collection->lesson_count; i++) {
        struct text hand_in = {0};
        if (member != NULL && member->lessons[i].work.count > 0) {
            hand_in_write(&member->lessons[i].work, &hand_in);
        }
        link_queue_line(&connection->link, MESSAGE_LESSON, collection->lessons[i].file, &hand_in);
        text_free(&hand_in);
    }
    send_marks(server, connection);
    struct text number = {0};
    wire_put_number(&number, (uint64_t)(member != NULL ? member->number : 1));
    link_queue(&connection->link, MESSAGE_COURSE, &number);
    text_free(&number);
    connection->course_number = server->course_number;
    /* The work that went with the course may not be on disk yet, so it counts as a message. */
    connection->work_taken++;
}

static bool take_course(struct sandbox *sandbox, const struct connection *connection,
                        const struct action *action, struct problem *problem)
{
    struct world *world = sandbox_run_on(sandbox, SIDE_MAIN)->world;
    /* A key may still have been on its way when the animal was eaten. */
    if (world_find_slot(world, (uint32_t)action->number) < 0) {
        return true;
    }
    return action->number == connection->driven
               ? sandbox_apply(sandbox, ACTOR_GUEST, action, problem)
               : FAIL(problem, "that animal is not yours to drive; ask your teacher for one");
}

char *server_name_of(const struct server *server, const char *user, const char *name)
{
    return server->hides_names ? string_copy("A student") : user_in_words(user, name);
}

static bool take_change(void *context, struct connection *connection, const char *change,
                        bool joins, struct problem *problem)
{
    const struct server *server = context;
    struct sandbox *sandbox = server->sandbox;
    enum actor actor = connection->has_controls ? ACTOR_GUEST_WITH_CONTROLS : ACTOR_GUEST;
    struct action action;
    enum action_kind kind = string_starts_with(change, "drive ") ? ACTION_DRIVE : ACTION_SET;
    if (!sandbox_offers(sandbox, actor, kind, problem) ||
        !action_read(&sandbox_run_on(sandbox, SIDE_MAIN)->world->setup, change, &action, problem)) {
        return false;
    }
    if (action.kind == ACTION_DRIVE) {
        return take_course(sandbox, connection, &action, problem);
    }
    action.joins = joins;
    if (!sandbox_apply(sandbox, actor, &action, problem)) {
        return false;
    }
    char *who = server_name_of(server, connection->user, connection->name);
    sandbox_say(sandbox, SANDBOX_NOTE, "%s has %s", who, change);
    free(who);
    return true;
}

static bool take_work(void *context, struct connection *connection, const char *lesson,
                      const struct text *hand_in, struct problem *problem)
{
    struct collection *collection = ((struct server *)context)->collection;
    struct member *member =
        collection != NULL ? collection_find(collection, connection->user) : NULL;
    if (member == NULL) {
        return FAIL(problem, "your work is not being collected; tell your teacher");
    }
    bool is_taken = collection_take(collection, member, lesson, hand_in, problem);
    connection->work_taken += is_taken;
    connection->worked_at = collection->clock->seconds();
    return is_taken;
}

static void take_entry(void *context, struct connection *connection, const struct text *entry)
{
    struct class_arena *arena = ((struct server *)context)->arena;
    struct problem problem = {.text = "the class is in no arena now; ask your teacher"};
    bool is_taken = arena != NULL && arena_take(arena, connection->user, entry, &problem);
    receipt_send(is_taken ? "" : problem.text, connection);
}

static void paint(void *context, const char *name)
{
    guest_instruments_paint(((struct server *)context)->sandbox, name);
}

struct server *server_make(struct sandbox *sandbox, struct collection *collection,
                           struct listener listener, const char *account_name,
                           struct admission admission)
{
    struct server *server = NEW(struct server, 1);
    sandbox->is_hosting = true;
    *server = (struct server){.sandbox = sandbox,
                              .collection = collection,
                              .host = {listener, account_name, sandbox->seat->clock,
                                       .calls = {server, admit, recognize, send_course, take_change,
                                                 take_work, take_entry, paint}},
                              .admission = admission,
                              .join_line = ""};
    return server;
}

void server_free(struct server *server)
{
    host_close(&server->host);
    arena_free(server->arena);
    watch_end(&server->watch);
    free(server);
}

void server_give_controls(struct server *server, const struct connection *chosen)
{
    for (int i = 0; i < server->host.connection_count; i++) {
        struct connection *connection = server->host.connections[i];
        connection->has_controls = connection == chosen && !connection->has_controls;
    }
}

void server_lower_hand(struct server *server, const char *user)
{
    for (int i = 0; i < server->host.connection_count; i++) {
        struct connection *connection = server->host.connections[i];
        if (connection_is_of(connection, user) && connection_has_hand_up(connection)) {
            connection->answered_hand = connection->request.hand;
        }
    }
}

void server_tell(struct server *server, const char *user, const char *line)
{
    for (int i = 0; i < server->host.connection_count; i++) {
        if (connection_is_of(server->host.connections[i], user)) {
            numbered_line_set(&server->host.connections[i]->own_note, line);
        }
    }
    server_lower_hand(server, user);
}

void server_reload(struct server *server, struct reload *reload)
{
    reload_apply(reload, server->collection);
    server->edited_file = NULL;
    server->course_number++;
}

struct waiting server_waiting(struct server *server)
{
    struct waiting waiting = host_waiting(&server->host);
    if (server->collection != NULL) {
        waiting.until = fmin(waiting.until, collection_next_write(server->collection));
        waiting.until = fmin(waiting.until, server->minutes_due_at);
        waiting.until = fmin(waiting.until, server->checks_files_at);
        waiting.until =
            fmin(waiting.until,
                 server->collection->reports.is_busy ? now(server) + REPORT_SECONDS : INFINITY);
    }
    return waiting;
}

static void share_world(struct server *server)
{
    struct sandbox *sandbox = server->sandbox;
    struct run *run = sandbox_run_on(sandbox, SIDE_MAIN);
    if (server->host.connection_count == 0) {
        return;
    }
    if (server->settings_revision != sandbox->settings_revision) {
        struct text preset = {0};
        run_write_settings(run, &preset);
        host_set_scene(&server->host, run->scene.name, &preset);
        text_free(&preset);
    }
    if (server->world_revision != sandbox->world_revision) {
        sandbox_take_snapshots(sandbox);
        server->host.frame_number++;
    }
    server->settings_revision = sandbox->settings_revision;
    server->world_revision = sandbox->world_revision;
    host_send(&server->host, &sandbox->snapshots[SIDE_MAIN]);
    struct text standings = {0};
    if (server->arena != NULL) {
        standings_write(&server->arena->standings, &standings);
    }
    for (int i = 0; i < server->host.connection_count; i++) {
        /* One that is behind may not have this scene yet. */
        if (server->host.connections[i]->frame_number == server->host.frame_number) {
            arena_send(server->arena, server->arena_number, &standings,
                       server->host.connections[i]);
            guest_instruments_send(sandbox, server->host.connections[i]);
        }
    }
    text_free(&standings);
}

/* A guest is told that its work is received only once that work is on disk. */
static void confirm_work(struct server *server)
{
    for (int i = 0; i < server->host.connection_count; i++) {
        struct connection *connection = server->host.connections[i];
        const struct member *member = connection->work_saved != connection->work_taken
                                          ? collection_find(server->collection, connection->user)
                                          : NULL;
        if (member != NULL && member_is_written(server->collection, member)) {
            connection->work_saved = connection->work_taken;
        }
    }
}

/* True if the board has to say something else. */
static bool check_files(struct server *server)
{
    const char *before = server->edited_file;
    if (now(server) >= server->checks_files_at) {
        server->edited_file = reload_edited_file(server->collection);
        server->checks_files_at =
            server->collection->files.cached_count > 0 ? now(server) + FILES_SECONDS : INFINITY;
    }
    return server->edited_file != before;
}

/* A guest that is not reading gets only the last version, once it reads again. */
static void send_reloaded_course(struct server *server)
{
    for (int i = 0; i < server->host.connection_count; i++) {
        struct connection *connection = server->host.connections[i];
        if (connection->user != NULL && connection->course_number != server->course_number &&
            link_flush(&connection->link)) {
            send_course(server, connection);
        }
    }
}

static bool collect_work(struct server *server)
{
    bool has_news = now(server) >= collection_next_write(server->collection);
    if (has_news) {
        collection_write_next(server->collection);
    }
    has_news |= check_files(server);
    has_news |= watch_follow(&server->watch, &server->host, server->collection);
    send_reloaded_course(server);
    confirm_work(server);
    kiosk_reports_write_next(server->collection);
    host_send(&server->host, NULL);
    if (now(server) >= server->minutes_due_at) {
        server->minutes_due_at = now(server) + BOARD_SECONDS;
        has_news = true;
    }
    return has_news;
}

/* Time while the class is paused does not count towards a student's minutes on a step. */
static void leave_out_pause(struct server *server)
{
    struct collection *collection = server->collection;
    double seconds = now(server) - server->served_at;
    for (int i = 0; collection != NULL && server->host.paused && i < collection->member_count;
         i++) {
        collection->members[i].moved_at += seconds;
    }
    server->served_at += seconds;
}

/* Any preset with an entrant becomes the class's arena. True if the screen has changed. */
static bool follow_arena(struct server *server)
{
    struct sandbox *sandbox = server->sandbox;
    uint64_t revision = sandbox->world_revision;
    if (server->arena != NULL && !arena_is_open(server->arena)) {
        arena_free(server->arena);
        server->arena = NULL;
        server->arena_number++;
    }
    if (server->arena == NULL && sandbox->kind == SANDBOX_OWN &&
        sandbox_challenge(sandbox)->entrant[0] != '\0') {
        server->arena = arena_begin(sandbox, server->entries_folder);
        server->arena_number++;
    }
    if (server->arena != NULL) {
        arena_follow(server->arena);
    }
    return sandbox->world_revision != revision;
}

bool server_serve(struct server *server)
{
    leave_out_pause(server);
    bool has_news = follow_arena(server);
    if (host_listen(&server->host)) {
        follow_arena(server);
        has_news = true;
    }
    server->host.paused = server->sandbox->paused;
    if (server->collection != NULL) {
        has_news |= collect_work(server);
    } else if (server->sandbox->job.kind != JOB_REPLAY) {
        /* A teacher can open a lesson on the wall. Its past is not shown while it is replayed. */
        drivers_follow(&server->drivers, server->sandbox, &server->host, server->arena);
        share_world(server);
    }
    return has_news;
}
