#include "view/arrangement.h"

#include "base/memory.h"

#define MOST_STRETCH 1.2F /* the most distortion at which a ball still looks round */

/* Two views are kept unless one alone would fit this many times as well. */
#define BOTH_VIEWS_WORTH 1.3F
#define BOTH_CLOSE_UPS_WORTH 1.7F
#define OWN_TOP_VIEWS_WORTH 1.2F
#define TOP_ALONE_WORTH 0.5F /* the side view has the ground, and is the easier to read */

#define LIKE_HEIGHT 0.75F /* of the taller of two views that stand side by side */
#define FEWEST_ROWS 3     /* for a view that has another beside it */
#define PLENTY 1e4F       /* rows */

static int view_count(const struct arrangement *arrangement)
{
    return arrangement->counts[ASPECT_TOP] + arrangement->counts[ASPECT_SIDE];
}

/* The rows inside the borders of this many views, one above the other. */
static int rows_inside(const struct arrangement *arrangement, int views)
{
    return arrangement->height - 1 - views;
}

/* Where rows are short, the view that wants fewer gets all that it wants, up to an equal share. */
void arrangement_share_rows(const struct arrangement *arrangement, const float wanted[ASPECTS],
                            int rows[ASPECTS])
{
    enum aspect lower = wanted[ASPECT_TOP] <= wanted[ASPECT_SIDE] ? ASPECT_TOP : ASPECT_SIDE;
    int left = rows_inside(arrangement, view_count(arrangement));
    int views = view_count(arrangement);
    for (int turn = 0; turn < ASPECTS; turn++) {
        int aspect = ((int)lower + turn) % ASPECTS;
        int count = arrangement->counts[aspect];
        rows[aspect] = 0;
        if (count > 0) {
            int most = arrangement->beside ? rows_inside(arrangement, count) / count : left / views;
            rows[aspect] = clamp_int((int)lroundf(smaller(wanted[aspect], PLENTY)), 1, most);
            left -= count * rows[aspect];
            views -= count;
        }
    }
}

/* The most rows to a unit at which no view is cropped. */
static float rows_that_fit(const struct arrangement *arrangement, vec3s size)
{
    int tops = arrangement->counts[ASPECT_TOP];
    float top = (float)tops * size.z;
    float side = (float)arrangement->counts[ASPECT_SIDE] * size.y;
    if (arrangement->beside) {
        return smaller((float)rows_inside(arrangement, tops) / top,
                       (float)rows_inside(arrangement, 1) / side);
    }
    return (float)rows_inside(arrangement, view_count(arrangement)) / (top + side);
}

static void fit_tank(struct arrangement *arrangement, vec3s size, int pane_width)
{
    struct scale most = {(float)arrangement->width / size.x, rows_that_fit(arrangement, size)};
    struct scale *whole = &arrangement->whole;
    struct scale *home = &arrangement->home;
    whole->columns = smaller(most.columns, most.rows * CELL_SHAPE * MOST_STRETCH);
    whole->rows = smaller(most.rows, most.columns / CELL_SHAPE * MOST_STRETCH);
    home->columns = larger(most.columns, most.rows * CELL_SHAPE / MOST_STRETCH);
    home->rows = larger(most.rows, most.columns / CELL_SHAPE / MOST_STRETCH);
    /* A long wall scrolls whatever is done, so its animals need not be squeezed. */
    if (home->columns > 2 * most.columns) {
        home->columns = most.rows * CELL_SHAPE;
    }
    float heights = (float)arrangement->counts[ASPECT_TOP] * size.z +
                    (float)arrangement->counts[ASPECT_SIDE] * size.y;
    float cells = size.x * whole->columns * heights * whole->rows;
    arrangement->fit = cells / (float)((pane_width - 2) * (arrangement->height - 2));
    /* Cropping cannot fill the room under the lower of two views that stand side by side. */
    if (arrangement->beside) {
        float top = (float)arrangement->counts[ASPECT_TOP] * size.z;
        float likeness = smaller(smaller(top, size.y) / larger(top, size.y) / LIKE_HEIGHT, 1);
        arrangement->fit *= likeness * likeness;
    }
}

static void fit_close_up(struct arrangement *arrangement, float radius, int pane_width)
{
    int rows[ASPECTS];
    arrangement_share_rows(arrangement, (float[]){PLENTY, PLENTY}, rows);
    int height = rows[ASPECT_TOP] > 0 ? rows[ASPECT_TOP] : rows[ASPECT_SIDE];
    float across = smaller((float)arrangement->width, (float)height * CELL_SHAPE);
    if (across / (2 * radius) > arrangement->home.columns) {
        arrangement->home =
            (struct scale){across / (2 * radius), across / (2 * radius) / CELL_SHAPE};
    }
    arrangement->fit =
        across / smaller((float)pane_width - 2, (float)(arrangement->height - 2) * CELL_SHAPE);
}

static float worth(const struct arrangement *arrangement, float close_up)
{
    if (arrangement->counts[ASPECT_SIDE] == 0) {
        return TOP_ALONE_WORTH;
    }
    if (arrangement->counts[ASPECT_TOP] == 0) {
        return 1;
    }
    return (close_up > 0 ? BOTH_CLOSE_UPS_WORTH : BOTH_VIEWS_WORTH) *
           (arrangement->counts[ASPECT_TOP] > 1 ? OWN_TOP_VIEWS_WORTH : 1);
}

static bool is_allowed(const struct arrangement *arrangement, enum views views)
{
    int stacked = arrangement->beside ? arrangement->counts[ASPECT_TOP] : view_count(arrangement);
    int fewest = view_count(arrangement) > 1 && views == VIEWS_AUTO ? FEWEST_ROWS : 1;
    if (arrangement->width < 1 || rows_inside(arrangement, stacked) < stacked * fewest) {
        return false;
    }
    bool has_top = arrangement->counts[ASPECT_TOP] > 0;
    bool has_side = arrangement->counts[ASPECT_SIDE] > 0;
    return views == VIEWS_AUTO ||
           (has_top == (views != VIEWS_SIDE) && has_side == (views != VIEWS_TOP));
}

struct arrangement arrangement_choose(int width, int height, vec3s size, int top_views,
                                      enum views views, float close_up)
{
    struct arrangement ways[] = {{.counts = {top_views, 1}}, {{top_views, 1}, .beside = true},
                                 {.counts = {1, 1}},         {{1, 1}, .beside = true},
                                 {.counts = {0, 1}},         {.counts = {1, 0}}};
    struct arrangement best = {0};
    for (struct arrangement *way = ways; way < ways + COUNT_OF(ways); way++) {
        way->width = way->beside ? (width - 3) / 2 : width - 2;
        way->height = height;
        if (!is_allowed(way, size.z > 0 ? views : VIEWS_SIDE)) {
            continue;
        }
        fit_tank(way, size, width);
        if (close_up > 0) {
            fit_close_up(way, close_up, width);
        }
        way->fit *= worth(way, close_up);
        best = best.width == 0 || way->fit > best.fit ? *way : best;
    }
    return best;
}
