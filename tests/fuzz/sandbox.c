#include "tests/fuzz/sandbox.h"

#include "base/folder.h"
#include "base/memory.h"

#include <fcntl.h>
#include <unistd.h>

static char *folder, *path;

static void remove_folder(void) { folder_remove(folder); }

const char *sandbox_write(const char *name, const char *bytes, size_t length) {
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        folder = memory_format("%s/arbiter-fuzz-XXXXXX", parent && *parent ? parent : "/tmp");
        REQUIRE(mkdtemp(folder) && atexit(remove_folder) == 0);
    }
    free(path);
    path = memory_format("%s/%s", folder, name);
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0700);
    REQUIRE(fd >= 0 && write(fd, bytes, length) == (ssize_t)length);
    REQUIRE(ftruncate(fd, (off_t)length) == 0 && close(fd) == 0);
    return path;
}
