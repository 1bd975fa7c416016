#include "lesson/attempt_record.h"

#include "base/memory.h"
#include "sim/world.h"

struct attempt_record attempt_record_make(const struct outline *outline, int64_t seed)
{
    return (struct attempt_record){.outline = outline_copy(outline),
                                   .model = MODEL_VERSION,
                                   .seed = seed,
                                   .marks = NEW(struct mark, outline->count)};
}

struct attempt_record attempt_record_copy(const struct attempt_record *record)
{
    struct attempt_record copy = *record;
    copy.outline = outline_copy(&record->outline);
    copy.journal = journal_copy(&record->journal);
    copy.marks = NEW(struct mark, record->outline.count);
    for (int i = 0; i < record->outline.count; i++) {
        copy.marks[i] = mark_copy(&record->marks[i]);
    }
    return copy;
}

void attempt_record_free(struct attempt_record *record)
{
    marks_free(&(struct marks){record->marks, record->outline.count});
    outline_free(&record->outline);
    journal_free(&record->journal);
    *record = (struct attempt_record){0};
}

bool attempt_record_replays_exactly(const struct attempt_record *record,
                                    const struct lesson *lesson)
{
    return record->model == MODEL_VERSION && !record->is_carried &&
           outline_fits(&record->outline, &lesson->outline);
}
