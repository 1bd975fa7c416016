#include "sandbox/game.h"

#include <stdlib.h>

#include "base/number.h"
#include "lesson/score_line.h"
#include "play/controls.h"
#include "sandbox/lesson_session.h"
#include "sandbox/pacing.h"
#include "sandbox/readout.h"
#include "sandbox/run_changes.h"
#include "sim/driving.h"
#include "work/store.h"

void game_scene(const struct sandbox *sandbox, struct scene *scene)
{
    if (sandbox->kind == SANDBOX_LESSON) {
        attempt_round_scene(sandbox_attempt(sandbox), scene);
    } else {
        run_tuned_scene(sandbox_run(sandbox), scene);
    }
}

const char *game_best(const struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox_attempt(sandbox);
    if (attempt != NULL) {
        return attempt_mark(attempt, attempt->record.step).best;
    }
    if (sandbox->kind == SANDBOX_HOSTED || !challenge_is_driven(sandbox_challenge(sandbox))) {
        return game_record_best(&sandbox->game.record, sandbox_scene(sandbox));
    }
    struct scene scene;
    game_scene(sandbox, &scene);
    const char *best = game_record_best(&sandbox->game.record, &scene);
    scene_free(&scene);
    return best;
}

/* A trial of an experiment only looks like the game that it came from. */
static bool is_preset_game(const struct sandbox *sandbox)
{
    return sandbox->kind == SANDBOX_OWN && sandbox_challenge(sandbox)->score[0] != '\0' &&
           !sandbox->seat->shows_trial;
}

bool game_keeps_design(const struct sandbox *sandbox)
{
    return sandbox->game.has_recalled && sandbox->seat->has_home;
}

struct lines game_design(const struct sandbox *sandbox)
{
    struct scene scene;
    game_scene(sandbox, &scene);
    struct lines design = controls_spell_with_looks(&scene.challenge, &scene.setup);
    scene_free(&scene);
    return design;
}

void game_keep_record(struct sandbox *sandbox)
{
    struct game *game = &sandbox->game;
    char *home = sandbox->seat->has_home ? store_home_folder() : NULL;
    struct scene scene;
    struct problem problem;
    game_scene(sandbox, &scene);
    struct lines design =
        game_keeps_design(sandbox) ? game_design(sandbox) : lines_copy(&game->record.design);
    if (home != NULL && game_record_save(&game->record, &design, home, &scene, &problem)) {
        sandbox->is_unsaved &= !game_keeps_design(sandbox);
        lines_free(&game->record.design);
        game->record.design = lines_copy(&design);
    } else if (home != NULL) {
        sandbox_say(sandbox, SANDBOX_WARNING, "Your design and your scores are not kept: %s",
                    problem.text);
    }
    lines_free(&design);
    scene_free(&scene);
    free(home);
}

/* It keeps to one line, since a second would push the design's panel up. */
static void tell_verdict(struct sandbox *sandbox, double score, double pass)
{
    struct numeral shown = number_significant(score, SCORE_DIGITS);
    if (score >= pass) {
        sandbox_say(sandbox, SANDBOX_INSTRUCTION, "You scored %s: passed! You needed %s.",
                    shown.text, number_tidy(pass).text);
    } else {
        sandbox_say(sandbox, SANDBOX_INSTRUCTION,
                    "You scored %s, and need %s. Change something, and try again.", shown.text,
                    number_tidy(pass).text);
    }
}

static void tell_score(struct sandbox *sandbox, double score, double best)
{
    const struct challenge *challenge = sandbox_challenge(sandbox);
    struct text words = {0};
    text_print(&words, "%s%s: %s", challenge_is_driven(challenge) ? "Time is up. " : "",
               challenge_word(challenge, "score", "Score"),
               number_significant(score, SCORE_DIGITS).text);
    if (challenge_has_rounds(challenge) && challenge->seeds > 1) {
        text_print(&words, ", the average of %d runs", challenge->seeds);
    }
    if (sandbox->game.readings.length > 0) {
        text_print(&words, " (%s)", text_string(&sandbox->game.readings));
    }
    text_add(&words, ". ");
    if (isnan(best)) {
        text_add(&words, "Can you beat that?");
    } else if (score > best) {
        text_print(&words, "A new best! It was %s.", number_significant(best, SCORE_DIGITS).text);
    } else {
        text_print(&words, "Your best is %s.", number_significant(best, SCORE_DIGITS).text);
    }
    if (challenge_is_driven(challenge)) {
        text_add(&words, challenge->controls.count > 0
                             ? " Press r to play again, perhaps with a rule switched off."
                             : " Press r to play again.");
    }
    sandbox_say(sandbox, SANDBOX_INSTRUCTION, "%s", text_string(&words));
    text_free(&words);
}

