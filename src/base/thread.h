/* Starting a thread in the same way on every system. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* False if the system has no thread to give. */
bool thread_start(pthread_t *thread, void *(*work)(void *argument), void *argument);
