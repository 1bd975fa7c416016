/* All that a rule needs. A rule looks at one animal and returns the way it wants to steer; the
 * world weights the answers and adds them up. docs/rules.md walks through writing one.
 *
 * This interface is kept from release to release: it only ever grows. */
#pragma once

#include "base/random.h"
#include "base/shape.h"
#include "base/trig.h"
#include "base/wide.h"
#include "sim/block.h"

/* One animal, as a rule sees it. */
struct animal {
    uint32_t id;
    vec3s position;
    vec3s velocity;
    vec3s heading;   /* a unit vector */
    float max_speed; /* 2 if its species has none, since steering needs a speed to aim for */
    float max_force;
    float dt;   /* seconds in a tick */
    vec3s tank; /* the world reaches from 0 to here; z is 0 if it is flat */

    /* A rule may change these three. */
    float *memory; /* its own numbers for this animal, which start at 0 */
    enum activity activity;
    bool claims; /* take this tick: the first rule to claim it silences all the others */

    /* For the functions below. */
    const struct turn *turn;
    const struct senses *senses;
    int lane;
    int slot;
};

struct rule {
    const char *name;
    const char *help;
    struct setting settings[RULE_SETTING_LIMIT];
    const char *memory[RULE_MEMORY_LIMIT]; /* names for me->memory, as a save shows them */
    const char *wants[SENSE_COUNT];        /* for each sense, the setting that is its radius */
    void (*steer)(struct block *block, struct span lanes); /* made by STEER_EACH */
    void (*live)(struct animal *me); /* optional: runs after everyone has moved, in id order */

    /* Optional, as a pair, for what several animals may want at once, such as prey or food.
     * `distance_to_take` says how far off the thing is that the animal would take now, or INFINITY
     * if there is none in reach. It may be asked more than once in a tick, and changes nothing.
     * After every `live`, `take` runs once for each animal that has something in reach: the nearest
     * first, with dice to break ties. */
    float (*distance_to_take)(const struct animal *me);
    void (*take)(struct animal *me);
};

int rule_setting_count(const struct rule *rule);
int rule_memory_count(const struct rule *rule);

/* The row of the setting with this name, or -1. */
int rule_find_setting(const struct rule *rule, const char *name);

/* The row for a radius, with the default and the help given. */
#define RADIUS_SETTING(name, initial, help) NUMBER(name, initial, 0, 1e6, 0.5, "units", help)

/* ---- Settings and steering ---- */

/* The value of the number in row `row` of the rule's settings. */
static inline float setting(const struct animal *me, int row)
{
    return me->turn->settings[row].number;
}

static inline bool setting_is_on(const struct animal *me, int row)
{
    return me->turn->settings[row].on;
}

/* Reynolds' steering: the change that turns the velocity into full speed towards `wish`, as far as
 * max_force allows. No wish, no steering. */
static inline vec3s steer(const struct animal *me, vec3s wish)
{
    vec3s desired = vector_scale(vector_unit(wish), me->max_speed);
    vec3s change = vector_clip(vector_subtract(desired, me->velocity), me->max_force);
    return vector_scale(change, vector_is_zero(wish) ? 0.0F : 1.0F);
}

/* Steers off a surface whose unit normal is `away`, keeping what speed it has along it. */
static inline vec3s steer_clear(const struct animal *me, vec3s away)
{
    return steer(me, vector_add(away, vector_across(me->heading, away)));
}

/* A vector takes three places of memory, from `first` on. */
static inline vec3s recall_vector(const struct animal *me, int first)
{
    return vector(me->memory[first], me->memory[first + 1], me->memory[first + 2]);
}

static inline void remember_vector(struct animal *me, int first, vec3s value)
{
    for (int axis = 0; axis < AXES; axis++) {
        me->memory[first + axis] = value.raw[axis];
    }
}

/* ---- What it senses. Ask for a sense in `wants`, and read it in `steer`. ---- */

struct sum {
    vec3s total;
    float count;
};

static inline struct sum sensed(const struct animal *me, enum sense sense)
{
    return (struct sum){LANE_VECTOR(me->senses->sums[sense], me->lane),
                        me->senses->sums[sense][SUM_HEADS][me->lane]};
}

struct neighbor {
    uint32_t id;
    bool same_kind;
    vec3s offset; /* from me to it, the short way round if the edges wrap */
    float distance;
    vec3s velocity;
    vec3s heading;
    int slot;
};

/* For SENSE_PREDATOR and SENSE_PREY. False if there is none in sight. */
bool sighted(const struct animal *me, enum sense sense, struct neighbor *other);

/* ---- Individuals, in id order. A list lasts until the next one is asked for. ---- */

struct neighbors {
    const int *slots;
    int count;
};

