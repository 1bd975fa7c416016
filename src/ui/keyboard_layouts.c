#include "ui/keyboard_layouts.h"

#include <stddef.h>

#include "base/key.h"
#include "base/memory.h"
#include "base/unicode.h"

/* Greek comes first of the alphabets that are not Latin. */
#define FIRST_OTHER_LETTER 0x370

/* The keys from 1 to 0 without Shift: French, Belgian, Czech and Slovak. The French row comes
 * first, because é is 2 there and 0 in the last two. */
static const char *const digit_rows[] = {"&é\"'(-è_çà", "&é\"'(§è!çà", "+ěščřžýáíé", "+ľščťžýáíé"};

int keyboard_digit(int key)
{
    for (int i = 0; i < COUNT_OF(digit_rows); i++) {
        const char *row = digit_rows[i];
        for (int place = 1; *row != '\0'; place++) {
            if ((int)unicode_next(&row) == key) {
                return place % 10;
            }
        }
    }
    return -1;
}

const char *keyboard_advice(int key)
{
    if (keyboard_digit(key) >= 0) {
        return "If you meant a digit, hold Shift or use the number pad.";
    }
    return key >= FIRST_OTHER_LETTER && key < PRESS_UP
               ? "The keys here are Latin letters. Switch your keyboard to a Latin layout."
               : NULL;
}
