#include "support/refusal.h"

#include "support/check.h"

void assert_refused(struct outcome outcome, const char *where, const char *words)
{
    const char *end = strchr(outcome.err, '\n');
    bool has_form = string_starts_with(outcome.err, kept(string_print("shoal: %s", where))) &&
                    strstr(outcome.err, "; ") != NULL && end != NULL && end[1] == '\0';
    if (outcome.status != 2 || outcome.out[0] != '\0' || !has_form ||
        strstr(outcome.err, words) == NULL) {
        fail_msg("wanted status 2 and one line, \"%s...%s\"; got %d and:\n%s", where, words,
                 outcome.status, outcome.err);
    }
}
