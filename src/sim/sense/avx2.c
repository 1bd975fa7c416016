#include "sim/sense/avx2.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,fma"))), apply_to = function)
#else
#pragma GCC target("avx2,fma")
#endif

#define LANES 8
#include "sim/sense/vector_pass.h"

void sense_block_avx2(const struct world *world, struct worker *worker, struct span slots)
{
    sense_block_in_lanes(world, worker, slots);
}

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
