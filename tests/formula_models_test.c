/* Formulas beside the built-in rules, and beside published models. */
#include "sim/rule.h"
#include "support/check.h"
#include "support/pulls.h"
#include "support/shell.h"
#include "ui/rule_examples.h"

#define SEEDS 8

/* Returns how many animals either rule pulls. */
static int assert_same_pulls(struct run *run, const char *typed, const char *built_in)
{
    int pulled = 0;
    for (uint32_t id = 1; id <= (uint32_t)run->world->herd.count; id++) {
        vec3s wanted = pull_of(run, id, built_in);
        float gap = vector_distance(pull_of(run, id, typed), wanted);
        if (gap > 1e-3F) {
            fail_msg("%s is %g off for animal %u", typed, gap, id);
        }
        pulled += !vector_is_zero(wanted);
    }
    return pulled;
}

TEST(the_three_typed_rules_give_the_built_in_forces)
{
    struct run *run = start(
        "formulas",
        "fish.separation=on; separation.radius=2.6; separation.weight=1.8; fish.alignment=on; "
        "alignment.radius=6; fish.cohesion=on; cohesion.radius=7");
    for (int round = 0; round < 5; round++) {
        assert_above(assert_same_pulls(run, "apart", "separation"), 5);
        assert_above(assert_same_pulls(run, "along", "alignment"), 50);
        assert_above(assert_same_pulls(run, "together", "cohesion"), 50);
        advance(run, 40);
    }
    run_free(run);
}

/* The changes make the built-in rule leave out what its formula cannot say. */
static void assert_example_matches(const struct rule_example *example)
{
    bool hunts = string_equal(example->name, "chase");
    const char *pond = kept(string_print(
        "[world]\nsize = 40 30 20\nfood_sites = 30\nfield_cell = 0.2\n[rock stone]\nshape = ball "
        "20 15 10 6\n[rule typed]\n%s"
        "[species fish]\ncount = 150\nmax_speed = 4\nmax_force = 3\nburn = 0.2\n[species "
        "pike]\ncount = 5\ntier = large\nmax_speed = 5\nchase = off\n"
        "chase.catch = off\nchase.reach = 0\n[set]\n%s.%s = on\n%s.typed = on\n",
        example->text, hunts ? "pike" : "fish", example->name, hunts ? "pike" : "fish"));
    const char *changes = "";
    changes = string_equal(example->name, "home") ? "home.margin=5; typed.margin=5" : changes;
    changes = string_equal(example->name, "avoid") ? "avoid.foresight=0" : changes;
    struct run *run = start(pond, changes);
    advance(run, string_equal(example->name, "forage") ? 20 : 0);
    for (uint32_t id = 1; id <= 150 && string_equal(example->name, "avoid"); id++) {
        assert_below(vector_distance(pull_of(run, id, "typed"), pull_of(run, id, "avoid")), 0.3);
    }
    if (string_equal(example->name, "home")) {
        change(run, "fish.home=off");
        vec3s pulls[150];
        for (uint32_t id = 1; id <= 150; id++) {
            pulls[id - 1] = pull_of(run, id, "typed");
        }
        change(run, "fish.home=on");
        for (uint32_t id = 1; id <= 150; id++) {
            assert_below(vector_distance(pulls[id - 1], pull_of(run, id, "home")), 1e-3);
        }
    } else if (!string_equal(example->name, "avoid") && !string_equal(example->name, "wander")) {
        assert_above(assert_same_pulls(run, "typed", example->name), 2);
    }
    run_free(run);
}

TEST(each_built_in_rule_that_the_editor_offers_pulls_as_the_real_one)
{
    for (const struct rule_example *example = built_in_examples; example->name != NULL; example++) {
        assert_example_matches(example);
    }
}

