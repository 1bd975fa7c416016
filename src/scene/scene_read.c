#include "scene/scene_read.h"

#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "scene/challenge_read.h"
#include "scene/definition_read.h"
#include "scene/document_parse.h"
#include "scene/preset_cache.h"
#include "scene/preset_reader.h"
#include "scene/section_read.h"
#include "scene/timeline_read.h"
#include "sim/metric/metric_ref.h"

#define DIGITS "0123456789"

static const char *const kind_names[] = {"world", "wall", "rock", "species", "preset", "arena",
                                         "set",   "at",   "rule", "metric",  NULL};
static const char *const none[] = {NULL};

static bool check_filled(struct preset_reader *reader, const struct entry *entry, const char *value)
{
    if (value[0] == '\0') {
        report_add(reader->report, reader->document->file, entry->line,
                   "%s: the value is missing; write one, or take the line out", entry->key);
    }
    return value[0] != '\0';
}

/* Returns false if the extended preset cannot be loaded. Reading then stops, since further errors
 * would mislead. */
static bool extend(struct preset_reader *reader)
{
    /* If [preset] is misspelt, `extends` is still taken from the first section, to avoid such
     * errors. */
    const struct section *section = document_section(reader->document, "preset");
    const struct entry *entry =
        section_entry(section != NULL ? section : reader->document->sections, "extends");
    if (entry == NULL) {
        return true;
    }
    char *name = words_bare(entry->value);
    const struct scene *base =
        check_filled(reader, entry, name) ? preset_cache_load(reader, entry, name) : NULL;
    if (base != NULL) {
        char *own_name = string_copy(reader->scene->name);
        scene_free(reader->scene);
        scene_copy(reader->scene, base);
        string_replace(&reader->scene->name, own_name);
        string_replace(&reader->scene->file, reader->document->file);
        free(own_name);
    }
    free(name);
    return base != NULL;
}

static void check_names(struct preset_reader *reader, const struct entry *entry, const char *list,
                        bool are_metrics)
{
    const struct setup *setup = &reader->scene->setup;
    char *names = string_copy(list);
    char *rest = NULL;
    for (char *name = strtok_r(names, " ,", &rest); name != NULL && !report_is_full(reader->report);
         name = strtok_r(NULL, " ,", &rest)) {
        struct problem problem;
        if (are_metrics ? !metric_ref_find(setup, name, &(struct metric_ref){0}, &problem)
                        : !target_find(setup, name, &(struct target){0}, &problem)) {
            entry_report(reader->document, entry, &problem, reader->report);
        }
    }
    free(names);
}

static void read_preset(struct preset_reader *reader, const struct section *section)
{
    static const char *const keys[] = {"title", "about", "watch", "tune", "extends", NULL};
    enum { TITLE, ABOUT, WATCH, TUNE, EXTENDS };
    struct scene *scene = reader->scene;
    char **places[] = {&scene->title, &scene->about, &scene->watch, &scene->tune};
    for (int i = 0; i < section->entry_count && !report_is_full(reader->report); i++) {
        const struct entry *entry = &section->entries[i];
        int key = entry_place(reader->document, entry, keys, reader->report);
        if (key < 0 || key == EXTENDS) {
            continue;
        }
        check_filled(reader, entry, entry->value);
        char *value = key < WATCH ? words_prose(entry->value) : words_bare(entry->value);
        free(*places[key]);
        *places[key] = unicode_printable(value);
        free(value);
        if (key >= WATCH) {
            check_names(reader, entry, *places[key], key == WATCH);
        }
    }
}

static void read_set(struct preset_reader *reader, const struct section *section)
{
    struct setup *setup = &reader->scene->setup;
    for (int i = 0; i < section->entry_count && !report_is_full(reader->report); i++) {
        const struct entry *entry = &section->entries[i];
        struct target target;
        struct problem problem;
        if (!target_find(setup, entry->key, &target, &problem)) {
            preset_reader_report_change(reader, setup, entry, &problem);
        } else if (!target_set(setup, &target, entry->value, &problem)) {
            problem_prefix(&problem, entry->key);
            preset_reader_report_change(reader, setup, entry, &problem);
        }
    }
}

