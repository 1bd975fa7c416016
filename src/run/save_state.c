/* The state in a save: tallies, food and animals. Columns go by name, so that a later version can
 * add one; a column that a save lacks keeps its initial value. */
#include "run/save_state.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "sim/driving.h"

/* Larger than any value that a run can reach, and small enough to square. */
#define LARGEST_VALUE 1e15

static void write_cell(const struct world *world, int column, int slot, struct text *text)
{
    const struct herd *herd = &world->herd;
    if (column == COLUMN_SPECIES) {
        text_print(text, " %s", world->setup.species[herd_species(herd, slot)].look.name);
    } else if (column == COLUMN_ACTIVITY) {
        text_print(text, " %s", activity_names[herd_activity(herd, slot)]);
    } else if (column_is_whole(column)) {
        text_print(text, " %" PRIu32, herd_whole(herd, column, slot));
    } else {
        text_print(text, " %s", number_exact_float(herd_number(herd, column, slot)).text);
    }
}

static void write_animals(struct world *world, struct text *text)
{
    const int *by_id = world_by_id(world);
    int columns[COLUMN_LIMIT];
    int count = 0;
    text_add(text, "\n[animals]\ncolumns =");
    for (int column = 0; column < COLUMN_LIMIT; column++) {
        char name[WORD_ROOM];
        if (world->herd.now[column] != NULL && column_name(&world->setup, column, name)) {
            text_print(text, " %s", name);
            columns[count++] = column;
        }
    }
    for (int i = 0; i < world->herd.count; i++) {
        text_add(text, "\nanimal =");
        for (int k = 0; k < count; k++) {
            write_cell(world, columns[k], by_id[i], text);
        }
    }
    text_add(text, "\n");
}

void state_write(struct world *world, struct text *text)
{
    text_add(text, "\n[tallies]\n");
    for (int species = 0; species < world->setup.species_count; species++) {
        for (int tally = 0; tally < TALLY_COUNT; tally++) {
            if (world->tallies[species][tally] > 0) {
                text_print(text, "%s.%s = %" PRId64 "\n", world->setup.species[species].look.name,
                           tally_names[tally], world->tallies[species][tally]);
            }
        }
    }
    text_add(text, "\n[food]\n");
    for (int site = 0; site < world->food.count; site++) {
        text_print(text, "ripe_at = %" PRId64 "\n", world->food.ripe_at[site]);
    }
    for (int i = 0; i < world->food.crumb_count; i++) {
        vec3s crumb = world->food.crumbs[i];
        text_print(text, "crumb = %s %s %s\n", number_exact_float(crumb.x).text,
                   number_exact_float(crumb.y).text, number_exact_float(crumb.z).text);
    }
    write_animals(world, text);
}

struct loading {
    struct world *world;
    int sites;
    int columns[COLUMN_LIMIT];
    int column_count;
};

static bool read_tally(struct loading *loading, const char *key, char *value,
                       struct problem *problem)
{
    struct world *world = loading->world;
    char *name = string_copy_part(key, strcspn(key, "."));
    int species = setup_find_species(&world->setup, name);
    int tally = key[strlen(name)] == '.' ? words_find(tally_names, key + strlen(name) + 1) : -1;
    free(name);
    if (species < 0 || tally < 0) {
        return FAIL(problem, "there is no such tally");
    }
    return number_read_whole(value, 0, (int64_t)LARGEST_VALUE, &world->tallies[species][tally],
                             problem);
}

static bool read_food(struct loading *loading, const char *key, char *value,
                      struct problem *problem)
{
    struct food *food = &loading->world->food;
    if (words_match(key, "ripe_at") && loading->sites < food->count) {
        return number_read_whole(value, 0, (int64_t)LARGEST_VALUE, &food->ripe_at[loading->sites++],
                                 problem);
    }
    double at[AXES] = {0};
    bool good = words_match(key, "crumb") && number_read_list(value, AXES, at, problem) &&
                fmax(fabs(at[0]), fmax(fabs(at[1]), fabs(at[2]))) <= FARTHEST;
    return (good && food_drop(food, vector((float)at[0], (float)at[1], (float)at[2]))) ||
           FAIL(problem, "this food does not fit the world");
}

