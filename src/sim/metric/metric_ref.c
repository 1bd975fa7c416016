#include "sim/metric/metric_ref.h"

#include <string.h>

#include "base/memory.h"
#include "sim/own/rulebook.h"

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

static int own_metric_count(const struct setup *setup)
{
    return setup->rulebook != NULL ? setup->rulebook->metric_count : 0;
}

bool metric_ref_at(const struct setup *setup, int place, struct metric_ref *ref)
{
    int built_in = place - own_metric_count(setup);
    if (built_in < 0) {
        *ref = (struct metric_ref){&own_metric_row, ALL_SPECIES, place};
    } else if (built_in < metric_count) {
        *ref = (struct metric_ref){&metrics[built_in], ALL_SPECIES, metrics[built_in].detail};
    }
    return built_in < metric_count;
}

const char *metric_ref_name(const struct metric_ref *ref, const struct setup *setup)
{
    return ref->metric == &own_metric_row ? setup->rulebook->metrics[ref->detail].definition.name
                                          : ref->metric->name;
}

const char *metric_ref_help(const struct metric_ref *ref, const struct setup *setup)
{
    return ref->metric == &own_metric_row ? setup->rulebook->metrics[ref->detail].about
                                          : ref->metric->help;
}

static void refuse(const struct setup *setup, const char *name, bool has_more,
                   struct problem *problem)
{
    struct guess guess = {.typed = name};
    for (int i = 0; has_more && i < setup->species_count; i++) {
        guess_offer(&guess, setup->species[i].look.name);
    }
    struct metric_ref ref;
    for (int place = 0; metric_ref_at(setup, place, &ref); place++) {
        guess_offer(&guess, metric_ref_name(&ref, setup));
    }
    if (words_match(name, "order")) {
        snprintf(guess.best, sizeof guess.best, "polarization");
    }
    problem_set_unlisted(problem, has_more ? "species" : "metric", &guess, "metrics");
}

/* A name in its parts: SPECIES.METRIC.TRAIT, where only the metric is always there. */
struct name_parts {
    char text[WORD_ROOM];
    const char *metric;
    const char *trait; /* or NULL */
    int species;
};

static void split_name(const struct setup *setup, const char *name, struct name_parts *parts)
{
    snprintf(parts->text, sizeof parts->text, "%s", name);
    char *rest = parts->text;
    parts->metric = strsep(&rest, ".");
    parts->species = rest != NULL ? setup_find_species(setup, parts->metric) : ALL_SPECIES;
    if (rest != NULL && (parts->species >= 0 || words_match(parts->metric, "all"))) {
        parts->metric = strsep(&rest, ".");
    }
    parts->trait = rest;
}

static bool find_row(const struct setup *setup, const struct name_parts *parts,
                     struct metric_ref *ref)
{
    for (int place = 0; metric_ref_at(setup, place, ref); place++) {
        if (words_match(metric_ref_name(ref, setup), parts->metric)) {
            ref->species = parts->species;
            return true;
        }
    }
    return false;
}

static bool find_trait(const struct setup *setup, const struct name_parts *parts,
                       struct metric_ref *ref, struct problem *problem)
{
    if (is_trait(ref->metric) != (parts->trait != NULL)) {
        return parts->trait != NULL
                   ? FAIL(problem, "nothing can follow %s; write METRIC or SPECIES.METRIC",
                          parts->metric)
                   : FAIL(problem, "the trait has no name; write one as in trait.max_speed");
    }
    if (parts->trait != NULL) {
        const char *traits[TRAIT_LIMIT + 1];
        setup_trait_names(setup, traits);
        ref->detail = words_find(traits, parts->trait);
        if (ref->detail < 0) {
            problem_set_not_listed(problem, "trait", parts->trait, traits);
        }
    }
    return ref->detail >= 0;
}

bool metric_ref_find(const struct setup *setup, const char *name, struct metric_ref *ref,
                     struct problem *problem)
{
    struct name_parts parts;
    split_name(setup, name, &parts);
    if (!find_row(setup, &parts, ref)) {
        refuse(setup, parts.metric, parts.trait != NULL, problem);
        return false;
    }
    return find_trait(setup, &parts, ref, problem);
}

bool metric_ref_exists(const struct setup *setup, const char *name)
{
    struct name_parts parts;
    struct metric_ref ref;
    split_name(setup, name, &parts);
    return find_row(setup, &parts, &ref) && find_trait(setup, &parts, &ref, &(struct problem){0});
}

int *metric_slots_of(struct world *world, int species, int *count)
{
    const int *by_id = world_by_id(world);
    int *slots = NEW(int, world->herd.count + 1);
    int found = 0;
    for (int i = 0; i < world->herd.count; i++) {
        slots[found] = by_id[i];
        found += species == ALL_SPECIES || herd_species(&world->herd, by_id[i]) == species;
    }
    *count = found;
    return slots;
}

double metric_ref_read(const struct metric_ref *ref, struct world *world)
{
    struct sample sample = {.world = world, .species = ref->species, .detail = ref->detail};
    if (ref->metric->counts_only) {
        return ref->metric->measure(&sample);
    }
    int *slots = metric_slots_of(world, ref->species, &sample.count);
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
    text_add(text, metric_ref_name(ref, setup));
    if (is_trait(ref->metric)) {
        text_print(text, ".%s", setup_trait_name(setup, ref->detail));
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

double metric_read_sample(struct sample sample, const char *name)
{
    const struct metric *metric = metric_named(name);
    sample.detail = metric->detail;
    return metric->measure(&sample);
}
