/* A challenge: what a student may change, within which limits, and how the result is scored. It is
 * a preset's [arena], or a part of a lesson's [step]. docs/games.md has the keys. */
#pragma once

#include "base/lines.h"
#include "scene/target.h"

/* The name of the formula that an entry may have. */
#define ENTRY_RULE "own"

/* Controls that are no settings. */
#define CONTROL_REMOVE "remove"
#define CONTROL_DROP "drop"
#define CONTROL_DRIVE "drive"
#define CONTROL_RULE "rule " /* and then its name */

#define ABOUT_ROOM 200

struct control_range {
    char key[WORD_ROOM];
    double low;
    double high;
};

struct control_label {
    char key[WORD_ROOM]; /* a setting, or `score` or `budget` */
    char text[WORD_ROOM];
    char about[ABOUT_ROOM]; /* either of these two may be empty */
};

/* Texts that it lacks are empty. Settings are named in the one spelling. */
struct challenge {
    bool is_set; /* false in a preset with no [arena], where nothing is locked */
    char *entrant;
    char *wild;
    char *drive;
    char *budget;
    char *score;
    struct lines controls;
    struct control_range *ranges;
    int range_count;
    struct control_label *labels;
    int label_count;
    int lasts;
    int seeds;
    double pass; /* NAN if any score passes */
    float formula_radius;
    int formula_cost;
};

struct challenge challenge_make(void);
struct challenge challenge_copy(const struct challenge *challenge);
void challenge_free(struct challenge *challenge);

/* Its lines of `key = value`. */
void challenge_write(const struct challenge *challenge, struct text *text);

/* -1 if it has none. */
int challenge_entrant(const struct challenge *challenge, const struct setup *setup);

/* Where there is an entrant, a setting that names no species is the entrant's. */
void challenge_narrow(const struct challenge *challenge, const struct setup *setup,
                      struct target *target);

/* target_find, and then challenge_narrow. */
bool challenge_find(const struct challenge *challenge, const struct setup *setup, const char *name,
                    struct target *target, struct problem *problem);

/* The name of the `place`th rule that the student may write, or NULL. */
const char *challenge_written_rule(const struct challenge *challenge, int place);

/* The set of species that may have such a rule. `start` is the setup before any student's change.
 */
uint64_t challenge_species_for_rule(const struct challenge *challenge, const struct setup *start,
                                    const char *rule);

/* Whether one of its controls covers the target. */
bool challenge_controls(const struct challenge *challenge, const struct setup *start,
                        const struct target *target);

/* These two are NULL if it gives the setting no such words. */
const char *challenge_label(const struct challenge *challenge, const struct setup *setup,
                            const struct target *target);
const char *challenge_about(const struct challenge *challenge, const struct setup *setup,
                            const struct target *target);

/* The label of `score` or of `budget`. */
const char *challenge_word(const struct challenge *challenge, const char *key, const char *usual);

/* The changes that a setup needs before it is played: the rules to be written have to be there. */
struct lines challenge_preparations(const struct challenge *challenge, const struct setup *setup);

/* Whether the score is earned by driving, and not by a design that is run on several seeds. */
static inline bool challenge_is_driven(const struct challenge *challenge)
{
    return challenge->score[0] != '\0' && challenge->drive[0] != '\0';
}

static inline bool challenge_has_rounds(const struct challenge *challenge)
{
    return challenge->score[0] != '\0' && challenge->drive[0] == '\0';
}
