#include "ui/keys.h"

#include "base/key.h"
#include "base/memory.h"
#include "ui/commands.h"
#include "ui/sitting.h"

#define KEY(key, command, label, help)   \
    {                                    \
        key, command, label, help, false \
    }
#define ALSO(key, command)              \
    {                                   \
        key, command, NULL, NULL, false \
    }
#define LESSON_KEY(key, command, label, help) \
    {                                         \
        key, command, label, help, true       \
    }

const struct key_row key_rows[] = {
    LESSON_KEY(PRESS_ENTER, "next", "enter", "in a lesson: give your answer, or go on"),
    LESSON_KEY('h', "hint", "h", "in a lesson: a hint"),
    LESSON_KEY('a', "retry", "a", "in a lesson: try the step again from its start"),
    LESSON_KEY('w', "reseed", "w", "in a lesson: try the step in a new world"),
    LESSON_KEY('b', "back", "b", "in a lesson: back one step"),
    LESSON_KEY('k', "skip", "k", "in a lesson: skip the step"),
    LESSON_KEY('s', "handin", "s", "in a lesson: hand in what you have so far"),
    LESSON_KEY(PRESS_PAGE_UP, "scroll up", "{ }",
               "in a lesson: scroll its text; Page Up and Down too"),
    LESSON_KEY(PRESS_PAGE_DOWN, "scroll down", NULL, NULL),
    LESSON_KEY('{', "scroll up", NULL, NULL),
    LESSON_KEY('}', "scroll down", NULL, NULL),

    KEY(' ', "pause", "space", "pause, or run on"),
    KEY('1', "switch 1", "1-9", "switch a rule on or off"),
    ALSO('2', "switch 2"),
    ALSO('3', "switch 3"),
    ALSO('4', "switch 4"),
    ALSO('5', "switch 5"),
    ALSO('6', "switch 6"),
    ALSO('7', "switch 7"),
    ALSO('8', "switch 8"),
    ALSO('9', "switch 9"),
    KEY('0', "switch 0", "0", "the next nine rules"),
    KEY(PRESS_UP, "choose -1", "up/down", "choose a setting; Page Up and Down go ten"),
    ALSO(PRESS_DOWN, "choose 1"),
    ALSO(PRESS_PAGE_UP, "choose -10"),
    ALSO(PRESS_PAGE_DOWN, "choose 10"),
    KEY(PRESS_LEFT, "nudge -1", "left/right", "change it; a ~ means that species differ"),
    ALSO(PRESS_RIGHT, "nudge 1"),
    KEY('=', "type", "=", "type its value; Enter too"),
    ALSO(PRESS_ENTER, "type"),
    KEY('e', "settings", "e", "every setting, in a list"),
    KEY(PRESS_TAB, "species next", "tab", "tune one species, or all"),
    ALSO(PRESS_BACK_TAB, "species previous"),
    KEY('u', "undo", "u", "undo the last change"),
    KEY('r', "restart", "r", "restart, with the values as tuned"),
    KEY('<', "speed slower", "< >", "slower, faster"),
    ALSO('>', "speed faster"),
    KEY('.', "step 1", ". ,", "one tick on, one tick back"),
    ALSO(',', "rewind 1"),
    KEY('-', "rewind 5s", "-", "rewind five seconds"),
    KEY('p', "presets", "p", "the presets, and your saves"),
    KEY('l', "lessons", "l", "the lessons"),
    KEY('i', "inspect", "i", "inspect an animal: why does it turn?"),
    KEY('n', "inspect next", "n N", "the next animal, the one before"),
    ALSO('N', "inspect previous"),
    KEY('x', "remove", "x", "remove that animal"),
    KEY('d', "drop hunter", "d f", "drop a hunter, or food, at its place"),
    ALSO('f', "drop food"),
    KEY('g', "graph", "g", "graphs"),
    KEY('m', "graph next", "m M", "graph the next metric, the one before"),
    ALSO('M', "graph previous"),
    KEY('t', "twin", "t", "a twin: change one world, and compare"),
    KEY('T', "twin swap", "T", "change the other twin"),
    KEY('c', "catalog", "c", "the species: who is who"),
    KEY('o', "overlay", "o", "show the index, or the rock field"),
    KEY('[', "tile previous", "[ ]", "choose a tile, and scroll to it"),
    ALSO(']', "tile next"),
    KEY('z', "zoom", "z", "zoom to that tile"),
    KEY('v', "views", "v", "both views, the side, or the top"),
    KEY('s', "save", "s", "save"),
    KEY('C', "class", "C", "as a host: the class board"),
    KEY(':', "prompt", ":", "type a command"),
    KEY('?', "help", "?", "this help"),
    KEY(PRESS_ESCAPE, "close", "esc", "close what is open"),
    KEY(PRESS_REDRAW, "", "ctrl-l", "redraw"),
    KEY('q', "quit", "q", "quit"),
};

const int key_row_count = COUNT_OF(key_rows);

static const struct key_row *row_of(int key, bool in_lesson)
{
    for (const struct key_row *row = key_rows; row < key_rows + key_row_count; row++) {
        if (row->key == key && (in_lesson || !row->in_lessons)) {
            return row;
        }
    }
    return NULL;
}

void sandbox_press(struct sandbox *sandbox, int key)
{
    if (key == PRESS_REDRAW) {
        return;
    }
    bool had_message = sandbox->message[0] != '\0';
    sandbox->message[0] = '\0';
    sandbox->sitting.idle_seconds = 0;
    const struct key_row *row = row_of(key, sandbox->sitting.study != NULL);
    if (sandbox->prompt.kind != PROMPT_CLOSED) {
        prompt_press(sandbox, key);
    } else if (sandbox->menu.title != NULL) {
        menu_press(sandbox, key);
    } else if (sitting_chooses(sandbox, key)) {
        return;
    } else if (row != NULL) {
        command_run(sandbox, row->command);
    } else if (!had_message) {
        sandbox_tell(sandbox, "That key does nothing here. Press ? for the keys.");
    }
}