/* Every species within the radius, in view or not. */
struct neighbors neighbors_within(const struct animal *me, float radius);

/* Its own kind in view: those within the radius, or the nearest or fixed ones if its species'
 * `neighbors` setting says so. */
struct neighbors neighbors_heeded(const struct animal *me, float radius);

/* Its own kind in view within the radius, whatever that setting says. */
struct neighbors neighbors_of_own_kind(const struct animal *me, float radius);

struct neighbor neighbor_at(const struct animal *me, struct neighbors list, int place);
bool in_view(const struct animal *me, vec3s offset);
bool is_prey(const struct animal *me, const struct neighbor *other);

/* This rule's memory in another animal. */
float neighbor_memory(const struct animal *me, const struct neighbor *other, int which);

/* ---- Its body. `slot` is me->slot or a neighbor's. ---- */

struct vitals {
    float energy; /* from 0 to 1 */
    float age;    /* seconds */
    float speed;  /* the traits: multiples of the species' values */
    float sight;
    bool dormant; /* asleep, or a chrysalis */
};

struct vitals vitals_of(const struct animal *me, int slot);

/* Whether its energy is below this. One that burns none is never full. */
bool is_hungry(const struct animal *me, float below);

/* ---- Its surroundings ---- */

/* False if the edges wrap or are open. */
static inline bool has_glass(const struct animal *me)
{
    return me->turn->has_glass;
}

/* The nearest rock as the baked field has it. Between two rocks the normal is shorter than 1. */
struct surface rock_near(const struct animal *me, vec3s point);

/* The first rock or glass along a unit direction: how far off it is, and which way it faces. */
bool ray_hits(const struct animal *me, vec3s direction, float range, struct surface *hit);

/* The way to the nearest food in view. */
bool food_in_sight(const struct animal *me, float radius, vec3s *offset);

/* How far off the food is that eat_food would take, or INFINITY if none is within reach. */
float distance_to_food_in_reach(const struct animal *me, float reach);

/* A flower's number, or -1 if there is none within the radius. */
int flower_nearest(const struct animal *me, float radius);

/* The way to that flower; false if it is gone. */
bool flower_offset(const struct animal *me, int flower, vec3s *offset);

/* ---- Chance. The same purpose gives the same dice within a tick. ---- */

static inline struct dice dice_for(const struct animal *me, const char *purpose)
{
    return dice_make(me->turn->seed, me->turn->tick, me->id, purpose);
}

/* True at random, once in `seconds` on average. */
bool every_so_often(const struct animal *me, float seconds, const char *purpose);

/* ---- Only in `live` and `take` ---- */

/* Eats the nearest food within reach, if there is any. */
bool eat_food(struct animal *me, float reach);
void eat_animal(struct animal *me, const struct neighbor *prey, float energy);

/* A child that gets `gift` energy from each. False if the population cap refuses it. */
bool breed(struct animal *me, const struct neighbor *partner, float gift);
/* A child of one parent, which gets this share of its energy. False as for `breed`. */
bool bear_child(struct animal *me, float share);

void set_neighbor_memory(struct animal *me, const struct neighbor *other, int which, float value);
void report_landing(struct animal *me);

/* ---- The loop around a rule ---- */

/* animal_for_rule in life.c fills the same fields for `live` and `take`. */
static inline struct animal animal_in_lane(struct block *block, int lane)
{
    return (struct animal){.id = block->id[lane],
                           .position = LANE_VECTOR(block->position, lane),
                           .velocity = LANE_VECTOR(block->velocity, lane),
                           .heading = LANE_VECTOR(block->heading, lane),
                           .max_speed = motion_top_speed(block->max_speed[lane]),
                           .max_force = block->turn.max_force,
                           .dt = block->turn.dt,
                           .tank =
                               vector(block->turn.tank.x, block->turn.tank.y, block->turn.tank.z),
                           .memory = block->memory[lane],
                           .turn = &block->turn,
                           .senses = &block->senses,
                           .lane = lane,
                           .slot = block->slot[lane]};
}

/* Defines FUNCTION_each, which calls `vec3s FUNCTION(struct animal *)` for a whole block. With the
 * loop in the rule's own file, the compiler can inline the rule and steer several animals at once.
 */
#define STEER_EACH(function)                                                       \
    WIDE_LOOPS static void function##_each(struct block *block, struct span lanes) \
    {                                                                              \
        for (int lane = lanes.first; lane < lanes.end; lane++) {                   \
            struct animal me = animal_in_lane(block, lane);                        \
            lane_store(block->force, lane, function(&me));                         \
            block->asked_activity[lane] = (int32_t)me.activity;                    \
            block->claims[lane] = me.claims;                                       \
        }                                                                          \
    }
