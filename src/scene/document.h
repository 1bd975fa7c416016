/* An INI file as sections of keys and values, however it was typed or encoded. Presets, lessons,
 * saves and hand-ins all come through this one reader. */
#pragma once

#include <stdint.h>

#include "base/problem.h"

struct entry {
    char *key;
    char *value; /* as typed, with any comment, since in prose a ; or # is part of the value */
    int line;
};

/* [kind name] */
struct section {
    char *kind;
    char *name;
    int line;
    struct entry *entries; /* never NULL */
    int entry_count;
};

struct document {
    char *file;
    struct section *sections;
    int section_count;
};

void document_free(struct document *document);

/* The first section of that kind, or entry with that key, or NULL. `section` may be NULL. */
const struct section *document_section(const struct document *document, const char *kind);
const struct entry *section_entry(const struct section *section, const char *key);

/* Reports each key that comes twice, apart from those in `repeatable`, which ends with NULL. */
void section_check_repeats(const struct document *document, const struct section *section,
                           const char *const *repeatable, struct report *report);

/* The index of the entry's key or the section's kind in a list. If it is not there, these report
 * that and return -1. */
int entry_place(const struct document *document, const struct entry *entry, const char *const *keys,
                struct report *report);
int section_place(const struct document *document, const struct section *section,
                  const char *const *kinds, struct report *report);

/* Reports the problem against the entry's line and key. */
void entry_report(const struct document *document, const struct entry *entry,
                  const struct problem *problem, struct report *report);

/* Writes `key = prose` so that words_prose gets the same back. Control characters become ?. */
void document_write_prose(struct text *text, const char *key, const char *prose);

/* ---- A checksum shows whether a file that the program wrote is still whole ---- */

/* Adds a last section, [end], with a checksum of what is in the text. */
void document_add_checksum(struct text *text);

/* The document must be one that document_parse has accepted. */
bool document_verify_checksum(const struct document *document, struct problem *problem);
