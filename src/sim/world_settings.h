/* The settings of the world, of the wall and of a rock. */
#pragma once

#include "sim/setup.h"

extern const struct setting_table world_table; /* offsets into struct world_settings */
extern const struct setting_table wall_table;  /* into struct wall_settings */
extern const struct setting_table rock_table;  /* into struct solid */

/* The names of enum views, ending with NULL. */
extern const char *const views_names[];
