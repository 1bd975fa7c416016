#include "scene/library.h"

#include "base/memory.h"
#include "scene/document_parse.h"
#include "scene/scene_read.h"

static void free_loan(struct scene *scene)
{
    if (scene != NULL) {
        scene_free(scene);
    }
    free(scene);
}

/* Nothing is lent from a preset with a mistake: what is missing there would seem wrong here. */
static struct scene *read_loan(struct reading *reading, const struct entry *entry, const char *name)
{
    struct text bytes = {0};
    struct problem problem;
    struct document document = {0};
    struct scene *scene = NULL;
    int problems = reading->report->count;
    if (!file_source_fetch(reading->library->files, builtin_presets, name, &bytes, &problem)) {
        entry_report(reading->document, entry, &problem, reading->report);
    } else if (document_parse(&document, name, &bytes, reading->report)) {
        scene = NEW(struct scene, 1);
        library_read(reading->library, &document, (const char *const[]){NULL}, scene);
    }
    document_free(&document);
    text_free(&bytes);
    if (reading->report->count > problems) {
        free_loan(scene);
        return NULL;
    }
    return scene;
}

static bool may_borrow(const struct library *library, const char *name, struct problem *problem)
{
    for (int i = 0; i < library->depth; i++) {
        if (string_equal(library->chain[i], name)) {
            return FAIL(problem, "%s leads back here in a cycle; take out one link", name);
        }
    }
    if (library->depth == DEEPEST_BORROWING) {
        return FAIL(problem, "%s is over %d files deep, perhaps in a cycle; take out one link",
                    name, DEEPEST_BORROWING);
    }
    return library->loan_count < LOAN_LIMIT ||
           FAIL(problem, "too many presets are drawn on; keep to %d", LOAN_LIMIT);
}

const struct scene *reading_borrow(struct reading *reading, const struct entry *entry,
                                   const char *name)
{
    struct library *library = reading->library;
    struct loan loan = {.name = file_name_from(reading->document, name)};
    for (int i = 0; i < library->loan_count; i++) {
        if (string_equal(library->loans[i].name, loan.name)) {
            free(loan.name);
            return library->loans[i].scene;
        }
    }
    struct problem problem;
    if (may_borrow(library, loan.name, &problem)) {
        loan.scene = read_loan(reading, entry, loan.name);
    } else {
        entry_report(reading->document, entry, &problem, reading->report);
    }
    APPEND(library->loans, library->loan_count, loan);
    return loan.scene;
}

void library_free(struct library *library)
{
    for (int i = 0; i < library->loan_count; i++) {
        free_loan(library->loans[i].scene);
        free(library->loans[i].name);
    }
    free(library->loans);
}
