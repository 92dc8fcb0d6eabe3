#include "dashboards/terminal/review/runner.h"

#include "base/memory.h"
#include "base/session.h"
#include "base/time.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LEAVE_MS = 10000, CANNOT_START = 127 };

struct Runner {
    pid_t pid; /* 0 once it has ended. */
    int status;
    int log_fd; /* Its standard error: a file in memory, so that it never waits for a reader. */
};

/* Ours, after `setting` if there is one. The caller frees the array alone. */
static char **environment_with(char *setting) {
    size_t count = 0, kept = 0;
    while (environ[count]) count++;
    char **settings = memory_new(count + 2, sizeof *settings);
    if (setting) settings[kept++] = setting;
    for (size_t i = 0; i < count; i++)
        if (!setting || strncmp(environ[i], setting, strcspn(setting, "=") + 1) != 0)
            settings[kept++] = environ[i];
    return settings;
}

/* Gives -1 and errno on failure. */
static pid_t start_child(char *const *words, char *const *settings, int log_fd) {
    pid_t parent = getpid(), child = session_fork();
    if (child != 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (getppid() == parent && nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0 &&
        dup2(nothing, STDOUT_FILENO) >= 0 && dup2(log_fd, STDERR_FILENO) >= 0)
        execve("/proc/self/exe", words, settings);
    _exit(CANNOT_START);
}

Runner *runner_start(const char *db_url, int64_t run_id, Error *err) {
    char id[24];
    snprintf(id, sizeof id, "%" PRId64, run_id);
    const char *words[] = {"arbiter", "resume", id, NULL};
    /* On the command line, any user could read its password. */
    char *setting = db_url ? memory_format("ARBITER_DB=%s", db_url) : NULL;
    char **settings = environment_with(setting);
    int log_fd = memfd_create("runner", MFD_CLOEXEC);
    pid_t pid = log_fd < 0 ? -1 : start_child((char *const *)words, settings, log_fd);
    if (pid < 0) error_set(err, ERROR_FAILED, "cannot start a process: %s", strerror(errno));
    free(settings);
    free(setting);
    if (pid < 0) {
        if (log_fd >= 0) close(log_fd);
        return NULL;
    }
    Runner *runner = memory_new(1, sizeof *runner);
    *runner = (Runner){.pid = pid, .log_fd = log_fd};
    return runner;
}

static bool reap(Runner *runner) {
    if (runner->pid && waitpid(runner->pid, &runner->status, WNOHANG) != 0) runner->pid = 0;
    return !runner->pid;
}

static void read_last_line(const Runner *runner, Error *err) {
    char tail[ERROR_TEXT_SIZE] = "";
    off_t size = lseek(runner->log_fd, 0, SEEK_END), room = sizeof tail - 1;
    ssize_t length = pread(runner->log_fd, tail, (size_t)room, size > room ? size - room : 0);
    if (length > 0 && tail[length - 1] == '\n') tail[length - 1] = '\0';
    const char *end = strrchr(tail, '\n'), *line = end ? end + 1 : tail;
    error_set(err, ERROR_FAILED, "%s", *line ? line : "its process ended without a word");
}

bool runner_has_ended(Runner *runner, Error *err) {
    if (!reap(runner)) return false;
    if (WIFSIGNALED(runner->status))
        error_set(err, ERROR_FAILED, "its process ended (%s)", strsignal(WTERMSIG(runner->status)));
    else if (WEXITSTATUS(runner->status) != 0)
        read_last_line(runner, err);
    return true;
}

void runner_free(Runner *runner) {
    if (!runner) return;
    if (runner->pid) kill(runner->pid, SIGTERM);
    for (int64_t deadline_ms = time_now_ms() + LEAVE_MS; !reap(runner); time_sleep_ms(2))
        if (time_now_ms() >= deadline_ms) kill(runner->pid, SIGKILL);
    close(runner->log_fd);
    free(runner);
}
