#include "run/cost.h"

#include "base/memory.h"
#include "sim/rule.h"
#include "sim/terrain/terrain.h"

/* Rough times on one core, in seconds. */
#define FOR_AN_ANIMAL 3e-7
#define FOR_A_PAIR_SENSED 1e-9     /* sensing looks at many neighbors at once */
#define FOR_A_PAIR_SEARCHED 1.5e-8 /* one at a time, as for the nearest few, food or a mate */
#define FOR_A_FOOD_SITE 1e-6
#define FOR_A_FIELD_CELL 1e-7
#define FOR_A_CELL_AND_A_SOLID 5e-9

bool setup_has_births(const struct setup *setup)
{
    int mate = setup_find_rule(setup, "mate");
    bool has_births = false;
    for (int species = 0; mate >= 0 && species < setup->species_count; species++) {
        has_births |= setup->species[species].rules[mate].present;
    }
    return has_births;
}

/* The share of the tank that a search with this radius has to go through. */
static double share_searched(const struct setup *setup, double radius)
{
    double share = 1;
    for (int axis = 0; axis < AXES && setup->world.index != INDEX_BRUTE; axis++) {
        double side = setup->world.size.raw[axis];
        share *= side > 2 * radius ? 2 * radius / side : 1;
    }
    return share;
}

static double longest_distance(const struct rule *rule, const struct rule_use *use)
{
    double longest = 0;
    for (int i = 0; i < rule_setting_count(rule); i++) {
        const struct setting *row = &rule->settings[i];
        if (row->type == SETTING_NUMBER && row->unit != NULL && string_equal(row->unit, "units")) {
            longest = fmax(longest, use->settings[i].number);
        }
    }
    return longest;
}

/* A rule that wants no sense but has a `live` part is taken to search for itself. */
static double rule_seconds(const struct setup *setup, const struct species *species, int place,
                           double animals)
{
    const struct rule *rule = setup->rules[place];
    double share = share_searched(setup, longest_distance(rule, &species->rules[place]));
    bool senses = false;
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        senses |= rule->wants[sense] != NULL;
    }
    if (senses) {
        bool sorts = species->neighbors != NEIGHBORS_RADIUS;
        return share * animals * (sorts ? FOR_A_PAIR_SEARCHED : FOR_A_PAIR_SENSED);
    }
    double searched = rule->live != NULL ? animals + setup->world.food.sites : 0;
    return share * searched * FOR_A_PAIR_SEARCHED;
}

static double animal_seconds(const struct setup *setup, const struct species *species,
                             double animals)
{
    double seconds = FOR_AN_ANIMAL;
    for (int rule = 0; rule < setup->rule_count; rule++) {
        if (species->rules[rule].present && species->rules[rule].on) {
            seconds += rule_seconds(setup, species, rule, animals);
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
    int solids = setup->rock_count + terrain->rocks + terrain->arches + terrain->corals +
                 terrain->kelp + terrain->bushes;
    return field_cells_needed(setup->world.size, terrain->field_cell) *
           (FOR_A_FIELD_CELL * (1 + terrain->field_smoothing) + FOR_A_CELL_AND_A_SOLID * solids);
}

/* Animals that are gone may come back by restocking or by a restart, so `count` is the least. */
static int animals_of(const struct species *species, int population)
{
    return larger_int(species->count + species->agent_count, population);
}

struct cost cost_now(const struct setup *setup, const int *populations)
{
    struct cost cost = {0, terrain_seconds(setup) + setup->world.food.sites * FOR_A_FOOD_SITE};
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
