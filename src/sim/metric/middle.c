#include "sim/metric/middle.h"

#include <string.h>

#include "base/memory.h"
#include "base/sort.h"

/* Floats from 0 up are in the same order as their bits. Adding 0 turns -0 into 0. */
static void sort_places(float *places, int count)
{
    uint32_t *bits = NEW(uint32_t, count);
    int *order = NEW(int, 2 * count);
    for (int i = 0; i < count; i++) {
        memcpy(&bits[i], &(float){places[i] + 0.0F}, sizeof *bits);
        order[i] = i;
    }
    sort_by_keys(order, count, bits, order + count);
    for (int i = 0; i < count; i++) {
        memcpy(&places[i], &bits[order[i]], sizeof *places);
    }
    free(order);
    free(bits);
}

/* A wrapped axis is a circle. Cutting it between two animals lays them out on a line, where they
 * have an ordinary mean, and the right cut is the one that gives the least variance. Going from one
 * cut to the next moves the lowest animal up by `side`, so two running sums are enough. */
static double middle_of_circle(float *places, int count, double side)
{
    sort_places(places, count);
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
