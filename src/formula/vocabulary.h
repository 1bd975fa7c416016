/* The words and signs of the formula language. The parser, the type checker, the editor and
 * `shoal list words` all work from this one table. */
#pragma once

#include <stdbool.h>

#include "base/words.h"

enum type { TYPE_NUMBER, TYPE_VECTOR, TYPE_TRUTH };

enum word {
    /* About an animal, or about something that it sees. */
    WORD_POSITION,
    WORD_VELOCITY,
    WORD_HEADING,
    WORD_SPEED,
    WORD_MAX_SPEED,
    WORD_MAX_FORCE,
    WORD_ENERGY,
    WORD_AGE,
    WORD_ID,
    WORD_RADIUS,
    WORD_OFFSET,
    WORD_DISTANCE,
    WORD_DIRECTION,
    WORD_KIN,
    WORD_SEEN,

    /* About the world. */
    WORD_TIME,
    WORD_DT,
    WORD_TANK,
    WORD_UP,
    WORD_PI,

    /* Sums, which go over the neighbors. */
    WORD_SUM,
    WORD_MEAN,
    WORD_MIN,
    WORD_MAX,
    WORD_NEAREST,
    WORD_COUNT,
    WORD_CHANGE,

    /* Functions. */
    WORD_STEER,
    WORD_RANDOM,
    WORD_RANDOM_DIRECTION,
    WORD_UNIT,
    WORD_LENGTH,
    WORD_CLIP,
    WORD_DOT,
    WORD_CROSS,
    WORD_VECTOR,
    WORD_ABS,
    WORD_SQRT,
    WORD_EXP,
    WORD_SIN,
    WORD_COS,
    WORD_MOD,
    WORD_SMALLER,
    WORD_LARGER,
    WORD_IF,
    WORD_ROTATE,
    WORD_ANGLE,

    /* Signs. */
    WORD_WHERE,
    WORD_NOT,
    WORD_AND,
    WORD_OR,
    WORD_AT_MOST,
    WORD_AT_LEAST,
    WORD_UNEQUAL,
    WORD_LESS,
    WORD_MORE,
    WORD_EQUAL,
    WORD_ADD,
    WORD_SUBTRACT,
    WORD_MULTIPLY,
    WORD_DIVIDE,
    WORD_POWER,
    WORD_NEGATE,
    WORD_AXIS,

    /* These have no row in the table. */
    WORD_NUMBER,
    WORD_UNKNOWN, /* a name, until the type checker has looked it up */
    WORD_SETTING,
    WORD_LET,
    WORD_MEMORY,
    WORD_METRIC,
};

/* Whom a word is about: `velocity`, `other.velocity`, `prey.velocity`. */
enum subject {
    SUBJECT_SELF,
    SUBJECT_OTHER,
    SUBJECT_PREDATOR,
    SUBJECT_PREY,
    SUBJECT_FOOD,
    SUBJECT_ROCK,
    SUBJECT_COUNT
};

struct word_row {
    const char *name;
    const char *form; /* how it is written, with letters for what goes in */
    const char *help;
    enum type gives;
    /* A letter for each operand: n a number, v a vector, t a truth, and e for either a number or a
     * vector. With an e, the word gives a vector if it is given one. */
    const char *takes;
    unsigned subjects; /* a bit for each that it can follow */
};

enum { WORD_ROWS = WORD_NUMBER };
extern const struct word_row word_rows[WORD_ROWS];
extern const struct word_row subject_rows[SUBJECT_COUNT];

/* A word with its subject. */
struct phrase {
    enum word word;
    enum subject subject;
};

/* Counts from 0 through every phrase that is written in letters. False past the last. */
bool phrase_at(int place, struct phrase *phrase);
bool phrase_find(const char *name, struct phrase *phrase);
void phrase_write_name(struct phrase phrase, char name[WORD_ROOM]);

/* "FORM: meaning", for the caller to free. */
char *phrase_explain(struct phrase phrase);

/* SUBJECT_SELF unless the name's first part is a subject, as `prey` is in `prey.seen`. */
enum subject subject_of_name(const char *name);

/* Whether a user's setting, let or memory is barred from having this name. */
bool word_is_reserved(const char *name);

/* "a number", "a vector" or "true or false". */
const char *type_name(enum type type);

static inline int type_width(enum type type)
{
    return type == TYPE_VECTOR ? 3 : 1;
}

static inline bool word_is_call(enum word word)
{
    return word >= WORD_SUM && word < WORD_WHERE;
}

static inline bool word_is_sum(enum word word)
{
    return word >= WORD_SUM && word <= WORD_CHANGE;
}

static inline bool word_is_random(enum word word)
{
    return word == WORD_RANDOM || word == WORD_RANDOM_DIRECTION;
}

static inline bool word_is_comparison(enum word word)
{
    return word >= WORD_AT_MOST && word <= WORD_EQUAL;
}

static inline bool word_is_of_world(enum word word)
{
    return word >= WORD_TIME && word <= WORD_PI;
}

/* Whether it is about one neighbor, and so has a meaning only inside a sum. */
static inline bool phrase_is_of_neighbor(struct phrase phrase)
{
    return phrase.subject == SUBJECT_OTHER ||
           (phrase.subject == SUBJECT_SELF && phrase.word >= WORD_OFFSET &&
            phrase.word <= WORD_DIRECTION);
}
