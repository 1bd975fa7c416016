/* A full disk, a closed pipe, a kill, and text that tries to be more than text. */
#include "base/memory.h"
#include "base/unicode.h"
#include "export/csv.h"
#include "support/check.h"
#include "support/refusal.h"

#define ENDLESS "--ticks 1000000000 --every 1"

static void assert_system_failed(struct outcome outcome, const char *words)
{
    assert_int_equal(outcome.status, 3);
    assert_contains(outcome.err, words);
    assert_int_equal(csv_rows(outcome.err), 0);
}

static void assert_alone_and_whole(const char *folder, const char *contents)
{
    assert_string_equal(output_of("cat %s/*", folder), contents);
}

TEST(a_full_disk_stops_the_run_and_says_so)
{
    static const char *const commands[] = {"dump boids " ENDLESS " >",
                                           "dump boids --format hash >",
                                           "dump boids " ENDLESS " --format agents -o",
                                           "dump boids -o /dev/null --save",
                                           "sweep boids --seeds 1000000 --jobs 4 >",
                                           "sweep boids --seeds 1000000 --jobs 4 -o",
                                           "show boids >",
                                           "--help >"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_system_failed(shell("shoal %s /dev/full", commands[i]), "No space left");
    }
}

TEST(a_write_that_fails_half_way_leaves_the_earlier_file)
{
    static const char *const commands[] = {"dump boids -o /dev/null --save",
                                           "dump boids --format agents -o"};
    output_of("mkdir quota && echo earlier >quota/file");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_system_failed(shell("ulimit -f 2; shoal %s quota/file", commands[i]),
                             "File too large");
        assert_alone_and_whole("quota", "earlier\n");
    }
}

TEST(a_sweep_that_cannot_write_on_keeps_the_earlier_file_and_its_rows)
{
    const char *sweep = "shoal sweep boids --ticks 1 --seeds 100";
    output_of("mkdir full && echo earlier >full/file");
    struct outcome outcome = shell("ulimit -f 2; %s -o full/file", sweep);
    assert_int_equal(outcome.status, 3);
    assert_contains(outcome.err, "File too large");
    assert_contains(outcome.err, "kept in full/file.partial");
    assert_string_equal(output_of("ls full; cat full/file"), "file\nfile.partial\nearlier\n");
    assert_contains(shell("%s -o full/file --resume", sweep).err, "going on after");
    assert_alone_and_whole("full", output_of("%s", sweep));
}

TEST(a_closed_pipe_stops_the_run_and_says_so)
{
    static const char *const commands[] = {"dump boids " ENDLESS,
                                           "sweep boids --seeds 1000000 --ticks 1"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_system_failed(
            shell("{ shoal %s; echo $? >status; } | head -n 1; exit $(cat status)", commands[i]),
            "closed");
    }
}

TEST(a_place_that_cannot_be_written_is_found_before_the_run)
{
    assert_system_failed(shell("shoal dump boids --ticks 1000000000 --save gone/run.save"),
                         "gone/run.save");
    assert_system_failed(shell("shoal dump boids --ticks 1000000000 -o gone/run.txt"),
                         "gone/run.txt");
    assert_system_failed(shell("mkdir folder; shoal dump boids --ticks 1000000000 --save folder"),
                         "folder");
}

/* Its temporary file is there from the first byte of a save to the last, so the kill falls between
 * the two. A try that comes too late to catch it proves nothing, and is made again. */
TEST(a_kill_in_the_middle_of_a_save_leaves_the_earlier_save)
{
    output_of("mkdir killed; shoal dump boids --ticks 1 --format hash --save earlier.save");
    output_of(
        "for try in $(seq 50); do\n"
        "  cp earlier.save killed/run.save\n"
        "  shoal dump boids --set count=30000 --ticks 0 --format hash --save killed/run.save &\n"
        "  until [ -e killed/run.save.$!.part ] || [ ! -e /proc/$!/exe ]; do :; done\n"
        "  kill -KILL $!; wait\n"
        "  [ ! -e killed/run.save.$!.part ] || exec cmp earlier.save killed/run.save\n"
        "done; exit 1");
}

TEST(an_interrupted_dump_leaves_the_earlier_file_and_nothing_else)
{
    output_of("mkdir stopped; echo earlier >stopped/file\n"
              "shoal dump boids " ENDLESS " --format hash -o stopped/file &\n"
              "until [ -s stopped/file.$!.part ]; do kill -0 $! || exit; sleep 0.01; done\n"
              "kill -TERM $!; wait");
    assert_alone_and_whole("stopped", "earlier\n");
}

TEST(the_scene_is_never_written_over_but_a_save_may_be_carried_on)
{
    output_of("shoal show boids >mine.ini");
    assert_refused(shell("shoal dump mine.ini -o ./mine.ini"), "-o: ", "being run");
    assert_refused(shell("shoal dump mine.ini --save mine.ini"), "--save: ", "being run");
    assert_refused(shell("shoal sweep mine.ini -o mine.ini"), "-o: ", "being run");
    assert_refused(shell("shoal dump mine.ini -o both --save both"), "--save: ", "another file");
    output_of("shoal show boids | cmp - mine.ini");
    output_of("shoal dump mine.ini --save on.save && shoal dump on.save --save on.save && "
              "shoal dump on.save --expect 'tick = 900'");
}

