#include "scene/timeline_read.h"

#include "base/memory.h"
#include "base/number.h"

struct timed_entry {
    int64_t tick;
    const struct entry *entry;
};

static int compare_ticks(const void *first, const void *second)
{
    const struct timed_entry *a = first;
    const struct timed_entry *b = second;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick)
                              : a->entry->line - b->entry->line;
}

static struct timed_entry *gather_timeline(struct preset_reader *reader, int *count)
{
    struct timed_entry *list = NEW(struct timed_entry, 1);
    for (int i = 0; i < reader->document->section_count; i++) {
        const struct section *section = &reader->document->sections[i];
        struct timed_entry timed_entry = {0};
        struct problem problem;
        if (reader->kinds[i] != KIND_AT) {
            continue;
        }
        if (!number_read_whole(section->name, 0, TICK_LIMIT, &timed_entry.tick, &problem)) {
            report_add(reader->report, reader->document->file, section->line,
                       "[at] needs a tick, as in [at 600]: %s", problem.text);
        }
        for (int k = 0; k < section->entry_count; k++) {
            timed_entry.entry = &section->entries[k];
            APPEND(list, *count, timed_entry);
        }
    }
    qsort(list, (size_t)*count, sizeof *list, compare_ticks);
    return list;
}

/* Each change is tried on the setup as it will be at that tick. */
void timeline_read(struct preset_reader *reader)
{
    struct scene *scene = reader->scene;
    int count = 0;
    struct timed_entry *list = gather_timeline(reader, &count);
    if (scene->timeline_count + count > TIMELINE_LIMIT) {
        report_add(reader->report, reader->document->file, list[count - 1].entry->line,
                   "the timeline is too long; keep to %d changes", TIMELINE_LIMIT);
        count = 0;
    }
    struct setup then;
    setup_copy(&then, &scene->setup);
    for (int i = 0, done = 0; i < count && !report_is_full(reader->report); i++) {
        struct problem problem;
        for (; done < scene->timeline_count && scene->timeline[done].tick <= list[i].tick; done++) {
            free(timeline_change_apply(&then, scene->timeline[done].change, &problem));
        }
        char *change = string_print("%s=%s", list[i].entry->key, list[i].entry->value);
        char *spelled = timeline_change_apply(&then, change, &problem);
        /* A save's timeline was checked against its world, whose rules may have been typed since
         * the start. */
        if (spelled == NULL && words_match(reader->document->sections[0].kind, "save")) {
            spelled = string_copy(change);
        }
        if (spelled != NULL) {
            scene_add_to_timeline(scene, list[i].tick, spelled);
            done++;
        } else {
            preset_reader_report_change(reader, &then, list[i].entry, &problem);
        }
        free(change);
    }
    setup_free(&then);
    free(list);
}
