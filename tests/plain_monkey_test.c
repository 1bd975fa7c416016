/* Thousands of random lines. Each has to get an answer in words, and the sanitizers see the rest.
 * MONKEY_SEED picks another monkey. */
#include <stdlib.h>

#include "base/memory.h"
#include "plain/plain_commands.h"
#include "support/check.h"
#include "support/class.h"
#include "support/shell.h"
#include "support/talk.h"
#include "support/window.h"
#include "ui/commands.h"

#define LINES 1500

static const char pond[] =
    "[world]\nsize = 40 20 10\nseabed = 2\nfield_cell = 4\nfood_sites = 9\n[wall]\ntiles = 2x2\n"
    "[species minnow]\ncount = 12\nmax_speed = 4\ncohesion = on\nflee = on\nforage = on\nmate = "
    "on\nburn = 0.01\ntraits = max_speed\n"
    "[species pike]\ncount = 2\nmax_speed = 6\ntier = large\nchase = on\n";

static const char arena[] = "[arena]\nentrant = minnow\ncontrols = max_speed, cohesion, rule own, "
                            "drive\nrange.max_speed = 1 9\n"
                            "budget = max_speed <= 8\nscore = population\nlasts = 8\nseeds = 2\n";

static const char lesson[] =
    "[lesson]\npreset = pond.ini\n"
    "[step]\nask = Which?\nchoice = a\nchoice = b\nanswer = 2\nshow = inspector\nhint = b\n"
    "[step]\nsay = More.\ncontrols = count, cohesion, drop, remove, rule own\nshow = twin\ngoal = "
    "population > 14\nwithin = 9\n"
    "[step]\nsay = Look.\nwait = 5\nshow = graph speed\nshow = species\nwrite = Well?\nhide = "
    "rules\n"
    "[step]\nsay = Test.\nexperiment = max_speed, count\nticks = 5\nrepeats = 2\n";

static const char *const words[] = {"",
                                    "",
                                    "",
                                    "",
                                    "next",
                                    "1",
                                    "3",
                                    "off",
                                    "run",
                                    "minnow",
                                    "A2",
                                    "own",
                                    "swap",
                                    "watch 1",
                                    "length 5",
                                    "count=0",
                                    "count=20",
                                    "max_speed=1,2",
                                    "speed against population",
                                    "histogram trait.max_speed",
                                    "state",
                                    "index",
                                    "energy",
                                    "left",
                                    "food",
                                    "all",
                                    "two words é"};

static const char *const lines[] = {"yes",       "no",      "force = up",
                                    "let.a = 1", "force =", "radius = x",
                                    "right 3",   "= 2",     "esc",
                                    "enter",     "tab",     "skip",
                                    "down",      "run 3",   "experiment length 5"};

static uint64_t monkey;

static int pick(int count)
{
    monkey = hash_mix(monkey, 1);
    return (int)(monkey % (uint64_t)count);
}

static char *random_line(void)
{
    const char *word = words[pick(COUNT_OF(words))];
    switch (pick(5)) {
    case 0:
        return string_print("%c", '$' + pick('~' - '$'));
    case 1:
        return string_copy(lines[pick(COUNT_OF(lines))]);
    case 2:
        return string_print("%s %s", command_rows[pick(command_row_count)].name, word);
    default:
        return string_print("%s %s", plain_command_rows[pick(plain_command_count)].name, word);
    }
}

static void babble(struct ui *ui, const char *first_line)
{
    struct conversation conversation = conversation_begin(ui);
    const char *seed = getenv("MONKEY_SEED");
    monkey = hash_text(seed != NULL ? seed : "1");
    talk(&conversation, first_line);
    for (int i = 0; i < LINES; i++) {
        char *line = random_line();
        /* A whole preset, or a whole experiment, would take too long. */
        if (ui->menu.title != NULL) {
            talk(&conversation, "close");
        }
        ui->bench.design.ticks = smaller_int(ui->bench.design.ticks, 5);
        if (*talk(&conversation, line) == '\0' && !ui->wants_quit) {
            fail_msg("no answer to '%s'", line);
        }
        ui->wants_quit = false;
        free(line);
    }
    conversation_free(&conversation);
}

static void babble_alone(const char *command, const char *file)
{
    move_home(kept(string_print("home-for-%s", file)));
    struct window *window = window_make("ada", WITHOUT_HOME);
    babble(window->ui, kept(string_print("%s %s", command, scratch_path(file))));
    window_close(window);
}

static int write_files(void **state)
{
    (void)state;
    write_file("pond.ini", pond);
    write_file("game.ini", kept(string_print("%s%s", pond, arena)));
    write_file("ours.ini", lesson);
    return 0;
}

static int tidy_up(void **state)
{
    return class_dismiss(state) + come_home(state);
}

TEST(in_a_world_of_ones_own)
{
    babble_alone("open", "pond.ini");
}

TEST(in_a_game)
{
    babble_alone("open", "game.ini");
}

TEST(in_a_lesson)
{
    babble_alone("lesson", "ours.ini");
}

TEST(in_a_class_that_has_a_lesson)
{
    class_teach("ours.ini");
    babble(class_join("kiosk", "Zoe"), "");
}

TEST(in_a_shared_arena)
{
    class_share(kept(string_print("%s%s", pond, arena)), "");
    babble(class_join("kiosk", "Zoe"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(in_a_world_of_ones_own, tidy_up),
        cmocka_unit_test_teardown(in_a_game, tidy_up),
        cmocka_unit_test_teardown(in_a_lesson, tidy_up),
        cmocka_unit_test_teardown(in_a_class_that_has_a_lesson, tidy_up),
        cmocka_unit_test_teardown(in_a_shared_arena, tidy_up),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
