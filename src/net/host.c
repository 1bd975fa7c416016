#include "net/host.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"

#define REST_SECONDS 0.025
#define HELLO_SECONDS 10.0
#define ARRIVALS_IN_A_ROUND 8

/* A guest that spends more than this is flooding. Each message costs its bytes and a fee. */
#define ALLOWANCE_BYTES (2.0 * GUEST_MESSAGE_LIMIT)
#define ALLOWANCE_A_SECOND 250000.0
#define MESSAGE_FEE 100.0
#define ENTRY_FEE                                                                   \
    20000.0 /* it is written to disk, and can make the whole class load a new world \
             */
#define FEE_FOR_A_SECOND_OF_WORK 500000.0 /* some changes make the host bake its rocks anew */

static void disconnect(struct connection *connection, const char *why)
{
    if (!connection->is_disconnected) {
        link_queue_line(&connection->link, MESSAGE_REFUSAL, why, NULL);
    }
    connection->is_disconnected = true;
}

static void remove_connection(struct host *host, int place)
{
    struct connection *connection = host->connections[place];
    link_close(&connection->link, 0);
    free(connection->user);
    free(connection->name);
    free(connection->warning.line);
    free(connection->own_note.line);
    text_free(&connection->attempt);
    text_free(&connection->notice);
    text_free(&connection->census);
    text_free(&connection->standings);
    free(connection);
    host->connection_count--;
    for (int i = place; i < host->connection_count; i++) {
        host->connections[i] = host->connections[i + 1];
    }
}

void host_close(struct host *host)
{
    listener_close(&host->listener);
    while (host->connection_count > 0) {
        remove_connection(host, host->connection_count - 1);
    }
    free(host->connections);
    free(host->note.line);
    text_free(&host->scene);
}

/* The newest seat of the account that has the most, so that no account can shut the others out. */
static int seat_to_free(const struct host *host)
{
    int place = 0;
    int most = 0;
    for (int i = 0; i < host->connection_count; i++) {
        int seats = 0;
        for (int other = 0; other <= i; other++) {
            seats += host->connections[other]->account == host->connections[i]->account;
        }
        place = seats >= most ? i : place;
        most = larger_int(most, seats);
    }
    return place;
}

void host_take(struct host *host, int socket)
{
    struct connection *connection = NEW(struct connection, 1);
    *connection = (struct connection){.link = link_make(socket, GUEST_MESSAGE_LIMIT),
                                      .number = ++host->arrival_count,
                                      .account = listener_peer(socket),
                                      .arrived_at = host->clock->seconds(),
                                      .allowance = ALLOWANCE_BYTES,
                                      .heard_at = host->clock->seconds()};
    if (host->connections == NULL) {
        host->connections = NEW(struct connection *, CONNECTION_LIMIT + 1);
    }
    host->connections[host->connection_count++] = connection;
    if (host->connection_count > CONNECTION_LIMIT) {
        int place = seat_to_free(host);
        disconnect(host->connections[place],
                   "the class is full; close any seat that you do not need");
        remove_connection(host, place);
    }
}

/* The account is part of it, so a name can never stand for somebody else's account. */
static char *kiosk_user(const char *name, const char *account)
{
    struct text user = {0};
    while (*name != '\0') {
        unicode_add(&user, unicode_lower(unicode_next(&name)));
    }
    text_print(&user, "@%s", account);
    return text_take(&user);
}

static bool is_connected(const struct host *host, const char *user)
{
    for (int i = 0; i < host->connection_count; i++) {
        const struct connection *other = host->connections[i];
        if (other->user != NULL && !other->link.ended && unicode_same_name(other->user, user)) {
            return true;
        }
    }
    return false;
}

/* NULL if it may not come in. */
static char *identify(struct host *host, const struct connection *connection, bool is_kiosk,
                      struct problem *problem)
{
    char *account = host->calls.admit(host->calls.context, connection->account, problem);
    if (account == NULL || !is_kiosk) {
        return account;
    }
    char *user = kiosk_user(connection->name, account);
    free(account);
    host->calls.recognize(host->calls.context, &user);
    if (is_connected(host, user)) {
        problem_set(problem,
                    "someone called %s is here already; add your last name, or a middle name",
                    connection->name);
        free(user);
        return NULL;
    }
    return user;
}

