#include "store/server/postgres.h"

#include "base/memory.h"
#include "store/server/programs.h"
#include "store/server/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* PostgreSQL reaches its folder through a descriptor: its account may have no right to pass the
 * folder's parents, and the real path may be too long for a socket. */
#define FOLDER "/proc/self/fd/3"
_Static_assert(SPAWN_FOLDER_FD == 3, "FOLDER names this descriptor");

#define NEW_DATA POSTGRES_DATA ".new"
#define PID_FILE POSTGRES_DATA "/postmaster.pid"

/* PostgreSQL refuses to run as root, so root hands the folder to another account. */
static bool choose_account(Spawn *request, Error *err) {
    struct stat folder;
    if (fstat(request->folder_fd, &folder) != 0 || fchmod(request->folder_fd, 0700) != 0)
        return error_failed(err, "cannot make its folder private: %s", strerror(errno));
    if (geteuid() != 0) return true;
    request->user = folder.st_uid;
    request->group = folder.st_gid;
    if (request->user) return true;

    const struct passwd *account = getpwnam("postgres");
    if (!account) account = getpwnam("nobody");
    if (!account || fchown(request->folder_fd, account->pw_uid, account->pw_gid) != 0)
        return error_failed(err, "PostgreSQL refuses to run as root, and its folder cannot be "
                                 "given to `postgres` or `nobody`; run as an ordinary user");
    request->user = account->pw_uid;
    request->group = account->pw_gid;
    return true;
}

static pid_t launch(Spawn request, const char *const *words, Error *err) {
    request.program = words[0];
    request.words = words;
    return spawn(&request, err);
}

static bool run(Spawn request, const char *const *words, Error *err) {
    pid_t child = launch(request, words, err);
    return child > 0 && (spawn_succeeds(child) || error_failed(err, "%s failed", words[0]));
}

/* Under another name until it is whole, so that data which exists can be trusted. */
static bool create_data(Spawn request, const char *programs, Error *err) {
    static const char path[] = FOLDER "/" NEW_DATA, role[] = "--username=" POSTGRES_ROLE;
    char *initdb = memory_format("%s/initdb", programs);
    bool created = run(request, (const char *const[]){"/bin/rm", "-rf", path, NULL}, err) &&
                   run(request,
                       (const char *const[]){initdb, "--no-locale", "--encoding=UTF8", role,
                                             "--auth=trust", path, NULL},
                       err);
    free(initdb);
    if (!created) return false;
    int fd = request.folder_fd;
    return (renameat(fd, NEW_DATA, fd, POSTGRES_DATA) == 0 && fsync(fd) == 0) ||
           error_failed(err, "cannot put the new data in place: %s", strerror(errno));
}

static int read_number(int folder_fd, const char *name) {
    char line[32];
    home_read_line(folder_fd, name, line, sizeof line);
    return (int)strtol(line, NULL, 10);
}

/* No server of ours is alive, but PostgreSQL would refuse to start if its lock files were empty or
 * named a process id that has been reused. A server works in its data folder. */
static bool clear_stale_locks(int folder_fd, Error *err) {
    int pid = read_number(folder_fd, PID_FILE);
    char link[64];
    snprintf(link, sizeof link, "/proc/%d/cwd", pid);
    struct stat data, working;
    if (stat(link, &working) == 0 && fstatat(folder_fd, POSTGRES_DATA, &data, 0) == 0 &&
        data.st_dev == working.st_dev && data.st_ino == working.st_ino)
        return error_failed(err, "process %d was started on its data by hand; stop that", pid);
    unlinkat(folder_fd, PID_FILE, 0);
    unlinkat(folder_fd, POSTGRES_SOCKET ".lock", 0);
    return true;
}

static pid_t launch_server(Spawn request, const char *programs, int major, Error *err) {
    static const char data[] = FOLDER "/" POSTGRES_DATA;
    static const char sockets[] = "--unix_socket_directories=" FOLDER;
    char *postgres = memory_format("%s/postgres", programs);
    const char *const words[] = {
        postgres, "-D", data, sockets, "--listen_addresses=", "--port=5432",
        /* A game is acknowledged only when it would outlast a power cut. */
        "--fsync=on", "--synchronous_commit=on",
        /* Bulk COPY, with no replica to feed. */
        "--wal_level=minimal", "--max_wal_senders=0", "--wal_buffers=16MB",
        "--checkpoint_timeout=15min", "--work_mem=32MB", "--jit=off", "--log_checkpoints=off",
        "--log_min_error_statement=panic",
        /* Ends a long query whose command was killed. */
        major >= 14 ? "--client_connection_check_interval=1s" : NULL, NULL};
    pid_t server = launch(request, words, err);
    free(postgres);
    return server;
}

pid_t postgres_launch(const Home *home, Error *err) {
    int folder_fd = home_open_postgres(home, err);
    if (folder_fd < 0) return -1;
    Spawn request = {.output_fd = STDERR_FILENO, .folder_fd = folder_fd, .lock_fd = SPAWN_LOCK_FD};
    char *programs = NULL;
    pid_t server = -1;
    if (!choose_account(&request, err)) goto done;

    /* Data is read by the version that wrote it, and never upgraded unasked. */
    int major = read_number(folder_fd, POSTGRES_DATA "/PG_VERSION");
    programs = programs_find_server(major, err);
    if (!programs) goto done;
    if (!major) {
        if (!create_data(request, programs, err)) goto done;
        major = read_number(folder_fd, POSTGRES_DATA "/PG_VERSION");
    }
    if (clear_stale_locks(folder_fd, err)) server = launch_server(request, programs, major, err);
done:
    free(programs);
    close(folder_fd);
    return server;
}
