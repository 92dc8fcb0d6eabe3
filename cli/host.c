#include "cli/host.h"

#include "base/interrupt.h"
#include "base/log.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"
#include "broker/broker.h"
#include "cli/follow.h"
#include "cli/own_worker.h"
#include "cli/print_report.h"
#include "cli/progress.h"
#include "jobs/concurrency.h"
#include "kinds/kinds.h"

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
    Wakeup stop; /* For the broker's thread, which answers with `stopped`. */
    Wakeup stopped;
    bool served;
    Error serve_error;
};

HostConfig host_config(const Arguments *arguments) {
    return (HostConfig){.db_url = arguments_value(arguments, "db"),
                        .concurrency = arguments_value(arguments, "concurrency"),
                        .listen = arguments_value(arguments, "listen"),
                        .engines = arguments_value(arguments, "engines"),
                        .engine_log = arguments_value(arguments, "engine-log"),
                        .allow_changed = arguments_has(arguments, "allow-changed"),
                        .detach = arguments_has(arguments, "detach"),
                        .json = arguments_has(arguments, "json")};
}

bool host_read_slots(const char *concurrency, int *slots, Error *err) {
    return concurrency_parse(concurrency ? concurrency : "1x", machine_cores(), slots, err) ||
           error_context(err, "--concurrency");
}

static bool open_to_play(Host *host, Error *err) {
    const char *listen = host->config.listen;
    Endpoint shared;
    if (!host_read_slots(host->config.concurrency, &host->worker.slots, err)) return false;
    if (listen && !endpoint_parse(listen, &shared, err)) return error_context(err, "--listen");
    if (!listen && !host->worker.slots)
        return error_input(err, "with --concurrency 0 nothing is played here; add --listen so that "
                                "workers can join");
    const BrokerConfig config = {host->config.db_url, VENUE_HERE,
                                 listen ? WORKERS_ANY : WORKERS_OWN, KINDS};
    host->worker.broker = endpoint_private();
    host->db = db_open(config.db_url, err);
    host->broker = host->db ? broker_open(&config, err) : NULL;
    if (!host->broker ||
        !broker_listen(host->broker, &host->worker.broker, ACCESS_THIS_USER, err) ||
        (listen && !broker_listen(host->broker, &shared, ACCESS_ANYONE, err)))
        return false;
    if (listen) log_notice("workers can join with `arbiter worker --broker %s`", shared.text);
    return true;
}

static bool open_to_queue(Host *host, Error *err) {
    if (host->config.concurrency || host->config.listen)
        return error_input(err, "--detach leaves the playing to the standing broker; drop "
                                "--concurrency and --listen");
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
    if (!observer) {
        progress_refresh(progress, host->db, run_id, run, err);
        return true;
    }
    run_clear(run);
    return ((db_is_connected(host->db) || db_reconnect(host->db, err)) &&
            run_load(host->db, run_id, run, err) &&
            observer->look(observer, host->db, run_id, err)) ||
           !db_is_connected(host->db);
}

/* Until the broker is done, the user interrupts or the worker cannot be kept alive. */
static bool supervise(Host *host, int64_t run_id, Error *err) {
    Progress progress = {0};
    Run run = {0};
    bool alive = true;
    db_set_deadline(host->db, PROGRESS_DEADLINE_MS);
    while (!interrupt_signal() && (alive = own_worker_tend(&host->worker, run.games_stored, err))) {
        alive = look(host, &progress, run_id, &run, err);
        if (!alive || interrupt_signal() || wakeup_await(host->stopped, PROGRESS_EVERY_MS)) break;
    }
    db_set_deadline(host->db, DB_DEADLINE_MS);
    progress_end();
    run_clear(&run);
    return alive;
}

static bool play(Host *host, int64_t run_id, Error *err) {
    pthread_t thread;
    interrupt_catch();
    if (!broker_claim(host->broker, run_id, err) ||
        !thread_start(&thread, "broker", serve, host, err))
        return false;
    bool supervised = supervise(host, run_id, err);
    own_worker_stop(&host->worker);
    wakeup_raise(host->stop);
    pthread_join(thread, NULL);
    broker_close(host->broker);
    host->broker = NULL;
    if (supervised && !host->served) *err = host->serve_error;
    return supervised && host->served;
}

static bool check_job(Host *host, int64_t run_id, Error *err) {
    Job *job = run_read_job(host->db, run_id, KINDS, err);
    if (!job) return false;
    bool timed = false;
    for (int i = 0; i < job->player_count; i++) timed |= limits_are_timed(&job->players[i].limits);
    if (timed && host->worker.slots > machine_cores())
        log_warning("%d timed games at once on %d cores will take time from each other",
                    host->worker.slots, machine_cores());
    job_free(job);
    return true;
}

static bool conclude(Host *host, const Run *run, Error *err) {
    Observer *observer = host->config.observer;
    if (observer)
        return observer->look(observer, host->db, run->id, err) && progress_verdict(run, err);
    if (run->state == RUN_QUEUED || run->state == RUN_RUNNING) {
        log_notice("run %" PRId64 " is in another broker's hands; following it", run->id);
        if (!follow_run(host->db, run->id, -1, err)) return false;
    } else if (!progress_verdict(run, err)) {
        return false;
    }
    return report_print(host->db, run->id, host->form, err);
}

bool host_play(Host *host, int64_t run_id, Error *err) {
    Run run = {0};
    bool played = check_job(host, run_id, err) && play(host, run_id, err) &&
                  (db_is_connected(host->db) || db_reconnect(host->db, err)) &&
                  run_load(host->db, run_id, &run, err) && conclude(host, &run, err);
    if (!played && interrupt_signal()) err->kind = ERROR_INTERRUPTED;
    run_clear(&run);
    return played;
}

static bool enqueue(Host *host, int64_t run_id, Error *err) {
    if (!run_enqueue(host->db, run_id, err)) return false;
    if (host->form == REPORT_JSON)
        printf("{\"id\": %" PRId64 "}\n", run_id);
    else
        printf("%" PRId64 "\n", run_id);
    return true;
}

bool host_continue(Host *host, int64_t run_id, Error *err) {
    Run run;
    if (!run_load(host->db, run_id, &run, err)) return false;
    bool continued = false;
    if (run.state == RUN_FINISHED)
        log_notice("run %" PRId64 " is finished; `arbiter extend %" PRId64 " --games N` adds to it",
                   run_id, run_id);
    if (run.state == RUN_CANCELLED)
        progress_verdict(&run, err);
    else if (!host->broker)
        continued = check_job(host, run_id, err) && enqueue(host, run_id, err);
    else if (run.state == RUN_FINISHED || run.state == RUN_RUNNING)
        continued = conclude(host, &run, err);
    else
        continued = host_play(host, run_id, err);
    run_clear(&run);
    return continued;
}
