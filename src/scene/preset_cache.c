#include "scene/preset_cache.h"

#include "base/memory.h"
#include "scene/document_parse.h"
#include "scene/scene_read.h"

static void free_cached_scene(struct scene *scene)
{
    if (scene != NULL) {
        scene_free(scene);
    }
    free(scene);
}

/* Returns NULL for a preset with any mistake. Using the rest of it would cause misleading errors in
 * the preset that names it. */
static struct scene *read_preset(struct preset_reader *reader, const struct entry *reference,
                                 const char *name)
{
    struct text bytes = {0};
    struct problem problem;
    struct document document = {0};
    struct scene *scene = NULL;
    int problems = reader->report->count;
    if (!file_source_fetch(reader->cache->files, builtin_presets, name, &bytes, &problem)) {
        entry_report(reader->document, reference, &problem, reader->report);
    } else if (document_parse(&document, name, &bytes, reader->report)) {
        scene = NEW(struct scene, 1);
        scene_read_nested(reader->cache, &document, (const char *const[]){NULL}, scene);
    }
    document_free(&document);
    text_free(&bytes);
    if (reader->report->count > problems) {
        free_cached_scene(scene);
        return NULL;
    }
    return scene;
}

static bool may_load(const struct preset_cache *cache, const char *name, struct problem *problem)
{
    for (int i = 0; i < cache->depth; i++) {
        if (string_equal(cache->chain[i], name)) {
            return FAIL(problem, "%s leads back here in a cycle; take out one link", name);
        }
    }
    if (cache->depth == PRESET_DEPTH_LIMIT) {
        return FAIL(problem, "%s is over %d files deep, perhaps in a cycle; take out one link",
                    name, PRESET_DEPTH_LIMIT);
    }
    return cache->entry_count < PRESET_CACHE_LIMIT ||
           FAIL(problem, "too many presets are drawn on; keep to %d", PRESET_CACHE_LIMIT);
}

const struct scene *preset_cache_load(struct preset_reader *reader, const struct entry *reference,
                                      const char *name)
{
    struct preset_cache *cache = reader->cache;
    struct preset_cache_entry entry = {.name = file_name_from(reader->document, name)};
    for (int i = 0; i < cache->entry_count; i++) {
        if (string_equal(cache->entries[i].name, entry.name)) {
            free(entry.name);
            return cache->entries[i].scene;
        }
    }
    struct problem problem;
    if (may_load(cache, entry.name, &problem)) {
        entry.scene = read_preset(reader, reference, entry.name);
    } else {
        entry_report(reader->document, reference, &problem, reader->report);
    }
    APPEND(cache->entries, cache->entry_count, entry);
    return entry.scene;
}

void preset_cache_free(struct preset_cache *cache)
{
    for (int i = 0; i < cache->entry_count; i++) {
        free_cached_scene(cache->entries[i].scene);
        free(cache->entries[i].name);
    }
    free(cache->entries);
}
