#include "play/entry.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/unicode.h"
#include "play/controls.h"
#include "play/limits.h"
#include "run/cost.h"
#include "run/limits.h"
#include "scene/change.h"
#include "scene/document_parse.h"
#include "sim/own/rulebook.h"

#define WHAT_AN_ENTRY_HOLDS "an entry has one [species NAME], and at most one [rule " ENTRY_RULE "]"

struct reading {
    struct arena_entry *entry;
    const struct scene *arena;
    int entrant;
    struct problem *problem;
};

struct arena_entry entry_of_scene(const struct scene *scene)
{
    const struct look *look =
        &scene->setup.species[challenge_entrant(&scene->challenge, &scene->setup)].look;
    struct arena_entry entry = {.name = string_copy(look_label(look))};
    setup_copy(&entry.setup, &scene->setup);
    return entry;
}

void entry_rename(struct arena_entry *entry, const struct challenge *challenge, const char *name)
{
    struct look *look = &entry->setup.species[challenge_entrant(challenge, &entry->setup)].look;
    string_replace(&look->label, name);
    string_replace(&entry->name, look->label);
}

void entry_free(struct arena_entry *entry)
{
    free(entry->name);
    setup_free(&entry->setup);
    *entry = (struct arena_entry){0};
}

static bool blame_line(struct problem *problem, int line)
{
    return FAIL(problem, "line %d: %s", line, problem->text);
}

static bool check_sections(const struct reading *reading, const struct document *document)
{
    for (int i = 0; i < document->section_count; i++) {
        const struct section *section = &document->sections[i];
        bool is_rule = words_match(section->kind, "rule");
        if (is_rule && challenge_written_rule(&reading->arena->challenge, 0) == NULL) {
            problem_set(reading->problem, "this arena allows no formula; take [rule %.40s] out",
                        section->name);
            return blame_line(reading->problem, section->line);
        }
        bool belongs = is_rule ? words_match(section->name, ENTRY_RULE)
                               : words_match(section->kind, "species");
        if (!belongs || document_section(document, section->kind) != section) {
            problem_set(reading->problem,
                        "[%.20s%s%.40s] is one section too many; " WHAT_AN_ENTRY_HOLDS,
                        section->kind, section->name[0] != '\0' ? " " : "", section->name);
            return blame_line(reading->problem, section->line);
        }
    }
    return document_section(document, "species") != NULL ||
           FAIL(reading->problem, "there is no species; " WHAT_AN_ENTRY_HOLDS);
}

static bool read_rule(const struct reading *reading, const struct section *section)
{
    struct text text = {0};
    for (int i = 0; i < section->entry_count; i++) {
        char *value = unicode_printable(section->entries[i].value);
        text_print(&text, "%s = %s\n", section->entries[i].key, value);
        free(value);
    }
    char *lines = text_take(&text);
    struct setup *setup = &reading->entry->setup;
    bool good = setup_define_rule(setup, ENTRY_RULE, lines, reading->problem) &&
                setup_check_rule(setup, ENTRY_RULE, reading->problem);
    free(lines);
    struct text_place place = reading->problem->place;
    bool has_line = !good && place.is_known && place.line < section->entry_count;
    return good || blame_line(reading->problem,
                              has_line ? section->entries[place.line].line : section->line);
}

static bool refuse_key(const struct reading *reading, const char *key)
{
    const struct challenge *challenge = &reading->arena->challenge;
    struct text names = {0};
    for (int i = 0; i < challenge->controls.count; i++) {
        const char *dot = strchr(challenge->controls.items[i], '.');
        if (dot != NULL) {
            text_join(&names, ", ", dot + 1);
        }
    }
    problem_set(reading->problem, "%.60s is not a control or a look; the controls are %.300s", key,
                names.length > 0 ? text_string(&names) : "none");
    text_free(&names);
    return false;
}

static bool read_setting(const struct reading *reading, const struct entry *line)
{
    const struct challenge *challenge = &reading->arena->challenge;
    struct setup *setup = &reading->entry->setup;
    struct target target = {SCOPE_SPECIES, .owner = reading->entrant};
    if (!target_find_inside(setup, line->key, &target, reading->problem)) {
        return reading->problem->suggestion[0] == '\0' && refuse_key(reading, line->key);
    }
    if (target_is_label(&target)) {
        return FAIL(reading->problem, "an entry's name is in its header; take `label` out");
    }
    if (!challenge_controls(challenge, &reading->arena->setup, &target) &&
        !is_entry_look(challenge, setup, &target)) {
        return refuse_key(reading, line->key);
    }
    if (!target_set(setup, &target, line->value, reading->problem)) {
        problem_prefix(reading->problem, line->key);
        return false;
    }
    char *value = target_value(setup, &target);
    char *usual = target_value(&reading->arena->setup, &target);
    bool is_usual_look = target_is_only_for_show(&target) && string_equal(value, usual);
    free(usual);
    free(value);
    return is_usual_look || challenge_allows_value(challenge, setup, &target, reading->problem);
}

