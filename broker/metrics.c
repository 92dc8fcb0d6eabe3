#include "broker/metrics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static const char *const TAKE_BACK_NAMES[TAKE_BACK_COUNT] = {"left",    "crashed",  "silent",
                                                             "stalled", "declined", "lost"};

static bool check_database(const Figures *figures, Error *err) {
    const ClerkFigures *clerk = &figures->clerk;
    if (*clerk->trouble) return error_failed(err, "the database is failing: %s", clerk->trouble);
    if (!clerk->answered_ms) return error_failed(err, "the broker is starting");
    int64_t silence_ms = figures->taken_ms - clerk->answered_ms;
    return silence_ms < HEALTH_SILENCE_MS ||
           error_failed(err, "the database has not answered for %" PRId64 " s", silence_ms / 1000);
}

bool metrics_check_health(const Figures *figures, int64_t now_ms, Error *err) {
    int64_t silence_ms = now_ms - figures->taken_ms;
    if (figures->taken_ms && silence_ms >= HEALTH_SILENCE_MS)
        return error_failed(err, "the broker has not attended to its workers for %" PRId64 " s",
                            silence_ms / 1000);
    return check_database(figures, err);
}

bool metrics_check_readiness(const Figures *figures, int64_t now_ms, Error *err) {
    return metrics_check_health(figures, now_ms, err) &&
           (figures->desk.serving || error_failed(err, "standing by for another broker"));
}

static void add_heading(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_add_format(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void add_gauge(Buffer *out, const char *name, int64_t value, const char *help) {
    add_heading(out, name, "gauge", help);
    buffer_add_format(out, "%s %" PRId64 "\n", name, value);
}

static void add_counter(Buffer *out, const char *name, int64_t value, const char *help) {
    add_heading(out, name, "counter", help);
    buffer_add_format(out, "%s %" PRId64 "\n", name, value);
}

static void add_taken_back(Buffer *out, const DeskFigures *desk) {
    static const char name[] = "arbiter_items_taken_back_total";
    add_heading(out, name, "counter", "Leased items that were taken back from a worker.");
    for (int i = 0; i < TAKE_BACK_COUNT; i++)
        buffer_add_format(out, "%s{cause=\"%s\"} %" PRId64 "\n", name, TAKE_BACK_NAMES[i],
                          desk->taken_back[i]);
}

static void add_commit_times(Buffer *out, const CommitTimes *times) {
    static const char name[] = "arbiter_commit_duration_seconds";
    add_heading(out, name, "histogram", "Time taken to store a batch of games.");
    for (int i = 0; i < COMMIT_BUCKET_COUNT; i++)
        buffer_add_format(out, "%s_bucket{le=\"%g\"} %" PRId64 "\n", name,
                          (double)COMMIT_BUCKET_LIMITS_US[i] / 1e6, times->within[i]);
    buffer_add_format(out, "%s_bucket{le=\"+Inf\"} %" PRId64 "\n", name, times->count);
    buffer_add_format(out, "%s_sum %.6f\n", name, (double)times->total_us / 1e6);
    buffer_add_format(out, "%s_count %" PRId64 "\n", name, times->count);
}

/* A figure's text has no line break, which is the only other thing that a label must escape. */
static void add_label_text(Buffer *out, const char *text) {
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') buffer_add_char(out, '\\');
        buffer_add_char(out, *text);
    }
}

/* `offset` is that of one of the counts in RunFigures. */
static void add_run_gauge(Buffer *out, const char *name, const DeskFigures *desk, size_t offset,
                          const char *help) {
    add_heading(out, name, "gauge", help);
    for (size_t i = 0; i < desk->run_count; i++) {
        const RunFigures *run = &desk->runs[i];
        int64_t value = 0;
        memcpy(&value, (const char *)run + offset, sizeof value);
        buffer_add_format(out, "%s{run=\"%" PRId64 "\",name=\"", name, run->id);
        add_label_text(out, run->name);
        buffer_add_format(out, "\"} %" PRId64 "\n", value);
    }
}

static void add_process(Buffer *out) {
    char line[128], *rest = NULL;
    FILE *sizes = fopen("/proc/self/statm", "re");
    if (sizes && fgets(line, sizeof line, sizes)) {
        int64_t page_size = sysconf(_SC_PAGESIZE), pages = strtoll(line, &rest, 10);
        add_gauge(out, "process_virtual_memory_bytes", pages * page_size, "Virtual memory.");
        add_gauge(out, "process_resident_memory_bytes", strtoll(rest, NULL, 10) * page_size,
                  "Resident memory.");
    }
    if (sizes) fclose(sizes);
    add_heading(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    buffer_add_format(out, "process_cpu_seconds_total %.3f\n", (double)clock() / CLOCKS_PER_SEC);
}

void metrics_add_text(Buffer *out, const Figures *figures, int64_t now_ms) {
    const DeskFigures *desk = &figures->desk;
    Error cause;
    add_heading(out, "arbiter_build_info", "gauge", "The version of the broker.");
    buffer_add_text(out, "arbiter_build_info{version=\"" ARBITER_VERSION "\"} 1\n");
    add_gauge(out, "arbiter_healthy", metrics_check_health(figures, now_ms, &cause),
              "1 when /health answers 200.");
    add_gauge(out, "arbiter_serving", desk->serving, "1 when serving, 0 when standing by.");
    add_gauge(out, "arbiter_database_up", check_database(figures, &cause),
              "1 when the database does what is asked of it.");
    add_gauge(out, "arbiter_workers", desk->workers, "Workers that are present.");
    add_gauge(out, "arbiter_slots", desk->slots, "Games that they can play at once.");
    add_gauge(out, "arbiter_runs", (int64_t)desk->run_count, "Runs that are being served.");
    add_counter(out, "arbiter_games_stored_total", desk->records.stored, "Games committed.");
    add_counter(out, "arbiter_records_refused_total", desk->records.refused,
                "Records that failed the broker's checks.");
    add_counter(out, "arbiter_records_dropped_total", desk->records.dropped,
                "Records that came twice, late or unasked.");
    add_taken_back(out, desk);
    add_gauge(out, "arbiter_awaiting_commit_bytes", figures->clerk.waiting_bytes,
              "Games received and not yet committed.");
    add_commit_times(out, &figures->clerk.commits);
    add_run_gauge(out, "arbiter_run_items_planned", desk, offsetof(RunFigures, planned),
                  "Items in the run.");
    add_run_gauge(out, "arbiter_run_items_queued", desk, offsetof(RunFigures, queued),
                  "Items that wait for a worker.");
    add_run_gauge(out, "arbiter_run_items_in_play", desk, offsetof(RunFigures, in_play),
                  "Items that are leased to a worker.");
    add_run_gauge(out, "arbiter_run_items_stored", desk, offsetof(RunFigures, stored),
                  "Items that are committed.");
    add_process(out);
}
