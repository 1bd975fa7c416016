#include "plain/scenery_words.h"

#include "base/memory.h"
#include "plain/places.h"
#include "plain/sentence.h"

#define MOST_PLACED_SOLIDS 4

static void write_size(struct text *text, const struct snapshot *snapshot,
                       const struct setup *setup)
{
    vec3s size = snapshot->size;
    sentence_add(text,
                 setup_is_flat(setup) ? "The tank is flat, %s units wide and %s high."
                                      : "The tank is %s units wide, %s high",
                 number_brief(size.x).text, number_brief(size.y).text);
    if (!setup_is_flat(setup)) {
        text_print(text, " and %s from front to back.", number_brief(size.z).text);
    }
    if (snapshot->wraps) {
        sentence_add(text, "Whatever leaves by one edge comes back at the opposite one.");
    } else if (setup->world.edges == EDGES_OPEN) {
        sentence_add(text, "It has no walls%s.",
                     snapshot->follows ? ", and the picture moves with the animals" : "");
    }
}

static void write_tiles(struct text *text, struct tiles tiles)
{
    if (tiles_count(tiles) > 1) {
        sentence_add(text, "It is cut into tiles, from A1 at the %s to %s at the %s.",
                     tiles.rows > 1 ? "top left" : "left",
                     tile_name(tiles, tiles_count(tiles) - 1).text,
                     tiles.rows > 1 ? "bottom right" : "right");
    }
}

static const char *material_noun(int material)
{
    static const char *const nouns[] = {
        [MATERIAL_ROCK] = "rock", [MATERIAL_KELP] = "kelp plant", [MATERIAL_BUSH] = "shrub"};
    return nouns[material] != NULL ? nouns[material] : "coral";
}

static void list_placed_solids(struct lines *things, const struct snapshot *snapshot)
{
    for (int i = 0; i < snapshot->scenery.solid_count; i++) {
        const struct solid *solid = &snapshot->scenery.solids[i];
        struct box box = shape_bounds(&solid->shape);
        say(things, "a %s %s wide %s", material_noun(solid->material),
            number_rough(box.high.x - box.low.x).text,
            place_in_words(snapshot, vector_between(box.low, box.high, 0.5F)).text);
    }
}

static void count_solids(struct lines *things, const struct scenery *scenery)
{
    static const int kinds[] = {MATERIAL_ROCK, MATERIAL_FAN, MATERIAL_KELP, MATERIAL_BUSH};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const char *noun = material_noun(kinds[kind]);
        int count = 0;
        for (int i = 0; i < scenery->solid_count; i++) {
            count += string_equal(material_noun(scenery->solids[i].material), noun);
        }
        if (count > 0) {
            say(things, "%d %s%s", count, noun, plural_ending(count));
        }
    }
}

static void write_contents(struct text *text, const struct snapshot *snapshot)
{
    const struct scenery *scenery = &snapshot->scenery;
    struct lines things = {0};
    if (scenery->solid_count <= MOST_PLACED_SOLIDS) {
        list_placed_solids(&things, snapshot);
    } else {
        count_solids(&things, scenery);
    }
    if (scenery->flower_count > 0) {
        say(&things, "%d flower%s", scenery->flower_count, plural_ending(scenery->flower_count));
    }
    if (scenery->refuge > 0) {
        say(&things, "a weed bed %s high along the floor", number_rough(scenery->refuge).text);
    }
    if (things.count > 0) {
        sentence_add(text, "It holds ");
        sentence_add_list(text, &things);
        text_add(text, ".");
    }
}

void describe_scenery(struct lines *lines, const struct snapshot *snapshot,
                      const struct setup *setup)
{
    struct text text = {0};
    write_size(&text, snapshot, setup);
    write_tiles(&text, snapshot->wall.tiles);
    write_contents(&text, snapshot);
    say_text(lines, &text);
}

void describe_tile(struct lines *lines, const struct snapshot *snapshot, int tile)
{
    int counts[SPECIES_LIMIT] = {0};
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct animal_view *animal = &snapshot->animals[i];
        counts[animal->species] += snapshot_tile_of(snapshot, animal->position) == tile;
    }
    struct lines kinds = {0};
    for (int species = 0; species < snapshot->species_count; species++) {
        if (counts[species] > 0) {
            say(&kinds, "%d %s", counts[species], look_label(snapshot->looks[species]));
        }
    }
    struct text text = {0};
    text_print(&text, "Tile %s holds %s", tile_name(snapshot->wall.tiles, tile).text,
               kinds.count == 0 ? "no animal" : "");
    sentence_add_list(&text, &kinds);
    text_add(&text, ".");
    say_text(lines, &text);
}

void describe_paint(struct lines *lines, const struct snapshot *snapshot)
{
    const struct paint_key *key = &snapshot->paint;
    if (!paint_is_quantity(key->kind) || snapshot->animal_count == 0) {
        return;
    }
    int counts[QUANTITY_SHADES + 1] = {0};
    for (int i = 0; i < snapshot->animal_count; i++) {
        counts[smaller_int(snapshot->animals[i].shade, QUANTITY_SHADES)]++;
    }
    struct lines shades = {0};
    double step = (double)(key->high - key->low) / (double)QUANTITY_SHADES;
    for (int shade = 1; shade <= QUANTITY_SHADES; shade++) {
        if (counts[shade] > 0) {
            say(&shades, "%d near %s", counts[shade],
                number_rough(key->low + (shade - 0.5) * step).text);
        }
    }
    struct text text = {0};
    if (shades.count > 0) {
        text_print(&text, "Color shows %s: ", key->name);
        sentence_add_list(&text, &shades);
        text_add(&text, ".");
    }
    say_text(lines, &text);
}
