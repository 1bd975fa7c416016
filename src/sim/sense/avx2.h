/* vector_pass.h with eight lanes. Only this file is built for AVX2, and it is called only on a
 * processor that has it, so one binary runs on any x86. */
#pragma once

#include "sim/sense/sense.h"

void sense_block_avx2(const struct world *world, struct worker *worker, struct span slots);
