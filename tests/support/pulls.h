/* What one rule does to one animal. */
#pragma once

#include "support/worlds.h"

/* Its weighted pull at the next tick. */
vec3s pull_of(struct run *run, uint32_t id, const char *rule);

/* `name` is RULE.NAME, for one number. */
float memory_of(struct run *run, uint32_t id, const char *name);
