#include "draw/sprite.h"

#include <stdlib.h>
#include <string.h>

#include "base/vector.h"

static bool add_row(struct sprite *sprite, int row, const char *glyphs, size_t length,
                    struct problem *problem)
{
    if (sprite->frames > SPRITE_FRAMES || row >= SPRITE_ROWS || length > SPRITE_COLUMNS) {
        return FAIL(problem, "the sprite is too large; keep to %d frames of %d rows by %d columns",
                    SPRITE_FRAMES, SPRITE_ROWS, SPRITE_COLUMNS);
    }
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)glyphs[i] < ' ' || (unsigned char)glyphs[i] > '~') {
            return FAIL(problem, "the sprite has a character that not every terminal can draw; "
                                 "keep to the letters and signs of plain ASCII");
        }
    }
    memcpy(sprite->cells[sprite->frames - 1][row], glyphs, length);
    sprite->rows = larger_int(sprite->rows, row + 1);
    sprite->columns = larger_int(sprite->columns, (int)length);
    return true;
}

static bool read_quoted(const char *cursor, struct sprite *sprite, struct problem *problem)
{
    int row = 0;
    while (*cursor != '\0' && *cursor != ';' && *cursor != '#') {
        if (*cursor == '/') {
            row++;
            cursor += 1 + strspn(cursor + 1, " ");
        } else {
            row = 0;
            sprite->frames++;
        }
        const char *end = *cursor == '"' || *cursor == '\'' ? strchr(cursor + 1, *cursor) : NULL;
        if (end == NULL) {
            return FAIL(problem, "a quote is missing; write each picture between two, as \"><>\"");
        }
        if (!add_row(sprite, row, cursor + 1, (size_t)(end - cursor - 1), problem)) {
            return false;
        }
        cursor = end + 1 + strspn(end + 1, " ");
    }
    return true;
}

/* An unquoted sprite ends at the first space, and not at a ; or a #, since those may be part of the
 * picture. */
static bool read_unquoted(char *rest, struct sprite *sprite, struct problem *problem)
{
    const char *word = string_next_word(&rest);
    if (*rest != '\0' && *rest != ';' && *rest != '#') {
        return FAIL(problem, "a sprite with a space in it needs quotes; write it as \"> <>\"");
    }
    if (*word == '\0' || words_match(word, "none")) {
        return true;
    }
    sprite->frames = 1;
    return add_row(sprite, 0, word, strlen(word), problem);
}

/* The row that reaches farthest right, and of several the fullest. */
static int find_spine(const struct sprite *sprite)
{
    int spine = 0;
    int best = 0;
    for (int row = 0; row < sprite->rows; row++) {
        int reach = 0;
        int glyphs = 0;
        for (int column = 0; column < sprite->columns; column++) {
            reach = sprite->cells[0][row][column] != ' ' ? column : reach;
            glyphs += sprite->cells[0][row][column] != ' ';
        }
        if (reach * SPRITE_COLUMNS + glyphs > best) {
            best = reach * SPRITE_COLUMNS + glyphs;
            spine = row;
        }
    }
    return spine;
}

bool sprite_read(const char *typed, struct sprite *sprite, struct problem *problem)
{
    memset(sprite->cells, ' ', sizeof sprite->cells);
    char *plain = words_plain(typed);
    char *start = string_trim(plain);
    sprite->frames = sprite->rows = sprite->columns = 0;
    bool good = *start == '"' || *start == '\'' ? read_quoted(start, sprite, problem)
                                                : read_unquoted(start, sprite, problem);
    free(plain);
    sprite->frames = sprite->columns > 0 ? sprite->frames : 0;
    sprite->spine = find_spine(sprite);
    return good;
}

void sprite_unpack(const char *standard, struct sprite *sprite)
{
    sprite->frames = sprite->rows = sprite->columns = 0;
    if (!string_equal(standard, "none")) {
        struct problem never;
        memset(sprite->cells, ' ', sizeof sprite->cells);
        read_quoted(standard, sprite, &never);
    }
    sprite->spine = find_spine(sprite);
}

static void write_row(const char *glyphs, size_t length, struct text *text)
{
    bool has_double = memchr(glyphs, '"', length) != NULL;
    text_add_letter(text, has_double ? '\'' : '"');
    for (size_t i = 0; i < length; i++) {
        /* The syntax cannot hold both kinds of quote in one row, so ' becomes a backtick. */
        text_add_letter(text, (char)(has_double && glyphs[i] == '\'' ? '`' : glyphs[i]));
    }
    text_add_letter(text, has_double ? '\'' : '"');
}

static void write_sprite(const struct sprite *sprite, struct text *text)
{
    if (sprite->frames == 0) {
        text_add(text, "none");
    }
    for (int frame = 0; frame < sprite->frames; frame++) {
        text_add(text, frame > 0 ? "  " : "");
        for (int row = 0; row < sprite->rows; row++) {
            text_add(text, row > 0 ? " / " : "");
            write_row(sprite->cells[frame][row], (size_t)sprite->columns, text);
        }
    }
}

char *sprite_normalize(const char *typed, struct problem *problem)
{
    struct sprite sprite;
    if (!sprite_read(typed, &sprite, problem)) {
        return NULL;
    }
    struct text text = {0};
    write_sprite(&sprite, &text);
    return text_take(&text);
}

char sprite_mirror(char glyph)
{
    static const char pairs[] = "<>()[]{}/\\bdpq";
    const char *found = glyph != '\0' ? strchr(pairs, glyph) : NULL;
    if (found == NULL) {
        return glyph;
    }
    return pairs[(found - pairs) ^ 1];
}
