/* A string that grows as it is written to, and a few helpers for plain strings. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTS(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Start it as {0}; end it with text_free or text_take. */
struct text {
    char *bytes;
    size_t length;
    size_t room;
};

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const void *bytes, size_t length);
void text_add_letter(struct text *text, char letter);
void text_print(struct text *text, const char *format, ...) PRINTS(2, 3);
void text_print_list(struct text *text, const char *format, va_list arguments) PRINTS(2, 0);

/* Adds `separator` unless the text is still empty, then `string`. */
void text_join(struct text *text, const char *separator, const char *string);

/* Never NULL. Valid until the text next changes. */
const char *text_string(const struct text *text);

/* Returns the string, for the caller to free, and leaves the text empty. */
char *text_take(struct text *text);
void text_cut(struct text *text, size_t length);
void text_free(struct text *text);

bool text_equal(const struct text *a, const struct text *b);

/* Makes the copy equal to the text. True if it was not. */
bool text_copy_if_new(struct text *copy, const struct text *text);

/* The caller frees what these three return. */
char *string_copy(const char *string);
char *string_copy_part(const char *string, size_t length);
char *string_print(const char *format, ...) PRINTS(1, 2);

/* NULL for NULL. */
char *string_copy_if_any(const char *string);

/* Frees *place and puts a copy of `string` there. */
void string_replace(char **place, const char *string);

/* Cuts the spaces off both ends, in place, and returns the new start. */
char *string_trim(char *string);

/* Ends the word at *cursor, moves the cursor to the next word, and returns the word. */
char *string_next_word(char **cursor);

bool string_equal(const char *a, const char *b);
bool string_starts_with(const char *string, const char *start);
bool string_ends_with(const char *string, const char *end);
