#include "base/output.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/rng.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct Output {
    int fd;
    char *name;   /* For messages. */
    char *target; /* These two are NULL for a stream. */
    char *temporary;
    bool is_private;
    bool lost_reader;
};

static bool is_standard_output(const struct stat *file) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

/* `old` is the file that it will replace, or NULL. */
static int open_temporary(Output *output, const char *path, const struct stat *old) {
    /* A rename would get round the old file's being read-only. */
    if (old && access(path, W_OK) != 0) return -1;
    output->target = old ? realpath(path, NULL) : memory_text(path);
    if (!output->target) return -1;
    int folder_length = (int)(path_file_name(output->target) - output->target);
    output->temporary = memory_format("%.*s.arbiter-%016llx.tmp", folder_length, output->target,
                                      (unsigned long long)rng_unpredictable());
    mode_t mode = output->is_private ? 0600 : old ? old->st_mode & 0777 : 0666;
    int fd = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd >= 0 && old) fchmod(fd, mode);
    return fd;
}

static int open_path(Output *output, const char *path) {
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT && *path ? open_temporary(output, path, NULL) : -1;
    /* /dev/stdout may lead to a file that the shell is appending to. */
    if (is_standard_output(&old)) return STDOUT_FILENO;
    return S_ISREG(old.st_mode) ? open_temporary(output, path, &old)
                                : open(path, O_WRONLY | O_CLOEXEC);
}

void output_free(Output *output) {
    if (!output) return;
    if (output->fd >= 0 && output->fd != STDOUT_FILENO) {
        close(output->fd);
        output_abandon(output);
    }
    free(output->name);
    free(output->target);
    free(output->temporary);
    free(output);
}

static Output *open_output(Output settings, const char *path, Error *err) {
    bool is_standard = !path || strcmp(path, "-") == 0;
    Output *output = memory_new(1, sizeof *output);
    *output = settings;
    output->name = memory_text(is_standard ? "standard output" : path);
    output->fd = is_standard ? STDOUT_FILENO : open_path(output, path);
    if (output->fd >= 0) return output;
    bool is_full = errno == ENOSPC || errno == EDQUOT;
    error_set(err, is_full ? ERROR_FAILED : ERROR_INPUT, "cannot write to %s: %s", output->name,
              strerror(errno));
    output_free(output);
    return NULL;
}

Output *output_open(const char *path, Error *err) { return open_output((Output){0}, path, err); }

Output *output_open_private(const char *path, Error *err) {
    return open_output((Output){.is_private = true}, path, err);
}

Output *output_take_descriptor(int fd, const char *name) {
    Output *output = memory_new(1, sizeof *output);
    *output = (Output){.fd = fd, .name = memory_text(name)};
    return output;
}

static bool write_failed(const Output *output, Error *err) {
    return error_failed(err, "cannot write to %s: %s", output->name, strerror(errno));
}

bool output_write(Output *output, const void *bytes, size_t length, Error *err) {
    for (size_t done = 0; done < length;) {
        ssize_t written = write(output->fd, (const char *)bytes + done, length - done);
        if (written < 0 && errno != EINTR) {
            output->lost_reader = errno == EPIPE;
            return write_failed(output, err);
        }
        if (written > 0) done += (size_t)written;
    }
    return true;
}

bool output_finish(Output *output, Error *err) {
    if (!output_is_file(output)) return true;
    /* Some file systems report a full disk only when the data is flushed. */
    return (fdatasync(output->fd) == 0 && rename(output->temporary, output->target) == 0) ||
           write_failed(output, err);
}

void output_abandon(const Output *output) {
    if (output->temporary) unlink(output->temporary);
}

bool output_is_file(const Output *output) { return output->temporary != NULL; }
bool output_lost_reader(const Output *output) { return output->lost_reader; }
