#include "net/host.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/unicode.h"

#define REST_SECONDS 0.025
#define HELLO_SECONDS 10.0
#define ARRIVALS_IN_A_ROUND 8

/* A guest that spends more than this is flooding. Each message costs its bytes and a fee. */
#define ALLOWANCE_BYTES (2.0 * GUEST_MESSAGE_LIMIT)
#define ALLOWANCE_A_SECOND 250000.0
#define MESSAGE_FEE 100.0
#define FEE_FOR_A_SECOND_OF_WORK 500000.0 /* some changes make the host bake its rocks anew */

static void dismiss(struct visitor *visitor, const char *why)
{
    if (!visitor->dismissed) {
        link_queue_line(&visitor->link, MESSAGE_REFUSAL, why, NULL);
    }
    visitor->dismissed = true;
}

static void remove_visitor(struct host *host, int place)
{
    struct visitor *visitor = host->visitors[place];
    link_close(&visitor->link, 0);
    free(visitor->user);
    free(visitor->name);
    free(visitor->warning.line);
    text_free(&visitor->notice);
    text_free(&visitor->census);
    free(visitor);
    host->visitor_count--;
    for (int i = place; i < host->visitor_count; i++) {
        host->visitors[i] = host->visitors[i + 1];
    }
}

void host_close(struct host *host)
{
    door_close(&host->door);
    while (host->visitor_count > 0) {
        remove_visitor(host, host->visitor_count - 1);
    }
    free(host->visitors);
    free(host->note.line);
    text_free(&host->scene);
}

/* The newest seat of the account that has the most, so that no account can shut the others out. */
static int greediest(const struct host *host)
{
    int place = 0;
    int most = 0;
    for (int i = 0; i < host->visitor_count; i++) {
        int seats = 0;
        for (int other = 0; other <= i; other++) {
            seats += host->visitors[other]->account == host->visitors[i]->account;
        }
        place = seats >= most ? i : place;
        most = larger_int(most, seats);
    }
    return place;
}

