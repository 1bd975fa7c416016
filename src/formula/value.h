/* Values, and what the language's signs and functions do to them. */
#pragma once

#include "base/vector.h"
#include "formula/formula.h"

/* A number is kept three times over, so that it can scale a vector axis by axis. A truth is the
 * number 1 or 0. In a metric or a goal, a value that is missing is NAN. */
struct value {
    double parts[AXES];
};

static inline struct value value_of_number(double number)
{
    return (struct value){{number, number, number}};
}

static inline struct value value_of_vector(vec3s from)
{
    return (struct value){{from.x, from.y, from.z}};
}

static inline vec3s value_as_vector(struct value value)
{
    return vector((float)value.parts[0], (float)value.parts[1], (float)value.parts[2]);
}

static inline bool value_holds(struct value value)
{
    return value.parts[0] > 0;
}

/* A comparison with a missing number is false, whatever its sign. */
bool comparison_is_true(enum word sign, double left, double right);

/* Walks a formula's tree. Whoever has the data puts this first in a struct of its own. */
struct evaluator {
    const struct formula *formula;
    bool is_flat;
    bool rounds; /* each result to a float, as rules do */

    /* Is offered each node first. It has to take the names, the sums, `steer` and the dice. */
    bool (*read)(struct evaluator *evaluator, const struct node *node, struct value *value);
};

struct value evaluate(struct evaluator *evaluator, const struct node *node);

/* The result of a sign or a function. It is missing if an operand that it needs is missing, and
 * otherwise finite: what has no finite answer gives 0. */
struct value operate(const struct evaluator *evaluator, const struct node *node,
                     const struct value *operands);

static inline float finite_or_zero(float number)
{
    return fabsf(number) < INFINITY ? number : 0;
}
