/* The `shoal sweep` command that repeats an experiment. */
#pragma once

#include "experiment/experiment.h"
#include "scene/file_source.h"

/* Start it as {0}. */
struct sweep_command {
    char *line;
    struct lines parts; /* of the line: its start, and then each flag with its value */

    /* Where no preset with --set comes to the experiment's world, the line names this file, which
     * has to be written with this text. Otherwise both are NULL. */
    char *preset_file;
    char *preset;
};

struct sweep_command sweep_command_for(const struct experiment *experiment,
                                       struct file_source *files);
void sweep_command_free(struct sweep_command *command);
