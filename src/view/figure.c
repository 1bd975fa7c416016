#include "view/figure.h"

#include <string.h>

#define TAIL_SWING 0.06F /* how far a tail swings aside, as a share of the body's length */

static void add(struct figure *figure, struct spot spot, char glyph, int hue)
{
    figure->strokes[figure->count++] = (struct stroke){spot, glyph, hue};
}

static const char *row_now(const struct posed_animal *posed, const struct sprite *sprite, int row)
{
    return sprite->cells[(int)(posed->beat * (float)sprite->frames)][row];
}

static enum bearing level_bearing(const struct posed_animal *posed)
{
    return posed->pose.leftward ? BEARING_LEFT : BEARING_RIGHT;
}

/* A glyph of a sprite that faces right, as it looks when the animal points another way. */
static char turned(char glyph, enum bearing bearing)
{
    static const char *const flat = "><-=_~()/\\";
    static const char *const upright[] = {"^v|H||un\\/", "v^|H||nu\\/"};
    if (bearing < BEARING_UP) {
        return (char)(bearing == BEARING_LEFT ? sprite_mirror(glyph) : glyph);
    }
    const char *found = strchr(flat, glyph);
    return (char)(found != NULL ? upright[bearing - BEARING_UP][found - flat] : glyph);
}

/* Spaces between the outlines of a tall sprite are its body, and hide what is behind it. */
static bool is_body(const struct sprite *sprite, const char *row, int column)
{
    bool before = false;
    bool after = false;
    for (int i = 0; row[column] == ' ' && sprite->rows > 2 && i < sprite->columns; i++) {
        before |= i < column && row[i] != ' ';
        after |= i > column && row[i] != ' ';
    }
    return row[column] != ' ' || (before && after);
}

/* Lays one column of the sprite across the body, with its spine in `middle`. */
static void add_slice(struct figure *figure, const struct posed_animal *posed,
                      const struct sprite *sprite, int column, struct spot middle,
                      enum bearing bearing)
{
    static const struct spot downwards[BEARINGS] = {{0, 1}, {0, 1}, {1, 0}, {-1, 0}};
    int spine = sprite->spine;
    for (int row = 0; row < sprite->rows; row++) {
        const char *glyphs = row_now(posed, sprite, row);
        int below = row - spine;
        if (!is_body(sprite, glyphs, column)) {
            continue;
        }
        struct spot spot = {middle.column + below * downwards[bearing].column,
                            middle.row + below * downwards[bearing].row};
        figure->mouth = below == 0 ? &figure->strokes[figure->count] : figure->mouth;
        add(figure, spot, turned(glyphs[column], bearing),
            sprite_set_hue(posed->sprite_set, glyphs[column]));
    }
}

static void lay_level(struct figure *figure, const struct posed_animal *posed,
                      const struct sprite *sprite, struct spot middle)
{
    for (int column = 0; column < sprite->columns; column++) {
        int ahead = column - sprite->columns / 2;
        struct spot spot = {middle.column + (posed->pose.leftward ? -ahead : ahead), middle.row};
        add_slice(figure, posed, sprite, column, spot, level_bearing(posed));
    }
}

/* Letters cannot be rotated, so an animal that swims up or down a top view is drawn as an arrow. */
static void lay_upright(struct figure *figure, const struct posed_animal *posed, int rows,
                        struct spot middle, enum bearing bearing)
{
    for (int row = 0; row < rows; row++) {
        int ahead = row - rows / 2;
        struct spot spot = {middle.column, middle.row + (bearing == BEARING_UP ? -ahead : ahead)};
        add(figure, spot, turned(row == rows - 1 ? '>' : '-', bearing),
            posed->sprite_set->look->color);
    }
}

/* Places on the screen along the animal's path, from its head back, one for each column of its
 * sprite. Where the path gives out, the body goes straight on. */
