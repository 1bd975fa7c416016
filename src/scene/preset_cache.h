/* Reading the presets that another one draws on. */
#pragma once

#include "scene/preset_reader.h"

#define PRESET_DEPTH_LIMIT 16
#define PRESET_CACHE_LIMIT 100

/* The presets that `extends` and `like` have drawn on, so that each is read once. */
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

/* The preset that an entry names, or NULL and a report. */
const struct scene *preset_cache_load(struct preset_reader *reader, const struct entry *reference,
                                      const char *name);
void preset_cache_free(struct preset_cache *cache);
