#include "experiment/statistics.h"

#include <math.h>

#define OUTSIDE_THE_INTERVAL 0.05
#define MOST_TERMS 10000
#define LARGEST_T 13 /* above that of one degree of freedom, 12.7 */
#define HALVINGS 55

/* The factor of the `term`th level of the continued fraction below, from 1. */
static double beta_term(double a, double b, double x, int term)
{
    double m = floor(term / 2.0);
    return term % 2 == 0 ? m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
                         : -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1));
}

/* The regularized incomplete beta function. Its continued fraction, 1 + t1 / (1 + t2 / (1 + ...)),
 * settles quickly for a small x, and a large x is turned into a small one. The fraction is worked
 * out from the top down, as the ratios of each numerator and denominator to the one before. */
static double incomplete_beta(double a, double b, double x)
{
    if (x > (a + 1) / (a + b + 2)) {
        return 1 - incomplete_beta(b, a, 1 - x);
    }
    double fraction = 1;
    double upper = 1;
    double lower = 0;
    for (int term = 1; term < MOST_TERMS && fabs(upper * lower - 1) > 1e-15; term++) {
        upper = 1 + beta_term(a, b, x, term) / upper;
        lower = 1 / (1 + beta_term(a, b, x, term) * lower);
        fraction *= upper * lower;
    }
    /* Plain lgamma keeps its sign in a global, and reports are written on a second thread. */
    int sign = 0;
    double log_beta = lgamma_r(a, &sign) + lgamma_r(b, &sign) - lgamma_r(a + b, &sign);
    return exp(a * log(x) + b * log1p(-x) - log_beta) / (a * fraction);
}

/* How often Student's t lies at least this far from 0. */
static double chance_beyond(double t, double freedom)
{
    return incomplete_beta(freedom / 2, 0.5, freedom / (freedom + t * t));
}

/* The t that 95% lie within, found by halving the range that it can be in. */
static double critical_t(double freedom)
{
    double low = 0;
    double high = LARGEST_T;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        if (chance_beyond(middle, freedom) > OUTSIDE_THE_INTERVAL) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return high;
}

/* The mean is updated value by value, so that equal values give a deviation of exactly 0. */
/* From the total, so that whole scores with the same total have the very same mean. It is held
 * between the least and the greatest, or rounding would make equal values seem to vary. */
static struct summary mean_of(const double *values, int count)
{
    struct summary summary = {.mean = NAN, .deviation = NAN, .margin = NAN};
    double total = 0;
    double least = INFINITY;
    double greatest = -INFINITY;
    for (int i = 0; i < count; i++) {
        if (!isnan(values[i])) {
            summary.count++;
            total += values[i];
            least = fmin(least, values[i]);
            greatest = fmax(greatest, values[i]);
        }
    }
    if (summary.count > 0) {
        summary.mean = fmin(fmax(total / summary.count, least), greatest);
    }
    return summary;
}

struct summary summary_of(const double *values, int count)
{
    struct summary summary = mean_of(values, count);
    double squares = 0;
    for (int i = 0; i < count; i++) {
        squares += isnan(values[i]) ? 0 : (values[i] - summary.mean) * (values[i] - summary.mean);
    }
    if (summary.count > 1) {
        summary.deviation = sqrt(squares / (summary.count - 1));
        summary.margin = critical_t(summary.count - 1) * summary.deviation / sqrt(summary.count);
    }
    return summary;
}

struct difference difference_of(struct summary first, struct summary second)
{
    double first_variance = first.deviation * first.deviation / first.count;
    double second_variance = second.deviation * second.deviation / second.count;
    double variance = first_variance + second_variance;
    double share = first_variance / variance;
    double freedom =
        1 / (share * share / (first.count - 1) + (1 - share) * (1 - share) / (second.count - 1));
    double size = first.mean - second.mean;
    return (struct difference){size, critical_t(freedom) * sqrt(variance),
                               chance_beyond(size / sqrt(variance), freedom)};
}
