/* The commands that change the run, or its pace. */
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "sim/rule.h"
#include "ui/commands.h"

#define SLOWEST (-3) /* doublings */
#define FASTEST 6
#define MOST_STEPS 10000

static const struct setup *setup_of(const struct sandbox *sandbox)
{
    return &sandbox_run(sandbox)->world->setup;
}

static bool read_whole(struct sandbox *sandbox, const char *typed, int64_t low, int64_t high,
                       int64_t *number)
{
    struct problem problem;
    return number_read_whole(typed, low, high, number, &problem) ||
           sandbox_warn(sandbox, "%s", problem.text);
}

static bool set_target(struct sandbox *sandbox, const struct target *target, const char *value)
{
    char *name = target_name(setup_of(sandbox), target);
    bool done = command_change_run(sandbox, "set %s=%s", name, value);
    free(name);
    return done;
}

static void tell_value(struct sandbox *sandbox, const struct target *target)
{
    char *change = change_spell(setup_of(sandbox), target);
    sandbox_tell(sandbox, "%s%s: %s", change,
                 target_is_mixed(setup_of(sandbox), target) ? " for some" : "",
                 target_help(setup_of(sandbox), target));
    free(change);
}

bool do_set(struct sandbox *sandbox, const char *rest)
{
    struct target target;
    struct problem problem;
    const char *value = NULL;
    bool only_asks = strpbrk(rest, "=: ") == NULL && *rest != '\0';
    if (only_asks && sandbox_hides_rules(sandbox)) {
        return sandbox_warn(sandbox, "The settings are hidden in this step.");
    }
    if (only_asks && !target_find(setup_of(sandbox), rest, &target, &problem)) {
        return sandbox_warn(sandbox, "%s", problem.text);
    }
    if (!only_asks && !(command_change_run(sandbox, "set %s", rest) &&
                        change_split(setup_of(sandbox), rest, &target, &value, &problem))) {
        return false;
    }
    tuner_point_at(&sandbox->tuner, &target);
    tell_value(sandbox, &target);
    return true;
}

bool do_switch(struct sandbox *sandbox, const char *rest)
{
    struct tuner *tuner = &sandbox->tuner;
    struct target switches[RULE_LIMIT];
    int count = tuner_switches(sandbox, switches);
    int64_t number = 0;
    if (!read_whole(sandbox, rest, 0, SWITCHES_ON_A_PAGE, &number)) {
        return false;
    }
    tuner->page += number == 0;
    tuner->page = tuner->page * SWITCHES_ON_A_PAGE < count ? tuner->page : 0;
    int place = tuner->page * SWITCHES_ON_A_PAGE + (int)number - 1;
    if (number == 0) {
        return true;
    }
    if (sandbox_hides_rules(sandbox) || place >= count ||
        !tuner_is_unlocked(sandbox, &switches[place])) {
        return sandbox_warn(sandbox, "There is no switch %s %s.", rest,
                            sandbox->sitting.study != NULL ? "in this step" : "here");
    }
    struct target target = switches[place];
    if (target.owner != EVERY_SPECIES &&
        !target_reaches(setup_of(sandbox), &target, target.owner)) {
        return sandbox_warn(
            sandbox, "This species lacks that rule. Press tab for another, or e to give it one.");
    }
    bool was_on = tuner_is_on(setup_of(sandbox), &target);
    if (!set_target(sandbox, &target, was_on ? "off" : "on")) {
        return false;
    }
    const struct rule *rule = setup_of(sandbox)->rules[target.rule];
    tuner_point_at(tuner, &(struct target){SCOPE_WEIGHT, &weight_row, target.owner, target.rule});
    sandbox_tell(sandbox, "%s is %s: they %s%s", rule->name, was_on ? "off" : "on",
                 was_on ? "no longer " : "", rule->help);
    return true;
}

static bool refuse_untunable(struct sandbox *sandbox)
{
    return sandbox_warn(sandbox, "There is nothing to change in this step.");
}

bool do_choose(struct sandbox *sandbox, const char *rest)
{
    struct tuner *tuner = &sandbox->tuner;
    int64_t moves = 0;
    if (tuner->targets.count == 0) {
        return refuse_untunable(sandbox);
    }
    if (!read_whole(sandbox, rest, -MOST_STEPS, MOST_STEPS, &moves)) {
        return false;
    }
    tuner->cursor = (int)((tuner->cursor + moves % tuner->targets.count + tuner->targets.count) %
                          tuner->targets.count);
    return true;
}

