#include "ui/key_hints.h"

#include <string.h>

static int hint_width(const struct key_hint *hint)
{
    return (int)(strlen(hint->key) + strlen(hint->words)) + 3;
}

void key_hints_draw(struct pane pane, const struct key_hint *hints, int count)
{
    const struct key_hint *last = &hints[count - 1];
    int x = 1;
    for (const struct key_hint *hint = hints; hint <= last; hint++) {
        bool fits = hint == last || x + hint_width(hint) + hint_width(last) - 2 <= pane.width;
        if (fits && hint->works) {
            x = pane_print(pane, pane_text(pane, x, 0, INK_KEY, hint->key), 0, INK_PLAIN, " %s  ",
                           hint->words);
        }
    }
}
