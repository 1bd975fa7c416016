#include "scene/file_source.h"

#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "scene/document_parse.h"

bool name_is_file(const char *name)
{
    return strpbrk(name, "./") != NULL;
}

const struct builtin *builtin_find(const struct builtin *list, const char *name)
{
    for (; list->name != NULL; list++) {
        if (words_match(list->name, name)) {
            return list;
        }
    }
    return NULL;
}

void file_source_add(struct file_source *files, const char *name, const char *bytes, size_t length)
{
    struct cached_file file = {.name = string_copy(name)};
    text_add_bytes(&file.bytes, bytes, length);
    APPEND(files->cached, files->cached_count, file);
}

void file_source_free(struct file_source *files)
{
    for (int i = 0; i < files->cached_count; i++) {
        free(files->cached[i].name);
        text_free(&files->cached[i].bytes);
    }
    free(files->cached);
    *files = (struct file_source){0};
}

static bool refuse_builtin(const struct file_source *files, const struct builtin *builtins,
                           const char *name, struct problem *problem)
{
    bool wants_preset = builtins == builtin_presets;
    if (builtin_find(wants_preset ? builtin_lessons : builtin_presets, name) != NULL) {
        return FAIL(problem, "%s is a %s; open it with shoal %s%s", name,
                    wants_preset ? "lesson" : "preset", wants_preset ? "lesson " : "", name);
    }
    struct guess guess = {.typed = name};
    for (const struct builtin *builtin = builtins; builtin->name != NULL; builtin++) {
        guess_offer(&guess, builtin->name);
    }
    if (!files->closed) {
        file_guess(name, &guess);
    }
    problem_set_unlisted(problem, wants_preset ? "preset" : "lesson", &guess,
                         wants_preset ? "presets" : "lessons");
    return false;
}

/* Only a regular file is examined, because a pipe cannot be read a second time. */
bool file_starts_as_save(const char *path)
{
    struct stat facts;
    char start[sizeof "\uFEFF[save]"];
    FILE *stream = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rbe") : NULL;
    bool is_save = stream != NULL && fgets(start, sizeof start, stream) != NULL &&
                   strstr(start, "[save]") != NULL;
    if (stream != NULL) {
        fclose(stream);
    }
    return is_save;
}

static bool fetch_file(struct file_source *files, const char *path, struct text *bytes,
                       struct problem *problem)
{
    for (int i = 0; i < files->cached_count; i++) {
        if (string_equal(files->cached[i].name, path)) {
            text_add_bytes(bytes, text_string(&files->cached[i].bytes),
                           files->cached[i].bytes.length);
            return true;
        }
    }
    if (files->closed) {
        return FAIL(problem, "%s: files cannot be opened here; use a built-in name", path);
    }
    size_t limit = file_starts_as_save(path) ? SAVE_FILE_LIMIT : TYPED_FILE_LIMIT;
    if (!file_read(path, limit, bytes, problem)) {
        return FAIL(problem, "%s: %s", path, problem->text);
    }
    if (files->caches) {
        file_source_add(files, path, text_string(bytes), bytes->length);
    }
    return true;
}

bool file_source_fetch(struct file_source *files, const struct builtin *builtins, const char *name,
                       struct text *bytes, struct problem *problem)
{
    if (name_is_file(name)) {
        return fetch_file(files, name, bytes, problem);
    }
    const struct builtin *builtin = builtin_find(builtins, name);
    if (builtin == NULL) {
        return refuse_builtin(files, builtins, name, problem);
    }
    text_add(bytes, builtin->text);
    return true;
}

bool file_source_open(struct file_source *files, const struct builtin *builtins, const char *name,
                      struct document *document, struct report *report)
{
    *document = (struct document){0};
    struct text bytes = {0};
    struct problem problem;
    bool good = file_source_fetch(files, builtins, name, &bytes, &problem);
    if (!good) {
        report_add_problem(report, &problem);
    }
    good = good && document_parse(document, name, &bytes, report);
    text_free(&bytes);
    return good;
}

char *file_name_from(const struct document *document, const char *name)
{
    return name_is_file(name) ? file_beside(document->file, name) : string_copy(name);
}
