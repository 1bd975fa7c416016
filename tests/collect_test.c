/* Lessons in a class: the teacher's files, the board, and hand-ins that arrive whatever breaks. */
#include "sandbox/pacing.h"
#include "support/check.h"
#include "support/class.h"
#include "support/shell.h"
#include "work/hand_in.h"

static const char lesson[] = "[lesson]\ntitle = Our pond\npreset = pond.ini\n"
                             "[step]\nsay = Guess.\nask = Which way?\nchoice = Left\n"
                             "choice = Right\nanswer = 2\n"
                             "[step]\nsay = Add fish.\ncontrols = count\ngoal = population > 4\n"
                             "record = population\nhint = Try five.\nsolution = count = 5\n"
                             "[step]\nsay = Tell.\nwrite = What did you see?\n";

#define FIRST_STEP "2\n\n"
#define SECOND_STEP ":set count=7\n.\n"
#define LAST_STEP "\nSeven fish.\n\n"

/* The files are gone before anyone joins, so they can only come over the socket. */
static void teach_edited(const char *edit)
{
    write_file("ours.ini", lesson);
    output_of("sed -i '%s' ours.ini", edit);
    write_file("pond.ini", "[species carp]\ncount = 3\n");
    class_teach("ours.ini");
    output_of("mkdir -p drawer && mv ours.ini pond.ini drawer");
}

static void teach(void)
{
    teach_edited("");
}

static const char *marks(void)
{
    return output_of("shoal grade hand-ins --lesson drawer/ours.ini");
}

TEST(the_board_shows_steps_and_answers_and_hand_ins_can_be_graded)
{
    teach();
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("lab", "Bo");
    assert_contains(student_press(ada, ""), "Which way?");
    student_press(ada, FIRST_STEP SECOND_STEP);
    student_press(bo, "1\n\n");
    const char *board = teacher_press("");
    assert_contains(board, "ada              3/3");
    assert_contains(board, "Bo @lab          2/3");
    assert_contains(board, " 1  Left");
    assert_contains(board, " 1  Right");
    assert_contains(teacher_press("^R"), "1 student: mean 7");
    assert_lacks(teacher_press(""), "population = population");
    assert_contains(student_press(ada, LAST_STEP), "received by teacher");
    assert_contains(teacher_press("^R"), "ada: Seven fish.");
    assert_contains(teacher_press(""), "done");
    assert_string_equal(csv_cell(marks(), 0, "user"), "ada");
    assert_string_equal(csv_cell(marks(), 0, "score"), csv_cell(marks(), 0, "out_of"));
    assert_string_equal(csv_cell(marks(), 1, "name"), "Bo");
    assert_string_equal(csv_cell(marks(), 1, "score"), "0");
}

TEST(the_board_shows_who_is_stuck_and_who_is_away)
{
    teach();
    struct ui *ada = class_join("ada", NULL);
    assert_lacks(teacher_press(""), "stuck");
    test_clock_advance(250);
    assert_contains(teacher_press(""), "1/3  4 min  stuck");
    student_press(ada, FIRST_STEP);
    assert_lacks(teacher_press(""), "stuck");
    student_press(ada, "h");
    assert_contains(teacher_press(""), "stuck");
    class_leave(ada);
    assert_contains(teacher_press(""), "away");
}

TEST(thirty_students_fit_the_board_and_every_sentence_can_be_read)
{
    teach();
    for (int i = 1; i <= 30; i++) {
        student_press(class_join("lab", kept(string_print("s%02d", i))),
                      FIRST_STEP SECOND_STEP LAST_STEP);
    }
    const char *board = teacher_press("");
    assert_contains(board, "s01 ");
    assert_contains(board, "s30 ");
    assert_contains(board, "30  Right");
    assert_lacks(teacher_press("^L\n"), "s30: Seven fish.");
    assert_contains(teacher_press("^D^D^D^D^D^D^D^D^D^D^D^D^D^D"), "s30: Seven fish.");
}

TEST(a_pause_holds_every_lesson)
{
    teach();
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, " ");
    assert_true(sandbox_is_moving(ada->sandbox));
    teacher_press(" ");
    assert_contains(student_press(ada, FIRST_STEP), "teacher has paused the class");
    assert_false(sandbox_is_moving(ada->sandbox));
    test_clock_advance(600);
    assert_lacks(teacher_press(""), "stuck");
    teacher_press(" ");
    assert_contains(student_press(ada, ""), "Which way?");
    assert_true(sandbox_is_moving(ada->sandbox));
}

