#include "play/limits.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "draw/sprite.h"
#include "play/controls.h"
#include "scene/expression.h"
#include "sim/own/own_rule.h"
#include "sim/own/rulebook.h"

/* Settings are floats, so 0.1 + 0.2 must not count as more than 0.3. */
#define ROUNDING 1e-6

#define BUDGET_SIGNS " +-*/^(),<>="

/* A node inside a sum is worked out for each neighbor, and a slow one takes many steps. */
#define COST_IN_A_SUM 10
#define COST_OF_A_SLOW_NODE 100

/* An entry shares the screen with thirty others. */
#define WIDEST_SPRITE 12
#define TALLEST_SPRITE 3
#define WIDEST_NAME 30
#define LONGEST_PROSE 200 /* bytes */

bool control_range(const struct challenge *challenge, const struct setup *setup,
                   const struct target *target, double *low, double *high)
{
    bool has_range = false;
    *low = target->row->low;
    *high = target->row->high;
    for (int i = 0; i < challenge->range_count; i++) {
        const struct control_range *range = &challenge->ranges[i];
        struct target ranged;
        if (target_try(setup, range->key, &ranged) &&
            (target_covers(&ranged, target) || target_covers(target, &ranged))) {
            *low = fmax(*low, range->low);
            *high = fmin(*high, range->high);
            has_range = true;
        }
    }
    /* A value below 0 would earn room in the budget. A formula's own numbers are not in it. */
    if (!has_range && challenge->budget[0] != '\0' && target->own_setting[0] == '\0') {
        *low = fmax(*low, 0);
    }
    return has_range;
}

static bool has_control(const struct challenge *challenge, const struct setup *setup, int species)
{
    bool found = false;
    for (int i = 0; !found && i < challenge->controls.count; i++) {
        struct target control;
        found = target_try(setup, challenge->controls.items[i], &control) &&
                target_reaches(setup, &control, species);
    }
    return found || species == challenge_entrant(challenge, setup);
}

static struct spending spending_on(const struct comparison *comparison, struct world *world)
{
    enum word relation = comparison->relation;
    int lesser = relation == WORD_AT_LEAST || relation == WORD_MORE;
    struct spending spending;
    term_value(comparison->sides[lesser], world, &spending.spent);
    term_value(comparison->sides[1 - lesser], world, &spending.allowed);
    spending.left = spending.allowed - spending.spent;
    if (isnan(spending.left)) {
        spending.left = -INFINITY;
    } else if (fabs(spending.left) <=
               ROUNDING * fmin(fabs(spending.allowed), fabs(spending.spent))) {
        spending.left = 0;
    }
    spending.is_over =
        relation == WORD_LESS || relation == WORD_MORE ? spending.left <= 0 : spending.left < 0;
    return spending;
}

struct spendings {
    struct spending *items;
    int count;
};

/* `species` may be EVERY_SPECIES. */
static void add_spending(struct spendings *list, const struct challenge *challenge,
                         struct world *world, int species)
{
    struct expression budget = {0};
    if (expression_read(&budget, &world->setup, challenge->budget, &(struct problem){0}) &&
        species != EVERY_SPECIES) {
        expression_narrow(&budget, &world->setup, species, species);
    }
    for (int i = 0; i < budget.count; i++) {
        APPEND(list->items, list->count, spending_on(&budget.comparisons[i], world));
    }
    expression_free(&budget);
}

/* The budget's parts, for one species after another. The caller frees the items. */
static struct spendings list_spending(const struct challenge *challenge, const struct setup *setup)
{
    /* A budget names only settings, so it needs a world with no animals. */
    struct world *world = NEW(struct world, 1);
    struct spendings list = {0};
    world->setup = *setup;
    for (int species = 0; species < setup->species_count; species++) {
        if (has_control(challenge, setup, species)) {
            add_spending(&list, challenge, world, species);
        }
    }
    /* All of a challenge's controls may be the world's. */
    if (list.count == 0) {
        add_spending(&list, challenge, world, EVERY_SPECIES);
    }
    free(world);
    return list;
}

struct spending budget_spending(const struct challenge *challenge, const struct setup *setup)
{
    struct spendings list = list_spending(challenge, setup);
    /* The budget cannot be read while a student's rule lacks a setting that it names. */
    struct spending tightest = list.count > 0 ? list.items[0] : (struct spending){.is_over = true};
    for (int i = 1; i < list.count; i++) {
        bool is_tighter = list.items[i].is_over != tightest.is_over
                              ? list.items[i].is_over
                              : list.items[i].left < tightest.left;
        tightest = is_tighter ? list.items[i] : tightest;
    }
    free(list.items);
    return tightest;
}

