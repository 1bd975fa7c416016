#include "support/carry_on.h"

#include "sim/hash.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"

static void order(struct run *run, const char *order)
{
    assert_true(apply_line(run, order, &(struct problem){0}));
}

static void assert_same_metrics(struct world *a, struct world *b)
{
    for (int i = 0; i < metric_count; i++) {
        double wanted = metric_read(a, metrics[i].name);
        double found = metric_read(b, metrics[i].name);
        if (!isnan(wanted) || !isnan(found)) {
            assert_between(found, wanted, wanted);
        }
    }
}

void assert_carries_on(const char *preset, int half)
{
    struct run *whole =
        start(kept(string_print(
                  "[preset]\nextends = %s\n[at %d]\nview_angle = 320\n[at %d]\nnoise = 0.02\n"
                  "[at %d]\nworld.index = octree\nview_angle = 250\n",
                  preset, half / 4, half, 3 * half / 2)),
              "");
    const char *species = kept(string_copy(whole->scene.setup.species[0].look.name));
    advance(whole, half / 2);
    change(whole, kept(string_print("%s.wander=on; %s.count=40", species, species)));
    order(whole, kept(string_print("drop %s 2 2 2", species)));
    order(whole, "drop food 3 3 3");
    advance(whole, half - half / 2);
    struct run *runs[] = {whole, reopened(whole)};
    for (int i = 0; i < 2; i++) {
        advance(runs[i], half / 4);
        change(runs[i], "wander.weight=0.5");
        advance(runs[i], half - half / 4);
        assert_int_equal(runs[i]->world->setup.world.index, INDEX_OCTREE);
    }
    if (world_hash(runs[0]->world) != world_hash(runs[1]->world)) {
        fail_msg("%s goes another way after a save", preset);
    }
    assert_same_metrics(runs[0]->world, runs[1]->world);
    run_free(runs[0]);
    run_free(runs[1]);
}
