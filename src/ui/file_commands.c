#include "ui/file_commands.h"

#include <inttypes.h>
#include <stdlib.h>

#include "sandbox/run_files.h"
#include "ui/menu_lists.h"

#define LEAVING_QUESTION "Leave the lesson?"

/* A key can be a slip of the finger. A typed command or a yes is meant. */
static bool is_meant(const struct ui *ui)
{
    return ui->command.is_typed || ui->command.is_confirmed;
}

static bool is_amid_lesson(const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    return attempt != NULL && !attempt->record.finished;
}

static bool open_other(struct ui *ui, enum action_kind kind, const char *typed)
{
    if (is_amid_lesson(ui) && !is_meant(ui)) {
        return ui_ask(ui, LEAVING_QUESTION);
    }
    char *name = words_prose(typed);
    bool opened = ui_apply(ui, (struct action){kind, .text = name});
    free(name);
    return opened;
}

bool do_open(struct ui *ui, const char *rest)
{
    if (*rest == '\0') {
        menu_open_presets(ui);
        return true;
    }
    return open_other(ui, ACTION_OPEN, rest);
}

bool do_return(struct ui *ui, const char *rest)
{
    return open_other(ui, ACTION_RETURN, rest);
}

bool do_lesson(struct ui *ui, const char *rest)
{
    if (*rest == '\0') {
        menu_open_lessons(ui);
        return true;
    }
    return open_other(ui, ACTION_LESSON, rest);
}

static bool ask_for_name(struct ui *ui, enum action_kind kind)
{
    const struct run *run = sandbox_run(ui->sandbox);
    char *line = string_print("%s %s-%" PRId64 "%s", kind == ACTION_SAVE ? "save" : "export",
                              run->scene.name, run->world->tick,
                              kind == ACTION_SAVE ? SAVE_ENDING : PRESET_ENDING);
    prompt_open(&ui->prompt, PROMPT_COMMAND, line);
    free(line);
    ui_tell(ui, "Enter writes it; Esc does not. For a preset of these settings, use :export FILE");
    return ui_apply(ui, (struct action){ACTION_PAUSE, .number = true});
}

static bool write_file(struct ui *ui, enum action_kind kind, const char *typed)
{
    if (*typed == '\0') {
        return ask_for_name(ui, kind);
    }
    char *name = words_prose(typed);
    bool written = ui_apply(ui, (struct action){kind, .text = name});
    free(name);
    return written;
}

bool do_save(struct ui *ui, const char *rest)
{
    return write_file(ui, ACTION_SAVE, rest);
}

bool do_export(struct ui *ui, const char *rest)
{
    return write_file(ui, ACTION_EXPORT, rest);
}

/* True if it has asked. */
static bool ask_about_unsafe_work(struct ui *ui)
{
    struct collection *collection = ui->server != NULL ? ui->server->collection : NULL;
    if (collection != NULL && !collection_write_all(collection)) {
        char *question = string_print("Some students' work is not on disk. Quit, and lose it? (%s)",
                                      collection->trouble.text);
        ui_ask(ui, question);
        free(question);
    } else if (!work_keeper_is_safe(&ui->sandbox->keeper)) {
        ui_ask(ui, ui->client != NULL
                       ? "Your teacher has not received your work yet. Quit, and lose it?"
                       : "Your work is not saved anywhere. Quit, and lose it?");
        ui->prompt.awaits_receipt = ui->client != NULL;
    }
    return ui->prompt.kind == PROMPT_QUESTION;
}

/* NULL if a slip of the finger would cost nothing. */
static const char *quit_question(const struct ui *ui)
{
    if (ui->sandbox->seat->is_mirror) {
        return NULL;
    }
    if (ui->server != NULL && ui->server->host.connection_count > 0) {
        return "End the class for everyone?";
    }
    if (is_amid_lesson(ui)) {
        return LEAVING_QUESTION;
    }
    /* The window in which an entry is designed is only put aside. */
    if (ui->sandbox->seat->sends_entry) {
        return NULL;
    }
    if (ui->client != NULL && ui->client->arena.awaits_receipt) {
        return "Your teacher has not received your entry yet. Quit anyway?";
    }
    if (ui->sandbox->kind == SANDBOX_OWN && ui->sandbox->bench.experiment != NULL &&
        !ui->sandbox->bench.is_written) {
        return "Your experiment is not saved. Quit anyway?";
    }
    return sandbox_has_unsaved_tuning(ui->sandbox) ? "Your tuning is not saved. Quit anyway?"
                                                   : NULL;
}

bool do_quit(struct ui *ui, const char *rest)
{
    (void)rest;
    if (!ui->command.is_confirmed && ask_about_unsafe_work(ui)) {
        return false;
    }
    if (!is_meant(ui) && quit_question(ui) != NULL) {
        return ui_ask(ui, quit_question(ui));
    }
    ui->wants_quit = true;
    return true;
}
