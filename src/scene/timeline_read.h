/* Reading the [at TICK] sections, which may come in any order. */
#pragma once

#include "scene/reading.h"

void reading_timeline(struct reading *reading);
