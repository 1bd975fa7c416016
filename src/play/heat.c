#include "play/heat.h"

#include "play/lineup.h"

struct heat heat_begin(const struct scene *scene, const struct arena_entry *entries, int count,
                       int64_t seed, struct run_options run_options)
{
    struct scene seeded;
    int species[SPECIES_LIMIT];
    if (entries != NULL) {
        lineup_make(&seeded, scene, entries, count, seed, species);
    } else {
        scene_copy(&seeded, scene);
        seeded.setup.world.seed = seed;
    }
    struct heat heat = {run_begin(&seeded, run_options), .lasts = scene->challenge.lasts,
                        .entrant = challenge_entrant(&scene->challenge, &scene->setup),
                        .first_entry = entries != NULL ? species[0] : -1};
    heat.scorer = scorer_make(scene->challenge.score, heat.run->world, heat.entrant,
                              entries != NULL ? species : NULL, count);
    scene_free(&seeded);
    return heat;
}

bool heat_advance(struct heat *heat)
{
    if (heat->run->world->tick == heat->lasts) {
        return false;
    }
    run_step(heat->run);
    scorer_record(&heat->scorer, heat->run->world);
    return true;
}

double heat_score(const struct heat *heat, int entry)
{
    return scorer_value(&heat->scorer, heat->run->world, entry);
}

double heat_measure(const struct heat *heat, const char *expression)
{
    struct scorer scorer = scorer_make(expression, heat->run->world, heat->entrant,
                                       heat->first_entry >= 0 ? &heat->first_entry : NULL, 1);
    double value = scorer_value(&scorer, heat->run->world, 0);
    scorer_free(&scorer);
    return value;
}

void heat_free(struct heat *heat)
{
    scorer_free(&heat->scorer);
    run_free(heat->run);
    *heat = (struct heat){0};
}