TEST(a_kiosk_seat_resumes_by_name_and_touches_no_file)
{
    teach();
    struct ui *bo = class_join("lab", "Bo");
    student_press(bo, FIRST_STEP);
    assert_contains(student_press(bo, ":save stolen\n"), "Files cannot be written");
    assert_contains(student_press(bo, ":open /etc/passwd\n"), "files cannot be opened");
    class_leave(bo);
    teach();
    assert_contains(student_press(class_join("lab", "bo"), ""), "Add fish.");
    assert_contains(student_press(class_join("lab", "Cy"), ""), "Guess.");
    output_of("test ! -e .local");
}

TEST(work_done_while_the_host_is_away_arrives_when_it_is_back)
{
    teach();
    struct ui *bo = class_join("lab", "Bo");
    class_end();
    assert_contains(student_press(bo, FIRST_STEP SECOND_STEP LAST_STEP), "The host has gone");
    assert_string_equal(csv_cell(marks(), 0, "score"), "0");
    teach();
    assert_contains(marks(), "Seven fish.");
}

TEST(so_does_the_work_of_a_student_who_left_meanwhile)
{
    teach();
    struct ui *ada = class_join("ada", NULL);
    class_end();
    student_press(ada, FIRST_STEP SECOND_STEP LAST_STEP);
    class_leave(ada);
    teach();
    assert_lacks(marks(), "Seven fish.");
    class_join("ada", NULL);
    assert_contains(marks(), "Seven fish.");
}

TEST(a_changed_lesson_gets_new_files_and_no_old_votes)
{
    teach();
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, FIRST_STEP SECOND_STEP LAST_STEP);
    class_leave(ada);
    const char *before = output_of("cat hand-ins/ours-ada.handin");
    output_of("rm -r .local");
    teach_edited("s/Which way/Which side/; s/answer = 2/answer = 1/");
    ada = class_join("ada", NULL);
    assert_contains(student_press(ada, ""), "This lesson has changed.");
    assert_contains(student_press(ada, ""), "Which side?");
    assert_contains(teacher_press(""), " 0  Right");
    assert_contains(student_press(ada, "1\n\n\n\n"), "with 2 of 2");
    assert_string_equal(output_of("cat hand-ins/ours-ada.handin"), before);
    assert_contains(output_of("cat hand-ins/ours-ada-2.handin"), "Seven fish.");
    assert_lacks(marks(), "flagged");
}

TEST(a_student_who_sits_through_a_change_goes_on_in_the_new_lesson)
{
    teach();
    struct ui *bo = class_join("lab", "Bo");
    class_end();
    student_press(bo, FIRST_STEP);
    teach_edited("s/> 4/> 6/; s/Add fish/Add more/");
    assert_contains(student_press(bo, ""), "This lesson has changed.");
    assert_contains(student_press(bo, ""), "Add more.");
    student_press(bo, SECOND_STEP LAST_STEP);
    assert_contains(marks(), "ours,2,2,0,ok");
}

TEST(work_left_at_home_outlasts_a_change_too)
{
    teach();
    struct ui *ada = class_join("ada", NULL);
    class_end();
    student_press(ada, FIRST_STEP SECOND_STEP);
    class_leave(ada);
    teach_edited("s/^write = .*/&\\nwait = 5/");
    assert_contains(student_press(class_join("ada", NULL), ""), "3/3");
    assert_contains(marks(), "ours,2,2,0,unfinished");
}

TEST(a_sentence_half_typed_and_a_change_back_lose_nothing)
{
    teach();
    struct ui *bo = class_join("lab", "Bo");
    student_press(bo, FIRST_STEP SECOND_STEP "\nSeven ");
    teach_edited("$a [step]\\nsay = Bye.");
    student_press(bo, "sharks.\n\n");
    class_leave(bo);
    teach();
    assert_contains(student_press(class_join("lab", "Bo"), ""), "with 2 of 2");
    assert_contains(output_of("shoal grade hand-ins/ours-bo@lab.handin --lesson drawer/ours.ini"),
                    "2,2,0,ok,2,7,\"Seven sharks.\"");
}

TEST(a_sentence_stays_with_its_question_when_another_is_put_before_it)
{
    teach();
    struct ui *bo = class_join("lab", "Bo");
    student_press(bo, FIRST_STEP SECOND_STEP "\nSeven ");
    teach_edited("s/^say = Tell.$/write = Your name?\\n[step]/");
    assert_contains(student_press(bo, "sharks.\n"), "Your name?");
    assert_contains(csv_cell(marks(), 0, "sentence_4"), "Seven sharks.");
    class_leave(bo);
    output_of("rm hand-ins/ours-bo@lab.handin");
    teach_edited("s/^say = Tell.$/write = Your name?\\n[step]/");
    assert_contains(student_press(class_join("lab", "Bo"), ""), "Your name?");
}

