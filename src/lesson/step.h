/* One [step] of a lesson. Every name in it is tried against the world that the step will have. */
#pragma once

#include "base/lines.h"
#include "experiment/design.h"
#include "lesson/assignment.h"
#include "lesson/outline.h"
#include "scene/scene.h"

#define MOST_POINTS 100

/* What `show` can open. */
enum show_kind { SHOW_GRAPH, SHOW_INSPECTOR, SHOW_TWIN, SHOW_FIELD, SHOW_INDEX, SHOW_SPECIES };

struct show {
    enum show_kind kind;
    char *subject; /* of a graph */
};

/* Whether time runs as a step begins. Usually a new world waits, and any other goes on as it was.
 */
enum step_start { START_USUAL, START_PAUSED, START_RUNNING };

/* Texts that a step lacks are empty. */
struct step {
    int line;
    char *say;
    char *ask;
    struct lines choices;
    int answer; /* a choice from 1, or ANSWER_NUMBER; 0 if no choice is the right one */
    double number;
    double tolerance;
    char *task; /* `try`: what to do, shown once the question is answered */
    char *why;
    char *write;
    int points;
    int write_points; /* the most that a teacher can give the sentence */

    struct scene *scene; /* NULL to go on in the same world */
    struct lines sets;
    bool restart;
    enum step_start start;
    bool hides_rules;
    struct challenge challenge; /* its controls, and any limits and score */
    struct show *shows;
    int show_count;

    char *goal;
    char *goal_text; /* in place of the sentence that is made from the goal */
    char *lost;      /* while this holds, the goal is out of reach */
    char *lost_text;
    int wait;
    char *until; /* ends the watch early */
    char *record;
    char *paired; /* what is recorded with it, after a comma */
    struct assignment assignment;
    struct lines experiment; /* the settings that the student may vary */
    struct design design;    /* what the bench starts with; a part that is 0 is left to the bench */
    char *hypothesis;        /* the question that asks for one */
    struct lines hints;
    struct lines solutions; /* as commands */
    int within;
    char *claim; /* what the text says will be seen, for `shoal check` to hold it to */
};

/* `world` is the scene as the steps before have left it, and is brought up to date. */
void step_read(struct step *step, struct scene *world, struct file_source *files,
               const struct document *document, const struct section *section,
               struct report *report);
void step_free(struct step *step);

static inline bool step_is_experiment(const struct step *step)
{
    return step->experiment.count > 0;
}

static inline bool step_has_rounds(const struct step *step)
{
    return challenge_has_rounds(&step->challenge);
}

/* NULL if the step does not show that. */
const struct show *step_show(const struct step *step, enum show_kind kind);
