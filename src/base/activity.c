#include "base/activity.h"

#include <stddef.h>

const char *const activity_names[] = {"moving",  "courting", "foraging", "homing",
                                      "hunting", "biting",   "fleeing",  "landing",
                                      "perched", "cocoon",   "asleep",   NULL};
