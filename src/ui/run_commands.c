#include "ui/run_commands.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "play/limits.h"
#include "sim/rule.h"
#include "ui/game_commands.h"
#include "ui/pointer.h"
#include "ui/tuner_step.h"
#include "ui/view_commands.h"

#define SLOWEST_SPEED 0.125
#define FASTEST_SPEED 64
#define MOST_STEPS 10000

static bool read_whole(struct ui *ui, const char *typed, int64_t low, int64_t high, int64_t *number)
{
    struct problem problem;
    return number_read_whole(typed, low, high, number, &problem) || ui_refuse(ui, &problem);
}

static bool set_target(struct ui *ui, const struct target *target, const char *value, bool joins)
{
    return ui_apply(ui,
                    (struct action){ACTION_SET, .text = value, .target = *target, .joins = joins});
}

/* Takes ownership of a line that spells a change to the run. */
static bool apply_line(struct ui *ui, char *line)
{
    struct action action;
    struct problem problem;
    bool done = action_read(sandbox_setup(ui->sandbox), line, &action, &problem)
                    ? ui_apply(ui, action)
                    : ui_refuse(ui, &problem);
    free(line);
    return done;
}

static void tell_value(struct ui *ui, const struct target *target)
{
    char *change = change_spell(sandbox_setup(ui->sandbox), target);
    ui_tell(ui, "%s%s: %s", change,
            target_is_mixed(sandbox_setup(ui->sandbox), target) ? " for some" : "",
            target_help(sandbox_setup(ui->sandbox), target));
    free(change);
}

static bool show_setting(struct ui *ui, const char *name)
{
    struct target target;
    struct problem problem;
    if (!ui_may(ui, ACTION_READ_SETTINGS)) {
        return false;
    }
    if (!challenge_find(sandbox_challenge(ui->sandbox), sandbox_setup(ui->sandbox), name, &target,
                        &problem)) {
        return ui_refuse(ui, &problem);
    }
    tuner_point_at(&ui->tuner, &target);
    tell_value(ui, &target);
    return true;
}

/* A step's text may say home.floor, where its one control of that name is fish.home.floor. */
static void narrow_to_control(const struct ui *ui, struct target *target)
{
    const struct targets *controls = &ui->tuner.targets;
    const struct target *found = NULL;
    int count = 0;
    for (int i = 0; i < controls->count; i++) {
        if (target_covers(target, &controls->items[i])) {
            found = &controls->items[i];
            count++;
        }
    }
    if (count == 1 && !locks_leave_open(sandbox_locks(ui->sandbox), target)) {
        *target = *found;
    }
}

bool do_set(struct ui *ui, const char *rest)
{
    if (strpbrk(rest, "=: ") == NULL && *rest != '\0') {
        return show_setting(ui, rest);
    }
    struct action action;
    struct problem problem;
    if (!action_read_change(sandbox_setup(ui->sandbox), rest, &action, &problem)) {
        return ui_refuse(ui, &problem);
    }
    challenge_narrow(sandbox_challenge(ui->sandbox), sandbox_setup(ui->sandbox), &action.target);
    narrow_to_control(ui, &action.target);
    if (!ui_apply(ui, action)) {
        return false;
    }
    ui_yield_looks(ui, &action.target);
    tuner_point_at(&ui->tuner, &action.target);
    tell_value(ui, &action.target);
    return true;
}

/* A built-in rule's help goes on from "they". */
static void tell_switch(struct ui *ui, const struct target *target, bool is_on)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    int rule = target_rule(setup, target);
    struct target weight = target_of_rule(setup, SCOPE_WEIGHT, target->owner, rule);
    tuner_point_at(&ui->tuner, &weight);
    const char *lead = is_on ? "they " : "they no longer ";
    const char *label = challenge_label(sandbox_challenge(ui->sandbox), setup, target);
    ui_tell(ui, "%s is %s: %s%s", label != NULL ? label : setup->rules[rule]->name,
            is_on ? "on" : "off", target->own_rule[0] == '\0' ? lead : "",
            setup->rules[rule]->help);
}

