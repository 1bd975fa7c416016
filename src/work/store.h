/* Keeping work on disk, in a home folder and in a teacher's alike.
 *
 * Saving locks the folder, reads what is there, merges, and only then writes. So it does not matter
 * how many windows or hosts write, or in what order. Each version of a lesson has a file of its
 * own, with a number in its name, and a file that cannot be read is left alone. */
#pragma once

#include "work/work.h"

enum store_kind {
    STORE_PROGRESS, /* LESSON.progress, LESSON.progress.1 and so on */
    STORE_HAND_INS, /* LESSON-USER.handin, LESSON-USER-2.handin and so on */
};

struct store {
    enum store_kind kind;
    const char *folder;
};

/* Under XDG_STATE_HOME. NULL if there is no home; otherwise the caller frees it. */
char *store_home_folder(void);

/* Merges in what the store has of this user's work on any version of the lesson. Work whose user is
 * empty takes that of the first file. The report has what could not be read. */
void store_load(struct store store, const struct lesson *lesson, struct work *work,
                struct report *report);

/* Merges the stored copy into the work, which has an attempt, and writes that. Returns the file's
 * path for the caller to free, or NULL. */
char *store_save(struct store store, const struct lesson *lesson, struct work *work,
                 struct problem *problem);
