/* The commands that move the camera. */
#pragma once

#include "ui/commands.h"

command_function do_zoom, do_pan, do_move, do_follow, do_tile;

/* A guest is sent the whole wall from then on, since the animal may swim anywhere. */
void camera_follow_animal(struct ui *ui, uint32_t id);

/* Goes to the species that has just been chosen, if that may be out of sight. */
void camera_seek_species(struct ui *ui);

/* `way` is in shares of what is in sight. False if there is nothing more to see that way. */
bool camera_pan(struct ui *ui, vec3s way);

/* Back to an earlier camera, and to the one that the scene starts with. */
void camera_restore(struct ui *ui, struct camera before);
void camera_go_home(struct ui *ui);
