/* Entries: what one may hold, and tournaments. Every cheat is tried as a file and on a host. */
#include <string.h>

#include "base/memory.h"
#include "play/heat.h"
#include "support/check.h"
#include "support/class.h"
#include "support/refusal.h"
#include "support/shell.h"
#include "support/window.h"
#include "support/worlds.h"

#define SHORT_ARENA "[preset]\nextends = arena\n[arena]\nlasts = 200\n"
#define CHEAT "[species cheat]\n"
#define FORMULA CHEAT "[rule own]\n"
#define SLOW_SUM "sum(sin(distance) + sin(2 * distance) + sin(3 * distance))"

static const struct {
    const char *entry;
    const char *reason;
} cheats[] = {
    {CHEAT "max_speed = 12.5\n", "Top speed: 12.5 is out of range"},
    {CHEAT "flee.radius = -5\n", "flee.radius"},
    {CHEAT "max_speed = nan\n", "max_speed"},
    {CHEAT "max_speed = 12\nflee.radius = 14\n", "over the budget"},
    {CHEAT "max_speed = 3\nmax_speed = 12\n", "max_speed"},
    {CHEAT "count = 500\n", "count is not a control"},
    {CHEAT "max_force = 500\n", "max_force is not a control"},
    {CHEAT "tier = shark\n", "tier is not a control"},
    {CHEAT "burn = 0\n", "burn is not a control"},
    {CHEAT "restock = 1\n", "restock is not a control"},
    {CHEAT "chase = on\n", "chase is not a control"},
    {CHEAT "like = shark\n", "like"},
    {CHEAT "agent = 1 1 1 0 0 0\n", "agent"},
    {CHEAT "start = ball 1 1 1 1\n", "start is not a control"},
    {CHEAT "hold_formulas = off\n", "hold_formulas is not a control"},
    {CHEAT "shark.count = 0\n", "shark.count"},
    {CHEAT "label = minnow\n", "name is in its header"},
    {CHEAT "sprite = \"><((((((((((((((((o>\"\n", "too large"},
    {CHEAT "[species shark]\ncount = 0\n", "one section too many"},
    {CHEAT "[world]\nfood_sites = 9000\n", "one section too many"},
    {CHEAT "[at 5]\nshark.count = 0\n", "one section too many"},
    {CHEAT "[arena]\nbudget = max_speed <= 99\n", "one section too many"},
    {CHEAT "[preset]\nextends = /etc/passwd\n", "one section too many"},
    {CHEAT "[metric population]\nvalue = 99\n", "one section too many"},
    {CHEAT "[rule chase]\nforce = up\n", "one section too many"},
    {FORMULA "radius = 9\nforce = up\n", "radius is 9"},
    {CHEAT "own.radius = 99\n[rule own]\nforce = up\n", "radius is 99"},
    {FORMULA "force = up * " SLOW_SUM " * (1 + max(cos(distance) + cos(2 * distance)))\n",
     "the formula costs"},
    {FORMULA "memory.a = 1\nforce = up * own.a\n", "own.NAME"},
    {"[species shark]\n", "lives in this arena already"},
    {"[species a name that goes on and on and on and on]\n", "too long"},
    {"[rule own]\nforce = up\n", "there is no species"},
};

static const char *tournament(const char *rest)
{
    write_file("short.ini", SHORT_ARENA);
    return output_of("shoal tournament short.ini %s", rest);
}

TEST(a_tournament_refuses_each_cheat_and_runs_the_others)
{
    write_file("short.ini", SHORT_ARENA);
    write_file("fair.ini", "[species fair]\nmax_speed = 7\n");
    for (int i = 0; i < COUNT_OF(cheats); i++) {
        write_file("cheat.ini", cheats[i].entry);
        struct outcome outcome = shell("shoal tournament short.ini cheat.ini fair.ini --seeds 1");
        assert_contains(outcome.out, cheats[i].reason);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(csv_cell(outcome.out, 0, "status"), "ok");
        assert_string_equal(csv_cell(outcome.out, 1, "rank"), "");
        assert_contains(outcome.out, "refused: ");
    }
}

/* As a program of the student's own would send it, with none of the screen's checks. */
static void send_raw(struct ui *student, const char *entry)
{
    guest_arena_send(&student->client->arena, &student->client->guest, entry);
    class_settle();
}

TEST(a_host_refuses_each_cheat_and_keeps_the_last_good_entry)
{
    class_share("arena", "");
    struct ui *ada = class_join("ada", NULL);
    const struct entries *entries = &teacher->server->arena->entries;
    send_raw(ada, "[species fair]\nmax_speed = 7\n");
    for (int i = 0; i < COUNT_OF(cheats); i++) {
        send_raw(ada, cheats[i].entry);
        assert_contains(ada->message.text, "Your entry is refused");
        assert_contains(ada->message.text, cheats[i].reason);
        assert_int_equal(entries->count, 1);
        assert_string_equal(entries->items[0].entry.name, "fair");
    }
    struct ui *bo = class_join("bo", NULL);
    send_raw(bo, "[species FAIR]\n");
    assert_contains(bo->message.text, "another entry is called");
    send_raw(bo, "; sent by ada\n[species other]\n");
    assert_string_equal(entries_named(entries, "other")->owner, "bo");
    assert_contains(output_of("cat arena-entries/ada.ini"), "max_speed = 7");
}

