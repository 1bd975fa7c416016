/* Files as people type them: each gives the run of the clean file, or one clear refusal. */
#include "base/memory.h"
#include "support/check.h"
#include "support/refusal.h"

static const char clean[] = "[preset]\n"                        /* 1 */
                            "title = \u00C9tang \u2013 pond\n"  /* 2 */
                            "[world]\n"                         /* 3 */
                            "size = 30 20 10\n"                 /* 4 */
                            "edges = wrap\n"                    /* 5 */
                            "[species m\u00E9rou]\n"            /* 6 */
                            "count = 12\n"                      /* 7 */
                            "max_speed = 1.5\n"                 /* 8 */
                            "neighbors = nearest\n"             /* 9 */
                            "color = gray\n"                    /* 10 */
                            "cohesion.weight = -2\n"            /* 11 */
                            "alignment = on\n"                  /* 12 */
                            "[set]\n"                           /* 13 */
                            "m\u00E9rou.alignment.radius = 8\n" /* 14 */
                            "[at 3]\n"                          /* 15 */
                            "cohesion = off\n";                 /* 16 */

static const char *replaced(const char *original, const char *part, const char *other)
{
    struct text text = {0};
    assert_contains(original, part);
    for (const char *found; (found = strstr(original, part)) != NULL;
         original = found + strlen(part)) {
        text_print(&text, "%.*s%s", (int)(found - original), original, other);
    }
    text_add(&text, original);
    return kept(text_take(&text));
}

/* A save holds every setting, the title and the state, so equal saves leave nothing misread. */
static const char *save_of(const char *scene)
{
    return output_of("shoal dump %s --ticks 6 -o /dev/null --format hash --save /dev/stdout | "
                     "grep -v '^name =\\|^checksum ='",
                     scene);
}

static void assert_reads_as_clean(const char *scene)
{
    write_file("clean.ini", clean);
    assert_contains(save_of("clean.ini"), "[animals]");
    assert_string_equal(save_of(scene), save_of("clean.ini"));
}

TEST(every_spelling_gives_the_same_run)
{
    static const char *const spellings[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"]\n", "]\r"},
        {"\n", "\u2028"},
        {"\n", "\v"},
        {"\n", "\n\n \t"},
        {"\n", "  \n\u00A0"},
        {"[preset]", "\uFEFF[preset]"},
        {"off\n", "off"},
        {" = ", "="},
        {" = ", ": "},
        {" = ", "\t=\t"},
        {" = ", "\u00A0=\u00A0"},
        {"[world]", "[ World ] ; the tank"},
        {"[species ", "[SPECIES\u00A0"},
        {"m\u00E9rou.", "M\u00C9ROU."},
        {"edges = wrap", "EDGES = Wrap"},
        {"max_speed", "Max-Speed"},
        {"neighbors", "neighbours"},
        {"color = gray", "colour = grey"},
        {"= 12", "= 12 ; a dozen"},
        {"= 12", "= 12# a dozen"},
        {"[set]", "# [world]\n; count = 1\n[set]"},
        {"wrap", "\"wrap\""},
        {"wrap", "'wrap' ; round"},
        {"wrap", "\u201Cwrap\u201D"},
        {"1.5", "\u20181.5\u2019"},
        {"\u00C9tang \u2013 pond", "\u201E\u00C9tang \u2013 pond\u201C"},
        {"-2", "\u22122"},
        {"-2", "\u20132"},
        {"= on", "= yes"},
        {"= on", "= TRUE"},
        {"= on", "= 1"},
        {"= off", "= No"},
        {"= off", "= false"},
        {"= off", "= 0"},
        {"1.5", "1,5"},
        {"1.5", "+15e-1"},
        {"= 12", "= \uFF11\uFF12"},
        {"30 20 10", "30x20x10"},
        {"30 20 10", "30, 20, 10"},
        {"30 20 10", "30 \u00D7 20 \u00D7 10"},
    };
    write_file("clean.ini", clean);
    const char *wanted = save_of("clean.ini");
    assert_contains(wanted, "title = \u00C9tang \u2013 pond\n");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        write_file("typed.ini", replaced(clean, spellings[i][0], spellings[i][1]));
        if (!string_equal(save_of("typed.ini"), wanted)) {
            fail_msg("'%s' is not read as '%s'", spellings[i][1], spellings[i][0]);
        }
    }
}

TEST(every_encoding_gives_the_same_run)
{
    static const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
    write_file("notepad.ini", replaced(clean, "\n", "\r\n"));
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        output_of("iconv -f UTF-8 -t %s notepad.ini >encoded.ini", encodings[i]);
        assert_reads_as_clean("encoded.ini");
    }
}

