#include "sim/own/rule_names.h"

#include <stdlib.h>
#include <string.h>

#include "formula/advice.h"
#include "sim/herd.h"

static int number_named(const struct rule *rule, const char *name)
{
    for (int which = 0; which < rule_memory_count(rule); which++) {
        if (words_match(rule->memory[which], name)) {
            return which;
        }
    }
    return -1;
}

static bool find_in_memory(const struct setup *setup, int rule, const char *name, struct node *node)
{
    char first_part[WORD_ROOM];
    snprintf(first_part, sizeof first_part, "%s.x", name);
    int number = number_named(setup->rules[rule], name);
    int part =
        setup_own_rule(setup, rule) != NULL ? number_named(setup->rules[rule], first_part) : -1;
    if (number < 0 && part < 0) {
        return false;
    }
    node->phrase.word = WORD_MEMORY;
    node->type = number >= 0 ? TYPE_NUMBER : TYPE_VECTOR;
    node->detail = memory_column(rule, number >= 0 ? number : part);
    return true;
}

static void copy_first_part(const char *name, char first[WORD_ROOM])
{
    snprintf(first, WORD_ROOM, "%.*s", (int)strcspn(name, "."), name);
}

bool memory_look_up(const struct setup *setup, const char *name, struct node *node)
{
    char first[WORD_ROOM];
    copy_first_part(name, first);
    const char *dot = strchr(name, '.');
    int rule = dot != NULL ? setup_find_rule(setup, first) : -1;
    return rule >= 0 && find_in_memory(setup, rule, dot + 1, node);
}

void memory_offer_names(const struct setup *setup, struct guess *guess)
{
    for (int column = COLUMN_MEMORY; column < memory_column(setup->rule_count, 0); column++) {
        char name[WORD_ROOM];
        if (column_name(setup, column, name)) {
            guess_offer(guess, name);
        }
    }
}

bool truth_look_up(const char *name, struct node *node)
{
    if (words_switch(name) < 0) {
        return false;
    }
    node->phrase.word = WORD_NUMBER;
    node->type = TYPE_TRUTH;
    node->number = words_switch(name);
    return true;
}

static int let_named(const struct own_rule *own, const char *name)
{
    for (int i = 0; i < own->let_count; i++) {
        if (words_match(own->lets[i].name, name)) {
            return i;
        }
    }
    return -1;
}

static bool find_own_name(const struct rule_names *names, const char *name, struct node *node)
{
    const struct own_rule *own = names->own;
    for (int row = OWN_RADIUS; row < own->setting_count; row++) {
        if (words_match(own->settings[row].name, name)) {
            node->phrase.word = WORD_SETTING;
            node->detail = row;
            return true;
        }
    }
    int let = let_named(own, name);
    if (let < 0 || let >= names->known_lets || own->lets[let].formula.count == 0) {
        return false;
    }
    node->phrase.word = WORD_LET;
    node->type = formula_root(&own->lets[let].formula)->type;
    node->detail = let;
    return true;
}

static bool find_memory(const struct rule_names *names, const char *name, struct node *node)
{
    const char *dot = strchr(name, '.');
    bool is_others = dot != NULL && subject_of_name(name) == SUBJECT_OTHER;
    const char *rest = is_others ? dot + 1 : name;
    node->phrase.subject = is_others ? SUBJECT_OTHER : SUBJECT_SELF;
    return names->has_memory && (find_in_memory(names->setup, names->place, rest, node) ||
                                 memory_look_up(names->setup, rest, node));
}

/* The user's names come first, so that a word which is added later cannot take one away. */
static bool find(const struct rule_names *names, const char *name, struct node *node)
{
    if (find_own_name(names, name, node) || find_memory(names, name, node) ||
        truth_look_up(name, node)) {
        return true;
    }
    if (!phrase_find(name, &node->phrase) || node->phrase.word >= WORD_SUM) {
        return false;
    }
    node->type = word_rows[node->phrase.word].gives;
    return true;
}

static bool knows(const struct dialect *dialect, const char *name)
{
    return find((const struct rule_names *)dialect, name, &(struct node){0});
}

static void offer_own_names(const struct rule_names *names, struct guess *guess)
{
    const struct own_rule *own = names->own;
    for (int i = 0; i < own->setting_count; i++) {
        guess_offer(guess, own->settings[i].name);
    }
    for (int i = 0; i < names->known_lets; i++) {
        guess_offer(guess, own->lets[i].name);
    }
    for (int i = 0; i < own->memory_count; i++) {
        char others[WORD_ROOM];
        snprintf(others, sizeof others, "other.%s", own->memories[i].name);
        guess_offer(guess, own->memories[i].name);
        guess_offer(guess, others);
    }
    memory_offer_names(names->setup, guess);
}

static void refuse_name(const struct rule_names *names, const char *name, struct problem *problem)
{
    const struct setup *setup = names->setup;
    char first[WORD_ROOM];
    copy_first_part(name, first);
    int let = let_named(names->own, name);
    bool is_rule = setup_find_rule(setup, first) >= 0;
    if (let >= names->known_lets) {
        problem_set(problem, "`%s` is not worked out yet; a let can use only the lets above it",
                    name);
    } else if (!names->has_memory && (let >= 0 || own_rule_find_memory(names->own, name) >= 0 ||
                                      (is_rule && strchr(name, '.') != NULL))) {
        problem_set(problem,
                    "`%.40s` needs memory, and there is none before the start; use other words",
                    name);
    } else if (setup_find_species(setup, first) >= 0 && subject_of_name(name) == SUBJECT_SELF) {
        problem_set(
            problem,
            "`%s` is a species; add a line `sees = %s`, and the way to them is `mean(offset)`",
            first, first);
    } else if (setup_find_rule(setup, name) >= 0 &&
               setup_own_rule(setup, setup_find_rule(setup, name)) == NULL) {
        problem_set(problem, "`%s` is a rule and not a value; switch it on by itself", name);
    } else {
        struct guess guess = {.typed = name};
        offer_own_names(names, &guess);
        advise_on_name(&guess, problem);
    }
}

static bool look_up(struct dialect *dialect, struct formula *formula, struct node *node,
                    const char *name, struct problem *problem)
{
    (void)formula;
    const struct rule_names *names = (const struct rule_names *)dialect;
    if (find(names, name, node)) {
        return true;
    }
    refuse_name(names, name, problem);
    return false;
}

struct rule_names rule_names_of(const struct setup *setup, const struct own_rule *own, int place)
{
    return (struct rule_names){
        {DIALECT_RULE, knows, look_up}, setup, own, place, own->let_count, true};
}
