#include "run/order.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "sim/edges.h"
#include "sim/population.h"

#define CRUMBS_IN_A_DROP 5

const char *order_change(const char *order)
{
    return string_starts_with(order, "set ") ? order + strlen("set ") : NULL;
}

bool order_set(struct world *world, const char *change, struct target *target,
               struct problem *problem)
{
    const char *value = NULL;
    if (change_split(&world->setup, change, target, &value, problem) && target->row->start_only) {
        return FAIL(problem, "world.%s holds only from the start; restart with it",
                    target->row->name);
    }
    if (!change_apply(&world->setup, change, target, problem)) {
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
    }
    return true;
}

static bool remove_animal(struct world *world, const char *typed, struct problem *problem)
{
    int64_t id = 0;
    if (!number_read_whole(typed, 1, UINT32_MAX, &id, problem)) {
        return false;
    }
    world_by_id(world);
    int slot = world_slot_of(world, (uint32_t)id);
    if (slot < 0) {
        return FAIL(problem, "no living animal has the id %s; pick one with i", typed);
    }
    population_kill(world, slot, TALLY_REMOVED, 0);
    population_clear_dead(world);
    world_settle(world);
    return true;
}

static bool drop_food(struct world *world, const struct shape *place, struct problem *problem)
{
    struct dice dice = world_dice(world, (uint32_t)world->food.crumb_count, "crumbs");
    for (int i = 0; i < CRUMBS_IN_A_DROP; i++) {
        if (!food_drop(&world->food, edges_free_spot(world, place, &dice))) {
            return i > 0 ||
                   FAIL(problem, "%d crumbs lie uneaten; wait until some are gone", CRUMB_LIMIT);
        }
    }
    return true;
}

static bool drop(struct world *world, char *rest, struct problem *problem)
{
    const char *what = string_next_word(&rest);
    double at[AXES];
    if (!number_read_list(rest, AXES, at, problem)) {
        return false;
    }
    struct shape place = {.kind = SHAPE_BALL,
                          .radius = glms_vec3_max(world->setup.world.size) / 50};
    for (int axis = 0; axis < AXES; axis++) {
        place.at.raw[axis] = (float)fmax(fmin(at[axis], FARTHEST), -FARTHEST);
    }
    if (words_match(what, "food")) {
        return drop_food(world, &place, problem);
    }
    int species = setup_find_species(&world->setup, what);
    if (species < 0) {
        const char *names[SPECIES_LIMIT + 2] = {"food"};
        setup_species_names(&world->setup, names + 1);
        problem_set_not_listed(problem, "species", what, names);
        return false;
    }
    if (world->herd.count >= ANIMAL_LIMIT) {
        return FAIL(problem, "the world is full; remove an animal first");
    }
    int slot = population_add(world, species, "dropped");
    herd_set_vector(&world->herd, COLUMN_POSITION, slot, place.at);
    world_settle(world);
    return true;
}

bool order_obey(struct world *world, const char *order, struct problem *problem)
{
    if (order_change(order) != NULL) {
        return order_set(world, order_change(order), &(struct target){0}, problem);
    }
    char *copy = string_copy(order);
    char *rest = copy;
    const char *verb = string_next_word(&rest);
    bool done = false;
    if (string_equal(verb, "remove")) {
        done = remove_animal(world, rest, problem);
    } else if (string_equal(verb, "drop")) {
        done = drop(world, rest, problem);
    } else {
        problem_set(problem, "'%.40s' is not an order; use set, remove or drop", verb);
    }
    free(copy);
    return done;
}

static void add_restoring(const struct setup *setup, const struct target *target,
                          struct text *orders)
{
    char *change = change_spell(setup, target);
    text_join(orders, "\n", "set ");
    text_add(orders, change);
    free(change);
}

char *order_inverse(const struct setup *setup, const char *order)
{
    struct target target;
    struct problem problem;
    const char *value = NULL;
    if (order_change(order) == NULL ||
        !change_split(setup, order_change(order), &target, &value, &problem)) {
        return NULL;
    }
    struct text orders = {0};
    if (!target_is_mixed(setup, &target)) {
        add_restoring(setup, &target, &orders);
        return text_take(&orders);
    }
    for (struct target one = target; ++one.owner < setup->species_count;) {
        if (target_reaches(setup, &target, one.owner)) {
            add_restoring(setup, &one, &orders);
        }
    }
    return text_take(&orders);
}
