/* grade --roster: class lists as they are really saved, and matching that never guesses. */
#include "support/check.h"
#include "support/desk.h"
#include "support/refusal.h"
#include "support/shell.h"
#include "support/window.h"

#define ROSTER_TEST(name) cmocka_unit_test_setup(name, hand_in_two)

/* ada has an account and 2 points. Zoé was in a kiosk, and has 1. */
static int hand_in_two(void **state)
{
    (void)state;
    output_of("rm -rf work");
    desk_write_lesson("/write_points/d");
    desk_hand_in("ada", "Slower.");
    struct window *window = window_open(scratch_path("ours.ini"), "zoé martin@kiosk", IN_KIOSK);
    window_press(window, NUMBER_KEYS);
    window_write_work(window, "work/zoe.handin");
    window_close(window);
    return shell("sed -i 's/^name = zoé.*/name = Zoé Martin/' work/zoe.handin").status;
}

static struct outcome fill(const char *roster)
{
    write_file("class.csv", roster);
    return shell("shoal grade work --lesson ours.ini --roster class.csv");
}

static void assert_filled(const char *roster, const char *wanted)
{
    struct outcome outcome = fill(roster);
    assert_string_equal(outcome.out, wanted);
    assert_int_equal(outcome.status, 0);
    assert_lacks(outcome.err, "left out");
}

TEST(moodle_canvas_and_classroom_get_their_own_shapes_back)
{
    assert_filled(
        "\"First name\",\"Last name\",\"ID number\",\"Email address\",\"Course total (Real)\"\n"
        "Ada,Lovelace,007,ADA@school.org,-\nZoé,Martin,,zm@school.org,-\nEve,Adams,,eve@school.org,"
        "-\n",
        "First name,Last name,ID number,Email address,Course total (Real),ours\n"
        "Ada,Lovelace,007,ADA@school.org,-,2\nZoé,Martin,,zm@school.org,-,1\nEve,Adams,,eve@school."
        "org,-,\n");
    assert_filled(
        "Student,ID,SIS Login ID,Section,Quiz (12)\n,,,,Manual Posting\n    Points "
        "Possible,,,,10.00\n"
        "\"Byron, A.\",51,ada,9B,8\n\"Martin, Zoe\",52,zm,9B,\n\"Student, Test\",53,f00,9B,\n",
        "Student,ID,SIS Login ID,Section,Quiz (12),ours\n,,,,Manual Posting,\n    Points "
        "Possible,,,,10.00,2\n"
        "\"Byron, A.\",51,ada,9B,8,2\n\"Martin, Zoe\",52,zm,9B,,1\n\"Student, "
        "Test\",53,f00,9B,,\n");
    assert_string_equal(shell("shoal grade work --lesson ours.ini --roster class.csv").err, "");
    assert_filled("Last Name,First Name,Email Address,Essay\nDate,,,3 "
                  "May\nPoints,,,100\nLovelace,Ada,ada@x.org,88\nMartin,Zoé,z@x.org,\n",
                  "Last Name,First Name,Email Address,Essay,ours\nDate,,,3 "
                  "May,\nPoints,,,100,2\nLovelace,Ada,ada@x.org,88,2\nMartin,Zoé,z@x.org,,1\n");
}

TEST(a_spreadsheets_separators_titles_and_empty_rows_come_through)
{
    assert_filled("Year 9, "
                  "biology\r\n\r\nNom;Prénom;Identifiant;Note\r\nLovelace;Ada;ada;7,5\r\n;;;"
                  "\r\n\r\nMARTIN;Zoe\r\n",
                  "Year 9, "
                  "biology\r\n\r\nNom;Prénom;Identifiant;Note;ours\r\nLovelace;Ada;ada;7,5;2\r\n;;;"
                  ";\r\n\r\nMARTIN;Zoe;;;1\r\n");
    assert_filled("Name:\t9B\nUsername\tFull name\tNotes\n ada \t\t\"two\nlines\"\nzm\tzoé  "
                  "martin\t5\" tall\textra",
                  "Name:\t9B\nUsername\tFull name\tNotes\t\tours\n ada "
                  "\t\t\"two\nlines\"\t\t2\nzm\tzoé  martin\t\"5\"\" tall\"\textra\t1\n");
    assert_filled("Name\nAda\nMartin, Zoé\n", "Name;ours\nAda;2\nMartin, Zoé;1\n");
    assert_contains(fill("姓,メール\n山田,ada@school.jp\n").out, "山田,ada@school.jp,2\n");
}