TEST(a_long_line_stays_one_line)
{
    write_file("long.ini", replaced(clean, "count = 12",
                                    kept(string_print("; %5000s\ncount = %5000d ; %5000s",
                                                      "noise = 1", 12, "drag = 1"))));
    assert_reads_as_clean("long.ini");
    const char *prose = kept(string_print("about = Look ; then # go: %05000d = end\n", 1));
    write_file("long.ini", replaced(clean, "[world]", kept(string_print("%s[world]", prose))));
    assert_contains(save_of("long.ini"), prose);
}

TEST(the_path_may_have_any_name_and_ending)
{
    output_of("mkdir -p 'Mes \u00E9l\u00E8ves'");
    write_file("Mes \u00E9l\u00E8ves/la baie.INI", clean);
    write_file("Mes \u00E9l\u00E8ves/copy.ini.txt",
               "[preset]\nextends = \u201Cla baie.INI\u201D\n");
    assert_reads_as_clean("'Mes \u00E9l\u00E8ves/la baie.INI'");
    assert_reads_as_clean("'Mes \u00E9l\u00E8ves/copy.ini.txt'");
    write_file("hidden.ini.txt", clean);
    assert_refused(shell("shoal dump hidden.ini"), "hidden.ini: ", "did you mean 'hidden.ini.txt'");
    assert_refused(shell("shoal dump hidden"), "", "did you mean 'hidden.ini.txt'");
}

TEST(names_may_be_in_any_script)
{
    static const char *const names[][2] = {{"\u0401\u0440\u0448", "\u0451\u0440\u0448"},
                                           {"\u0141oso\u015B", "\u0142OSO\u015A"},
                                           {"\u9BC9", "\u9BC9"},
                                           {"\u0633\u0645\u0643", "\u0633\u0645\u0643"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        write_file("named.ini", replaced(clean, "m\u00E9rou", names[i][0]));
        const char *csv = output_of(
            "LC_ALL=C shoal dump named.ini --set %s.count=1 --format agents", names[i][1]);
        assert_int_equal(csv_rows(csv), 1);
        assert_string_equal(csv_cell(csv, 0, "species"), names[i][0]);
    }
}

TEST(flags_take_the_same_spellings)
{
    write_file("other.ini", replaced(replaced(replaced(clean, "1.5", "9"), "30 20 10", "5 5 5"),
                                     "nearest", "fixed"));
    assert_reads_as_clean(
        "other.ini --set 'Max_Speed: 1,5' --set 'World.Size\u00A0=\u00A030, 20, 10' "
        "--set 'neighbours = \u201CNearest\u201D ; seven' --set alignment=YES "
        "--set 'cohesion.weight=\u22122 # away' --set 'M\u00C9ROU.colour=grey'");
    assert_refused(shell("shoal dump boids --set 'drag=1; noise=1'"), "--set: ", "two changes");
    assert_refused(shell("shoal dump boids --set count=1,000"), "--set: ", "thousands");
}

/* Each gets one line and no more, so nothing that follows from it is blamed as well. */
static const struct {
    const char *right;
    const char *wrong;
    int line;
    const char *words;
} mistakes[] = {
    {"max_speed", "max_sped", 8, "did you mean 'max_speed'"},
    {"max_speed", "max speed", 8, "did you mean 'max_speed'"},
    {"max_speed", "dt", 8, "belongs to the world"},
    {"cohesion.weight", "cohesoin.weight", 11, "did you mean 'cohesion.weight'"},
    {"alignment = on", "aligment = on", 12, "did you mean 'alignment'"},
    {"color = gray", "agnet = 1 1 1 0 0 0", 10, "did you mean 'agent'"},
    {"gray", "#808080", 10, "# starts a comment"},
    {"[at 3]", "[at3]", 15, "did you mean 'at'"},
    {"[world]", "extends = boids\n[species fsh]\n[world]", 4, "did you mean 'fish'"},
    {"[world]", "extends = boids\n[fish]\n[world]", 4, "did you mean [species fish]"},
    {"wrap", "warp", 5, "did you mean 'wrap'"},
    {"[world]", "[wolrd]", 3, "did you mean 'world'"},
    {"[species", "[speceis", 6, "did you mean 'species'"},
    {"[species ", "[", 6, "did you mean [species m\u00E9rou]"},
    {"m\u00E9rou.", "merou.", 14, "did you mean 'm\u00E9rou'"},
    {"cohesion = off", "flee = off", 16, "m\u00E9rou.flee = on"},
    {"color = gray", "Neighbours = fixed", 10, "already set on line 9"},
    {"[set]\nm\u00E9rou.alignment.radius", "[world]\ndt", 13, "second time"},
    {"[set]\nm\u00E9rou.", "[species m\u00E9rou]\n", 13, "used twice"},
    {"1.5", "", 8, "missing"},
    {"1.5", "; later", 8, "missing"},
    {"1.5", "1,000", 8, "thousands or a decimal"},
    {"= 12", "= 1.000", 7, "thousands or a decimal"},
    {"1.5", "nan", 8, "not a number"},
    {"1.5", "inf", 8, "not a number"},
    {"1.5", "1e999", 8, "not a number"},
    {"1.5", "1.5 m/s", 8, "not a number"},
    {"1.5", "-1", 8, "from 0 to 1000000"},
    {"= 12", "= 2.5", 7, "not whole"},
    {"= on", "= maybe", 12, "on or off"},
    {"30 20 10", "30 20", 4, "not 3 numbers"},
    {"30 20 10", "30,5 20 10", 4, "decimals with a point"},
    {"count = 12", "count 12", 7, "KEY = VALUE"},
    {"m\u00E9rou]", "m\u00E9rou", 6, "no closing ]"},
    {"m\u00E9rou]", "m\u00E9rou)", 6, "no closing ]"},
    {"[species", "species", 6, "no opening ["},
    {"m\u00E9rou]", "m\u00E9rou] big", 6, "more after the ]"},
    {"[preset]\n", "", 1, "before any section"},
    {"[at 3]", "[at]", 15, "[at 600]"},
    {"[set]", "[rock reef]\n[set]", 13, "has no shape"},
    {"[set]", "[species big eel]\n[set]", 13, "one short word"},
    {"[set]", "[species all]\n[set]", 13, "another meaning"},
    {"cohesion.weight = -2", "like = boids.fsh", 11, "did you mean 'fish'"},
    {"title", "extends = biods\ntitle", 2, "did you mean 'boids'"},
    {"title", "extends =\ntitle", 2, "missing"},
    {"title", "extends = gone.ini\ntitle", 2, "cannot open"},
    {"title", "extends = wrong.ini\ntitle", 2, "cycle"},
    {"title", "watch = sped\ntitle", 2, "did you mean 'speed'"},
};

TEST(each_mistake_is_named_once_with_its_line_and_cure)
{
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        write_file("wrong.ini", replaced(clean, mistakes[i].right, mistakes[i].wrong));
        assert_refused(shell("shoal dump wrong.ini"),
                       kept(string_print("wrong.ini:%d: ", mistakes[i].line)), mistakes[i].words);
    }
}

