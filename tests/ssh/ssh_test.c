/* A class through a real sshd, between real accounts. It runs inside school.sh. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/terminal.h"

#define SSH_TEST(name) cmocka_unit_test_teardown(name, hang_up_all)
#define TEACHERS_FOLDER "/tmp/shoal-class-3000"
#define NO_SHOAL_RUNS "! grep -qs '(shoal) [^Z]' /proc/[0-9]*/stat"

static struct terminal terminals[16];
static int terminal_count;

static struct terminal open_terminal(const char *command)
{
    terminals[terminal_count++] = terminal_start(80, 24, command);
    return terminals[terminal_count - 1];
}

static struct terminal log_in(const char *account, const char *command)
{
    return open_terminal(kept(string_print("ssh -t %s@server '%s'", account, command)));
}

static void hang_up(struct terminal terminal)
{
    terminal_hang_up(terminal);
    for (int i = 0; i < terminal_count; i++) {
        if (terminals[i].number == terminal.number) {
            terminals[i] = terminals[--terminal_count];
        }
    }
}

/* Every test thus also shows that no process outlives its connection. */
static int hang_up_all(void **state)
{
    (void)state;
    while (terminal_count > 0) {
        hang_up(terminals[0]);
    }
    eventually(NO_SHOAL_RUNS);
    return shell("rm -rf /tmp/shoal-class-* /home/*/.local /home/teacher/*").status;
}

static struct terminal host(const char *arguments)
{
    struct terminal teacher = log_in("teacher", kept(string_print("shoal host %s", arguments)));
    terminal_expect(teacher, "Students type: shoal join teacher ");
    return teacher;
}

/* The count on the tile's border, as the simulation itself has it. */
static const char *border_count(const char *scene, const char *tile)
{
    return output_of("printf -- '- %%d +' $(shoal dump %s --format agents | grep -c ,%s,)", scene,
                     tile);
}

TEST(two_accounts_get_tiles_that_agree_with_the_host)
{
    struct terminal teacher = host("reef --paused");
    struct terminal ada = log_in("ada", "shoal join teacher");
    terminal_expect(ada, "tile A1 of 2");
    struct terminal bo = log_in("bo", "shoal join");
    terminal_expect(bo, "tile B1 of 2");
    terminal_enter(teacher, ":step 60");
    for (int tile = 0; tile < 2; tile++) {
        const char *count = border_count("reef --ticks 60", tile == 0 ? "A1" : "B1");
        terminal_expect(teacher, count);
        terminal_expect(tile == 0 ? ada : bo, "tick 60  paused");
        terminal_expect(tile == 0 ? ada : bo, count);
    }
    terminal_press(teacher, "C Down Enter");
    terminal_expect(teacher, "ada              A1");
    terminal_expect(bo, "2[x]alignment");
    terminal_press(bo, "2");
    terminal_expect(teacher, "bo has set alignment=off");
    terminal_press(teacher, "Space");
    terminal_expect_gone(ada, "tick 60 ");
}

static struct terminal forward_socket(const char *account)
{
    struct terminal tunnel = open_terminal(kept(string_print(
        "ssh -N -o StreamLocalBindUnlink=yes -L $HOME/%s.sock:" TEACHERS_FOLDER "/socket %s@server",
        account, account)));
    eventually(kept(string_print("test -S %s.sock", account)));
    return tunnel;
}

TEST(a_forwarded_socket_keeps_the_students_account)
{
    struct terminal teacher = host("reef");
    forward_socket("bo");
    terminal_expect(open_terminal("shoal join teacher --socket bo.sock"), "bo with teacher");
    terminal_press(teacher, "C");
    terminal_expect(teacher, "bo               A1");
    assert_contains(shell("shoal join ada --socket bo.sock").err, "not hosted by ada");
}

TEST(a_kiosk_without_a_terminal_speaks_in_plain_lines)
{
    host("--lesson two-views");
    const char *said =
        output_of("printf 'Zoë\\nanswer 1\\nnext\\nsave mine\\n' | ssh -T kiosk@server");
    assert_contains(said, "What is your name?");
    assert_contains(said, "Step 2 of 5: Two views");
    assert_contains(said, "Files cannot be written");
    eventually("grep -q '^answer = 1' /home/teacher/hand-ins/two-views-zoë@kiosk.handin");
}

