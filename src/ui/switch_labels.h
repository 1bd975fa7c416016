/* The numbered switches as they are shown. They are listed once a frame, for the layout and the
 * drawing alike. */
#pragma once

#include "ui/tuner.h"

struct switch_label {
    int key;
    bool is_on;
    const char *box;
    const char *name;
    char weight[WORD_ROOM];
};

struct switch_labels {
    struct switch_label items[SWITCHES_ON_A_PAGE + 1];
    int count;
};

struct switch_labels switch_labels_list(const struct tuner *tuner, const struct sandbox *sandbox);
