/* A student's side of a class. It fills a sandbox with the teacher's world or the teacher's
 * lessons, and sends back the student's changes and work. */
#pragma once

#include "class/arena_messages.h"
#include "class/course.h"
#include "class/watch.h"
#include "work/assessment.h"

struct client {
    struct guest guest;
    struct seat seat;
    struct sandbox *sandbox;
    bool has_begun; /* the host has said what the class does, and there is something to show */
    int shown_tile; /* of the last frame; TILE_EMPTIEST while there is none for this scene */

    struct course course;
    struct course arriving;
    bool is_course_open; /* the course came over the present connection */
    struct guest_arena arena;
    bool is_projector; /* it shows the whole wall to the room, and so plays no part */

    uint32_t warning_number;
    uint32_t read_note; /* the numbers of the teacher's messages that were put away */
    uint32_t read_own_note;
    uint32_t hands_raised;
    struct watch_feed feed;

    struct assessments assessments; /* the teacher's, of this student's writing */
    struct text marks_text;         /* as those came */
    uint64_t marks_revision;
    bool had_marks_on_joining; /* they have not changed since */
};

/* The seat gives the clock and the run options, and the rest comes from the host. */
struct client *client_make(struct invitation invitation, struct seat seat);

/* Sends the last of the work first. */
void client_free(struct client *client);

struct waiting client_waiting(struct client *client);

/* Hears the host, and sends what is due. True if there is something new to draw. */
bool client_serve(struct client *client);

/* Takes in one message. client_serve calls it for each. */
void client_hear(void *context, struct message *message);

/* Whether the work on that lesson, as last kept, is on the host's disk. */
bool client_has_delivered(const struct client *client, const char *file);

/* Whether the class has the open lesson, but in another version. */
bool client_lesson_is_outdated(const struct client *client);

/* The teacher's messages to the class and to this student, or NULL if there is none or it was put
 * away. */
const char *client_note(const struct client *client);
const char *client_own_note(const struct client *client);

/* False if none was shown. */
bool client_put_note_away(struct client *client);

bool client_has_hand_up(const struct client *client);
void client_set_hand(struct client *client, bool is_up);

/* A tile's name, or "all". */
bool client_watch(struct client *client, const char *tile, struct problem *problem);
