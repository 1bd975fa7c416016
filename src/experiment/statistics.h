/* What a few repeats can and cannot show. A missing value is NAN, and is left out. */
#pragma once

struct summary {
    int count;
    double mean;      /* NAN with no value */
    double deviation; /* of the sample; NAN with fewer than two */
    double margin;    /* half the width of the mean's 95% interval, by Student's t; the same */
};

struct summary summary_of(const double *values, int count);

/* Welch's t-test, which does not take the two groups to vary alike. */
struct difference {
    double size;   /* the first mean less the second */
    double margin; /* half the width of its 95% interval */
    double chance; /* the p-value, on both sides */
};

/* Each group needs two values or more, and at least one of them has to vary. */
struct difference difference_of(struct summary first, struct summary second);
