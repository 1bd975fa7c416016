/* The screen of `shoal mark`: one written answer at a time. Each key's change goes to disk at once.
 */
#pragma once

#include "base/clock.h"
#include "ui/prompt.h"
#include "work/written.h"

/* The comments of a question have the keys a to p. */
#define COMMENT_KEYS 16

struct marker {
    const char *folder;
    const struct clock *clock;
    const struct written *written;
    struct assessments assessments;

    int question;
    int answer;
    bool is_at_end;    /* Enter has gone past the last answer */
    bool skips_marked; /* Enter does, unless all were marked when the round through them began */
    struct lines *offered; /* for each question, the comments that can be used again */
    struct prompt prompt;  /* for a new comment */
    int typed_points;      /* what the key before this one gave, if that was a digit; or 0 */
    int scroll;
    bool hides_names;
    char message[PROBLEM_ROOM];
};

/* There has to be a question. It takes the assessments over, and starts at the first answer that
 * is waiting for points. */
struct marker marker_make(const char *folder, const struct clock *clock,
                          const struct written *written, struct assessments assessments);
void marker_free(struct marker *marker);

/* False once the teacher has quit. */
bool marker_press(struct marker *marker, int key);

/* Of one question's answers, or of all for -1. */
int marker_waiting(const struct marker *marker, int question);

static inline const struct written_question *marker_question(const struct marker *marker)
{
    return &marker->written->questions[marker->question];
}

static inline const struct step *marker_step(const struct marker *marker)
{
    return &marker_question(marker)->lesson->steps[marker_question(marker)->step];
}

/* Of the answer on screen. NULL if it has none. */
static inline const struct assessment *marker_assessment(const struct marker *marker)
{
    return written_assessment(&marker->assessments, marker_question(marker), marker->answer);
}
