#include "sandbox/readout.h"

#include <string.h>

#include "base/memory.h"

/* For a measure of animals that are not there. */
#define MISSING "-"

void rows_add(struct rows *rows, const char *label, const char *format, ...)
{
    struct text value = {0};
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&value, format, arguments);
    va_end(arguments);
    struct row row = {string_copy(label), text_take(&value)};
    APPEND(rows->items, rows->count, row);
}

const struct row *rows_find(const struct rows *rows, const char *label)
{
    for (int i = 0; i < rows->count; i++) {
        if (words_match(rows->items[i].label, label)) {
            return &rows->items[i];
        }
    }
    return NULL;
}

void rows_free(struct rows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        free(rows->items[i].label);
        free(rows->items[i].value);
    }
    free(rows->items);
    *rows = (struct rows){0};
}

const char *metric_label(const struct setup *setup, const struct metric_ref *ref)
{
    if (ref->species != ALL_SPECIES && string_equal(ref->metric->name, "population")) {
        return look_label(&setup->species[ref->species].look);
    }
    if (ref->metric->quantity == QUANTITY_TRAIT) {
        return setup_trait_name(setup, ref->detail);
    }
    return string_equal(ref->metric->name, "polarization") ? "order" : metric_ref_name(ref, setup);
}

char *metric_title(const struct setup *setup, const struct metric_ref *ref)
{
    const char *label = metric_label(setup, ref);
    const char *species = ref->species != ALL_SPECIES && setup->species_count > 1
                              ? look_label(&setup->species[ref->species].look)
                              : label;
    return string_equal(species, label) ? string_copy(label)
                                        : string_print("%s %s", species, label);
}

static void add_metric(struct rows *rows, struct world *world, const char *name)
{
    struct metric_ref ref;
    if (!metric_ref_find(&world->setup, name, &ref, &(struct problem){0}) ||
        (world->herd.count > MOST_MEASURED && !ref.metric->counts_only)) {
        return;
    }
    double value = metric_ref_read(&ref, world);
    const char *label = metric_label(&world->setup, &ref);
    if (isnan(value)) {
        rows_add(rows, label, MISSING);
    } else if (ref.metric->words != NULL) {
        rows_add(rows, "", "%s", ref.metric->words[(int)value]);
    } else {
        bool is_whole = value == floor(value) && ref.metric->quantity != QUANTITY_SHARE;
        rows_add(rows, label, "%.*f", is_whole || value >= 100 ? 0 : (value >= 10 ? 1 : 2), value);
    }
}

struct rows readout_metrics(struct run *run)
{
    struct rows rows = {0};
    struct lines names = scene_watched(&run->scene);
    for (int i = 0; i < names.count; i++) {
        add_metric(&rows, run->world, names.items[i]);
    }
    lines_free(&names);
    return rows;
}
