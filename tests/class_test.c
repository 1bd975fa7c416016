/* A shared world: seats, the teacher's powers, and guests that misbehave. */
#include "support/class.h"

#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "sim/hash.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/terminal.h"
#include "ui/input.h"

static struct world *hosted_world(void)
{
    return sandbox_run(teacher->sandbox)->world;
}

static const char *value_in(struct sandbox *sandbox, const char *name)
{
    struct target target;
    const struct setup *setup = sandbox_setup(sandbox);
    assert_true(target_find(setup, name, &target, &(struct problem){0}));
    return kept(target_value(setup, &target));
}

TEST(each_student_gets_the_emptiest_tile_and_can_move)
{
    class_share("boids", "wall.tiles=3x1");
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    assert_contains(student_press(ada, ""), "A1 top");
    assert_contains(student_press(bo, ""), "B1 side");
    assert_lacks(student_press(ada, "^L"), "A1");
    assert_contains(student_press(class_join("cy", NULL), ""), "tile A1 of 3");
    const char *wall = student_press(bo, "Z");
    assert_contains(wall, "A1 side");
    assert_contains(wall, "C1 side");
    const char *board = teacher_press("C");
    assert_contains(board, "ada              C1");
    assert_contains(board, "bo               all");
    class_leave(ada);
    assert_contains(teacher_press(""), "2 here");
}

TEST(a_fish_leaves_one_screen_and_enters_the_next)
{
    class_share("[world]\nsize = 40 10 10\n[wall]\ntiles = 2x1\n"
                "[species fish]\nagent = 15 5 5  2 0 0\n",
                "");
    struct ui *left = class_join("ada", NULL);
    struct ui *right = class_join("bo", NULL);
    assert_contains(student_press(left, ""), "- 1 +");
    assert_contains(student_press(right, ""), "- 0 +");
    teacher_press(":step 100\n");
    assert_contains(student_press(left, ""), "- 0 +");
    assert_contains(student_press(right, ""), "- 1 +");
    assert_contains(student_press(right, ""), "tick 100  paused");
}

TEST(guests_follow_the_teachers_changes)
{
    class_share("boids", "wall.tiles=4x1");
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, "[");
    teacher_press(":set wall.tiles=2x1\n:set sprite=@@@\n:set length=3\n:set count=6\n");
    assert_contains(student_press(ada, ""), "tile A1 of 2");
    assert_contains(student_press(ada, "Z"), "@@@");
    teacher_press(":open reef\n");
    assert_contains(student_press(ada, "c"), "sardine");
    assert_contains(student_press(ada, ""), " 100 ");
}

TEST(the_timeline_reaches_guests)
{
    class_share("[species fish]\ncount = 3\ncohesion = on\n[at 2]\ncohesion = off\n", "");
    struct ui *ada = class_join("ada", NULL);
    for (int frame = 0; frame < 5; frame++) {
        ui_pass_time(teacher, 0.05);
    }
    class_settle();
    assert_string_equal(value_in(ada->sandbox, "cohesion"), "off");
}

TEST(a_message_shows_until_it_is_put_away)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press("CmEyes front\n");
    assert_contains(student_press(ada, "]"), "teacher: Eyes front");
    assert_lacks(student_press(ada, "\033"), "Eyes front");
    teacher_press("mEyes front\n");
    assert_contains(student_press(ada, ""), "Eyes front");
    teacher_press("m\n");
    assert_lacks(student_press(ada, ""), "teacher:");
}

static const char *send_change(struct ui *student, const char *change)
{
    guest_send_change(&student->client->guest, kept(string_print("set %s", change)), false);
    return student_press(student, "");
}

