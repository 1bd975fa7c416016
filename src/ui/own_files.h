/* The user's own presets, saves and lessons in the working folder, for the menus and for Tab. */
#pragma once

#include <time.h>

#include "scene/file_source.h"

enum own_kind { OWN_PRESET, OWN_SAVE, OWN_LESSON };

struct own_file {
    char *name;
    enum own_kind kind;
    time_t changed;
};

struct own_files {
    struct own_file *items; /* the newest first */
    int count;
};

/* Lists nothing in a kiosk. Files that it looks at are not cached. */
struct own_files own_files_find(const struct file_source *files);
void own_files_free(struct own_files *files);
