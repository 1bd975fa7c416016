/* The main loop of every command that has a screen: wait, take keys, let time pass, draw. */
#pragma once

#include "app/options.h"
#include "draw/canvas.h"
#include "net/link.h"
#include "ui/sandbox.h"

struct screen {
    void *context;

    /* False to quit. */
    bool (*press)(void *context, int key);

    /* Whether time has to pass. While it does not, the loop sleeps until a key comes. */
    bool (*is_moving)(void *context);

    /* True if there is something new to draw. */
    bool (*pass_time)(void *context, double seconds);
    void (*draw)(void *context, struct pane pane);

    /* For a screen with sockets, and else NULL. `serve` runs on every turn, and is true if there is
     * something new to draw. */
    struct waiting (*waiting)(void *context);
    bool (*serve)(void *context);
    bool never_suspends; /* others depend on it */
};

/* Opens the terminal as the flags say, runs until the user quits, and hands the terminal back. */
enum status screen_run(const struct screen *screen, const struct options *options);

struct screen screen_of_sandbox(struct sandbox *sandbox);

/* Asks for a name, for the caller to free. It is NULL if the user leaves without giving one. */
enum status screen_ask_name(const struct options *options, char **name);

/* The seat of whoever runs the program. The caller frees its machine's pool. */
struct seat seat_from_flags(const struct options *options, struct file_source *files);