TEST(writing_through_a_link_keeps_the_link_and_the_permissions)
{
    output_of("echo earlier >private; chmod 600 private; ln -s private link; shoal dump boids "
              "--format hash -o link");
    assert_string_equal(output_of("stat -c %%a private; readlink link; cut -c1-3 private"),
                        "600\nprivate\n300\n");
}

TEST(a_headless_run_needs_no_home)
{
    assert_string_equal(output_of("HOME=/gone shoal dump boids; env -u HOME shoal sweep boids"),
                        output_of("shoal dump boids; shoal sweep boids"));
}

static void assert_harmless(const char *text)
{
    while (*text != '\0') {
        uint32_t character = unicode_next(&text);
        assert_true(character == '\n' || !unicode_is_control(character));
    }
}

#define ESCAPES                 \
    "\033]0;x\a\033[2J\xC2\x9B" \
    "1m\xE2\x80\xAE"

TEST(no_escape_code_gets_from_a_file_a_name_or_a_flag_to_the_terminal)
{
    static const char *const commands[] = {"dump sly*.ini --size 200x50",
                                           "dump sly*.ini --format events",
                                           "dump sly*.ini --save /dev/stdout -o /dev/null",
                                           "dump wrong.ini",
                                           "dump '" ESCAPES "'",
                                           "dump './" ESCAPES "'",
                                           "dump boids '--" ESCAPES "'",
                                           "dump boids --set 'drag=" ESCAPES "'",
                                           "dump boids --expect 'tick > 0 #" ESCAPES "'",
                                           "dump boids -o 'gone/" ESCAPES "'",
                                           "sweep boids --ticks 1 --vary 'title=a," ESCAPES
                                           "' --plot"};
    write_file("sly" ESCAPES ".ini",
               "[preset]\ntitle = " ESCAPES "\nabout = " ESCAPES
               "\n[species a]\ncount = 1\ntitle = " ESCAPES "\n[at 1]\nabout = " ESCAPES "\n");
    write_file("wrong.ini", "[" ESCAPES "]\n[species " ESCAPES "]\n" ESCAPES
                            " = 1\nsprite = " ESCAPES "\n" ESCAPES);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *said = shell("shoal %s 2>&1", commands[i]).out;
        assert_string_not_equal(said, "");
        assert_harmless(said);
    }
}

TEST(a_line_break_in_a_flag_cannot_add_to_a_save)
{
    output_of("shoal dump boids --ticks 1 --at '5:title=x\n[at 5]\ncount = 1' --set 'about=y\nz' "
              "--save lines.save");
    output_of("shoal dump lines.save --expect 'population = 100'");
}

TEST(a_cell_is_quoted_and_never_starts_a_formula)
{
    static const char *const cells[][2] = {{"plain", "plain"},
                                           {"-1.5", "-1.5"},
                                           {"a,b", "\"a,b\""},
                                           {"a;b", "\"a;b\""},
                                           {"say \"hi\"", "\"say \"\"hi\"\"\""},
                                           {"two\nlines", "two?lines"},
                                           {"=1+1", "'=1+1"},
                                           {"+1", "'+1"},
                                           {"-1+A1", "'-1+A1"},
                                           {"@A1", "'@A1"},
                                           {"\t=A1", "\"' =A1\""},
                                           {"\uFEFF=A1", "'=A1"},
                                           {"\uFF1DA1", "'\uFF1DA1"}};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        char written[WORD_ROOM] = "";
        FILE *stream = fmemopen(written, sizeof written, "w");
        csv_text(stream, cells[i][0]);
        fclose(stream);
        assert_string_equal(written, cells[i][1]);
    }
}

TEST(prose_comes_back_whatever_quotes_it_holds)
{
    static const char *const samples[] = {"",
                                          " edge ",
                                          "\"",
                                          "\"\"",
                                          "'a'",
                                          "\"it's\"",
                                          "'say \"hi\"'",
                                          "\u201Ca\u201D",
                                          "\"a\" or \"b\"",
                                          "a ; b # c",
                                          "\u00A0'"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        struct text text = {0};
        words_write_prose(&text, samples[i]);
        assert_string_equal(kept(words_prose(string_trim(text.bytes))), samples[i]);
        text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_disk_stops_the_run_and_says_so),
        cmocka_unit_test(a_write_that_fails_half_way_leaves_the_earlier_file),
        cmocka_unit_test(a_sweep_that_cannot_write_on_keeps_the_earlier_file_and_its_rows),
        cmocka_unit_test(a_closed_pipe_stops_the_run_and_says_so),
        cmocka_unit_test(a_place_that_cannot_be_written_is_found_before_the_run),
        cmocka_unit_test(a_kill_in_the_middle_of_a_save_leaves_the_earlier_save),
        cmocka_unit_test(an_interrupted_dump_leaves_the_earlier_file_and_nothing_else),
        cmocka_unit_test(the_scene_is_never_written_over_but_a_save_may_be_carried_on),
        cmocka_unit_test(writing_through_a_link_keeps_the_link_and_the_permissions),
        cmocka_unit_test(a_headless_run_needs_no_home),
        cmocka_unit_test(no_escape_code_gets_from_a_file_a_name_or_a_flag_to_the_terminal),
        cmocka_unit_test(a_line_break_in_a_flag_cannot_add_to_a_save),
        cmocka_unit_test(a_cell_is_quoted_and_never_starts_a_formula),
        cmocka_unit_test(prose_comes_back_whatever_quotes_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
