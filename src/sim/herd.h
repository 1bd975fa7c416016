/* The animals' state: a column for each field, and a slot in it for each animal.
 *
 * Slots are reshuffled every tick so that neighbors lie side by side in memory; only the id stays
 * with an animal. Each column has two buffers. A tick reads `now` and writes `next`, so nobody
 * sees a neighbor that has already moved. A column that no species needs is never opened, and
 * reads as its initial value. */
#pragma once

#include "base/pool.h"
#include "sim/block.h"
#include "sim/setup.h"

enum column {
    COLUMN_ID,
    COLUMN_SPECIES,
    COLUMN_POSITION,
    COLUMN_VELOCITY = COLUMN_POSITION + AXES,
    COLUMN_HEADING = COLUMN_VELOCITY + AXES,
    COLUMN_ACTIVITY = COLUMN_HEADING + AXES,
    COLUMN_ENERGY, /* the first that is not always open */
    COLUMN_AGE,
    COLUMN_GENERATION,
    COLUMN_MOTHER,
    COLUMN_FATHER,
    COLUMN_TRAIT,
    COLUMN_BOND = COLUMN_TRAIT + TRAIT_LIMIT,     /* the ids of fixed neighbors */
    COLUMN_COURSE = COLUMN_BOND + NEIGHBOR_LIMIT, /* see sim/driving.h */
    COLUMN_MEMORY,
    COLUMN_LIMIT = COLUMN_MEMORY + RULE_LIMIT * RULE_MEMORY_LIMIT,
};

struct herd {
    int count;
    int capacity;
    void *now[COLUMN_LIMIT]; /* floats or uint32_t; NULL while the column is closed */
    void *next[COLUMN_LIMIT];
    void *memory; /* of all those buffers */
    int open[COLUMN_LIMIT];
    int open_count;
};

void herd_begin(struct herd *herd);
void herd_copy(struct herd *copy, const struct herd *herd);
void herd_free(struct herd *herd);

/* This and herd_add may move every column. */
void herd_open(struct herd *herd, int column);

/* Returns the new slot, with every column at its initial value. */
int herd_add(struct herd *herd);

/* Moves the animal in slot order[i] to slot i, and keeps `count` of them. */
void herd_arrange(struct herd *herd, const int *order, int count, struct pool *pool);

/* Swaps `now` and `next` for one column. */
void herd_flip(struct herd *herd, int column);

/* Puts these slots in id order. `spare` is as long, and gets overwritten. */
void herd_sort_by_id(const struct herd *herd, int *slots, int count, int *spare);

bool column_is_whole(int column);
float column_initial(int column);

/* The column's name in a save. Returns false for a column that this setup's rules do not use. */
bool column_name(const struct setup *setup, int column, char name[WORD_ROOM]);

static inline int trait_column(int trait)
{
    return COLUMN_TRAIT + trait;
}

static inline int memory_column(int rule, int which)
{
    return COLUMN_MEMORY + rule * RULE_MEMORY_LIMIT + which;
}

static inline int memory_column_rule(int column)
{
    return (column - COLUMN_MEMORY) / RULE_MEMORY_LIMIT;
}

static inline float *herd_numbers(const struct herd *herd, int column)
{
    return herd->now[column];
}

static inline uint32_t *herd_wholes(const struct herd *herd, int column)
{
    return herd->now[column];
}

static inline float herd_number(const struct herd *herd, int column, int slot)
{
    return herd->now[column] != NULL ? herd_numbers(herd, column)[slot] : column_initial(column);
}

static inline uint32_t herd_whole(const struct herd *herd, int column, int slot)
{
    return herd->now[column] != NULL ? herd_wholes(herd, column)[slot] : 0;
}

static inline uint32_t herd_id(const struct herd *herd, int slot)
{
    return herd_wholes(herd, COLUMN_ID)[slot];
}

static inline int herd_species(const struct herd *herd, int slot)
{
    return (int)herd_wholes(herd, COLUMN_SPECIES)[slot];
}

static inline enum activity herd_activity(const struct herd *herd, int slot)
{
    return (enum activity)herd_wholes(herd, COLUMN_ACTIVITY)[slot];
}

static inline vec3s herd_vector(const struct herd *herd, int column, int slot)
{
    return vector(herd_numbers(herd, column)[slot], herd_numbers(herd, column + 1)[slot],
                  herd_numbers(herd, column + 2)[slot]);
}

static inline void herd_set_vector(struct herd *herd, int column, int slot, vec3s value)
{
    for (int axis = 0; axis < AXES; axis++) {
        herd_numbers(herd, column + axis)[slot] = value.raw[axis];
    }
}
