/* A few threads that share out one job at a time, and sleep between jobs. */
#pragma once

#define POOL_LIMIT 64

struct pool;

/* Does one thread's share of a job: part number `part` of `parts`. */
typedef void pool_job(void *context, int part, int parts);

/* The caller counts as one of the threads. The others start when they are first needed. */
struct pool *pool_make(int threads);
void pool_free(struct pool *pool);

/* A NULL pool counts as one thread. */
int pool_size(const struct pool *pool);

/* Returns when every part is done. */
void pool_run(struct pool *pool, pool_job *job, void *context);

/* Where part number `part` of `count` items starts. It ends where the next one starts. */
int pool_share(int count, int part, int parts);

/* How many processors this program may use. */
int pool_processors(void);
