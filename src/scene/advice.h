/* Notes on what a preset allows but its author probably did not mean, such as a hunter with no
 * prey. */
#pragma once

#include "scene/scene.h"

void scene_advise(const struct scene *scene, const char *file, struct report *report);
