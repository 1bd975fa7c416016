#include "plain/group_words.h"

#include "plain/places.h"
#include "plain/sentence.h"

#define WIDTH_IN_SPREADS 2.5 /* between that of a ring, 2, and that of a disc, 2.8 */
#define EVERYWHERE_SHARE 0.8 /* of the spread of animals that are strewn evenly over the tank */
#define PILED_SHARE 0.15     /* of world.group_distance */
#define FEWEST_PARTLY_CIRCLING 20 /* fewer often seem to by chance */
#define NOTABLE_GROWTH 1.2
#define SAME_WAY 0.7F /* the cosine of a turn that is too small to mention */

const char *group_noun(const struct observation *observation, int species,
                       const struct group *group)
{
    static const char *const nouns[] = {[STATE_SWARM] = "swarm",
                                        [STATE_MILL] = "ring",
                                        [STATE_SCHOOL] = "school",
                                        [STATE_MIXED] = "loose group"};
    bool flies = observation->snapshot->looks[species]->body == BODY_WINGED ||
                 observation->snapshot->wall.landscape == LANDSCAPE_LAND;
    return group->state == STATE_SCHOOL && flies ? "flock" : nouns[group->state];
}

bool activity_can_be_told(const struct observation *observation, enum activity activity)
{
    bool shows_in_its_look = activity >= ACTIVITY_PERCHED;
    return activity != ACTIVITY_MOVING && (shows_in_its_look || !observation->hides_rules);
}

static bool is_everywhere(const struct observation *observation, const struct group *group)
{
    double even_spread = vector_length(observation->snapshot->size) / sqrt(12);
    return group->spread > EVERYWHERE_SHARE * even_spread;
}

static bool circles(const struct group *group)
{
    return group->state == STATE_MILL ||
           (group->count >= FEWEST_PARTLY_CIRCLING &&
            vector_length(group->axle) > vector_length(group->heading));
}

static void write_motion(struct text *text, const struct observation *observation,
                         const struct group *group)
{
    if (observation->knows_speeds && group->speed == 0) {
        text_add(text, "at rest");
    } else if (group->state == STATE_SWARM ||
               (!circles(group) && vector_length(group->heading) < LOW_ORDER)) {
        text_add(text, "heading every way");
    } else if (circles(group)) {
        text_print(text, "%s %s", group->state == STATE_MILL ? "circling" : "partly circling",
                   circling_in_words(group->axle).text);
    } else {
        text_print(text, "%s %s", group->state == STATE_SCHOOL ? "heading" : "partly heading",
                   direction_in_words(group->heading).text);
    }
}

/* Where the picture moves with the animals, they are always in its middle. */
static void write_place(struct text *text, const struct observation *observation,
                        const struct group *group)
{
    if (is_everywhere(observation, group)) {
        text_add(text, " all over the tank");
    } else if (!observation->snapshot->follows) {
        text_print(text, " %s", place_in_words(observation->snapshot, group->middle).text);
    }
}

static void write_spacing(struct text *text, const struct observation *observation,
                          const struct group *group)
{
    if (group->spacing < PILED_SHARE * observation->world->setup.world.group_distance) {
        sentence_add(text, "They are piled on top of each other, only %s apart.",
                     number_rough(group->spacing).text);
    } else if (!isnan(group->spacing)) {
        sentence_add(text, "Neighbors are about %s apart.", number_rough(group->spacing).text);
    }
}

/* A group that has gained or lost many has changed its size for that reason. */
static void write_tightening(struct text *text, const struct group *group,
                             const struct group *before)
{
    if (before->count > NOTABLE_GROWTH * group->count ||
        group->count > NOTABLE_GROWTH * before->count) {
        text_print(text, ", %s from %d", group->count > before->count ? "grown" : "shrunk",
                   before->count);
    } else if (before->spread > NOTABLE_GROWTH * group->spread) {
        text_add(text, ", and tightening");
    } else if (group->spread > NOTABLE_GROWTH * before->spread) {
        text_add(text, ", and spreading out");
    }
}

static void write_history(struct text *text, const struct observation *observation, int species,
                          const struct group *group, const struct group *before)
{
    if (before->state != group->state) {
        sentence_add(text, "Before, it was a %s.", group_noun(observation, species, before));
    } else if (group->state == STATE_SCHOOL &&
               vector_dot(vector_unit(group->heading), vector_unit(before->heading)) < SAME_WAY) {
        sentence_add(text, "It has turned from heading %s.",
                     direction_in_words(before->heading).text);
    }
    /* In a tank that wraps, it may have gone round any number of times. */
    float moved = vector_distance(group->middle, before->middle);
    if (!observation->snapshot->wraps && !is_everywhere(observation, group) &&
        moved > group->spread) {
        sentence_add(text, "It has moved %s units.", number_rough(moved).text);
    }
}

