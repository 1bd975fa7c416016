/* A student's attempt, as their teacher watches it.
 *
 * No picture is sent. A run is a pure function of its journal, so the teacher's sandbox does the
 * same moves, and comes to the very same world. The teacher then has every instrument on it. */
#pragma once

#include "sandbox/sandbox.h"

/* Goes on from what it shows if the record is a later state of that, and otherwise starts again.
 * The record has to be of this version of the lesson. */
void mirror_show(struct sandbox *sandbox, const char *lesson_file,
                 const struct attempt_record *record);

/* The ticks and moves that it has yet to do; 0 in any other sandbox. */
int64_t mirror_moves_left(const struct sandbox *sandbox);

/* Does as many of them as fit in a part of one frame. */
void mirror_advance(struct sandbox *sandbox);

/* The settings that are not as the lesson's own steps would have left them. */
struct lines mirror_changes(const struct sandbox *sandbox);
