/* The groups in a world, as a viewer would pick them out. They are found and measured by the
 * metrics' own code, so a description agrees with `groups` and `state`. It reads only where the
 * animals are and how they move, and so it cannot give a hidden rule away. */
#pragma once

#include "sim/metric/metric.h"
#include "sim/world.h"

/* Fewer animals than this are no group to speak of, and are described one by one. */
#define SMALLEST_GROUP 4

/* A group stands out if it holds this share of its species. */
#define NOTABLE_SHARE 0.15

/* As many as a listener can keep apart. */
#define MOST_NAMED_GROUPS 3

struct group {
    int count;
    uint32_t *ids; /* in order */
    vec3s middle;
    vec3s heading; /* the mean, so its length is the order */
    vec3s axle;    /* the mean turn about the middle, so its length is the rotation */
    enum state state;
    double speed;
    double spread;
    double spacing; /* NAN if it was not measured */
};

struct species_survey {
    struct group all;
    int group_count; /* 0 if there are too many animals to find their groups */
    int largest;
    struct group named[MOST_NAMED_GROUPS]; /* those that stand out, the largest first */
    int named_count;
};

/* Start it as {0}, which is no survey. */
struct survey {
    struct species_survey *species;
    int species_count;
};

struct survey survey_take(struct world *world);
void survey_free(struct survey *survey);

/* The named group of an earlier survey that most of this one's animals were in, or NULL. */
const struct group *survey_find_earlier(const struct species_survey *earlier,
                                        const struct group *group);
