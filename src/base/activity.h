/* What an animal is doing. When two rules set different activities, the later one in this list
 * wins. */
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

/* The list ends with NULL, and has no name for ACTIVITY_DEAD. */
extern const char *const activity_names[];

static inline bool activity_is_dormant(enum activity activity)
{
    return activity == ACTIVITY_COCOON || activity == ACTIVITY_ASLEEP;
}

/* For the screen. Files keep the name. */
static inline const char *activity_label(enum activity activity)
{
    return activity == ACTIVITY_COCOON ? "chrysalis" : activity_names[activity];
}
