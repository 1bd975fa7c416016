/* shoal grade: honest hand-ins, forged ones, copies, old ones and broken ones. */
#include "base/memory.h"
#include "support/check.h"
#include "support/refusal.h"
#include "support/window.h"

#define GRADE "shoal grade --lesson ours.ini "
#define ALL_DONE SMALL_LESSON_KEYS "Slowed them\n\n"

static void hand_in(const char *file, const char *lesson, const char *user, const char *keys)
{
    write_file("ours.ini", small_lesson);
    struct window *window =
        window_open(lesson != NULL ? lesson : scratch_path("ours.ini"), user, WITHOUT_HOME);
    window_press(window, keys);
    window_write_work(window, file);
    window_close(window);
}

static const char *grade_edited(const char *keys, const char *edit)
{
    hand_in("ada.handin", NULL, "ada", keys);
    return output_of("sed '%s' ada.handin >edited.handin && " GRADE "edited.handin", edit);
}

TEST(a_row_holds_the_marks_and_each_answer)
{
    assert_string_equal(
        grade_edited(ALL_DONE, ""),
        "user,name,lesson,score,out_of,hints,status,answer_1,recorded_2,sentence_3,verified\n"
        "ada,ada,ours,2,2,1,ok,2,1,\"Slowed them\",2\n");
    assert_contains(grade_edited("2\n\n", ""), "ours,1,2,0,unfinished,2,1\n");
}

TEST(rewinds_retries_and_new_seeds_are_run_again_too)
{
    assert_contains(grade_edited("2\n\n:step 9\n:rewind 4\n:set count=9\nuraw:step 2\nb\n"
                                 ":set max_speed=1\n:step 9\n\nSlowed\n\n",
                                 ""),
                    "ours,2,2,0,ok");
}

TEST(what_the_journal_does_not_bear_out_is_flagged_and_earns_nothing)
{
    assert_contains(grade_edited("2\n\n:step 9\nk\033k", "s/reached = no/reached = yes/"),
                    "1,2,0,\"flagged: step 2 claims a goal that its journal does not reach\"");
    assert_contains(grade_edited("1\n\nk\033k", "0,/answer = 1/s//answer = 2/"),
                    "0,2,0,\"flagged: step 1 claims an answer that is not in its journal\"");
    assert_contains(grade_edited("1\n\nk\033k", "s/score = 0/score = 2/"),
                    "0,2,0,\"flagged: it claims a score of 2\"");
    assert_contains(grade_edited(ALL_DONE, "s/max_speed=1/drag=9/"),
                    "a move that the lesson does not allow");
}

TEST(a_copy_is_flagged_and_its_original_is_not)
{
    output_of("mkdir copies");
    hand_in("copies/zoe.handin", NULL, "zoe", ALL_DONE);
    hand_in("copies/own.handin", NULL, "own", ":step 3\n" ALL_DONE);
    const char *csv =
        output_of("sed s/zoe/bob/ copies/zoe.handin >copies/bob.handin && " GRADE "copies");
    assert_contains(csv, "bob,bob,ours,2,2,1,\"flagged: a copy of copies/zoe.handin\"");
    assert_contains(csv, "zoe,zoe,ours,2,2,1,ok");
    assert_contains(csv, "own,own,ours,2,2,1,ok");
    assert_lacks(output_of(GRADE "copies/zoe.handin copies/zoe.handin"), "flagged");
}

TEST(ticks_that_the_lesson_chose_are_no_sign_of_copying)
{
    output_of("mkdir alike");
    write_file("watch.ini", kept(string_print("%swait = 20\n", small_lesson)));
    hand_in("alike/ada.handin", scratch_path("watch.ini"), "ada", "2\n\nk:step 20\n");
    hand_in("alike/zoe.handin", scratch_path("watch.ini"), "zoe", "2\n\nk:step 20\n");
    const char *csv = output_of("shoal grade alike --lesson watch.ini");
    assert_int_equal(csv_rows(csv), 2);
    assert_lacks(csv, "flagged");
    assert_lacks(
        output_of(
            "sed -i 's/^wait = 20/wait = 60/' watch.ini && shoal grade alike --lesson watch.ini"),
        "flagged");
}

TEST(another_version_is_run_again_too)
{
    assert_contains(grade_edited(ALL_DONE, "s/^model = .*/model = 0/"),
                    "2,2,1,ok,2,1,\"Slowed them\",2\n");
    assert_contains(output_of("sed -i 's/< 2/< 3/' ours.ini && " GRADE "ada.handin"), "2,2,1,ok,");
}

