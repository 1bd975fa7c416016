#include "class/entries.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "play/limits.h"
#include "play/lineup.h"
#include "work/work.h"

#define OWNER_COMMENT "; sent by "
#define RENAMED_COMMENT "; named by the teacher\n"
#define REMOVED_ENDING ".removed"

struct held_entry *entries_of_owner(const struct entries *entries, const char *owner)
{
    for (int i = 0; *owner != '\0' && i < entries->count; i++) {
        if (is_same_user(entries->items[i].owner, owner)) {
            return &entries->items[i];
        }
    }
    return NULL;
}

struct held_entry *entries_named(const struct entries *entries, const char *name)
{
    for (int i = 0; i < entries->count; i++) {
        if (unicode_same_name(entries->items[i].entry.name, name)) {
            return &entries->items[i];
        }
    }
    return NULL;
}

/* `held` is the entry that would have the name, or NULL for a new one. */
static bool has_place(const struct entries *entries, const struct held_entry *held,
                      const char *name, struct problem *problem)
{
    const struct held_entry *namesake = entries_named(entries, name);
    if (namesake != NULL && namesake != held) {
        return FAIL(problem, "another entry is called %s already; choose another name", name);
    }
    return held != NULL || entries->count < lineup_room(entries->arena) ||
           FAIL(problem, "the arena is full, with %d entries; ask the teacher to remove one",
                entries->count);
}

static struct held_entry *add_entry(struct entries *entries, const char *owner)
{
    struct held_entry held = {.owner = string_copy(owner), .species = -1};
    APPEND(entries->items, entries->count, held);
    return &entries->items[entries->count - 1];
}

static void take_file(struct entries *entries, const char *path, const struct text *bytes,
                      struct arena_entry *entry)
{
    const char *start = text_string(bytes);
    const char *user =
        string_starts_with(start, OWNER_COMMENT) ? start + strlen(OWNER_COMMENT) : "";
    char *typed = string_copy_part(user, strcspn(user, "\r\n"));
    char *owner = unicode_printable(typed);
    /* A copy of a student's file is a second entry, and not theirs. */
    struct held_entry *held =
        add_entry(entries, entries_of_owner(entries, owner) == NULL ? owner : "");
    held->entry = *entry;
    held->path = string_copy(path);
    held->is_renamed = strstr(start, "\n" RENAMED_COMMENT) != NULL;
    *entry = (struct arena_entry){0};
    free(owner);
    free(typed);
}

struct entries entries_open(const struct scene *arena, const char *folder)
{
    struct entries entries = {arena, .folder = string_copy(folder)};
    struct lines paths = file_list_folder(folder, ENTRY_ENDING);
    struct text left_out = {0};
    for (int i = 0; i < paths.count; i++) {
        struct text bytes = {0};
        struct arena_entry entry = {0};
        struct problem problem;
        if (file_read(paths.items[i], ENTRY_LIMIT, &bytes, &problem) &&
            entry_read(&entry, arena, paths.items[i], &bytes, &problem) &&
            has_place(&entries, NULL, entry.name, &problem)) {
            take_file(&entries, paths.items[i], &bytes, &entry);
        } else {
            text_join(&left_out, ", ", entry.name != NULL ? entry.name : paths.items[i]);
            problem_set(&entries.trouble, "Left out: %.300s. In %s: %s", text_string(&left_out),
                        paths.items[i], problem.text);
        }
        entry_free(&entry);
        text_free(&bytes);
    }
    text_free(&left_out);
    lines_free(&paths);
    return entries;
}

static void free_held(struct held_entry *held)
{
    entry_free(&held->entry);
    free(held->owner);
    free(held->path);
}

void entries_free(struct entries *entries)
{
    for (int i = 0; i < entries->count; i++) {
        free_held(&entries->items[i]);
    }
    free(entries->items);
    lines_free(&entries->removed);
    free(entries->folder);
}

void entries_write(const struct entries *entries, const struct held_entry *held, struct text *text)
{
    entry_write(&held->entry, &entries->arena->challenge, &entries->arena->setup, text);
}

