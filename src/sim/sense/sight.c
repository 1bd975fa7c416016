#include "sim/sense/sight.h"

#include "sim/rule.h"

#define SMALLEST_RADIUS 1e-6F

static float wanted_radius(const struct rule *rule, const struct rule_use *use, int sense)
{
    for (int i = 0; rule->wants[sense] != NULL && i < rule_setting_count(rule); i++) {
        if (string_equal(rule->settings[i].name, rule->wants[sense])) {
            return use->settings[i].number >= SMALLEST_RADIUS ? use->settings[i].number : 0;
        }
    }
    return 0;
}

/* A species counts as a hunter, and is feared, even while its hunting rule is switched off. */
bool species_hunts(const struct setup *setup, int species)
{
    for (int rule = 0; rule < setup->rule_count; rule++) {
        if (setup->species[species].rules[rule].present &&
            setup->rules[rule]->wants[SENSE_PREY] != NULL) {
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

void plan_make(const struct setup *setup, int species, struct plan *plan)
{
    const struct species *kind = &setup->species[species];
    *plan = (struct plan){.sight = blank_sight(kind)};
    plan->lives = kind->burn > 0 || kind->lifespan > 0 || setup->world.year_length > 0;
    bool taken[SENSE_COUNT] = {false};
    for (int rule = 0; rule < setup->rule_count; rule++) {
        if (kind->rules[rule].present && kind->rules[rule].on) {
            add_step(plan, setup, &kind->rules[rule], rule, taken);
        }
    }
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
