#include "base/words.h"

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

char *words_prose(const char *typed)
{
    const char *inside = typed;
    uint32_t quote = unicode_plain(unicode_next(&inside));
    if (!is_quote(quote)) {
        return string_copy(typed);
    }
    for (const char *cursor = inside; *cursor != '\0';) {
        const char *end = cursor;
        if (unicode_plain(unicode_next(&cursor)) == quote) {
            return *cursor == '\0' ? string_copy_part(inside, (size_t)(end - inside))
                                   : string_copy(typed);
        }
    }
    return string_copy(typed);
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
    /* No American spelling is the longer one, so each fits in place. */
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
        uint32_t character = unicode_lower(unicode_plain(unicode_next(&name)));
        /* Seven bits a byte keep any two characters apart, which is all that comparing needs. */
        for (; character >= 0x80; character >>= 7) {
            folded[length++] = (char)(0x80 | (character & 0x7F));
        }
        folded[length++] = (char)(character == '-' ? '_' : character);
    }
    folded[length] = '\0';
    respell(folded);
}

static bool is_small_letter(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

bool words_match(const char *a, const char *b)
{
    /* Most pairs differ in their first letter, which saves folding them. */
    if (is_small_letter(a[0]) && is_small_letter(b[0]) && a[0] != b[0]) {
        return false;
    }
    char folded_a[WORD_ROOM];
    char folded_b[WORD_ROOM];
    words_fold(a, folded_a);
    words_fold(b, folded_b);
    return string_equal(folded_a, folded_b);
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

void guess_offer(struct guess *guess, const char *name)
{
    char typed[WORD_ROOM];
    char offered[WORD_ROOM];
    words_fold(guess->typed, typed);
    words_fold(name, offered);
    int allowed = clamp_int((int)strlen(typed) / 3, 1, 3);
    int edits = edit_distance(typed, offered);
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
