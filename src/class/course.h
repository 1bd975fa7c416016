/* A class's lessons as a guest has them, and the student's work on its way to the host.
 *
 * The guest remembers what the host has been given, and sends each attempt that is not among that.
 * So a break in the connection needs no special care: the host says what it has, and the rest goes.
 */
#pragma once

#include "net/guest.h"
#include "sandbox/sandbox.h"

struct course_lesson {
    struct work delivered; /* what the host had, and what it has been sent since */
    uint64_t edition;      /* 0 if it cannot be read */
    uint64_t revision;     /* of the kept work, when there was last nothing to send */
    bool is_too_long;      /* an attempt does not fit in a message */
};

/* Start it as {0}. */
struct course {
    struct file_source files;
    char **names; /* ends with NULL once the course is open */
    struct course_lesson *lessons;
    int count;

    uint32_t sent; /* messages with work, counted as in struct connection */
    double sends_at;
};

void course_free(struct course *course);

/* MESSAGE_FILE and MESSAGE_LESSON. */
void course_take_file(struct course *course, struct message *message);
void course_take_lesson(struct course *course, struct message *message);

/* Once all has come: merges the host's copies of the work into the sandbox's. The sandbox's seat
 * has to have this course's files and names. */
void course_open(struct course *course, struct sandbox *sandbox);

/* NULL if the class does not have that lesson. */
const struct course_lesson *course_find(const struct course *course, const char *file);

/* INFINITY while there is nothing to send. */
double course_next_send(const struct course *course, const struct work_keeper *keeper);
void course_send(struct course *course, const struct work_keeper *keeper, struct guest *guest);

/* Whether all the work on the course is on the host's disk. */
bool course_is_received(const struct course *course, const struct work_keeper *keeper,
                        const struct guest *guest);
