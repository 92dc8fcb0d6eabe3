#include "cli/host/host.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"
#include "broker/broker.h"
#include "cli/follow.h"
#include "cli/host/engine_check.h"
#include "cli/host/own_worker.h"
#include "cli/host/watch_thread.h"
#include "cli/print_report.h"
#include "cli/progress.h"
#include "jobs/concurrency.h"
#include "kinds/kinds.h"
#include "store/players.h"
#include "worker/engine_log.h"

#include <inttypes.h>
#include <stdio.h>

/* The bar must not keep a dead worker, or Ctrl-C, waiting on a database that hangs. */
enum { PROGRESS_DEADLINE_MS = 3000 };

struct Host {
    HostConfig config;
    Db *db;
    ReportForm form;
    Broker *broker; /* NULL with --detach. */
    OwnWorker worker;
    WatchThread *watch; /* With --watch, during play. */
    EngineCheck tried;  /* Empty until the engines have been tried. */
    Wakeup stop;        /* For the broker's thread, which answers with `stopped`. */
    Wakeup stopped;
    bool served;
    Error serve_error;
};

HostConfig host_config(const Arguments *arguments) {
    return (HostConfig){.db_url = arguments_value(arguments, "db"),
                        .concurrency = arguments_value(arguments, "concurrency"),
                        .listen = arguments_value(arguments, "listen"),
                        .keys = arguments_value(arguments, "keys"),
                        .engines = arguments_value(arguments, "engines"),
                        .engine_log = arguments_value(arguments, "engine-log"),
                        .allow_changed = arguments_has(arguments, "allow-changed"),
                        .detach = arguments_has(arguments, "detach"),
                        .watch = arguments_has(arguments, "watch"),
                        .json = arguments_has(arguments, "json")};
}

bool host_read_slots(const char *concurrency, int *slots, Error *err) {
    return concurrency_parse(concurrency ? concurrency : "1x", machine_cores(), slots, err) ||
           error_context(err, "--concurrency");
}

static bool open_to_play(Host *host, Error *err) {
    const char *listen = host->config.listen, *keys = host->config.keys;
    Endpoint shared;
    if (!host_read_slots(host->config.concurrency, &host->worker.slots, err)) return false;
    if (host->config.watch && !watch_thread_check(err)) return false;
    if (listen && !service_read_endpoint(listen, keys, &shared, err))
        return error_context(err, "--listen");
    if (keys && !listen) return error_input(err, "--keys is for workers that join; add --listen");
    if (!listen && !host->worker.slots)
        return error_input(err, "with --concurrency 0 nothing is played here; add --listen so that "
                                "workers can join");
    const BrokerConfig config = {
        host->config.db_url, VENUE_HERE, listen ? WORKERS_ANY : WORKERS_OWN, KINDS,
        AUDIT_RATE_DEFAULT,  keys};
    host->worker.broker = endpoint_private();
    host->worker.engines = host->config.engines;
    host->worker.engine_log = host->config.engine_log;
    if (host->worker.engine_log && !engine_log_prepare(host->worker.engine_log, err)) return false;
    host->db = db_open(config.db_url, err);
    host->broker = host->db ? broker_open(&config, err) : NULL;
    if (!host->broker ||
        !broker_listen(host->broker, &host->worker.broker, ACCESS_THIS_USER, err) ||
        (listen && !broker_listen(host->broker, &shared, ACCESS_ANYONE, err)))
        return false;
    if (listen) service_invite(&shared, keys);
    return true;
}

static bool open_to_queue(Host *host, Error *err) {
    if (host->config.concurrency || host->config.listen || host->config.keys ||
        host->config.engines || host->config.engine_log)
        return error_input(err, "--detach leaves the playing to the standing broker; drop "
                                "--concurrency, --listen, --keys, --engines and --engine-log");
    if (host->config.watch)
        return error_input(err, "--detach returns at once; drop --watch, and use `arbiter watch`");
    host->db = db_open(host->config.db_url, err);
    return host->db != NULL;
}

Host *host_open(const HostConfig *config, Error *err) {
    Host *host = memory_new(1, sizeof *host);
    host->config = *config;
    host->form = config->json ? REPORT_JSON : REPORT_TEXT;
    host->stop = wakeup_open();
    host->stopped = wakeup_open();
    if ((config->detach ? open_to_queue : open_to_play)(host, err)) return host;
    host_close(host);
    return NULL;
}

void host_close(Host *host) {
    if (!host) return;
    broker_close(host->broker);
    engine_check_clear(&host->tried);
    db_close(host->db);
    wakeup_close(host->stopped);
    wakeup_close(host->stop);
    free(host);
}

