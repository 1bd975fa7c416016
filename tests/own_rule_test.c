/* A rule that is written as a formula is a rule like any other. */
#include "base/memory.h"
#include "run/rewind.h"
#include "sim/hash.h"
#include "sim/rule.h"
#include "support/check.h"
#include "support/pulls.h"
#include "support/refusal.h"
#include "support/shell.h"

static const char counting[] =
    "[rule clock]\nsetting.step = 1\nstart.ticks = 10 * id\nmemory.ticks = ticks + step\nforce = "
    "ticks * up\n"
    "[rule echo]\nmemory.heard = clock.ticks + sum(other.clock.ticks)\nwhen = false\n"
    "[metric total]\nabout = all the clocks\nvalue = sum(clock.ticks)\n[metric each]\nvalue = "
    "total / population\n"
    "[species fish]\nmax_speed = 0\nclock = on\necho = on\nagent = 5 5 5  0 0 0\nagent = 6 5 5  0 "
    "0 0\n"
    "[species eel]\nmax_speed = 0\necho = on\nagent = 30 5 5  0 0 0\n";

static void apply(struct run *run, const char *line)
{
    struct problem problem;
    if (!apply_line(run, line, &problem)) {
        fail_msg("%s: %s", line, problem.text);
    }
}

TEST(every_formula_reads_the_old_memory_whatever_when_says)
{
    struct run *run = start(counting, "");
    assert_near(pull_of(run, 2, "clock").y, 20, 0);
    advance(run, 1);
    assert_near(memory_of(run, 1, "clock.ticks"), 11, 0);
    assert_near(memory_of(run, 1, "echo.heard"), 30, 0);
    assert_near(memory_of(run, 3, "echo.heard"), 0, 0);
    run_free(run);
}

TEST(a_memory_starts_when_an_animal_comes_or_gets_the_rule)
{
    struct run *run = start(counting, "");
    advance(run, 2);
    change(run, "eel.clock=on; fish.clock=off; fish.clock=on; fish.count=1");
    apply(run, "drop eel 1 1 1");
    assert_near(memory_of(run, 1, "clock.ticks"), 12, 0);
    for (uint32_t id = 3; id <= 5; id++) {
        assert_near(memory_of(run, id, "clock.ticks"), 10 * id, 0);
    }
    change(run, "eel.divide=on; divide.rate=1000");
    advance(run, 1);
    assert_near(memory_of(run, 6, "clock.ticks"), 60, 0);
    run_free(run);
}

TEST(an_edit_keeps_memory_and_tuning_by_their_names)
{
    struct run *run = start(counting, "clock.step=3");
    advance(run, 1);
    change(run, "rule clock=start.home = position | setting.more = 7 | setting.step = 1 | "
                "start.ticks = 10 * id | memory.ticks = ticks + step");
    advance(run, 1);
    assert_near(memory_of(run, 1, "clock.ticks"), 16, 0);
    assert_near(memory_of(run, 2, "clock.home.x"), 6, 0);
    change(run, "rule clock=setting.step = 2 | start.ticks = 100 | memory.ticks = ticks + step");
    advance(run, 1);
    assert_near(memory_of(run, 1, "clock.ticks"), 102, 0);
    struct problem problem;
    assert_false(apply_line(run, "set rule clock=force = up", &problem));
    assert_contains(problem.text, "the rule echo would not work");
    run_free(run);
}

TEST(a_claim_silences_the_others_and_built_in_rules_claim_first)
{
    struct run *run = start("[rule one]\nforce = up\nclaims = id > 1\nwhen = id < 4\nactivity = "
                            "fleeing\n[rule two]\nforce = heading\nclaims = id > 2\n"
                            "[species fish]\none = on\ntwo = on\nhome.floor = 3\nagent = 5 5 5 1 0 "
                            "0\nagent = 5 5 5 1 0 0\nagent = 5 1 5 1 0 0\nagent = 5 5 5 1 0 0\n",
                            "");
    static const float wanted[][2] = {{1, 1}, {1, 0}, {0, 0}, {0, 1}};
    for (uint32_t id = 1; id <= 4; id++) {
        assert_near(pull_of(run, id, "one").y, wanted[id - 1][0], 0);
        assert_near(pull_of(run, id, "two").x, wanted[id - 1][1], 0);
    }
    advance(run, 1);
    assert_near(measure(run, "fleeing"), 2, 0);
    run_free(run);
}

