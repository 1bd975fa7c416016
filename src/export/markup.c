#include "export/markup.h"

#include <string.h>

#include "base/unicode.h"

void markup_add_text(struct text *markup, const char *text)
{
    while (*text != '\0') {
        uint32_t character = unicode_next(&text);
        bool is_barred_from_xml = character == 0xFFFE || character == 0xFFFF;
        if (character < 0x80 && strchr("<>&\"'", (int)character) != NULL) {
            text_print(markup, "&#%d;", (int)character);
        } else if (character != '\n' && (unicode_is_control(character) || is_barred_from_xml)) {
            text_add(markup, "?");
        } else {
            unicode_add(markup, character);
        }
    }
}

int markup_color(struct ink ink)
{
    int number = hue_number((enum hue)ink.hue, (struct tone){ink.emphasis == EMPHASIS_DIM, true});
    return number >= 0 ? color_rgb(number) : 0;
}
