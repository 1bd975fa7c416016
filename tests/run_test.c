/* Rewind, undo, restart, twins, and the explanation of a turn. */
#include "base/memory.h"
#include "run/rewind.h"
#include "sim/explain.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

#define TIMED \
    "[preset]\nextends = boids\n[set]\ncount = 30\n[at 30]\ncount = 40\n[at 90]\nnoise = 0.1\n"
#define TWO "[species a]\ncount = 4\nmax_speed = 1\n[species b]\ncount = 4\nmax_speed = 2\n"

static void assert_same(struct run *a, struct run *b)
{
    assert_int_equal(a->world->tick, b->world->tick);
    assert_int_equal(world_hash(a->world), world_hash(b->world));
}

/* Plays one story up to `last`, noting each state's hash. */
static void play(struct run *run, int last, uint64_t *hashes)
{
    while (run->world->tick < last) {
        run_step(run);
        if (run->world->tick == 45) {
            change(run, "cohesion=off; count=25");
        }
        hashes[run->world->tick] = world_hash(run->world);
    }
}

TEST(rewinding_gives_each_past_state_and_the_same_future_whatever_the_memory)
{
    enum { LAST = 130 };
    static const size_t memories[] = {0, 150000, DEFAULT_REWIND_BYTES};
    for (int i = 0; i < COUNT_OF(memories); i++) {
        struct run *run = start(TIMED, "");
        uint64_t first[LAST + 1] = {world_hash(run->world)};
        uint64_t second[LAST + 1] = {first[0]};
        run->rewind_bytes = memories[i];
        play(run, LAST, first);
        for (int tick = LAST - 1; tick >= 0; tick--) {
            run_rewind(run, tick);
            assert_int_equal(world_hash(run->world), first[tick]);
        }
        play(run, LAST, second);
        assert_memory_equal(first, second, sizeof first);
        run_free(run);
    }
}

TEST(rewinding_drops_later_keys_and_keeps_the_timeline)
{
    struct run *run = start(TIMED, "");
    struct run *untouched = start(TIMED, "");
    run->rewind_bytes = DEFAULT_REWIND_BYTES;
    advance(run, 45);
    change(run, "alignment=off");
    advance(run, 60);
    run_rewind(run, 25);
    advance(run, 100);
    advance(untouched, 125);
    assert_same(run, untouched);
    assert_int_equal(measure(run, "population"), 40);
    run_free(run);
    run_free(untouched);
}

TEST(an_opened_save_rewinds_as_far_as_its_tick)
{
    struct run *run = start(TIMED, "");
    advance(run, 50);
    struct run *opened = reopened(run);
    opened->rewind_bytes = DEFAULT_REWIND_BYTES;
    advance(opened, 700);
    run_rewind(opened, 0);
    assert_same(opened, run);
    run_free(run);
    run_free(opened);
}

TEST(the_past_is_kept_within_its_memory_and_the_recent_past_closely)
{
    struct run *run = start("boids", "count=10");
    run->rewind_bytes = 6 * world_bytes(run->world);
    for (int tick = 0; tick < 3000; tick++) {
        size_t bytes = 0;
        run_step(run);
        for (int i = 0; i < run->keyframe_count; i++) {
            bytes += world_bytes(run->keyframes[i].world);
        }
        assert_at_most(bytes, run->rewind_bytes);
    }
    assert_int_equal(run->keyframe_count, 6);
    assert_above(run->keyframes[4].world->tick, 2800);
    run_free(run);
}

TEST(terrains_that_only_the_past_still_has_count_against_its_memory)
{
    struct run *run = start(TWO, "world.seabed=1; world.field_cell=1");
    size_t field = (size_t)96 * 32 * 32 * sizeof(struct surface);
    run->rewind_bytes = 3 * field;
    for (int i = 0; i < 6; i++) {
        change(run, i % 2 == 0 ? "world.seabed=2" : "world.seabed=1");
        advance(run, 20);
    }
    assert_int_equal(run->keyframe_count, 3);
    run_free(run);
}

/* Undoes, and returns the change that was taken back, or NULL. */
static const char *undone(struct run *run)
{
    int entry = log_last_undoable(&run->log);
    if (!apply_line(run, "undo", &(struct problem){0})) {
        return NULL;
    }
    return kept(action_spell(&run->world->setup, &run->log.entries[entry].action));
}

