/* The formula language: what its words give, and what it says about mistakes. */
#include "base/memory.h"
#include "support/check.h"
#include "support/pulls.h"
#include "support/shell.h"

/* The first fish has its own kind 2 to its right and 4 above it, an eel 3 behind it, and a pike 3
 * below it. The fourth fish is out of range. */
static const char pond[] =
    "[world]\nsize = 40 30 20\ndt = 0.5\n[rule probe]\n"
    "[species fish]\nmax_speed = 4\nmax_force = 3\nprobe = on\nagent = 10 10 10  2 0 0\n"
    "agent = 12 10 10  0 1 0\nagent = 10 14 10  0 0 3\nagent = 30 10 10  1 0 0\n"
    "[species eel]\nagent = 7 10 10  0 0 1\n"
    "[species pike]\ntier = large\nchase = off\nagent = 10 7 10  0 2 0\n"
    "[rock stone]\nshape = ball 10 10 16 2\n";

static struct run *pond_with(const char *lines)
{
    struct run *run = start(pond, "");
    struct problem problem;
    if (!apply_line(run, kept(string_print("set rule probe=%s", lines)), &problem)) {
        fail_msg("%s: %s", lines, problem.text);
    }
    return run;
}

static void assert_force(const char *lines, float x, float y, float z)
{
    struct run *run = pond_with(lines);
    vec3s force = pull_of(run, 1, "probe");
    if (vector_distance(force, vector(x, y, z)) > 1e-5F * vector_length(vector(x, y, z)) + 1e-12F) {
        fail_msg("%s gives %g %g %g", lines, force.x, force.y, force.z);
    }
    run_free(run);
}

struct sum_case {
    const char *formula;
    float value;
};

static void assert_numbers(const struct sum_case *cases, int count)
{
    for (int i = 0; i < count; i++) {
        assert_force(kept(string_print("(%s) * up", cases[i].formula)), 0, cases[i].value, 0);
    }
}

TEST(signs_bind_in_their_order)
{
    static const struct sum_case cases[] = {{"1 + 2 * 3", 7},
                                            {"7 - 2 - 1", 4},
                                            {"8 / 4 / 2", 1},
                                            {"2^3^2", 512},
                                            {"-2^2", -4},
                                            {"2^-1", 0.5F},
                                            {"9^0.5", 3},
                                            {"(-2)^3", -8},
                                            {"-velocity.x^2", -4},
                                            {"1 + 1 > 1", 1},
                                            {"not 1 > 2 and 1 > 2", 0},
                                            {"1 = 1 or 1 > 2 and 1 > 2", 1},
                                            {"(1 == 1) + (2 != 1) + (1 <= 1) + (1 >= 2)", 3},
                                            {"SPEED-1", 1}};
    assert_numbers(cases, COUNT_OF(cases));
}

TEST(functions_give_what_they_should)
{
    static const struct sum_case cases[] = {{"abs(-3)", 3},
                                            {"sqrt(16)", 4},
                                            {"exp(1)", 2.718282F},
                                            {"sin(pi / 6)", 0.5F},
                                            {"cos(pi / 3)", 0.5F},
                                            {"mod(-1, 3)", 2},
                                            {"mod(1, -3)", -2},
                                            {"smaller(1,2)", 1},
                                            {"larger(1, 2)", 2},
                                            {"if(speed > 1, 5, 6)", 5},
                                            {"length(vector(3, 4, 0))", 5},
                                            {"dot(velocity, vector(3, 9, 9))", 6},
                                            {"angle(heading, rotate(heading, -1))", -1}};
    assert_numbers(cases, COUNT_OF(cases));
    assert_force("unit(vector(0, 3, 4))", 0, 0.6F, 0.8F);
    assert_force("clip(vector(0, 3, 4), 1)", 0, 0.6F, 0.8F);
    assert_force("cross(heading, up)", 0, 0, 1);
    assert_force("abs(vector(-1, 2, -3))", 1, 2, 3);
    assert_force("smaller(vector(1, 5, 3), 2)", 1, 2, 2);
    assert_force("rotate(vector(1, 7, 0), pi / 2)", 0, 7, -1);
    assert_force("steer(heading)", 2, 0, 0);
    assert_force("steer(-heading)", -3, 0, 0);
}

TEST(what_has_no_finite_answer_is_zero)
{
    static const struct sum_case cases[] = {{"1 / 0", 0},
                                            {"sqrt(-1)", 0},
                                            {"(-8)^0.5", 0},
                                            {"0^-1", 0},
                                            {"exp(1000)", 0},
                                            {"mod(1, 0)", 0},
                                            {"1e30 * 1e30 + 1", 1},
                                            {"length(unit(0 * up))", 0},
                                            {"length(steer(0 * up))", 0}};
    assert_numbers(cases, COUNT_OF(cases));
}

