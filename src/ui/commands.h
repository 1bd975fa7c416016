/* The commands. Keys, menus and the : prompt all act through this one table. */
#pragma once

#include "ui/sandbox.h"

/* `rest` is what follows the command's name. False, with a warning on screen, if it is refused. */
typedef bool command_action(struct sandbox *sandbox, const char *rest);

struct command {
    const char *name;
    command_action *act;
    const char *arguments;
    const char *help; /* NULL for one that only serves a key */
};

extern const struct command command_rows[];
extern const int command_row_count;

bool command_run(struct sandbox *sandbox, const char *line);

/* Whether the line starts with a command's name. */
bool command_exists(const char *line, struct problem *problem);

/* Changes the run, through the lesson if there is one. */
bool command_change_run(struct sandbox *sandbox, const char *format, ...) PRINTS(2, 3);

/* commands_run.c */
command_action do_set, do_switch, do_choose, do_nudge, do_type, do_undo, do_restart, do_seed;
command_action do_pause, do_step, do_rewind, do_speed, do_remove, do_drop, do_twin;

/* commands_view.c */
command_action do_species, do_settings, do_catalog, do_inspect, do_graph, do_overlay, do_tile;
command_action do_zoom, do_views, do_close;

/* commands_files.c */
command_action do_open, do_return, do_save, do_export, do_overwrite;

/* classroom.c */
command_action do_class, do_say;

/* sitting.c */
command_action do_lesson, do_next, do_hint, do_retry, do_reseed, do_back, do_skip, do_sentence;
command_action do_hand_in, do_scroll;
