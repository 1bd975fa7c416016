/* Recursive descent. Each function reads one part of the grammar and returns its node, or NO_NODE
 * after a mistake. */
#include "formula/parser.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formula/advice.h"
#include "formula/lexer.h"

/* How tightly a sign holds its operands. */
enum level {
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARE,
    LEVEL_ADD,
    LEVEL_MULTIPLY,
    LEVEL_SIGN,
    LEVEL_NONE
};

struct parser {
    struct formula *formula;
    const struct dialect *dialect;
    struct problem *problem;
    struct token last;
    struct token next;
    int brackets; /* that are open */
};

static int parse_level(struct parser *parser, enum level level);

static struct token take(struct parser *parser)
{
    parser->last = parser->next;
    parser->next = token_at(parser->formula->text, parser->last.end, parser->dialect);
    return parser->last;
}

static bool next_is(const struct parser *parser, enum word sign)
{
    return parser->next.kind == TOKEN_SIGN && parser->next.sign == sign;
}

static int blame(struct parser *parser, struct token token)
{
    node_blame(&(struct node){.start = token.start, .end = token.end}, parser->problem);
    return NO_NODE;
}

static int refuse_next(struct parser *parser, bool needs_value)
{
    const char *text = parser->formula->text;
    if (starts_as_sentence(text, parser->dialect)) {
        advise_on_sentence(text, parser->dialect, parser->problem);
        return blame(parser, (struct token){.end = (int)strlen(text)});
    }
    advise_on_token(text, parser->last, parser->next, needs_value, parser->problem);
    return blame(parser, parser->next);
}

static struct node node_from(enum word word, int start)
{
    return (struct node){.phrase.word = word, .start = start, .filter = NO_NODE, .parent = NO_NODE};
}

/* The node reaches to the last token that was taken. */
static int add_node(struct parser *parser, struct node node)
{
    struct formula *formula = parser->formula;
    node.end = parser->last.end;
    for (int i = 0; i < node.operand_count; i++) {
        formula->nodes[node.operands[i]].parent = formula->count;
    }
    if (node.filter != NO_NODE) {
        formula->nodes[node.filter].parent = formula->count;
    }
    APPEND(formula->nodes, formula->count, node);
    return formula->count - 1;
}

/* Reads the last operand, and adds the node. */
static int finish_node(struct parser *parser, struct node node, enum level level)
{
    int operand = parse_level(parser, level);
    node.operands[node.operand_count++] = operand;
    return operand != NO_NODE ? add_node(parser, node) : NO_NODE;
}

static struct node node_after(int left, enum word word, int start)
{
    struct node node = node_from(word, start);
    node.operands[node.operand_count++] = left;
    return node;
}

static int parse_number(struct parser *parser)
{
    struct token token = take(parser);
    struct node node = node_from(WORD_NUMBER, token.start);
    node.end = token.end;
    char *digits = node_text(parser->formula, &node);
    node.number = strtod(digits, NULL);
    free(digits);
    if (!isfinite(parser->dialect->kind == DIALECT_RULE ? (double)(float)node.number
                                                        : node.number)) {
        problem_set(parser->problem, "this number is too large; use a smaller one");
        return blame(parser, token);
    }
    return add_node(parser, node);
}

static bool open_bracket(struct parser *parser)
{
    take(parser);
    if (++parser->brackets > BRACKET_LIMIT) {
        problem_set(parser->problem, "the brackets are too deep; keep to %d levels", BRACKET_LIMIT);
        blame(parser, parser->last);
    }
    return parser->brackets <= BRACKET_LIMIT;
}

static bool close_bracket(struct parser *parser, struct token open)
{
    if (parser->next.kind == TOKEN_CLOSE) {
        take(parser);
        parser->brackets--;
        return true;
    }
    if (parser->next.kind == TOKEN_END) {
        problem_set(parser->problem, "this `(` is never closed; add a `)`");
        blame(parser, open);
    } else {
        refuse_next(parser, false);
    }
    return false;
}

static bool parse_operands(struct parser *parser, struct node *call)
{
    bool has_more = parser->next.kind != TOKEN_CLOSE && !next_is(parser, WORD_WHERE);
    while (has_more) {
        if (call->operand_count == OPERAND_LIMIT) {
            advise_on_operand_count(call->phrase.word, OPERAND_LIMIT + 1, parser->dialect,
                                    parser->problem);
            blame(parser, parser->last);
            return false;
        }
        int operand = parse_level(parser, LEVEL_OR);
        if (operand == NO_NODE) {
            return false;
        }
        call->operands[call->operand_count++] = operand;
        has_more = parser->next.kind == TOKEN_COMMA;
        if (has_more) {
            take(parser);
        }
    }
    if (next_is(parser, WORD_WHERE) && word_is_sum(call->phrase.word)) {
        take(parser);
        call->filter = parse_level(parser, LEVEL_OR);
        return call->filter != NO_NODE;
    }
    return true;
}

