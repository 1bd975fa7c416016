/* What a later release may add without outdating stored work. */
#include "lesson/fingerprint.h"

#include "base/memory.h"
#include "rules/list.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

static const struct rule new_rule = {
    .name = "new", .help = "", .settings = {RADIUS_SETTING("radius", "5", "")}};

TEST(a_rule_that_no_species_has_changes_nothing)
{
    struct run *run = start("everything", "");
    struct setup *setup = &run->scene.setup;
    uint64_t before = fingerprint_scene(0, &run->scene);
    setup->rules[setup->rule_count++] = &new_rule;
    assert_int_equal(fingerprint_scene(0, &run->scene), before);
    assert_true(change_apply(setup, kept(string_print("%s.new=on", setup->species[0].look.name)),
                             &(struct target){0}, &(struct problem){0}));
    assert_int_not_equal(fingerprint_scene(0, &run->scene), before);
    run_free(run);
}

/* A default that is declared as 0.50 and written as 0.5 would count as a change in every scene. */
TEST(every_default_is_declared_as_it_is_written)
{
    struct setup setup;
    setup_begin(&setup, rule_list);
    setup_add_species(&setup, "fish");
    setup_add_rock(&setup, "stone");
    struct targets targets = targets_named(&setup);
    assert_above(targets.count, 100);
    for (const struct target *target = targets.items; target < targets.items + targets.count;
         target++) {
        if (target->row->type != SETTING_PROSE && !string_equal(target->row->name, "color")) {
            assert_string_equal(kept(target_value(&setup, target)), target->row->initial);
        }
    }
    free(targets.items);
    setup_free(&setup);
}

static uint64_t fingerprint_with(const char *changes)
{
    struct run *run = start("reef", changes);
    uint64_t fingerprint = fingerprint_scene(0, &run->scene);
    run_free(run);
    return fingerprint;
}

TEST(looks_do_not_count_and_behavior_does)
{
    assert_int_equal(fingerprint_with("wall.tiles=5x2; wall.caustics=off; color=red; length=9"),
                     fingerprint_with(""));
    assert_int_not_equal(fingerprint_with("sardine.drag=0.5"), fingerprint_with(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_that_no_species_has_changes_nothing),
        cmocka_unit_test(every_default_is_declared_as_it_is_written),
        cmocka_unit_test(looks_do_not_count_and_behavior_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
