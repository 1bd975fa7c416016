#include "support/screen.h"

#include <string.h>

#include "base/key.h"
#include "base/unicode.h"
#include "support/shell.h"
#include "ui/draw.h"
#include "ui/input.h"
#include "ui/update.h"

static double now = 1000;
static double seconds_a_reading;

static double seconds(void)
{
    now += seconds_a_reading;
    return now;
}

/* No two answers are given in the same millisecond. */
static int64_t date(void)
{
    static int64_t readings;
    return (int64_t)(now * 1000) + ++readings;
}

const struct clock test_clock = {seconds, date};

void test_clock_advance(double seconds)
{
    now += seconds;
}

double test_clock_slow_down(double seconds)
{
    double before = seconds_a_reading;
    seconds_a_reading = seconds;
    return before;
}

int next_key(const char **keys)
{
    int key = (int)unicode_next(keys);
    return key == '^' ? PRESS_UP + (int)strcspn("UDLR", (char[]){*(*keys)++, '\0'}) : key;
}

void press_keys(struct ui *ui, const char *keys)
{
    while (*keys != '\0') {
        ui_press(ui, next_key(&keys));
    }
}

void paste_text(struct ui *ui, const char *text)
{
    while (*text != '\0') {
        ui_press(ui, PRESS_PASTED | (int)unicode_next(&text));
    }
}

const char *screen_text(struct ui *ui, int width, int height)
{
    struct canvas canvas = {0};
    struct text text = {0};
    struct pane screen = canvas_begin(&canvas, width, height);
    ui_update(ui, screen);
    ui_draw(ui);
    canvas_write(&canvas, &text);
    canvas_free(&canvas);
    return kept(text_take(&text));
}
