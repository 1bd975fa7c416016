#include "net/guest.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RECONNECT_SECONDS 1.0
#define RECONNECT_SECONDS_IF_REFUSED 10.0
#define PARTING_SECONDS 0.5

struct guest guest_make(struct invitation invitation, const struct clock *clock)
{
    return (struct guest){
        .invitation = invitation, .clock = clock, .link = NO_LINK, .tile = TILE_EMPTIEST};
}

void guest_free(struct guest *guest)
{
    link_close(&guest->link, PARTING_SECONDS);
    notice_free(&guest->notice);
    free(guest->host_name);
    free(guest->user);
}

static void send_request(struct guest *guest)
{
    struct text body = {0};
    request_write(&guest->request, &body);
    link_queue(&guest->link, MESSAGE_REQUEST, &body);
    text_free(&body);
}

void guest_take(struct guest *guest, int socket)
{
    struct text body = {0};
    wire_put_line(&body, WIRE_MAGIC);
    wire_put_number(&body, WIRE_VERSION);
    wire_put_line(&body, guest->invitation.name);
    wire_put_number(&body, guest->invitation.is_kiosk);
    wire_put_tile(&body, guest->tile);
    guest->link = link_make(socket, HOST_MESSAGE_LIMIT);
    guest->is_refused = false;
    link_queue(&guest->link, MESSAGE_HELLO, &body);
    link_flush(&guest->link);
    text_free(&body);
}

static bool refuse_stranger(struct guest *guest)
{
    guest->is_refused = true;
    return FAIL(&guest->trouble, "this class is not hosted by %s; check the name and the socket",
                guest->invitation.host_name != NULL ? guest->invitation.host_name
                                                    : guest->host_name);
}

bool guest_connect(struct guest *guest)
{
    struct invitation *invitation = &guest->invitation;
    guest->connects_at = guest->clock->seconds() + RECONNECT_SECONDS;
    int socket = invitation->path != NULL ? listener_connect(invitation->path)
                                          : listener_connect_to_host(invitation->host_account);
    if (socket < 0 && invitation->path != NULL) {
        return FAIL(&guest->trouble, "no class answers at %s (%s); ask the teacher to start it",
                    invitation->path, strerror(errno));
    }
    if (socket < 0) {
        return FAIL(&guest->trouble, "%s is not hosting a class; ask them to run shoal host",
                    invitation->host_name);
    }
    /* Behind ssh -L the peer is our own ssh, and only the welcome can say who the host is. */
    uid_t peer = listener_peer(socket);
    bool is_forwarded = invitation->path != NULL && peer == geteuid();
    bool is_named = invitation->host_name != NULL || invitation->host_account != NO_ACCOUNT;
    if (is_named && !is_forwarded && peer != invitation->host_account) {
        close(socket);
        return refuse_stranger(guest);
    }
    /* Whoever it was the first time, nobody else may take its place. */
    invitation->host_account = peer;
    guest_take(guest, socket);
    return true;
}

struct waiting guest_waiting(struct guest *guest)
{
    guest->watched = link_watch(&guest->link);
    return guest->link.socket >= 0 ? (struct waiting){&guest->watched, 1, INFINITY}
                                   : (struct waiting){.until = guest->connects_at};
}

static void hear_welcome(struct guest *guest, struct message *message)
{
    char *host_name = wire_take_line(message, LINE_LIMIT);
    char *user = wire_take_line(message, LINE_LIMIT);
    const char *expected = guest->invitation.host_name;
    message->bad = !wire_is_whole(message);
    if (expected != NULL && !string_equal(expected, host_name)) {
        refuse_stranger(guest);
    } else if (!message->bad) {
        string_replace(&guest->host_name, host_name);
        string_replace(&guest->user, user);
        guest->is_in = true;
        if (!request_equal(&guest->request, &(struct request){0})) {
            send_request(guest);
        }
    }
    free(host_name);
    free(user);
}

static void hear_own(struct guest *guest, struct message *message)
{
    if (message->kind == MESSAGE_REFUSAL) {
        char *why = wire_take_line(message, LINE_LIMIT);
        problem_set(&guest->trouble, "%s", why);
        guest->is_refused = true;
        free(why);
    } else if (guest->is_in == (message->kind == MESSAGE_WELCOME)) {
        message->bad = true;
    } else if (message->kind == MESSAGE_WELCOME) {
        hear_welcome(guest, message);
    } else if (message->kind == MESSAGE_NOTICE) {
        notice_read(&guest->notice, message);
    } else if (message->kind == MESSAGE_FRAME) {
        link_queue(&guest->link, MESSAGE_GOT_FRAME, NULL);
    }
}

static void lose_host(struct guest *guest)
{
    if (!guest->is_refused) {
        problem_set(&guest->trouble, "the host has gone; ask the teacher to start the class again");
    }
    link_close(&guest->link, 0);
    notice_free(&guest->notice);
    guest->is_in = false;
    guest->connects_at = guest->clock->seconds() +
                         (guest->is_refused ? RECONNECT_SECONDS_IF_REFUSED : RECONNECT_SECONDS);
}

bool guest_listen(struct guest *guest, void (*hear)(void *context, struct message *message),
                  void *context)
{
    if (guest->link.socket < 0) {
        return guest->clock->seconds() >= guest->connects_at && guest_connect(guest);
    }
    link_receive(&guest->link);
    bool heard = false;
    struct message message;
    while (!guest->is_refused && link_next(&guest->link, &message)) {
        heard = true;
        hear_own(guest, &message);
        if (!message.bad && !guest->is_refused) {
            hear(context, &message);
        }
        if (!wire_is_whole(&message) && !guest->is_refused) {
            problem_set(&guest->trouble, "the host sent something that this shoal cannot use; "
                                         "use the same build on both");
            guest->is_refused = true;
        }
    }
    link_flush(&guest->link);
    if (guest->link.ended || guest->is_refused) {
        lose_host(guest);
        return true;
    }
    return heard;
}

void guest_watch(struct guest *guest, int tile)
{
    guest->tile = tile;
    if (guest->link.socket >= 0) {
        struct text body = {0};
        wire_put_tile(&body, tile);
        link_queue(&guest->link, MESSAGE_WATCH, &body);
        text_free(&body);
    }
}

void guest_send_change(struct guest *guest, const char *change, bool joins)
{
    struct text body = {0};
    struct text line = {0};
    text_add(&line, change);
    wire_put_text(&body, &line);
    text_free(&line);
    wire_put_number(&body, joins);
    link_queue(&guest->link, MESSAGE_CHANGE, &body);
    text_free(&body);
}

void guest_request(struct guest *guest, const struct request *request)
{
    bool is_new = !request_equal(&guest->request, request);
    guest->request = *request;
    if (is_new && guest->is_in) {
        send_request(guest);
    }
}
