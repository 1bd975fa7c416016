/* How the work gets done never changes the result: not the vectors, the threads or the index. */
#include "base/memory.h"
#include "sim/metric/metric_ref.h"
#include "sim/metric/pairs.h"
#include "sim/sense/dispatch.h"
#include "sim/sense/sense.h"
#include "support/check.h"
#include "support/machines.h"
#include "support/shell.h"

#define ANIMAL_TICKS_A_RUN 15000
#define RANDOM_SCENES 150

TEST(every_preset_has_one_hash)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        assert_one_hash(preset->name, "", ticks_for(preset->name, ANIMAL_TICKS_A_RUN));
    }
}

/* A small world never wakes the threads, so these are big enough to need all eight. */
TEST(threads_share_out_a_big_world)
{
    assert_one_hash("boids", "count=3300; world.size=300 80 70", 4);
    assert_one_hash("everything",
                    "world.max_population=5000; sardine.count=2600; grazer.count=700; "
                    "world.size=300 80 70; sardine.start=anywhere",
                    4);
}

TEST(the_flags_reach_the_same_hash)
{
    const char *command = "shoal dump boids --set count=900 --ticks 10 --format hash";
    assert_string_equal(output_of("%s --simd off --threads 1", command),
                        output_of("%s --simd auto --threads 2", command));
}

static const char *one_of(struct dice *dice, const char *choices)
{
    int count = 1;
    for (const char *letter = choices; *letter != '\0'; letter++) {
        count += *letter == '|';
    }
    for (int skip = dice_pick(dice, count); skip > 0; skip--) {
        choices = strchr(choices, '|') + 1;
    }
    return kept(string_print("%.*s", (int)strcspn(choices, "|"), choices));
}

static void add_random_species(struct text *text, struct dice *dice, int number, bool few)
{
    static const char *const rows[][2] = {
        {"tier", "small|small|large|shark"},
        {"start", "anywhere|anywhere|ball 4 4 0 3|ball 4 4 0 0.01"},
        {"view_angle", "360|360|270|90"},
        {"neighbors", "radius|radius|radius|nearest|nearest|fixed"},
        {"neighbor_count", "1|7|8|32"},
        {"max_speed", "0.5|4|40"},
        {"traits", "none|sight"},
        {"variation", "0.3"},
    };
    static const char *const radii[] = {
        "separation.radius",    "alignment.radius",   "cohesion.radius",
        "pace.radius",          "zones.repel_radius", "zones.align_radius",
        "zones.attract_radius", "flee.radius",        "chase.radius"};
    text_print(text, "[species kind%d]\n", number);
    text_print(text, "count = %s\n", one_of(dice, few ? "0|1|5" : "1|2|9|60|150|400"));
    for (int row = 0; row < COUNT_OF(rows); row++) {
        text_print(text, "%s = %s\n", rows[row][0], one_of(dice, rows[row][1]));
    }
    for (int row = 0; row < COUNT_OF(radii); row++) {
        if (dice_chance(dice, 0.5F)) {
            text_print(text, "%s = %s\n", radii[row], one_of(dice, "0|1|1|2|2|3.3|7|1000"));
        }
    }
}

static struct run *start_random_scene(struct dice *dice)
{
    struct text text = {0};
    text_print(&text, "[world]\nsize = %s\n", one_of(dice, "8 8 8|30 20 0|40 9 12|9000 9000 9000"));
    text_print(&text, "edges = %s\n", one_of(dice, "bounce|wrap|open"));
    text_print(&text, "index = %s\n", one_of(dice, "grid|grid|octree|brute"));
    text_print(&text, "refuge = %s\n", one_of(dice, "0|3"));
    bool many = dice_chance(dice, 0.1F);
    for (int left = many ? SPECIES_LIMIT : 1 + dice_pick(dice, 3); left > 0; left--) {
        add_random_species(&text, dice, left, many);
    }
    struct run *run = start(text.bytes, "");
    text_free(&text);
    return run;
}

/* On whole-number places, many are equally near, exactly at a radius, or at one point. */
static void snap_to_lattice(struct world *world)
{
    for (int slot = 0; slot < world->herd.count; slot++) {
        for (int axis = 0; axis < AXES; axis++) {
            float *at = &herd_numbers(&world->herd, COLUMN_POSITION + axis)[slot];
            *at = floorf(*at);
        }
    }
    world_settle(world);
}

static void assert_same_senses(const struct senses *a, const struct senses *b, int count)
{
    for (int sense = 0; sense < SUM_COUNT; sense++) {
        for (int part = 0; part < SUM_PARTS; part++) {
            assert_memory_equal(a->sums[sense][part], b->sums[sense][part], count * sizeof(float));
        }
    }
    for (int sense = 0; sense < SIGHTING_COUNT; sense++) {
        assert_memory_equal(a->sightings[sense], b->sightings[sense], count * sizeof(int32_t));
    }
}