TEST(it_knows_itself_and_its_world)
{
    static const struct sum_case cases[] = {{"speed", 2},  {"max_speed", 4}, {"max_force", 3},
                                            {"energy", 1}, {"id", 1},        {"radius", 5},
                                            {"dt", 0.5F},  {"tank.y", 30}};
    assert_numbers(cases, COUNT_OF(cases));
    assert_force("position + velocity + heading", 13, 10, 10);
    struct run *run = pond_with("vector(time, age, 0)");
    advance(run, 3);
    assert_near(pull_of(run, 1, "probe").x, 1.5, 0);
    assert_near(pull_of(run, 1, "probe").y, 1.5, 0);
    run_free(run);
}

TEST(sums_go_over_those_that_it_sees)
{
    static const struct sum_case cases[] = {{"count()", 2},
                                            {"count(where distance < 3)", 1},
                                            {"sum(distance)", 6},
                                            {"mean(other.speed)", 2},
                                            {"min(distance)", 2},
                                            {"max(other.id)", 3},
                                            {"nearest(other.id)", 2},
                                            {"nearest(other.id where distance > 2)", 3},
                                            {"mean(distance where distance > 9)", 0},
                                            {"min(1 where false)", 0}};
    assert_numbers(cases, COUNT_OF(cases));
    assert_force("mean(offset)", 1, 2, 0);
    assert_force("max(offset)", 2, 4, 0);
    assert_force("sum(direction + other.heading)", 1, 2, 1);
    assert_force("radius = 3 | force = sum(offset)", 2, 0, 0);
    assert_force("sees = all | force = vector(count(), sum(other.kin), 0)", 4, 2, 0);
    assert_force("sees = eel, pike | force = sum(offset)", -3, -3, 0);
    assert_force("sees = pike eel | force = nearest(offset)", -3, 0, 0);
}

TEST(a_sum_keeps_its_digits_at_any_size)
{
    assert_force("1e6 * sum(1e-6 * offset)", 2, 4, 0);
    assert_force("sum(1e6 * offset) / 1e6", 2, 4, 0);
    assert_force("1e6 * sum(vector(1e6, 1e-6 * distance, 0)).y * up", 0, 6, 0);
}

TEST(the_view_and_the_species_neighbors_setting_hold)
{
    struct run *run = pond_with("sees = all | force = count() * up");
    change(run, "fish.view_angle=200");
    assert_near(pull_of(run, 1, "probe").y, 3, 0);
    change(run, "rule probe=sees = kin | force = sum(distance) * up; fish.neighbors=nearest; "
                "fish.neighbor_count=3");
    assert_near(pull_of(run, 1, "probe").y, 26, 0);
    run_free(run);
}

TEST(it_finds_the_nearest_hunter_prey_food_and_rock)
{
    assert_force("predator.offset + predator.velocity + predator.seen * heading", 1, -1, 0);
    assert_force("rock.offset + rock.direction", 0, 0, 5);
    assert_force("radius = 2 | force = predator.offset + predator.distance * up + rock.offset + "
                 "food.direction",
                 0, 2, 0);
    struct run *run = pond_with("prey.offset + food.seen * heading");
    change(run, "pike.probe=on");
    assert_near(pull_of(run, 6, "probe").y, 3, 0);
    assert_true(apply_line(run, "drop food 11 10 10", &(struct problem){0}));
    assert_near(pull_of(run, 1, "probe").x, 1, 0);
    run_free(run);
}

TEST(each_use_of_random_has_its_own_dice)
{
    struct run *run = pond_with("let.one = random() | force = vector(random() - random(), one - "
                                "one, 0)");
    vec3s first = pull_of(run, 1, "probe");
    assert_true(first.x != 0 && first.y == 0);
    change(run, "rule probe=force = count(where random() < 0.5) * up; max_speed=0");
    int splits = 0;
    for (int tick = 0; tick < 400; tick++) {
        splits += pull_of(run, 1, "probe").y == 1;
        advance(run, 1);
    }
    assert_near(splits, 200, 40);
    change(run, "rule probe=force = random() * unit(random_direction()); max_speed=0");
    double total = 0;
    for (int tick = 0; tick < 2000; tick++) {
        total += vector_length(pull_of(run, 1, "probe"));
        advance(run, 1);
    }
    assert_near(total / 2000, 0.5, 0.03);
    run_free(run);
}

