#include "formula/vocabulary.h"

#include <stdio.h>
#include <string.h>

enum {
    ALONE = 1 << SUBJECT_SELF,
    OTHER = 1 << SUBJECT_OTHER,
    ANIMALS = 1 << SUBJECT_PREDATOR | 1 << SUBJECT_PREY,
    THINGS = 1 << SUBJECT_FOOD | 1 << SUBJECT_ROCK,
};

const struct word_row word_rows[WORD_ROWS] = {
    [WORD_POSITION] = {"position", "position",
                       "where it is; x runs to the right, y up from the floor, z away", TYPE_VECTOR,
                       "", ALONE},
    [WORD_VELOCITY] = {"velocity", "velocity", "which way it moves, and how fast", TYPE_VECTOR, "",
                       ALONE | OTHER | ANIMALS},
    [WORD_HEADING] = {"heading", "heading", "the way it faces, with length 1", TYPE_VECTOR, "",
                      ALONE | OTHER | ANIMALS},
    [WORD_SPEED] = {"speed", "speed", "how fast it moves", TYPE_NUMBER, "", ALONE | OTHER},
    [WORD_MAX_SPEED] = {"max_speed", "max_speed", "its top speed", TYPE_NUMBER, "", ALONE},
    [WORD_MAX_FORCE] = {"max_force", "max_force", "the most that steer gives", TYPE_NUMBER, "",
                        ALONE},
    [WORD_ENERGY] = {"energy", "energy", "how well fed it is, from 0 to 1", TYPE_NUMBER, "",
                     ALONE | OTHER},
    [WORD_AGE] = {"age", "age", "its age in seconds", TYPE_NUMBER, "", ALONE | OTHER},
    [WORD_ID] = {"id", "id", "its number, from 1", TYPE_NUMBER, "", ALONE | OTHER},
    [WORD_RADIUS] = {"radius", "radius", "how far this rule looks", TYPE_NUMBER, "", ALONE},
    [WORD_OFFSET] = {"offset", "offset", "the way from me to it", TYPE_VECTOR, "",
                     ALONE | ANIMALS | THINGS},
    [WORD_DISTANCE] = {"distance", "distance", "how far it is from me", TYPE_NUMBER, "",
                       ALONE | ANIMALS | THINGS},
    [WORD_DIRECTION] = {"direction", "direction", "the way from me to it, with length 1",
                        TYPE_VECTOR, "", ALONE | ANIMALS | THINGS},
    [WORD_KIN] = {"kin", "kin", "whether it is of my species", TYPE_TRUTH, "", OTHER},
    [WORD_SEEN] = {"seen", "seen", "whether there is one within radius", TYPE_TRUTH, "",
                   ANIMALS | THINGS},

    [WORD_TIME] = {"time", "time", "seconds since the start", TYPE_NUMBER, "", ALONE},
    [WORD_DT] = {"dt", "dt", "seconds in one tick", TYPE_NUMBER, "", ALONE},
    [WORD_TANK] = {"tank", "tank", "the size of the tank; its middle is tank / 2", TYPE_VECTOR, "",
                   ALONE},
    [WORD_UP] = {"up", "up", "straight up, with length 1; -up is down", TYPE_VECTOR, "", ALONE},
    [WORD_PI] = {"pi", "pi", "3.14159, or half a turn in radians", TYPE_NUMBER, "", ALONE},

    [WORD_SUM] = {"sum", "sum(E)", "E added up over the neighbors", TYPE_NUMBER, "e", ALONE},
    [WORD_MEAN] = {"mean", "mean(E)", "the average of E over the neighbors, as in mean(offset)",
                   TYPE_NUMBER, "e", ALONE},
    [WORD_MIN] = {"min", "min(E)", "the least E among the neighbors", TYPE_NUMBER, "e", ALONE},
    [WORD_MAX] = {"max", "max(E)", "the greatest E among the neighbors", TYPE_NUMBER, "e", ALONE},
    [WORD_NEAREST] = {"nearest", "nearest(E)", "E for the nearest neighbor, as in nearest(offset)",
                      TYPE_NUMBER, "e", ALONE},
    [WORD_COUNT] = {"count", "count()", "how many neighbors it sees", TYPE_NUMBER, "", ALONE},
    [WORD_CHANGE] = {"change", "change(METRIC, TICKS)",
                     "in a goal: how much a metric has risen in that time", TYPE_NUMBER, "nn",
                     ALONE},

    [WORD_STEER] = {"steer", "steer(V)", "the force that turns it towards V at full speed",
                    TYPE_VECTOR, "v", ALONE},
    [WORD_RANDOM] = {"random", "random()", "a new number from 0 to 1 each tick", TYPE_NUMBER, "",
                     ALONE},
    [WORD_RANDOM_DIRECTION] = {"random_direction", "random_direction()",
                               "a new direction each tick, with length 1", TYPE_VECTOR, "", ALONE},
    [WORD_UNIT] = {"unit", "unit(V)", "V with length 1", TYPE_VECTOR, "v", ALONE},
    [WORD_LENGTH] = {"length", "length(V)", "how long V is", TYPE_NUMBER, "v", ALONE},
    [WORD_CLIP] = {"clip", "clip(V, M)", "V, shortened to M if it is longer", TYPE_VECTOR, "vn",
                   ALONE},
    [WORD_DOT] = {"dot", "dot(U, V)", "above 0 if U and V point the same way, below 0 if opposite",
                  TYPE_NUMBER, "vv", ALONE},
    [WORD_CROSS] = {"cross", "cross(U, V)", "a vector at right angles to both U and V", TYPE_VECTOR,
                    "vv", ALONE},
    [WORD_VECTOR] = {"vector", "vector(X, Y, Z)", "X to the right, Y up and Z away from the glass",
                     TYPE_VECTOR, "nnn", ALONE},
    [WORD_ABS] = {"abs", "abs(A)", "A without its minus sign", TYPE_NUMBER, "e", ALONE},
    [WORD_SQRT] = {"sqrt", "sqrt(A)", "the square root of A", TYPE_NUMBER, "n", ALONE},
    [WORD_EXP] = {"exp", "exp(A)", "2.718 to the power A; exp(-distance) fades with distance",
                  TYPE_NUMBER, "n", ALONE},
    [WORD_SIN] = {"sin", "sin(A)", "the sine of A radians; sin(time) swings from -1 to 1",
                  TYPE_NUMBER, "n", ALONE},
    [WORD_COS] = {"cos", "cos(A)", "the cosine of A radians", TYPE_NUMBER, "n", ALONE},
    [WORD_MOD] = {"mod", "mod(A, B)", "what is left of A after dividing by B", TYPE_NUMBER, "nn",
                  ALONE},
    [WORD_SMALLER] = {"smaller", "smaller(A, B)", "the smaller of A and B", TYPE_NUMBER, "ee",
                      ALONE},
    [WORD_LARGER] = {"larger", "larger(A, B)", "the larger of A and B", TYPE_NUMBER, "ee", ALONE},
    [WORD_IF] = {"if", "if(T, A, B)", "A if T is true, and otherwise B", TYPE_NUMBER, "tee", ALONE},
    [WORD_ROTATE] = {"rotate", "rotate(V, A)",
                     "V turned by A radians, seen from above; pi / 2 is a quarter turn",
                     TYPE_VECTOR, "vn", ALONE},
    [WORD_ANGLE] = {"angle", "angle(U, V)", "the turn from U to V, in radians from -pi to pi",
                    TYPE_NUMBER, "vv", ALONE},

    [WORD_WHERE] = {"where", "where T", "ends a sum, to keep only some: count(where distance < 1)",
                    TYPE_TRUTH, "t", ALONE},
    [WORD_NOT] = {"not", "not T", "true if T is false", TYPE_TRUTH, "t", ALONE},
    [WORD_AND] = {"and", "T and U", "true if both are", TYPE_TRUTH, "tt", ALONE},
    [WORD_OR] = {"or", "T or U", "true if either is", TYPE_TRUTH, "tt", ALONE},
    [WORD_AT_MOST] = {"<=", "A <= B", "at most", TYPE_TRUTH, "nn", ALONE},
    [WORD_AT_LEAST] = {">=", "A >= B", "at least", TYPE_TRUTH, "nn", ALONE},
    [WORD_UNEQUAL] = {"!=", "A != B", "not equal", TYPE_TRUTH, "nn", ALONE},
    [WORD_LESS] = {"<", "A < B", "less than", TYPE_TRUTH, "nn", ALONE},
    [WORD_MORE] = {">", "A > B", "more than", TYPE_TRUTH, "nn", ALONE},
    [WORD_EQUAL] = {"=", "A = B", "equal", TYPE_TRUTH, "nn", ALONE},
    [WORD_ADD] = {"+", "A + B", "adds two numbers, or two vectors", TYPE_NUMBER, "ee", ALONE},
    [WORD_SUBTRACT] = {"-", "A - B", "subtracts two numbers, or two vectors", TYPE_NUMBER, "ee",
                       ALONE},
    [WORD_MULTIPLY] = {"*", "A * B", "multiplies a number or a vector by a number", TYPE_NUMBER,
                       "ee", ALONE},
    [WORD_DIVIDE] = {"/", "A / B", "divides by a number; dividing by 0 gives 0", TYPE_NUMBER, "en",
                     ALONE},
    [WORD_POWER] = {"^", "A ^ B", "A to the power B", TYPE_NUMBER, "nn", ALONE},
    [WORD_NEGATE] = {"-", "-A", "the opposite of A", TYPE_NUMBER, "e", ALONE},
    [WORD_AXIS] = {".x", "V.x", "one part of a vector; there are .y and .z too", TYPE_NUMBER, "v",
                   ALONE},
};

