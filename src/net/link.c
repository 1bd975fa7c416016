#include "net/link.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"

#define LENGTH_BYTES 4
#define PORTION_BYTES 65536
#define CLOSING_MILLISECONDS 50

struct link link_make(int socket, size_t message_limit)
{
    return (struct link){.socket = socket, .message_limit = message_limit};
}

void link_close(struct link *link, double seconds)
{
    double until = clock_seconds() + seconds;
    while (!link_flush(link) && clock_seconds() < until) {
        poll(&(struct pollfd){link->socket, POLLOUT, 0}, 1, CLOSING_MILLISECONDS);
    }
    if (link->socket >= 0) {
        close(link->socket);
    }
    text_free(&link->in);
    text_free(&link->out);
    *link = NO_LINK;
}

static bool is_only_busy(void)
{
    return errno == EAGAIN || errno == EINTR;
}

size_t link_receive(struct link *link)
{
    if (link->taken > 0) {
        memmove(link->in.bytes, link->in.bytes + link->taken, link->in.length - link->taken);
        text_cut(&link->in, link->in.length - link->taken);
        link->taken = 0;
    }
    char portion[PORTION_BYTES];
    ssize_t got = link->ended ? 0 : recv(link->socket, portion, sizeof portion, MSG_DONTWAIT);
    if (got <= 0) {
        link->ended = got == 0 || !is_only_busy();
        return 0;
    }
    text_add_bytes(&link->in, portion, (size_t)got);
    return (size_t)got;
}

bool link_next(struct link *link, struct message *message)
{
    *message = (struct message){.bytes = (const uint8_t *)text_string(&link->in) + link->taken,
                                .left = link->in.length - link->taken};
    size_t length = wire_take_fixed(message, LENGTH_BYTES);
    message->kind = (int)wire_take_fixed(message, 1);
    link->ended |= length > link->message_limit;
    if (message->bad || length > link->message_limit || length > message->left) {
        return false;
    }
    message->left = length;
    link->taken += LENGTH_BYTES + 1 + length;
    return true;
}

void link_queue(struct link *link, enum message_kind kind, const struct text *body)
{
    wire_put_fixed(&link->out, body != NULL ? body->length : 0, LENGTH_BYTES);
    wire_put_fixed(&link->out, kind, 1);
    if (body != NULL) {
        text_add_bytes(&link->out, text_string(body), body->length);
    }
}

void link_queue_line(struct link *link, enum message_kind kind, const char *line,
                     const struct text *text)
{
    struct text body = {0};
    wire_put_line(&body, line);
    if (text != NULL) {
        wire_put_text(&body, text);
    }
    link_queue(link, kind, &body);
    text_free(&body);
}

/* A failure does not end the link: the peer's last words may still be there to read. */
bool link_flush(struct link *link)
{
    if (link->out.length == 0) {
        return true;
    }
    size_t left = link->out.length - link->sent;
    ssize_t sent =
        send(link->socket, link->out.bytes + link->sent, left, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0 ? (size_t)sent < left : is_only_busy()) {
        link->sent += sent > 0 ? (size_t)sent : 0;
        return false;
    }
    text_cut(&link->out, 0);
    link->sent = 0;
    return true;
}

struct pollfd link_watch(const struct link *link)
{
    return (struct pollfd){link->socket, link->out.length > 0 ? POLLIN | POLLOUT : POLLIN, 0};
}