static void hear_hello(struct host *host, struct connection *connection, struct message *message)
{
    struct problem problem;
    char *magic = wire_take_line(message, NAME_LIMIT);
    message->bad |= !string_equal(magic, WIRE_MAGIC);
    free(magic);
    int version = (int)wire_take_number(message, INT32_MAX);
    if (!message->bad && version != WIRE_VERSION) {
        problem_set(&problem, "your shoal is %s than the host's; use the same version on both",
                    version < WIRE_VERSION ? "older" : "newer");
        disconnect(connection, problem.text);
        return;
    }
    connection->name = wire_take_line(message, NAME_LIMIT);
    bool is_kiosk = wire_take_number(message, 1) != 0;
    connection->tile = wire_take_tile(message);
    if (!wire_is_whole(message)) {
        return;
    }
    connection->user = identify(host, connection, is_kiosk, &problem);
    if (connection->user == NULL) {
        disconnect(connection, problem.text);
        return;
    }
    struct text body = {0};
    wire_put_line(&body, host->account_name);
    wire_put_line(&body, connection->user);
    link_queue(&connection->link, MESSAGE_WELCOME, &body);
    text_free(&body);
    host->calls.welcome(host->calls.context, connection);
}

static void hear_change(struct host *host, struct connection *connection, struct message *message)
{
    struct problem problem;
    char *change = wire_take_line(message, CHANGE_LIMIT);
    bool joins = wire_take_number(message, 1) != 0;
    double began = host->clock->seconds();
    if (wire_is_whole(message) &&
        !host->calls.change(host->calls.context, connection, change, joins, &problem)) {
        numbered_line_set(&connection->warning, problem.text);
        /* Its own copy of the settings has the change already. */
        connection->scene_number = 0;
    }
    connection->allowance -= (host->clock->seconds() - began) * FEE_FOR_A_SECOND_OF_WORK;
    free(change);
}

static void hear_progress(struct host *host, struct connection *connection, struct message *message)
{
    struct problem problem;
    char *lesson = wire_take_line(message, LINE_LIMIT);
    struct text hand_in = wire_take_text(message);
    if (wire_is_whole(message) &&
        !host->calls.progress(host->calls.context, connection, lesson, &hand_in, &problem)) {
        numbered_line_set(&connection->warning, problem.text);
    }
    text_free(&hand_in);
    free(lesson);
}

static void hear_entry(struct host *host, struct connection *connection, struct message *message)
{
    struct text entry = wire_take_text(message);
    double began = host->clock->seconds();
    if (wire_is_whole(message)) {
        host->calls.entry(host->calls.context, connection, &entry);
    }
    connection->allowance -=
        ENTRY_FEE + (host->clock->seconds() - began) * FEE_FOR_A_SECOND_OF_WORK;
    text_free(&entry);
}

static void hear_request(struct host *host, struct connection *connection, struct message *message)
{
    bool had_hand_up = connection_has_hand_up(connection);
    request_read(&connection->request, message);
    connection->asked_at = had_hand_up ? connection->asked_at : host->clock->seconds();
    connection->frame_number = 0;
    connection->graph_serial = 0;
}

/* One may still have been on its way when the teacher looked away. */
static void hear_attempt(struct connection *connection, struct message *message)
{
    text_free(&connection->attempt);
    if (connection->watch_number > 0) {
        text_add_bytes(&connection->attempt, message->bytes, message->left);
    }
    message->left = 0;
}

