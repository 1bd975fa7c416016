/* Keyboards on which the digits need Shift, or the letters are not Latin. */
#pragma once

/* The digit that shares a key with this character on such a keyboard, or -1. */
int keyboard_digit(int key);

/* What to tell someone who has pressed this key; NULL if it is no sign of such a keyboard. */
const char *keyboard_advice(int key);
