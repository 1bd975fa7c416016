/* Things that happen to a world, and the running counts of them. */
#pragma once

#include <stdint.h>

enum event_kind {
    EVENT_BIRTH,
    EVENT_DEATH,
    EVENT_LANDING,
    EVENT_SETTING,
    EVENT_EXTINCTION,
    EVENT_CAP,
};

struct event {
    enum event_kind kind;
    int64_t tick;
    double time;
    uint32_t id;    /* 0 for no animal */
    int species;    /* -1 for none */
    uint32_t other; /* the mother, or the hunter */
    const char *detail;
};

/* From TALLY_STARVED to TALLY_REMOVED are the causes of death. */
enum tally {
    TALLY_BIRTHS,
    TALLY_STARVED,
    TALLY_EATEN,
    TALLY_AGED,
    TALLY_FROZEN,
    TALLY_REMOVED,
    TALLY_CATCHES,
    TALLY_LANDINGS,
    TALLY_CONTACTS,
    TALLY_REFUSED,
    TALLY_COUNT,
};

extern const char *const event_names[];
extern const char *const tally_names[];
