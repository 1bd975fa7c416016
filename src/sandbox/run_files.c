#include "sandbox/run_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "run/save.h"
#include "run/starting_point.h"
#include "sandbox/designs.h"

bool sandbox_open_named(struct sandbox *sandbox, const char *name, struct problem *problem)
{
    struct starting_point source;
    struct report report = {0};
    bool opened = starting_point_open(&source, sandbox->seat->files, name, &report);
    report_first(&report, problem);
    if (opened) {
        sandbox_open_run(sandbox, starting_point_begin(&source, sandbox->seat->run_options));
        sandbox->paused = source.saved != NULL || challenge_is_driven(&source.scene.challenge);
    }
    if (opened && source.saved == NULL && !sandbox->is_hosting) {
        designs_recall(sandbox);
    }
    starting_point_free(&source);
    report_free(&report);
    return opened;
}

bool sandbox_return(struct sandbox *sandbox, struct problem *problem)
{
    struct run *run = sandbox->set_aside;
    if (run == NULL) {
        return FAIL(problem, "You have not left a run that you tuned.");
    }
    bool is_unsaved = sandbox->is_set_aside_unsaved;
    sandbox->set_aside = NULL;
    sandbox_open_run(sandbox, run);
    sandbox->is_tuned = true;
    sandbox->is_unsaved = is_unsaved;
    sandbox->paused = true;
    sandbox_say(sandbox, SANDBOX_NOTE, "This is %s as you left it. Press space to go on.",
                run->scene.name);
    return true;
}

static bool export_to_file(struct run *run, const char *path, struct problem *problem)
{
    struct text text = {0};
    run_write_settings(run, &text);
    bool written = file_write(path, &text, problem);
    text_free(&text);
    return written;
}

/* Whoever types such a name expects a table or a picture, and would not get one. */
static bool has_fitting_name(const struct action *action, struct problem *problem)
{
    static const char *const others[] = {"csv", "tsv", "xls",  "xlsx", "ods",  "json", "xml",
                                         "xyz", "pov", "cast", "png",  "jpg",  "jpeg", "gif",
                                         "svg", "pdf", "html", "doc",  "docx", "mp4",  NULL};
    const char *dot = strrchr(action->text, '.');
    bool is_save = action->kind == ACTION_SAVE;
    return dot == NULL || words_find(others, dot + 1) < 0 ||
           FAIL(problem,
                "this writes a %s, not a %s file; end the name with %s, or for numbers and "
                "pictures use :chart or run shoal dump",
                is_save ? "save" : "preset", dot, is_save ? SAVE_ENDING : PRESET_ENDING);
}

static bool write_to(struct sandbox *sandbox, const struct action *action, const char *path,
                     struct problem *problem)
{
    if (!file_may_replace(path, action->is_confirmed, problem)) {
        return false;
    }
    struct run *run = sandbox_run(sandbox);
    if (!(action->kind == ACTION_SAVE ? save_to_file : export_to_file)(run, path, problem)) {
        return false;
    }
    sandbox->is_unsaved = false;
    sandbox_say(sandbox, SANDBOX_NOTE, "Written as a %s. To open it again, type :open %s",
                action->kind == ACTION_SAVE ? "save" : "preset", path);
    return true;
}

bool sandbox_write_file(struct sandbox *sandbox, const struct action *action,
                        struct problem *problem)
{
    /* Without a dot the name would be taken for a built-in one when it is opened. */
    const char *ending = action->kind == ACTION_SAVE ? SAVE_ENDING : PRESET_ENDING;
    char *path = string_print("%s%s", action->text, name_is_file(action->text) ? "" : ending);
    bool written = has_fitting_name(action, problem) && write_to(sandbox, action, path, problem);
    free(path);
    return written;
}
