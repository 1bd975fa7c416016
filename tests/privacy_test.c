/* Each student gets their own marks, sees nothing of another's, and cannot act as the teacher. */
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/class.h"
#include "support/desk.h"
#include "support/shell.h"

static void mark_two_students(void)
{
    desk_teach("");
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    student_press(ada, ALL_KEYS "Secret answer.\n\n");
    student_press(bo, ALL_KEYS "Own answer.\n\n");
    assert_contains(student_press(bo, ""), "Your teacher can give 3 more");
    assert_contains(student_press(bo, "C"), "has not marked");
    class_leave(ada);
    class_leave(bo);
    desk_mark("hand-ins", "3tSecret comment.\n\n1tOwn comment.\n");
}

TEST(comments_are_shown_at_the_next_join_whatever_the_lesson)
{
    mark_two_students();
    struct ui *bo = class_join("bo", NULL);
    assert_contains(student_press(bo, ""), "You wrote: Own answer.");
    assert_contains(student_press(bo, ""), "1 of 3 points. Own comment.");
    assert_contains(student_press(bo, "\n"), "Your writing has earned 1 of 3");
    assert_contains(student_press(bo, "b"), "Your teacher: 1 of 3 points.");
    desk_mark("hand-ins", "^R2");
    class_teach("alignment");
    assert_contains(student_press(bo, ""), "Press C to read it");
    assert_contains(student_press(bo, "C"), "2 of 3 points");
    assert_contains(student_press(class_join("ada", NULL), ""), "Secret comment.");
}

/* A seat that keeps every byte that the host sends it. */
static struct guest raw_seat(const char *account, const char *name, bool is_kiosk)
{
    struct guest guest = guest_make(
        (struct invitation){scratch_path(CLASS_SOCKET), NULL, NO_ACCOUNT, name, is_kiosk},
        &test_clock);
    next_account = account;
    assert_true(guest_connect(&guest));
    class_settle();
    return guest;
}

static bool has_received(struct guest *guest, const char *words)
{
    link_flush(&guest->link);
    class_settle();
    while (link_receive(&guest->link) > 0) {
        /* No message is taken out, so all of them stay. */
    }
    return memmem(guest->link.in.bytes, guest->link.in.length, words, strlen(words)) != NULL;
}

TEST(nothing_of_one_student_is_sent_to_another)
{
    mark_two_students();
    struct ui *ada = class_join("ada", NULL);
    struct guest seats[] = {raw_seat("bo", "ada", false), raw_seat("bo", "ada", true),
                            raw_seat("kiosk", "ada", true)};
    student_press(ada, "\n!");
    watched_screen("nwpSecret line.\n");
    teacher_press("\033rmFor all.\n");
    assert_contains(student_press(ada, ""), "Secret line.");
    assert_true(has_received(&seats[0], "Own comment."));
    assert_true(has_received(&seats[0], "Own answer."));
    for (int i = 0; i < COUNT_OF(seats); i++) {
        assert_true(has_received(&seats[i], "For all."));
        assert_false(has_received(&seats[i], "Secret"));
        guest_free(&seats[i]);
    }
}

TEST(a_student_cannot_send_what_only_a_teacher_may)
{
    mark_two_students();
    const char *marks = output_of("cat hand-ins/teacher.marks");
    struct ui *ada = class_join("ada", NULL);
    struct text forged = {0};
    text_add(&forged, output_of("sed 's/points = 1/points = 3/' hand-ins/teacher.marks"));
    for (int kind = MESSAGE_REFUSAL; kind <= MESSAGE_MARKS; kind++) {
        struct guest bo = raw_seat("bo", "", false);
        link_queue_line(&bo.link, kind, "Forged", &forged);
        assert_true(has_received(&bo, "could not understand"));
        guest_free(&bo);
    }
    struct guest bo = raw_seat("bo", "", false);
    text_cut(&forged, 0);
    text_add(&forged, output_of("sed 's/Secret/Forged/' hand-ins/ours-ada.handin"));
    link_queue_line(&bo.link, MESSAGE_PROGRESS, scratch_path("ours.ini"), &forged);
    assert_true(has_received(&bo, "not a hand-in of yours"));
    static const char *const commands[] = {"tell Forged", "say Forged", "watch",       "reload",
                                           "projector",   "lower",      "student next"};
    struct ui *seat = class_join("bo", NULL);
    student_press(seat, "\n");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(student_press(seat, kept(string_print(":%s\n", commands[i]))),
                        "Start one with: shoal host");
        guest_send_change(&bo, commands[i], false);
    }
    watched_screen("w");
    struct text attempt = {0};
    wire_put_number(&attempt, 0);
    wire_put_number(&attempt, 16);
    wire_put_line(&attempt, scratch_path("ours.ini"));
    wire_put_text(&attempt, &(struct text){0});
    link_queue(&bo.link, MESSAGE_ATTEMPT, &attempt);
    assert_true(has_received(&bo, "Your teacher has the controls"));
    assert_contains(watched_screen(""), "You have finished");
    assert_lacks(student_press(ada, "\n"), "Forged");
    assert_lacks(output_of("cat hand-ins/*.handin"), "Forged");
    assert_string_equal(output_of("cat hand-ins/teacher.marks"), marks);
    assert_int_equal(teacher->server->course_number, 0);
    guest_free(&bo);
    text_free(&attempt);
    text_free(&forged);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLASS_TEST(comments_are_shown_at_the_next_join_whatever_the_lesson),
        CLASS_TEST(nothing_of_one_student_is_sent_to_another),
        CLASS_TEST(a_student_cannot_send_what_only_a_teacher_may),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