static void assert_lanes_agree(struct world *world)
{
    static const struct run_options in_lanes[] = {{.portable = true}, {0}};
    static struct senses plain;
    sense_prepare(world);
    for (int first = 0; first < world->herd.count; first += BLOCK_SIZE) {
        struct span slots = {first, smaller_int(first + BLOCK_SIZE, world->herd.count)};
        world->run_options = (struct run_options){.plain = true};
        sense_block(world, world->workers, slots);
        plain = world->workers->block.senses;
        for (int i = 0; i < COUNT_OF(in_lanes); i++) {
            world->run_options = in_lanes[i];
            sense_block(world, world->workers, slots);
            assert_same_senses(&plain, &world->workers->block.senses, slots.end - first);
        }
    }
}

TEST(lanes_sense_what_the_plain_loop_does)
{
    for (uint32_t scene = 0; scene < RANDOM_SCENES; scene++) {
        struct dice dice = dice_make(1, 0, scene, "scene");
        struct run *run = start_random_scene(&dice);
        assert_lanes_agree(run->world);
        advance(run, 2);
        snap_to_lattice(run->world);
        assert_lanes_agree(run->world);
        run_free(run);
    }
}

static float squared_between(const struct sample *sample, int one, int other)
{
    vec3s position = world_position(sample->world, sample->slots[one]);
    return world_squared_distance(sample->world, position, sample->slots[other]);
}

static void assert_gaps_are_the_least_of_all_pairs(const struct sample *sample)
{
    float *gaps = find_squared_gaps(sample);
    for (int one = 0; one < sample->count; one++) {
        float least = INFINITY;
        for (int other = 0; other < sample->count; other++) {
            least = one != other ? smaller(least, squared_between(sample, one, other)) : least;
        }
        assert_true(gaps[sample->slots[one]] == least);
    }
    free(gaps);
}

/* Gives the number to everyone who is linked to `first`, through however many others. */
static void number_group(const struct sample *sample, int first, int number, int *numbers)
{
    float distance = sample->world->setup.world.group_distance;
    numbers[first] = number;
    for (int other = 0; other < sample->count; other++) {
        if (numbers[other] == 0 && squared_between(sample, first, other) < distance * distance) {
            number_group(sample, other, number, numbers);
        }
    }
}

static void assert_groups_are_those_of_all_pairs(const struct sample *sample)
{
    int *links = NEW(int, sample->world->herd.count);
    int *numbers = NEW(int, sample->count);
    int *link_of_number = NEW(int, sample->count + 1);
    int found = find_groups(sample, links);
    int count = 0;
    for (int i = 0; i < sample->count; i++) {
        if (numbers[i] == 0) {
            number_group(sample, i, ++count, numbers);
            link_of_number[count] = links[sample->slots[i]];
        }
        assert_int_equal(links[sample->slots[i]], link_of_number[numbers[i]]);
    }
    assert_int_equal(found, count);
    free(link_of_number);
    free(numbers);
    free(links);
}

static void assert_pairs_agree(struct world *world, int species)
{
    struct sample sample = {.world = world, .species = species};
    int *slots = metric_slots_of(world, species, &sample.count);
    sample.slots = slots;
    assert_gaps_are_the_least_of_all_pairs(&sample);
    assert_groups_are_those_of_all_pairs(&sample);
    free(slots);
}

TEST(gaps_and_groups_are_those_of_every_pair)
{
    for (uint32_t scene = 0; scene < RANDOM_SCENES; scene++) {
        struct dice dice = dice_make(2, 0, scene, "scene");
        struct run *run = start_random_scene(&dice);
        run->world->setup.world.group_distance = strtof(one_of(&dice, "0|0.7|1|2|5"), NULL);
        assert_pairs_agree(run->world, ALL_SPECIES);
        snap_to_lattice(run->world);
        assert_pairs_agree(run->world, 0);
        run_free(run);
    }
}

/* 3,000 shares of the largest size do not fit in 32 bits. */
TEST(sums_do_not_overflow_in_a_crowd)
{
    struct run *run = start("[species a]\ncount = 3000\nzones.repel_radius = 0\n"
                            "zones.align_radius = 1000\n",
                            "");
    struct world *world = run->world;
    for (int slot = 0; slot < world->herd.count; slot++) {
        herd_set_vector(&world->herd, COLUMN_HEADING, slot, vector(1, 0, 0));
    }
    sense_prepare(world);
    sense_block(world, world->workers, (struct span){0, BLOCK_SIZE});
    assert_near(world->workers->block.senses.sums[SENSE_ALIGN][0][0], 2999, 0);
    run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_has_one_hash),
        cmocka_unit_test(threads_share_out_a_big_world),
        cmocka_unit_test(the_flags_reach_the_same_hash),
        cmocka_unit_test(lanes_sense_what_the_plain_loop_does),
        cmocka_unit_test(gaps_and_groups_are_those_of_every_pair),
        cmocka_unit_test(sums_do_not_overflow_in_a_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
