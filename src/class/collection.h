/* The work of a class: in memory for the board, and on disk in the teacher's folder. */
#pragma once

#include "base/clock.h"
#include "class/report_writer.h"
#include "work/work.h"

/* One student's work on one lesson. */
struct collected {
    struct work work;   /* with no attempt until the lesson is opened */
    struct marks marks; /* in the steps of the class's version */
    int step;           /* where they were last seen, from 0 */
    bool finished;      /* they are past the last step */
    bool is_done;       /* every step is done, or they finished the version that it replaces */
    bool is_unwritten;
    char *unreported; /* in a kiosk: the hand-in's path, while its report is out of date; or NULL */
};

struct member {
    char *user;
    char *name;
    unsigned long account;
    struct collected *lessons; /* one for each */
    int lesson;                /* the one last worked on */
    int number;      /* decides the values that lessons assign; from 1, once they have joined */
    double moved_at; /* when they came to this step */
};

/* Start it as {.folder = ..., .clock = ...}. */
struct collection {
    const char *folder;
    const struct clock *clock;
    struct file_source files; /* every file that the lessons need */
    struct lesson *lessons;
    int lesson_count;
    struct member *members; /* by user */
    int member_count;

    bool was_given[STUDENT_NUMBERS + 1]; /* the numbers in the folder when the host started */
    double writes_at;
    int next_to_write;
    struct report_writer reports;
    struct problem trouble; /* empty while writing works */
};

bool collection_add_lesson(struct collection *collection, const char *name, struct report *report);
/* Enrolls everyone whose work on these lessons is in the folder. Call it after the last lesson. */
void collection_read_folder(struct collection *collection);

/* Scores everyone's work afresh, and finds where they stand, after the lessons have changed. */
void collection_sum_up(struct collection *collection);
void collection_free(struct collection *collection);

/* -1 if no lesson of the class has that file. */
int collection_find_lesson(const struct collection *collection, const char *file);

/* NULL if there is no such student. Pointers last until the next one is enrolled. */
struct member *collection_find(const struct collection *collection, const char *user);

/* For a kiosk's user: that student, or else one whose name differs only in its accents. */
const struct member *collection_find_alike(const struct collection *collection, const char *user);

/* Finds or adds the student, and merges in what the folder holds now, since another host may have
 * written there. NULL if one account has brought too many names. */
struct member *collection_enroll(struct collection *collection, unsigned long account,
                                 const char *user, const char *name);

/* Merges in a hand-in, if it is this student's own. */
bool collection_take(struct collection *collection, struct member *member, const char *lesson,
                     const struct text *text, struct problem *problem);

bool member_is_written(const struct collection *collection, const struct member *member);

/* Writing is slow, so it is done a file at a time. INFINITY while there is nothing to write. */
double collection_next_write(const struct collection *collection);
void collection_write_next(struct collection *collection);

/* False, with the reason in `trouble`, if any work is still not on disk. */
bool collection_write_all(struct collection *collection);
