#include "class/report_writer.h"

#include <string.h>

#include "base/file.h"
#include "base/thread.h"
#include "report/html.h"
#include "report/lab_report.h"
#include "work/hand_in.h"
#include "work/marks_file.h"

static void *write_report(void *context)
{
    struct report_writer *writer = context;
    struct text article = {0};
    struct assessments assessments = {0};
    char *folder = file_beside(writer->path, ".");
    marks_file_load(&assessments, folder, &(struct problem){0});
    lab_report_add(&article, &writer->work, writer->lesson, &assessments, NULL);
    assessments_free(&assessments);
    free(folder);
    struct text page = html_page(writer->lesson->title, &article);
    writer->is_written = file_write(writer->path, &page, &writer->problem);
    text_free(&page);
    text_free(&article);
    writer->is_done = true;
    return NULL;
}

void report_writer_start(struct report_writer *writer, const struct work *work,
                         const struct lesson *lesson, const char *hand_in_path)
{
    int stem = (int)(strlen(hand_in_path) - strlen(HAND_IN_ENDING));
    writer->work = work_make(work->lesson, work->user, work->name);
    work_merge(&writer->work, work);
    writer->lesson = lesson;
    writer->path = string_print("%.*s.html", stem, hand_in_path);
    writer->is_busy = true;
    writer->is_done = false;
    writer->has_thread = thread_start(&writer->thread, write_report, writer);
    if (!writer->has_thread) {
        write_report(writer);
    }
}

bool report_writer_finish(struct report_writer *writer, struct problem *problem)
{
    if (!writer->is_busy) {
        return true;
    }
    if (writer->has_thread) {
        pthread_join(writer->thread, NULL);
    }
    work_free(&writer->work);
    free(writer->path);
    writer->is_busy = false;
    if (!writer->is_written) {
        *problem = writer->problem;
    }
    return writer->is_written;
}
