/* Fixed neighbors. An animal takes its nearest when its species becomes `fixed` or when it is
 * born, and keeps them. When one of them dies, the nearest that it does not have yet steps in. */
#pragma once

#include "sim/world.h"

bool bonds_in_use(const struct world *world);

/* Fills the gaps, and drops the bonds of species that no longer have fixed neighbors. */
void bonds_mend(struct world *world);
