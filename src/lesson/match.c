/* Which of a hand-in's marks belongs to which step, after the lesson has been edited. */
#include <string.h>

#include "lesson/hand_in.h"

/* A corrected spelling stays above this, and another question falls below it. */
#define ALIKE 0.8

#define PAIR_BINS 1021

static int bin_of_pair(const char *pair)
{
    return ((unsigned char)pair[0] * 256 + (unsigned char)pair[1]) % PAIR_BINS;
}

/* From 0 to 1: the share of pairs of neighboring letters that the two have in common. */
static double likeness(const char *a, const char *b)
{
    int unpaired[PAIR_BINS] = {0};
    int shared = 0;
    for (const char *pair = a; *pair != '\0'; pair++) {
        unpaired[bin_of_pair(pair)]++;
    }
    for (const char *pair = b; *pair != '\0'; pair++) {
        shared += unpaired[bin_of_pair(pair)]-- > 0;
    }
    size_t pairs = strlen(a) + strlen(b);
    return pairs > 0 ? 2.0 * shared / (double)pairs : 1;
}

struct matching {
    const struct hand_in *hand_in;
    const struct lesson *lesson;
    int *places;
    bool is_taken[STEP_LIMIT];
};

static bool are_free(const struct matching *matching, int step, int place)
{
    return matching->places[step] < 0 && place < matching->hand_in->mark_count &&
           !matching->is_taken[place];
}

static void pair_if_alike(struct matching *matching, int step, int place, double least)
{
    if (!are_free(matching, step, place)) {
        return;
    }
    const struct step *now = &matching->lesson->steps[step];
    const struct heading *then = &matching->hand_in->headings[place];
    if (then->fingerprint == now->fingerprint && likeness(then->words, now->words) >= least) {
        matching->places[step] = place;
        matching->is_taken[place] = true;
    }
}

/* A step that has stayed in its place comes before one that has moved. */
static void pair_all_alike(struct matching *matching, double least)
{
    for (int step = 0; step < matching->lesson->step_count; step++) {
        pair_if_alike(matching, step, step, least);
    }
    for (int step = 0; step < matching->lesson->step_count; step++) {
        for (int place = 0; place < matching->hand_in->mark_count; place++) {
            pair_if_alike(matching, step, place, least);
        }
    }
}

void hand_in_match(const struct hand_in *hand_in, const struct lesson *lesson,
                   int places[STEP_LIMIT])
{
    struct matching matching = {hand_in, lesson, .places = places};
    for (int step = 0; step < STEP_LIMIT; step++) {
        places[step] = -1;
    }
    pair_all_alike(&matching, 1);
    pair_all_alike(&matching, ALIKE);
    /* Where only words have changed, they may change as much as they like. */
    for (int step = 0; step < lesson->step_count; step++) {
        if (hand_in->fingerprint == lesson->fingerprint && are_free(&matching, step, step)) {
            places[step] = step;
        }
    }
}

bool hand_in_fits(const struct hand_in *hand_in, const struct lesson *lesson)
{
    if (hand_in->fingerprint != lesson->fingerprint) {
        return false;
    }
    int places[STEP_LIMIT];
    hand_in_match(hand_in, lesson, places);
    bool has_moved = false;
    for (int step = 0; step < lesson->step_count; step++) {
        has_moved |= places[step] >= 0 && places[step] != step;
    }
    return !has_moved;
}
