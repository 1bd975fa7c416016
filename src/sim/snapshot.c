#include "sim/snapshot.h"

#include "base/memory.h"
#include "sim/motion.h"
#include "sim/season.h"

#define LETTERS 26

static void take_scenery(struct scenery *scenery, const struct world *world)
{
    const struct terrain *terrain = world->terrain;
    *scenery = (struct scenery){.refuge = world->setup.world.refuge, .terrain = terrain};
    if (terrain != NULL) {
        scenery->seabed = terrain->seabed;
        scenery->solids = terrain->solids;
        scenery->solid_count = terrain->solid_count;
        scenery->flowers = terrain->flowers;
        scenery->flower_count = terrain->flower_count;
    }
}

static void take_animals(struct snapshot *snapshot, struct world *world)
{
    const int *by_id = world_by_id(world);
    const struct herd *herd = &world->herd;
    snapshot->animal_count = herd->count;
    RESIZE(snapshot->animals, herd->count);
    for (int i = 0; i < herd->count; i++) {
        int slot = by_id[i];
        struct animal_view *animal = &snapshot->animals[i];
        *animal = (struct animal_view){.id = herd_id(herd, slot),
                                       .species = herd_species(herd, slot),
                                       .activity = herd_activity(herd, slot),
                                       .position = herd_vector(herd, COLUMN_POSITION, slot),
                                       .velocity = herd_vector(herd, COLUMN_VELOCITY, slot),
                                       .heading = herd_vector(herd, COLUMN_HEADING, slot)};
        float top = motion_top_speed(world->setup.species[animal->species].max_speed);
        animal->effort = smaller(vector_length(animal->velocity) / larger(top, TINY), 1);
    }
}

static void take_food(struct snapshot *snapshot, const struct world *world)
{
    const struct food *food = &world->food;
    RESIZE(snapshot->food, food->count + food->crumb_count);
    snapshot->food_count = 0;
    for (int morsel = 0; morsel < food->count + food->crumb_count; morsel++) {
        if (morsel >= food->count || food->ripe_at[morsel] <= world->tick) {
            snapshot->food[snapshot->food_count++] = food_position(food, morsel);
        }
    }
}

static vec3s origin_around_animals(const struct snapshot *snapshot)
{
    vec3s origin = vector_zero();
    for (int axis = 0; axis < AXES && snapshot->animal_count > 0; axis++) {
        double total = 0;
        for (int i = 0; i < snapshot->animal_count; i++) {
            total += snapshot->animals[i].position.raw[axis];
        }
        origin.raw[axis] = (float)(total / snapshot->animal_count) - snapshot->size.raw[axis] / 2;
    }
    return origin;
}

void snapshot_take(struct snapshot *snapshot, struct world *world)
{
    const struct setup *setup = &world->setup;
    snapshot->tick = world->tick;
    snapshot->time = world->time;
    snapshot->dt = setup->world.dt;
    snapshot->season = setup->world.year_length > 0 ? season_now(world) : -1;
    snapshot->size = setup->world.size;
    snapshot->wraps = setup->world.edges == EDGES_WRAP;
    snapshot->wall = setup->wall;
    snapshot->paint = (struct paint_key){PAINT_SPECIES, .name = "species"};
    /* Where the edges wrap, the tiles stay where they are and the camera does the following. */
    snapshot->follows = setup->wall.follow == FOLLOW_AUTO
                            ? setup->world.edges == EDGES_OPEN
                            : setup->wall.follow == FOLLOW_ON && !snapshot->wraps;
    snapshot->species_count = setup->species_count;
    for (int species = 0; species < setup->species_count; species++) {
        snapshot->looks[species] = &setup->species[species].look;
        snapshot->populations[species] = world->populations[species];
    }
    take_scenery(&snapshot->scenery, world);
    take_animals(snapshot, world);
    take_food(snapshot, world);
    snapshot->origin = snapshot->follows ? origin_around_animals(snapshot) : vector_zero();
}

void snapshot_free(struct snapshot *snapshot)
{
    free(snapshot->animals);
    free(snapshot->food);
    *snapshot = (struct snapshot){0};
}

int snapshot_compare_ids(const void *first, const void *second)
{
    uint32_t a = *(const uint32_t *)first;
    uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

const struct animal_view *snapshot_find(const struct snapshot *snapshot, uint32_t id)
{
    if (snapshot->animal_count == 0) {
        return NULL;
    }
    return bsearch(&id, snapshot->animals, (size_t)snapshot->animal_count,
                   sizeof *snapshot->animals, snapshot_compare_ids);
}

vec3s snapshot_unwrap(const struct snapshot *snapshot, vec3s point, vec3s anchor)
{
    for (int axis = 0; axis < AXES && snapshot->wraps; axis++) {
        float side = larger(snapshot->size.raw[axis], TINY);
        point.raw[axis] -= side * rintf((point.raw[axis] - anchor.raw[axis]) / side);
    }
    return point;
}

bool snapshot_field(const struct snapshot *snapshot, vec3s point, struct surface *surface)
{
    if (snapshot->scenery.terrain != NULL) {
        *surface = field_at(&snapshot->scenery.terrain->field, point);
    }
    return snapshot->scenery.terrain != NULL;
}

int snapshot_tile_of(const struct snapshot *snapshot, vec3s position)
{
    struct tiles tiles = snapshot->wall.tiles;
    vec3s at = vector_subtract(position, snapshot->origin);
    float column =
        clamp(at.x / snapshot->size.x * (float)tiles.columns, 0, (float)tiles.columns - 1);
    float level = clamp(at.y / snapshot->size.y * (float)tiles.rows, 0, (float)tiles.rows - 1);
    return (tiles.rows - 1 - (int)level) * tiles.columns + (int)column;
}

struct box snapshot_tile_box(const struct snapshot *snapshot, int tile)
{
    struct tiles tiles = snapshot->wall.tiles;
    vec3s sides = glms_vec3_div(snapshot->size, vector((float)tiles.columns, (float)tiles.rows, 1));
    int level = tiles.rows - 1 - tile / tiles.columns;
    vec3s low = glms_vec3_mul(sides, vector((float)(tile % tiles.columns), (float)level, 0));
    low = vector_add(low, snapshot->origin);
    return (struct box){low, vector_add(low, sides)};
}

struct tile_name tile_name(struct tiles tiles, int tile)
{
    struct tile_name name;
    int column = tile % tiles.columns;
    char first[] = {(char)(column >= LETTERS ? 'A' + column / LETTERS - 1 : '\0'), '\0'};
    snprintf(name.text, sizeof name.text, "%s%c%d", first, 'A' + column % LETTERS,
             tile / tiles.columns + 1);
    return name;
}

int tile_find(struct tiles tiles, const char *name)
{
    for (int tile = 0; tile < tiles_count(tiles); tile++) {
        if (words_match(tile_name(tiles, tile).text, name)) {
            return tile;
        }
    }
    return -1;
}