TEST(every_encoding_gives_utf8_and_excel_gets_its_mark)
{
    const char *clean = fill("Name,Login\nZoé Martin,zm\nAda,ada\n").out;
    assert_contains(clean, "Zoé Martin,zm,1");
    assert_string_equal(
        output_of(
            "iconv -t cp1252 class.csv | shoal grade work --lesson ours.ini --roster /dev/stdin"),
        clean);
    assert_string_equal(output_of("iconv -t utf-16 class.csv >wide.csv && shoal grade work "
                                  "--lesson ours.ini --roster wide.csv"),
                        clean);
    const char *for_excel =
        output_of("shoal grade work --lesson ours.ini --roster class.csv --excel");
    assert_string_equal(for_excel, kept(string_print("\xEF\xBB\xBF%s", clean)));
    assert_string_equal(fill(for_excel).out, clean);
    assert_contains(output_of("shoal grade work --excel | head -c 8"), "\xEF\xBB\xBFuser,");
}

TEST(a_column_from_an_earlier_run_is_filled_and_not_doubled)
{
    struct outcome outcome = fill("Login,ours,Name\nada,0,\nzm,,Zoe Martin\neve,2,\n");
    assert_string_equal(outcome.out, "Login,ours,Name\nada,2,\nzm,1,Zoe Martin\neve,2,\n");
    assert_contains(outcome.err, "has a column ours already");
    assert_contains(outcome.err, "no hand-in was matched to: eve");
}

TEST(nobody_is_guessed)
{
    struct outcome outcome = fill("First name,Last name\nAda,Lovelace\nZoé,Martins\n");
    assert_string_equal(outcome.out, "First name,Last name,ours\nAda,Lovelace,\nZoé,Martins,\n");
    assert_contains(outcome.err, "ada, ours: unmatched");
    assert_contains(outcome.err, "Zoé Martin (kiosk), ours: unmatched");
    outcome = fill("Name,Email\nZoe Martin,ada@one.org\nZoé Martin,ada@two.org\n");
    assert_lacks(outcome.out, ",1");
    assert_lacks(outcome.out, ",2");
    assert_contains(outcome.err, "ambiguous: it fits Zoe Martin in row 2 and Zoé Martin in row 3");
    assert_lacks(fill("Name,Email,Parent email\nEve,eve@x.org,ada@x.org\n").out, ",2");
}

TEST(a_title_a_role_or_a_parent_is_not_taken_for_the_student)
{
    assert_contains(fill("Class,9B\nTeacher,smith@x.org\nName,Group\nAda,1\n").out,
                    "Name,Group,ours\nAda,1,2\n");
    assert_contains(fill("Name,Year 9\nStudent,Group\nAda,1\n").out,
                    "Year 9\nStudent,Group,ours\nAda,1,2\n");
    assert_contains(fill("Name,Role\nAda,Student\nEve,Student\n").out, "Ada,Student,2\n");
    assert_contains(fill("Student First Name,Student Last Name\nZoé,Martin\n").out, "Martin,1\n");
    assert_lacks(fill("Name,Parent email\nEve,ada@x.org\n").out, ",2");
}

TEST(a_first_name_inside_another_name_misleads_nobody)
{
    output_of("sed -i 's/^name = Zoé Martin/name = Jan Janssen/' work/zoe.handin");
    assert_contains(fill("Name;Vorname\nJanssen;Jan\n").out, "Janssen;Jan;1\n");
    output_of(
        "sed -i 's/^name = Jan.*/name = Sam/; s/^user = .*/user = sam@kiosk/' work/zoe.handin");
    assert_contains(fill("Name,Email\nSam Hill,sam@x.org\n").out, "sam@x.org,1\n");
    assert_contains(fill("Name,Email\nSam Hill,sam@x.org\nSam Dale,sd@x.org\n").err,
                    "ambiguous: it fits Sam Hill in row 2 and Sam Dale");
}

