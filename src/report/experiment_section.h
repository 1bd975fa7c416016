/* The part of a report that tells of one experiment: its method, table, plot and pictures. */
#pragma once

#include "lesson/lesson.h"

/* `trials` is as lesson/trials.h spells it. Returns whether it has pictures of the tank. */
bool experiment_section_add(struct text *page, const struct lesson *lesson, int step,
                            const char *trials);
