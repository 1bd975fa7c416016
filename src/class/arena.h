/* A class's arena on its host: round after round in the host's sandbox, and their table.
 *
 * Each round is a lineup on a seed of its own, and otherwise a world like any other. Until it has
 * started, an entry that arrives joins it at once. */
#pragma once

#include "class/entries.h"
#include "play/standings.h"
#include "sandbox/sandbox.h"

struct class_arena {
    struct sandbox *sandbox;
    struct scene scene;
    struct entries entries;
    struct standings standings;
    uint64_t opening; /* the sandbox's count of openings, when the round's world was opened */
    int lineup_count;
    bool has_new_entries; /* since then */
    bool is_counted;      /* the round has ended once, and its scores are in the totals */
};

/* Takes over the sandbox, whose scene has an entrant. `folder` is NULL for NAME-entries. */
struct class_arena *arena_begin(struct sandbox *sandbox, const char *folder);
void arena_free(struct class_arena *arena);

/* False once the teacher has opened something else. */
bool arena_is_open(const struct class_arena *arena);

/* Lines up any new entries, and brings the standings up to date. */
void arena_follow(struct class_arena *arena);

/* Starts the round that is waiting, or else the next. */
void arena_start_round(struct class_arena *arena);

bool arena_take(struct class_arena *arena, const char *owner, const struct text *bytes,
                struct problem *problem);

/* These two take effect at once, in the round that is on too. */
bool arena_rename(struct class_arena *arena, const char *name, const char *new_name,
                  struct problem *problem);
bool arena_remove(struct class_arena *arena, const char *name, struct problem *problem);
