/* A setting is one row in a table. The file reader, --set, the tuning panel, help and the
 * reference pages all work from these rows, so a new setting is declared once. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

/* What `none` stands for in a setting that can be unlimited. */
#define NO_LIMIT 1e6F

enum setting_type {
    SETTING_NUMBER,  /* float */
    SETTING_WHOLE,   /* int */
    SETTING_SWITCH,  /* bool */
    SETTING_CHOICE,  /* int: its place in `choices` */
    SETTING_SPECIES, /* uint64_t: one bit for each species */
    SETTING_TRAITS,  /* uint64_t: one bit for each trait */
    SETTING_SEED,    /* int64_t */
    SETTING_SIZE,    /* vec3s */
    SETTING_TILES,   /* struct tiles */
    SETTING_SHAPE,   /* struct shape */
    SETTING_WORD,    /* char[WORD_ROOM]; `choices` has the usual ones, and its owner checks it */
    SETTING_PROSE,   /* char *, owned */
    SETTING_SPRITE,  /* char *, owned */
};

struct setting {
    const char *name;
    enum setting_type type;
    const char *initial; /* the default, written as in a file */
    double low;
    double high;
    double step; /* one press of an arrow key */
    const char *unit;
    const char *help;
    const char *const *choices; /* ends with NULL */
    size_t offset;              /* where the value lies in its struct; rules leave this out */
    bool can_be_none;           /* `none` means NO_LIMIT */
    bool start_only;            /* it cannot change while a world runs */

    /* Optional, for text with a syntax of its own: returns the text to store, or NULL if it is bad.
     */
    char *(*normalize)(const char *typed, struct problem *problem);
};

struct setting_table {
    const struct setting *rows;
    int count;
};

/* The value of one of a rule's settings. */
union setting_value {
    float number;
    int whole;
    bool on;
    int choice;
    uint64_t species;
};

/* The shortest ways to write a row. `...` takes more fields, such as .can_be_none = true. */
#define NUMBER(name_, initial_, low_, high_, step_, unit_, ...)                        \
    {                                                                                  \
        .name = (name_), .type = SETTING_NUMBER, .initial = (initial_), .low = (low_), \
        .high = (high_), .step = (step_), .unit = (unit_), .help = __VA_ARGS__         \
    }
#define WHOLE(name_, initial_, low_, high_, step_, unit_, ...)                        \
    {                                                                                 \
        .name = (name_), .type = SETTING_WHOLE, .initial = (initial_), .low = (low_), \
        .high = (high_), .step = (step_), .unit = (unit_), .help = __VA_ARGS__        \
    }
#define CHOICE(name_, initial_, choices_, ...)                                                 \
    {                                                                                          \
        .name = (name_), .type = SETTING_CHOICE, .initial = (initial_), .choices = (choices_), \
        .help = __VA_ARGS__                                                                    \
    }
#define SETTING(type_, name_, initial_, ...)                                         \
    {                                                                                \
        .name = (name_), .type = (type_), .initial = (initial_), .help = __VA_ARGS__ \
    }
#define SWITCH(name_, initial_, ...) SETTING(SETTING_SWITCH, name_, initial_, __VA_ARGS__)

/* Reads `typed` into `place`, or changes nothing. `names` lists the species or the traits for the
 * two types that need it, and ends with NULL. */
bool setting_read(const struct setting *row, const char *typed, const char *const *names,
                  void *place, struct problem *problem);

/* Writes the value so that setting_read gets exactly the same back. */
void setting_write(const struct setting *row, const void *place, const char *const *names,
                   struct text *text);

/* Describes the values that the setting accepts, in a few words. */
void setting_write_range(const struct setting *row, struct text *text);

/* Gives `place` the row's default. */
void setting_reset(const struct setting *row, void *place);

bool setting_owns_text(const struct setting *row);

/* The value of a number, a switch or a choice. False for the other types. */
bool setting_as_number(const struct setting *row, const void *place, double *number);
