/* How plain lines carry out the commands that they add, or that a screen answers with a picture. */
#pragma once

#include "plain/conversation.h"

/* One command, as it is being carried out. */
struct call {
    struct conversation *conversation;
    struct ui *window; /* the one in front */
    struct running_command command;
    const char *rest; /* what follows the command's name */
};

/* False if it is refused. */
typedef bool plain_function(const struct call *call);

plain_function plain_describe, plain_repeat, plain_run, plain_next, plain_close, plain_graph,
    plain_inspect, plain_experiment, plain_rule, plain_run_rule, plain_example, plain_examples,
    plain_words, plain_settings, plain_arrow, plain_steer, plain_paint, plain_tile, plain_twin,
    plain_table, plain_in_outer_window, plain_quit, plain_help, plain_refuse_camera,
    plain_refuse_pace;
