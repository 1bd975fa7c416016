/* The inspector, the overlays and the list of species, in words. They need ui_measure first. */
#pragma once

#include "ui/ui.h"

void describe_inspector(struct lines *lines, const struct ui *ui);
void describe_overlay(struct lines *lines, const struct ui *ui);
void describe_catalog(struct lines *lines, const struct ui *ui);
