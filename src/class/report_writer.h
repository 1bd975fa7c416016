/* Writes reports on a thread of its own, one at a time. A report replays a student's work, and the
 * host must not keep a class waiting for that. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "work/work.h"

/* Start it as {0}. */
struct report_writer {
    bool is_busy; /* from report_writer_start until report_writer_finish */
    atomic_bool is_done;
    pthread_t thread;
    bool has_thread;

    /* The thread's own while it is busy. */
    struct work work;
    const struct lesson *lesson;
    char *path;
    bool is_written;
    struct problem problem;
};

/* It copies the work. The report goes beside the hand-in, and the lesson has to outlast it. */
void report_writer_start(struct report_writer *writer, const struct work *work,
                         const struct lesson *lesson, const char *hand_in_path);

/* Waits for the report that is under way, if there is one. False if it could not be written. */
bool report_writer_finish(struct report_writer *writer, struct problem *problem);
