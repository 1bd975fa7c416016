/* The entries that a host holds: in memory for its rounds, and as files in the teacher's folder.
 * A comment at the top of each file says who sent it, so a host that is started again goes on with
 * the same entries. */
#pragma once

#include "play/entry.h"

struct held_entry {
    struct arena_entry entry;
    char *owner;     /* empty for a file that the teacher put there */
    char *path;      /* NULL until it is written */
    bool is_renamed; /* by the teacher, so its owner cannot change the name back */

    int species;   /* in the round that is on; -1 while it waits for the next */
    int scored_as; /* its place in that round's scorer */
    double total;  /* of the rounds before */
    int rounds;
};

struct entries {
    const struct scene *arena;
    char *folder;
    struct held_entry *items;
    int count;
    struct lines
        removed; /* each owner with the name, and with the sprite, that they may not send again */
    struct problem trouble; /* with a file; empty once the teacher has been told */
};

/* Takes in the files that the folder has already. The arena has to outlive the entries. */
struct entries entries_open(const struct scene *arena, const char *folder);
void entries_free(struct entries *entries);

/* NULL if there is none. Pointers last until an entry is added or removed. */
struct held_entry *entries_of_owner(const struct entries *entries, const char *owner);
struct held_entry *entries_named(const struct entries *entries, const char *name);

/* Puts a student's entry in the place of their last, unless it breaks the arena's rules. */
bool entries_take(struct entries *entries, const char *owner, const struct text *bytes,
                  struct problem *problem);

bool entries_rename(struct entries *entries, struct held_entry *held, const char *name,
                    struct problem *problem);

/* Its file stays, under a name that a tournament passes over. */
void entries_remove(struct entries *entries, struct held_entry *held);

void entries_write(const struct entries *entries, const struct held_entry *held, struct text *text);
