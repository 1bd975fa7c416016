/* `describe`: what a sighted student would see in the tank, and what has changed since the last
 * description. */
#pragma once

#include "plain/survey.h"
#include "ui/ui.h"

/* What the last description saw of one world. */
struct described_world {
    struct survey survey;
    struct rows metrics;
    int64_t tick;
    uint64_t hash;
};

/* Start it as {0}. */
struct description_memory {
    struct described_world sides[SIDES];
    int side_count; /* 0 if nothing has been described */
    struct lines scenery;
};

void description_forget(struct description_memory *memory);

/* These need ui_measure first. */

/* Whether the world has been replaced, or its time has moved, since the last description. With
 * `any_change`, a change to the animals at the same tick counts too. */
bool description_is_outdated(const struct description_memory *memory, const struct ui *ui,
                             bool any_change);

void describe_tank(struct lines *lines, struct description_memory *memory, const struct ui *ui);

/* A species, an animal's number, a tile or `tank`. */
bool describe_part(struct lines *lines, const struct ui *ui, const char *name,
                   struct problem *problem);
