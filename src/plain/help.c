#include "plain/help.h"

#include <string.h>

#include "base/key.h"
#include "plain/plain_commands.h"
#include "plain/rule_lines.h"
#include "plain/sentence.h"
#include "ui/commands.h"
#include "ui/keys.h"

static bool is_offered(const struct ui *ui, const char *line)
{
    return !plain_command_is_for_screens(line) && command_is_offered(ui, line);
}

/* A screen reader would spell out the brackets and the bars of "[on|off]". */
static void write_options(struct text *text, const char *options, const char *separators,
                          const char *left_out)
{
    for (; *options != '\0'; options++) {
        if (strchr(separators, *options) != NULL) {
            text_add(text, " or ");
        } else if (strchr(left_out, *options) == NULL) {
            text_add_letter(text, *options);
        }
    }
}

static void say_meaning(struct lines *lines, struct text *form, const char *help)
{
    text_print(form, ": %s%s", help, string_ends_with(help, "?") ? "" : ".");
    say_text(lines, form);
}

static void say_command(struct lines *lines, const char *name, const char *arguments,
                        const char *help)
{
    struct text text = {0};
    text_print(&text, "%s%s", name, *arguments != '\0' ? " " : "");
    write_options(&text, arguments, "|", "[]");
    say_meaning(lines, &text, help);
}

/* Every command that is offered here, or just the one that is named. */
static void say_commands(struct lines *lines, const struct ui *ui, const char *name)
{
    for (int i = 0; i < plain_command_count; i++) {
        const struct plain_command *row = &plain_command_rows[i];
        if (row->help != NULL &&
            (name != NULL ? words_match(row->name, name) : is_offered(ui, row->name))) {
            say_command(lines, row->name, row->arguments, row->help);
        }
    }
    for (int i = 0; i < command_row_count; i++) {
        const struct command *row = &command_rows[i];
        const struct plain_command *own = plain_command_find(row->name);
        if (row->help != NULL && (own == NULL || own->help == NULL) &&
            (name != NULL ? words_match(row->name, name) : is_offered(ui, row->name))) {
            say_command(lines, row->name, row->arguments, row->help);
        }
    }
}

static void say_keys(struct lines *lines, const struct ui *ui)
{
    say(lines, "Type a key's name alone on a line. After left or right, a number says how often to "
               "press it.");
    say(lines, "space: the same as run.");
    for (int i = 0; i < key_row_count; i++) {
        const struct key_row *row = &key_rows[i];
        bool is_of_use =
            row->key != ':' && row->key != PRESS_REDRAW && is_offered(ui, row->command);
        if (row->help != NULL && key_find(ui, row->key) == row && is_of_use) {
            struct text text = {0};
            text_add(&text, "Key ");
            write_options(&text, row->label, " /", "");
            say_meaning(lines, &text, row->help);
        }
    }
}

static void say_first_help(struct lines *lines, const struct ui *ui)
{
    say(lines, "Type one command on a line, and press Enter.");
    say(lines, "To look: describe, graph, inspect, settings, and repeat, which says it all again.");
    if (ui->sandbox->kind == SANDBOX_HOSTED) {
        say(lines, "This world is your teacher's, and runs by itself.");
    } else {
        say(lines,
            "To let time pass: run, or step and a number of ticks. rewind and restart go back.");
    }
    if (sandbox_actor(ui->sandbox) != ACTOR_GUEST) {
        say(lines, "To change a setting: its name, an equals sign and a value, as in cohesion=off. "
                   "undo takes it back.");
    }
    if (ui->sandbox->kind == SANDBOX_LESSON) {
        say(lines, "In a lesson: answer and a number, write and a sentence, hint, next, back, "
                   "skip, retry and handin.");
    } else if (ui->sandbox->kind != SANDBOX_HOSTED) {
        say(lines, "To do more: rule, experiment, twin, save, presets and lessons.");
    }
    if (ui->client != NULL) {
        say(lines, "hand raises your hand, or lowers it.");
    }
    say(lines, "help and a command explains it. help all lists every command, and help keys the "
               "keys. quit ends.");
}

void describe_help(struct lines *lines, const struct ui *ui, const char *topic)
{
    int said = lines->count;
    if (*topic == '\0' && ui->editor.is_open) {
        describe_rule_words(lines, "");
    } else if (*topic == '\0') {
        say_first_help(lines, ui);
    } else if (words_match(topic, "keys")) {
        say_keys(lines, ui);
    } else {
        say_commands(lines, ui, words_match(topic, "all") ? NULL : topic);
    }
    if (lines->count == said) {
        say(lines, "There is no help on '%.60s'. help all lists the commands.", topic);
    }
}
