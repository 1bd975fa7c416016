/* vector_pass.h with four lanes, which builds and runs on any processor. */
#pragma once

#include "sim/sense/sense.h"

void sense_block_portable(const struct world *world, struct worker *worker, struct span slots);