bool do_switch(struct ui *ui, const char *rest)
{
    struct tuner *tuner = &ui->tuner;
    struct target switches[RULE_LIMIT];
    int count = tuner_switches(&ui->tuner, ui->sandbox, switches);
    int64_t number = 0;
    if (!read_whole(ui, rest, 0, SWITCHES_ON_A_PAGE, &number)) {
        return false;
    }
    tuner->page += number == 0;
    tuner->page = tuner->page * SWITCHES_ON_A_PAGE < count ? tuner->page : 0;
    int place = tuner->page * SWITCHES_ON_A_PAGE + (int)number - 1;
    if (number == 0) {
        return true;
    }
    if (sandbox_hides_rules(ui->sandbox) || place >= count ||
        !tuner_is_unlocked(&ui->tuner, ui->sandbox, &switches[place])) {
        return ui_warn(ui, "There is no switch %s %s.", rest,
                       ui->sandbox->kind == SANDBOX_LESSON ? "in this step" : "here");
    }
    struct target target = switches[place];
    if (target.owner != EVERY_SPECIES &&
        !target_reaches(sandbox_setup(ui->sandbox), &target, target.owner)) {
        return ui_warn(ui,
                       "This species lacks that rule. Press tab for another, or e to give it one.");
    }
    bool was_on = tuner_is_on(sandbox_setup(ui->sandbox), &target);
    if (!set_target(ui, &target, was_on ? "off" : "on", false)) {
        return false;
    }
    tell_switch(ui, &target, !was_on);
    return true;
}

static bool refuse_untunable(struct ui *ui)
{
    return ui_warn(ui, "There is nothing to change %s.",
                   ui->sandbox->kind == SANDBOX_LESSON ? "in this step" : "here");
}

bool do_choose(struct ui *ui, const char *rest)
{
    struct tuner *tuner = &ui->tuner;
    int64_t moves = 0;
    if (tuner->targets.count == 0) {
        return refuse_untunable(ui);
    }
    if (!read_whole(ui, rest, -MOST_STEPS, MOST_STEPS, &moves)) {
        return false;
    }
    tuner->cursor = (int)((tuner->cursor + moves % tuner->targets.count + tuner->targets.count) %
                          tuner->targets.count);
    return true;
}

bool do_type(struct ui *ui, const char *rest)
{
    (void)rest;
    const struct target *target = tuner_chosen(&ui->tuner);
    if (target == NULL) {
        return refuse_untunable(ui);
    }
    if (is_entry_look(sandbox_challenge(ui->sandbox), sandbox_setup(ui->sandbox), target) &&
        setting_owns_text(target->row)) {
        return target->row->type == SETTING_SPRITE ? do_sprite(ui, "") : do_name(ui, "");
    }
    /* A short value is quicker typed anew; a long one is there to be edited. */
    bool is_short = target->row->type <= SETTING_CHOICE || target->row->type == SETTING_SEED ||
                    target->row->type == SETTING_WORD;
    char *change = change_spell(sandbox_setup(ui->sandbox), target);
    char *line = string_print("set %.*s",
                              (int)(is_short ? strcspn(change, "=") + 1 : strlen(change)), change);
    struct text range = {0};
    struct setting row = *target->row;
    bool has_range = control_range(sandbox_challenge(ui->sandbox), sandbox_setup(ui->sandbox),
                                   target, &row.low, &row.high);
    row.can_be_none &= !has_range;
    setting_write_range(&row, &range);
    prompt_open(&ui->prompt, PROMPT_COMMAND, line);
    ui_tell(ui, "%s (%s)", target_help(sandbox_setup(ui->sandbox), target), text_string(&range));
    text_free(&range);
    free(line);
    free(change);
    return true;
}

