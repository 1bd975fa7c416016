/* What a view is made of, from back to front. Each layer has the file of its name. */
#pragma once

#include "view/view.h"
#include "view/wall.h"

/* Ripples, bubbles, falling snow, and the specks that show a following wall's travel. */
void water_draw(const struct view *view);

/* Sand or grass. */
void ground_draw(const struct view *view);

/* The row of a side view that the ground's surface lies in; below the glass if there is none. */
int ground_row(const struct view *view, int column);

/* Rocks, arches, corals, kelp and bushes. */
void solids_draw(const struct view *view);

/* The weed bed, flowers and food. */
void plants_draw(const struct view *view);

/* A stalk of kelp or weed up to the row `top`. `lag` keeps stalks from swaying in step. */
void stalk_draw(const struct view *view, struct spot foot, int top, float lag, struct ink ink);

void overlay_draw_under(const struct view *view, const struct overlay *overlay);

/* The animals. */
void crowd_draw(const struct view *view, const struct overlay *overlay);

void overlay_draw_over(const struct view *view, const struct overlay *overlay);
