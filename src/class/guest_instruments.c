#include "class/guest_instruments.h"

#include "class/instrument_messages.h"
#include "sandbox/instruments.h"
#include "sandbox/permits.h"
#include "sim/paint.h"

/* In a huge world, thirty guests' measurements would slow the teacher's run. */
static bool may_measure(const struct sandbox *sandbox, enum action_kind kind)
{
    return sandbox_run_on(sandbox, SIDE_MAIN)->world->herd.count <= MOST_MEASURED &&
           sandbox_offers(sandbox, ACTOR_GUEST, kind, &(struct problem){0});
}

void guest_instruments_paint(struct sandbox *sandbox, const char *name)
{
    bool is_shaded = *name != '\0' && may_measure(sandbox, ACTION_MEASURE);
    paint_snapshot(&sandbox->snapshots[SIDE_MAIN], sandbox_run_on(sandbox, SIDE_MAIN)->world,
                   is_shaded ? name : "species");
}

static void send_inspection(struct sandbox *sandbox, struct connection *connection)
{
    struct inspection inspection = {0};
    struct text body = {0};
    if (may_measure(sandbox, ACTION_INSPECT)) {
        inspection = inspection_make(sandbox_run_on(sandbox, SIDE_MAIN)->world,
                                     connection->request.inspected);
    }
    inspection_write(&inspection, &body);
    link_queue(&connection->link, MESSAGE_INSPECTION, &body);
    inspection_free(&inspection);
    text_free(&body);
}

static void send_graph(struct sandbox *sandbox, struct connection *connection)
{
    const struct kept_graph *kept = sandbox_graph(sandbox, SIDE_MAIN, connection->request.graph);
    if (kept == NULL) {
        return;
    }
    const struct graph *graph = kept->graph;
    bool goes_on =
        connection->graph_serial == kept->serial && connection->graph_edition == graph->edition;
    if (goes_on && !connection->owes_instruments &&
        connection->graph_samples == graph->sample_count) {
        return;
    }
    struct text body = {0};
    graph_write(graph, goes_on ? connection->graph_samples : 0, &body);
    link_queue(&connection->link, MESSAGE_GRAPH, &body);
    connection->graph_serial = kept->serial;
    connection->graph_edition = graph->edition;
    connection->graph_samples = graph->sample_count;
    text_free(&body);
}

void guest_instruments_send(struct sandbox *sandbox, struct connection *connection)
{
    const struct request *request = &connection->request;
    if ((request->inspected == 0 && request->graph[0] == '\0') || !link_flush(&connection->link)) {
        return;
    }
    if (request->inspected != 0 && connection->owes_instruments) {
        send_inspection(sandbox, connection);
    }
    if (request->graph[0] != '\0' && may_measure(sandbox, ACTION_MEASURE)) {
        send_graph(sandbox, connection);
    }
    connection->owes_instruments = false;
    link_flush(&connection->link);
}
