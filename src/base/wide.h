/* Put WIDE_LOOPS before a function whose loops the compiler can run for several animals at once.
 *
 * gcc then builds it twice, for any x86 and for AVX2, and one is picked when the program starts.
 * Both give the same bits. The Makefile finds out whether the system can do that. Otherwise there
 * is one copy, as there is for the sanitizers, which are not yet running when the pick is made. */
#pragma once

#if defined(CAN_CLONE_FUNCTIONS) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__SANITIZE_THREAD__)
#define WIDE_LOOPS __attribute__((flatten, target_clones("avx2", "default")))
#else
#define WIDE_LOOPS __attribute__((flatten))
#endif
