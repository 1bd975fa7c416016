#include "scene/section_read.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "scene/preset_cache.h"
#include "sim/own/rulebook.h"
#include "sim/rule.h"

#define LONGEST_NAME 60 /* bytes */
#define AGENT_NUMBERS (2 * AXES)

static bool check_name(const char *kind, const char *name, struct problem *problem)
{
    static const char *const reserved[] = {"world", "wall",  "all",  "any",
                                           "none",  "trait", "food", NULL};
    if (name[0] == '\0') {
        return FAIL(problem, "[%s] needs a name; write it as [%s NAME]", kind, kind);
    }
    bool plain =
        strpbrk(name, " \t.,=:;#<>!()[]\"'/") == NULL && strchr("0123456789+-", name[0]) == NULL;
    for (const char *cursor = name; *cursor != '\0';) {
        plain &= !unicode_is_control(unicode_next(&cursor));
    }
    if (!plain || strlen(name) > LONGEST_NAME) {
        return FAIL(problem,
                    "'%.60s' cannot be a name; use one short word that starts with a letter, "
                    "and put the full name in `title`",
                    name);
    }
    return words_find(reserved, name) < 0 ||
           FAIL(problem, "'%s' has another meaning in shoal; choose another name", name);
}

/* A bare [sardine] has been reported already, and is read as [species sardine]. */
static const char *name_of(const struct section *section)
{
    bool is_bare = section->name[0] == '\0' && !words_match(section->kind, "species") &&
                   !words_match(section->kind, "rock");
    return is_bare ? section->kind : section->name;
}

/* A section may amend a species or a rock from `extends`, but one file may not have two sections
 * for it. */
static bool declare(struct preset_reader *reader, const char *name, bool is_rock,
                    struct problem *problem)
{
    struct setup *setup = &reader->scene->setup;
    int species = setup_find_species(setup, name);
    int rock = setup_find_rock(setup, name);
    int place = is_rock ? rock : species;
    bool *declared = is_rock ? reader->rock_declared : reader->species_declared;
    if ((is_rock ? species : rock) >= 0 || (place >= 0 && declared[place])) {
        return FAIL(problem, "the name %.60s is used twice; join the two sections, or rename one",
                    name);
    }
    bool is_full =
        is_rock ? setup->rock_count == ROCK_LIMIT : setup->species_count == SPECIES_LIMIT;
    if (place < 0 && is_full) {
        return FAIL(problem, "there are too many; keep to %d species and %d rocks", SPECIES_LIMIT,
                    ROCK_LIMIT);
    }
    if (place < 0) {
        place = is_rock ? setup_add_rock(setup, name) : setup_add_species(setup, name);
    }
    declared[place] = true;
    return true;
}

bool section_has_animals(const struct section *section)
{
    return section_entry(section, "count") != NULL || section_entry(section, "agent") != NULL ||
           section_entry(section, "like") != NULL;
}

/* A misspelt name of a species from `extends` would silently make a new species with no animals. */
static bool check_not_misspelt(const struct preset_reader *reader, const struct section *section,
                               struct problem *problem)
{
    const struct setup *setup = &reader->scene->setup;
    struct guess guess = {.typed = name_of(section)};
    for (int species = 0; species < setup->species_count; species++) {
        if (!reader->species_declared[species]) {
            guess_offer(&guess, setup->species[species].look.name);
        }
    }
    return guess.best[0] == '\0' || section_has_animals(section) ||
           setup_find_species(setup, guess.typed) >= 0 ||
           FAIL(problem,
                "%s would be a new species with no animals; did you mean '%s'? If not, give it a "
                "count",
                guess.typed, guess.best);
}

