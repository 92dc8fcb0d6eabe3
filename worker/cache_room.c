#include "worker/cache_room.h"

#include "base/folder.h"
#include "base/log.h"
#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_DIGITS = 64, ENGINE_DIGITS = 32 };

typedef struct {
    char *path;
    struct stat status;
    int users; /* Of a file: the links to it among the engines. */
} Entry;

typedef struct {
    Entry *entries;
    size_t count, capacity;
} Listing;

static int open_folder(const char *path) { return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC); }

void cache_release(CacheHold *hold) {
    if (!atomic_exchange(&hold->is_held, false) || hold->fd < 0) return;
    futimens(hold->fd, NULL);
    /* An engine that is being started shares the descriptor for a moment. */
    flock(hold->fd, LOCK_UN);
    close(hold->fd);
}

bool cache_hold(CacheHold *hold, const char *folder) {
    int fd = open_folder(folder);
    if (fd >= 0 && flock(fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(fd);
        return false;
    }
    cache_release(hold);
    if (fd >= 0) futimens(fd, NULL);
    hold->fd = fd;
    hold->is_held = true;
    return true;
}

/* A descriptor that keeps holds out until it is given to `unlock`; or -1. */
static int lock_alone(const char *folder) {
    int fd = open_folder(folder);
    if (fd < 0 || flock(fd, LOCK_EX | LOCK_NB) == 0) return fd;
    close(fd);
    return -1;
}

static void unlock(int fd) {
    flock(fd, LOCK_UN);
    close(fd);
}

static bool is_hash(const char *name, size_t digits) {
    return strspn(name, "0123456789abcdef") == digits &&
           (!name[digits] || strncmp(name + digits, ".part-", strlen(".part-")) == 0);
}

/* Those that are named for a hash of so many digits; with 0, all. Links are followed. */
static Listing list(const char *parent, const char *child, size_t digits) {
    Listing listing = {0};
    char *path = memory_format("%s/%s", parent, child);
    DIR *folder = opendir(path);
    for (const struct dirent *found; folder && (found = readdir(folder));) {
        Entry entry = {0};
        if ((digits && !is_hash(found->d_name, digits)) ||
            fstatat(dirfd(folder), found->d_name, &entry.status, 0) != 0)
            continue;
        entry.path = memory_format("%s/%s", path, found->d_name);
        listing.entries =
            memory_reserve(listing.entries, &listing.capacity, listing.count + 1, sizeof entry);
        listing.entries[listing.count++] = entry;
    }
    if (folder) closedir(folder);
    free(path);
    return listing;
}

static void clear(Listing *listing) {
    for (size_t i = 0; i < listing->count; i++) free(listing->entries[i].path);
    free(listing->entries);
}

static int by_inode(const void *a, const void *b) {
    ino_t x = ((const Entry *)a)->status.st_ino, y = ((const Entry *)b)->status.st_ino;
    return (x > y) - (x < y);
}

static int by_last_use(const void *a, const void *b) {
    struct timespec x = ((const Entry *)a)->status.st_mtim, y = ((const Entry *)b)->status.st_mtim;
    if (x.tv_sec != y.tv_sec) return x.tv_sec > y.tv_sec ? 1 : -1;
    return (x.tv_nsec > y.tv_nsec) - (x.tv_nsec < y.tv_nsec);
}

/* Adds `change` to the users of each file that the engine links to, and removes those that are left
 * with none. Gives the bytes of these. */
static int64_t count_users(Listing *files, const Entry *engine, int change) {
    int64_t freed = 0;
    Listing links = list(engine->path, ".", 0);
    for (size_t i = 0; files->count && i < links.count; i++) {
        Entry *file =
            bsearch(&links.entries[i], files->entries, files->count, sizeof *file, by_inode);
        if (file && (file->users += change) == 0 && unlink(file->path) == 0)
            freed += file->status.st_size;
    }
    clear(&links);
    return freed;
}

static int64_t evict(Listing *files, const Entry *engine) {
    int lock = lock_alone(engine->path);
    if (lock < 0) return 0;
    int64_t freed = count_users(files, engine, -1);
    folder_remove(engine->path);
    unlock(lock);
    log_event("removed an unused engine from the cache (%lld bytes)", (long long)freed);
    return freed;
}

void cache_prune(const char *folder, int64_t limit_bytes) {
    int lock = lock_alone(folder);
    if (lock < 0) return;
    Listing files = list(folder, "files", FILE_DIGITS),
            engines = list(folder, "engines", ENGINE_DIGITS);
    if (files.count) qsort(files.entries, files.count, sizeof(Entry), by_inode);
    if (engines.count) qsort(engines.entries, engines.count, sizeof(Entry), by_last_use);
    for (size_t i = 0; i < engines.count; i++) count_users(&files, &engines.entries[i], 1);
    int64_t bytes = 0;
    for (size_t i = 0; i < files.count; i++) {
        if (files.entries[i].users)
            bytes += files.entries[i].status.st_size;
        else
            unlink(files.entries[i].path);
    }
    for (size_t i = 0; i < engines.count && bytes > limit_bytes; i++)
        bytes -= evict(&files, &engines.entries[i]);
    clear(&engines);
    clear(&files);
    unlock(lock);
}
