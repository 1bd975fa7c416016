/* Live tuning: the rules' switches, and one chosen setting under the arrow keys. */
#pragma once

#include "draw/canvas.h"
#include "scene/target.h"

#define SWITCHES_ON_A_PAGE 9

struct sandbox;

struct tuner {
    int species;            /* or EVERY_SPECIES */
    struct targets targets; /* what up and down go through */
    int cursor;
    int page; /* of switches */
};

void tuner_free(struct tuner *tuner);

/* Lists the targets anew, and keeps the cursor on the same setting if it is still there. */
void tuner_refresh(struct sandbox *sandbox);

/* NULL if there is nothing to tune. */
const struct target *tuner_chosen(const struct tuner *tuner);

/* Puts the cursor on that setting, if it is listed. */
void tuner_point_at(struct tuner *tuner, const struct target *target);

/* A switch for each rule in the world, so that a number means one rule whichever species is tuned.
 * Returns how many. */
int tuner_switches(const struct sandbox *sandbox, struct target switches[RULE_LIMIT]);

/* Whether a lesson leaves it free. For a switch of all species, *target may narrow to the one that
 * is. */
bool tuner_is_unlocked(const struct sandbox *sandbox, struct target *target);

/* Whether it is on for any species that it reaches. */
bool tuner_is_on(const struct setup *setup, const struct target *target);

/* ---- In tuner_step.c ---- */

/* One press of an arrow key: the row's step, or one that suits the preset's own scale. */
double tuner_step(const struct sandbox *sandbox, const struct target *target);

/* The value `presses` steps on, for the caller to free. NULL if it has to be typed. */
char *tuner_stepped_value(const struct sandbox *sandbox, const struct target *target, int presses);

/* ---- In tuner_draw.c ---- */

int tuner_switch_rows(const struct sandbox *sandbox, int width);
void tuner_draw_switches(struct pane pane, const struct sandbox *sandbox);
void tuner_draw_line(struct pane pane, const struct sandbox *sandbox);
void tuner_draw_list(struct pane pane, const struct sandbox *sandbox);
