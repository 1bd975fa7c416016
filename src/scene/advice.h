/* Things in a preset that are allowed, and that its author hardly meant. */
#pragma once

#include "scene/scene.h"

void scene_advise(const struct scene *scene, const char *file, struct report *report);
