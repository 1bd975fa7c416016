/* A teacher during a class: watching one student, hands, private lines, names and the roster. */
#include "base/memory.h"
#include "support/check.h"
#include "support/class.h"
#include "support/desk.h"
#include "support/shell.h"

TEST(the_teacher_sees_the_very_same_world_and_the_student_is_told)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("lab", "Bo");
    student_press(bo, NUMBER_KEYS ":step 30\n");
    assert_contains(watched_screen("^Dw"), "Watching Bo (lab)");
    assert_contains(watched_screen(""), "They changed: nothing");
    assert_contains(student_press(bo, ""), "teacher is watching your lesson.");
    assert_lacks(student_press(ada, ""), "watching");
    static const char *const moves[] = {
        ":step 5\n", ".", ":set max_speed=3\n.",   ":rewind 4\n", "u", ":set count=9\n..", "a",
        "w.",        "b", "\n:set max_speed=2.5\n"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        student_press(bo, moves[i]);
        assert_same_world(bo);
    }
    assert_contains(watched_screen(""), "They changed: fish.max_speed=2.5");
    assert_contains(watched_screen("^U"), "Watching ada");
    assert_lacks(student_press(bo, ""), "watching");
    assert_contains(teacher_press("\033"), "students");
    assert_lacks(student_press(ada, ""), "watching");
}

TEST(watching_changes_nothing_and_shows_hidden_rules)
{
    desk_teach("s/^controls = .*/&\\nhide = rules/");
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, NUMBER_KEYS);
    watched_screen("w");
    assert_contains(watched_screen("^R"), "you can only look");
    assert_contains(watched_screen("k"), "you can only look");
    assert_contains(watched_screen("\033w"), "2/3 Slow down");
    assert_contains(watched_screen("e"), "max_speed");
    assert_contains(watched_screen("\033"), "Watching ada");
    assert_contains(student_press(ada, "e"), "give the rules away");
    assert_same_world(ada);
}

TEST(a_student_elsewhere_or_away_or_in_two_windows)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, NUMBER_KEYS ":open boids\n");
    assert_contains(watched_screen("w"), "no lesson of this class open");
    struct ui *second = class_join("ada", NULL);
    student_press(second, "h:step 7\n");
    assert_same_world(second);
    assert_contains(student_press(second, ""), "is watching");
    assert_lacks(student_press(ada, ""), "is watching");
    class_leave(ada);
    class_leave(second);
    assert_contains(watched_screen(""), "who is away");
    assert_contains(watched_screen(""), "tick 7 ");
    assert_contains(watched_screen("p"), "ada is not connected now");
    assert_contains(student_press(class_join("ada", NULL), ""), "is watching");
}

TEST(hands_are_taken_in_turn_and_a_line_reaches_one_student)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    struct ui *cy = class_join("cy", NULL);
    teacher_press(" ");
    assert_contains(student_press(cy, "!"), "Your hand is up");
    student_press(ada, "!");
    assert_contains(teacher_press(" "), "2 hands up: cy");
    assert_contains(teacher_press("np"), "cy alone will get this line");
    struct ui *bo = class_join("bo", NULL);
    teacher_press("Look left.\n");
    assert_contains(student_press(cy, ""), "teacher, to you: Look left.");
    assert_lacks(student_press(cy, ""), "hand is up");
    assert_lacks(student_press(bo, ""), "Look left");
    assert_lacks(student_press(cy, "\033"), "Look left");
    assert_contains(teacher_press("^U"), "1 hand up: ada");
    desk_teach("");
    assert_contains(teacher_press(""), "HAND");
    assert_lacks(teacher_press("nh"), "HAND");
    assert_contains(student_press(cy, "!"), "Your hand is up");
    assert_lacks(student_press(cy, "!"), "Your hand is up");
    assert_contains(teacher_press("n"), "No hand is up");
}

TEST(a_line_for_someone_who_has_left_a_shared_world_goes_to_nobody_else)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    student_press(ada, "!");
    assert_contains(teacher_press(""), "1 hand up: ada");
    teacher_press("Cp");
    class_leave(ada);
    assert_contains(teacher_press("Secret\n"), "That student has gone");
    assert_contains(teacher_press(":tell Secret\n"), "That student has gone");
    assert_lacks(student_press(bo, ""), "Secret");
}

