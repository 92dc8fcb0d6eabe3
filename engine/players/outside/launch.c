#include "engine/players/outside/launch.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* A shell, and not this program, so that whatever kills all of those by name leaves it alive. */
#define GUARDIAN_PATH "/bin/sh"
static const char *const GUARDIAN_WORDS[] = {
    "engine-guardian", "-c", "trap '' HUP INT QUIT TERM; read -r line; kill -s KILL 0", NULL};

typedef struct {
    const char *path;
    const char *const *words;
    const char *const *environment;
    const char *dir; /* Or NULL. */
    const int *fds;
    int fd_count;
    pid_t group; /* 0 for a new one. */
} Child;

static void close_from(posix_spawn_file_actions_t *actions, int first) {
#if __GLIBC_PREREQ(2, 34)
    posix_spawn_file_actions_addclosefrom_np(actions, first);
#else
    /* Ours close on exec. Those that we inherited have low numbers. */
    for (int fd = first; fd < FD_SETSIZE; fd++)
        if (fcntl(fd, F_GETFD) == 0) posix_spawn_file_actions_addclose(actions, fd);
#endif
}

/* Returns 0 or an errno. */
static int start_child(const Child *child, pid_t *pid) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < child->fd_count; fd++)
        posix_spawn_file_actions_adddup2(&actions, child->fds[fd], fd);
    close_from(&actions, child->fd_count);
    if (child->dir) posix_spawn_file_actions_addchdir_np(&actions, child->dir);

    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setpgroup(&attributes, child->group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);

    int failure = posix_spawn(pid, child->path, &actions, &attributes, (char *const *)child->words,
                              (char *const *)child->environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static bool is_replaced(const char *entry, const Settings *env) {
    for (size_t i = 0; i < env->count; i++) {
        size_t length = strlen(env->items[i].name);
        if (strncmp(entry, env->items[i].name, length) == 0 && entry[length] == '=') return true;
    }
    return false;
}

static int start_engine(const char *path, const EngineSpec *spec, const int *fds, pid_t *pid) {
    const char **words = memory_new(spec->arg_count + 2, sizeof *words);
    words[0] = path;
    for (size_t i = 0; i < spec->arg_count; i++) words[i + 1] = spec->args[i];

    const Settings *env = &spec->env;
    size_t inherited = 0, count = 0;
    while (environ[inherited]) inherited++;
    char **environment = memory_new(env->count + inherited + 1, sizeof *environment);
    for (; count < env->count; count++)
        environment[count] =
            memory_format("%s=%s", env->items[count].name, env->items[count].value);
    for (size_t i = 0; i < inherited; i++)
        if (!is_replaced(environ[i], env)) environment[count++] = environ[i];

    const Child child = {
        path, words, (const char *const *)environment, spec->dir, fds, LAUNCH_FD_COUNT, 0};
    int failure = start_child(&child, pid);
    for (size_t i = 0; i < env->count; i++) free(environment[i]);
    free(environment);
    free(words);
    return failure;
}

static int start_guardian(ProcessGroup *group) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static int lifeline[2] = {-1, -1}; /* Never written to, and closed only by our death. */
    pthread_mutex_lock(&lock);
    int failure = lifeline[0] >= 0 || pipe2(lifeline, O_CLOEXEC) == 0 ? 0 : errno;
    pthread_mutex_unlock(&lock);
    const Child child = {GUARDIAN_PATH, GUARDIAN_WORDS, (const char *const[]){NULL},
                         "/",           lifeline,       1,
                         group->engine};
    return failure ? failure : start_child(&child, &group->guardian);
}

static const char *explain(int failure) {
    /* The file itself was there a moment ago. */
    if (failure == ENOENT) return "the interpreter or loader that it names is missing";
    if (failure == ENOEXEC) return "it is no program for this machine, nor a script with a #! line";
    return strerror(failure);
}

bool launch(const char *path, const EngineSpec *spec, const int fds[LAUNCH_FD_COUNT],
            ProcessGroup *group, Error *err) {
    struct stat folder;
    if (spec->dir && (stat(spec->dir, &folder) != 0 || !S_ISDIR(folder.st_mode)))
        return error_input(err, "cannot start %s: its dir %s is not a folder", path, spec->dir);
    int failure = start_engine(path, spec, fds, &group->engine);
    if (failure) return error_input(err, "cannot start %s: %s", path, explain(failure));
    failure = start_guardian(group);
    if (!failure) return true;
    kill(-group->engine, SIGKILL);
    waitpid(group->engine, NULL, 0);
    return error_failed(err, "cannot start " GUARDIAN_PATH " to guard %s: %s", path,
                        strerror(failure));
}
