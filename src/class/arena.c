#include "class/arena.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "play/lineup.h"
#include "sandbox/game.h"
#include "sandbox/run_changes.h"

/* With nobody at the host's keys, the next round starts this long after the last has ended. */
#define BREAK_SECONDS 15

static const struct world *world_of(const struct class_arena *arena)
{
    return arena->sandbox->own->world;
}

static enum round_phase phase_of(const struct class_arena *arena)
{
    if (arena->sandbox->game.has_ended) {
        return ROUND_OVER;
    }
    return world_of(arena)->tick == 0 && arena->sandbox->paused ? ROUND_WAITING : ROUND_RUNNING;
}

static void open_lineup(struct class_arena *arena)
{
    struct sandbox *sandbox = arena->sandbox;
    struct entries *entries = &arena->entries;
    struct arena_entry borrowed[SPECIES_LIMIT];
    int species[SPECIES_LIMIT];
    struct scene scene;
    for (int i = 0; i < entries->count; i++) {
        borrowed[i] = entries->items[i].entry;
    }
    lineup_make(&scene, &arena->scene, borrowed, entries->count,
                arena->scene.setup.world.seed + arena->standings.round - 1, species);
    for (int i = 0; i < entries->count; i++) {
        entries->items[i].species = species[i];
        entries->items[i].scored_as = i;
    }
    /* The preset's words and its close-up are for one student's own fish. */
    string_replace(&scene.about, "");
    string_replace(&scene.watch, "population");
    scene.setup.wall.close_up = 0;
    int speed = sandbox->speed;
    sandbox->is_tuned = false;
    sandbox_open_run(sandbox, run_begin(&scene, sandbox->seat->run_options));
    game_begin_scoring(sandbox, &arena->scene.challenge, species, entries->count);
    sandbox->speed = speed;
    arena->opening = sandbox->openings;
    arena->lineup_count = entries->count;
    arena->has_new_entries = false;
    arena->is_counted = false;
    scene_free(&scene);
}

struct class_arena *arena_begin(struct sandbox *sandbox, const char *folder)
{
    struct class_arena *arena = NEW(struct class_arena, 1);
    arena->sandbox = sandbox;
    run_tuned_scene(sandbox->own, &arena->scene);
    char *name = file_safe_name(arena->scene.name);
    char *usual_folder = string_print("%s-entries", name);
    arena->entries = entries_open(&arena->scene, folder != NULL ? folder : usual_folder);
    arena->standings = (struct standings){.round = 1, .lasts = arena->scene.challenge.lasts};
    sandbox->paused |= !sandbox->seat->is_unattended;
    open_lineup(arena);
    sandbox_say(sandbox, SANDBOX_INSTRUCTION,
                "Each student who joins designs an entry, which is kept in %s. Press Enter to "
                "start a round.",
                arena->entries.folder);
    free(usual_folder);
    free(name);
    return arena;
}

void arena_free(struct class_arena *arena)
{
    if (arena != NULL) {
        entries_free(&arena->entries);
        standings_free(&arena->standings);
        scene_free(&arena->scene);
    }
    free(arena);
}

bool arena_is_open(const struct class_arena *arena)
{
    return arena->sandbox->openings == arena->opening;
}

static double score_of(const struct class_arena *arena, const struct held_entry *held)
{
    return held->species >= 0 ? game_score(arena->sandbox, held->scored_as) : NAN;
}

/* A round that is cut short counts for nobody, and one that is watched again counts once. */
static void count_round(struct class_arena *arena)
{
    if (arena->is_counted || phase_of(arena) != ROUND_OVER) {
        return;
    }
    for (int i = 0; i < arena->entries.count; i++) {
        struct held_entry *held = &arena->entries.items[i];
        if (!isnan(score_of(arena, held))) {
            held->total += score_of(arena, held);
            held->rounds++;
        }
    }
    arena->is_counted = true;
}

