#include "class/client.h"

#include "base/memory.h"
#include "class/instrument_messages.h"
#include "net/frame.h"
#include "sandbox/hosted_world.h"
#include "sandbox/lesson_session.h"
#include "scene/scene_read.h"
#include "work/marks_file.h"

struct client *client_make(struct invitation invitation, struct seat seat)
{
    struct client *client = NEW(struct client, 1);
    client->guest = guest_make(invitation, seat.clock);
    client->course.files.closed = true;
    client->seat = seat;
    client->seat.files = &client->course.files;
    client->seat.has_home = !invitation.is_kiosk;
    client->seat.is_limited = true;
    client->seat.is_guest = true;
    client->sandbox = sandbox_make(&client->seat);
    client->shown_tile = TILE_EMPTIEST;
    return client;
}

/* While earlier work is still going out, newer work waits and may yet be replaced. */
static double next_send(const struct client *client)
{
    bool can_send = client->is_course_open && client->guest.link.out.length == 0;
    return can_send ? course_next_send(&client->course, &client->sandbox->keeper) : INFINITY;
}

void client_free(struct client *client)
{
    sandbox_close(client->sandbox);
    if (client->is_course_open) {
        course_send(&client->course, &client->sandbox->keeper, &client->guest);
    }
    sandbox_free(client->sandbox);
    guest_free(&client->guest);
    course_free(&client->course);
    course_free(&client->arriving);
    guest_arena_free(&client->arena);
    assessments_free(&client->assessments);
    text_free(&client->marks_text);
    free(client);
}

struct waiting client_waiting(struct client *client)
{
    struct waiting waiting = guest_waiting(&client->guest);
    waiting.until = fmin(waiting.until, next_send(client));
    waiting.until =
        fmin(waiting.until, watch_feed_next_send(&client->feed, client->sandbox, &client->guest));
    return waiting;
}

static void hear_welcome(struct client *client)
{
    const char *user = client->guest.user;
    const char *name = client->guest.invitation.name;
    client->seat.student = (struct student){user, *name != '\0' ? name : user, seed_of_user(user),
                                            client->seat.student.number};
    client->warning_number = 0;
    client->read_note = 0;
    client->read_own_note = 0;
    client->feed = (struct watch_feed){0};
    client->course.sent = 0;
    /* A host that has no arena says nothing of one. */
    standings_free(&client->arena.standings);
    course_free(&client->arriving);
}

static void hear_scene(struct client *client, struct message *message)
{
    char *name = wire_take_line(message, LINE_LIMIT);
    struct text preset = wire_take_text(message);
    struct scene scene;
    struct report report = {0};
    message->bad |= !scene_read_text(&scene, name, &preset, &report);
    if (!message->bad) {
        hosted_world_show(client->sandbox, &scene);
        client->shown_tile = TILE_EMPTIEST;
    }
    scene_free(&scene);
    report_free(&report);
    text_free(&preset);
    free(name);
}

static void hear_frame(struct client *client, struct message *message)
{
    struct snapshot *snapshot = &client->sandbox->snapshots[SIDE_MAIN];
    struct guest *guest = &client->guest;
    client->shown_tile = frame_read(snapshot, message);
    client->has_begun = true;
    /* The host has chosen for us, so that is the tile to ask for after a break. */
    if (guest->tile == TILE_EMPTIEST || guest->tile >= tiles_count(snapshot->wall.tiles)) {
        guest->tile = client->shown_tile;
    }
}

/* With several lessons the sandbox stays empty, for the student to choose one. */
static void begin_course(struct client *client)
{
    struct sandbox *sandbox = client->sandbox;
    struct problem problem;
    sandbox_close(sandbox);
    if (client->course.count > 1) {
        sandbox_announce(sandbox, SANDBOX_OPENED);
    } else if (!session_open_named(sandbox, client->course.names[0], &problem)) {
        sandbox_announce(sandbox, SANDBOX_OPENED);
        sandbox_say(sandbox, SANDBOX_WARNING, "%s", problem.text);
    }
}

