/* sweep --plot: each metric's mean and spread over the seeds, against the last varied key. */
#pragma once

#include "experiment/sweep.h"

void sweep_plot(const struct sweep *sweep, int width, int height, FILE *stream);