Db *host_db(const Host *host) { return host->db; }

static void *serve(void *argument) {
    Host *host = argument;
    host->served = broker_serve(host->broker, host->stop, &host->serve_error);
    wakeup_raise(host->stopped);
    return NULL;
}

/* The broker reports trouble with the database, and waits it out; so must this. */
static bool look(Host *host, Progress *progress, int64_t run_id, Run *run, Error *err) {
    Observer *observer = host->config.observer;
    if (!observer && !watch_thread_tend(host->watch)) {
        progress_refresh(progress, host->db, run_id, run, err);
        return true;
    }
    run_clear(run);
    return ((db_is_connected(host->db) || db_reconnect(host->db, err)) &&
            run_load(host->db, run_id, run, err) &&
            (!observer || observer->look(observer, host->db, run_id, err))) ||
           !db_is_connected(host->db);
}

/* Until the broker is done, the user interrupts or the worker cannot be kept alive. */
static bool supervise(Host *host, int64_t run_id, Error *err) {
    Progress progress = {0};
    Run run = {0};
    bool alive = true;
    db_set_deadline(host->db, PROGRESS_DEADLINE_MS);
    while (!interrupt_signal() &&
           (alive = own_worker_tend(&host->worker, run_items_stored(&run), err))) {
        alive = look(host, &progress, run_id, &run, err);
        if (!alive || interrupt_signal() || wakeup_await(host->stopped, PROGRESS_EVERY_MS)) break;
    }
    db_set_deadline(host->db, DB_DEADLINE_MS);
    progress_end();
    run_clear(&run);
    return alive;
}

static bool open_watch(Host *host, int64_t run_id, Error *err) {
    if (host->config.watch) host->watch = watch_thread_open(host->config.db_url, run_id, err);
    return !host->config.watch || host->watch;
}

static void close_watch(Host *host, WatchThreadClosing closing) {
    watch_thread_close(host->watch, closing);
    host->watch = NULL;
}

static bool play(Host *host, int64_t run_id, Error *err) {
    pthread_t thread;
    interrupt_catch();
    if (!broker_claim(host->broker, run_id, err) ||
        !thread_start(&thread, "broker", serve, host, err))
        return false;
    bool supervised = open_watch(host, run_id, err) && supervise(host, run_id, err);
    if (!supervised || interrupt_signal()) close_watch(host, WATCH_CLOSE_AT_ONCE);
    if (interrupt_signal()) log_notice("pausing; Ctrl-C again stops at once");
    own_worker_stop(&host->worker);
    wakeup_raise(host->stop);
    pthread_join(thread, NULL);
    broker_close(host->broker);
    host->broker = NULL;
    close_watch(host, host->served ? WATCH_CLOSE_WHEN_LEFT : WATCH_CLOSE_AT_ONCE);
    if (supervised && !host->served) *err = host->serve_error;
    return supervised && host->served;
}

/* If this machine is to play: tries the job's engines, and suits the slots to them. */
static bool prepare_to_play(Host *host, const Job *job, const Book *book, Error *err) {
    if (!host->worker.slots || host->tried.identities) return true;
    Absence absence = host->config.listen ? ABSENCE_IS_NOTICE : ABSENCE_IS_ERROR;
    if (!engine_check_run(job, book, host->config.engines, absence, &host->tried, err))
        return false;
    int cores = machine_cores(), threads = host->tried.threads;
    if (!host->config.concurrency) host->worker.slots = cores > threads ? cores / threads : 1;
    if (job_is_timed(job) && (int64_t)host->worker.slots * threads > cores)
        log_warning("timed games on %lld threads will take time from each other on %d cores",
                    (long long)host->worker.slots * threads, cores);
    return true;
}

/* The broker would refuse the games of a changed engine; this says so before any is played. */
static bool check_builds(Host *host, int64_t run_id, const Job *job, Error *err) {
    if (host->config.allow_changed) return players_unpin_builds(host->db, run_id, err);
    const Identity *found = host->tried.identities;
    if (!found) return true;
    Identity *pinned = players_load_builds(host->db, run_id, job, err);
    bool same = pinned != NULL;
    for (int i = 0; same && i < job->player_count; i++)
        same =
            !*found[i].sha256 || players_check_build(&job->players[i], &pinned[i], &found[i], err);
    free(pinned);
    return same;
}

static bool check_job(Host *host, int64_t run_id, Error *err) {
    Job *job = run_read_job(host->db, run_id, KINDS, err);
    bool sound =
        job && prepare_to_play(host, job, NULL, err) && check_builds(host, run_id, job, err);
    job_free(job);
    return sound;
}

