/* Put WIDE_LOOPS before a function whose loops the compiler can run for several animals at once.
 *
 * gcc then builds it twice, for any x86 and for AVX2, and the C library picks one when the program
 * starts. Both give the same bits. Other compilers and systems build the one copy, as do the
 * sanitizers, which are not yet running when that choice is made. */
#pragma once

#include <stdint.h>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define WIDE_LOOPS __attribute__((flatten, target_clones("avx2", "default")))
#else
#define WIDE_LOOPS __attribute__((flatten))
#endif
