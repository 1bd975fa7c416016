#include "run/world_change.h"

#include <inttypes.h>

#include "sim/edges.h"
#include "sim/own/memory_start.h"
#include "sim/population.h"

#define CRUMBS_IN_A_DROP 5
#define DROPS_ACROSS_THE_TANK 50 /* sets how far crumbs scatter */

/* Writes an own rule, or switches it. */
static bool set_own_rule(struct world *world, const struct action *action, struct problem *problem)
{
    struct setup before;
    setup_copy(&before, &world->setup);
    bool done = change_make(&world->setup, &action->target, action->text, problem);
    if (done) {
        world_settle(world);
        memory_follow_change(world, &before);
    }
    setup_free(&before);
    return done;
}

static bool set(struct world *world, const struct action *action, struct problem *problem)
{
    const struct target *target = &action->target;
    uint32_t first_newcomer = world->next_id;
    if (target->scope == SCOPE_DEFINITION ||
        (target->scope == SCOPE_SWITCH && target->own_rule[0] != '\0')) {
        return set_own_rule(world, action, problem);
    }
    if (!change_make(&world->setup, target, action->text, problem)) {
        return false;
    }
    world_settle(world);
    if (target->scope == SCOPE_SPECIES && string_equal(target->row->name, "count")) {
        for (int species = 0; species < world->setup.species_count; species++) {
            if (target_reaches(&world->setup, target, species)) {
                population_match_count(world, species);
            }
        }
        world_settle(world);
        memory_start_newcomers(world, first_newcomer);
    }
    return true;
}

/* The animal's slot, or -1. */
static int find_animal(struct world *world, int64_t id, struct problem *problem)
{
    int slot = world_find_slot(world, (uint32_t)id);
    if (slot < 0) {
        problem_set(problem, "no living animal has the id %" PRId64 "; pick one with i", id);
    }
    return slot;
}

static bool remove_animal(struct world *world, int64_t id, struct problem *problem)
{
    int slot = find_animal(world, id, problem);
    if (slot < 0) {
        return false;
    }
    population_kill(world, slot, TALLY_REMOVED, 0);
    population_clear_dead(world);
    world_settle(world);
    return true;
}

static bool drive_animal(struct world *world, const struct action *action, struct problem *problem)
{
    int slot = find_animal(world, action->number, problem);
    if (slot < 0) {
        return false;
    }
    herd_open(&world->herd, COLUMN_COURSE);
    herd_wholes(&world->herd, COLUMN_COURSE)[slot] = (uint32_t)action->course;
    return true;
}

static bool drop_food(struct world *world, vec3s at, struct problem *problem)
{
    struct shape place = {.kind = SHAPE_BALL,
                          .at = at,
                          .radius = glms_vec3_max(world->setup.world.size) / DROPS_ACROSS_THE_TANK};
    struct dice dice = world_dice(world, (uint32_t)world->food.crumb_count, "crumbs");
    for (int i = 0; i < CRUMBS_IN_A_DROP; i++) {
        if (!food_drop(&world->food, edges_free_spot(world, &place, &dice))) {
            return i > 0 ||
                   FAIL(problem, "%d crumbs lie uneaten; wait until some are gone", CRUMB_LIMIT);
        }
    }
    return true;
}

static bool drop_animal(struct world *world, int species, vec3s at, struct problem *problem)
{
    if (world->herd.count >= ANIMAL_LIMIT) {
        return FAIL(problem, "the world is full; remove an animal first");
    }
    int slot = population_add(world, species, "dropped");
    herd_set_vector(&world->herd, COLUMN_POSITION, slot, at);
    world_settle(world);
    memory_start_newcomers(world, world->next_id - 1);
    return true;
}

bool world_change(struct world *world, const struct action *action, struct problem *problem)
{
    if (action->kind == ACTION_SET) {
        return set(world, action, problem);
    }
    if (action->kind == ACTION_REMOVE) {
        return remove_animal(world, action->number, problem);
    }
    if (action->kind == ACTION_DRIVE) {
        return drive_animal(world, action, problem);
    }
    return action->number == DROP_FOOD
               ? drop_food(world, action->place, problem)
               : drop_animal(world, (int)action->number, action->place, problem);
}

/* The timeline was checked when it was read. A change can fail here only if the user has since
 * changed a setting that it depends on, and then it is passed over. */
void timeline_apply(const struct scene *scene, struct world *world, int *done)
{
    for (; *done < scene->timeline_count && scene->timeline[*done].tick <= world->tick; (*done)++) {
        const char *change = scene->timeline[*done].change;
        struct action action;
        struct problem problem;
        if (action_read_change(&world->setup, change, &action, &problem) &&
            set(world, &action, &problem)) {
            int species = action.target.scope >= SCOPE_SPECIES ? action.target.owner : -1;
            world_report(world,
                         (struct event){EVENT_SETTING, .species = species, .detail = change});
        }
    }
}