/* At the end of its range a held key changes nothing, and so it adds nothing to the log. */
static bool nudge_one(struct ui *ui, const struct target *target, int presses, bool *has_changed)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    char *value = tuner_stepped_value(ui->sandbox, target, presses);
    if (value == NULL) {
        return do_type(ui, "");
    }
    char *before = target_value(setup, target);
    /* In a step with hidden rules, a key that did nothing would give a value away. */
    bool is_same = string_equal(value, before) && !target_is_mixed(setup, target) &&
                   !sandbox_hides_rules(ui->sandbox);
    bool done = is_same || set_target(ui, target, value, *has_changed);
    *has_changed |= !is_same;
    free(before);
    free(value);
    return done;
}

bool do_nudge(struct ui *ui, const char *rest)
{
    int64_t presses = 0;
    if (tuner_chosen(&ui->tuner) == NULL) {
        return refuse_untunable(ui);
    }
    if (!read_whole(ui, rest, -MOST_STEPS, MOST_STEPS, &presses)) {
        return false;
    }
    struct target all = *tuner_chosen(&ui->tuner);
    bool has_changed = false;
    if (all.row->type > SETTING_WHOLE || !target_is_mixed(sandbox_setup(ui->sandbox), &all)) {
        return nudge_one(ui, &all, (int)presses, &has_changed);
    }
    /* Each species takes its own step, so that they stay as different as they were. */
    bool done = true;
    for (struct target one = all;
         done && ++one.owner < sandbox_setup(ui->sandbox)->species_count;) {
        done = !target_reaches(sandbox_setup(ui->sandbox), &all, one.owner) ||
               nudge_one(ui, &one, (int)presses, &has_changed);
    }
    return done;
}

/* The caller frees it. */
static char *undo_note(const struct run *run, const struct log_entry *entry)
{
    char *change = action_spell(&run->world->setup, &entry->inverse[0]);
    bool is_last_a_set = run->log.entries[run->log.count - 1].action.kind == ACTION_SET;
    char *note = string_print(
        "Undone: %s %s%s%s", action_restarts(&entry->action) ? "restarted with" : "back to",
        change + strlen("set "),
        entry->inverse_count > 1 || entry->action.joins ? ", and all that went with it" : "",
        is_last_a_set ? "" : ". To take back a removal or a drop, rewind with ,");
    free(change);
    return note;
}

bool do_undo(struct ui *ui, const char *rest)
{
    (void)rest;
    const struct run *run = sandbox_run(ui->sandbox);
    int last = log_last_undoable(&run->log);
    char *note = last >= 0 ? undo_note(run, &run->log.entries[last]) : NULL;
    bool done = ui_apply(ui, (struct action){.kind = ACTION_UNDO});
    if (done && note != NULL) {
        ui_tell(ui, "%s", note);
    }
    free(note);
    return done;
}

bool do_seed(struct ui *ui, const char *rest)
{
    return apply_line(ui, string_print("set world.seed=%s", rest));
}

bool do_pause(struct ui *ui, const char *rest)
{
    bool pauses = ui->sandbox->paused;
    return command_read_switch(ui, rest, &pauses) &&
           ui_apply(ui, (struct action){ACTION_PAUSE, .number = pauses});
}

bool do_step(struct ui *ui, const char *rest)
{
    struct action action = {ACTION_STEP, .number = 1};
    return (*rest == '\0' || read_whole(ui, rest, 1, MOST_STEPS, &action.number)) &&
           ui_apply(ui, action);
}

bool do_rewind(struct ui *ui, const char *rest)
{
    bool in_seconds = string_ends_with(rest, "s");
    char *typed = string_copy_part(rest, strlen(rest) - in_seconds);
    int64_t count = 0;
    bool good = read_whole(ui, typed, 1, INT32_MAX, &count);
    free(typed);
    double rate = in_seconds ? sandbox_setup(ui->sandbox)->wall.ticks_per_second : 1;
    double ticks = fmin(ceil((double)count * rate), (double)TICK_LIMIT);
    return good && ui_apply(ui, (struct action){ACTION_REWIND, .number = (int64_t)ticks});
}

