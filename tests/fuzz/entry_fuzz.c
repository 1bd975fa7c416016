/* Any bytes as an entry: refused with a reason, or else it keeps to the arena's limits, can be
 * written and read back, and swims in a round that leaves the other species as they were. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "play/heat.h"
#include "play/limits.h"
#include "scene/scene_read.h"

static const char preset[] = "[world]\nsize = 30 20 10\n"
                             "[species fish]\ncount = 4\nflee = on\ncohesion = on\n"
                             "[species pike]\ncount = 1\ntier = large\nmax_speed = 7\nchase = on\n"
                             "[arena]\nentrant = fish\nscore = population\nlasts = 3\n"
                             "controls = max_speed, flee.radius, cohesion, rule own\n"
                             "range.max_speed = 1 9\nbudget = max_speed + flee.radius <= 25\n";

static void write_and_read_back(const struct arena_entry *entry, const struct scene *arena)
{
    struct text first = {0};
    struct text second = {0};
    struct arena_entry again;
    struct problem problem;
    entry_write(entry, &arena->challenge, &arena->setup, &first);
    REQUIRE(entry_read(&again, arena, "again.ini", &first, &problem));
    entry_write(&again, &arena->challenge, &arena->setup, &second);
    REQUIRE(string_equal(text_string(&first), text_string(&second)));
    entry_free(&again);
    text_free(&first);
    text_free(&second);
}

static void swim(const struct arena_entry *entry, const struct scene *arena)
{
    struct heat heat = heat_begin(arena, entry, 1, 1, (struct run_options){0});
    const struct setup *setup = &heat.run->world->setup;
    REQUIRE(heat.run->world->herd.count == 5);
    REQUIRE(setup->species[setup_find_species(setup, "pike")].max_speed == 7);
    heat_advance(&heat);
    heat_advance(&heat);
    heat_free(&heat);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct text arena_text = fuzz_text((const uint8_t *)preset, strlen(preset));
    struct text text = fuzz_text(bytes, length);
    struct scene arena;
    struct arena_entry entry;
    struct problem problem = {0};
    REQUIRE(scene_read_text(&arena, "arena", &arena_text, &(struct report){0}));
    if (entry_read(&entry, &arena, "entry.ini", &text, &problem)) {
        REQUIRE(challenge_allows_setup(&arena.challenge, &entry.setup, &problem));
        write_and_read_back(&entry, &arena);
        swim(&entry, &arena);
    } else {
        REQUIRE(problem.text[0] != '\0');
    }
    entry_free(&entry);
    scene_free(&arena);
    text_free(&text);
    text_free(&arena_text);
    return 0;
}
