#include "worker/engine_log.h"

#include "base/log.h"
#include "base/memory.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool engine_log_prepare(const char *folder, Error *err) {
    char *inside = memory_format("%s/.", folder);
    bool ready = (mkdir(folder, 0777) == 0 || errno == EEXIST) && access(inside, W_OK | X_OK) == 0;
    if (!ready) error_input(err, "cannot write engine logs in %s: %s", folder, strerror(errno));
    free(inside);
    return ready;
}

/* Games matter more than their logs, so play goes on. */
static void warn_once(void) {
    static atomic_flag warned = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&warned))
        log_warning("engine logs are incomplete: %s", strerror(errno));
}

FILE *engine_log_open(const char *folder, int64_t run_id, int64_t game_number) {
    char *path =
        memory_format("%s/run-%" PRId64 "-game-%" PRId64 ".log", folder, run_id, game_number);
    FILE *log = fopen(path, "ae");
    if (!log) warn_once();
    free(path);
    return log;
}

void engine_log_close(FILE *log) {
    if (!log) return;
    bool failed = ferror(log);
    if (fclose(log) != 0 || failed) warn_once();
}
