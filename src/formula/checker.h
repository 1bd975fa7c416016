/* Looking up a formula's names, and giving each node its type. */
#pragma once

#include "formula/formula.h"

bool formula_check(struct formula *formula, struct dialect *dialect, struct problem *problem);
