#include "engine/players/outside/program.h"

#include "base/memory.h"
#include "base/time.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

/* Where Debian puts its engines; services and root do not have it on their PATH. */
#define GAMES_FOLDER "/usr/games"
#define USUAL_PATH "/usr/local/bin:/usr/bin:/bin"

enum { HASHES_KEPT = 64, CHUNK_SIZE = 1 << 16, TURN_WAIT_MS = 2 };

/* The engine may start in another folder, so a relative path would not do. */
static const char *try_path(const char *path, Program *program) {
    char here[PATH_MAX] = "";
    if (*path != '/' && !getcwd(here, sizeof here)) return strerror(errno);
    if (snprintf(program->path, PATH_MAX, "%s%s%s", here, *here ? "/" : "", path) >= PATH_MAX)
        return strerror(ENAMETOOLONG);
    if (stat(program->path, &program->status) != 0) return strerror(errno);
    if (!S_ISREG(program->status.st_mode)) return "it is not a file";
    return access(program->path, X_OK) == 0 ? NULL : "it is not executable; try chmod +x";
}

bool program_find(const char *command, Program *program, Error *err) {
    if (strchr(command, '/')) {
        const char *trouble = try_path(command, program);
        return !trouble || error_input(err, "cannot start %s: %s", command, trouble);
    }
    const char *listed = getenv("PATH");
    char *folders = memory_format("%s:" GAMES_FOLDER, listed ? listed : USUAL_PATH);
    bool found = false;
    for (char *rest = folders, *folder = NULL; !found && (folder = strsep(&rest, ":"));) {
        char *path = memory_format("%s/%s", *folder ? folder : ".", command);
        found = !try_path(path, program);
        free(path);
    }
    free(folders);
    return found || error_input(err,
                                "cannot start %s: it is not on the PATH or in " GAMES_FOLDER
                                "; give its path, such as ./%s",
                                command, command);
}

static bool same_time(struct timespec a, struct timespec b) {
    return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           same_time(a->st_mtim, b->st_mtim) && same_time(a->st_ctim, b->st_ctim);
}

bool program_is_unchanged(const Program *program) {
    struct stat now;
    return stat(program->path, &now) == 0 && same_file(&now, &program->status);
}

static PlayerStatus read_hash(const Program *program, const Switchboard *switchboard,
                              char sha256[SHA256_TEXT_SIZE], Error *err) {
    Sha256 hash = sha256_begin();
    unsigned char chunk[CHUNK_SIZE];
    int fd = open(program->path, O_RDONLY | O_CLOEXEC);
    ssize_t count = fd < 0 ? -1 : 1;
    while (count > 0 && switchboard_goes_on(switchboard)) {
        count = read(fd, chunk, sizeof chunk);
        if (count > 0) sha256_add(&hash, chunk, (size_t)count);
    }
    if (count < 0) error_input(err, "cannot read %s: %s", program->path, strerror(errno));
    if (fd >= 0) close(fd);
    if (count) return count < 0 ? PLAYER_UNABLE : PLAYER_STOPPED;
    sha256_finish(&hash, sha256);
    return PLAYER_OK;
}

typedef struct {
    struct stat status;
    char sha256[SHA256_TEXT_SIZE];
} KnownFile;

/* Held while a file is read: every slot starts the same engine at the same moment. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static KnownFile known[HASHES_KEPT];
static size_t known_count;

static bool recall(const Program *program, char sha256[SHA256_TEXT_SIZE]) {
    for (size_t i = 0; i < known_count && i < HASHES_KEPT; i++) {
        if (!same_file(&known[i].status, &program->status)) continue;
        memcpy(sha256, known[i].sha256, SHA256_TEXT_SIZE);
        return true;
    }
    return false;
}

PlayerStatus program_hash(const Program *program, const Switchboard *switchboard,
                          char sha256[SHA256_TEXT_SIZE], Error *err) {
    while (pthread_mutex_trylock(&lock) != 0) {
        if (!switchboard_goes_on(switchboard)) return PLAYER_STOPPED;
        time_sleep_ms(TURN_WAIT_MS);
    }
    PlayerStatus status = PLAYER_OK;
    if (!recall(program, sha256)) {
        status = read_hash(program, switchboard, sha256, err);
        if (status == PLAYER_OK && program_is_unchanged(program)) {
            KnownFile *file = &known[known_count++ % HASHES_KEPT];
            file->status = program->status;
            memcpy(file->sha256, sha256, SHA256_TEXT_SIZE);
        }
    }
    pthread_mutex_unlock(&lock);
    return status;
}
