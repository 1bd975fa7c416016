#include "formula/formula.h"

#include <stdlib.h>
#include <string.h>

#include "formula/checker.h"
#include "formula/parser.h"

bool formula_read(struct formula *formula, const char *text, struct dialect *dialect,
                  struct problem *problem)
{
    *formula = (struct formula){.text = string_copy(text)};
    if (strlen(text) > FORMULA_LIMIT) {
        return FAIL(problem, "the formula is too long; keep to %d bytes", FORMULA_LIMIT);
    }
    return formula_parse(formula, dialect, problem) && formula_check(formula, dialect, problem);
}

void formula_free(struct formula *formula)
{
    free(formula->text);
    free(formula->nodes);
    *formula = (struct formula){0};
}

char *node_text(const struct formula *formula, const struct node *node)
{
    return string_copy_part(formula->text + node->start, (size_t)(node->end - node->start));
}

bool node_is_in_sum(const struct formula *formula, const struct node *node)
{
    while (node->parent != NO_NODE) {
        node = &formula->nodes[node->parent];
        if (word_is_sum(node->phrase.word)) {
            return true;
        }
    }
    return false;
}

bool node_is_slow(const struct formula *formula, const struct node *node)
{
    enum word word = node->phrase.word;
    if (word == WORD_POWER) {
        const struct node *power = node_operand(formula, node, 1);
        return power->phrase.word != WORD_NUMBER || power->number != 2;
    }
    return word_is_random(word) || word == WORD_CROSS || (word >= WORD_EXP && word <= WORD_MOD) ||
           word == WORD_ROTATE || word == WORD_ANGLE;
}

bool node_blame(const struct node *node, struct problem *problem)
{
    problem->place = (struct text_place){
        .start = node->start, .length = node->end - node->start, .is_known = true};
    return false;
}
