/* The work of a class: each student's latest hand-in for each lesson, in memory for the board and
 * on disk in the teacher's folder. */
#pragma once

#include "lesson/folio.h"

struct work {
    char *path;
    struct text text; /* empty until the lesson is begun */
    struct hand_in hand_in;
    bool is_unwritten;
    struct folio others; /* from other versions of the lesson, for the student to go on from */
};

struct pupil {
    char *user;
    char *name;
    unsigned long account;
    struct work *works; /* one for each lesson */
    int lesson;         /* the one last worked on */
    double moved_at;    /* when they came to this step */
};

/* Start it as {.folder = ...}. */
struct roster {
    const char *folder;
    struct file_source files; /* every file that the lessons need */
    struct lesson *lessons;
    int lesson_count;
    struct pupil *pupils; /* by name */
    int pupil_count;
    double writes_at;
    int next_to_write;
    struct problem trouble; /* empty while writing works */
};

bool roster_add_lesson(struct roster *roster, const char *name, struct report *report);
void roster_free(struct roster *roster);

/* NULL if there is no such student. Pointers last until the next one is enrolled. */
struct pupil *roster_find(const struct roster *roster, const char *user);

/* Finds the student, or adds them with any work that the folder holds. NULL if one account has
 * brought too many names. */
struct pupil *roster_enroll(struct roster *roster, unsigned long account, const char *user,
                            const char *name);

/* Takes a hand-in, if it is this student's own and is not behind the one before. */
bool roster_take(struct roster *roster, struct pupil *pupil, const char *lesson,
                 const struct text *text, struct problem *problem);

/* Writing is slow, so it is done a file at a time. INFINITY while there is nothing to write. */
double roster_next_write(const struct roster *roster);
void roster_write_next(struct roster *roster);
bool roster_write_all(struct roster *roster, struct problem *problem);
