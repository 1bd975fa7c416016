#include "sim/sense/sight.h"

#include "sim/own/rulebook.h"
#include "sim/rule.h"

#define SMALLEST_RADIUS 1e-6F

static float wanted_radius(const struct rule *rule, const struct rule_use *use, int sense)
{
    int row = rule->wants[sense] != NULL ? rule_find_setting(rule, rule->wants[sense]) : -1;
    return row >= 0 && use->settings[row].number >= SMALLEST_RADIUS ? use->settings[row].number : 0;
}

static bool looks_for_prey(const struct setup *setup, int rule)
{
    const struct own_rule *own = setup_own_rule(setup, rule);
    return own != NULL ? own_rule_looks_for(own, SUBJECT_PREY)
                       : setup->rules[rule]->wants[SENSE_PREY] != NULL;
}

/* A species counts as a hunter, and is feared, even while its hunting rule is switched off. */
bool species_hunts(const struct setup *setup, int species)
{
    for (int rule = 0; rule < setup->rule_count; rule++) {
        if (setup->species[species].rules[rule].present && looks_for_prey(setup, rule)) {
            return true;
        }
    }
    return false;
}

static uint64_t named_prey(const struct setup *setup, int species)
{
    uint64_t prey = 0;
    for (int r = 0; r < setup->rule_count; r++) {
        const struct rule *rule = setup->rules[r];
        for (int i = 0; rule->wants[SENSE_PREY] != NULL && i < rule_setting_count(rule); i++) {
            if (rule->settings[i].type == SETTING_SPECIES) {
                prey |= setup->species[species].rules[r].settings[i].species;
            }
        }
    }
    return prey;
}

static void find_enemies(const struct setup *setup, int species, struct sight *sight)
{
    int tier = setup->species[species].tier;
    uint64_t lower = 0;
    for (int other = 0; other < setup->species_count; other++) {
        int other_tier = setup->species[other].tier;
        lower |= other_tier < tier ? set_of(other) : 0;
        if (species_hunts(setup, other) &&
            (other_tier > tier || in_set(named_prey(setup, other), species))) {
            sight->predators |= set_of(other);
        }
    }
    uint64_t named = named_prey(setup, species);
    sight->prey = named != 0 ? named : lower;
}

static struct sight blank_sight(const struct species *species)
{
    float cosine = trig_cosine(trig_radians(species->view_angle / 2));
    return (struct sight){.view = species->view_angle >= 360 ? ALL_ROUND : cosine * fabsf(cosine),
                          .mode = (enum neighbor_mode)species->neighbors,
                          .neighbor_count = species->neighbor_count};
}

static void set_crowd_scale(struct sight *sight)
{
    float closest = larger(sight->radius[SENSE_CROWD], SMALLEST_RADIUS) / 64;
    sight->crowd_scale = FIXED_ONE * closest;
    sight->crowd_floor = closest * closest;
    sight->crowd_touching = sight->crowd_floor * 0x1p-28F;
}

struct sight sight_of_rule(const struct setup *setup, int species, int rule)
{
    struct sight sight = blank_sight(&setup->species[species]);
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        sight.radius[sense] =
            wanted_radius(setup->rules[rule], &setup->species[species].rules[rule], sense);
    }
    if (sight_reach(&sight, SENSE_PREDATOR, SENSE_PREY) > 0) {
        find_enemies(setup, species, &sight);
    }
    set_crowd_scale(&sight);
    return sight;
}

static void add_step(struct plan *plan, const struct setup *setup, const struct rule_use *use,
                     int rule, bool taken[SENSE_COUNT])
{
    const char *const *wants = setup->rules[rule]->wants;
    bool alone = false;
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        alone |= wants[sense] != NULL && taken[sense];
    }
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        if (wants[sense] != NULL && !alone) {
            plan->sight.radius[sense] = wanted_radius(setup->rules[rule], use, sense);
            plan->sight.senses |= 1U << sense;
        }
        taken[sense] |= wants[sense] != NULL;
    }
    plan->steps[plan->step_count].rule = rule;
    plan->steps[plan->step_count].senses_alone = alone;
    plan->step_count++;
    plan->lives |= setup->rules[rule]->live != NULL || setup->rules[rule]->take != NULL;
}

static void add_own_rule(struct sight *sight, const struct own_rule *own,
                         const struct rule_use *use, int species)
{
    float radius = own->has_sums ? use->settings[OWN_RADIUS].number : 0;
    sight->has_own_rules = true;
    sight->own_rules_fear |= own_rule_looks_for(own, SUBJECT_PREDATOR);
    if (own->sees != 0 || sight->mode == NEIGHBORS_RADIUS) {
        sight->own_reach = larger(sight->own_reach, radius);
    }
    if (in_set(own_rule_sees(own, species), species)) {
        sight->own_kin_reach = larger(sight->own_kin_reach, radius);
    }
}

/* A formula that looks half as far as the search has an eighth of its neighbors, so it pays to list
 * those apart. */
static float own_close_reach(const struct setup *setup, int species, const struct plan *plan)
{
    float reach = 0;
    for (int step = 0; step < plan->step_count; step++) {
        int rule = plan->steps[step].rule;
        const struct own_rule *own = setup_own_rule(setup, rule);
        if (own != NULL && own->has_sums) {
            float radius = setup->species[species].rules[rule].settings[OWN_RADIUS].number;
            reach =
                2 * radius <= sight_neighbor_reach(&plan->sight) ? larger(reach, radius) : reach;
        }
    }
    return reach;
}

/* Animals count their age only where something needs it. */
static bool formulas_use_age(const struct rulebook *rulebook)
{
    bool uses_age = false;
    for (int i = 0; rulebook != NULL && i < rulebook->own_rule_count; i++) {
        uses_age |= rulebook->own_rules[i].uses_age;
    }
    for (int i = 0; rulebook != NULL && i < rulebook->metric_count; i++) {
        uses_age |= rulebook->metrics[i].uses_age;
    }
    return uses_age;
}

void plan_make(const struct setup *setup, int species, struct plan *plan)
{
    const struct species *kind = &setup->species[species];
    *plan = (struct plan){.sight = blank_sight(kind)};
    plan->lives = kind->burn > 0 || kind->lifespan > 0 || setup->world.year_length > 0 ||
                  formulas_use_age(setup->rulebook);
    bool taken[SENSE_COUNT] = {false};
    for (int rule = 0; rule < setup->rule_count; rule++) {
        if (!kind->rules[rule].present || !kind->rules[rule].on) {
            continue;
        }
        add_step(plan, setup, &kind->rules[rule], rule, taken);
        if (setup_own_rule(setup, rule) != NULL) {
            add_own_rule(&plan->sight, setup_own_rule(setup, rule), &kind->rules[rule], species);
        }
    }
    plan->sight.own_close_reach = own_close_reach(setup, species, plan);
    find_enemies(setup, species, &plan->sight);
    set_crowd_scale(&plan->sight);
}

float sight_reach(const struct sight *sight, enum sense first, enum sense last)
{
    float reach = 0;
    for (int sense = (int)first; sense <= (int)last; sense++) {
        reach = larger(reach, sight->radius[sense]);
    }
    return reach;
}

float sight_neighbor_reach(const struct sight *sight)
{
    return larger(sight_reach(sight, SENSE_CROWD, SENSE_ATTRACT),
                  larger(sight->own_reach, sight->own_kin_reach));
}
