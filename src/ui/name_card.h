/* The screen on which a kiosk asks who is there. */
#pragma once

#include "draw/canvas.h"

/* Start it as {0}. */
struct name_card {
    struct text name;
    bool is_signed;
};

/* False once it is signed. */
bool name_card_press(struct name_card *card, int key);
void name_card_draw(const struct name_card *card, struct pane screen);
