#include "plain/typed_line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/key.h"
#include "base/memory.h"
#include "plain/plain_commands.h"
#include "plain/rule_lines.h"
#include "plain/sentence.h"
#include "ui/commands.h"
#include "ui/keys.h"

#define MOST_PRESSES 100

/* Lessons and messages say which keys to press, and a teacher's own lessons do too. They stay true
 * here because the name of a key does what the key does. */
static const struct {
    const char *name;
    int key;
} key_names[] = {{"space", ' '},           {"enter", PRESS_ENTER}, {"esc", PRESS_ESCAPE},
                 {"escape", PRESS_ESCAPE}, {"tab", PRESS_TAB},     {"left", PRESS_LEFT},
                 {"right", PRESS_RIGHT},   {"up", PRESS_UP},       {"down", PRESS_DOWN}};

/* A key, and what follows it: how often to press an arrow, or the value after an equals sign. */
struct typed_key {
    int key; /* PRESS_NONE if the line is something else */
    int64_t presses;
    const char *value;
};

static struct typed_key read_key(const char *line)
{
    if (line[0] == '=' || line[1] == '\0') {
        return (struct typed_key){(unsigned char)line[0], 1, line + 1};
    }
    size_t length = strcspn(line, " ");
    char *word = string_copy_part(line, length);
    struct typed_key typed = {PRESS_NONE, 1, ""};
    for (int i = 0; i < COUNT_OF(key_names); i++) {
        typed.key = words_match(key_names[i].name, word) ? key_names[i].key : typed.key;
    }
    free(word);
    bool is_arrow = typed.key == PRESS_LEFT || typed.key == PRESS_RIGHT || typed.key == PRESS_UP ||
                    typed.key == PRESS_DOWN;
    if (line[length] != '\0' &&
        !(is_arrow && number_read_whole(line + length, INT32_MIN, INT32_MAX, &typed.presses,
                                        &(struct problem){0}))) {
        typed.key = PRESS_NONE;
    }
    return typed;
}

/* A screen would wait at its prompt for the rest. Here each line stands alone, so that a script's
 * next line cannot become a file's name. */
static void finish_open_prompt(struct conversation *conversation, const char *value)
{
    struct ui *window = window_in_front(conversation->ui);
    if (window->prompt.kind != PROMPT_COMMAND) {
        return;
    }
    char *line = string_print("%s%s", text_string(&window->prompt.line), value);
    prompt_close(&window->prompt);
    window->message.text[0] = '\0';
    if (*value != '\0') {
        plain_command_run(conversation, (struct running_command){line, .is_typed = true});
    } else if (*line == '\0') {
        say(&conversation->output, "Type the command itself. It needs no colon.");
    } else {
        bool is_whole = !string_ends_with(line, " ") && !string_ends_with(line, "=");
        say(&conversation->output,
            is_whole ? "Type the whole line, as in: %s" : "Type the whole line, as in: %sVALUE",
            line);
    }
    free(line);
}

static const char *command_of_key(struct ui *ui, int key)
{
    if (key == ' ' || key == PRESS_ESCAPE) {
        return key == ' ' ? "run" : "close";
    }
    const struct key_row *row = key_find(key == HAND_KEY ? ui : window_in_front(ui), key);
    return row != NULL ? row->command : NULL;
}

static void press(struct conversation *conversation, struct typed_key typed)
{
    const char *command = command_of_key(conversation->ui, typed.key);
    if (command == NULL) {
        say(&conversation->output, "That key does nothing here. Type help for the commands.");
        return;
    }
    if (typed.presses < 1 || typed.presses > MOST_PRESSES) {
        say(&conversation->output, "A key can be pressed 1 to %d times.", MOST_PRESSES);
        return;
    }
    /* Only the last press is answered, unless one is refused. */
    struct lines *output = &conversation->output;
    int said = output->count;
    bool is_done = true;
    for (int64_t i = 0; is_done && i < typed.presses; i++) {
        lines_cut(output, said);
        is_done = plain_command_run(conversation, (struct running_command){.line = command});
    }
    finish_open_prompt(conversation, typed.value + strspn(typed.value, " "));
}

/* As on a screen, anything but a yes is a no. False if the line is a command of its own. */
static bool take_yes_or_no(struct conversation *conversation, struct ui *window, const char *line)
{
    static const char *const answers[] = {"yes", "y", "no", "n", NULL};
    int answer = words_find(answers, line);
    char *command = string_copy(text_string(&window->prompt.line));
    prompt_close(&window->prompt);
    narration_repeat(&conversation->narration, TOPIC_QUESTION);
    if (answer >= 0 && answers[answer][0] == 'y') {
        plain_command_run(conversation, (struct running_command){command, .is_confirmed = true});
    } else {
        say(&conversation->output, answer >= 0 ? "Nothing was done." : "That is taken as a no.");
    }
    free(command);
    return answer >= 0;
}