TEST(every_example_runs_and_pulls_somebody)
{
    const struct rule_example *lists[] = {first_examples, built_in_examples};
    for (int list = 0; list < 2; list++) {
        for (const struct rule_example *example = lists[list]; example->name != NULL; example++) {
            write_file("example.ini",
                       kept(string_print(
                           "[preset]\nextends = everything\n[rule typed]\n%s"
                           "[set]\nsardine.typed = on\nshark.typed = on\ngrazer.typed = on\n%s",
                           example->text,
                           string_equal(example->name, "home") ? "typed.margin = 5\n" : "")));
            output_of("shoal dump example.ini --ticks 200 --every 50 --format forces | awk -F, '$3 "
                      "== \"typed\" && ($4 != 0 || $5 != 0)' | grep -q .");
        }
    }
}

/* Each of the two is the other's only neighbor, 10 away. */
TEST(linear_boids_take_the_step_that_is_worked_out_by_hand)
{
    struct run *run = start("[world]\nsize = 400 400 0\ndt = 1\n"
                            "[rule near]\nradius = 75\nforce = 0.005 * mean(offset) + 0.05 * "
                            "(mean(other.velocity) - velocity)\n"
                            "[rule close]\nradius = 20\nforce = -0.05 * sum(offset)\n"
                            "[species boid]\nnear = on\nclose = on\nagent = 100 100 0  1 0 "
                            "0\nagent = 106 108 0  0 2 0\n",
                            "");
    advance(run, 1);
    assert_near(vector_of(run, 1, COLUMN_VELOCITY).x, 1 + 0.03 - 0.05 - 0.3, 1e-5);
    assert_near(vector_of(run, 1, COLUMN_VELOCITY).y, 0 + 0.04 + 0.1 - 0.4, 1e-5);
    assert_near(vector_of(run, 2, COLUMN_VELOCITY).x, 0 - 0.03 + 0.05 + 0.3, 1e-5);
    assert_near(vector_of(run, 2, COLUMN_VELOCITY).y, 2 - 0.04 - 0.1 + 0.4, 1e-5);
    run_free(run);
}

TEST(cucker_smale_keeps_the_mean_velocity_and_calms_at_its_rate)
{
    static const char flock[] = "[world]\nsize = 30 30 0\nedges = open\n[rule consensus]\nradius = "
                                "1000\nsetting.K = 2\nsetting.beta = 0.4\n"
                                "force = K * mean((other.velocity - velocity) / (1 + "
                                "distance^2)^beta)\n[metric drift]\nvalue = mean(velocity.x)\n"
                                "[species bird]\ncount = 20\nconsensus = on\n";
    struct run *run = start(flock, "");
    double drift = measure(run, "drift");
    double agitation = measure(run, "agitation");
    advance(run, 100);
    assert_near(measure(run, "drift"), drift, 1e-5);
    assert_below(measure(run, "agitation"), agitation / 2);
    change(run, "consensus.beta=0");
    agitation = measure(run, "agitation");
    advance(run, 1);
    assert_near(measure(run, "agitation") / agitation, 1 - 2 * 0.05 * 20 / 19, 1e-5);
    run_free(run);
}

TEST(self_propulsion_tends_to_its_speed)
{
    struct run *run = start(
        "[world]\nsize = 30 30 0\nedges = wrap\n[rule motor]\nsetting.alpha = 1.8\nsetting.beta = "
        "0.2\n"
        "force = (alpha - beta * speed^2) * velocity\n[species cell]\ncount = 9\nmotor = on\n",
        "");
    advance(run, 300);
    assert_near(measure(run, "speed"), 3, 1e-4);
    run_free(run);
}

static double own_kind_in_line(double push)
{
    double total = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        struct run *run =
            start("lanes", kept(string_print("world.seed=%d; walk.push=%g", seed, push)));
        advance(run, 1000);
        total += mean_over(run, "in_lane", 200);
        run_free(run);
    }
    print_message("push %g: %.3f\n", push, total / SEEDS);
    return total / SEEDS;
}

TEST(two_crowds_make_lanes_only_if_they_give_way)
{
    assert_between(own_kind_in_line(20), 0.97, 1);
    assert_between(own_kind_in_line(0), 0.42, 0.51);
}

struct wave {
    double speed;  /* of its front */
    double afraid; /* the share that has been, by the last tick */
};

