#include "sim/population.h"

#include "sim/edges.h"
#include "sim/season.h"
#include "sim/turning.h"

#define WEAKEST_TRAIT 0.05F
#define STRONGEST_TRAIT 4.0F

/* Newcomers are of all ages up to this share of their lifespan, so they do not all die at once. */
#define OLDEST_NEWCOMER 0.5F

static int add_animal(struct world *world, int species, vec3s position)
{
    struct herd *herd = &world->herd;
    int slot = herd_add(herd);
    herd_wholes(herd, COLUMN_ID)[slot] = world->next_id++;
    herd_wholes(herd, COLUMN_SPECIES)[slot] = (uint32_t)species;
    herd_set_vector(herd, COLUMN_POSITION, slot, position);
    world->populations[species]++;
    world->indexed = false;
    world->ordered = false;
    return slot;
}

static void set_starting_motion(struct world *world, int slot, struct dice *dice)
{
    const struct species *kind = &world->setup.species[herd_species(&world->herd, slot)];
    bool flat = setup_is_flat(&world->setup);
    vec3s heading = dice_direction(dice, flat);
    if (kind->start_order > 0) {
        vec3s right = vector(1, 0, 0);
        heading = vector_unit(vector_between(heading, right, kind->start_order));
        heading = vector_is_zero(heading) ? right : heading;
    }
    if (!flat && (kind->motion == MOTION_FISH || kind->motion == MOTION_HOVER)) {
        heading = direction_leveled(heading);
    }
    float share = kind->motion == MOTION_GLIDE ? 1 : kind->start_speed;
    herd_set_vector(&world->herd, COLUMN_HEADING, slot, heading);
    herd_set_vector(&world->herd, COLUMN_VELOCITY, slot,
                    vector_scale(heading, share * motion_top_speed(kind->max_speed)));
}

/* Each trait has its own dice, so that making one more trait heritable does not change the others'
 * values. */
static void give_traits(struct world *world, int slot, const struct birth *birth)
{
    struct herd *herd = &world->herd;
    const struct species *kind = &world->setup.species[herd_species(herd, slot)];
    if (kind->traits == 0) {
        return;
    }
    const char *names[TRAIT_LIMIT + 1];
    setup_trait_names(&world->setup, names);
    for (int trait = 0; names[trait] != NULL; trait++) {
        if (!in_set(kind->traits, trait)) {
            continue;
        }
        float *values = herd_numbers(herd, trait_column(trait));
        struct dice dice =
            dice_make(world->setup.world.seed, -1, herd_id(herd, slot), names[trait]);
        float spread = kind->variation;
        if (birth != NULL) {
            values[slot] = values[dice_chance(&dice, 0.5F) ? birth->mother : birth->father];
            spread = kind->mutation;
        }
        values[slot] =
            clamp(values[slot] + spread * dice_normal(&dice), WEAKEST_TRAIT, STRONGEST_TRAIT);
    }
}

static int add_newcomer(struct world *world, int species)
{
    const struct species *kind = &world->setup.species[species];
    struct dice dice = world_dice(world, world->next_id, "arrive");
    int slot = add_animal(world, species, edges_free_spot(world, &kind->start, &dice));
    set_starting_motion(world, slot, &dice);
    give_traits(world, slot, NULL);
    if (kind->lifespan > 0) {
        herd_numbers(&world->herd, COLUMN_AGE)[slot] =
            kind->lifespan * dice_between(&dice, 0, OLDEST_NEWCOMER);
    }
    return slot;
}

static void add_agent(struct world *world, int species, struct agent agent)
{
    agent.velocity.z = setup_is_flat(&world->setup) ? 0 : agent.velocity.z;
    int slot = add_animal(world, species, agent.position);
    vec3s heading = vector_is_zero(agent.velocity) ? vector(1, 0, 0) : vector_unit(agent.velocity);
    herd_set_vector(&world->herd, COLUMN_VELOCITY, slot, agent.velocity);
    herd_set_vector(&world->herd, COLUMN_HEADING, slot, heading);
}

