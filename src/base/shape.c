#include "base/shape.h"

#include <stdlib.h>

#include "base/number.h"

#define MOST_NUMBERS 6
#define FARTHEST 1e6

static const char *const kind_names[] = {"anywhere", "ball", "box", "pillar", "arch", NULL};
static const int number_counts[] = {0, 4, 6, 5, 5};
static const char *const forms[] = {"anywhere", "ball X Y Z RADIUS", "box X0 Y0 Z0 X1 Y1 Z1",
                                    "pillar X Y Z RADIUS HEIGHT", "arch X Y Z RADIUS THICKNESS"};

/* Balls, pillars and arches are all the points within some radius of a core. */
static struct surface around(vec3s core, float radius, vec3s point)
{
    vec3s offset = vector_subtract(point, core);
    vec3s normal = vector_is_zero(offset) ? vector(0, 1, 0) : vector_unit(offset);
    return (struct surface){vector_length(offset) - radius, normal};
}

static struct surface box_surface(const struct shape *box, vec3s point)
{
    vec3s nearest = point;
    struct surface way_out = {-INFINITY, vector(0, 1, 0)};
    for (int axis = 0; axis < AXES; axis++) {
        float under = box->at.raw[axis] - point.raw[axis];
        float over = point.raw[axis] - box->corner.raw[axis];
        nearest.raw[axis] = clamp(point.raw[axis], box->at.raw[axis], box->corner.raw[axis]);
        bool has_thickness = box->corner.raw[axis] > box->at.raw[axis];
        if (has_thickness && larger(under, over) > way_out.distance) {
            way_out = (struct surface){larger(under, over), vector_zero()};
            way_out.normal.raw[axis] = over >= under ? 1 : -1;
        }
    }
    bool inside = vector_is_zero(vector_subtract(point, nearest)) && isfinite(way_out.distance);
    return inside ? way_out : around(nearest, 0, point);
}

/* The upper half of a ring that faces the glass. */
static struct surface arch_surface(const struct shape *arch, vec3s point)
{
    vec3s spoke = vector(point.x - arch->at.x, larger(point.y - arch->at.y, 0), 0);
    spoke = vector_is_zero(spoke) ? vector(1, 0, 0) : vector_unit(spoke);
    return around(vector_add_scaled(arch->at, spoke, arch->radius), arch->extent, point);
}

struct surface shape_surface(const struct shape *shape, vec3s point)
{
    if (shape->kind == SHAPE_BOX) {
        return box_surface(shape, point);
    }
    if (shape->kind == SHAPE_ARCH) {
        return arch_surface(shape, point);
    }
    vec3s core = shape->at;
    if (shape->kind == SHAPE_PILLAR) {
        core.y = clamp(point.y, core.y, core.y + larger(shape->extent - shape->radius, 0));
    }
    return around(core, shape->radius, point);
}

struct box shape_bounds(const struct shape *shape)
{
    if (shape->kind == SHAPE_BOX) {
        return (struct box){shape->at, shape->corner};
    }
    float radius = shape->radius;
    vec3s below = vector(radius, radius, radius);
    vec3s above = below;
    if (shape->kind == SHAPE_PILLAR) {
        above.y = larger(shape->extent, radius);
    } else if (shape->kind == SHAPE_ARCH) {
        below = vector(radius + shape->extent, shape->extent, shape->extent);
        above = vector(below.x, below.x, below.z);
    }
    return (struct box){vector_subtract(shape->at, below), vector_add(shape->at, above)};
}

static struct shape from_numbers(enum shape_kind kind, const double *numbers)
{
    struct shape shape = {.kind = kind};
    shape.at = vector((float)numbers[0], (float)numbers[1], (float)numbers[2]);
    if (kind == SHAPE_BOX) {
        vec3s other = vector((float)numbers[3], (float)numbers[4], (float)numbers[5]);
        shape.corner = glms_vec3_maxv(shape.at, other);
        shape.at = glms_vec3_minv(shape.at, other);
    } else {
        shape.radius = (float)numbers[3];
        shape.extent = (float)numbers[4] / (kind == SHAPE_ARCH ? 2.0F : 1.0F);
    }
    return shape;
}

static bool read_bare(char *rest, struct shape *shape, struct problem *problem)
{
    const char *name = string_next_word(&rest);
    int kind = words_find(kind_names, name);
    if (kind < 0) {
        problem_set_not_listed(problem, "shape", name, kind_names);
        return false;
    }
    double numbers[MOST_NUMBERS] = {0};
    if (!number_read_list(rest, number_counts[kind], numbers, problem)) {
        return FAIL(problem, "'%.60s' does not fit the shape; write %s", rest, forms[kind]);
    }
    for (int i = 0; i < number_counts[kind]; i++) {
        if (fabs(numbers[i]) > FARTHEST || (kind != SHAPE_BOX && i >= AXES && numbers[i] < 0)) {
            return FAIL(problem, "%g is out of range; keep sizes from 0 up, and all within %.0f",
                        numbers[i], FARTHEST);
        }
    }
    *shape = from_numbers((enum shape_kind)kind, numbers);
    return true;
}

bool shape_read(const char *typed, struct shape *shape, struct problem *problem)
{
    char *bare = words_bare(typed);
    bool good = read_bare(bare, shape, problem);
    free(bare);
    return good;
}

void shape_write(const struct shape *shape, struct text *text)
{
    float numbers[MOST_NUMBERS] = {shape->at.x,     shape->at.y,     shape->at.z,
                                   shape->corner.x, shape->corner.y, shape->corner.z};
    if (shape->kind != SHAPE_BOX) {
        numbers[3] = shape->radius;
        numbers[4] = shape->extent * (shape->kind == SHAPE_ARCH ? 2.0F : 1.0F);
    }
    text_add(text, kind_names[shape->kind]);
    for (int i = 0; i < number_counts[shape->kind]; i++) {
        text_print(text, " %s", number_exact_float(numbers[i]).text);
    }
}
