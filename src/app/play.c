/* shoal [SCENE] and shoal lesson [LESSON]: the sandbox on a terminal. */
#include "app/commands.h"
#include "app/scene_flags.h"
#include "app/screen.h"
#include "sandbox/lesson_session.h"
#include "term/terminal.h"
#include "ui/menu_lists.h"

static enum status open_scene(struct ui *ui, const struct options *options)
{
    return open_scene_from_flags(ui->sandbox, options);
}

static enum status open_lesson(struct ui *ui, const struct options *options)
{
    struct report report = {0};
    if (options->operands.count == 0) {
        menu_open_lessons(ui);
    } else if (!session_open(ui->sandbox, options->operands.items[0], &report)) {
        return complain_of(&report);
    }
    return STATUS_DONE;
}

static enum status play(const struct options *options,
                        enum status (*open)(struct ui *, const struct options *))
{
    struct file_source files = {0};
    struct seat seat = seat_from_flags(options, &files);
    struct sandbox *sandbox = sandbox_make(&seat);
    struct ui *ui = ui_make(sandbox, NULL, NULL);
    /* A kiosk opens the files on its command line, which the teacher chose, and no others. */
    files.closed = option_given(options, FLAG_KIOSK) && options->operands.count == 0;
    enum status status = open(ui, options);
    files.closed = option_given(options, FLAG_KIOSK);
    status = status == STATUS_DONE ? screen_run(ui, options) : status;
    ui_free(ui);
    sandbox_free(sandbox);
    pool_free(seat.run_options.pool);
    terminal_pass_on_signal();
    return status;
}

enum status command_play(const struct options *options)
{
    return play(options, open_scene);
}

enum status command_lesson(const struct options *options)
{
    return play(options, open_lesson);
}
