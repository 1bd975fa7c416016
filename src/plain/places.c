#include "plain/places.h"

#include <stdio.h>

#include "plain/sentence.h"

#define SLANT_SHARE 0.38F   /* the sine of half the angle between two of eight headings */
#define PICTURE_REACH 0.55F /* from its middle: half the tank, and a little more */
#define AHEAD_SHARE 0.6F

static struct few_words few_words_of(struct text *text)
{
    struct few_words words;
    snprintf(words.text, sizeof words.text, "%s", text_string(text));
    text_free(text);
    return words;
}

static int main_axis(vec3s way)
{
    int longest = 0;
    for (int axis = 1; axis < AXES; axis++) {
        longest = fabsf(way.raw[axis]) > fabsf(way.raw[longest]) ? axis : longest;
    }
    return longest;
}

struct few_words direction_in_words(vec3s way)
{
    static const char *const names[AXES][2] = {
        {"left", "right"}, {"down", "up"}, {"to the front", "to the back"}};
    struct lines parts = {0};
    for (int axis = 0; axis < AXES; axis++) {
        if (fabsf(way.raw[axis]) > SLANT_SHARE * vector_length(way)) {
            say(&parts, "%s", names[axis][way.raw[axis] > 0]);
        }
    }
    struct text text = {0};
    text_add(&text, parts.count == 0 ? "no way" : "");
    sentence_add_list(&text, &parts);
    return few_words_of(&text);
}

/* 0, 1 or 2. */
static int third_along(const struct snapshot *snapshot, vec3s position, int axis)
{
    float side = snapshot->size.raw[axis];
    float from_edge = position.raw[axis] - snapshot->origin.raw[axis];
    return side > 0 ? (int)clamp(3 * from_edge / side, 0, 2) : 1;
}

static bool is_outside(const struct snapshot *snapshot, vec3s position)
{
    vec3s offset = glms_vec3_abs(vector_subtract(position, snapshot_middle(snapshot)));
    return !snapshot->wraps && (offset.x > snapshot->size.x * PICTURE_REACH ||
                                offset.y > snapshot->size.y * PICTURE_REACH);
}

struct few_words place_in_words(const struct snapshot *snapshot, vec3s position)
{
    static const char *const ninths[3][3] = {
        {"at the lower left", "at the bottom", "at the lower right"},
        {"at the left", "in the middle", "at the right"},
        {"at the upper left", "at the top", "at the upper right"}};
    static const char *const heights[] = {", low down", "", ", high up"};
    static const char *const depths[] = {", near the front", "", ", near the back"};
    struct tiles tiles = snapshot->wall.tiles;
    int height = third_along(snapshot, position, 1);
    struct text text = {0};
    if (is_outside(snapshot, position)) {
        text_add(&text, "out of the picture");
    } else if (tiles_count(tiles) > 1) {
        text_print(&text, "in %s%s", tile_name(tiles, snapshot_tile_of(snapshot, position)).text,
                   tiles.rows == 1 ? heights[height] : "");
    } else {
        text_print(&text, "%s%s", ninths[height][third_along(snapshot, position, 0)],
                   depths[third_along(snapshot, position, 2)]);
    }
    return few_words_of(&text);
}

struct few_words place_in_numbers(const struct snapshot *snapshot, vec3s position)
{
    static const char *const edges[AXES] = {"left", "bottom", "front"};
    struct lines parts = {0};
    for (int axis = 0; axis < AXES && snapshot->size.raw[axis] > 0; axis++) {
        say(&parts, "%s from the %s", number_rough(position.raw[axis]).text, edges[axis]);
    }
    struct text text = {0};
    sentence_add_list(&text, &parts);
    return few_words_of(&text);
}

const char *bearing_in_words(vec3s offset, vec3s heading)
{
    static const char *const sides[AXES][2] = {{"to the left of", "to the right of"},
                                               {"below", "above"},
                                               {"nearer the front than", "further back than"}};
    float ahead = vector_dot(vector_unit(offset), vector_unit(heading));
    if (fabsf(ahead) > AHEAD_SHARE) {
        return ahead > 0 ? "ahead of" : "behind";
    }
    int axis = main_axis(offset);
    return sides[axis][offset.raw[axis] > 0];
}

/* With x to the right, y up and z away, the axle of a counterclockwise turn points away from
 * whoever sees it so. */
struct few_words circling_in_words(vec3s axle)
{
    static const char *const viewpoints[AXES] = {"the left", "above", "the front"};
    static const float looking[AXES] = {1, -1, 1};
    int axis = main_axis(axle);
    struct text text = {0};
    text_print(&text, "%s, seen from %s",
               axle.raw[axis] * looking[axis] > 0 ? "counterclockwise" : "clockwise",
               viewpoints[axis]);
    return few_words_of(&text);
}
