/* The three indexes find the same neighbors, also at a seam and in a heap. */
#include "base/memory.h"
#include "sim/hash.h"
#include "sim/sense/neighbors.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

#define NEAREST 7

static const char *const indexes[] = {"grid", "octree", "brute"};

static struct run *start_with(const char *index, const char *world, const char *species)
{
    return start(
        kept(string_print("[world]\nindex = %s\n%s\n[species a]\n%s\n", index, world, species)),
        "");
}

static int count_within(const struct world *world, int slot, float squared)
{
    int count = 0;
    for (int other = 0; other < world->herd.count; other++) {
        count += other != slot &&
                 world_squared_distance(world, world_position(world, slot), other) < squared;
    }
    return count;
}

/* As many as there are, all within the radius and none twice: so they are the right ones. */
static void check_radius(const struct world *world, int slot, float radius)
{
    const int *found = world->workers->slots;
    int count = neighbors_in_radius(world, world->workers, slot, radius);
    assert_int_equal(count, count_within(world, slot, radius * radius));
    herd_sort_by_id(&world->herd, world->workers->slots, count, world->workers->spare);
    for (int i = 0; i < count; i++) {
        assert_true(world_squared_distance(world, world_position(world, slot), found[i]) <
                    radius * radius);
        assert_true(i == 0 ||
                    herd_id(&world->herd, found[i - 1]) < herd_id(&world->herd, found[i]));
    }
}

static void check_nearest(const struct world *world, int slot)
{
    struct nearest nearest;
    neighbors_nearest(world, world->workers, slot, NEAREST, UINT64_MAX, &nearest);
    assert_int_equal(nearest.count, NEAREST);
    for (int i = 0; i < NEAREST; i++) {
        assert_true(count_within(world, slot, nearest.squared[i]) <= i);
        assert_true(i == 0 || nearest.slots[i] != nearest.slots[i - 1]);
    }
}

TEST(every_index_finds_exactly_the_neighbors)
{
    static const char *const scenes[][2] = {
        {"size = 20 12 9", ""},
        {"size = 20 12 9\nedges = wrap", ""},
        {"size = 40 30 0\nedges = wrap", ""},
        {"size = 3 3 3\nedges = wrap", ""},
        {"size = 90000 90000 90000\nedges = wrap", "start = ball 0 0 0 8"},
        {"size = 90000 90000 90000", "start = ball 80000 80000 80000 8"},
        {"size = 10 10 10\nedges = open", "start = ball 5 5 5 30"},
        {"size = 200 200 200", "start = ball 9 9 9 5\nneighbors = nearest"},
    };
    static const float radii[] = {0.5F, 2, 7, 1e6F};
    for (int i = 0; i < COUNT_OF(scenes) * COUNT_OF(indexes); i++) {
        const char *const *scene = scenes[i / COUNT_OF(indexes)];
        const char *species = kept(string_print("count = 400\ncohesion.radius = 2\n%s", scene[1]));
        struct run *run = start_with(indexes[i % COUNT_OF(indexes)], scene[0], species);
        world_index(run->world);
        for (int slot = 0; slot < run->world->herd.count; slot++) {
            check_radius(run->world, slot, radii[slot % COUNT_OF(radii)]);
            check_nearest(run->world, slot);
        }
        run_free(run);
    }
}

/* Which way along x cohesion draws an animal at `mine` to one at `theirs`, in a world 100 wide. */
static float pull(const char *index, float mine, float theirs, float radius)
{
    struct run *run = start_with(index, "size = 100 100 100\nedges = wrap",
                                 kept(string_print("count = 2\ncohesion.radius = %g", radius)));
    struct herd *herd = &run->world->herd;
    for (int slot = 0; slot < herd->count; slot++) {
        float x = herd_id(herd, slot) == 1 ? mine : theirs;
        herd_set_vector(herd, COLUMN_POSITION, slot, vector(x, 50, 50));
        herd_set_vector(herd, COLUMN_VELOCITY, slot, vector_zero());
    }
    world_settle(run->world);
    advance(run, 1);
    float speed = vector_of(run, 1, COLUMN_VELOCITY).x;
    run_free(run);
    return speed;
}

TEST(wrapped_distances_go_the_short_way)
{
    for (int i = 0; i < COUNT_OF(indexes); i++) {
        assert_true(pull(indexes[i], 1, 99, 3) < 0);
        assert_true(pull(indexes[i], 99, 1, 3) > 0);
        assert_true(pull(indexes[i], 0, 99.99F, 3) < 0);
        assert_true(pull(indexes[i], 2, 98, 3) == 0);
        assert_true(pull(indexes[i], 49, 51, 3) > 0);
        assert_true(pull(indexes[i], 51, 49, 3) < 0);
        assert_true(pull(indexes[i], 10, 59.9F, 60) > 0);
        assert_true(pull(indexes[i], 10, 60.1F, 60) < 0);
    }
}

static uint64_t part_from_one_point(const char *index)
{
    struct run *run =
        start_with(index, "size = 40 40 40",
                   "count = 1000\nmax_speed = 4\nmax_force = 4\nseparation.radius = 2\n"
                   "alignment.radius = 3\ncohesion.weight = 0.1");
    struct herd *herd = &run->world->herd;
    for (int slot = 0; slot < herd->count; slot++) {
        herd_set_vector(herd, COLUMN_POSITION, slot, vector(20, 20, 20));
        herd_set_vector(herd, COLUMN_VELOCITY, slot, vector_zero());
    }
    world_settle(run->world);
    advance(run, 40);
    world_index(run->world);
    for (int slot = 0; slot < herd->count; slot++) {
        assert_true(isfinite(vector_length(world_position(run->world, slot))));
        assert_true(isfinite(vector_length(herd_vector(herd, COLUMN_VELOCITY, slot))));
        assert_int_equal(count_within(run->world, slot, TINY), 0);
    }
    assert_above(measure(run, "spacing"), 0.1);
    uint64_t hash = world_hash(run->world);
    run_free(run);
    return hash;
}

TEST(a_thousand_at_one_point_part)
{
    uint64_t hash = part_from_one_point(indexes[0]);
    for (int i = 1; i < COUNT_OF(indexes); i++) {
        assert_int_equal(part_from_one_point(indexes[i]), hash);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_index_finds_exactly_the_neighbors),
        cmocka_unit_test(wrapped_distances_go_the_short_way),
        cmocka_unit_test(a_thousand_at_one_point_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
