/* Each limit lets its last value through and refuses the next, without first taking the memory. */
#include "base/memory.h"
#include "support/check.h"
#include "support/refusal.h"

/* A job that got past a limit, or grew out of proportion, would meet one of these and fail. They
 * are many times what is needed. A sanitizer reserves terabytes, so under one there is only the
 * first. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif
#ifdef SANITIZED
#define CONFINED "ulimit -t 300; "
#else
#define CONFINED "ulimit -t 30; ulimit -v 300000; "
#endif

#define DUMP CONFINED "shoal dump --threads 1 --ticks 1 --format hash "

/* Writes many.ini: `head`, and then `line` for each number from 1 to `count`. */
static void write_many(const char *head, const char *line, int count)
{
    struct text text = {0};
    text_add(&text, head);
    for (int i = 1; i <= count; i++) {
        text_print(&text, line, i);
    }
    write_file("many.ini", kept(text_take(&text)));
}

TEST(a_job_that_is_too_large_is_refused_at_once)
{
    static const char *const cases[][2] = {
        {"dump boids --set count=2000001", "to 2000000"},
        {"dump reef --set count=1999999", "more than 2000000 animals"},
        {"dump boids --at 5:count=2000001", "to 2000000"},
        {"dump boids --set world.food_sites=1000001", "to 1000000"},
        {"dump reef --set world.field_cell=0.01", "within 4000000"},
        {"dump boids --tiles 101x1", "to 100"},
        {"dump boids --size 2001x24", "to 2000"},
        {"dump boids --ticks 1e18", "out of range"},
        {"sweep boids --vary noise=0:100:1e-9", "1000000 runs"},
        {"sweep boids --vary noise=0:1:0.001 --vary drag=0:1:0.001", "1000000 runs"},
        {"sweep boids --vary noise=1,2 --seeds 500001", "1000000 runs"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(shell(CONFINED "shoal %s", cases[i][0]), "--", cases[i][1]);
    }
}

TEST(a_file_that_is_too_large_is_not_read)
{
    assert_refused(shell("truncate -s 900M big.ini; " DUMP "big.ini"), "big.ini: ", "4 MB");
    assert_refused(shell("echo '[save]' >big.save; truncate -s 1025M big.save; " DUMP "big.save"),
                   "big.save: ", "1024 MB");
    assert_refused(shell("yes '; more' 2>/dev/null | { " DUMP "/dev/stdin; }"),
                   "/dev/stdin: ", "4 MB");
}

TEST(species_rocks_and_changes_are_counted)
{
    write_many("", "[species s%d]\ncount = 1\n", 64);
    output_of(DUMP "many.ini --expect 's64.population = 1'");
    write_many("", "[species s%d]\n", 65);
    assert_refused(shell(DUMP "many.ini"), "many.ini:65: ", "64 species");
    write_many("[world]\nfield_cell = 16\n", "[rock r%d]\nshape = ball 1 1 1 1\n", 1000);
    output_of(DUMP "many.ini");
    write_many("", "[rock r%d]\n", 1001);
    assert_refused(shell(DUMP "many.ini"), "many.ini:1001: ", "1000 rocks");
    write_many("[species a]\n", "[at %d]\ndrag = 1\n", 10000);
    output_of(DUMP "many.ini --ticks 10000 --save many.save && shoal dump many.save --format hash");
    assert_refused(shell(DUMP "many.ini --at 1:drag=2"), "--at: ", "10000 changes");
    write_many("[species a]\n", "[at %d]\ndrag = 1\n", 10001);
    assert_refused(shell(DUMP "many.ini"), "many.ini:20003: ", "10000 changes");
}

TEST(settings_that_do_not_fit_together_are_blamed_on_a_line)
{
    write_file("sum.ini", "[species a]\ncount = 1500000\n[species b]\ndrag = 1\ncount = 1500000\n");
    assert_refused(shell(DUMP "sum.ini"), "sum.ini:5: ", "more than 2000000 animals");
    write_file("fine.ini", "[preset]\nextends = reef\n[set]\nworld.field_cell = 0.01\n");
    assert_refused(shell(DUMP "fine.ini"), "fine.ini:4: ", "raise world.field_cell");
}

TEST(a_long_file_is_read_in_proportion_to_its_length)
{
    write_many("[species a]\n", "agent = 0.%d 2 3  0 0 0\n", 100000);
    output_of("seq -f '[at %%.0f]\ndrag = 1' 10000 >>many.ini");
    output_of(DUMP "many.ini --ticks 0 --expect 'population = 100000'");
    output_of(DUMP "boids $(seq -f '--at %%.0f:drag=1' 10000 -1 1)");
}

TEST(a_file_of_nothing_but_mistakes_gets_a_page_of_them)
{
    static const char *const lines[] = {"key%d = 1\n", "[world]\n", "[set]\nkey%d = 1\n", "%d\n"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        write_many("[species a]\n", lines[i], 100000);
        struct outcome outcome = shell(DUMP "many.ini");
        assert_int_equal(outcome.status, 2);
        assert_int_equal(csv_rows(outcome.err), 40);
        assert_contains(outcome.err, "there is more");
    }
}

TEST(a_file_cannot_multiply_itself_through_other_spellings_of_its_name)
{
    write_file("self.ini", "[species a]\nlike = ./self.ini.a\n[species b]\nlike = .//self.ini.a\n"
                           "[species c]\nlike = .///self.ini.a\n");
    struct outcome outcome = shell(DUMP "self.ini");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "cycle");
}

TEST(memory_follows_the_animals_and_not_the_tank_or_the_ticks)
{
    output_of(DUMP "boids --set world.size=1e6x1e6x1e6 --set count=100000");
    output_of(DUMP "boids --set world.size=1e6x1e6x1e6 --set world.index=octree --tiles 100x100 "
                   "--format frames");
    output_of(DUMP "boids --set count=1 --ticks 100000 --every 1 -o /dev/null");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_that_is_too_large_is_refused_at_once),
        cmocka_unit_test(a_file_that_is_too_large_is_not_read),
        cmocka_unit_test(species_rocks_and_changes_are_counted),
        cmocka_unit_test(settings_that_do_not_fit_together_are_blamed_on_a_line),
        cmocka_unit_test(a_long_file_is_read_in_proportion_to_its_length),
        cmocka_unit_test(a_file_of_nothing_but_mistakes_gets_a_page_of_them),
        cmocka_unit_test(a_file_cannot_multiply_itself_through_other_spellings_of_its_name),
        cmocka_unit_test(memory_follows_the_animals_and_not_the_tank_or_the_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
