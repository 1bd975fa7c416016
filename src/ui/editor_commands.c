#include "ui/editor_commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/key.h"
#include "lesson/locks.h"
#include "sandbox/permits.h"
#include "scene/change.h"
#include "sim/own/definition_text.h"
#include "sim/own/rulebook.h"
#include "ui/editor_menus.h"
#include "ui/editor_words.h"
#include "ui/rule_examples.h"
#include "ui/view_commands.h"

/* A rule is called weak below this share of the other rules' pull. */
#define WEAK_SHARE 0.25F

/* In a lesson or a game, the challenge says who may have the rule. */
static uint64_t allowed_species(const struct ui *ui, const char *name)
{
    struct locks locks = sandbox_locks(ui->sandbox);
    int count = sandbox_setup(ui->sandbox)->species_count;
    uint64_t all = count < SPECIES_LIMIT ? set_of(count) - 1 : UINT64_MAX;
    return locks.challenge != NULL
               ? challenge_species_for_rule(locks.challenge, locks.start, name) & all
               : all;
}

static uint64_t tuned_species(const struct ui *ui, const char *name)
{
    uint64_t possible = allowed_species(ui, name);
    bool is_one = ui->tuner.species != EVERY_SPECIES && in_set(possible, ui->tuner.species);
    return is_one ? set_of(ui->tuner.species) : possible;
}

static uint64_t species_running(const struct setup *setup, const char *name)
{
    int rule = setup_find_rule(setup, name);
    uint64_t species = setup_species_with(setup, rule);
    for (int i = 0; i < setup->species_count; i++) {
        species &=
            in_set(species, i) && !setup->species[i].rules[rule].on ? ~set_of(i) : UINT64_MAX;
    }
    return species;
}

static bool apply_change(struct ui *ui, const char *change, bool joins)
{
    struct action action;
    struct problem problem;
    if (!action_read_change(sandbox_setup(ui->sandbox), change, &action, &problem)) {
        return ui_refuse(ui, &problem);
    }
    action.joins = joins;
    return ui_apply(ui, action);
}

/* Defines the rule, and switches it on for just these species. One undo takes back all of it. */
static bool write_rule(struct ui *ui, const char *name, const char *spelled, uint64_t species)
{
    char *definition = string_print("rule %s=%s", name, spelled);
    bool done = apply_change(ui, definition, false);
    free(definition);
    for (int i = 0; done && i < sandbox_setup(ui->sandbox)->species_count; i++) {
        char *change = change_to_switch(sandbox_setup(ui->sandbox), name, i, in_set(species, i));
        done = change == NULL || apply_change(ui, change, true);
        free(change);
    }
    if (done) {
        const struct setup *setup = sandbox_setup(ui->sandbox);
        struct target weight =
            target_of_rule(setup, SCOPE_WEIGHT, ui->tuner.species, setup_find_rule(setup, name));
        tuner_point_at(&ui->tuner, &weight);
    }
    return done;
}

static bool open_editor(struct ui *ui, const char *name)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    struct target target;
    struct problem problem;
    char *control = string_print("rule %s", name);
    bool may = target_find(setup, control, &target, &problem) &&
               (attempt == NULL || attempt_offers(attempt, ACTION_SET, &problem)) &&
               locks_permit_target(sandbox_locks(ui->sandbox), &target, &problem);
    free(control);
    if (!may) {
        return ui_refuse(ui, &problem);
    }
    uint64_t running = species_running(setup, name);
    editor_open(&ui->editor, setup, name, running != 0 ? running : tuned_species(ui, name));
    if (*editor_draft(&ui->editor, name)->replaced != '\0') {
        ui_tell(ui, "Press ? to get back what you had before.");
    }
    ui->is_full = false;
    ui->graph.is_large = false;
    ui->board.open = false;
    ui->pointer.state = POINTER_HIDDEN;
    return true;
}

/* A built-in rule cannot be changed, but a copy of it can. */
static bool open_copy(struct ui *ui, const char *name)
{
    char *own_name = string_print("my_%s", name);
    bool opened = open_editor(ui, own_name);
    if (opened && ui->editor.line_count == 1) {
        editor_replace_text(&ui->editor, rule_example_find(name)->text);
        ui_tell(ui, "This is a copy. The built-in %s runs on until you switch it off.", name);
    }
    free(own_name);
    return opened;
}

