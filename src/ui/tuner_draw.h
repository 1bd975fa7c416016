/* The switches, the line of the chosen setting, and the list of all settings. */
#pragma once

#include "ui/ui.h"

int tuner_switch_rows(const struct ui *ui, int width);

/* The columns that the switches take on the line of the chosen setting; 0 if they need their own.
 */
int tuner_columns_to_share(const struct ui *ui, int width);

struct panel_rows tuner_list_rows(const struct ui *ui, int width);
void tuner_draw_switches(struct pane pane, const struct ui *ui);
void tuner_draw_line(struct pane pane, const struct ui *ui);
void tuner_draw_list(struct pane pane, const struct ui *ui);

/* With its brackets and a space. */
#define SLIDER_COLUMNS 13
#define NARROWEST_SLIDER 7 /* with its brackets */

/* Returns the column after it. A value that is no number has none. */
int tuner_draw_slider(struct pane pane, int x, const struct ui *ui, const struct target *target);

/* Where species differ, the lowest and the highest of their numbers. The caller frees it. */
char *tuner_shown_value(const struct setup *setup, const struct target *target);
