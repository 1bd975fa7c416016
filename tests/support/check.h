/* cmocka, and the few assertions that it lacks. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_bound(double value, const char *relation, double bound, const char *what,
                 const char *file, int line);
void check_text(const char *text, const char *part, int wanted, const char *file, int line);

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, wanted, slack) \
    assert_between(value, (wanted) - (slack), (wanted) + (slack))
#define assert_above(value, low) check_bound(value, ">", low, #value, __FILE__, __LINE__)
#define assert_below(value, high) check_bound(value, "<", high, #value, __FILE__, __LINE__)
#define assert_at_least(value, low) check_bound(value, ">=", low, #value, __FILE__, __LINE__)
#define assert_at_most(value, high) check_bound(value, "<=", high, #value, __FILE__, __LINE__)
#define assert_contains(text, part) check_text(text, part, 1, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text(text, part, 0, __FILE__, __LINE__)