TEST(in_a_flat_world_it_turns_about_z_and_pushes_in_no_depth)
{
    struct run *run = start("[world]\nsize = 9 9 0\n[rule probe]\nforce = rotate(heading, pi / 2) "
                            "+ vector(0, 0, 1)\n[species fish]\nprobe = on\nagent = 1 1 0  0 0 0\n",
                            "");
    assert_near(vector_distance(pull_of(run, 1, "probe"), vector(0, 1, 0)), 0, 1e-6);
    run_free(run);
}

/* What is typed, the part of it that is marked, the cause and the cure. */
static const char *const mistakes[][4] = {
    {"3", "3", "`force` needs a direction, and this is a number", "try `3 * heading`"},
    {"distance * up", "distance", "belongs to one neighbor", "put it inside `mean(...)`"},
    {"steer(other.velocity)", "other.velocity", "belongs to one neighbor", "`mean(...)`"},
    {"down", "down", "there is no word `down`", "written `-up`"},
    {"steer(center)", "center", "there is no word", "`tank / 2 - position`"},
    {"velocty", "velocty", "no word called 'velocty'", "did you mean 'velocity'"},
    {"steer(mean(offset)", "(", "never closed", "add a `)`"},
    {"steer(up))", ")", "closes nothing", "take it out"},
    {"go to the floor", "go to the floor", "not a sentence", "written `-up`"},
    {"eel follow me", "eel follow me", "not a sentence", "`sees = NAME`"},
    {"rotate(V, 1)", "V", "only stands for a vector", "`heading`"},
    {"colour = red", "colour", "cannot set a color", "`memory.NAME = ...`"},
    {"force = up | \"\"", "", "does not say what it gives", "`force =`"},
    {"2 up", "up", "a sign is missing between `2` and `up`", "`*`"},
    {"2 x up", "x", "does not multiply", "write `*`"},
    {"0,5 * up", ",", "a comma only separates", "with a point"},
    {"(0, 1, 0)", ",", "a comma belongs in a function", "`vector(1, 0, 0)`"},
    {"vector(1, 0)", "vector(1, 0)", "takes three values", "`vector(X, Y, Z)`"},
    {"up + 1", "1", "a vector on one side and a number on the other", "try `1 * up`"},
    {"up * velocity", "up * velocity", "two vectors cannot be multiplied", "`dot(U, V)`"},
    {"steer up", "up", "`steer` needs brackets", "`steer(V)`"},
    {"random * up", "random", "needs brackets", "`random()`"},
    {"average(offset)", "average", "there is no word", "`mean(...)`"},
    {"mean(other.position)", "other.position", "there is no word", "`offset`"},
    {"steer(eel)", "eel", "is a species", "`sees = eel`"},
    {"steer(predator)", "predator", "is not a value", ".offset"},
    {"max(speed, 2) * up", "max(speed, 2)", "goes over the neighbors", "`larger(A, B)`"},
    {"mean(offset - mean(offset))", "mean(offset)", "inside another sum", "`let.NAME = ...`"},
    {"speed**2 * up", "**", "has no meaning", "`^`"},
    {"if(speed > 1 && id > 2, up, -up)", "&", "has no meaning", "`and`"},
    {"if speed > 1 then up", "speed", "`if` needs brackets", "`if(T, A, B)`"},
    {"if(1 < speed < 2, up, -up)", "<", "two signs", "joined by `and`"},
    {"if(position > 3, up, -up)", "position", "needs a number, and this is a vector",
     "`position.y`"},
    {"speed.x * up", "speed.x", "only a vector has parts", "take out the `.x`"},
    {"up *", "", "something is missing after `*`", "add a number or a word"},
    {"when = speed", "speed", "needs true or false", "`speed > 0`"},
    {"velocity = up", "velocity", "cannot set `velocity`", "`force = ...`"},
    {"froce = up", "froce", "no key called 'froce'", "did you mean 'force'"},
    {"let middle = up", "let middle", "no key called", "did you mean 'let.middle'"},
    {"let.speed = 2", "let.speed", "has a meaning already", "`my_speed`"},
    {"let.a = b | let.b = 1", "b", "not worked out yet", "only the lets above it"},
    {"memory.home = position", "position", "is a number unless its start is a vector",
     "`start.home = "},
    {"sees = eels", "eels", "no species called 'eels'", "did you mean 'eel'"},
    {"force = up | force = heading", "force", "a line for `force` already", "join them with `+`"},
};

