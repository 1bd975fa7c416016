#include "lesson/lesson.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/unicode.h"
#include "lesson/fingerprint.h"
#include "lesson/prose.h"
#include "lesson/question.h"
#include "scene/scene_read.h"

#define FINGERPRINT_DIGITS 16
#define LONGEST_MINUTES 600
#define LONGEST_ID 60     /* bytes */
#define LONGEST_WORDS 120 /* bytes */

/* `preset` and `watch` are read with the world. */
static const char *const heading_keys[] = {"title",    "about",  "minutes", "id", "learned",
                                           "replaces", "preset", "watch",   NULL};
enum { TITLE, ABOUT, MINUTES, ID, LEARNED, REPLACES };

static const char *const own_kinds[] = {"lesson", "step", NULL};

bool document_is_lesson(const struct document *document)
{
    return document_section(document, "lesson") != NULL ||
           document_section(document, "step") != NULL;
}

char *lesson_name_of_file(const char *file)
{
    char *stem = file_stem(file);
    char *name = unicode_printable(stem);
    free(stem);
    return name;
}

/* An id is part of the names of files, so it keeps to what is safe in those. */
static bool read_id(struct lesson *lesson, const char *typed, struct problem *problem)
{
    char *id = words_bare(typed);
    char *safe = file_safe_name(id);
    bool good = *id != '\0' && strlen(id) <= LONGEST_ID && string_equal(id, safe);
    if (good) {
        string_replace(&lesson->name, id);
        lesson->has_id = true;
    }
    free(safe);
    free(id);
    return good || FAIL(problem, "'%.60s' cannot be an id; use up to %d letters, digits, - and _",
                        typed, LONGEST_ID);
}

static bool read_fingerprint(const char *typed, uint64_t *fingerprint, struct problem *problem)
{
    char *bare = words_bare(typed);
    bool good = strlen(bare) == FINGERPRINT_DIGITS &&
                strspn(bare, "0123456789abcdefABCDEF") == FINGERPRINT_DIGITS;
    *fingerprint = good ? strtoull(bare, NULL, 16) : 0;
    free(bare);
    return good ||
           FAIL(
               problem,
               "'%.40s' is no fingerprint; copy the %d signs after `fingerprint` in an old hand-in",
               typed, FINGERPRINT_DIGITS);
}

static bool read_heading_entry(struct lesson *lesson, int key, const char *typed,
                               struct problem *problem)
{
    if (key == LEARNED) {
        return prose_add(&lesson->learned, typed, problem);
    }
    if (*typed == '\0') {
        return FAIL(problem, "the value is missing; write one, or take the line out");
    }
    if (key == TITLE || key == ABOUT) {
        char **place = key == TITLE ? &lesson->title : &lesson->about;
        free(*place);
        *place = words_prose(typed);
        return true;
    }
    if (key == MINUTES) {
        int64_t minutes = 0;
        bool good = number_read_whole(typed, 1, LONGEST_MINUTES, &minutes, problem);
        lesson->minutes = good ? (int)minutes : 0;
        return good;
    }
    if (key == REPLACES) {
        return read_fingerprint(typed, &lesson->replaces, problem);
    }
    return key != ID || read_id(lesson, typed, problem);
}

