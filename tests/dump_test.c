/* shoal dump from the outside: what it prints, where, and how it ends. */
#include "base/memory.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/worlds.h"

static const char *ticks_printed(const char *flags)
{
    return output_of("shoal dump boids --format hash %s | cut -d' ' -f1 | xargs", flags);
}

TEST(it_prints_the_last_tick_or_the_first_and_each_multiple)
{
    assert_string_equal(ticks_printed(""), "300\n");
    assert_string_equal(ticks_printed("--ticks 0"), "0\n");
    assert_string_equal(ticks_printed("--ticks 25 --every 10"), "0 10 20\n");
    assert_string_equal(output_of("shoal dump boids --format hash | grep -cEx '300 [0-9a-f]{16}'"),
                        "1\n");
}

TEST(frames_need_no_terminal_and_are_plain_text_of_the_size_asked)
{
    const char *flags = "boids --ticks 2 --every 1 --size 90x30";
    struct outcome outcome = shell("env -i \"$(command -v setsid)\" -w .bin/shoal dump %s", flags);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "tick 2");
    assert_int_equal(csv_rows(outcome.out) + 1, 3 * 30 + 2);
    write_file("frames", outcome.out);
    assert_string_equal(output_of("LC_ALL=C grep -nvEx '[ -~]{0,90}' frames"), "31:\f\n62:\f\n");
    assert_string_equal(output_of("TERM=dumb COLUMNS=5 LC_ALL=de_DE.UTF-8 shoal dump %s", flags),
                        outcome.out);
}

TEST(each_csv_has_its_columns)
{
    static const char *const headers[][2] = {
        {"metrics", "tick,time,population,polarization,rotation,speed,spacing,groups\n"},
        {"agents", "tick,time,id,species,x,y,z,vx,vy,vz,tile,activity\n"},
        {"forces", "tick,id,rule,fx,fy,fz\n"},
        {"events", "tick,time,event,id,species,other,detail\n"}};
    for (int i = 0; i < COUNT_OF(headers); i++) {
        const char *csv = output_of("shoal dump boids --ticks 1 --format %s", headers[i][0]);
        assert_true(string_starts_with(csv, headers[i][1]));
    }
}

TEST(numbers_read_back_exactly_and_agents_come_in_id_order)
{
    struct run *run = start("boids", "");
    advance(run, 30);
    const char *csv = output_of("shoal dump boids --ticks 30 --format agents");
    for (int row = 0; row < 100; row++) {
        assert_int_equal(csv_value(csv, row, "id"), row + 1);
        assert_true((float)csv_value(csv, row, "x") == vector_of(run, row + 1, COLUMN_POSITION).x);
        assert_true((float)csv_value(csv, row, "vz") == vector_of(run, row + 1, COLUMN_VELOCITY).z);
    }
    csv = output_of("shoal dump boids --ticks 30 --format metrics");
    assert_true(csv_value(csv, 0, "spacing") == measure(run, "spacing"));
    assert_string_equal(csv_cell(csv, 0, "time"), "1.5");
    run_free(run);
}

TEST(events_tell_of_changes_births_and_deaths)
{
    assert_string_equal(
        output_of(
            "shoal dump boids --format events --at 2:Count=101 --at 4:fish.count=100 | sed 1d"),
        "2,0.1,birth,101,fish,,added\n2,0.1,setting,,,,count=101\n"
        "4,0.2,death,101,fish,,removed\n4,0.2,setting,,fish,,fish.count=100\n");
}

TEST(average_is_the_mean_of_the_last_ticks)
{
    const char *csv = output_of("shoal dump boids --ticks 10 --average 4 --metrics tick");
    assert_string_equal(csv, "tick,time,tick\n10,0.5,8.5\n");
}

TEST(watching_never_changes_the_run)
{
    static const char *const watchers[] = {"--every 1 --size 40x12 --tiles 3x2",
                                           "--every 7 --format forces",
                                           "--every 1 --metrics spacing,groups,checks,in_view"};
    output_of("shoal dump everything --ticks 30 --format hash --save plain.save");
    const char *hash = output_of("shoal dump plain.save --ticks 0 --format hash");
    for (int i = 0; i < COUNT_OF(watchers); i++) {
        output_of("shoal dump everything --ticks 30 %s --save seen.save -o seen", watchers[i]);
        assert_string_equal(output_of("shoal dump seen.save --ticks 0 --format hash"), hash);
    }
}

