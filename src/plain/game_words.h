/* A game in words: its clock, its budget and its scores, and the table of a class's arena. */
#pragma once

#include "ui/ui.h"

void describe_game(struct lines *lines, const struct ui *ui);

/* Whether the class's round is waiting, running or over, and how this student's entry did. */
void describe_class_round(struct lines *lines, const struct ui *ui);

void describe_standings(struct lines *lines, const struct standings *standings);
