/* All the copies of one student's work on one lesson, whatever version each was made with. */
#pragma once

#include "lesson/hand_in.h"

struct copy {
    struct text text;
    struct hand_in hand_in;
};

struct folio {
    struct copy *copies;
    int count;
    bool was_revised; /* brought up to date with a changed lesson, and the student not yet told */
};

/* A text that is no hand-in is left out, and the report says why. */
void folio_add(struct folio *folio, const char *file, const struct text *text,
               struct report *report);
void folio_keep_only(struct folio *folio, const char *user);
void folio_free(struct folio *folio);

/* ---- In resume.c. The folio must not be empty. ---- */

/* Work on this version counts first, then steps passed, then moves. The first wins a tie. */
const struct copy *folio_furthest(const struct folio *folio, const struct lesson *lesson);

/* Whether results have to be brought over from another version of the lesson. */
bool folio_needs_revising(const struct folio *folio, const struct lesson *lesson);

/* The study where it was left. After a change to the lesson, it has every result that was earned in
 * a step which is still the same, and stands at the first step that is not done. */
struct study *folio_resume(const struct folio *folio, const struct lesson *lesson,
                           struct run_options run_options);