TEST(undo_takes_back_changes_one_by_one_as_new_changes)
{
    struct run *run = start(TWO, "");
    change(run, "max_speed=9; a.drag=1");
    advance(run, 5);
    const struct species *species = run->world->setup.species;
    assert_string_equal(undone(run), "set a.drag=1");
    assert_true(species[0].drag == 0 && species[0].max_speed == 9);
    change(run, "count=1");
    assert_string_equal(undone(run), "set count=1");
    assert_int_equal(measure(run, "population"), 8);
    assert_string_equal(undone(run), "set max_speed=9");
    assert_true(species[0].max_speed == 1 && species[1].max_speed == 2);
    assert_null(undone(run));
    assert_int_equal(run->world->tick, 5);
    run_free(run);
}

TEST(a_bad_order_changes_nothing)
{
    static const char *const orders[] = {
        "set max_speed=fast", "set count=1500000", "set flee=on", "set world.size=1 2",
        "remove 99",          "drop c 1 1 1",      "fly"};
    struct run *run = start(TWO, "");
    advance(run, 3);
    struct run *twin = run_fork(run);
    for (int i = 0; i < COUNT_OF(orders); i++) {
        struct problem problem = {0};
        assert_false(apply_line(run, orders[i], &problem));
        assert_contains(problem.text, "; ");
    }
    assert_int_equal(run->log.count, 0);
    advance(run, 3);
    advance(twin, 3);
    assert_same(run, twin);
    run_free(run);
    run_free(twin);
}

TEST(restarting_keeps_tuned_values_but_not_those_of_the_timeline)
{
    struct run *run = start(TIMED, "");
    struct run *tuned = start(TIMED, "max_speed=5");
    struct run *seeded = start(TIMED, "max_speed=5; drag=1; world.seed=4");
    advance(run, 40);
    change(run, "max_speed=5");
    run_restart(run);
    advance(run, 40);
    advance(tuned, 40);
    assert_same(run, tuned);
    change(run, "drag=1; world.seed=4");
    assert_same(run, seeded);
    run_free(run);
    run_free(tuned);
    run_free(seeded);
}

TEST(a_twin_stays_equal_until_it_is_changed)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        struct run *run = start(preset->name, "");
        advance(run, 10);
        struct run *twin = run_fork(run);
        advance(run, 20);
        advance(twin, 20);
        assert_same(run, twin);
        change(twin, "noise=0.7");
        advance(run, 2);
        advance(twin, 2);
        assert_int_not_equal(world_hash(run->world), world_hash(twin->world));
        run_free(run);
        run_free(twin);
    }
}

static void assert_explains_the_next_tick(struct run *run, bool has_no_limits)
{
    struct run *next = run_fork(run);
    run_step(next);
    explain_prepare(run->world);
    for (int slot = 0; slot < run->world->herd.count; slot++) {
        uint32_t id = herd_id(&run->world->herd, slot);
        struct explanation why;
        assert_true(explain_animal(run->world, id, &why));
        vec3s sum = vector_zero();
        for (int rule = 0; rule < RULE_LIMIT; rule++) {
            sum = vector_add(sum, why.parts[rule]);
        }
        assert_below(vector_distance(sum, why.steering), 1e-4 * (1 + vector_length(sum)));
        assert_true(!has_no_limits || vector_distance(sum, why.applied) < 1e-3);
        world_by_id(next->world);
        int later = world_slot_of(next->world, id);
        if (later >= 0 && herd_activity(&next->world->herd, later) < ACTIVITY_PERCHED) {
            assert_at_most(vector_distance(why.next_velocity, vector_of(next, id, COLUMN_VELOCITY)),
                           0);
        }
    }
    run_free(next);
}

TEST(the_parts_of_an_explanation_add_up_to_what_the_tick_applies)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        struct run *run = start(preset->name, "");
        advance(run, 40);
        assert_explains_the_next_tick(run, false);
        run_free(run);
    }
    struct run *run =
        start("boids", "world.edges=wrap; min_speed=0; max_speed=1000; start_speed=0.005");
    assert_explains_the_next_tick(run, true);
    run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_gives_each_past_state_and_the_same_future_whatever_the_memory),
        cmocka_unit_test(rewinding_drops_later_keys_and_keeps_the_timeline),
        cmocka_unit_test(an_opened_save_rewinds_as_far_as_its_tick),
        cmocka_unit_test(the_past_is_kept_within_its_memory_and_the_recent_past_closely),
        cmocka_unit_test(terrains_that_only_the_past_still_has_count_against_its_memory),
        cmocka_unit_test(undo_takes_back_changes_one_by_one_as_new_changes),
        cmocka_unit_test(a_bad_order_changes_nothing),
        cmocka_unit_test(restarting_keeps_tuned_values_but_not_those_of_the_timeline),
        cmocka_unit_test(a_twin_stays_equal_until_it_is_changed),
        cmocka_unit_test(the_parts_of_an_explanation_add_up_to_what_the_tick_applies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
