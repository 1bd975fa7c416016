/* A guest's end of a class: finding the host, checking who it is, and coming back after a break. */
#pragma once

#include "base/clock.h"
#include "net/link.h"
#include "net/listener.h"

/* Whom to join, and as whom. The strings have to outlive the guest. */
struct invitation {
    const char *path;      /* NULL for the host's usual place */
    const char *host_name; /* NULL if any host at `path` will do */
    uid_t host_account;    /* NO_ACCOUNT if this machine has none of that name */
    const char *name;
    bool is_kiosk;
};

struct guest {
    struct invitation invitation;
    const struct clock *clock;
    struct link link;
    struct pollfd watched;
    bool is_in;      /* it has been welcomed on this link */
    bool is_refused; /* the last link ended with a refusal, and not just a break */
    struct problem trouble;
    double connects_at;

    char *host_name; /* both NULL until the first welcome */
    char *user;
    int tile;
    struct request request;
    struct notice notice;
};

struct guest guest_make(struct invitation invitation, const struct clock *clock);
void guest_free(struct guest *guest);

/* Connects and says hello. False, with the reason in `trouble`, if it cannot. */
bool guest_connect(struct guest *guest);

/* Says hello over this connection, and takes it over. */
void guest_take(struct guest *guest, int socket);
struct waiting guest_waiting(struct guest *guest);

/* Reads what has come, or connects again if it is time. Welcomes, refusals and notices are taken in
 * here; `hear` gets those and every other message, and marks as bad any that it cannot use. True
 * if anything happened. */
bool guest_listen(struct guest *guest, void (*hear)(void *context, struct message *message),
                  void *context);

/* Sends a change to the shared world, as run/action.h spells it. */
void guest_send_change(struct guest *guest, const char *change, bool joins);

void guest_watch(struct guest *guest, int tile);

/* Tells the host, if it differs from the last. */
void guest_request(struct guest *guest, const struct request *request);