/* After a break, a lesson that the class still has goes on undisturbed. */
static void hear_course(struct client *client, struct message *message)
{
    client->seat.student.number = (int)wire_take_number(message, INT32_MAX);
    message->bad |= client->arriving.count == 0;
    if (message->bad) {
        return;
    }
    client->arriving.sent = client->course.sent;
    course_free(&client->course);
    client->course = client->arriving;
    client->arriving = (struct course){0};
    client->seat.course = (const char *const *)client->course.names;
    course_open(&client->course, client->sandbox);
    client->is_course_open = true;
    client->has_begun = true;
    const struct attempt *attempt = sandbox_attempt(client->sandbox);
    if (attempt == NULL || course_find(&client->course, attempt->lesson->file) == NULL) {
        begin_course(client);
    }
}

static void hear_marks(struct client *client, struct message *message)
{
    struct text text = wire_take_text(message);
    if (text_copy_if_new(&client->marks_text, &text)) {
        message->bad |=
            !marks_file_read(&client->assessments, MARKS_FILE, &text, &(struct problem){0});
        client->had_marks_on_joining = !client->has_begun;
        client->marks_revision++;
    }
    text_free(&text);
}

void client_hear(void *context, struct message *message)
{
    struct client *client = context;
    bool shares_world = client->sandbox->kind == SANDBOX_HOSTED;
    if (message->kind == MESSAGE_WELCOME) {
        hear_welcome(client);
    } else if (message->kind == MESSAGE_SCENE) {
        hear_scene(client, message);
    } else if (message->kind == MESSAGE_CENSUS && shares_world) {
        census_read(&client->sandbox->snapshots[SIDE_MAIN], message);
    } else if (message->kind == MESSAGE_FRAME && shares_world) {
        hear_frame(client, message);
    } else if (message->kind == MESSAGE_INSPECTION && shares_world) {
        inspection_read(&client->sandbox->instruments.inspections[SIDE_MAIN], message);
    } else if (message->kind == MESSAGE_GRAPH && shares_world) {
        graph_read(client->sandbox, message);
    } else if (message->kind >= MESSAGE_ARENA && message->kind <= MESSAGE_STANDINGS) {
        guest_arena_hear(&client->arena, message, &client->guest, client->sandbox);
    } else if (message->kind == MESSAGE_FILE) {
        course_take_file(&client->arriving, message);
    } else if (message->kind == MESSAGE_LESSON) {
        course_take_lesson(&client->arriving, message);
    } else if (message->kind == MESSAGE_COURSE) {
        hear_course(client, message);
    } else if (message->kind == MESSAGE_MARKS) {
        hear_marks(client, message);
    } else if (message->kind != MESSAGE_NOTICE) {
        message->bad = true;
    }
}

static void follow_controls(struct client *client)
{
    struct sandbox *sandbox = client->sandbox;
    bool has_controls = client->guest.notice.has_controls;
    if (sandbox->kind != SANDBOX_HOSTED || sandbox->hosted->has_controls == has_controls) {
        return;
    }
    sandbox->hosted->has_controls = has_controls;
    sandbox_announce(sandbox, SANDBOX_CHANGED);
    if (has_controls) {
        sandbox_say(sandbox, SANDBOX_NOTE,
                    "You have the controls. Your changes are for the whole class.");
    } else if (client->guest.is_in) {
        sandbox_say(sandbox, SANDBOX_NOTE, "Your teacher has the controls again.");
    }
}

static void follow_notice(struct client *client)
{
    const struct notice *notice = &client->guest.notice;
    struct sandbox *sandbox = client->sandbox;
    client->is_course_open &= client->guest.is_in;
    sandbox->is_held = notice->paused && sandbox->kind != SANDBOX_HOSTED;
    follow_controls(client);
    if (sandbox->kind == SANDBOX_HOSTED) {
        sandbox->hosted->driven = client->is_projector ? 0 : notice->driven;
    }
    if (notice->warning.number > client->warning_number) {
        sandbox_say(sandbox, SANDBOX_WARNING, "%s", notice->warning.line);
    }
    client->warning_number = notice->warning.number;
    if (client->guest.request.hand <= notice->answered_hand) {
        client_set_hand(client, false);
    }
}

