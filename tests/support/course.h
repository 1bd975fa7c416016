/* A small lesson, and sitting it by keys inside the test's own process. */
#pragma once

#include "ui/sandbox.h"

/* A question, a goal with a hint and a record, and a sentence. It is worth two points. */
extern const char small_lesson[];

/* The keys that do all of it, up to the typing of the sentence. */
#define SMALL_LESSON_KEYS "2\n\n:step 7\nh:set max_speed=1\n:step 9\n\n\n"

struct pupil {
    struct file_source files;
    struct seat seat;
    struct sandbox *sandbox;
};

/* Opens the lesson as this user, with their own seed. A desk of NULL keeps nothing. */
struct pupil *pupil_sit(const char *lesson, const char *user, const struct desk *desk);
void pupil_leave(struct pupil *pupil);

/* Each letter is a key. Returns the screen, at 80x24, which lasts until the program ends. */
const char *pupil_press(struct pupil *pupil, const char *keys);

/* To a new folder. The present folder goes too, since that is where a hand-in is written. */
void move_home(const char *name);
int come_home(void **state);
