#include "export/pov.h"

#define TAIL_BEATS 1.5 /* in a second */
#define SHEEN 0.35F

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

/* `paleness` mixes in white: the hues are middle tones, which would be lost against the water. */
static void write_pigment(FILE *stream, int hue, float paleness)
{
    uint32_t rgb = hue_tints[hue].rgb;
    vec3s color = vector((float)(rgb >> 16), (float)(rgb >> 8 & 0xFF), (float)(rgb & 0xFF));
    color = vector_between(vector_scale(color, 1.0F / 0xFF), vector(1, 1, 1), paleness);
    fprintf(stream, " pigment { srgb %s } finish { ambient 0.2 phong 0.6 } }\n",
            triple(color).text);
}

/* POV-Ray's axes match the world's: x to the right, y up and z into the picture. */
static void write_camera_and_light(FILE *stream, const struct snapshot *snapshot, vec3s origin)
{
    vec3s size = snapshot->size;
    vec3s middle = vector_add_scaled(origin, size, 0.5F);
    /* Animals that the wall follows are near its middle, so the camera can come closer. */
    float distance =
        larger(size.x, size.y * 4 / 3) * (snapshot->follows ? 0.6F : 0.9F) + size.z / 2;
    bool is_land = snapshot->wall.landscape == LANDSCAPE_LAND;
    const char *haze = is_land ? "<0.7,0.85,1>" : "<0.02,0.33,0.48>";
    fputs("#version 3.7;\nglobal_settings { assumed_gamma 1 }\n", stream);
    fprintf(stream, "camera { location %s right x*image_width/image_height angle 60 look_at %s }\n",
            triple(vector_add(middle, vector(0, distance / 6, -distance))).text,
            triple(middle).text);
    fprintf(stream, "light_source { %s rgb 1.4 }\n",
            triple(vector_add(middle, vector(0, 3 * distance, -1.5F * distance))).text);
    fprintf(stream, "background { srgb %s }\nfog { distance %g srgb %s }\n", haze,
            (double)distance * (is_land ? 8 : 1.3), haze);
}

/* The seabed's waves, around the tank, and a plane from there to the horizon. */
static void write_ground(FILE *stream, const struct snapshot *snapshot, vec3s origin)
{
    const struct seabed *seabed = &snapshot->scenery.seabed;
    vec3s size = snapshot->size;
    float lowest = 2 * seabed->mean_height - seabed_top(seabed);
    const char *colors = snapshot->wall.landscape == LANDSCAPE_LAND
                             ? "[0 srgb <0.3,0.55,0.15>] [1 srgb <0.45,0.65,0.2>]"
                             : "[0 srgb <0.78,0.8,0.68>] [0.12 srgb <0.62,0.63,0.5>]";
    fprintf(stream,
            "#declare Ground = pigment { crackle turbulence 0.4 color_map { %s } scale %g }\n",
            colors, (double)size.x / 12);
    fprintf(stream, "plane { y, %g pigment { Ground } }\n",
            (double)(snapshot->follows ? origin.y : lowest));
    if (seabed->mean_height > 0) {
        fprintf(stream, "isosurface { function { y - %g", (double)seabed->mean_height);
        for (int i = 0; i < SEABED_WAVES; i++) {
            fprintf(stream, " - %g*sin(%g*x + (%g)*z + %g)", (double)seabed->waves[i].height,
                    (double)seabed->waves[i].along_x, (double)seabed->waves[i].along_z,
                    (double)seabed->waves[i].phase);
        }
        fprintf(stream,
                " } max_gradient 1.1 contained_by { box { %s, %s } } pigment { Ground } }\n",
                triple(vector(-2 * size.x, lowest - 1, -2 * size.x)).text,
                triple(vector(3 * size.x, seabed_top(seabed) + 1, size.z + 2 * size.x)).text);
    }
}

static void write_flower(FILE *stream, const struct snapshot *snapshot, const struct flower *flower)
{
    vec3s foot = vector(flower->blossom.x, -1, flower->blossom.z);
    double radius = snapshot->size.x / 150;
    fprintf(stream, "cylinder { %s, %s, %g", triple(foot).text, triple(flower->blossom).text,
            radius / 6);
    write_pigment(stream, HUE_GREEN, 0);
    fprintf(stream, "sphere { %s, %g", triple(flower->blossom).text, radius);
    write_pigment(stream, flower->color, 0);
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
    write_pigment(stream, solid->color, 0);
}

/* An animal is two cut cones, three spheres and a fin. Its position is its head, and the tail
 * swings behind. */
static void write_animal(FILE *stream, const struct snapshot *snapshot,
                         const struct animal_view *animal)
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
        /* A cone of no length is a fatal error in POV-Ray. */
        if (i > 0 && length > vector_length(animal->position) * 1e-4F) {
            fprintf(stream, " cone { %s, %g, %s, %g }", joints[i - 1].text, radii[i - 1],
                    joints[i].text, radii[i]);
        }
    }
    vec3s tip = vector_add_scaled(vector_add_scaled(tail, heading, -length / 4), side, swing);
    vec3s rise = vector_scale(vector_unit(vector_cross(heading, side)), length / 6);
    fprintf(stream, " triangle { %s, %s, %s }", joints[2].text, triple(vector_add(tip, rise)).text,
            triple(vector_subtract(tip, rise)).text);
    write_pigment(stream, look->color, SHEEN);
}

void pov_write(FILE *stream, const struct snapshot *snapshot, vec3s origin)
{
    write_camera_and_light(stream, snapshot, origin);
    write_ground(stream, snapshot, origin);
    for (int i = 0; i < snapshot->scenery.flower_count; i++) {
        write_flower(stream, snapshot, &snapshot->scenery.flowers[i]);
    }
    for (int i = 0; i < snapshot->scenery.solid_count; i++) {
        write_solid(stream, &snapshot->scenery.solids[i]);
    }
    for (int i = 0; i < snapshot->animal_count; i++) {
        write_animal(stream, snapshot, &snapshot->animals[i]);
    }
}