void population_place(struct world *world)
{
    const struct setup *setup = &world->setup;
    for (int species = 0; species < setup->species_count; species++) {
        for (int i = 0; i < setup->species[species].agent_count; i++) {
            add_agent(world, species, setup->species[species].agents[i]);
        }
    }
    for (int species = 0; species < setup->species_count; species++) {
        for (int i = 0; i < setup->species[species].count; i++) {
            add_newcomer(world, species);
        }
    }
}

static void announce_birth(struct world *world, int slot, uint32_t mother, const char *how)
{
    int species = herd_species(&world->herd, slot);
    world->tallies[species][TALLY_BIRTHS]++;
    world_report(world, (struct event){EVENT_BIRTH, .id = herd_id(&world->herd, slot),
                                       .species = species, .other = mother, .detail = how});
}

int population_add(struct world *world, int species, const char *how)
{
    int slot = add_newcomer(world, species);
    announce_birth(world, slot, 0, how);
    return slot;
}

void population_add_child(struct world *world, const struct birth *birth)
{
    struct herd *herd = &world->herd;
    struct dice dice = world_dice(world, world->next_id, "born");
    int slot =
        add_animal(world, herd_species(herd, birth->mother), world_position(world, birth->mother));
    set_starting_motion(world, slot, &dice);
    give_traits(world, slot, birth);
    uint32_t *generations = herd_wholes(herd, COLUMN_GENERATION);
    uint32_t mothers = generations[birth->mother];
    uint32_t fathers = generations[birth->father];
    generations[slot] = (mothers > fathers ? mothers : fathers) + 1;
    herd_numbers(herd, COLUMN_ENERGY)[slot] = birth->energy;
    herd_wholes(herd, COLUMN_MOTHER)[slot] = herd_id(herd, birth->mother);
    herd_wholes(herd, COLUMN_FATHER)[slot] = herd_id(herd, birth->father);
    announce_birth(world, slot, herd_id(herd, birth->mother), "born");
}

void population_kill(struct world *world, int slot, enum tally cause, uint32_t killer)
{
    int species = herd_species(&world->herd, slot);
    herd_wholes(&world->herd, COLUMN_ACTIVITY)[slot] = ACTIVITY_DEAD;
    world->populations[species]--;
    world->tallies[species][cause]++;
    world_report(world,
                 (struct event){EVENT_DEATH, .id = herd_id(&world->herd, slot), .species = species,
                                .other = killer, .detail = tally_names[cause]});
    const struct species *kind = &world->setup.species[species];
    bool comes_back = kind->restock > 0 || season_renews(&world->setup, kind);
    if (world->populations[species] == 0 && !comes_back) {
        world_report(world, (struct event){EVENT_EXTINCTION, .species = species,
                                           .detail = tally_names[cause]});
    }
}

void population_clear_dead(struct world *world)
{
    struct herd *herd = &world->herd;
    int living = 0;
    for (int species = 0; species < world->setup.species_count; species++) {
        living += world->populations[species];
    }
    if (living == herd->count) {
        return;
    }
    world_make_room(world);
    int *order = world->workers[0].spare;
    for (int slot = 0, kept = 0; slot < herd->count; slot++) {
        order[kept] = slot;
        kept += herd_activity(herd, slot) != ACTIVITY_DEAD;
    }
    herd_arrange(herd, order, living, NULL);
    world->indexed = false;
    world->ordered = false;
}

void population_match_count(struct world *world, int species)
{
    int wanted = species_full_count(&world->setup.species[species]);
    const int *by_id = world_by_id(world);
    for (int i = world->herd.count - 1; i >= 0 && world->populations[species] > wanted; i--) {
        if (herd_species(&world->herd, by_id[i]) == species) {
            population_kill(world, by_id[i], TALLY_REMOVED, 0);
        }
    }
    population_clear_dead(world);
    while (world->populations[species] < wanted && world->herd.count < ANIMAL_LIMIT) {
        population_add(world, species, "added");
    }
}
