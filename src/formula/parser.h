/* Building a formula's tree from its tokens. The names are left for the type checker. */
#pragma once

#include "formula/formula.h"

bool formula_parse(struct formula *formula, const struct dialect *dialect, struct problem *problem);