bool do_type(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    const struct target *target = tuner_chosen(&sandbox->tuner);
    if (target == NULL) {
        return refuse_untunable(sandbox);
    }
    /* A short value is quicker typed anew; a long one is there to be edited. */
    bool is_short = target->row->type <= SETTING_CHOICE || target->row->type == SETTING_SEED;
    char *change = change_spell(setup_of(sandbox), target);
    char *line = string_print("set %.*s",
                              (int)(is_short ? strcspn(change, "=") + 1 : strlen(change)), change);
    struct text range = {0};
    setting_write_range(target->row, &range);
    prompt_open(&sandbox->prompt, PROMPT_COMMAND, line);
    sandbox_tell(sandbox, "%s (%s)", target_help(setup_of(sandbox), target), text_string(&range));
    text_free(&range);
    free(line);
    free(change);
    return true;
}

static bool nudge_one(struct sandbox *sandbox, const struct target *target, int presses)
{
    char *value = tuner_stepped_value(sandbox, target, presses);
    bool done = value != NULL ? set_target(sandbox, target, value) : do_type(sandbox, "");
    free(value);
    return done;
}

bool do_nudge(struct sandbox *sandbox, const char *rest)
{
    int64_t presses = 0;
    if (tuner_chosen(&sandbox->tuner) == NULL) {
        return refuse_untunable(sandbox);
    }
    if (!read_whole(sandbox, rest, -MOST_STEPS, MOST_STEPS, &presses)) {
        return false;
    }
    struct target all = *tuner_chosen(&sandbox->tuner);
    if (all.row->type > SETTING_WHOLE || !target_is_mixed(setup_of(sandbox), &all)) {
        return nudge_one(sandbox, &all, (int)presses);
    }
    /* Each species takes its own step, so that they stay as different as they were. */
    bool done = true;
    for (struct target one = all; done && ++one.owner < setup_of(sandbox)->species_count;) {
        done = !target_reaches(setup_of(sandbox), &all, one.owner) ||
               nudge_one(sandbox, &one, (int)presses);
    }
    return done;
}

/* A new size or seed has restarted the run and emptied its log, so its undoing is kept apart. */
static bool undo_restart(struct sandbox *sandbox)
{
    char *order = sandbox->before_restart;
    sandbox->before_restart = NULL;
    bool done = order != NULL && command_change_run(sandbox, "%s", order);
    if (done) {
        sandbox_tell(sandbox, "Undone: restarted with %s", order_change(order));
        free(sandbox->before_restart);
        sandbox->before_restart = NULL;
    }
    free(order);
    return done;
}

bool do_undo(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    const struct run *run = sandbox_run(sandbox);
    int before = run->log_count;
    bool after_deed = before > 0 && order_change(run->log[before - 1].order) == NULL;
    if (!command_change_run(sandbox, "undo")) {
        return undo_restart(sandbox);
    }
    sandbox_tell(sandbox, "Undone: back to %s%s%s",
                 order_change(run->log[run->log_count - 1].order),
                 run->log_count > before + 1 ? ", and likewise for the other species" : "",
                 after_deed ? ". To take back a removal or a drop, rewind with ," : "");
    return true;
}

bool do_restart(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    sandbox->news = (struct news){0};
    return command_change_run(sandbox, "restart");
}

bool do_seed(struct sandbox *sandbox, const char *rest)
{
    return command_change_run(sandbox, "set world.seed=%s", rest);
}

bool do_pause(struct sandbox *sandbox, const char *rest)
{
    static const struct setting row = SWITCH("pause", "off", "");
    struct problem problem;
    if (*rest == '\0') {
        sandbox->paused = !sandbox->paused;
        return true;
    }
    return setting_read(&row, rest, NULL, &sandbox->paused, &problem) ||
           sandbox_warn(sandbox, "%s", problem.text);
}

bool do_step(struct sandbox *sandbox, const char *rest)
{
    int64_t ticks = 1;
    if (*rest != '\0' && !read_whole(sandbox, rest, 1, MOST_STEPS, &ticks)) {
        return false;
    }
    sandbox->paused = true;
    for (int tick = 0; tick < ticks; tick++) {
        sandbox_tick(sandbox);
    }
    return true;
}

bool do_rewind(struct sandbox *sandbox, const char *rest)
{
    bool in_seconds = string_ends_with(rest, "s");
    char *typed = string_copy_part(rest, strlen(rest) - in_seconds);
    int64_t count = 0;
    bool good = read_whole(sandbox, typed, 1, INT32_MAX, &count);
    free(typed);
    double ticks = (double)count * (in_seconds ? setup_of(sandbox)->wall.ticks_per_second : 1);
    sandbox->paused |= good;
    int logged = sandbox_run(sandbox)->log_count;
    good =
        good && command_change_run(sandbox, "rewind %.0f", fmin(ceil(ticks), (double)TICK_LIMIT));
    if (sandbox_run(sandbox)->log_count < logged) {
        sandbox_tell(sandbox, "This is before your last change, so that is taken back too.");
    }
    return good;
}

