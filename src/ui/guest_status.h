/* The lines that only a guest in a class has. */
#pragma once

#include "ui/ui.h"

/* What an instrument says while it has nothing from the host. */
const char *guest_why_unmeasured(const struct ui *ui);

/* The top line in a shared world. */
void guest_draw_top(struct pane pane, const struct ui *ui);

#define MOST_BANNERS 5

struct banner {
    struct ink ink;
    char *words;
};

/* A lost host, a pause, the teacher's messages, being watched and a raised hand. Returns how many
 * there are. The caller frees their words. */
int guest_list_banners(const struct client *client, struct banner banners[MOST_BANNERS]);

/* Returns the rows that they take. */
int guest_draw_banners(struct pane pane, const struct client *client);
