/* The output formats of `shoal dump`, and the state of a dump that they print from. */
#pragma once

#include "app/dump_plots.h"
#include "experiment/readings.h"
#include "run/run.h"
#include "sim/snapshot.h"

struct dump {
    const struct format *format;
    struct run *run;
    struct readings readings;
    struct dump_plots plots;
    FILE *stream;
    int64_t first_tick;
    int64_t last_tick;
    int64_t every; /* 0 for the last tick alone */
    int printed;
    int width;
    int height;
    struct snapshot snapshot;
    struct ui *ui; /* for the formats that show the screen */
    vec3s camera;
};

struct format {
    const char *name;
    void (*print)(struct dump *dump);
    void (*begin)(struct dump *dump); /* optional: what comes before the first tick */
    const char *header;               /* optional: a CSV's first line */
    bool shows_screen;
    bool every_tick; /* it lists events, so it ignores --every */
};

const struct format *format_find(const char *name, struct problem *problem);
