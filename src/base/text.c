#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

#define SPACES " \t\n"

static void make_room(struct text *text, size_t more)
{
    size_t needed = text->length + more + 1;
    if (text->bytes == NULL || needed > text->room) {
        text->room = 2 * needed;
        RESIZE(text->bytes, text->room);
    }
}

void text_add_bytes(struct text *text, const void *bytes, size_t length)
{
    make_room(text, length);
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_letter(struct text *text, char letter)
{
    text_add_bytes(text, &letter, 1);
}

PRINTS(1, 0) static char *string_print_list(const char *format, va_list arguments)
{
    char *string = NULL;
    int length = vasprintf(&string, format, arguments);
    return memory_checked(length >= 0 ? string : NULL);
}

void text_print_list(struct text *text, const char *format, va_list arguments)
{
    char *string = string_print_list(format, arguments);
    text_add(text, string);
    free(string);
}

void text_print(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_print_list(text, format, arguments);
    va_end(arguments);
}

void text_join(struct text *text, const char *separator, const char *string)
{
    if (text->length > 0) {
        text_add(text, separator);
    }
    text_add(text, string);
}

const char *text_string(const struct text *text)
{
    return text->bytes != NULL ? text->bytes : "";
}

char *text_take(struct text *text)
{
    char *string = text->bytes != NULL ? text->bytes : string_copy("");
    *text = (struct text){0};
    return string;
}

void text_cut(struct text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

bool text_equal(const struct text *a, const struct text *b)
{
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

bool text_copy_if_new(struct text *copy, const struct text *text)
{
    if (text_equal(copy, text)) {
        return false;
    }
    text_cut(copy, 0);
    text_add_bytes(copy, text_string(text), text->length);
    return true;
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

char *string_copy_if_any(const char *string)
{
    return string != NULL ? string_copy(string) : NULL;
}

char *string_copy_part(const char *string, size_t length)
{
    return memory_checked(strndup(string, length));
}

char *string_copy(const char *string)
{
    return memory_checked(strdup(string));
}

char *string_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = string_print_list(format, arguments);
    va_end(arguments);
    return string;
}

void string_replace(char **place, const char *string)
{
    char *copy = string_copy(string);
    free(*place);
    *place = copy;
}

char *string_trim(char *string)
{
    char *start = string + strspn(string, SPACES);
    size_t length = strlen(start);
    while (length > 0 && strchr(SPACES, start[length - 1]) != NULL) {
        length--;
    }
    start[length] = '\0';
    return start;
}

char *string_next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, SPACES);
    char *end = word + strcspn(word, SPACES);
    *cursor = end + strspn(end, SPACES);
    *end = '\0';
    return word;
}

bool string_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool string_starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

bool string_ends_with(const char *string, const char *end)
{
    size_t length = strlen(string);
    return length >= strlen(end) && string_equal(string + length - strlen(end), end);
}
