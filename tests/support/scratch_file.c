#include "tests/support/scratch_file.h"

#include "tests/support/test.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

const char *scratch_file(const char *bytes, size_t length) {
    static int fd = -1;
    static char path[32];
    if (fd < 0) fd = memfd_create("scratch", MFD_CLOEXEC);
    assert_int_equal(ftruncate(fd, 0), 0);
    assert_int_equal(pwrite(fd, bytes, length, 0), length);
    snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    return path;
}

const char *scratch_text(const char *text) { return scratch_file(text, strlen(text)); }
