#include "app/output.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "scene/file_source.h"

static _Atomic(const char *) unfinished;
static _Atomic(const char *) parting_words;

static void end_on_signal(int number)
{
    const char *path = unfinished;
    const char *words = parting_words;
    if (path != NULL) {
        unlink(path);
    }
    if (words != NULL) {
        (void)!write(STDERR_FILENO, words, strlen(words));
    }
    signal(number, SIG_DFL);
    raise(number);
}

/* Ctrl-C is a usual way to end a long run, and should leave no half-written file about. */
static void catch_endings(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        if (signal(signals[i], end_on_signal) == SIG_IGN) {
            signal(signals[i], SIG_IGN);
        }
    }
}

void output_say_if_interrupted(const char *words)
{
    parting_words = words;
    catch_endings();
}

enum status output_check_apart(const struct options *options, enum flag flag, enum flag other)
{
    const char *path = option_text(options, flag, NULL);
    const char *other_path = option_text(options, other, other == FLAG_OUTPUT ? "-" : NULL);
    if (path == NULL || other_path == NULL || !file_same(path, other_path)) {
        return STATUS_DONE;
    }
    return complain(STATUS_BAD_INPUT, "%s: the %s goes to '%s' too; name another file",
                    flag_rows[flag].name, other == FLAG_OUTPUT ? "output" : "save", path);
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
    unfinished = output->file.temporary;
    catch_endings();
    return STATUS_DONE;
}

enum status output_complain(int cause)
{
    if (cause == EPIPE) {
        return complain(STATUS_SYSTEM, "stopped early, because the output was closed");
    }
    return complain(STATUS_SYSTEM, "cannot write the output: %s; make room, or write it elsewhere",
                    strerror(cause));
}

enum status output_flush(FILE *stream, enum status status)
{
    return fflush(stream) == 0 && !ferror(stream) ? status : output_complain(errno);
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

enum status output_write(const char *path, const struct text *contents, enum status status)
{
    struct output output;
    if (output_open(&output, path) != STATUS_DONE) {
        return STATUS_SYSTEM;
    }
    fputs(text_string(contents), output.stream);
    return output_close(&output, status);
}