TEST(a_metric_sums_over_its_species_and_may_be_missing)
{
    write_file("counting.ini", counting);
    const char *csv = output_of("shoal dump counting.ini --ticks 1 --format metrics --metrics "
                                "total,fish.each,each,eel.total --expect 'change(total, 1) = 2'");
    assert_contains(csv, "total,fish.each,each,eel.total\n1,0.05,32,16,10.666666666666666,0\n");
    write_file("lean.ini",
               "[preset]\nextends = counting.ini\n[metric lean]\nvalue = mean(heading.x where id > "
               "9)\n[metric many]\nvalue = count(where position.x < tank.x / 8)\n");
    assert_contains(output_of("shoal dump lean.ini --ticks 0 --format metrics --metrics lean,many"),
                    "\n0,0,,2\n");
    assert_int_equal(shell("shoal dump lean.ini --expect 'not lean > 0'").status, 1);
    write_file("loop.ini", "[metric a]\nvalue = b\n[metric b]\nvalue = heading.x\n");
    assert_contains(shell("shoal check loop.ini").err,
                    "loop.ini:2: metric a: `b` is not worked out yet");
    assert_contains(shell("shoal check loop.ini").err,
                    "loop.ini:4: metric b: `heading` belongs to one animal");
}

TEST(capitals_change_neither_the_dice_nor_the_hash)
{
    assert_string_equal(output_of("shoal dump boids --ticks 9 --format hash --rule "
                                  "'Whim=MEMORY.Luck = RANDOM() | Force = luck * UP'"),
                        output_of("shoal dump boids --ticks 9 --format hash --rule "
                                  "'whim=memory.luck = random() | force = luck * up'"));
}

TEST(flags_define_set_vary_and_time_it)
{
    write_file("pair.ini",
               "[species fish]\nagent = 5 5 5 0 0 0\n[species eel]\nagent = 9 5 5 0 0 0\n");
    assert_contains(output_of("shoal dump pair.ini --set eel.rise.weight=3 --rule 'rise=2*up' "
                              "--ticks 0 --format forces"),
                    "0,1,rise,0,2,0\n0,2,rise,0,6,0\n");
    const char *csv = output_of("shoal sweep pair.ini --rule 'rise=setting.lift = 1 | force = lift "
                                "* up' --vary rise.lift=1,2 --ticks 20 --metrics speed");
    assert_near(csv_value(csv, 1, "speed"), 2, 1e-5);
    assert_contains(
        output_of(
            "shoal dump pair.ini --rule rise=up --at '1:rule rise=-up' --ticks 2 --format forces"),
        "2,1,rise,0,-1,0");
    assert_refused(shell("shoal dump pair.ini --rule cohesion=up"), "--rule: ", "my_cohesion");
    assert_refused(shell("shoal dump pair.ini --rule fish=up"), "--rule: ", "a species");
    assert_contains(shell("shoal dump pair.ini --rule position=memory.x=1").err, "my_x");
    assert_refused(shell("shoal dump pair.ini --rule up"), "--rule: ", "NAME=FORCE");
}

TEST(extends_amends_a_rule_and_like_brings_its_rules_along)
{
    write_file("counting.ini", counting);
    write_file("faster.ini", "[preset]\nextends = counting.ini\n[rule clock]\nsetting.step = 5\n");
    output_of("shoal dump faster.ini --ticks 1 --expect 'total = 40'");
    write_file("nearer.ini", "[preset]\nextends = alarm\n[rule alarm]\nlet.near = "
                             "predator.distance < 2\nlet.startled = near or warned\n");
    output_of("shoal check nearer.ini");
    write_file("borrowed.ini", "[rule own]\nforce = up\n[species carp]\nlike = faster.ini.eel\nown "
                               "= on\nclock = on\nagent = 1 1 1 0 0 0\n");
    assert_contains(output_of("shoal dump borrowed.ini --ticks 1 --format forces"),
                    "1,1,clock,0,15,0\n1,1,echo,0,0,0\n1,1,own,0,1,0\n");
    write_file("crowd.ini", "[species crowd]\nlike = lanes.west\n");
    output_of("shoal dump crowd.ini --ticks 1 --expect 'walk.goal = -4 and walk.push = 20'");
    write_file("clash.ini",
               "[preset]\nextends = counting.ini\n[species carp]\nlike = faster.ini.fish\n");
    assert_refused(shell("shoal dump clash.ini"), "clash.ini:4: ", "another of that name");
}

TEST(each_preset_with_formulas_runs_on_from_a_save)
{
    static const char *const presets[] = {"formulas", "alarm", "lanes", "wolves"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        output_of("shoal dump %s --ticks 0 --save start.save >/dev/null", presets[i]);
        assert_string_equal(output_of("shoal dump start.save --ticks 50 --format hash"),
                            output_of("shoal dump %s --ticks 50 --format hash", presets[i]));
    }
}

