/* The pointer, which picks an animal and aims what is dropped. The arrows or the mouse move it. */
#pragma once

#include "ui/commands.h"

command_function do_point, do_pick;

/* A click on a cell of the screen. It inspects an animal there, and otherwise places the pointer.
 */
void pointer_click(struct ui *ui, int x, int y);

/* The place in the tank that it points at. False if it is hidden. */
bool pointer_place(struct ui *ui, vec3s *place);

/* The animal nearest to it on the screen, or NULL if none is near. */
const struct animal_view *pointer_animal(struct ui *ui);

/* Moves it to the middle of its view. */
void pointer_center(struct ui *ui);

/* Call it after the layout has changed. */
void pointer_keep_in_tank(struct ui *ui);

void pointer_draw(struct pane wall, const struct pointer *pointer);
