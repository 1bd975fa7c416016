#include "lesson/recording.h"

#include "base/number.h"

/* A recorded number below this has three significant digits. From here up it is a whole number. */
#define LONG_NUMBER 100

/* NULL if it has no value. In a pair a setting keeps its digits, since they tell students apart. */
static char *recorded_text(const struct term *term, struct world *world, bool is_in_pair)
{
    double value = NAN;
    if (term != NULL) {
        term_value(term, world, &value);
    }
    if (term == NULL || isnan(value)) {
        return NULL;
    }
    const char *const *words = term->kind == TERM_METRIC ? term->series.ref.metric->words : NULL;
    if (words != NULL) {
        return string_copy(words[(int)value]);
    }
    if (is_in_pair && term->kind == TERM_SETTING) {
        return string_copy(number_exact_float((float)value).text);
    }
    return string_print(fabs(value) < LONG_NUMBER ? "%.3g" : "%.0f", value);
}

void recording_take(struct attempt *attempt)
{
    struct mark *mark = &attempt->record.marks[attempt->record.step];
    struct world *world = attempt->run->world;
    bool is_pair = attempt_step(attempt)->paired[0] != '\0';
    if (mark->recorded != NULL) {
        return;
    }
    char *first = recorded_text(expression_whole(&attempt->recordings[0]), world, is_pair);
    char *second = recorded_text(expression_whole(&attempt->recordings[1]), world, is_pair);
    if (first != NULL && (second != NULL || !is_pair)) {
        mark->recorded = first;
        mark->paired = second;
    } else {
        free(first);
        free(second);
    }
}
