/* The student's work on each lesson that this program has seen. It stays in memory until the
 * program ends, so that work which could not be saved at once can still be saved or sent later. */
#pragma once

#include "sandbox/seat.h"
#include "work/work.h"

struct kept_work {
    char *file; /* the lesson's file, or its built-in name */
    struct work work;
    uint64_t revision;          /* rises with each change */
    uint64_t received_revision; /* the last that a teacher confirmed */
    bool is_on_disk;            /* in the home folder, in a hand-in, or with the teacher */
};

/* Start it as {0}. */
struct work_keeper {
    struct kept_work **items;
    int count;
};

void work_keeper_free(struct work_keeper *keeper);

/* NULL if the lesson has not been loaded. */
struct kept_work *work_keeper_find(const struct work_keeper *keeper, const char *file);

/* Adds what the home folder has. The report says what could not be read there. */
struct kept_work *work_keeper_load(struct work_keeper *keeper, const struct seat *seat,
                                   const struct lesson *lesson, struct report *report);

/* Adds an attempt, and saves at home if the seat has one. False if that fails. */
bool kept_work_save(struct kept_work *kept, const struct seat *seat, const struct lesson *lesson,
                    const struct attempt_record *record, struct problem *problem);

/* Writes the hand-in into the present folder, or failing that beside the progress. Returns its
 * path, for the caller to free, or NULL. */
char *kept_work_hand_in(struct kept_work *kept, const struct lesson *lesson,
                        struct problem *problem);

/* False if ending the program now would lose an answer, a goal or a sentence. */
bool work_keeper_is_safe(const struct work_keeper *keeper);
