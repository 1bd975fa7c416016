#include "scene/challenge_read.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "scene/change.h"
#include "scene/expression.h"
#include "sim/own/own_rule.h"

#define LONGEST_ROUND 1000000 /* ticks */
#define MOST_SEEDS 100
#define MOST_FORMULA_COST 1000000
#define WIDEST_LABEL 30 /* columns */
#define WIDEST_ABOUT 60

static const char *const keys[] = {CHALLENGE_KEYS, NULL};

enum key {
    ENTRANT,
    WILD,
    DRIVE,
    CONTROLS,
    BUDGET,
    SCORE,
    LASTS,
    SEEDS,
    PASS,
    FORMULA_RADIUS,
    FORMULA_COST,
    RANGE,
    LABEL,
    ABOUT,
    KEY_COUNT
};

struct reading {
    struct challenge *challenge;
    struct setup *setup;
    struct problem problem;
};

/* -1 for a key of something else. */
static int key_of(const char *typed)
{
    const char *dot = strchr(typed, '.');
    char *pattern =
        dot != NULL ? string_print("%.*s.SETTING", (int)(dot - typed), typed) : string_copy(typed);
    int key = words_find(keys, pattern);
    free(pattern);
    return key;
}

bool challenge_has_key(const char *key)
{
    return key_of(key) >= 0;
}

static bool read_species(struct reading *reading, const char *bare, char **place)
{
    const char *names[SPECIES_LIMIT + 1];
    setup_species_names(reading->setup, names);
    int species = words_find(names, bare);
    if (species < 0) {
        problem_set_not_listed(&reading->problem, "species", bare, names);
        return false;
    }
    string_replace(place, names[species]);
    return true;
}

/* The rule is there from the start, even if it has no lines yet. */
static bool read_rule_control(struct reading *reading, const char *name)
{
    if (name == NULL) {
        return FAIL(&reading->problem, "the rule has no name; write it as in `rule mine`");
    }
    char *control = string_print(CONTROL_RULE "%s", name);
    lines_add(&reading->challenge->controls, control);
    struct target target;
    if (!target_find(reading->setup, control, &target, &reading->problem)) {
        return false;
    }
    return target_rule(reading->setup, &target) >= 0 ||
           change_make(reading->setup, &target, EMPTY_DEFINITION, &reading->problem);
}

