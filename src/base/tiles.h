/* A count of columns and rows, such as the 3x1 of a wall of screens. */
#pragma once

struct tiles {
    int columns;
    int rows;
};

static inline int tiles_count(struct tiles tiles)
{
    return tiles.columns * tiles.rows;
}
