/* The two measures that go through every close pair of animals: gaps and groups. */
#pragma once

#include "sim/metric/metric.h"

/* The squared distance from each animal of the sample to the nearest other of the sample's species,
 * by slot. The caller frees the list. */
float *find_squared_gaps(const struct sample *sample);

/* Returns how many groups there are. Afterwards two slots have the same number in `links` if they
 * are in one group. */
int find_groups(const struct sample *sample, int *links);
