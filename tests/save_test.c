/* Saves: they carry on exactly, and one that is not whole is refused. */

#include "run/save.h"
#include "run/starting_point.h"
#include "support/carry_on.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/worlds.h"

static const char *hash_of(const char *flags)
{
    return output_of("shoal dump --format hash %s", flags);
}

/* Edits a small save with sed and seals it again, as another version would have written it. */
static void write_resealed(const char *name, const char *script)
{
    struct text text = {0};
    output_of("shoal dump boids --set count=3 --ticks 5 --format hash --save small.save");
    text_add(&text, output_of("sed '/^.end.$/,$d; %s' small.save", script));
    document_add_checksum(&text);
    write_file(name, kept(text_take(&text)));
}

TEST(every_preset_carries_on_from_a_save)
{
    for (const struct builtin *preset = builtin_presets; preset->name != NULL; preset++) {
        assert_carries_on(preset->name, 20);
    }
}

/* By then food has been eaten, and children have been born. */
TEST(an_ecosystem_carries_on_from_a_save)
{
    assert_carries_on("ecosystem", 200);
}

TEST(on_a_save_ticks_are_further_ticks_and_changes_start_at_its_tick)
{
    output_of("shoal dump boids --ticks 15 --format hash --save at15.save");
    assert_string_equal(hash_of("at15.save --ticks 25 --set count=60 --at 30:alignment=off"),
                        hash_of("boids --ticks 40 --at 15:count=60 --at 30:alignment=off"));
    assert_string_equal(
        output_of("shoal dump at15.save --ticks 20 --every 10 --format hash | cut -d' ' -f1"),
        "15\n20\n30\n");
    assert_string_equal(output_of("shoal dump at15.save --ticks 0 --tiles 1x3 --format agents"),
                        output_of("shoal dump boids --ticks 15 --tiles 1x3 --format agents"));
    assert_refused(shell("shoal dump at15.save --at 14:drag=1"), "--at: ", "is past");
    assert_refused(shell("shoal dump at15.save --seed 2"), "--seed: ", "use a preset");
}

TEST(a_flag_can_tune_a_rule_that_a_key_gave_before_the_save)
{
    struct run *run = start("boids", "");
    advance(run, 3);
    change(run, "fish.flee=on");
    assert_true(save_to_file(run, scratch_path("keyed.save"), &(struct problem){0}));
    output_of("shoal dump keyed.save --set flee.weight=4 --expect 'fish.flee.weight = 4'");
    run_free(run);
}

TEST(a_save_needs_no_other_file_and_saves_again_as_the_same_text)
{
    write_file("base.ini", "[preset]\nextends = everything\ntitle = \"\"\"Quoted\"\"\"\n");
    write_file("top.ini",
               "[preset]\nextends = base.ini\n[at 1]\nabout = '\"a\"'\n[at 90]\ndrag = 1\n");
    output_of("shoal dump top.ini --ticks 20 --format hash --save one.save && rm base.ini top.ini");
    assert_lacks(output_of("cat one.save"), "extends");
    output_of(
        "shoal dump one.save --ticks 0 --format hash --save two.save && cmp one.save two.save");
}

TEST(mail_and_editors_may_change_line_ends_and_encoding)
{
    output_of("shoal dump boids --ticks 5 --format hash --save sent.save");
    output_of("sed 's/$/\\r/' sent.save | iconv -f UTF-8 -t UTF-16 >received.save");
    assert_string_equal(hash_of("received.save --ticks 5"), hash_of("boids --ticks 10"));
}

static void assert_not_whole(const char *bytes, size_t length)
{
    struct file_source files = {.closed = true};
    struct starting_point source;
    struct report report = {0};
    file_source_add(&files, "bad.save", bytes, length);
    assert_false(starting_point_open(&source, &files, "bad.save", &report));
    const char *said = text_string(&report.lines);
    if (strstr(said, "cut off") == NULL && strstr(said, "damaged") == NULL) {
        fail_msg("the reason given is: %s", said);
    }
    report_free(&report);
    starting_point_free(&source);
    file_source_free(&files);
}

