#include "sim/metric/middle.h"

#include "base/memory.h"

static int compare_places(const void *a, const void *b)
{
    float first = *(const float *)a;
    float second = *(const float *)b;
    return (first > second) - (first < second);
}

/* A wrapped axis is a circle. Cutting it between two animals lays them out on a line, where they
 * have an ordinary mean, and the right cut is the one that gives the least variance. Going from one
 * cut to the next moves the lowest animal up by `side`, so two running sums are enough. */
static double middle_of_circle(float *places, int count, double side)
{
    qsort(places, (size_t)count, sizeof *places, compare_places);
    double total = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        total += places[i];
        squares += (double)places[i] * places[i];
    }
    double middle = 0;
    double least_variance = INFINITY;
    for (int i = 0; i < count; i++) {
        double mean = total / count;
        double variance = squares / count - mean * mean;
        if (variance < least_variance) {
            least_variance = variance;
            middle = mean;
        }
        total += side;
        squares += side * (2.0 * places[i] + side);
    }
    return middle < side ? middle : middle - side;
}

static double mean_place(const float *places, int count)
{
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += places[i];
    }
    return total / count;
}

double middle_along(const struct sample *sample, int axis)
{
    if (sample->count == 0) {
        return NAN;
    }
    const struct world *world = sample->world;
    float *places = NEW(float, sample->count);
    for (int i = 0; i < sample->count; i++) {
        places[i] = herd_number(&world->herd, COLUMN_POSITION + axis, sample->slots[i]);
    }
    float side = world->setup.world.size.raw[axis];
    bool wraps = world->setup.world.edges == EDGES_WRAP && side > 0;
    double middle =
        wraps ? middle_of_circle(places, sample->count, side) : mean_place(places, sample->count);
    free(places);
    return middle;
}

vec3s middle_of(const struct sample *sample)
{
    vec3s middle;
    for (int axis = 0; axis < AXES; axis++) {
        middle.raw[axis] = (float)middle_along(sample, axis);
    }
    return middle;
}
