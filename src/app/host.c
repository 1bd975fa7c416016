/* shoal host: share a world, or lessons, with a class. */
#include <string.h>
#include <unistd.h>

#include "app/commands.h"
#include "app/screen.h"
#include "app/user.h"
#include "base/file.h"
#include "base/memory.h"
#include "class/kiosk_reports.h"
#include "term/signals.h"
#include "term/terminal.h"
#include "work/hand_in.h"
#include "work/roster.h"

#define DEFAULT_FOLDER "hand-ins"

static char *admit(void *options, uid_t account, struct problem *problem)
{
    const char *group = option_text(options, FLAG_GROUP, NULL);
    if (account == NO_ACCOUNT) {
        problem_set(problem, "the system does not say who you are; ask its administrator");
        return NULL;
    }
    if (group != NULL && account != geteuid() && !group_includes(group, account)) {
        problem_set(problem, "this class is for the group %s; ask to be added to it", group);
        return NULL;
    }
    return user_name_of(account);
}

/* It has to work from any folder, and in a shell. */
static char *join_line(const struct options *options)
{
    const char *given = option_text(options, FLAG_SOCKET, NULL);
    char *path = given != NULL ? realpath(given, NULL) : NULL;
    struct text line = {0};
    text_print(&line, "shoal join %s", user_name());
    if (path != NULL) {
        text_add(&line, " --socket ");
        words_write_for_shell(&line, path);
    }
    free(path);
    return text_take(&line);
}

static enum status hold_class(const struct options *options, struct sandbox *sandbox,
                              struct collection *collection, const struct roster *roster,
                              struct listener listener)
{
    struct server *server = server_make(sandbox, collection, listener, user_name(),
                                        (struct admission){(void *)options, admit});
    char *line = join_line(options);
    server->join_line = line;
    server->roster = roster;
    server->hides_names = option_given(options, FLAG_PROJECTOR);
    server->entries_folder = option_text(options, FLAG_COLLECT, NULL);
    if (option_given(options, FLAG_HEADLESS)) {
        fprintf(stderr, "Students type: %s\nThe socket is %s. Ctrl-C ends the class.\n", line,
                listener.path);
    }
    if (option_given(options, FLAG_HEADLESS) && collection != NULL) {
        signals_catch_reload();
        fprintf(stderr, "After editing a lesson, reload it with: kill -USR1 %ld\n", (long)getpid());
    }
    struct ui *ui = ui_make(sandbox, server, NULL);
    enum status status = screen_run(ui, options);
    ui_free(ui);
    server_free(server);
    free(line);
    if (collection != NULL && !collection_write_all(collection)) {
        status = complain(STATUS_SYSTEM, "%s; students who join again send their work anew",
                          collection->trouble.text);
    } else if (collection != NULL && !kiosk_reports_write_all(collection)) {
        status = complain(STATUS_SYSTEM, "%s; shoal report writes it from the hand-in",
                          collection->trouble.text);
    }
    return status;
}

static enum status host(const struct options *options, struct sandbox *sandbox,
                        struct collection *collection)
{
    const char *roster_path = option_text(options, FLAG_ROSTER, NULL);
    struct roster roster = {0};
    struct listener listener;
    struct problem problem;
    if (roster_path != NULL && !roster_load(&roster, roster_path, &problem)) {
        roster_free(&roster);
        return complain(STATUS_BAD_INPUT, "%s", problem.text);
    }
    if (!listener_open(&listener, option_text(options, FLAG_SOCKET, NULL), &problem)) {
        listener_close(&listener);
        roster_free(&roster);
        return complain(STATUS_BAD_INPUT, "%s", problem.text);
    }
    sandbox->paused |= option_given(options, FLAG_PAUSED);
    sandbox->seat->files->closed = option_given(options, FLAG_KIOSK);
    enum status status =
        hold_class(options, sandbox, collection, roster_path != NULL ? &roster : NULL, listener);
    roster_free(&roster);
    return status;
}

static bool can_collect_in(const char *folder, struct problem *problem)
{
    char *trial = string_print("%s/trial" HAND_IN_ENDING, folder);
    bool can = file_make_folder(folder, problem) && file_can_write(trial, problem);
    free(trial);
    return can;
}

static enum status prepare_world(struct sandbox *sandbox, const struct options *options)
{
    enum status status = open_scene_from_flags(sandbox, options);
    struct problem problem;
    if (status != STATUS_DONE || !option_given(options, FLAG_COLLECT)) {
        return status;
    }
    if (sandbox_challenge(sandbox)->entrant[0] == '\0') {
        return complain(STATUS_BAD_INPUT,
                        "--collect has nothing to collect; add --lesson LESSON, or host an arena");
    }
    return can_collect_in(option_text(options, FLAG_COLLECT, ""), &problem)
               ? STATUS_DONE
               : complain(STATUS_BAD_INPUT, "--collect: %s", problem.text);
}

static enum status prepare_collection(struct collection *collection, const struct options *options)
{
    static const enum flag for_worlds[] = {FLAG_SEED, FLAG_RULE, FLAG_SET, FLAG_AT, FLAG_TILES};
    struct report report = {0};
    struct problem problem;
    if (options->operands.count > 0) {
        report_add(&report, NULL, 0, "a lesson brings its own world; leave out '%s' or --lesson",
                   options->operands.items[0]);
    }
    for (int i = 0; i < COUNT_OF(for_worlds); i++) {
        if (option_given(options, for_worlds[i])) {
            report_add(&report, NULL, 0, "a lesson brings its own world; leave out %s or --lesson",
                       flag_rows[for_worlds[i]].name);
        }
    }
    for (int i = 0; i < options->flags[FLAG_LESSON].count; i++) {
        collection_add_lesson(collection, options->flags[FLAG_LESSON].items[i], &report);
    }

    if (report.count == 0 && !can_collect_in(collection->folder, &problem)) {
        report_add(&report, "--collect", 0, "%s", problem.text);
    }

    if (report.count > 0) {
        return complain_of(&report);
    }
    file_keep_private(collection->folder);
    collection_read_folder(collection);
    return STATUS_DONE;
}

enum status command_host(const struct options *options)
{
    const char *group = option_text(options, FLAG_GROUP, NULL);
    bool has_lessons = option_given(options, FLAG_LESSON);
    if (group != NULL && !group_exists(group)) {
        return complain(STATUS_BAD_INPUT, "--group: there is no group '%s'; see getent group",
                        group);
    }
    struct file_source files = {0};
    struct seat seat = seat_from_flags(options, &files);
    seat.rewind_bytes = seat.is_unattended ? 0 : seat.rewind_bytes;
    seat.only_hosts = has_lessons;
    struct sandbox *sandbox = sandbox_make(&seat);
    sandbox->is_hosting = true;
    struct collection collection = {option_text(options, FLAG_COLLECT, DEFAULT_FOLDER),
                                    .clock = seat.clock};
    enum status status =
        has_lessons ? prepare_collection(&collection, options) : prepare_world(sandbox, options);
    status =
        status == STATUS_DONE ? host(options, sandbox, has_lessons ? &collection : NULL) : status;
    collection_free(&collection);
    sandbox_free(sandbox);
    pool_free(seat.run_options.pool);
    terminal_pass_on_signal();
    return status;
}