const struct word_row subject_rows[SUBJECT_COUNT] = {
    [SUBJECT_SELF] = {.name = ""},
    [SUBJECT_OTHER] = {"other", .help = "one neighbor, inside a sum"},
    [SUBJECT_PREDATOR] = {"predator", .help = "the nearest hunter"},
    [SUBJECT_PREY] = {"prey", .help = "the nearest prey"},
    [SUBJECT_FOOD] = {"food", .help = "the nearest food"},
    [SUBJECT_ROCK] = {"rock", .help = "the nearest rock"},
};

static bool can_follow(int word, int subject)
{
    return (word_rows[word].subjects >> subject & 1) != 0;
}

bool phrase_at(int place, struct phrase *phrase)
{
    for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
        for (int word = 0; word <= WORD_OR; word++) {
            place -= can_follow(word, subject);
            if (place < 0) {
                *phrase = (struct phrase){(enum word)word, (enum subject)subject};
                return true;
            }
        }
    }
    return false;
}

enum subject subject_of_name(const char *name)
{
    char first[WORD_ROOM];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(name, "."), name);
    for (int subject = SUBJECT_OTHER; subject < SUBJECT_COUNT; subject++) {
        if (words_match(subject_rows[subject].name, first)) {
            return (enum subject)subject;
        }
    }
    return SUBJECT_SELF;
}