TEST(names_are_whole_and_the_projector_view_has_none)
{
    desk_teach("");
    struct ui *ada = class_join("kiosk", "Ada Augusta King-Noel of Lovelace");
    student_press(ada, ALL_KEYS "I pressed left.\n\n!");
    student_press(class_join("kiosk", "Zoé McBride"), NUMBER_KEYS);
    class_join("eve", "Zoé McBride");
    assert_contains(teacher_press(""), "| Ada Augusta King-Noel of Lovelace 3/3");
    assert_contains(teacher_press(""), "| Zoé McBride @eve  ");
    assert_contains(teacher_press("^R"), "Lovelace: I pressed left.");
    static const char *const keys[] = {"P", "\n", "\n^L", "w", "p", "n", "PwP", "p"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_lacks(watched_screen(keys[i]), "Ada");
        assert_lacks(watched_screen(""), "Zoé");
    }
    assert_contains(teacher_press("\033\033^R"), "- I pressed left.");
    assert_contains(teacher_press(""), "1  finished ours");
}

TEST(thirty_long_names_are_not_cut)
{
    desk_teach("");
    for (int i = 10; i < 40; i++) {
        class_join("kiosk", kept(string_print("Alexandra Papadopoulou %d", i)));
    }
    struct text seen = {0};
    for (int i = 10; i < 40; i++) {
        text_add(&seen, teacher_press("^D"));
    }
    for (int i = 10; i < 40; i++) {
        assert_contains(text_string(&seen), kept(string_print("Alexandra Papadopoulou %d 1/3", i)));
    }
    text_free(&seen);
}

TEST(a_restarted_host_lists_the_folder_and_the_roster)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    struct ui *zoe = class_join("kiosk", "Zoé Martin");
    student_press(ada, ALL_KEYS "Less.\n\n");
    student_press(zoe, NUMBER_KEYS);
    class_leave(ada);
    class_leave(zoe);
    desk_teach("");
    struct roster roster;
    write_file("class.csv",
               "Name,Email\nAda King,ada@x.org\nZoe Martin,z@x.org\nEve Adams,eve@x.org\n");
    assert_true(roster_load(&roster, scratch_path("class.csv"), &(struct problem){0}));
    teacher->server->roster = &roster;
    class_join("kiosk", "Evie");
    const char *board = teacher_press("");
    assert_contains(board, "ada Ada King     3/3  2 pts  done");
    assert_contains(board, "Zoé Martin       2/3         away");
    assert_contains(board, "Evie             1/3  0 min  unlisted");
    assert_contains(board, "Eve Adams                    absent");
    assert_contains(teacher_press("^D^D^Dw"), "Eve Adams has not joined");
    assert_contains(teacher_press("^R"), "ada: Less.");
    class_join("eve", NULL);
    assert_lacks(teacher_press(""), "absent");
    class_end();
    roster_free(&roster);
}

TEST(a_kiosk_name_finds_its_work_whatever_the_accents)
{
    desk_teach("");
    struct ui *first = class_join("lab", "zoe o'brien");
    student_press(first, NUMBER_KEYS);
    class_leave(first);
    desk_teach("");
    assert_contains(student_press(class_join("lab", "Zoé O’Brien"), ""), "2/3 Slow down");
    assert_contains(student_press(class_join("lab", "Zoe Brien"), ""), "1/3 Slow down");
    assert_contains(student_press(class_join("other", "Zoé O’Brien"), ""), "1/3 Slow down");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLASS_TEST(the_teacher_sees_the_very_same_world_and_the_student_is_told),
        CLASS_TEST(watching_changes_nothing_and_shows_hidden_rules),
        CLASS_TEST(a_student_elsewhere_or_away_or_in_two_windows),
        CLASS_TEST(hands_are_taken_in_turn_and_a_line_reaches_one_student),
        CLASS_TEST(a_line_for_someone_who_has_left_a_shared_world_goes_to_nobody_else),
        CLASS_TEST(names_are_whole_and_the_projector_view_has_none),
        CLASS_TEST(thirty_long_names_are_not_cut),
        CLASS_TEST(a_restarted_host_lists_the_folder_and_the_roster),
        CLASS_TEST(a_kiosk_name_finds_its_work_whatever_the_accents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
