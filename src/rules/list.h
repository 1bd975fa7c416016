/* Every rule that this build has. */
#pragma once

#include "sim/rule.h"

/* Ends with NULL. */
extern const struct rule *const rule_list[];
