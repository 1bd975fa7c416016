#include "term/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/system.h"
#include "base/text.h"

#define RETRY_MILLISECONDS 50

static struct {
    FILE *stream;
    int memory; /* -1 on a system that has none to give: then frames go straight out */
    struct text queue;
    size_t sent;
} spool;

FILE *spool_open(void)
{
    spool.memory = system_nameless_file();
    spool.stream = fdopen(dup(STDOUT_FILENO), "w");
    return spool.stream != NULL ? spool.stream : stdout;
}

void spool_close(void)
{
    if (spool.stream != NULL) {
        fclose(spool.stream);
    }
    if (spool.memory >= 0) {
        close(spool.memory);
    }
    text_free(&spool.queue);
}

size_t spool_catch(int (*writer)(void))
{
    bool catches =
        spool.stream != NULL && spool.memory >= 0 && dup2(spool.memory, fileno(spool.stream)) >= 0;
    writer();
    if (!catches) {
        return 0;
    }
    dup2(STDOUT_FILENO, fileno(spool.stream));
    off_t length = lseek(spool.memory, 0, SEEK_CUR);
    char bytes[BUFSIZ];
    for (off_t at = 0; at < length; at += BUFSIZ) {
        size_t wanted = (size_t)(length - at < BUFSIZ ? length - at : BUFSIZ);
        ssize_t got = pread(spool.memory, bytes, wanted, at);
        text_add_bytes(&spool.queue, bytes, got > 0 ? (size_t)got : 0);
    }
    lseek(spool.memory, 0, SEEK_SET);
    return length > 0 ? (size_t)length : 0;
}

void spool_add(const char *bytes)
{
    text_add(&spool.queue, bytes);
}

static void empty_queue(void)
{
    text_cut(&spool.queue, 0);
    spool.sent = 0;
}

/* The shell shares these flags, so they are changed only for the moment. */
bool spool_flush(void)
{
    size_t left = spool.queue.length - spool.sent;
    if (left == 0) {
        return true;
    }
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t sent = write(STDOUT_FILENO, spool.queue.bytes + spool.sent, left);
    bool goes_on = sent >= 0 ? (size_t)sent < left : errno == EAGAIN || errno == EINTR;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    spool.sent += sent > 0 ? (size_t)sent : 0;
    if (!goes_on) {
        empty_queue();
    }
    return !goes_on;
}

void spool_drain(double seconds)
{
    double until = clock_seconds() + seconds;
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    while (poll(&output, 1, RETRY_MILLISECONDS) <= 0 || !spool_flush()) {
        if (clock_seconds() > until) {
            /* This makes room for the few bytes that put the screen back. */
            tcflush(STDOUT_FILENO, TCOFLUSH);
            empty_queue();
            return;
        }
    }
}