TEST(a_kiosk_asks_for_a_name_and_gives_no_way_out)
{
    struct terminal teacher = host("--lesson two-views");
    struct terminal kiosk = log_in("kiosk", "sh");
    terminal_expect(kiosk, "What is your name?");
    terminal_enter(kiosk, "Zoë");
    terminal_expect(teacher, "| Zoë  ");
    terminal_expect(kiosk, "tick 0");
    terminal_press(kiosk, "C-z");
    terminal_enter(kiosk, ":save mine");
    terminal_expect(kiosk, "Files cannot be written");
    terminal_enter(kiosk, ":open /etc/passwd");
    terminal_expect(kiosk, "files cannot be opened");
    terminal_resize(kiosk, 100, 30);
    terminal_expect(kiosk, "shoal  1/5");
    terminal_press(kiosk, "q y");
    terminal_expect(kiosk, "ended 0");
    assert_string_equal(output_of("ls -A /home/kiosk"), "");
    eventually("test -s /home/teacher/hand-ins/two-views-zoë@kiosk.handin");
    struct terminal tunnel = forward_socket("kiosk");
    assert_int_equal(shell("shoal join --socket kiosk.sock").status, 3);
    terminal_expect(tunnel, "open failed");
}

TEST(a_teachers_own_lesson_is_handed_in_when_the_line_drops)
{
    write_file("ours.ini", "[lesson]\ntitle = Ours\npreset = pond.ini\n[step]\nsay = Add carp.\n"
                           "controls = count\ngoal = population > 99\nsolution = count = 100\n");
    output_of("cp ours.ini /home/teacher && printf '[species carp]\\ncount = 3\\n' "
              ">/home/teacher/pond.ini");
    struct terminal teacher = host("--lesson ours.ini --collect week1");
    struct terminal ada = log_in("ada", "shoal join teacher --name Ada");
    terminal_expect(ada, "Add carp.");
    terminal_enter(ada, ":set count=42");
    terminal_expect(ada, "42 animals");
    hang_up(ada);
    terminal_expect(teacher, "away");
    eventually("grep -q count=42 /home/teacher/week1/ours-ada.handin");
    terminal_expect(log_in("ada", "shoal join teacher"), "42 animals");
    assert_contains(output_of("ssh teacher@server shoal grade week1 --lesson ours.ini"),
                    "ada,Ada,ours,0,1");
}

static void answer_first_step(struct terminal student)
{
    terminal_expect(student, "How fast do they swim?");
    terminal_enter(student, "3,6");
    terminal_press(student, "Enter");
    terminal_expect(student, "Slow them down.");
}

static void finish(struct terminal student, const char *sentence)
{
    terminal_enter(student, ":set max_speed=1");
    terminal_enter(student, ":step 9");
    terminal_press(student, "Enter");
    terminal_expect(student, "What did you do?");
    terminal_enter(student, sentence);
    terminal_press(student, "Enter");
    terminal_expect(student, "Your work is received by teacher");
}

static void help(struct terminal teacher, struct terminal student)
{
    terminal_enter(student, ":set max_speed=9");
    terminal_press(student, "h");
    terminal_expect(teacher, "stuck");
    terminal_press(student, "!");
    terminal_expect(teacher, "1 hand up: bo");
    terminal_press(teacher, "n w");
    terminal_expect(teacher, "They changed: fish.max_speed=9");
    terminal_expect(student, "teacher is watching your lesson.");
    terminal_enter(teacher, "pLower, not higher.");
    terminal_expect(student, "teacher, to you: Lower, not higher.");
    terminal_press(teacher, "w");
    terminal_expect_gone(student, "is watching");
}

static void edit_half_way(struct terminal teacher, struct terminal student)
{
    output_of("sed -i 's/^goal = .*/goal = speed </' /home/teacher/ours.ini");
    terminal_expect(teacher, "ours.ini was edited");
    terminal_press(teacher, "r");
    terminal_expect(teacher, "Nothing was reloaded");
    desk_write_lesson("s/^goal = .*/goal = mean(speed, 5) < 3/");
    output_of("cp ours.ini /home/teacher");
    terminal_press(teacher, "r");
    terminal_expect(teacher, "Reloaded.");
    terminal_expect(student, "Bring it below 3.");
}

/* The answers come in the order of their files: ada, bo, seat1, Zoé. */
static void mark_four(void)
{
    struct terminal teacher = log_in("teacher", "shoal mark week1 --lesson ours.ini");
    terminal_expect(teacher, "The same words as seat1.");
    terminal_enter(teacher, "1tIn your own words, please.");
    terminal_press(teacher, "s Enter");
    terminal_expect(teacher, "I went lower.");
    terminal_press(teacher, "3 Enter 2 Enter q");
    terminal_expect(teacher, "Still to mark: 0.");
}

