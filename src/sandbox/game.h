/* A challenge in the sandbox: its rounds, a driven game's score, and the best so far. */
#pragma once

#include "sandbox/sandbox.h"

/* A copy of the scene that is scored: as it is tuned, and with the challenge that is in force. */
void game_scene(const struct sandbox *sandbox, struct scene *scene);

/* As lesson/score_line.h spells it; NULL if there is none yet. */
const char *game_best(const struct sandbox *sandbox);

/* Scores the sandbox's own run from now until the challenge's end, as play/scorer.h says. */
void game_begin_scoring(struct sandbox *sandbox, const struct challenge *challenge,
                        const int *species, int count);

/* The score so far, or the final one. */
double game_score(const struct sandbox *sandbox, int entry);

/* ACTION_ROUND, which starts a JOB_ROUND. The second does one small part of that job, and returns
 * about how many are left. The third ends it, whether it was finished or stopped. */
bool game_start_round(struct sandbox *sandbox, struct problem *problem);
int64_t game_advance_round(struct sandbox *sandbox);
void game_end_round(struct sandbox *sandbox);

/* The controls and the looks, as changes. */
struct lines game_design(const struct sandbox *sandbox);

/* Whether the design will be kept when the sandbox closes. One that came from a save or from flags
 * is not, since it would replace the student's own. */
bool game_keeps_design(const struct sandbox *sandbox);

/* Keeps a preset's design and best scores, in the home folder if the seat has one. */
void game_keep_record(struct sandbox *sandbox);

/* These three are for the sandbox itself. */
void game_open(struct sandbox *sandbox);
void game_follow(struct sandbox *sandbox, enum sandbox_event event);
void game_close(struct sandbox *sandbox);
