#include "view/arrows.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

#define LONGEST_ARROW 24 /* columns */
#define SHORTEST_ARROW 1.5F
#define FEW_NEIGHBORS 4

struct arrow {
    const struct pull_arrow *pull;
    float right; /* in columns; a row is CELL_SHAPE of them */
    float up;
};

/* The cells of a view that a name must not cover. */
struct taken_cells {
    const struct view *view;
    bool *cells;
};

static bool is_slanted(float right, float up)
{
    return fabsf(right) < 2 * fabsf(up) && fabsf(up) < 2 * fabsf(right);
}

static char line_glyph(float right, float up)
{
    if (is_slanted(right, up)) {
        return right * up > 0 ? '/' : '\\';
    }
    return fabsf(up) > fabsf(right) ? '|' : '-';
}

char direction_glyph(float right, float up)
{
    return (char)(is_slanted(right, up) ? line_glyph(right, up) : heading_glyph(right, up));
}

static void take(struct taken_cells *taken, struct spot spot)
{
    if (pane_holds(taken->view->pane, spot.column, spot.row)) {
        taken->cells[spot.row * taken->view->pane.width + spot.column] = true;
    }
}

static bool is_free(const struct taken_cells *taken, struct spot start, int length)
{
    struct pane pane = taken->view->pane;
    for (int column = start.column; column < start.column + length; column++) {
        if (!pane_holds(pane, column, start.row) || taken->cells[start.row * pane.width + column]) {
            return false;
        }
    }
    return true;
}

static struct spot along(struct spot from, const struct arrow *arrow, float share)
{
    return (struct spot){from.column + (int)lroundf(arrow->right * share),
                         from.row - (int)lroundf(arrow->up * share / CELL_SHAPE)};
}

/* A slanted line has one glyph in each row, and a level one has one in each column. */
static void draw_shaft(struct taken_cells *taken, struct spot from, const struct arrow *arrow)
{
    char glyph = line_glyph(arrow->right, arrow->up);
    float cells = glyph == '-' ? fabsf(arrow->right) : fabsf(arrow->up) / CELL_SHAPE;
    int steps = larger_int((int)lroundf(cells), 1);
    for (int step = 1; step <= steps; step++) {
        struct spot spot = along(from, arrow, (float)step / (float)steps);
        if (is_free(taken, spot, 1)) {
            view_put(taken->view, spot, glyph, arrow->pull->ink);
        }
        take(taken, spot);
    }
}

/* In reverse video, or it would pass for an animal. */
static void draw_tip(const struct view *view, struct spot from, const struct arrow *arrow)
{
    view_put(view, along(from, arrow, 1), heading_glyph(arrow->right, arrow->up),
             INK(arrow->pull->ink.hue, EMPHASIS_REVERSE));
}

/* A blank cell at each end keeps it from running into the fish. */
static void put_words(struct taken_cells *taken, struct spot start, const char *words,
                      struct ink ink)
{
    for (int column = -1; column <= (int)strlen(words); column++) {
        struct spot spot = {start.column + column, start.row};
        if (is_free(taken, spot, 1)) {
            view_put(taken->view, spot, ' ', INK_PLAIN);
        }
        take(taken, spot);
    }
    pane_text(taken->view->pane, start.column, start.row, ink, words);
}

/* Beyond the tip if there is room, and otherwise above or below it. False if there is none. */
static bool draw_words(struct taken_cells *taken, struct spot from, const struct arrow *arrow,
                       const char *words)
{
    struct spot tip = along(from, arrow, 1);
    int length = (int)strlen(words);
    int outwards = arrow->right >= 0 ? tip.column + 2 : tip.column - 1 - length;
    int inwards = arrow->right >= 0 ? tip.column - 1 - length : tip.column + 2;
    int centered = clamp_int(tip.column - length / 2, 0, taken->view->pane.width - length);
    int away = arrow->up >= 0 ? -1 : 1;
    const struct spot places[] = {{outwards, tip.row},
                                  {centered, tip.row + away},
                                  {inwards, tip.row},
                                  {centered, tip.row - away},
                                  {outwards, tip.row + away}};
    for (const struct spot *place = places; place < places + COUNT_OF(places); place++) {
        if (is_free(taken, *place, length)) {
            put_words(taken, *place, words, arrow->pull->ink);
            return true;
        }
    }
    return false;
}

