/* A list in a box over the wall: the presets, the lessons, or the keys. */
#pragma once

#include "draw/canvas.h"

struct menu_item {
    char *label;
    char *text;
    char *sentence; /* the line without its columns and boxes; NULL if it has none */
    char *about;    /* shown under the list while the item is chosen */
    char *command;  /* what Enter does; empty for a heading */
};

struct menu {
    const char *title; /* NULL while it is closed */
    struct menu_item *items;
    int count;
    int cursor;
    bool takes_keys; /* a key that it has no use for closes it, and does what it would outside */
    bool types_into_last; /* a letter opens the last item in the editor, and is typed there */
};

void menu_open(struct menu *menu, const char *title);
void menu_add(struct menu *menu, const char *label, const char *text, const char *about,
              const char *command);
void menu_close(struct menu *menu);

/* Moves the cursor. False if the key is not one that does. */
bool menu_move(struct menu *menu, int key);

void menu_draw(struct pane pane, const struct menu *menu);
