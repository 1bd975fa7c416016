/* An experiment as a student reads of it, on the screen and in a report. The caller frees all that
 * these return. */
#pragma once

#include "draw/chart.h"
#include "experiment/experiment.h"

/* What the screen calls a measure. */
char *measure_title(const struct setup *setup, const char *measure);

struct chart experiment_chart(const struct experiment *experiment);

/* "noise 2.5, seed 3: order 0.61" */
char *experiment_describe_trial(const struct experiment *experiment, int run);