bool do_speed(struct ui *ui, const char *rest)
{
    int change = words_match(rest, "faster") - words_match(rest, "slower");
    double times = ldexp(1, ui->sandbox->speed + change);
    if (change == 0 && (!number_read(rest, &times, &(struct problem){0}) || times < SLOWEST_SPEED ||
                        times > FASTEST_SPEED)) {
        return ui_warn(ui, "'%.20s' is not a speed; use 0.125, 0.25, 0.5, 1, 2 and so on up to 64",
                       rest);
    }
    times = fmin(fmax(times, SLOWEST_SPEED), FASTEST_SPEED);
    return ui_apply(ui, (struct action){ACTION_SPEED, .number = lround(log2(times))});
}

const struct animal_view *chosen_animal(struct ui *ui)
{
    if (ui->pointer.state != POINTER_HIDDEN) {
        return pointer_animal(ui);
    }
    return ui->panel == PANEL_INSPECTOR ? snapshot_find(ui_fresh_snapshot(ui), ui->inspected)
                                        : NULL;
}

bool do_remove(struct ui *ui, const char *rest)
{
    if (*rest != '\0') {
        return apply_line(ui, string_print("remove %s", rest));
    }
    const struct animal_view *animal = chosen_animal(ui);
    if (animal == NULL) {
        return ui_warn(ui, "Pick an animal first: press i, and n for the next.");
    }
    uint32_t id = animal->id;
    if (!ui_apply(ui, (struct action){ACTION_REMOVE, .number = id})) {
        return false;
    }
    if (ui->panel == PANEL_INSPECTOR && id == ui->inspected) {
        do_inspect(ui, "next");
    }
    ui_tell(ui, "Number %" PRIu32 " is gone.", id);
    return true;
}

int hunter_of(const struct world *world, int species)
{
    int hunter = -1;
    for (int other = 0; other < world->setup.species_count; other++) {
        if (in_set(world->plans[species].sight.predators, other) ||
            (hunter < 0 && species_hunts(&world->setup, other))) {
            hunter = other;
        }
    }
    return hunter;
}

/* Returns where that is, in words. */
static const char *aim_drop(struct ui *ui, const struct animal_view *animal, vec3s *place)
{
    if (pointer_place(ui, place)) {
        return "at the pointer";
    }
    if (animal != NULL) {
        *place = animal->position;
        return "at the marked animal";
    }
    const struct snapshot *snapshot = ui_fresh_snapshot(ui);
    vec3s middle = snapshot_middle(snapshot);
    const struct wall_layout *wall = &ui->measures[ui->sandbox->side].wall;
    *place = wall->count > 0 ? snapshot_unwrap(snapshot, wall->center, middle) : middle;
    return "in the middle (A aims)";
}

bool do_drop(struct ui *ui, const char *rest)
{
    if (strchr(rest, ' ') != NULL) {
        return apply_line(ui, string_print("drop %s", rest));
    }
    const struct world *world = sandbox_run(ui->sandbox)->world;
    const struct animal_view *animal = chosen_animal(ui);
    const char *what = rest;
    if (string_equal(rest, "hunter") && setup_find_species(&world->setup, rest) < 0) {
        int hunter = hunter_of(world, animal != NULL ? animal->species : 0);
        if (hunter < 0) {
            return ui_warn(ui, "No species here hunts. Press p, and try reef or food-chain.");
        }
        what = world->setup.species[hunter].look.name;
    }
    vec3s at;
    const char *where = aim_drop(ui, animal, &at);
    ui_tell(ui, "Dropped %s: %s", where, what);
    return apply_line(
        ui, string_print("drop %s %.6g %.6g %.6g", what, (double)at.x, (double)at.y, (double)at.z));
}

bool do_twin(struct ui *ui, const char *rest)
{
    if (*rest != '\0' && !words_match(rest, "swap")) {
        return ui_warn(ui,
                       "twin takes only the word swap. Open the twin, and then make your change.");
    }
    enum action_kind kind = words_match(rest, "swap") ? ACTION_SWAP_TWIN : ACTION_TWIN;
    bool done = ui_apply(ui, (struct action){.kind = kind});
    ui->has_swapped_twin |= done && kind == ACTION_SWAP_TWIN;
    return done;
}
