/* Everything that can be set about a world: its settings, its species and their rules. */
#pragma once

#include "base/set.h"
#include "base/setting.h"
#include "sim/bounds.h"
#include "sim/look.h"

enum edges { EDGES_BOUNCE, EDGES_WRAP, EDGES_OPEN };
enum index_kind { INDEX_GRID, INDEX_OCTREE, INDEX_BRUTE };
enum motion { MOTION_POINT, MOTION_GLIDE, MOTION_FISH, MOTION_HOVER, MOTION_FLUTTER };
enum neighbor_mode { NEIGHBORS_RADIUS, NEIGHBORS_NEAREST, NEIGHBORS_FIXED };
enum noise_shape { NOISE_NORMAL, NOISE_UNIFORM };
enum habit { HABIT_FLY, HABIT_COCOON, HABIT_SLEEP, HABIT_DIE };
enum { SEASONS = 4 };

/* A trait multiplies one of the species' values. Each rule's weight is one, from TRAIT_RULE up,
 * as far as a set has room. */
enum trait { TRAIT_MAX_SPEED, TRAIT_SIGHT, TRAIT_MARKER, TRAIT_RULE };
enum { TRAIT_LIMIT = 64 };

/* The settings that the terrain is generated from. Every field has four bytes, so there is no
 * padding and memcmp can detect a change. */
struct terrain_settings {
    float seabed;
    float roughness;
    int rocks;
    int arches;
    int corals;
    int kelp;
    int bushes;
    int flowers;
    float scenery_size;
    float field_cell;
    int field_smoothing;
};

struct food_settings {
    int sites;
    float energy;
    float regrow;
    struct shape place;
};

struct world_settings {
    vec3s size;
    int edges;
    float dt;
    int64_t seed;
    int index;
    float group_distance;
    int max_population;
    float refuge;
    float year_length;
    struct terrain_settings terrain;
    struct food_settings food;
};

/* One species' switch, weight and settings for one rule. */
struct rule_use {
    bool present;
    bool on;
    float weight;
    union setting_value settings[RULE_SETTING_LIMIT];
};

struct agent {
    vec3s position;
    vec3s velocity;
};

struct species {
    struct look look;
    int count;
    struct shape start;
    float start_speed;
    float start_order;
    float restock;
    int tier;

    int motion;
    float max_speed;
    float min_speed;
    float max_force;
    bool hold_formulas;
    float drag;
    float noise;
    int noise_shape;
    float turn_rate;
    float cruise;
    float drift;
    float max_pitch;
    float burst;
    float coast;
    float wobble;

    float view_angle;
    int neighbors;
    int neighbor_count;

    float burn;
    float lifespan;
    uint64_t traits;
    float variation;
    float mutation;
    float trait_cost;
    int habits[SEASONS];

    struct rule_use rules[RULE_LIMIT];
    struct agent *agents; /* placed by hand */
    int agent_count;
};

struct rock {
    char *name;
    struct solid solid;
};

struct rule;
struct rulebook;

struct setup {
    struct world_settings world;
    struct wall_settings wall;
    struct species *species;
    int species_count;
    struct rock *rocks;
    int rock_count;
    const struct rule *rules[RULE_LIMIT]; /* those written in C, and then its own */
    int rule_count;
    struct rulebook *rulebook; /* its own rules and metrics, or NULL */
};

/* An empty world with every default. `rules` ends with NULL. */
void setup_begin(struct setup *setup, const struct rule *const *rules);
void setup_copy(struct setup *copy, const struct setup *setup);
void setup_free(struct setup *setup);

/* These return a place in the list; the finders return -1 for an unknown name. */
int setup_add_species(struct setup *setup, const char *name);
int setup_add_rock(struct setup *setup, const char *name);
int setup_find_species(const struct setup *setup, const char *name);
int setup_find_rock(const struct setup *setup, const char *name);
int setup_find_rule(const struct setup *setup, const char *name);

/* The set of species that have the rule, be it on or off. It is empty for a rule that is not there.
 */
uint64_t setup_species_with(const struct setup *setup, int rule);

/* Empty for the trait of a rule that this setup lacks. */
const char *setup_trait_name(const struct setup *setup, int trait);

/* Lists that end with NULL. */
void setup_species_names(const struct setup *setup, const char *names[SPECIES_LIMIT + 1]);
void setup_trait_names(const struct setup *setup, const char *names[TRAIT_LIMIT + 1]);

/* Whether the settings, each of them valid, also fit together within the limits. */
bool setup_check(const struct setup *setup, struct problem *problem);

/* setup_fits is setup_check that also says which setting is at fault. */
struct setup_error {
    struct problem problem;
    const char *owner; /* "world", or the name of a species or a rock */
    const char *key;
};

bool setup_fits(const struct setup *setup, struct setup_error *error);

/* What a species has for a rule that it was never given. */
struct rule_use rule_use_unused(const struct rule *rule);

void species_copy(struct species *copy, const struct species *species);
void species_free(struct species *species);

static inline bool setup_is_flat(const struct setup *setup)
{
    return setup->world.size.z == 0;
}
