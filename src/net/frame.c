#include "net/frame.h"

#include "base/memory.h"

/* A coordinate is two bytes. The wall takes at most the middle half of their range, which leaves
 * room for those who have strayed from a wall that follows the crowd. */
#define COORDINATE_BYTES 2
#define COORDINATE_STEPS 65536.0F
#define POINT_BYTES ((size_t)AXES * COORDINATE_BYTES)

/* The rest of an animal is one word of four bytes. */
enum { SPECIES_BITS = 6, ACTIVITY_BITS = 4, EFFORT_BITS = 4, HEADING_BITS = 9, WORD_BYTES = 4 };
_Static_assert(SPECIES_LIMIT <= 1 << SPECIES_BITS && ACTIVITY_DEAD <= 1 << ACTIVITY_BITS,
               "every species and activity has to fit its bits");
#define EFFORT_STEPS 10.0F
#define HEADING_STEPS 255.0F /* on each side of zero */

/* How far outside its tile a body can still show in it. */
#define REACH_IN_LENGTHS 1.5F
#define REACH_IN_TILES 0.1F

#define LAST_SEASON 3
#define LATEST_TIME 1e18
#define LATEST_TICK ((uint64_t)1 << 53)

/* Each tile has a whole number of steps, so rounding never takes an animal over a seam. */
struct ruler {
    vec3s origin;
    vec3s size;
    vec3s tiles;
    vec3s steps; /* in a tile: a power of two, so that multiplying by it is exact */
};

static struct ruler ruler_of(const struct snapshot *snapshot)
{
    struct tiles tiles = snapshot->wall.tiles;
    struct ruler ruler = {snapshot->origin, snapshot->size,
                          .tiles = vector((float)tiles.columns, (float)tiles.rows, 1)};
    for (int axis = 0; axis < AXES; axis++) {
        ruler.steps.raw[axis] = ldexpf(1, ilogbf(COORDINATE_STEPS / 2 / ruler.tiles.raw[axis]));
    }
    return ruler;
}

static void put_point(struct text *body, const struct ruler *ruler, vec3s point)
{
    vec3s at = vector_subtract(point, ruler->origin);
    for (int axis = 0; axis < AXES; axis++) {
        float tiles = at.raw[axis] / larger(ruler->size.raw[axis], TINY) * ruler->tiles.raw[axis];
        float step = floorf(tiles * ruler->steps.raw[axis]) + COORDINATE_STEPS / 4;
        wire_put_fixed(body, (uint64_t)clamp(step, 0, COORDINATE_STEPS - 1), COORDINATE_BYTES);
    }
}

static vec3s take_point(struct message *message, const struct ruler *ruler)
{
    vec3s point = ruler->origin;
    for (int axis = 0; axis < AXES; axis++) {
        float step = (float)wire_take_fixed(message, COORDINATE_BYTES) - COORDINATE_STEPS / 4;
        float tiles = (step + 0.5F) / ruler->steps.raw[axis];
        point.raw[axis] += tiles / ruler->tiles.raw[axis] * ruler->size.raw[axis];
    }
    return point;
}

/* A direction is a point on an octahedron. Folding its far half outwards lays it flat on a square,
 * so that two numbers are enough; the same fold brings it back. */
static vec3s fold(vec3s point)
{
    if (point.z >= 0) {
        return point;
    }
    return vector(copysignf(1 - fabsf(point.y), point.x), copysignf(1 - fabsf(point.x), point.y),
                  point.z);
}

static uint32_t push_bits(uint32_t word, int bits, float value)
{
    return word << bits | (uint32_t)clamp(value, 0, (float)((1 << bits) - 1));
}

static int pop_bits(uint32_t *word, int bits)
{
    uint32_t value = *word & ((1U << bits) - 1);
    *word >>= bits;
    return (int)value;
}

static uint32_t pack(const struct animal_view *animal)
{
    vec3s heading = vector_is_zero(animal->heading) ? vector(1, 0, 0) : animal->heading;
    float sum = fabsf(heading.x) + fabsf(heading.y) + fabsf(heading.z);
    vec3s flat = fold(vector_scale(heading, 1 / sum));
    uint32_t word = push_bits(0, SPECIES_BITS, (float)animal->species);
    word = push_bits(word, ACTIVITY_BITS, (float)animal->activity);
    word = push_bits(word, EFFORT_BITS, animal->effort * EFFORT_STEPS);
    word = push_bits(word, HEADING_BITS, roundf((flat.x + 1) * HEADING_STEPS));
    return push_bits(word, HEADING_BITS, roundf((flat.y + 1) * HEADING_STEPS));
}

static void unpack(struct animal_view *animal, uint32_t word)
{
    float y = (float)pop_bits(&word, HEADING_BITS) / HEADING_STEPS - 1;
    float x = (float)pop_bits(&word, HEADING_BITS) / HEADING_STEPS - 1;
    animal->heading = vector_unit(fold(vector(x, y, 1 - fabsf(x) - fabsf(y))));
    animal->effort = smaller(((float)pop_bits(&word, EFFORT_BITS) + 0.5F) / EFFORT_STEPS, 1);
    animal->activity = (enum activity)pop_bits(&word, ACTIVITY_BITS);
    animal->species = pop_bits(&word, SPECIES_BITS);
}