static void trace_path(const struct posed_animal *posed, int count, vec3s *places)
{
    vec3s path[PATH_POINTS + 1];
    int points = animation_path(posed->view->snapshot, posed->animal, &posed->pose, path);
    vec3s shift = vector_subtract(view_unwrap(posed->view, path[0]), path[0]);
    for (int i = 0; i < points; i++) {
        path[i] = view_project(posed->view, vector_add(path[i], shift));
    }
    vec3s at = path[0];
    vec3s stride = vector(posed->pose.leftward ? 1 : -1, 0, 0);
    int next = 1;
    for (int i = 0; i < count; i++) {
        places[i] = at;
        float left = 1;
        for (; next < points; next++) {
            vec3s leg = vector_subtract(path[next], at);
            float length = larger(fabsf(leg.x), fabsf(leg.y) * CELL_SHAPE);
            stride = length > 0.001F ? vector_scale(leg, 1 / length) : stride;
            if (length >= left) {
                break;
            }
            at = vector_add(at, leg);
            left -= length;
        }
        at = vector_add_scaled(at, stride, left);
    }
}

/* The beat is a wave that runs down the body and grows towards the tail. It is from side to side,
 * so only a top view shows it. */
static vec3s tail_swing(const struct posed_animal *posed, vec3s forward, int from_head, int columns)
{
    float along = (float)from_head / (float)columns;
    float aside =
        TAIL_SWING * (float)columns * along * along * sinf(2 * PI * (posed->beat - along / 2));
    vec3s across = vector(-forward.y * CELL_SHAPE, forward.x / CELL_SHAPE, 0);
    return vector_scale(across, posed->view->aspect == ASPECT_TOP ? aside : 0);
}

static void lay_along_path(struct figure *figure, const struct posed_animal *posed,
                           const struct sprite *sprite)
{
    vec3s places[SPRITE_COLUMNS + 1];
    trace_path(posed, sprite->columns + 1, places);
    for (int column = 0; column < sprite->columns; column++) {
        int from_head = sprite->columns - 1 - column;
        vec3s forward = vector_subtract(places[from_head], places[from_head + 1]);
        vec3s place =
            vector_add(places[from_head], tail_swing(posed, forward, from_head, sprite->columns));
        add_slice(figure, posed, sprite, column, spot_at(place),
                  bearing_of(forward.x, -forward.y * CELL_SHAPE));
    }
}

/* How far to move cells from `low` to `high` to bring them between `first` and `last`. */
static int nudge(int low, int high, int first, int last)
{
    return low < first ? first - low : smaller_int(last - high, 0);
}

/* Shifts a figure so that the edge of the wall does not cut it off. */
static void keep_whole(struct figure *figure, struct rectangle glass)
{
    struct rectangle extent = {glass.last, glass.first};
    for (int i = 0; i < figure->count; i++) {
        struct spot spot = figure->strokes[i].spot;
        extent.first.column = smaller_int(extent.first.column, spot.column);
        extent.first.row = smaller_int(extent.first.row, spot.row);
        extent.last.column = larger_int(extent.last.column, spot.column);
        extent.last.row = larger_int(extent.last.row, spot.row);
    }
    int right =
        nudge(extent.first.column, extent.last.column, glass.first.column, glass.last.column);
    int down = nudge(extent.first.row, extent.last.row, glass.first.row, glass.last.row);
    for (int i = 0; i < figure->count; i++) {
        figure->strokes[i].spot.column += right;
        figure->strokes[i].spot.row += down;
    }
}

/* Letters cannot be tilted, and a tall sprite with several joints is unreadable. So it has one,
 * behind which its tail lies a row higher or lower where it has dived or climbed. */
static void lay_with_joint(struct figure *figure, const struct posed_animal *posed,
                           const struct sprite *sprite)
{
    vec3s places[SPRITE_COLUMNS] = {0};
    trace_path(posed, sprite->columns, places);
    vec3s head = places[0];
    vec3s tail = places[sprite->columns - 1];
    struct spot middle = spot_at(vector((head.x + tail.x) / 2, head.y, 0));
    int drop = (int)clamp(tail.y - head.y, -1, 1);
    int joint = sprite->columns / 5;
    for (int column = 0; column < sprite->columns; column++) {
        int ahead = column - sprite->columns / 2;
        struct spot spot = {middle.column + (posed->pose.leftward ? -ahead : ahead),
                            middle.row + (column <= joint ? drop : 0)};
        add_slice(figure, posed, sprite, column, spot, level_bearing(posed));
        if (column == joint && drop != 0 && figure->mouth != NULL && figure->mouth->glyph != ' ') {
            figure->mouth->glyph = turned(drop > 0 ? '/' : '\\', level_bearing(posed));
        }
    }
}