/* The greatest change of speed in one tick, among an entry's animals that are far from the glass.
 */
static double hardest_push(const char *formula)
{
    struct run *arena = start("[world]\nsize = 900 900 900\n"
                              "[species fish]\ncount = 1\nstart = ball 450 450 450 449\n"
                              "max_speed = 100\nmax_force = 2\n"
                              "[arena]\nentrant = fish\ncontrols = rule own\nscore = speed\n",
                              "");
    struct text bytes = {0};
    struct arena_entry entry;
    text_add(&bytes, formula);
    assert_true(entry_read(&entry, &arena->scene, "entry", &bytes, &(struct problem){0}));
    struct heat heat = heat_begin(&arena->scene, &entry, 1, 1, (struct run_options){0});
    vec3s before = vector_of(heat.run, 1, COLUMN_VELOCITY);
    heat_advance(&heat);
    double push = vector_distance(before, vector_of(heat.run, 1, COLUMN_VELOCITY)) /
                  heat.run->world->setup.world.dt;
    heat_free(&heat);
    entry_free(&entry);
    text_free(&bytes);
    run_free(arena);
    return push;
}

TEST(a_formula_pushes_no_harder_than_max_force)
{
    assert_near(hardest_push(FORMULA "force = 0.5 * up\n"), 0.5, 0.01);
    assert_near(hardest_push(FORMULA "force = 1000 * up\n"), 2, 0.01);
    assert_near(hardest_push(CHEAT "own.weight = 1000\n[rule own]\nforce = up\n"), 2, 0.01);
}

TEST(neither_the_order_of_the_files_nor_the_jobs_change_the_table)
{
    write_file("a.ini", "[species Zoé]\nmax_speed = 7\n");
    write_file("b.ini", "[species bo]\nflee.weight = 4\n[rule own]\nforce = up\n");
    write_file("c.ini", "[species cy]\n[rule own]\nmemory.a = 1\nforce = -a * up\n");
    const char *table = tournament("a.ini b.ini c.ini --seeds 4 --jobs 1");
    assert_true(string_starts_with(table, "rank,entry,mean,sd,n,status\n1,"));
    assert_int_equal(csv_rows(table), 3);
    assert_contains(table, "Zoé");
    assert_near(csv_value(table, 2, "n"), 4, 0);
    assert_at_least(csv_value(table, 0, "mean"), csv_value(table, 1, "mean"));
    assert_string_equal(tournament("c.ini a.ini b.ini --seeds 4 --jobs 3"), table);
    assert_string_not_equal(tournament("a.ini b.ini c.ini --seeds 4 --seed 9"), table);
}

TEST(a_name_is_text_in_the_table)
{
    write_file("a.ini", "[species =1+1]\n");
    assert_lacks(tournament("a.ini --seeds 1"), ",=1+1");
}

TEST(a_tournament_says_what_is_wrong_with_its_files)
{
    write_file("a.ini", "[species twin]\n");
    write_file("b.ini", "[species Twin]\n");
    struct outcome outcome = shell("shoal tournament arena a.ini b.ini missing.ini");
    assert_int_equal(outcome.status, 2);
    assert_int_equal(csv_rows(outcome.out), 3);
    assert_lacks(outcome.out, ",ok");
    assert_contains(outcome.out, "the same name");
    assert_refused(shell("shoal tournament boids a.ini"), "", "entrant");
    assert_refused(shell("shoal tournament arena a.ini -o a.ini"), "-o", "is an entry");
    assert_refused(shell("mkdir -p none && shoal tournament arena none"), "", "no entries");
}

TEST(a_bad_arena_is_refused_with_its_line)
{
    static const char *const mistakes[][2] = {
        {"entrant = nobody", "nobody"},
        {"controls = max_speed\nrange.max_speed = 9 3", "less than the second"},
        {"controls = max_speed\nrange.max_force = 1 3", "not one of the controls"},
        {"controls = max_speed\nbudget = polarization < 1", "settings, not metrics"},
        {"entrant = fish", "no score"},
        {"entrant = fish\nscore = speed\ncontrols = world.size", "cannot be an entry's control"},
        {"entrant = fish\nscore = speed\ndrive = fish", "designed or driven"},
        {"score = speed\nseeds = 101", "100"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        write_file("bad.ini",
                   kept(string_print("[preset]\nextends = boids\n[arena]\n%s\n", mistakes[i][0])));
        assert_refused(shell("shoal check bad.ini"), "bad.ini:", mistakes[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tournament_refuses_each_cheat_and_runs_the_others),
        cmocka_unit_test_setup_teardown(a_host_refuses_each_cheat_and_keeps_the_last_good_entry,
                                        come_home, class_dismiss),
        cmocka_unit_test(a_formula_pushes_no_harder_than_max_force),
        cmocka_unit_test(neither_the_order_of_the_files_nor_the_jobs_change_the_table),
        cmocka_unit_test(a_name_is_text_in_the_table),
        cmocka_unit_test(a_tournament_says_what_is_wrong_with_its_files),
        cmocka_unit_test(a_bad_arena_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