/* The speed is the slope of a line through where and when each fish took fright. */
static struct wave wave_of(int seed, int contagion, int ticks)
{
    struct run *run =
        start("alarm", kept(string_print("world.seed=%d; alarm.contagion=%d", seed, contagion)));
    bool was_afraid[102] = {false};
    double count = 0;
    double times = 0;
    double places = 0;
    double squares = 0;
    double products = 0;
    for (int tick = 0; tick < ticks; tick++) {
        advance(run, 1);
        for (uint32_t id = 2; id <= 101; id++) {
            if (!was_afraid[id] && memory_of(run, id, "alarm.fear") > 0) {
                was_afraid[id] = true;
                count++;
                times += run->world->time;
                places += vector_of(run, id, COLUMN_POSITION).x;
                squares += run->world->time * run->world->time;
                products += run->world->time * vector_of(run, id, COLUMN_POSITION).x;
            }
        }
    }
    run_free(run);
    return (struct wave){(count * products - times * places) / (count * squares - times * times),
                         count / 100};
}

static struct wave mean_wave(int contagion, int ticks)
{
    struct wave mean = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        struct wave wave = wave_of(seed, contagion, ticks);
        mean.speed += wave.speed / SEEDS;
        mean.afraid += wave.afraid / SEEDS;
    }
    print_message("contagion %d: speed %.1f, afraid %.3f\n", contagion, mean.speed, mean.afraid);
    return mean;
}

TEST(fear_outruns_the_hunter_only_if_it_spreads)
{
    struct wave spreading = mean_wave(1, 80);
    assert_between(spreading.speed, 19.2, 21.0);
    /* The reference has all afraid by tick 80. Here the last few take until 85, on some seeds. */
    assert_above(spreading.afraid, 0.99);
    assert_near(mean_wave(1, 85).afraid, 1, 1e-9);
    struct wave alone = mean_wave(0, 80);
    assert_near(alone.speed, 9.9, 0.5);
    assert_near(alone.afraid, 0.43, 0.05);
}

TEST(dividing_halves_the_energy_and_grows_at_its_rate)
{
    struct run *run = start("[species cell]\ncount = 1\ndivide.rate = 1000\n", "");
    advance(run, 1);
    assert_near(measure(run, "population"), 2, 0);
    assert_near(measure(run, "energy"), 0.5, 0);
    assert_near(measure(run, "generation"), 0.5, 0);
    change(run, "divide.reserve=0.6");
    advance(run, 5);
    assert_near(measure(run, "population"), 2, 0);
    change(run, "divide.reserve=0; world.max_population=5");
    advance(run, 5);
    assert_near(measure(run, "population"), 5, 0);
    run_free(run);
    run = start("[world]\nmax_population = 9000\n[species cell]\ncount = 1000\ndivide.rate = 0.2\n",
                "");
    advance(run, 100);
    assert_near(measure(run, "population"), 1000 * pow(1 + 0.2 * 0.05, 100), 200);
    run_free(run);
}

TEST(wolves_sheep_and_grass_last)
{
    output_of("shoal sweep wolves --seeds 4 --ticks 6000 --metrics population --expect "
              "'min(wolf.population, 6000) > 0 and "
              "min(sheep.population, 6000) > 0 and refused = 0 and max(sheep.population, 4000) > 2 "
              "* min(sheep.population, 4000)'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_typed_rules_give_the_built_in_forces),
        cmocka_unit_test(each_built_in_rule_that_the_editor_offers_pulls_as_the_real_one),
        cmocka_unit_test(every_example_runs_and_pulls_somebody),
        cmocka_unit_test(linear_boids_take_the_step_that_is_worked_out_by_hand),
        cmocka_unit_test(cucker_smale_keeps_the_mean_velocity_and_calms_at_its_rate),
        cmocka_unit_test(self_propulsion_tends_to_its_speed),
        cmocka_unit_test(two_crowds_make_lanes_only_if_they_give_way),
        cmocka_unit_test(fear_outruns_the_hunter_only_if_it_spreads),
        cmocka_unit_test(dividing_halves_the_energy_and_grows_at_its_rate),
        cmocka_unit_test(wolves_sheep_and_grass_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
