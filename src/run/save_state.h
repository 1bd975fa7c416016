/* The sections of a save that hold the world's state: tallies, food and animals. */
#pragma once

#include "scene/document.h"
#include "sim/world.h"

void state_write(struct world *world, struct text *text);
bool state_read(struct world *world, const struct document *document, struct report *report);