/* With several rules to choose from, a menu asks which. */
static bool open_any(struct ui *ui)
{
    menu_open_rules(ui);
    if (ui->menu.count > 1) {
        return true;
    }
    char *name = string_copy(ui->menu.count == 1 ? ui->menu.items[0].label : "");
    menu_close(&ui->menu);
    bool opened = *name != '\0'
                      ? open_editor(ui, name)
                      : ui_warn(ui, "There is no rule to write %s.",
                                ui->sandbox->kind == SANDBOX_LESSON ? "in this step" : "here");
    free(name);
    return opened;
}

static bool write_typed_rule(struct ui *ui, const char *name, const char *formula)
{
    uint64_t species = tuned_species(ui, name) | species_running(sandbox_setup(ui->sandbox), name);
    if (!write_rule(ui, name, formula, species)) {
        return false;
    }
    editor_keep(&ui->editor, sandbox_setup(ui->sandbox), name);
    ui_tell(ui, "%s is on. R edits it, the arrows change its weight, and u undoes it.", name);
    return true;
}

bool do_rule(struct ui *ui, const char *rest)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    char *copy = string_copy(rest);
    char *formula = copy;
    const char *name = string_trim(strsep(&formula, "="));
    int rule = setup_find_rule(setup, name);
    bool done = false;
    if (setup->species_count == 0) {
        ui_warn(ui, "This world has no species to give a rule to.");
    } else if (formula != NULL) {
        done = *name != '\0' ? write_typed_rule(ui, name, string_trim(formula))
                             : ui_warn(ui, "The rule has no name. Write it as in :rule rise = up");
    } else if (rule >= 0 && setup_own_rule(setup, rule) == NULL &&
               rule_example_find(name) != NULL) {
        done = open_copy(ui, setup->rules[rule]->name);
    } else {
        done = *name != '\0' ? open_editor(ui, name) : open_any(ui);
    }
    free(copy);
    return done;
}

static bool needs_editor(struct ui *ui)
{
    return ui->editor.is_open || ui_warn(ui, "That is for the rule editor. Press R to open it.");
}

/* A first rule is often right, and too weak to be seen. */
static void tell_if_weak(struct ui *ui)
{
    struct run *run = sandbox_run(ui->sandbox);
    int rule = run != NULL && ui_is_allowed(ui, ACTION_INSPECT)
                   ? setup_find_rule(&run->world->setup, ui->editor.name)
                   : -1;
    if (rule < 0) {
        return;
    }
    struct strength strength = inspection_strength(run->world, rule);
    if (strength.own > 0 && strength.own < WEAK_SHARE * strength.others) {
        ui_tell(ui, "It pushes with only %.2g, against %.2g from other rules. Try 10 * (...).",
                (double)strength.own, (double)strength.others);
    }
}

static void show_that_it_runs(struct ui *ui, bool was_running)
{
    if (was_running) {
        ui_tell(ui, "It is running. Down starts a new line, and Esc goes back to the tank.");
    }
    tell_if_weak(ui);
    /* A step of a lesson starts paused, and the student is waiting to see what their rule does. */
    if (ui->sandbox->paused && ui->sandbox->kind == SANDBOX_LESSON) {
        command_run(ui, (struct running_command){.line = "pause"});
    } else if (ui->sandbox->paused) {
        ui_tell(ui, "Time is paused. Press Esc and then space to see it act.");
    }
}

bool do_run_rule(struct ui *ui, const char *rest)
{
    (void)rest;
    struct editor *editor = &ui->editor;
    if (!needs_editor(ui) || !editor_check(editor, sandbox_setup(ui->sandbox))) {
        return false;
    }
    char *text = editor_text(editor);
    char *spelled = definition_spell(text);
    bool is_empty = string_equal(spelled, EMPTY_DEFINITION);
    bool is_needless =
        editor_is_running(editor, sandbox_setup(ui->sandbox)) ||
        (is_empty && *setup_rule_text(sandbox_setup(ui->sandbox), editor->name) == '\0');
    bool done = is_needless || write_rule(ui, editor->name, spelled, editor->species);
    if (done && !is_empty) {
        show_that_it_runs(ui, is_needless);
    }
    free(spelled);
    free(text);
    return done;
}

