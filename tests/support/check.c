#include "support/check.h"

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line)
{
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, and not from %g to %g\n", what, value, low, high);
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
