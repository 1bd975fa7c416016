/* Swimming, rock, hunters and the presets that show them. tests/slow/reef_test.c runs them long. */
#include "base/memory.h"
#include "sim/snapshot.h"
#include "sim/terrain/terrain.h"
#include "support/check.h"
#include "support/reefs.h"
#include "support/worlds.h"

#define DEGREES (180 / PI)

/* One fish that wants, with all its might, to go back to where it began. */
#define LONE_FISH                                                                \
    "[world]\nsize = 100 100 100\nedges = open\n[species fish]\nmotion = fish\n" \
    "max_speed = 10\nmax_force = 50\nturn_rate = 90\nhome.range = 0\nagent = 50 50 50  1 0 0\n"

static double degrees_between(vec3s a, vec3s b)
{
    return acosf(clamp(vector_dot(vector_unit(a), vector_unit(b)), -1, 1)) * DEGREES;
}

/* The radius of the tightest turn that it makes at one steady speed. */
static double tightest_turn(int speed)
{
    char *changes = string_print("cruise=0; min_speed=%d", speed);
    struct run *run = start(LONE_FISH, changes);
    double tightest = INFINITY;
    for (int tick = 0; tick < 200; tick++) {
        vec3s before = vector_of(run, 1, COLUMN_VELOCITY);
        run_step(run);
        vec3s after = vector_of(run, 1, COLUMN_VELOCITY);
        double radians = degrees_between(before, after) / DEGREES;
        tightest = fmin(tightest, vector_length(after) * run->world->setup.world.dt / radians);
    }
    run_free(run);
    free(changes);
    return tightest;
}

/* Faster than in proportion, since it also loses some of its turn rate. */
TEST(the_turning_circle_grows_with_speed)
{
    assert_near(tightest_turn(2), 2 / (0.9 * PI / 2), 0.1);
    assert_above(tightest_turn(4), 2.1 * tightest_turn(2));
    assert_above(tightest_turn(8), 2.1 * tightest_turn(4));
}

TEST(drift_makes_the_course_lag_the_heading)
{
    struct run *run = start(LONE_FISH, "drift=0.5");
    vec3s first = vector_of(run, 1, COLUMN_HEADING);
    advance(run, 25);
    double body = degrees_between(first, vector_of(run, 1, COLUMN_HEADING));
    assert_between(degrees_between(first, vector_of(run, 1, COLUMN_VELOCITY)), 10, body - 15);
    change(run, "drift=0");
    advance(run, 1);
    assert_below(measure(run, "slip"), 0.001);
    run_free(run);
}

static double steepest_pitch(const char *changes)
{
    struct run *run = start(LONE_FISH "home.floor = 90", changes);
    double steepest = 0;
    for (int tick = 0; tick < 200; tick++) {
        run_step(run);
        steepest = fmax(steepest, asinf(fabsf(vector_of(run, 1, COLUMN_HEADING).y)) * DEGREES);
    }
    run_free(run);
    return steepest;
}

TEST(pitch_stays_in_its_limit_where_a_point_climbs_straight_up)
{
    assert_near(steepest_pitch("max_pitch=10"), 10, 0.01);
    assert_near(steepest_pitch("max_pitch=30"), 30, 0.01);
    assert_above(steepest_pitch("motion=point"), 80);
}

TEST(a_fish_levels_out_and_bursts_and_coasts)
{
    struct run *run = start("[world]\nedges = open\n[species fish]\nmotion = fish\nmax_speed = 10\n"
                            "burst = 1\ncoast = 1\nagent = 0 0 0  4 2 0",
                            "");
    advance(run, 100);
    assert_below(measure(run, "steepness"), 0.01);
    double slowest = INFINITY;
    double fastest = 0;
    for (int tick = 0; tick < 40; tick++) {
        double speed = mean_over(run, "speed", 1);
        slowest = fmin(slowest, speed);
        fastest = fmax(fastest, speed);
    }
    assert_above(fastest, 1.8 * slowest);
    assert_near(mean_over(run, "speed", 80), 5, 0.1);
    run_free(run);
}

TEST(a_cuttlefish_jets_backwards_without_turning_and_then_holds_still)
{
    struct run *run =
        start("[species cuttlefish]\nlike = reef.cuttlefish\ncount = 0\nwander = off\n"
              "agent = 50 16 16  0.1 0 0\n[species shark]\ntier = shark\n"
              "max_force = 0\nchase.catch = off\nagent = 53 16 16  -0.01 0 0",
              "");
    advance(run, 10);
    assert_below(vector_of(run, 1, COLUMN_VELOCITY).x, -4);
    assert_above(vector_of(run, 1, COLUMN_HEADING).x, 0.999);
    advance(run, 150);
    assert_below(vector_length(vector_of(run, 1, COLUMN_VELOCITY)), 0.01);
    assert_above(vector_of(run, 1, COLUMN_HEADING).x, 0.999);
    run_free(run);
}