/* `scene` is the world and the design that were scored. */
static void take_score(struct sandbox *sandbox, const struct scene *scene, double score)
{
    char *line = score_line_spell(scene, score);
    double best = score_line_mean(game_best(sandbox));
    struct problem problem;
    lines_add(&sandbox->game.scores, line);
    sandbox_announce(sandbox, SANDBOX_SCORED);
    if (isnan(scene->challenge.pass)) {
        tell_score(sandbox, score, best);
    } else {
        tell_verdict(sandbox, score, scene->challenge.pass);
    }
    if (sandbox->kind != SANDBOX_LESSON) {
        game_record_add(&sandbox->game.record, &scene->challenge, line);
        game_keep_record(sandbox);
    } else if (!session_move(sandbox, &(struct action){ACTION_SCORE, .text = line}, &problem)) {
        sandbox_say(sandbox, SANDBOX_WARNING, "%s", problem.text);
    }
}

bool game_start_round(struct sandbox *sandbox, struct problem *problem)
{
    struct scene scene;
    game_scene(sandbox, &scene);
    sandbox->game.round = round_begin(&scene, sandbox->seat->run_options, problem);
    scene_free(&scene);
    if (sandbox->game.round == NULL) {
        return false;
    }
    sandbox_start_job(sandbox, (struct job){JOB_ROUND, .left = 1});
    return true;
}

int64_t game_advance_round(struct sandbox *sandbox)
{
    return round_advance(sandbox->game.round);
}

/* The watched metrics other than the score, as in "eaten 3.1, starved 1.5". */
static struct text readings_of(const struct round *round)
{
    struct text words = {0};
    for (int i = 0; i < round->watched.count; i++) {
        struct metric_ref ref;
        if (metric_ref_find(&round->scene.setup, round->watched.items[i], &ref,
                            &(struct problem){0}) &&
            ref.metric->words == NULL && !isnan(round->watched_means[i]) &&
            !string_ends_with(round->watched.items[i], round->scene.challenge.score)) {
            text_join(&words, ", ", metric_label(&round->scene.setup, &ref));
            text_print(&words, " %s", number_significant(round->watched_means[i], 2).text);
        }
    }
    return words;
}

/* The tank starts again, so that the student sees the design that was scored. */
void game_end_round(struct sandbox *sandbox)
{
    struct round *round = sandbox->game.round;
    double score = round_summary(round).mean;
    sandbox->game.round = NULL;
    if (!isnan(score)) {
        sandbox_change_run(sandbox, sandbox->side, &(struct action){.kind = ACTION_RESTART},
                           &(struct problem){0});
        sandbox->paused = false;
        text_free(&sandbox->game.readings);
        sandbox->game.readings = readings_of(round);
        take_score(sandbox, &round->scene, score);
    } else if (round->done == round->scene.challenge.seeds) {
        sandbox_say(
            sandbox, SANDBOX_WARNING,
            "This round has no score: in %d of its %d runs there was nothing left to measure.",
            round->done - round_summary(round).count, round->done);
    }
    round_free(round);
}

void game_begin_scoring(struct sandbox *sandbox, const struct challenge *challenge,
                        const int *species, int count)
{
    struct game *game = &sandbox->game;
    struct world *world = sandbox->own->world;
    scorer_free(&game->scorer);
    game->scorer = scorer_make(challenge->score, world, challenge_entrant(challenge, &world->setup),
                               species, count);
    game->scorer_ticks = challenge->lasts;
    game->has_ended = false;
    /* An unattended host has nobody to let the world run on. */
    sandbox->pause_tick = sandbox->seat->is_unattended ? 0 : challenge->lasts;
}

