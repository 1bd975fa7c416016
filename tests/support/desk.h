/* One small lesson for the tests of a teacher's work, and a marker that a test can press keys in.
 */
#pragma once

#include "ui/marker.h"
#include "ui/ui.h"

/* A question with a number, a goal with a hint, and a sentence: two points, and three for writing.
 */
extern const char desk_lesson[];

#define NUMBER_KEYS "3.6\n\n"
#define GOAL_KEYS ":set max_speed=1\n:step 9\n\n"
#define ALL_KEYS NUMBER_KEYS GOAL_KEYS

/* Writes it as ours.ini, after this edit by sed. */
void desk_write_lesson(const char *edit);

/* Writes it so, and hosts it. */
void desk_teach(const char *edit);

/* As teacher_press, but waits until the watched world has caught up with the student's. */
const char *watched_screen(const char *keys);
void assert_same_world(const struct ui *student);

/* Does ours.ini with this sentence, and hands it in to the folder `work`. */
void desk_hand_in(const char *user, const char *sentence);

/* `shoal mark FOLDER --lesson ours.ini`, inside the test's process. Keys are as for press_keys. It
 * quits after them, and returns the screen as it then stood, at 80x24. */
const char *desk_mark(const char *folder, const char *keys);
