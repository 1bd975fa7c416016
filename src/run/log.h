/* The changes that were made to a run, in order, each with what would take it back. */
#pragma once

#include "run/action.h"

/* It owns the text of its actions. */
struct log_entry {
    int64_t tick;
    struct action action;
    struct action *inverse; /* one for each species, where their values differed */
    int inverse_count;      /* 0 if it cannot be undone */
    int undoes;             /* the entry that this one takes back, or -1 */
};

/* Start it as {0}. */
struct log {
    struct log_entry *entries;
    int count;
};

/* An entry that cannot be undone. */
struct log_entry log_entry_make(int64_t tick, const struct action *action);

/* Notes the values that the entry is about to replace, so that it can be undone. */
void log_entry_note_values(struct log_entry *entry, const struct setup *setup);
struct log_entry log_entry_copy(const struct log_entry *entry);
void log_entry_free(struct log_entry *entry);

struct log log_copy(const struct log *log);
void log_cut(struct log *log, int count);
void log_free(struct log *log);

/* After this, undo reaches none of the changes so far. */
void log_forbid_undo(struct log *log);

/* The entry that the next undo takes back first, or -1. */
int log_last_undoable(const struct log *log);

/* Whether that undo action goes on to the entry before this one. */
bool log_undo_goes_on(const struct log *log, int entry, const struct action *undo);
