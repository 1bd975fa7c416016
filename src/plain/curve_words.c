#include "plain/curve_words.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "plain/sentence.h"

/* A turn counts if the curve comes back by more than both of these. */
#define SHARE_OF_RANGE 0.25
#define SHARE_OF_AXIS 0.08

#define NEAR_SHARE 0.1   /* of a rise or a fall: within this of its start or its end, it is level */
#define LEVEL_SHARE 0.15 /* of the x axis: a shorter level stretch is not mentioned */
#define MOST_TOLD_TURNS 6

struct outline_of_curve {
    struct chart_point *points; /* none is missing */
    int count;
    int lowest;
    int highest;
    int *turns; /* the places where each rise or fall begins, and where the last one ends */
    int turn_count;
    const char *x_name;
};

static struct numeral y_at(const struct outline_of_curve *curve, int place)
{
    double y = curve->points[place].y;
    return fabs(y) < 1 ? number_rough(y) : number_significant(y, 3);
}

static struct numeral x_at(const struct outline_of_curve *curve, int place)
{
    return number_tidy(curve->points[place].x);
}

/* It follows the curve one way until it has come back by `least` from its farthest point. */
static void find_turns(struct outline_of_curve *curve, double least)
{
    const struct chart_point *points = curve->points;
    int low = 0;
    int high = 0;
    int way = 0;
    for (int i = 1; i < curve->count; i++) {
        low = points[i].y < points[low].y ? i : low;
        high = points[i].y > points[high].y ? i : high;
        if (way <= 0 && points[i].y - points[low].y > least) {
            APPEND(curve->turns, curve->turn_count, way == 0 ? 0 : low);
            way = 1;
            high = i;
        } else if (way >= 0 && points[high].y - points[i].y > least) {
            APPEND(curve->turns, curve->turn_count, way == 0 ? 0 : high);
            way = -1;
            low = i;
        }
    }
    if (way != 0) {
        APPEND(curve->turns, curve->turn_count, way > 0 ? high : low);
    }
}

static bool is_long(const struct outline_of_curve *curve, int from, int to)
{
    double span = curve->points[curve->count - 1].x - curve->points[0].x;
    return curve->points[to].x - curve->points[from].x > LEVEL_SHARE * span;
}

/* The places where the curve leaves the level of `from`, and where it comes to that of `to`. */
struct slope {
    int leaves;
    int arrives;
};

static struct slope slope_between(const struct outline_of_curve *curve, int from, int to)
{
    const struct chart_point *points = curve->points;
    double change = points[to].y - points[from].y;
    struct slope slope = {from, from};
    for (; slope.arrives < to; slope.arrives++) {
        double share = (points[slope.arrives].y - points[from].y) / change;
        if (share >= 1 - NEAR_SHARE) {
            break;
        }
        slope.leaves = share <= NEAR_SHARE ? slope.arrives : slope.leaves;
    }
    return slope;
}

/* Whether it keeps exactly this value to its end, as a species that has died out does. */
static bool stays_at(const struct outline_of_curve *curve, int place)
{
    int end = place;
    while (end < curve->count && curve->points[end].y == curve->points[place].y) {
        end++;
    }
    return end == curve->count;
}

/* Returns the last place whose value it has given. */
static int list_stretches(struct lines *clauses, const struct outline_of_curve *curve)
{
    int level_from = 0;
    int end = 0;
    for (int turn = 0; turn + 1 < curve->turn_count; turn++) {
        int from = curve->turns[turn];
        int to = curve->turns[turn + 1];
        struct slope slope = slope_between(curve, from, to);
        if (is_long(curve, level_from, slope.leaves)) {
            say(clauses, "stays about level until %s %s", curve->x_name,
                x_at(curve, slope.leaves).text);
        }
        int next = turn + 2 < curve->turn_count
                       ? slope_between(curve, to, curve->turns[turn + 2]).leaves
                       : curve->count - 1;
        end = is_long(curve, slope.arrives, next) && !stays_at(curve, to) ? slope.arrives : to;
        say(clauses, "%s to %s at %s %s",
            curve->points[to].y > curve->points[from].y ? "rises" : "falls", y_at(curve, end).text,
            curve->x_name, x_at(curve, end).text);
        level_from = slope.arrives;
    }
    if (end < curve->count - 1 && stays_at(curve, end)) {
        say(clauses, "stays there");
        return curve->count - 1;
    }
    if (is_long(curve, level_from, curve->count - 1)) {
        say(clauses, "levels off");
    }
    return end;
}

static void list_waves(struct lines *clauses, const struct outline_of_curve *curve)
{
    bool rises_first = curve->points[curve->turns[1]].y > curve->points[curve->turns[0]].y;
    int first = rises_first ? 1 : 2;
    int gaps = (curve->turn_count - 2 - first) / 2;
    double span =
        curve->points[curve->turns[first + 2 * gaps]].x - curve->points[curve->turns[first]].x;
    say(clauses, "goes up and down, with %d peaks about %s apart", gaps + 1,
        number_rough(span / gaps).text);
    say(clauses, "is highest at %s %s, with %s", curve->x_name, x_at(curve, curve->highest).text,
        y_at(curve, curve->highest).text);
    say(clauses, "is lowest at %s %s, with %s", curve->x_name, x_at(curve, curve->lowest).text,
        y_at(curve, curve->lowest).text);
}

static struct outline_of_curve without_gaps(const struct chart_point *points, int count)
{
    struct outline_of_curve curve = {.points = NEW(struct chart_point, count + 1)};
    for (int i = 0; i < count; i++) {
        if (isfinite(points[i].y)) {
            curve.points[curve.count] = points[i];
            curve.lowest = points[i].y < curve.points[curve.lowest].y ? curve.count : curve.lowest;
            curve.highest =
                points[i].y > curve.points[curve.highest].y ? curve.count : curve.highest;
            curve.count++;
        }
    }
    return curve;
}

static void list_clauses(struct lines *clauses, struct outline_of_curve *curve, struct range axis)
{
    double range = curve->points[curve->highest].y - curve->points[curve->lowest].y;
    find_turns(curve, fmax(SHARE_OF_RANGE * range, SHARE_OF_AXIS * (axis.high - axis.low)));
    if (range == 0) {
        say(clauses, "%s %s", curve->count > 1 ? "stays at" : "is", y_at(curve, 0).text);
        return;
    }
    if (curve->turn_count == 0) {
        say(clauses, "stays level, between %s and %s", y_at(curve, curve->lowest).text,
            y_at(curve, curve->highest).text);
    } else {
        say(clauses, "starts at %s", y_at(curve, 0).text);
    }
    int told = 0;
    if (curve->turn_count > MOST_TOLD_TURNS) {
        list_waves(clauses, curve);
    } else if (curve->turn_count > 0) {
        told = list_stretches(clauses, curve);
    }
    if (told < curve->count - 1) {
        say(clauses, "ends at %s", y_at(curve, curve->count - 1).text);
    }
}

void describe_curve(struct text *text, const struct chart_point *points, int count,
                    const char *x_name, struct range axis)
{
    struct outline_of_curve curve = without_gaps(points, count);
    struct lines clauses = {0};
    curve.x_name = x_name;
    if (curve.count == 0) {
        say(&clauses, "has no value");
    } else {
        list_clauses(&clauses, &curve, axis);
    }
    if (curve.count > 0 && !isfinite(points[count - 1].y)) {
        say(&clauses, "has no value after %s %s", x_name, x_at(&curve, curve.count - 1).text);
    }
    sentence_add_list(text, &clauses);
    free(curve.turns);
    free(curve.points);
}