static void send_changes(struct client *client)
{
    struct journal *unsent = &client->sandbox->hosted->unsent;
    for (int i = 0; client->guest.is_in && i < unsent->count; i++) {
        guest_send_change(&client->guest, unsent->moves[i].text,
                          unsent->moves[i].kind == MOVE_ALSO);
    }
    journal_free(unsent);
}

static bool note_receipt(struct client *client)
{
    const struct work_keeper *keeper = &client->sandbox->keeper;
    if (!client->is_course_open || !course_is_received(&client->course, keeper, &client->guest)) {
        return false;
    }
    bool is_news = false;
    for (int i = 0; i < client->course.count; i++) {
        struct kept_work *kept = work_keeper_find(keeper, client->course.names[i]);
        if (kept != NULL) {
            is_news |= kept->received_revision != kept->revision;
            kept->received_revision = kept->revision;
            kept->is_on_disk = true;
        }
    }
    return is_news;
}

/* NULL unless a lesson is open, and is one of the class's. */
static const struct course_lesson *open_course_lesson(const struct client *client)
{
    const struct attempt *attempt = sandbox_attempt(client->sandbox);
    return attempt != NULL ? course_find(&client->course, attempt->lesson->file) : NULL;
}

bool client_serve(struct client *client)
{
    if (client->sandbox->kind == SANDBOX_HOSTED) {
        send_changes(client);
    }
    bool has_news = guest_listen(&client->guest, client_hear, client);
    if (has_news) {
        follow_notice(client);
    }
    if (client->seat.clock->seconds() >= next_send(client)) {
        course_send(&client->course, &client->sandbox->keeper, &client->guest);
    }
    watch_feed_send(&client->feed, client->sandbox, &client->guest,
                    open_course_lesson(client) != NULL);
    has_news |= note_receipt(client);
    bool awaits_frame =
        client->sandbox->kind == SANDBOX_HOSTED && client->shown_tile == TILE_EMPTIEST;
    return has_news && (!awaits_frame || !client->guest.is_in);
}

bool client_has_delivered(const struct client *client, const char *file)
{
    const struct kept_work *kept = work_keeper_find(&client->sandbox->keeper, file);
    return kept != NULL && kept->received_revision == kept->revision;
}

bool client_lesson_is_outdated(const struct client *client)
{
    const struct course_lesson *offered = open_course_lesson(client);
    return offered != NULL && offered->edition != 0 &&
           offered->edition != sandbox_attempt(client->sandbox)->lesson->edition;
}

static const char *line_unless_read(const struct numbered_line *note, uint32_t read_number)
{
    return note->line != NULL && note->line[0] != '\0' && note->number != read_number ? note->line
                                                                                      : NULL;
}

const char *client_note(const struct client *client)
{
    return line_unless_read(&client->guest.notice.note, client->read_note);
}

const char *client_own_note(const struct client *client)
{
    return line_unless_read(&client->guest.notice.own_note, client->read_own_note);
}

bool client_put_note_away(struct client *client)
{
    bool shows_any = client_note(client) != NULL || client_own_note(client) != NULL;
    if (client_note(client) != NULL) {
        client->read_note = client->guest.notice.note.number;
    } else {
        client->read_own_note = client->guest.notice.own_note.number;
    }
    return shows_any;
}

bool client_has_hand_up(const struct client *client)
{
    return client->guest.request.hand > 0;
}

void client_set_hand(struct client *client, bool is_up)
{
    struct request request = client->guest.request;
    if (is_up != client_has_hand_up(client)) {
        request.hand = is_up ? ++client->hands_raised : 0;
        guest_request(&client->guest, &request);
    }
}

bool client_watch(struct client *client, const char *tile, struct problem *problem)
{
    struct tiles tiles = client->sandbox->snapshots[SIDE_MAIN].wall.tiles;
    bool wants_all = words_match(tile, "all");
    if (!wants_all && tile_find(tiles, tile) < 0) {
        return FAIL(problem, "there is no tile '%.20s'; use all, or one from A1 to %s", tile,
                    tile_name(tiles, tiles_count(tiles) - 1).text);
    }
    guest_watch(&client->guest, wants_all ? TILE_ALL : tile_find(tiles, tile));
    return true;
}
