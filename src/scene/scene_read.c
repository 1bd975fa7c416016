/* Reading a preset, in the order that its parts apply: extends, the sections, [set], the timeline.
 */
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "scene/reading.h"
#include "sim/metric.h"

/* The first four are in the order of enum scope. */
static const char *const kinds[] = {"world",  "wall", "rock", "species",
                                    "preset", "set",  "at",   NULL};
enum { KIND_PRESET = SCOPE_SPECIES + 1, KIND_SET, KIND_AT };

static const char *const none[] = {NULL};

static void read_document(struct library *library, const struct document *document,
                          const char *const *own_kinds, struct scene *scene);

static struct scene *read_loan(struct reading *reading, const struct entry *entry, const char *name)
{
    struct text bytes = {0};
    struct problem problem;
    struct document document = {0};
    struct scene *scene = NULL;
    if (!shelf_fetch(reading->library->shelf, builtin_presets, name, &bytes, &problem)) {
        entry_report(reading->document, entry, &problem, reading->report);
    } else if (document_parse(&document, name, &bytes, reading->report)) {
        scene = NEW(struct scene, 1);
        read_document(reading->library, &document, none, scene);
    }
    document_free(&document);
    text_free(&bytes);
    return scene;
}

static bool would_circle(const struct library *library, const char *name)
{
    bool circles = library->depth == DEEPEST_BORROWING;
    for (int i = 0; i < library->depth; i++) {
        circles |= string_equal(library->chain[i], name);
    }
    return circles;
}

const struct scene *reading_borrow(struct reading *reading, const struct entry *entry,
                                   const char *name)
{
    struct library *library = reading->library;
    struct loan loan = {.name = shelf_name_from(reading->document, name)};
    for (int i = 0; i < library->loan_count; i++) {
        if (string_equal(library->loans[i].name, loan.name)) {
            free(loan.name);
            return library->loans[i].scene;
        }
    }
    if (would_circle(library, loan.name)) {
        report_add(reading->report, reading->document->file, entry->line,
                   "%s: %s leads back here in a cycle, or over %d files deep; take out one link",
                   entry->key, name, DEEPEST_BORROWING);
    } else {
        loan.scene = read_loan(reading, entry, loan.name);
    }
    APPEND(library->loans, library->loan_count, loan);
    return loan.scene;
}

/* False if the preset that it extends is missing, after which other complaints would mislead. */
static bool extend(struct reading *reading)
{
    const struct entry *entry =
        section_entry(document_section(reading->document, "preset"), "extends");
    if (entry == NULL) {
        return true;
    }
    char *name = words_bare(entry->value);
    const struct scene *base = reading_borrow(reading, entry, name);
    if (base != NULL) {
        char *own_name = string_copy(reading->scene->name);
        scene_free(reading->scene);
        scene_copy(reading->scene, base);
        string_replace(&reading->scene->name, own_name);
        free(own_name);
    }
    free(name);
    return base != NULL;
}

static void check_names(struct reading *reading, const struct entry *entry, const char *list,
                        bool are_metrics)
{
    const struct setup *setup = &reading->scene->setup;
    char *names = string_copy(list);
    char *rest = NULL;
    for (char *name = strtok_r(names, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        struct problem problem;
        if (are_metrics ? !gauge_find(setup, name, &(struct gauge){0}, &problem)
                        : !target_find(setup, name, &(struct target){0}, &problem)) {
            entry_report(reading->document, entry, &problem, reading->report);
        }
    }
    free(names);
}

static void read_preset(struct reading *reading, const struct section *section)
{
    static const char *const keys[] = {"title", "about", "watch", "tune", "extends", NULL};
    enum { TITLE, ABOUT, WATCH, TUNE, EXTENDS };
    struct scene *scene = reading->scene;
    char **places[] = {&scene->title, &scene->about, &scene->watch, &scene->tune};
    for (int i = 0; i < section->entry_count; i++) {
        const struct entry *entry = &section->entries[i];
        int key = entry_place(reading->document, entry, keys, reading->report);
        if (key < 0 || key == EXTENDS) {
            continue;
        }
        if (entry->value[0] == '\0') {
            report_add(reading->report, reading->document->file, entry->line,
                       "%s: the value is missing; write one, or take the line out", entry->key);
        }
        free(*places[key]);
        *places[key] = key < WATCH ? words_prose(entry->value) : words_bare(entry->value);
        if (key >= WATCH) {
            check_names(reading, entry, *places[key], key == WATCH);
        }
    }
}

static void read_set(struct reading *reading, const struct section *section)
{
    for (int i = 0; i < section->entry_count; i++) {
        const struct entry *entry = &section->entries[i];
        struct target target;
        struct problem problem;
        if (!target_find(&reading->scene->setup, entry->key, &target, &problem)) {
            report_add(reading->report, reading->document->file, entry->line, "%s", problem.text);
        } else if (!target_set(&reading->scene->setup, &target, entry->value, &problem)) {
            entry_report(reading->document, entry, &problem, reading->report);
        }
    }
}

struct dated {
    int64_t tick;
    const struct entry *entry;
};

static int compare_dates(const void *first, const void *second)
{
    const struct dated *a = first;
    const struct dated *b = second;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick)
                              : a->entry->line - b->entry->line;
}