TEST(only_the_student_with_the_controls_changes_anything)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    assert_contains(student_press(ada, "2"), "Your teacher has the controls");
    assert_contains(send_change(ada, "alignment=off"), "Your teacher has the controls");
    assert_contains(teacher_press("C^D\n"), "bo has the controls");
    send_change(ada, "alignment=off");
    assert_string_equal(value_in(teacher->sandbox, "alignment"), "on");
    assert_contains(student_press(bo, "2=0.25\n"), "2[ ]alignment 0.25");
    assert_string_equal(value_in(teacher->sandbox, "alignment"), "off");
    assert_string_equal(value_in(ada->sandbox, "alignment.weight"), "0.25");
    teacher_press("t");
    send_change(bo, "alignment=on");
    assert_string_equal(value_in(teacher->sandbox, "alignment"), "off");
}

TEST(the_controls_reach_only_settings)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press(":step 5\nC\n");
    uint64_t hash = world_hash(hosted_world());
    assert_contains(student_press(ada, "=\025open reef\n"), "only change settings");
    student_press(ada, "\033r .xd");
    assert_contains(send_change(ada, "world.seed=9"), "would restart the world");
    assert_contains(send_change(ada, "count=1000000"), "over 5000 animals");
    guest_send_change(&ada->client->guest, "remove 1", false);
    assert_contains(student_press(ada, ""), "only change settings");
    assert_int_equal(world_hash(hosted_world()), hash);
    assert_true(teacher->sandbox->paused);
}

TEST(guests_say_that_the_host_has_gone_and_rejoin_their_tile)
{
    class_share("boids", "wall.tiles=3x1");
    struct ui *ada = class_join("ada", NULL);
    student_press(ada, "]]");
    class_end();
    assert_contains(student_press(ada, ""), "The host has gone");
    class_share("reef", "wall.tiles=4x1");
    assert_lacks(student_press(ada, ""), "The host has gone");
    assert_contains(student_press(ada, ""), "reef  tick 0  tile C1 of 4");
}

TEST(a_guest_can_watch_a_driven_game)
{
    class_share("hunt", "");
    assert_contains(student_press(class_join("ada", NULL), ""), "hunt  tick 0");
}

TEST(a_kiosk_name_is_taken_once_and_shows_no_control_codes)
{
    class_share("boids", "");
    class_join("lab", "Zoë\033[2J");
    struct ui *twin = class_join("lab", "ZOË\033[2J");
    assert_contains(twin->client->guest.trouble.text, "is here already");
    assert_contains(teacher_press("C"), "Zoë?[2J ");
}

static struct guest greeted_guest(void)
{
    struct guest guest = guest_make(
        (struct invitation){scratch_path(CLASS_SOCKET), NULL, NO_ACCOUNT, .name = ""}, &test_clock);
    assert_true(guest_connect(&guest));
    class_settle();
    return guest;
}

TEST(a_stalled_guest_gathers_no_backlog_and_holds_nobody_up)
{
    class_share("boids", "count=300");
    struct ui *ada = class_join("ada", NULL);
    struct guest stalled = greeted_guest();
    for (int frame = 0; frame < 100; frame++) {
        teacher_press(".");
    }
    assert_contains(student_press(ada, ""), "tick 100 ");
    assert_int_equal(teacher->server->host.connections[1]->link.out.length, 0);
    assert_between(link_receive(&stalled.link), 1, 30000);
    guest_free(&stalled);
    assert_contains(teacher_press(""), "1 here");
}

static const char *refusal_for(struct guest *guest)
{
    struct message message = {0};
    link_flush(&guest->link);
    class_settle();
    link_receive(&guest->link);
    while (link_next(&guest->link, &message) && message.kind != MESSAGE_REFUSAL) {
        /* The welcome and the scene came first. */
    }
    const char *why = kept(wire_take_line(&message, LINE_LIMIT));
    guest_free(guest);
    return why;
}

TEST(rubbish_floods_and_other_versions_are_turned_away)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    struct guest guest = greeted_guest();
    link_queue_line(&guest.link, MESSAGE_SCENE, "rubbish", NULL);
    assert_contains(refusal_for(&guest), "could not understand");

    guest = greeted_guest();
    for (int i = 0; i < 60000; i++) {
        guest_watch(&guest, 0);
    }
    assert_contains(refusal_for(&guest), "more than the host allows");

    guest = guest_make((struct invitation){0}, &test_clock);
    guest.link = link_make(listener_connect(scratch_path(CLASS_SOCKET)), HOST_MESSAGE_LIMIT);
    text_add_bytes(&guest.link.out, "\7\0\0\0\1\5shoal\177", 12);
    assert_contains(refusal_for(&guest), "your shoal is newer");

    assert_contains(teacher_press("."), "1 here");
    assert_contains(student_press(ada, ""), "tick 1 ");
}

