/* Any text as an expression, and as a change. */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "scene/expression.h"
#include "scene/scene_read.h"

static const char preset[] =
    "[species fish]\ncount = 4\ncohesion = on\nburn = 0.1\ntraits = sight\n"
    "[species perch]\ncount = 2\nchase = on\ntier = large\n"
    "[rock stone]\nshape = ball 1 1 1 1\n[world]\nsize = 9 9 9\n";

static struct run *begin_run(void)
{
    struct text text = {0};
    struct scene scene;
    text_add(&text, preset);
    REQUIRE(scene_read_text(&scene, "two", &text, &(struct report){0}));
    struct run *run = run_begin(&scene, (struct run_options){0});
    scene_free(&scene);
    text_free(&text);
    return run;
}

static void try_expression(struct world *world, const char *typed)
{
    struct expression expression;
    struct problem problem = {0};
    struct text seen = {0};
    if (expression_read(&expression, &world->setup, typed, &problem)) {
        expression_record(&expression, world);
        expression_holds(&expression, world);
        expression_describe(&expression, world, &seen);
    } else {
        REQUIRE(problem.text[0] != '\0');
    }
    expression_free(&expression);
    text_free(&seen);
}

/* Timelines, saves and undo all keep a change in its one spelling, which must mean the same. */
static void try_change(const struct setup *original, const char *typed)
{
    struct setup setup;
    struct problem problem;
    setup_copy(&setup, original);
    char *spelled = timeline_change_apply(&setup, typed, &problem);
    if (spelled != NULL) {
        char *again = timeline_change_apply(&setup, spelled, &problem);
        REQUIRE(again != NULL && string_equal(again, spelled));
        free(again);
    }
    free(spelled);
    setup_free(&setup);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static struct run *run;
    run = run != NULL ? run : begin_run();
    struct text text = fuzz_text(bytes, length);
    try_expression(run->world, text_string(&text));
    try_change(&run->world->setup, text_string(&text));
    text_free(&text);
    return 0;
}
