#include "sim/sense/portable.h"

#define LANES 4
#include "sim/sense/vector_pass.h"

void sense_block_portable(const struct world *world, struct worker *worker, struct span slots)
{
    sense_block_in_lanes(world, worker, slots);
}
