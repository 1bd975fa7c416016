/* Reading the [at TICK] sections, which may come in any order. */
#pragma once

#include "scene/preset_reader.h"

void timeline_read(struct preset_reader *reader);
