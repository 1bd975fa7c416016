/* Real time, for pacing the screen and the class. The simulation never looks at it. */
#pragma once

#include <stdint.h>

/* Seconds on a clock that never jumps. */
double clock_seconds(void);

/* Code that paces itself is given a clock, so that a test can give it one that it turns by hand. */
struct clock {
    double (*seconds)(void);
    int64_t (*date)(void); /* milliseconds since 1970 */
};

extern const struct clock system_clock;
