#include "sim/terrain/field.h"

#include "base/memory.h"
#include "sim/terrain/terrain.h"

static double cells_along(float side, float cell)
{
    return fmax(ceil((double)side / cell), 1);
}

double field_cells_needed(vec3s size, float cell)
{
    return cells_along(size.x, cell) * cells_along(size.y, cell) * cells_along(size.z, cell);
}

static int place_of(const struct field *field, const int cell[AXES])
{
    return (cell[2] * field->cells[0] + cell[0]) * field->cells[1] + cell[1];
}

static vec3s middle_of(const struct field *field, const int cell[AXES], bool flat)
{
    vec3s middle = vector((float)cell[0] + 0.5F, (float)cell[1] + 0.5F, (float)cell[2] + 0.5F);
    middle.z = flat ? 0 : middle.z;
    return vector_scale(middle, field->cell);
}

/* The ground is the same all the way up a column, so it is measured once. */
static void bake_column(struct field *field, const struct terrain *terrain, int x, int z)
{
    bool flat = terrain->size.z == 0;
    vec3s foot = middle_of(field, (int[AXES]){x, 0, z}, flat);
    struct surface ground = terrain_ground(terrain, foot);
    for (int y = 0; y < field->cells[1]; y++) {
        int cell[AXES] = {x, y, z};
        struct surface nearest = terrain_solid(terrain, middle_of(field, cell, flat));
        float height = ground.distance + (float)y * field->cell * ground.normal.y;
        nearest = height < nearest.distance ? (struct surface){height, ground.normal} : nearest;
        field->surfaces[place_of(field, cell)] = nearest;
    }
}

/* Only the direction is blurred. Where two rocks meet it then points out of the crevice, and no
 * longer from one side of it to the other. */
static void blur_along(struct field *field, int count, int stride, int length)
{
    for (int slab = 0; slab < count; slab += stride * length) {
        for (int first = slab; first < slab + stride; first++) {
            vec3s before = field->surfaces[first].normal;
            for (int i = 0; i < length; i++) {
                vec3s *here = &field->surfaces[first + i * stride].normal;
                vec3s after =
                    field->surfaces[first + smaller_int(i + 1, length - 1) * stride].normal;
                vec3s sides = vector_between(before, after, 0.5F);
                before = *here;
                *here = vector_between(*here, sides, 0.5F);
            }
        }
    }
}

void field_bake(struct field *field, const struct terrain *terrain)
{
    field->cell = terrain->settings.field_cell;
    for (int axis = 0; axis < AXES; axis++) {
        field->cells[axis] = (int)cells_along(terrain->size.raw[axis], field->cell);
    }
    const int *cells = field->cells;
    int count = cells[0] * cells[1] * cells[2];
    field->surfaces = NEW(struct surface, count);
    for (int z = 0; z < cells[2]; z++) {
        for (int x = 0; x < cells[0]; x++) {
            bake_column(field, terrain, x, z);
        }
    }
    for (int pass = 0; pass < terrain->settings.field_smoothing; pass++) {
        blur_along(field, count, 1, cells[1]);
        blur_along(field, count, cells[1], cells[0]);
        blur_along(field, count, cells[1] * cells[0], cells[2]);
    }
}

/* Prefetches the neighboring columns, which a moving animal will soon need. Unless this is inlined,
 * gcc removes it as a function that does nothing. */
__attribute__((always_inline)) static inline void fetch_columns_beside(const struct field *field,
                                                                       int place)
{
    int along_x = field->cells[1];
    int along_z = along_x * field->cells[0];
    int last = along_z * field->cells[2] - 1;
    __builtin_prefetch(&field->surfaces[larger_int(place - along_x, 0)]);
    __builtin_prefetch(&field->surfaces[smaller_int(place + along_x, last)]);
    __builtin_prefetch(&field->surfaces[larger_int(place - along_z, 0)]);
    __builtin_prefetch(&field->surfaces[smaller_int(place + along_z, last)]);
}

struct surface field_at(const struct field *field, vec3s point)
{
    int cell[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        cell[axis] = (int)clamp(point.raw[axis] / field->cell, 0, (float)(field->cells[axis] - 1));
    }
    int place = place_of(field, cell);
    struct surface surface = field->surfaces[place];
    fetch_columns_beside(field, place);
    /* The cell's distance was measured at its middle. Correct it by how far the point lies from
     * there along the normal. */
    vec3s step = vector_subtract(point, middle_of(field, cell, point.z == 0));
    surface.distance += vector_dot(step, surface.normal);
    return surface;
}
