#include "ui/editor.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/key.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "sim/own/definition_text.h"
#include "sim/own/rulebook.h"
#include "ui/typing.h"

#define MOST_LINES 100
#define LONGEST_LINE (2 * FORMULA_LIMIT)

static void insert_line(struct editor *editor, int row, const char *line)
{
    APPEND(editor->lines, editor->line_count, (struct text){0});
    memmove(&editor->lines[row + 1], &editor->lines[row],
            (size_t)(editor->line_count - 1 - row) * sizeof *editor->lines);
    editor->lines[row] = (struct text){0};
    text_add(&editor->lines[row], line);
}

static void remove_line(struct editor *editor, int row)
{
    text_free(&editor->lines[row]);
    editor->line_count--;
    memmove(&editor->lines[row], &editor->lines[row + 1],
            (size_t)(editor->line_count - row) * sizeof *editor->lines);
}

static void end_with_blank_line(struct editor *editor)
{
    while (editor->line_count > editor->row + 1 &&
           editor->lines[editor->line_count - 1].length == 0) {
        remove_line(editor, editor->line_count - 1);
    }
    if (editor->lines[editor->line_count - 1].length > 0) {
        insert_line(editor, editor->line_count, "");
    }
}

static void remove_all_lines(struct editor *editor)
{
    while (editor->line_count > 0) {
        remove_line(editor, editor->line_count - 1);
    }
}

/* A mistake's place is in the line with plain signs, so that is how a formula is kept. */
static void make_plain(struct editor *editor, int row)
{
    struct text *line = &editor->lines[row];
    if (strncasecmp(text_string(line), "about", strlen("about")) == 0) {
        return;
    }
    char *before = string_copy_part(text_string(line), row == editor->row ? editor->cursor : 0);
    char *plain_before = definition_plain_line(before);
    char *plain = definition_plain_line(text_string(line));
    typing_replace(line, 0, line->length, plain);
    editor->cursor = row == editor->row ? strlen(plain_before) : editor->cursor;
    free(plain);
    free(plain_before);
    free(before);
}

static void set_text(struct editor *editor, const char *text)
{
    char *copy = string_copy(text);
    remove_all_lines(editor);
    int force_row = -1;
    editor->row = 0;
    editor->cursor = 0;
    for (char *rest = copy; rest != NULL;) {
        insert_line(editor, editor->line_count, strsep(&rest, "\n"));
        make_plain(editor, editor->line_count - 1);
        if (string_starts_with(text_string(&editor->lines[editor->line_count - 1]), "force")) {
            force_row = editor->line_count - 1;
        }
    }
    free(copy);
    editor->has_mistake = false;
    end_with_blank_line(editor);
    /* With no force yet, what the student types must not run on from some other line. */
    editor->row = force_row >= 0 ? force_row : editor->line_count - 1;
    editor->cursor = editor->lines[editor->row].length;
}

char *editor_text(const struct editor *editor)
{
    struct text text = {0};
    for (int row = 0; row < editor->line_count - 1; row++) {
        text_print(&text, "%s\n", text_string(&editor->lines[row]));
    }
    return text_take(&text);
}

static bool is_same_rule(const char *a, const char *b)
{
    char *first = definition_spell(a);
    char *second = definition_spell(b);
    bool is_same = string_equal(first, second);
    free(second);
    free(first);
    return is_same;
}

static bool has_running_text(const struct editor *editor, const struct setup *setup)
{
    char *text = editor_text(editor);
    bool is_same = is_same_rule(text, setup_rule_text(setup, editor->name));
    free(text);
    return is_same;
}

bool editor_is_running(const struct editor *editor, const struct setup *setup)
{
    int rule = setup_find_rule(setup, editor->name);
    bool is_running = rule >= 0 && editor->line_count > 1 && has_running_text(editor, setup);
    for (int species = 0; is_running && species < setup->species_count; species++) {
        const struct rule_use *use = &setup->species[species].rules[rule];
        is_running = (use->present && use->on) == in_set(editor->species, species);
    }
    return is_running;
}

struct draft *editor_draft(struct editor *editor, const char *name)
{
    for (int i = 0; i < editor->draft_count; i++) {
        if (words_match(editor->drafts[i].name, name)) {
            return &editor->drafts[i];
        }
    }
    struct draft draft = {.text = string_copy(""), .replaced = string_copy("")};
    snprintf(draft.name, sizeof draft.name, "%s", name);
    APPEND(editor->drafts, editor->draft_count, draft);
    return &editor->drafts[editor->draft_count - 1];
}

void editor_keep(struct editor *editor, const struct setup *setup, const char *name)
{
    struct draft *draft = editor_draft(editor, name);
    const char *running = setup_rule_text(setup, name);
    if (*draft->text != '\0' && !is_same_rule(draft->text, running)) {
        string_replace(&draft->replaced, draft->text);
    }
    string_replace(&draft->text, running);
    draft->was_running = true;
}

void editor_replace_text(struct editor *editor, const char *text)
{
    char *replaced = editor_text(editor);
    set_text(editor, text);
    string_replace(&editor_draft(editor, editor->name)->replaced, replaced);
    free(replaced);
}

