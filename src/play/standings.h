/* The live table of a class's arena. */
#pragma once

#include "base/words.h"

enum round_phase { ROUND_WAITING, ROUND_RUNNING, ROUND_OVER, ROUND_PHASES };

struct standing {
    char name[WORD_ROOM];
    char owner[WORD_ROOM]; /* empty for an entry that came from a file */
    int species;           /* -1 for one that waits for the next round */
    double score;          /* in this round; NAN if it has none */
    double mean;           /* over the rounds that it has finished; NAN if there are none */
    int rank;              /* from 1, and equal for equal scores; 0 with no score */
};

/* Start it as {0}, which is round 0: no arena. */
struct standings {
    int round;
    enum round_phase phase;
    int lasts;
    struct standing *rows;
    int count;
};

/* Sorts the rows, the best first, and gives them their ranks. */
void standings_rank(struct standings *standings);

/* NULL if that user has no entry. */
const struct standing *standings_find(const struct standings *standings, const char *owner);

void standings_free(struct standings *standings);
