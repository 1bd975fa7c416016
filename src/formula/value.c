#include "formula/value.h"

#include "base/trig.h"

bool comparison_is_true(enum word sign, double left, double right)
{
    switch (sign) {
    case WORD_AT_MOST:
        return left <= right;
    case WORD_AT_LEAST:
        return left >= right;
    case WORD_UNEQUAL:
        return left < right || left > right;
    case WORD_LESS:
        return left < right;
    case WORD_MORE:
        return left > right;
    default:
        return left == right;
    }
}

static double remainder_of(double number, double divisor)
{
    double left = fmod(number, divisor);
    return left != 0 && (left < 0) != (divisor < 0) ? left + divisor : left;
}

/* Whole turns are taken off first, so that an angle of any size will do. */
static double sine_of(double radians, double ahead)
{
    return trig_series(fmod(radians, 2 * HALF_TURN) + ahead);
}

static double operate_on_numbers(enum word word, double a, double b)
{
    switch (word) {
    case WORD_ADD:
        return a + b;
    case WORD_SUBTRACT:
        return a - b;
    case WORD_MULTIPLY:
        return a * b;
    case WORD_DIVIDE:
        return a / b;
    case WORD_NEGATE:
        return -a;
    case WORD_POWER:
        return trig_power(a, b);
    case WORD_ABS:
        return fabs(a);
    case WORD_SQRT:
        return sqrt(a);
    case WORD_EXP:
        return trig_exponential(a);
    case WORD_SIN:
        return sine_of(a, 0);
    case WORD_COS:
        return sine_of(a, HALF_TURN / 2);
    case WORD_MOD:
        return remainder_of(a, b);
    case WORD_SMALLER:
    case WORD_AND:
        return a < b ? a : b;
    case WORD_LARGER:
    case WORD_OR:
        return a > b ? a : b;
    case WORD_NOT:
        return 1 - a;
    default:
        return comparison_is_true(word, a, b);
    }
}

/* A turn carries the first of these two axes towards the second. It is about up, or in a flat
 * world about z. */
struct plane {
    int first;
    int second;
};

static struct plane plane_of_turns(bool is_flat)
{
    return is_flat ? (struct plane){0, 1} : (struct plane){2, 0};
}

static struct value rotated(struct value from, double radians, struct plane plane)
{
    double sine = sine_of(radians, 0);
    double cosine = sine_of(radians, HALF_TURN / 2);
    struct value to = from;
    to.parts[plane.first] = from.parts[plane.first] * cosine - from.parts[plane.second] * sine;
    to.parts[plane.second] = from.parts[plane.first] * sine + from.parts[plane.second] * cosine;
    return to;
}

static double angle_between(const double *from, const double *to, struct plane plane)
{
    double along = from[plane.first] * to[plane.first] + from[plane.second] * to[plane.second];
    double across = from[plane.first] * to[plane.second] - from[plane.second] * to[plane.first];
    return trig_angle(along, across);
}

static struct value operate_axis_by_axis(const struct node *node, const struct value *operands)
{
    enum word word = node->phrase.word;
    struct value result =
        value_of_number(operate_on_numbers(word, operands[0].parts[0], operands[1].parts[0]));
    for (int axis = 1; axis < type_width(node->type); axis++) {
        result.parts[axis] =
            operate_on_numbers(word, operands[0].parts[axis], operands[1].parts[axis]);
    }
    return result;
}

static struct value operate_unguarded(const struct node *node, const struct value *operands,
                                      bool is_flat)
{
    vec3s a = value_as_vector(operands[0]);
    vec3s b = value_as_vector(operands[1]);
    switch (node->phrase.word) {
    case WORD_AXIS:
        return value_of_number(operands[0].parts[node->detail]);
    case WORD_VECTOR:
        return (struct value){{operands[0].parts[0], operands[1].parts[0], operands[2].parts[0]}};
    case WORD_UNIT:
        return value_of_vector(vector_unit(a));
    case WORD_LENGTH:
        return value_of_number(vector_length(a));
    case WORD_CLIP:
        return value_of_vector(vector_clip(a, larger(b.x, 0)));
    case WORD_DOT:
        return value_of_number(vector_dot(a, b));
    case WORD_CROSS:
        return value_of_vector(vector_cross(a, b));
    case WORD_ROTATE:
        return rotated(operands[0], operands[1].parts[0], plane_of_turns(is_flat));
    case WORD_ANGLE:
        return value_of_number(
            angle_between(operands[0].parts, operands[1].parts, plane_of_turns(is_flat)));
    default:
        return operate_axis_by_axis(node, operands);
    }
}

/* One false side settles `and`, and one true side settles `or`, even if the other is missing. */
static struct value result_without_an_operand(enum word word, const struct value *operands)
{
    double settling = word == WORD_OR;
    bool is_settled = (word == WORD_AND || word == WORD_OR) &&
                      (operands[0].parts[0] == settling || operands[1].parts[0] == settling);
    return value_of_number(is_settled ? settling : NAN);
}

struct value operate(const struct evaluator *evaluator, const struct node *node,
                     const struct value *operands)
{
    if (node->phrase.word == WORD_IF && !isnan(operands[0].parts[0])) {
        return operands[value_holds(operands[0]) ? 1 : 2];
    }
    for (int i = 0; i < node->operand_count; i++) {
        if (isnan(operands[i].parts[0])) {
            return result_without_an_operand(node->phrase.word, operands);
        }
    }
    struct value result = operate_unguarded(node, operands, evaluator->is_flat);
    for (int axis = 0; axis < AXES; axis++) {
        double part = evaluator->rounds ? (double)(float)result.parts[axis] : result.parts[axis];
        result.parts[axis] = isfinite(part) ? part : 0;
    }
    return result;
}

struct value evaluate(struct evaluator *evaluator, const struct node *node)
{
    struct value value;
    if (evaluator->read(evaluator, node, &value)) {
        return value;
    }
    if (node->phrase.word == WORD_NUMBER) {
        return value_of_number(evaluator->rounds ? (double)(float)node->number : node->number);
    }
    struct value operands[OPERAND_LIMIT] = {0};
    for (int i = 0; i < node->operand_count; i++) {
        operands[i] = evaluate(evaluator, node_operand(evaluator->formula, node, i));
    }
    return operate(evaluator, node, operands);
}