TEST(a_file_gets_what_stdout_would)
{
    assert_string_equal(output_of("shoal dump boids --format xyz -o out.xyz"), "");
    output_of("shoal dump boids --format xyz | cmp - out.xyz");
    assert_string_equal(
        output_of("shoal dump minnows --format pov --ticks 4 --every 2 -o 'f%%04d.pov'; echo f0*"),
        "f0000.pov f0001.pov f0002.pov\n");
}

TEST(an_unmet_expectation_is_status_1_and_keeps_the_results)
{
    struct outcome outcome = shell("shoal dump boids --expect 'tick > 0' --expect 'speed < 0' "
                                   "--format hash -o unmet --save unmet.save");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "'speed < 0' does not hold: speed is ");
    output_of("shoal dump unmet.save --ticks 0 --format hash | cmp - unmet");
}

TEST(bad_usage_is_status_2_with_cause_and_cure)
{
    static const char *const cases[][2] = {
        {"dump biods", "did you mean 'boids'"},
        {"dump nothing.ini", "nothing.ini: cannot open it"},
        {"dump boids classic", "'classic'"},
        {"dump boids --tiks 5", "did you mean '--ticks'"},
        {"dump boids --ticks", "--ticks N"},
        {"dump boids --ticks -1", "out of range"},
        {"dump boids --ticks 1,000", "thousands"},
        {"dump boids --every 0", "out of range"},
        {"dump boids --seed x", "not a number"},
        {"dump boids --format metrix", "did you mean 'metrics'"},
        {"dump boids --format pov --every 5", "f%04d.pov"},
        {"dump boids --metrics order", "did you mean 'polarization'"},
        {"dump boids --metrics ,", "empty"},
        {"dump boids --metrics speed.fish", "SPECIES.METRIC"},
        {"dump boids --metrics fish.trait", "trait.max_speed"},
        {"dump boids -o ''", "name a file"},
        {"dump boids --average 500", "raise --ticks"},
        {"dump boids --size 80", "COLSxROWS"},
        {"dump boids --tiles 0x1", "COLSxROWS"},
        {"dump boids --simd on", "auto or off"},
        {"dump boids --set cohesion", "KEY=VALUE"},
        {"dump boids --set edges=wrap", "did you mean 'world.edges'"},
        {"dump boids --set view_angle=400", "from 0 to 360"},
        {"dump boids --at cohesion=off", "TICK:KEY=VALUE"},
        {"dump boids --at 5:cohesoin=off", "did you mean 'cohesion'"},
        {"dump boids --jobs 2", "does not go with this command"},
        {"sweep", "SCENE"},
        {"swep boids", "did you mean 'sweep'"},
        {"show biods", "did you mean 'boids'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(shell("shoal %s", cases[i][0]), "", cases[i][1]);
    }
}

TEST(help_has_examples_and_the_version_has_the_model)
{
    assert_contains(output_of("shoal dump --help"), "Examples:\n  shoal dump ");
    assert_contains(output_of("shoal sweep --help"), "--shard I/N");
    assert_contains(output_of("shoal --version"), "model ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_the_last_tick_or_the_first_and_each_multiple),
        cmocka_unit_test(frames_need_no_terminal_and_are_plain_text_of_the_size_asked),
        cmocka_unit_test(each_csv_has_its_columns),
        cmocka_unit_test(numbers_read_back_exactly_and_agents_come_in_id_order),
        cmocka_unit_test(events_tell_of_changes_births_and_deaths),
        cmocka_unit_test(average_is_the_mean_of_the_last_ticks),
        cmocka_unit_test(watching_never_changes_the_run),
        cmocka_unit_test(a_file_gets_what_stdout_would),
        cmocka_unit_test(an_unmet_expectation_is_status_1_and_keeps_the_results),
        cmocka_unit_test(bad_usage_is_status_2_with_cause_and_cure),
        cmocka_unit_test(help_has_examples_and_the_version_has_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
