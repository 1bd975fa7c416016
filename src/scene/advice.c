#include "scene/advice.h"

#include "sim/population.h"

static bool starts_outside(const struct world_settings *world, const struct shape *start)
{
    struct box box = shape_bounds(start);
    bool outside = false;
    for (int axis = 0; axis < AXES; axis++) {
        float side = world->size.raw[axis];
        outside |= side > 0 && (box.low.raw[axis] > side || box.high.raw[axis] < 0);
    }
    return outside && world->edges == EDGES_BOUNCE;
}

static const char *advice_for(const struct setup *setup, int species)
{
    const struct species *kind = &setup->species[species];
    struct plan plan;
    plan_make(setup, species, &plan);
    if (plan.sight.radius[SENSE_PREY] > 0 && plan.sight.prey == 0) {
        return "has nothing to hunt; name its chase.prey, or give it a higher tier";
    }
    if (kind->min_speed > kind->max_speed) {
        return "has a min_speed above its max_speed, so it always goes at max_speed";
    }
    if (starts_outside(&setup->world, &kind->start)) {
        return "starts outside the tank, so all of them begin against the glass";
    }
    return NULL;
}

void scene_advise(const struct scene *scene, const char *file, struct report *report)
{
    const struct setup *setup = &scene->setup;
    int animals = 0;
    for (int species = 0; species < setup->species_count; species++) {
        const char *advice = advice_for(setup, species);
        animals += species_full_count(&setup->species[species]);
        if (advice != NULL) {
            report_add(report, file, 0, "note: %s %s", setup->species[species].look.name, advice);
        }
    }
    if (animals == 0) {
        report_add(report, file, 0, "note: the world starts empty; give a species a count");
    }
}
