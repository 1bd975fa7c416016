/* shoal host: share a world, or lessons, with a class. */
#include <string.h>
#include <unistd.h>

#include "app/commands.h"
#include "app/scene_flags.h"
#include "app/screen.h"
#include "app/user.h"
#include "base/file.h"
#include "base/memory.h"
#include "term/terminal.h"
#include "ui/classroom.h"
#include "ui/sitting.h"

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

static bool press(void *classroom, int key)
{
    classroom_press(classroom, key);
    return !((struct classroom *)classroom)->sandbox->wants_quit;
}

static bool is_moving(void *classroom)
{
    return classroom_is_moving(classroom);
}

static bool pass_time(void *classroom, double seconds)
{
    return classroom_pass_time(classroom, seconds);
}

static void draw(void *classroom, struct pane pane)
{
    classroom_draw(classroom, pane);
}

static struct waiting waiting(void *classroom)
{
    return classroom_waiting(classroom);
}

static bool serve(void *classroom)
{
    return classroom_serve(classroom);
}

/* It has to work from any folder, and in a shell. */
static char *join_line(const struct options *options)
{
    const char *given = option_text(options, FLAG_SOCKET, NULL);
    char *path = given != NULL ? realpath(given, NULL) : NULL;
    struct text line = {0};
    text_print(&line, "shoal join %s", user_name());
    if (path != NULL) {
        const char *quote = strpbrk(path, " \"$&()*;<>?[\\`|") != NULL ? "'" : "";
        text_print(&line, " --socket %s%s%s", quote, path, quote);
    }
    free(path);
    return text_take(&line);
}

static enum status hold_class(const struct options *options, struct sandbox *sandbox,
                              struct roster *roster, struct listener listener)
{
    struct classroom *classroom = classroom_make(sandbox, roster, listener, user_name(),
                                                 (struct admission){(void *)options, admit});
    char *line = join_line(options);
    classroom->join_line = line;
    if (option_given(options, FLAG_HEADLESS)) {
        fprintf(stderr, "Students type: %s\nThe socket is %s. Ctrl-C ends the class.\n", line,
                listener.path);
    }
    struct screen screen = {classroom, press,   is_moving, pass_time,
                            draw,      waiting, serve,     .never_suspends = true};
    enum status status = screen_run(&screen, options);
    classroom_free(classroom);
    free(line);
    struct problem problem;
    if (roster != NULL && !roster_write_all(roster, &problem)) {
        status = complain(STATUS_SYSTEM, "%s; students who join again send their work anew",
                          problem.text);
    }
    return status;
}

static enum status host(const struct options *options, const struct source *source,
                        struct file_source *files, struct roster *roster)
{
    struct listener listener;
    struct problem problem;
    if (!listener_open(&listener, option_text(options, FLAG_SOCKET, NULL), &problem)) {
        listener_close(&listener);
        return complain(STATUS_BAD_INPUT, "%s", problem.text);
    }
    struct seat seat = seat_from_flags(options, files);
    seat.rewind_bytes = option_given(options, FLAG_HEADLESS) ? 0 : seat.rewind_bytes;
    struct sandbox *sandbox = sandbox_make(&seat, source_start(source, seat.run_options));
    sandbox->paused = option_given(options, FLAG_PAUSED);
    if (source->saved != NULL) {
        run_catch_up(sandbox_run(sandbox));
    }
    files->closed = option_given(options, FLAG_KIOSK);
    enum status status = hold_class(options, sandbox, roster, listener);
    sandbox_free(sandbox);
    pool_free(seat.run_options.pool);
    return status;
}

static enum status prepare_roster(struct roster *roster, const struct options *options)
{
    static const enum flag for_worlds[] = {FLAG_SEED, FLAG_SET, FLAG_AT, FLAG_TILES};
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
        roster_add_lesson(roster, options->flags[FLAG_LESSON].items[i], &report);
    }
    char *trial = string_print("%s/trial" HAND_IN_ENDING, roster->folder);
    if (report.count == 0 &&
        !(file_make_folder(roster->folder, &problem) && file_can_write(trial, &problem))) {
        report_add(&report, "--collect", 0, "%s", problem.text);
    }
    free(trial);
    return report.count == 0 ? STATUS_DONE : complain_of(&report);
}

static enum status host_lessons(const struct options *options, struct source *source,
                                struct file_source *files)
{
    struct roster roster = {.folder = option_text(options, FLAG_COLLECT, DEFAULT_FOLDER)};
    struct report report = {0};
    enum status status = source_open(source, files, LESSON_BACKDROP, &report)
                             ? prepare_roster(&roster, options)
                             : complain_of(&report);
    status = status == STATUS_DONE ? host(options, source, files, &roster) : status;
    roster_free(&roster);
    return status;
}

enum status command_host(const struct options *options)
{
    const char *group = option_text(options, FLAG_GROUP, NULL);
    bool has_lessons = option_given(options, FLAG_LESSON);
    if (group != NULL && !group_exists(group)) {
        return complain(STATUS_BAD_INPUT, "--group: there is no group '%s'; see getent group",
                        group);
    }
    if (option_given(options, FLAG_COLLECT) && !has_lessons) {
        return complain(STATUS_BAD_INPUT, "--collect has nothing to collect; add --lesson LESSON");
    }
    struct file_source files = {0};
    struct source source;
    enum status status = has_lessons ? host_lessons(options, &source, &files)
                                     : scene_from_flags(&source, &files, options);
    if (!has_lessons && status == STATUS_DONE) {
        status = host(options, &source, &files, NULL);
    }
    source_free(&source);
    terminal_pass_on_signal();
    return status;
}
