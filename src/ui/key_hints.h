/* A line of keys, each with a word or two on what it does. */
#pragma once

#include "draw/canvas.h"

struct key_hint {
    const char *key;
    const char *words;
    bool works;
};

/* Leaves out those that do not work or do not fit. The last is shown whatever else fits. */
void key_hints_draw(struct pane pane, const struct key_hint *hints, int count);
