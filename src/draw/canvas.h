/* A plain grid of cells. Everything is drawn here first; the terminal shows the grid, `dump` prints
 * it and tests read it. A cell only ever holds a printable character. */
#pragma once

#include <stdint.h>

#include "base/text.h"
#include "draw/hue.h"

enum emphasis { EMPHASIS_NONE, EMPHASIS_BOLD, EMPHASIS_DIM, EMPHASIS_REVERSE };

struct ink {
    uint8_t hue;
    uint8_t emphasis;
};

#define INK(hue, emphasis) ((struct ink){(uint8_t)(hue), (uint8_t)(emphasis)})
#define INK_PLAIN INK(HUE_PLAIN, EMPHASIS_NONE)
#define INK_BOLD INK(HUE_PLAIN, EMPHASIS_BOLD)
#define INK_FAINT INK(HUE_GRAY, EMPHASIS_NONE)
#define INK_DIM INK(HUE_GRAY, EMPHASIS_DIM)
#define INK_CHOSEN INK(HUE_PLAIN, EMPHASIS_REVERSE)
#define INK_KEY INK(HUE_CYAN, EMPHASIS_BOLD)
#define INK_GOOD INK(HUE_GREEN, EMPHASIS_BOLD)
#define INK_WARNING INK(HUE_ORANGE, EMPHASIS_BOLD)

struct cell {
    uint32_t glyph; /* 0 for the second half of a wide character */
    uint32_t mark;  /* an accent that combines with the glyph, or 0 */
    struct ink ink;
};

/* Start it as {0}. */
struct canvas {
    int width;
    int height;
    struct cell *cells;
};

/* A rectangle of a canvas. Coordinates count from its top left corner, and drawing is clipped to
 * it. */
struct pane {
    struct canvas *canvas;
    int left;
    int top;
    int width;
    int height;
};

/* Gives the canvas this size, blanks it, and returns the pane that covers it. */
struct pane canvas_begin(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* One row as UTF-8, without the spaces at its end. */
void canvas_write_row(const struct canvas *canvas, int row, struct text *text);
void canvas_write(const struct canvas *canvas, struct text *text);
void cell_write(const struct cell *cell, struct text *text);

static inline bool cell_equal(const struct cell *a, const struct cell *b)
{
    return a->glyph == b->glyph && a->mark == b->mark && a->ink.hue == b->ink.hue &&
           a->ink.emphasis == b->ink.emphasis;
}

struct pane pane_part(struct pane pane, int left, int top, int width, int height);
struct pane pane_row(struct pane pane, int row);

/* Each cuts a strip off one side of the pane and returns the strip. */
struct pane pane_cut_top(struct pane *pane, int rows);
struct pane pane_cut_bottom(struct pane *pane, int rows);
struct pane pane_cut_left(struct pane *pane, int columns);
struct pane pane_cut_right(struct pane *pane, int columns);

bool pane_holds(struct pane pane, int x, int y);
void pane_put(struct pane pane, int x, int y, char glyph, struct ink ink);
void pane_fill(struct pane pane, char glyph, struct ink ink);

/* Copies the top left corner of another canvas. */
void pane_copy(struct pane pane, const struct canvas *source);

/* These two return the column after the text. */
int pane_text(struct pane pane, int x, int y, struct ink ink, const char *string);
int pane_print(struct pane pane, int x, int y, struct ink ink, const char *format, ...)
    PRINTS(5, 6);

/* Blanks the pane, draws a border with a title, and returns the inside. */
struct pane pane_frame(struct pane pane, const char *title);

/* Fills the pane's first row with a line that has a title in it, and returns the rest. */
struct pane pane_heading(struct pane pane, const char *title);

/* A pane of this width that draws nothing, for measuring what would be drawn. */
struct pane pane_unseen(int width);

/* Writes prose from row `y` down, breaking lines between words, and returns the row after it.
 * Rows outside the pane are counted but not drawn, which serves for measuring and scrolling. */
int pane_prose(struct pane pane, int x, int y, struct ink ink, const char *prose);
