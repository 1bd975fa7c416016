#include "class/kiosk_reports.h"

/* False if none is due. */
static bool start_report(struct collection *collection, bool only_finished)
{
    for (int i = 0; i < collection->member_count; i++) {
        for (int lesson = 0; lesson < collection->lesson_count; lesson++) {
            struct collected *collected = &collection->members[i].lessons[lesson];
            if (collected->unreported != NULL && (collected->finished || !only_finished)) {
                report_writer_start(&collection->reports, &collected->work,
                                    &collection->lessons[lesson], collected->unreported);
                free(collected->unreported);
                collected->unreported = NULL;
                return true;
            }
        }
    }
    return false;
}

void kiosk_reports_write_next(struct collection *collection)
{
    if (!collection->reports.is_busy || collection->reports.is_done) {
        report_writer_finish(&collection->reports, &collection->trouble);
        start_report(collection, true);
    }
}

bool kiosk_reports_write_all(struct collection *collection)
{
    bool all_written = true;
    do {
        all_written &= report_writer_finish(&collection->reports, &collection->trouble);
    } while (start_report(collection, false));
    return all_written;
}
