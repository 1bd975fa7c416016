/* Reading a preset's [rule NAME] and [metric NAME] sections. */
#pragma once

#include "scene/preset_reader.h"

/* Also takes in the rules of the species that `like` borrows from other presets. Call it once the
 * species are declared, and before any setting is read. */
void definitions_read(struct preset_reader *reader);
