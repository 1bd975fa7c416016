#include "view/coral.h"

#define SIZES 6

/* The pictures of each coral, from the smallest to the largest. The formatter is off to keep one
 * row a line. */
/* clang-format off */
static const struct coral_picture pictures[][SIZES] = {
    [MATERIAL_STAGHORN] = {
        {1, {"Y"}},
        {2, {"Y Y",
             "`|/"}},
        {3, {"Y Y Y",
             " `|/ ",
             "  |  "}},
        {4, {"Y  Y  Y",
             " ` | / ",
             " Y`|/Y ",
             "  `|/  "}},
        {5, {" Y  `|/  Y ",
             "`|   |   |/",
             " ` Y | Y / ",
             "  `_`|/_/  ",
             "     |     "}},
        {7, {"  Y   `|/   Y  ",
             "Y |/   |   `| Y",
             " `|  Y | Y  |/ ",
             "  `   `|/   /  ",
             " Y `_  |  _/ Y ",
             "  `__`_|_/__/  ",
             "       |       "}},
    },
    [MATERIAL_FAN] = {
        {1, {"%"}},
        {2, {"%%%",
             "`|/"}},
        {3, {".%%%.",
             "%%%%%",
             " `|/ "}},
        {4, {" .%%%. ",
             "%%%%%%%",
             "'%`|/%'",
             "   |   "}},
        {5, {"  .%%%%%.  ",
             ".%%%%|%%%%.",
             "%%%`%|%/%%%",
             " '%%`|/%%' ",
             "     |     "}},
        {7, {"   .%%%%%%%.   ",
             " .%%%%%|%%%%%. ",
             "%%%`%%%|%%%/%%%",
             "%%%%`%%|%%/%%%%",
             " '%%%`%|%/%%%' ",
             "    '%`|/%'    ",
             "       |       "}},
    },
    [MATERIAL_TUBE] = {
        {1, {"U"}},
        {2, {" U ",
             "UHU"}},
        {3, {" U  ",
             "UH U",
             "HHUH"}},
        {4, {"  (_)  ",
             "  | (_)",
             "(_) | |",
             "| | | |"}},
        {5, {"   (_)   ",
             "   | |(_)",
             "(_)| || |",
             "| || || |",
             "| || || |"}},
        {7, {"    (_)    ",
             "    | |    ",
             "    | | (_)",
             "(_) | | | |",
             "| |(_)| | |",
             "| || |(_) |",
             "| || || | |"}},
    },
};
/* clang-format on */

const struct coral_picture *coral_picture(enum material material, int rows)
{
    if (material != MATERIAL_STAGHORN && material != MATERIAL_FAN && material != MATERIAL_TUBE) {
        return NULL;
    }
    int size = SIZES - 1;
    while (size > 0 && pictures[material][size].height > rows) {
        size--;
    }
    return &pictures[material][size];
}
