#include "ui/own_files.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "lesson/lesson.h"
#include "scene/scene_read.h"

static bool is_named(const char *name, const char *pattern)
{
    return fnmatch(pattern, name, FNM_CASEFOLD) == 0;
}

/* Other programs' settings end in .ini too, so the sections decide. */
static bool tell_kind(const char *name, enum own_kind *kind)
{
    struct file_source files = {0};
    struct document document;
    struct report report = {0};
    bool is_ours = file_source_open(&files, builtin_presets, name, &document, &report);
    if (is_ours && document_is_lesson(&document)) {
        *kind = OWN_LESSON;
    } else {
        *kind = OWN_PRESET;
        is_ours = is_ours && document_is_preset(&document);
    }
    document_free(&document);
    report_free(&report);
    return is_ours;
}

static bool recognize(struct own_file *file)
{
    struct stat facts;
    if (stat(file->name, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return false;
    }
    file->changed = facts.st_mtime;
    if (file_starts_as_save(file->name)) {
        file->kind = OWN_SAVE;
        return true;
    }
    return (is_named(file->name, "*.ini") || is_named(file->name, "*.ini.txt")) &&
           tell_kind(file->name, &file->kind);
}

static int newest_first(const void *a, const void *b)
{
    const struct own_file *first = a;
    const struct own_file *second = b;
    if (first->changed != second->changed) {
        return first->changed > second->changed ? -1 : 1;
    }
    return strcmp(first->name, second->name);
}

static void consider(const char *name, void *context)
{
    struct own_files *files = context;
    struct own_file file = {.name = string_print("%s%s", name_is_file(name) ? "" : "./", name)};
    if (recognize(&file)) {
        APPEND(files->items, files->count, file);
    } else {
        free(file.name);
    }
}

struct own_files own_files_find(const struct file_source *files)
{
    struct own_files own = {0};
    if (!files->closed) {
        file_visit_folder(".", consider, &own);
    }
    if (own.count > 0) {
        qsort(own.items, (size_t)own.count, sizeof *own.items, newest_first);
    }
    return own;
}

void own_files_free(struct own_files *files)
{
    for (int i = 0; i < files->count; i++) {
        free(files->items[i].name);
    }
    free(files->items);
    *files = (struct own_files){0};
}