static int column_named(const struct setup *setup, const char *wanted)
{
    for (int column = 0; column < COLUMN_LIMIT; column++) {
        char name[WORD_ROOM];
        if (column_name(setup, column, name) && string_equal(name, wanted)) {
            return column;
        }
    }
    return -1;
}

static bool read_columns(struct loading *loading, char *names, struct problem *problem)
{
    while (*names != '\0' && loading->column_count < COLUMN_LIMIT) {
        const char *name = string_next_word(&names);
        int column = column_named(&loading->world->setup, name);
        if (column < 0) {
            return FAIL(problem, "there is no column called '%.60s'", name);
        }
        /* Life reads its columns together, so they are opened together. */
        for (int life = COLUMN_ENERGY;
             column >= COLUMN_ENERGY && column < COLUMN_TRAIT && life < COLUMN_TRAIT; life++) {
            herd_open(&loading->world->herd, life);
        }
        herd_open(&loading->world->herd, column);
        loading->columns[loading->column_count++] = column;
    }
    return true;
}

static bool read_cell(struct world *world, int column, int slot, const char *word)
{
    char *end = NULL;
    double number = strtod(word, &end);
    bool good = *word != '\0' && *end == '\0';
    if (column == COLUMN_SPECIES || column == COLUMN_ACTIVITY) {
        number = column == COLUMN_SPECIES ? setup_find_species(&world->setup, word)
                                          : words_find(activity_names, word);
        good = true;
    }
    if (column_is_whole(column)) {
        good = good && number >= 0 &&
               number <= (column == COLUMN_COURSE ? COURSE_COUNT - 1 : UINT32_MAX);
        herd_wholes(&world->herd, column)[slot] = good ? (uint32_t)number : 0;
        return good;
    }
    bool is_heading = column >= COLUMN_HEADING && column < COLUMN_HEADING + AXES;
    bool is_trait = column >= COLUMN_TRAIT && column < COLUMN_BOND;
    double largest =
        is_heading ? 1.01 : (is_trait ? 100 : (column >= COLUMN_MEMORY ? 3.41e38 : LARGEST_VALUE));
    good = good && fabs(number) <= largest && isfinite((float)number) && (!is_trait || number > 0);
    herd_numbers(&world->herd, column)[slot] = good ? (float)number : 0;
    return good;
}

static bool read_animal(struct loading *loading, const char *key, char *value,
                        struct problem *problem)
{
    struct world *world = loading->world;
    if (words_match(key, "columns")) {
        return read_columns(loading, value, problem);
    }
    if (world->herd.count == ANIMAL_LIMIT || world->setup.species_count == 0) {
        return FAIL(problem, "there are too many animals");
    }
    int slot = herd_add(&world->herd);
    for (int i = 0; i < loading->column_count; i++) {
        const char *word = string_next_word(&value);
        if (!read_cell(world, loading->columns[i], slot, word)) {
            return FAIL(problem, "'%.40s' does not fit column %d", word, i + 1);
        }
    }
    uint32_t id = herd_id(&world->herd, slot);
    bool in_order = id > (slot > 0 ? herd_id(&world->herd, slot - 1) : 0) && id < world->next_id;
    return (in_order && *value == '\0') || FAIL(problem, "its id or its length is wrong");
}

bool state_read(struct world *world, const struct document *document, struct report *report)
{
    static const struct {
        const char *kind;
        bool (*read)(struct loading *loading, const char *key, char *value,
                     struct problem *problem);
    } parts[] = {{"tallies", read_tally}, {"food", read_food}, {"animals", read_animal}};
    struct loading loading = {.world = world};
    bool good = true;
    for (int part = 0; good && part < COUNT_OF(parts); part++) {
        const struct section *section = document_section(document, parts[part].kind);
        for (int i = 0; good && section != NULL && i < section->entry_count; i++) {
            struct problem problem;
            char *value = string_copy(section->entries[i].value);
            good = parts[part].read(&loading, section->entries[i].key, value, &problem);
            if (!good) {
                entry_report(document, &section->entries[i], &problem, report);
            }
            free(value);
        }
    }
    if (good) {
        world_settle(world);
    }
    return good;
}
