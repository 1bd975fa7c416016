#include "fuzz/fuzz.h"

#include <stdlib.h>

#include "base/unicode.h"
#include "run/save.h"
#include "scene/document_parse.h"
#include "sim/hash.h"
#include "sim/terrain/field.h"

#define FEW_THINGS 120
#define FEW_CELLS 3000
#define FEW_TICKS 3

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, condition);
    abort();
}

struct text fuzz_text(const uint8_t *bytes, size_t length)
{
    struct text text = {0};
    text_add_bytes(&text, bytes, length);
    return text;
}

void fuzz_check_report(struct report *report, bool accepted)
{
    REQUIRE(accepted == (report->count == 0));
    for (const char *cursor = text_string(&report->lines); *cursor != '\0';) {
        uint32_t character = unicode_next(&cursor);
        REQUIRE(character == '\n' || !unicode_is_control(character));
    }
    report_free(report);
}

static bool setup_is_small(const struct setup *setup)
{
    const struct terrain_settings *terrain = &setup->world.terrain;
    int things = setup->world.food.sites + terrain->rocks + terrain->arches + terrain->corals +
                 terrain->kelp + terrain->bushes + terrain->flowers;
    for (int species = 0; species < setup->species_count; species++) {
        things += setup->species[species].count;
    }
    return things <= FEW_THINGS &&
           (!terrain_is_wanted(setup) ||
            field_cells_needed(setup->world.size, terrain->field_cell) <= FEW_CELLS);
}

bool fuzz_is_small(const struct scene *scene)
{
    struct setup then;
    setup_copy(&then, &scene->setup);
    bool small = setup_is_small(&then);
    for (int i = 0; small && i < scene->timeline_count; i++) {
        free(timeline_change_apply(&then, scene->timeline[i].change, &(struct problem){0}));
        small = setup_is_small(&then);
    }
    setup_free(&then);
    return small;
}

void fuzz_exercise(struct run *run)
{
    for (int tick = 0; tick < FEW_TICKS && run->world->tick < TICK_LIMIT; tick++) {
        run_step(run);
    }
    struct text text = {0};
    struct document document;
    struct report report = {0};
    save_write(run, &text);
    document_parse(&document, "again.save", &text, &report);
    struct run *again = save_read(&document, (struct run_options){0}, &report);
    report_print(&report, stderr);
    REQUIRE(again != NULL && world_hash(again->world) == world_hash(run->world));
    run_free(again);
    document_free(&document);
    text_free(&text);
}
