#include "plain/animal_words.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "plain/group_words.h"
#include "plain/places.h"
#include "plain/sentence.h"

/* With so few in the tank, a viewer reads off just where each one is. */
#define MOST_WITH_NUMBERS 6
#define MOST_SPECIES_IN_SIGHT 3
#define AMONG_SHARE 0.5F /* of world.group_distance */

static void write_name(struct text *text, const struct snapshot *snapshot,
                       const struct animal_view *animal)
{
    const char *label = look_label(snapshot->looks[animal->species]);
    if (strlen(label) == 1) {
        sentence_add(text, "%c", toupper((unsigned char)*label));
    } else {
        sentence_add(text, "The %s", label);
    }
    if (snapshot->populations[animal->species] > 1) {
        text_print(text, " with number %" PRIu32, animal->id);
    }
}

static void write_whereabouts(struct text *text, const struct observation *observation,
                              const struct animal_view *animal)
{
    const struct snapshot *snapshot = observation->snapshot;
    text_add(text, snapshot->animal_count <= MOST_WITH_NUMBERS
                       ? place_in_numbers(snapshot, animal->position).text
                       : place_in_words(snapshot, animal->position).text);
    if (observation->knows_speeds && vector_is_zero(animal->velocity)) {
        text_add(text, ", at rest");
    } else {
        text_print(text, ", heading %s", direction_in_words(animal->heading).text);
    }
    if (activity_can_be_told(observation, animal->activity)) {
        text_print(text, ", and %s", activity_label(animal->activity));
    }
    text_add(text, ".");
}

static float distance_to(const struct observation *observation, vec3s from,
                         const struct group *group)
{
    float least = INFINITY;
    for (int i = 0; i < group->count; i++) {
        vec3s member = snapshot_find(observation->snapshot, group->ids[i])->position;
        least = smaller(least, vector_length(world_offset(observation->world, from, member)));
    }
    return least;
}

struct nearest_group {
    const struct group *group;
    int species;
    float distance; /* to its nearest animal */
};

static struct nearest_group find_nearest_group(const struct observation *observation,
                                               const struct animal_view *animal)
{
    struct nearest_group nearest = {.distance = INFINITY};
    for (int species = 0; species < observation->now->species_count; species++) {
        const struct species_survey *survey = &observation->now->species[species];
        for (int i = 0; i < survey->named_count && species != animal->species; i++) {
            float distance = distance_to(observation, animal->position, &survey->named[i]);
            bool is_landmark =
                survey->named[i].count >= NOTABLE_SHARE * observation->snapshot->animal_count;
            if (is_landmark && distance < nearest.distance) {
                nearest = (struct nearest_group){&survey->named[i], species, distance};
            }
        }
    }
    return nearest;
}

static void write_bearing(struct text *text, const struct observation *observation,
                          const struct animal_view *animal)
{
    struct nearest_group nearest = find_nearest_group(observation, animal);
    const struct group *group = nearest.group;
    if (group == NULL) {
        return;
    }
    vec3s offset = world_offset(observation->world, group->middle, animal->position);
    if (nearest.distance < AMONG_SHARE * observation->world->setup.world.group_distance &&
        vector_length(offset) < group->spread) {
        sentence_add(text, "It is in the thick of");
    } else {
        vec3s heading = group->state == STATE_SCHOOL ? group->heading : vector_zero();
        sentence_add(text, "It is %s %s", number_rough(nearest.distance).text,
                     bearing_in_words(offset, heading));
    }
    text_print(text, " the %s %s of %d.", look_label(observation->snapshot->looks[nearest.species]),
               group_noun(observation, nearest.species, group), group->count);
}

void describe_animal(struct text *text, const struct observation *observation,
                     const struct animal_view *animal)
{
    write_name(text, observation->snapshot, animal);
    text_add(text, " is ");
    write_whereabouts(text, observation, animal);
    write_bearing(text, observation, animal);
}

static vec3s shorter(vec3s a, vec3s b)
{
    return vector_length(b) < vector_length(a) ? b : a;
}

static void write_way_to(struct text *text, const char *what, vec3s way)
{
    if (isfinite(way.x)) {
        sentence_add(text, "The nearest %s is %s away: %s.", what,
                     number_rough(vector_length(way)).text, direction_in_words(way).text);
    }
}

void describe_driven_animal(struct text *text, const struct observation *observation,
                            const struct animal_view *animal)
{
    const struct snapshot *snapshot = observation->snapshot;
    const vec3s nowhere = vector(INFINITY, 0, 0);
    sentence_add(text, "You are the %s, ", look_label(snapshot->looks[animal->species]));
    write_whereabouts(text, observation, animal);
    vec3s ways[SPECIES_LIMIT];
    for (int species = 0; species < SPECIES_LIMIT; species++) {
        ways[species] = nowhere;
    }
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct animal_view *other = &snapshot->animals[i];
        vec3s way = world_offset(observation->world, animal->position, other->position);
        ways[other->species] = shorter(ways[other->species], other != animal ? way : nowhere);
    }
    for (int told = 0; told < MOST_SPECIES_IN_SIGHT; told++) {
        int nearest = 0;
        for (int species = 1; species < snapshot->species_count; species++) {
            nearest =
                vector_length(ways[species]) < vector_length(ways[nearest]) ? species : nearest;
        }
        write_way_to(text, look_label(snapshot->looks[nearest]), ways[nearest]);
        ways[nearest] = nowhere;
    }
    vec3s to_food = nowhere;
    for (int i = 0; i < snapshot->food_count; i++) {
        to_food =
            shorter(to_food, world_offset(observation->world, animal->position, snapshot->food[i]));
    }
    write_way_to(text, "food", to_food);
}
