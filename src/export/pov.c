#include "export/pov.h"

#define TAIL_BEATS 1.5 /* in a second */

struct triple {
    char text[80];
};

static struct triple triple(vec3s vector)
{
    struct triple triple;
    snprintf(triple.text, sizeof triple.text, "<%.7g,%.7g,%.7g>", (double)vector.x,
             (double)vector.y, (double)vector.z);
    return triple;
}

static void write_pigment(FILE *stream, int hue)
{
    uint32_t rgb = hue_tints[hue].rgb;
    vec3s color = vector((float)(rgb >> 16), (float)(rgb >> 8 & 0xFF), (float)(rgb & 0xFF));
    fprintf(stream, " pigment { srgb %s } finish { phong 0.6 } }\n",
            triple(vector_scale(color, 1.0F / 0xFF)).text);
}

/* POV-Ray's axes are ours: x to the right, y up and z into the picture. */
static void write_stage(FILE *stream, const struct snapshot *snapshot, vec3s origin)
{
    vec3s middle = vector_add_scaled(origin, snapshot->size, 0.5F);
    float distance =
        larger(snapshot->size.x, snapshot->size.y * 4 / 3) * 0.9F + snapshot->size.z / 2;
    float ground =
        snapshot->follows ? origin.y - snapshot->size.y / 2 : snapshot->scenery.seabed.mean_height;
    fputs("#version 3.7;\nglobal_settings { assumed_gamma 1 }\n", stream);
    fprintf(stream, "camera { location %s right x*image_width/image_height angle 60 look_at %s }\n",
            triple(vector_add(middle, vector(0, distance / 6, -distance))).text,
            triple(middle).text);
    fprintf(stream, "light_source { %s rgb 1.5 }\n",
            triple(vector_add(middle, vector(0, 3 * distance, -2 * distance))).text);
    fputs("background { srgb <0.05,0.25,0.4> }\n", stream);
    fprintf(stream, "fog { distance %g srgb <0.05,0.25,0.4> }\n", (double)distance * 1.5);
    fprintf(stream, "plane { y, %g", (double)ground);
    write_pigment(stream, snapshot->wall.landscape == LANDSCAPE_LAND ? HUE_LIME : HUE_SAND);
}

static void write_solid(FILE *stream, const struct solid *solid)
{
    const struct shape *shape = &solid->shape;
    double radius = fmax(shape->radius, 1e-3);
    if (shape->kind == SHAPE_BOX) {
        fprintf(stream, "box { %s, %s", triple(shape->at).text, triple(shape->corner).text);
    } else if (shape->kind == SHAPE_ARCH) {
        fprintf(stream, "torus { %g, %g clipped_by { plane { z, 0 } } rotate 90*x translate %s",
                radius, (double)shape->extent, triple(shape->at).text);
    } else if (shape->kind == SHAPE_PILLAR && shape->extent > shape->radius) {
        vec3s top = vector_add(shape->at, vector(0, shape->extent - shape->radius, 0));
        fprintf(stream, "union { cylinder { %s, %s, %g } sphere { %s, %g }", triple(shape->at).text,
                triple(top).text, radius, triple(top).text, radius);
    } else {
        fprintf(stream, "sphere { %s, %g", triple(shape->at).text, radius);
    }
    write_pigment(stream, solid->color);
}

/* Two cut cones and three spheres. The point is the head, and the tail swings behind the body. */
static void write_animal(FILE *stream, const struct snapshot *snapshot,
                         const struct glimpse *animal)
{
    const struct look *look = snapshot->looks[animal->species];
    float length = look->length > 0 ? look->length : snapshot->size.x / 50;
    vec3s heading = vector_is_zero(animal->heading) ? vector(1, 0, 0) : animal->heading;
    vec3s side = vector_cross(vector(0, 1, 0), heading);
    float swing = (float)sin(snapshot->time * TAIL_BEATS * 2 * PI + animal->id) * length / 8;
    vec3s belly = vector_add_scaled(animal->position, heading, -length * 0.3F);
    vec3s tail =
        vector_add_scaled(vector_add_scaled(animal->position, heading, -length), side, swing);
    struct triple joints[] = {triple(animal->position), triple(belly), triple(tail)};
    double radii[] = {length * 0.07, length * 0.13, length * 0.02};
    fputs("union {", stream);
    for (int i = 0; i < 3; i++) {
        fprintf(stream, " sphere { %s, %g }", joints[i].text, radii[i]);
        /* POV-Ray stops at a cone of no length. */
        if (i > 0 && length > vector_length(animal->position) * 1e-4F) {
            fprintf(stream, " cone { %s, %g, %s, %g }", joints[i - 1].text, radii[i - 1],
                    joints[i].text, radii[i]);
        }
    }
    write_pigment(stream, look->color);
}

void pov_write(FILE *stream, const struct snapshot *snapshot, vec3s origin)
{
    write_stage(stream, snapshot, origin);
    for (int i = 0; i < snapshot->scenery.solid_count; i++) {
        write_solid(stream, &snapshot->scenery.solids[i]);
    }
    for (int i = 0; i < snapshot->animal_count; i++) {
        write_animal(stream, snapshot, &snapshot->animals[i]);
    }
}
