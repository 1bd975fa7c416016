/* An entry: one student's design for an arena. It is the arena's setup with their changes, and its
 * name is the entrant's label. As a file it is one [species NAME], and at most one [rule own]. */
#pragma once

#include "scene/scene.h"

#define ENTRY_LIMIT 16000 /* bytes */
#define ENTRY_ENDING ".ini"

struct arena_entry {
    char *name;
    struct setup setup;
};

/* The design that a scene with an entrant has now. */
struct arena_entry entry_of_scene(const struct scene *scene);

/* False, with the first reason, if the entry breaks the arena's rules. Its name is then still set,
 * to the file's if it has none. It needs freeing either way. */
bool entry_read(struct arena_entry *entry, const struct scene *arena, const char *file,
                const struct text *bytes, struct problem *problem);
bool entry_load(struct arena_entry *entry, const struct scene *arena, const char *path,
                struct problem *problem);

/* Looks that are the same as in `usual`, the arena's setup before any change, are left out. */
void entry_write(const struct arena_entry *entry, const struct challenge *challenge,
                 const struct setup *usual, struct text *text);

void entry_rename(struct arena_entry *entry, const struct challenge *challenge, const char *name);
void entry_free(struct arena_entry *entry);
