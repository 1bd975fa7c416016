#include "ui/graph_subjects.h"

#include <string.h>

#include "base/memory.h"

static void add_trait_subjects(struct lines *subjects, const struct setup *setup)
{
    const char *traits[TRAIT_LIMIT + 1];
    setup_trait_names(setup, traits);
    for (const struct species *species = setup->species;
         species < setup->species + setup->species_count; species++) {
        for (int trait = 0; traits[trait] != NULL; trait++) {
            if (in_set(species->traits, trait)) {
                lines_add_once(subjects,
                               string_print("%s.trait.%s", species->look.name, traits[trait]));
                lines_add_once(subjects, string_print("histogram %s.trait.%s", species->look.name,
                                                      traits[trait]));
            }
        }
    }
}

struct lines graph_subjects(const struct sandbox *sandbox)
{
    struct lines subjects = {0};
    const struct setup *setup = sandbox_setup(sandbox);
    char *watched = string_print("%s, polarization, population", sandbox_scene(sandbox)->watch);
    char *rest = NULL;
    for (char *name = strtok_r(watched, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        struct metric_ref ref;
        if (metric_ref_find(setup, name, &ref, &(struct problem){0}) && ref.metric->words == NULL) {
            /* A designer's few animals would be lost among the wild ones. */
            bool shows_all = string_ends_with(name, "population") &&
                             sandbox_challenge(sandbox)->entrant[0] == '\0';
            lines_add_once(&subjects, string_copy(shows_all ? "populations" : name));
        }
    }
    free(watched);
    add_trait_subjects(&subjects, setup);
    struct metric_ref ref;
    for (int place = 0; metric_ref_at(setup, place, &ref); place++) {
        const char *name = metric_ref_name(&ref, setup);
        if (ref.metric->words == NULL &&
            words_find((const char *const[]){"trait", "tick", "time", NULL}, name) < 0) {
            lines_add_once(&subjects, string_copy(name));
        }
    }
    return subjects;
}

void graph_cycle(struct graph_view *graph, const struct sandbox *sandbox, int step)
{
    struct lines subjects = graph_subjects(sandbox);
    graph->place = (graph->place + step + subjects.count) % larger_int(subjects.count, 1);
    if (subjects.count > 0) {
        string_replace(&graph->subject, subjects.items[graph->place]);
    }
    lines_free(&subjects);
}