TEST(new_words_leave_a_step_where_it_stands)
{
    teach();
    struct ui *bo = class_join("lab", "Bo");
    student_press(bo, FIRST_STEP ":set count=4\n");
    teach_edited("s/Which way/Whither/");
    assert_int_equal(sandbox_run(bo->sandbox)->world->setup.species[0].count, 4);
    assert_string_equal(sandbox_attempt(bo->sandbox)->lesson->steps[0].ask, "Whither?");
}

TEST(nobody_hands_in_for_another_or_sets_work_back)
{
    teach();
    struct ui *ada = class_join("ada", NULL);
    struct ui *second_window = class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    student_press(ada, FIRST_STEP SECOND_STEP);
    const char *before = output_of("cat hand-ins/*");
    const struct kept_work *hers = ada->sandbox->keeper.items[0];
    struct text text = {0};
    hand_in_write(&hers->work, &text);
    link_queue_line(&bo->client->guest.link, MESSAGE_PROGRESS, hers->file, &text);
    text_free(&text);
    assert_contains(student_press(bo, ""), "not a hand-in of yours");
    assert_string_equal(output_of("cat hand-ins/*"), before);
    assert_contains(student_press(second_window, "1\n"), "in another window before");
    assert_contains(marks(), "ada,ada,ours,2,2,0,unfinished,2,7,2\n");
}

TEST(a_name_is_never_a_path_and_no_file_is_written_over)
{
    output_of("mkdir hand-ins && echo damaged >hand-ins/ours-ada.handin");
    teach();
    class_join("ada", NULL);
    class_join("lab", "../../x");
    class_join("lab", "..?..?x");
    assert_string_equal(output_of("LC_ALL=C ls hand-ins"),
                        "ours-______x@lab-2.handin\nours-______x@lab.handin\n"
                        "ours-ada-2.handin\nours-ada.handin\n");
    assert_string_equal(output_of("cat hand-ins/ours-ada.handin"), "damaged\n");
}

TEST(a_folder_that_fails_is_shown_and_tried_again)
{
    teach();
    write_file("hand-ins", "in the way");
    student_press(class_join("ada", NULL), FIRST_STEP);
    assert_contains(teacher_press(""), "Not collected");
    output_of("rm hand-ins");
    assert_lacks(teacher_press(""), "Not collected");
    assert_string_equal(csv_cell(marks(), 0, "score"), "1");
}

static void teach_in_two_hosts(void)
{
    teach();
    output_of("cp drawer/* .");
    class_teach_beside("ours.ini");
}

TEST(two_hosts_can_share_a_folder_and_a_name)
{
    teach_in_two_hosts();
    struct ui *idle = class_join("lab", "ann");
    class_swap_hosts();
    student_press(class_join("lab", "ann"), FIRST_STEP SECOND_STEP LAST_STEP);
    student_press(idle, "1\n\nk");
    class_leave(idle);
    assert_int_equal(csv_rows(marks()), 1);
    assert_contains(marks(), "ours,2,2,0,ok,2,7,\"Seven fish.\",2\n");
}

TEST(a_student_can_go_from_one_host_to_the_other_and_back)
{
    teach_in_two_hosts();
    struct ui *ann = class_join("lab", "ann");
    student_press(ann, FIRST_STEP);
    class_leave(ann);
    class_swap_hosts();
    ann = class_join("lab", "ann");
    student_press(ann, SECOND_STEP LAST_STEP);
    class_leave(ann);
    class_swap_hosts();
    ann = class_join("lab", "ann");
    assert_contains(student_press(ann, ""), "with 2 of 2");
    class_leave(ann);
    assert_contains(marks(), "ours,2,2,0,ok");
}

TEST(work_is_received_only_once_it_is_on_disk_and_nobody_quits_unasked)
{
    teach();
    write_file("hand-ins", "in the way");
    struct ui *bo = class_join("lab", "Bo");
    const char *screen = student_press(bo, FIRST_STEP SECOND_STEP LAST_STEP);
    assert_contains(screen, "not yet");
    assert_lacks(screen, "received");
    assert_contains(teacher_press(":quit\n"), "work is not on disk");
    teacher_press("n");
    assert_false(teacher->wants_quit);
    assert_contains(student_press(bo, "q"), "has not received your work");
    assert_false(bo->wants_quit);

    output_of("rm hand-ins");
    assert_contains(student_press(bo, ""), "received by teacher");
    assert_true(bo->wants_quit);
    assert_contains(marks(), "Seven fish.");
}

