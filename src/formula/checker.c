#include "formula/checker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formula/advice.h"

/* A longer piece of a formula is not quoted in a message. */
#define LONGEST_QUOTE 24

struct checker {
    struct formula *formula;
    struct dialect *dialect;
    struct problem *problem;
};

static bool check_node(const struct checker *checker, struct node *node);

/* The node's text as an operand in a cure, or `stand_in` if that is long. */
static void quote(const struct formula *formula, const struct node *node, const char *stand_in,
                  char text[WORD_ROOM])
{
    bool is_short = node->end - node->start <= LONGEST_QUOTE;
    bool has_sign = node->phrase.word >= WORD_NOT && node->phrase.word <= WORD_SUBTRACT;
    if (is_short) {
        snprintf(text, WORD_ROOM, has_sign ? "(%.*s)" : "%.*s", node->end - node->start,
                 formula->text + node->start);
    } else {
        snprintf(text, WORD_ROOM, "%s", stand_in);
    }
}

bool node_expect(const struct formula *formula, const struct node *node, enum type type,
                 const char *user, struct problem *problem)
{
    if (node->type == type || (node->type == TYPE_TRUTH && type == TYPE_NUMBER)) {
        return true;
    }
    char it[WORD_ROOM];
    quote(formula, node, "(...)", it);
    const char *found = type_name(node->type);
    if (type == TYPE_VECTOR) {
        return FAIL_AT(node, problem, "`%s` needs a direction, and this is %s; try `%s * heading`",
                       user, found, it);
    }
    if (type == TYPE_NUMBER) {
        return FAIL_AT(node, problem,
                       "`%s` needs a number, and this is a vector; try `length(%s)` or `%s.y`",
                       user, it, it);
    }
    bool is_vector = node->type == TYPE_VECTOR;
    return FAIL_AT(node, problem, "`%s` needs true or false, and this is %s; try `%s%s%s > 0`",
                   user, found, is_vector ? "length(" : "", it, is_vector ? ")" : "");
}

static bool check_name(const struct checker *checker, struct node *node)
{
    struct problem *problem = checker->problem;
    char *name = node_text(checker->formula, node);
    bool good = checker->dialect->look_up(checker->dialect, checker->formula, node, name, problem);
    if (good && phrase_is_of_neighbor(node->phrase) && !node_is_in_sum(checker->formula, node)) {
        good =
            FAIL(problem,
                 "`%s` belongs to one neighbor; put it inside `mean(...)` or `nearest(...)`", name);
    }
    free(name);
    return good || problem->place.is_known || node_blame(node, problem);
}

static bool suits_dialect(const struct checker *checker, const struct node *node)
{
    enum word word = node->phrase.word;
    enum dialect_kind kind = checker->dialect->kind;
    const char *name = word_rows[word].name;
    if (kind != DIALECT_RULE &&
        (word == WORD_STEER || word == WORD_NEAREST || word_is_random(word))) {
        return FAIL_AT(node, checker->problem, "`%s` works only in a rule; take it out", name);
    }
    if (kind == DIALECT_GOAL &&
        (word == WORD_SUM || word == WORD_COUNT || node->filter != NO_NODE)) {
        return FAIL_AT(
            node, checker->problem,
            "a goal cannot go over the animals; put this in a [metric NAME], and name that");
    }
    if (kind != DIALECT_GOAL && word == WORD_CHANGE) {
        return FAIL_AT(node, checker->problem,
                       "`change` works only in a goal; a rule can keep an old value in a memory");
    }
    if (word_is_sum(word) && node_is_in_sum(checker->formula, node)) {
        return FAIL_AT(node, checker->problem, "`%s` is inside another sum; %s", name,
                       kind == DIALECT_RULE ? "name it first on a line `let.NAME = ...`"
                                            : "make it a metric of its own");
    }
    return true;
}

