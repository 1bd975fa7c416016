/* Real time, for pacing the screen. The simulation never looks at it. */
#pragma once

/* Seconds on a clock that never jumps. */
double clock_seconds(void);
