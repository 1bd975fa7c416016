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

const struct builtin *builtin_find(const struct builtin *list, const char *name);

struct paper {
    char *name;
    struct text bytes;
};

/* Start it as {0}. Papers that are put on it stand in for the files of their names. */
struct shelf {
    struct paper *papers;
    int paper_count;
    bool keeps;  /* each file that is read stays as a paper, to be sent to a class */
    bool closed; /* no file is read: there are only the papers and the built-ins */
};

bool name_is_file(const char *name);

/* Reads only the first line, as a save may be huge. */
bool file_starts_as_save(const char *path);

void shelf_put(struct shelf *shelf, const char *name, const char *bytes, size_t length);
void shelf_free(struct shelf *shelf);

/* Fetches the file of that name, or else the entry of `builtins`. */
bool shelf_fetch(struct shelf *shelf, const struct builtin *builtins, const char *name,
                 struct text *bytes, struct problem *problem);

/* Fetches and parses. The document needs freeing either way. */
bool shelf_open(struct shelf *shelf, const struct builtin *builtins, const char *name,
                struct document *document, struct report *report);

/* What the name in an entry means, seen from that document's folder. The caller frees it. */
char *shelf_name_from(const struct document *document, const char *name);