double game_score(const struct sandbox *sandbox, int entry)
{
    const struct game *game = &sandbox->game;
    return game->has_ended ? game->final_scores[entry]
                           : scorer_value(&game->scorer, sandbox->own->world, entry);
}

/* NULL for a game that counts. */
static const char *why_unscored(const struct sandbox *sandbox)
{
    const struct run *run = sandbox->own;
    bool was_driven = false;
    for (int i = 0; i < run->log.count; i++) {
        const struct log_entry *entry = &run->log.entries[i];
        bool is_drive = entry->action.kind == ACTION_DRIVE;
        bool is_set = entry->action.kind == ACTION_SET;
        was_driven |= is_drive;
        if (is_drive && entry->action.course == COURSE_OFF) {
            return "you let go";
        }
        if (!is_drive &&
            (!is_set || (entry->tick > 0 && entry->action.target.scope != SCOPE_WALL))) {
            return "the world was changed during the game";
        }
    }
    if (sandbox->game.was_rewound || run->first_tick > 0) {
        return run->first_tick > 0 ? "it began from a save" : "you went back in time";
    }
    if (sandbox->side != SIDE_MAIN) {
        return "you were in the twin";
    }
    return was_driven ? NULL : "nobody drove";
}

static void end_driven_game(struct sandbox *sandbox)
{
    double score = game_score(sandbox, 0);
    const char *why = isnan(score) ? "there was nothing to measure" : why_unscored(sandbox);
    if (why == NULL) {
        struct scene scene;
        game_scene(sandbox, &scene);
        take_score(sandbox, &scene, score);
        scene_free(&scene);
        return;
    }
    sandbox_announce(sandbox, SANDBOX_SCORED);
    sandbox_say(sandbox, SANDBOX_INSTRUCTION,
                "Time is up, at %s. That is no best score, since %s. Press r for a new game.",
                isnan(score) ? "no score" : number_significant(score, SCORE_DIGITS).text, why);
}

static void follow_scoring(struct sandbox *sandbox, enum sandbox_event event)
{
    struct game *game = &sandbox->game;
    struct world *world = sandbox->own->world;
    game->has_ended &= world->tick >= game->scorer_ticks;
    game->was_rewound &= world->tick > 0;
    if (!game->has_ended) {
        scorer_record(&game->scorer, world);
    }
    if (game->has_ended || world->tick < game->scorer_ticks) {
        return;
    }
    for (int entry = 0; entry < game->scorer.count; entry++) {
        game->final_scores[entry] = game_score(sandbox, entry);
    }
    game->has_ended = true;
    if (event == SANDBOX_TICKED && challenge_is_driven(sandbox_challenge(sandbox))) {
        end_driven_game(sandbox);
    }
}

void game_follow(struct sandbox *sandbox, enum sandbox_event event)
{
    if (event == SANDBOX_STEP) {
        lines_free(&sandbox->game.scores);
        text_free(&sandbox->game.readings);
    }
    if (sandbox->game.scorer.count > 0 && (event == SANDBOX_TICKED || event == SANDBOX_CHANGED)) {
        follow_scoring(sandbox, event);
    }
}

void game_open(struct sandbox *sandbox)
{
    if (!is_preset_game(sandbox)) {
        return;
    }
    const struct run *run = sandbox->own;
    char *home = sandbox->seat->has_home ? store_home_folder() : NULL;
    struct problem problem;
    setup_copy(&sandbox->game.usual, &run->scene.setup);
    if (home != NULL && !game_record_load(&sandbox->game.record, home, &run->scene, &problem)) {
        sandbox_say(sandbox, SANDBOX_WARNING,
                    "Your scores cannot be read, so they are left alone: %s", problem.text);
    }
    if (challenge_is_driven(&run->scene.challenge)) {
        game_begin_scoring(sandbox, &run->scene.challenge, NULL, 1);
    }
    free(home);
}

void game_close(struct sandbox *sandbox)
{
    struct game *game = &sandbox->game;
    if (sandbox->is_unsaved && game_keeps_design(sandbox)) {
        game_keep_record(sandbox);
    }
    round_free(game->round);
    lines_free(&game->scores);
    game_record_free(&game->record);
    setup_free(&game->usual);
    scorer_free(&game->scorer);

    free(game->unsent_entry);
    text_free(&game->readings);
    *game = (struct game){0};
}
