#include "scene/timeline_read.h"

#include "base/memory.h"
#include "base/number.h"

struct dated {
    int64_t tick;
    const struct entry *entry;
};

static int compare_dates(const void *first, const void *second)
{
    const struct dated *a = first;
    const struct dated *b = second;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick)
                              : a->entry->line - b->entry->line;
}

static struct dated *gather_timeline(struct reading *reading, int *count)
{
    struct dated *list = NEW(struct dated, 1);
    for (int i = 0; i < reading->document->section_count; i++) {
        const struct section *section = &reading->document->sections[i];
        struct dated dated = {0};
        struct problem problem;
        if (reading->kinds[i] != KIND_AT) {
            continue;
        }
        if (!number_read_whole(section->name, 0, TICK_LIMIT, &dated.tick, &problem)) {
            report_add(reading->report, reading->document->file, section->line,
                       "[at] needs a tick, as in [at 600]: %s", problem.text);
        }
        for (int k = 0; k < section->entry_count; k++) {
            dated.entry = &section->entries[k];
            APPEND(list, *count, dated);
        }
    }
    qsort(list, (size_t)*count, sizeof *list, compare_dates);
    return list;
}

/* Each change is tried on the setup as it will be at that tick. */
void reading_timeline(struct reading *reading)
{
    struct scene *scene = reading->scene;
    int count = 0;
    struct dated *list = gather_timeline(reading, &count);
    if (scene->timeline_count + count > TIMELINE_LIMIT) {
        report_add(reading->report, reading->document->file, list[count - 1].entry->line,
                   "the timeline is too long; keep to %d changes", TIMELINE_LIMIT);
        count = 0;
    }
    struct setup then;
    setup_copy(&then, &scene->setup);
    for (int i = 0, done = 0; i < count && !report_is_full(reading->report); i++) {
        struct problem problem;
        for (; done < scene->timeline_count && scene->timeline[done].tick <= list[i].tick; done++) {
            free(timeline_change_apply(&then, scene->timeline[done].change, &problem));
        }
        char *change = string_print("%s=%s", list[i].entry->key, list[i].entry->value);
        char *spelled = timeline_change_apply(&then, change, &problem);
        if (spelled != NULL) {
            scene_add_to_timeline(scene, list[i].tick, spelled);
            done++;
        } else {
            reading_report_change(reading, &then, list[i].entry, &problem);
        }
        free(change);
    }
    setup_free(&then);
    free(list);
}
