/* The lines that only a guest in a class has. */
#pragma once

#include "ui/ui.h"

/* What an instrument says while it has nothing from the host. */
const char *guest_why_unmeasured(const struct ui *ui);

/* The top line in a shared world. */
void guest_draw_top(struct pane pane, const struct ui *ui);

/* A lost host, a pause, the teacher's messages, being watched and a raised hand. Returns the rows
 * that they take. */
int guest_draw_banners(struct pane pane, const struct client *client);
