/* Plain lines in a class: a course, a shared world and an arena. */
#include "support/check.h"
#include "support/class.h"
#include "support/desk.h"
#include "support/shell.h"
#include "support/talk.h"
#include "support/window.h"

#define ALL_LINES "3.6\nnext\nmax_speed=1\nrun\nnext\nwrite Less.\nnext"

static struct conversation ada;

static void join(void)
{
    struct ui *ui = class_join("ada", NULL);
    if (ui->sandbox->kind == SANDBOX_HOSTED) {
        guest_watch(&ui->client->guest, TILE_ALL);
    }
    ada = conversation_begin(ui);
}

static int dismiss(void **state)
{
    conversation_free(&ada);
    ada = (struct conversation){0};
    return class_dismiss(state);
}

TEST(a_lesson_reaches_the_teacher_and_the_marks_come_back)
{
    desk_teach("");
    join();
    const char *said = talk(&ada, ALL_LINES);
    assert_contains(said, "You are in the class of teacher, as ada.");
    assert_contains(said, "Your work is received by teacher");
    assert_contains(teacher_press(""), "2 pts  done");
    assert_contains(talk(&ada, "handin"), "Your work is received by teacher");
    conversation_free(&ada);
    class_leave(ada.ui);
    desk_mark("hand-ins", "2");
    join();
    said = talk(&ada, "");
    assert_contains(said, "You wrote: Less.");
    assert_contains(said, "Your teacher: 2 of 3");
}

TEST(what_the_teacher_says_and_does_is_heard_once_without_asking)
{
    desk_teach("");
    join();
    assert_contains(talk(&ada, "hand"), "Your hand is up.");
    assert_contains(teacher_press(""), "1 hand up: ada");
    teacher_press(":say Look up.\n:tell Try 3.\n ");
    assert_string_equal(
        talk(&ada, ""),
        "teacher has paused the class.\nteacher: Look up.\nteacher, to you: Try 3.\n");
    assert_string_equal(talk(&ada, ""), "");
    teacher_press(":say Look up.\n");
    assert_string_equal(talk(&ada, ""), "teacher: Look up.\n");
    assert_contains(talk(&ada, "run"), "Wait until your teacher");
    assert_int_equal(sandbox_run(ada.ui->sandbox)->world->tick, 0);
    teacher_press(" ");
    assert_contains(talk(&ada, ""), "teacher lets the class go on.");
    talk(&ada, "3.6\nnext\nstep 12");
    assert_contains(watched_screen("w"), "tick 12");
    assert_contains(talk(&ada, ""), "teacher is watching your lesson.");
    assert_same_world(ada.ui);
    class_end();
    assert_contains(talk(&ada, ""), "The host has gone.");
}

TEST(a_reloaded_lesson_is_read_out)
{
    desk_teach("");
    join();
    talk(&ada, "");
    desk_write_lesson("s/How fast/How quickly/");
    teacher_press("ry");
    assert_contains(talk(&ada, ""), "How quickly");
}

static const char *sentence_from(const char *text, const char *start)
{
    assert_contains(text, start);
    const char *found = strstr(text, start);
    return kept(string_copy_part(found, (size_t)(strstr(found, ". ") - found)));
}

TEST(a_guest_hears_of_the_shared_world_what_its_owner_would)
{
    class_share("zones", "zones.align_radius=6");
    teacher_press(":step 300\n");
    join();
    const char *own = plain_answer("zones --set zones.align_radius=6", "step 300\n", "describe");
    assert_contains(talk(&ada, ""), sentence_from(own, "One school of"));
    assert_contains(talk(&ada, "inspect"), "zones pulls with");
    assert_contains(talk(&ada, "zones.align_radius=1"), "Your teacher has the controls.");
    teacher_press(":step 5\n");
    assert_string_equal(talk(&ada, ""), "");
    assert_contains(talk(&ada, "run"), "Tick 305.");
    teacher_press("C\n");
    assert_contains(talk(&ada, ""), "You have the controls.");
    talk(&ada, "zones=off");
    assert_lacks(talk(&ada, "describe"), "zones pulls with");
    teacher_press("\033:open boids\n");
    assert_contains(talk(&ada, ""), "100 are scattered");
    teacher_press(":seed 9\n");
    assert_lacks(talk(&ada, "describe"), "Nothing has moved");
}

TEST(a_guest_designs_an_entry_sends_it_and_hears_the_result)
{
    class_share("arena", "");
    join();
    assert_contains(talk(&ada, ""), "Type design");
    assert_contains(talk(&ada, "design"), "Left to spend");
    assert_contains(talk(&ada, "name Dart\nmax_speed=8\nsend"), "The class has this design.");
    assert_contains(talk(&ada, "hand"), "Your hand is up.");
    assert_contains(talk(&ada, "close\ntable"), "Dart waits for the next round.");
    teacher_press("\n:step 1200\n");
    assert_contains(talk(&ada, ""), "round 1 is over. Your Dart is number 1 of 1");
}

TEST(a_script_can_take_a_kiosk_seat_at_a_real_host)
{
    desk_write_lesson("");
    write_file("lines", "Zoë\n" ALL_LINES "\n");
    const char *said = output_of(
        "shoal host --lesson ours.ini --headless --socket real.sock --collect real & host=$!; "
        "until [ -S real.sock ]; do sleep 0.05; done; "
        "shoal join --socket real.sock --kiosk --plain <lines; status=$?; kill $host; exit "
        "$status");
    assert_contains(said, "Your work is received");
    const char *marks = output_of("shoal grade real --lesson ours.ini");
    assert_string_equal(csv_cell(marks, 0, "name"), "Zoë");
    assert_contains(marks, ",3.6,Less.,2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_lesson_reaches_the_teacher_and_the_marks_come_back,
                                        come_home, dismiss),
        cmocka_unit_test_setup_teardown(what_the_teacher_says_and_does_is_heard_once_without_asking,
                                        come_home, dismiss),
        cmocka_unit_test_setup_teardown(a_reloaded_lesson_is_read_out, come_home, dismiss),
        cmocka_unit_test_setup_teardown(a_guest_hears_of_the_shared_world_what_its_owner_would,
                                        come_home, dismiss),
        cmocka_unit_test_setup_teardown(a_guest_designs_an_entry_sends_it_and_hears_the_result,
                                        come_home, dismiss),
        cmocka_unit_test_setup_teardown(a_script_can_take_a_kiosk_seat_at_a_real_host, come_home,
                                        dismiss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
