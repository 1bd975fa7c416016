#include "base/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>

#include "base/memory.h"
#include "base/system.h"
#include "base/thread.h"
#include "base/vector.h"

/* The jobs of one tick follow each other within microseconds, and waking a sleeping thread takes
 * tens of them. So a thread polls this many times, for a fraction of a millisecond, before it
 * sleeps. */
#define POLLS_BEFORE_SLEEP 600

struct helper {
    struct pool *pool;
    pthread_t thread;
    int part;
    atomic_uint claimed; /* the last job for which a thread has claimed this part */
};

struct pool {
    int size;
    bool started;
    struct helper helpers[POOL_LIMIT];
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint jobs_given;
    atomic_uint parts_done;
    atomic_bool closing;
    pool_job *job;
    void *context;
};

static void wait_for_change(struct pool *pool, const atomic_uint *counter, unsigned from)
{
    for (int look = 0; look < POLLS_BEFORE_SLEEP; look++) {
        if (atomic_load(counter) != from) {
            return;
        }
        sched_yield();
    }
    pthread_mutex_lock(&pool->lock);
    while (atomic_load(counter) == from) {
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

static void count_up(struct pool *pool, atomic_uint *counter)
{
    atomic_fetch_add(counter, 1);
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

/* On a busy machine a helper thread may wait long for a processor. So its part goes to whichever
 * asks first: the helper, or the calling thread once it has done its own part. */
static void do_part_if_free(struct helper *helper, unsigned job)
{
    struct pool *pool = helper->pool;
    unsigned before = job - 1;
    if (atomic_compare_exchange_strong(&helper->claimed, &before, job)) {
        pool->job(pool->context, helper->part, pool->size);
        count_up(pool, &pool->parts_done);
    }
}

static void *help(void *argument)
{
    struct helper *helper = argument;
    struct pool *pool = helper->pool;
    for (unsigned job = 0;;) {
        wait_for_change(pool, &pool->jobs_given, job);
        job = atomic_load(&pool->jobs_given);
        if (atomic_load(&pool->closing)) {
            return NULL;
        }
        do_part_if_free(helper, job);
    }
}

static void start_helpers(struct pool *pool)
{
    /* Helper threads block signals, so that a signal always interrupts the main thread's poll. */
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGFPE);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    for (int part = 1; part < pool->size; part++) {
        struct helper *helper = &pool->helpers[part];
        *helper = (struct helper){.pool = pool, .part = part};
        if (!thread_start(&helper->thread, help, helper)) {
            pool->size = part;
        }
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pool->started = true;
}

struct pool *pool_make(int threads)
{
    struct pool *pool = NEW(struct pool, 1);
    pool->size = clamp_int(threads, 1, POOL_LIMIT);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    return pool;
}

void pool_free(struct pool *pool)
{
    if (pool == NULL) {
        return;
    }
    atomic_store(&pool->closing, true);
    count_up(pool, &pool->jobs_given);
    for (int part = 1; pool->started && part < pool->size; part++) {
        pthread_join(pool->helpers[part].thread, NULL);
    }
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

int pool_size(const struct pool *pool)
{
    return pool != NULL ? pool->size : 1;
}

void pool_run(struct pool *pool, pool_job *job, void *context)
{
    if (pool_size(pool) == 1) {
        job(context, 0, 1);
        return;
    }
    if (!pool->started) {
        start_helpers(pool);
    }
    pool->job = job;
    pool->context = context;
    atomic_store(&pool->parts_done, 0);
    count_up(pool, &pool->jobs_given);
    job(context, 0, pool->size);
    for (int part = 1; part < pool->size; part++) {
        do_part_if_free(&pool->helpers[part], atomic_load(&pool->jobs_given));
    }
    for (unsigned done = 0; done < (unsigned)pool->size - 1;
         done = atomic_load(&pool->parts_done)) {
        wait_for_change(pool, &pool->parts_done, done);
    }
}

int pool_share(int count, int part, int parts)
{
    return (int)((int64_t)count * part / parts);
}

int pool_processors(void)
{
    return clamp_int(system_processors(), 1, POOL_LIMIT);
}
