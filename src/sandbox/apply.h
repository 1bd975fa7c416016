/* The one way in for an action. */
#pragma once

#include "sandbox/permits.h"

/* Does it if it is permitted and possible. Otherwise it changes nothing, and says why. */
bool sandbox_apply(struct sandbox *sandbox, enum actor actor, const struct action *action,
                   struct problem *problem);
