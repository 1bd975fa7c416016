#include "sim/world_settings.h"

#include "base/memory.h"
#include "sim/paint.h"

#define WORLD(field) .offset = offsetof(struct world_settings, field)
#define WALL(field) .offset = offsetof(struct wall_settings, field)
#define ROCK(field) .offset = offsetof(struct solid, field)

const char *const views_names[] = {"auto", "both", "side", "top", NULL};

static const char *const edges[] = {"bounce", "wrap", "open", NULL};
static const char *const indexes[] = {"grid", "octree", "brute", NULL};
static const char *const follows[] = {"auto", "on", "off", NULL};
static const char *const landscapes[] = {"water", "land", NULL};
static const char *const materials[] = {"rock", "staghorn", "fan",  "brain",
                                        "tube", "kelp",     "bush", NULL};

static const struct setting world_rows[] = {
    SETTING(SETTING_SIZE, "size", "96 32 32", "width, height and depth; depth 0 is flat",
            WORLD(size), .high = 1e6, .start_only = true),
    CHOICE("edges", "bounce", edges, "what happens at the glass", WORLD(edges)),
    NUMBER("dt", "0.05", 0.0001, 10, 0.01, "s", "simulated time in one tick", WORLD(dt)),
    SETTING(SETTING_SEED, "seed", "1", "the same seed gives the same run", WORLD(seed), .step = 1,
            .start_only = true),
    CHOICE("index", "grid", indexes, "how neighbors are looked up", WORLD(index)),
    NUMBER("group_distance", "5", 0, 1e6, 0.5, "units", "animals this close are one group",
           WORLD(group_distance)),
    WHOLE("max_population", "10000", 0, ANIMAL_LIMIT, 100, "animals",
          "no births while this many live", WORLD(max_population)),
    NUMBER("refuge", "0", 0, 1e6, 1, "units", "hunters see nobody below this height",
           WORLD(refuge)),
    NUMBER("year_length", "0", 0, 1e6, 5, "s", "time for four seasons; 0 for none",
           WORLD(year_length)),
    WHOLE("food_sites", "0", 0, 1000000, 25, "sites", "places where food grows", WORLD(food.sites)),
    NUMBER("food_energy", "0.5", 0, 1, 0.05, "energy", "what one meal of food gives",
           WORLD(food.energy)),
    NUMBER("food_regrow", "8", 0, 1e6, 1, "s", "mean time for food to grow back",
           WORLD(food.regrow)),
    SETTING(SETTING_SHAPE, "food_place", "anywhere", "where food grows", WORLD(food.place)),
    NUMBER("seabed", "0", 0, 1e5, 0.5, "units", "mean height of the ground; 0 for none",
           WORLD(terrain.seabed)),
    NUMBER("roughness", "0.6", 0, 1, 0.1, "share", "how hilly the ground is",
           WORLD(terrain.roughness)),
    WHOLE("rocks", "0", 0, 500, 1, "rocks", "boulders strewn on the ground", WORLD(terrain.rocks)),
    WHOLE("arches", "0", 0, 100, 1, "arches", "rock arches to swim through", WORLD(terrain.arches)),
    WHOLE("corals", "0", 0, 1000, 1, "corals", "staghorn, fan, brain and tube corals",
          WORLD(terrain.corals)),
    WHOLE("kelp", "0", 0, 500, 1, "stalks", "tall stalks of seaweed", WORLD(terrain.kelp)),
    WHOLE("bushes", "0", 0, 500, 1, "bushes", "round bushes", WORLD(terrain.bushes)),
    WHOLE("flowers", "0", 0, 1000, 1, "flowers", "flowers to perch on", WORLD(terrain.flowers)),
    NUMBER("scenery_size", "6", 0.1, 1e5, 0.5, "units", "usual height of a coral or a flower",
           WORLD(terrain.scenery_size)),
    NUMBER("field_cell", "1.5", 0.01, 1e6, 0.5, "units", "side of one cell of the rock field",
           WORLD(terrain.field_cell)),
    WHOLE("field_smoothing", "1", 0, 8, 1, "passes", "how often the rock field is blurred",
          WORLD(terrain.field_smoothing)),
};

static const struct setting wall_rows[] = {
    SETTING(SETTING_TILES, "tiles", "1x1", "columns and rows of screens", WALL(tiles),
            .high = TILE_LIMIT),
    NUMBER("ticks_per_second", "20", 0.1, 10000, 5, "ticks/s", "what 1x means on screen",
           WALL(ticks_per_second)),
    CHOICE("follow", "auto", follows,
           "keep the animals in the middle; auto if open, or wrapped and cropped", WALL(follow)),
    CHOICE("landscape", "water", landscapes, "draw the ground as sand or as grass",
           WALL(landscape)),
    SWITCH("caustics", "off", "ripples, and their light on the ground", WALL(caustics)),
    NUMBER("day_length", "0", 0, 1e6, 10, "s", "time for a day and a night; 0 for no night",
           WALL(day_length)),
    SWITCH("wakes", "off", "a faint stroke behind each head shows its way", WALL(wakes)),
    SETTING(SETTING_WORD, "paint", "species",
            "what color shows: species, heading, speed, depth, energy, group, activity, "
            "trait.NAME or RULE.MEMORY",
            WALL(paint), .choices = paint_names),
    CHOICE("views", "auto", views_names, "auto drops one when room is short", WALL(views)),
    NUMBER("close_up", "0", 0, 1e6, 1, "units",
           "the camera starts on a ball of this radius; 0 for the tank", WALL(close_up)),
};

static const struct setting rock_rows[] = {
    SETTING(SETTING_SHAPE, "shape", "anywhere", "a ball, a box, a pillar or an arch", ROCK(shape)),
    CHOICE("material", "rock", materials, "what it is drawn as", ROCK(material)),
    CHOICE("color", "gray", hue_names, "its color", ROCK(color)),
};

const struct setting_table world_table = {world_rows, COUNT_OF(world_rows)};
const struct setting_table wall_table = {wall_rows, COUNT_OF(wall_rows)};
const struct setting_table rock_table = {rock_rows, COUNT_OF(rock_rows)};
