#include "lesson/assignment.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "scene/change.h"

#define MOST_STEPS 400

static bool check_ends(const struct assignment *assignment, const struct setup *setup,
                       struct problem *problem)
{
    bool good = assignment->from < assignment->to ||
                FAIL(problem, "the range is empty; write the lower end first");
    for (int number = 1; good && number <= 2; number++) {
        struct setup trial;
        char *change = assignment_change(assignment, number);
        setup_copy(&trial, setup);
        good = change_apply(&trial, change, &(struct target){0}, problem);
        setup_free(&trial);
        free(change);
    }
    return good;
}

bool assignment_read(struct assignment *assignment, const struct setup *setup, char *typed,
                     struct problem *problem)
{
    const char *key = string_next_word(&typed);
    const char *from = string_next_word(&typed);
    const char *to = string_next_word(&typed);
    to = words_match(to, "to") ? string_next_word(&typed) : to;
    struct target target;
    if (*to == '\0' || *typed != '\0') {
        return FAIL(problem, "it needs a setting and two numbers; write it as in noise 0 5");
    }
    if (!target_find(setup, key, &target, problem) ||
        !number_read(from, &assignment->from, problem) ||
        !number_read(to, &assignment->to, problem)) {
        return false;
    }
    if (target.row->type != SETTING_NUMBER && target.row->type != SETTING_WHOLE) {
        return FAIL(problem, "%.60s is not a number; choose a setting that is", key);
    }
    char *name = target_name(setup, &target);
    snprintf(assignment->key, sizeof assignment->key, "%s", name);
    free(name);
    assignment->is_whole = target.row->type == SETTING_WHOLE;
    return check_ends(assignment, setup, problem);
}

struct gap {
    int low;
    int high;
};

/* Of the places from 0 to `last`, the one that is given out at this turn, from 0. */
static int place_at_turn(int turn, int last)
{
    if (turn < 2) {
        return turn * last;
    }
    struct gap *gaps = NEW(struct gap, 2 * last);
    int count = 1;
    int middle = 0;
    gaps[0] = (struct gap){0, last};
    for (int next = 0, given = 1; given < turn; next++) {
        struct gap gap = gaps[next];
        if (gap.high - gap.low > 1) {
            middle = (gap.low + gap.high) / 2;
            gaps[count++] = (struct gap){gap.low, middle};
            gaps[count++] = (struct gap){middle, gap.high};
            given++;
        }
    }
    free(gaps);
    return middle;
}

char *assignment_change(const struct assignment *assignment, int student_number)
{
    double span = assignment->to - assignment->from;
    double step = fmax(number_round_step(span, MOST_STEPS), assignment->is_whole ? 1 : 0);
    int last = larger_int((int)ceil(span / step - 1e-9), 1);
    int place = place_at_turn(larger_int(student_number - 1, 0) % (last + 1), last);
    return string_print("%s=%s", assignment->key,
                        number_tidy(fmin(assignment->from + place * step, assignment->to)).text);
}