TEST(a_save_that_is_cut_off_or_damaged_anywhere_is_refused_as_such)
{
    char *save = (char *)output_of(
        "shoal dump boids --set count=3 --format hash -o /dev/null --save /dev/stdout");
    size_t length = strlen(save);
    for (size_t at = strlen("[save]\nformat = 1"); at < length - 1; at++) {
        char original = save[at];
        assert_not_whole(save, at);
        save[at] = at % 2 == 0 ? '~' : '\0';
        assert_not_whole(save, length);
        save[at] = original;
    }
    save[2] = '~';
    assert_not_whole(save, length);
}

TEST(a_save_from_a_newer_version_says_so)
{
    write_resealed("newer.save", "s/^format = 1/format = 2/");
    assert_refused(shell("shoal dump newer.save"), "newer.save: ", "newer version");
    write_resealed("newer.save", "s/^drag =/buoyancy =/");
    struct outcome outcome = shell("shoal dump newer.save");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "'buoyancy'");
    assert_contains(outcome.err, "newer version");
}

TEST(what_an_older_save_lacks_takes_its_default)
{
    write_resealed("older.save",
                   "/^max_speed/d; /^model/d; /^columns/s/ [^ ]*$//; /^animal /s/ [^ ]*$//");
    output_of("shoal dump older.save --expect 'max_speed = none and population = 3'");
}

/* This file is never made anew: it stands for the saves that users already have. */
TEST(a_save_of_format_1_opens_whole)
{
    const char *dump = "shoal dump \"$SOURCE/tests/data/format-1.save\"";
    const char *csv = output_of("%s --ticks 0 --format agents", dump);
    assert_int_equal(csv_rows(csv), 8);
    assert_contains(
        csv,
        "\n20,1,3,grazer,6.7177806,5.291733,5.0105352,1.9645394,0.46552083,1.1645789,A1,fleeing");
    csv = output_of("%s --ticks 0 --metrics grazer.trait.sight,energy,food,removed", dump);
    assert_near(csv_value(csv, 0, "grazer.trait.sight"), (0.8802034 + 1.124649 + 1.0181228) / 3,
                1e-6);
    assert_near(csv_value(csv, 0, "energy"), 0.674657, 1e-6);
    assert_int_equal(csv_value(csv, 0, "food"), 10);
    assert_int_equal(csv_value(csv, 0, "removed"), 3);
    output_of("%s --ticks 11 --expect 'world.edges = wrap and grazer.max_speed = 2.5 and "
              "grazer.wander = on and hunter.count = 7' --save again.save",
              dump);
    assert_contains(output_of("cat again.save"), "\n10 = drop food 3 6 3\n");
}

TEST(a_sealed_state_that_no_run_could_reach_is_refused)
{
    static const char *const scripts[] = {"s/^animal = 2 /animal = 1 /",
                                          "s/^next_id.*/next_id = 2/",
                                          "s/^animal = 1 fish/animal = 1 fowl/",
                                          "s/^\\(animal = 1 fish\\) [^ ]*/\\1 nan/",
                                          "s/^tick.*/tick = -1/",
                                          NULL};
    for (const char *const *script = scripts; *script != NULL; script++) {
        write_resealed("odd.save", *script);
        assert_int_equal(shell("shoal dump odd.save").status, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_carries_on_from_a_save),
        cmocka_unit_test(an_ecosystem_carries_on_from_a_save),
        cmocka_unit_test(on_a_save_ticks_are_further_ticks_and_changes_start_at_its_tick),
        cmocka_unit_test(a_flag_can_tune_a_rule_that_a_key_gave_before_the_save),
        cmocka_unit_test(a_save_needs_no_other_file_and_saves_again_as_the_same_text),
        cmocka_unit_test(mail_and_editors_may_change_line_ends_and_encoding),
        cmocka_unit_test(a_save_that_is_cut_off_or_damaged_anywhere_is_refused_as_such),
        cmocka_unit_test(a_save_from_a_newer_version_says_so),
        cmocka_unit_test(what_an_older_save_lacks_takes_its_default),
        cmocka_unit_test(a_save_of_format_1_opens_whole),
        cmocka_unit_test(a_sealed_state_that_no_run_could_reach_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
