/* A teacher during a class: watching one student, hands, private lines, names, the roster and
 * reloading. And what no student may see or send. */
#include <string.h>

#include "base/memory.h"
#include "sandbox/mirror.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/class.h"
#include "support/desk.h"
#include "support/shell.h"
#include "support/terminal.h"
#include "ui/inner_window.h"
#include "ui/input.h"
#include "work/hand_in.h"

#define CLASS_TEST(name) cmocka_unit_test_teardown(name, class_dismiss)
#define ALL_KEYS NUMBER_KEYS GOAL_KEYS

static void teach(const char *edit)
{
    desk_write_lesson(edit);
    class_teach("ours.ini");
}

static const char *watched_screen(const char *keys)
{
    teacher_press(keys);
    while (ui_is_moving(teacher)) {
        ui_pass_time(teacher, 0.05);
        test_clock_advance(0.05);
    }
    return teacher_press("");
}

static void assert_same_world(const struct ui *student)
{
    watched_screen("");
    assert_int_equal(world_hash(sandbox_run(teacher->server->watch.mirror)->world),
                     world_hash(sandbox_run(student->sandbox)->world));
}

TEST(the_teacher_sees_the_very_same_world_and_the_student_is_told)
{
    teach("");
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
    teach("s/^controls = .*/&\\nhide = rules/");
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
    teach("");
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
    teach("");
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
    teach("");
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
    teach("");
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
    teach("");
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
    teach("");
    struct ui *ada = class_join("ada", NULL);
    struct ui *zoe = class_join("kiosk", "Zoé Martin");
    student_press(ada, ALL_KEYS "Less.\n\n");
    student_press(zoe, NUMBER_KEYS);
    class_leave(ada);
    class_leave(zoe);
    teach("");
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

static const char *after_edit(const char *edit)
{
    desk_write_lesson(edit);
    test_clock_advance(5);
    return teacher_press("");
}

TEST(an_edit_is_noticed_and_a_bad_one_changes_nothing)
{
    teach("");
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
    teach("");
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
    teach("s/^tolerance = 0.5/&\\npoints = 10/");
    student_press(class_join("ada", NULL), ALL_KEYS "All.\n\n");
    student_press(class_join("bo", NULL), "7\n\n" GOAL_KEYS "All.\n\n");
    teach("s/tolerance = 0.5/tolerance = 4/");
    class_settle();
    const char *marks = output_of("shoal grade hand-ins --lesson ours.ini --by-student");
    assert_contains(marks, "ada,ada,ours,2,5,");
    assert_contains(marks, "bo,bo,ours,2,5,");
}

TEST(a_sentence_rewritten_after_a_reload_replaces_the_first)
{
    teach("");
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, ALL_KEYS "First.\n");
    after_edit("s/What did you do/Say what you did/");
    teacher_press(":reload\n");
    student_press(ada, "\033:write Second.\n\n");
    assert_contains(desk_mark("hand-ins", ""), "Answer     Second.\n");
}

TEST(a_reload_that_would_cost_work_asks_first)
{
    teach("");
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
    teach("");
    student_press(class_join("ada", NULL), ALL_KEYS "Half a");
    after_edit("s/What did you do/Why/; s/< 2/< 1.5/");
    const char *screen = teacher_press("r");
    assert_contains(screen, "in step 2 or step 3 of ours");
    assert_contains(screen, "first name it");
}

TEST(a_kiosk_name_finds_its_work_whatever_the_accents)
{
    teach("");
    struct ui *first = class_join("lab", "zoe o'brien");
    student_press(first, NUMBER_KEYS);
    class_leave(first);
    teach("");
    assert_contains(student_press(class_join("lab", "Zoé O’Brien"), ""), "2/3 Slow down");
    assert_contains(student_press(class_join("lab", "Zoe Brien"), ""), "1/3 Slow down");
    assert_contains(student_press(class_join("other", "Zoé O’Brien"), ""), "1/3 Slow down");
}

TEST(work_on_its_way_during_a_reload_is_still_confirmed)
{
    teach("");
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

static void mark_two_students(void)
{
    teach("");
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
        CLASS_TEST(the_teacher_sees_the_very_same_world_and_the_student_is_told),
        CLASS_TEST(watching_changes_nothing_and_shows_hidden_rules),
        CLASS_TEST(a_student_elsewhere_or_away_or_in_two_windows),
        CLASS_TEST(hands_are_taken_in_turn_and_a_line_reaches_one_student),
        CLASS_TEST(a_line_for_someone_who_has_left_a_shared_world_goes_to_nobody_else),
        CLASS_TEST(names_are_whole_and_the_projector_view_has_none),
        CLASS_TEST(thirty_long_names_are_not_cut),
        CLASS_TEST(a_restarted_host_lists_the_folder_and_the_roster),
        CLASS_TEST(an_edit_is_noticed_and_a_bad_one_changes_nothing),
        CLASS_TEST(a_reload_waits_for_a_sentence_and_corrects_those_who_have_left),
        CLASS_TEST(a_restart_corrects_the_scores_as_a_reload_does),
        CLASS_TEST(a_sentence_rewritten_after_a_reload_replaces_the_first),
        CLASS_TEST(a_reload_that_would_cost_work_asks_first),
        CLASS_TEST(a_reload_asks_before_it_drops_a_step_that_someone_is_writing_in),
        CLASS_TEST(a_kiosk_name_finds_its_work_whatever_the_accents),
        CLASS_TEST(work_on_its_way_during_a_reload_is_still_confirmed),
        CLASS_TEST(a_host_with_no_screen_reloads_on_a_signal),
        CLASS_TEST(comments_are_shown_at_the_next_join_whatever_the_lesson),
        CLASS_TEST(nothing_of_one_student_is_sent_to_another),
        CLASS_TEST(a_student_cannot_send_what_only_a_teacher_may),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