TEST(a_class_of_five_goes_from_a_roster_to_a_gradebook)
{
    desk_write_lesson("");
    write_file(
        "class.csv",
        "Year 9\r\nFirst name;Last name;ID;Email address\r\nAda;King;007;ada@school.example\r\n"
        "Bo;Jensen;008;bo@school.example\r\nCy;Okafor;009;seat1@school.example\r\n"
        "Eve;Adams;010;seat2@school.example\r\nZo\xE9;Martin;011;zm@school.example\r\n");
    output_of("cp ours.ini class.csv /home/teacher && cd /home/teacher && mkdir -m 755 week1 && "
              "chown teacher week1 && chmod 755 .");
    struct terminal teacher = host("--lesson ours.ini --collect week1 --roster class.csv");
    terminal_expect(teacher, "students, 5 absent");
    struct terminal students[] = {log_in("ada", "shoal join"), log_in("bo", "shoal join"),
                                  log_in("seat1", "shoal join"), log_in("kiosk", "")};
    terminal_expect(students[3], "What is your name?");
    terminal_enter(students[3], "Zoe Martin");
    for (int i = 0; i < 4; i++) {
        answer_first_step(students[i]);
    }
    terminal_expect(teacher, "students, 1 absent");
    help(teacher, students[1]);
    assert_lacks(terminal_screen(students[0]), "Lower, not higher.");
    edit_half_way(teacher, students[1]);
    static const char *const sentences[] = {"Less speed.", "I went lower.", "less speed", "=1+1"};
    for (int i = 0; i < 4; i++) {
        terminal_expect(students[i], "Bring it below 3.");
        finish(students[i], sentences[i]);
        hang_up(students[i]);
    }
    terminal_press(teacher, "P Right Enter");
    assert_lacks(terminal_expect(teacher, "- I went lower."), "Jensen");

    mark_four();
    assert_lacks(terminal_expect(log_in("ada", "shoal join"), "1 of 3 points. In your own words"),
                 "I went lower.");
    assert_string_equal(shell("ssh bo@server 'cat /home/teacher/week1/*'").out, "");
    struct outcome book =
        shell("ssh teacher@server shoal grade week1 --lesson ours.ini --roster class.csv");
    assert_string_equal(
        book.out, "Year 9\r\nFirst name;Last name;ID;Email "
                  "address;ours\r\nAda;King;007;ada@school.example;3\r\n"
                  "Bo;Jensen;008;bo@school.example;5\r\nCy;Okafor;009;seat1@school.example;3\r\n"
                  "Eve;Adams;010;seat2@school.example;\r\nZoé;Martin;011;zm@school.example;4\r\n");
    assert_string_equal(book.err, "shoal: no hand-in was matched to: Eve Adams\n");
}

TEST(a_group_keeps_others_out)
{
    host("boids --group year9");
    terminal_expect(log_in("ada", "shoal join teacher"), "ada with teacher");
    struct outcome outcome = shell("ssh outsider@server shoal join teacher");
    assert_contains(outcome.err, "this class is for the group year9");
    assert_int_equal(outcome.status, 2);
}

TEST(guests_rejoin_after_the_host_is_killed)
{
    struct terminal teacher = log_in("teacher", "echo $$ >pid; exec shoal host boids");
    terminal_expect(teacher, "0 here");
    struct terminal ada = log_in("ada", "shoal join teacher");
    struct terminal bo = log_in("bo", "echo $$ >pid; exec shoal join teacher");
    terminal_expect(teacher, "2 here");
    terminal_expect(bo, "tick ");
    output_of("kill -KILL $(cat /home/bo/pid)");
    terminal_expect(teacher, "1 here");
    output_of("kill -KILL $(cat /home/teacher/pid)");
    terminal_expect(ada, "The host has gone");
    output_of("test -S " TEACHERS_FOLDER "/socket");
    host("reef");
    terminal_expect(ada, "reef  tick");
}

TEST(someone_who_takes_the_folder_first_gets_no_students)
{
    output_of("ssh outsider@server mkdir -m 755 " TEACHERS_FOLDER);
    terminal_expect(log_in("outsider", "shoal host boids --socket " TEACHERS_FOLDER "/socket"),
                    "0 here");
    assert_contains(shell("ssh ada@server shoal join teacher").err, "teacher is not hosting");
    assert_contains(
        shell("ssh ada@server shoal join teacher --socket " TEACHERS_FOLDER "/socket").err,
        "not hosted by teacher");
    host("reef");
    terminal_expect(log_in("ada", "shoal join teacher"), "reef  tick");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SSH_TEST(two_accounts_get_tiles_that_agree_with_the_host),
        SSH_TEST(a_forwarded_socket_keeps_the_students_account),
        SSH_TEST(a_kiosk_without_a_terminal_speaks_in_plain_lines),
        SSH_TEST(a_kiosk_asks_for_a_name_and_gives_no_way_out),
        SSH_TEST(a_teachers_own_lesson_is_handed_in_when_the_line_drops),
        SSH_TEST(a_class_of_five_goes_from_a_roster_to_a_gradebook),
        SSH_TEST(a_group_keeps_others_out),
        SSH_TEST(guests_rejoin_after_the_host_is_killed),
        SSH_TEST(someone_who_takes_the_folder_first_gets_no_students),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
