/* A second sandbox with a screen of its own, inside the first. One trial of an experiment is
 * watched in it, with every instrument, while the student's own world is left alone. And a guest
 * designs an entry in it, while the class's world goes on. A teacher watches a student in it. */
#pragma once

#include "ui/ui.h"

struct inner_window {
    struct seat seat;
    struct ui *ui;
    bool is_shown;
    int run;           /* of a trial */
    struct text arena; /* the preset that an entry is for */
    char *changes;     /* what a watched student has set, as of `changes_revision` */
    uint64_t changes_revision;
};

void inner_window_watch_trial(struct ui *ui, int run);
void inner_window_watch_student(struct ui *ui, const char *user);
bool inner_window_is_watching(const struct ui *ui);

/* The window stays as it was left. In another arena, the design goes on if it fits. */
bool inner_window_design(struct ui *ui);

/* Passes an entry on to the host, and hides the window once its arena has ended. */
void inner_window_follow_class(struct ui *ui);

/* NULL unless one is shown. */
struct ui *inner_window_shown(const struct ui *ui);

void inner_window_close(struct ui *ui);
/* Whether the key is its own, even where the outer screen has a meaning for it. */
bool inner_window_needs_key(const struct ui *ui, int key);
void inner_window_press(struct ui *ui, int key);

/* True if there is something new to see. */
bool inner_window_pass_time(struct ui *ui, double seconds);
