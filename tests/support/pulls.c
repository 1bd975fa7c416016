#include "support/pulls.h"

#include "sim/explain.h"
#include "sim/paint.h"
#include "support/check.h"

vec3s pull_of(struct run *run, uint32_t id, const char *rule)
{
    struct explanation explanation;
    explain_prepare(run->world);
    assert_true(explain_animal(run->world, id, &explanation));
    assert_at_least(setup_find_rule(&run->world->setup, rule), 0);
    return explanation.parts[setup_find_rule(&run->world->setup, rule)];
}

float memory_of(struct run *run, uint32_t id, const char *name)
{
    struct paint paint;
    assert_true(paint_find(&run->world->setup, name, &paint, &(struct problem){0}));
    world_by_id(run->world);
    assert_at_least(world_slot_of(run->world, id), 0);
    return herd_number(&run->world->herd, paint.column, world_slot_of(run->world, id));
}
