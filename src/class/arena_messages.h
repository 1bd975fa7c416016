/* What a host tells a guest of its arena, and the guest's copy of that.
 *
 * MESSAGE_ARENA has the arena's name, its preset and the guest's own entry. All three are empty
 * when the arena has ended. MESSAGE_RECEIPT answers an entry, with the reason if it was refused. */
#pragma once

#include "class/arena.h"
#include "net/guest.h"
#include "net/host.h"

/* Sends whatever the guest lacks. `arena` may be NULL. `number` rises with each arena. */
void arena_send(const struct class_arena *arena, uint64_t number, const struct text *standings,
                struct connection *connection);

/* `refusal` is empty for an entry that was taken. */
void receipt_send(const char *refusal, struct connection *connection);

void standings_write(const struct standings *standings, struct text *body);

/* Start it as {0}. */
struct guest_arena {
    char *name;
    struct text preset;   /* empty while the host has no arena */
    struct text entry;    /* what the host has of this guest's, or has been sent */
    struct text received; /* what the host has */
    bool awaits_receipt;
    struct standings standings;
};

/* One of the three messages. The answer to an entry goes to the sandbox, for the student. */
void guest_arena_hear(struct guest_arena *arena, struct message *message, struct guest *guest,
                      struct sandbox *sandbox);

/* After a break in the connection it is sent again, until the host has answered. */
void guest_arena_send(struct guest_arena *arena, struct guest *guest, const char *entry);

void guest_arena_free(struct guest_arena *arena);
