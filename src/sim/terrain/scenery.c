#include "sim/terrain/scenery.h"

#include "base/memory.h"
#include "base/random.h"
#include "sim/terrain/terrain.h"

#define SOLID_TRIES 8
#define FLOWER_TRIES 20

/* A solid stands this many of its sizes from the glass, or a fish could wedge between the two. */
#define GLASS_CLEARANCE 0.8F

/* Where one of `count` things of a kind stands. Each gets its own stretch of the wall, so that they
 * do not bunch up. */
struct site {
    struct dice dice;
    vec3s foot;
    float size;
};

static struct site site_for(const struct terrain *terrain, const char *kind, int number, int count,
                            int attempt, float clearance)
{
    struct site site = {.dice = dice_make(terrain->seed, attempt, (uint32_t)number, kind)};
    float along = ((float)number + dice_between(&site.dice, 0.15F, 0.85F)) / (float)count;
    site.foot.x = terrain->size.x * along;
    float back = dice_fraction(&site.dice);
    site.size = terrain->settings.scenery_size * dice_between(&site.dice, 0.75F, 1.25F);
    float margin = clamp(site.size * clearance, terrain->size.z / 10, terrain->size.z / 2);
    site.foot.z = margin + (terrain->size.z - 2 * margin) * back;
    site.foot.y = seabed_height(&terrain->seabed, site.foot.x, site.foot.z);
    return site;
}

static struct solid boulder(struct site *site, int number)
{
    (void)number;
    return (struct solid){
        {SHAPE_BALL, site->foot, .radius = site->size * 0.6F}, MATERIAL_ROCK, HUE_GRAY};
}

static struct solid arch(struct site *site, int number)
{
    (void)number;
    struct shape shape = {SHAPE_ARCH, site->foot, .radius = site->size * 1.25F,
                          .extent = site->size / 5};
    shape.at.y -= shape.extent;
    return (struct solid){shape, MATERIAL_ROCK, HUE_GRAY};
}

static struct solid coral(struct site *site, int number)
{
    static const struct {
        enum material material;
        enum shape_kind kind;
        float radius;
        enum hue colors[2];
    } kinds[] = {{MATERIAL_STAGHORN, SHAPE_PILLAR, 0.35F, {HUE_PINK, HUE_RED}},
                 {MATERIAL_BRAIN, SHAPE_BALL, 0.45F, {HUE_LIME, HUE_TEAL}},
                 {MATERIAL_FAN, SHAPE_PILLAR, 0.4F, {HUE_MAGENTA, HUE_PURPLE}},
                 {MATERIAL_TUBE, SHAPE_PILLAR, 0.3F, {HUE_PURPLE, HUE_ORANGE}}};
    int kind = number % COUNT_OF(kinds);
    struct shape shape = {kinds[kind].kind, site->foot, .radius = site->size * kinds[kind].radius,
                          .extent = site->size};
    return (struct solid){shape, (int)kinds[kind].material,
                          (int)kinds[kind].colors[dice_pick(&site->dice, 2)]};
}

static struct solid kelp(struct site *site, int number)
{
    (void)number;
    struct shape shape = {SHAPE_PILLAR, site->foot, .radius = site->size / 12,
                          .extent = site->size * 2};
    return (struct solid){shape, MATERIAL_KELP, HUE_GREEN};
}

static struct solid bush(struct site *site, int number)
{
    (void)number;
    struct shape shape = {SHAPE_BALL, site->foot, .radius = site->size * 0.7F};
    shape.at.y += shape.radius / 3;
    return (struct solid){shape, MATERIAL_BUSH, HUE_GREEN};
}

/* The gap to the nearest other solid as seen through the glass; below 0 if they overlap. */
static float gap_to_nearest(const struct terrain *terrain, const struct solid *solid)
{
    struct box own = shape_bounds(&solid->shape);
    float gap = smaller(own.low.x, terrain->size.x - own.high.x);
    for (int i = 0; i < terrain->solid_count; i++) {
        struct box other = shape_bounds(&terrain->solids[i].shape);
        gap = smaller(gap, larger(other.low.x - own.high.x, own.low.x - other.high.x));
    }
    return gap;
}

/* Each solid tries a few sites and takes the one with the widest gap, so that it does not hide
 * another. */
static void grow(struct terrain *terrain, const char *kind, int count,
                 struct solid (*make)(struct site *site, int number))
{
    for (int number = 0; number < count; number++) {
        struct solid best = {0};
        float widest_gap = -INFINITY;
        for (int attempt = 0; attempt < SOLID_TRIES; attempt++) {
            struct site site = site_for(terrain, kind, number, count, attempt, GLASS_CLEARANCE);
            struct solid solid = make(&site, number);
            float gap = gap_to_nearest(terrain, &solid);
            if (gap > widest_gap) {
                best = solid;
                widest_gap = gap;
            }
        }
        APPEND(terrain->solids, terrain->solid_count, best);
    }
}

void scenery_grow_solids(struct terrain *terrain)
{
    grow(terrain, "arch", terrain->settings.arches, arch);
    grow(terrain, "rock", terrain->settings.rocks, boulder);
    grow(terrain, "bush", terrain->settings.bushes, bush);
    grow(terrain, "coral", terrain->settings.corals, coral);
    grow(terrain, "kelp", terrain->settings.kelp, kelp);
}

/* A flower that finds no free spot is left out. */
void scenery_grow_flowers(struct terrain *terrain)
{
    static const enum hue colors[] = {HUE_RED, HUE_YELLOW, HUE_MAGENTA, HUE_PINK, HUE_PURPLE};
    int count = terrain->settings.flowers;
    for (int number = 0; number < count; number++) {
        for (int attempt = 0; attempt < FLOWER_TRIES; attempt++) {
            struct site site = site_for(terrain, "flower", number, count, attempt, 0);
            struct flower flower = {site.foot, (int)colors[number % COUNT_OF(colors)]};
            flower.blossom.y = smaller(site.foot.y + site.size, terrain->size.y);
            if (terrain_surface(terrain, flower.blossom).distance > site.size / 4) {
                APPEND(terrain->flowers, terrain->flower_count, flower);
                break;
            }
        }
    }
}
