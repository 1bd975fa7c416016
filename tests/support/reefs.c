#include "support/reefs.h"

#include "base/memory.h"
#include "sim/snapshot.h"
#include "sim/terrain/terrain.h"
#include "support/check.h"
#include "support/worlds.h"

#define STUCK_TICKS 600   /* in this long, everyone must get */
#define STUCK_DISTANCE 2  /* this far from where it was */
#define STRETCHES 4       /* of the wall */
#define END_SHARE 0.1F    /* of the wall's length */
#define SPREAD_TICKS 5000 /* a school needs about this long to visit all of the wall */

/* What is known of each animal, by its id. */
struct sighting {
    vec3s position;
    int tick;
};

struct watch {
    struct sighting *sightings;
    double in_stretch[STRETCHES];
    double in_ends;
    double seen;
};

static void check_animal(struct watch *watch, const struct snapshot *snapshot,
                         const struct animal_view *animal)
{
    for (int axis = 0; axis < AXES; axis++) {
        assert_between(animal->position.raw[axis], 0, snapshot->size.raw[axis]);
    }
    assert_false(terrain_blocks(snapshot->scenery.terrain, animal->position));

    struct sighting *last = &watch->sightings[animal->id];
    if (last->tick == 0 || vector_distance(last->position, animal->position) > STUCK_DISTANCE) {
        *last = (struct sighting){animal->position, (int)snapshot->tick};
    }
    if (snapshot->tick - last->tick > STUCK_TICKS) {
        fail_msg("%s %u is stuck at tick %d", snapshot->looks[animal->species]->name, animal->id,
                 last->tick);
    }

    float along = animal->position.x / snapshot->size.x;
    watch->in_stretch[smaller_int((int)(along * STRETCHES), STRETCHES - 1)]++;
    watch->in_ends += along < END_SHARE || along > 1 - END_SHARE;
    watch->seen++;
}

void check_reef(const char *preset, int seed, int ticks)
{
    char *changes = string_print("world.seed=%d", seed);
    struct run *run = start(preset, changes);
    int stock = run->world->herd.count;
    struct watch watch = {.sightings = NEW(struct sighting, stock + ticks)};
    struct snapshot snapshot = {0};
    for (int tick = 0; tick < ticks; tick++) {
        run_step(run);
        snapshot_take(&snapshot, run->world);
        assert_between(snapshot.animal_count, 0.95 * stock, stock);
        for (int i = 0; i < snapshot.animal_count; i++) {
            check_animal(&watch, &snapshot, &snapshot.animals[i]);
        }
    }
    for (int species = 0; species < snapshot.species_count; species++) {
        assert_at_least(snapshot.populations[species], 1);
    }
    assert_below(watch.in_ends / watch.seen, 3 * END_SHARE);
    for (int stretch = 0; stretch < STRETCHES && ticks >= SPREAD_TICKS; stretch++) {
        assert_between(watch.in_stretch[stretch] / watch.seen, 0.1, 0.4);
    }
    snapshot_free(&snapshot);
    free(watch.sightings);
    run_free(run);
    free(changes);
}
