/* An experiment in a lesson, and the one line that a hand-in keeps it in:
 *
 *     ended 1798579200000; world 0123456789abcdef; set world.seed=7; vary noise=0:2:1;
 *     measure polarization; repeats 2; ticks 500; average on; results 0.99,0.98,0.87,0.9,0.61,0.65
 *
 * `ended` is in milliseconds since 1970. `world` is the fingerprint of the step's scene and of the
 * model, and each `set` is a change to that scene. So the line and the lesson are all that it takes
 * to run the trials again. A missing result is a -, and a ; within a part is doubled. */
#pragma once

#include "experiment/experiment.h"
#include "lesson/lesson.h"

/* What the bench starts with in this step. `tuned` is the world as the student has it. */
struct design trials_first_design(const struct step *step, const struct scene *tuned);

bool trials_may_vary(const struct step *step, const char *key, struct problem *problem);

/* NULL also if the design varies a setting that the step does not list. */
struct experiment *trials_make(const struct lesson *lesson, int step, const struct scene *tuned,
                               const struct design *design, struct problem *problem);

/* The line for a finished experiment. The caller frees it. */
char *trials_spell(const struct lesson *lesson, int step, const struct experiment *experiment,
                   int64_t date);

/* The experiment with its results, or NULL. */
struct experiment *trials_read(const struct lesson *lesson, int step, const char *line,
                               struct problem *problem);

/* Whether they were run in this step's scene, under this model. */
bool trials_can_be_rerun(const struct lesson *lesson, int step, const char *line);

/* Runs every trial again, and tells whether each gives the very same number. */
bool trials_come_out_the_same(const struct lesson *lesson, int step, const char *line);

/* How many results the line has. */
int trials_count(const char *line);

/* Whether they can be read, and were run in the very world that this run would restart. */
bool trials_belong_to(const struct lesson *lesson, int step, const struct run *run,
                      const char *line, struct problem *problem);

bool trials_are_later(const char *line, const char *other);