static void read_arena(struct preset_reader *reader, const struct section *section)
{
    static const char *const keys[] = {CHALLENGE_KEYS, NULL};
    for (int i = 0; i < section->entry_count && !report_is_full(reader->report); i++) {
        if (!challenge_has_key(section->entries[i].key)) {
            entry_place(reader->document, &section->entries[i], keys, reader->report);
        }
    }
    challenge_read(&reader->scene->challenge, &reader->scene->setup, reader->document, section,
                   reader->report);
}

static void check_header(struct preset_reader *reader, const struct section *section, int kind)
{
    static const char *const repeatable[] = {"agent", NULL};
    const struct document *document = reader->document;
    section_check_repeats(document, section, repeatable, reader->report);
    if (kind == SCOPE_ROCK || kind == SCOPE_SPECIES) {
        section_declare(reader, section, (enum scope)kind);
    } else if (kind < KIND_AT && section->name[0] != '\0') {
        report_add(reader->report, document->file, section->line,
                   "[%s] takes no name; take out '%.40s'", kind_names[kind], section->name);
    } else if (kind < KIND_SET && document_section(document, kind_names[kind]) != section) {
        report_add(reader->report, document->file, section->line,
                   "[%s] comes a second time; join the two", kind_names[kind]);
    }
}

static bool lacks_its_kind(const struct preset_reader *reader, const struct section *section)
{
    struct guess guess = {.typed = section->kind};
    if (section->name[0] != '\0' || strpbrk(section->kind, DIGITS) != NULL) {
        return false;
    }
    guess_offer_all(&guess, kind_names);
    return guess.best[0] == '\0' && (section_has_animals(section) ||
                                     setup_find_species(&reader->scene->setup, section->kind) >= 0);
}

/* A species with a malformed header is still read. Otherwise every mention of it would be reported
 * too. */
static int kind_of(struct preset_reader *reader, const struct section *section)
{
    if (words_find(kind_names, section->kind) < 0 && lacks_its_kind(reader, section)) {
        report_add(reader->report, reader->document->file, section->line,
                   "there is no section called '%.60s'; did you mean [species %.60s]?",
                   section->kind, section->kind);
        return SCOPE_SPECIES;
    }
    int kind = section_place(reader->document, section, kind_names, reader->report);
    bool is_named = section->name[0] != '\0' && strchr(DIGITS, section->name[0]) == NULL;
    return kind < 0 && is_named && section_has_animals(section) ? SCOPE_SPECIES : kind;
}

static void read_sections(struct preset_reader *reader, const char *const *own_kinds)
{
    const struct document *document = reader->document;
    int *kinds = reader->kinds;
    for (int i = 0; i < document->section_count; i++) {
        const struct section *section = &document->sections[i];
        bool skips = report_is_full(reader->report) || words_find(own_kinds, section->kind) >= 0;
        kinds[i] = skips ? KIND_UNREAD : kind_of(reader, section);
        if (kinds[i] != KIND_UNREAD) {
            check_header(reader, section, kinds[i]);
        }
    }
    definitions_read(reader);
    for (int i = 0; i < document->section_count; i++) {
        if (kinds[i] == KIND_PRESET) {
            read_preset(reader, &document->sections[i]);
        } else if (kinds[i] != KIND_UNREAD && kinds[i] < KIND_PRESET) {
            section_read_settings(reader, &document->sections[i], (enum scope)kinds[i]);
        }
    }
    for (int i = 0; i < document->section_count; i++) {
        if (kinds[i] == KIND_SET) {
            read_set(reader, &document->sections[i]);
        }
    }
    /* Even with no [arena] of its own, a preset has to suit the one that it extends. */
    const struct section *arena = document_section(document, "arena");
    struct section inherited = {.line = 1, .entries = document->sections[0].entries};
    if (arena != NULL || reader->scene->challenge.is_set) {
        read_arena(reader, arena != NULL ? arena : &inherited);
    }
}

