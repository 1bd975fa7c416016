/* The main loop of every command that has a screen: wait, take keys, let time pass, draw. */
#pragma once

#include "app/options.h"
#include "draw/canvas.h"
#include "ui/ui.h"

/* Opens the terminal as the flags say, runs until the user quits, and hands the terminal back. */
enum status screen_run(struct ui *ui, const struct options *options);

/* A screen with no world, which changes only when a key is pressed. */
struct page_calls {
    void *context;
    bool (*press)(void *context, int key); /* false ends it */
    void (*draw)(void *context, struct pane screen);
};

enum status screen_run_page(const struct options *options, struct page_calls calls);

/* Asks for a name, for the caller to free. It is NULL if the user leaves without giving one. */
enum status screen_ask_name(const struct options *options, char **name);

/* The seat of whoever runs the program. The caller frees the pool of its run options. */
struct seat seat_from_flags(const struct options *options, struct file_source *files);

/* Opens the scene that the command line names, with its changes. It complains for itself. */
enum status open_scene_from_flags(struct sandbox *sandbox, const struct options *options);
