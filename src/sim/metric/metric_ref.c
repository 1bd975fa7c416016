#include "sim/metric/metric_ref.h"

#include <string.h>

#include "base/memory.h"

static const struct metric *metric_named(const char *name)
{
    for (int i = 0; i < metric_count; i++) {
        if (words_match(metrics[i].name, name)) {
            return &metrics[i];
        }
    }
    return NULL;
}

static bool is_trait(const struct metric *metric)
{
    return string_equal(metric->name, "trait");
}

static bool refuse(const struct setup *setup, const char *name, bool has_more,
                   struct problem *problem)
{
    struct guess guess = {.typed = name};
    for (int i = 0; has_more && i < setup->species_count; i++) {
        guess_offer(&guess, setup->species[i].look.name);
    }
    for (int i = 0; i < metric_count; i++) {
        guess_offer(&guess, metrics[i].name);
    }
    if (words_match(name, "order")) {
        snprintf(guess.best, sizeof guess.best, "polarization");
    }
    problem_set_unlisted(problem, has_more ? "species" : "metric", &guess, "metrics");
    return false;
}

static bool find_parts(const struct setup *setup, char *rest, struct metric_ref *ref,
                       struct problem *problem)
{
    const char *word = strsep(&rest, ".");
    *ref = (struct metric_ref){.species =
                                   rest != NULL ? setup_find_species(setup, word) : ALL_SPECIES};
    if (rest != NULL && (ref->species >= 0 || words_match(word, "all"))) {
        word = strsep(&rest, ".");
    }
    ref->metric = metric_named(word);
    if (ref->metric == NULL) {
        return refuse(setup, word, rest != NULL, problem);
    }
    if (is_trait(ref->metric) != (rest != NULL)) {
        return rest != NULL
                   ? FAIL(problem, "nothing can follow %s; write METRIC or SPECIES.METRIC", word)
                   : FAIL(problem, "the trait has no name; write one as in trait.max_speed");
    }
    ref->detail = ref->metric->detail;
    if (rest != NULL) {
        const char *traits[TRAIT_LIMIT + 1];
        setup_trait_names(setup, traits);
        ref->detail = words_find(traits, rest);
        if (ref->detail < 0) {
            problem_set_not_listed(problem, "trait", rest, traits);
        }
    }
    return ref->detail >= 0;
}

bool metric_ref_find(const struct setup *setup, const char *name, struct metric_ref *ref,
                     struct problem *problem)
{
    char *parts = string_copy(name);
    bool found = find_parts(setup, parts, ref, problem);
    free(parts);
    return found;
}

double metric_ref_read(const struct metric_ref *ref, struct world *world)
{
    struct sample sample = {.world = world, .species = ref->species, .detail = ref->detail};
    if (ref->metric->counts_only) {
        return ref->metric->measure(&sample);
    }
    const int *by_id = world_by_id(world);
    int *slots = NEW(int, world->herd.count + 1);
    for (int i = 0; i < world->herd.count; i++) {
        slots[sample.count] = by_id[i];
        sample.count +=
            ref->species == ALL_SPECIES || herd_species(&world->herd, by_id[i]) == ref->species;
    }
    sample.slots = slots;
    double value = ref->metric->measure(&sample);
    free(slots);
    return value;
}

const char *metric_ref_why_missing(const struct metric_ref *ref)
{
    const char *reason = ref->metric->missing_when;
    return reason != NULL ? reason : "there is no animal to measure";
}

void metric_ref_write_name(const struct metric_ref *ref, const struct setup *setup,
                           struct text *text)
{
    if (ref->species != ALL_SPECIES) {
        text_print(text, "%s.", setup->species[ref->species].look.name);
    }
    text_add(text, ref->metric->name);
    if (is_trait(ref->metric)) {
        const char *traits[TRAIT_LIMIT + 1];
        setup_trait_names(setup, traits);
        text_print(text, ".%s", traits[ref->detail]);
    }
}

bool metric_ref_equal(const struct metric_ref *a, const struct metric_ref *b)
{
    return a->metric == b->metric && a->species == b->species && a->detail == b->detail;
}

double metric_read(struct world *world, const char *name)
{
    const struct metric *metric = metric_named(name);
    return metric_ref_read(&(struct metric_ref){metric, ALL_SPECIES, metric->detail}, world);
}
