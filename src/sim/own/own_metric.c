#include "sim/own/own_metric.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formula/advice.h"
#include "sim/own/animal_words.h"
#include "sim/own/rule_names.h"
#include "sim/own/rulebook.h"

/* Metrics that each name the one before twice would double the work with every step. */
#define MEASUREMENT_LIMIT 1000

/* ---- Reading ---- */

struct metric_names {
    struct dialect dialect;
    const struct setup *setup;
    struct own_metric *own;
    int place;
};

static bool knows(const struct dialect *dialect, const char *name)
{
    const struct setup *setup = ((const struct metric_names *)dialect)->setup;
    return metric_ref_exists(setup, name) || memory_look_up(setup, name, &(struct node){0});
}

/* A word of the world, or with `of_animal` also one that an animal has. */
static bool find_word(const struct setup *setup, const char *name, bool of_animal,
                      struct node *node)
{
    struct phrase phrase;
    if (phrase_find(name, &phrase) && phrase.subject == SUBJECT_SELF &&
        (word_is_of_world(phrase.word) || (of_animal && phrase.word <= WORD_ID))) {
        node->phrase = phrase;
        node->type = word_rows[phrase.word].gives;
        return true;
    }
    return of_animal && memory_look_up(setup, name, node);
}

static bool add_read(struct metric_names *names, struct metric_ref ref, struct node *node,
                     const char *name, struct problem *problem)
{
    struct own_metric *own = names->own;
    bool is_own = ref.metric == &own_metric_row;
    if (is_own && ref.detail >= names->place) {
        return FAIL(problem,
                    "`%s` is not worked out yet; a metric can use only the metrics above it", name);
    }
    if (ref.metric->words != NULL) {
        return FAIL(problem, "`%s` is a word and not a number; compare it in a goal instead", name);
    }
    own->measurements += is_own ? names->setup->rulebook->metrics[ref.detail].measurements : 1;
    if (own->measurements > MEASUREMENT_LIMIT) {
        own->measurements = MEASUREMENT_LIMIT;
        return FAIL(problem, "this takes more than %d measurements; name fewer metrics",
                    MEASUREMENT_LIMIT);
    }
    node->phrase.word = WORD_METRIC;
    node->detail = own->read_count;
    APPEND(own->reads, own->read_count, ref);
    return true;
}

static bool look_up(struct dialect *dialect, struct formula *formula, struct node *node,
                    const char *name, struct problem *problem)
{
    struct metric_names *names = (struct metric_names *)dialect;
    bool is_in_sum = node_is_in_sum(formula, node);
    struct metric_ref ref;
    if (is_in_sum && find_word(names->setup, name, true, node)) {
        names->own->uses_age |= node->phrase.word == WORD_AGE;
        return true;
    }
    if (metric_ref_find(names->setup, name, &ref, problem)) {
        return add_read(names, ref, node, name, problem);
    }
    if (find_word(names->setup, name, false, node) || truth_look_up(name, node)) {
        return true;
    }
    struct phrase phrase;
    if (find_word(names->setup, name, true, &(struct node){0})) {
        problem_set(problem, "`%s` belongs to one animal; put it inside `mean(...)`", name);
    } else if (phrase_find(name, &phrase) && phrase.word < WORD_SUM) {
        problem_set(problem,
                    "`%s` works only in a rule; keep it in a memory there, and measure that", name);
    } else if (is_in_sum || phrase_find(name, &phrase)) {
        struct guess guess = {.typed = name};
        memory_offer_names(names->setup, &guess);
        advise_on_name(&guess, problem);
    }
    return false;
}

static bool read_line(struct metric_names *names, const struct definition_lines *lines, int place,
                      struct problem *problem)
{
    static const char *const keys[] = {"value", "about", NULL};
    const struct definition_line *line = &lines->items[place];
    struct own_metric *own = names->own;
    if (words_find(keys, line->key) < 0) {
        problem_set_not_listed(problem, "key", line->key, keys);
        return definition_blame_key(line, problem);
    }
    if (words_match(line->key, "about") || own->about[0] == '\0') {
        string_replace(&own->about, line->value);
    }
    if (words_match(line->key, "about")) {
        return true;
    }
    return definition_read_formula(line, &own->value, &names->dialect, problem) &&
           (node_expect(&own->value, formula_root(&own->value), TYPE_NUMBER, line->key, problem) ||
            definition_blame_value(line, problem));
}

