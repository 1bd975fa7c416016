#include "run/cost.h"

#include "base/memory.h"
#include "sim/own/own_rule.h"
#include "sim/rule.h"
#include "sim/terrain/terrain.h"

/* Rough times on one core, in seconds, where the case is at its worst. */
#define FOR_AN_ANIMAL 3e-7
#define FOR_A_PAIR_SENSED 1e-9    /* sensing looks at many neighbors at once */
#define FOR_A_PAIR_RANKED 1.5e-8  /* to find the nearest few */
#define FOR_A_PAIR_LISTED 1e-7    /* by a rule that goes through its neighbors one at a time */
#define FOR_A_NODE_IN_LANES 5e-10 /* of a formula, for one pair */
#define FOR_A_NODE_ALONE 1e-7
#define FOR_A_RAY_AND_A_SOLID 1e-6
#define FOR_A_FOOD_SITE 1e-6
#define FOR_A_FOOD_SITE_AMONG_ROCK 2e-5 /* it may take many tries to find a free place */
#define FOR_A_FIELD_CELL 1e-7
#define FOR_A_CELL_NEAR_A_SOLID 1.5e-7
#define FOR_DRAWING_A_SOLID 3e-4

bool setup_has_births(const struct setup *setup)
{
    return setup_species_with(setup, setup_find_rule(setup, "mate")) != 0 ||
           setup_species_with(setup, setup_find_rule(setup, "divide")) != 0;
}

/* The share of the tank that lies within this distance of an animal. */
static double share_within(const struct setup *setup, double radius)
{
    double share = radius > 0;
    for (int axis = 0; axis < AXES; axis++) {
        double side = setup->world.size.raw[axis];
        share *= side > 2 * radius ? 2 * radius / side : 1;
    }
    return share;
}

static int solid_count(const struct setup *setup)
{
    const struct terrain_settings *terrain = &setup->world.terrain;
    return setup->rock_count + terrain->rocks + terrain->arches + terrain->corals + terrain->kelp +
           terrain->bushes;
}

/* 0 if the rule has no such setting. */
static double value_of(const struct rule *rule, const struct rule_use *use, const char *name)
{
    int row = name != NULL ? rule_find_setting(rule, name) : -1;
    return row >= 0 ? use->settings[row].number : 0;
}

static double sensing_radius(const struct rule *rule, const struct rule_use *use)
{
    double radius = 0;
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        radius = fmax(radius, value_of(rule, use, rule->wants[sense]));
    }
    return radius;
}

/* A rule's work is judged by the customary names of its settings. Beside its senses it searches
 * within its `reach`, and within its `radius` unless that is a sense's. It casts a ray as far as
 * its `range`. With an `interval`, it looks only that often. */
static double rule_seconds(const struct setup *setup, const struct species *species, int place,
                           double animals)
{
    const struct rule *rule = setup->rules[place];
    const struct rule_use *use = &species->rules[place];
    double sensed = sensing_radius(rule, use);
    double looks = setup->world.dt / fmax(value_of(rule, use, "interval"), setup->world.dt);
    double listed = share_within(setup, value_of(rule, use, "reach"));
    if (sensed == 0) {
        listed += looks * share_within(setup, value_of(rule, use, "radius"));
    }
    double rays = value_of(rule, use, "range") > 0 ? looks : 0;
    double pair = species->neighbors == NEIGHBORS_RADIUS ? FOR_A_PAIR_SENSED : FOR_A_PAIR_RANKED;
    double compared = setup->world.index == INDEX_BRUTE ? 1 : share_within(setup, sensed);
    return compared * animals * pair +
           listed * (animals + setup->world.food.sites) * FOR_A_PAIR_LISTED +
           rays * solid_count(setup) * FOR_A_RAY_AND_A_SOLID;
}

