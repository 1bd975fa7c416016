/* The flags that ask for readings. */
#pragma once

#include "app/options.h"
#include "experiment/readings.h"

/* From --metrics, --expect, --until, --average and --ticks. It borrows their texts from the
 * options. */
struct readings_request readings_request_from_flags(const struct options *options);

/* Prints any mistakes in those flags. The readings need freeing either way. */
enum status readings_from_flags(struct readings *readings, const struct options *options,
                                const struct setup *setup);
