/* A list in a box over the wall: the presets, the lessons, or help. */
#pragma once

#include "draw/canvas.h"

struct menu_item {
    char *label;
    char *text;
    char *about;   /* shown under the list while the item is chosen */
    char *command; /* what Enter does; empty in a list that is only read */
};

struct menu {
    const char *title; /* NULL while it is closed */
    struct menu_item *items;
    int count;
    int cursor; /* in a list that is only read, its first row */
    bool only_read;
};

void menu_open(struct menu *menu, const char *title, bool only_read);
void menu_add(struct menu *menu, const char *label, const char *text, const char *about,
              const char *command);
void menu_close(struct menu *menu);

/* Moves the cursor, if the key is one that does. */
void menu_move(struct menu *menu, int key);

/* A list that is only read stops scrolling when its end is in view. */
int menu_fitted_cursor(struct pane pane, const struct menu *menu);
void menu_draw(struct pane pane, const struct menu *menu);