void host_take(struct host *host, int socket)
{
    struct visitor *visitor = NEW(struct visitor, 1);
    *visitor = (struct visitor){.link = link_make(socket, GUEST_MESSAGE_LIMIT),
                                .account = door_peer(socket),
                                .arrived_at = clock_seconds(),
                                .allowance = ALLOWANCE_BYTES,
                                .heard_at = clock_seconds()};
    if (host->visitors == NULL) {
        host->visitors = NEW(struct visitor *, VISITOR_LIMIT + 1);
    }
    host->visitors[host->visitor_count++] = visitor;
    if (host->visitor_count > VISITOR_LIMIT) {
        int place = greediest(host);
        dismiss(host->visitors[place], "the class is full; close any seat that you do not need");
        remove_visitor(host, place);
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

static bool is_seated(const struct host *host, const char *user)
{
    for (int i = 0; i < host->visitor_count; i++) {
        const struct visitor *other = host->visitors[i];
        if (other->user != NULL && !other->link.ended && string_equal(other->user, user)) {
            return true;
        }
    }
    return false;
}

/* NULL if it may not come in. */
static char *identify(struct host *host, const struct visitor *visitor, bool is_kiosk,
                      struct problem *problem)
{
    char *account = host->calls.admit(host->calls.context, visitor->account, problem);
    if (account == NULL || !is_kiosk) {
        return account;
    }
    char *user = kiosk_user(visitor->name, account);
    free(account);
    if (is_seated(host, user)) {
        problem_set(problem, "someone called %s is here already; add a letter of your last name",
                    visitor->name);
        free(user);
        return NULL;
    }
    return user;
}

static void hear_hello(struct host *host, struct visitor *visitor, struct message *message)
{
    struct problem problem;
    char *magic = wire_take_line(message, NAME_LIMIT);
    message->bad |= !string_equal(magic, WIRE_MAGIC);
    free(magic);
    int version = (int)wire_take_number(message, INT32_MAX);
    if (!message->bad && version != WIRE_VERSION) {
        problem_set(&problem, "your shoal is %s than the host's; use the same version on both",
                    version < WIRE_VERSION ? "older" : "newer");
        dismiss(visitor, problem.text);
        return;
    }
    visitor->name = wire_take_line(message, NAME_LIMIT);
    bool is_kiosk = wire_take_number(message, 1) != 0;
    visitor->tile = wire_take_tile(message);
    if (!wire_is_whole(message)) {
        return;
    }
    visitor->user = identify(host, visitor, is_kiosk, &problem);
    if (visitor->user == NULL) {
        dismiss(visitor, problem.text);
        return;
    }
    struct text body = {0};
    wire_put_line(&body, host->account_name);
    wire_put_line(&body, visitor->user);
    link_queue(&visitor->link, MESSAGE_WELCOME, &body);
    text_free(&body);
    host->calls.welcome(host->calls.context, visitor);
}

static void hear_change(struct host *host, struct visitor *visitor, struct message *message)
{
    struct problem problem = {"you do not have the controls; ask your teacher for them"};
    char *change = wire_take_line(message, LINE_LIMIT);
    double began = clock_seconds();
    if (!wire_is_whole(message) || !visitor->has_controls ||
        !host->calls.change(host->calls.context, visitor, change, &problem)) {
        saying_set(&visitor->warning, problem.text);
        /* Its own copy of the settings has the change already. */
        visitor->scene_number = 0;
    }
    visitor->allowance -= (clock_seconds() - began) * FEE_FOR_A_SECOND_OF_WORK;
    free(change);
}

static void hear_progress(struct host *host, struct visitor *visitor, struct message *message)
{
    struct problem problem;
    char *lesson = wire_take_line(message, LINE_LIMIT);
    struct text hand_in = wire_take_text(message);
    if (wire_is_whole(message) &&
        !host->calls.progress(host->calls.context, visitor, lesson, &hand_in, &problem)) {
        saying_set(&visitor->warning, problem.text);
    }
    text_free(&hand_in);
    free(lesson);
}

static void hear(struct host *host, struct visitor *visitor, struct message *message)
{
    bool is_in = visitor->user != NULL;
    if (!is_in && message->kind == MESSAGE_HELLO) {
        hear_hello(host, visitor, message);
    } else if (is_in && message->kind == MESSAGE_WATCH) {
        visitor->tile = wire_take_tile(message);
        visitor->frame_number = 0;
    } else if (message->kind == MESSAGE_GOT_FRAME && visitor->frames_owing > 0) {
        visitor->frames_owing--;
    } else if (is_in && message->kind == MESSAGE_CHANGE) {
        hear_change(host, visitor, message);
    } else if (is_in && message->kind == MESSAGE_PROGRESS) {
        hear_progress(host, visitor, message);
    } else {
        message->bad = true;
    }
    if (!wire_is_whole(message)) {
        dismiss(visitor, "the host could not understand your shoal; use the same version on both");
    }
}

/* True if it said more than that it has its frames. */
static bool hear_out(struct host *host, struct visitor *visitor, double now)
{
    double earned = (now - visitor->heard_at) * ALLOWANCE_A_SECOND;
    visitor->allowance = fmin(visitor->allowance + earned, ALLOWANCE_BYTES);
    visitor->heard_at = now;
    visitor->allowance -= (double)link_receive(&visitor->link);
    bool has_news = false;
    struct message message;
    while (!visitor->dismissed && visitor->allowance > 0 && link_next(&visitor->link, &message)) {
        visitor->allowance -= MESSAGE_FEE;
        has_news |= message.kind != MESSAGE_GOT_FRAME;
        hear(host, visitor, &message);
    }
    if (visitor->allowance <= 0) {
        dismiss(visitor, "your seat sent more than the host allows; join again");
    }
    return has_news;
}

static int watch_all(struct host *host)
{
    for (int i = 0; i < host->visitor_count; i++) {
        host->watched[i] = link_watch(&host->visitors[i]->link);
    }
    host->watched[host->visitor_count] = (struct pollfd){host->door.socket, POLLIN, 0};
    return host->visitor_count + 1;
}

static double hello_deadline(const struct visitor *visitor)
{
    return visitor->user == NULL ? visitor->arrived_at + HELLO_SECONDS : INFINITY;
}

struct waiting host_waiting(struct host *host)
{
    if (clock_seconds() < host->rests_until) {
        return (struct waiting){.until = host->rests_until};
    }
    struct waiting waiting = {host->watched, watch_all(host), INFINITY};
    for (int i = 0; i < host->visitor_count; i++) {
        waiting.until = fmin(waiting.until, hello_deadline(host->visitors[i]));
    }
    return waiting;
}

bool host_listen(struct host *host)
{
    double now = clock_seconds();
    if (now < host->rests_until) {
        return false;
    }
    if (poll(host->watched, (nfds_t)watch_all(host), 0) > 0) {
        host->rests_until = now + REST_SECONDS;
    }
    bool knocks = host->watched[host->visitor_count].revents != 0;
    bool has_news = false;
    for (int i = 0; i < host->visitor_count; i++) {
        has_news |= host->watched[i].revents != 0 && hear_out(host, host->visitors[i], now);
    }
    for (int i = host->visitor_count - 1; i >= 0; i--) {
        const struct visitor *visitor = host->visitors[i];
        if (visitor->link.ended || visitor->dismissed || now >= hello_deadline(visitor)) {
            has_news |= visitor->user != NULL;
            remove_visitor(host, i);
        }
    }
    for (int i = 0; knocks && i < ARRIVALS_IN_A_ROUND; i++) {
        int socket = door_answer(&host->door);
        knocks = socket >= 0;
        if (knocks) {
            host_take(host, socket);
        }
    }
    return has_news;
}

struct visitor **host_present(const struct host *host, int *count)
{
    struct visitor **present = NEW(struct visitor *, host->visitor_count);
    *count = 0;
    for (int i = 0; i < host->visitor_count; i++) {
        if (host->visitors[i]->user != NULL) {
            present[(*count)++] = host->visitors[i];
        }
    }
    return present;
}
