/* The host's answers to what guests' instruments ask for. */
#pragma once

#include "net/host.h"
#include "sandbox/sandbox.h"

/* Paints the snapshot that the class sees. */
void guest_instruments_paint(struct sandbox *sandbox, const char *name);

/* Sends what is due, unless the guest has yet to take what was sent before. */
void guest_instruments_send(struct sandbox *sandbox, struct connection *connection);