TEST(what_replay_cannot_confirm_shows_its_recorded_results)
{
    assert_contains(grade_edited(ALL_DONE, "s/^model = .*/model = 0/; s/max_speed=1/max_speed=3/"),
                    "2,2,1,\"not re-run: made by another version of the model\",2,1,"
                    "\"Slowed them\",1\n");
    assert_contains(output_of("sed -i 's/< 2/< 0.5/' ours.ini && " GRADE "ada.handin"),
                    "2,2,1,\"not re-run: made with another version of the lesson\",2,1,"
                    "\"Slowed them\",1\n");
    const char *csv = output_of("shoal grade ada.handin");
    assert_contains(csv, "the lesson is unknown");
    assert_string_equal(csv_cell(csv, 0, "verified"), "");
    csv = grade_edited(ALL_DONE, "s/^run = 7/run = 999999999/");
    assert_contains(csv, "journal is too long");
    assert_string_equal(csv_cell(csv, 0, "verified"), "");
    assert_contains(grade_edited(ALL_DONE, "s/max_speed=1/count=2000000/"), "journal is too long");
}

TEST(calling_work_carried_earns_nothing)
{
    const char *keys = "1\n\nk\033k";
    assert_contains(grade_edited(keys, "s/carried = no/carried = yes/; s/score = 0/score = 2/"),
                    "0,2,0,\"flagged: it claims a score of 2\",1,0\n");
    const char *csv =
        grade_edited(keys, "s/carried = no/carried = yes/; s/score = 0/score = 2/; "
                           "s/reached = no/reached = yes/; 0,/answer = 1/s//answer = 2/");
    assert_contains(csv, "not re-run");
    assert_string_equal(csv_cell(csv, 0, "verified"), "0");
}

TEST(a_copy_needs_both_the_journal_and_the_seed)
{
    output_of("mkdir round");
    hand_in("round/zoe.handin", NULL, "zoe", "2\n\n:step 10\n");
    hand_in("round/same-keys.handin", NULL, "ada", "2\n\n:step 10\n");
    output_of("sed 's/zoe/cy/; s/^run = 10/run = 15/' round/zoe.handin >round/same-seed.handin");
    assert_lacks(output_of(GRADE "round"), "flagged");
    assert_contains(
        output_of("sed s/zoe/bob/ round/zoe.handin >round/bob.handin && " GRADE "round"),
        "bob,bob,ours,1,2,0,\"flagged: a copy of round/zoe.handin\"");
}

TEST(a_class_with_one_seed_can_give_the_same_answers)
{
    output_of("mkdir seeded");
    hand_in("seeded/ada.handin", NULL, "ada", "2\n");
    hand_in("seeded/zoe.handin", NULL, "zoe", "2\n");
    assert_lacks(output_of("sed -i 's/^seed = .*/seed = 7/' seeded/* && " GRADE "seeded"),
                 "flagged");
}

TEST(so_it_can_where_no_answer_has_a_time)
{
    output_of("mkdir untimed");
    hand_in("untimed/ada.handin", NULL, "ada", "2\n");
    hand_in("untimed/zoe.handin", NULL, "zoe", "2\n");
    assert_lacks(
        output_of("sed -i 's/^seed = .*/seed = 7/; /^time/d' untimed/* && " GRADE "untimed"),
        "flagged");
}

TEST(nobody_is_a_copy_of_themselves)
{
    hand_in("ada.handin", NULL, "ada", ALL_DONE);
    assert_lacks(output_of("sed 's/^name = .*/name = Ada L./' ada.handin >named.handin && " GRADE
                           "ada.handin named.handin"),
                 "flagged");
}

TEST(a_lesson_under_two_names_counts_once)
{
    hand_in("ada.handin", NULL, "ada", ALL_DONE);
    write_file("ours (1).ini", small_lesson);
    hand_in("zoe.handin", scratch_path("ours (1).ini"), "zoe", ALL_DONE);
    const char *csv = output_of(GRADE "--by-student ada.handin zoe.handin");
    assert_contains(csv, "ada,ada,ours,2,2,1,ok,2,2\n");
    assert_contains(csv, "zoe,zoe,ours,2,2,1,ok,2,2\n");

    output_of("sed -i 's/^title.*/&\\nid = slow/; s/Which is/What is/' ours.ini");
    assert_contains(output_of(GRADE "--by-student ada.handin"), "ada,ada,slow,2,2,1,ok,2,2\n");
}

TEST(a_lesson_that_nobody_opened_counts_if_it_is_named)
{
    hand_in("ada.handin", NULL, "ada", ALL_DONE);
    assert_contains(output_of(GRADE "--lesson two-views --by-student ada.handin"),
                    "ada,ada,ours,2,5,1,\"missing (two-views)\",2,,2\n");
}

TEST(new_words_and_looks_leave_a_lesson_the_same)
{
    hand_in("ada.handin", NULL, "ada", ALL_DONE);
    assert_contains(
        output_of("sed -i 's/snail/slug/; s/^count = 5/&\\ncolor = red\\ntitle = Rudd/' "
                  "ours.ini && " GRADE "ada.handin"),
        "2,2,1,ok");
}

