/* What an animal is busy with. Where two rules disagree, the later entry here wins. */
#pragma once

#include <stdbool.h>

enum activity {
    ACTIVITY_MOVING,
    ACTIVITY_COURTING,
    ACTIVITY_FORAGING,
    ACTIVITY_HOMING,
    ACTIVITY_HUNTING,
    ACTIVITY_BITING,
    ACTIVITY_FLEEING,
    ACTIVITY_LANDING,
    ACTIVITY_PERCHED,
    ACTIVITY_COCOON,
    ACTIVITY_ASLEEP,
    ACTIVITY_DEAD, /* only inside a tick, until the dead are cleared away */
};

/* Ends with NULL, and leaves out the dead. */
extern const char *const activity_names[];

static inline bool activity_is_dormant(enum activity activity)
{
    return activity == ACTIVITY_COCOON || activity == ACTIVITY_ASLEEP;
}
