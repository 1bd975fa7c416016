#include "play/standings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* Below 0 if `a` is the better. A missing score is the worst. */
static int compare_scores(double a, double b)
{
    return isnan(a) || isnan(b) ? (isnan(a) != 0) - (isnan(b) != 0) : (a < b) - (a > b);
}

static int compare_rows(const void *first, const void *second)
{
    const struct standing *a = first;
    const struct standing *b = second;
    int order = compare_scores(a->score, b->score);
    order = order != 0 ? order : compare_scores(a->mean, b->mean);
    return order != 0 ? order : strcmp(a->name, b->name);
}

void standings_rank(struct standings *standings)
{
    struct standing *rows = standings->rows;
    if (standings->count > 0) {
        qsort(rows, (size_t)standings->count, sizeof *rows, compare_rows);
    }
    for (int i = 0; i < standings->count; i++) {
        bool ties = i > 0 && rows[i].score == rows[i - 1].score;
        rows[i].rank = ties ? rows[i - 1].rank : (isnan(rows[i].score) ? 0 : i + 1);
    }
}

const struct standing *standings_find(const struct standings *standings, const char *owner)
{
    for (int i = 0; i < standings->count; i++) {
        if (string_equal(standings->rows[i].owner, owner)) {
            return &standings->rows[i];
        }
    }
    return NULL;
}

void standings_free(struct standings *standings)
{
    free(standings->rows);
    *standings = (struct standings){0};
}
