#include "play/round.h"

#include <stdlib.h>

#include "base/memory.h"
#include "play/limits.h"
#include "run/cost.h"

struct round *round_begin(const struct scene *scene, struct run_options run_options,
                          struct problem *problem)
{
    const struct challenge *challenge = &scene->challenge;
    if (!challenge_allows_setup(challenge, &scene->setup, problem)) {
        return NULL;
    }
    struct cost cost = cost_of_setup(&scene->setup);
    double seconds = challenge->seeds * (cost.terrain_seconds +
                                         challenge->lasts * (cost.seconds - cost.terrain_seconds));
    if (seconds > ROUND_SECONDS_LIMIT) {
        problem_set(problem,
                    "a round would take about %.0f s, and the limit is %d; use fewer animals, "
                    "shorter radii, or a lower `lasts` or `seeds`",
                    seconds, ROUND_SECONDS_LIMIT);
        return NULL;
    }
    struct round *round = NEW(struct round, 1);
    *round = (struct round){.run_options = run_options, .scores = NEW(double, challenge->seeds)};
    scene_copy(&round->scene, scene);
    round->watched = scene_watched(scene);
    round->watched_means = NEW(double, round->watched.count);
    if (challenge->entrant[0] != '\0') {
        round->entry = entry_of_scene(scene);
    }
    return round;
}

void round_free(struct round *round)
{
    if (round != NULL) {
        heat_free(&round->heat);
        entry_free(&round->entry);
        scene_free(&round->scene);
        free(round->scores);
        lines_free(&round->watched);
        free(round->watched_means);
    }
    free(round);
}

int64_t round_advance(struct round *round)
{
    const struct challenge *challenge = &round->scene.challenge;
    struct heat *heat = &round->heat;
    if (heat->run == NULL) {
        *heat = heat_begin(&round->scene, round->entry.name != NULL ? &round->entry : NULL, 1,
                           round->done + 1, round->run_options);
    } else if (!heat_advance(heat)) {
        round->scores[round->done++] = heat_score(heat, 0);
        for (int i = 0; i < round->watched.count; i++) {
            round->watched_means[i] +=
                heat_measure(heat, round->watched.items[i]) / challenge->seeds;
        }
        heat_free(heat);
    }
    int64_t tick = heat->run != NULL ? heat->run->world->tick : 0;
    return (int64_t)(challenge->seeds - round->done) * (challenge->lasts + 1) - tick;
}

struct summary round_summary(const struct round *round)
{
    struct summary summary = summary_of(round->scores, round->done);
    summary.mean = summary.count == round->scene.challenge.seeds ? summary.mean : NAN;
    return summary;
}

double round_score(const struct scene *scene, struct problem *problem)
{
    struct round *round = round_begin(scene, (struct run_options){0}, problem);
    if (round == NULL) {
        return NAN;
    }
    while (round_advance(round) > 0) {
        /* Each call is one tick. */
    }
    double score = round_summary(round).mean;
    round_free(round);
    problem_set(problem,
                "the score has no value on some seed; use one that always has, such as population");
    return score;
}