TEST(a_beginners_mistake_is_marked_and_told_with_its_cause_and_its_cure)
{
    struct run *run = pond_with("up");
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        struct problem problem;
        assert_false(
            apply_line(run, kept(string_print("set rule probe=%s", mistakes[i][0])), &problem));
        assert_contains(problem.text, mistakes[i][2]);
        assert_contains(strchr(problem.text, ';'), mistakes[i][3]);
        assert_true(problem.place.is_known);
        const char *line = problem.excerpt + strlen("    ");
        assert_string_equal(
            kept(string_copy_part(line + problem.place.start, problem.place.length)),
            mistakes[i][1]);
        assert_near(pull_of(run, 1, "probe").y, 1, 0);
    }
    run_free(run);
}

TEST(a_mistake_in_a_file_is_shown_under_its_place)
{
    write_file("bad.ini", "[species fish]\ncount = 1\nmine = on\n\n[rule mine]\nradius = 3\nforce "
                          "= 2 * distance * up ; why?\n");
    struct outcome outcome = shell("shoal dump bad.ini");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.err,
                        "shoal: bad.ini:7: rule mine: `distance` belongs to one neighbor; put it "
                        "inside `mean(...)` or `nearest(...)`\n"
                        "    force = 2 * distance * up ; why?\n                ^^^^^^^^\n");
}

static const char *repeated(const char *format, int count)
{
    struct text text = {0};
    for (int i = 0; i < count; i++) {
        text_print(&text, format, i);
    }
    return kept(text_take(&text));
}

static void assert_limit(const char *within, const char *beyond, const char *words)
{
    struct run *run = pond_with(within);
    struct problem problem;
    advance(run, 1);
    assert_false(apply_line(run, kept(string_print("set rule probe=%s", beyond)), &problem));
    assert_contains(problem.text, words);
    run_free(run);
}

TEST(each_limit_can_be_reached_and_not_passed)
{
    const char *longest = kept(string_print("%sup", repeated("-", 998)));
    assert_limit(longest, kept(string_print("-%s", longest)), "1000 bytes");
    const char *deepest = kept(string_print("%sup%s", repeated("(", 32), repeated(")", 32)));
    assert_limit(deepest, kept(string_print("(%s)", deepest)), "32 levels");
    assert_limit(repeated("setting.s%d = 1|", 10), repeated("setting.s%d = 1|", 11), "10 settings");
    assert_limit(repeated("let.s%d = 1|", 32), repeated("let.s%d = 1|", 33), "32 lets");
    assert_limit(repeated("memory.m%d = 1|", 6), repeated("memory.m%d = 1|", 7), "6 numbers");
    assert_limit(repeated("start.m%d = up|", 2), repeated("start.m%d = up|", 3), "6 numbers");
    write_file("many.ini", kept(string_print("[species fish]\nagent = 1 1 1 0 0 0\n%s%s",
                                             repeated("r%d = on\n", 64),
                                             repeated("[rule r%d]\nforce = up\n", 64))));
    assert_int_equal(csv_rows(output_of("shoal dump many.ini --ticks 2 --format forces")), 64);
    assert_contains(shell("shoal dump many.ini --rule more=up").err, "64 rules");
}

TEST(every_word_is_listed)
{
    const char *listed = output_of("shoal list words | grep -o '^[a-z_.]*' | tr '\\n' ' '");
    assert_contains(listed, " other.velocity ");
    assert_contains(listed, " random_direction ");
    assert_contains(listed, " rock.seen ");
    assert_contains(listed, " where not ");
    assert_contains(output_of("shoal list words"), "\nT and U: true if both are\nT or U: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signs_bind_in_their_order),
        cmocka_unit_test(functions_give_what_they_should),
        cmocka_unit_test(what_has_no_finite_answer_is_zero),
        cmocka_unit_test(it_knows_itself_and_its_world),
        cmocka_unit_test(sums_go_over_those_that_it_sees),
        cmocka_unit_test(a_sum_keeps_its_digits_at_any_size),
        cmocka_unit_test(the_view_and_the_species_neighbors_setting_hold),
        cmocka_unit_test(it_finds_the_nearest_hunter_prey_food_and_rock),
        cmocka_unit_test(each_use_of_random_has_its_own_dice),
        cmocka_unit_test(in_a_flat_world_it_turns_about_z_and_pushes_in_no_depth),
        cmocka_unit_test(a_beginners_mistake_is_marked_and_told_with_its_cause_and_its_cure),
        cmocka_unit_test(a_mistake_in_a_file_is_shown_under_its_place),
        cmocka_unit_test(each_limit_can_be_reached_and_not_passed),
        cmocka_unit_test(every_word_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
