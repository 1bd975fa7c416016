/* A student's side of a class: one tile of the teacher's world, or the teacher's lessons in a world
 * of their own. Like the sandbox it knows no terminal.
 *
 * Either way there is a sandbox. For a shared world it holds the teacher's settings and no animals
 * of its own, and never runs: it lends its tuner and its panels, and its snapshot is filled from
 * the wire. */
#pragma once

#include "ui/satchel.h"

struct visit {
    struct guest guest;
    struct satchel satchel;
    struct seat seat;
    struct sandbox *sandbox; /* NULL until the host has said what the class does */
    bool shares_world;
    int shown_tile; /* of the last frame; TILE_EMPTIEST while there is none for this scene */
    bool wants_quit;

    bool note_is_read;
    uint32_t note_number;
    uint32_t warning_number;
    bool had_controls;
};

/* The seat gives the machine, and the rest comes from the host. */
struct visit *visit_make(struct invitation invitation, struct seat seat);

/* Sends the last of the work first. */
void visit_free(struct visit *visit);

/* Whether there is something to show yet. */
bool visit_has_begun(const struct visit *visit);

bool visit_is_moving(const struct visit *visit);
struct waiting visit_waiting(struct visit *visit);

/* Hears the host. True if there is something new to draw. */
bool visit_serve(struct visit *visit);

/* Takes in one message. visit_serve calls it for each. */
void visit_hear(void *context, struct message *message);

/* Moves to the class's new version of the lesson, but not in the middle of a sentence. */
void visit_follow_lesson(struct visit *visit);

/* ---- In visit_keys.c ---- */

void visit_press(struct visit *visit, int key);

/* A tile's name, or "all". */
bool visit_watch(struct visit *visit, const char *tile, struct problem *problem);

/* Where the sandbox's changes go while the world is the teacher's. */
bool visit_change(struct visit *visit, const char *command, struct problem *problem);

/* ---- In visit_draw.c ---- */

void visit_draw(struct visit *visit, struct pane screen);
