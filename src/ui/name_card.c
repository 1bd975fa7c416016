#include "ui/name_card.h"

#include "base/key.h"
#include "base/unicode.h"
#include "base/vector.h"
#include "net/wire.h"

#define CARD_WIDTH 48
#define CARD_HEIGHT 9

bool name_card_press(struct name_card *card, int key)
{
    size_t length = card->name.length;
    uint32_t character = press_character(key);
    if (key == PRESS_ENTER) {
        card->is_signed = length > 0;
    } else if (key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        unicode_erase_last(&card->name);
    } else if (key == PRESS_ERASE_LINE) {
        text_cut(&card->name, 0);
    } else if (!unicode_is_control(character) && (character != ' ' || length > 0)) {
        unicode_add(&card->name, character);
        text_cut(&card->name, card->name.length > NAME_LIMIT ? length : card->name.length);
    }
    return !card->is_signed;
}

void name_card_draw(const struct name_card *card, struct pane screen)
{
    int width = smaller_int(CARD_WIDTH, screen.width);
    int height = smaller_int(CARD_HEIGHT, screen.height);
    struct pane pane = pane_frame(
        pane_part(screen, (screen.width - width) / 2, (screen.height - height) / 2, width, height),
        "><>  shoal");
    pane_text(pane, 1, 1, INK_BOLD, "What is your name? First and last.");
    int x = pane_text(pane, pane_text(pane, 1, 3, INK_KEY, "> "), 3, INK_BOLD,
                      text_string(&card->name));
    pane_put(pane, x, 3, ' ', INK_CHOSEN);
    pane_text(pane, 1, 5, INK_PLAIN, "Spell it the same each time. Then Enter.");
}
