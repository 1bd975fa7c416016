#include "sandbox/hosted_world.h"

#include "base/memory.h"
#include "sandbox/permits.h"

static bool is_same_scene(const struct scene *a, const struct scene *b)
{
    return string_equal(a->name, b->name) && a->setup.species_count == b->setup.species_count &&
           a->setup.rock_count == b->setup.rock_count;
}

static void open_scene(struct sandbox *sandbox, const struct scene *scene)
{
    struct hosted_world *hosted = NEW(struct hosted_world, 1);
    hosted->has_controls = sandbox_actor(sandbox) == ACTOR_GUEST_WITH_CONTROLS;
    hosted->driven = sandbox->kind == SANDBOX_HOSTED ? sandbox->hosted->driven : 0;
    scene_copy(&hosted->scene, scene);
    hosted->scenery = world_make_empty(&scene->setup, sandbox->seat->run_options);
    sandbox_close(sandbox);
    sandbox->kind = SANDBOX_HOSTED;
    sandbox->hosted = hosted;
}

/* A change of settings keeps the rocks that are baked, the animations and the tuner's place. */
void hosted_world_show(struct sandbox *sandbox, const struct scene *scene)
{
    bool goes_on = sandbox->kind == SANDBOX_HOSTED && is_same_scene(&sandbox->hosted->scene, scene);
    if (goes_on) {
        struct world *scenery = sandbox->hosted->scenery;
        setup_free(&scenery->setup);
        setup_copy(&scenery->setup, &scene->setup);
        world_settle(scenery);
    } else {
        open_scene(sandbox, scene);
    }
    snapshot_take(&sandbox->snapshots[SIDE_MAIN], sandbox->hosted->scenery);
    sandbox_announce(sandbox, goes_on ? SANDBOX_CHANGED : SANDBOX_OPENED);
}

void hosted_world_free(struct hosted_world *hosted)
{
    if (hosted != NULL) {
        scene_free(&hosted->scene);
        world_free(hosted->scenery);
        journal_free(&hosted->unsent);
    }
    free(hosted);
}

bool hosted_world_change(struct sandbox *sandbox, const struct action *action,
                         struct problem *problem)
{
    struct setup *setup = &sandbox->hosted->scenery->setup;
    if (action->kind == ACTION_SET && !change_make(setup, &action->target, action->text, problem)) {
        return false;
    }
    struct move move = move_of_action(action, setup);
    journal_add(&sandbox->hosted->unsent, move);
    free(move.text);
    sandbox_announce(sandbox, action->kind == ACTION_SET ? SANDBOX_CHANGED : SANDBOX_STEERED);
    return true;
}

struct world *hosted_world_with_animals(const struct sandbox *sandbox)
{
    const struct snapshot *snapshot = &sandbox->snapshots[SIDE_MAIN];
    struct world *world = world_copy(sandbox->hosted->scenery);
    struct herd *herd = &world->herd;
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct animal_view *animal = &snapshot->animals[i];
        int slot = herd_add(herd);
        herd_wholes(herd, COLUMN_ID)[slot] = animal->id;
        herd_wholes(herd, COLUMN_SPECIES)[slot] = (uint32_t)animal->species;
        herd_set_vector(herd, COLUMN_POSITION, slot, animal->position);
        herd_set_vector(herd, COLUMN_HEADING, slot, animal->heading);
    }
    world_settle(world);
    return world;
}
