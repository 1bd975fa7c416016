#include "app/output.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "scene/file_source.h"

static _Atomic(const char *) unfinished;

static void remove_unfinished(int number)
{
    const char *path = unfinished;
    if (path != NULL) {
        unlink(path);
    }
    signal(number, SIG_DFL);
    raise(number);
}

/* Ctrl-C is a usual way to end a long run, and should leave no half-written file about. */
static void guard(const struct atomic_file *file)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    unfinished = file->temporary;
    for (int i = 0; i < COUNT_OF(signals); i++) {
        if (signal(signals[i], remove_unfinished) == SIG_IGN) {
            signal(signals[i], SIG_IGN);
        }
    }
}

enum status output_check(const struct options *options, enum flag flag)
{
    const char *path = option_text(options, flag, "-");
    const char *scene = options->operands.count > 0 ? options->operands.items[0] : "";
    struct problem problem;
    if (string_equal(path, "-")) {
        return STATUS_DONE;
    }
    if (path[0] == '\0') {
        return complain(STATUS_BAD_INPUT, "%s: the name is empty; name a file",
                        flag_rows[flag].name);
    }
    if (name_is_file(scene) && file_same(path, scene)) {
        return complain(STATUS_BAD_INPUT, "%s: %s is the file being run; choose another name",
                        flag_rows[flag].name, path);
    }
    return file_can_write(path, &problem) ? STATUS_DONE
                                          : complain(STATUS_SYSTEM, "%s", problem.text);
}

enum status output_open(struct output *output, const char *path)
{
    *output = (struct output){.stream = stdout};
    struct problem problem;
    if (path == NULL || string_equal(path, "-")) {
        return STATUS_DONE;
    }
    if (!atomic_file_open(&output->file, path, &problem)) {
        return complain(STATUS_SYSTEM, "%s", problem.text);
    }
    output->stream = output->file.stream;
    guard(&output->file);
    return STATUS_DONE;
}

enum status output_flush(FILE *stream, enum status status)
{
    if (fflush(stream) == 0 && !ferror(stream)) {
        return status;
    }
    if (errno == EPIPE) {
        return complain(STATUS_SYSTEM, "stopped early, because the output was closed");
    }
    return complain(STATUS_SYSTEM, "cannot write the output: %s; make room, or write it elsewhere",
                    strerror(errno));
}

enum status output_close(struct output *output, enum status status)
{
    struct problem problem;
    if (output->file.stream == NULL) {
        return status == STATUS_SYSTEM ? status : output_flush(output->stream, status);
    }
    unfinished = NULL;
    if (status > STATUS_UNMET) {
        atomic_file_abandon(&output->file);
        return status;
    }
    return atomic_file_finish(&output->file, &problem)
               ? status
               : complain(STATUS_SYSTEM, "%s", problem.text);
}
