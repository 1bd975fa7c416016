#include "work/game_record.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/number.h"
#include "lesson/fingerprint.h"
#include "lesson/score_line.h"
#include "play/controls.h"
#include "scene/document_parse.h"
#include "scene/file_source.h"
#include "sim/world.h"

#define MOST_BESTS 64

static bool has_same_design(const char *line, const char *other)
{
    struct lines design = score_line_design(line);
    struct lines other_design = score_line_design(other);
    bool is_same = design.count == other_design.count;
    for (int i = 0; is_same && i < design.count; i++) {
        is_same = lines_find(&other_design, design.items[i]) >= 0;
    }
    lines_free(&other_design);
    lines_free(&design);
    return is_same;
}

static int best_first(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    return score_line_is_better(b, a) - score_line_is_better(a, b);
}

void game_record_add(struct game_record *record, const struct challenge *challenge,
                     const char *line)
{
    struct lines *bests = &record->bests;
    int place = 0;
    while (place < bests->count && challenge_is_driven(challenge) &&
           !has_same_design(line, bests->items[place])) {
        place++;
    }
    const char *old = place < bests->count ? bests->items[place] : NULL;
    bool is_best = !isnan(score_line_mean(line)) &&
                   (old == NULL || score_line_mean(line) > score_line_mean(old));
    if (!is_best || place == MOST_BESTS) {
        return;
    }
    if (old != NULL) {
        string_replace(&bests->items[place], line);
    } else {
        lines_add(bests, string_copy(line));
    }
    qsort(bests->items, (size_t)bests->count, sizeof *bests->items, best_first);
}

const char *game_record_best(const struct game_record *record, const struct scene *scene)
{
    for (int i = 0; i < record->bests.count; i++) {
        if (!challenge_is_driven(&scene->challenge) ||
            score_line_belongs_to(record->bests.items[i], scene)) {
            return record->bests.items[i];
        }
    }
    return NULL;
}

/* The fingerprint of the game without the student's design, since a save has that in its scene. */
static void name_version(const struct scene *scene, char name[WORD_ROOM])
{
    struct scene plain;
    scene_copy(&plain, scene);
    struct targets controls = controls_list(&plain.challenge, &plain.setup);
    for (int i = 0; i < controls.count; i++) {
        const struct target *target = &controls.items[i];
        target_set(&plain.setup, target, target_row(&plain.setup, target)->initial,
                   &(struct problem){0});
    }
    plain.setup.world.seed = 0;
    uint64_t hash =
        fingerprint_challenge(fingerprint_scene(MODEL_VERSION, &plain), &plain.challenge);
    snprintf(name, WORD_ROOM, "%016" PRIx64, hash);
    free(controls.items);
    scene_free(&plain);
}

static char *path_in(const char *folder, const struct scene *scene)
{
    char *name = file_safe_name(scene->name);
    char *path = string_print("%s/%s.game", folder, name);
    free(name);
    return path;
}

static bool check_format(const struct document *document, struct problem *problem)
{
    const struct entry *entry = section_entry(document_section(document, "game"), "format");
    int64_t format = 0;
    if (entry == NULL || !number_read_whole(entry->value, 1, INT32_MAX, &format, problem)) {
        return FAIL(problem, "%s is not a record of a game; move it away", document->file);
    }
    return format <= GAME_RECORD_FORMAT ||
           FAIL(problem, "%s is from a newer version of shoal; upgrade to open it", document->file);
}

/* A file that is not there gives an empty document. The caller frees it either way. */
static bool read_file(const char *folder, const struct scene *scene, struct document *document,
                      struct problem *problem)
{
    char *path = path_in(folder, scene);
    struct text bytes = {0};
    struct report report = {0};
    *document = (struct document){0};
    bool is_there = file_exists(path);
    bool good = !is_there || file_read(path, TYPED_FILE_LIMIT, &bytes, problem) ||
                FAIL(problem, "%s: %s", path, problem->text);
    if (is_there && good) {
        document_parse(document, path, &bytes, &report);
        report_first(&report, problem);
        good = report.count == 0 && check_format(document, problem);
    }
    report_free(&report);
    text_free(&bytes);
    free(path);
    return good;
}

static struct lines values_of(const struct section *section, const char *key)
{
    struct lines values = {0};
    for (int i = 0; section != NULL && i < section->entry_count; i++) {
        if (words_match(section->entries[i].key, key)) {
            lines_add(&values, words_prose(section->entries[i].value));
        }
    }
    return values;
}

