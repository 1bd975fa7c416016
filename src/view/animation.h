/* What a viewer remembers about each animal from frame to frame: its tail beat, its path, its fins.
 * It is kept by id, and is never saved or hashed. */
#pragma once

#include "sim/snapshot.h"

/* A picture depends on no more of the past than this many ticks. */
#define ANIMATION_MEMORY 200

struct animation;

struct animation *animation_make(void);
void animation_free(struct animation *animation);

/* Call it before each drawing. Ticks may be skipped, repeated or taken back. The animal with the id
 * `trailed` gets a long trail; 0 for none. */
void animation_advance(struct animation *animation, const struct snapshot *snapshot,
                       uint32_t trailed);
