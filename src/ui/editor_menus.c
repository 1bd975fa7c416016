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

static void add_rule(struct menu *menu, const struct setup *setup, const char *name)
{
    int rule = setup_find_rule(setup, name);
    bool is_new = *setup_rule_text(setup, name) == '\0';
    add_item(menu, name, is_new ? "a new rule" : setup->rules[rule]->help,
             is_new ? "For a name of your own, type :rule NAME" : "Enter opens it in the editor.",
             "rule");
}

static void add_new_rule(struct menu *menu, const struct setup *setup)
{
    char name[OWN_NAME_ROOM] = "mine";
    for (int number = 2; number <= OWN_LIMIT &&
                         (*setup_rule_text(setup, name) != '\0' ||
                          !setup_can_define(setup, DEFINITION_RULE, name, 0, &(struct problem){0}));
         number++) {
        snprintf(name, sizeof name, "mine%d", number);
    }
    add_rule(menu, setup, name);
}

void menu_open_rules(struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    menu_open(&ui->menu, "Write a rule");
    if (attempt != NULL) {
        for (int i = 0; step_written_rule(attempt_step(attempt), i) != NULL; i++) {
            add_rule(&ui->menu, setup, step_written_rule(attempt_step(attempt), i));
        }
        return;
    }
    for (int rule = 0; rule < setup->rule_count; rule++) {
        const char *name = setup->rules[rule]->name;
        if (*setup_rule_text(setup, name) != '\0') {
            ui->menu.cursor = words_match(name, ui->editor.name) ? ui->menu.count : ui->menu.cursor;
            add_rule(&ui->menu, setup, name);
        }
    }
    add_new_rule(&ui->menu, setup);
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
    if (editor->replaced != NULL && *editor->replaced != '\0') {
        add_item(menu, "before", "what you had before the example", "", "example");
    }
    if (*setup_rule_text(setup, editor->name) != '\0' && !editor_is_running(editor, setup)) {
        add_item(menu, "running", "the rule as it was when it last ran", "", "example");
    }
    add_examples(menu, "Start from an example", first_examples);
    add_examples(menu, "The built-in rules, as formulas", built_in_examples);
    add_words(menu);
}
