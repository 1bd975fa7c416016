#include "class/watch.h"

#include <math.h>
#include <stdlib.h>

#include "sandbox/mirror.h"
#include "work/hand_in.h"

/* Together with the student's work, this stays inside what the host allows. */
#define SECONDS_BETWEEN_SENDS 0.05
#define BYTES_A_SECOND 100000.0

/* Speeds are doublings, and can be below 0. */
#define SPEED_OFFSET 16

void watch_begin(struct watch *watch, const char *user, struct sandbox *mirror)
{
    char *copy = string_copy(user);
    watch_end(watch);
    *watch = (struct watch){copy, mirror, .why_empty = "Waiting for their screen."};
}

void watch_end(struct watch *watch)
{
    free(watch->user);
    *watch = (struct watch){0};
}

static void show_nothing(struct watch *watch, const char *why)
{
    if (watch->mirror->kind != SANDBOX_EMPTY) {
        sandbox_close(watch->mirror);
        sandbox_announce(watch->mirror, SANDBOX_OPENED);
    }
    watch->why_empty = why;
}

static void show_record(struct watch *watch, const struct lesson *lesson,
                        const struct attempt_record *record)
{
    bool lacks_number = lesson_assigns(lesson) && record->student_number == 0;
    if (attempt_record_replays_exactly(record, lesson) && !lacks_number) {
        mirror_show(watch->mirror, lesson->file, record);
    } else {
        show_nothing(watch, "They are still in the earlier version of the lesson.");
    }
}

static void show_message(struct watch *watch, const struct collection *collection,
                         const struct text *body)
{
    struct message message = {MESSAGE_ATTEMPT, (const uint8_t *)body->bytes, .left = body->length};
    bool paused = wire_take_number(&message, 1) != 0;
    int speed = (int)wire_take_number(&message, (uint64_t)2 * SPEED_OFFSET) - SPEED_OFFSET;
    char *file = wire_take_line(&message, LINE_LIMIT);
    struct text hand_in = wire_take_text(&message);
    int lesson = collection_find_lesson(collection, file);
    struct work work = {0};
    struct report unread = {0};
    if (lesson >= 0 && hand_in_read(&work, file, &hand_in, &unread)) {
        show_record(watch, &collection->lessons[lesson], &work.attempts[0]);
    } else {
        show_nothing(watch, "They have no lesson of this class open.");
    }
    watch->mirror->paused = paused;
    watch->mirror->speed = speed;
    report_free(&unread);
    work_free(&work);
    text_free(&hand_in);
    free(file);
}

static void show_stored(struct watch *watch, const struct collection *collection)
{
    const struct member *member = collection_find(collection, watch->user);
    const struct work *work = &member->lessons[member->lesson].work;
    if (work->count > 0 && work->attempts[0].journal.count > 0) {
        show_record(watch, &collection->lessons[member->lesson], &work->attempts[0]);
    } else {
        show_nothing(watch, "They have done nothing in this version of the lesson.");
    }
    watch->mirror->paused = true;
}

/* Of a student's windows, the one that they last worked in. NULL if they are away. */
static struct connection *connection_to_watch(const struct watch *watch, const struct host *host)
{
    struct connection *chosen = NULL;
    for (int i = 0; watch->user != NULL && i < host->connection_count; i++) {
        struct connection *connection = host->connections[i];
        if (connection_is_of(connection, watch->user) &&
            (chosen == NULL || connection->worked_at >= chosen->worked_at)) {
            chosen = connection;
        }
    }
    return chosen;
}

bool watch_follow(struct watch *watch, struct host *host, const struct collection *collection)
{
    struct connection *watched = connection_to_watch(watch, host);
    for (int i = 0; i < host->connection_count; i++) {
        struct connection *connection = host->connections[i];
        if (connection != watched) {
            connection->watch_number = 0;
            text_free(&connection->attempt);
        }
    }
    if (watched != NULL && (watched->watch_number == 0 || !watch->is_live)) {
        watched->watch_number = ++host->watch_count;
        text_free(&watched->attempt);
    }
    watch->is_live = watched != NULL;
    watch->has_shown_stored &= watched == NULL;
    if (watched != NULL && watched->attempt.length > 0) {
        show_message(watch, collection, &watched->attempt);
        text_free(&watched->attempt);
        return true;
    }
    if (watch->user != NULL && watched == NULL && !watch->has_shown_stored) {
        show_stored(watch, collection);
        watch->has_shown_stored = true;
        return true;
    }
    return false;
}

double watch_feed_next_send(const struct watch_feed *feed, const struct sandbox *sandbox,
                            const struct guest *guest)
{
    bool is_new = feed->watch_number != guest->notice.watch_number ||
                  feed->world_revision != sandbox->world_revision ||
                  feed->paused != sandbox->paused || feed->speed != sandbox->speed;
    bool can_send = guest->notice.watch_number > 0 && guest->link.out.length == 0 &&
                    sandbox->job.kind != JOB_REPLAY;
    return is_new && can_send ? feed->sends_at : INFINITY;
}

void watch_feed_send(struct watch_feed *feed, const struct sandbox *sandbox, struct guest *guest,
                     bool is_class_lesson)
{
    double now = guest->clock->seconds();
    if (now < watch_feed_next_send(feed, sandbox, guest)) {
        return;
    }
    struct text hand_in = {0};
    struct text body = {0};
    if (is_class_lesson) {
        struct attempt_record record = sandbox_attempt(sandbox)->record;
        hand_in_write(&(struct work){"", "", "", &record, .count = 1}, &hand_in);
    }
    wire_put_number(&body, sandbox->paused);
    wire_put_number(&body, (uint64_t)clamp_int(sandbox->speed + SPEED_OFFSET, 0, 2 * SPEED_OFFSET));
    wire_put_line(&body, is_class_lesson ? sandbox_attempt(sandbox)->lesson->file : "");
    wire_put_text(&body, &hand_in);
    if (body.length < GUEST_MESSAGE_LIMIT) {
        link_queue(&guest->link, MESSAGE_ATTEMPT, &body);
        link_flush(&guest->link);
    }
    *feed = (struct watch_feed){guest->notice.watch_number, sandbox->world_revision,
                                sandbox->paused, sandbox->speed,
                                now + SECONDS_BETWEEN_SENDS + (double)body.length / BYTES_A_SECOND};
    text_free(&body);
    text_free(&hand_in);
}
