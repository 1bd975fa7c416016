#include "ui/editor_words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "formula/lexer.h"
#include "sim/herd.h"
#include "sim/own/own_rule.h"
#include "ui/completion.h"

#define FIRST_ADVICE "Type which way to push, such as 8 * up, and press Enter."

/* The key of the cursor's line, or "" while the cursor is not past an =. */
static void copy_key(const struct editor *editor, char key[WORD_ROOM])
{
    char *before = string_copy_part(editor_line(editor), editor->cursor);
    struct definition_lines lines = definition_split(before);
    snprintf(key, WORD_ROOM, "%s", lines.count > 0 ? lines.items[0].key : "");
    definition_lines_free(&lines);
    free(before);
}

bool editor_is_in_prose(const struct editor *editor)
{
    char key[WORD_ROOM];
    copy_key(editor, key);
    return words_match(key, "about") || strcspn(editor_line(editor), ";#") < editor->cursor;
}

static bool is_in_word(char byte)
{
    return is_name_byte(byte) || byte == '.';
}

static size_t word_start(const char *line, size_t end)
{
    while (end > 0 && is_in_word(line[end - 1])) {
        end--;
    }
    return end;
}

void editor_add_phrases(struct rows *words)
{
    struct phrase phrase;
    for (int place = 0; phrase_at(place, &phrase); place++) {
        char name[WORD_ROOM];
        phrase_write_name(phrase, name);
        char *meaning = phrase_explain(phrase);
        if (phrase.word != WORD_CHANGE) {
            rows_add(words, name, "%s", meaning);
        }
        free(meaning);
    }
}

/* The names that the lines give, even if the rule does not work yet. */
static void add_own_names(struct rows *words, const struct editor *editor)
{
    char *text = editor_text(editor);
    struct definition_lines lines = definition_split(text);
    for (const struct definition_line *line = lines.items; line < lines.items + lines.count;
         line++) {
        const char *name = strchr(line->key, '.') != NULL ? strchr(line->key, '.') + 1 : "";
        bool is_memory = own_key_of(line->key) == KEY_MEMORY || own_key_of(line->key) == KEY_START;
        if (*name != '\0' && own_key_of(line->key) != KEY_UNKNOWN &&
            rows_find(words, name) == NULL) {
            char *others = string_print("other.%s", name);
            rows_add(words, name, "%s: %s%s", name,
                     is_memory ? "what it remembers from the last tick" : "stands for ",
                     is_memory ? "" : line->value);
            if (is_memory) {
                rows_add(words, others, "%s: a neighbor's %s (inside a sum)", others, name);
            }
            free(others);
        }
    }
    definition_lines_free(&lines);
    free(text);
}

static void add_memories(struct rows *words, const struct setup *setup)
{
    for (int column = COLUMN_MEMORY; column < memory_column(setup->rule_count, 0); column++) {
        char name[WORD_ROOM];
        if (setup_own_rule(setup, memory_column_rule(column)) != NULL &&
            column_name(setup, column, name)) {
            rows_add(words, name, "%s: the memory of a rule", name);
        }
    }
}

static void add_species(struct rows *words, const struct setup *setup)
{
    for (int species = 0; species < setup->species_count; species++) {
        const char *name = setup->species[species].look.name;
        rows_add(words, name, "%s: only these count as its neighbors", name);
    }
    rows_add(words, "kin", "kin: only its own species count as neighbors");
    rows_add(words, "all", "all: every species counts as neighbors");
}

/* The words that could stand at the cursor, each with its meaning. */
static struct rows words_here(const struct editor *editor, const struct setup *setup)
{
    struct rows words = {0};
    char typed_key[WORD_ROOM];
    copy_key(editor, typed_key);
    enum own_key key = own_key_of(typed_key);
    bool starts_line =
        word_start(editor_line(editor), editor->cursor) <= strspn(editor_line(editor), " ");
    for (int i = 0; starts_line && i < KEY_UNKNOWN; i++) {
        rows_add(&words, own_rule_keys[i].key, "%s", own_rule_keys[i].help);
    }
    if (key == KEY_SEES) {
        add_species(&words, setup);
    } else if (key == KEY_ACTIVITY) {
        rows_add(&words, "fleeing", "%s", own_rule_keys[key].help);
        rows_add(&words, "hunting", "%s", own_rule_keys[key].help);
    } else if (key != KEY_RADIUS && key != KEY_SETTING && !editor_is_in_prose(editor)) {
        add_own_names(&words, editor);
        editor_add_phrases(&words);
        add_memories(&words, setup);
    }
    return words;
}

