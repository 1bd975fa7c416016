/* What is kept between sittings: a hand-in for each lesson, under XDG_STATE_HOME. */
#pragma once

#include "lesson/folio.h"

/* Adds the progress to the folio, and then any from other versions of the lesson. `file` is the
 * lesson's file or its built-in name. The report has what could not be read. */
void progress_load(const char *file, struct folio *folio, struct report *report);

/* Never replaces progress that has got further, which another copy of shoal may have made.
 * Progress in another version of the lesson stays beside the new, with a number. */
bool progress_keep(const struct study *study, struct problem *problem);

/* Writes the hand-in into the present folder, or failing that beside the progress. Returns its
 * path, for the caller to free, or NULL. */
char *progress_hand_in(const struct study *study, struct problem *problem);

/* FOLDER/LESSON-USER.handin, a safe name whatever the last two hold. A number above 1 is added to
 * it, for when the name is taken. The caller frees it. */
char *hand_in_path(const char *folder, const char *lesson, const char *user, int number);
