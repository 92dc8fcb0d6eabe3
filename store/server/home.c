#include "store/server/home.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ELSEWHERE "set ARBITER_HOME to a folder of your own, or use --db"

char *home_locate(Error *err) {
    const char *path = getenv("ARBITER_HOME");
    if (path && *path) return memory_text(path);
    path = getenv("XDG_DATA_HOME");
    if (path && *path == '/') return memory_format("%s/arbiter", path);
    path = getenv("HOME");
    if (!path || !*path) {
        const struct passwd *account = getpwuid(geteuid());
        path = account ? account->pw_dir : NULL;
    }
    if (path) return memory_format("%s/.local/share/arbiter", path);
    error_set(err, ERROR_FAILED, "there is no home folder for the private server; " ELSEWHERE);
    return NULL;
}

/* Leaves in errno why the last of them could not be made. */
static bool make_folders(const char *path) {
    char *part = memory_text(path);
    int reason = 0;
    for (char *end = part; *end;) {
        end = strchrnul(end + 1, '/');
        char after = *end;
        *end = '\0';
        if (mkdir(part, 0700) == 0 || errno == EEXIST)
            reason = 0;
        else if (!reason)
            reason = errno;
        *end = after;
    }
    free(part);
    errno = reason;
    return !reason;
}

bool home_open(Home *home, const char *path, Error *err) {
    *home = (Home){.fd = -1};
    if (make_folders(path) && (home->path = realpath(path, NULL)))
        home->fd = open(home->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (home->fd >= 0) return true;
    error_set(err, ERROR_FAILED, "cannot keep the private server in %.1000s: %s; " ELSEWHERE, path,
              strerror(errno));
    home_close(home);
    return false;
}

void home_close(Home *home) {
    if (home->fd >= 0) close(home->fd);
    free(home->path);
    *home = (Home){.fd = -1};
}

static int cannot_use(const Home *home, const char *name, Error *err) {
    error_set(err, ERROR_FAILED, "cannot use %.1000s/%s: %s; " ELSEWHERE, home->path, name,
              strerror(errno));
    return -1;
}

int home_open_file(const Home *home, const char *name, Error *err) {
    int fd = openat(home->fd, name, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    return fd >= 0 ? fd : cannot_use(home, name, err);
}

int home_open_postgres(const Home *home, Error *err) {
    if (mkdirat(home->fd, HOME_POSTGRES, 0700) != 0 && errno != EEXIST)
        return cannot_use(home, HOME_POSTGRES, err);
    int fd = openat(home->fd, HOME_POSTGRES, O_RDONLY | O_DIRECTORY | O_CLOEXEC | O_NOFOLLOW);
    return fd >= 0 ? fd : cannot_use(home, HOME_POSTGRES, err);
}

void home_read_line(int folder_fd, const char *name, char *line, size_t size) {
    int fd = openat(folder_fd, name, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    ssize_t length = fd < 0 ? 0 : read(fd, line, size - 1);
    if (fd >= 0) close(fd);
    line[length > 0 ? length : 0] = '\0';
    line[strcspn(line, "\n")] = '\0';
}

bool home_check_host(const Home *home, Error *err) {
    char ours[HOST_NAME_MAX + 1] = "", recorded[HOST_NAME_MAX + 1];
    gethostname(ours, sizeof ours);
    home_read_line(home->fd, HOME_HOST, recorded, sizeof recorded);
    if (!*recorded || strcmp(recorded, ours) == 0) return true;
    return error_failed(err,
                        "the private server in %s is running on the host %s; work there, or share "
                        "a database with --db\nif that host is gone, delete %s/" HOME_HOST,
                        home->path, recorded, home->path);
}

bool home_record_host(const Home *home, Error *err) {
    char ours[HOST_NAME_MAX + 1] = "";
    gethostname(ours, sizeof ours);
    /* Renamed into place, so that nobody reads half a name. */
    int fd = home_open_file(home, HOME_HOST ".new", err);
    if (fd < 0) return false;
    bool recorded = dprintf(fd, "%s\n", ours) > 0 &&
                    renameat(home->fd, HOME_HOST ".new", home->fd, HOME_HOST) == 0;
    if (!recorded) cannot_use(home, HOME_HOST, err);
    close(fd);
    return recorded;
}
