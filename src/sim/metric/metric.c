/* The table of metrics, and the measures that need one pass over the animals. */
#include "sim/metric/metric.h"

#include "base/memory.h"
#include "base/number.h"
#include "sim/metric/middle.h"
#include "sim/metric/spatial.h"
#include "sim/season.h"

static const char *const state_names[] = {"swarm", "mill", "school", "mixed", NULL};

static double per_animal(const struct sample *sample, double total)
{
    return sample->count > 0 ? total / sample->count : NAN;
}

static double length_of(const double parts[AXES])
{
    return sqrt(parts[0] * parts[0] + parts[1] * parts[1] + parts[2] * parts[2]);
}

static double mean_of(const struct sample *sample, int column)
{
    const struct herd *herd = &sample->world->herd;
    double total = 0;
    bool is_whole = column_is_whole(column);
    for (int i = 0; i < sample->count; i++) {
        total += is_whole ? (double)herd_whole(herd, column, sample->slots[i])
                          : herd_number(herd, column, sample->slots[i]);
    }
    return per_animal(sample, total);
}

static vec3s mean_vector(const struct sample *sample, int column)
{
    return vector((float)mean_of(sample, column), (float)mean_of(sample, column + 1),
                  (float)mean_of(sample, column + 2));
}

static vec3s vector_of(const struct sample *sample, int column, int place)
{
    return herd_vector(&sample->world->herd, column, sample->slots[place]);
}

static vec3s offset_from(const struct sample *sample, vec3s middle, int place)
{
    return world_offset(sample->world, middle, vector_of(sample, COLUMN_POSITION, place));
}

static double polarization(const struct sample *sample)
{
    return sample->count > 0 ? smaller(vector_length(mean_vector(sample, COLUMN_HEADING)), 1) : NAN;
}

static double rotation(const struct sample *sample)
{
    vec3s middle = middle_of(sample);
    double total[AXES] = {0};
    for (int i = 0; i < sample->count; i++) {
        vec3s spoke = vector_unit(offset_from(sample, middle, i));
        vec3s turn = vector_cross(spoke, vector_of(sample, COLUMN_HEADING, i));
        for (int axis = 0; axis < AXES; axis++) {
            total[axis] += turn.raw[axis];
        }
    }
    /* Rounding can take a perfect ring just above 1. */
    return per_animal(sample, fmin(length_of(total), sample->count));
}

static double state(const struct sample *sample)
{
    if (sample->count == 0) {
        return NAN;
    }
    double order = polarization(sample);
    double turning = rotation(sample);
    if (turning < LOW_ORDER && (order > HIGH_ORDER || order < LOW_ORDER)) {
        return order > HIGH_ORDER ? STATE_SCHOOL : STATE_SWARM;
    }
    return turning > HIGH_ORDER && order < LOW_ORDER ? STATE_MILL : STATE_MIXED;
}

static double speed(const struct sample *sample)
{
    double total = 0;
    for (int i = 0; i < sample->count; i++) {
        total += vector_length(vector_of(sample, COLUMN_VELOCITY, i));
    }
    return per_animal(sample, total);
}

static double spread(const struct sample *sample)
{
    vec3s middle = middle_of(sample);
    double total = 0;
    for (int i = 0; i < sample->count; i++) {
        vec3s offset = offset_from(sample, middle, i);
        total += vector_dot(offset, offset);
    }
    return sqrt(per_animal(sample, total));
}

static double agitation(const struct sample *sample)
{
    vec3s mean = mean_vector(sample, COLUMN_VELOCITY);
    double total = 0;
    for (int i = 0; i < sample->count; i++) {
        vec3s difference = vector_subtract(vector_of(sample, COLUMN_VELOCITY, i), mean);
        total += vector_dot(difference, difference);
    }
    return sqrt(per_animal(sample, total));
}

static double height(const struct sample *sample)
{
    return middle_along(sample, 1);
}

static double travel(const struct sample *sample)
{
    int row = sample->species == ALL_SPECIES ? TRAVEL_OF_ALL : sample->species;
    return sample->count > 0 ? length_of(sample->world->travel[row]) : NAN;
}

static double steepness(const struct sample *sample)
{
    double total = 0;
    for (int i = 0; i < sample->count; i++) {
        total += fabsf(vector_of(sample, COLUMN_HEADING, i).y);
    }
    return per_animal(sample, total);
}

static double slip(const struct sample *sample)
{
    double total = 0;
    for (int i = 0; i < sample->count; i++) {
        vec3s course = vector_unit(vector_of(sample, COLUMN_VELOCITY, i));
        total += vector_length(vector_cross(course, vector_of(sample, COLUMN_HEADING, i)));
    }
    return per_animal(sample, total);
}

static double column_mean(const struct sample *sample)
{
    return mean_of(sample, sample->detail);
}

static double trait_mean(const struct sample *sample)
{
    return mean_of(sample, trait_column(sample->detail));
}

/* Counts the animals whose activity is in `detail`, which has a bit for each activity. */
static double busy(const struct sample *sample)
{
    int count = 0;
    for (int i = 0; i < sample->count; i++) {
        count += sample->detail >> herd_activity(&sample->world->herd, sample->slots[i]) & 1;
    }
    return count;
}

static double buried(const struct sample *sample)
{
    int count = 0;
    for (int i = 0; i < sample->count; i++) {
        count += terrain_blocks(sample->world->terrain, vector_of(sample, COLUMN_POSITION, i));
    }
    return count;
}

static double population(const struct sample *sample)
{
    const struct world *world = sample->world;
    return sample->species == ALL_SPECIES ? world->herd.count : world->populations[sample->species];
}

