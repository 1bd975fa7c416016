#include "support/check.h"

#include <math.h>
#include <stdbool.h>

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line)
{
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, and not from %g to %g\n", what, value, low, high);
        _fail(file, line);
    }
}

/* `relation` is one of <, <=, > and >=. */
void check_bound(double value, const char *relation, double bound, const char *what,
                 const char *file, int line)
{
    bool is_beyond = relation[0] == '>' ? value > bound : value < bound;
    bool is_equal = relation[1] == '=' && value == bound;
    if (!isfinite(value) || !(is_beyond || is_equal)) {
        print_error("%s is %g, and not %s %g\n", what, value, relation, bound);
        _fail(file, line);
    }
}

void check_text(const char *text, const char *part, int wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) != wanted) {
        print_error("'%s' is %s:\n", part, wanted ? "missing from" : "wrongly in");
        print_error("%s\n", text);
        _fail(file, line);
    }
}
