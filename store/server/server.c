#include "store/server/server.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/time.h"
#include "store/db_url.h"
#include "store/server/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libpq-fe.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    RETRY_MS = 5,
    SILENCE_MS = 8000,    /* A wait that takes longer is mentioned. */
    PATIENCE_MS = 180000, /* Recovery from a crash, or a last checkpoint, on a slow disk. */
    LEAVING_MS = 2000,    /* For users that are just ending. */
    LOG_TAIL_SIZE = 700,
};

struct Server {
    Home home;
    int users_fd;
    int postgres_fd;
    char *inner_url;
};

static const char *keeper_program;

void server_set_keeper(const char *program) { keeper_program = program; }
const char *server_home(const Server *server) { return server->home.path; }
const char *server_inner_url(const Server *server) { return server->inner_url; }

typedef struct {
    const Home *home;
    const char *event; /* "start" */
    int64_t began_ms;
    bool mentioned;
} Wait;

static Wait wait_begin(const Home *home, const char *event) {
    return (Wait){.home = home, .event = event, .began_ms = time_now_ms()};
}

/* Pauses before another try, or gives up. */
static bool wait_more(Wait *wait, Error *err) {
    int64_t waited_ms = time_now_ms() - wait->began_ms;
    if (waited_ms > PATIENCE_MS)
        return error_failed(err, "the private server did not %s within %d s; see %s/" HOME_LOG,
                            wait->event, PATIENCE_MS / 1000, wait->home->path);
    if (waited_ms > SILENCE_MS && !wait->mentioned) {
        log_notice("waiting for the private server in %s to %s", wait->home->path, wait->event);
        wait->mentioned = true;
    }
    time_sleep_ms(RETRY_MS + waited_ms / 100);
    return true;
}

static bool try_lock(int fd, int how) { return flock(fd, how | LOCK_NB) == 0; }

static void forget_libpq_variables(void) {
    PQconninfoOption *settings = PQconninfoParse("", NULL);
    for (const PQconninfoOption *setting = settings; setting && setting->keyword; setting++)
        if (setting->envvar) unsetenv(setting->envvar);
    PQconninfoFree(settings);
    static const char *const unlisted[] = {"PGDATESTYLE", "PGGEQO", "PGREQUIRESSL", "PGTZ"};
    for (size_t i = 0; i < COUNT_OF(unlisted); i++) unsetenv(unlisted[i]);
}

static char *socket_url(const char *folder) {
    Buffer url = {0};
    buffer_add_text(&url, "postgresql://" POSTGRES_ROLE "@/postgres?host=");
    db_url_add_encoded(&url, folder);
    buffer_add_text(&url, "&port=5432");
    return buffer_take(&url);
}

static bool become_user(Server *server, Error *err) {
    server->users_fd = home_open_file(&server->home, HOME_USERS_LOCK, err);
    if (server->users_fd < 0) return false;
    for (Wait wait = wait_begin(&server->home, "stop"); !try_lock(server->users_fd, LOCK_SH);) {
        if (errno != EWOULDBLOCK)
            return error_failed(err,
                                "cannot lock files in %s: %s; set ARBITER_HOME to a local disk",
                                server->home.path, strerror(errno));
        if (!wait_more(&wait, err)) return false;
    }
    futimens(server->users_fd, NULL);
    return true;
}

Server *server_join(Error *err) {
    char *path = home_locate(err);
    if (!path) return NULL;
    Server *server = memory_new(1, sizeof *server);
    server->users_fd = server->postgres_fd = -1;
    bool joined = home_open(&server->home, path, err) && become_user(server, err) &&
                  home_check_host(&server->home, err) &&
                  (server->postgres_fd = home_open_postgres(&server->home, err)) >= 0;
    free(path);
    if (!joined) {
        server_leave(server);
        return NULL;
    }
    forget_libpq_variables();
    char *folder = memory_format("/proc/self/fd/%d", server->postgres_fd);
    server->inner_url = socket_url(folder);
    free(folder);
    return server;
}

void server_leave(Server *server) {
    if (!server) return;
    if (server->postgres_fd >= 0) close(server->postgres_fd);
    if (server->users_fd >= 0) close(server->users_fd);
    home_close(&server->home);
    free(server->inner_url);
    free(server);
}

static bool accepts_connections(const Server *server) {
    const char *const keywords[] = {"dbname", "connect_timeout", NULL};
    const char *const values[] = {server->inner_url, "5", NULL};
    return PQpingParams(keywords, values, true) == PQPING_OK;
}

