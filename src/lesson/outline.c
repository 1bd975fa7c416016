#include "lesson/outline.h"

#include "base/memory.h"
#include "base/words.h"

struct outline outline_copy(const struct outline *outline)
{
    struct outline copy = {outline->fingerprint, COPY_OF(outline->steps, outline->count),
                           outline->count};
    for (int i = 0; i < copy.count; i++) {
        copy.steps[i].name = string_copy(copy.steps[i].name);
        copy.steps[i].words = string_copy(copy.steps[i].words);
    }
    return copy;
}

void outline_free(struct outline *outline)
{
    for (int i = 0; i < outline->count; i++) {
        free(outline->steps[i].name);
        free(outline->steps[i].words);
    }
    free(outline->steps);
    *outline = (struct outline){0};
}

static bool has_same_name(const struct step_key *a, const struct step_key *b)
{
    return a->name[0] != '\0' && words_match(a->name, b->name);
}

static bool has_same_content(const struct step_key *a, const struct step_key *b)
{
    return a->fingerprint == b->fingerprint && string_equal(a->words, b->words);
}

static bool has_no_other_name(const struct step_key *a, const struct step_key *b)
{
    return a->name[0] == '\0' || b->name[0] == '\0';
}

bool outline_equal(const struct outline *a, const struct outline *b)
{
    bool equal = a->fingerprint == b->fingerprint && a->count == b->count;
    for (int i = 0; equal && i < a->count; i++) {
        equal = has_same_content(&a->steps[i], &b->steps[i]) &&
                string_equal(a->steps[i].name, b->steps[i].name);
    }
    return equal;
}

struct matching {
    const struct outline *then;
    const struct outline *now;
    int *places;
    bool is_taken[STEP_LIMIT];
};

typedef bool key_test(const struct step_key *a, const struct step_key *b);

static void pair_if(struct matching *matching, int step, int place, key_test *test)
{
    if (matching->places[step] < 0 && place < matching->then->count && !matching->is_taken[place] &&
        test(&matching->then->steps[place], &matching->now->steps[step])) {
        matching->places[step] = place;
        matching->is_taken[place] = true;
    }
}

static void pair_in_place(struct matching *matching, key_test *test)
{
    for (int step = 0; step < matching->now->count; step++) {
        pair_if(matching, step, step, test);
    }
}

static void pair_anywhere(struct matching *matching, key_test *test)
{
    pair_in_place(matching, test);
    for (int step = 0; step < matching->now->count; step++) {
        for (int place = 0; place < matching->then->count; place++) {
            pair_if(matching, step, place, test);
        }
    }
}

void outline_match(const struct outline *then, const struct outline *now, int places[STEP_LIMIT])
{
    struct matching matching = {then, now, .places = places};
    for (int step = 0; step < STEP_LIMIT; step++) {
        places[step] = -1;
    }
    pair_anywhere(&matching, has_same_name);
    pair_anywhere(&matching, has_same_content);
    /* Where only words have changed in the whole lesson, a step is known by its place. */
    if (then->fingerprint == now->fingerprint) {
        pair_in_place(&matching, has_no_other_name);
    }
}

bool outline_has_moved(const struct outline *then, const struct outline *now)
{
    int places[STEP_LIMIT];
    outline_match(then, now, places);
    bool has_moved = false;
    for (int step = 0; step < now->count; step++) {
        has_moved |= places[step] >= 0 && places[step] != step;
    }
    return has_moved;
}

bool outline_fits(const struct outline *then, const struct outline *now)
{
    int places[STEP_LIMIT];
    outline_match(then, now, places);
    bool fits = then->fingerprint == now->fingerprint && then->count == now->count;
    for (int step = 0; fits && step < now->count; step++) {
        fits = places[step] == step;
    }
    return fits;
}

bool step_key_same_task(const struct step_key *a, const struct step_key *b)
{
    return a->fingerprint == b->fingerprint || (a->task != 0 && a->task == b->task);
}

/* From 1; 0 if the step has no such choice. */
static int number_of_choice(const struct step_key *key, uint32_t hash)
{
    for (int i = 0; hash != 0 && i < CHOICE_LIMIT; i++) {
        if (key->choice_hashes[i] == hash) {
            return i + 1;
        }
    }
    return 0;
}

int step_key_answer(const struct step_key *then, const struct step_key *now, int answer)
{
    if (answer == ANSWER_NUMBER) {
        return now->takes_number ? answer : 0;
    }
    if (answer == 0 || then->fingerprint == now->fingerprint) {
        return answer <= now->choices ? answer : 0;
    }
    int moved_to = number_of_choice(now, then->choice_hashes[answer - 1]);
    if (moved_to > 0 || answer > now->choices) {
        return moved_to;
    }
    /* New words at this number are a rewording, so the answer stays. If another of the old choices
     * has moved here, the student's own has been taken out. */
    return number_of_choice(then, now->choice_hashes[answer - 1]) == 0 ? answer : 0;
}

struct step_place step_place_of(const struct outline *outline, int step)
{
    struct step_place place = {outline->fingerprint, step, outline->steps[step]};
    place.key.name = string_copy(place.key.name);
    place.key.words = string_copy(place.key.words);
    return place;
}

void step_place_free(struct step_place *place)
{
    free(place->key.name);
    free(place->key.words);
}

int step_place_find(const struct step_place *place, const struct outline *now)
{
    struct step_key keys[STEP_LIMIT];
    for (int i = 0; i < place->place; i++) {
        keys[i] = (struct step_key){.name = "", .words = ""};
    }
    keys[place->place] = place->key;
    int places[STEP_LIMIT];
    outline_match(&(struct outline){place->version, keys, place->place + 1}, now, places);
    int step = now->count - 1;
    while (step >= 0 && places[step] != place->place) {
        step--;
    }
    return step;
}