TEST(the_teacher_is_asked_even_when_the_students_have_left)
{
    teach();
    write_file("hand-ins", "in the way");
    struct ui *bo = class_join("lab", "Bo");
    student_press(bo, FIRST_STEP);
    class_leave(bo);
    assert_contains(teacher_press("q"), "work is not on disk");
    bo = class_join("lab", "Bo");
    assert_false(client_has_delivered(bo->client, scratch_path("ours.ini")));
}

TEST(a_kiosk_student_is_asked_while_the_host_is_away)
{
    teach();
    struct ui *bo = class_join("lab", "Bo");
    class_end();
    assert_contains(student_press(bo, FIRST_STEP ":quit\n"), "has not received your work");
    student_press(bo, "y");
    assert_true(bo->wants_quit);
}

TEST(a_sentence_typed_in_a_pause_is_not_lost)
{
    teach();
    struct ui *bo = class_join("lab", "Bo");
    student_press(bo, FIRST_STEP SECOND_STEP "Seven ");
    teacher_press(" ");
    assert_contains(student_press(bo, "fish.\n"), "Wait until your teacher");
    teacher_press(" ");
    student_press(bo, "\n");
    assert_contains(marks(), "Seven fish.");
}

/* Version 1.0 left this capital in a kiosk's user name, and so in the name of the file. */
TEST(a_stored_kiosk_name_finds_its_work_in_any_case)
{
    teach();
    struct ui *student = class_join("lab", "Ștefan");
    student_press(student, FIRST_STEP);
    class_leave(student);
    output_of("cd hand-ins && sed 's/^user = ș/user = Ș/' *.handin >ours-Ștefan@lab.handin && "
              "rm ours-ștefan@lab.handin");
    teach();
    assert_contains(student_press(class_join("lab", "Ștefan"), ""), "Add fish.");
}

TEST(a_held_arrow_key_never_stops_answers_from_being_collected)
{
    teach_edited("s/^controls = count/controls = drag, count/");
    struct ui *bo = class_join("lab", "Bo");
    student_press(bo, FIRST_STEP);
    for (int i = 0; i < 20000; i++) {
        press_keys(bo, "^R^L");
    }
    assert_contains(student_press(bo, ""), "Press a to start afresh");
    student_press(bo, "a" SECOND_STEP LAST_STEP);
    assert_contains(marks(), "ours,2,2,0,ok,2,7,\"Seven fish.\",2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLASS_TEST(the_board_shows_steps_and_answers_and_hand_ins_can_be_graded),
        CLASS_TEST(the_board_shows_who_is_stuck_and_who_is_away),
        CLASS_TEST(thirty_students_fit_the_board_and_every_sentence_can_be_read),
        CLASS_TEST(a_pause_holds_every_lesson),
        CLASS_TEST(a_kiosk_seat_resumes_by_name_and_touches_no_file),
        CLASS_TEST(work_done_while_the_host_is_away_arrives_when_it_is_back),
        CLASS_TEST(so_does_the_work_of_a_student_who_left_meanwhile),
        CLASS_TEST(a_changed_lesson_gets_new_files_and_no_old_votes),
        CLASS_TEST(a_student_who_sits_through_a_change_goes_on_in_the_new_lesson),
        CLASS_TEST(work_left_at_home_outlasts_a_change_too),
        CLASS_TEST(a_sentence_half_typed_and_a_change_back_lose_nothing),
        CLASS_TEST(a_sentence_stays_with_its_question_when_another_is_put_before_it),
        CLASS_TEST(new_words_leave_a_step_where_it_stands),
        CLASS_TEST(nobody_hands_in_for_another_or_sets_work_back),
        CLASS_TEST(a_name_is_never_a_path_and_no_file_is_written_over),
        CLASS_TEST(a_folder_that_fails_is_shown_and_tried_again),
        CLASS_TEST(two_hosts_can_share_a_folder_and_a_name),
        CLASS_TEST(a_student_can_go_from_one_host_to_the_other_and_back),
        CLASS_TEST(work_is_received_only_once_it_is_on_disk_and_nobody_quits_unasked),
        CLASS_TEST(the_teacher_is_asked_even_when_the_students_have_left),
        CLASS_TEST(a_kiosk_student_is_asked_while_the_host_is_away),
        CLASS_TEST(a_sentence_typed_in_a_pause_is_not_lost),
        CLASS_TEST(a_stored_kiosk_name_finds_its_work_in_any_case),
        CLASS_TEST(a_held_arrow_key_never_stops_answers_from_being_collected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
