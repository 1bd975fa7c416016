/* As in sensing, a few close animals take a lane each and share one search. */
#include "sim/metric/pairs.h"

#include "base/memory.h"

#define LANES 4
#include "sim/sense/lane_offsets.h"

/* A search that has not found everyone's nearest tries again, at most this many times as far.
 * Stragglers are often far from everyone, so it widens faster than a hunter's search. */
#define GAP_WIDENING 3

struct searchers {
    const struct world *world;
    int species;
    struct span slots;
    ints slot;
    struct vectors position;
};

static struct searchers searchers_from(const struct sample *sample, int first)
{
    const struct world *world = sample->world;
    int end = smaller_int(first + LANES, world->herd.count);
    return (struct searchers){world, sample->species, index_group(&world->index, first, end),
                              first + lanes_numbered(),
                              columns_from(columns_of(&world->herd, COLUMN_POSITION), first)};
}

LANE_FUNCTION bool is_of_species(const struct searchers *searchers, int slot)
{
    return searchers->species == ALL_SPECIES ||
           herd_species(&searchers->world->herd, slot) == searchers->species;
}

LANE_FUNCTION floats squared_to(const struct searchers *searchers, int other)
{
    const struct world *world = searchers->world;
    struct vectors gaps = gaps_between(
        world, searchers->position, vectors_of(world_position(world, other)), world->index.wraps);
    return vectors_dot(gaps, gaps);
}

/* ---- Gaps ---- */

static floats least_in_span(const struct searchers *searchers, struct span span, floats least)
{
    for (int other = span.first; other < span.end; other++) {
        if (is_of_species(searchers, other)) {
            floats squared = lanes_exclude(searchers->slot == other, squared_to(searchers, other));
            least = lanes_smaller(squared, least);
        }
    }
    return least;
}

/* A result beyond the search's reach may have missed a nearer animal, so then it looks farther. */
static floats least_of_all(const struct searchers *searchers, floats least)
{
    const struct world *world = searchers->world;
    struct span *spans = world->workers->spans;
    float needed = sqrtf(lanes_largest(least));
    for (float reach = 0; reach < needed;) {
        reach = smaller(needed, larger(reach * GAP_WIDENING, world->index.reach));
        int count = index_around(&world->index, searchers->slots, reach, spans);
        for (int i = 0; i < count; i++) {
            least = least_in_span(searchers, spans[i], least);
        }
        bool saw_everyone = spans_length(spans, count) == world->herd.count;
        needed = saw_everyone ? 0 : sqrtf(lanes_largest(least));
    }
    return least;
}

/* Animals outside the sample start at 0, so nothing is searched for them. */
float *find_squared_gaps(const struct sample *sample)
{
    float *gaps = NEW(float, sample->world->herd.count + LANES);
    for (int i = 0; i < sample->count; i++) {
        gaps[sample->slots[i]] = INFINITY;
    }
    for (int first = 0; first < sample->world->herd.count;) {
        struct searchers searchers = searchers_from(sample, first);
        mask mine = searchers.slot < searchers.slots.end;
        floats before = lanes_load(gaps + first);
        floats least = least_of_all(&searchers, lanes_keep(mine, before));
        lanes_store(gaps + first, lanes_choose(mine, least, before));
        first = searchers.slots.end;
    }
    return gaps;
}

/* ---- Groups ---- */

/* Union-find: each animal links to another of its group, and the group's root links to itself. */
static int root_of(int *links, int slot)
{
    while (links[slot] != slot) {
        links[slot] = links[links[slot]];
        slot = links[slot];
    }
    return slot;
}

/* Joins the group of `other` to those of the lanes that are near it. `roots` has each lane's root,
 * and is kept up to date. Returns how many groups fewer there are. */
static int join_groups(int *links, ints *roots, mask near, int other)
{
    int joined = 0;
    int root = root_of(links, other);
    for (mask apart = near & (*roots != root); lanes_any(apart); apart &= *roots != root) {
        int lane_root = (*roots)[__builtin_ctz(lanes_bits(apart))];
        mask both = (*roots == root) | (*roots == lane_root);
        links[larger_int(root, lane_root)] = smaller_int(root, lane_root);
        root = smaller_int(root, lane_root);
        *roots = (*roots & ~both) | (root & both);
        joined++;
    }
    links[other] = root;
    return joined;
}

/* Earlier slots have had their turn, and have linked themselves to these. */
static int link_to_later_slots(const struct searchers *searchers, int *links)
{
    const struct world *world = searchers->world;
    float radius = world->setup.world.group_distance;
    floats limit = lanes_of(0);
    ints roots = {0};
    for (int slot = searchers->slots.first; slot < searchers->slots.end; slot++) {
        mask here = searchers->slot == slot;
        limit += lanes_keep(here, lanes_of(is_of_species(searchers, slot) ? radius * radius : 0));
        roots |= here & root_of(links, slot);
    }
    struct span *spans = world->workers->spans;
    int count =
        lanes_any(limit > 0) ? index_around(&world->index, searchers->slots, radius, spans) : 0;
    int joined = 0;
    for (int i = 0; i < count; i++) {
        int first = larger_int(spans[i].first, searchers->slots.first);
        for (int other = first; other < spans[i].end; other++) {
            mask near = squared_to(searchers, other) < limit;
            if (lanes_any(near & (roots != links[other])) && is_of_species(searchers, other)) {
                joined += join_groups(links, &roots, near, other);
            }
        }
    }
    return joined;
}

int find_groups(const struct sample *sample, int *links)
{
    int count = sample->world->herd.count;
    for (int slot = 0; slot < count; slot++) {
        links[slot] = slot;
    }
    int groups = sample->count;
    for (int first = 0; first < count && groups > 1;) {
        struct searchers searchers = searchers_from(sample, first);
        groups -= link_to_later_slots(&searchers, links);
        first = searchers.slots.end;
    }
    for (int slot = 0; slot < count; slot++) {
        links[slot] = root_of(links, slot);
    }
    return groups;
}
