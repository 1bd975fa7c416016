/* Finding a metric by name, and reading it. */
#include <string.h>

#include "base/memory.h"
#include "sim/metric/metric.h"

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
    problem_set_unknown(problem, has_more ? "species" : "metric", &guess, "see shoal list metrics");
    return false;
}

static bool find_parts(const struct setup *setup, char *rest, struct gauge *gauge,
                       struct problem *problem)
{
    const char *word = strsep(&rest, ".");
    *gauge =
        (struct gauge){.species = rest != NULL ? setup_find_species(setup, word) : ALL_SPECIES};
    if (rest != NULL && (gauge->species >= 0 || words_match(word, "all"))) {
        word = strsep(&rest, ".");
    }
    gauge->metric = metric_named(word);
    if (gauge->metric == NULL) {
        return refuse(setup, word, rest != NULL, problem);
    }
    if (is_trait(gauge->metric) != (rest != NULL)) {
        return rest != NULL
                   ? FAIL(problem, "nothing can follow %s; write METRIC or SPECIES.METRIC", word)
                   : FAIL(problem, "the trait has no name; write one as in trait.max_speed");
    }
    gauge->detail = gauge->metric->detail;
    if (rest != NULL) {
        const char *traits[TRAIT_LIMIT + 1];
        setup_trait_names(setup, traits);
        gauge->detail = words_find(traits, rest);
        if (gauge->detail < 0) {
            problem_set_not_listed(problem, "trait", rest, traits);
        }
    }
    return gauge->detail >= 0;
}

bool gauge_find(const struct setup *setup, const char *name, struct gauge *gauge,
                struct problem *problem)
{
    char *parts = string_copy(name);
    bool found = find_parts(setup, parts, gauge, problem);
    free(parts);
    return found;
}

double gauge_read(const struct gauge *gauge, struct world *world)
{
    struct sample sample = {.world = world, .species = gauge->species, .detail = gauge->detail};
    if (gauge->metric->counts_only) {
        return gauge->metric->measure(&sample);
    }
    const int *by_id = world_by_id(world);
    int *slots = NEW(int, world->herd.count + 1);
    for (int i = 0; i < world->herd.count; i++) {
        slots[sample.count] = by_id[i];
        sample.count +=
            gauge->species == ALL_SPECIES || herd_species(&world->herd, by_id[i]) == gauge->species;
    }
    sample.slots = slots;
    double value = gauge->metric->measure(&sample);
    free(slots);
    return value;
}

void gauge_write_name(const struct gauge *gauge, const struct setup *setup, struct text *text)
{
    if (gauge->species != ALL_SPECIES) {
        text_print(text, "%s.", setup->species[gauge->species].look.name);
    }
    text_add(text, gauge->metric->name);
    if (is_trait(gauge->metric)) {
        const char *traits[TRAIT_LIMIT + 1];
        setup_trait_names(setup, traits);
        text_print(text, ".%s", traits[gauge->detail]);
    }
}

bool gauge_equal(const struct gauge *a, const struct gauge *b)
{
    return a->metric == b->metric && a->species == b->species && a->detail == b->detail;
}

double metric_read(struct world *world, const char *name)
{
    const struct metric *metric = metric_named(name);
    return gauge_read(&(struct gauge){metric, ALL_SPECIES, metric->detail}, world);
}
