#include "cli/follow.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "base/time.h"
#include "cli/progress.h"

#include <inttypes.h>

enum {
    /* A run shows as paused for a moment before it is claimed, and while its owner reconnects. */
    PAUSE_GRACE_MS = 2000,
    OUTAGE_MAX_MS = 5 * 60 * 1000,
    QUERY_DEADLINE_MS = 10000,
};

typedef struct {
    Progress progress;
    Run run;
    int64_t playing_ms; /* When it was last seen queued or running. */
    int64_t answered_ms;
    bool warned;
} Follower;

typedef enum { STEP_AGAIN, STEP_FINISHED, STEP_FAILED } Step;

static Step look(Follower *follower, Db *db, int64_t run_id, Error *err) {
    const Run *run = &follower->run;
    bool answered = progress_refresh(&follower->progress, db, run_id, &follower->run, err);
    int64_t now_ms = time_now_ms();
    if (!answered) {
        if (db_is_connected(db) || now_ms - follower->answered_ms > OUTAGE_MAX_MS)
            return STEP_FAILED;
        if (!follower->warned) log_warning("%s\nstill trying", err->text);
        follower->warned = true;
        follower->playing_ms = now_ms;
        return STEP_AGAIN;
    }
    follower->answered_ms = now_ms;
    follower->warned = false;
    if (run->state == RUN_QUEUED || run->state == RUN_RUNNING) {
        follower->playing_ms = now_ms;
        return STEP_AGAIN;
    }
    if (run->state == RUN_PAUSED && now_ms - follower->playing_ms < PAUSE_GRACE_MS)
        return STEP_AGAIN;
    return progress_verdict(db, run, err) ? STEP_FINISHED : STEP_FAILED;
}

bool follow_run(Db *db, int64_t run_id, int64_t timeout_ms, Error *err) {
    Wakeup interrupt = interrupt_catch();
    int64_t started_ms = time_now_ms();
    Follower follower = {.playing_ms = started_ms, .answered_ms = started_ms};
    db_set_deadline(db, QUERY_DEADLINE_MS);
    Step step = STEP_AGAIN;
    while ((step = look(&follower, db, run_id, err)) == STEP_AGAIN) {
        if (timeout_ms >= 0 && time_now_ms() - started_ms >= timeout_ms) {
            error_failed(err, "run %" PRId64 " has not finished within %s", run_id,
                         time_format_duration(timeout_ms, (char[DURATION_TEXT_SIZE]){0}));
            break;
        }
        if (wakeup_await(interrupt, PROGRESS_EVERY_MS) || interrupt_signal()) {
            error_set(err, ERROR_INTERRUPTED, "stopped waiting; run %" PRId64 " goes on", run_id);
            break;
        }
    }
    db_set_deadline(db, DB_DEADLINE_MS);
    progress_end();
    run_clear(&follower.run);
    return step == STEP_FINISHED;
}
