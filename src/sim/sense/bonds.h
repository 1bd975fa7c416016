/* A bond ties an animal to a fixed neighbor. An animal bonds with its nearest when it is born or
 * when its species becomes `fixed`. When one of them dies, the nearest that is not yet bonded
 * replaces it. */
#pragma once

#include "sim/world.h"

bool bonds_in_use(const struct world *world);

/* Replaces missing bonds, and drops those of species that no longer have fixed neighbors. */
void bonds_mend(struct world *world);