TEST(one_account_cannot_fill_the_class)
{
    int ends[CONNECTION_LIMIT][2];
    class_share("boids", "");
    for (int i = 0; i < CONNECTION_LIMIT; i++) {
        assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends[i]), 0);
        host_take(&teacher->server->host, ends[i][0]);
        teacher->server->host.connections[i]->account = geteuid() + 1;
    }
    assert_contains(student_press(class_join("ada", NULL), ""), "tick 0");
    assert_int_equal(teacher->server->host.connection_count, CONNECTION_LIMIT);
    for (int i = 0; i < CONNECTION_LIMIT; i++) {
        close(ends[i][1]);
    }
}

TEST(a_hundred_guests_all_see_the_same_tick)
{
    struct ui *students[100];
    class_share("boids", "wall.tiles=10x2");
    for (int i = 0; i < COUNT_OF(students); i++) {
        students[i] = class_join("ada", NULL);
    }
    assert_contains(teacher_press(":step 7\nC"), "of 100");
    for (int i = 0; i < COUNT_OF(students); i++) {
        assert_int_equal(students[i]->sandbox->snapshots[SIDE_MAIN].tick, 7);
        assert_int_equal(students[i]->client->shown_tile, i % 20);
    }
}

TEST(every_size_of_screen_can_be_drawn)
{
    class_share("reef", "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press("C\nmHello\n");
    student_press(ada, "e");
    for (int size = 1; size < 120; size += 1 + size / 4) {
        screen_text(teacher, size, 1 + size / 3);
        const char *screen = screen_text(ada, size, 1 + size / 3);
        assert_true(size < 2 || screen[1] == 'r');
    }
}

static void assert_refused(const char *command, int status, const char *words)
{
    struct outcome outcome = shell("%s", command);
    assert_contains(outcome.err, words);
    assert_int_equal(outcome.status, status);
}

TEST(the_commands_say_what_is_wrong)
{
    assert_refused("shoal join --socket none", 3, "no class answers at none");
    assert_refused("shoal join no-such-teacher", 2, "there is no account");
    assert_refused("shoal host --socket s --group no-such-group", 2, "there is no group");
    assert_refused("shoal host --socket s --collect here", 2, "add --lesson");
    assert_refused("shoal host --socket s reef --lesson alignment", 2, "brings its own world");
    assert_refused("shoal host --socket s --lesson alignmnt", 2, "did you mean 'alignment'");
    assert_refused("shoal host --socket s --lesson alignment --collect /dev/null/x", 2,
                   "--collect");
    struct terminal host = terminal_start(80, 24, "shoal host boids --headless --socket s");
    terminal_expect(host, "Students type: shoal join");
    assert_refused("shoal join --socket s --tile Z9", 2, "there is no tile 'Z9'");
    assert_refused("shoal join --socket s somebody-else", 2, "not hosted by somebody-else");
    terminal_press(host, "C-c");
    terminal_expect(host, "ended 130");
    output_of("test ! -e s");
}

/* As on a server whose accounts are in LDAP, and so in no file. */
TEST(accounts_and_groups_can_come_from_getent)
{
    write_file("getent", "#!/bin/sh\ncase \"$2 $3\" in\n"
                         "'passwd far') echo far:x:3999999:1::/:/bin/sh ;;\n"
                         "'group far9') echo far9:x:3999998: ;;\nesac\n");
    output_of("mkdir directory && install getent directory");
    assert_refused("PATH=~/directory:$PATH shoal join far", 3, "far is not hosting");
    assert_refused("PATH=~/directory:$PATH shoal host --group far9 --socket no/s", 2, "its folder");
}

TEST(a_guest_gets_round_nothing_by_a_menu_or_the_prompt)
{
    class_share("reef", "");
    struct ui *ada = class_join("ada", NULL);
    for (int has_controls = 0; has_controls <= 1; has_controls++) {
        assert_lacks(student_press(ada, "?p"), "Presets");
        student_press(ada,
                      "\n\033?l\n\033?:open boids\n:lesson cohesion\n:twin\n:inspect\n:step\n");
        assert_int_equal(ada->sandbox->kind, SANDBOX_HOSTED);
        assert_contains(student_press(ada, ""), "reef  tick 0");
        teacher_press("C\n");
    }
}

TEST(the_controls_cannot_make_the_world_costly)
{
    class_share("food-chain", "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press("C\n");
    assert_contains(send_change(ada, "world.food_sites=1000000"), "too slow for a shared computer");
    send_change(ada, "world.food_sites=5000");
    assert_string_equal(value_in(teacher->sandbox, "world.food_sites"), "5000");
    assert_contains(send_change(ada, "forage.radius=1000000"), "too slow for a shared computer");
    assert_contains(send_change(ada, "world.max_population=9000"), "births stop at 2000");
    assert_contains(student_press(ada, ":set world.max_population=9000\n"), "births stop at 2000");
}

TEST(a_guests_change_caps_births_until_it_is_undone)
{
    class_share("[species fish]\ncount = 9\nmate.radius = 3\n", "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press("C\n\033");
    send_change(ada, "mate.reserve=0");
    assert_string_equal(value_in(teacher->sandbox, "world.max_population"), "2000");
    teacher_press("u");
    assert_string_equal(value_in(teacher->sandbox, "world.max_population"), "10000");
    assert_string_equal(value_in(teacher->sandbox, "mate.reserve"), "0.6");
}

TEST(one_undo_takes_back_one_key_of_a_guest)
{
    class_share("[species a]\ncount = 2\ncohesion.weight = 1\n"
                "[species b]\ncount = 2\ncohesion.weight = 2\n",
                "");
    struct ui *ada = class_join("ada", NULL);
    teacher_press("C\n\033");
    student_press(ada, "^R^R");
    teacher_press("u");
    assert_string_equal(value_in(ada->sandbox, "a.cohesion.weight"), "1.25");
    assert_string_equal(value_in(ada->sandbox, "b.cohesion.weight"), "2.25");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLASS_TEST(each_student_gets_the_emptiest_tile_and_can_move),
        CLASS_TEST(a_fish_leaves_one_screen_and_enters_the_next),
        CLASS_TEST(guests_follow_the_teachers_changes),
        CLASS_TEST(the_timeline_reaches_guests),
        CLASS_TEST(a_message_shows_until_it_is_put_away),
        CLASS_TEST(only_the_student_with_the_controls_changes_anything),
        CLASS_TEST(the_controls_reach_only_settings),
        CLASS_TEST(guests_say_that_the_host_has_gone_and_rejoin_their_tile),
        CLASS_TEST(a_guest_can_watch_a_driven_game),
        CLASS_TEST(a_kiosk_name_is_taken_once_and_shows_no_control_codes),
        CLASS_TEST(a_stalled_guest_gathers_no_backlog_and_holds_nobody_up),
        CLASS_TEST(rubbish_floods_and_other_versions_are_turned_away),
        CLASS_TEST(one_account_cannot_fill_the_class),
        CLASS_TEST(a_hundred_guests_all_see_the_same_tick),
        CLASS_TEST(every_size_of_screen_can_be_drawn),
        CLASS_TEST(the_commands_say_what_is_wrong),
        CLASS_TEST(accounts_and_groups_can_come_from_getent),
        CLASS_TEST(a_guest_gets_round_nothing_by_a_menu_or_the_prompt),
        CLASS_TEST(the_controls_cannot_make_the_world_costly),
        CLASS_TEST(a_guests_change_caps_births_until_it_is_undone),
        CLASS_TEST(one_undo_takes_back_one_key_of_a_guest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
