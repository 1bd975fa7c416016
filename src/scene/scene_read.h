/* Reading a preset, in the order that its parts apply: extends, the sections, [set], the timeline.
 */
#pragma once

#include "scene/scene.h"

/* Every problem goes into the report. The caller frees the scene, even if this fails. */
bool scene_load(struct scene *scene, struct file_source *files, const char *name,
                struct report *report);

/* `own_kinds` lists the sections that the caller reads itself, and ends with NULL. */
bool scene_read(struct scene *scene, struct file_source *files, const struct document *document,
                const char *const *own_kinds, struct report *report);

/* Whether any of its sections is one that a preset has. */
bool document_is_preset(const struct document *document);

/* Reads what scene_write wrote. It opens no file. */
bool scene_read_text(struct scene *scene, const char *name, const struct text *text,
                     struct report *report);

struct preset_cache;

/* Reads one preset of a chain of `extends` and `like`, sharing the cache of the outermost. */
void scene_read_nested(struct preset_cache *cache, const struct document *document,
                       const char *const *own_kinds, struct scene *scene);