/* A species or a rock with a bad name is still added, so that its keys get checked. */
void section_declare(struct preset_reader *reader, const struct section *section, enum scope scope)
{
    struct problem problem;
    bool meant = scope == SCOPE_ROCK || check_not_misspelt(reader, section, &problem);
    bool added = declare(reader, name_of(section), scope == SCOPE_ROCK, &problem) && meant;
    if (!check_name(scope == SCOPE_ROCK ? "rock" : "species", name_of(section), &problem) ||
        !added) {
        report_add(reader->report, reader->document->file, section->line, "%s", problem.text);
    }
}

/* A set of species or of traits has one bit for each index, and the indexes differ between presets.
 * This matches them by name. */
static uint64_t translate_set(uint64_t set, const char *const *from, const char *const *to)
{
    uint64_t translated = 0;
    for (int i = 0; from[i] != NULL; i++) {
        int found = in_set(set, i) ? words_find(to, from[i]) : -1;
        translated |= found >= 0 ? set_of(found) : 0;
    }
    return translated;
}

/* The indexes of own rules differ too. The rules that it needs have been borrowed already. */
static void copy_own_rule(struct species *copy, const struct setup *setup, int rule,
                          struct model model)
{
    const struct species *original = &model.setup->species[model.species];
    int from = setup_find_rule(model.setup, setup->rules[rule]->name);
    copy->rules[rule] = from >= 0 ? original->rules[from] : rule_use_unused(setup->rules[rule]);
    if (from >= 0) {
        rule_use_carry(&copy->rules[rule], model.setup->rules[from], setup->rules[rule],
                       DEFAULT_REPLACES_DEFAULT);
    }
}

/* Copies a species for `like`. Its `start` and its agents are left out, because they are positions
 * in another tank. */
static void copy_species(struct setup *setup, int species, struct model model)
{
    const char *from[SPECIES_LIMIT + 1];
    const char *to[SPECIES_LIMIT + 1];
    struct species copy;
    species_copy(&copy, &model.setup->species[model.species]);
    string_replace(&copy.look.name, setup->species[species].look.name);
    copy.start = (struct shape){.kind = SHAPE_ANYWHERE};
    copy.agent_count = 0;
    setup_trait_names(model.setup, from);
    setup_trait_names(setup, to);
    copy.traits = translate_set(copy.traits, from, to);
    setup_species_names(model.setup, from);
    setup_species_names(setup, to);
    for (int rule = 0; rule < setup->rule_count; rule++) {
        if (setup_own_rule(setup, rule) != NULL) {
            copy_own_rule(&copy, setup, rule, model);
        }
        for (int i = 0; i < rule_setting_count(setup->rules[rule]); i++) {
            union setting_value *value = &copy.rules[rule].settings[i];
            if (setup->rules[rule]->settings[i].type == SETTING_SPECIES) {
                value->species = translate_set(value->species, from, to);
            }
        }
    }
    species_free(&setup->species[species]);
    setup->species[species] = copy;
}

struct model section_find_model(struct preset_reader *reader, const struct entry *like)
{
    char *name = words_bare(like->value);
    char *dot = strrchr(name, '.');
    const struct scene *source = reader->scene;
    if (dot != NULL) {
        *dot = '\0';
        source = preset_cache_load(reader, like, name);
    }
    struct model model = {source != NULL ? &source->setup : NULL, .species = -1};
    snprintf(model.name, sizeof model.name, "%s", dot != NULL ? dot + 1 : name);
    model.species = source != NULL ? setup_find_species(model.setup, model.name) : -1;
    free(name);
    return model;
}

static void read_like(struct preset_reader *reader, const struct entry *entry, int species)
{
    struct model model = section_find_model(reader, entry);
    bool is_early = model.setup == &reader->scene->setup &&
                    (model.species < 0 ||
                     (model.species >= species && reader->species_declared[model.species]));
    struct problem problem;
    if (is_early) {
        problem_set(&problem,
                    "no other species called '%.60s' is described above; name one that is, or "
                    "write PRESET.SPECIES, such as reef.shark",
                    model.name);
        entry_report(reader->document, entry, &problem, reader->report);
    } else if (model.species >= 0) {
        copy_species(&reader->scene->setup, species, model);
    } else if (model.setup != NULL) {
        const char *names[SPECIES_LIMIT + 1];
        setup_species_names(model.setup, names);
        problem_set_not_listed(&problem, "species", model.name, names);
        entry_report(reader->document, entry, &problem, reader->report);
    }
    reader->rules_in_doubt |= is_early || model.species < 0;
}

