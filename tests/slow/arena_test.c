/* The built-in arena is fair, and rewards thought. It prints the table of docs/games.md. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/check.h"
#include "support/shell.h"

#define SEEDS 200
#define EQUAL_ENTRIES 8

/* Among 8 means, one strays this many standard errors in 1 of 250 tournaments. */
#define CHANCE_ERRORS 3.5

/* A lead of this many standard errors of the difference is no luck. */
#define CLEAR_LEAD 2

#define DODGE                                                                            \
    "[rule own]\nradius = 8\nwhen = predator.seen\nforce = steer(-predator.direction)\n" \
    "claims = predator.seen\nactivity = fleeing\n"

enum kind { WITH_FORMULA, DIFFERENT, AT_AN_END, UNCHANGED };

static const struct design {
    enum kind kind;
    const char *name;
    double speed, shark_sight, food_sight, fear, sticking;
} designs[] = {
    {WITH_FORMULA, "formula", 7, 0, 12, 0, 0.4},
    {DIFFERENT, "balanced", 6, 6.5, 6.5, 3, 0.7},
    {DIFFERENT, "sprinter", 8, 6, 5.5, 2.5, 0.5},
    {DIFFERENT, "forager", 5.5, 4.5, 9, 3, 0.7},
    {DIFFERENT, "loner", 6.5, 6, 5, 4.5, 0.1},
    {DIFFERENT, "schooler", 6.5, 6, 6.5, 3, 1.4},
    {UNCHANGED, "unchanged", 6, 4, 4, 1, 0.5},
    {AT_AN_END, "slowest", 3, 8, 7.5, 3.5, 0.7},
    {AT_AN_END, "fastest", 12, 4, 4, 2, 0.7},
    {AT_AN_END, "no-shark-sight", 8.5, 0, 9, 4.5, 0.7},
    {AT_AN_END, "most-shark-sight", 3, 14, 3.5, 1.5, 0.7},
    {AT_AN_END, "no-food-sight", 8.5, 9, 0, 4.5, 0.7},
    {AT_AN_END, "most-food-sight", 3, 3.5, 14, 1.5, 0.7},
    {AT_AN_END, "no-fear", 7, 7.5, 7.5, 0, 0.7},
    {AT_AN_END, "most-fear", 4.5, 4.75, 4.75, 8, 0.7},
    {AT_AN_END, "no-sticking", 6, 6.5, 6.5, 3, 0},
    {AT_AN_END, "most-sticking", 6, 6.5, 6.5, 3, 2},
};

struct result {
    double mean;
    double error;
};

static void write_design(const char *folder, const struct design *design, const char *name)
{
    output_of("mkdir -p %s", folder);
    write_file(kept(string_print("%s/%s.ini", folder, name)),
               kept(string_print("[species %s]\nmax_speed = %g\nflee.radius = %g\n"
                                 "forage.radius = %g\nflee.weight = %g\ncohesion.weight = %g\n%s",
                                 name, design->speed, design->shark_sight, design->food_sight,
                                 design->fear, design->sticking,
                                 design->kind == WITH_FORMULA ? DODGE : "")));
}

static struct result result_in_row(const char *table, int row)
{
    assert_near(csv_value(table, row, "n"), SEEDS, 0);
    return (struct result){csv_value(table, row, "mean"),
                           csv_value(table, row, "sd") / sqrt(SEEDS)};
}

static struct result result_of(const char *table, const char *name)
{
    int row = 0;
    while (!string_equal(csv_cell(table, row, "entry"), name)) {
        row++;
    }
    return result_in_row(table, row);
}

static bool beats(const char *table, const struct design *design, const struct design *other)
{
    struct result first = result_of(table, design->name);
    struct result second = result_of(table, other->name);
    return first.mean - second.mean > CLEAR_LEAD * hypot(first.error, second.error);
}

static bool beats_every_different_design(const char *table, const struct design *design)
{
    bool beats_all = true;
    for (const struct design *other = designs; other < designs + COUNT_OF(designs); other++) {
        beats_all &= other == design || other->kind != DIFFERENT || beats(table, design, other);
    }
    return beats_all;
}

TEST(only_a_formula_beats_every_other_design)
{
    for (int i = 0; i < COUNT_OF(designs); i++) {
        write_design("designs", &designs[i], designs[i].name);
    }
    const char *table = output_of("shoal tournament arena designs --seeds %d", SEEDS);
    printf("%s", table);
    for (const struct design *design = designs + 1; design < designs + COUNT_OF(designs);
         design++) {
        assert_true(beats(table, &designs[0], design));
        assert_false(beats_every_different_design(table, design));
        assert_true(design->kind != DIFFERENT ||
                    result_of(table, design->name).mean > result_of(table, "unchanged").mean + 1);
    }
}

TEST(equal_entries_tie_within_chance_in_any_order)
{
    for (int i = 0; i < EQUAL_ENTRIES; i++) {
        write_design("equal", &designs[1], kept(string_print("entry-%d", i)));
    }
    const char *table = output_of("shoal tournament arena equal --seeds %d", SEEDS);
    printf("%s", table);
    for (int row = 0; row < EQUAL_ENTRIES; row++) {
        struct result result = result_in_row(table, row);
        assert_near(result.mean, csv_mean(table, "mean"), CHANCE_ERRORS * result.error);
    }
    assert_string_equal(output_of("shoal tournament arena $(ls -r equal/*) --seeds %d", SEEDS),
                        table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_formula_beats_every_other_design),
        cmocka_unit_test(equal_entries_tie_within_chance_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