void editor_open(struct editor *editor, const struct setup *setup, const char *name,
                 uint64_t species)
{
    editor_close(editor, setup);
    editor->is_open = true;
    editor->species = species;
    snprintf(editor->name, sizeof editor->name, "%s", name);
    const struct draft *draft = editor_draft(editor, name);
    if ((draft->was_running || *draft->text == '\0') && *setup_rule_text(setup, name) != '\0') {
        editor_keep(editor, setup, name);
    }
    set_text(editor, draft->text);
}

void editor_close(struct editor *editor, const struct setup *setup)
{
    if (!editor->is_open) {
        return;
    }
    struct draft *draft = editor_draft(editor, editor->name);
    free(draft->text);
    draft->text = editor_text(editor);
    draft->was_running = setup != NULL && has_running_text(editor, setup);
    editor->is_open = false;
}

void editor_free(struct editor *editor)
{
    remove_all_lines(editor);
    for (int i = 0; i < editor->draft_count; i++) {
        free(editor->drafts[i].text);
        free(editor->drafts[i].replaced);
    }
    free(editor->drafts);
    free(editor->lines);
}

static void go_to_row(struct editor *editor, int row)
{
    editor->row = clamp_int(row, 0, editor->line_count - 1);
    editor->cursor = editor->lines[editor->row].length;
}

static void join_with_next(struct editor *editor, int row)
{
    go_to_row(editor, row);
    text_add(&editor->lines[row], text_string(&editor->lines[row + 1]));
    remove_line(editor, row + 1);
}

static void break_line(struct editor *editor)
{
    insert_line(editor, editor->row + 1, editor_line(editor) + editor->cursor);
    text_cut(&editor->lines[editor->row], editor->cursor);
    editor->row++;
    editor->cursor = 0;
}

static bool change_lines(struct editor *editor, int key)
{
    struct text *line = &editor->lines[editor->row];
    if (key == PRESS_NEW_LINE || key == PRESS_PASTED_LINE_END) {
        if (editor->line_count >= MOST_LINES) {
            return false;
        }
        break_line(editor);
    } else if (key == PRESS_BACKSPACE && editor->cursor == 0 && editor->row > 0) {
        join_with_next(editor, editor->row - 1);
    } else if (key == PRESS_DELETE && editor->cursor == line->length &&
               editor->row + 1 < editor->line_count) {
        join_with_next(editor, editor->row);
    } else {
        return typing_press(line, &editor->cursor, key,
                            editor->row < MOST_LINES ? LONGEST_LINE : 0);
    }
    return true;
}

bool editor_press(struct editor *editor, int key)
{
    bool fits = true;
    if (key == PRESS_UP || key == PRESS_DOWN) {
        go_to_row(editor, editor->row + (key == PRESS_DOWN ? 1 : -1));
    } else {
        bool only_moves =
            key == PRESS_LEFT || key == PRESS_RIGHT || key == PRESS_HOME || key == PRESS_END;
        editor->has_mistake &= only_moves;
        fits = change_lines(editor, key);
        make_plain(editor, editor->row);
    }
    end_with_blank_line(editor);
    return fits;
}

void editor_replace(struct editor *editor, size_t first, const char *added)
{
    editor->cursor = typing_replace(&editor->lines[editor->row], first, editor->cursor, added);
    editor->has_mistake = false;
    end_with_blank_line(editor);
}

/* A formula that stands alone is the force, unless there is one. */
static void supply_force_key(struct editor *editor)
{
    char *text = editor_text(editor);
    struct definition_lines lines = definition_split(text);
    int bare = -1;
    bool has_force = false;
    for (int i = 0; i < lines.count; i++) {
        bool is_formula = lines.items[i].key[0] == '\0' && lines.items[i].value[0] != '[' &&
                          !string_starts_with(lines.items[i].value, "force");
        bare = is_formula ? lines.items[i].number : bare;
        has_force |= words_match(lines.items[i].key, "force");
    }
    if (bare >= 0 && !has_force) {
        size_t added = typing_replace(&editor->lines[bare], 0, 0, "force = ");
        editor->cursor += bare == editor->row ? added : 0;
    }
    definition_lines_free(&lines);
    free(text);
}

static bool try_text(const struct editor *editor, const struct setup *setup,
                     struct problem *problem)
{
    char *text = editor_text(editor);
    struct setup trial;
    setup_copy(&trial, setup);
    bool good = setup_define_rule(&trial, editor->name, text, problem) &&
                setup_check_rule(&trial, editor->name, problem);
    setup_free(&trial);
    free(text);
    return good;
}

bool editor_check(struct editor *editor, const struct setup *setup)
{
    supply_force_key(editor);
    editor->has_mistake = !try_text(editor, setup, &editor->mistake);
    struct text_place place = editor->mistake.place;
    if (editor->has_mistake && place.is_known) {
        go_to_row(editor, place.line);
        size_t end = (size_t)smaller_int(place.start + place.length, (int)editor->cursor);
        /* A bracket that is marked as left open is usually mended at the end of the line. */
        bool is_open_bracket = end > 0 && editor_line(editor)[end - 1] == '(';
        editor->cursor = is_open_bracket ? editor->cursor : end;
    }
    if (editor->has_mistake && editor->mistake.kind == PROBLEM_UNLISTED_NAME) {
        problem_advise(&editor->mistake, "press ? for the words");
    }
    return !editor->has_mistake;
}
