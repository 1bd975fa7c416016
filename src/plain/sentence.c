#include "plain/sentence.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void say(struct lines *lines, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&text, format, arguments);
    va_end(arguments);
    say_text(lines, &text);
}

void say_text(struct lines *lines, struct text *text)
{
    if (text->length > 0) {
        lines_add(lines, text_take(text));
    }
    text_free(text);
}

void say_prose(struct lines *lines, const char *prose)
{
    struct text paragraph = {0};
    for (; *prose != '\0'; prose++) {
        if (string_starts_with(prose, "\n\n")) {
            say_text(lines, &paragraph);
        } else if (*prose != '\n') {
            text_add_letter(&paragraph, *prose);
        } else if (paragraph.length > 0) {
            text_add_letter(&paragraph, ' ');
        }
    }
    say_text(lines, &paragraph);
}

void sentence_add(struct text *text, const char *format, ...)
{
    text_join(text, " ", "");
    va_list arguments;
    va_start(arguments, format);
    text_print_list(text, format, arguments);
    va_end(arguments);
}

void sentence_add_list(struct text *text, struct lines *items)
{
    for (int i = 0; i < items->count; i++) {
        const char *joint = i + 1 < items->count ? ", " : " and ";
        text_print(text, "%s%s", i > 0 ? joint : "", items->items[i]);
    }
    lines_free(items);
}

const char *plural_ending(double count)
{
    return count == 1 ? "" : "s";
}

struct numeral number_rough(double number)
{
    /* Adding 0 turns a negative zero into the ordinary one. */
    return number_significant(round(number * 1000) / 1000 + 0, 2);
}

void say_new(struct lines *lines, struct lines *before, struct lines now)
{
    for (int i = 0; i < now.count; i++) {
        if (lines_find(before, now.items[i]) < 0) {
            say(lines, "%s", now.items[i]);
        }
    }
    lines_free(before);
    *before = now;
}
