#include "sim/herd.h"

#include <string.h>

#include "base/memory.h"
#include "base/sort.h"
#include "base/system.h"
#include "sim/rule.h"

#define CELL_BYTES sizeof(uint32_t)
#define FIRST_CAPACITY 64
#define WORTH_LARGE_PAGES ((size_t)4 << 20) /* bytes */

/* Long columns that lay a power of two apart would compete for the same part of the cache. */
#define LONG_COLUMN 1024
#define STAGGER 72 /* cells */

bool column_is_whole(int column)
{
    return column == COLUMN_ID || column == COLUMN_SPECIES || column == COLUMN_ACTIVITY ||
           (column >= COLUMN_GENERATION && column <= COLUMN_FATHER) ||
           (column >= COLUMN_BOND && column < COLUMN_MEMORY);
}

float column_initial(int column)
{
    return column == COLUMN_ENERGY || (column >= COLUMN_TRAIT && column < COLUMN_BOND) ? 1 : 0;
}

bool column_name(const struct setup *setup, int column, char name[WORD_ROOM])
{
    static const char *const names[COLUMN_TRAIT] = {
        "id", "species", "x",        "y",      "z",   "vx",         "vy",     "vz",    "hx",
        "hy", "hz",      "activity", "energy", "age", "generation", "mother", "father"};
    int rule = memory_column_rule(column);
    int which = (column - COLUMN_MEMORY) % RULE_MEMORY_LIMIT;
    name[0] = '\0';
    if (column < COLUMN_TRAIT) {
        snprintf(name, WORD_ROOM, "%s", names[column]);
    } else if (column < trait_column(smaller_int(TRAIT_RULE + setup->rule_count, TRAIT_LIMIT))) {
        snprintf(name, WORD_ROOM, "trait.%s", setup_trait_name(setup, column - COLUMN_TRAIT));
    } else if (column == COLUMN_COURSE) {
        snprintf(name, WORD_ROOM, "course");
    } else if (column >= COLUMN_BOND && column < COLUMN_COURSE) {
        snprintf(name, WORD_ROOM, "neighbor.%d", column - COLUMN_BOND + 1);
    } else if (column >= COLUMN_MEMORY && rule < setup->rule_count &&
               which < rule_memory_count(setup->rules[rule])) {
        snprintf(name, WORD_ROOM, "%s.%s", setup->rules[rule]->name,
                 setup->rules[rule]->memory[which]);
    }
    return name[0] != '\0';
}

/* Gives the open columns new memory, all in one piece, and copies what they hold. The caller frees
 * the old. */
static void allocate_columns(struct herd *herd)
{
    size_t stagger = herd->capacity >= LONG_COLUMN ? STAGGER : 0;
    size_t length = (size_t)herd->capacity + WIDEST_LANES + stagger;
    size_t cell_count = 2 * (size_t)herd->open_count * length;
    uint32_t *cells = memory_allocate(cell_count, CELL_BYTES);
    if (cell_count * CELL_BYTES >= WORTH_LARGE_PAGES) {
        system_prefer_large_pages(cells, cell_count * CELL_BYTES);
    }
    for (int i = 0; i < herd->open_count; i++) {
        int column = herd->open[i];
        uint32_t *now = cells + (size_t)i * length;
        if (herd->now[column] != NULL) {
            memcpy(now, herd->now[column], (size_t)herd->count * CELL_BYTES);
        }
        herd->now[column] = now;
        herd->next[column] = now + cell_count / 2;
    }
    herd->memory = cells;
}

static void move_columns(struct herd *herd)
{
    void *old = herd->memory;
    allocate_columns(herd);
    free(old);
}

static void reset_cell(struct herd *herd, int column, int slot)
{
    if (column_is_whole(column)) {
        herd_wholes(herd, column)[slot] = 0;
    } else {
        herd_numbers(herd, column)[slot] = column_initial(column);
    }
}

void herd_open(struct herd *herd, int column)
{
    if (herd->now[column] != NULL) {
        return;
    }
    herd->open[herd->open_count++] = column;
    move_columns(herd);
    for (int slot = 0; slot < herd->count; slot++) {
        reset_cell(herd, column, slot);
    }
}

void herd_begin(struct herd *herd)
{
    *herd = (struct herd){.capacity = FIRST_CAPACITY};
    for (int column = 0; column < COLUMN_ENERGY; column++) {
        herd_open(herd, column);
    }
}

void herd_copy(struct herd *copy, const struct herd *herd)
{
    *copy = *herd;
    copy->capacity = larger_int(herd->count, FIRST_CAPACITY);
    allocate_columns(copy);
}

void herd_free(struct herd *herd)
{
    free(herd->memory);
}

int herd_add(struct herd *herd)
{
    if (herd->count == herd->capacity) {
        herd->capacity *= 2;
        move_columns(herd);
    }
    for (int i = 0; i < herd->open_count; i++) {
        reset_cell(herd, herd->open[i], herd->count);
    }
    return herd->count++;
}

void herd_flip(struct herd *herd, int column)
{
    void *old = herd->now[column];
    herd->now[column] = herd->next[column];
    herd->next[column] = old;
}

struct arranging {
    const struct herd *herd;
    const int *order;
    int count;
};

static void arrange_part(void *context, int part, int parts)
{
    const struct arranging *job = context;
    const int *order = job->order;
    int first = pool_share(job->count, part, parts);
    int end = pool_share(job->count, part + 1, parts);
    for (int i = 0; i < job->herd->open_count; i++) {
        const char *from = job->herd->now[job->herd->open[i]];
        char *to = job->herd->next[job->herd->open[i]];
#pragma GCC unroll 4
        for (int slot = first; slot < end; slot++) {
            memcpy(to + (size_t)slot * CELL_BYTES, from + (size_t)order[slot] * CELL_BYTES,
                   CELL_BYTES);
        }
    }
}

void herd_arrange(struct herd *herd, const int *order, int count, struct pool *pool)
{
    pool_run(pool, arrange_part, &(struct arranging){herd, order, count});
    for (int i = 0; i < herd->open_count; i++) {
        herd_flip(herd, herd->open[i]);
    }
    herd->count = count;
}

void herd_sort_by_id(const struct herd *herd, int *slots, int count, int *spare)
{
    sort_by_keys(slots, count, herd_wholes(herd, COLUMN_ID), spare);
}