/* The budget, with each control under the name that the student sees. The caller frees it. */
static char *budget_in_labels(const struct challenge *challenge, const struct setup *setup)
{
    struct text words = {0};
    for (const char *at = challenge->budget; *at != '\0';) {
        size_t length = strcspn(at, BUDGET_SIGNS);
        char *part = string_copy_part(at, length > 0 ? length : 1);
        struct target target;
        const char *label = length > 0 && target_try(setup, part, &target)
                                ? challenge_label(challenge, setup, &target)
                                : NULL;
        text_add(&words, label != NULL ? label : part);
        at += strlen(part);
        free(part);
    }
    return text_take(&words);
}

static bool refuse_spending(const struct challenge *challenge, const struct setup *setup,
                            struct spending spending, struct problem *problem)
{
    char *budget = budget_in_labels(challenge, setup);
    problem_set(problem, "that is over the budget, at %s of %s; lower something first (%.200s)",
                number_tidy(spending.spent).text, number_tidy(spending.allowed).text, budget);
    free(budget);
    return false;
}

static bool spends_no_more(const struct challenge *challenge, const struct setup *before,
                           const struct setup *after, struct problem *problem)
{
    struct spendings list = list_spending(challenge, after);
    struct spendings list_before = list_spending(challenge, before);
    bool good = true;
    for (int i = 0; good && i < list.count; i++) {
        bool is_no_worse =
            list.count == list_before.count && list.items[i].left >= list_before.items[i].left;
        good = !list.items[i].is_over || is_no_worse ||
               refuse_spending(challenge, after, list.items[i], problem);
    }
    free(list_before.items);
    free(list.items);
    return good;
}

int formula_cost(const struct setup *setup, const char *rule)
{
    const struct own_rule *own = setup_own_rule(setup, setup_find_rule(setup, rule));
    return own != NULL ? own->node_count + COST_IN_A_SUM * own->pair_nodes +
                             COST_OF_A_SLOW_NODE * own->slow_pair_nodes
                       : 0;
}

/* A lineup renames each entry's formula, and `own.NAME` inside it would then find nothing. */
static bool names_itself(const char *text)
{
    struct definition_lines lines = definition_split(text);
    bool found = false;
    for (const struct definition_line *line = lines.items; line < lines.items + lines.count;
         line++) {
        for (const char *at = line->value; own_key_of(line->key) != KEY_ABOUT && *at != '\0';
             at++) {
            bool starts_word =
                at == line->value || !(isalnum((unsigned char)at[-1]) || at[-1] == '_');
            found |= starts_word && strncasecmp(at, ENTRY_RULE ".", strlen(ENTRY_RULE ".")) == 0;
        }
    }
    definition_lines_free(&lines);
    return found;
}

static bool allows_formula(const struct challenge *challenge, const struct setup *setup,
                           struct problem *problem)
{
    int entrant = challenge_entrant(challenge, setup);
    const char *text = setup_rule_text(setup, ENTRY_RULE);
    if (entrant < 0 || challenge_written_rule(challenge, 0) == NULL || *text == '\0') {
        return true;
    }
    float radius = setup->species[entrant]
                       .rules[setup_find_rule(setup, ENTRY_RULE)]
                       .settings[OWN_RADIUS]
                       .number;
    if (radius > challenge->formula_radius) {
        return FAIL(problem, "the formula's radius is %s, and this arena allows %s; use less",
                    number_exact_float(radius).text,
                    number_exact_float(challenge->formula_radius).text);
    }
    if (formula_cost(setup, ENTRY_RULE) > challenge->formula_cost) {
        return FAIL(problem,
                    "the formula costs %d, and this arena allows %d; make it shorter, above all "
                    "inside sums",
                    formula_cost(setup, ENTRY_RULE), challenge->formula_cost);
    }
    return !names_itself(text) ||
           FAIL(problem, "a formula cannot use `" ENTRY_RULE ".NAME`; write NAME alone");
}

bool is_entry_look(const struct challenge *challenge, const struct setup *setup,
                   const struct target *target)
{
    return challenge->entrant[0] != '\0' && target->scope == SCOPE_SPECIES &&
           target_is_only_for_show(target) && target->owner == challenge_entrant(challenge, setup);
}