static void read_heading(struct lesson *lesson, const struct document *document,
                         struct report *report)
{
    const struct section *section = document_section(document, "lesson");
    *lesson = (struct lesson){.name = lesson_name_of_file(document->file),
                              .file = string_copy(document->file),
                              .title = file_stem(document->file),
                              .about = string_copy(""),
                              .learned = string_copy("")};
    if (section == NULL) {
        report_add(report, document->file, 1,
                   "this is not a lesson; start it with a section [lesson]");
        return;
    }
    section_check_repeats(document, section, (const char *const[]){"learned", NULL}, report);
    for (const struct entry *entry = section->entries;
         entry < section->entries + section->entry_count && !report_is_full(report); entry++) {
        struct problem problem;
        int key = entry_place(document, entry, heading_keys, report);
        if (!read_heading_entry(lesson, key, entry->value, &problem)) {
            entry_report(document, entry, &problem, report);
        }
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

/* An answer belongs to its question. A step that asks for nothing is known by what it says. */
static char *identifying_words(const struct step *step)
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

/* Steps may be headed [step 1], [step 2] and so on, which says nothing about what they are. */
static char *step_name(const struct document *document, const struct section *section)
{
    int namesakes = 0;
    for (const struct section *other = document->sections;
         other < document->sections + document->section_count; other++) {
        namesakes += words_match(other->kind, "step") && words_match(other->name, section->name);
    }
    bool is_number = section->name[strspn(section->name, "0123456789.")] == '\0';
    return unicode_printable(is_number || namesakes > 1 ? "" : section->name);
}

static void add_step(struct lesson *lesson, const struct step *step, char *name)
{
    struct step_key key = {.name = name,
                           .words = identifying_words(step),
                           .fingerprint = fingerprint_step(0, step),
                           .task = fingerprint_task(step),
                           .choices = step->choices.count,
                           .takes_number = question_takes_number(step),
                           .has_watch = step->wait > 0,
                           .has_goal = step->goal[0] != '\0'};
    for (int i = 0; i < smaller_int(step->choices.count, CHOICE_LIMIT); i++) {
        key.choice_hashes[i] = (uint32_t)hash_text(step->choices.items[i]);
    }
    APPEND(lesson->outline.steps, lesson->outline.count, key);
    lesson->outline.fingerprint = fingerprint_step(lesson->outline.fingerprint, step);
    APPEND(lesson->steps, lesson->step_count, *step);
}

static void read_steps(struct lesson *lesson, struct file_source *files,
                       const struct document *document, struct report *report)
{
    struct scene world;
    scene_copy(&world, &lesson->scene);
    lesson->outline.fingerprint = fingerprint_scene(0, &lesson->scene);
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
        step_read(&step, &world, files, document, section, report);
        add_step(lesson, &step, step_name(document, section));
    }
    if (lesson->step_count == 0) {
        report_add(report, document->file, 1, "the lesson has no steps; add a section [step]");
    }
    scene_free(&world);
}

/* The fingerprint brings in the presets that the lesson names. */
static uint64_t edition_of(const struct lesson *lesson, const struct document *document)
{
    uint64_t hash = lesson->outline.fingerprint;
    for (const struct section *section = document->sections;
         section < document->sections + document->section_count; section++) {
        hash = hash_mix(hash, hash_text(section->name));
        for (int i = 0; i < section->entry_count; i++) {
            hash = hash_mix(hash_mix(hash, hash_text(section->entries[i].key)),
                            hash_text(section->entries[i].value));
        }
    }
    return hash;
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
    lesson->edition = edition_of(lesson, document);
    return report->count == problems;
}

static bool load(struct lesson *lesson, struct file_source *files, const struct builtin *builtins,
                 const char *name, struct report *report)
{
    *lesson = (struct lesson){0};
    struct document document;
    int problems = report->count;
    const struct builtin *builtin = builtin_find(builtins, name);
    if (file_source_open(files, builtins, builtin != NULL ? builtin->name : name, &document,
                         report)) {
        lesson_read(lesson, files, &document, report);
    }
    document_free(&document);
    return report->count == problems;
}

bool lesson_load(struct lesson *lesson, struct file_source *files, const char *name,
                 struct report *report)
{
    return load(lesson, files, builtin_lessons, name, report);
}

bool lesson_load_replaced(struct lesson *lesson, const char *name, struct report *report)
{
    return load(lesson, &(struct file_source){0}, builtin_replaced_lessons, name, report);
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
    free(lesson->learned);
    outline_free(&lesson->outline);
    scene_free(&lesson->scene);
    *lesson = (struct lesson){0};
}

int lesson_points(const struct lesson *lesson)
{
    int points = 0;
    for (int i = 0; i < lesson->step_count; i++) {
        points += lesson->steps[i].points;
    }
    return points;
}

int lesson_write_points(const struct lesson *lesson)
{
    int points = 0;
    for (int i = 0; i < lesson->step_count; i++) {
        points += lesson->steps[i].write_points;
    }
    return points;
}

const struct scene *lesson_scene_of(const struct lesson *lesson, int step)
{
    while (step > 0 && lesson->steps[step].scene == NULL) {
        step--;
    }
    return lesson->steps[step].scene != NULL ? lesson->steps[step].scene : &lesson->scene;
}

bool lesson_assigns(const struct lesson *lesson)
{
    bool assigns = false;
    for (int i = 0; i < lesson->step_count; i++) {
        assigns |= lesson->steps[i].assignment.key[0] != '\0';
    }
    return assigns;
}

bool lesson_has_name(const struct lesson *lesson, const char *name)
{
    char *stem = lesson_name_of_file(lesson->file);
    bool has_name = string_equal(lesson->name, name) || string_equal(stem, name);
    free(stem);
    return has_name;
}
