/* The way to the nearest rock, worked out once for every cell of a 3D grid. An animal then looks
 * up its cell, where it would otherwise have to cast rays or measure every rock. */
#pragma once

#include "base/shape.h"

struct terrain;

struct field {
    int cells[AXES];
    float cell; /* the side of one */
    struct surface *surfaces;
};

double field_cells_needed(vec3s size, float cell);
void field_bake(struct field *field, const struct terrain *terrain);
struct surface field_at(const struct field *field, vec3s point);
