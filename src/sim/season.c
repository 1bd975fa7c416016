#include "sim/season.h"

/* The most that an animal runs ahead of the calendar, in seasons. */
#define EARLIEST 0.25

const char *const season_names[] = {"spring", "summer", "autumn", "winter", NULL};

static int season_ahead(const struct world *world, double seasons)
{
    double year = world->setup.world.year_length;
    return year > 0 ? (int)fmod(world->time / year * (int)SEASONS + seasons, SEASONS) : 0;
}

int season_now(const struct world *world)
{
    return season_ahead(world, 0);
}

enum habit season_habit(const struct world *world, int slot)
{
    if (world->setup.world.year_length == 0) {
        return HABIT_FLY;
    }
    const struct species *species = &world->setup.species[herd_species(&world->herd, slot)];
    float early = world_quirk(world, herd_id(&world->herd, slot), "early");
    return (enum habit)species->habits[season_ahead(world, EARLIEST * early)];
}

bool season_renews(const struct setup *setup, const struct species *species)
{
    bool dies = false;
    for (int season = 0; season < SEASONS; season++) {
        dies |= species->habits[season] == HABIT_DIE;
    }
    return dies && setup->world.year_length > 0;
}

bool season_welcomes(const struct world *world, const struct species *species)
{
    return species->habits[season_now(world)] == HABIT_FLY &&
           species->habits[season_ahead(world, EARLIEST)] != HABIT_DIE;
}
