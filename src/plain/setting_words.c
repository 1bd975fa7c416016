#include "plain/setting_words.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "plain/sentence.h"
#include "play/limits.h"
#include "sim/rule.h"
#include "ui/tuner_draw.h"
#include "ui/tuner_step.h"

static void write_value(struct text *text, const struct sandbox *sandbox,
                        const struct target *target)
{
    if (sandbox_hides_value(sandbox, target)) {
        text_add(text, "hidden");
    } else if (target->row->type == SETTING_SPRITE) {
        text_add(text, "a picture");
    } else {
        char *value = tuner_shown_value(sandbox_setup(sandbox), target);
        char *between = target_is_mixed(sandbox_setup(sandbox), target) ? strchr(value, '~') : NULL;
        if (between != NULL) {
            text_print(text, "%.*s to %s, by species", (int)(between - value), value, between + 1);
        } else {
            text_add(text, value);
        }
        free(value);
    }
}

static void write_options(struct text *text, const struct sandbox *sandbox,
                          const struct target *target)
{
    double low = 0;
    double high = 0;
    if (control_range(sandbox_challenge(sandbox), sandbox_setup(sandbox), target, &low, &high)) {
        sentence_add(text, "It may be %s to %s.", number_tidy(low).text, number_tidy(high).text);
    } else if (target->row->type == SETTING_CHOICE) {
        char *choices = words_list(target->row->choices);
        sentence_add(text, "It may be %s.", choices);
        free(choices);
    } else if (sandbox->kind == SANDBOX_LESSON && target->row->type <= SETTING_WHOLE &&
               !sandbox_hides_value(sandbox, target)) {
        sentence_add(text, "The arrows move it by %s.",
                     number_brief(tuner_step(sandbox, target)).text);
    }
}

static void say_setting(struct lines *lines, const struct sandbox *sandbox,
                        const struct target *target)
{
    const struct setup *setup = sandbox_setup(sandbox);
    const char *label = challenge_label(sandbox_challenge(sandbox), setup, target);
    const char *about = challenge_about(sandbox_challenge(sandbox), setup, target);
    char *name = target_name(setup, target);
    struct text text = {0};
    text_add(&text, name);
    if (label != NULL) {
        text_print(&text, " (%s)", label);
    }
    text_add(&text, " is ");
    write_value(&text, sandbox, target);
    text_print(&text, ": %s.", about != NULL ? about : target_help(setup, target));
    write_options(&text, sandbox, target);
    say_text(lines, &text);
    free(name);
}

void describe_switches(struct lines *lines, const struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    struct target switches[RULE_LIMIT];
    int count =
        sandbox_hides_rules(ui->sandbox) ? 0 : tuner_switches(&ui->tuner, ui->sandbox, switches);
    struct text text = {0};
    for (int i = 0; i < count; i++) {
        struct target *target = &switches[i];
        int key = i - ui->tuner.page * SWITCHES_ON_A_PAGE + 1;
        if (!tuner_is_unlocked(&ui->tuner, ui->sandbox, target) ||
            tuner_is_unwritten(sandbox_challenge(ui->sandbox), setup, target->own_rule)) {
            continue;
        }
        text_print(&text, "%s%s is %s%s", text.length == 0 ? "Switches: " : "; ",
                   setup->rules[target_rule(setup, target)]->name,
                   tuner_is_on(setup, target) ? "on" : "off",
                   target_is_mixed(setup, target) ? " for some" : "");
        if (key >= 1 && key <= SWITCHES_ON_A_PAGE) {
            text_print(&text, ", key %d", key);
        }
    }
    text_add(&text, text.length > 0 ? "." : "");
    say_text(lines, &text);
}

static void say_other_controls(struct lines *lines, const struct challenge *challenge)
{
    static const char *const advice[][2] = {
        {CONTROL_REMOVE, "remove takes out the marked animal, and inspect next marks another."},
        {CONTROL_DROP, "drop food, or drop and a species, adds one."},
        {CONTROL_DRIVE, "drive takes over an animal."}};
    for (int i = 0; i < COUNT_OF(advice); i++) {
        if (lines_find(&challenge->controls, advice[i][0]) >= 0) {
            say(lines, "%s", advice[i][1]);
        }
    }
    for (int i = 0; challenge_written_rule(challenge, i) != NULL; i++) {
        say(lines, "You may write a rule: type rule %s.", challenge_written_rule(challenge, i));
    }
}

void describe_controls(struct lines *lines, const struct ui *ui)
{
    const struct challenge *challenge = sandbox_locks(ui->sandbox).challenge;
    describe_switches(lines, ui);
    if (challenge == NULL) {
        return;
    }
    bool has_any = false;
    for (int i = 0; i < ui->tuner.targets.count; i++) {
        const struct target *target = &ui->tuner.targets.items[i];
        bool is_listed = target->scope == SCOPE_SWITCH && !sandbox_hides_rules(ui->sandbox);
        if (!is_listed && !is_entry_look(challenge, sandbox_setup(ui->sandbox), target)) {
            say_setting(lines, ui->sandbox, target);
            has_any = true;
        }
    }
    if (has_any) {
        char *name = target_name(sandbox_setup(ui->sandbox), tuner_chosen(&ui->tuner));
        say(lines,
            ui->tuner.targets.count > 1
                ? "To change one, type its name, an equals sign and a value, as in %s=VALUE"
                : "To change %s, type an equals sign and a value.",
            name);
        free(name);
    }
    say_other_controls(lines, challenge);
}

void describe_chosen_setting(struct lines *lines, const struct ui *ui)
{
    if (tuner_chosen(&ui->tuner) != NULL) {
        say_setting(lines, ui->sandbox, tuner_chosen(&ui->tuner));
    }
}

void describe_settings(struct lines *lines, const struct ui *ui, const char *word)
{
    int first = lines->count;
    if (*word == '\0') {
        describe_switches(lines, ui);
    }
    for (int i = 0; i < ui->tuner.targets.count; i++) {
        const struct target *target = &ui->tuner.targets.items[i];
        char *name = target_name(sandbox_setup(ui->sandbox), target);
        if (*word != '\0' ? words_match(word, "all") || strstr(name, word) != NULL
                          : target->scope >= SCOPE_WEIGHT) {
            say_setting(lines, ui->sandbox, target);
        }
        free(name);
    }
    if (*word == '\0') {
        say(lines, "For other settings, type settings and part of a name, such as speed or world, "
                   "or all.");
    } else if (lines->count == first) {
        say(lines, "No setting here has '%.60s' in its name.", word);
    }
}
