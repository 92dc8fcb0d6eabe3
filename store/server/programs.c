#include "store/server/programs.h"

#include "base/memory.h"
#include "store/server/server.h"
#include "store/server/spawn.h"

#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char **paths;
    size_t count, capacity;
} Folders;

static bool holds(const char *folder, const char *program) {
    char *path = memory_format("%s/%s", folder, program);
    bool found = access(path, X_OK) == 0;
    free(path);
    return found;
}

static void add_if_holding(Folders *folders, const char *folder, const char *program) {
    if (*folder != '/' || !holds(folder, program)) return;
    folders->paths =
        memory_reserve(folders->paths, &folders->capacity, folders->count + 1, sizeof(char *));
    folders->paths[folders->count++] = memory_text(folder);
}

/* The PATH's folders, then those of Debian's and the RPM packages, newest first. */
static Folders list_folders(const char *program) {
    Folders folders = {0};
    const char *path = getenv("PATH");
    char *list = memory_format("%s:/usr/bin", path ? path : "");
    for (char *rest = list, *folder; (folder = strsep(&rest, ":"));)
        add_if_holding(&folders, folder, program);
    free(list);

    glob_t found = {0};
    glob("{/usr/pgsql-,/usr/lib/postgresql/}[1-9][0-9]/bin", GLOB_BRACE, NULL, &found);
    for (size_t i = found.gl_pathc; i-- > 0;) add_if_holding(&folders, found.gl_pathv[i], program);
    globfree(&found);
    return folders;
}

static void folders_free(Folders *folders) {
    while (folders->count) free(folders->paths[--folders->count]);
    free(folders->paths);
}

/* What `--version` says, or 0. */
static int read_major(const char *folder, const char *name) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return 0;
    char *program = memory_format("%s/%s", folder, name);
    Error ignored;
    pid_t child = spawn(&(Spawn){.program = program,
                                 .words = (const char *const[]){program, "--version", NULL},
                                 .output_fd = ends[1],
                                 .folder_fd = -1,
                                 .lock_fd = -1},
                        &ignored);
    close(ends[1]);
    char said[128] = "";
    if (child > 0 && spawn_succeeds(child) && read(ends[0], said, sizeof said - 1) < 0) *said = 0;
    close(ends[0]);
    free(program);
    return (int)strtol(said + strcspn(said, "0123456789"), NULL, 10);
}

/* `initdb` runs the `postgres` beside it, so a link to either leads to the folder of both. */
static char *follow_to_installation(const char *folder) {
    char *link = memory_format("%s/initdb", folder), *real = realpath(link, NULL);
    free(link);
    char *name = real ? strrchr(real, '/') : NULL;
    if (name) *name = '\0';
    return real;
}

char *programs_find_server(int major, Error *err) {
    Folders folders = list_folders("initdb");
    char *best = NULL;
    int best_major = SERVER_VERSION_MIN - 1;
    for (size_t i = 0; i < folders.count && !(best && major); i++) {
        char *folder = follow_to_installation(folders.paths[i]);
        int found = folder ? read_major(folder, "postgres") : 0;
        if (major ? found != major : found <= best_major) {
            free(folder);
            continue;
        }
        free(best);
        best = folder;
        best_major = found;
    }
    folders_free(&folders);
    if (!best && major)
        error_set(err, ERROR_FAILED,
                  "its data was written by PostgreSQL %d, which is not installed; install that "
                  "version (postgresql-%d) or put its initdb on the PATH, or use --db. With it, "
                  "`arbiter db backup` makes a file that any newer PostgreSQL can restore",
                  major, major);
    else if (!best)
        error_set(err, ERROR_FAILED,
                  "no PostgreSQL server of version %d or later is installed; install one (`apt "
                  "install postgresql`) or put its initdb on the PATH, or use --db",
                  SERVER_VERSION_MIN);
    return best;
}

char *programs_find_client(const char *name, Error *err) {
    Folders folders = list_folders(name);
    char *path = folders.count ? memory_format("%s/%s", folders.paths[0], name) : NULL;
    folders_free(&folders);
    if (!path)
        error_set(err, ERROR_FAILED, "cannot find %s; install PostgreSQL's client programs", name);
    return path;
}

char *programs_find_matching(const char *name, int major, Error *err) {
    Folders folders = list_folders(name);
    const char *best = NULL;
    int best_major = 0;
    /* From the back, for the one on Debian's PATH picks its version anew each time. */
    for (size_t i = folders.count; i-- > 0 && best_major != major;) {
        int found = read_major(folders.paths[i], name);
        if (found < major || (best && found >= best_major)) continue;
        best = folders.paths[i];
        best_major = found;
    }
    char *path = best ? memory_format("%s/%s", best, name) : NULL;
    folders_free(&folders);
    if (!path)
        error_set(err, ERROR_FAILED,
                  "cannot find a %s for PostgreSQL %d; install postgresql-client-%d, or put one on "
                  "the PATH",
                  name, major, major);
    return path;
}
