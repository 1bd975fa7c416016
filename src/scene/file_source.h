/* Where presets, lessons and saves come from: the binary itself, or files. */
#pragma once

#include "scene/document.h"

#define TYPED_FILE_LIMIT ((size_t)4 << 20) /* a preset or a lesson */
#define SAVE_FILE_LIMIT ((size_t)1 << 30)

struct builtin {
    const char *name;
    const char *text;
};

/* Made by the build from presets/ and lessons/. Each ends with a NULL name. */
extern const struct builtin builtin_presets[];
extern const struct builtin builtin_lessons[];

/* The versions that those replace. They are kept only to grade and print their hand-ins. */
extern const struct builtin builtin_replaced_lessons[];

const struct builtin *builtin_find(const struct builtin *list, const char *name);

struct cached_file {
    char *name;
    struct text bytes;
};

/* Start it as {0}. A cached file is used in place of the file on disk with the same name. */
struct file_source {
    struct cached_file *cached;
    int cached_count;
    bool caches; /* keep each file that is read, so that it can be sent to a class */
    bool closed; /* read nothing from disk: only cached files and built-ins */
};

bool name_is_file(const char *name);

/* Whether the file is a save. Only its first line is read, because a save may be huge. */
bool file_starts_as_save(const char *path);

void file_source_add(struct file_source *files, const char *name, const char *bytes, size_t length);
void file_source_free(struct file_source *files);

/* Fetches the file of that name, or else the entry of `builtins`. */
bool file_source_fetch(struct file_source *files, const struct builtin *builtins, const char *name,
                       struct text *bytes, struct problem *problem);

/* Fetches and parses a file. The caller frees the document, even if this fails. */
bool file_source_open(struct file_source *files, const struct builtin *builtins, const char *name,
                      struct document *document, struct report *report);

/* Resolves a name that a document mentions: a file name is relative to that document's folder. The
 * caller frees it. */
char *file_name_from(const struct document *document, const char *name);
