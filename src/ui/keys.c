#include "ui/keys.h"

#include "base/key.h"
#include "base/memory.h"
#include "class/client.h"
#include "ui/inner_window.h"

#define HEADING(words)                 \
    {                                  \
        0, PRESS_NONE, "", words, NULL \
    }

const struct key_row key_rows[] = {
    HEADING("Here"),
    {AS_STUDENT, HAND_KEY, "hand", "!", "in a class: raise your hand, or lower it"},
    {WITH_COURSE, 'C', "comments", "C", "in a class: your teacher's comments"},
    {POINTING, PRESS_LEFT, "point left", "arrows", "move the pointer"},
    {POINTING, PRESS_RIGHT, "point right", NULL, NULL},
    {POINTING, PRESS_UP, "point up", NULL, NULL},
    {POINTING, PRESS_DOWN, "point down", NULL, NULL},
    {POINTING, PRESS_ENTER, "pick", "enter", "inspect the animal at the pointer"},

    {ON_TABLE, PRESS_UP, "row previous", "up/down", "on the table: choose an entry"},
    {ON_TABLE, PRESS_DOWN, "row next", NULL, NULL},
    {ON_TABLE, PRESS_LEFT, "row previous", NULL, NULL},
    {ON_TABLE, PRESS_RIGHT, "row next", NULL, NULL},
    {ON_TABLE, 'n', "rename", "n", "on the table: give it another name"},
    {ON_TABLE, 'x', "dismiss", "x", "on the table: take it out of the arena"},
    {DRIVING, PRESS_LEFT, "steer left", "arrows", "steer; two at right angles make a slant"},
    {DRIVING, PRESS_RIGHT, "steer right", NULL, NULL},
    {DRIVING, PRESS_UP, "steer up", NULL, NULL},
    {DRIVING, PRESS_DOWN, "steer down", NULL, NULL},
    {IN_LESSON, PRESS_ENTER, "next", "enter", "in a lesson: give your answer, or go on"},
    {IN_LESSON, 'h', "hint", "h", "in a lesson: a hint"},
    {IN_LESSON, 'a', "retry", "a", "in a lesson: try the step again from its start"},
    {IN_LESSON, 'w', "reseed", "w", "in a lesson: try the step in a new world"},
    {IN_LESSON, 'b', "back", "b", "in a lesson: back one step"},
    {IN_LESSON, 'k', "skip", "k", "in a lesson: skip the step"},
    {IN_LESSON, 's', "handin", "s", "in a lesson: hand in what you have so far"},
    {IN_LESSON, PRESS_PAGE_UP, "scroll up", "{ }",
     "in a lesson: scroll its text; Page Up and Down too"},
    {IN_LESSON, PRESS_PAGE_DOWN, "scroll down", NULL, NULL},
    {IN_LESSON, '{', "scroll up", NULL, NULL},
    {IN_LESSON, '}', "scroll down", NULL, NULL},

    {AT_GAME_END, PRESS_ENTER, "restart", "enter", "play again"},
    {WITH_ROUNDS, 'r', "round", "r", "run a round: your design's score over several seeds"},
    {WITH_ROUNDS, 'U', "best", "U", "go back to your best design"},
    {SENDING_ENTRY, 's', "send", "s", "send your design to the class"},
    {WITH_ENTRANT, 'X', "entry", "X", "write your design as a file"},
    {AS_ARENA_GUEST, PRESS_ENTER, "design", "enter", "design your entry"},
    {AS_ARENA_HOST, PRESS_ENTER, "start", "enter", "start the next round"},
    {AS_ARENA_GUEST | AS_ARENA_HOST, 'B', "table", "B", "the table, large"},
    {AT_SPECIES, PRESS_DOWN, "meet next", "up/down", "with the species open: meet each one"},
    {AT_SPECIES, PRESS_UP, "meet previous", NULL, NULL},

    {AS_WATCHER, PRESS_RIGHT, "move right", "arrows", "move to another tile, or pan"},
    {AS_WATCHER, PRESS_LEFT, "move left", NULL, NULL},
    {AS_WATCHER, PRESS_UP, "move up", NULL, NULL},
    {AS_WATCHER, PRESS_DOWN, "move down", NULL, NULL},
    {AS_WATCHER, PRESS_TAB, "meet next", "tab", "meet each species"},
    {AS_WATCHER, PRESS_BACK_TAB, "meet previous", NULL, NULL},

    {ON_BENCH_FORM, PRESS_ENTER, "experiment run", "enter", "on the bench: run the trials"},
    {ON_BENCH_FORM, PRESS_UP, "field previous", "up/down", "on the bench: choose a line"},
    {ON_BENCH_FORM, PRESS_DOWN, "field next", NULL, NULL},
    {ON_BENCH_FORM, PRESS_LEFT, "adjust previous", "left/right", "on the bench: change it"},
    {ON_BENCH_FORM, PRESS_RIGHT, "adjust next", NULL, NULL},
    {ON_BENCH_FORM, '=', "field", "=", "on the bench: type it; or just start typing"},
    {ON_BENCH_PLOT, PRESS_LEFT, "dot left", "arrows",
     "on the bench's plot: choose a trial; a click too"},
    {ON_BENCH_PLOT, PRESS_RIGHT, "dot right", NULL, NULL},
    {ON_BENCH_PLOT, PRESS_UP, "dot up", NULL, NULL},
    {ON_BENCH_PLOT, PRESS_DOWN, "dot down", NULL, NULL},
    {ON_BENCH_PLOT, PRESS_ENTER, "experiment watch", "enter",
     "on the bench's plot: watch that trial"},
    {ON_BENCH, PRESS_TAB, "experiment swap", "tab", "on the bench: the form, or the plot"},
    {ON_BENCH_PLOT, 'c', "conclude", "c", "on the bench, in a lesson: write your conclusion"},
    {ON_BENCH, PRESS_ESCAPE, "experiment back", "esc",
     "on the bench: stop the trials, or close it"},
    {ON_BENCH, 'E', "experiment close", "E", "on the bench: close it, and let the trials go on"},
    {ON_BENCH_PLOT | ON_LESSON_BOARD, 's', "chart", "s",
     "write the table as CSV and the plot as SVG"},
    {ON_BOARD | WATCHING, PRESS_UP, "student previous", "up/down", "choose a student, or scroll"},
    {ON_BOARD | WATCHING, PRESS_DOWN, "student next", NULL, NULL},
    {ON_BOARD | WATCHING, 'n', "student waiting", "n",
     "choose the first hand up, or someone who is stuck"},
    {ON_LESSON_BOARD, 'w', "watch", "w", "watch that student's lesson, live"},
    {WATCHING, PRESS_ESCAPE, "watch off", NULL, NULL},
    {WATCHING, 'w', "watch off", NULL, NULL},
    {WATCHING, 'q', "watch off", NULL, NULL},
    {ON_BOARD | WATCHING, 'p', "tell", "p", "send that student a private line"},
    {WATCHING, 'm', "tell", NULL, NULL},
    {ON_BOARD | WATCHING, 'h', "lower", "h", "lower their hand"},
    {ON_BOARD | WATCHING, 'P', "projector", "P", "the projector view, which hides names"},
    {ON_LESSON_BOARD, 'r', "reload", "r", "reload the lessons, after you have edited one"},
    {ON_BOARD, 'm', "prompt say", "m", "send the class a line"},
    {ON_WORLD_BOARD, PRESS_ENTER, "controls give", "enter", "give that student the controls"},
    {ON_WORLD_BOARD, 't', "controls take", "t", "take the controls back"},
    {ON_WORLD_BOARD, 'D', "drivers", "D", "every student drives an animal, or stops"},
    {ON_WORLD_BOARD, PRESS_ESCAPE, "class", "esc", "back to the world"},
    {ON_LESSON_BOARD, PRESS_LEFT, "question previous", "left/right", "another question"},
    {ON_LESSON_BOARD, PRESS_RIGHT, "question next", NULL, NULL},
    {ON_LESSON_BOARD, PRESS_ENTER, "question", "enter", "all the answers, or the students again"},
    {ON_LESSON_BOARD, PRESS_ESCAPE, "question close", NULL, NULL},

    HEADING("Look"),
    {AT_TANK, 'z', "zoom in", "z Z", "zoom in, zoom out; the mouse wheel too"},
    {AT_TANK, 'Z', "zoom out", NULL, NULL},
    {AT_TANK, PRESS_WHEEL_UP, "zoom in", NULL, NULL},
    {AT_TANK, PRESS_WHEEL_DOWN, "zoom out", NULL, NULL},
    {AT_TANK, 'H', "pan left", "H J K L", "pan left, down, up, right"},
    {AT_TANK, 'J', "pan down", NULL, NULL},
    {AT_TANK, 'K', "pan up", NULL, NULL},
    {AT_TANK, 'L', "pan right", NULL, NULL},
    {AT_TANK, 'F', "follow", "F", "follow a group, or stop following"},
    {AT_TANK, ']', "tile next", "] [", "go to the next tile, the one before"},
    {AT_TANK, '[', "tile previous", NULL, NULL},
    {AT_TANK, 'v', "views", "v", "both views, the side, or the top"},
    {AT_TANK, 'V', "full", "V", "the tank alone, on the whole screen"},
    {AT_TANK, 'P', "paint", "P", "paint: what color shows"},
    {AT_TANK, 'W', "wakes", "W", "wakes on or off"},
    {AT_TANK, 'c', "catalog", "c", "the species: who is who"},

    HEADING("Measure"),
    {AT_TANK, 'i', "inspect", "i", "inspect an animal: why does it turn?"},
    {AT_TANK, 'n', "inspect next", "n N", "the next animal, the one before"},
    {AT_TANK, 'N', "inspect previous", NULL, NULL},
    {AT_TANK, 'A', "point", "A", "aim a pointer with the arrows; a click too"},
    {AT_TANK, 'g', "graph", "g G", "a graph, a large one"},
    {AT_TANK, 'G', "enlarge", NULL, NULL},
    {AT_TANK, 'm', "graph next", "m M", "graph the next metric, the one before"},
    {AT_TANK, 'M', "graph previous", NULL, NULL},
    {AT_TANK, 'S', "chart", "S", "write the graph as CSV and SVG"},
    {AT_TANK, 'E', "experiment", "E", "an experiment: many trials, and their plot"},
    {AT_TANK, 't', "twin", "t", "a twin: change one world, and compare"},
    {AT_TANK, 'T', "twin swap", "T", "change the other twin"},
    {AT_TANK, 'o', "overlay", "o", "show the index, or the rock field"},

    HEADING("Change"),
    {AT_TANK, 'R', "rule", "R", "write a rule of your own, as a formula"},
    {AT_TANK, '1', "switch 1", "1-9", "switch a rule on or off"},
    {AT_TANK, '2', "switch 2", NULL, NULL},
    {AT_TANK, '3', "switch 3", NULL, NULL},
    {AT_TANK, '4', "switch 4", NULL, NULL},
    {AT_TANK, '5', "switch 5", NULL, NULL},
    {AT_TANK, '6', "switch 6", NULL, NULL},
    {AT_TANK, '7', "switch 7", NULL, NULL},
    {AT_TANK, '8', "switch 8", NULL, NULL},
    {AT_TANK, '9', "switch 9", NULL, NULL},
    {AT_TANK, '0', "switch 0", "0", "the next nine rules"},
    {AT_TANK, PRESS_UP, "choose -1", "up/down", "choose a setting; Page Up and Down go ten"},
    {AT_TANK, PRESS_DOWN, "choose 1", NULL, NULL},
    {AT_TANK, PRESS_PAGE_UP, "choose -10", NULL, NULL},
    {AT_TANK, PRESS_PAGE_DOWN, "choose 10", NULL, NULL},
    {AT_TANK, PRESS_LEFT, "nudge -1", "left/right", "change it; a ~ means that species differ"},
    {AT_TANK, PRESS_RIGHT, "nudge 1", NULL, NULL},
    {AT_TANK, '=', "type", "=", "type its value; Enter too"},
    {AT_TANK, PRESS_ENTER, "type", NULL, NULL},
    {AT_TANK, 'e', "settings", "e", "every setting, in a list"},
    {AT_TANK, PRESS_TAB, "species next", "tab", "pick one species to see and tune, or all"},
    {AT_TANK, PRESS_BACK_TAB, "species previous", NULL, NULL},
    {AT_TANK, 'u', "undo", "u", "undo the last change"},
    {AT_TANK, 'd', "drop hunter", "d f", "drop a hunter, or food, at the pointer or that animal"},
    {AT_TANK, 'f', "drop food", NULL, NULL},
    {AT_TANK, 'x', "remove", "x", "remove that animal"},
    {AT_TANK, 'D', "drive", "D", "drive that animal with the arrows, or let it go"},

    HEADING("Time"),
    {AT_TANK | ON_BOARD | WATCHING, ' ', "pause", "space", "pause, or run on"},
    {AT_TANK, '<', "speed slower", "< >", "slower, faster"},
    {AT_TANK, '>', "speed faster", NULL, NULL},
    {AT_TANK, '.', "step 1", ". ,", "one tick on, one tick back"},
    {AT_TANK, ',', "rewind 1", NULL, NULL},
    {AT_TANK, '-', "rewind 5s", "-", "rewind five seconds"},
    {AT_TANK, 'r', "restart", "r", "restart, with the values as tuned"},

    HEADING("Open and leave"),
    {AT_TANK, 'p', "presets", "p", "the presets, and your saves"},
    {AT_TANK, 'l', "lessons", "l", "the lessons"},
    {AT_TANK, 's', "save", "s", "save"},
    {AT_TANK | ON_WORLD_BOARD, 'C', "class", "C", "as a host: the class board"},
    {AT_TANK | ON_BOARD | ON_BENCH | WATCHING, ':', "prompt", ":", "type a command"},
    {AT_TANK | ON_BOARD | ON_BENCH, '?', "help", "?", "this menu"},
    {AT_TANK, PRESS_ESCAPE, "close", "esc", "close what is open"},
    {AT_TANK, PRESS_REDRAW, "redraw", "ctrl-l", "redraw"},
    {AT_TANK | ON_BOARD | ON_BENCH, 'q', "quit", "q", "quit"},
};

