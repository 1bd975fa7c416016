/* The middle of a group of animals, where the edges may wrap. */
#pragma once

#include "sim/metric/metric.h"

/* Along one axis, the place from which the animals' mean squared distance is least. That is their
 * mean place, unless the edges wrap: distances are then taken the short way round, so the middle of
 * a group that lies across an edge is near that edge. NAN if there are no animals. */
double middle_along(const struct sample *sample, int axis);
vec3s middle_of(const struct sample *sample);