/* The tiles on the rim own all that lies beyond it. */
static struct box catchment(const struct snapshot *snapshot, int tile)
{
    struct box all = {vector(-INFINITY, -INFINITY, 0), vector(INFINITY, INFINITY, 0)};
    if (tile == TILE_ALL) {
        return all;
    }
    struct tiles tiles = snapshot->wall.tiles;
    struct box box = snapshot_tile_box(snapshot, tile);
    float reach = (box.high.x - box.low.x) * REACH_IN_TILES;
    int column = tile % tiles.columns;
    int row = tile / tiles.columns;
    box.low.x = column > 0 ? box.low.x - reach : all.low.x;
    box.high.x = column < tiles.columns - 1 ? box.high.x + reach : all.high.x;
    box.low.y = row < tiles.rows - 1 ? box.low.y - reach : all.low.y;
    box.high.y = row > 0 ? box.high.y + reach : all.high.y;
    return box;
}

static bool is_near(struct box box, vec3s point, float reach)
{
    return point.x + reach >= box.low.x && point.x - reach <= box.high.x &&
           point.y + reach >= box.low.y && point.y - reach <= box.high.y;
}

/* A guest works out the paints that have no shades for itself. */
static void put_paint(struct text *body, const struct paint_key *key)
{
    wire_put_number(body, paint_has_shades(key->kind) ? key->kind : PAINT_SPECIES);
    if (paint_has_shades(key->kind)) {
        wire_put_line(body, key->name);
        wire_put_real(body, key->low);
        wire_put_real(body, key->high);
    }
}

static void take_paint(struct paint_key *key, struct message *message)
{
    *key = (struct paint_key){.kind = (enum paint_kind)wire_take_number(message, PAINT_KINDS - 1)};
    if (paint_has_shades(key->kind)) {
        wire_take_line_into(message, key->name, sizeof key->name);
        key->low = (float)wire_take_real(message, 2 * FARTHEST);
        key->high = (float)wire_take_real(message, 2 * FARTHEST);
    }
}

/* Each id is given as the step from the one before, and a step of 0 ends the list. */
void frame_write(const struct snapshot *snapshot, int tile, struct text *body)
{
    struct ruler ruler = ruler_of(snapshot);
    struct box box = catchment(snapshot, tile);
    wire_put_tile(body, tile);
    wire_put_number(body, (uint64_t)snapshot->tick);
    wire_put_real(body, snapshot->time);
    wire_put_number(body, (uint64_t)snapshot->season + 1);
    for (int axis = 0; axis < AXES && snapshot->follows; axis++) {
        wire_put_real(body, snapshot->origin.raw[axis]);
    }
    put_paint(body, &snapshot->paint);
    int shade_bytes = paint_has_shades(snapshot->paint.kind);
    uint32_t last_id = 0;
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct animal_view *animal = &snapshot->animals[i];
        float reach = snapshot->looks[animal->species]->length * REACH_IN_LENGTHS;
        if (is_near(box, animal->position, reach)) {
            wire_put_number(body, animal->id - last_id);
            put_point(body, &ruler, animal->position);
            wire_put_fixed(body, pack(animal), WORD_BYTES);
            wire_put_fixed(body, animal->shade, shade_bytes);
            last_id = animal->id;
        }
    }
    wire_put_number(body, 0);
    for (int i = 0; i < snapshot->food_count; i++) {
        if (is_near(box, snapshot->food[i], 0)) {
            put_point(body, &ruler, snapshot->food[i]);
        }
    }
}

static void take_animals(struct snapshot *snapshot, struct message *message,
                         const struct ruler *ruler)
{
    RESIZE(snapshot->animals, message->left / (1 + POINT_BYTES + WORD_BYTES));
    snapshot->animal_count = 0;
    struct animal_view animal = {0};
    for (uint64_t step = wire_take_number(message, UINT32_MAX); step > 0;
         step = wire_take_number(message, UINT32_MAX - animal.id)) {
        animal.id += (uint32_t)step;
        animal.position = take_point(message, ruler);
        unpack(&animal, (uint32_t)wire_take_fixed(message, WORD_BYTES));
        animal.shade = (uint8_t)wire_take_fixed(message, paint_has_shades(snapshot->paint.kind));
        message->bad |= animal.species >= snapshot->species_count ||
                        animal.activity >= ACTIVITY_DEAD || snapshot->animal_count == ANIMAL_LIMIT;
        if (!message->bad) {
            snapshot->animals[snapshot->animal_count++] = animal;
        }
    }
}

int frame_read(struct snapshot *snapshot, struct message *message)
{
    int tile = wire_take_tile(message);
    message->bad |= tile < TILE_ALL || tile >= tiles_count(snapshot->wall.tiles);
    snapshot->tick = (int64_t)wire_take_number(message, LATEST_TICK);
    snapshot->time = fabs(wire_take_real(message, LATEST_TIME));
    snapshot->season = (int)wire_take_number(message, LAST_SEASON + 1) - 1;
    for (int axis = 0; axis < AXES && snapshot->follows; axis++) {
        snapshot->origin.raw[axis] = (float)wire_take_real(message, 2 * FARTHEST);
    }
    take_paint(&snapshot->paint, message);
    struct ruler ruler = ruler_of(snapshot);
    take_animals(snapshot, message, &ruler);
    snapshot->food_count = message->bad ? 0 : (int)(message->left / POINT_BYTES);
    RESIZE(snapshot->food, snapshot->food_count);
    for (int i = 0; i < snapshot->food_count; i++) {
        snapshot->food[i] = take_point(message, &ruler);
    }
    return message->bad ? TILE_ALL : tile;
}

void census_write(const struct snapshot *snapshot, struct text *body)
{
    for (int species = 0; species < snapshot->species_count; species++) {
        wire_put_number(body, (uint64_t)snapshot->populations[species]);
    }
}

void census_read(struct snapshot *snapshot, struct message *message)
{
    for (int species = 0; species < snapshot->species_count; species++) {
        snapshot->populations[species] = (int)wire_take_number(message, ANIMAL_LIMIT);
    }
}
