/* The measures that search for neighbors with the index. Their rows are in metric.c. */
#pragma once

#include "sim/metric/metric.h"

double measure_spacing(const struct sample *sample);
double measure_spacing_cv(const struct sample *sample);
double measure_groups(const struct sample *sample);
double measure_checks(const struct sample *sample);
double measure_predator_distance(const struct sample *sample);
double measure_in_view(const struct sample *sample);
