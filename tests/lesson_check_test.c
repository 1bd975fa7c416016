/* What `shoal check` proves of a lesson, and what it refuses. */
#include "base/memory.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/window.h"

static struct outcome check(const char *lesson)
{
    write_file("ours.ini", lesson);
    return shell("shoal check ours.ini");
}

static void assert_unproved(const char *lesson, const char *words)
{
    struct outcome outcome = check(lesson);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, words);
    assert_string_equal(outcome.out, "");
}

TEST(check_proves_a_sound_lesson)
{
    assert_contains(check(small_lesson).out, "ok: a lesson of 3 steps, proved on 3 seeds");
}

TEST(check_names_the_step_that_is_solved_already_or_cannot_be)
{
    assert_unproved(FIRST_STEP "say = a\n[step]\nsay = b\ngoal = speed > 1\n",
                    "ours.ini:7: step 2, seed 1: the goal is met when the student does nothing");
    assert_unproved(FIRST_STEP "say = a\ncontrols = count\ngoal = polarization > 2\n"
                               "solution = count = 3\nwithin = 20\n",
                    "step 1, seed 3: the solution does not reach the goal");
    assert_unproved(FIRST_STEP "say = a\ngoal = population = 3\nsolution = count = 3\nwithin = 5\n",
                    "the solution 'set count = 3' is refused: that is locked");
    assert_unproved(FIRST_STEP "say = a\ngoal = population = 3\nwithin = 5\n", "has no solution");
    assert_unproved(FIRST_STEP "say = a\nwait = 5\nclaim = min(population, 5) = 11\n",
                    "the claim does not hold");
}

TEST(a_faulty_lesson_is_refused_with_its_line)
{
    static const char *const cases[][3] = {
        {FIRST_STEP "say = a\ngaol = speed > 1\n", "ours.ini:7:", "did you mean 'goal'"},
        {FIRST_STEP "say = a\ngoal = sped > 1\n", "ours.ini:7:", "did you mean 'speed'"},
        {FIRST_STEP "say = a\ncontrols = cohesoin\n", "ours.ini:7:", "cohesion"},
        {FIRST_STEP "say = a\nshow = inspecter\n", "ours.ini:7:", "inspector"},
        {FIRST_STEP "say = a\nhide = fish\n", "ours.ini:7:", "hide = rules"},
        {FIRST_STEP "say = a\nwait = 0\n", "ours.ini:7:", "wait"},
        {FIRST_STEP "say = a\nsolution = remov 1\n", "ours.ini:5:", "remove"},
        {FIRST_STEP "ask = a\nchoice = b\nchoice = c\nanswer = 3\n", "ours.ini:9:", "answer"},
        {FIRST_STEP "ask = a\nchoice = b\n", "ours.ini:5:", "from 2 to 9 choices"},
        {FIRST_STEP "ask = a\nchoice = b\nchoice = c\n", "ours.ini:5:", "points = 0"},
        {FIRST_STEP "wait = 3\n", "ours.ini:5:", "says nothing"},
        {"[lesson]\npreset = boidz\n[step]\nsay = a\n", "ours.ini:2: preset:", "boids"},
        {"[lesson]\npreset = boids\n", "ours.ini:1:", "no steps"},
        {"[lesson]\n[step]\nsay = a\n", "ours.ini:1:", "no world"},
        {"[lesson]\npreset = boids\nwatch = sped\n[step]\nsay = a\n", "ours.ini:3:", "speed"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(check(cases[i][0]), cases[i][1], cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_proves_a_sound_lesson),
        cmocka_unit_test(check_names_the_step_that_is_solved_already_or_cannot_be),
        cmocka_unit_test(a_faulty_lesson_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
