#include "ui/editor_menus.h"

#include <stdlib.h>
#include <string.h>

#include "sim/own/rulebook.h"
#include "ui/editor_words.h"
#include "ui/rule_examples.h"

static void add_item(struct menu *menu, const char *label, const char *text, const char *about,
                     const char *verb)
{
    char *command = string_print("%s %s", verb, label);
    menu_add(menu, label, text, about, command);
    free(command);
}

static void add_rule(struct ui *ui, const char *name)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    if (*setup_rule_text(setup, name) != '\0') {
        add_item(&ui->menu, name, setup->rules[setup_find_rule(setup, name)]->help,
                 "Enter opens it in the editor.", "rule");
    } else if (*editor_draft(&ui->editor, name)->text != '\0') {
        add_item(&ui->menu, name, "what you wrote before; it is not running",
                 "Enter opens it in the editor.", "rule");
    } else {
        add_item(&ui->menu, name, "a new rule", "For a name of your own, type :rule NAME", "rule");
    }
}

static bool is_in_use(struct ui *ui, const char *name)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    return *setup_rule_text(setup, name) != '\0' ||
           !setup_can_define(setup, DEFINITION_RULE, name, 0, &(struct problem){0}) ||
           *editor_draft(&ui->editor, name)->text != '\0';
}

static void add_new_rule(struct ui *ui)
{
    char name[OWN_NAME_ROOM] = "mine";
    for (int number = 2; number <= OWN_LIMIT && is_in_use(ui, name); number++) {
        snprintf(name, sizeof name, "mine%d", number);
    }
    add_rule(ui, name);
}

void menu_open_rules(struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    const struct challenge *challenge = sandbox_locks(ui->sandbox).challenge;
    menu_open(&ui->menu, "Write a rule");
    ui->menu.types_into_last = true;
    if (challenge != NULL) {
        for (int i = 0; challenge_written_rule(challenge, i) != NULL; i++) {
            add_rule(ui, challenge_written_rule(challenge, i));
        }
        return;
    }
    for (int rule = 0; rule < setup->rule_count; rule++) {
        const char *name = setup->rules[rule]->name;
        if (*setup_rule_text(setup, name) != '\0') {
            ui->menu.cursor = words_match(name, ui->editor.name) ? ui->menu.count : ui->menu.cursor;
            add_rule(ui, name);
        }
    }
    for (int i = 0; i < ui->editor.draft_count; i++) {
        const struct draft *draft = &ui->editor.drafts[i];
        if (*draft->text != '\0' && *setup_rule_text(setup, draft->name) == '\0') {
            add_rule(ui, draft->name);
        }
    }
    add_new_rule(ui);
}

static void add_examples(struct menu *menu, const char *heading, const struct rule_example *example)
{
    menu_add(menu, heading, "", "", "");
    for (; example->name != NULL; example++) {
        const char *force = strstr(example->text, "force = ");
        char *line = string_copy_part(force, strcspn(force, "\n"));
        add_item(menu, example->name, example->about, line, "example");
        free(line);
    }
}

static const char *after_colon(const char *meaning)
{
    return strstr(meaning, ": ") + strlen(": ");
}

static void add_words(struct menu *menu)
{
    menu_add(menu, "Lines that a rule can have", "", "", "");
    for (int key = 0; key < KEY_UNKNOWN; key++) {
        add_item(menu, own_rule_keys[key].key, after_colon(own_rule_keys[key].help),
                 own_rule_keys[key].help, "line");
    }
    menu_add(menu, "Words: Enter types one", "", "", "");
    struct rows words = {0};
    editor_add_phrases(&words);
    for (int i = 0; i < words.count; i++) {
        add_item(menu, words.items[i].label, after_colon(words.items[i].value),
                 words.items[i].value, "word");
    }
    rows_free(&words);
}

/* The first item does nothing, so that a hasty Enter only closes the menu. */
void menu_open_examples(struct ui *ui)
{
    struct menu *menu = &ui->menu;
    const struct editor *editor = &ui->editor;
    const struct setup *setup = sandbox_setup(ui->sandbox);
    menu_open(menu, "Examples, and further down all the words");
    menu_add(menu, "esc", "back to your rule",
             "In the editor, down goes to a new line, Ctrl-O breaks a line in two, and Ctrl-U "
             "clears one.",
             "redraw");
    if (*editor_draft(&ui->editor, editor->name)->replaced != '\0') {
        add_item(menu, "before", "what you had before", "", "example");
    }
    if (*setup_rule_text(setup, editor->name) != '\0' && !editor_is_running(editor, setup)) {
        add_item(menu, "running", "the rule as it was when it last ran", "", "example");
    }
    add_examples(menu, "Start from an example", first_examples);
    add_examples(menu, "The built-in rules, as formulas", built_in_examples);
    add_words(menu);
}
