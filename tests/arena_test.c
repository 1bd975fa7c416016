/* A class in an arena: sending, rounds, the teacher's powers, and driving together. */
#include "base/memory.h"
#include "sim/driving.h"
#include "support/check.h"
#include "support/class.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"

#define ARENA_TEST(name) cmocka_unit_test_setup_teardown(name, come_home, tidy_up)

/* Opens the design, changes it, sends it, and goes back to the wall. */
#define SEND(keys) "\n" keys "s\033"

static int tidy_up(void **state)
{
    class_dismiss(state);
    shell("rm -rf arena-entries .local");
    return 0;
}

static const struct entries *entries(void)
{
    return &teacher->server->arena->entries;
}

static struct world *hosted_world(void)
{
    return sandbox_run(teacher->sandbox)->world;
}

static const struct species *swimming(const char *name)
{
    const struct held_entry *held = entries_named(entries(), name);
    assert_non_null(held);
    assert_at_least(held->species, 0);
    return &hosted_world()->setup.species[held->species];
}

static struct ui *join_and_send(const char *name, const char *keys)
{
    struct ui *student = class_join("seat", name);
    student_press(student, keys);
    return student;
}

static int driven_count(void)
{
    int count = 0;
    for (int slot = 0; slot < hosted_world()->herd.count; slot++) {
        count += driving_course(&hosted_world()->herd, slot) != COURSE_OFF;
    }
    return count;
}

TEST(entries_swim_together_and_a_revision_waits_for_the_next_round)
{
    class_share("arena", "");
    assert_contains(teacher_press("\n"), "no entries yet");
    struct ui *ada = join_and_send("ada", SEND(":name Darts\n:sprite >}}o\n^R^R"));
    struct ui *bo = join_and_send("bo", SEND(":rule own = up\n"));
    assert_near(swimming("Darts")->max_speed, 7, 0);
    assert_contains(student_press(bo, ""), "Darts");
    teacher_press("\n:step 50\n");
    assert_contains(student_press(ada, "\n^Rs"), "from the next round on");
    assert_near(swimming("Darts")->max_speed, 7, 0);
    assert_contains(teacher_press(":step 1150\n"), "round 1 is over");
    assert_contains(student_press(bo, "B"), "round 1 is over");
    assert_contains(teacher_press("\n"), "round 2");
    assert_near(swimming("Darts")->max_speed, 7.5, 0);
}

TEST(a_round_is_the_tournament_of_the_collected_files_on_its_seed)
{
    class_share("arena", "");
    join_and_send("bo", SEND(":set flee.weight=4\n"));
    join_and_send("ada", SEND(":rule own = steer(-predator.direction)\n"));
    teacher_press("\n:step 1200\n");
    const struct standings *standings = &teacher->server->arena->standings;
    const char *table = output_of("shoal tournament arena arena-entries --seeds 1");
    for (int row = 0; row < 2; row++) {
        assert_string_equal(csv_cell(table, row, "entry"), standings->rows[row].name);
        assert_near(csv_value(table, row, "mean"), standings->rows[row].score, 0);
    }
}

TEST(an_entry_outlasts_its_guest_and_its_host)
{
    class_share("arena", "");
    class_leave(join_and_send("ada", SEND(":name Darts\n^R")));
    teacher_press("\n:step 10\n");
    assert_near(swimming("Darts")->max_speed, 6.5, 0);
    class_share("arena", "");
    const char *design = student_press(class_join("seat", "ada"), "\n");
    assert_contains(design, "Darts");
    assert_contains(design, "The class has this design");
    assert_int_equal(entries()->count, 1);
}

TEST(the_teacher_renames_and_removes)
{
    class_share("arena", "");
    struct ui *ada = join_and_send("ada", SEND(":name Rude\n"));
    teacher_press("\n:step 5\nBnPolite\n");
    assert_lacks(student_press(ada, ""), "Rude");
    student_press(ada, SEND(":name Ruder\n"));
    assert_string_equal(entries()->items[0].entry.name, "Polite");
    int species = entries()->items[0].species;
    teacher_press("xy");
    assert_int_equal(entries()->count, 0);
    assert_int_equal(hosted_world()->populations[species], 0);
    assert_string_equal(output_of("ls arena-entries"), "ada@seat.ini.removed\n");
}

TEST(a_student_has_none_of_the_teachers_powers)
{
    class_share("arena", "");
    struct ui *ada = join_and_send("ada", SEND(""));
    join_and_send("bo", SEND(""));
    student_press(ada, ":start\n:dismiss bo\n:rename x\n:drivers on\n:set shark.count=0\n");
    struct action steer = {ACTION_DRIVE, .number = 1, .course = COURSE_FROM_SIDE};
    sandbox_apply(ada->sandbox, ACTOR_GUEST, &steer, &(struct problem){0});
    class_settle();
    assert_int_equal(entries()->count, 2);
    assert_int_equal(teacher->server->arena->standings.phase, ROUND_WAITING);
    assert_near(measure(sandbox_run(teacher->sandbox), "shark.population"), 23, 0);
    assert_int_equal(driven_count(), 0);
}