/* START.ENDING, or with a number if that is taken. The caller frees it. */
static char *unused_path(const char *start, const char *ending)
{
    char *path = string_print("%s%s", start, ending);
    for (int number = 2; file_exists(path); number++) {
        free(path);
        path = string_print("%s-%d%s", start, number, ending);
    }
    return path;
}

/* The entry swims even if this fails, and the teacher is told. */
static void keep_on_disk(struct entries *entries, struct held_entry *held)
{
    if (held->path == NULL) {
        char *name = file_safe_name(held->owner);
        char *start = string_print("%s/%s", entries->folder, name);
        held->path = unused_path(start, ENTRY_ENDING);
        free(start);
        free(name);
    }
    struct text text = {0};
    struct problem problem;
    if (held->owner[0] != '\0') {
        text_print(&text, OWNER_COMMENT "%s\n%s", held->owner,
                   held->is_renamed ? RENAMED_COMMENT : "");
    }
    entries_write(entries, held, &text);
    if (!file_make_folder(entries->folder, &problem) || !file_write(held->path, &text, &problem)) {
        problem_set(&entries->trouble, "The entry %s is not on disk: %s", held->entry.name,
                    problem.text);
    }
    text_free(&text);
}

/* The name, and the sprite unless it is the entrant's own, each with the owner. */
static struct lines marks_of(const struct entries *entries, const char *owner,
                             const struct arena_entry *entry)
{
    int entrant = challenge_entrant(&entries->arena->challenge, &entries->arena->setup);
    const char *sprite = entry->setup.species[entrant].look.sprite;
    struct lines marks = {0};
    lines_add(&marks, string_print("%s\n%s", owner, entry->name));
    if (!string_equal(sprite, entries->arena->setup.species[entrant].look.sprite)) {
        lines_add(&marks, string_print("%s\n%s", owner, sprite));
    }
    return marks;
}

static bool is_welcome(const struct entries *entries, const char *owner,
                       const struct arena_entry *entry, struct problem *problem)
{
    struct lines marks = marks_of(entries, owner, entry);
    bool was_removed = false;
    for (int i = 0; i < marks.count; i++) {
        was_removed |= lines_find(&entries->removed, marks.items[i]) >= 0;
    }
    lines_free(&marks);
    return !was_removed ||
           FAIL(problem, "your teacher took out an entry with this name or sprite; change both");
}

bool entries_take(struct entries *entries, const char *owner, const struct text *bytes,
                  struct problem *problem)
{
    struct held_entry *held = entries_of_owner(entries, owner);
    struct arena_entry entry;
    bool good = entry_read(&entry, entries->arena, "entry", bytes, problem);
    if (good && held != NULL && held->is_renamed) {
        entry_rename(&entry, &entries->arena->challenge, held->entry.name);
    }
    if (!good || !is_welcome(entries, owner, &entry, problem) ||
        !has_place(entries, held, entry.name, problem)) {
        entry_free(&entry);
        return false;
    }
    held = held != NULL ? held : add_entry(entries, owner);
    entry_free(&held->entry);
    held->entry = entry;
    keep_on_disk(entries, held);
    return true;
}

bool entries_rename(struct entries *entries, struct held_entry *held, const char *name,
                    struct problem *problem)
{
    const struct scene *arena = entries->arena;
    if (!entry_name_check(&arena->setup, challenge_entrant(&arena->challenge, &arena->setup), name,
                          problem) ||
        !has_place(entries, held, name, problem)) {
        return false;
    }
    entry_rename(&held->entry, &arena->challenge, name);
    held->is_renamed = true;
    keep_on_disk(entries, held);
    return true;
}

void entries_remove(struct entries *entries, struct held_entry *held)
{
    char *removed = unused_path(held->path, REMOVED_ENDING);
    if (file_exists(held->path) && rename(held->path, removed) != 0) {
        problem_set(&entries->trouble, "%s is still in the folder (%s); move it away", held->path,
                    strerror(errno));
    }
    free(removed);
    struct lines marks = marks_of(entries, held->owner, &held->entry);
    for (int i = 0; i < marks.count; i++) {
        lines_add(&entries->removed, string_copy(marks.items[i]));
    }
    lines_free(&marks);
    free_held(held);
    entries->count--;
    memmove(held, held + 1, (size_t)(entries->items + entries->count - held) * sizeof *held);
}
