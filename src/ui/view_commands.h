/* The commands that open and close the panels and the overlays. */
#pragma once

#include "ui/commands.h"

command_function do_species, do_meet, do_settings, do_catalog, do_inspect, do_graph, do_overlay;
command_function do_enlarge, do_close, do_redraw, do_help, do_prompt;

/* Opens the inspector on this animal, and has the camera follow it. */
void inspect_animal(struct ui *ui, uint32_t id);

/* Opens what a lesson's step asks to be shown. */
void view_show(struct ui *ui, const struct show *show);

/* 1 for "next", -1 for "previous", and otherwise 0. */
int direction_of(const char *word);