TEST(everyone_drives_an_animal_of_their_own)
{
    class_share("boids", "");
    struct ui *ada = class_join("ada", NULL);
    struct ui *bo = class_join("bo", NULL);
    teacher_press(":drivers on\n");
    assert_contains(student_press(ada, ""), "You are the @");
    assert_contains(student_press(ada, "^L"), "arrows > fish #");
    student_press(bo, "^R");
    assert_int_equal(driven_count(), 2);
    assert_int_not_equal(ada->driving.id, bo->driving.id);
    teacher_press(":step 60\n");
    struct run *run = sandbox_run(teacher->sandbox);
    assert_int_not_equal(ada->driving.course, bo->driving.course);

    struct action theft = {ACTION_DRIVE, .number = bo->driving.id, .course = COURSE_OFF};
    sandbox_apply(ada->sandbox, ACTOR_GUEST, &theft, &(struct problem){0});
    class_settle();
    assert_int_equal(driven_count(), 2);
    assert_int_equal(run->world->tick, 60);
    class_leave(bo);
    class_settle();
    assert_int_equal(driven_count(), 1);
    teacher_press(":drivers off\n");
    assert_int_equal(driven_count(), 0);
}

TEST(in_an_arena_a_student_drives_one_of_their_own_entry)
{
    class_share("arena", "");
    struct ui *ada = join_and_send("ada", SEND(":name Darts\n"));
    teacher_press("\n:step 1\n:drivers on\n");
    assert_contains(student_press(ada, ""), "You are the @");
    assert_contains(student_press(ada, "^L"), "arrows > Darts #");
}

TEST(an_unsent_design_outlasts_the_teachers_other_preset)
{
    class_share("arena", "");
    struct ui *ada = join_and_send("ada", "\n:name Draft\n");
    teacher_press(":open boids\n");
    assert_lacks(student_press(ada, ""), "Draft");
    teacher_press(":open arena\n");
    assert_contains(student_press(ada, "\n"), "Draft");
    class_share("arena", "shark.count=3");
    assert_contains(student_press(ada, "\n"), "Draft");
}

TEST(a_finished_round_counts_once_even_if_it_is_watched_again)
{
    class_share("arena", "");
    join_and_send("ada", SEND(""));
    teacher_press("\n:step 1200\n");
    teacher_press("r");
    assert_int_equal(entries()->items[0].rounds, 1);
    teacher_press(":step 1200\n");
    assert_contains(teacher_press("\n"), "round 2");
    assert_int_equal(entries()->items[0].rounds, 1);
    assert_contains(teacher_press(":set shark.count=0\n"), "for this round only");
}

TEST(a_removed_entry_stays_out_and_its_student_is_told)
{
    class_share("arena", "");
    struct ui *ada = join_and_send("ada", SEND(":name Rude\n:sprite >8=o\n"));
    teacher_press("\n:step 5\n:dismiss Rude\n");
    assert_contains(student_press(ada, ""), "has taken your entry out");
    assert_lacks(teacher_press("uu"), "Rude");
    assert_contains(student_press(ada, "\n"), "Not sent yet");
    assert_contains(student_press(ada, ":name Polite\ns"), "this name or sprite");
    student_press(ada, ":sprite ><>\ns");
    assert_int_equal(entries()->count, 1);
}

TEST(a_design_that_was_put_aside_is_not_taken_for_a_trial)
{
    class_share("arena", "");
    struct ui *ada = join_and_send("ada", SEND(""));
    output_of("cp \"$SOURCE/tests/data/experiment.ini\" .");
    class_teach("experiment.ini");
    const char *bench = student_press(ada, ":step 10\n\nIt falls.\n\n");
    assert_contains(bench, "Repeats");
    assert_lacks(bench, " Trial 1 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(entries_swim_together_and_a_revision_waits_for_the_next_round),
        ARENA_TEST(a_round_is_the_tournament_of_the_collected_files_on_its_seed),
        ARENA_TEST(an_entry_outlasts_its_guest_and_its_host),
        ARENA_TEST(the_teacher_renames_and_removes),
        ARENA_TEST(a_student_has_none_of_the_teachers_powers),
        ARENA_TEST(everyone_drives_an_animal_of_their_own),
        ARENA_TEST(in_an_arena_a_student_drives_one_of_their_own_entry),
        ARENA_TEST(an_unsent_design_outlasts_the_teachers_other_preset),
        ARENA_TEST(a_finished_round_counts_once_even_if_it_is_watched_again),
        ARENA_TEST(a_removed_entry_stays_out_and_its_student_is_told),
        ARENA_TEST(a_design_that_was_put_aside_is_not_taken_for_a_trial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
