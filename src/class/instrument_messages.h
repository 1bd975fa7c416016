/* An inspection and a graph, as they travel from the host to a guest. */
#pragma once

#include "net/wire.h"
#include "sandbox/sandbox.h"

void inspection_write(const struct inspection *inspection, struct text *body);
void inspection_read(struct inspection *inspection, struct message *message);

/* The present values, and the samples from `first` on. The guest has the earlier ones. */
void graph_write(const struct graph *graph, int first, struct text *body);

/* Brings the guest's graph of that subject up to date. */
void graph_read(struct sandbox *sandbox, struct message *message);
