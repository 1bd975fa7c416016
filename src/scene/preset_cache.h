/* Loads the presets that another preset names in `extends` or `like`. */
#pragma once

#include "scene/preset_reader.h"

#define PRESET_DEPTH_LIMIT 16
#define PRESET_CACHE_LIMIT 100

/* The presets loaded so far, so that each is read once. */
struct preset_cache {
    struct file_source *files;
    struct report *report;
    struct preset_cache_entry {
        char *name;
        struct scene *scene; /* NULL if it could not be read */
    } * entries;
    int entry_count;
    const char *chain[PRESET_DEPTH_LIMIT]; /* the files being read, outermost first */
    int depth;
};

/* The preset called `name`. If it cannot be loaded, this reports that against `reference` and
 * returns NULL. */
const struct scene *preset_cache_load(struct preset_reader *reader, const struct entry *reference,
                                      const char *name);
void preset_cache_free(struct preset_cache *cache);
