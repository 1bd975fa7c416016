/* What the present step of a lesson lets the student change. */
#pragma once

#include "lesson/attempt.h"
#include "play/locks.h"

struct locks attempt_locks(const struct attempt *attempt);

/* Whether the step's phase lets the student do anything of this kind. */
bool attempt_offers(const struct attempt *attempt, enum action_kind kind, struct problem *problem);

/* That, and whether the step's locks allow this very action. Ask it before attempt_apply. */
bool attempt_permits(const struct attempt *attempt, const struct action *action,
                     struct problem *problem);

/* Whether a student could type this command now: it is unlocked, and within every limit. */
bool attempt_may_change(const struct attempt *attempt, const char *command, struct action *action,
                        struct problem *problem);
