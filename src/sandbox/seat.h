/* Who is at the keyboard, and what they may use. */
#pragma once

#include "base/clock.h"
#include "scene/file_source.h"
#include "sim/world.h"

struct student {
    const char *user;
    const char *name;
    int64_t seed;
    int number; /* decides the values that a lesson assigns */
};

struct seat {
    struct file_source *files; /* closed in a kiosk, which also forbids writing files */
    const struct clock *clock;
    struct run_options run_options;
    size_t rewind_bytes;
    struct student student;

    bool has_home;      /* progress is kept in the home folder */
    bool is_limited;    /* in a kiosk or a class, no world may be made too costly */
    bool is_unattended; /* it has no keyboard, so a slow tick keeps nobody waiting */
    bool starts_paused; /* no step of a lesson starts time by itself */
    bool only_hosts;    /* it follows a class's lessons, and opens no world of its own */

    bool shows_trial; /* its run is one trial of an experiment, which may only be looked at */
    bool sends_entry; /* it is where a guest designs an entry for the host's arena */
    bool is_mirror;   /* it shows a teacher what a student does; see sandbox/mirror.h */
    bool is_guest;    /* it has joined a class */

    /* The lessons of the class that it is in, ending with NULL; NULL outside a class. */
    const char *const *course;
};
