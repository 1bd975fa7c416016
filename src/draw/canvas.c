#include "draw/canvas.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "base/vector.h"

struct pane canvas_begin(struct canvas *canvas, int width, int height)
{
    if (canvas->cells == NULL || width != canvas->width || height != canvas->height) {
        RESIZE(canvas->cells, width * height);
        canvas->width = width;
        canvas->height = height;
    }
    for (int i = 0; i < width * height; i++) {
        canvas->cells[i] = (struct cell){.glyph = ' '};
    }
    return (struct pane){canvas, 0, 0, width, height};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

void cell_write(const struct cell *cell, struct text *text)
{
    if (cell->glyph != 0) {
        unicode_add(text, cell->glyph);
    }
    if (cell->mark != 0) {
        unicode_add(text, cell->mark);
    }
}

void canvas_write_row(const struct canvas *canvas, int row, struct text *text)
{
    int first = row * canvas->width;
    int end = first + canvas->width;
    while (end > first && canvas->cells[end - 1].glyph == ' ') {
        end--;
    }
    for (int i = first; i < end; i++) {
        cell_write(&canvas->cells[i], text);
    }
}

void canvas_write(const struct canvas *canvas, struct text *text)
{
    for (int row = 0; row < canvas->height; row++) {
        canvas_write_row(canvas, row, text);
        text_add_letter(text, '\n');
    }
}

struct pane pane_part(struct pane pane, int left, int top, int width, int height)
{
    left = clamp_int(left, 0, pane.width);
    top = clamp_int(top, 0, pane.height);
    return (struct pane){pane.canvas, pane.left + left, pane.top + top,
                         clamp_int(width, 0, pane.width - left),
                         clamp_int(height, 0, pane.height - top)};
}

struct pane pane_row(struct pane pane, int row)
{
    return pane_part(pane, 0, row, pane.width, row >= 0 ? 1 : 0);
}

struct pane pane_cut_top(struct pane *pane, int rows)
{
    struct pane strip = pane_part(*pane, 0, 0, pane->width, rows);
    *pane = pane_part(*pane, 0, strip.height, pane->width, pane->height);
    return strip;
}

struct pane pane_cut_left(struct pane *pane, int columns)
{
    struct pane strip = pane_part(*pane, 0, 0, columns, pane->height);
    *pane = pane_part(*pane, strip.width, 0, pane->width, pane->height);
    return strip;
}

struct pane pane_cut_bottom(struct pane *pane, int rows)
{
    struct pane strip = *pane;
    *pane = pane_cut_top(&strip, strip.height - rows);
    return strip;
}

struct pane pane_cut_right(struct pane *pane, int columns)
{
    struct pane strip = *pane;
    *pane = pane_cut_left(&strip, strip.width - columns);
    return strip;
}

bool pane_holds(struct pane pane, int x, int y)
{
    return x >= 0 && y >= 0 && x < pane.width && y < pane.height;
}

static struct cell *cell_at(struct pane pane, int x, int y)
{
    return &pane.canvas->cells[(pane.top + y) * pane.canvas->width + pane.left + x];
}

static void place(struct pane pane, int x, int y, uint32_t glyph, struct ink ink)
{
    struct cell *cell = cell_at(pane, x, y);
    /* Covering half of a wide character blanks its other half. */
    if (cell->glyph == 0 && pane.left + x > 0) {
        cell[-1] = (struct cell){.glyph = ' '};
    }
    if (pane.left + x + 1 < pane.canvas->width && cell[1].glyph == 0) {
        cell[1] = (struct cell){.glyph = ' '};
    }
    /* Spaces are stored without color, because each change of color costs bytes to the terminal. */
    bool blank = glyph == ' ' && ink.emphasis != EMPHASIS_REVERSE;
    *cell = (struct cell){.glyph = glyph, .ink = blank ? INK_PLAIN : ink};
}

void pane_put(struct pane pane, int x, int y, char glyph, struct ink ink)
{
    if (pane_holds(pane, x, y)) {
        place(pane, x, y, glyph >= ' ' && glyph <= '~' ? (uint32_t)glyph : '?', ink);
    }
}

void pane_fill(struct pane pane, char glyph, struct ink ink)
{
    for (int y = 0; y < pane.height; y++) {
        for (int x = 0; x < pane.width; x++) {
            pane_put(pane, x, y, glyph, ink);
        }
    }
}

void pane_copy(struct pane pane, const struct canvas *source)
{
    for (int y = 0; y < smaller_int(pane.height, source->height); y++) {
        for (int x = 0; x < smaller_int(pane.width, source->width); x++) {
            *cell_at(pane, x, y) = source->cells[y * source->width + x];
        }
    }
}

/* Returns the column after the character. */
static int put_character(struct pane pane, int x, int y, uint32_t character, struct ink ink)
{
    if (unicode_is_control(character)) {
        character = character == '\t' ? ' ' : '?';
    }
    int width = unicode_width(character);
    if (width == 0 && pane_holds(pane, x - 1, y)) {
        cell_at(pane, x - 1, y)->mark = character;
    } else if (width > 0 && pane_holds(pane, x, y) && x + width <= pane.width) {
        place(pane, x, y, character, ink);
        if (width == 2) {
            place(pane, x + 1, y, 0, ink);
        }
    }
    return x + width;
}

static int put_between(struct pane pane, int x, int y, struct ink ink, const char *start,
                       const char *end)
{
    while (start < end) {
        x = put_character(pane, x, y, unicode_next(&start), ink);
    }
    return x;
}

int pane_text(struct pane pane, int x, int y, struct ink ink, const char *string)
{
    return put_between(pane, x, y, ink, string, string + strlen(string));
}

int pane_print(struct pane pane, int x, int y, struct ink ink, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&text, format, arguments);
    va_end(arguments);
    x = pane_text(pane, x, y, ink, text_string(&text));
    text_free(&text);
    return x;
}