static bool explain_failed_start(const Home *home, Error *err) {
    char tail[LOG_TAIL_SIZE + 1] = "";
    const char *lines = tail;
    int fd = home_open_file(home, HOME_LOG, err);
    if (fd < 0) return false;
    off_t from = lseek(fd, 0, SEEK_END) - LOG_TAIL_SIZE;
    if (pread(fd, tail, LOG_TAIL_SIZE, from > 0 ? from : 0) > 0 && from > 0)
        lines += strcspn(tail, "\n");
    close(fd);
    return error_failed(err, "the private server did not start; %.1000s/" HOME_LOG " ends:\n%s",
                        home->path, lines + (*lines == '\n'));
}

bool server_start(Server *server, Error *err) {
    REQUIRE(keeper_program);
    const Home *home = &server->home;
    bool spawned = false;
    for (Wait wait = wait_begin(home, "start"); !accepts_connections(server);) {
        /* Opened afresh each time: the keeper shares the lock of the descriptor that it is given.
         */
        int alive_fd = home_open_file(home, HOME_ALIVE_LOCK, err);
        if (alive_fd < 0) return false;
        bool hopeful = true;
        if (try_lock(alive_fd, LOCK_EX)) {
            hopeful = spawned ? explain_failed_start(home, err)
                              : home_check_host(home, err) &&
                                    keeper_spawn(keeper_program, home, alive_fd, err);
            spawned = true;
        }
        close(alive_fd);
        if (!hopeful || !wait_more(&wait, err)) return false;
    }
    return true;
}

bool server_pin(Server *server, Error *err) {
    int fd = home_open_file(&server->home, HOME_PIN, err);
    if (fd >= 0) close(fd);
    return fd >= 0;
}

static bool stop_keeper(const Home *home, int users_fd, int alive_fd, bool *was_running,
                        Error *err) {
    *was_running = !try_lock(alive_fd, LOCK_EX);
    if (!*was_running) return true;
    /* A shared lock that can be had means users; one that cannot, that it is stopping already. */
    Wait wait = wait_begin(home, "stop");
    while (!try_lock(users_fd, LOCK_EX)) {
        if (time_now_ms() - wait.began_ms > LEAVING_MS && try_lock(users_fd, LOCK_SH))
            return error_failed(err, "other arbiter commands are using the private server; it will "
                                     "stop when the last of them ends");
        if (!wait_more(&wait, err)) return false;
    }
    while (!try_lock(alive_fd, LOCK_EX)) {
        keeper_dismiss(home);
        if (!wait_more(&wait, err)) return false;
    }
    return true;
}

bool server_stop(bool *was_running, Error *err) {
    *was_running = false;
    char *path = home_locate(err);
    if (!path) return false;
    Home home = {.fd = -1};
    int users_fd = -1, alive_fd = -1;
    bool stopped = access(path, F_OK) != 0 && errno == ENOENT;
    if (stopped || !home_open(&home, path, err) || !home_check_host(&home, err)) goto done;

    unlinkat(home.fd, HOME_PIN, 0);
    stopped = (users_fd = home_open_file(&home, HOME_USERS_LOCK, err)) >= 0 &&
              (alive_fd = home_open_file(&home, HOME_ALIVE_LOCK, err)) >= 0 &&
              stop_keeper(&home, users_fd, alive_fd, was_running, err);
    if (stopped) unlinkat(home.fd, HOME_HOST, 0);
done:
    if (alive_fd >= 0) close(alive_fd);
    if (users_fd >= 0) close(users_fd);
    home_close(&home);
    free(path);
    return stopped;
}

/* Links to `folder` from a short path that only this user can change, and returns that path. */
static char *make_shortcut(const char *folder, Error *err) {
    char *shelf = memory_format("/tmp/arbiter-%u", (unsigned)geteuid());
    uint64_t hash = 0;
    for (const char *at = folder; *at; at++) hash = rng_mix(hash + (unsigned char)*at);
    char *link = memory_format("%s/%016" PRIx64, shelf, hash);
    mkdir(shelf, 0700);
    struct stat status;
    if (lstat(shelf, &status) != 0 || status.st_mode != (S_IFDIR | 0700) ||
        status.st_uid != geteuid() || (symlink(folder, link) != 0 && errno != EEXIST)) {
        error_set(err, ERROR_FAILED,
                  "%.1000s cannot name a socket, and %s is not a private folder in which to link "
                  "to it; remove that, or use a shorter ARBITER_HOME",
                  folder, shelf);
        free(link);
        link = NULL;
    }
    free(shelf);
    return link;
}

char *server_outer_url(const Server *server, Error *err) {
    char *folder = memory_format("%s/" HOME_POSTGRES, server->home.path);
    /* libpq takes a comma to separate hosts. */
    if (strlen(folder) + sizeof "/" POSTGRES_SOCKET > sizeof(struct sockaddr_un){0}.sun_path ||
        strchr(folder, ',')) {
        char *shortcut = make_shortcut(folder, err);
        free(folder);
        folder = shortcut;
    }
    char *url = folder ? socket_url(folder) : NULL;
    free(folder);
    return url;
}