bool host_try_engines(Host *host, int64_t run_id, Error *err) {
    Job *job = run_read_job(host->db, run_id, KINDS, err);
    bool ready = job && prepare_to_play(host, job, NULL, err);
    job_free(job);
    return ready;
}

static bool conclude(Host *host, const Run *run, Error *err) {
    Observer *observer = host->config.observer;
    if (observer)
        return observer->look(observer, host->db, run->id, err) &&
               progress_verdict(host->db, run, err);
    bool finished = false;
    if (run->state == RUN_QUEUED || run->state == RUN_RUNNING) {
        log_notice("run %" PRId64 " is in another broker's hands; following it", run->id);
        finished = follow_run(host->db, run->id, -1, err);
    } else {
        finished = progress_verdict(host->db, run, err);
    }
    if (!finished && !interrupt_signal()) report_print_salvage(host->db, run->id, host->form);
    return finished && report_print(host->db, run->id, host->form, err);
}

/* Plays what the run lacks, showing progress, and prints its report. */
static bool host_play(Host *host, int64_t run_id, Error *err) {
    Run run = {0};
    bool played = check_job(host, run_id, err) && play(host, run_id, err) &&
                  (db_is_connected(host->db) || db_reconnect(host->db, err)) &&
                  run_load(host->db, run_id, &run, err) && conclude(host, &run, err);
    if (!played && interrupt_signal()) err->kind = ERROR_INTERRUPTED;
    run_clear(&run);
    return played;
}

static bool print_id(const Host *host, int64_t run_id) {
    if (host->form == REPORT_JSON)
        printf("{\"id\": %" PRId64 "}\n", run_id);
    else
        printf("%" PRId64 "\n", run_id);
    return true;
}

bool host_start(Host *host, RunDraft *draft, int64_t *run_id, Error *err) {
    if (host->config.detach)
        return draft_store(draft, host->db, VENUE_QUEUE, 0, run_id, err) && print_id(host, *run_id);
    bool stored = prepare_to_play(host, draft->job, draft->book, err) &&
                  draft_store(draft, host->db, VENUE_HERE, 0, run_id, err);
    bool is_empty = !draft->job->kind->size(draft->job).items;
    draft_clear(draft);
    return stored && (is_empty ? report_print(host->db, *run_id, host->form, err)
                               : host_play(host, *run_id, err));
}

static bool enqueue(Host *host, int64_t run_id, Error *err) {
    return run_enqueue(host->db, run_id, err) && print_id(host, run_id);
}

static bool continue_from(Host *host, const Run *run, Error *err) {
    if (run->state == RUN_CANCELLED) return progress_verdict(host->db, run, err);
    if (host->config.detach) {
        if (run->state == RUN_RUNNING)
            log_notice("run %" PRId64 " is being played, and is left where it is", run->id);
        return check_job(host, run->id, err) && enqueue(host, run->id, err);
    }
    if (run->state == RUN_RUNNING && host->config.allow_changed &&
        !players_unpin_builds(host->db, run->id, err))
        return false;
    if (run->state != RUN_FINISHED && run->state != RUN_RUNNING)
        return host_play(host, run->id, err);
    return (!host->config.watch || watch_thread_visit(host->config.db_url, run->id, err)) &&
           conclude(host, run, err);
}

/* After a failure before any play: whether the owner that was being followed has died, or another
 * command has claimed the run first. Reloads `run`. */
static bool has_changed_hands(Host *host, Run *run) {
    bool was_followed = run->state == RUN_RUNNING, was_finished = run->state == RUN_FINISHED;
    int64_t run_id = run->id;
    run_clear(run);
    if (!host->broker || was_finished || interrupt_signal() ||
        !run_load(host->db, run_id, run, &(Error){0}))
        return false;
    return was_followed ? run->abandoned : run->state == RUN_RUNNING || run->state == RUN_FINISHED;
}

bool host_continue(Host *host, int64_t run_id, Error *err) {
    Run run;
    if (!run_load(host->db, run_id, &run, err)) return false;
    if (run.state == RUN_FINISHED && !run.games_planned)
        log_notice("run %" PRId64 " is finished", run_id);
    else if (run.state == RUN_FINISHED)
        log_notice("run %" PRId64 " is finished; `arbiter extend %" PRId64 " --games N` adds to it",
                   run_id, run_id);
    bool continued = false;
    do continued = continue_from(host, &run, err);
    while (!continued && has_changed_hands(host, &run));
    run_clear(&run);
    return continued;
}
