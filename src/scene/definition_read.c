#include "scene/definition_read.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "scene/section_read.h"
#include "sim/own/definition_text.h"
#include "sim/own/rulebook.h"

/* Where a definition came from, for reporting its mistake. */
struct origin {
    const struct section *section; /* NULL if it is only borrowed */
    int line;
};

/* They are defined all at once, since any may name another's memory. */
struct pending {
    struct preset_reader *reader;
    struct definition definitions[2 * OWN_LIMIT];
    struct origin origins[2 * OWN_LIMIT];
    int count;
};

/* The place of this name among the pending definitions, or -1 if the name is refused. A new entry
 * starts with the text that `extends` brought. */
static int place_for(struct pending *pending, enum definition_kind kind, const char *name,
                     struct problem *problem)
{
    const struct setup *setup = &pending->reader->scene->setup;
    int new_ones = 0;
    for (int i = 0; i < pending->count; i++) {
        const struct definition *other = &pending->definitions[i];
        if (other->kind == kind && words_match(other->name, name)) {
            return i;
        }
        new_ones += other->kind == kind && setup_find_definition(setup, kind, other->name) == NULL;
    }
    if (!setup_can_define(setup, kind, name, new_ones, problem)) {
        return -1;
    }
    const struct definition *old = setup_find_definition(setup, kind, name);
    struct definition *added = &pending->definitions[pending->count];
    *added = (struct definition){kind, .text = string_copy(old != NULL ? old->text : "")};
    snprintf(added->name, sizeof added->name, "%s", name);
    return pending->count++;
}

static void borrow_rule(struct pending *pending, const struct definition *borrowed,
                        const struct entry *like)
{
    struct problem problem;
    int place = place_for(pending, DEFINITION_RULE, borrowed->name, &problem);
    char **text = place >= 0 ? &pending->definitions[place].text : NULL;
    if (text != NULL && (**text == '\0' || string_equal(*text, borrowed->text))) {
        string_replace(text, borrowed->text);
        pending->origins[place].line = like->line;
        return;
    }
    if (text != NULL) {
        problem_set(&problem,
                    "it needs a rule %s, and this scene has another of that name; rename one",
                    borrowed->name);
    }
    entry_report(pending->reader->document, like, &problem, pending->reader->report);
}

/* Marks the rule, and those whose memory it reads. */
static void mark_needed(const struct setup *setup, int rule, bool needed[RULE_LIMIT])
{
    const struct own_rule *own = setup_own_rule(setup, rule);
    if (own == NULL || needed[rule]) {
        return;
    }
    needed[rule] = true;
    for (int other = 0; other < setup->rule_count; other++) {
        if (own->reads[other]) {
            mark_needed(setup, other, needed);
        }
    }
}

static void borrow_rules(struct pending *pending, const struct entry *like)
{
    struct model model = section_find_model(pending->reader, like);
    if (model.species < 0 || model.setup == &pending->reader->scene->setup) {
        return;
    }
    bool needed[RULE_LIMIT] = {false};
    for (int rule = 0; rule < model.setup->rule_count; rule++) {
        if (model.setup->species[model.species].rules[rule].present) {
            mark_needed(model.setup, rule, needed);
        }
    }
    for (int rule = 0; rule < model.setup->rule_count; rule++) {
        if (needed[rule]) {
            borrow_rule(pending, &setup_own_rule(model.setup, rule)->definition, like);
        }
    }
}

/* A repeated key has been reported already. The caller frees the text. */
static char *text_of(const struct section *section)
{
    struct text text = {0};
    for (int i = 0; i < section->entry_count && text.length <= DEFINITION_LIMIT; i++) {
        const struct entry *entry = &section->entries[i];
        if (section_entry(section, entry->key) == entry) {
            char *value = unicode_printable(entry->value);
            text_print(&text, "%s = %s\n", entry->key, value);
            free(value);
        }
    }
    return text_take(&text);
}

/* A section amends, key by key, a definition that it has from `extends` or `like`. */
static bool add_section(struct pending *pending, const struct section *section,
                        enum definition_kind kind, struct problem *problem)
{
    if (section->name[0] == '\0') {
        return FAIL(problem, "[%s] needs a name; write it as [%s NAME]", definition_kinds[kind],
                    definition_kinds[kind]);
    }
    int place = place_for(pending, kind, section->name, problem);
    if (place < 0) {
        return false;
    }
    if (pending->origins[place].section != NULL) {
        return FAIL(problem, "the name %s is used twice; join the two sections, or rename one",
                    section->name);
    }
    char *lines = text_of(section);
    char *amended = definition_amend(pending->definitions[place].text, lines);
    bool fits = definition_check_length(amended, problem);
    string_replace(&pending->definitions[place].text, fits ? amended : "");
    pending->origins[place] = (struct origin){fits ? section : NULL, section->line};
    free(amended);
    free(lines);
    return fits;
}

static int line_of_mistake(const struct definition *definition, struct origin origin,
                           struct text_place place)
{
    struct definition_lines lines = definition_split(definition->text);
    const struct entry *entry = NULL;
    for (int i = 0; place.is_known && i < lines.count; i++) {
        if (lines.items[i].number == place.line) {
            entry = section_entry(origin.section, lines.items[i].key);
        }
    }
    definition_lines_free(&lines);
    return entry != NULL ? entry->line : origin.line;
}

static void report_mistake(struct preset_reader *reader, const struct definition *definition,
                           struct origin origin)
{
    const struct problem *mistake = definition_mistake(&reader->scene->setup, definition);
    if (mistake == NULL) {
        return;
    }
    struct problem named = *mistake;
    char *context = string_print("%s %s", definition_kinds[definition->kind], definition->name);
    problem_prefix(&named, context);
    report_add_at(reader->report, reader->document->file,
                  line_of_mistake(definition, origin, mistake->place), &named);
    free(context);
}

void definitions_read(struct preset_reader *reader)
{
    const struct document *document = reader->document;
    struct pending pending = {.reader = reader};
    for (int i = 0; i < document->section_count; i++) {
        const struct entry *like = section_entry(&document->sections[i], "like");
        if (reader->kinds[i] == SCOPE_SPECIES && like != NULL) {
            borrow_rules(&pending, like);
        }
    }
    for (int i = 0; i < document->section_count; i++) {
        struct problem problem;
        if (reader->kinds[i] >= KIND_RULE &&
            !add_section(&pending, &document->sections[i],
                         (enum definition_kind)(reader->kinds[i] - KIND_RULE), &problem)) {
            report_add_at(reader->report, document->file, document->sections[i].line, &problem);
        }
    }
    if (pending.count > 0) {
        setup_define(&reader->scene->setup, pending.definitions, pending.count,
                     DEFAULT_REPLACES_DEFAULT);
    }
    for (int i = 0; i < pending.count; i++) {
        report_mistake(reader, &pending.definitions[i], pending.origins[i]);
        free(pending.definitions[i].text);
    }
}
