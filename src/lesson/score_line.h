/* A score, and the one line that a hand-in or a home folder keeps it in:
 *
 *     mean 7.4; world 0123456789abcdef; set guppy.max_speed=7; set guppy.flee.radius=9
 *
 * `world` is the fingerprint of the model, the challenge, and the scene with the design in it. Each
 * `set` is a control, so that the design can be had back. */
#pragma once

#include "scene/scene.h"

/* The digits of a score that a student is shown. */
#define SCORE_DIGITS 3

/* The caller frees it. */
char *score_line_spell(const struct scene *scene, double mean);

/* NAN for NULL, and for a line that has none. */
double score_line_mean(const char *line);

struct lines score_line_design(const char *line);

/* Whether it was earned in this very scene, on whatever seed. */
bool score_line_belongs_to(const char *line, const struct scene *scene);

/* `other` may be NULL. The text breaks a tie, so that the order of merging cannot matter. */
bool score_line_is_better(const char *line, const char *other);