bool entry_name_check(const struct setup *setup, int entrant, const char *name,
                      struct problem *problem)
{
    if (unicode_string_width(name) == 0) {
        return FAIL(problem, "the entry has no name; give it one");
    }
    if (unicode_string_width(name) > WIDEST_NAME || strlen(name) >= WORD_ROOM) {
        return FAIL(problem, "the name is too long; keep to %d letters", WIDEST_NAME);
    }
    /* A name has to come back the same from the header of a file. */
    char *plain = words_plain(name);
    char *printable = unicode_printable(name);
    bool is_plain = strpbrk(plain, "[]\"") == NULL && string_equal(printable, name) &&
                    *plain != '\'' && string_equal(string_trim(plain), name);
    free(printable);
    free(plain);
    if (!is_plain) {
        return FAIL(problem,
                    "the name has signs that cannot be in one; use letters, digits and spaces");
    }
    int namesake = setup_find_species(setup, name);
    return namesake < 0 || namesake == entrant ||
           FAIL(problem, "%s lives in this arena already; choose another name", name);
}

static bool allows_look(const struct setup *setup, const struct target *target,
                        struct problem *problem)
{
    const char *text =
        setting_owns_text(target->row) ? *(char *const *)target_place(setup, target) : "";
    struct sprite sprite;
    if (target_is_label(target)) {
        return *text == '\0' || entry_name_check(setup, target->owner, text, problem);
    }
    if (target->row->type == SETTING_SPRITE && sprite_read(text, &sprite, problem)) {
        return (sprite.columns <= WIDEST_SPRITE && sprite.rows <= TALLEST_SPRITE) ||
               FAIL(problem, "the %s is too large; keep to %d columns and %d rows",
                    target->row->name, WIDEST_SPRITE, TALLEST_SPRITE);
    }
    return strlen(text) <= LONGEST_PROSE ||
           FAIL(problem, "the %s is too long; keep to %d bytes", target->row->name, LONGEST_PROSE);
}

static bool is_in_range(const struct challenge *challenge, const struct setup *setup,
                        const struct target *target, struct problem *problem)
{
    double low = 0;
    double high = 0;
    double value = 0;
    bool has_range = control_range(challenge, setup, target, &low, &high);
    setting_as_number(target->row, target_place(setup, target), &value);
    if ((float)value >= (float)low && (float)value <= (float)high) {
        return true;
    }
    char *name = control_name(challenge, setup, target);
    char *shown = target_value(setup, target);
    if (has_range) {
        problem_set(problem, "%s: %s is out of range; use %s to %s", name, shown,
                    number_exact(low).text, number_exact(high).text);
    } else {
        problem_set(problem, "%s: %s would earn room in the budget; use 0 or more", name, shown);
    }
    free(shown);
    free(name);
    return false;
}

bool challenge_allows_value(const struct challenge *challenge, const struct setup *setup,
                            const struct target *target, struct problem *problem)
{
    if (is_entry_look(challenge, setup, target)) {
        return allows_look(setup, target, problem);
    }
    if (target->row->type > SETTING_WHOLE) {
        return true;
    }
    if (target->scope < SCOPE_SPECIES) {
        return is_in_range(challenge, setup, target, problem);
    }
    for (int species = 0; species < setup->species_count; species++) {
        struct target one = *target;
        one.owner = species;
        if (target_reaches(setup, target, species) &&
            !is_in_range(challenge, setup, &one, problem)) {
            return false;
        }
    }
    return true;
}

bool challenge_allows_change(const struct challenge *challenge, const struct setup *before,
                             const struct setup *after, const struct target *target,
                             struct problem *problem)
{
    return challenge_allows_value(challenge, after, target, problem) &&
           (target->own_rule[0] == '\0' || allows_formula(challenge, after, problem)) &&
           (challenge->budget[0] == '\0' || spends_no_more(challenge, before, after, problem));
}

bool challenge_allows_setup(const struct challenge *challenge, const struct setup *setup,
                            struct problem *problem)
{
    struct targets controls = controls_list(challenge, setup);
    bool good = true;
    for (int i = 0; good && i < controls.count; i++) {
        good = target_is_only_for_show(&controls.items[i]) ||
               challenge_allows_value(challenge, setup, &controls.items[i], problem);
    }
    free(controls.items);
    if (good && challenge->budget[0] != '\0' && budget_spending(challenge, setup).is_over) {
        return refuse_spending(challenge, setup, budget_spending(challenge, setup), problem);
    }
    return good && allows_formula(challenge, setup, problem);
}