static void list_standings(struct class_arena *arena)
{
    struct standings *standings = &arena->standings;
    count_round(arena);
    standings->phase = phase_of(arena);
    standings->count = arena->entries.count;
    RESIZE(standings->rows, standings->count);
    for (int i = 0; i < standings->count; i++) {
        const struct held_entry *held = &arena->entries.items[i];
        struct standing *row = &standings->rows[i];
        *row = (struct standing){.species = held->species, .score = score_of(arena, held)};
        row->mean = held->rounds > 0 ? held->total / held->rounds : NAN;
        snprintf(row->name, sizeof row->name, "%s", held->entry.name);
        snprintf(row->owner, sizeof row->owner, "%s", held->owner);
    }
    standings_rank(standings);
}

static bool is_waiting(const struct class_arena *arena)
{
    return phase_of(arena) == ROUND_WAITING && !arena->is_counted;
}

void arena_start_round(struct class_arena *arena)
{
    count_round(arena);
    arena->standings.round += !is_waiting(arena) && arena->lineup_count > 0;
    if (!is_waiting(arena) || arena->has_new_entries) {
        open_lineup(arena);
    }
    arena->sandbox->paused = false;
    list_standings(arena);
}

static bool is_due_unattended(const struct class_arena *arena)
{
    const struct world *world = world_of(arena);
    double seconds_over =
        (double)(world->tick - arena->scene.challenge.lasts) / world->setup.wall.ticks_per_second;
    bool is_due = arena->lineup_count > 0 ? seconds_over >= BREAK_SECONDS : arena->has_new_entries;
    return is_due && arena->sandbox->seat->is_unattended && !arena->sandbox->paused;
}

void arena_follow(struct class_arena *arena)
{
    struct problem *trouble = &arena->entries.trouble;
    if (is_due_unattended(arena)) {
        arena_start_round(arena);
    } else if (arena->has_new_entries && is_waiting(arena) &&
               arena->sandbox->job.kind == JOB_NONE) {
        open_lineup(arena);
    }
    list_standings(arena);
    if (arena->sandbox->is_unsaved) {
        sandbox_say(
            arena->sandbox, SANDBOX_NOTE,
            "That change is for this round only. For every round, start the host with --set.");
        arena->sandbox->is_unsaved = false;
    }
    if (trouble->text[0] != '\0') {
        sandbox_say(arena->sandbox, SANDBOX_WARNING, "%s", trouble->text);
        *trouble = (struct problem){0};
    }
}

bool arena_take(struct class_arena *arena, const char *owner, const struct text *bytes,
                struct problem *problem)
{
    bool is_taken = entries_take(&arena->entries, owner, bytes, problem);
    arena->has_new_entries |= is_taken;
    return is_taken;
}

static void set_in_round(struct class_arena *arena, const struct held_entry *held, const char *key,
                         const char *value)
{
    struct sandbox *sandbox = arena->sandbox;
    struct action action = {ACTION_SET, .text = value,
                            .target = {SCOPE_SPECIES, .owner = held->species}};
    struct problem problem;
    if (held->species >= 0 &&
        target_find_inside(&world_of(arena)->setup, key, &action.target, &problem)) {
        sandbox_change_run(sandbox, SIDE_MAIN, &action, &problem);
        log_forbid_undo(&sandbox->own->log);
        sandbox->is_unsaved = false;
    }
}

static struct held_entry *find_named(const struct class_arena *arena, const char *name,
                                     struct problem *problem)
{
    struct held_entry *held = entries_named(&arena->entries, name);
    if (held == NULL) {
        problem_set(problem, "there is no entry called '%.60s'; press B for the table", name);
    }
    return held;
}

bool arena_rename(struct class_arena *arena, const char *name, const char *new_name,
                  struct problem *problem)
{
    struct held_entry *held = find_named(arena, name, problem);
    if (held == NULL || !entries_rename(&arena->entries, held, new_name, problem)) {
        return false;
    }
    set_in_round(arena, held, "label", new_name);
    arena->has_new_entries = true;
    arena_follow(arena);
    return true;
}

bool arena_remove(struct class_arena *arena, const char *name, struct problem *problem)
{
    struct held_entry *held = find_named(arena, name, problem);
    if (held == NULL) {
        return false;
    }
    set_in_round(arena, held, "label", "removed");
    set_in_round(arena, held, "count", "0");
    entries_remove(&arena->entries, held);
    arena->has_new_entries = true;
    arena_follow(arena);
    return true;
}
