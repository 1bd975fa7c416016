#include "class/arena_messages.h"

#include <stdlib.h>

#include "base/memory.h"
#include "scene/scene_write.h"

static void send_preset(const struct class_arena *arena, struct connection *connection)
{
    struct text preset = {0};
    struct text entry = {0};
    struct text body = {0};
    const struct held_entry *held =
        arena != NULL ? entries_of_owner(&arena->entries, connection->user) : NULL;
    if (arena != NULL) {
        scene_write(&arena->scene, false, &preset);
    }
    if (held != NULL) {
        entries_write(&arena->entries, held, &entry);
    }
    wire_put_line(&body, arena != NULL ? arena->scene.name : "");
    wire_put_text(&body, &preset);
    wire_put_text(&body, &entry);
    link_queue(&connection->link, MESSAGE_ARENA, &body);
    text_free(&body);
    text_free(&entry);
    text_free(&preset);
}

void arena_send(const struct class_arena *arena, uint64_t number, const struct text *standings,
                struct connection *connection)
{
    /* The preset comes with the guest's entry, which a removal may have taken away. */
    int removals = arena != NULL ? arena->entries.removed.count : 0;
    if (connection->arena_number != number || connection->arena_removals != removals) {
        send_preset(arena, connection);
        connection->arena_number = number;
        connection->arena_removals = removals;
        text_cut(&connection->standings, 0);
    }
    if (arena != NULL && text_copy_if_new(&connection->standings, standings)) {
        link_queue(&connection->link, MESSAGE_STANDINGS, standings);
    }
    link_flush(&connection->link);
}

void receipt_send(const char *refusal, struct connection *connection)
{
    link_queue_line(&connection->link, MESSAGE_RECEIPT, refusal, NULL);
}

static void put_score(struct text *body, double score)
{
    wire_put_number(body, isnan(score) ? 0U : 1U);
    wire_put_real(body, isnan(score) ? 0 : score);
}

static double take_score(struct message *message)
{
    bool has_value = wire_take_number(message, 1) != 0;
    double score = wire_take_real(message, INFINITY);
    return has_value ? score : NAN;
}

void standings_write(const struct standings *standings, struct text *body)
{
    wire_put_number(body, (uint64_t)standings->round);
    wire_put_number(body, standings->phase);
    wire_put_number(body, (uint64_t)standings->lasts);
    wire_put_number(body, (uint64_t)standings->count);
    for (const struct standing *row = standings->rows; row < standings->rows + standings->count;
         row++) {
        wire_put_line(body, row->name);
        wire_put_line(body, row->owner);
        wire_put_number(body, (uint64_t)row->species + 1);
        put_score(body, row->score);
        put_score(body, row->mean);
    }
}

static void standings_read(struct standings *standings, struct message *message)
{
    standings->round = (int)wire_take_number(message, INT32_MAX);
    standings->phase = (enum round_phase)wire_take_number(message, ROUND_PHASES - 1);
    standings->lasts = (int)wire_take_number(message, INT32_MAX);
    standings->count = (int)wire_take_number(message, SPECIES_LIMIT);
    RESIZE(standings->rows, standings->count);
    for (struct standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        wire_take_line_into(message, row->name, sizeof row->name);
        wire_take_line_into(message, row->owner, sizeof row->owner);
        row->species = (int)wire_take_number(message, SPECIES_LIMIT) - 1;
        row->score = take_score(message);
        row->mean = take_score(message);
    }
    standings_rank(standings);
}

static void send_entry(const struct guest_arena *arena, struct guest *guest)
{
    struct text body = {0};
    wire_put_text(&body, &arena->entry);
    link_queue(&guest->link, MESSAGE_ENTRY, &body);
    link_flush(&guest->link);
    text_free(&body);
}

static void hear_arena(struct guest_arena *arena, struct message *message, struct guest *guest,
                       struct sandbox *sandbox)
{
    bool had_entry = arena->received.length > 0;
    free(arena->name);
    text_free(&arena->received);
    arena->name = wire_take_line(message, LINE_LIMIT);
    struct text preset = wire_take_text(message);
    arena->received = wire_take_text(message);
    if (text_copy_if_new(&arena->preset, &preset)) {
        arena->awaits_receipt = false;
    } else if (had_entry && arena->received.length == 0) {
        sandbox_say(sandbox, SANDBOX_WARNING, "Your teacher has taken your entry out.");
    }
    if (arena->awaits_receipt) {
        send_entry(arena, guest);
    } else {
        text_copy_if_new(&arena->entry, &arena->received);
    }
    if (preset.length == 0) {
        standings_free(&arena->standings);
    }
    text_free(&preset);
}

static void hear_receipt(struct guest_arena *arena, struct message *message,
                         struct sandbox *sandbox)
{
    char *refusal = wire_take_line(message, LINE_LIMIT);
    arena->awaits_receipt = false;
    if (*refusal != '\0') {
        text_copy_if_new(&arena->entry, &arena->received);
        sandbox_say(sandbox, SANDBOX_WARNING, "Your entry is refused: %s", refusal);
    } else {
        text_copy_if_new(&arena->received, &arena->entry);
        sandbox_say(sandbox, SANDBOX_INSTRUCTION, "Your entry is in%s.",
                    arena->standings.phase == ROUND_WAITING ? "" : ", from the next round on");
    }
    free(refusal);
}

void guest_arena_hear(struct guest_arena *arena, struct message *message, struct guest *guest,
                      struct sandbox *sandbox)
{
    if (message->kind == MESSAGE_ARENA) {
        hear_arena(arena, message, guest, sandbox);
    } else if (message->kind == MESSAGE_RECEIPT) {
        hear_receipt(arena, message, sandbox);
    } else {
        standings_read(&arena->standings, message);
    }
}

void guest_arena_send(struct guest_arena *arena, struct guest *guest, const char *entry)
{
    text_cut(&arena->entry, 0);
    text_add(&arena->entry, entry);
    arena->awaits_receipt = true;
    if (guest->is_in) {
        send_entry(arena, guest);
    }
}

void guest_arena_free(struct guest_arena *arena)
{
    free(arena->name);
    text_free(&arena->preset);
    text_free(&arena->entry);
    text_free(&arena->received);
    standings_free(&arena->standings);
}