/* Animals with fixed neighbors are left to the plain evaluator. */
static double own_rule_seconds(const struct setup *setup, const struct species *species, int place,
                               double animals)
{
    const struct own_rule *own = setup_own_rule(setup, place);
    double share = share_within(setup, species->rules[place].settings[OWN_RADIUS].number);
    bool is_chosen = own->sees == 0 && species->neighbors != NEIGHBORS_RADIUS;
    double seen = is_chosen ? species->neighbor_count : share * animals;
    int slow_nodes = species->neighbors == NEIGHBORS_FIXED ? own->pair_nodes : own->slow_pair_nodes;
    double compared = setup->world.index == INDEX_BRUTE ? 1 : share;
    double pair = species->neighbors == NEIGHBORS_RADIUS ? FOR_A_PAIR_SENSED : FOR_A_PAIR_RANKED;
    bool searches = own->has_sums || own_rule_looks_for(own, SUBJECT_PREDATOR) ||
                    own_rule_looks_for(own, SUBJECT_PREY);
    double sites = own_rule_looks_for(own, SUBJECT_FOOD) ? share * setup->world.food.sites : 0;
    return searches * compared * animals * pair + sites * FOR_A_PAIR_RANKED +
           own->node_count * FOR_A_NODE_ALONE +
           seen * (own->pair_nodes * FOR_A_NODE_IN_LANES + slow_nodes * FOR_A_NODE_ALONE);
}

static double animal_seconds(const struct setup *setup, const struct species *species,
                             double animals)
{
    double seconds = FOR_AN_ANIMAL;
    for (int rule = 0; rule < setup->rule_count; rule++) {
        if (species->rules[rule].present && species->rules[rule].on) {
            seconds += setup_own_rule(setup, rule) != NULL
                           ? own_rule_seconds(setup, species, rule, animals)
                           : rule_seconds(setup, species, rule, animals);
        }
    }
    return seconds;
}

static double terrain_seconds(const struct setup *setup)
{
    const struct terrain_settings *terrain = &setup->world.terrain;
    if (!terrain_is_wanted(setup)) {
        return 0;
    }
    int solids = solid_count(setup);
    double near = solids * share_within(setup, terrain->scenery_size);
    double cell =
        FOR_A_FIELD_CELL * (1 + terrain->field_smoothing) + FOR_A_CELL_NEAR_A_SOLID * near;
    return field_cells_needed(setup->world.size, terrain->field_cell) * cell +
           solids * FOR_DRAWING_A_SOLID + setup->world.food.sites * FOR_A_FOOD_SITE_AMONG_ROCK;
}

/* Animals that are gone may come back by restocking or by a restart, so `count` is the least. */
static int animals_of(const struct species *species, int population)
{
    return larger_int(species->count + species->agent_count, population);
}

struct cost cost_now(const struct setup *setup, const int *populations)
{
    struct cost cost = {.terrain_seconds = terrain_seconds(setup)};
    cost.seconds = cost.terrain_seconds + setup->world.food.sites * FOR_A_FOOD_SITE;
    for (int i = 0; i < setup->species_count; i++) {
        cost.animals += animals_of(&setup->species[i], populations[i]);
    }
    double births = setup_has_births(setup) ? fmin(setup->world.max_population, LIMITED_BIRTHS) : 0;
    double animals = fmax((double)cost.animals, births);
    double growth = animals / fmax((double)cost.animals, 1);
    for (int i = 0; i < setup->species_count; i++) {
        const struct species *species = &setup->species[i];
        cost.seconds +=
            growth * animals_of(species, populations[i]) * animal_seconds(setup, species, animals);
    }
    return cost;
}

struct cost cost_of_setup(const struct setup *setup)
{
    static const int no_animals[SPECIES_LIMIT] = {0};
    return cost_now(setup, no_animals);
}

bool cost_after(const struct setup *setup, const int *populations, const struct action *action,
                struct cost *cost, struct problem *problem)
{
    if (action->kind != ACTION_SET) {
        *cost = cost_now(setup, populations);
        cost->animals += action->kind == ACTION_DROP && action->number != DROP_FOOD;
        return true;
    }
    struct setup changed;
    setup_copy(&changed, setup);
    bool good = change_make(&changed, &action->target, action->text, problem);
    *cost = cost_now(&changed, populations);
    setup_free(&changed);
    return good;
}