/* The mean over several seeds: of the metric at the end, or else of its mean all along. */
static double over_seeds(const char *preset, const char *changes, const char *metric, int ticks,
                         bool at_end)
{
    enum { SEEDS = 4 };
    double total = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        char *seeded = string_print("world.seed=%d;%s", seed, changes);
        struct run *run = start(preset, seeded);
        advance(run, at_end ? ticks - 1 : 0);
        total += mean_over(run, metric, at_end ? 1 : ticks);
        run_free(run);
        free(seeded);
    }
    return total / SEEDS;
}

TEST(avoid_cuts_contacts_with_rock_tenfold)
{
    double without = over_seeds("reef", "avoid=off", "contacts", 1500, true);
    assert_above(without, 100);
    assert_below(over_seeds("reef", "", "contacts", 1500, true), without / 10);
}

/* How near the shark gets: the mean distance to the nearest sardine, while it is among them. */
static double nearest_sardine(const char *changes)
{
    enum { AMONG = 7, SIGHTINGS = 800 };
    struct run *run = start("reef", changes);
    struct snapshot snapshot = {0};
    double total = 0;
    for (int sightings = 0; sightings < SIGHTINGS;) {
        run_step(run);
        snapshot_take(&snapshot, run->world);
        float nearest = INFINITY;
        for (int i = 1; i < snapshot.animal_count; i++) {
            float distance =
                vector_distance(snapshot.animals[i].position, snapshot.animals[0].position);
            nearest = snapshot.animals[i].species == 0 ? smaller(nearest, distance) : nearest;
        }
        total += nearest < AMONG ? nearest : 0;
        sightings += nearest < AMONG;
        assert_below(snapshot.tick, 20 * SIGHTINGS);
    }
    snapshot_free(&snapshot);
    run_free(run);
    return total / SIGHTINGS;
}

#define SMALL_TANK                                                                            \
    "[world]\nsize = 30 20 13\n[species sardine]\nlike = reef.sardine\ncount = 40\n[species " \
    "shark]\nlike = reef.shark\ncount = 1"

/* The reef is so much longer than a sardine's sight that the mean distance there is mostly luck. */
TEST(flee_keeps_the_shark_further_off_and_lowers_catches)
{
    assert_above(nearest_sardine(""), 1.15 * nearest_sardine("flee=off"));
    assert_above(over_seeds(SMALL_TANK, "", "sardine.predator_distance", 1500, false),
                 1.15 *
                     over_seeds(SMALL_TANK, "flee=off", "sardine.predator_distance", 1500, false));
    assert_below(over_seeds("reef", "", "catches", 2000, true),
                 0.7 * over_seeds("reef", "flee=off", "catches", 2000, true));
}

TEST(catches_can_be_switched_off_and_the_eaten_are_restocked)
{
    struct run *run =
        start("reef", "flee=off; chase.chance=1; chase.pause=0.5; chase.reach=4; chase.catch=off");
    double stock = measure(run, "population");
    advance(run, 400);
    assert_int_equal(measure(run, "catches"), 0);
    change(run, "chase.catch=on");
    advance(run, 600);
    assert_above(measure(run, "catches"), 5);
    change(run, "chase.catch=off; restock=1");
    advance(run, 300);
    assert_int_equal(measure(run, "population"), stock);
    run_free(run);
}

struct errors {
    double mean_distance;
    double worst_distance;
    double mean_degrees;
};

/* At random points in the water near rock, which is where `avoid` asks. */
static struct errors field_errors(const char *changes)
{
    enum { POINTS = 3000 };
    struct run *run = start("reef", changes);
    const struct terrain *terrain = run->world->terrain;
    struct dice dice = dice_make(1, 0, 0, "test");
    struct errors errors = {0};
    for (int found = 0; found < POINTS;) {
        vec3s point = dice_in_box(&dice, (struct box){vector_zero(), terrain->size});
        struct surface exact = terrain_ground(terrain, point);
        for (int i = 0; i < terrain->solid_count; i++) {
            struct surface solid = shape_surface(&terrain->solids[i].shape, point);
            exact = solid.distance < exact.distance ? solid : exact;
        }
        if (exact.distance > 0 && exact.distance < 4) {
            struct surface baked = field_at(&terrain->field, point);
            double error = fabsf(baked.distance - exact.distance);
            errors.mean_distance += error / POINTS;
            errors.worst_distance = fmax(errors.worst_distance, error);
            errors.mean_degrees += degrees_between(baked.normal, exact.normal) / POINTS;
            found++;
        }
    }
    run_free(run);
    return errors;
}

