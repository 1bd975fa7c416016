#include "sandbox/goal_words.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "lesson/goal_progress.h"
#include "lesson/prose.h"
#include "sandbox/readout.h"

/* The parts that the sentences are made of. */
struct wording {
    struct comparison comparison;
    struct world *world;
    const char *name;
    char aim[WORD_ROOM];     /* "above 0.8" */
    char seconds[WORD_ROOM]; /* "3 more seconds"; empty if waiting is no use */
};

const char *term_label(const struct term *term, const struct attempt *attempt)
{
    const struct setup *setup = &attempt->run->world->setup;
    const char *label =
        term->kind == TERM_SETTING
            ? challenge_label(&attempt_step(attempt)->challenge, setup, &term->target)
            : NULL;
    if (label != NULL) {
        return label;
    }
    return term->kind < TERM_METRIC ? term->text : metric_label(setup, &term->series.ref);
}

static struct numeral value_in_words(const struct comparison *comparison, double value)
{
    struct numeral numeral = number_brief(round(value * 1e4) / 1e4);
    if (isnan(value)) {
        snprintf(numeral.text, sizeof numeral.text, "not known");
    } else if (comparison->words != NULL) {
        snprintf(numeral.text, sizeof numeral.text, "%s", comparison->words[(int)value]);
    }
    return numeral;
}

static double side_value(const struct wording *wording, int side)
{
    double value = 0;
    term_value(wording->comparison.sides[side], wording->world, &value);
    return value;
}

/* On the screen, at the usual speed. */
static double seconds_of(const struct wording *wording, int ticks)
{
    return ceil((double)ticks / wording->world->setup.wall.ticks_per_second - 0.06);
}

static bool is_lower_bound(const struct comparison *comparison)
{
    return comparison->relation == WORD_MORE || comparison->relation == WORD_AT_LEAST;
}

/* So min(speed, 50) and max(speed, 50) can be the two ends of one band. */
static bool measure_the_same(const struct term *a, const struct term *b)
{
    bool are_levels = a->kind >= TERM_METRIC && a->kind != TERM_CHANGE && b->kind >= TERM_METRIC &&
                      b->kind != TERM_CHANGE;
    const struct metric_ref *first = &a->series.ref;
    const struct metric_ref *second = &b->series.ref;
    return are_levels ? first->metric == second->metric && first->species == second->species &&
                            first->detail == second->detail
                      : string_equal(a->text, b->text);
}

/* Whether it compares the term with a typed number, as one end of a band does. */
static bool is_bound_on(const struct comparison *comparison, const struct term *term)
{
    return comparison->relation != WORD_EQUAL && comparison->relation != WORD_UNEQUAL &&
           comparison->sides[1]->kind == TERM_NUMBER &&
           measure_the_same(comparison->sides[0], term);
}

/* Told one end at a time, a band would send the student from one side of it to the other. */
static void aim_at_band(struct wording *wording, const struct expression *goal)
{
    const struct comparison *own = &wording->comparison;
    for (int i = 0; i < goal->count && is_bound_on(own, own->sides[0]); i++) {
        struct comparison other = comparison_measured_first(&goal->comparisons[i]);
        if (is_bound_on(&other, own->sides[0]) && is_lower_bound(&other) != is_lower_bound(own)) {
            double ends[] = {own->sides[1]->number, other.sides[1]->number};
            snprintf(wording->aim, sizeof wording->aim, "between %.20s and %.20s",
                     number_exact(fmin(ends[0], ends[1])).text,
                     number_exact(fmax(ends[0], ends[1])).text);
        }
    }
}

static struct wording wording_of(const struct comparison *comparison, const struct attempt *attempt)
{
    struct world *world = attempt->run->world;
    static const char *const aims[][2] = {[WORD_AT_MOST] = {"to ", " or less"},
                                          [WORD_AT_LEAST] = {"to ", " or more"},
                                          [WORD_UNEQUAL] = {"to anything but ", ""},
                                          [WORD_LESS] = {"below ", ""},
                                          [WORD_MORE] = {"above ", ""},
                                          [WORD_EQUAL] = {"to ", ""}};
    struct wording wording = {comparison_measured_first(comparison), .world = world};
    comparison = &wording.comparison;
    wording.name = term_label(comparison->sides[0], attempt);
    int ticks = comparison_ticks_to_hold(comparison, world);
    double wanted = side_value(&wording, 1);
    bool is_typed = comparison->sides[1]->kind == TERM_NUMBER && comparison->words == NULL;
    const char *lead = aims[comparison->relation][0];
    snprintf(wording.aim, sizeof wording.aim, "%s%s%s", ticks > 0 && *lead == 't' ? "at " : lead,
             (is_typed ? number_exact(wanted) : value_in_words(comparison, wanted)).text,
             aims[comparison->relation][1]);
    aim_at_band(&wording, &attempt->goal);
    double seconds = fmax(seconds_of(&wording, ticks), 1);
    if (ticks > 0) {
        snprintf(wording.seconds, sizeof wording.seconds, "%.0f more second%s", seconds,
                 seconds > 1 ? "s" : "");
    }
    return wording;
}

static void write_setting(const struct wording *wording, struct text *text)
{
    const struct comparison *comparison = &wording->comparison;
    if (comparison->sides[0]->target.row->type == SETTING_SWITCH &&
        comparison->relation == WORD_EQUAL) {
        text_print(text, "Switch %s %s.", wording->name,
                   side_value(wording, 1) != 0 ? "on" : "off");
    } else {
        text_print(text, "Set %s %s.", wording->name, wording->aim);
    }
}

