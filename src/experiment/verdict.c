#include "experiment/verdict.h"

#include <math.h>
#include <stdio.h>

#include "base/number.h"
#include "base/text.h"

#define UNUSUAL 0.05

/* With two, the test would rest wholly on the results having the shape of a bell. */
#define FEWEST_TRIALS 3

/* A p-value below the line is rounded up, but never as far as the line. */
static void write_chance(struct text *text, double chance)
{
    if (chance < 0.001) {
        text_add(text, "(p < 0.001)");
    } else if (chance < UNUSUAL) {
        text_print(text, "(p = %.3f)", fmin(ceil(chance * 1000), 49) / 1000);
    } else {
        text_print(text, "(p = %.2f)", chance);
    }
}

static void write_test(struct text *text, struct summary higher, struct summary lower)
{
    struct difference difference = difference_of(higher, lower);
    bool is_unusual = difference.chance < UNUSUAL;
    text_add(text, is_unusual ? "Chance alone rarely gives a gap this large "
                              : "Chance alone could give a gap this large ");
    write_chance(text, difference.chance);
    if (is_unusual) {
        text_print(text, ". The true gap is likely %s to %s.",
                   number_significant(difference.size - difference.margin, 2).text,
                   number_significant(difference.size + difference.margin, 2).text);
    } else {
        text_add(text, ", so these trials do not show a difference. There may still be one.");
    }
}

/* Enough digits to tell the two apart. */
static int digits_for(double higher, double lower)
{
    int digits = 3;
    while (digits < 7 && higher != lower &&
           string_equal(number_significant(higher, digits).text,
                        number_significant(lower, digits).text)) {
        digits++;
    }
    return digits;
}

char *verdict_on(const char *measure, struct compared_group first, struct compared_group second)
{
    if (first.summary.count == 0 || second.summary.count == 0) {
        return string_print("With %s no trial has a value, so there is nothing to compare.",
                            first.summary.count == 0 ? first.name : second.name);
    }
    struct summary higher =
        first.summary.mean > second.summary.mean ? first.summary : second.summary;
    struct summary lower =
        first.summary.mean > second.summary.mean ? second.summary : first.summary;
    int digits = digits_for(higher.mean, lower.mean);
    struct text text = {0};
    text_print(&text, "Mean %s was %s with %s, and %s with %s. ", measure,
               number_significant(first.summary.mean, digits).text, first.name,
               number_significant(second.summary.mean, digits).text, second.name);
    if (higher.count < FEWEST_TRIALS || lower.count < FEWEST_TRIALS) {
        text_print(&text,
                   "These trials are too few to tell a difference from chance; each group "
                   "needs at least %d.",
                   FEWEST_TRIALS);
    } else if (higher.deviation == 0 && lower.deviation == 0) {
        text_add(&text,
                 "The repeats did not vary at all, so they cannot show how much chance matters.");
    } else {
        write_test(&text, higher, lower);
    }
    return text_take(&text);
}
