/* What identifies one version of a lesson and its steps. Stored work keeps the outline that it was
 * done in, and so finds its steps again after the lesson has been edited. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define STEP_LIMIT 100
#define CHOICE_LIMIT 9

/* In place of a choice, where the answer is a number. */
#define ANSWER_NUMBER (CHOICE_LIMIT + 1)

struct step_key {
    char *name;           /* from [step NAME]; empty if it has none */
    char *words;          /* the start of what it asks */
    uint64_t fingerprint; /* of all that can change its mark */
    uint64_t task;        /* of its watch, its goal and its record alone; 0 if that is unknown */
    int choices;          /* no answer is higher than this */
    uint32_t choice_hashes[CHOICE_LIMIT]; /* of their words; 0 where that is unknown */
    bool takes_number;                    /* true also where that is unknown */
    bool has_watch;
    bool has_goal;
};

struct outline {
    uint64_t fingerprint;
    struct step_key *steps;
    int count;
};

struct outline outline_copy(const struct outline *outline);
void outline_free(struct outline *outline);
bool outline_equal(const struct outline *a, const struct outline *b);

/* For each step of `now`, its place in `then`, or -1 if it is new or has changed. */
void outline_match(const struct outline *then, const struct outline *now, int places[STEP_LIMIT]);

/* Whether any step that both have is in another place. */
bool outline_has_moved(const struct outline *then, const struct outline *now);

/* Whether they are one version, give or take rewording. */
bool outline_fits(const struct outline *then, const struct outline *now);

/* For two keys that match: whether a goal reached in one is reached in the other. */
bool step_key_same_task(const struct step_key *a, const struct step_key *b);

/* For two keys that match: the number that an answer has now, or 0 if that choice has gone. */
int step_key_answer(const struct step_key *then, const struct step_key *now, int answer);

/* One step of one version, kept without the rest of its outline. */
struct step_place {
    uint64_t version; /* the outline's fingerprint */
    int place;
    struct step_key key;
};

struct step_place step_place_of(const struct outline *outline, int step);
void step_place_free(struct step_place *place);

/* Where that step is in this outline, or -1, as outline_match would find it. */
int step_place_find(const struct step_place *place, const struct outline *now);
