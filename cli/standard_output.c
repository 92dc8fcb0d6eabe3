#include "cli/standard_output.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Caught rather than ignored, for the programs that we start would inherit that. */
static void overlook(int number) { (void)number; }

void standard_output_prepare(void) {
    signal(SIGPIPE, SIG_DFL);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = overlook, .sa_flags = SA_RESTART}, NULL);
}

static bool has_lost_reader(void) {
    struct pollfd out = {.fd = STDOUT_FILENO};
    return poll(&out, 1, 0) == 1 && out.revents & (POLLERR | POLLHUP);
}

bool standard_output_finish(Error *err) {
    /* Of an earlier failure, stdio keeps only the fact. */
    int cause = fflush(stdout) == 0 ? 0 : errno;
    if (!ferror(stdout) || cause == EPIPE || has_lost_reader()) return true;
    return error_failed(err, "cannot write to standard output: %s",
                        cause ? strerror(cause)
                              : "some of it was lost; check that its disk has room");
}