/* NULL if the file has nothing for that version. */
static const struct section *find_version(const struct document *document, const char *version)
{
    for (int i = 0; i < document->section_count; i++) {
        if (string_equal(document->sections[i].name, version)) {
            return &document->sections[i];
        }
    }
    return NULL;
}

static void merge_bests(struct game_record *record, const struct challenge *challenge,
                        const struct section *section)
{
    struct lines bests = values_of(section, "best");
    for (int i = 0; i < bests.count; i++) {
        game_record_add(record, challenge, bests.items[i]);
    }
    lines_free(&bests);
}

/* A version that has not been played yet starts from the design of the last one. */
static struct lines stored_design(const struct document *document, const char *version)
{
    const struct section *section = find_version(document, version);
    if (section == NULL && document->section_count > 0) {
        section = &document->sections[document->section_count - 1];
    }
    return values_of(section, "set");
}

/* The line that sets the same setting as `change`, or NULL. */
static const char *change_like(const struct lines *design, const char *change)
{
    for (int i = 0; i < design->count; i++) {
        if (strncmp(design->items[i], change, strcspn(change, "=") + 1) == 0) {
            return design->items[i];
        }
    }
    return NULL;
}

static struct lines merge_design(const struct lines *stored, const struct lines *before,
                                 const struct lines *now)
{
    struct lines merged = {0};
    for (int i = 0; i < now->count; i++) {
        const char *theirs = change_like(stored, now->items[i]);
        bool is_untouched = lines_find(before, now->items[i]) >= 0;
        lines_add(&merged, string_copy(is_untouched && theirs != NULL ? theirs : now->items[i]));
    }
    for (int i = 0; i < stored->count; i++) {
        if (change_like(now, stored->items[i]) == NULL &&
            change_like(before, stored->items[i]) == NULL) {
            lines_add(&merged, string_copy(stored->items[i]));
        }
    }
    return merged;
}

bool game_record_load(struct game_record *record, const char *folder, const struct scene *scene,
                      struct problem *problem)
{
    struct document document;
    char version[WORD_ROOM];
    name_version(scene, version);
    bool good = read_file(folder, scene, &document, problem);
    if (good) {
        merge_bests(record, &scene->challenge, find_version(&document, version));
        lines_free(&record->design);
        record->design = stored_design(&document, version);
    }
    document_free(&document);
    return good;
}

/* The version that was played last comes last. */
static void write_versions(const struct game_record *record, const struct document *document,
                           const char *version, struct text *text)
{
    text_print(text, "[game]\nformat = %d\n", GAME_RECORD_FORMAT);
    for (int i = 0; i < document->section_count; i++) {
        const struct section *section = &document->sections[i];
        if (words_match(section->kind, "version") && !string_equal(section->name, version)) {
            text_print(text, "\n[version %s]\n", section->name);
            for (int k = 0; k < section->entry_count; k++) {
                text_print(text, "%s = %s\n", section->entries[k].key, section->entries[k].value);
            }
        }
    }
    text_print(text, "\n[version %s]\n", version);
    for (int i = 0; i < record->design.count; i++) {
        document_write_prose(text, "set", record->design.items[i]);
    }
    for (int i = 0; i < record->bests.count; i++) {
        document_write_prose(text, "best", record->bests.items[i]);
    }
}

bool game_record_save(struct game_record *record, const struct lines *design, const char *folder,
                      const struct scene *scene, struct problem *problem)
{
    int lock = file_lock_folder(folder, problem);
    if (lock < 0) {
        return false;
    }
    struct document document;
    bool good = read_file(folder, scene, &document, problem);
    if (good) {
        char version[WORD_ROOM];
        char *path = path_in(folder, scene);
        struct text text = {0};
        name_version(scene, version);
        merge_bests(record, &scene->challenge, find_version(&document, version));
        struct lines stored = stored_design(&document, version);
        struct game_record merged = {merge_design(&stored, &record->design, design), record->bests};
        write_versions(&merged, &document, version, &text);
        good = file_write(path, &text, problem);
        lines_free(&merged.design);
        lines_free(&stored);
        text_free(&text);
        free(path);
    }
    document_free(&document);
    file_unlock(lock);
    return good;
}

void game_record_free(struct game_record *record)
{
    lines_free(&record->design);
    lines_free(&record->bests);
}
