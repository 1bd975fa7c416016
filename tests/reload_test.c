/* A lesson that is edited while a class is doing it. */
#include "support/check.h"
#include "support/class.h"
#include "support/desk.h"
#include "support/shell.h"
#include "support/terminal.h"
#include "ui/input.h"

static const char *after_edit(const char *edit)
{
    desk_write_lesson(edit);
    test_clock_advance(5);
    return teacher_press("");
}

TEST(an_edit_is_noticed_and_a_bad_one_changes_nothing)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, NUMBER_KEYS ":set max_speed=3\n:step 4\n");
    assert_contains(after_edit("s/Try 1/Try 0.5/; s/^within.*/within = soon/"),
                    "ours.ini was edited");
    assert_contains(teacher_press("r"), "Nothing was reloaded");
    assert_contains(student_press(ada, "h"), "Try 1.");
    assert_contains(student_press(class_join("bo", NULL), NUMBER_KEYS "h"), "Try 1.");
    after_edit("s/^title.*/id = other/");
    assert_contains(teacher_press("r"), "Reloaded");
    after_edit("s/^title.*/id = third/");
    assert_contains(teacher_press("r"), "put back id = other");
    after_edit("s/^title.*/id = other/; s/Try 1/Try 0.5/");
    assert_lacks(teacher_press("r"), "was edited");
    assert_contains(student_press(ada, ""), "Hint: Try 0.5.");
    assert_contains(student_press(ada, ""), "tick 4 ");
    assert_contains(student_press(ada, GOAL_KEYS "Done.\n\n"), "received by teacher");
}

TEST(a_reload_waits_for_a_sentence_and_corrects_those_who_have_left)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    student_press(ada, ALL_KEYS "Half a");
    student_press(bo, "7\n\n" GOAL_KEYS "All.\n\n");
    class_leave(bo);
    watched_screen("w");
    after_edit("s/tolerance = 0.5/tolerance = 4/");
    assert_contains(teacher_press(":reload\n"), "Anyone past step 1");
    assert_contains(student_press(ada, ""), "Half a_");
    assert_contains(watched_screen("w"), "still in the earlier version");
    assert_contains(student_press(ada, " thought.\n"), "1/3 Slow down");
    assert_same_world(ada);
    assert_contains(student_press(ada, "\n\n\n"), "received by teacher");
    const char *marks = output_of("shoal grade hand-ins --lesson ours.ini --by-student");
    assert_contains(marks, "ada,ada,ours,2,5,");
    assert_contains(marks, "bo,bo,ours,2,5,");
    assert_contains(desk_mark("hand-ins", ""), "Answer     Half a thought.\n");
}

TEST(a_restart_corrects_the_scores_as_a_reload_does)
{
    desk_teach("s/^tolerance = 0.5/&\\npoints = 10/");
    student_press(class_join("ada", NULL), ALL_KEYS "All.\n\n");
    student_press(class_join("bo", NULL), "7\n\n" GOAL_KEYS "All.\n\n");
    desk_teach("s/tolerance = 0.5/tolerance = 4/");
    class_settle();
    const char *marks = output_of("shoal grade hand-ins --lesson ours.ini --by-student");
    assert_contains(marks, "ada,ada,ours,2,5,");
    assert_contains(marks, "bo,bo,ours,2,5,");
}

TEST(a_sentence_rewritten_after_a_reload_replaces_the_first)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, ALL_KEYS "First.\n");
    after_edit("s/What did you do/Say what you did/");
    teacher_press(":reload\n");
    student_press(ada, "\033:write Second.\n\n");
    assert_contains(desk_mark("hand-ins", ""), "Answer     Second.\n");
}

TEST(a_reload_that_would_cost_work_asks_first)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, ALL_KEYS "Mine.\n");
    after_edit("s/What did you do/Why/; s/< 2/< 1.5/");
    assert_contains(teacher_press("r"),
                    "What 1 student did in step 2 or step 3 of ours will not count");
    assert_contains(teacher_press("n"), "was edited");
    assert_contains(student_press(ada, ""), "Mine.");
    teacher_press("ry");
    assert_contains(student_press(ada, ""), "This lesson has changed");
}

TEST(a_reload_asks_before_it_drops_a_step_that_someone_is_writing_in)
{
    desk_teach("");
    student_press(class_join("ada", NULL), ALL_KEYS "Half a");
    after_edit("s/What did you do/Why/; s/< 2/< 1.5/");
    const char *screen = teacher_press("r");
    assert_contains(screen, "in step 2 or step 3 of ours");
    assert_contains(screen, "first name it");
}

TEST(work_on_its_way_during_a_reload_is_still_confirmed)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    press_keys(teacher, "r");
    ui_serve(teacher);
    press_keys(ada, NUMBER_KEYS);
    course_send(&ada->client->course, &ada->sandbox->keeper, &ada->client->guest);
    assert_contains(student_press(ada, GOAL_KEYS "Done.\n\n"), "received by teacher");
}

TEST(a_host_with_no_screen_reloads_on_a_signal)
{
    desk_write_lesson("");
    struct terminal host = terminal_start(
        120, 24,
        "sh -c 'echo $$ >pid; exec shoal host --lesson ours.ini --headless --socket quiet.sock'");
    terminal_expect(host, "kill -USR1");
    output_of("echo nonsense >>ours.ini; kill -USR1 $(cat pid)");
    terminal_expect(host, "Nothing was reloaded: ours.ini:23");
    desk_write_lesson("s/How fast/How quickly/");
    output_of("kill -USR1 $(cat pid)");
    terminal_expect(host, "Reloaded.");
    struct terminal student = terminal_start(80, 24, "shoal join --socket quiet.sock");
    terminal_expect(student, "How quickly");
    terminal_press(student, "C-c");
    terminal_expect(student, "ended");
    terminal_press(host, "C-c");
    terminal_expect(host, "ended");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLASS_TEST(an_edit_is_noticed_and_a_bad_one_changes_nothing),
        CLASS_TEST(a_reload_waits_for_a_sentence_and_corrects_those_who_have_left),
        CLASS_TEST(a_restart_corrects_the_scores_as_a_reload_does),
        CLASS_TEST(a_sentence_rewritten_after_a_reload_replaces_the_first),
        CLASS_TEST(a_reload_that_would_cost_work_asks_first),
        CLASS_TEST(a_reload_asks_before_it_drops_a_step_that_someone_is_writing_in),
        CLASS_TEST(work_on_its_way_during_a_reload_is_still_confirmed),
        CLASS_TEST(a_host_with_no_screen_reloads_on_a_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
