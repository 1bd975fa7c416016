/* The key table. Each key runs a command, and help and `shoal list keys` print these rows. */
#pragma once

#include "ui/ui.h"

/* Where a key has its meaning. */
enum {
    AT_TANK = 1 << 0,
    IN_LESSON = 1 << 1,
    AS_WATCHER = 1 << 2, /* a guest in a shared world, without the controls */
    ON_BOARD = 1 << 3,
    ON_WORLD_BOARD = 1 << 4,
    ON_LESSON_BOARD = 1 << 5,
    POINTING = 1 << 6,   /* while the arrows move the pointer */
    AT_SPECIES = 1 << 7, /* while their list or a card is open, outside a lesson */
    ON_BENCH_FORM = 1 << 8,
    ON_BENCH_PLOT = 1 << 9,
    ON_BENCH = ON_BENCH_FORM | ON_BENCH_PLOT,
    DRIVING = 1 << 10,
    WITH_ROUNDS = 1 << 11, /* a challenge that scores a design */
    WITH_ENTRANT = 1 << 12,
    SENDING_ENTRY = 1 << 13, /* in a guest's practice tank */
    AS_ARENA_GUEST = 1 << 14,
    AS_ARENA_HOST = 1 << 15,
    ON_TABLE = 1 << 16, /* the host's large table */
    AT_GAME_END = 1 << 17,
    AS_STUDENT = 1 << 18,  /* in a class, on any screen */
    WITH_COURSE = 1 << 19, /* in a class that has lessons */
    WATCHING = 1 << 20,    /* a student; any other key goes to the window that shows them */
};

/* It works in menus and on the bench too, since a student can be stuck anywhere. */
#define HAND_KEY '!'

/* A row with no key is a heading, and its help is NULL. */
struct key_row {
    int places;
    int key;
    const char *command;
    const char *label; /* NULL where the row above speaks for this key too */
    const char *help;
};

extern const struct key_row key_rows[];
extern const int key_row_count;

/* The first row for that key that holds on this screen, or NULL. */
const struct key_row *key_find(const struct ui *ui, int key);
