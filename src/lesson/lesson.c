#include "lesson/lesson.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/unicode.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"
#include "sim/species_settings.h"
#include "sim/world_settings.h"

#define LONGEST_MINUTES 600
#define LONGEST_WORDS 120 /* bytes */

static const char *const own_kinds[] = {"lesson", "step", NULL};

bool document_is_lesson(const struct document *document)
{
    return document_section(document, "lesson") != NULL ||
           document_section(document, "step") != NULL;
}

static void read_heading(struct lesson *lesson, const struct document *document,
                         struct report *report)
{
    static const char *const keys[] = {"title", "about", "minutes", "preset", "watch", NULL};
    enum { TITLE, ABOUT, MINUTES };
    const struct section *section = document_section(document, "lesson");
    *lesson = (struct lesson){.name = file_stem(document->file),
                              .file = string_copy(document->file),
                              .title = file_stem(document->file),
                              .about = string_copy("")};
    if (section == NULL) {
        report_add(report, document->file, 1,
                   "this is not a lesson; start it with a section [lesson]");
        return;
    }
    section_check_repeats(document, section, (const char *const[]){NULL}, report);
    for (const struct entry *entry = section->entries;
         entry < section->entries + section->entry_count && !report_is_full(report); entry++) {
        int key = entry_place(document, entry, keys, report);
        int64_t minutes = lesson->minutes;
        struct problem problem = {.text = "the value is missing; write one, or take the line out"};
        if (entry->value[0] == '\0' ||
            (key == MINUTES &&
             !number_read_whole(entry->value, 1, LONGEST_MINUTES, &minutes, &problem))) {
            entry_report(document, entry, &problem, report);
        } else if (key == TITLE || key == ABOUT) {
            char **place = key == TITLE ? &lesson->title : &lesson->about;
            free(*place);
            *place = words_prose(entry->value);
        }
        lesson->minutes = (int)minutes;
    }
}

/* The preset's reader would report this under `extends`, which the teacher never typed. */
static bool preset_opens(struct file_source *files, const struct document *document,
                         const struct entry *entry, struct report *report)
{
    char *bare = words_bare(entry->value);
    char *name = file_name_from(document, bare);
    struct text bytes = {0};
    struct problem problem;
    bool opens = file_source_fetch(files, builtin_presets, name, &bytes, &problem);
    if (!opens && *bare != '\0') {
        entry_report(document, entry, &problem, report);
    }
    text_free(&bytes);
    free(name);
    free(bare);
    return opens;
}

/* Apart from its own sections a lesson is a preset, which extends the one that it names. */
static bool read_scene(struct lesson *lesson, struct file_source *files,
                       const struct document *document, struct report *report)
{
    const struct section *own = document_section(document, "lesson");
    const struct entry *preset = section_entry(own, "preset");
    const struct entry *watch = section_entry(own, "watch");
    if (preset == NULL && document_section(document, "species") == NULL) {
        report_add(report, document->file, 1,
                   "the lesson has no world; add a line such as preset = boids to [lesson]");
        return false;
    }
    if (preset != NULL && !preset_opens(files, document, preset, report)) {
        return false;
    }
    struct document extended = *document;
    extended.sections = COPY_OF(document->sections, document->section_count);
    struct entry entries[2];
    struct section heading = {"preset", "", own->line, entries, 0};
    if (preset != NULL) {
        entries[heading.entry_count++] = (struct entry){"extends", preset->value, preset->line};
    }
    if (watch != NULL) {
        entries[heading.entry_count++] = *watch;
    }
    if (heading.entry_count > 0) {
        APPEND(extended.sections, extended.section_count, heading);
    }
    bool good = scene_read(&lesson->scene, files, &extended, own_kinds, report);
    free(extended.sections);
    return good;
}

static bool is_only_for_show(const char *key)
{
    bool found = string_equal(key, "watch") || string_equal(key, "tune");
    for (int i = 0; i < wall_table.count; i++) {
        found |= string_equal(key, wall_table.rows[i].name);
    }
    for (const struct setting *row = species_table.rows;
         row < species_table.rows + species_table.count; row++) {
        size_t look = offsetof(struct species, look);
        found |= row->offset >= look && row->offset < look + sizeof(struct look) &&
                 string_equal(key, row->name);
    }
    return found;
}