static void write_allowance(const struct wording *wording, struct text *text)
{
    const struct comparison *comparison = &wording->comparison;
    double wanted = side_value(wording, 1);
    double most = comparison->relation == WORD_LESS ? ceil(wanted) - 1 : floor(wanted);
    if (most <= 0) {
        text_print(text, "No %s for %s.", wording->name, wording->seconds);
    } else {
        text_print(text, "At most %.0f %s in %.0f seconds. Keep it up for %s.", most, wording->name,
                   seconds_of(wording, comparison->sides[0]->series.room), wording->seconds);
    }
}

/* The top line has the value at this tick, so a value over a window says that it is one. */
static void write_measure(const struct wording *wording, struct text *text)
{
    static const char *const windows[] = {[TERM_MEAN] = "averages",
                                          [TERM_MIN] = "was at its lowest",
                                          [TERM_MAX] = "was at its highest",
                                          [TERM_CHANGE] = "has changed by"};
    const struct comparison *comparison = &wording->comparison;
    const struct term *term = comparison->sides[0];
    bool is_head_count = term->series.ref.species != ALL_SPECIES &&
                         string_equal(term->series.ref.metric->name, "population");
    text_print(text, "%s%s ", wording->name, is_head_count ? " count" : "");
    if (strchr(wording->name, '_') == NULL) {
        text->bytes[0] = (char)toupper((unsigned char)text->bytes[0]);
    }
    if (term->kind == TERM_METRIC || comparison_must_last(comparison, wording->world)) {
        double now = metric_ref_read(&term->series.ref, wording->world);
        text_print(text, "is %s. ", value_in_words(comparison, now).text);
    } else if (isnan(side_value(wording, 0))) {
        text_add(text, "is not known. ");
    } else if (term->kind == TERM_MEAN && wording->seconds[0] != '\0') {
        text_print(text, "averages %s. ", value_in_words(comparison, side_value(wording, 0)).text);
    } else {
        text_print(text, "%s %s over %.0f s. ", windows[term->kind],
                   value_in_words(comparison, side_value(wording, 0)).text,
                   fmax(seconds_of(wording, term->series.room), 1));
    }
    if (wording->seconds[0] != '\0') {
        text_print(text, "Hold it %s for %s.", wording->aim, wording->seconds);
    } else {
        text_print(text, "Bring it %s.", wording->aim);
    }
}

static void write_formula(const struct wording *wording, struct text *text)
{
    const struct comparison *comparison = &wording->comparison;
    if (comparison->sides[0] == comparison->whole) {
        text_print(text, "Make this true: %s", comparison->whole->text);
    } else {
        text_print(text, "%s is %s. Bring it %s.", wording->name,
                   value_in_words(comparison, side_value(wording, 0)).text, wording->aim);
    }
}

/* A part that only needs time is told last, or "hold it" would hide a part that is still wrong. */
static const struct comparison *part_to_tell(const struct attempt *attempt)
{
    struct world *world = attempt->run->world;
    const struct comparison *waiting = NULL;
    for (int i = 0; i < attempt->goal.count; i++) {
        const struct comparison *part = &attempt->goal.comparisons[i];
        struct comparison turned = comparison_measured_first(part);
        if (comparison_holds(part, world)) {
            continue;
        }
        if (comparison_ticks_to_hold(&turned, world) == 0) {
            return part;
        }
        waiting = waiting != NULL ? waiting : part;
    }
    return waiting != NULL ? waiting : attempt->goal.comparisons;
}

static char *sentence_for_goal(const struct attempt *attempt)
{
    struct world *world = attempt->run->world;
    const struct comparison *unmet = part_to_tell(attempt);
    struct wording wording = wording_of(unmet, attempt);
    const struct term *term = wording.comparison.sides[0];
    struct text text = {0};
    if (comparison_holds(unmet, world)) {
        text_add(&text, "That is it. It counts when time moves on.");
    } else if (term->kind < TERM_METRIC) {
        bool may_tell = term->kind >= TERM_SETTING && !attempt_step(attempt)->hides_rules;
        if (may_tell && (term->kind == TERM_FORMULA || term == unmet->whole)) {
            write_formula(&wording, &text);
        } else if (may_tell) {
            write_setting(&wording, &text);
        }
    } else if (term->kind == TERM_CHANGE && wording.seconds[0] != '\0' &&
               comparison_must_last(&wording.comparison, world)) {
        write_allowance(&wording, &text);
    } else if (term->kind == TERM_METRIC && string_equal(wording.name, "tick") &&
               wording.comparison.relation == WORD_AT_LEAST) {
        text_print(&text, "Keep going until tick %s.", number_exact(side_value(&wording, 1)).text);
    } else {
        write_measure(&wording, &text);
    }
    return text_take(&text);
}

char *goal_in_words(const struct attempt *attempt)
{
    const struct step *step = attempt_step(attempt);
    if (attempt_is_lost(attempt)) {
        return string_copy(attempt->lost_words[0] != '\0'
                               ? attempt->lost_words
                               : "This run can no longer reach the goal.");
    }
    return step->goal_text[0] != '\0' ? prose_with_values(step->goal_text, attempt->run->world)
                                      : sentence_for_goal(attempt);
}