const int key_row_count = COUNT_OF(key_rows);

static int game_places(const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    int places = ui->driving.id != 0 ? DRIVING : 0;
    if (ui_standings(ui) != NULL && ui->server != NULL) {
        return places | AS_ARENA_HOST | (ui->table.is_large ? ON_TABLE : 0);
    }
    if (ui->sandbox->kind == SANDBOX_HOSTED || ui->sandbox->seat->shows_trial) {
        return places | (ui_standings(ui) != NULL ? AS_ARENA_GUEST : 0);
    }
    places |= challenge_has_rounds(challenge) ? WITH_ROUNDS : 0;
    places |= challenge->entrant[0] != '\0' ? WITH_ENTRANT : 0;
    places |= ui->sandbox->seat->sends_entry ? SENDING_ENTRY : 0;
    return places |
           (challenge_is_driven(challenge) && ui->sandbox->game.has_ended ? AT_GAME_END : 0);
}

static int class_places(const struct ui *ui)
{
    if (ui->client == NULL || ui->client->is_projector) {
        return 0;
    }
    return ui->client->course.count > 0 ? AS_STUDENT | WITH_COURSE : AS_STUDENT;
}

static int present_places(const struct ui *ui)
{
    if (inner_window_is_watching(ui)) {
        return WATCHING;
    }
    if (ui->board.open) {
        return ON_BOARD | (ui->server->collection != NULL ? ON_LESSON_BOARD : ON_WORLD_BOARD);
    }
    if (ui->bench.page != BENCH_CLOSED) {
        return ui->bench.page == BENCH_FORM ? ON_BENCH_FORM : ON_BENCH_PLOT;
    }
    int places = ui->pointer.state == POINTER_ON_ARROWS ? AT_TANK | POINTING : AT_TANK;
    places |= game_places(ui);
    if (ui->sandbox->kind == SANDBOX_LESSON) {
        return places | IN_LESSON;
    }
    places |= ui->panel == PANEL_SPECIES ? AT_SPECIES : 0;
    return sandbox_actor(ui->sandbox) == ACTOR_GUEST ? places | AS_WATCHER : places;
}

const struct key_row *key_find(const struct ui *ui, int key)
{
    int places = present_places(ui) | class_places(ui);
    for (const struct key_row *row = key_rows; row < key_rows + key_row_count; row++) {
        if (row->key == key && (row->places & places) != 0) {
            return row;
        }
    }
    return NULL;
}
