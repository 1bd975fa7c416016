#include "sim/species_settings.h"

#include "base/memory.h"
#include "draw/sprite.h"

#define AT(field) .offset = offsetof(struct species, field)
#define SPRITE(name, help, field) \
    SETTING(SETTING_SPRITE, name, "none", help, AT(field), .normalize = sprite_normalize)

static const char *const motions[] = {"point", "glide", "fish", "hover", "flutter", NULL};
static const char *const neighbor_modes[] = {"radius", "nearest", "fixed", NULL};
static const char *const noise_shapes[] = {"normal", "uniform", NULL};
static const char *const tiers[] = {"small", "medium", "large", "shark", NULL};
static const char *const habits[] = {"fly", "cocoon", "sleep", "die", NULL};
static const char *const bodies[] = {"stiff", "bending", "winged", NULL};

static const struct setting rows[] = {
    WHOLE("count", "0", 0, ANIMAL_LIMIT, 10, "animals", "how many there are", AT(count)),
    CHOICE("motion", "point", motions, "the way that it moves", AT(motion)),
    NUMBER("max_speed", "none", 0, NO_LIMIT, 0.5, "units/s", "its top speed", AT(max_speed),
           .can_be_none = true),
    NUMBER("min_speed", "0", 0, NO_LIMIT, 0.5, "units/s", "it never goes slower", AT(min_speed)),
    NUMBER("max_force", "none", 0, NO_LIMIT, 0.5, "units/s^2", "the hardest one rule can steer",
           AT(max_force), .can_be_none = true),
    SWITCH("hold_formulas", "off", "a formula pushes with max_force at most", AT(hold_formulas)),
    NUMBER("view_angle", "360", 0, 360, 15, "degrees", "how far round it sees", AT(view_angle)),
    CHOICE("neighbors", "radius", neighbor_modes, "which of its own kind it heeds", AT(neighbors)),
    WHOLE("neighbor_count", "7", 1, NEIGHBOR_LIMIT, 1, "animals", "how many, if nearest or fixed",
          AT(neighbor_count)),
    NUMBER("noise", "0", 0, 100, 0.05, "radians", "a random turn each tick", AT(noise)),
    CHOICE("noise_shape", "normal", noise_shapes, "noise is an sd, or a full width",
           AT(noise_shape)),
    NUMBER("drag", "0", 0, 100, 0.05, "1/s", "how fast it loses speed", AT(drag)),
    NUMBER("turn_rate", "none", 0, NO_LIMIT, 10, "degrees/s", "its fastest turn; not for points",
           AT(turn_rate), .can_be_none = true),
    NUMBER("cruise", "0.5", 0, 1, 0.05, "share", "calm speed of a fish or hoverer", AT(cruise)),
    NUMBER("drift", "0.3", 0, 100, 0.1, "s", "how long a fish slides in a turn", AT(drift)),
    NUMBER("max_pitch", "30", 0, 85, 5, "degrees", "a fish's steepest climb or dive",
           AT(max_pitch)),
    NUMBER("burst", "1", 0.01, 100, 0.1, "s", "how long a fish beats its tail", AT(burst)),
    NUMBER("coast", "0", 0, 100, 0.1, "s", "how long it then glides", AT(coast)),
    NUMBER("wobble", "1", 0, 100, 0.1, "radians/s", "how crooked a flutter is", AT(wobble)),

    SETTING(SETTING_SHAPE, "start", "anywhere", "where new animals appear", AT(start)),
    NUMBER("start_speed", "0.5", 0, 1, 0.1, "share", "their speed, as a share of the top",
           AT(start_speed)),
    NUMBER("start_order", "0", 0, 1, 0.1, "share", "0: they head anywhere; 1: all to the right",
           AT(start_order)),
    NUMBER("restock", "0", 0, 1e6, 1, "s", "mean wait to replace one; 0 for never", AT(restock)),
    CHOICE("tier", "small", tiers, "it fears hunters of a higher tier", AT(tier)),

    NUMBER("burn", "0", 0, 100, 0.005, "energy/s", "energy used; it starves at 0", AT(burn)),
    NUMBER("lifespan", "0", 0, 1e6, 10, "s", "mean age at death; 0 for no limit", AT(lifespan)),
    SETTING(SETTING_TRAITS, "traits", "none", "what children inherit", AT(traits)),
    NUMBER("variation", "0", 0, 1, 0.01, "sd", "spread of traits in new arrivals", AT(variation)),
    NUMBER("mutation", "0.015", 0, 1, 0.005, "sd", "how far a child's trait strays", AT(mutation)),
    NUMBER("trait_cost", "0.33", 0, 10, 0.03, "share", "extra burn for speed and sight",
           AT(trait_cost)),
    CHOICE("in_spring", "fly", habits, "what it does in spring", AT(habits[0])),
    CHOICE("in_summer", "fly", habits, "what it does in summer", AT(habits[1])),
    CHOICE("in_autumn", "fly", habits, "what it does in autumn", AT(habits[2])),
    CHOICE("in_winter", "fly", habits, "what it does in winter", AT(habits[3])),

    CHOICE("color", "cyan", hue_names, "its color; each new species gets the next", AT(look.color)),
    NUMBER("length", "0", 0, 1e6, 0.5, "units", "picks the sprite; 0 always draws it",
           AT(look.length)),
    SPRITE("sprite", "its picture, facing right", look.sprite),
    SPRITE("large_sprite", "its picture where there is room", look.large_sprite),
    SPRITE("top_sprite", "its picture from above", look.top_sprite),
    SPRITE("large_top_sprite", "from above, where there is room", look.large_top_sprite),
    SPRITE("glyphs", "as one cell: right, left, up, down; or two wing beats", look.glyphs),
    SPRITE("fin", "a fin that trails behind", look.fin),
    SPRITE("marks", "the glyphs drawn in mark_color", look.marks),
    CHOICE("mark_color", "plain", hue_names, "color of its stripes or spots", AT(look.mark_color)),
    CHOICE("body", "stiff", bodies, "bending follows its path; winged flaps", AT(look.body)),
    NUMBER("beat", "2", 0, 50, 0.5, "1/s", "tail or wing beats at half speed", AT(look.beat)),
    SWITCH("glow", "off", "it shines at night", AT(look.glow)),
    SETTING(SETTING_PROSE, "label", "\"\"", "its name on screen", AT(look.label)),
    SETTING(SETTING_PROSE, "title", "\"\"", "its full name", AT(look.title)),
    SETTING(SETTING_PROSE, "about", "\"\"", "a few words for its panel", AT(look.about)),
};

const struct setting_table species_table = {rows, COUNT_OF(rows)};
