#include "net/host_send.h"

#include <string.h>

#include "base/memory.h"
#include "net/frame.h"

/* A slow link buffers far more than a socket does. With this many frames unanswered, a guest skips
 * the next ones, and so is never further behind. */
#define MOST_FRAMES_OWING 6

/* What several guests may need is written once. */
struct delivery {
    const struct snapshot *snapshot;
    struct text census;
    struct text notice;
    struct text *frames; /* with no shades: the whole wall's, and then each tile's */
};

void host_set_scene(struct host *host, const char *name, const struct text *preset)
{
    struct text body = {0};
    wire_put_line(&body, name);
    wire_put_text(&body, preset);
    host->scene_number += text_copy_if_new(&host->scene, &body);
    text_free(&body);
}

/* The first of those with the fewest guests, so that seats fill the wall in the order of joining.
 */
static int emptiest_tile(const struct host *host, int tile_count)
{
    int *guests = NEW(int, tile_count);
    for (int i = 0; i < host->connection_count; i++) {
        const struct connection *connection = host->connections[i];
        if (connection->user != NULL && connection->tile >= 0 && connection->tile < tile_count) {
            guests[connection->tile]++;
        }
    }
    int emptiest = 0;
    for (int tile = 1; tile < tile_count; tile++) {
        emptiest = guests[tile] < guests[emptiest] ? tile : emptiest;
    }
    free(guests);
    return emptiest;
}

static void send_frame(struct host *host, struct connection *connection, struct delivery *delivery)
{
    struct text shaded = {0};
    bool is_shaded = connection->request.paint[0] != '\0';
    struct text *frame = is_shaded ? &shaded : &delivery->frames[connection->tile - TILE_ALL];
    if (frame->length == 0) {
        host->calls.paint(host->calls.context, connection->request.paint);
        frame_write(delivery->snapshot, connection->tile, frame);
    }
    link_queue(&connection->link, MESSAGE_FRAME, frame);
    connection->frame_number = host->frame_number;
    connection->frames_owing++;
    connection->owes_instruments = true;
    text_free(&shaded);
}

static void send_world(struct host *host, struct connection *connection, struct delivery *delivery)
{
    if (connection->scene_number != host->scene_number) {
        link_queue(&connection->link, MESSAGE_SCENE, &host->scene);
        connection->scene_number = host->scene_number;
        connection->frame_number = 0;
        text_cut(&connection->census, 0);
    }
    if (text_copy_if_new(&connection->census, &delivery->census)) {
        link_queue(&connection->link, MESSAGE_CENSUS, &connection->census);
    }
    if (connection->frame_number != host->frame_number) {
        send_frame(host, connection, delivery);
    }
}

static void send_news(struct host *host, struct connection *connection, struct delivery *delivery)
{
    struct notice notice = {
        host->paused,         connection->has_controls, host->note,
        connection->own_note, connection->warning,      connection->work_saved,
        connection->driven,   connection->watch_number, connection->answered_hand};
    text_cut(&delivery->notice, 0);
    notice_write(&notice, &delivery->notice);
    if (text_copy_if_new(&connection->notice, &delivery->notice)) {
        link_queue(&connection->link, MESSAGE_NOTICE, &connection->notice);
    }
    if (delivery->snapshot != NULL && connection->frames_owing < MOST_FRAMES_OWING) {
        send_world(host, connection, delivery);
    }
    link_flush(&connection->link);
}

void host_send(struct host *host, const struct snapshot *snapshot)
{
    int tile_count = snapshot != NULL ? tiles_count(snapshot->wall.tiles) : 1;
    struct delivery delivery = {snapshot, .frames = NEW(struct text, tile_count + 1)};
    if (snapshot != NULL) {
        census_write(snapshot, &delivery.census);
    }
    for (int i = 0; i < host->connection_count; i++) {
        struct connection *connection = host->connections[i];
        if (connection->tile == TILE_EMPTIEST || connection->tile >= tile_count) {
            connection->tile = emptiest_tile(host, tile_count);
        }
        if (connection->user != NULL && link_flush(&connection->link)) {
            send_news(host, connection, &delivery);
        }
    }
    for (int i = 0; i <= tile_count; i++) {
        text_free(&delivery.frames[i]);
    }
    free(delivery.frames);
    text_free(&delivery.census);
    text_free(&delivery.notice);
}
