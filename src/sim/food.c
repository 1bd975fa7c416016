#include "sim/food.h"

#include <string.h>

#include "base/memory.h"
#include "sim/edges.h"

#define SITES_IN_A_SEARCH 8

void food_copy(struct food *copy, const struct food *food)
{
    *copy = (struct food){.count = food->count,
                          .ripe_at = COPY_OF(food->ripe_at, food->count),
                          .crumbs = COPY_OF(food->crumbs, food->crumb_count),
                          .crumb_count = food->crumb_count,
                          .sites = COPY_OF(food->sites, food->count)};
}

void food_free(struct food *food)
{
    free(food->ripe_at);
    free(food->crumbs);
    free(food->sites);
    index_free(&food->index);
}

void food_settle(struct world *world)
{
    struct food *food = &world->food;
    const struct food_settings *settings = &world->setup.world.food;
    RESIZE(food->ripe_at, settings->sites);
    RESIZE(food->sites, settings->sites);
    for (int site = 0; site < settings->sites; site++) {
        struct dice dice = dice_make(world->setup.world.seed, 0, (uint32_t)site, "food site");
        food->sites[site] = edges_free_spot(world, &settings->place, &dice);
        food->ripe_at[site] = site < food->count ? food->ripe_at[site] : 0;
    }
    food->count = settings->sites;
    food->indexed = false;
}

void food_index(struct world *world)
{
    struct food *food = &world->food;
    if (food->indexed || food->count == 0) {
        return;
    }
    struct points points = {.count = food->count,
                            .tank = world->setup.world.size,
                            .edges = (enum edges)world->setup.world.edges,
                            .expected_neighbors = SITES_IN_A_SEARCH};
    float *columns = NEW(float, AXES * food->count);
    for (int axis = 0; axis < AXES; axis++) {
        float *column = columns + (ptrdiff_t)axis * food->count;
        for (int site = 0; site < food->count; site++) {
            column[site] = food->sites[site].raw[axis];
        }
        points.at[axis] = column;
    }
    index_build(&food->index, INDEX_GRID, &points, NULL);
    free(columns);
    food->indexed = true;
}

vec3s food_position(const struct food *food, int morsel)
{
    return morsel < food->count ? food->sites[morsel] : food->crumbs[morsel - food->count];
}

struct search {
    vec3s position;
    vec3s heading;
    float view;
    float squared;
    int best;
};

static void consider(const struct world *world, struct search *search, int morsel)
{
    vec3s offset = world_offset(world, search->position, food_position(&world->food, morsel));
    float squared = vector_dot(offset, offset);
    bool nearer =
        squared < search->squared || (squared == search->squared && morsel < search->best);
    if (nearer && sight_covers(search->view, search->heading, offset)) {
        search->squared = squared;
        search->best = morsel;
    }
}

int food_nearest(const struct world *world, struct worker *worker, int slot, float radius,
                 float view)
{
    const struct food *food = &world->food;
    struct search search = {world_position(world, slot),
                            herd_vector(&world->herd, COLUMN_HEADING, slot), view, radius * radius,
                            -1};
    int count =
        food->count > 0 ? index_near(&food->index, search.position, radius, worker->spans) : 0;
    for (int i = 0; i < count; i++) {
        for (int place = worker->spans[i].first; place < worker->spans[i].end; place++) {
            if (food->ripe_at[food->index.order[place]] <= world->tick) {
                consider(world, &search, food->index.order[place]);
            }
        }
    }
    for (int crumb = 0; crumb < food->crumb_count; crumb++) {
        consider(world, &search, food->count + crumb);
    }
    return search.best;
}

void food_take(struct world *world, int morsel)
{
    struct food *food = &world->food;
    if (morsel >= food->count) {
        food->crumbs[morsel - food->count] = food->crumbs[--food->crumb_count];
        return;
    }
    struct dice dice = world_dice(world, (uint32_t)morsel, "regrow");
    float seconds = world->setup.world.food.regrow * dice_between(&dice, 0.5F, 1.5F);
    food->ripe_at[morsel] = world->tick + 1 + (int64_t)(seconds / world->setup.world.dt);
}

bool food_drop(struct food *food, vec3s position)
{
    if (food->crumb_count == CRUMB_LIMIT) {
        return false;
    }
    APPEND(food->crumbs, food->crumb_count, position);
    return true;
}