/* Titles, colors and sprites are left out, so that new ones do not outdate old hand-ins. */
static uint64_t mix_scene(uint64_t hash, const struct scene *scene)
{
    struct text text = {0};
    scene_write(scene, false, &text);
    char *rest = NULL;
    for (char *line = strtok_r(text.bytes, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        char *key = string_copy_part(line, strcspn(line, " "));
        hash = is_only_for_show(key) ? hash : hash_mix(hash, hash_text(line));
        free(key);
    }
    text_free(&text);
    return hash;
}

static uint64_t mix_step(uint64_t hash, const struct step *step)
{
    const int numbers[] = {step->answer, step->points,        step->restart,
                           step->wait,   step->choices.count, step->write[0] != '\0'};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_mix(hash, (uint64_t)numbers[i]);
    }
    for (int i = 0; i < step->sets.count + step->controls.count; i++) {
        const char *line =
            i < step->sets.count ? step->sets.items[i] : step->controls.items[i - step->sets.count];
        hash = hash_mix(hash, hash_text(line));
    }
    hash = hash_mix(hash_mix(hash, hash_text(step->goal)), hash_text(step->record));
    return step->scene != NULL ? mix_scene(hash, step->scene) : hash;
}

/* An answer belongs to its question. A step that asks for nothing is known by what it says. */
static char *telling_words(const struct step *step)
{
    bool asks = step->ask[0] != '\0' || step->write[0] != '\0' || step->goal[0] != '\0';
    const char *rest = step->ask[0] != '\0' ? step->ask : step->write;
    rest = asks ? rest : step->say;
    struct text words = {0};
    while (*rest != '\0' && *rest != '\n' && words.length < LONGEST_WORDS) {
        unicode_add(&words, unicode_next(&rest));
    }
    return text_take(&words);
}

static void read_steps(struct lesson *lesson, struct file_source *files,
                       const struct document *document, struct report *report)
{
    struct setup setup;
    setup_copy(&setup, &lesson->scene.setup);
    lesson->fingerprint = mix_scene(0, &lesson->scene);
    for (const struct section *section = document->sections;
         section < document->sections + document->section_count; section++) {
        if (words_match(section->kind, "lesson") &&
            section != document_section(document, "lesson")) {
            report_add(report, document->file, section->line,
                       "[lesson] comes a second time; keep to one lesson in a file");
        }
        if (!words_match(section->kind, "step")) {
            continue;
        }
        if (lesson->step_count == STEP_LIMIT) {
            report_add(report, document->file, section->line,
                       "there are too many steps; keep to %d", STEP_LIMIT);
            break;
        }
        struct step step;
        step_read(&step, &setup, files, document, section, report);
        step.fingerprint = mix_step(0, &step);
        step.words = telling_words(&step);
        lesson->fingerprint = mix_step(lesson->fingerprint, &step);
        APPEND(lesson->steps, lesson->step_count, step);
    }
    if (lesson->step_count == 0) {
        report_add(report, document->file, 1, "the lesson has no steps; add a section [step]");
    }
    setup_free(&setup);
}

bool lesson_read(struct lesson *lesson, struct file_source *files, const struct document *document,
                 struct report *report)
{
    int problems = report->count;
    read_heading(lesson, document, report);
    if (document_section(document, "lesson") != NULL) {
        read_scene(lesson, files, document, report);
    }
    /* Without its species every name in the steps would be refused too, which would not help. */
    if (lesson->scene.setup.species_count > 0 || report->count == problems) {
        read_steps(lesson, files, document, report);
    }
    return report->count == problems;
}

bool lesson_load(struct lesson *lesson, struct file_source *files, const char *name,
                 struct report *report)
{
    *lesson = (struct lesson){0};
    struct document document;
    int problems = report->count;
    const struct builtin *builtin = builtin_find(builtin_lessons, name);
    if (file_source_open(files, builtin_lessons, builtin != NULL ? builtin->name : name, &document,
                         report)) {
        lesson_read(lesson, files, &document, report);
    }
    document_free(&document);
    return report->count == problems;
}

bool lesson_glance(struct lesson *lesson, struct file_source *files, const char *name)
{
    *lesson = (struct lesson){0};
    struct document document;
    struct report report = {0};
    bool opened = file_source_open(files, builtin_lessons, name, &document, &report);
    if (opened) {
        read_heading(lesson, &document, &report);
    }
    document_free(&document);
    report_free(&report);
    return opened;
}

void lesson_free(struct lesson *lesson)
{
    for (int i = 0; i < lesson->step_count; i++) {
        step_free(&lesson->steps[i]);
    }
    free(lesson->steps);
    free(lesson->name);
    free(lesson->file);
    free(lesson->title);
    free(lesson->about);
    scene_free(&lesson->scene);
    *lesson = (struct lesson){0};
}
