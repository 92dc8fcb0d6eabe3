#include "store/db_tool.h"

#include "base/memory.h"
#include "store/db_client.h"
#include "store/server/programs.h"
#include "store/server/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { WORDS_MAX = 16, COMPLAINT_SIZE = 1500 };

struct DbTool {
    const char *name;
    pid_t child;
    int pipe_fd;
    int complaints_fd; /* Its standard error: a file, which it can never block on. */
};

/* Returns 0, or the reason why not. */
static int launch(DbTool *tool, const char *const *words, DbToolUse use, int input_fd) {
    int ends[2];
    tool->complaints_fd = memfd_create("complaints", MFD_CLOEXEC);
    if (tool->complaints_fd < 0 || pipe2(ends, O_CLOEXEC) != 0) return errno;
    bool we_write = use == DB_TOOL_WRITES;
    tool->pipe_fd = ends[we_write];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[!we_write],
                                     we_write ? STDIN_FILENO : STDOUT_FILENO);
    if (we_write)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    if (use == DB_TOOL_CONVERTS) posix_spawn_file_actions_adddup2(&actions, input_fd, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, tool->complaints_fd, STDERR_FILENO);
    int reason = posix_spawn(&tool->child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[!we_write]);
    return reason;
}

static void tool_free(DbTool *tool) {
    if (tool->pipe_fd >= 0) close(tool->pipe_fd);
    if (tool->complaints_fd >= 0) close(tool->complaints_fd);
    free(tool);
}

DbTool *db_tool_start(const Db *db, const char *const *words, DbToolUse use, int input_fd,
                      Error *err) {
    DbTool *tool = NULL;
    char *program = programs_find_matching(words[0], db_server_version(db) / 10000, err);
    char *url = program ? db_client_prepare(db, err) : NULL;
    if (!url) goto done;

    const char *all[WORDS_MAX] = {program};
    size_t count = 1;
    for (; words[count]; count++) {
        REQUIRE(count + 4 < WORDS_MAX);
        all[count] = words[count];
    }
    if (use != DB_TOOL_CONVERTS) {
        all[count++] = "--no-password";
        all[count++] = "--dbname";
        all[count] = url;
    }
    tool = memory_new(1, sizeof *tool);
    *tool = (DbTool){.name = words[0], .pipe_fd = -1, .complaints_fd = -1};
    int reason = launch(tool, all, use, input_fd);
    if (reason) {
        error_set(err, ERROR_FAILED, "cannot run %s: %s", program, strerror(reason));
        tool_free(tool);
        tool = NULL;
    }
done:
    free(url);
    free(program);
    return tool;
}

size_t db_tool_read(DbTool *tool, void *bytes, size_t size) {
    ssize_t count = TEMP_FAILURE_RETRY(read(tool->pipe_fd, bytes, size));
    REQUIRE(count >= 0);
    return (size_t)count;
}

bool db_tool_write(DbTool *tool, const void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t count =
            TEMP_FAILURE_RETRY(write(tool->pipe_fd, (const char *)bytes + done, length - done));
        if (count < 0) return false;
        done += (size_t)count;
    }
    return true;
}

bool db_tool_finish(DbTool *tool, Error *err) {
    close(tool->pipe_fd);
    tool->pipe_fd = -1;
    bool succeeded = spawn_succeeds(tool->child);
    if (!succeeded) {
        char said[COMPLAINT_SIZE + 1] = "";
        ssize_t length = pread(tool->complaints_fd, said, COMPLAINT_SIZE, 0);
        if (length > 0 && said[length - 1] == '\n') said[length - 1] = '\0';
        error_set(err, ERROR_FAILED, "%s failed%s%s", tool->name, *said ? ":\n" : "", said);
    }
    tool_free(tool);
    return succeeded;
}