static bool read_controls(struct reading *reading, char *list)
{
    static const char *const words[] = {CONTROL_REMOVE, CONTROL_DROP, CONTROL_DRIVE, NULL};
    struct lines *controls = &reading->challenge->controls;
    char *rest = NULL;
    lines_free(controls);
    for (char *name = strtok_r(list, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        struct target target;
        int word = words_find(words, name);
        bool is_own_rule = words_match(name, CONTROL_DRIVE) && target_exists(reading->setup, name);
        if (word >= 0 && !is_own_rule) {
            lines_add(controls, string_copy(words[word]));
        } else if (words_match(name, "rule")) {
            if (!read_rule_control(reading, strtok_r(NULL, " ,", &rest))) {
                return false;
            }
        } else if (challenge_find(reading->challenge, reading->setup, name, &target,
                                  &reading->problem)) {
            lines_add(controls, target_name(reading->setup, &target));
        } else {
            return false;
        }
    }
    return true;
}

static bool read_budget(struct reading *reading, const char *bare)
{
    struct expression budget;
    bool good = expression_read(&budget, reading->setup, bare, &reading->problem);
    if (good && expression_has_metrics(&budget)) {
        good = FAIL(
            &reading->problem,
            "a budget is of settings, not metrics; write it as in max_speed + flee.radius <= 18");
    }
    for (int i = 0; good && i < budget.count; i++) {
        enum word relation = budget.comparisons[i].relation;
        if (relation == WORD_EQUAL || relation == WORD_UNEQUAL) {
            good = FAIL(&reading->problem,
                        "'%.60s' leaves nothing to count down; compare with < <= > or >=, and join "
                        "parts with `and`",
                        budget.comparisons[i].whole->text);
        }
    }
    expression_free(&budget);
    string_replace(&reading->challenge->budget, good ? bare : "");
    return good;
}

/* In a round the entries swim in the entrant's place, and the entrant has no animals. */
static bool can_score_entries(struct reading *reading, const struct expression *score)
{
    int entrant = challenge_entrant(reading->challenge, reading->setup);
    return entrant < 0 || expression_can_narrow(score, reading->setup, entrant) ||
           FAIL(&reading->problem,
                "a [metric] of this score names %s; leave the species out there, and it is "
                "measured on each entry",
                reading->challenge->entrant);
}

static bool read_score(struct reading *reading, const char *bare)
{
    struct expression score;
    bool good = expression_read_value(&score, reading->setup, bare, &reading->problem);
    if (good && term_words(expression_whole(&score)) != NULL) {
        good = FAIL(&reading->problem, "%.60s is a word, and a score is a number; try population",
                    bare);
    }
    good = good && can_score_entries(reading, &score);
    expression_free(&score);
    string_replace(&reading->challenge->score, good ? bare : "");
    return good;
}

static bool read_whole(struct reading *reading, const char *bare, int high, int *place)
{
    int64_t number = 0;
    bool good = number_read_whole(bare, 1, high, &number, &reading->problem);
    *place = good ? (int)number : *place;
    return good;
}

/* Finds what a range or a label is for, and spells it into `key`. */
static bool find_control(struct reading *reading, const char *name, struct target *target,
                         char key[WORD_ROOM])
{
    if (!challenge_find(reading->challenge, reading->setup, name, target, &reading->problem)) {
        return false;
    }
    if (!challenge_controls(reading->challenge, reading->setup, target) ||
        target->scope == SCOPE_DEFINITION) {
        return FAIL(&reading->problem, "%.60s is not one of the controls; add it to `controls`",
                    name);
    }
    char *spelled = target_name(reading->setup, target);
    snprintf(key, WORD_ROOM, "%s", spelled);
    free(spelled);
    return true;
}

static bool check_range(const struct setting *row, const struct control_range *range,
                        struct problem *problem)
{
    if (row->type != SETTING_NUMBER && row->type != SETTING_WHOLE) {
        return FAIL(problem, "only a number can have a range; take the line out");
    }
    if (range->low >= range->high) {
        return FAIL(problem,
                    "the first number has to be less than the second; write LEAST GREATEST");
    }
    if (range->low < row->low || range->high > row->high) {
        return FAIL(problem, "the setting itself goes from %s to %s; keep within that",
                    number_exact(row->low).text, number_exact(row->high).text);
    }
    return row->type == SETTING_NUMBER ||
           (range->low == floor(range->low) && range->high == floor(range->high)) ||
           FAIL(problem, "the setting is a whole number; give whole numbers for its ends");
}

static bool read_range(struct reading *reading, const char *name, const char *bare)
{
    struct challenge *challenge = reading->challenge;
    struct control_range range;
    struct target target;
    double ends[2];
    if (!find_control(reading, name, &target, range.key) ||
        !number_read_list(bare, 2, ends, &reading->problem)) {
        return false;
    }
    range.low = ends[0];
    range.high = ends[1];
    if (!check_range(target.row, &range, &reading->problem)) {
        return false;
    }
    for (int i = 0; i < challenge->range_count; i++) {
        if (string_equal(challenge->ranges[i].key, range.key)) {
            challenge->ranges[i] = range;
            return true;
        }
    }
    APPEND(challenge->ranges, challenge->range_count, range);
    return true;
}

static struct control_label *label_with_key(struct challenge *challenge, const char *key)
{
    for (int i = 0; i < challenge->label_count; i++) {
        if (string_equal(challenge->labels[i].key, key)) {
            return &challenge->labels[i];
        }
    }
    struct control_label label = {0};
    snprintf(label.key, sizeof label.key, "%s", key);
    APPEND(challenge->labels, challenge->label_count, label);
    return &challenge->labels[challenge->label_count - 1];
}

static bool read_words(struct reading *reading, const char *typed, int widest, char *place,
                       size_t room)
{
    char *text = unicode_printable(typed);
    bool fits = unicode_string_width(text) <= widest && strlen(text) < room;
    snprintf(place, room, "%s", fits ? text : "");
    free(text);
    return fits || FAIL(&reading->problem, "that is too long; keep to %d letters", widest);
}

static bool read_label(struct reading *reading, const char *name, const char *bare)
{
    static const char *const words[] = {"score", "budget", NULL};
    char key[WORD_ROOM];
    int word = words_find(words, name);
    if (word < 0 && !find_control(reading, name, &(struct target){0}, key)) {
        return false;
    }
    struct control_label *label = label_with_key(reading->challenge, word >= 0 ? words[word] : key);
    return read_words(reading, bare, WIDEST_LABEL, label->text, sizeof label->text);
}

static bool read_about(struct reading *reading, const char *name, const char *typed)
{
    char key[WORD_ROOM];
    if (!find_control(reading, name, &(struct target){0}, key)) {
        return false;
    }
    struct control_label *label = label_with_key(reading->challenge, key);
    char *prose = words_prose(typed);
    bool good = read_words(reading, prose, WIDEST_ABOUT, label->about, sizeof label->about);
    free(prose);
    return good;
}

static bool read_value(struct reading *reading, enum key key, const struct entry *entry, char *bare)
{
    struct challenge *challenge = reading->challenge;
    const char *name = key >= RANGE ? strchr(entry->key, '.') + 1 : "";
    switch (key) {
    case ENTRANT:
        return read_species(reading, bare, &challenge->entrant);
    case WILD:
        return read_species(reading, bare, &challenge->wild);
    case DRIVE:
        return read_species(reading, bare, &challenge->drive);
    case CONTROLS:
        return read_controls(reading, bare);
    case BUDGET:
        return read_budget(reading, bare);
    case SCORE:
        return read_score(reading, bare);
    case LASTS:
        return read_whole(reading, bare, LONGEST_ROUND, &challenge->lasts);
    case SEEDS:
        return read_whole(reading, bare, MOST_SEEDS, &challenge->seeds);
    case PASS:
        return number_read(bare, &challenge->pass, &reading->problem);
    case FORMULA_RADIUS:
        return setting_read(&own_radius_row, bare, NULL, &challenge->formula_radius,
                            &reading->problem);
    case FORMULA_COST:
        return read_whole(reading, bare, MOST_FORMULA_COST, &challenge->formula_cost);
    case RANGE:
        return read_range(reading, name, bare);
    case LABEL:
        return read_label(reading, name, bare);
    default:
        return read_about(reading, name, entry->value);
    }
}

static bool read_entry(struct reading *reading, enum key key, const struct entry *entry)
{
    char *bare = words_bare(entry->value);
    bool good = *bare != '\0' ? read_value(reading, key, entry, bare)
                              : FAIL(&reading->problem,
                                     "the value is missing; write one, or take the line out");
    free(bare);
    return good;
}

/* An entry is one species, so nothing else can be its to change. */
static bool suits_entrant(const struct challenge *challenge, const struct setup *setup,
                          const char *control, struct problem *problem)
{
    struct target target;
    int entrant = challenge_entrant(challenge, setup);
    if (!target_try(setup, control, &target)) {
        return true;
    }
    if (target.scope == SCOPE_DEFINITION) {
        return words_match(target.own_rule, ENTRY_RULE) ||
               FAIL(problem, "an entry's formula is called " ENTRY_RULE "; write `rule " ENTRY_RULE
                             "` in `controls`");
    }
    if (target.scope < SCOPE_SPECIES || target.owner != entrant ||
        target.row->type > SETTING_CHOICE || string_equal(target.row->name, "hold_formulas")) {
        return FAIL(problem,
                    "%s cannot be an entry's control; use numbers, switches and choices of %s",
                    control, challenge->entrant);
    }
    return target.scope == SCOPE_SWITCH || target_reaches(setup, &target, entrant) ||
           FAIL(problem, "%s lacks the rule of the control %s; give it the rule",
                challenge->entrant, control);
}

static bool check_whole(const struct challenge *challenge, const struct setup *setup,
                        struct problem *problem)
{
    bool has_entrant = challenge->entrant[0] != '\0';
    if (challenge->score[0] == '\0' && (has_entrant || !isnan(challenge->pass))) {
        return FAIL(problem, "there is no score; add one, such as score = population");
    }
    if (has_entrant && challenge->drive[0] != '\0') {
        return FAIL(problem, "a game is designed or driven; take `entrant` or `drive` out");
    }
    if (challenge->wild[0] != '\0' &&
        (!has_entrant || string_equal(challenge->wild, challenge->entrant))) {
        return FAIL(problem,
                    "wild animals give way to entries; name another species as the `entrant`");
    }
    for (int i = 0; has_entrant && i < challenge->controls.count; i++) {
        if (!suits_entrant(challenge, setup, challenge->controls.items[i], problem)) {
            return false;
        }
    }
    return true;
}

/* Ranges and labels that `extends` brought go with a control that has been taken away. */
static void drop_unused(struct challenge *challenge, struct setup *setup)
{
    struct reading reading = {challenge, setup, .problem = {.kind = PROBLEM_OTHER}};
    char key[WORD_ROOM];
    int kept = 0;
    for (int i = 0; i < challenge->range_count; i++) {
        challenge->ranges[kept] = challenge->ranges[i];
        kept += find_control(&reading, challenge->ranges[i].key, &(struct target){0}, key);
    }
    challenge->range_count = kept;
    kept = 0;
    for (int i = 0; i < challenge->label_count; i++) {
        const char *name = challenge->labels[i].key;
        bool is_used =
            !target_exists(setup, name) || find_control(&reading, name, &(struct target){0}, key);
        challenge->labels[kept] = challenge->labels[i];
        kept += is_used;
    }
    challenge->label_count = kept;
}

void challenge_read(struct challenge *challenge, struct setup *setup,
                    const struct document *document, const struct section *section,
                    struct report *report)
{
    struct reading reading = {challenge, setup, .problem = {.kind = PROBLEM_OTHER}};
    int problems = report->count;
    challenge->is_set = true;
    for (int key = 0; key < KEY_COUNT; key++) {
        /* After a bad entrant or control, the complaints about other keys would mislead. */
        if (key == BUDGET && report->count > problems) {
            return;
        }
        for (const struct entry *entry = section->entries;
             entry < section->entries + section->entry_count && !report_is_full(report); entry++) {
            if (key_of(entry->key) == key && !read_entry(&reading, (enum key)key, entry)) {
                entry_report(document, entry, &reading.problem, report);
            }
        }
    }
    drop_unused(challenge, setup);
    struct lines changes = challenge_preparations(challenge, setup);
    if (report->count == problems && !(check_whole(challenge, setup, &reading.problem) &&
                                       changes_apply(setup, &changes, &reading.problem))) {
        report_add(report, document->file, section->line, "%s", reading.problem.text);
    }
    lines_free(&changes);
}
