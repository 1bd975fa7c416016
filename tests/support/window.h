/* One student's own window inside the test's process, and a small lesson to do in it. */
#pragma once

#include "support/screen.h"

/* The first five lines of a lesson, up to the keys of its first step. */
#define FIRST_STEP "[lesson]\npreset = boids\n[set]\ncount = 10\n[step]\n"

/* A question, a goal with a hint and a record, and a sentence. It is worth two points. */
extern const char small_lesson[];

/* The keys that do all of it, up to the typing of the sentence. */
#define SMALL_LESSON_KEYS "2\n\n:step 7\nh:set max_speed=1\n:step 9\n\n\n"

struct window {
    struct file_source files;
    struct seat seat;
    struct sandbox *sandbox;
    struct ui *ui;
};

enum seat_kind { WITH_HOME, WITHOUT_HOME, IN_KIOSK };

/* With nothing open. The user has their own seed. */
struct window *window_make(const char *user, enum seat_kind kind);
struct window *window_open(const char *lesson, const char *user, enum seat_kind kind);

/* Writes the lesson as ours.ini, and opens it for ada. */
struct window *window_open_text(const char *lesson, enum seat_kind kind);

void window_close(struct window *window);

/* Keys are as for press_keys. Returns the screen, at 80x24. */
const char *window_press(struct window *window, const char *keys);

/* All the work on its lesson so far, as a hand-in in the scratch folder. */
void window_write_work(struct window *window, const char *file);

/* To a new folder. The present folder goes too, since that is where a hand-in is written. */
void move_home(const char *name);
int come_home(void **state);
