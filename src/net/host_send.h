/* What the host sends. */
#pragma once

#include "net/host.h"

/* Guests get it only if it differs from the last. */
void host_set_scene(struct host *host, const char *name, const struct text *preset);

/* Brings up to date every guest that is ready. `snapshot` is NULL if there is no shared world. */
void host_send(struct host *host, const struct snapshot *snapshot);
