#include "app/output.h"

#include <errno.h>
#include <string.h>

enum status output_open(struct output *output, const char *path)
{
    *output = (struct output){.stream = stdout};
    struct problem problem;
    if (path == NULL || string_equal(path, "-")) {
        return STATUS_DONE;
    }
    if (!draft_open(&output->draft, path, &problem)) {
        return complain(STATUS_SYSTEM, "%s", problem.text);
    }
    output->stream = output->draft.stream;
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
    if (output->draft.stream == NULL) {
        return status == STATUS_SYSTEM ? status : output_flush(output->stream, status);
    }
    if (status > STATUS_UNMET) {
        draft_abandon(&output->draft);
        return status;
    }
    return draft_finish(&output->draft, &problem) ? status
                                                  : complain(STATUS_SYSTEM, "%s", problem.text);
}
