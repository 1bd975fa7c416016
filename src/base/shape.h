/* Simple solids: what rocks are made of, and where animals may start. */
#pragma once

#include "base/problem.h"
#include "base/vector.h"

enum shape_kind { SHAPE_ANYWHERE, SHAPE_BALL, SHAPE_BOX, SHAPE_PILLAR, SHAPE_ARCH };

struct shape {
    enum shape_kind kind;
    vec3s at;     /* a ball's or an arch's centre, a pillar's foot, a box's low corner */
    vec3s corner; /* a box's high corner */
    float radius;
    float extent; /* a pillar's height, or half the thickness of an arch */
};

/* Where a point lies relative to the surface of a solid. */
struct surface {
    float distance; /* below 0 inside */
    vec3s normal;   /* a unit vector that points away from the solid */
};

struct surface shape_surface(const struct shape *shape, vec3s point);
struct box shape_bounds(const struct shape *shape);

bool shape_read(const char *typed, struct shape *shape, struct problem *problem);
void shape_write(const struct shape *shape, struct text *text);