bool do_example(struct ui *ui, const char *rest)
{
    struct editor *editor = &ui->editor;
    if (!needs_editor(ui)) {
        return false;
    }
    const char *text = rule_example_find(rest) != NULL ? rule_example_find(rest)->text : NULL;
    text = string_equal(rest, "running") ? setup_rule_text(sandbox_setup(ui->sandbox), editor->name)
                                         : text;
    text = string_equal(rest, "before") ? editor_draft(editor, editor->name)->replaced : text;
    if (text == NULL) {
        return ui_warn(ui, "There is no such example. Press ? for the list.");
    }
    editor_replace_text(editor, text);
    return true;
}

bool do_word(struct ui *ui, const char *rest)
{
    if (!needs_editor(ui)) {
        return false;
    }
    editor_insert_word(&ui->editor, rest);
    return true;
}

bool do_line(struct ui *ui, const char *rest)
{
    while (ui->editor.is_open && ui->editor.row < ui->editor.line_count - 1) {
        editor_press(&ui->editor, PRESS_DOWN);
    }
    return do_word(ui, rest);
}

bool editor_may_choose_species(const struct ui *ui)
{
    uint64_t possible = allowed_species(ui, ui->editor.name);
    return (possible & (possible - 1)) != 0;
}

/* From all of them to each in turn, and back. */
static void choose_next_species(struct ui *ui)
{
    uint64_t possible = allowed_species(ui, ui->editor.name);
    uint64_t chosen = ui->editor.species;
    bool is_one = chosen != possible && (chosen & (chosen - 1)) == 0;
    uint64_t later = is_one ? possible & ~(chosen | (chosen - 1)) : possible;
    ui->editor.species = later != 0 ? set_of(__builtin_ctzll(later)) : possible;
}

bool editor_shows_values(const struct ui *ui)
{
    const struct setup *setup = ui->editor.is_open ? sandbox_setup(ui->sandbox) : NULL;
    const struct own_rule *own =
        setup != NULL ? setup_own_rule(setup, setup_find_rule(setup, ui->editor.name)) : NULL;
    return own != NULL && own->let_count + own->memory_count > 0 &&
           ui_is_allowed(ui, ACTION_INSPECT);
}

void editor_choose_animal(struct ui *ui, int step)
{
    const struct snapshot *snapshot = &ui->sandbox->snapshots[ui->sandbox->side];
    const struct animal_view *animal = snapshot_find(snapshot, ui->inspected);
    int count = snapshot->animal_count;
    int first = animal != NULL ? (int)(animal - snapshot->animals) + step : 0;
    for (int i = 0; i < count; i++) {
        animal = &snapshot->animals[(first + (step < 0 ? -i : i) + 2 * count) % count];
        if (in_set(ui->editor.species, animal->species) && ui->panel == PANEL_INSPECTOR) {
            inspect_animal(ui, animal->id);
            return;
        }
        if (in_set(ui->editor.species, animal->species)) {
            ui->inspected = animal->id;
            return;
        }
    }
}

void editor_take_key(struct ui *ui, int key)
{
    struct editor *editor = &ui->editor;
    if (key == PRESS_ENTER) {
        command_run(ui, (struct running_command){.line = "run-rule"});
    } else if (key == PRESS_ESCAPE) {
        ui_close_editor(ui);
    } else if (key == PRESS_TAB) {
        editor_complete(editor, sandbox_setup(ui->sandbox));
    } else if (key == PRESS_BACK_TAB) {
        choose_next_species(ui);
    } else if (key == '?' && !editor_is_in_prose(editor)) {
        menu_open_examples(ui);
    } else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN) {
        editor_choose_animal(ui, key == PRESS_PAGE_UP ? -1 : 1);
    } else if (!editor_press(editor, key)) {
        ui_warn(ui, "There is no room for more.");
    }
}
