/* Writing a scene as a preset. */
#pragma once

#include "scene/scene.h"

/* Writes a preset that extends no other. With `everything`, settings at their defaults are written
 * too. */
void scene_write(const struct scene *scene, bool everything, struct text *text);
