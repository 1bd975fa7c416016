/* The work of a class: in memory for the board, and on disk in the teacher's folder. */
#pragma once

#include "base/clock.h"
#include "work/work.h"

/* One student's work on one lesson. */
struct collected {
    struct work work;   /* with no attempt until the lesson is opened */
    struct marks marks; /* in the steps of the class's version */
    int step;           /* where they were last seen, from 0 */
    bool finished;
    bool is_unwritten;
};

struct member {
    char *user;
    char *name;
    unsigned long account;
    struct collected *lessons; /* one for each */
    int lesson;                /* the one last worked on */
    double moved_at;           /* when they came to this step */
};

/* Start it as {.folder = ..., .clock = ...}. */
struct roster {
    const char *folder;
    const struct clock *clock;
    struct file_source files; /* every file that the lessons need */
    struct lesson *lessons;
    int lesson_count;
    struct member *members; /* by user */
    int member_count;

    double writes_at;
    int next_to_write;
    struct problem trouble; /* empty while writing works */
};

bool roster_add_lesson(struct roster *roster, const char *name, struct report *report);
void roster_free(struct roster *roster);

/* NULL if there is no such student. Pointers last until the next one is enrolled. */
struct member *roster_find(const struct roster *roster, const char *user);

/* Finds or adds the student, and merges in what the folder holds now, since another host may have
 * written there. NULL if one account has brought too many names. */
struct member *roster_enroll(struct roster *roster, unsigned long account, const char *user,
                             const char *name);

/* Merges in a hand-in, if it is this student's own. */
bool roster_take(struct roster *roster, struct member *member, const char *lesson,
                 const struct text *text, struct problem *problem);

bool member_is_written(const struct roster *roster, const struct member *member);

/* Writing is slow, so it is done a file at a time. INFINITY while there is nothing to write. */
double roster_next_write(const struct roster *roster);
void roster_write_next(struct roster *roster);

/* False, with the reason in `trouble`, if any work is still not on disk. */
bool roster_write_all(struct roster *roster);
