#include "store/server/keeper.h"

#include "base/memory.h"
#include "base/time.h"
#include "store/server/postgres.h"
#include "store/server/spawn.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The linger lets a script's commands share one start. */
enum { LOOK_EVERY_MS = 200, LINGER_MS = 1000 };

bool keeper_spawn(const char *program, const Home *home, int alive_fd, Error *err) {
    renameat(home->fd, HOME_LOG, home->fd, HOME_LOG ".old");
    int log_fd = home_open_file(home, HOME_LOG, err);
    if (log_fd < 0) return false;
    fcntl(log_fd, F_SETFL, O_APPEND);
    const Spawn request = {.program = program,
                           .words = (const char *const[]){"arbiter", "keeper", home->path, NULL},
                           .output_fd = log_fd,
                           .folder_fd = home->fd,
                           .lock_fd = alive_fd,
                           .detached = true};
    bool spawned = spawn(&request, err) > 0;
    close(log_fd);
    return spawned;
}

void keeper_dismiss(const Home *home) {
    Error ignored;
    int fd = home_open_file(home, HOME_KEEPER_LOCK, &ignored);
    if (fd < 0) return;
    struct flock lock = {.l_type = F_WRLCK};
    if (fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK && lock.l_pid > 0)
        kill(lock.l_pid, SIGTERM);
    close(fd);
}

static bool was_handed_the_lock(void) {
    struct stat handed, named;
    return fstat(SPAWN_LOCK_FD, &handed) == 0 &&
           fstatat(SPAWN_FOLDER_FD, HOME_ALIVE_LOCK, &named, 0) == 0 &&
           handed.st_dev == named.st_dev && handed.st_ino == named.st_ino;
}

typedef struct {
    const Home *home;
    int users_fd;
    int64_t last_used_ms;
    struct timespec last_joined; /* Users touch the lock file, or brief ones would go unseen. */
} Watch;

/* On true the users' lock is ours, so that newcomers wait until the server is down. */
static bool is_forsaken(Watch *watch) {
    struct stat users = {0};
    fstat(watch->users_fd, &users);
    bool joined = users.st_mtim.tv_sec != watch->last_joined.tv_sec ||
                  users.st_mtim.tv_nsec != watch->last_joined.tv_nsec;
    watch->last_joined = users.st_mtim;
    /* A user pins while it holds the lock, so the pin is looked for second. */
    if (joined || flock(watch->users_fd, LOCK_EX | LOCK_NB) != 0 ||
        faccessat(watch->home->fd, HOME_PIN, F_OK, 0) == 0)
        watch->last_used_ms = time_now_ms();
    if (time_now_ms() - watch->last_used_ms >= LINGER_MS) return true;
    flock(watch->users_fd, LOCK_UN);
    return false;
}

/* Returns the server's wait status. */
static int watch_server(Watch *watch, pid_t server, const sigset_t *signals) {
    int status = 0;
    while (waitpid(server, &status, WNOHANG) == 0) {
        int number = sigtimedwait(signals, NULL, &(struct timespec){0, LOOK_EVERY_MS * 1000000L});
        if (number == SIGTERM || is_forsaken(watch)) {
            kill(server, SIGINT);
            waitpid(server, &status, 0);
            break;
        }
    }
    return status;
}

static bool keep(const Home *home, int users_fd, Error *err) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, NULL);

    if (!home_record_host(home, err)) return false;
    pid_t server = postgres_launch(home, err);
    Watch watch = {.home = home, .users_fd = users_fd, .last_used_ms = time_now_ms()};
    /* A server that was killed may leave processes behind, and so is still this host's. */
    if (server < 0 || WIFEXITED(watch_server(&watch, server, &signals)))
        unlinkat(home->fd, HOME_HOST, 0);
    return server > 0;
}

bool keeper_run(const char *path, Error *err) {
    if (!was_handed_the_lock())
        return error_input(err, "only arbiter itself starts a keeper; use `arbiter db start`");
    prctl(PR_SET_NAME, "arbiter-keeper");
    Home home = {.path = memory_text(path), .fd = SPAWN_FOLDER_FD};
    /* The end of the process releases both. */
    int keeper_fd = home_open_file(&home, HOME_KEEPER_LOCK, err);
    int users_fd = keeper_fd < 0 ? -1 : home_open_file(&home, HOME_USERS_LOCK, err);
    if (keeper_fd >= 0) fcntl(keeper_fd, F_SETLK, &(struct flock){.l_type = F_WRLCK});
    bool kept = users_fd >= 0 && keep(&home, users_fd, err);
    home_close(&home);
    return kept;
}
