#include "sim/paint.h"

#include "base/memory.h"
#include "sim/metric/pairs.h"
#include "sim/own/own_rule.h"

/* A trait is a multiple of the species' value. The first and last shades take all beyond this. */
#define TRAIT_REACH 0.25F

const char *const paint_names[] = {"species", "heading", "speed",    "depth",
                                   "energy",  "group",   "activity", NULL};

/* Paints are numbered: first those of paint_names, and then one for each column from the traits. */
enum { PAINT_PLACES = (int)PAINT_TRAIT + COLUMN_LIMIT - COLUMN_TRAIT };

/* False for a place that this setup does not use. */
static bool paint_at(const struct setup *setup, int place, struct paint *paint,
                     char name[WORD_ROOM])
{
    if (place < PAINT_TRAIT) {
        *paint = (struct paint){.kind = (enum paint_kind)place};
        snprintf(name, WORD_ROOM, "%s", paint_names[place]);
        return true;
    }
    int column = COLUMN_TRAIT + place - PAINT_TRAIT;
    *paint = (struct paint){column < COLUMN_BOND ? PAINT_TRAIT : PAINT_MEMORY, column};
    return !column_is_whole(column) && column_name(setup, column, name);
}

/* -1 for an unknown name. */
static int place_of(const struct setup *setup, struct guess *guess, struct paint *paint)
{
    char name[WORD_ROOM];
    for (int place = 0; place < PAINT_PLACES; place++) {
        if (!paint_at(setup, place, paint, name)) {
            continue;
        }
        if (words_match(name, guess->typed)) {
            return place;
        }
        guess_offer(guess, name);
    }
    return -1;
}

bool paint_find(const struct setup *setup, const char *name, struct paint *paint,
                struct problem *problem)
{
    struct guess guess = {.typed = name};
    if (place_of(setup, &guess, paint) >= 0) {
        return true;
    }
    problem_set_unknown(problem, "paint", &guess,
                        "use species, heading, speed, depth, energy, group, activity, trait.NAME "
                        "or RULE.MEMORY");
    return false;
}

static bool applies_to(struct paint paint, const struct species *species)
{
    if (paint.kind == PAINT_TRAIT) {
        return in_set(species->traits, paint.column - COLUMN_TRAIT);
    }
    if (paint.kind == PAINT_MEMORY) {
        return species->rules[memory_column_rule(paint.column)].present;
    }
    return paint.kind != PAINT_ENERGY || species->burn > 0;
}

/* A built-in rule's memory is mostly its own bookkeeping, so that is painted only when it is named.
 */
static bool is_worth_showing(const struct setup *setup, struct paint paint)
{
    bool is_bookkeeping = paint.kind == PAINT_MEMORY &&
                          setup_own_rule(setup, memory_column_rule(paint.column)) == NULL;
    for (int species = 0; species < setup->species_count; species++) {
        if (!is_bookkeeping && applies_to(paint, &setup->species[species])) {
            return true;
        }
    }
    return paint.kind == PAINT_SPECIES;
}

void paint_step(const struct setup *setup, const char *name, int way, char next[WORD_ROOM])
{
    struct paint paint;
    int place = place_of(setup, &(struct guess){.typed = name}, &paint);
    do {
        place = (place + (way < 0 ? PAINT_PLACES - 1 : 1)) % PAINT_PLACES;
    } while (!paint_at(setup, place, &paint, next) || !is_worth_showing(setup, paint));
}

/* A group takes its shade from its oldest member, so that it keeps it from tick to tick. */
static void shade_groups(struct snapshot *snapshot, struct world *world)
{
    const int *by_id = world_by_id(world);
    int count = world->herd.count;
    int *links = NEW(int, count);
    int *sizes = NEW(int, count);
    uint32_t *oldest = NEW(uint32_t, count);
    find_groups(&(struct sample){world, ALL_SPECIES, by_id, .count = count}, links);
    for (int i = count - 1; i >= 0; i--) {
        sizes[links[by_id[i]]]++;
        oldest[links[by_id[i]]] = snapshot->animals[i].id;
    }
    for (int i = 0; i < count; i++) {
        int group = links[by_id[i]];
        snapshot->animals[i].shade =
            (uint8_t)(sizes[group] > 1 ? oldest[group] % GROUP_SHADES + 1 : 0);
    }
    free(oldest);
    free(sizes);
    free(links);
}