TEST(one_bad_file_does_not_stop_the_rest)
{
    output_of("mkdir mixed && echo hello >mixed/notes.txt");
    hand_in("mixed/ada.handin", NULL, "ada", ALL_DONE);
    hand_in("mixed/zoe.handin", NULL, "zoe", "1\n");
    struct outcome outcome =
        shell("head -20 mixed/ada.handin >mixed/cut.handin; : >mixed/empty.handin; "
              "sed 's/^format = 2/format = 3/' mixed/ada.handin >mixed/new.handin; " GRADE "mixed");
    assert_int_equal(outcome.status, 2);
    assert_int_equal(csv_rows(outcome.out), 5);
    assert_contains(outcome.out, "ada,ada,ours,2,2,1,ok");
    assert_contains(outcome.out, "zoe,zoe,ours,0,2,0,unfinished");
    assert_contains(outcome.out, "unreadable: mixed/empty.handin");
    assert_contains(outcome.err, "mixed/cut.handin: the file is cut off");
    assert_contains(outcome.err, "newer version");
    assert_refused(shell("mkdir none && shoal grade none"), "", "no hand-ins");
}

TEST(by_student_adds_up_the_best_of_each_lesson)
{
    output_of("mkdir term");
    hand_in("term/1.handin", NULL, "ada", "1\n");
    hand_in("term/2.handin", NULL, "ada", ALL_DONE);
    hand_in("term/3.handin", "two-views", "ada", "2\nkkk\033kk");
    hand_in("term/4.handin", NULL, "bob", "2\n");
    assert_string_equal(output_of(GRADE "--by-student term"),
                        "user,name,lesson,score,out_of,hints,status,ours,two-views,verified\n"
                        "ada,ada,\"ours two-views\",3,5,1,\"unfinished (two-views)\",2,1,3\n"
                        "bob,bob,ours,1,5,0,\"unfinished (ours); missing (two-views)\",1,,1\n");
}

TEST(a_sentence_stays_text_in_a_spreadsheet)
{
    assert_contains(grade_edited(SMALL_LESSON_KEYS "=SUM(A1; \"B\") # ok\n\n", ""),
                    ",\"'=SUM(A1; \"\"B\"\") # ok\",2\n");
}

/* This file is never made anew. The model or the lesson may change, so it need not be re-run. */
TEST(a_hand_in_of_format_1_still_opens)
{
    const char *csv = output_of("shoal grade \"$SOURCE/tests/data/format-1.handin\"");
    assert_contains(csv, "\nada,ada,cohesion,2,3,1,");
    assert_contains(csv, ",1,10.9,\"It is a tug of war; \"\"push\"\" = pull\",2\n");
    assert_lacks(csv, "flagged");
}

/* Nor is this one. Its second attempt, from another window, has a later and wrong answer. */
TEST(a_hand_in_of_format_2_still_opens)
{
    assert_contains(output_of("cd \"$SOURCE/tests/data\" && "
                              "shoal grade format-2.handin --lesson release-1/pond.ini"),
                    "\nada@root,Ada,pond,2,2,0,ok,2,3.83,\"More fish\",2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_holds_the_marks_and_each_answer),
        cmocka_unit_test(rewinds_retries_and_new_seeds_are_run_again_too),
        cmocka_unit_test(what_the_journal_does_not_bear_out_is_flagged_and_earns_nothing),
        cmocka_unit_test(a_copy_is_flagged_and_its_original_is_not),
        cmocka_unit_test(ticks_that_the_lesson_chose_are_no_sign_of_copying),
        cmocka_unit_test(another_version_is_run_again_too),
        cmocka_unit_test(what_replay_cannot_confirm_shows_its_recorded_results),
        cmocka_unit_test(calling_work_carried_earns_nothing),
        cmocka_unit_test(a_copy_needs_both_the_journal_and_the_seed),
        cmocka_unit_test(a_class_with_one_seed_can_give_the_same_answers),
        cmocka_unit_test(so_it_can_where_no_answer_has_a_time),
        cmocka_unit_test(nobody_is_a_copy_of_themselves),
        cmocka_unit_test(a_lesson_under_two_names_counts_once),
        cmocka_unit_test(a_lesson_that_nobody_opened_counts_if_it_is_named),
        cmocka_unit_test(new_words_and_looks_leave_a_lesson_the_same),
        cmocka_unit_test(one_bad_file_does_not_stop_the_rest),
        cmocka_unit_test(by_student_adds_up_the_best_of_each_lesson),
        cmocka_unit_test(a_sentence_stays_text_in_a_spreadsheet),
        cmocka_unit_test(a_hand_in_of_format_1_still_opens),
        cmocka_unit_test(a_hand_in_of_format_2_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
