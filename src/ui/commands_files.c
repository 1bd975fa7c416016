/* Opening and writing files. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "run/save.h"
#include "run/source.h"
#include "ui/commands.h"

bool do_open(struct sandbox *sandbox, const char *rest)
{
    if (*rest == '\0') {
        menu_open_presets(sandbox);
        return true;
    }
    char *name = words_prose(rest);
    struct source source;
    struct report report = {0};
    struct problem problem;
    bool opened = source_open(&source, sandbox->seat->files, name, &report);
    report_first(&report, &problem);
    if (opened) {
        sandbox_replace_run(sandbox, source_start(&source, sandbox->seat->run_options));
        sandbox->paused = source.saved != NULL;
    }
    source_free(&source);
    report_free(&report);
    free(name);
    return opened || sandbox_warn(sandbox, "%s", problem.text);
}

bool do_return(struct sandbox *sandbox, const char *rest)
{
    (void)rest;
    struct run *run = sandbox->set_aside;
    if (run == NULL) {
        return sandbox_warn(sandbox, "You have not left a run that you tuned.");
    }
    sandbox->set_aside = NULL;
    sandbox_replace_run(sandbox, run);
    sandbox->is_tuned = true;
    sandbox->paused = true;
    sandbox_tell(sandbox, "This is %s as you left it. Press space to go on.", run->scene.name);
    return true;
}

struct file_kind {
    const char *command;
    const char *ending;
    void (*write)(struct run *run, struct text *text);
};

static const struct file_kind save_kind = {"save", ".shoal", save_write};
static const struct file_kind preset_kind = {"export", ".ini", run_write_settings};

static bool write_now(struct sandbox *sandbox, const struct file_kind *kind, const char *path)
{
    struct text text = {0};
    struct problem problem;
    kind->write(sandbox_run(sandbox), &text);
    bool written = file_write(path, &text, &problem);
    text_free(&text);
    sandbox_tell(sandbox, "Written. To open it again, type :open %s", path);
    return written || sandbox_warn(sandbox, "%s", problem.text);
}

static void ask_for_name(struct sandbox *sandbox, const struct file_kind *kind)
{
    const struct run *run = sandbox_run(sandbox);
    char *line = string_print("%s %s-%" PRId64 "%s", kind->command, run->scene.name,
                              run->world->tick, kind->ending);
    prompt_open(&sandbox->prompt, PROMPT_COMMAND, line);
    sandbox->paused = true;
    sandbox_tell(sandbox,
                 "Enter writes it; Esc does not. For a preset of these settings, use :export FILE");
    free(line);
}

static bool write_file(struct sandbox *sandbox, const struct file_kind *kind, const char *typed,
                       bool overwrites)
{
    if (sandbox->seat->files->closed || sandbox_hides_rules(sandbox)) {
        return sandbox_warn(sandbox, "Files cannot be written %s.",
                            sandbox->seat->files->closed ? "from this seat" : "in this step");
    }
    if (*typed == '\0') {
        ask_for_name(sandbox, kind);
        return true;
    }
    /* Without a dot the name would be taken for a built-in one when it is opened. */
    char *name = words_prose(typed);
    char *path = string_print("%s%s", name, name_is_file(name) ? "" : kind->ending);
    bool done = true;
    if (file_exists(path) && !overwrites) {
        char *command = string_print("overwrite %s %s", kind->command, typed);
        prompt_open(&sandbox->prompt, PROMPT_CONFIRM, command);
        sandbox_warn(sandbox, "%s exists already. Replace it?", path);
        free(command);
    } else {
        done = write_now(sandbox, kind, path);
    }
    free(path);
    free(name);
    return done;
}

bool do_save(struct sandbox *sandbox, const char *rest)
{
    return write_file(sandbox, &save_kind, rest, false);
}

bool do_export(struct sandbox *sandbox, const char *rest)
{
    return write_file(sandbox, &preset_kind, rest, false);
}

bool do_overwrite(struct sandbox *sandbox, const char *rest)
{
    const char *name = rest + strcspn(rest, " ");
    return write_file(sandbox, string_starts_with(rest, "export") ? &preset_kind : &save_kind,
                      name + strspn(name, " "), true);
}
