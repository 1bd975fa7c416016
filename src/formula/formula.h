/* One small language for rules, metrics and goals. It has no loops, so every formula ends.
 *
 * Text goes through lexer.c, parser.c and checker.c, and comes out as a tree of typed nodes. What
 * the names stand for is up to a dialect. */
#pragma once

#include "base/problem.h"
#include "formula/vocabulary.h"

#define FORMULA_LIMIT 1000 /* bytes */
#define BRACKET_LIMIT 32
#define OPERAND_LIMIT 3

enum { NO_NODE = -1 };

struct node {
    struct phrase phrase;
    enum type type;
    int start; /* its text, in bytes */
    int end;

    /* Places in the formula's list of nodes. */
    int operands[OPERAND_LIMIT];
    int operand_count;
    int filter; /* a sum's `where`, or NO_NODE */
    int parent;

    double number;
    int detail; /* an axis, or what the dialect needs to find the value again */
};

/* Each node comes after its operands, so the last is the whole. A formula that is left out has no
 * nodes. */
struct formula {
    char *text;
    struct node *nodes;
    int count;
};

enum dialect_kind { DIALECT_RULE, DIALECT_METRIC, DIALECT_GOAL };

/* A dialect puts this first in a struct of its own, to find that again in its two functions. */
struct dialect {
    enum dialect_kind kind;
    bool (*knows)(const struct dialect *dialect, const char *name);

    /* Gives a name its phrase, type and detail. In a goal it is given each window too. */
    bool (*look_up)(struct dialect *dialect, struct formula *formula, struct node *node,
                    const char *name, struct problem *problem);
};

/* `text` has no comment, and only plain spaces and signs: see words_bare. A problem gets the place
 * of the mistake. The caller frees the formula, even if this fails. */
bool formula_read(struct formula *formula, const char *text, struct dialect *dialect,
                  struct problem *problem);
void formula_free(struct formula *formula);

/* Whether the node has this type, where a truth will do for a number. `user` is what needs it. */
bool node_expect(const struct formula *formula, const struct node *node, enum type type,
                 const char *user, struct problem *problem);

/* The caller frees it. */
char *node_text(const struct formula *formula, const struct node *node);
bool node_is_in_sum(const struct formula *formula, const struct node *node);

/* Whether it takes many steps to work out, as a sine does. */
bool node_is_slow(const struct formula *formula, const struct node *node);

/* Gives the problem the node's place, and returns false. */
bool node_blame(const struct node *node, struct problem *problem);

/* For `return FAIL_AT(node, problem, "...")`. */
#define FAIL_AT(node, problem, ...) (problem_set(problem, __VA_ARGS__), node_blame(node, problem))

static inline const struct node *formula_root(const struct formula *formula)
{
    return &formula->nodes[formula->count - 1];
}

static inline const struct node *node_operand(const struct formula *formula,
                                              const struct node *node, int which)
{
    return &formula->nodes[node->operands[which]];
}
