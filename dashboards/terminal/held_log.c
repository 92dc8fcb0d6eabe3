#include "dashboards/terminal/held_log.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

enum { CHUNK_SIZE = 4096 };

static atomic_int held_fd = -1;
static int usual_fd = -1;
static _Atomic off_t spilled;
static off_t noticed;

void held_log_begin(void) {
    if (!isatty(STDERR_FILENO)) return;
    if (held_fd < 0) held_fd = memfd_create("log", MFD_CLOEXEC);
    if (held_fd < 0) return;
    fcntl(held_fd, F_SETFL, O_APPEND);
    usual_fd = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (usual_fd >= 0) dup2(held_fd, STDERR_FILENO);
}

bool held_log_take_news(Buffer *line) {
    char chunk[CHUNK_SIZE];
    ssize_t length = held_fd < 0 ? 0 : pread(held_fd, chunk, sizeof chunk - 1, noticed);
    if (length <= 0) return false;
    noticed += length;
    chunk[length] = '\0';
    /* A message's further lines are indented. */
    const char *latest = chunk;
    for (const char *at = chunk; (at = strchr(at, '\n')) && *++at;)
        if (*at != ' ') latest = at;
    line->length = 0;
    buffer_add(line, latest, strcspn(latest, "\n"));
    return true;
}

void held_log_spill(int fd) {
    char chunk[CHUNK_SIZE];
    ssize_t length = 0;
    while (held_fd >= 0 && (length = pread(held_fd, chunk, sizeof chunk, spilled)) > 0 &&
           (length = write(fd, chunk, (size_t)length)) > 0)
        spilled += length;
}

void held_log_release(void) {
    if (usual_fd >= 0) {
        held_log_spill(usual_fd);
        dup2(usual_fd, STDERR_FILENO);
        close(usual_fd);
        usual_fd = -1;
    }
    held_log_spill(STDERR_FILENO);
}
