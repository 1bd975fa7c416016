/* Readings on the command line: the flags that ask for them, and the CSV cells that show them. */
#pragma once

#include "app/options.h"
#include "experiment/readings.h"

/* From --metrics, --expect, --average and --ticks. It borrows their texts from the options. */
struct readings_request readings_request_from_flags(const struct options *options);

/* Prints any mistakes in those flags. The readings need freeing either way. */
enum status readings_from_flags(struct readings *readings, const struct options *options,
                                const struct setup *setup);

/* Each of these cells has a comma before it. */
void readings_write_names(const struct readings *readings, const struct setup *setup, FILE *stream);
void readings_write_value(const struct readings *readings, int metric, double value, FILE *stream);
