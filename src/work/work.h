/* All of one student's work on one lesson: a set of attempts, in whatever versions of it.
 *
 * There is one rule for putting two copies together. An attempt absorbs the earlier states of
 * itself, and attempts that have gone different ways are both kept whole. So copies can be merged
 * in any order and any number of times, and the result is the same. Marks are never merged away:
 * they are worked out afresh from the attempts. */
#pragma once

#include "lesson/attempt_record.h"

struct work {
    char *lesson;
    char *user;
    char *name;
    struct attempt_record *attempts;
    int count;

    /* As work_sum_up last found them, or as the file says. */
    int score;
    int out_of;
};

/* In a kiosk the user is NAME@ACCOUNT, and the name is the same in any letter case. */
bool is_kiosk_user(const char *user);
bool is_same_user(const char *a, const char *b);

/* The account, or in a kiosk what was typed. The caller frees it. */
char *user_login(const char *user);

/* The account, since anyone can give any name; in a kiosk, the name. */
const char *user_in_short(const char *user, const char *name);

/* "Ada Lovelace (ada)", or in a kiosk "Ada Lovelace (kiosk)". The caller frees it. */
char *user_in_words(const char *user, const char *name);

struct work work_make(const char *lesson, const char *user, const char *name);
void work_free(struct work *work);

/* Whether the work has this attempt, or a later state of it. */
bool work_has(const struct work *work, const struct attempt_record *record);

/* Both copy what they add, and return whether anything was new. */
bool work_add(struct work *work, const struct attempt_record *record);
bool work_merge(struct work *work, const struct work *other);

/* The student's marks in the steps of this outline, from all their attempts. The earliest answer
 * counts, a goal counts if any attempt reached it, and different sentences stand side by side. */
struct marks work_marks(const struct work *work, const struct outline *outline);

/* Whether each of the sentences that stand side by side in `some` is among those in `all`. */
bool sentences_include(const char *all, const char *some);

/* What the student wrote in a step before they were shown its `why`, or NULL. It is borrowed. */
const char *work_first_sentence(const struct work *work, const struct outline *outline, int step);

/* Scores the work under this version of the lesson, and puts first the attempt at it that got
 * furthest. If there is none, it adds one with nothing done. */
void work_sum_up(struct work *work, const struct lesson *lesson, int64_t seed);

/* Whether the student went through all of the version that this lesson `replaces`. */
bool work_finished_earlier(const struct work *work, const struct lesson *lesson);

/* Whether any attempt has a move. */
bool work_is_begun(const struct work *work);

/* The number that the student's assigned values have come from so far, or 0. */
int work_student_number(const struct work *work);
