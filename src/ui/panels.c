#include "ui/panels.h"

#include "ui/game_panel.h"
#include "ui/graph_panel.h"
#include "ui/inspector.h"
#include "ui/lesson_panel.h"
#include "ui/species_panel.h"
#include "ui/standings_panel.h"
#include "ui/tuner_draw.h"

const struct panel_kind panel_kinds[PANEL_KINDS] = {
    [PANEL_LESSON] = {lesson_panel_rows, lesson_panel_draw, 5},
    [PANEL_GAME] = {game_panel_rows, game_panel_draw, 4},
    [PANEL_STANDINGS] = {standings_panel_rows, standings_panel_draw, 1},
    [PANEL_INSPECTOR] = {inspector_rows, inspector_draw, 3},
    [PANEL_SPECIES] = {species_panel_rows, species_panel_draw, 3},
    [PANEL_GRAPH] = {graph_panel_rows, graph_panel_draw, 3},
    [PANEL_SETTINGS] = {tuner_list_rows, tuner_draw_list, 3},
};
