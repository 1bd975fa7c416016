/* The settings of a species. Those of its rules are in the rules' own files. */
#pragma once

#include "sim/setup.h"

extern const struct setting_table species_table; /* offsets into struct species */
