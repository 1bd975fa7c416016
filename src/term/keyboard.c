#include "term/keyboard.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "base/key.h"
#include "base/memory.h"

/* Long enough for the bytes of one key to arrive together over SSH. */
#define ESCAPE_MILLISECONDS 100

#define KEY_RECEIPT (KEY_MAX + 1000)

/* What terminals send whatever their terminfo says: PuTTY, and any that ignores keypad mode. */
static const struct {
    const char *sequence;
    int code;
} sequences[] = {{"\033[A", KEY_UP},     {"\033[B", KEY_DOWN},    {"\033[C", KEY_RIGHT},
                 {"\033[D", KEY_LEFT},   {"\033OA", KEY_UP},      {"\033OB", KEY_DOWN},
                 {"\033OC", KEY_RIGHT},  {"\033OD", KEY_LEFT},    {"\033[1~", KEY_HOME},
                 {"\033[H", KEY_HOME},   {"\033[4~", KEY_END},    {"\033[F", KEY_END},
                 {"\033[5~", KEY_PPAGE}, {"\033[6~", KEY_NPAGE},  {"\033[Z", KEY_BTAB},
                 {"\033OM", KEY_ENTER},  {"\033[0n", KEY_RECEIPT}};

static const int meanings[][2] = {
    {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},           {KEY_LEFT, PRESS_LEFT},
    {KEY_RIGHT, PRESS_RIGHT},   {KEY_HOME, PRESS_HOME},           {KEY_END, PRESS_END},
    {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},     {KEY_BTAB, PRESS_BACK_TAB},
    {KEY_ENTER, PRESS_ENTER},   {KEY_BACKSPACE, PRESS_BACKSPACE}, {KEY_DC, PRESS_BACKSPACE},
    {KEY_RESIZE, PRESS_RESIZE}, {KEY_RECEIPT, PRESS_RECEIPT}};

/* Reading from a window redraws it first, which could block. Reading from a pad never does. */
static WINDOW *pad;

void keyboard_begin(void)
{
    pad = newpad(1, 1);
    keypad(pad, TRUE);
    nodelay(pad, TRUE);
    typeahead(-1);
    set_escdelay(ESCAPE_MILLISECONDS);
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        define_key(sequences[i].sequence, sequences[i].code);
    }
}

/* An unknown key arrives as Esc and then ordinary characters, which would switch rules. */
static bool swallow_sequence(void)
{
    int next = wgetch(pad);
    if (next != '[' && next != 'O') {
        if (next != ERR) {
            ungetch(next);
        }
        return false;
    }
    wtimeout(pad, ESCAPE_MILLISECONDS);
    do {
        next = wgetch(pad);
    } while ((next >= ' ' && next < '@') || next == '[');
    nodelay(pad, TRUE);
    return true;
}

static int meaning_of(int code)
{
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        if (meanings[i][0] == code) {
            return meanings[i][1];
        }
    }
    return PRESS_NONE;
}

int keyboard_read(void)
{
    wint_t read = 0;
    for (int kind = wget_wch(pad, &read); kind != ERR; kind = wget_wch(pad, &read)) {
        int press = kind == KEY_CODE_YES ? meaning_of((int)read) : (int)read;
        if (press == '\r' || press == '\b') {
            return press == '\r' ? PRESS_ENTER : PRESS_BACKSPACE;
        }
        if (press != PRESS_NONE && !(press == PRESS_ESCAPE && swallow_sequence())) {
            return press;
        }
    }
    return PRESS_NONE;
}
