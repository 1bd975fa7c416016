#include "sandbox/work_keeper.h"

#include <unistd.h>

#include "base/memory.h"
#include "work/store.h"

void work_keeper_free(struct work_keeper *keeper)
{
    for (int i = 0; i < keeper->count; i++) {
        work_free(&keeper->items[i]->work);
        free(keeper->items[i]->file);
        free(keeper->items[i]);
    }
    free(keeper->items);
    *keeper = (struct work_keeper){0};
}

struct kept_work *work_keeper_find(const struct work_keeper *keeper, const char *file)
{
    for (int i = 0; i < keeper->count; i++) {
        if (string_equal(keeper->items[i]->file, file)) {
            return keeper->items[i];
        }
    }
    return NULL;
}

/* Alone, a student owns whatever progress their home has, even from an account since renamed. A
 * class takes only what is in their own name. */
static struct kept_work *add_item(struct work_keeper *keeper, const struct seat *seat,
                                  const struct lesson *lesson)
{
    const char *user = seat->course != NULL ? seat->student.user : "";
    struct kept_work *kept = NEW(struct kept_work, 1);
    *kept = (struct kept_work){string_copy(lesson->file), work_make(lesson->name, user, user),
                               .is_on_disk = true};
    keeper->items = memory_grow(keeper->items, keeper->count, sizeof(struct kept_work *));
    keeper->items[keeper->count++] = kept;
    return kept;
}

struct kept_work *work_keeper_load(struct work_keeper *keeper, const struct seat *seat,
                                   const struct lesson *lesson, struct report *report)
{
    const struct student *student = &seat->student;
    struct kept_work *kept = work_keeper_find(keeper, lesson->file);
    kept = kept != NULL ? kept : add_item(keeper, seat, lesson);
    char *home = seat->has_home ? store_home_folder() : NULL;
    if (home != NULL) {
        store_load((struct store){STORE_PROGRESS, home}, lesson, &kept->work, report);
    }
    if (kept->work.user[0] == '\0') {
        string_replace(&kept->work.user, student->user);
    }
    if (kept->work.name[0] == '\0' || !string_equal(student->name, student->user)) {
        string_replace(&kept->work.name, student->name);
    }
    kept->revision++;
    free(home);
    return kept;
}

/* Takes ownership of the folder's name, which may be NULL. */
static char *save_in(struct kept_work *kept, enum store_kind kind, char *folder,
                     const struct lesson *lesson, struct problem *problem)
{
    char *path = folder != NULL
                     ? store_save((struct store){kind, folder}, lesson, &kept->work, problem)
                     : NULL;
    kept->is_on_disk |= path != NULL;
    kept->revision++;
    free(folder);
    return path;
}

bool kept_work_save(struct kept_work *kept, const struct seat *seat, const struct lesson *lesson,
                    const struct attempt_record *record, struct problem *problem)
{
    if (work_add(&kept->work, record)) {
        kept->is_on_disk = false;
        kept->revision++;
    }
    work_sum_up(&kept->work, lesson, record->seed);
    if (!seat->has_home) {
        return true;
    }
    problem_set(problem, "there is no home folder; set HOME or XDG_STATE_HOME");
    char *path = save_in(kept, STORE_PROGRESS, store_home_folder(), lesson, problem);
    bool is_saved = path != NULL;
    free(path);
    return is_saved;
}

char *kept_work_hand_in(struct kept_work *kept, const struct lesson *lesson,
                        struct problem *problem)
{
    problem_set(problem, "there is no folder to write to; start shoal in one of your own");
    char *path = save_in(kept, STORE_HAND_INS, getcwd(NULL, 0), lesson, problem);
    return path != NULL
               ? path
               : save_in(kept, STORE_HAND_INS, store_home_folder(), lesson, &(struct problem){0});
}

static bool has_results(const struct attempt_record *record)
{
    bool found = false;
    for (int i = 0; i < record->outline.count; i++) {
        const struct mark *mark = &record->marks[i];
        found |= mark->answer > 0 || mark->reached || mark->sentence != NULL ||
                 mark->hypothesis != NULL || mark->best != NULL;
    }
    return found;
}

bool work_keeper_is_safe(const struct work_keeper *keeper)
{
    bool is_safe = true;
    for (int i = 0; i < keeper->count; i++) {
        const struct kept_work *kept = keeper->items[i];
        for (int k = 0; !kept->is_on_disk && k < kept->work.count; k++) {
            is_safe &= !has_results(&kept->work.attempts[k]);
        }
    }
    return is_safe;
}