static double tallies(const struct sample *sample, int first, int last)
{
    int64_t total = 0;
    for (int species = 0; species < sample->world->setup.species_count; species++) {
        bool counts = sample->species == ALL_SPECIES || sample->species == species;
        for (int tally = first; counts && tally <= last; tally++) {
            total += sample->world->tallies[species][tally];
        }
    }
    return (double)total;
}

static double tally(const struct sample *sample)
{
    return tallies(sample, sample->detail, sample->detail);
}

static double deaths(const struct sample *sample)
{
    return tallies(sample, TALLY_STARVED, TALLY_REMOVED);
}

static double food(const struct sample *sample)
{
    const struct world *world = sample->world;
    int ripe = world->food.crumb_count;
    for (int site = 0; site < world->food.count; site++) {
        ripe += world->food.ripe_at[site] <= world->tick;
    }
    return ripe;
}

static double season(const struct sample *sample)
{
    return season_now(sample->world);
}

static double ticks(const struct sample *sample)
{
    return (double)sample->world->tick;
}

static double seconds(const struct sample *sample)
{
    return strtod(number_of_seconds(sample->world->time).text, NULL);
}

#define METRIC(name_, quantity_, help_, ...)                                                       \
    {                                                                                              \
        .name = (name_), .quantity = QUANTITY_##quantity_, .help = (help_), .measure = __VA_ARGS__ \
    }
#define COUNTER(name, quantity, help, ...) \
    METRIC(name, quantity, help, __VA_ARGS__, .counts_only = true)

const struct metric metrics[] = {
    COUNTER("population", COUNT, "how many are alive", population),
    METRIC("polarization", SHARE, "order: 1 if all head one way, near 0 if not", polarization),
    METRIC("rotation", SHARE, "1 if all circle their middle", rotation),
    METRIC("speed", SPEED, "mean speed", speed),
    METRIC("spacing", LENGTH, "mean distance to the nearest other animal", measure_spacing,
           .missing_when = "there are fewer than two animals to measure"),
    METRIC("spacing_cv", OWN, "how uneven the spacing is: its sd over its mean", measure_spacing_cv,
           .missing_when = "there are no two animals apart to measure"),
    METRIC("groups", COUNT, "clusters, linked within world.group_distance", measure_groups),
    METRIC("state", OWN, "swarm, mill, school or mixed", state, .words = state_names),
    METRIC("checks", OWN, "distances that the index's plain loop measures in a tick",
           measure_checks),
    METRIC("in_view", COUNT, "mean number of its own kind that an animal heeds", measure_in_view),
    METRIC("spread", LENGTH, "RMS distance from the middle of the group", spread),
    METRIC("agitation", SPEED, "RMS speed about the mean velocity", agitation),
    METRIC("travel", LENGTH, "how far the group's middle has moved from where it started", travel),
    METRIC("height", LENGTH, "mean y, taken across the edge if the edges wrap", height),
    METRIC("steepness", SHARE, "mean sine of the climb or dive: 0 level, 1 upright", steepness),
    METRIC("slip", SHARE, "mean sine of the angle from body to course", slip),
    METRIC("predator_distance", LENGTH, "mean distance to the nearest hunter feared",
           measure_predator_distance, .missing_when = "no animal has a hunter to fear"),
    METRIC("fleeing", COUNT, "how many flee", busy, .detail = 1 << ACTIVITY_FLEEING),
    METRIC("perched", COUNT, "how many sit on a flower", busy, .detail = 1 << ACTIVITY_PERCHED),
    METRIC("dormant", COUNT, "how many sleep or wait as a chrysalis", busy,
           .detail = 1 << ACTIVITY_COCOON | 1 << ACTIVITY_ASLEEP),
    METRIC("buried", COUNT, "how many are inside rock; 0 unless there is no room", buried),
    COUNTER("contacts", COUNT, "touches of rock so far", tally, .detail = TALLY_CONTACTS),
    COUNTER("catches", COUNT, "prey caught so far", tally, .detail = TALLY_CATCHES),
    COUNTER("landings", COUNT, "landings on flowers so far", tally, .detail = TALLY_LANDINGS),
    COUNTER("births", COUNT, "born, added, restocked or emerged so far", tally,
            .detail = TALLY_BIRTHS),
    COUNTER("deaths", COUNT, "deaths so far, of every cause", deaths),
    COUNTER("starved", COUNT, "deaths from hunger so far", tally, .detail = TALLY_STARVED),
    COUNTER("eaten", COUNT, "deaths by a hunter so far", tally, .detail = TALLY_EATEN),
    COUNTER("aged", COUNT, "deaths from old age so far", tally, .detail = TALLY_AGED),
    COUNTER("frozen", COUNT, "deaths by the season so far", tally, .detail = TALLY_FROZEN),
    COUNTER("removed", COUNT, "taken out by hand so far", tally, .detail = TALLY_REMOVED),
    COUNTER("refused", COUNT, "births refused by world.max_population so far", tally,
            .detail = TALLY_REFUSED),
    COUNTER("food", COUNT, "morsels ready to eat", food),
    METRIC("energy", SHARE, "mean energy, from 0 to 1", column_mean, .detail = COLUMN_ENERGY),
    METRIC("age", OWN, "mean age in seconds, where animals age", column_mean, .detail = COLUMN_AGE),
    METRIC("generation", OWN, "mean generation; the first is 0", column_mean,
           .detail = COLUMN_GENERATION),
    METRIC("trait", TRAIT, "trait.NAME: a trait's mean, as a multiple of the species' value",
           trait_mean),
    COUNTER("season", OWN, "spring, summer, autumn or winter", season, .words = season_names),
    COUNTER("tick", OWN, "ticks since the start", ticks),
    COUNTER("time", OWN, "simulated seconds since the start", seconds),
};

const int metric_count = COUNT_OF(metrics);