static bool read_agent(struct species *species, const char *typed, struct problem *problem)
{
    double numbers[AGENT_NUMBERS];
    if (!number_read_list(typed, AGENT_NUMBERS, numbers, problem)) {
        return FAIL(problem, "%s: x y z vx vy vz", problem->text);
    }
    struct agent agent;
    for (int i = 0; i < AGENT_NUMBERS; i++) {
        if (fabs(numbers[i]) > NO_LIMIT) {
            return FAIL(problem, "%g is out of range; keep within %.0f of 0", numbers[i],
                        (double)NO_LIMIT);
        }
        (i < AXES ? agent.position.raw : agent.velocity.raw)[i % AXES] = (float)numbers[i];
    }
    APPEND(species->agents, species->agent_count, agent);
    return true;
}

static void read_entry(struct preset_reader *reader, const struct entry *entry,
                       struct target target)
{
    struct setup *setup = &reader->scene->setup;
    struct problem problem;
    if (!target_find_inside(setup, entry->key, &target, &problem)) {
        struct guess guess = {.typed = entry->key};
        guess_offer_all(&guess, (const char *const[]){"agent", "like", NULL});
        if (target.scope == SCOPE_SPECIES && guess.best[0] != '\0') {
            problem_set_unknown(&problem, "key", &guess, "");
        }
        report_add(reader->report, reader->document->file, entry->line, "%s", problem.text);
        reader->rules_in_doubt |= target.scope == SCOPE_SPECIES;
        return;
    }
    /* Naming any setting of a rule in a species' section gives the species that rule. */
    if (target.scope > SCOPE_SPECIES && !target_reaches(setup, &target, target.owner)) {
        setup->species[target.owner].rules[target_rule(setup, &target)].present = true;
        setup->species[target.owner].rules[target_rule(setup, &target)].on = true;
    }
    if (!target_set(setup, &target, entry->value, &problem)) {
        entry_report(reader->document, entry, &problem, reader->report);
    }
}

static void read_species(struct preset_reader *reader, const struct section *section, int species)
{
    const struct entry *like = section_entry(section, "like");
    if (like != NULL) {
        read_like(reader, like, species);
    }
    for (int i = 0; i < section->entry_count && !report_is_full(reader->report); i++) {
        const struct entry *entry = &section->entries[i];
        struct problem problem;
        if (words_match(entry->key, "agent")) {
            if (!read_agent(&reader->scene->setup.species[species], entry->value, &problem)) {
                entry_report(reader->document, entry, &problem, reader->report);
            }
        } else if (!words_match(entry->key, "like")) {
            read_entry(reader, entry, (struct target){SCOPE_SPECIES, .owner = species});
        }
    }
}

void section_read_settings(struct preset_reader *reader, const struct section *section,
                           enum scope scope)
{
    const struct setup *setup = &reader->scene->setup;
    int owner = 0;
    if (scope >= SCOPE_ROCK) {
        owner = scope == SCOPE_ROCK ? setup_find_rock(setup, name_of(section))
                                    : setup_find_species(setup, name_of(section));
    }
    if (owner >= 0 && scope == SCOPE_SPECIES) {
        read_species(reader, section, owner);
        return;
    }
    for (int i = 0; owner >= 0 && i < section->entry_count && !report_is_full(reader->report);
         i++) {
        read_entry(reader, &section->entries[i], (struct target){scope, .owner = owner});
    }
}
