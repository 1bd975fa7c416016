/* What the host sends. */
#include <string.h>

#include "base/memory.h"
#include "net/frame.h"
#include "net/host.h"

/* A slow link buffers far more than a socket does. With this many frames unanswered, a guest skips
 * the next ones, and so is never further behind. */
#define MOST_FRAMES_OWING 6

/* What several guests may need is written once. */
struct delivery {
    const struct snapshot *snapshot;
    struct text census;
    struct text notice;
    struct text *frames; /* the whole wall's, and then each tile's */
};

/* True if the copy differed. */
static bool copy_if_new(struct text *copy, const struct text *text)
{
    if (copy->length == text->length &&
        memcmp(text_string(copy), text_string(text), text->length) == 0) {
        return false;
    }
    text_cut(copy, 0);
    text_add_bytes(copy, text_string(text), text->length);
    return true;
}

void host_set_scene(struct host *host, const char *name, const struct text *preset)
{
    struct text body = {0};
    wire_put_line(&body, name);
    wire_put_text(&body, preset);
    host->scene_number += copy_if_new(&host->scene, &body);
    text_free(&body);
}

/* The first of those with the fewest guests, so that seats fill the wall in the order of joining.
 */
static int emptiest_tile(const struct host *host, int tile_count)
{
    int *guests = NEW(int, tile_count);
    for (int i = 0; i < host->visitor_count; i++) {
        const struct visitor *visitor = host->visitors[i];
        if (visitor->user != NULL && visitor->tile >= 0 && visitor->tile < tile_count) {
            guests[visitor->tile]++;
        }
    }
    int emptiest = 0;
    for (int tile = 1; tile < tile_count; tile++) {
        emptiest = guests[tile] < guests[emptiest] ? tile : emptiest;
    }
    free(guests);
    return emptiest;
}

static void send_world(struct host *host, struct visitor *visitor, struct delivery *delivery)
{
    if (visitor->scene_number != host->scene_number) {
        link_queue(&visitor->link, MESSAGE_SCENE, &host->scene);
        visitor->scene_number = host->scene_number;
        visitor->frame_number = 0;
        text_cut(&visitor->census, 0);
    }
    if (copy_if_new(&visitor->census, &delivery->census)) {
        link_queue(&visitor->link, MESSAGE_CENSUS, &visitor->census);
    }
    if (visitor->frame_number != host->frame_number) {
        struct text *frame = &delivery->frames[visitor->tile - TILE_ALL];
        if (frame->length == 0) {
            frame_write(delivery->snapshot, visitor->tile, frame);
        }
        link_queue(&visitor->link, MESSAGE_FRAME, frame);
        visitor->frame_number = host->frame_number;
        visitor->frames_owing++;
    }
}

static void send_news(struct host *host, struct visitor *visitor, struct delivery *delivery)
{
    struct notice notice = {host->paused, visitor->has_controls, host->note, visitor->warning};
    text_cut(&delivery->notice, 0);
    notice_write(&notice, &delivery->notice);
    if (copy_if_new(&visitor->notice, &delivery->notice)) {
        link_queue(&visitor->link, MESSAGE_NOTICE, &visitor->notice);
    }
    if (delivery->snapshot != NULL && visitor->frames_owing < MOST_FRAMES_OWING) {
        send_world(host, visitor, delivery);
    }
    link_flush(&visitor->link);
}

void host_send(struct host *host, const struct snapshot *snapshot)
{
    int tile_count = snapshot != NULL ? tiles_count(snapshot->wall.tiles) : 1;
    struct delivery delivery = {snapshot, .frames = NEW(struct text, tile_count + 1)};
    if (snapshot != NULL) {
        census_write(snapshot, &delivery.census);
    }
    for (int i = 0; i < host->visitor_count; i++) {
        struct visitor *visitor = host->visitors[i];
        if (visitor->tile == TILE_EMPTIEST || visitor->tile >= tile_count) {
            visitor->tile = emptiest_tile(host, tile_count);
        }
        if (visitor->user != NULL && link_flush(&visitor->link)) {
            send_news(host, visitor, &delivery);
        }
    }
    for (int i = 0; i <= tile_count; i++) {
        text_free(&delivery.frames[i]);
    }
    free(delivery.frames);
    text_free(&delivery.census);
    text_free(&delivery.notice);
}
