#include "sim/event.h"

#include <stddef.h>

const char *const event_names[] = {"birth",      "death", "landing", "setting",
                                   "extinction", "cap",   NULL};

const char *const tally_names[] = {"births",   "starved", "eaten",   "aged",
                                   "frozen",   "removed", "catches", "landings",
                                   "contacts", "refused", NULL};
