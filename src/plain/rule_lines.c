#include "plain/rule_lines.h"

#include <stdlib.h>
#include <string.h>

#include "plain/sentence.h"
#include "sim/own/definition_text.h"
#include "sim/own/own_rule.h"
#include "ui/commands.h"
#include "ui/editor_words.h"
#include "ui/rule_examples.h"

/* A screen puts marks under the wrong part. Here it is quoted. */
static void say_mistake(struct lines *lines, const struct editor *editor)
{
    struct text_place place = editor->mistake.place;
    struct text text = {0};
    text_add(&text, "There is a mistake");
    if (place.is_known && place.line < editor->line_count) {
        const struct text *line = &editor->lines[place.line];
        text_print(&text, " in line %d", place.line + 1);
        if (place.length > 0 && (size_t)place.start < line->length) {
            text_print(&text, ", at '%.*s'", place.length, text_string(line) + place.start);
        }
    }
    text_print(&text, ": %s", editor->mistake.text);
    say_text(lines, &text);
}

void describe_editor(struct lines *lines, const struct ui *ui)
{
    const struct editor *editor = &ui->editor;
    if (!editor->is_open) {
        return;
    }
    say(lines,
        "You are writing the rule %s. Type a line such as force = up, to add it or to replace "
        "the line that starts alike. examples and words help, and close ends.",
        editor->name);
    for (int row = 0; row < editor->line_count - 1; row++) {
        say(lines, "Line %d: %s", row + 1, text_string(&editor->lines[row]));
    }
    if (editor->has_mistake) {
        say_mistake(lines, editor);
    } else if (editor_is_running(editor, sandbox_setup(ui->sandbox))) {
        say(lines, "The rule is on. Type run to let it act.");
    } else if (editor->line_count > 1) {
        say(lines, "These lines are not in force yet. run-rule switches them on.");
    } else {
        say(lines, "It has no lines yet.");
    }
}

bool is_line_of_rule(const struct ui *ui, const char *line)
{
    if (!ui->editor.is_open) {
        return false;
    }
    struct definition_lines typed = definition_split(line);
    bool is_rule_line = typed.count == 1 && typed.items[0].key[0] != '\0' &&
                        own_key_of(typed.items[0].key) != KEY_UNKNOWN;
    definition_lines_free(&typed);
    return is_rule_line;
}

static char *without_key(const struct editor *editor, const char *key)
{
    struct text text = {0};
    for (int row = 0; row < editor->line_count - 1; row++) {
        struct definition_lines line = definition_split(text_string(&editor->lines[row]));
        if (definition_find_key(&line, key) < 0) {
            text_print(&text, "%s\n", text_string(&editor->lines[row]));
        }
        definition_lines_free(&line);
    }
    return text_take(&text);
}

void rule_lines_put(struct ui *ui, const char *line)
{
    struct definition_lines typed = definition_split(line);
    char *old = editor_text(&ui->editor);
    char *text = typed.items[0].value[0] != '\0' ? definition_amend(old, line)
                                                 : without_key(&ui->editor, typed.items[0].key);
    struct problem problem;
    if (definition_check_length(text, &problem)) {
        editor_replace_text(&ui->editor, text);
        rule_lines_run(ui);
    } else {
        ui_refuse(ui, &problem);
    }
    free(text);
    free(old);
    definition_lines_free(&typed);
}

/* No time passes meanwhile. A world that seems paused would bring advice about the space bar. */
void rule_lines_run(struct ui *ui)
{
    if (!ui->editor.is_open || !editor_is_running(&ui->editor, sandbox_setup(ui->sandbox))) {
        ui->sandbox->paused = false;
        command_run(ui, (struct running_command){.line = "run-rule"});
        ui->sandbox->paused = true;
    }
}

void describe_rule_examples(struct lines *lines)
{
    struct lines names = {0};
    for (const struct rule_example *example = first_examples; example->name != NULL; example++) {
        say(lines, "%s: %s", example->name, example->about);
    }
    for (const struct rule_example *example = built_in_examples; example->name != NULL; example++) {
        say(&names, "%s", example->name);
    }
    struct text text = {0};
    text_add(&text, "These built-in rules are examples too: ");
    sentence_add_list(&text, &names);
    text_add(&text, ".");
    say_text(lines, &text);
    say(lines,
        "While you write a rule, example NAME takes one, and example before gets your own back.");
}

void describe_rule_words(struct lines *lines, const char *word)
{
    struct rows words = {0};
    for (int key = 0; key < KEY_UNKNOWN; key++) {
        rows_add(&words, own_rule_keys[key].key, "%s", own_rule_keys[key].help);
    }
    editor_add_phrases(&words);
    struct lines names = {0};
    int first = lines->count;
    for (int i = 0; i < words.count; i++) {
        const char *label = words.items[i].label;
        char *name = string_copy_part(label, strlen(label) - string_ends_with(label, "."));
        if (words_match(name, word)) {
            say(lines, "%s", words.items[i].value);
        }
        lines_add_once(&names, name);
    }
    if (lines->count == first) {
        char *list = lines_join(&names, ", ");
        say(lines, "A rule can use these words: %s. Type words and one of them for its meaning.",
            list);
        free(list);
    }
    lines_free(&names);
    rows_free(&words);
}