/* False if the line is no number, and then the list is closed. */
static bool take_menu_choice(struct conversation *conversation, struct ui *window, const char *line)
{
    struct menu *menu = &window->menu;
    int64_t number = 0;
    bool is_number = number_read_whole(line, 0, INT32_MAX, &number, &(struct problem){0});
    if (is_number && (number < 1 || number > menu->count)) {
        say(&conversation->output, "The list has the numbers 1 to %d.", menu->count);
        return true;
    }
    char *command = string_copy(is_number ? menu->items[number - 1].command : "");
    menu_close(menu);
    narration_repeat(&conversation->narration, TOPIC_MENU);
    if (is_number) {
        plain_command_run(conversation, (struct running_command){command, .is_typed = true});
    }
    free(command);
    return is_number;
}

static bool is_in_phase(const struct ui *window, enum phase phase)
{
    const struct attempt *attempt = sandbox_attempt(window->sandbox);
    return attempt != NULL && attempt_phase(attempt) == phase;
}

static void answer_with(struct conversation *conversation, const char *number)
{
    char *line = string_print("answer %s", number);
    plain_command_run(conversation, (struct running_command){line, .is_typed = true});
    free(line);
}

/* Where a sentence is due, a student often leaves out `write`. Its first word may well be a
 * command, as in "Save energy", so a capital letter or a refusal brings a question. */
static void run_or_offer_to_write(struct conversation *conversation, const char *line,
                                  const char *as_typed)
{
    struct ui *window = window_in_front(conversation->ui);
    const struct command *command = command_find(line, &(struct problem){0});
    bool is_written = command != NULL && command->kind == ACTION_DRAFT;
    bool may_be_sentence =
        !is_written && strchr(line, ' ') != NULL &&
        (is_in_phase(window, PHASE_WRITE) || is_in_phase(window, PHASE_HYPOTHESIS));
    bool is_done =
        !(may_be_sentence && isupper((unsigned char)*line)) &&
        plain_command_run(conversation,
                          (struct running_command){is_written ? as_typed : line, .is_typed = true});
    if (!is_done && may_be_sentence && window->prompt.kind != PROMPT_QUESTION) {
        char *write = string_print("write %s", as_typed);
        prompt_ask(&window->prompt, "Is that your written answer?", write);
        free(write);
    }
    finish_open_prompt(conversation, "");
}

/* Only new lines are said, so after one is taken out the whole rule is read again. */
static void put_rule_line(struct conversation *conversation, struct ui *window, const char *line)
{
    int count = window->editor.line_count;
    rule_lines_put(window, line);
    narration_repeat_last(&conversation->narration, TOPIC_EDITOR);
    if (window->editor.line_count < count) {
        narration_repeat(&conversation->narration, TOPIC_EDITOR);
    }
}

/* Hearing a question or a list again is no answer to it. */
static bool only_asks(const char *line)
{
    return words_match(line, "repeat") || words_match(line, "help") ||
           string_starts_with(line, "help ");
}

/* `line` has plain spaces and signs in place of a word processor's. */
static void run_line(struct conversation *conversation, const char *line, const char *as_typed)
{
    struct ui *window = window_in_front(conversation->ui);
    if (window->prompt.kind == PROMPT_QUESTION && !only_asks(line) &&
        take_yes_or_no(conversation, window, line)) {
        return;
    }
    if (window->menu.title != NULL && !only_asks(line) &&
        take_menu_choice(conversation, window, line)) {
        return;
    }
    struct typed_key key = read_key(line);
    if (is_in_phase(window, PHASE_ANSWER) &&
        number_read(line, &(double){0}, &(struct problem){0})) {
        answer_with(conversation, line);
    } else if (is_line_of_rule(window, line)) {
        put_rule_line(conversation, window, line);
    } else if (key.key != PRESS_NONE) {
        press(conversation, key);
    } else {
        run_or_offer_to_write(conversation, line, as_typed);
    }
}

bool typed_line_run(struct conversation *conversation, const char *typed)
{
    char *copy = string_copy(typed);
    const char *as_typed = string_trim(copy);
    if (as_typed[0] == ':' && as_typed[1] != '\0') {
        as_typed += 1 + strspn(as_typed + 1, " ");
    }
    char *plain = words_plain(as_typed);
    const char *line = string_trim(plain);
    bool is_blank = *line == '\0' || *line == '#';
    if (!is_blank) {
        run_line(conversation, line, as_typed);
    }
    free(plain);
    free(copy);
    return !is_blank;
}
