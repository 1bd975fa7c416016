#include "net/wire.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "sim/snapshot.h"

#define MORE_FOLLOWS 0x80U

void wire_put_fixed(struct text *body, uint64_t number, int bytes)
{
    uint8_t little_end_first[sizeof number];
    for (int i = 0; i < bytes; i++) {
        little_end_first[i] = (uint8_t)(number >> (8 * i));
    }
    text_add_bytes(body, little_end_first, (size_t)bytes);
}

void wire_put_number(struct text *body, uint64_t number)
{
    for (; number >= MORE_FOLLOWS; number >>= 7) {
        wire_put_fixed(body, number | MORE_FOLLOWS, 1);
    }
    wire_put_fixed(body, number, 1);
}

void wire_put_real(struct text *body, double real)
{
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    wire_put_fixed(body, bits, sizeof bits);
}

void wire_put_tile(struct text *body, int tile)
{
    int from_zero = tile - TILE_EMPTIEST;
    wire_put_number(body, (uint64_t)from_zero);
}

void wire_put_line(struct text *body, const char *line)
{
    size_t length = line != NULL ? strnlen(line, LINE_LIMIT) : 0;
    wire_put_number(body, length);
    text_add_bytes(body, line != NULL ? line : "", length);
}

void wire_put_text(struct text *body, const struct text *text)
{
    wire_put_number(body, text->length);
    text_add_bytes(body, text_string(text), text->length);
}

/* NULL if there are not that many. */
static const uint8_t *take_bytes(struct message *message, size_t count)
{
    message->bad |= count > message->left;
    if (message->bad) {
        return NULL;
    }
    message->bytes += count;
    message->left -= count;
    return message->bytes - count;
}

uint64_t wire_take_fixed(struct message *message, int bytes)
{
    const uint8_t *taken = take_bytes(message, (size_t)bytes);
    uint64_t number = 0;
    for (int i = 0; taken != NULL && i < bytes; i++) {
        number |= (uint64_t)taken[i] << (8 * i);
    }
    return number;
}

uint64_t wire_take_number(struct message *message, uint64_t most)
{
    uint64_t number = 0;
    uint64_t byte = MORE_FOLLOWS;
    for (int shift = 0; byte >= MORE_FOLLOWS && shift < 63; shift += 7) {
        byte = wire_take_fixed(message, 1);
        number |= (byte % MORE_FOLLOWS) << shift;
    }
    message->bad |= byte >= MORE_FOLLOWS || number > most;
    return message->bad ? 0 : number;
}

double wire_take_real(struct message *message, double largest)
{
    double real = 0;
    uint64_t bits = wire_take_fixed(message, sizeof bits);
    memcpy(&real, &bits, sizeof real);
    message->bad |= isnan(real) || fabs(real) > largest;
    return message->bad ? 0 : real;
}

int wire_take_tile(struct message *message)
{
    return (int)wire_take_number(message, TILE_LIMIT * TILE_LIMIT - TILE_EMPTIEST) + TILE_EMPTIEST;
}

struct text wire_take_text(struct message *message)
{
    struct text text = {0};
    size_t length = wire_take_number(message, message->left);
    const uint8_t *bytes = take_bytes(message, length);
    if (bytes != NULL) {
        text_add_bytes(&text, bytes, length);
    }
    return text;
}

char *wire_take_line(struct message *message, size_t limit)
{
    struct text text = wire_take_text(message);
    message->bad |= text.length > limit;
    char *line = unicode_printable(message->bad ? "" : text_string(&text));
    text_free(&text);
    return line;
}

void wire_take_line_into(struct message *message, char *line, size_t room)
{
    char *taken = wire_take_line(message, room - 1);
    snprintf(line, room, "%s", taken);
    free(taken);
}

bool wire_is_whole(const struct message *message)
{
    return !message->bad && message->left == 0;
}

void numbered_line_set(struct numbered_line *numbered, const char *line)
{
    string_replace(&numbered->line, line);
    numbered->number++;
}

static void numbered_line_write(const struct numbered_line *numbered, struct text *body)
{
    wire_put_number(body, numbered->number);
    wire_put_line(body, numbered->line);
}

static void numbered_line_read(struct numbered_line *numbered, struct message *message)
{
    numbered->number = (uint32_t)wire_take_number(message, UINT32_MAX);
    free(numbered->line);
    numbered->line = wire_take_line(message, LINE_LIMIT);
}

void notice_write(const struct notice *notice, struct text *body)
{
    wire_put_number(body, notice->paused);
    wire_put_number(body, notice->has_controls);
    numbered_line_write(&notice->note, body);
    numbered_line_write(&notice->own_note, body);
    numbered_line_write(&notice->warning, body);
    wire_put_number(body, notice->work_saved);
    wire_put_number(body, notice->driven);
    wire_put_number(body, notice->watch_number);
    wire_put_number(body, notice->answered_hand);
}

void notice_read(struct notice *notice, struct message *message)
{
    notice->paused = wire_take_number(message, 1) != 0;
    notice->has_controls = wire_take_number(message, 1) != 0;
    numbered_line_read(&notice->note, message);
    numbered_line_read(&notice->own_note, message);
    numbered_line_read(&notice->warning, message);
    notice->work_saved = (uint32_t)wire_take_number(message, UINT32_MAX);
    notice->driven = (uint32_t)wire_take_number(message, UINT32_MAX);
    notice->watch_number = (uint32_t)wire_take_number(message, UINT32_MAX);
    notice->answered_hand = (uint32_t)wire_take_number(message, UINT32_MAX);
}

void notice_free(struct notice *notice)
{
    free(notice->note.line);
    free(notice->own_note.line);
    free(notice->warning.line);
    *notice = (struct notice){0};
}

void request_write(const struct request *request, struct text *body)
{
    wire_put_number(body, request->inspected);
    wire_put_line(body, request->paint);
    wire_put_line(body, request->graph);
    wire_put_number(body, request->hand);
}

void request_read(struct request *request, struct message *message)
{
    request->inspected = (uint32_t)wire_take_number(message, UINT32_MAX);
    wire_take_line_into(message, request->paint, sizeof request->paint);
    wire_take_line_into(message, request->graph, sizeof request->graph);
    request->hand = (uint32_t)wire_take_number(message, UINT32_MAX);
}

bool request_equal(const struct request *a, const struct request *b)
{
    return a->inspected == b->inspected && a->hand == b->hand && string_equal(a->paint, b->paint) &&
           string_equal(a->graph, b->graph);
}
