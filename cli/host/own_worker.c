#include "cli/host/own_worker.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "base/time.h"
#include "protocol/message.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    /* Enough for the broker to single out a game that crashes it. */
    DEATHS_MAX = 20,
    LEAVE_MS = 5000,
};

static bool start(OwnWorker *worker, Error *err) {
    char slots[16], parent[16];
    snprintf(slots, sizeof slots, "%d", worker->slots);
    snprintf(parent, sizeof parent, "%d", (int)getpid());
    const char *words[16] = {"arbiter",           "worker",        "--broker",
                             worker->broker.text, "--concurrency", slots,
                             "--parent",          parent,          "--trust-jobs"};
    const char **end = words;
    while (*end) end++;
    const char *const optional[][2] = {{"--engines", worker->engines},
                                       {"--engine-log", worker->engine_log}};
    for (size_t i = 0; i < COUNT_OF(optional); i++) {
        if (!optional[i][1]) continue;
        *end++ = optional[i][0];
        *end++ = optional[i][1];
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    /* This very program, even if its file has since been rebuilt. */
    int status =
        posix_spawn(&worker->pid, "/proc/self/exe", &files, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&files);
    if (status == 0) return true;
    worker->pid = 0;
    return error_failed(err, "cannot start a worker: %s", strerror(status));
}

/* Whether it has ended. One that is stopped for longer than the broker waits is made to. */
static bool has_ended(OwnWorker *worker, int *status) {
    if (waitpid(worker->pid, status, WNOHANG | WUNTRACED | WCONTINUED) != 0) {
        worker->stopped_ms = WIFSTOPPED(*status) ? time_now_ms() : 0;
        return !WIFSTOPPED(*status) && !WIFCONTINUED(*status);
    }
    if (worker->stopped_ms && time_now_ms() - worker->stopped_ms > SILENCE_MS + HEARTBEAT_MS)
        kill(worker->pid, SIGKILL);
    return false;
}

bool own_worker_tend(OwnWorker *worker, int64_t items_stored, Error *err) {
    if (items_stored > worker->items_stored) {
        worker->items_stored = items_stored;
        worker->deaths = 0;
    }
    if (!worker->slots) return true;
    if (!worker->pid) return start(worker, err);
    int status = 0;
    if (!has_ended(worker, &status)) return true;
    worker->pid = 0;
    /* Ctrl-C reaches the worker too. */
    if (interrupt_signal()) return true;
    if (WIFEXITED(status) && WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != 130)
        return error_failed(err, "the worker failed with status %d", WEXITSTATUS(status));
    if (++worker->deaths > DEATHS_MAX)
        return error_failed(err, "the worker has died %d times without finishing a game",
                            worker->deaths);
    log_warning("the worker ended (%s); starting another",
                WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it was told to");
    return start(worker, err);
}

void own_worker_stop(OwnWorker *worker) {
    if (!worker->pid) return;
    kill(worker->pid, SIGTERM);
    int64_t deadline_ms = time_now_ms() + LEAVE_MS;
    while (waitpid(worker->pid, NULL, WNOHANG) == 0) {
        if (time_now_ms() >= deadline_ms) kill(worker->pid, SIGKILL);
        time_sleep_ms(1);
    }
    worker->pid = 0;
}