static struct dated *gather_timeline(struct reading *reading, int *count)
{
    struct dated *list = NEW(struct dated, 1);
    for (int i = 0; i < reading->document->section_count; i++) {
        const struct section *section = &reading->document->sections[i];
        struct dated dated = {0};
        struct problem problem;
        if (!words_match(section->kind, "at")) {
            continue;
        }
        if (!number_read_whole(section->name, 0, TICK_LIMIT, &dated.tick, &problem)) {
            report_add(reading->report, reading->document->file, section->line,
                       "[at] needs a tick, as in [at 600]: %s", problem.text);
        }
        for (int k = 0; k < section->entry_count; k++) {
            dated.entry = &section->entries[k];
            APPEND(list, *count, dated);
        }
    }
    qsort(list, (size_t)*count, sizeof *list, compare_dates);
    return list;
}

/* Each change is tried on the setup as it will be at that tick. */
static void read_timeline(struct reading *reading)
{
    struct scene *scene = reading->scene;
    int count = 0;
    struct dated *list = gather_timeline(reading, &count);
    if (scene->cue_count + count > TIMELINE_LIMIT) {
        report_add(reading->report, reading->document->file, 0,
                   "the timeline is too long; keep to %d changes", TIMELINE_LIMIT);
        count = 0;
    }
    struct setup then;
    setup_copy(&then, &scene->setup);
    for (int i = 0, done = 0; i < count; i++) {
        struct problem problem;
        for (; done < scene->cue_count && scene->cues[done].tick <= list[i].tick; done++) {
            free(cue_apply(&then, scene->cues[done].change, &problem));
        }
        char *change = string_print("%s=%s", list[i].entry->key, list[i].entry->value);
        char *spelled = cue_apply(&then, change, &problem);
        if (spelled != NULL) {
            scene_insert_cue(scene, list[i].tick, spelled);
            done++;
        } else {
            report_add(reading->report, reading->document->file, list[i].entry->line, "%s",
                       problem.text);
        }
        free(change);
    }
    setup_free(&then);
    free(list);
}

static void check_header(struct reading *reading, const struct section *section, int kind)
{
    static const char *const repeatable[] = {"agent", NULL};
    const struct document *document = reading->document;
    section_check_repeats(document, section, repeatable, reading->report);
    if (kind == SCOPE_ROCK || kind == SCOPE_SPECIES) {
        reading_declare(reading, section);
    } else if (kind != KIND_AT && section->name[0] != '\0') {
        report_add(reading->report, document->file, section->line,
                   "[%s] takes no name; take out '%.40s'", kinds[kind], section->name);
    } else if (kind < KIND_SET && document_section(document, kinds[kind]) != section) {
        report_add(reading->report, document->file, section->line,
                   "[%s] comes a second time; join the two", kinds[kind]);
    }
}

static void read_sections(struct reading *reading, const char *const *own_kinds)
{
    const struct document *document = reading->document;
    int *found = NEW(int, document->section_count);
    for (int i = 0; i < document->section_count; i++) {
        const struct section *section = &document->sections[i];
        found[i] = words_find(own_kinds, section->kind) >= 0
                       ? -1
                       : section_place(document, section, kinds, reading->report);
        if (found[i] >= 0) {
            check_header(reading, section, found[i]);
        }
    }
    for (int i = 0; i < document->section_count; i++) {
        if (found[i] == KIND_PRESET) {
            read_preset(reading, &document->sections[i]);
        } else if (found[i] >= 0 && found[i] < KIND_PRESET) {
            reading_settings(reading, &document->sections[i], (enum scope)found[i]);
        }
    }
    for (int i = 0; i < document->section_count; i++) {
        if (found[i] == KIND_SET) {
            read_set(reading, &document->sections[i]);
        }
    }
    free(found);
}

static bool is_another_kind(const struct document *document, const char *const *own_kinds,
                            struct report *report)
{
    static const char *const others[][2] = {
        {"lesson", "open it with shoal lesson"},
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

static void read_document(struct library *library, const struct document *document,
                          const char *const *own_kinds, struct scene *scene)
{
    struct reading reading = {library, library->report, document, scene};
    int problems = library->report->count;
    scene_begin(scene, document->file);
    library->chain[library->depth++] = document->file;
    if (!is_another_kind(document, own_kinds, library->report) && extend(&reading)) {
        read_sections(&reading, own_kinds);
        struct problem problem;
        if (setup_check(&scene->setup, &problem)) {
            read_timeline(&reading);
        } else if (library->report->count == problems) {
            report_add(library->report, document->file, 0, "%s", problem.text);
        }
    }
    library->depth--;
}

bool scene_read(struct scene *scene, struct shelf *shelf, const struct document *document,
                const char *const *own_kinds, struct report *report)
{
    struct library library = {.shelf = shelf, .report = report};
    int problems = report->count;
    read_document(&library, document, own_kinds, scene);
    for (int i = 0; i < library.loan_count; i++) {
        if (library.loans[i].scene != NULL) {
            scene_free(library.loans[i].scene);
        }
        free(library.loans[i].scene);
        free(library.loans[i].name);
    }
    free(library.loans);
    return report->count == problems;
}

bool scene_load(struct scene *scene, struct shelf *shelf, const char *name, struct report *report)
{
    *scene = (struct scene){0};
    struct document document;
    int problems = report->count;
    if (shelf_open(shelf, builtin_presets, name, &document, report)) {
        scene_read(scene, shelf, &document, none, report);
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
        scene_read(scene, &(struct shelf){.closed = true}, &document, none, report);
    }
    document_free(&document);
    return report->count == problems;
}