static bool check_operand_count(const struct checker *checker, const struct node *node)
{
    enum word word = node->phrase.word;
    bool is_window = checker->dialect->kind == DIALECT_GOAL && word_is_sum(word);
    if (node->operand_count == (is_window ? 2 : (int)strlen(word_rows[word].takes))) {
        return true;
    }
    advise_on_operand_count(word, node->operand_count, checker->dialect, checker->problem);
    return node_blame(node, checker->problem);
}

static bool check_operands(const struct checker *checker, struct node *node)
{
    const struct word_row *row = &word_rows[node->phrase.word];
    node->type = row->gives;
    for (int i = 0; i < node->operand_count; i++) {
        struct node *operand = &checker->formula->nodes[node->operands[i]];
        char letter = row->takes[i];
        enum type wanted = letter == 'v' ? TYPE_VECTOR : (letter == 't' ? TYPE_TRUTH : TYPE_NUMBER);
        if (!check_node(checker, operand)) {
            return false;
        }
        if (letter == 'e' && operand->type == TYPE_VECTOR) {
            node->type = TYPE_VECTOR;
        } else if (node->phrase.word == WORD_AXIS && operand->type != TYPE_VECTOR) {
            return FAIL_AT(node, checker->problem,
                           "only a vector has parts, and this is %s; take out the `.%c`",
                           type_name(operand->type), 'x' + node->detail);
        } else if (!node_expect(checker->formula, operand, wanted, row->name, checker->problem)) {
            return false;
        }
    }
    return true;
}

/* What the table cannot say: how the types of the last two operands go together. */
static bool check_pair(const struct checker *checker, struct node *node)
{
    enum word word = node->phrase.word;
    const struct node *first = node_operand(checker->formula, node, node->operand_count - 2);
    const struct node *second = node_operand(checker->formula, node, node->operand_count - 1);
    int vectors = (first->type == TYPE_VECTOR) + (second->type == TYPE_VECTOR);
    if (word == WORD_MULTIPLY && vectors == 2) {
        return FAIL_AT(
            node, checker->problem,
            "two vectors cannot be multiplied; add them, or use `dot(U, V)` or `length(V)`");
    }
    if (vectors == 1 && (word == WORD_ADD || word == WORD_SUBTRACT || word == WORD_IF)) {
        const struct node *number = first->type == TYPE_VECTOR ? second : first;
        char it[WORD_ROOM];
        quote(checker->formula, number, "(...)", it);
        return FAIL_AT(number, checker->problem,
                       "`%s` has a vector on one side and a number on the other; try `%s * up`",
                       word_rows[word].name, it);
    }
    if (word == WORD_IF && first->type == TYPE_TRUTH && second->type == TYPE_TRUTH) {
        node->type = TYPE_TRUTH;
    }
    return true;
}

static bool check_filter(const struct checker *checker, const struct node *node)
{
    if (node->filter == NO_NODE) {
        return true;
    }
    struct node *filter = &checker->formula->nodes[node->filter];
    return check_node(checker, filter) &&
           node_expect(checker->formula, filter, TYPE_TRUTH, "where", checker->problem);
}

static bool check_node(const struct checker *checker, struct node *node)
{
    enum word word = node->phrase.word;
    if (word == WORD_NUMBER) {
        return true;
    }
    if (word == WORD_UNKNOWN) {
        return check_name(checker, node);
    }
    if (!suits_dialect(checker, node) || !check_operand_count(checker, node)) {
        return false;
    }
    if (checker->dialect->kind == DIALECT_GOAL && word_is_sum(word)) {
        return check_name(checker, node);
    }
    if (!check_operands(checker, node) || !check_filter(checker, node)) {
        return false;
    }
    if (word == WORD_NEAREST) {
        node->type = node_operand(checker->formula, node, 0)->type;
    }
    return node->operand_count < 2 || check_pair(checker, node);
}

bool formula_check(struct formula *formula, struct dialect *dialect, struct problem *problem)
{
    problem->place.is_known = false;
    return check_node(&(struct checker){formula, dialect, problem},
                      &formula->nodes[formula->count - 1]);
}