static const char *ending_of(const char *word, bool starts_line)
{
    struct phrase phrase;
    if (starts_line && own_key_of(word) != KEY_UNKNOWN) {
        return string_ends_with(word, ".") ? "" : " = ";
    }
    if (!phrase_find(word, &phrase) || phrase.word < WORD_SUM) {
        return "";
    }
    return !word_is_call(phrase.word) ? " " : (word_is_random(phrase.word) ? "()" : "(");
}

static struct completion complete(const struct rows *words, const char *typed, bool starts_line)
{
    struct completion completion = {.typed = typed};
    for (int i = 0; i < words->count; i++) {
        completion_offer(&completion, words->items[i].label,
                         ending_of(words->items[i].label, starts_line));
    }
    return completion;
}

/* The word itself, or else the first that starts so. NULL if there is none. */
static const struct row *best_match(const struct rows *words, const char *typed)
{
    const struct row *match = rows_find(words, typed);
    for (int i = 0; match == NULL && i < words->count; i++) {
        match =
            strncasecmp(words->items[i].label, typed, strlen(typed)) == 0 ? &words->items[i] : NULL;
    }
    return match;
}

void editor_complete(struct editor *editor, const struct setup *setup)
{
    size_t start = word_start(editor_line(editor), editor->cursor);
    char *typed = string_copy_part(editor_line(editor) + start, editor->cursor - start);
    struct rows words = words_here(editor, setup);
    struct completion completion = complete(&words, typed, start == 0);
    if (completion.count > 0 && completion.common.length > strlen(typed)) {
        editor_replace(editor, start, text_string(&completion.common));
    } else if (completion.count > 0) {
        editor_replace(editor, start, "");
        editor_insert_word(editor, best_match(&words, typed)->label);
    }
    completion_free(&completion);
    rows_free(&words);
    free(typed);
}

void editor_insert_word(struct editor *editor, const char *word)
{
    bool needs_space = editor->cursor > 0 && is_in_word(editor_line(editor)[editor->cursor - 1]);
    char *added =
        string_print("%s%s%s", needs_space ? " " : "", word, ending_of(word, editor->cursor == 0));
    editor_replace(editor, editor->cursor, added);
    free(added);
}

/* The function whose brackets the cursor is in, or else the line's key. The caller frees it. */
static char *meaning_around(const struct editor *editor)
{
    const char *line = editor_line(editor);
    int depth = 0;
    for (size_t place = editor->cursor; place-- > 0;) {
        depth += (line[place] == ')') - (line[place] == '(');
        char name[WORD_ROOM];
        snprintf(name, sizeof name, "%.*s", (int)(place - word_start(line, place)),
                 line + word_start(line, place));
        struct phrase phrase;
        if (depth < 0 && phrase_find(name, &phrase)) {
            return phrase_explain(phrase);
        }
        depth = larger_int(depth, 0);
    }
    char key[WORD_ROOM];
    copy_key(editor, key);
    if (own_key_of(key) != KEY_UNKNOWN || (*line != '\0' && *key == '\0')) {
        return string_copy(own_rule_keys[*key != '\0' ? own_key_of(key) : KEY_FORCE].help);
    }
    return string_copy(editor->line_count == 1 ? FIRST_ADVICE
                                               : "A line starts with one of these, and then =");
}

struct word_help editor_word_help(const struct editor *editor, const struct setup *setup)
{
    const char *line = editor_line(editor);
    size_t start = word_start(line, editor->cursor);
    size_t end = editor->cursor;
    while (is_in_word(line[end])) {
        end++;
    }
    char *word = string_copy_part(line + start, end - start);
    struct rows words = words_here(editor, setup);
    const struct row *match = *word != '\0' ? best_match(&words, word) : NULL;
    char key[WORD_ROOM];
    copy_key(editor, key);
    bool lists_all =
        own_key_of(key) == KEY_SEES || own_key_of(key) == KEY_ACTIVITY || *line == '\0';
    struct completion completion = complete(&words, word, start == 0);
    bool is_offered = (*word != '\0' || lists_all) && end == editor->cursor &&
                      (completion.count > 1 || rows_find(&words, word) == NULL);
    bool names_key = start == 0 && own_key_of(word) != KEY_UNKNOWN;
    struct word_help help = {
        names_key ? string_copy(own_rule_keys[own_key_of(word)].help)
                  : (match != NULL ? string_copy(match->value) : meaning_around(editor)),
        string_copy(is_offered ? text_string(&completion.matches) : "")};
    completion_free(&completion);
    rows_free(&words);
    free(word);
    return help;
}
