/* The limits of a world's size. Each is checked before memory is allocated. */
#pragma once

#define ANIMAL_LIMIT 2000000
#define SPECIES_LIMIT 64 /* a set of species is one 64-bit word */
#define ROCK_LIMIT 1000
#define TILE_LIMIT 100 /* columns, and rows */
#define FIELD_CELL_LIMIT 4000000
#define NEIGHBOR_LIMIT 32

#define OWN_LIMIT 64 /* a scene's own rules, and its own metrics */
#define RULE_LIMIT (48 + OWN_LIMIT)
#define RULE_SETTING_LIMIT 12
#define RULE_MEMORY_LIMIT 6

/* An open world ends here, so that a squared distance always fits in a float. */
#define FARTHEST 1e9F
