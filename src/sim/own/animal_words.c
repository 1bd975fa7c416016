#include "sim/own/animal_words.h"

#include "base/trig.h"

int animal_word_column(const struct node *node)
{
    switch (node->phrase.word) {
    case WORD_POSITION:
        return COLUMN_POSITION;
    case WORD_VELOCITY:
        return COLUMN_VELOCITY;
    case WORD_HEADING:
        return COLUMN_HEADING;
    case WORD_ENERGY:
        return COLUMN_ENERGY;
    case WORD_AGE:
        return COLUMN_AGE;
    case WORD_MEMORY:
        return node->detail;
    default:
        return -1;
    }
}

float animal_max_speed(const struct world *world, int slot)
{
    float usual = world->setup.species[herd_species(&world->herd, slot)].max_speed;
    float trait =
        usual < NO_LIMIT ? herd_number(&world->herd, trait_column(TRAIT_MAX_SPEED), slot) : 1;
    return motion_top_speed(usual * trait);
}

struct value animal_word(const struct world *world, int slot, const struct node *node)
{
    const struct herd *herd = &world->herd;
    int column = animal_word_column(node);
    if (column >= 0) {
        struct value value = value_of_number(herd_number(herd, column, slot));
        for (int axis = 1; axis < type_width(node->type); axis++) {
            value.parts[axis] = herd_number(herd, column + axis, slot);
        }
        return value;
    }
    switch (node->phrase.word) {
    case WORD_SPEED:
        return value_of_number(vector_length(herd_vector(herd, COLUMN_VELOCITY, slot)));
    case WORD_MAX_SPEED:
        return value_of_number(animal_max_speed(world, slot));
    case WORD_MAX_FORCE:
        return value_of_number(world->setup.species[herd_species(herd, slot)].max_force);
    case WORD_ID:
        return value_of_number((float)herd_id(herd, slot));
    case WORD_TIME:
        return value_of_number((float)world->time);
    case WORD_DT:
        return value_of_number(world->setup.world.dt);
    case WORD_TANK:
        return value_of_vector(world->setup.world.size);
    case WORD_UP:
        return value_of_vector(vector(0, 1, 0));
    default:
        return value_of_number(PI);
    }
}