void own_metric_read(struct own_metric *own, const struct setup *setup, int place)
{
    struct metric_names names = {{DIALECT_METRIC, knows, look_up}, setup, own, place};
    struct definition_lines lines = definition_split(own->definition.text);
    struct problem problem;
    bool good = true;
    own->about = string_copy("");
    own->measurements = 1;
    for (int i = 0; good && i < lines.count; i++) {
        good = read_line(&names, &lines, i, &problem);
    }
    if (good && own->value.count == 0) {
        good = FAIL(&problem, "it has no value; add a line such as value = mean(heading.x)");
    }
    own->mistake = good ? NULL : COPY_OF(&problem, 1);
    definition_lines_free(&lines);
}

void own_metric_free(struct own_metric *own)
{
    formula_free(&own->value);
    free(own->definition.text);
    free(own->mistake);
    free(own->about);
    free(own->reads);
}

/* ---- Measuring ---- */

struct measuring {
    struct evaluator evaluator;
    const struct sample *sample;
    const double *readings; /* of the metrics that it names */
    int slot;               /* inside a sum */
};

static struct value combine(enum word word, struct value so_far, struct value term)
{
    for (int axis = 0; axis < AXES; axis++) {
        double *part = &so_far.parts[axis];
        if (word == WORD_MIN || word == WORD_MAX) {
            *part =
                word == WORD_MIN ? fmin(*part, term.parts[axis]) : fmax(*part, term.parts[axis]);
        } else {
            *part += term.parts[axis];
        }
    }
    return so_far;
}

/* The animals come in id order, so the sum does not depend on the index. */
static struct value sum_over_animals(struct measuring *measuring, const struct node *node)
{
    const struct formula *formula = measuring->evaluator.formula;
    enum word word = node->phrase.word;
    struct value total = value_of_number(word == WORD_MIN || word == WORD_MAX ? NAN : 0);
    int count = 0;
    for (int i = 0; i < measuring->sample->count; i++) {
        measuring->slot = measuring->sample->slots[i];
        if (node->filter == NO_NODE ||
            value_holds(evaluate(&measuring->evaluator, &formula->nodes[node->filter]))) {
            struct value term = word == WORD_COUNT ? value_of_number(1)
                                                   : evaluate(&measuring->evaluator,
                                                              node_operand(formula, node, 0));
            total = combine(word, total, term);
            count++;
        }
    }
    for (int axis = 0; axis < AXES; axis++) {
        double part =
            word != WORD_MEAN ? total.parts[axis] : (count > 0 ? total.parts[axis] / count : NAN);
        total.parts[axis] = isinf(part) ? 0 : part + 0.0;
    }
    return total;
}

static bool read_value(struct evaluator *evaluator, const struct node *node, struct value *value)
{
    struct measuring *measuring = (struct measuring *)evaluator;
    if (word_is_sum(node->phrase.word)) {
        *value = sum_over_animals(measuring, node);
    } else if (node->phrase.word == WORD_METRIC) {
        *value = value_of_number(measuring->readings[node->detail]);
    } else if (word_is_of_animal_or_world(node->phrase.word)) {
        *value = animal_word(measuring->sample->world, measuring->slot, node);
    } else {
        return false;
    }
    return true;
}

/* A metric that it names is of the same species, unless that name has its own. */
static double measure(const struct sample *sample)
{
    const struct setup *setup = &sample->world->setup;
    const struct own_metric *own = &setup->rulebook->metrics[sample->detail];
    double *readings = NEW(double, own->read_count + 1);
    for (int i = 0; i < own->read_count; i++) {
        struct metric_ref ref = own->reads[i];
        ref.species = ref.species == ALL_SPECIES ? sample->species : ref.species;
        readings[i] = metric_ref_read(&ref, sample->world);
    }
    struct measuring measuring = {
        {&own->value, setup_is_flat(setup), false, read_value}, sample, readings, 0};
    double value = evaluate(&measuring.evaluator, formula_root(&own->value)).parts[0];
    free(readings);
    return value + 0.0;
}

const struct metric own_metric_row = {.name = "", .help = "", .measure = measure};