bool phrase_find(const char *name, struct phrase *phrase)
{
    const char *dot = strchr(name, '.');
    enum subject subject = dot != NULL ? subject_of_name(name) : SUBJECT_SELF;
    const char *rest = subject != SUBJECT_SELF ? dot + 1 : name;
    for (int word = 0; word <= WORD_OR; word++) {
        if (can_follow(word, (int)subject) && words_match(word_rows[word].name, rest)) {
            *phrase = (struct phrase){(enum word)word, subject};
            return true;
        }
    }
    return false;
}

void phrase_write_name(struct phrase phrase, char name[WORD_ROOM])
{
    snprintf(name, WORD_ROOM, "%s%s%s", subject_rows[phrase.subject].name,
             phrase.subject != SUBJECT_SELF ? "." : "", word_rows[phrase.word].name);
}

char *phrase_explain(struct phrase phrase)
{
    const struct word_row *row = &word_rows[phrase.word];
    const struct word_row *subject =
        &subject_rows[phrase_is_of_neighbor(phrase) ? SUBJECT_OTHER : phrase.subject];
    if (subject->help == NULL) {
        return string_print("%s: %s", row->form, row->help);
    }
    char name[WORD_ROOM];
    phrase_write_name(phrase, name);
    return string_print("%s: %s (%s)", name, row->help, subject->help);
}

/* The list is closed. A word that is added to the table later has to be left out of it, as `change`
 * is, because users may already have a name like it. Their names are looked up first. */
bool word_is_reserved(const char *name)
{
    struct phrase phrase;
    return subject_of_name(name) != SUBJECT_SELF || words_match(name, "kin") ||
           (phrase_find(name, &phrase) && phrase.word != WORD_CHANGE);
}

const char *type_name(enum type type)
{
    static const char *const names[] = {"a number", "a vector", "true or false"};
    return names[type];
}
