#include "ui/typing.h"

#include "base/key.h"
#include "base/unicode.h"

size_t typing_place_after(const struct text *line, size_t cursor, int characters)
{
    const char *start = text_string(line);
    const char *place = start + cursor;
    for (; characters > 0 && *place != '\0'; characters--) {
        unicode_next(&place);
    }
    struct text before = {0};
    text_add_bytes(&before, start, (size_t)(place - start));
    for (; characters < 0; characters++) {
        unicode_erase_last(&before);
    }
    size_t length = before.length;
    text_free(&before);
    return length;
}

size_t typing_replace(struct text *line, size_t first, size_t end, const char *added)
{
    struct text changed = {0};
    text_add_bytes(&changed, text_string(line), first);
    text_add(&changed, added);
    size_t cursor = changed.length;
    text_add(&changed, text_string(line) + end);
    text_free(line);
    *line = changed;
    return cursor;
}

static bool type_character(struct text *line, size_t *cursor, uint32_t character, size_t limit)
{
    struct text added = {0};
    unicode_add(&added, character);
    bool fits = line->length + added.length <= limit;
    if (fits) {
        *cursor = typing_replace(line, *cursor, *cursor, text_string(&added));
    }
    text_free(&added);
    return fits;
}

bool typing_press(struct text *line, size_t *cursor, int key, size_t limit)
{
    if (!unicode_is_control(press_character(key))) {
        return type_character(line, cursor, press_character(key), limit);
    }
    if (key == PRESS_DELETE && *cursor < line->length) {
        typing_replace(line, *cursor, typing_place_after(line, *cursor, 1), "");
    } else if (key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        *cursor = typing_replace(line, typing_place_after(line, *cursor, -1), *cursor, "");
    } else if (key == PRESS_ERASE_LINE) {
        *cursor = typing_replace(line, 0, line->length, "");
    } else if (key == PRESS_HOME || key == PRESS_END) {
        *cursor = key == PRESS_HOME ? 0 : line->length;
    } else {
        *cursor = typing_place_after(line, *cursor, (key == PRESS_RIGHT) - (key == PRESS_LEFT));
    }
    return true;
}