static void write_group(struct text *text, const struct observation *observation, int species,
                        const struct group *group)
{
    const struct species_survey *earlier = observation_before(observation, species);
    const struct group *before = earlier != NULL ? survey_find_earlier(earlier, group) : NULL;
    bool is_alone = observation->now->species[species].named_count == 1;
    sentence_add(text, "%s %s of %d", is_alone ? "One" : "A",
                 group_noun(observation, species, group), group->count);
    write_place(text, observation, group);
    if (!is_everywhere(observation, group) && is_alone) {
        text_print(text, ", %s across", number_rough(WIDTH_IN_SPREADS * group->spread).text);
    }
    text_add(text, ", ");
    write_motion(text, observation, group);
    if (before != NULL) {
        write_tightening(text, group, before);
    }
    text_add(text, ".");
    if (before != NULL && is_alone) {
        write_history(text, observation, species, group, before);
    }
}

static void write_scattered(struct text *text, const struct observation *observation,
                            const struct species_survey *survey)
{
    sentence_add(text,
                 survey->group_count > 0
                     ? "%d are scattered"
                     : "%d are too many to pick out groups. As a whole they are",
                 survey->all.count);
    write_place(text, observation, &survey->all);
    if (survey->largest == 1) {
        text_add(text, ", each on its own");
    } else if (survey->group_count > 0) {
        text_print(text, ", in %d groups of up to %d", survey->group_count, survey->largest);
    }
    text_add(text, ", ");
    write_motion(text, observation, &survey->all);
    text_add(text, ".");
}

static void write_the_rest(struct text *text, const struct species_survey *survey, int named)
{
    int others = survey->all.count;
    int groups = survey->group_count - named;
    for (int i = 0; i < named; i++) {
        others -= survey->named[i].count;
    }
    if (others > 0 && groups == others) {
        sentence_add(text,
                     others == 1 ? "%d more is on its own." : "%d more are each on their own.",
                     others);
    } else if (others > 0 && groups == 1) {
        sentence_add(text, "The other %d are in a group of their own.", others);
    } else if (others > 0) {
        sentence_add(text, "The other %d are in %d groups.", others, groups);
    }
}

static void write_activities(struct text *text, const struct observation *observation, int species)
{
    const struct snapshot *snapshot = observation->snapshot;
    int counts[ACTIVITY_DEAD + 1] = {0};
    for (int i = 0; i < snapshot->animal_count; i++) {
        counts[snapshot->animals[i].activity] += snapshot->animals[i].species == species;
    }
    struct lines busy = {0};
    for (enum activity activity = 0; activity < ACTIVITY_DEAD; activity++) {
        if (counts[activity] > 0 && activity_can_be_told(observation, activity)) {
            say(&busy, "%d %s %s%s", counts[activity], counts[activity] == 1 ? "is" : "are",
                activity == ACTIVITY_COCOON ? "in a " : "", activity_label(activity));
        }
    }
    if (busy.count > 0) {
        text_add(text, " ");
        sentence_add_list(text, &busy);
        text_add(text, ".");
    }
}

void describe_head_count(struct text *text, const struct observation *observation, int species)
{
    const struct species_survey *before = observation_before(observation, species);
    int count = observation->now->species[species].all.count;
    if (before != NULL && before->all.count != count) {
        sentence_add(text, "Their number has gone from %d to %d.", before->all.count, count);
    }
}

static void write_regrouping(struct text *text, const struct species_survey *now,
                             const struct species_survey *before)
{
    int fewer = smaller_int(now->group_count, before->group_count);
    int more = larger_int(now->group_count, before->group_count);
    if (fewer > 0 && more > NOTABLE_GROWTH * fewer + 1) {
        sentence_add(text, "Before, they were in %d group%s.", before->group_count,
                     plural_ending(before->group_count));
    }
}

void describe_species(struct text *text, const struct observation *observation, int species,
                      bool is_brief)
{
    const struct species_survey *survey = &observation->now->species[species];
    int named = is_brief ? smaller_int(survey->named_count, 1) : survey->named_count;
    for (int i = 0; i < named; i++) {
        write_group(text, observation, species, &survey->named[i]);
    }
    if (named == 0) {
        write_scattered(text, observation, survey);
    } else {
        write_the_rest(text, survey, named);
    }
    describe_head_count(text, observation, species);
    if (!is_brief && observation_before(observation, species) != NULL) {
        write_regrouping(text, survey, observation_before(observation, species));
    }
    if (!is_brief) {
        write_spacing(text, observation, named == 1 ? &survey->named[0] : &survey->all);
    }
    write_activities(text, observation, species);
}
