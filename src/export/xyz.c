#include "export/xyz.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"

/* Programs that read XYZ expect a chemical element in the first column, so each species is given
 * one. Its real name is in the column `kind`. */
static const char elements[] = "H HeLiBeB C N O F NeNaMgAlSiP S ClArK CaScTiV CrMnFeCoNiCuZnGaGe"
                               "AsSeBrKrRbSrY ZrNbMoTcRuRhPdAgCdInSnSbTeI XeCsBaLaCePrNdPmSmEuGd";

_Static_assert(sizeof elements == 2 * SPECIES_LIMIT + 1, "one element for each species");

static void write_vector(FILE *stream, vec3s vector)
{
    for (int axis = 0; axis < AXES; axis++) {
        fprintf(stream, " %s", number_exact_float(vector.raw[axis]).text);
    }
}

void xyz_write(FILE *stream, const struct snapshot *snapshot)
{
    vec3s size = snapshot->size;
    const char *wraps = snapshot->wraps ? "T" : "F";
    fprintf(stream, "%d\nLattice=\"%s 0 0 0 %s 0 0 0 %s\" pbc=\"%s %s %s\" ",
            snapshot->animal_count, number_exact_float(size.x).text,
            number_exact_float(size.y).text, number_exact_float(size.z > 0 ? size.z : 1).text,
            wraps, wraps, size.z > 0 ? wraps : "F");
    fprintf(stream,
            "Properties=species:S:1:pos:R:3:velo:R:3:id:I:1:kind:S:1 tick=%" PRId64 " Time=%.7g\n",
            snapshot->tick, snapshot->time);
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct animal_view *animal = &snapshot->animals[i];
        fprintf(stream, "%.2s", &elements[(ptrdiff_t)2 * animal->species]);
        write_vector(stream, animal->position);
        write_vector(stream, animal->velocity);
        fprintf(stream, " %" PRIu32 " %s\n", animal->id, snapshot->looks[animal->species]->name);
    }
}