void figure_of_sprite(struct figure *figure, const struct posed_animal *posed,
                      const struct sprite *sprite)
{
    const struct view *view = posed->view;
    int body = posed->sprite_set->look->body;
    enum bearing bearing = (enum bearing)posed->pose.bearings[view->aspect];
    figure->count = 0;
    figure->mouth = NULL;
    if (body == BODY_BENDING && view->aspect == ASPECT_SIDE && sprite->rows > 1) {
        lay_with_joint(figure, posed, sprite);
    } else if (body == BODY_BENDING) {
        lay_along_path(figure, posed, sprite);
    } else if (body == BODY_STIFF && view->aspect == ASPECT_TOP && bearing >= BEARING_UP &&
               sprite->rows == 1) {
        lay_upright(figure, posed, (sprite->columns + 2) / 3, posed->spot, bearing);
    } else {
        lay_level(figure, posed, sprite, posed->spot);
    }
    keep_whole(figure, view->limits);
}

char figure_resting_glyph(enum activity activity)
{
    static const char glyphs[ACTIVITY_DEAD] = {
        [ACTIVITY_PERCHED] = 'V', [ACTIVITY_COCOON] = '0', [ACTIVITY_ASLEEP] = 'z'};
    return glyphs[activity];
}

/* An animal that is seen nearly end on has a level bearing, even where its octant is upright. */
static enum bearing glyph_bearing(const struct posed_animal *posed)
{
    int octant = posed->pose.octants[posed->view->aspect];
    if (octant_is_upright(octant)) {
        return octant < OCTANTS / 2 ? BEARING_UP : BEARING_DOWN;
    }
    return (enum bearing)posed->pose.bearings[posed->view->aspect];
}

void figure_of_glyph(struct figure *figure, const struct posed_animal *posed)
{
    char glyph = figure_resting_glyph(posed->animal->activity);
    if (glyph == 0) {
        glyph = sprite_set_glyph(posed->sprite_set, posed->animal->species, glyph_bearing(posed),
                                 posed->beat);
    }
    figure->count = 0;
    figure->mouth = NULL;
    add(figure, posed->spot, glyph, posed->sprite_set->look->color);
}

bool figure_wake(struct stroke *wake, const struct posed_animal *posed, int columns)
{
    static const struct spot behind[OCTANTS] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                                {1, 0},  {1, -1}, {0, -1}, {-1, -1}};
    int octant = posed->pose.octants[posed->view->aspect];
    bool needs_none = columns > 1 && octant % 2 == 0;
    if (octant == NO_OCTANT || needs_none || posed->animal->activity >= ACTIVITY_PERCHED) {
        return false;
    }
    struct spot spot = {posed->spot.column + behind[octant].column * (1 + columns / 2),
                        posed->spot.row + behind[octant].row};
    *wake = (struct stroke){spot, octant_stroke(octant), posed->sprite_set->look->color};
    return true;
}

/* Each glyph of the fin is one column further back, at the height of the matching link of the fin's
 * chain. */
void figure_of_fin(struct figure *fin, const struct posed_animal *posed, const struct figure *body)
{
    const struct sprite *sprite = &posed->sprite_set->fin;
    const struct view *view = posed->view;
    fin->count = 0;
    if (body->mouth == NULL || posed->pose.trail == NULL ||
        posed->pose.bearings[view->aspect] >= BEARING_UP) {
        return;
    }
    struct spot spot = body->strokes[0].spot;
    int rise = spot.row - view_spot(view, posed->animal->position).row;
    for (int link = 0; link < sprite->columns; link++) {
        char glyph = row_now(posed, sprite, 0)[sprite->columns - 1 - link];
        int row = view_spot(view, posed->pose.trail->fin[smaller_int(link, FIN_LINKS - 1)]).row;
        spot.column += posed->pose.leftward ? 1 : -1;
        spot.row = clamp_int(row + rise, spot.row - 1, spot.row + 1);
        add(fin, spot, turned(glyph, level_bearing(posed)),
            sprite_set_hue(posed->sprite_set, glyph));
    }
}
