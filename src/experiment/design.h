/* The choices that make an experiment on the screen, and good first values for them. */
#pragma once

#include "scene/scene.h"
#include "scene/target.h"

#define MOST_REPEATS 100
#define LONGEST_TRIAL 100000 /* ticks */

enum { ALONG_AXIS, FOR_CURVES, VARIED_SETTINGS };

struct varied_setting {
    char key[WORD_ROOM];    /* empty for none */
    char values[WORD_ROOM]; /* as --vary takes them */
};

struct design {
    struct varied_setting varied[VARIED_SETTINGS];
    char measure[WORD_ROOM];
    int repeats;
    int ticks;
    bool averages; /* over the second half of each trial; otherwise the last tick counts */
};

/* With no setting yet, and the first number that the scene watches as its measure. */
struct design design_begin(const struct scene *scene);

/* Whether a setting has values that can be listed, and can change the course of a run. */
bool design_can_vary(const struct target *target);

/* Chooses a setting, with values round the one that it has. */
bool design_vary(struct design *design, int place, const struct setup *setup, const char *key,
                 struct problem *problem);

/* Chooses the metric, and the way of taking it that suits it. */
bool design_measure(struct design *design, const struct setup *setup, const char *name,
                    struct problem *problem);

/* The ticks that each trial's value is the mean of. */
int design_average(const struct design *design);