static void draw_name(struct taken_cells *taken, struct spot from, const struct arrow *arrow)
{
    char *verdict = string_print("%s turns it", arrow->pull->label);
    if (!arrow->pull->turns || !draw_words(taken, from, arrow, verdict)) {
        draw_words(taken, from, arrow, arrow->pull->label);
    }
    free(verdict);
}

static void draw_names(struct taken_cells *taken, struct spot from, const struct arrow *arrows,
                       int count, bool of_turning)
{
    for (const struct arrow *arrow = arrows; arrow < arrows + count; arrow++) {
        if (arrow->pull->turns == of_turning) {
            draw_name(taken, from, arrow);
        }
    }
}

static int longest_first(const void *first, const void *second)
{
    const struct arrow *a = first;
    const struct arrow *b = second;
    float difference = hypotf(b->right, b->up) - hypotf(a->right, a->up);
    return difference != 0 ? (difference > 0) - (difference < 0)
                           : (a->pull > b->pull) - (a->pull < b->pull);
}

/* Returns how many are long enough to be drawn. */
static int scale_arrows(struct arrow *arrows, const struct view *view,
                        const struct pull_arrow *pulls, int count)
{
    float strongest = TINY;
    for (int i = 0; i < count; i++) {
        strongest = larger(strongest, vector_length(pulls[i].force));
    }
    int reach =
        smaller_int(view->pane.width / 2 - 1, (view->pane.height - 1) / 2 * (int)CELL_SHAPE);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        vec3s share = glms_vec3_divs(pulls[i].force, strongest);
        vec3s cells = vector_scale(share, (float)smaller_int(reach, LONGEST_ARROW));
        arrows[kept] = (struct arrow){&pulls[i], cells.x, aspect_up(view->aspect, cells)};
        kept += hypotf(arrows[kept].right, arrows[kept].up) >= SHORTEST_ARROW;
    }
    return kept;
}

/* In a crowd there would be no room left for any name, so only a few neighbors are spared. */
static void take_neighbors(struct taken_cells *taken, const struct overlay *overlay)
{
    for (int i = 0; overlay->seen_count <= FEW_NEIGHBORS && i < overlay->seen_count; i++) {
        const struct animal_view *animal = snapshot_find(taken->view->snapshot, overlay->seen[i]);
        if (animal != NULL) {
            take(taken, view_spot(taken->view, animal->position));
        }
    }
}

/* Where two go the same way, the shorter has the cells that they share. */
void arrows_draw(const struct view *view, struct spot from, const struct overlay *overlay)
{
    struct arrow scaled[RULE_LIMIT + 1];
    int kept = scale_arrows(scaled, view, overlay->arrows, overlay->arrow_count);
    qsort(scaled, (size_t)kept, sizeof *scaled, longest_first);
    struct taken_cells taken = {view, NEW(bool, view->pane.width * view->pane.height)};
    take_neighbors(&taken, overlay);
    take(&taken, from);
    for (int i = kept - 1; i >= 0; i--) {
        draw_shaft(&taken, from, &scaled[i]);
    }
    /* The marker and the sign of its heading need the cells round it. */
    for (int cell = 0; cell < 9; cell++) {
        take(&taken, (struct spot){from.column + cell % 3 - 1, from.row + cell / 3 - 1});
    }
    for (int i = 0; i < kept; i++) {
        draw_tip(view, from, &scaled[i]);
    }
    /* The pull that turns it has the first choice of room. */
    draw_names(&taken, from, scaled, kept, true);
    draw_names(&taken, from, scaled, kept, false);
    free(taken.cells);
}