bool do_speed(struct sandbox *sandbox, const char *rest)
{
    int change = words_match(rest, "faster") - words_match(rest, "slower");
    double times = ldexp(1, sandbox->speed + change);
    if (change == 0 && (!number_read(rest, &times, &(struct problem){0}) ||
                        times < ldexp(1, SLOWEST) || times > ldexp(1, FASTEST))) {
        return sandbox_warn(
            sandbox, "'%.20s' is not a speed; use 0.125, 0.25, 0.5, 1, 2 and so on up to 64", rest);
    }
    sandbox->speed = clamp_int((int)lround(log2(times)), SLOWEST, FASTEST);
    return true;
}

/* NULL if none is. */
static const struct animal_view *inspected(struct sandbox *sandbox)
{
    sandbox_animate(sandbox);
    const struct snapshot *snapshot = &sandbox->stages[sandbox->side].snapshot;
    return sandbox->panel == PANEL_INSPECTOR ? snapshot_find(snapshot, sandbox->inspected) : NULL;
}

bool do_remove(struct sandbox *sandbox, const char *rest)
{
    if (*rest != '\0') {
        return command_change_run(sandbox, "remove %s", rest);
    }
    uint32_t id = sandbox->inspected;
    if (inspected(sandbox) == NULL) {
        return sandbox_warn(sandbox, "Pick an animal first: press i, and n for the next.");
    }
    if (!command_change_run(sandbox, "remove %" PRIu32, id)) {
        return false;
    }
    do_inspect(sandbox, "next");
    sandbox_tell(sandbox, "Number %" PRIu32 " is gone.", id);
    return true;
}

/* One that the species fears, or failing that any hunter. */
static const char *hunter_of(const struct world *world, int species)
{
    const char *name = NULL;
    for (int other = 0; other < world->setup.species_count; other++) {
        if (in_set(world->plans[species].sight.predators, other) ||
            (name == NULL && species_hunts(&world->setup, other))) {
            name = world->setup.species[other].look.name;
        }
    }
    return name;
}

bool do_drop(struct sandbox *sandbox, const char *rest)
{
    if (strchr(rest, ' ') != NULL) {
        return command_change_run(sandbox, "drop %s", rest);
    }
    const struct animal_view *animal = inspected(sandbox);
    bool any_hunter =
        string_equal(rest, "hunter") && setup_find_species(setup_of(sandbox), rest) < 0;
    const char *what =
        any_hunter ? hunter_of(sandbox_run(sandbox)->world, animal != NULL ? animal->species : 0)
                   : rest;
    if (what == NULL) {
        return sandbox_warn(sandbox, "No species here hunts. Press p, and try reef or food-chain.");
    }
    const struct snapshot *snapshot = &sandbox->stages[sandbox->side].snapshot;
    vec3s at = animal != NULL ? animal->position
                              : vector_add_scaled(snapshot->origin, snapshot->size, 0.5F);
    sandbox_tell(sandbox, "Dropped %s: %s",
                 animal != NULL ? "at the marked animal" : "in the middle", what);
    return command_change_run(sandbox, "drop %s %.6g %.6g %.6g", what, (double)at.x, (double)at.y,
                              (double)at.z);
}

bool do_twin(struct sandbox *sandbox, const char *rest)
{
    struct stage *twin = &sandbox->stages[STAGE_TWIN];
    if (words_match(rest, "swap")) {
        if (twin->run == NULL || sandbox->sitting.study != NULL) {
            return sandbox_warn(sandbox, twin->run == NULL ? "There is no twin. Press t for one."
                                                           : "In a lesson, twin B stays as it is.");
        }
        sandbox->side = STAGES - 1 - sandbox->side;
    } else if (twin->run != NULL) {
        /* The one that was being changed is the one to go on with. */
        struct run *kept = sandbox_run(sandbox);
        sandbox_tell(sandbox, "The twin is closed. This is %c, the one that you were changing.",
                     'A' + sandbox->side);
        twin->run = sandbox->stages[STAGES - 1 - sandbox->side].run;
        sandbox->stages[STAGE_MAIN].run = kept;
        sandbox_close_twin(sandbox);
        graph_forget(&sandbox->graph);
    } else {
        twin->run = run_fork(sandbox_run(sandbox));
        graph_forget(&sandbox->graph);
        sandbox_tell(sandbox, "Two equal worlds. Your changes go to A alone; t closes the twin.");
    }
    tuner_refresh(sandbox);
    return true;
}