struct pane pane_frame(struct pane pane, const char *title)
{
    pane_fill(pane, '|', INK_FAINT);
    for (int side = 0; side < 2; side++) {
        struct pane edge = pane_row(pane, side * (pane.height - 1));
        pane_fill(edge, '-', INK_FAINT);
        pane_put(edge, 0, 0, '+', INK_FAINT);
        pane_put(edge, edge.width - 1, 0, '+', INK_FAINT);
    }
    if (title[0] != '\0') {
        pane_print(pane_part(pane, 2, 0, pane.width - 4, 1), 0, 0, INK_BOLD, " %s ", title);
    }
    pane_fill(pane_part(pane, 1, 1, pane.width - 2, pane.height - 2), ' ', INK_PLAIN);
    return pane_part(pane, 2, 1, pane.width - 4, pane.height - 2);
}

struct pane pane_heading(struct pane pane, const char *title)
{
    struct pane line = pane_cut_top(&pane, 1);
    pane_fill(line, '-', INK_FAINT);
    pane_print(line, 0, 0, INK_BOLD, "%s ", title);
    return pane;
}

struct pane pane_unseen(int width)
{
    return (struct pane){.width = larger_int(width, 0)};
}

/* Where to break a line that begins at `start`: at a space if there is one, and never before its
 * first character. */
static const char *line_end(const char *start, int width)
{
    const char *last_space = NULL;
    const char *cursor = start;
    while (*cursor != '\0' && *cursor != '\n') {
        const char *here = cursor;
        last_space = *here == ' ' && here > start ? here : last_space;
        width -= unicode_width(unicode_next(&cursor));
        if (width < 0 && here > start) {
            return last_space != NULL ? last_space : here;
        }
    }
    return cursor;
}

int pane_prose(struct pane pane, int x, int y, struct ink ink, const char *prose)
{
    for (; *prose != '\0'; y++) {
        const char *end = line_end(prose, pane.width - x);
        put_between(pane, x, y, ink, prose, end);
        prose = *end == '\n' ? end + 1 : end + strspn(end, " ");
    }
    return y;
}
