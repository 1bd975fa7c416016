#pragma once
#include "run/run.h"
#include "view/wall.h"
struct sandbox;
struct sandbox *sandbox_borrowing(struct run *run);
void sandbox_free(struct sandbox *sandbox);
void sandbox_animate(struct sandbox *sandbox);
void sandbox_draw(struct sandbox *sandbox, struct pane pane);