static bool find_function(struct parser *parser, struct node *call)
{
    char *name = node_text(parser->formula, call);
    bool found = phrase_find(name, &call->phrase) && word_is_call(call->phrase.word);
    if (!found) {
        advise_on_function(name, parser->dialect, parser->problem);
    }
    free(name);
    return found || node_blame(call, parser->problem);
}

static int parse_name(struct parser *parser)
{
    struct node node = node_from(WORD_UNKNOWN, take(parser).start);
    node.end = parser->last.end;
    struct token open = parser->next;
    bool good =
        open.kind != TOKEN_OPEN || (find_function(parser, &node) && open_bracket(parser) &&
                                    parse_operands(parser, &node) && close_bracket(parser, open));
    return good ? add_node(parser, node) : NO_NODE;
}

static int parse_brackets(struct parser *parser)
{
    struct token open = parser->next;
    int inside = open_bracket(parser) ? parse_level(parser, LEVEL_OR) : NO_NODE;
    return inside != NO_NODE && close_bracket(parser, open) ? inside : NO_NODE;
}

static int parse_value(struct parser *parser)
{
    switch (parser->next.kind) {
    case TOKEN_NUMBER:
        return parse_number(parser);
    case TOKEN_NAME:
        return parse_name(parser);
    case TOKEN_OPEN:
        return parse_brackets(parser);
    default:
        return refuse_next(parser, true);
    }
}

/* A value, then .x, .y or .z, and then a power. */
static int parse_power(struct parser *parser)
{
    int start = parser->next.start;
    int value = parse_value(parser);
    while (value != NO_NODE && next_is(parser, WORD_AXIS)) {
        struct node node = node_after(value, WORD_AXIS, start);
        node.detail = tolower(parser->formula->text[take(parser).start + 1]) - 'x';
        value = add_node(parser, node);
    }
    if (value == NO_NODE || !next_is(parser, WORD_POWER)) {
        return value;
    }
    take(parser);
    return finish_node(parser, node_after(value, WORD_POWER, start), LEVEL_SIGN);
}

static int parse_signed(struct parser *parser)
{
    while (next_is(parser, WORD_ADD)) {
        take(parser);
    }
    if (!next_is(parser, WORD_SUBTRACT)) {
        return parse_power(parser);
    }
    return finish_node(parser, node_from(WORD_NEGATE, take(parser).start), LEVEL_SIGN);
}

static enum level level_of(struct token token)
{
    switch (token.kind == TOKEN_SIGN ? token.sign : WORD_UNKNOWN) {
    case WORD_OR:
        return LEVEL_OR;
    case WORD_AND:
        return LEVEL_AND;
    case WORD_ADD:
    case WORD_SUBTRACT:
        return LEVEL_ADD;
    case WORD_MULTIPLY:
    case WORD_DIVIDE:
        return LEVEL_MULTIPLY;
    default:
        return token.kind == TOKEN_SIGN && word_is_comparison(token.sign) ? LEVEL_COMPARE
                                                                          : LEVEL_NONE;
    }
}

static int parse_level(struct parser *parser, enum level level)
{
    if (level == LEVEL_SIGN) {
        return parse_signed(parser);
    }
    if (level == LEVEL_NOT && next_is(parser, WORD_NOT)) {
        return finish_node(parser, node_from(WORD_NOT, take(parser).start), LEVEL_NOT);
    }
    enum level tighter = (enum level)(level + 1);
    int start = parser->next.start;
    int left = parse_level(parser, tighter);
    for (int signs = 0; left != NO_NODE && level_of(parser->next) == level; signs++) {
        if (level == LEVEL_COMPARE && signs > 0) {
            problem_set(parser->problem,
                        "this comparison has two signs; make it two, joined by `and`");
            return blame(parser, parser->next);
        }
        left = finish_node(parser, node_after(left, take(parser).sign, start), tighter);
    }
    return left;
}

bool formula_parse(struct formula *formula, const struct dialect *dialect, struct problem *problem)
{
    struct parser parser = {formula, dialect, problem, .next = token_at(formula->text, 0, dialect)};
    if (parse_level(&parser, LEVEL_OR) == NO_NODE) {
        return false;
    }
    if (parser.next.kind != TOKEN_END) {
        refuse_next(&parser, false);
    }
    return parser.next.kind == TOKEN_END;
}