TEST(having_only_joined_under_a_second_name_costs_no_score)
{
    struct window *window = window_open(scratch_path("ours.ini"), "zm@kiosk", IN_KIOSK);
    window_write_work(window, "work/zm.handin");
    window_close(window);
    struct outcome outcome = fill("Name,Account\nZoé Martin,zm\n");
    assert_contains(outcome.out, "Zoé Martin,zm,1\n");
    assert_contains(outcome.err, "the score of 0 is left out");
}

TEST(a_name_cannot_take_the_row_of_an_account)
{
    struct outcome outcome = fill("Name,Email\nZoé Martin,ada@school.org\n");
    assert_contains(outcome.out, "ada@school.org,2\n");
    assert_contains(outcome.err,
                    "Zoé Martin (kiosk), ours: ambiguous: it fits Zoé Martin, but so does ada");
    output_of("sed -i 's/^name = ada/name = Zoe Martin/' work/ours-ada.handin");
    assert_string_equal(fill("Name,Login\nZoé Martin,zm\nAda,ada\n").out,
                        "Name,Login,ours\nZoé Martin,zm,1\nAda,ada,2\n");
    assert_string_equal(fill("Name\nZoé Martin\n").out, "Name,ours\nZoé Martin,\n");
}

TEST(a_name_stays_text_and_other_cells_stay_as_they_are)
{
    assert_contains(fill("Name,Surname,Login,Phone\n=1+1,-,ada,+44 20\n").out,
                    "\n'=1+1,-,ada,+44 20,2\n");
}

TEST(a_bad_roster_is_refused_with_its_cause)
{
    assert_refused(fill(""), "class.csv", "no column is headed");
    assert_refused(fill("Ada,ada@x.org\nZoé,z@x.org\n"), "class.csv", "no column is headed");
    assert_refused(fill("Name,Email\n,\n"), "class.csv", "no students below the header");
    assert_refused(fill("Name\nAda\n\"Zoé\nEve\n"), "class.csv",
                   "a quote in row 3 is never closed");
    assert_refused(
        shell("printf 'PK\\3\\4\\24\\0\\0' >class.xlsx; shoal grade work --roster class.xlsx"),
        "class.xlsx", "save it as CSV");
    assert_refused(shell("(echo Name; seq 5000) >big.csv; shoal grade work --roster big.csv"),
                   "big.csv", "5000 rows");
    assert_refused(shell("shoal grade work --roster class.csv -o ./class.csv"), "-o",
                   "is the roster");
    assert_refused(shell("shoal grade work --roster class.csv --by-student"), "",
                   "leave out --by-student");
    assert_refused(shell("shoal host --headless --roster class.xlsx"), "class.xlsx",
                   "save it as CSV");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ROSTER_TEST(moodle_canvas_and_classroom_get_their_own_shapes_back),
        ROSTER_TEST(a_spreadsheets_separators_titles_and_empty_rows_come_through),
        ROSTER_TEST(every_encoding_gives_utf8_and_excel_gets_its_mark),
        ROSTER_TEST(a_column_from_an_earlier_run_is_filled_and_not_doubled),
        ROSTER_TEST(nobody_is_guessed),
        ROSTER_TEST(a_title_a_role_or_a_parent_is_not_taken_for_the_student),
        ROSTER_TEST(a_first_name_inside_another_name_misleads_nobody),
        ROSTER_TEST(having_only_joined_under_a_second_name_costs_no_score),
        ROSTER_TEST(a_name_cannot_take_the_row_of_an_account),
        ROSTER_TEST(a_name_stays_text_and_other_cells_stay_as_they_are),
        ROSTER_TEST(a_bad_roster_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
