/* Widths, case and look-alikes, and that the names in released files keep their meaning. */
#include "base/memory.h"
#include "base/unicode.h"
#include "support/check.h"
#include "support/shell.h"

#define CHARACTER_COUNT 0x110000U

/* A gap among the Greek capitals. The first release lowered it, but it is no character. */
#define UNASSIGNED 0x3A2U

static bool is_between(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static bool is_character(uint32_t code)
{
    return code != UNASSIGNED && !is_between(code, 0xD800, 0xDFFF);
}

/* The first release's lower-casing, which made the user names in stored kiosk work. */
static uint32_t released_lower(uint32_t character)
{
    static const uint32_t capitals[][2] = {
        {'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3AB}, {0x410, 0x42F}};
    static const uint32_t pairs[][2] = {{0x100, 0x12F}, {0x132, 0x137}, {0x139, 0x148},
                                        {0x14A, 0x177}, {0x179, 0x17E}, {0x1EA0, 0x1EFF}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (is_between(character, pairs[i][0], pairs[i][1])) {
            return pairs[i][0] + ((character - pairs[i][0]) | 1);
        }
    }
    for (int i = 0; i < COUNT_OF(capitals); i++) {
        if (is_between(character, capitals[i][0], capitals[i][1])) {
            return character + 0x20;
        }
    }
    return is_between(character, 0x400, 0x40F) ? character + 0x50 : character;
}

/* The first release's folding of look-alikes. */
static uint32_t released_plain(uint32_t character)
{
    static const uint32_t ranges[][3] = {
        {'\t', '\t', ' '},     {0xA0, 0xA0, ' '},     {0xAB, 0xAB, '"'},     {0xBB, 0xBB, '"'},
        {0xD7, 0xD7, 'x'},     {0x2000, 0x200B, ' '}, {0x2010, 0x2015, '-'}, {0x2018, 0x201B, '\''},
        {0x201C, 0x201F, '"'}, {0x202F, 0x202F, ' '}, {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '},
        {0x1680, 0x1680, ' '}, {0x205F, 0x205F, ' '}};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (is_between(character, ranges[i][0], ranges[i][1])) {
            return ranges[i][2];
        }
    }
    return is_between(character, 0xFF01, 0xFF5E) ? character - 0xFF01 + '!' : character;
}

static void assert_same_name(uint32_t a, uint32_t b)
{
    struct text first = {0};
    struct text second = {0};
    unicode_add(&first, a);
    unicode_add(&second, b);
    if (!unicode_same_name(text_string(&first), text_string(&second))) {
        fail_msg("U+%04X and U+%04X are different names", a, b);
    }
    text_free(&first);
    text_free(&second);
}

TEST(a_stored_kiosk_name_is_still_the_same_name)
{
    for (uint32_t code = 1; code < CHARACTER_COUNT; code++) {
        if (is_character(code)) {
            assert_same_name(released_lower(code), code);
            assert_same_name(released_lower(code), unicode_lower(code));
        }
    }
}

TEST(names_are_compared_without_case_or_composition)
{
    assert_true(unicode_same_name("ZOË", "zoe\u0308"));
    assert_true(unicode_same_name("ΝΊΚΟΣ", "νίκος"));
    assert_true(unicode_same_name("νΊκοσ", "Νίκος"));
    assert_true(unicode_same_name("İpek", "i\u0307pek"));
    assert_true(unicode_same_name("Ștefan", "ștefan"));
    assert_true(unicode_same_name("a\xFF", "A\uFFFD"));
    assert_true(unicode_same_name("", ""));
    assert_false(unicode_same_name("İpek", "ipek"));
    assert_false(unicode_same_name("Zoë", "Zoe"));
    assert_false(unicode_same_name("a\xFF", "b\xFF"));
}

TEST(keys_and_look_alikes_fold_as_in_the_first_release)
{
    for (uint32_t code = 0; code < CHARACTER_COUNT; code++) {
        if (is_character(code)) {
            assert_int_equal(unicode_lower_key(code), released_lower(code));
            assert_int_equal(unicode_plain(code), released_plain(code));
        }
    }
}

TEST(species_that_were_distinct_still_are)
{
    write_file("pairs.ini", "[species Șalău]\ncount = 1\n[species șalău]\ncount = ２\n"
                            "[species m²]\ncount = 3\n[species m2]\ncount = “4”\n");
    assert_contains(output_of("shoal dump pairs.ini --ticks 0 --metrics "
                              "Șalău.population,șalău.population,m².population,m2.population"),
                    "0,0,1,2,3,4\n");
}

TEST(widths_are_a_terminals)
{
    assert_int_equal(unicode_string_width("Zoë's 池"), 8);
    assert_int_equal(unicode_width(0x2B50), 2);  /* star */
    assert_int_equal(unicode_width(0x1F7E2), 2); /* green circle */
    assert_int_equal(unicode_width(0xFFE5), 2);  /* full-width yen */
    assert_int_equal(unicode_width(0x1F321), 1); /* thermometer */
    assert_int_equal(unicode_width(0x93E), 1);   /* Devanagari vowel sign aa */
    assert_int_equal(unicode_width(0x9CD), 0);   /* Bengali virama */
    assert_int_equal(unicode_width(0x5C1), 0);   /* Hebrew shin dot */
    assert_int_equal(unicode_width(0x2060), 0);  /* word joiner */
    assert_int_equal(unicode_width(0x202E), 1);  /* a control, drawn as ? */
}

TEST(a_bad_byte_reads_as_one_unknown_character)
{
    static const char *const bad[] = {"\x80",         "\xC0\xAF",         "\xE2\x82",
                                      "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xF0"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        const char *cursor = bad[i];
        assert_int_equal(unicode_next(&cursor), UNICODE_UNKNOWN);
        assert_ptr_equal(cursor, bad[i] + 1);
    }
}

TEST(decoding_goes_on_past_a_zero_byte)
{
    struct text text = {0};
    unicode_add_decoded(&text, "ab\0\xE9", 4);
    assert_int_equal(text.length, 5);
    assert_memory_equal(text.bytes, "ab\0é", 5);
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_kiosk_name_is_still_the_same_name),
        cmocka_unit_test(names_are_compared_without_case_or_composition),
        cmocka_unit_test(keys_and_look_alikes_fold_as_in_the_first_release),
        cmocka_unit_test(species_that_were_distinct_still_are),
        cmocka_unit_test(widths_are_a_terminals),
        cmocka_unit_test(a_bad_byte_reads_as_one_unknown_character),
        cmocka_unit_test(decoding_goes_on_past_a_zero_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
