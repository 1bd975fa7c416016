/* The lines `travel = SPECIES X Y Z` of a save. They stand in [save], where the first release
 * passes over keys that it does not know, so it still opens a save that has them. */
#include "run/save_travel.h"

#include "base/memory.h"
#include "base/number.h"

/* More than any run can travel, and small enough to square. */
#define LONGEST_TRAVEL 1e30

static void write_line(const char *name, const double travel[AXES], struct text *text)
{
    text_print(text, "travel = %s %s %s %s\n", name, number_exact(travel[0]).text,
               number_exact(travel[1]).text, number_exact(travel[2]).text);
}

void travel_write(const struct world *world, struct text *text)
{
    write_line("all", world->travel[TRAVEL_OF_ALL], text);
    for (int species = 0; species < world->setup.species_count; species++) {
        write_line(world->setup.species[species].look.name, world->travel[species], text);
    }
}

static bool read_line(struct world *world, char *line, struct problem *problem)
{
    const char *name = string_next_word(&line);
    int row = words_match(name, "all") ? TRAVEL_OF_ALL : setup_find_species(&world->setup, name);
    bool good = row >= 0 && number_read_list(line, AXES, world->travel[row], problem);
    for (int axis = 0; good && axis < AXES; axis++) {
        good = fabs(world->travel[row][axis]) <= LONGEST_TRAVEL;
    }
    return good || FAIL(problem, "a line of travel does not fit the world; get an unchanged copy");
}

bool travel_read(struct world *world, const struct section *section, struct problem *problem)
{
    bool good = true;
    for (int i = 0; good && i < section->entry_count; i++) {
        if (words_match(section->entries[i].key, "travel")) {
            char *line = string_copy(section->entries[i].value);
            good = read_line(world, line, problem);
            free(line);
        }
    }
    return good;
}