/* The line to report an error on: the last that sets its key, or else the header of the section
 * that should. */
static int line_of(const struct preset_reader *reader, const struct setup_error *error)
{
    int line = 0;
    int header = 1;
    for (int i = 0; i < reader->document->section_count; i++) {
        const struct section *section = &reader->document->sections[i];
        bool is_owner =
            words_match(section->name[0] != '\0' ? section->name : section->kind, error->owner);
        header = is_owner ? section->line : header;
        for (int k = 0; (is_owner || reader->kinds[i] == KIND_SET) && k < section->entry_count;
             k++) {
            const char *dot = strrchr(section->entries[k].key, '.');
            bool sets = words_match(dot != NULL ? dot + 1 : section->entries[k].key, error->key);
            line = sets ? section->entries[k].line : line;
        }
    }
    return line > 0 ? line : header;
}

bool document_is_preset(const struct document *document)
{
    for (int i = 0; i < document->section_count; i++) {
        if (words_find(kind_names, document->sections[i].kind) >= 0) {
            return true;
        }
    }
    return false;
}

static bool is_another_kind(const struct document *document, const char *const *own_kinds,
                            struct report *report)
{
    static const char *const others[][2] = {
        {"lesson", "open it with shoal lesson, or shoal host --lesson"},
        {"hand-in", "mark it with shoal grade"},
        {"save", "open it by itself, or write a preset from it with :export"}};
    const struct section *first = &document->sections[0];
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (words_match(first->kind, others[i][0]) && words_find(own_kinds, first->kind) < 0) {
            report_add(report, document->file, first->line, "this is a %s, not a preset; %s",
                       others[i][0], others[i][1]);
            return true;
        }
    }
    return false;
}

void scene_read_nested(struct preset_cache *cache, const struct document *document,
                       const char *const *own_kinds, struct scene *scene)
{
    struct preset_reader reader = {cache, cache->report, document, scene,
                                   .kinds = NEW(int, document->section_count)};
    int problems = cache->report->count;
    scene_begin(scene, document->file);
    cache->chain[cache->depth++] = document->file;
    if (!is_another_kind(document, own_kinds, cache->report) && extend(&reader)) {
        read_sections(&reader, own_kinds);
        struct setup_error error;
        if (setup_fits(&scene->setup, &error)) {
            timeline_read(&reader);
        } else if (cache->report->count == problems) {
            report_add(cache->report, document->file, line_of(&reader, &error), "%s",
                       error.problem.text);
        }
    }
    cache->depth--;
    free(reader.kinds);
}

bool scene_read(struct scene *scene, struct file_source *files, const struct document *document,
                const char *const *own_kinds, struct report *report)
{
    struct preset_cache cache = {.files = files, .report = report};
    int problems = report->count;
    if (report_is_full(report)) {
        report_add(report, document->file, 0, "it is not read while so much else is wrong");
    }
    scene_read_nested(&cache, document, own_kinds, scene);
    preset_cache_free(&cache);
    return report->count == problems;
}

bool scene_load(struct scene *scene, struct file_source *files, const char *name,
                struct report *report)
{
    *scene = (struct scene){0};
    struct document document;
    int problems = report->count;
    if (file_source_open(files, builtin_presets, name, &document, report)) {
        scene_read(scene, files, &document, none, report);
    }
    document_free(&document);
    return report->count == problems;
}

bool scene_read_text(struct scene *scene, const char *name, const struct text *text,
                     struct report *report)
{
    *scene = (struct scene){0};
    struct document document;
    int problems = report->count;
    if (document_parse(&document, name, text, report)) {
        scene_read(scene, &(struct file_source){.closed = true}, &document, none, report);
    }
    document_free(&document);
    return report->count == problems;
}
