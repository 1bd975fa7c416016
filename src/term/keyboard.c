#include "term/keyboard.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "base/clock.h"
#include "base/key.h"
#include "base/memory.h"

/* Long enough for the bytes of one key to arrive together over SSH. */
#define ESCAPE_MILLISECONDS 100

/* A paste that falls silent for this long has lost its end. */
#define PASTE_SECONDS 2.0

/* A key of the number pad is KEY_PAD plus the character that it types. */
enum { KEY_RECEIPT = KEY_MAX + 1000, KEY_PASTE_BEGIN, KEY_PASTE_END, KEY_PAD };

/* What terminals send whatever their terminfo says: PuTTY, and any that ignores keypad mode. */
static const struct {
    const char *sequence;
    int code;
} sequences[] = {
    {"\033[A", KEY_UP},          {"\033[B", KEY_DOWN},     {"\033[C", KEY_RIGHT},
    {"\033[D", KEY_LEFT},        {"\033OA", KEY_UP},       {"\033OB", KEY_DOWN},
    {"\033OC", KEY_RIGHT},       {"\033OD", KEY_LEFT},     {"\033[1~", KEY_HOME},
    {"\033[H", KEY_HOME},        {"\033[4~", KEY_END},     {"\033[F", KEY_END},
    {"\033[5~", KEY_PPAGE},      {"\033[6~", KEY_NPAGE},   {"\033[Z", KEY_BTAB},
    {"\033OM", KEY_ENTER},       {"\033[0n", KEY_RECEIPT}, {"\033[200~", KEY_PASTE_BEGIN},
    {"\033[201~", KEY_PASTE_END}};

static const int meanings[][2] = {
    {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},           {KEY_LEFT, PRESS_LEFT},
    {KEY_RIGHT, PRESS_RIGHT},   {KEY_HOME, PRESS_HOME},           {KEY_END, PRESS_END},
    {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},     {KEY_BTAB, PRESS_BACK_TAB},
    {KEY_ENTER, PRESS_ENTER},   {KEY_BACKSPACE, PRESS_BACKSPACE}, {KEY_DC, PRESS_DELETE},
    {KEY_RESIZE, PRESS_RESIZE}, {KEY_RECEIPT, PRESS_RECEIPT}};

/* Reading from a window redraws it first, which could block. Reading from a pad never does. */
static WINDOW *pad;

static double pasted_at = -PASTE_SECONDS;

/* We ask for plain digits, but a terminal may keep its number pad in application mode. It then
 * sends ESC O and a letter. PuTTY's minus is what others send for F4, which we have no use for. */
static void define_number_pad(void)
{
    static const char letters[] = "pqrstuvwxynmSlkjo";
    static const char typed[] = "0123456789.--,+*/";
    for (int i = 0; letters[i] != '\0'; i++) {
        const char sequence[] = {'\033', 'O', letters[i], '\0'};
        define_key(sequence, 0);
        define_key(sequence, KEY_PAD + typed[i]);
    }
}

void keyboard_begin(void)
{
    pad = newpad(1, 1);
    keypad(pad, TRUE);
    nodelay(pad, TRUE);
    typeahead(-1);
    set_escdelay(ESCAPE_MILLISECONDS);
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        define_key(sequences[i].sequence, 0);
        define_key(sequences[i].sequence, sequences[i].code);
    }
    define_number_pad();
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
}

static int read_mouse(void)
{
    MEVENT event;
    if (getmouse(&event) != OK || event.x < 0 || event.y < 0) {
        return PRESS_NONE;
    }
    if ((event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) != 0) {
        return (event.bstate & BUTTON4_PRESSED) != 0 ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN;
    }
    return (event.bstate & BUTTON1_PRESSED) != 0 ? press_click(event.x, event.y) : PRESS_NONE;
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
    if (code == KEY_MOUSE) {
        return read_mouse();
    }
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        if (meanings[i][0] == code) {
            return meanings[i][1];
        }
    }
    return code > KEY_PAD ? code - KEY_PAD : PRESS_NONE;
}

/* Tabs become spaces, and keys that are no text are dropped. */
static int as_pasted(int press)
{
    if (press == '\r' || press == '\n' || press == '\t') {
        return press == '\t' ? PRESS_PASTED | ' ' : PRESS_PASTED_LINE_END;
    }
    return press >= ' ' && press != PRESS_BACKSPACE && press < PRESS_UP ? PRESS_PASTED | press
                                                                        : PRESS_NONE;
}

static int press_of(int kind, int code)
{
    bool is_key = kind == KEY_CODE_YES;
    if (is_key && (code == KEY_PASTE_BEGIN || code == KEY_PASTE_END)) {
        pasted_at = code == KEY_PASTE_BEGIN ? clock_seconds() : -PASTE_SECONDS;
        return PRESS_NONE;
    }
    int press = is_key ? meaning_of(code) : code;
    if (press == PRESS_ESCAPE && swallow_sequence()) {
        return PRESS_NONE;
    }
    if (press > PRESS_NONE && clock_seconds() < pasted_at + PASTE_SECONDS) {
        pasted_at = clock_seconds();
        return as_pasted(press);
    }
    if (press == '\r' || press == '\b') {
        return press == '\r' ? PRESS_ENTER : PRESS_BACKSPACE;
    }
    return press;
}

int keyboard_read(void)
{
    wint_t read = 0;
    for (int kind = wget_wch(pad, &read); kind != ERR; kind = wget_wch(pad, &read)) {
        int press = press_of(kind, (int)read);
        if (press != PRESS_NONE) {
            return press;
        }
    }
    return PRESS_NONE;
}