TEST(a_save_holds_rules_that_were_typed_and_changed_on_the_way)
{
    struct run *run = start(counting, "");
    advance(run, 5);
    apply(
        run,
        "set rule late=about = this || that; \"so\" | setting.gone = 1 | memory.was = gone ; why");
    change(run, "eel.late=on; late.gone=4; wall.paint=late.was; clock.step=2");
    advance(run, 5);
    apply(run, "set rule late=about = this || that; \"so\" | radius = 9 | memory.now = clock.ticks "
               "+ random()");
    apply(run, "set rule clock=setting.step = 7 | start.ticks = 10 * id | memory.ticks = ticks + "
               "step + late.now");
    change(run, "clock.step=1");
    advance(run, 5);
    struct run *again = reopened(run);
    assert_string_equal(
        again->world->setup.rules[setup_find_rule(&again->world->setup, "late")]->help,
        "this | that; \"so\"");
    for (int round = 0; round < 2; round++) {
        advance(run, 9);
        advance(again, 9);
        assert_int_equal(world_hash(again->world), world_hash(run->world));
        run_restart(run);
        run_restart(again);
    }
    run_free(again);
    run_free(run);
}

TEST(a_rule_can_be_written_on_top_of_a_save_again_and_again)
{
    output_of("shoal dump boids --ticks 3 --save one.save");
    output_of("shoal dump one.save --rule 'rise=setting.lift = 1 | force = lift * up' --set "
              "rise.lift=2 --ticks 3 --save two.save");
    output_of("shoal dump two.save --set rise.lift=3 --ticks 3 --save three.save --expect "
              "'rise.lift = 3'");
    assert_int_equal(csv_rows(output_of("shoal sweep three.save --vary rise.lift=1,2 --ticks 1")),
                     2);
}

TEST(a_stored_save_with_formulas_opens_whole)
{
    output_of("shoal dump \"$SOURCE/tests/data/formulas.save\" --ticks 5 --expect 'total = 60 + 3 "
              "* 2 * 15 and rise.lift = 4 and rise = on'");
}

TEST(control_characters_reach_neither_a_message_nor_a_save)
{
    write_file("odd.ini", "[rule odd]\nfor\033ce = up\n");
    assert_contains(shell("shoal check odd.ini").err, "    for?ce = up\n");
    write_file("odd.ini", "[rule odd]\nforce =\t2\t*\tup ; \033[2J\n");
    assert_contains(output_of("shoal dump odd.ini --ticks 0 --save odd.save && cat odd.save"),
                    "up ; ?[2J\n");
}

TEST(undo_brings_back_the_text_its_tuning_and_its_paint)
{
    struct run *run = start("[rule shine]\nsetting.rate = 1\nmemory.light = rate\n[wall]\npaint = "
                            "shine.light\n[species fish]\ncount = 1\nshine = on\n",
                            "");
    change(run, "shine.rate=9; rule shine=force = up");
    assert_string_equal(run->world->setup.wall.paint, "species");
    apply(run, "undo");
    advance(run, 1);
    assert_string_equal(run->world->setup.wall.paint, "shine.light");
    assert_near(memory_of(run, 1, "shine.light"), 9, 0);
    run_free(run);
}

TEST(rewinding_and_a_twin_see_the_rule_as_it_was)
{
    struct run *run = start("boids", "");
    advance(run, 30);
    uint64_t before = world_hash(run->world);
    advance(run, 1);
    struct run *twin = run_fork(run);
    change(run, "rule sink=memory.n = n + 1 | force = -n * up; fish.sink=on");
    advance(run, 30);
    uint64_t after = world_hash(run->world);
    advance(run, 30);
    advance(twin, 60);
    assert_below(measure(run, "height"), measure(twin, "height") / 2);
    run_rewind(run, 61);
    assert_int_equal(world_hash(run->world), after);
    run_rewind(run, 30);
    assert_int_equal(world_hash(run->world), before);
    assert_int_equal(setup_find_rule(&run->world->setup, "sink"), -1);
    run_free(twin);
    run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_formula_reads_the_old_memory_whatever_when_says),
        cmocka_unit_test(a_memory_starts_when_an_animal_comes_or_gets_the_rule),
        cmocka_unit_test(an_edit_keeps_memory_and_tuning_by_their_names),
        cmocka_unit_test(a_claim_silences_the_others_and_built_in_rules_claim_first),
        cmocka_unit_test(a_metric_sums_over_its_species_and_may_be_missing),
        cmocka_unit_test(capitals_change_neither_the_dice_nor_the_hash),
        cmocka_unit_test(flags_define_set_vary_and_time_it),
        cmocka_unit_test(extends_amends_a_rule_and_like_brings_its_rules_along),
        cmocka_unit_test(each_preset_with_formulas_runs_on_from_a_save),
        cmocka_unit_test(a_save_holds_rules_that_were_typed_and_changed_on_the_way),
        cmocka_unit_test(a_rule_can_be_written_on_top_of_a_save_again_and_again),
        cmocka_unit_test(a_stored_save_with_formulas_opens_whole),
        cmocka_unit_test(control_characters_reach_neither_a_message_nor_a_save),
        cmocka_unit_test(undo_brings_back_the_text_its_tuning_and_its_paint),
        cmocka_unit_test(rewinding_and_a_twin_see_the_rule_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
