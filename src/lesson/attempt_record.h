/* All that is stored about one attempt: where it was made, its journal, and what that earned. */
#pragma once

#include "lesson/journal.h"
#include "lesson/mark.h"

struct attempt_record {
    struct outline outline;
    int model;
    int64_t seed;
    int student_number; /* for lesson/assignment.h; 0 in a lesson that assigns nothing */
    struct journal journal;

    struct mark *marks; /* one for each step of the outline */
    int step;           /* from 0 */
    bool finished;
    bool is_full;    /* its journal is as long as one may be */
    bool is_carried; /* format 1 only: it has marks that came from another journal */
};

/* With nothing done yet. */
struct attempt_record attempt_record_make(const struct outline *outline, int64_t seed);
struct attempt_record attempt_record_copy(const struct attempt_record *record);
void attempt_record_free(struct attempt_record *record);

/* Whether its journal means under this lesson and this model just what it meant when it was made.
 */
bool attempt_record_replays_exactly(const struct attempt_record *record,
                                    const struct lesson *lesson);