TEST(the_field_agrees_with_exact_distances)
{
    struct errors usual = field_errors("world.field_cell=1");
    assert_below(usual.mean_distance, 0.05);
    assert_below(usual.worst_distance, 1);
    assert_below(usual.mean_degrees, 15);
    assert_below(field_errors("world.field_cell=0.5").mean_distance, usual.mean_distance / 2);
    assert_below(field_errors("world.field_smoothing=0").mean_degrees, usual.mean_degrees);
}

/* Whether sardines are both above and below the shark's body, and few are level with it. */
static bool is_parted(const struct snapshot *snapshot)
{
    const struct animal_view *shark = &snapshot->animals[0];
    int counts[3] = {0};
    for (int i = 1; i < snapshot->animal_count; i++) {
        vec3s offset = vector_subtract(snapshot->animals[i].position, shark->position);
        float ahead = shark->heading.x > 0 ? offset.x : -offset.x;
        if (snapshot->animals[i].species == 0 && ahead > -12 && ahead < 4) {
            counts[(offset.y > -2.5F) + (offset.y > 2.5F)]++;
        }
    }
    int fewer = smaller_int(counts[0], counts[2]);
    return fewer >= 8 && counts[1] <= fewer;
}

static int ticks_parted(const char *changes, int ticks)
{
    struct run *run = start("reef", changes);
    struct snapshot snapshot = {0};
    int parted = 0;
    for (int tick = 0; tick < ticks; tick++) {
        run_step(run);
        snapshot_take(&snapshot, run->world);
        parted += is_parted(&snapshot);
    }
    snapshot_free(&snapshot);
    run_free(run);
    return parted;
}

TEST(a_school_parts_round_the_shark_in_the_first_quarter_minute)
{
    assert_above(ticks_parted("", 300), 60);
    assert_above(ticks_parted("", 3000), 2 * ticks_parted("flee=off", 3000));
}

TEST(the_reefs_start_well)
{
    check_reef("reef", 1, 2000);
    check_reef("big-reef", 1, 700);
}

TEST(the_big_reef_has_700_fish_of_30_described_species_on_20_tiles)
{
    struct run *run = start("big-reef", "");
    const struct setup *setup = &run->world->setup;
    assert_int_equal(measure(run, "population"), 700);
    assert_int_equal(setup->species_count, 30);
    assert_int_equal(tiles_count(setup->wall.tiles), 20);
    for (const struct species *one = setup->species; one < setup->species + 30; one++) {
        for (const struct species *other = setup->species; other < one; other++) {
            assert_string_not_equal(one->look.title, other->look.title);
            assert_string_not_equal(one->look.about, other->look.about);
            assert_string_not_equal(one->look.sprite, other->look.sprite);
            assert_false(one->max_speed == other->max_speed && one->cruise == other->cruise &&
                         one->turn_rate == other->turn_rate && one->coast == other->coast);
        }
    }
    run_free(run);
}

TEST(boids_form_schools_in_ten_seconds_and_each_rule_shows)
{
    double groups = over_seeds("boids", "", "groups", 200, true);
    assert_between(groups, 2, 8);
    assert_above(over_seeds("boids", "cohesion=off", "groups", 200, true), 2 * groups);
    assert_below(over_seeds("boids", "separation=off", "spacing", 200, true),
                 over_seeds("boids", "", "spacing", 200, true) / 4);
    assert_below(over_seeds("boids", "alignment=off", "polarization", 600, true),
                 over_seeds("boids", "", "polarization", 600, true) / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_turning_circle_grows_with_speed),
        cmocka_unit_test(drift_makes_the_course_lag_the_heading),
        cmocka_unit_test(pitch_stays_in_its_limit_where_a_point_climbs_straight_up),
        cmocka_unit_test(a_fish_levels_out_and_bursts_and_coasts),
        cmocka_unit_test(a_cuttlefish_jets_backwards_without_turning_and_then_holds_still),
        cmocka_unit_test(avoid_cuts_contacts_with_rock_tenfold),
        cmocka_unit_test(flee_keeps_the_shark_further_off_and_lowers_catches),
        cmocka_unit_test(catches_can_be_switched_off_and_the_eaten_are_restocked),
        cmocka_unit_test(the_field_agrees_with_exact_distances),
        cmocka_unit_test(a_school_parts_round_the_shark_in_the_first_quarter_minute),
        cmocka_unit_test(the_reefs_start_well),
        cmocka_unit_test(the_big_reef_has_700_fish_of_30_described_species_on_20_tiles),
        cmocka_unit_test(boids_form_schools_in_ten_seconds_and_each_rule_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
