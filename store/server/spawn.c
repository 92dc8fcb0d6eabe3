#include "store/server/spawn.h"

#include "base/session.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FD_COUNT = SPAWN_LOCK_FD + 1, CANNOT_RUN = 127 };

static const char *const INHERITED[] = {"PATH=", "LD_LIBRARY_PATH=", "TZ="};

/* From here to `become`, only what is safe between fork and exec may be called. */

static _Noreturn void give_up(const char *what, const char *program) {
    const char *const parts[] = {what, program, "\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (write(STDERR_FILENO, parts[i], strlen(parts[i])) < 0) break;
    _exit(CANNOT_RUN);
}

static void close_from(int first, int limit) {
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
    for (int fd = first; fd < limit; fd++) close(fd);
}

static void arrange_descriptors(const Spawn *request, int limit) {
    int null = open("/dev/null", O_RDWR);
    int wanted[FD_COUNT] = {null, request->output_fd, request->output_fd,
                            request->folder_fd < 0 ? null : request->folder_fd,
                            request->lock_fd < 0 ? null : request->lock_fd};
    /* Out of the way first: one may be sitting where another belongs. */
    for (int fd = 0; fd < FD_COUNT; fd++) wanted[fd] = fcntl(wanted[fd], F_DUPFD, FD_COUNT);
    for (int fd = 0; fd < FD_COUNT; fd++)
        if (dup2(wanted[fd], fd) < 0) _exit(CANNOT_RUN);
    close_from(FD_COUNT, limit);
}

static _Noreturn void become(const Spawn *request, char **environment, pid_t parent, int fd_limit) {
    if (request->detached && fork() != 0) _exit(0);
    arrange_descriptors(request, fd_limit);
    if (chdir("/") != 0) give_up("cannot enter / to run ", request->program);
    if (request->user &&
        (setgroups(0, NULL) != 0 || setgid(request->group) != 0 || setuid(request->user) != 0))
        give_up("cannot give up root's rights to run ", request->program);
    /* A change of user clears this, so it comes last. */
    if (!request->detached && (prctl(PR_SET_PDEATHSIG, SIGINT) != 0 || getppid() != parent))
        _exit(CANNOT_RUN);
    execve(request->program, (char *const *)request->words, environment);
    give_up(errno == EACCES ? "the server's account has no right to run " : "cannot run ",
            request->program);
}

pid_t spawn(const Spawn *request, Error *err) {
    char *environment[COUNT_OF(INHERITED) + 1] = {0};
    for (size_t i = 0, count = 0; i < COUNT_OF(INHERITED); i++) {
        char **entry = environ;
        while (*entry && strncmp(*entry, INHERITED[i], strlen(INHERITED[i])) != 0) entry++;
        if (*entry) environment[count++] = *entry;
    }
    pid_t parent = getpid();
    int fd_limit = (int)sysconf(_SC_OPEN_MAX);

    pid_t child = session_fork();
    if (child == 0) become(request, environment, parent, fd_limit);
    if (child < 0)
        error_set(err, ERROR_FAILED, "cannot start %s: %s", request->program, strerror(errno));
    if (child > 0 && request->detached) spawn_succeeds(child);
    return child;
}

bool spawn_succeeds(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) return false;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