/* A control with no range could ask for a million fish. */
static bool is_affordable(const struct reading *reading)
{
    struct cost usual = cost_of_setup(&reading->arena->setup);
    struct cost cost = cost_of_setup(&reading->entry->setup);
    bool has_room = cost.animals - usual.animals <= guest_limits.animals / SPECIES_LIMIT &&
                    cost.seconds <= fmax(guest_limits.seconds, 2 * usual.seconds);
    return has_room ||
           FAIL(reading->problem, "it would make the arena too slow; use smaller numbers");
}

static bool read_document(const struct reading *reading, const struct document *document)
{
    const struct challenge *challenge = &reading->arena->challenge;
    const struct section *species = document_section(document, "species");
    const struct section *rule = document_section(document, "rule");
    struct arena_entry *entry = reading->entry;
    if (!check_sections(reading, document)) {
        return false;
    }
    if (!entry_name_check(&entry->setup, reading->entrant, species->name, reading->problem)) {
        return blame_line(reading->problem, species->line);
    }
    entry_rename(entry, challenge, species->name);
    if (rule != NULL && !read_rule(reading, rule)) {
        return false;
    }
    for (int i = 0; i < species->entry_count; i++) {
        if (!read_setting(reading, &species->entries[i])) {
            return blame_line(reading->problem, species->entries[i].line);
        }
    }
    return setup_check(&entry->setup, reading->problem) &&
           challenge_allows_setup(challenge, &entry->setup, reading->problem) &&
           is_affordable(reading);
}

static void begin_entry(struct arena_entry *entry, const struct scene *arena, const char *file)
{
    char *stem = file_stem(file);
    *entry = (struct arena_entry){.name = unicode_printable(stem)};
    setup_copy(&entry->setup, &arena->setup);
    free(stem);
}

bool entry_read(struct arena_entry *entry, const struct scene *arena, const char *file,
                const struct text *bytes, struct problem *problem)
{
    begin_entry(entry, arena, file);
    if (bytes->length > ENTRY_LIMIT) {
        return FAIL(problem, "the entry is too long; keep to %d bytes", ENTRY_LIMIT);
    }
    struct document document;
    struct report report = {0};
    document_parse(&document, file, bytes, &report);
    for (int i = 0; i < document.section_count; i++) {
        section_check_repeats(&document, &document.sections[i], (const char *const[]){NULL},
                              &report);
    }
    const struct section *species = document_section(&document, "species");
    if (species != NULL && species->name[0] != '\0') {
        free(entry->name);
        entry->name = unicode_printable(species->name);
    }
    report_first(&report, problem);
    struct reading reading = {entry, arena, challenge_entrant(&arena->challenge, &arena->setup),
                              problem};
    /* The reader's advice for an empty file is about presets. */
    bool good =
        (report.count == 0 || document.section_count == 0) && read_document(&reading, &document);
    report_free(&report);
    document_free(&document);
    return good;
}

bool entry_load(struct arena_entry *entry, const struct scene *arena, const char *path,
                struct problem *problem)
{
    struct text bytes = {0};
    bool good = file_read(path, ENTRY_LIMIT, &bytes, problem);
    if (good) {
        good = entry_read(entry, arena, path, &bytes, problem);
    } else {
        begin_entry(entry, arena, path);
    }
    text_free(&bytes);
    return good;
}

static bool is_worth_writing(const struct setup *setup, const struct setup *usual,
                             const struct target *target, const char *value)
{
    if (target->scope == SCOPE_DEFINITION || target_is_label(target)) {
        return false;
    }
    if (words_match(target->own_rule, ENTRY_RULE)) {
        const char *initial =
            target->scope == SCOPE_SWITCH ? "on" : target_row(setup, target)->initial;
        return *setup_rule_text(setup, ENTRY_RULE) != '\0' && !string_equal(value, initial);
    }
    char *usual_value = target_value(usual, target);
    bool is_usual = string_equal(value, usual_value);
    free(usual_value);
    return !is_usual || !target_is_only_for_show(target);
}

void entry_write(const struct arena_entry *entry, const struct challenge *challenge,
                 const struct setup *usual, struct text *text)
{
    const struct setup *setup = &entry->setup;
    struct lines changes = controls_spell_with_looks(challenge, setup);
    text_print(text, "[species %s]\n", entry->name);
    for (int i = 0; i < changes.count; i++) {
        struct target target;
        const char *value = NULL;
        if (change_split(setup, changes.items[i], &target, &value, &(struct problem){0}) &&
            is_worth_writing(setup, usual, &target, value)) {
            char *name = target_short_name(setup, &target);
            text_print(text, "%s = %s\n", name, value);
            free(name);
        }
    }
    lines_free(&changes);
    if (challenge_written_rule(challenge, 0) != NULL &&
        (*setup_rule_text(setup, ENTRY_RULE) != '\0' ||
         *setup_rule_text(usual, ENTRY_RULE) != '\0')) {
        text_print(text, "\n[rule " ENTRY_RULE "]\n%s", setup_rule_text(setup, ENTRY_RULE));
    }
}
