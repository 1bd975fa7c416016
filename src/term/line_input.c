#include "term/line_input.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/unicode.h"

#define CHUNK_BYTES 65536

static struct {
    struct text raw;     /* what has come since the last end of a line */
    struct text decoded; /* whole lines */
    size_t taken;        /* of those */
    bool is_skipping;    /* the rest of a line that is too long */
    bool has_ended;
} input;

/* In UTF-16 as Windows writes it, a zero byte follows the newline's own. */
static size_t length_of_whole_lines(const struct text *raw)
{
    size_t length = raw->length;
    while (length > 0 && raw->bytes[length - 1] != '\n' && raw->bytes[length - 1] != '\r') {
        length--;
    }
    return length + (length > 0 && length < raw->length && raw->bytes[length] == '\0');
}

static void decode_whole_lines(void)
{
    size_t length = input.has_ended ? input.raw.length : length_of_whole_lines(&input.raw);
    struct text rest = {0};
    unicode_add_decoded(&input.decoded, text_string(&input.raw), length);
    text_add_bytes(&rest, text_string(&input.raw) + length, input.raw.length - length);
    text_free(&input.raw);
    input.raw = rest;
}

void line_input_read(void)
{
    static char bytes[CHUNK_BYTES];
    ssize_t got = read(STDIN_FILENO, bytes, sizeof bytes);
    input.has_ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    text_add_bytes(&input.raw, bytes, got > 0 ? (size_t)got : 0);
    decode_whole_lines();
}

static size_t length_of_next_line(void)
{
    const char *start = text_string(&input.decoded) + input.taken;
    size_t length = 0;
    while (input.taken + length < input.decoded.length && start[length] != '\n' &&
           start[length] != '\r') {
        length++;
    }
    return length;
}

/* A line with no end yet is refused as soon as it is too long, even in UTF-16. */
static enum input_state state_without_line(void)
{
    text_free(&input.decoded);
    input.taken = 0;
    if (input.raw.length <= (size_t)2 * INPUT_LINE_LIMIT) {
        return input.has_ended ? INPUT_ENDED : INPUT_WAITING;
    }
    bool was_skipping = input.is_skipping;
    text_free(&input.raw);
    input.is_skipping = true;
    return was_skipping ? INPUT_WAITING : INPUT_TOO_LONG;
}

enum input_state line_input_take(char **line)
{
    if (input.taken >= input.decoded.length) {
        return state_without_line();
    }
    const char *start = text_string(&input.decoded) + input.taken;
    size_t length = length_of_next_line();
    input.taken += length + 1;
    if (length > INPUT_LINE_LIMIT && !input.is_skipping) {
        return INPUT_TOO_LONG;
    }
    *line = string_copy_part(start, input.is_skipping ? 0 : length);
    input.is_skipping = false;
    return INPUT_LINE;
}

void line_input_close(void)
{
    text_free(&input.raw);
    text_free(&input.decoded);
}
