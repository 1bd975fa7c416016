/* Key presses, independent of any terminal. A key that types a character is that character's code
 * point. */
#pragma once

#include <stdint.h>

enum press {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_REDRAW = 'L' - '@',
    PRESS_NEW_LINE = 'O' - '@',
    PRESS_ERASE_LINE = 'U' - '@',
    PRESS_CONTROL_V = 'V' - '@', /* it pastes in other programs, but a terminal passes it on */
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000, /* past the last character */
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_BACK_TAB,
    PRESS_DELETE,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,

    /* Added to a character that was pasted, so that it equals no key. */
    PRESS_PASTED = 0x200000,
    PRESS_PASTED_LINE_END = PRESS_PASTED | '\n', /* a space, where there is only one line */

    /* A click of the mouse. press_click adds its place. */
    PRESS_CLICK = 0x40000000,
};

/* The place is kept in the bits below PRESS_PASTED. */
enum { CLICK_COLUMNS = 2048, CLICK_ROWS = 1024 };

static inline int press_click(int x, int y)
{
    return PRESS_CLICK + y % CLICK_ROWS * CLICK_COLUMNS + x % CLICK_COLUMNS;
}

static inline int click_column(int key)
{
    return (key - PRESS_CLICK) % CLICK_COLUMNS;
}

static inline int click_row(int key)
{
    return (key - PRESS_CLICK) / CLICK_COLUMNS;
}

/* What it puts into a text, whether typed or pasted; 0 for a key such as an arrow. */
static inline uint32_t press_character(int key)
{
    int character = key == PRESS_PASTED_LINE_END ? ' ' : key & ~PRESS_PASTED;
    return character < PRESS_UP ? (uint32_t)character : 0;
}