static void hear(struct host *host, struct connection *connection, struct message *message)
{
    bool is_in = connection->user != NULL;
    if (!is_in && message->kind == MESSAGE_HELLO) {
        hear_hello(host, connection, message);
    } else if (is_in && message->kind == MESSAGE_WATCH) {
        connection->tile = wire_take_tile(message);
        connection->frame_number = 0;
    } else if (is_in && message->kind == MESSAGE_REQUEST) {
        hear_request(host, connection, message);
    } else if (message->kind == MESSAGE_GOT_FRAME && connection->frames_owing > 0) {
        connection->frames_owing--;
    } else if (is_in && message->kind == MESSAGE_CHANGE) {
        hear_change(host, connection, message);
    } else if (is_in && message->kind == MESSAGE_PROGRESS) {
        hear_progress(host, connection, message);
    } else if (is_in && message->kind == MESSAGE_ENTRY) {
        hear_entry(host, connection, message);
    } else if (is_in && message->kind == MESSAGE_ATTEMPT) {
        hear_attempt(connection, message);
    } else {
        message->bad = true;
    }
    if (!wire_is_whole(message)) {
        disconnect(connection,
                   "the host could not understand your shoal; use the same version on both");
    }
}

/* True if the guest sent any message other than the receipt for a frame. */
static bool hear_all(struct host *host, struct connection *connection, double now)
{
    double earned = (now - connection->heard_at) * ALLOWANCE_A_SECOND;
    connection->allowance = fmin(connection->allowance + earned, ALLOWANCE_BYTES);
    connection->heard_at = now;
    connection->allowance -= (double)link_receive(&connection->link);
    bool has_news = false;
    struct message message;
    while (!connection->is_disconnected && connection->allowance > 0 &&
           link_next(&connection->link, &message)) {
        connection->allowance -= MESSAGE_FEE;
        has_news |= message.kind != MESSAGE_GOT_FRAME;
        hear(host, connection, &message);
    }
    if (connection->allowance <= 0) {
        disconnect(connection, "your seat sent more than the host allows; join again");
    }
    return has_news;
}

static int watch_all(struct host *host)
{
    for (int i = 0; i < host->connection_count; i++) {
        host->watched[i] = link_watch(&host->connections[i]->link);
    }
    host->watched[host->connection_count] = (struct pollfd){host->listener.socket, POLLIN, 0};
    return host->connection_count + 1;
}

static double hello_deadline(const struct connection *connection)
{
    return connection->user == NULL ? connection->arrived_at + HELLO_SECONDS : INFINITY;
}

struct waiting host_waiting(struct host *host)
{
    if (host->clock->seconds() < host->rests_until) {
        return (struct waiting){.until = host->rests_until};
    }
    struct waiting waiting = {host->watched, watch_all(host), INFINITY};
    for (int i = 0; i < host->connection_count; i++) {
        waiting.until = fmin(waiting.until, hello_deadline(host->connections[i]));
    }
    return waiting;
}

bool host_listen(struct host *host)
{
    double now = host->clock->seconds();
    if (now < host->rests_until) {
        return false;
    }
    if (poll(host->watched, (nfds_t)watch_all(host), 0) > 0) {
        host->rests_until = now + REST_SECONDS;
    }
    bool has_arrivals = host->watched[host->connection_count].revents != 0;
    bool has_news = false;
    for (int i = 0; i < host->connection_count; i++) {
        has_news |= host->watched[i].revents != 0 && hear_all(host, host->connections[i], now);
    }
    for (int i = host->connection_count - 1; i >= 0; i--) {
        const struct connection *connection = host->connections[i];
        if (connection->link.ended || connection->is_disconnected ||
            now >= hello_deadline(connection)) {
            has_news |= connection->user != NULL;
            remove_connection(host, i);
        }
    }
    for (int i = 0; has_arrivals && i < ARRIVALS_IN_A_ROUND; i++) {
        int socket = listener_accept(&host->listener);
        has_arrivals = socket >= 0;
        if (has_arrivals) {
            host_take(host, socket);
        }
    }
    return has_news;
}

struct connection **host_present(const struct host *host, int *count)
{
    struct connection **present = NEW(struct connection *, host->connection_count);
    *count = 0;
    for (int i = 0; i < host->connection_count; i++) {
        if (host->connections[i]->user != NULL) {
            present[(*count)++] = host->connections[i];
        }
    }
    return present;
}
