#include "base/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

size_t number_length(const char *text)
{
    size_t length = text[0] == '-' || text[0] == '+';
    size_t digits = strspn(text + length, DIGITS);
    length += digits;
    if (text[length] == '.') {
        size_t decimals = strspn(text + length + 1, DIGITS);
        digits += decimals;
        length += 1 + decimals;
    }
    if (digits > 0 && (text[length] == 'e' || text[length] == 'E')) {
        size_t sign = text[length + 1] == '-' || text[length + 1] == '+';
        size_t exponent = strspn(text + length + 1 + sign, DIGITS);
        length += exponent > 0 ? 1 + sign + exponent : 0;
    }
    return digits > 0 ? length : 0;
}

static bool read_part(const char *text, size_t length, double *number)
{
    char *part = string_copy_part(text, length);
    *number = strtod(part, NULL);
    free(part);
    return length > 0 && isfinite(*number);
}

static bool could_be_thousands(const char *text, char mark)
{
    const char *start = text + (text[0] == '-' || text[0] == '+');
    size_t before = strspn(start, DIGITS);
    return before >= 1 && before <= 3 && start[0] != '0' && start[before] == mark &&
           strspn(start + before + 1, DIGITS) == 3;
}

static bool read_bare(char *text, double *number, struct problem *problem)
{
    char *comma = strchr(text, ',');
    if (text[0] == '\0') {
        return FAIL(problem, "the value is missing; write a number");
    }
    if (could_be_thousands(text, ',')) {
        return FAIL(problem,
                    "'%.40s' could be thousands or a decimal; write thousands with no comma, "
                    "and a decimal with a point",
                    text);
    }
    problem_set(problem, "'%.40s' is not a number; write one such as 2 or 0.5", text);
    if (comma != NULL) {
        *comma = '.';
    }
    return number_length(text) == strlen(text) && read_part(text, strlen(text), number);
}

bool number_read(const char *typed, double *number, struct problem *problem)
{
    char *bare = words_bare(typed);
    bool good = read_bare(bare, number, problem);
    free(bare);
    return good;
}

static bool read_bare_whole(char *text, double *number, struct problem *problem)
{
    /* Where the comma is the decimal sign, 1.000 is a thousand. */
    if (could_be_thousands(text, '.') && strpbrk(text, "eE") == NULL) {
        return FAIL(problem,
                    "'%.40s' could be thousands or a decimal; write a whole number with no point",
                    text);
    }
    return read_bare(text, number, problem);
}

bool number_read_whole(const char *typed, int64_t low, int64_t high, int64_t *number,
                       struct problem *problem)
{
    double value = 0;
    char *bare = words_bare(typed);
    bool good = read_bare_whole(bare, &value, problem);
    free(bare);
    if (!good) {
        return false;
    }
    if (value != floor(value) || value < (double)low || value > (double)high) {
        return FAIL(problem, "%s is %s; use a whole number from %" PRId64 " to %" PRId64,
                    number_exact(value).text, value != floor(value) ? "not whole" : "out of range",
                    low, high);
    }
    *number = (int64_t)value;
    return true;
}

bool number_read_list(const char *typed, int count, double *numbers, struct problem *problem)
{
    char *bare = words_bare(typed);
    const char *cursor = bare;
    bool good = true;
    for (int i = 0; i < count && good; i++) {
        size_t gap = i > 0 ? strspn(cursor, " ,xX") : 0;
        size_t length = number_length(cursor + gap);
        good = (i == 0 || gap > 0) && read_part(cursor + gap, length, &numbers[i]);
        cursor += gap + length;
    }
    if (!good || *cursor != '\0') {
        good = FAIL(problem,
                    "'%.60s' is not %d numbers; put spaces between them, and write "
                    "decimals with a point",
                    bare, count);
    }
    free(bare);
    return good;
}

struct numeral number_exact(double number)
{
    struct numeral numeral;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, number);
        if (strtod(numeral.text, NULL) == number) {
            break;
        }
    }
    return numeral;
}

struct numeral number_exact_float(float number)
{
    struct numeral numeral;
    for (int digits = FLT_DIG + 1; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, (double)number);
        if ((float)strtod(numeral.text, NULL) == number) {
            break;
        }
    }
    return numeral;
}

struct numeral number_brief(double number)
{
    struct numeral numeral;
    double size = fabs(number);
    if (size < 1e-4) {
        /* A smaller number is rounding noise, and 1e-08 on screen would look like a real value. */
        snprintf(numeral.text, sizeof numeral.text, "0");
    } else if (size >= 1e9 || size < 0.01) {
        snprintf(numeral.text, sizeof numeral.text, "%.1g", number);
    } else if (size >= 100 || number == floor(number)) {
        snprintf(numeral.text, sizeof numeral.text, "%.0f", number);
    } else {
        snprintf(numeral.text, sizeof numeral.text, "%.*f", size >= 10 ? 1 : 2, number);
    }
    return numeral;
}

struct numeral number_of_seconds(double time)
{
    struct numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%.*g", time < 1e5 ? 7 : 13, time);
    return numeral;
}

double number_round_step(double span, int most_steps)
{
    double least = span / most_steps;
    double power = pow(10, floor(log10(least)));
    double digit = least / power - 1e-9;
    return power * (digit <= 1 ? 1 : (digit <= 2 ? 2 : (digit <= 5 ? 5 : 10)));
}

struct numeral number_tidy(double number)
{
    struct numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%.12g", number + 0);
    return numeral;
}

struct numeral number_significant(double number, int digits)
{
    struct numeral numeral;
    bool is_long = fabs(number) >= pow(10, digits) - 0.5 && fabs(number) < 1e15;
    snprintf(numeral.text, sizeof numeral.text, is_long ? "%.*f" : "%.*g", is_long ? 0 : digits,
             number + 0);
    return numeral;
}
