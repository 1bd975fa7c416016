#include "scene/series.h"

#include "base/memory.h"

struct series series_make(struct metric_ref ref, int room)
{
    return (struct series){.ref = ref, .values = NEW(double, room), .room = room};
}

void series_free(struct series *series)
{
    free(series->values);
    *series = (struct series){0};
}

void series_record(struct series *series, struct world *world)
{
    int64_t replaced = series->last_tick + 1 - world->tick;
    int kept = replaced >= 0 && replaced < series->count ? series->count - (int)replaced : 0;
    series->count = smaller_int(kept + 1, series->room);
    series->last_tick = world->tick;
    series->values[world->tick % series->room] = metric_ref_read(&series->ref, world);
}

double series_before(const struct series *series, int ticks)
{
    return series->values[(series->last_tick - ticks) % series->room];
}

double series_mean(const struct series *series)
{
    double total = 0;
    int present = 0;
    for (int ticks = 0; ticks < series->count; ticks++) {
        double value = series_before(series, ticks);
        if (!isnan(value)) {
            total += value;
            present++;
        }
    }
    return present > 0 ? total / present : NAN;
}

double series_commonest_word(const struct series *series)
{
    double best = NAN;
    int best_count = 0;
    for (int word = 0; series->ref.metric->words[word] != NULL; word++) {
        int count = 0;
        for (int ticks = 0; ticks < series->count; ticks++) {
            count += series_before(series, ticks) == word;
        }
        best = count > best_count ? (double)word : best;
        best_count = larger_int(count, best_count);
    }
    return best;
}
