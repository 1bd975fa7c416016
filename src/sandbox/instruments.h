/* Paint, graphs and the inspector, for whoever looks at the sandbox: its own screen, or a class.
 * In a hosted world they are what the host has sent. None of them changes a run. */
#pragma once

#include "sandbox/sandbox.h"

/* Paints the snapshots that were last taken. */
void sandbox_paint(struct sandbox *sandbox, const char *name);

/* Its id is 0 if no such animal lives. It lasts until the next call for that side. */
const struct inspection *sandbox_inspect(struct sandbox *sandbox, int side, uint32_t id);

/* NULL for a subject that this world lacks. A graph is kept up to date for as long as someone goes
 * on asking for it, and lasts until the sandbox next changes or time passes. */
const struct kept_graph *sandbox_graph(struct sandbox *sandbox, int side, const char *subject);

bool sandbox_graphs_lack_past(const struct sandbox *sandbox);

/* Replays more of the past for the graphs that lack it, for a part of one frame. */
void sandbox_fill_graphs(struct sandbox *sandbox);

/* These three are for the sandbox itself. */
void instruments_follow(struct sandbox *sandbox, enum sandbox_event event);
void instruments_age(struct instruments *instruments, double seconds);
void instruments_free(struct instruments *instruments);
