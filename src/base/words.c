#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "base/vector.h"

char *words_plain(const char *typed)
{
    struct text plain = {0};
    while (*typed != '\0') {
        unicode_add(&plain, unicode_plain(unicode_next(&typed)));
    }
    return text_take(&plain);
}

static bool is_quote(uint32_t character)
{
    return character == '"' || character == '\'';
}

/* Between quotes, a quote that is doubled stands for itself. */
char *words_prose(const char *typed)
{
    const char *cursor = typed;
    uint32_t quote = unicode_plain(unicode_next(&cursor));
    struct text inside = {0};
    while (is_quote(quote) && *cursor != '\0') {
        uint32_t character = unicode_next(&cursor);
        if (unicode_plain(character) == quote && *cursor == '\0') {
            return text_take(&inside);
        }
        if (unicode_plain(character) == quote && unicode_plain(unicode_next(&cursor)) != quote) {
            break;
        }
        unicode_add(&inside, character);
    }
    text_free(&inside);
    return string_copy(typed);
}

void words_write_prose(struct text *text, const char *prose)
{
    char *printable = unicode_printable(prose);
    char *plain = words_plain(printable);
    char *unquoted = words_prose(printable);
    bool needs_quotes = plain[0] == '\0' || plain[0] == ' ' || string_ends_with(plain, " ") ||
                        !string_equal(unquoted, printable);
    const char *quote = needs_quotes ? "\"" : "";
    text_add(text, quote);
    for (const char *cursor = printable; *cursor != '\0';) {
        uint32_t character = unicode_next(&cursor);
        unicode_add(text, character);
        text_add(text, unicode_plain(character) == '"' ? quote : "");
    }
    text_add(text, quote);
    free(unquoted);
    free(plain);
    free(printable);
}

char *words_bare(const char *typed)
{
    char *plain = words_plain(typed);
    plain[strcspn(plain, ";#")] = '\0';
    char *unquoted = words_prose(string_trim(plain));
    char *bare = string_copy(string_trim(unquoted));
    free(unquoted);
    free(plain);
    return bare;
}

static void respell(char *word)
{
    /* No American spelling is longer than the British one, so each can be replaced in place. */
    static const char *const spellings[][2] = {
        {"neighbour", "neighbor"}, {"colour", "color"},    {"centre", "center"},
        {"grey", "gray"},          {"isation", "ization"}, {"behaviour", "behavior"}};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        char *found = strstr(word, spellings[i][0]);
        if (found != NULL) {
            const char *rest = found + strlen(spellings[i][0]);
            size_t length = strlen(spellings[i][1]);
            memmove(found + length, rest, strlen(rest) + 1);
            memcpy(found, spellings[i][1], length);
        }
    }
}

void words_fold(const char *name, char folded[WORD_ROOM])
{
    size_t length = 0;
    while (*name != '\0' && length + 4 < WORD_ROOM) {
        uint32_t character = unicode_lower_key(unicode_plain(unicode_next(&name)));
        /* This is not UTF-8, but it keeps any two characters distinct, which is all that comparing
         * needs. */
        for (; character >= 0x80; character >>= 7) {
            folded[length++] = (char)(0x80 | (character & 0x7F));
        }
        folded[length++] = (char)(character == '-' ? '_' : character);
    }
    folded[length] = '\0';
    respell(folded);
}

static bool is_folded(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
           letter == '\0';
}

/* The letters at which the two spellings of a word in `respell` first differ. */
static bool may_be_respelled(char letter)
{
    return letter != '\0' && strchr("aersuz", letter) != NULL;
}

bool words_match(const char *a, const char *b)
{
    /* A shortcut past folding: most pairs are identical, or differ where it would change nothing.
     */
    size_t same = 0;
    while (a[same] == b[same] && a[same] != '\0') {
        same++;
    }
    if (a[same] == b[same]) {
        return true;
    }
    if (is_folded(a[same]) && is_folded(b[same]) &&
        !(may_be_respelled(a[same]) && may_be_respelled(b[same]))) {
        return false;
    }
    char folded_a[WORD_ROOM];
    char folded_b[WORD_ROOM];
    words_fold(a, folded_a);
    words_fold(b, folded_b);
    return string_equal(folded_a, folded_b);
}

int words_switch(const char *word)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};
    int found = words_find(words, word);
    return found < 0 ? -1 : found % 2;
}

int words_find(const char *const *list, const char *word)
{
    for (int i = 0; list[i] != NULL; i++) {
        if (words_match(list[i], word)) {
            return i;
        }
    }
    return -1;
}

char *words_list(const char *const *list)
{
    struct text text = {0};
    for (int i = 0; list[i] != NULL; i++) {
        text_join(&text, list[i + 1] != NULL ? ", " : " or ", list[i]);
    }
    return text_take(&text);
}

/* The fewest letters added, dropped, changed or swapped that turn a into b. */
static int edit_distance(const char *a, const char *b)
{
    int length_a = (int)strlen(a);
    int length_b = (int)strlen(b);
    int rows[3][WORD_ROOM] = {{0}};
    for (int i = 0; i <= length_a; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        for (int j = 0; j <= length_b; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] = smaller_int(above[j], row[j - 1]) + 1;
            row[j] = smaller_int(row[j], above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = smaller_int(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[length_a % 3][length_b];
}

/* Folds a name to one byte a character, so that a missing accent counts as one edit. */
static void fold_roughly(const char *name, char rough[WORD_ROOM])
{
    char folded[WORD_ROOM];
    words_fold(name, folded);
    size_t length = 0;
    for (size_t i = 0; folded[i] != '\0'; i++) {
        if (i == 0 || (folded[i - 1] & 0x80) == 0) {
            rough[length++] = folded[i];
        }
    }
    rough[length] = '\0';
}

void guess_offer(struct guess *guess, const char *name)
{
    char typed[WORD_ROOM];
    char offered[WORD_ROOM];
    fold_roughly(guess->typed, typed);
    fold_roughly(name, offered);
    int allowed = clamp_int((int)strlen(typed) / 3, 1, 3);
    bool is_far = abs((int)strlen(typed) - (int)strlen(offered)) > allowed;
    int edits = is_far ? allowed + 1 : edit_distance(typed, offered);
    if (strlen(typed) >= 4 && strstr(offered, typed) != NULL) {
        edits = smaller_int(edits, allowed);
    }
    if (edits <= allowed && (guess->best[0] == '\0' || edits < guess->edits)) {
        snprintf(guess->best, sizeof guess->best, "%s", name);
        guess->edits = edits;
    }
}

void guess_offer_all(struct guess *guess, const char *const *list)
{
    for (int i = 0; list[i] != NULL; i++) {
        guess_offer(guess, list[i]);
    }
}

void words_write_for_shell(struct text *text, const char *word)
{
    static const char harmless[] = "+,-./:=@_";
    bool is_plain = *word != '\0';
    for (const char *letter = word; *letter != '\0'; letter++) {
        is_plain &= isalnum((unsigned char)*letter) || strchr(harmless, *letter) != NULL;
    }
    text_add(text, is_plain ? "" : "'");
    for (const char *letter = word; *letter != '\0'; letter++) {
        text_add(text, *letter == '\'' ? "'\\'" : "");
        text_add_letter(text, *letter);
    }
    text_add(text, is_plain ? "" : "'");
}
