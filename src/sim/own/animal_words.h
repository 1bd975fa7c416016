/* The values of the words that are about one animal, or about the world. */
#pragma once

#include "formula/value.h"
#include "sim/world.h"

static inline bool word_is_of_animal_or_world(enum word word)
{
    return word <= WORD_ID || word == WORD_MEMORY || word_is_of_world(word);
}

/* The first column that holds the word's value, or -1 if it has to be worked out. */
int animal_word_column(const struct node *node);

/* A word of the world does not use the slot. */
struct value animal_word(const struct world *world, int slot, const struct node *node);

/* As a rule written in C gets it. */
float animal_max_speed(const struct world *world, int slot);
