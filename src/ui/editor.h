/* The rule editor's text, and what the keys do to it. */
#pragma once

#include "sim/own/definition.h"
#include "sim/setup.h"

/* A rule as the editor last held it. */
struct draft {
    char name[OWN_NAME_ROOM];
    char *text;
    bool was_running;
    char *replaced; /* an earlier text that an example, an undo or a rewind took the place of */
};

/* Start it as {0}. */
struct editor {
    bool is_open;
    char name[OWN_NAME_ROOM];
    uint64_t species; /* who is to have the rule */

    struct text *lines; /* the last is always blank, to type a new one into */
    int line_count;
    int row;
    size_t cursor; /* in bytes */

    bool has_mistake; /* from Enter until the next change */
    struct problem mistake;
    struct draft *drafts;
    int draft_count;
};

/* It starts from the text that was last left unfinished, or else from the rule as it runs. */
void editor_open(struct editor *editor, const struct setup *setup, const char *name,
                 uint64_t species);

/* `setup` may be NULL, where the world has gone already. */
void editor_close(struct editor *editor, const struct setup *setup);
void editor_free(struct editor *editor);

/* Keeps a rule that has just been typed elsewhere, as if it had been run in the editor. */
void editor_keep(struct editor *editor, const struct setup *setup, const char *name);

/* An empty one if the rule has none yet. */
struct draft *editor_draft(struct editor *editor, const char *name);

/* What the editor held can be had back from the draft's `replaced`. */
void editor_replace_text(struct editor *editor, const char *text);

/* The caller frees it. */
char *editor_text(const struct editor *editor);

/* Whether the world has just this rule, for just these species. */
bool editor_is_running(const struct editor *editor, const struct setup *setup);

/* Types, erases or moves the cursor. False if there is no room for more. */
bool editor_press(struct editor *editor, int key);

/* Puts `added` in place of the bytes before the cursor, from `first` on. */
void editor_replace(struct editor *editor, size_t first, const char *added);

/* Tries the text in this world. If it fails, the cursor goes to the mistake. */
bool editor_check(struct editor *editor, const struct setup *setup);

static inline const char *editor_line(const struct editor *editor)
{
    return text_string(&editor->lines[editor->row]);
}
