#include "class/reload.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"

/* A file that cannot be read may be in the middle of being saved. */
static bool is_edited(const struct cached_file *file)
{
    struct text bytes = {0};
    bool differs = !file_is_stream(file->name) &&
                   file_read(file->name, TYPED_FILE_LIMIT, &bytes, &(struct problem){0}) &&
                   !text_equal(&bytes, &file->bytes);
    text_free(&bytes);
    return differs;
}

const char *reload_edited_file(const struct collection *collection)
{
    for (int i = 0; i < collection->files.cached_count; i++) {
        if (is_edited(&collection->files.cached[i])) {
            return collection->files.cached[i].name;
        }
    }
    return NULL;
}

/* Work is stored under the lesson's name. Only giving it a first id leaves that work to be found.
 */
static void check_name(const struct lesson *then, const struct lesson *now, struct report *report)
{
    if (!lesson_has_name(now, then->name) ||
        (then->has_id && !string_equal(then->name, now->name))) {
        report_add(report, now->file, 0,
                   "another id makes it another lesson; put back id = %s, or start a new class",
                   then->name);
    }
}

bool reload_read(struct reload *reload, const struct collection *collection,
                 struct problem *problem)
{
    struct report report = {0};
    *reload = (struct reload){
        {.caches = true}, NEW(struct lesson, collection->lesson_count), collection->lesson_count};
    /* A pipe cannot be read a second time. */
    for (int i = 0; i < collection->files.cached_count; i++) {
        const struct cached_file *file = &collection->files.cached[i];
        if (file_is_stream(file->name)) {
            file_source_add(&reload->files, file->name, text_string(&file->bytes),
                            file->bytes.length);
        }
    }
    for (int i = 0; report.count == 0 && i < reload->count; i++) {
        if (lesson_load(&reload->lessons[i], &reload->files, collection->lessons[i].file,
                        &report)) {
            check_name(&collection->lessons[i], &reload->lessons[i], &report);
        }
        for (int other = 0; report.count == 0 && other < i; other++) {
            if (string_equal(reload->lessons[other].name, reload->lessons[i].name)) {
                report_add(&report, NULL, 0, "two lessons are called %s; rename one",
                           reload->lessons[i].name);
            }
        }
    }
    bool good = report.count == 0;
    report_first(&report, problem);
    report_free(&report);
    return good;
}

static bool loses_anything(const struct mark *then, const struct mark *now)
{
    return (then->answer > 0 && now->answer == 0) || (then->reached && !now->reached) ||
           (then->sentence != NULL && now->sentence == NULL) ||
           (then->trials != NULL && now->trials == NULL) ||
           (then->best != NULL && now->best == NULL);
}

/* Sets each step of the present lesson in which the student's work would no longer count. The host
 * cannot see a sentence that is still being typed. */
static bool find_losses(const struct collected *collected, const struct lesson *then,
                        const struct lesson *now, bool *is_lost)
{
    struct marks marks = work_marks(&collected->work, &now->outline);
    int places[STEP_LIMIT];
    outline_match(&now->outline, &then->outline, places);
    bool loses = false;
    for (int step = 0; step < collected->marks.count; step++) {
        struct mark kept = places[step] >= 0 ? marks.items[places[step]] : (struct mark){0};
        bool may_be_writing = step == collected->step && then->steps[step].write[0] != '\0';
        bool loses_here = loses_anything(&collected->marks.items[step], &kept) ||
                          (may_be_writing && places[step] < 0);
        is_lost[step] |= loses_here;
        loses |= loses_here;
    }
    marks_free(&marks);
    return loses;
}

char *reload_cost(const struct reload *reload, const struct collection *collection)
{
    struct text cost = {0};
    bool lacks_name = false;
    for (int lesson = 0; lesson < reload->count; lesson++) {
        const struct lesson *then = &collection->lessons[lesson];
        bool is_lost[STEP_LIMIT] = {false};
        int students = 0;
        for (int i = 0; i < collection->member_count; i++) {
            students += find_losses(&collection->members[i].lessons[lesson], then,
                                    &reload->lessons[lesson], is_lost);
        }
        struct text steps = {0};
        for (int step = 0; step < then->step_count; step++) {
            if (is_lost[step]) {
                text_print(&steps, "%sstep %d", steps.length > 0 ? " or " : "", step + 1);
                lacks_name |= then->outline.steps[step].name[0] == '\0';
            }
        }
        if (students > 0) {
            text_print(&cost,
                       "What %d student%s did in %s of %s will not count in the new version. ",
                       students, students == 1 ? "" : "s", text_string(&steps), then->name);
        }
        text_free(&steps);
    }
    if (lacks_name) {
        text_add(&cost, "A step keeps more if you first name it, in an edit of its own. ");
    }
    return cost.length > 0 ? text_take(&cost) : NULL;
}

/* The first step that is new, or checks something else; -1 if there is none. */
static int first_changed_step(const struct outline *then, const struct outline *now)
{
    int places[STEP_LIMIT];
    outline_match(then, now, places);
    for (int step = 0; step < now->count; step++) {
        if (places[step] < 0 ||
            then->steps[places[step]].fingerprint != now->steps[step].fingerprint) {
            return step;
        }
    }
    return -1;
}

char *reload_setback(const struct reload *reload, const struct collection *collection)
{
    struct text words = {0};
    for (int i = 0; i < reload->count; i++) {
        int step = first_changed_step(&collection->lessons[i].outline, &reload->lessons[i].outline);
        if (step >= 0) {
            text_print(&words, " Anyone past step %d of %s goes back to it.", step + 1,
                       reload->lessons[i].name);
        }
    }
    return text_take(&words);
}

/* Work on the old version goes to its own file first, and a report that is being written borrows
 * the old lesson. */
void reload_apply(struct reload *reload, struct collection *collection)
{
    collection_write_all(collection);
    report_writer_finish(&collection->reports, &collection->trouble);
    struct reload old = {collection->files, collection->lessons, collection->lesson_count};
    collection->files = reload->files;
    collection->lessons = reload->lessons;
    *reload = old;
    collection_sum_up(collection);
}

void reload_free(struct reload *reload)
{
    for (int i = 0; i < reload->count; i++) {
        lesson_free(&reload->lessons[i]);
    }
    free(reload->lessons);
    file_source_free(&reload->files);
}