/* Depth is the distance from the front glass, or in a flat world from the surface. */
static float quantity_of(const struct snapshot *snapshot, const struct world *world,
                         struct paint paint, int place)
{
    const struct animal_view *animal = &snapshot->animals[place];
    vec3s inside = vector_subtract(animal->position, snapshot->origin);
    if (paint.kind == PAINT_SPEED) {
        return vector_length(animal->velocity);
    }
    if (paint.kind == PAINT_DEPTH) {
        return snapshot->size.z > 0 ? inside.z : snapshot->size.y - inside.y;
    }
    return herd_number(&world->herd, paint.kind == PAINT_ENERGY ? COLUMN_ENERGY : paint.column,
                       world->by_id[place]);
}

/* 0 if any species has no limit. */
static float highest_speed(const struct setup *setup)
{
    float highest = 0;
    for (int i = 0; i < setup->species_count; i++) {
        bool varies = in_set(setup->species[i].traits, TRAIT_MAX_SPEED);
        highest = larger(highest, setup->species[i].max_speed * (varies ? 1 + TRAIT_REACH : 1));
    }
    return highest < NO_LIMIT ? highest : 0;
}

/* A range with no natural end is widened to a power of two, so that it seldom changes. */
static void range_over_animals(struct snapshot *snapshot, const struct world *world,
                               struct paint paint)
{
    struct paint_key *key = &snapshot->paint;
    for (int i = 0; i < snapshot->animal_count; i++) {
        float value = quantity_of(snapshot, world, paint, i);
        float end = exp2f(ceilf(log2f(clamp(fabsf(value), 1, FARTHEST))));
        key->low = value < 0 ? smaller(key->low, -end) : key->low;
        key->high = larger(key->high, value > 0 ? end : 1);
    }
}

static void choose_range(struct snapshot *snapshot, const struct world *world, struct paint paint)
{
    struct paint_key *key = &snapshot->paint;
    if (paint.kind == PAINT_TRAIT) {
        key->low = 1 - TRAIT_REACH;
        key->high = 1 + TRAIT_REACH;
    } else if (paint.kind == PAINT_DEPTH) {
        key->high = snapshot->size.z > 0 ? snapshot->size.z : snapshot->size.y;
    } else if (paint.kind == PAINT_SPEED && highest_speed(&world->setup) > 0) {
        key->high = highest_speed(&world->setup);
    } else {
        range_over_animals(snapshot, world, paint);
    }
}

static void shade_quantity(struct snapshot *snapshot, const struct world *world, struct paint paint)
{
    const struct paint_key *key = &snapshot->paint;
    for (int i = 0; i < snapshot->animal_count; i++) {
        struct animal_view *animal = &snapshot->animals[i];
        float share = (quantity_of(snapshot, world, paint, i) - key->low) / (key->high - key->low);
        float shade = 1 + clamp(share * (float)QUANTITY_SHADES, 0, QUANTITY_SHADES - 1);
        animal->shade =
            applies_to(paint, &world->setup.species[animal->species]) ? (uint8_t)shade : 0;
    }
}

void paint_snapshot(struct snapshot *snapshot, struct world *world, const char *name)
{
    struct paint paint;
    if (string_equal(snapshot->paint.name, name)) {
        return;
    }
    int place = place_of(&world->setup, &(struct guess){.typed = name}, &paint);
    snapshot->paint = (struct paint_key){0};
    paint_at(&world->setup, larger_int(place, 0), &paint, snapshot->paint.name);
    snapshot->paint.kind = paint.kind;
    if (paint.kind == PAINT_GROUP) {
        shade_groups(snapshot, world);
    } else if (paint_is_quantity(paint.kind)) {
        world_by_id(world);
        choose_range(snapshot, world, paint);
        shade_quantity(snapshot, world, paint);
    }
}

void paint_widen(struct snapshot *snapshot, struct world *world, const struct paint_key *other)
{
    struct paint_key *key = &snapshot->paint;
    struct paint paint;
    if (string_equal(key->name, other->name) &&
        (other->low < key->low || other->high > key->high) &&
        paint_find(&world->setup, key->name, &paint, &(struct problem){0})) {
        key->low = smaller(key->low, other->low);
        key->high = larger(key->high, other->high);
        shade_quantity(snapshot, world, paint);
    }
}
