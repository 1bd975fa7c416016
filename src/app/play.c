/* shoal [SCENE] and shoal lesson [LESSON]: the sandbox on a terminal. */
#include "app/commands.h"
#include "app/scene_flags.h"
#include "app/screen.h"
#include "term/terminal.h"
#include "ui/sitting.h"

static enum status open_lesson(struct sandbox *sandbox, const struct options *options)
{
    struct report report = {0};
    if (options->operands.count == 0) {
        menu_open_lessons(sandbox);
    } else if (!sitting_open(sandbox, options->operands.items[0], &report)) {
        return complain_of(&report);
    }
    return STATUS_DONE;
}

static enum status play(const struct options *options, const struct source *source,
                        struct file_source *files, bool is_lesson)
{
    struct seat seat = seat_from_flags(options, files);
    struct sandbox *sandbox = sandbox_make(&seat, source_start(source, seat.run_options));
    sandbox->paused = option_given(options, FLAG_PAUSED);
    if (source->saved != NULL) {
        run_catch_up(sandbox_run(sandbox));
    }
    enum status status = is_lesson ? open_lesson(sandbox, options) : STATUS_DONE;
    /* The files on the command line are the teacher's choice. From here on they would be anyone's.
     */
    files->closed = option_given(options, FLAG_KIOSK);
    if (status == STATUS_DONE) {
        struct screen screen = screen_of_sandbox(sandbox);
        status = screen_run(&screen, options);
    }
    sandbox_free(sandbox);
    pool_free(seat.run_options.pool);
    terminal_pass_on_signal();
    return status;
}

enum status command_play(const struct options *options)
{
    struct file_source files = {0};
    struct source source;
    enum status status = scene_from_flags(&source, &files, options);
    status = status == STATUS_DONE ? play(options, &source, &files, false) : status;
    source_free(&source);
    return status;
}

enum status command_lesson(const struct options *options)
{
    struct file_source files = {0};
    struct source source;
    struct report report = {0};
    enum status status = source_open(&source, &files, LESSON_BACKDROP, &report)
                             ? play(options, &source, &files, true)
                             : complain_of(&report);
    source_free(&source);
    return status;
}
