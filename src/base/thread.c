#include "base/thread.h"

/* As much as the main thread has, since any thread may run a world or a student's rule. Left to
 * themselves, musl gives 128 kB and macOS 512 kB. */
#define STACK_BYTES ((size_t)8 << 20)

bool thread_start(pthread_t *thread, void *(*work)(void *argument), void *argument)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool has_started = pthread_create(thread, &attributes, work, argument) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}
