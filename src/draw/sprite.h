/* A sprite is a small picture of an animal that faces right. It is written between quotes. Several
 * in a row are the frames of a tail beat, and a / between two puts one under the other:
 *
 *     "><>" "-<>"          two frames
 *     " /\" / "><_o>"      one frame of two rows */
#pragma once

#include "base/problem.h"

#define SPRITE_FRAMES 4
#define SPRITE_ROWS 7
#define SPRITE_COLUMNS 40

struct sprite {
    int frames; /* 0 for no sprite */
    int rows;
    int columns;
    int spine; /* the row that is drawn at the animal's position */
    char cells[SPRITE_FRAMES][SPRITE_ROWS][SPRITE_COLUMNS]; /* a space outside is transparent */
};

bool sprite_read(const char *typed, struct sprite *sprite, struct problem *problem);

/* The sprite in its standard spelling, for the caller to free. NULL if it cannot be read. */
char *sprite_normalize(const char *typed, struct problem *problem);

/* Reads the standard spelling, in which settings keep a sprite. It is quick enough for every frame.
 */
void sprite_unpack(const char *standard, struct sprite *sprite);

/* The glyph as it looks when the animal faces left. */
char sprite_mirror(char glyph);