TEST(all_mistakes_come_at_once_from_the_top_down)
{
    const char *text = replaced(clean, "cohesion = off", "cohesion = of\nnonsense");
    write_file("many.ini", replaced(replaced(text, "color = gray", "count = 3"), "wrap", "warp"));
    assert_string_equal(output_of("shoal dump many.ini 2>&1 | cut -d: -f3 | xargs"),
                        "5 10 16 17\n");
}

TEST(a_mistake_in_a_base_is_blamed_there_alone)
{
    write_file("first.ini", "[preset]\nextends = second.ini\n[set]\ncohesion = off\n");
    write_file("second.ini", "[preset]\nextends = first.ini\n");
    assert_refused(shell("shoal dump first.ini"), "second.ini:2: ", "cycle");
    write_file("second.ini", "[species fish]\ncohesoin = on\n");
    assert_refused(shell("shoal dump first.ini"), "second.ini:2: ", "did you mean 'cohesion'");
}

TEST(what_is_no_preset_is_told_for_what_it_is)
{
    static const char *const files[][2] = {
        {"printf '{\\\\rtf1 [world]}' >", "RTF"},
        {"printf 'PK\\3\\4word/document.xml' >", "word processor"},
        {"printf '\\320\\317\\21\\340' >", "word processor"},
        {"printf '\\211PNG\\0\\0' >", "not text"},
        {": >", "empty"},
        {"echo '; some day' >", "empty"},
        {"echo '[lesson]' >", "shoal lesson"},
        {"rm odd.ini; mkdir", "folder"},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_refused(shell("%s odd.ini; shoal dump odd.ini", files[i][0]),
                       "odd.ini:", files[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_run),
        cmocka_unit_test(every_encoding_gives_the_same_run),
        cmocka_unit_test(a_long_line_stays_one_line),
        cmocka_unit_test(the_path_may_have_any_name_and_ending),
        cmocka_unit_test(names_may_be_in_any_script),
        cmocka_unit_test(flags_take_the_same_spellings),
        cmocka_unit_test(each_mistake_is_named_once_with_its_line_and_cure),
        cmocka_unit_test(all_mistakes_come_at_once_from_the_top_down),
        cmocka_unit_test(a_mistake_in_a_base_is_blamed_there_alone),
        cmocka_unit_test(what_is_no_preset_is_told_for_what_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
